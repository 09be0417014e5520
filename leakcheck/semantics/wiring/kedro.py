"""Kedro: nodes are joined by the names in the catalogue, which count as files between pipelines."""

from __future__ import annotations

import re
from dataclasses import replace

from leakcheck.libraries.api import api
from leakcheck.python.imports import top_level
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import Function, Module
from leakcheck.python.values import NONE, Const, Items, Mapping, Value, constants, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.run import Run
from leakcheck.semantics.sections import configuration
from leakcheck.semantics.settings.files import documents, files_like
from leakcheck.semantics.task import Task, tasks_in
from leakcheck.semantics.wiring.tasks import entry, keep_entry, run_tasks

_NODE = re.compile(r"\b(?:[Nn]ode|pipeline)(?:\(| as )")
_MAKER = re.compile(r"create_\w*pipelines?|register_pipelines")
_PARAMETERS = ("base/parameters*.yml", "base/parameters*.yaml", "base/parameters/*.yml")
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
    """Run the pipelines that a module creates."""
    if "kedro" not in module.source.text or not _NODE.search(module.source.text):
        return
    makers = [
        function
        for name, function in module.scope.variables.items()
        if isinstance(function, Function) and function.module is module
        if _MAKER.fullmatch(str(name))
    ]
    if makers:
        run.functions.called.add(top_level(module.source))  # No importer runs these nodes again.
    made = Items(LibraryCall(run, maker.site, []).invoke(maker) for maker in makers)
    run_tasks(run, tasks_in(made), _load, keep_entry)


def _load(call: LibraryCall, name: str) -> Value:
    if name != "parameters" and not name.startswith("params:"):
        return call.with_args(entry(name)).play(_LOAD)
    sources = [source for pattern in _PARAMETERS for source in files_like(call.run, pattern)]
    merged = {key: v for document in documents(sources, "yaml") for key, v in document.items()}
    found = configuration(call.run, sources[0].path, [merged]) if merged else NONE
    for key in name.removeprefix("params:").split(".") if name != "parameters" else ():
        found = found.entries.get(key, NONE) if isinstance(found, Mapping) else NONE
    return call.unknown(f"`{name}` is a setting") if found is NONE else found
