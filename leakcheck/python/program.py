"""Running a whole program: its entry point, and then each function that nothing called."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from leakcheck.lineage.events import Context
from leakcheck.python import branches, classes, expressions, loops, statements  # noqa: F401
from leakcheck.python.call import Call
from leakcheck.python.imports import run_module
from leakcheck.python.interpreter import Frame, Interpreter
from leakcheck.python.objects import Function
from leakcheck.python.values import Value
from leakcheck.syntax import Source


def run_program(run: Interpreter, entry: Source, hand_over: Callable[[Value], None]) -> None:
    """`hand_over` gets what a function returns to a caller outside the program."""
    module = run_module(run, entry, "__main__")
    # Another module's function that is handed out, as a command is, runs under this program.
    handed_out = [f for f in run.functions.handed_out if f.module is not module]
    roots = {f"{entry.path}:{function.qualified_name}": function for function in handed_out}
    # Callers tend to stand below what they call, and give it real arguments.
    for function in reversed(run.functions.defined):
        if function.module is module:
            roots.setdefault(function.qualified_name, function)
    for root, function in roots.items():
        if function.qualified_name not in run.functions.called:
            if root not in run.functions.called_elsewhere or _names_an_uncalled(run, function):
                _assume_call(run, function, root, hand_over)


def _names_an_uncalled(run: Interpreter, function: Function) -> bool:
    """Whether it may give arguments to a function that its real callers never led to."""
    functions, site = run.functions, function.site
    defined = {other.qualified_name.rpartition(".")[2] for other in functions.defined}
    called = {name.rpartition(".")[2] for name in functions.called | functions.called_elsewhere}
    return not site.block.tree.names_used(site.statement).isdisjoint(defined - called)


def _assume_call(
    run: Interpreter, function: Function, root: str, hand_over: Callable[[Value], None]
) -> None:
    """Call a function with unknown arguments, and take its effects back."""

    def call(callee: Value, *args: Value) -> Value:
        return Call(run, function.site, list(args), is_open=True).invoke_lazily(callee)

    def from_outside(run: Interpreter, function: Function) -> None:
        owner, given = function.owner, []
        if owner and "staticmethod" not in function.decorators:
            given = [owner if "classmethod" in function.decorators else call(owner)]
        is_done = bool(given) and function.qualified_name.endswith(".__init__")
        for value in given if is_done else [call(function.decorated or function, *given), *given]:
            hand_over(value)

    run.steps_left += 200
    run.frame = Frame(function.module, function.module.scope)
    run.context = Context(root=root, stage=run.context.stage)
    run.block, run.statement = function.site.block, function.site.statement
    run.attempt((), partial(run.explore, from_outside, function))
