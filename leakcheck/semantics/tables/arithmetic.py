"""The binary and unary operators."""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import libcst as cst

from leakcheck.lineage.provenance import among, carries, provenance_of
from leakcheck.lineage.rows import POSITIONS, Share
from leakcheck.lineage.trace import Prediction, Residual, Step, Tally
from leakcheck.python.settings import computed
from leakcheck.python.values import (
    MAX_ITEMS,
    Const,
    Items,
    Mapping,
    Value,
    constants,
    formula,
    literal,
)
from leakcheck.semantics.coercion import as_data, leading, merged_facts, stacked
from leakcheck.semantics.files.paths import interpolated, joined
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring import scores, tallies
from leakcheck.semantics.scoring.reporting import text_of
from leakcheck.semantics.tables import masks, selecting
from leakcheck.semantics.tables.columns import marked_parts, of_other_rows
from leakcheck.semantics.tables.evidence import literal_labels
from leakcheck.semantics.task import put_in_order
from leakcheck.semantics.values import Data, known_text, rows_in, scalar
from leakcheck.syntax import Site

NUMERIC: dict[str, Callable[[Any, Any], Any]] = {
    "Add": operator.add,
    "Subtract": operator.sub,
    "Multiply": operator.mul,
    "Divide": operator.truediv,
    "FloorDivide": operator.floordiv,
    "Modulo": operator.mod,
}


def binary(run: Run, node: cst.BinaryOperation, left: Value, right: Value) -> Value:
    result = operate(run, node, type(node.operator).__name__, left, right)
    scores.widen(run, node, (node.left, node.right), result)
    tallies.combine(run.site(node), left, right)
    return result


def augmented(run: Run, node: cst.AugAssign, old: Value, operand: Value) -> Value:
    new = operate(run, node, type(node.operator).__name__.removesuffix("Assign"), old, operand)
    if isinstance(old, Data) and isinstance(new, Data) and old.form == "table" and old.rows:
        run.become(old, new)
        return old
    return new


def operate(run: Run, node: cst.CSTNode, name: str, left: Value, right: Value) -> Value:
    if name == "RightShift" and put_in_order(left, right):
        return right
    if name == "LeftShift" and put_in_order(right, left):
        return right
    if name == "Divide" and (_is_text(left) or _is_text(right)):
        return joined([left, right])
    if name == "Modulo" and _is_text(left):
        return interpolated(left, right)
    if _is_text(left) or (name == "Add" and _is_text(right) and _is_no_table(left)):
        if _is_no_table(right):
            return text_of([left, *(right.items if isinstance(right, Items) else [right])])
    if name == "Add" and run.context.loops and left.is_plain:
        tallied = right.full_provenance | run.paths.control
        if carries(tallied, Residual):
            right = scores.sum_up(run, run.site(node), scalar(tallied))
        elif carries(tallied, Prediction, Tally):
            counted = as_data(right).with_provenance(run.paths.control)
            made = tallies.tally(run, run.site(node), counted)
            right = right.with_provenance(made or frozenset(tallies.in_value(run.paths.control)))
    if isinstance(left, Const) and isinstance(right, Const):
        return _constant(name, left, right)
    if isinstance(left, Mapping) and isinstance(right, Mapping):
        return Mapping(left.entries | right.entries, exact=left.exact and right.exact)
    if (
        isinstance(left, Data)
        and left.traits.is_list
        and isinstance(right, Items)
        and name == "Add"
    ):
        right = as_data(right).with_traits(is_list=True)
    if isinstance(left, Items) and (listed := _list_operation(run, node, name, left, right)):
        return listed
    if isinstance(right, Items) and name == "Multiply" and not rows_in(left):
        return _list_operation(run, node, name, right, left) or scalar()
    return on_data(run, run.site(node), name, as_data(left), as_data(right))


def _is_text(value: Value) -> bool:
    return literal(value) == "" or bool(known_text(value))


def _is_no_table(value: Value) -> bool:
    return not rows_in(value) or as_data(value).is_unknown


