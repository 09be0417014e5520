"""The simple statements."""

from __future__ import annotations

from functools import partial

import libcst as cst

from leakcheck.python.assignment import assign, subscript_key
from leakcheck.python.call import Call
from leakcheck.python.hooks import Exit
from leakcheck.python.imports import run_included
from leakcheck.python.interpreter import STATEMENTS, Interpreter, handles
from leakcheck.python.objects import External, Instance, Method
from leakcheck.python.values import MAX_ITEMS, NONE, Alternative, Const, Items, OneOf, Value, truth


@handles(STATEMENTS, cst.SimpleStatementLine)
def _line(run: Interpreter, node: cst.SimpleStatementLine) -> Exit:
    for small in node.body:
        if leaving := STATEMENTS[type(small)](run, small):
            return leaving
    return None


@handles(STATEMENTS, cst.Expr)
def _expression(run: Interpreter, node: cst.Expr) -> Exit:
    if type(node.value) is cst.SimpleString:
        return None
    if type(node.value) is cst.Ellipsis:
        run_included(run, run.site(node.value))
        return None
    value = run.evaluate_lazily(node.value)
    # A notebook shows such a value, and so does the notebook that a script was exported from.
    if run.frame.function is None and not run.context.loops:
        run.hooks.control.shown(value)
    return "raise" if _exits(run, node.value) else None


def _exits(run: Interpreter, node: cst.BaseExpression) -> bool:
    func = node.func if type(node) is cst.Call else None
    name = func.attr if type(func) is cst.Attribute else func
    if func is None or type(name) is not cst.Name or name.value not in ("exit", "quit"):
        return False
    callee = run.evaluate(func)
    return isinstance(callee, External) and callee.path.startswith(("builtins.", "sys."))


@handles(STATEMENTS, cst.Assign)
def _assign(run: Interpreter, node: cst.Assign) -> Exit:
    value = run.evaluate_lazily(node.value)
    for target in node.targets:
        _assign_each(run, target.target, value)
    return None


def _assign_each(run: Interpreter, target: cst.CSTNode, value: Value) -> None:
    """Alternatives repeat the assignment alone, and not the call that gave them."""
    if type(value) is OneOf:
        run.explore(partial(assign, value=value), target)
    else:
        assign(run, target, value)


@handles(STATEMENTS, cst.AnnAssign)
def _annotated(run: Interpreter, node: cst.AnnAssign) -> Exit:
    if node.value is not None:
        _assign_each(run, node.target, run.evaluate_lazily(node.value))
    return None


@handles(STATEMENTS, cst.AugAssign)
def _augmented(run: Interpreter, node: cst.AugAssign) -> Exit:
    old, operand = run.evaluate(node.target), run.evaluate(node.value)
    if isinstance(old, Items) and isinstance(node.operator, cst.AddAssign):
        added, exact = run.hooks.iteration.elements(operand)
        fits = len(old.items) + len(added) < MAX_ITEMS
        if fits:
            run.heap.refill(old, old.items + added)
        if not (exact and fits) or run.context.loops:
            run.heap.loosen(old)
    else:
        assign(run, node.target, run.hooks.operators.augmented(run, node, old, operand))
    return None


@handles(STATEMENTS, cst.Return)
def _return(run: Interpreter, node: cst.Return) -> Exit:
    value = NONE if node.value is None else run.evaluate_lazily(node.value)
    run.frame.returned.append(Alternative(run.paths.arms, run.hooks.control.returned(run, value)))
    return "return"


@handles(STATEMENTS, cst.Raise)
def _raise(run: Interpreter, node: cst.Raise) -> Exit:
    return "raise"


@handles(STATEMENTS, cst.Break)
def _break(run: Interpreter, node: cst.Break) -> Exit:
    return "break"


@handles(STATEMENTS, cst.Continue)
def _continue(run: Interpreter, node: cst.Continue) -> Exit:
    return "continue"


@handles(STATEMENTS, cst.Assert)
def _assert(run: Interpreter, node: cst.Assert) -> Exit:
    """Only an alternative is taken to fail it. The program as a whole is taken to pass."""
    test = run.hooks.control.asserted(run, partial(run.evaluate, node.test))
    return (
        "raise" if run.paths.assumed and isinstance(test, Const) and truth(test) is False else None
    )


@handles(STATEMENTS, cst.With)
def _with(run: Interpreter, node: cst.With) -> Exit:
    for item in node.items:
        value = run.evaluate(item.item)
        if isinstance(value, Items) and value.is_generator and value.items:
            value = value.items[0]
        elif isinstance(value, Instance):
            value = Call(run, run.site(item.item), []).invoke(Method(value, "__enter__"))
        if item.asname:
            assign(run, item.asname.name, value)
    leaving = run.execute(node.body.body)
    return None if leaving == "raise" else leaving


@handles(STATEMENTS, cst.Del)
def _delete(run: Interpreter, node: cst.Del) -> Exit:
    target = node.target
    several = target.elements if isinstance(target, cst.Tuple | cst.List) else ()
    for item in [element.value for element in several] or [target]:
        if isinstance(item, cst.Subscript):
            run.hooks.access.delete_item(
                run, run.site(item), run.evaluate(item.value), subscript_key(run, item)
            )
    return None


@handles(STATEMENTS, cst.Global, cst.Nonlocal)
def _outer_names(run: Interpreter, node: cst.Global | cst.Nonlocal) -> Exit:
    frame = run.frame
    for item in node.names:
        name, scope = item.name.value, frame.scope.parent
        while isinstance(node, cst.Nonlocal) and scope and name not in scope.variables:
            scope = scope.parent
        is_global = isinstance(node, cst.Global) or scope is None
        frame.scope.outer_names[name] = frame.module.scope if is_global or not scope else scope
    return None
