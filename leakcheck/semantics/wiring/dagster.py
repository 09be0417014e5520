"""Dagster: an asset takes those that its parameters name, and a job calls its ops."""

from __future__ import annotations

import libcst as cst

from leakcheck.python.objects import Bound, Function, Module
from leakcheck.python.values import Const, Mapping, Value, leaves, literal
from leakcheck.semantics.call import LibraryCall
from leakcheck.semantics.files.contents import address_of, fetch
from leakcheck.semantics.naming import given_as
from leakcheck.semantics.objects import Configured
from leakcheck.semantics.run import Run
from leakcheck.semantics.task import Task
from leakcheck.semantics.wiring.tasks import entry, keep_entry, parameters, run_tasks

_ASSETS = {"asset", "multi_asset"}


def wire(run: Run, module: Module) -> None:
    """Run the assets of a module, and of those that it imports."""
    if not any("dagster" in own.source.text for own in run.modules.by_path.values()):
        return
    tasks = []
    for function in list(run.functions.defined):
        name = function.qualified_name.rpartition(".")[2]
        if function.decorators & _ASSETS:
            tasks.append(_asset(function, name, _options(run, function)))
        elif "op" in function.decorators and parameters(function)[:1] == ["context"]:
            with_context = Bound(function, (given_as(run, "context"),))
            for scope in (function.scope, *(own.scope for own in run.modules.by_path.values())):
                if scope.variables.get(name) is function:
                    run.heap.store(scope.variables, name, with_context)
    run_tasks(run, tasks, _load, keep_entry)


def _load(call: LibraryCall, name: str) -> Value:
    saved = fetch(call, address_of(call, entry(name)))
    return saved or given_as(call.run, name)


def _options(run: Run, function: Function) -> dict[str, Value]:
    """The keyword arguments of its decorator."""
    assert isinstance(function.node, cst.FunctionDef), "a lambda has no decorators"
    outer = run.frame.scope, run.block, run.statement
    run.frame.scope, run.block = function.scope, function.site.block
    run.statement = function.site.statement
    options = {
        argument.keyword.value: run.evaluate_lazily(argument.value)
        for decorator in function.node.decorators
        if isinstance(decorator.decorator, cst.Call)
        for argument in decorator.decorator.args
        if argument.keyword
    }
    run.frame.scope, run.block, run.statement = outer
    return options


def _asset(function: Function, name: str, options: dict[str, Value]) -> Task:
    inputs: dict[int | str, str] = {parameter: parameter for parameter in parameters(function)}
    if isinstance(ins := options.get("ins"), Mapping):
        for parameter, asset in ins.entries.items():
            key = asset.options.get("data") if isinstance(asset, Configured) else None
            inputs[str(parameter)] = _keys(key)[-1] if _keys(key) else str(parameter)
    outputs: dict[int | str | None, str] = {None: literal(options.get("name"), name)}
    if isinstance(outs := options.get("outs"), Mapping):
        outputs = dict(enumerate(map(str, outs.entries)))
    return Task(function, function.site, inputs, outputs, _keys(options.get("deps")))


def _keys(given: Value | None) -> list[str]:
    return [
        str(leaf.value) if isinstance(leaf, Const) else leaf.qualified_name.rpartition(".")[2]
        for leaf in (leaves(given) if given else ())
        if isinstance(leaf, Const | Function)
    ]