def _constant(name: str, left: Const, right: Const) -> Value:
    provenance = left.provenance | right.provenance
    numbers = all(type(c.value) in (int, float) and abs(c.value) < 1e18 for c in (left, right))
    if numbers and name in NUMERIC and (right.value or name in ("Add", "Subtract", "Multiply")):
        return computed(name, [left, right], NUMERIC[name]).with_provenance(provenance)
    return scalar(provenance, (name, left.symbol, right.symbol))


def _list_operation(
    run: Run, node: cst.CSTNode, name: str, left: Items, right: Value
) -> Value | None:
    if name == "Multiply" and len(values := constants(left) or []) == 1:
        count = literal(right)
        repeated = left.holding(left.items).but(exact=False)
        repeated.runs = ((values[0], count if type(count) is int else None),)
        return repeated
    if name == "Multiply" and as_data(right).form == "scalar" and as_data(left).rows is not None:
        return left.holding(left.items * 2 if left.exact else left.items)
    if name == "Add" and isinstance(right, Items):
        both = (left.items + right.items)[:MAX_ITEMS]
        exact = left.exact and right.exact and len(both) < MAX_ITEMS
        joined = Items(
            both, exact=exact, provenance=left.provenance | right.provenance, born=run.context
        )
        joined.facts = left.facts | right.facts
        if left.runs and right.runs:
            joined.runs = left.runs + right.runs
            joined.facts = literal_labels(run, run.site(node), joined.runs)
        return joined
    if name == "Add" and isinstance(right, Data) and (right.rows is None or right.is_unknown):
        return Items([*left.items, right], exact=False, provenance=left.provenance)
    if name == "Subtract" and constants(left) is not None and constants(right) is not None:
        gone = constants(right) or []
        return left.holding([item for item in left.items if literal(item) not in gone])
    return None


def on_data(run: Run, site: Site, name: str, left: Data, right: Data) -> Data:
    if left.form == "names" and left.rows is None:
        return Data(form="names", provenance=left.provenance | right.full_provenance)
    if left.traits.is_list and left.form == "index" and right.rows:  # Sets of row numbers.
        if name == "BitAnd" and right.form == "index":
            return selecting.take_indexed(left, right)
        if name in ("BitAnd", "Subtract") and right.form != "index":
            return selecting.some_of(run, left)
    if name in ("BitAnd", "BitOr") and left.rows is not None:
        both = masks.combined(run, left, right, both=name == "BitAnd")
        if name == "BitOr" and (marks := marked_parts(left)) and (more := marked_parts(right)):
            return both.but(blocks=marks + more)
        return scores.set_against_labels(run, site, both, left, right)
    if name == "MatrixMultiply":
        return _product(run, site, left, right)
    is_joined = (left.traits.is_list and right.traits.is_list) or (
        left.traits.is_paired and right.traits.is_paired
    )
    if name == "Add" and is_joined and left.rows and right.rows:
        return stacked([left, right])
    if left.form == "index" and name in ("Modulo", "FloorDivide"):
        draws = frozenset(selecting.deciding_draws(left))
        identity = formula(name, left.rows, selecting.order_of(left), right.symbol)
        return Data(POSITIONS, provenance=draws, identity=identity)  # Each row's fold.
    if left.form == right.form == "index" and name in ("Add", "Subtract"):
        return stacked([left, right]) if name == "Add" else selecting.leave_out(left, right)
    is_offset = left.form == "index" and name in ("Add", "Subtract")
    numbers = [d for d in (left, right) if d.rows is None or d.form == "index" or _is_setting(d)]
    is_scaled = any(step.data.rows == left.rows for step in among(right.provenance, Step))
    if len(numbers) == 2 and not (is_offset and right.form == "scalar") and not is_scaled:
        result = scalar(provenance_of(numbers), _symbol(name, left.symbol, right.symbol))
    else:
        result = elementwise([left, right])
    is_overlap = "mask" in (left.form, right.form) or _is_output_and_label(left, right)
    if name == "Subtract" or (name == "Multiply" and is_overlap):
        is_signed = name == "Subtract"
        result = scores.set_against_labels(run, site, result, left, right, is_signed=is_signed)
    if name == "Subtract" and left.traits.is_running_total:
        result = of_other_rows(run, result).with_traits(
            is_running_total=False
        )  # Its own row is out.
    if name == "Power" or (name == "Multiply" and carries(right.full_provenance, Residual)):
        result = scores.squared(run, site, result)
    factor = right.identity if name in ("Multiply", "Divide") else None
    factor = left.identity if name == "Multiply" and type(left.identity) in (int, float) else factor
    if (isinstance(factor, int | float) and factor < 0) or (name, left.identity) == ("Subtract", 0):
        return scores.negated(run, site, result)
    if name == "Power" and right.identity == 0.5:
        scores.take_root(run, site, left)
    return result


