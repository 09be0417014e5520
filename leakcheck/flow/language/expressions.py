"""Literals and calls."""

from __future__ import annotations

from collections.abc import Hashable

import libcst as cst

from leakcheck.flow.call import Call
from leakcheck.flow.language.assignment import assign
from leakcheck.flow.language.attributes import call_method, super_object
from leakcheck.flow.language.collecting import elements, set_entry, unsettle
from leakcheck.flow.reporting import text_of
from leakcheck.flow.run import EXPRESSIONS, Run, handles
from leakcheck.flow.values import MAX_ITEMS, Const, Data, Items, Mapping, Value, scalar


@handles(EXPRESSIONS, cst.Integer)
def _integer(run: Run, node: cst.Integer) -> Value:
    return Const(int(node.value, 0)) if len(node.value) < 30 else scalar()


@handles(EXPRESSIONS, cst.Float)
def _float(run: Run, node: cst.Float) -> Value:
    return Const(float(node.value))


@handles(EXPRESSIONS, cst.Ellipsis)
def _ellipsis(run: Run, node: cst.Ellipsis) -> Value:
    return Const(...)


@handles(EXPRESSIONS, cst.SimpleString)
def _string(run: Run, node: cst.SimpleString) -> Value:
    """Escapes stay as they are written: strings only serve as names and keys."""
    text = node.value.lstrip("rRbBuU")
    quotes = 3 if text[:3] in ('"""', "'''") else 1
    return Const(text[quotes:-quotes])


@handles(EXPRESSIONS, cst.ConcatenatedString)
def _concatenated(run: Run, node: cst.ConcatenatedString) -> Value:
    return text_of([run.evaluate(node.left), run.evaluate(node.right)])


@handles(EXPRESSIONS, cst.FormattedString)
def _formatted(run: Run, node: cst.FormattedString) -> Value:
    return text_of(
        [
            Const(part.value)
            if isinstance(part, cst.FormattedStringText)
            else run.evaluate(getattr(part, "expression", part))
            for part in node.parts
        ]
    )


@handles(EXPRESSIONS, cst.Tuple, cst.List, cst.Set)
def _sequence(run: Run, node: cst.Tuple) -> Value:
    result = Items([], born=run.context)
    for element in node.elements:
        value = run.evaluate(element.value)
        if type(element) is cst.StarredElement:
            items, exact = elements(value)
            result.items += items[:MAX_ITEMS]
            result.exact = result.exact and exact and len(items) <= MAX_ITEMS
        else:
            result.items.append(value)
    return result


@handles(EXPRESSIONS, cst.Dict)
def _dict(run: Run, node: cst.Dict) -> Value:
    result = Mapping({}, born=run.context)
    for element in node.elements:
        value = run.evaluate(element.value)
        if isinstance(element, cst.DictElement):
            key = run.evaluate(element.key)
            if isinstance(key, Const):
                result.entries[key.symbol] = value
            else:
                set_entry(run, result, key, value)
        elif isinstance(value, Mapping):
            result.entries.update(value.entries)
            result.exact = result.exact and value.exact
        else:
            unsettle(run, result.entries)
            result.exact = False
            result.provenance |= value.full_provenance
    return result


@handles(EXPRESSIONS, cst.NamedExpr)
def _walrus(run: Run, node: cst.NamedExpr) -> Value:
    value = run.evaluate(node.value)
    assign(run, node.target, value)
    return value


@handles(EXPRESSIONS, cst.Await)
def _await(run: Run, node: cst.Await) -> Value:
    return run.evaluate(node.expression)


@handles(EXPRESSIONS, cst.Call)
def _call(run: Run, node: cst.Call) -> Value:
    func = node.func
    if type(func) is cst.Attribute:
        receiver = run.evaluate(func.value)
        return call_method(_arguments(run, node), receiver, func.attr.value)
    if type(func) is cst.Name and func.value == "super":
        return super_object(run)
    callee = run.evaluate(func)
    return _arguments(run, node).invoke(callee)


def _arguments(run: Run, node: cst.Call) -> Call:
    call = Call(run, run.site(node), [])
    for argument in node.args:
        value = run.evaluate(argument.value)
        if argument.keyword:
            call.keywords[argument.keyword.value] = value
        elif not argument.star:
            call.args.append(value)
        elif argument.star == "*":
            _spread_items(call, value)
        elif isinstance(value, Mapping):
            named: dict[Hashable, Value] = value.entries
            call.keywords.update(
                (str(k), v.with_provenance(value.provenance)) for k, v in named.items()
            )
            call.is_open = call.is_open or not value.exact
            if value.provenance:
                call.keywords["**"] = scalar(value.provenance)
        else:
            call.keywords["**"] = value
            call.is_open = True
    return call


def _spread_items(call: Call, value: Value) -> None:
    if isinstance(value, Data) and value.rows is not None and not value.is_unknown:
        call.args += [value.derive(is_paired=False), value.derive(is_paired=False)]
        return
    items, exact = elements(value)
    call.args += items if isinstance(value, Items) else [value]
    call.is_open = call.is_open or not exact
