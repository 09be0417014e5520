"""Operators."""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import libcst as cst

from leakcheck.flow.models import scores
from leakcheck.flow.reporting import text_of
from leakcheck.flow.run import EXPRESSIONS, Run, handles
from leakcheck.flow.tables import masks, selecting
from leakcheck.flow.tables.coercion import as_data, leading, merged_facts, stacked
from leakcheck.flow.tables.columns import of_other_rows
from leakcheck.flow.tables.evidence import literal_labels
from leakcheck.flow.values import (
    MAX_ITEMS,
    Const,
    Data,
    Items,
    Mapping,
    Residual,
    Value,
    carries,
    constants,
    formula,
    is_absent,
    is_plain,
    known_text,
    literal,
    marks_of,
    rows_in,
    scalar,
    truth,
)
from leakcheck.rows import POSITIONS, Share
from leakcheck.sources import Site
from leakcheck.trace import Step

NUMERIC: dict[str, Callable[[Any, Any], Any]] = {
    "Add": operator.add,
    "Subtract": operator.sub,
    "Multiply": operator.mul,
    "Divide": operator.truediv,
    "FloorDivide": operator.floordiv,
    "Modulo": operator.mod,
}
RELATIONS: dict[type, tuple[str, Callable[[Any, Any], Any]]] = {
    cst.Equal: ("Equal", operator.eq),
    cst.NotEqual: ("NotEqual", operator.ne),
    cst.Is: ("Equal", operator.eq),
    cst.IsNot: ("NotEqual", operator.ne),
    cst.LessThan: ("Less", operator.lt),
    cst.LessThanEqual: ("Less", operator.le),
    cst.GreaterThan: ("Greater", operator.gt),
    cst.GreaterThanEqual: ("Greater", operator.ge),
}


@handles(EXPRESSIONS, cst.BinaryOperation)
def _binary(run: Run, node: cst.BinaryOperation) -> Value:
    left, right = run.evaluate(node.left), run.evaluate(node.right)
    result = operate(run, node, type(node.operator).__name__, left, right)
    scores.widen(run, node, (node.left, node.right), result)
    return result


def operate(run: Run, node: cst.CSTNode, name: str, left: Value, right: Value) -> Value:
    if _is_text(left) or (name == "Add" and _is_text(right) and not rows_in(left)):
        parts = right.items if isinstance(right, Items) else [right]
        if name == "Modulo" or not rows_in(right) or as_data(right).is_unknown:
            return text_of([left, *parts, *([scalar()] if name == "Modulo" else [])])
    if name == "Add" and run.context.loops and is_plain(left):
        tallied = right.all_marks | run.control
        if carries(tallied, Residual):
            right = scores.sum_up(run, run.site(node), scalar(tallied))
    if isinstance(left, Const) and isinstance(right, Const):
        return _constant(name, left, right)
    if isinstance(left, Mapping) and isinstance(right, Mapping):
        return Mapping(left.entries | right.entries, exact=left.exact and right.exact)
    if isinstance(left, Data) and left.is_list and isinstance(right, Items) and name == "Add":
        right = as_data(right).but(is_list=True)
    if isinstance(left, Items) and (listed := _list_operation(run, node, name, left, right)):
        return listed
    if isinstance(right, Items) and name == "Multiply" and not rows_in(left):
        return _list_operation(run, node, name, right, left) or scalar()
    return on_data(run, run.site(node), name, as_data(left), as_data(right))


def _is_text(value: Value) -> bool:
    return literal(value) == "" or bool(known_text(value))


def _constant(name: str, left: Const, right: Const) -> Value:
    marks = left.marks | right.marks
    numbers = all(type(c.value) in (int, float) and abs(c.value) < 1e18 for c in (left, right))
    if numbers and name in NUMERIC and (right.value or name in ("Add", "Subtract", "Multiply")):
        return Const(NUMERIC[name](left.value, right.value)).marked(marks)
    return scalar(marks, (name, left.symbol, right.symbol))


def _list_operation(
    run: Run, node: cst.CSTNode, name: str, left: Items, right: Value
) -> Value | None:
    if name == "Multiply" and len(values := constants(left) or []) == 1:
        count = literal(right)
        return left.but(exact=False, runs=((values[0], count if type(count) is int else None),))
    if name == "Multiply" and as_data(right).form == "scalar" and as_data(left).rows is not None:
        return left.but(items=left.items * 2 if left.exact else left.items)
    if name == "Add" and isinstance(right, Items):
        both = (left.items + right.items)[:MAX_ITEMS]
        exact = left.exact and right.exact and len(both) < MAX_ITEMS
        joined = Items(both, exact=exact, marks=left.marks | right.marks, born=run.context)
        joined.facts = left.facts | right.facts
        if left.runs and right.runs:
            joined.runs = left.runs + right.runs
            joined.facts = literal_labels(run, run.site(node), joined.runs)
        return joined
    if name == "Add" and isinstance(right, Data) and (right.rows is None or right.is_unknown):
        return Items([*left.items, right], exact=False, marks=left.marks)
    if name == "Subtract" and constants(left) is not None and constants(right) is not None:
        gone = constants(right) or []
        return left.but(items=[item for item in left.items if literal(item) not in gone])
    return None