def _is_output_and_label(*sides: Data) -> bool:
    """Whether a network's output meets another item of its batch, as in a Dice coefficient."""
    if any(side.form != "row" for side in sides) or sides[0].rows != sides[1].rows:
        return False
    fed = {made.features.column for made in among(provenance_of(sides), Prediction)}
    return bool(fed) and any(side.column == 1 and 1 not in fed for side in sides)


def _product(run: Run, site: Site, left: Data, right: Data) -> Data:
    """A matrix product. With the left side transposed, it sums over the rows."""
    if carries(left.full_provenance, Residual) and carries(right.full_provenance, Residual):
        return scores.sum_up(run, site, scores.squared(run, site, left))
    is_entry = left.is_unknown and isinstance(left.column, str)
    if is_entry and right.form == "row":  # An array from an archive, and a matrix of weights.
        right = scalar(right.full_provenance)
    result = elementwise([left, right]).flat()
    if not (left.traits.is_transposed and left.form == "table" and left.rows and right.rows):
        return result
    step = Step(
        **run.stamp(site), kind="statistic", name="@", data=result.recorded(), picks_columns=True
    )
    run.trace.steps.append(step)
    return scalar(result.provenance | {step})


def _is_setting(data: Data) -> bool:
    """An unknown value that nothing was learned from: in a sum with a number, it is one too."""
    return (
        data.is_unknown
        and not data.full_provenance
        and data.name is None
        and data.column is not None
    )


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
        return scalar(provenance_of(operands))
    others = [operand for operand in operands if operand is not first]
    origins = first.origins.union(*(other.origins for other in others if other.rows is not None))
    if origins and any(other.rows is not None and not other.origins for other in operands):
        origins |= {object()}  # Noise or an unknown column goes in too.
    facts = merged_facts([first, *(o for o in others if o.rows == first.rows)])
    form = "table" if first.form == "mask" else first.form
    result = (
        first.derive(origins=origins, facts=facts, form=form)
        .with_traits(is_predicted_labels=False)
        .with_selector(condition=())
    )
    result = result.with_selector(operands=())
    if first.columns:
        # Each column takes the same operation, so it stays as good as itself.
        return result.with_provenance(provenance_of(others))
    return result.but(provenance=provenance_of(operands))


def unary(run: Run, node: cst.UnaryOperation, value: Value) -> Value:
    data, kind = as_data(value), type(node.operator)
    if kind is cst.Minus:
        symbol = data.symbol
        opposite = Share(symbol.of, -symbol.fraction) if isinstance(symbol, Share) else None
        result = data.derive(identity=opposite or ("Minus", symbol))
        result = result.with_traits(is_negative=data.rows is None and not data.traits.is_negative)
        result = scores.negated(run, run.site(node), result)
        scores.widen(run, node, (node.expression,), result)
        return result

    if data.selector.condition or (kind is cst.BitInvert and data.rows is not None):
        return masks.inverted(data).but(form="row" if data.form == "row" else "mask")
    return scalar(data.full_provenance, formula("Not", data.symbol)).with_selector(
        operands=data.selector.operands
    )
