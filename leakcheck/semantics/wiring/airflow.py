"""Airflow: operators run in the order of their arrows, and XComs pass values by task and key."""

from __future__ import annotations

from leakcheck.python.interpreter import handles
from leakcheck.python.objects import Bound, Class, External, Function, Instance
from leakcheck.python.values import NONE, Const, Items, Mapping, Value, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.naming import given_as
from leakcheck.semantics.run import Run
from leakcheck.semantics.task import Task, tasks_in
from leakcheck.semantics.wiring.tasks import parameters, run_tasks

_RESULT = Const("return_value")


def wire(run: Run) -> None:
    def push_result(call: LibraryCall, task: str, result: Value) -> None:
        _push(call, Const(task), _RESULT, result)

    operators = tasks_in(Items(run.world.operators))
    run_tasks(run, operators, lambda _, name: given_as(run, name), push_result)


@handles(ROLES, "python_operator")
def python_operator(call: LibraryCall) -> Value:
    function, task = call.get("python_callable") or NONE, call.get("task_id") or NONE
    args, given = call.get("op_args"), call.get("op_kwargs")
    keywords = {str(k): v for k, v in given.entries.items()} if isinstance(given, Mapping) else {}
    methods = ("xcom_push", "xcom_pull")
    instance = Instance(Class("TaskInstance", [], {}, []))
    instance.attributes.update({m: Bound(External(f"airflow.{m}"), (task,)) for m in methods})
    takes_all = isinstance(function, Function) and function.node.params.star_kwarg
    for name in ("ti", "task_instance"):
        if takes_all or name in parameters(function):
            keywords[name] = instance
    bound = Bound(function, tuple(args.items if isinstance(args, Items) else ()), keywords)
    operator = Task(bound, call.site, {}, {None: str(literal(task))})
    call.run.world.operators.append(operator)
    return operator


def _push(call: LibraryCall, task: Value, key: Value, value: Value) -> None:
    for sender in (literal(task), None):
        call.run.heap.store(call.run.world.files, ("xcom", sender, key.symbol), value)


@handles(ROLES, "xcom_push")
def xcom_push(call: LibraryCall) -> Value:
    _push(call, call.args[0], call.get("key") or _RESULT, call.get("value") or NONE)
    return NONE


@handles(ROLES, "xcom_pull")
def xcom_pull(call: LibraryCall) -> Value:
    def pulled(task: Value) -> Value:
        key = "xcom", task.symbol, (call.get("key") or _RESULT).symbol
        return call.run.world.files.get(key) or call.unknown("no task in sight pushes it")

    tasks = call.get("task_ids") or NONE
    return Items(map(pulled, tasks.items)) if isinstance(tasks, Items) else pulled(tasks)