def on_data(run: Run, site: Site, name: str, left: Data, right: Data) -> Data:
    if left.form == "names" and left.rows is None:
        return Data(form="names", marks=left.marks | right.all_marks)
    if name in ("BitAnd", "BitOr") and left.rows is not None:
        both = masks.combined(run, left, right, both=name == "BitAnd")
        return scores.set_against_labels(run, site, both, left, right)
    if name == "MatrixMultiply":
        return _product(run, site, left, right)
    is_joined = (left.is_list and right.is_list) or (left.is_paired and right.is_paired)
    if name == "Add" and is_joined and left.rows and right.rows:
        return stacked([left, right])
    if left.form == "index" and name in ("Modulo", "FloorDivide"):
        draws = frozenset(selecting.deciding_draws(left))
        return Data(POSITIONS, marks=draws)  # The number of each row's fold.
    if left.form == right.form == "index" and name in ("Add", "Subtract"):
        return stacked([left, right]) if name == "Add" else selecting.leave_out(left, right)
    is_offset = left.form == "index" and name in ("Add", "Subtract")
    numbers = [d for d in (left, right) if d.rows is None or d.form == "index" or _is_setting(d)]
    if len(numbers) == 2 and not (is_offset and right.form == "scalar"):
        result = scalar(marks_of(numbers), _symbol(name, left.symbol, right.symbol))
    else:
        result = elementwise([left, right])
    if name == "Subtract" or (name == "Multiply" and "mask" in (left.form, right.form)):
        is_signed = name == "Subtract"
        result = scores.set_against_labels(run, site, result, left, right, is_signed=is_signed)
    if name == "Subtract" and left.is_running_total:
        result = of_other_rows(run, result).but(is_running_total=False)  # Its own row is out.
    if name == "Power" or (name == "Multiply" and carries(right.all_marks, Residual)):
        result = scores.squared(run, site, result)
    factor = right.identity if name in ("Multiply", "Divide") else None
    factor = left.identity if name == "Multiply" and type(left.identity) in (int, float) else factor
    if (isinstance(factor, int | float) and factor < 0) or (name, left.identity) == ("Subtract", 0):
        return scores.negated(run, site, result)
    if name == "Power" and right.identity == 0.5:
        scores.take_root(run, site, left)
    return result


def _product(run: Run, site: Site, left: Data, right: Data) -> Data:
    """A matrix product. With the left side transposed, it sums over the rows."""
    if carries(left.all_marks, Residual) and carries(right.all_marks, Residual):
        return scores.sum_up(run, site, scores.squared(run, site, left))
    result = elementwise([left, right]).flat()
    if not (left.is_transposed and left.form == "table" and left.rows and right.rows):
        return result
    step = Step(**run.stamp(site), kind="statistic", name="@", data=result, picks_columns=True)
    run.trace.steps.append(step)
    return scalar(result.marks | {step})


def _is_setting(data: Data) -> bool:
    """An unknown value that nothing was learned from: in a sum with a number, it is one too."""
    return data.is_unknown and not data.all_marks and data.name is None and data.column is not None


def _symbol(name: str, left: Hashable, right: Hashable) -> Hashable:
    if isinstance(right, Share) and name == "Multiply":
        left, right = right, left
    if isinstance(left, Share) and isinstance(right, int | float) and right:
        if name == "Multiply":
            return Share(left.of, round(left.fraction * right, 9))
        if name in ("Divide", "FloorDivide"):
            return Share(left.of, round(left.fraction / right, 9))
    if isinstance(left, Share) and isinstance(right, Share) and left.of == right.of:
        if name in ("Add", "Subtract"):
            return Share(left.of, round(NUMERIC[name](left.fraction, right.fraction), 9))
    return formula(name, left, right)


def elementwise(operands: Sequence[Data]) -> Data:
    """The result of combining values row by row."""
    first = leading(operands)
    if first is None:
        return scalar(marks_of(operands))
    others = [operand for operand in operands if operand is not first]
    origins = first.origins.union(*(other.origins for other in others if other.rows is not None))
    if origins and any(other.rows is not None and not other.origins for other in operands):
        origins |= {object()}  # Noise or an unknown column goes in too.
    facts = merged_facts([first, *(o for o in others if o.rows == first.rows)])
    form = "table" if first.form == "mask" else first.form
    result = first.derive(origins=origins, facts=facts, hard=False, form=form, condition=())
    result.operands = ()
    if first.columns:
        # Each column takes the same operation, so it stays as good as itself.
        return result.marked(marks_of(others))
    return result.but(marks=marks_of(operands))


