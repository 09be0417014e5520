"""Running a whole program: its entry point, and then each function that nothing called."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from leakcheck.flow.call import Call

# The modules below register their handlers as they are imported.
from leakcheck.flow.language import builtins, containers, expressions, functions, loops, statements  # noqa: F401
from leakcheck.flow.language.branches import attempt
from leakcheck.flow.language.imports import run_module
from leakcheck.flow.linking import link
from leakcheck.flow.models import networks, validating  # noqa: F401
from leakcheck.flow.objects import Function, Module
from leakcheck.flow.reporting import escape, export
from leakcheck.flow.run import Frame, OutOfBudget, Run
from leakcheck.flow.tables import combining, formulas, loading, ordering, statistics  # noqa: F401
from leakcheck.flow.values import Value
from leakcheck.trace import Context

if TYPE_CHECKING:
    from leakcheck.analysis import Loader
    from leakcheck.sources import Source


def run_program(entry: Source, load: Loader, *, prefers_last: bool = False) -> Run:
    run = Run(load, prefers_last=prefers_last)
    try:
        module = run_module(run, entry, "__main__")
        # Callers tend to stand below what they call, and give it real arguments.
        for function in run.functions[::-1]:
            if function.module is module and function.qualified_name not in run.called:
                attempt(run, partial(_assume_call, run, module, function))
    except (OutOfBudget, RecursionError):
        run.trace.complete = False
    link(run)
    return run


def _assume_call(run: Run, module: Module, function: Function) -> None:
    if function.qualified_name in run.assumed:
        return
    run.assumed.add(function.qualified_name)
    run.steps_left += 200
    run.frame, run.context = Frame(module, module.scope), Context(root=function.qualified_name)
    run.block, run.statement = function.site.block, function.site.statement
    seeded = set(run.seeded)
    receiver: list[Value] = []
    if function.owner and "staticmethod" not in function.decorators:
        build = Call(run, function.site, (), is_open=True)
        is_on_class = "classmethod" in function.decorators
        receiver = [function.owner if is_on_class else build.invoke(function.owner)]
    is_built = bool(receiver) and function.qualified_name.endswith(".__init__")
    results = (
        []
        if is_built
        else [
            Call(run, function.site, receiver, is_open=True).invoke(function.decorated or function)
        ]
    )
    for value in results + receiver:
        export(run, value)
        escape(value)
    run.seeded = seeded
