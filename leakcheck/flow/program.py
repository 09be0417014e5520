"""Running a whole program: its entry point, and then each function that nothing called."""

from __future__ import annotations

import importlib
import pkgutil
from functools import partial
from typing import TYPE_CHECKING

from leakcheck.flow import language, models, tables
from leakcheck.flow.call import Call
from leakcheck.flow.language.branches import attempt
from leakcheck.flow.language.imports import run_module
from leakcheck.flow.linking import link
from leakcheck.flow.objects import Function
from leakcheck.flow.reporting import escape, export
from leakcheck.flow.run import Frame, OutOfBudget, Run
from leakcheck.flow.values import Value
from leakcheck.lineage.trace import Context

if TYPE_CHECKING:
    from leakcheck.driver.analysis import Loader
    from leakcheck.syntax import Source

# Each module of these packages registers its handlers as it is imported.
for _package in (language, tables, models):
    for _module in pkgutil.iter_modules(_package.__path__, f"{_package.__name__}."):
        importlib.import_module(_module.name)


def run_program(entry: Source, load: Loader, *, prefers_last: bool = False) -> Run:
    run = Run(load, prefers_last=prefers_last)
    try:
        module = run_module(run, entry, "__main__")
        # Another module's function that is handed out, as a command is, runs under this program.
        for function in [f for f in run.handed_out if f.module is not module]:
            _assume_call(run, function, f"{entry.path}:{function.qualified_name}")
        # Callers tend to stand below what they call, and give it real arguments.
        for function in [f for f in reversed(run.functions) if f.module is module]:
            _assume_call(run, function, function.qualified_name)
    except (OutOfBudget, RecursionError):
        run.trace.complete = False
    link(run)
    return run


def _assume_call(run: Run, function: Function, root: str) -> None:
    """Call a function that nothing called, with unknown arguments, and take its effects back."""
    if function.qualified_name in run.called or root in run.assumed:
        return
    run.assumed.add(root)
    run.steps_left += 200
    run.frame, run.context = Frame(function.module, function.module.scope), Context(root=root)
    run.block, run.statement = function.site.block, function.site.statement
    seeded = set(run.seeded)
    attempt(run, partial(_call_from_outside, run, function))
    run.seeded = seeded


def _call_from_outside(run: Run, function: Function) -> None:
    def call(callee: Value, *args: Value) -> Value:
        return Call(run, function.site, list(args), is_open=True).invoke(callee)

    given: list[Value] = []
    if function.owner and "staticmethod" not in function.decorators:
        given = [function.owner if "classmethod" in function.decorators else call(function.owner)]
    is_done = bool(given) and function.qualified_name.endswith(".__init__")
    for value in given if is_done else [call(function.decorated or function, *given), *given]:
        export(run, value)
        escape(value)
