"""From a program to its Trace."""

from __future__ import annotations

from leakcheck import libraries
from leakcheck.lineage.trace import Trace
from leakcheck.python.interpreter import Loader, OutOfBudget
from leakcheck.python.program import run_program
from leakcheck.python.values import Value
from leakcheck.semantics.linking import link
from leakcheck.semantics.registry import HOOKS
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring.reporting import escape, export
from leakcheck.syntax import Source


def trace_program(entry: Source, load: Loader) -> tuple[Trace, set[str]]:
    """The Trace, and the functions that ran, in the spelling of `Context.root`."""

    def load_own(importer: Source, name: str) -> Source | None:
        return None if libraries.is_framework(name) else load(importer, name)

    def hand_over(value: Value) -> None:
        export(run, value)
        escape(value)

    run = Run(HOOKS, load_own)
    try:
        run_program(run, entry, hand_over)
    except (OutOfBudget, RecursionError):
        run.trace.complete = False
    link(run)
    return run.trace, run.functions.called
