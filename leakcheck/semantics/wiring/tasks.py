"""What orchestrators share: tasks that take and give values by name."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from graphlib import CycleError, TopologicalSorter

from leakcheck.python.heap import Slots
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import Bound, Function
from leakcheck.python.values import NONE, Const, Items, Mapping, Value
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.files.contents import store
from leakcheck.semantics.naming import remember_name
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring.reporting import export
from leakcheck.semantics.task import Task


def entry(name: str) -> Const:
    """The path under which a value passes to the tasks of other files."""
    return Const(f"catalog:/{name.partition('@')[0]}")


def keep_entry(call: LibraryCall, name: str, value: Value) -> None:
    store(call, entry(name), value)


def run_tasks(
    run: Run,
    tasks: Sequence[Task],
    given: Callable[[LibraryCall, str], Value],
    keep: Callable[[LibraryCall, str, Value], None],
) -> None:
    """Run each task after those that it needs. `given` gives what no task makes."""
    values: Slots = {}
    makers = {name: task for task in tasks for name in task.outputs.values()}
    needs = {t: [makers[n] for n in (*t.inputs.values(), *t.after) if n in makers] for t in tasks}
    taken = {name for task in tasks for name in task.inputs.values()}

    def perform(task: Task, *_: object) -> None:
        own = LibraryCall(run, task.site, [])
        for place, name in task.inputs.items():
            value = values.get(name) or given(own, name)
            remember_name(run, name, value)
            if isinstance(place, str):
                own.keywords[place] = value
            else:
                own.args.append(value)
        result = own.invoke(task.function)
        for key, name in task.outputs.items():
            value = _item(result, key) or own.unknown(f"`{name}` is not known")
            run.heap.store(values, name, value)
            if name not in taken:
                export(run, value)
            keep(own, name, value)

    with suppress(CycleError):  # No orchestrator would run them.
        for task in TopologicalSorter(needs).static_order():
            run.explore(partial(perform, task), None)


def _item(result: Value, key: int | str | None) -> Value | None:
    if isinstance(result, Mapping) and isinstance(key, str):
        return result.entries.get(key)
    if isinstance(result, Items) and isinstance(key, int):
        return result.items[key] if result.exact and key < len(result.items) else None
    return result if key is None else None


def parameters(function: Value) -> list[str]:
    if isinstance(function, Bound):
        return parameters(function.callee)[len(function.args) :]
    listed = function.node.params.params if isinstance(function, Function) else ()
    return [parameter.name.value for parameter in listed]


@handles(ROLES, "submit")
def submit(call: LibraryCall) -> Value:
    """A task is started, and its future stands for its result."""
    return call.with_args(*call.args[1:], **call.keywords).invoke(call.args[0])


@handles(ROLES, "argument")
def argument(call: LibraryCall) -> Value:
    """A wrapper that stands for what it is given."""
    return call.get("data") or NONE
