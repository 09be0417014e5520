"""The simple statements."""

from __future__ import annotations

import libcst as cst

from leakcheck.flow.call import Call
from leakcheck.flow.language.assignment import assign
from leakcheck.flow.language.collecting import elements
from leakcheck.flow.objects import Instance, Method
from leakcheck.flow.reporting import report
from leakcheck.flow.run import STATEMENTS, Exit, Run, handles
from leakcheck.flow.tables.arithmetic import operate
from leakcheck.flow.tables.indexing import subscript_key
from leakcheck.flow.tables.storing import delete_item
from leakcheck.flow.values import MAX_ITEMS, NONE, Const, Data, Items


@handles(STATEMENTS, cst.SimpleStatementLine)
def _line(run: Run, node: cst.SimpleStatementLine) -> Exit:
    for small in node.body:
        if leaving := STATEMENTS[type(small)](run, small):
            return leaving
    return None


@handles(STATEMENTS, cst.Expr)
def _expression(run: Run, node: cst.Expr) -> Exit:
    if type(node.value) is cst.SimpleString:
        return None
    value = run.evaluate(node.value)
    # A notebook shows such a value, and so does the notebook that a script was exported from.
    if run.frame.function is None and not run.context.loops:
        report(value)
    return None


@handles(STATEMENTS, cst.Assign)
def _assign(run: Run, node: cst.Assign) -> Exit:
    value = run.evaluate(node.value)
    for target in node.targets:
        assign(run, target.target, value)
    return None


@handles(STATEMENTS, cst.AnnAssign)
def _annotated(run: Run, node: cst.AnnAssign) -> Exit:
    if node.value is not None:
        assign(run, node.target, run.evaluate(node.value))
    return None


@handles(STATEMENTS, cst.AugAssign)
def _augmented(run: Run, node: cst.AugAssign) -> Exit:
    old, operand = run.evaluate(node.target), run.evaluate(node.value)
    operator = type(node.operator).__name__.removesuffix("Assign")
    if isinstance(old, Items) and operator == "Add":
        added, exact = elements(operand)
        fits = len(old.items) + len(added) < MAX_ITEMS
        old.items = old.items + added if fits else old.items
        old.exact = old.exact and exact and fits and not run.context.loops
        return None
    new = operate(run, node, operator, old, operand)
    if isinstance(old, Data) and isinstance(new, Data) and old.form == "table" and old.rows:
        old.become(new)
        new = old
    assign(run, node.target, new)
    return None


@handles(STATEMENTS, cst.Return)
def _return(run: Run, node: cst.Return) -> Exit:
    value = NONE if node.value is None else run.evaluate(node.value)
    is_plain = isinstance(value, Const) or (isinstance(value, Data) and value.form != "table")
    run.frame.returned.append(value.with_provenance(run.control) if is_plain else value)
    return "return"


@handles(STATEMENTS, cst.Raise)
def _raise(run: Run, node: cst.Raise) -> Exit:
    return "raise"


@handles(STATEMENTS, cst.Break)
def _break(run: Run, node: cst.Break) -> Exit:
    return "break"


@handles(STATEMENTS, cst.Continue)
def _continue(run: Run, node: cst.Continue) -> Exit:
    return "continue"


@handles(STATEMENTS, cst.Assert)
def _assert(run: Run, node: cst.Assert) -> Exit:
    known = len(run.trace.facts)
    run.evaluate(node.test)
    del run.trace.facts[known:]  # Counting rows to assert something about them is no evidence.
    return None


@handles(STATEMENTS, cst.With)
def _with(run: Run, node: cst.With) -> Exit:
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
def _delete(run: Run, node: cst.Del) -> Exit:
    target = node.target
    several = target.elements if isinstance(target, cst.Tuple | cst.List) else ()
    for item in [element.value for element in several] or [target]:
        if isinstance(item, cst.Subscript):
            delete_item(run, run.site(item), run.evaluate(item.value), subscript_key(run, item))
    return None


@handles(STATEMENTS, cst.Global, cst.Nonlocal)
def _outer_names(run: Run, node: cst.Global | cst.Nonlocal) -> Exit:
    frame = run.frame
    for item in node.names:
        name, scope = item.name.value, frame.scope.parent
        while isinstance(node, cst.Nonlocal) and scope and name not in scope.variables:
            scope = scope.parent
        is_global = isinstance(node, cst.Global) or scope is None
        frame.scope.outer_names[name] = frame.module.scope if is_global or not scope else scope
    return None
