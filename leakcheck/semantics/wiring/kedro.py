"""Kedro: nodes are joined by the names in the catalogue, which count as files between pipelines."""

from __future__ import annotations

from dataclasses import replace

from leakcheck.libraries.api import api
from leakcheck.python.imports import top_level
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import Function, Module
from leakcheck.python.values import NONE, Const, Items, Mapping, Value, constants, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.files.contents import store
from leakcheck.semantics.run import Run
from leakcheck.semantics.wiring.tasks import Task, run_tasks, tasks_in

_LOAD = api("read", "load", "path", frame=True, pickled=True)["load"]


def _names(given: Value | None) -> dict[int | str, str]:
    if isinstance(given, Mapping):
        return {str(key): str(literal(name)) for key, name in given.entries.items()}
    return dict(enumerate(map(str, constants(given) or ())))


@handles(ROLES, "node")
def node(call: LibraryCall) -> Value:
    made = call.get("outputs")
    outputs: dict[int | str | None, str] = dict(_names(made).items())
    outputs = {None: str(made.value)} if isinstance(made, Const) else outputs
    return Task(call.get("func") or NONE, call.site, _names(call.get("inputs")), outputs)


@handles(ROLES, "nodes")
def pipeline(call: LibraryCall) -> Value:
    """A list of nodes, whose data sets it may rename or put into a namespace."""
    renamed: dict[str, str] = {}
    for option in ("inputs", "outputs", "parameters"):
        names = _names(call.get(option)).items()
        renamed |= {old if isinstance(old, str) else new: new for old, new in names}
    space = literal(call.get("namespace"))

    def outside(name: str) -> str:
        return renamed.get(name) or (f"{space}.{name}" if space and ":" not in name else name)

    return Items(
        replace(
            task,
            inputs={place: outside(name) for place, name in task.inputs.items()},
            outputs={key: outside(name) for key, name in task.outputs.items()},
        )
        for task in tasks_in(call.get("nodes") or NONE)
    )


def wire(run: Run, module: Module) -> None:
    """Run the pipeline that a module creates."""
    create = module.scope.variables.get("create_pipeline")
    if isinstance(create, Function) and create.module is module and "kedro" in module.source.text:
        run.functions.called.add(top_level(module.source))  # No importer runs these nodes again.
        run_tasks(run, tasks_in(LibraryCall(run, create.site, []).invoke(create)), _load, _keep)


def _entry(name: str) -> Const:
    return Const(f"catalog:/{name.partition('@')[0]}")


def _load(call: LibraryCall, name: str) -> Value:
    if name == "parameters" or name.startswith("params:"):
        return call.unknown(f"`{name}` is a setting")
    return call.with_args(_entry(name)).play(_LOAD)


def _keep(call: LibraryCall, name: str, value: Value) -> None:
    store(call, _entry(name), value)
