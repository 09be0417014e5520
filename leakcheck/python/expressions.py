"""Literals, operators and calls."""

from __future__ import annotations

import operator
from collections.abc import Hashable

import libcst as cst

from leakcheck.lineage.events import Loop
from leakcheck.lineage.provenance import carries
from leakcheck.python.assignment import assign
from leakcheck.python.attributes import call_method, super_object
from leakcheck.python.call import Call
from leakcheck.python.functions import SHORT_STEPS
from leakcheck.python.heap import Namespace
from leakcheck.python.interpreter import EXPRESSIONS, Interpreter, handles
from leakcheck.python.settings import computed
from leakcheck.python.values import (
    MAX_ITEMS,
    Const,
    Container,
    Items,
    Mapping,
    Value,
    truth,
)


@handles(EXPRESSIONS, cst.Integer)
def _integer(run: Interpreter, node: cst.Integer) -> Value:
    return Const(int(node.value, 0)) if len(node.value) < 30 else run.scalar()


@handles(EXPRESSIONS, cst.Float)
def _float(run: Interpreter, node: cst.Float) -> Value:
    return Const(float(node.value))


@handles(EXPRESSIONS, cst.Ellipsis)
def _ellipsis(run: Interpreter, node: cst.Ellipsis) -> Value:
    return Const(...)


@handles(EXPRESSIONS, cst.SimpleString)
def _string(run: Interpreter, node: cst.SimpleString) -> Value:
    """Escapes stay as they are written: strings only serve as names and keys."""
    text = node.value.lstrip("rRbBuU")
    quotes = 3 if text[:3] in ('"""', "'''") else 1
    return Const(text[quotes:-quotes])


@handles(EXPRESSIONS, cst.ConcatenatedString)
def _concatenated(run: Interpreter, node: cst.ConcatenatedString) -> Value:
    return run.hooks.making.text([run.evaluate(node.left), run.evaluate(node.right)])


@handles(EXPRESSIONS, cst.FormattedString)
def _formatted(run: Interpreter, node: cst.FormattedString) -> Value:
    return run.hooks.making.text(
        [
            Const(part.value)
            if isinstance(part, cst.FormattedStringText)
            else run.evaluate(getattr(part, "expression", part))
            for part in node.parts
        ]
    )


@handles(EXPRESSIONS, cst.Tuple, cst.List, cst.Set)
def _sequence(run: Interpreter, node: cst.Tuple) -> Value:
    result = Items([], born=run.context)
    for element in node.elements:
        value = run.evaluate(element.value)
        if type(element) is cst.StarredElement:
            items, exact = run.hooks.iteration.elements(value)
            result.items += items[:MAX_ITEMS]
            result.exact = result.exact and exact and len(items) <= MAX_ITEMS
        else:
            result.items.append(value)
    return result


@handles(EXPRESSIONS, cst.Dict)
def _dict(run: Interpreter, node: cst.Dict) -> Value:
    result = Mapping(Namespace(), born=run.context)
    for element in node.elements:
        value = run.evaluate(element.value)
        if isinstance(element, cst.DictElement):
            key = run.evaluate(element.key)
            if isinstance(key, Const):
                result.entries[key.symbol] = value
            else:
                run.hooks.access.set_entry(run, result, key, value)
        elif isinstance(value, Mapping):
            result.entries.update(value.entries)
            result.exact = result.exact and value.exact
        else:
            run.unsettle(result.entries)
            result.exact = False
            result.provenance |= value.full_provenance
    return result


@handles(EXPRESSIONS, cst.NamedExpr)
def _walrus(run: Interpreter, node: cst.NamedExpr) -> Value:
    value = run.evaluate(node.value)
    assign(run, node.target, value)
    return value


@handles(EXPRESSIONS, cst.Await)
def _await(run: Interpreter, node: cst.Await) -> Value:
    return run.evaluate(node.expression)


@handles(EXPRESSIONS, cst.BinaryOperation)
def _binary(run: Interpreter, node: cst.BinaryOperation) -> Value:
    return run.hooks.operators.binary(run, node, run.evaluate(node.left), run.evaluate(node.right))


@handles(EXPRESSIONS, cst.UnaryOperation)
def _unary(run: Interpreter, node: cst.UnaryOperation) -> Value:
    value, kind = run.evaluate(node.expression), type(node.operator)
    if kind is cst.Not and (is_true := truth(value)) is not None:
        return Const(not is_true).with_provenance(value.provenance)
    if kind is cst.Minus and isinstance(value, Const) and type(value.value) in (int, float):
        return computed("Minus", [value], operator.neg).with_provenance(value.provenance)
    return value if kind is cst.Plus else run.hooks.operators.unary(run, node, value.loosened())


@handles(EXPRESSIONS, cst.Comparison)
def _comparison(run: Interpreter, node: cst.Comparison) -> Value:
    left, results, relate = run.evaluate(node.left), [], run.hooks.operators.relate
    for target in node.comparisons:
        right = run.evaluate(target.comparator)
        results.append(relate(run, run.site(node), type(target.operator), *_tested(left, right)))
        left = right
    undecided = [result for result in results if truth(result) is not True]
    return undecided[0] if undecided else results[0]


def _tested(left: Value, right: Value) -> tuple[Value, Value]:
    """A setting settles no test, unless it picks among rows, columns or the items of a loop."""
    is_picking = not (left.is_plain and (right.is_plain or isinstance(right, Container))) or any(
        type(side) is Const and carries(side.provenance, Loop) for side in (left, right)
    )
    return (left, right) if is_picking else (left.loosened(), right.loosened())


@handles(EXPRESSIONS, cst.Call)
def _call(run: Interpreter, node: cst.Call) -> Value:
    """A call that ran the user's code before the statement forked does not run in each turn."""
    paths, progress, steps_left = run.paths, run.progress, run.steps_left
    if paths.fork and node in progress.results:
        return progress.results[node]
    result = _make_call(run, node)
    is_long = steps_left - run.steps_left > SHORT_STEPS
    if is_long and paths.fork is None and paths.context is progress.context:
        progress.results[node], progress.start = result, run.heap.now()
    return result


def _make_call(run: Interpreter, node: cst.Call) -> Value:

    func = node.func
    if type(func) is cst.Attribute:
        receiver = run.evaluate(func.value)
        return call_method(_arguments(run, node), receiver, func.attr.value)
    if type(func) is cst.Name and func.value == "super":
        return super_object(run)
    callee = run.evaluate(func)
    return _arguments(run, node).invoke_lazily(callee)


def _arguments(run: Interpreter, node: cst.Call) -> Call:
    call = Call(run, run.site(node), [])
    for argument in node.args:
        value = (run.evaluate if argument.star else run.evaluate_lazily)(argument.value)
        if argument.keyword:
            call.keywords[argument.keyword.value] = value
        elif not argument.star:
            call.args.append(value)
        elif argument.star == "*":
            run.hooks.calling.spread(call, value)
        elif isinstance(value, Mapping):
            named: dict[Hashable, Value] = value.entries
            call.keywords.update(
                (str(k), v.with_provenance(value.provenance)) for k, v in named.items()
            )
            call.is_open = call.is_open or not value.exact
            if value.provenance:
                call.keywords["**"] = run.scalar(value.provenance)
        else:
            call.keywords["**"] = value
            call.is_open = True
    return call