@handles(EXPRESSIONS, cst.UnaryOperation)
def _unary(run: Run, node: cst.UnaryOperation) -> Value:
    value, kind = run.evaluate(node.expression), type(node.operator)
    if kind is cst.Not and (holds := truth(value)) is not None:
        return Const(not holds).marked(value.marks)
    if kind is cst.Minus and type(literal(value)) in (int, float):
        return Const(-literal(value)).marked(value.marks)
    data = as_data(value)
    if kind is cst.Minus:
        symbol = data.symbol
        opposite = Share(symbol.of, -symbol.fraction) if isinstance(symbol, Share) else None
        result = data.derive(identity=opposite or ("Minus", symbol))
        result.is_negative = data.rows is None and not data.is_negative
        result = scores.negated(run, run.site(node), result)
        scores.widen(run, node, (node.expression,), result)
        return result
    if kind is cst.Plus:
        return value
    if data.condition or (kind is cst.BitInvert and data.rows is not None):
        return masks.inverted(data).but(form="row" if data.form == "row" else "mask")
    return scalar(data.all_marks, formula("Not", data.symbol)).but(operands=data.operands)


@handles(EXPRESSIONS, cst.Comparison)
def _comparison(run: Run, node: cst.Comparison) -> Value:
    left, results = run.evaluate(node.left), []
    for target in node.comparisons:
        right = run.evaluate(target.comparator)
        results.append(_relate(run, run.site(node), type(target.operator), left, right))
        left = right
    undecided = [result for result in results if truth(result) is not True]
    return undecided[0] if undecided else results[0]


def _relate(run: Run, site: Site, kind: type, left: Value, right: Value) -> Value:
    if kind in (cst.In, cst.NotIn):
        return _contains(run, site, left, right, wanted=kind is cst.In)
    relation, test = RELATIONS[kind]
    if isinstance(left, Const) and isinstance(right, Const):
        try:
            return Const(bool(test(left.value, right.value)))
        except TypeError:
            return scalar()
    if is_absent(right):
        is_vague = isinstance(left, Data) and (left.is_unknown or left.rows is None)
        is_none = formula("Equal", left.symbol, None)
        return (
            scalar(identity=is_none if relation == "Equal" else ("Not", is_none))
            if is_vague
            else Const(relation == "NotEqual")
        )
    is_inclusive = kind in (cst.LessThanEqual, cst.GreaterThanEqual)
    return compare(run, site, relation, left, right, is_inclusive=is_inclusive)


def compare(
    run: Run, site: Site, relation: str, left: Value, right: Value, *, is_inclusive: bool = False
) -> Data:
    a, b = as_data(left), as_data(right)
    if a.form == "names":
        names = constants(right) if relation == "NotEqual" else None
        owner = a.owner if names else None
        return Data(form="names", marks=a.marks, dropped=frozenset(names or ()), owner=owner)
    if leading([a, b]) is b:
        result = masks.compared(run, site, masks.MIRRORED.get(relation, relation), b, left)
    elif a.rows is not None or a.marks:
        is_above = relation == ("Less" if is_inclusive else "Greater")
        is_whole_number = is_above and type(literal(right)) is int
        bound = right.but(value=literal(right) + 0.5) if is_whole_number else right
        result = masks.compared(run, site, relation, a, bound)
    else:
        result = scalar(b.all_marks)
    result.operands, result.origins = (left, right), a.origins | b.origins
    if result.rows is None:
        result.form = "scalar"
    equality = formula("Equal", a.symbol, b.symbol)
    result.identity = {"Equal": equality, "NotEqual": ("Not", equality)}.get(relation)
    if relation.endswith("Equal"):
        return scores.set_against_labels(run, site, result, a, b)
    return result


def _contains(run: Run, site: Site, item: Value, holder: Value, *, wanted: bool) -> Value:
    known = constants(holder) if isinstance(holder, Items) else None
    if isinstance(holder, Mapping) and holder.exact:
        known = list(holder.entries)
    if isinstance(item, Const):
        if isinstance(item.value, str) and isinstance(literal(holder), str):
            return Const((item.value in literal(holder)) == wanted)
        return scalar() if known is None else Const((item.value in known) == wanted)
    data = as_data(item)
    if isinstance(holder, Mapping) and data.form == "names" and not holder.marks:
        # A cache by column: empty at first, and then filled by the same loop.
        is_filled = any(isinstance(key, Data) and key.form == "names" for key in holder.entries)
        if is_filled or (holder.exact and not holder.entries):
            return Const(is_filled == wanted)
    if data.form == "names":
        dropped = frozenset(known if known and not wanted else ())
        return Data(form="names", marks=data.marks | holder.all_marks, dropped=dropped)
    mask = masks.membership(run, site, data, holder)
    return (mask if wanted else masks.inverted(mask)).but(form=data.form)
