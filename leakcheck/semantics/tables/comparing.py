"""The comparison operators, and `in`."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

import libcst as cst

from leakcheck.lineage.events import Loop
from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance, carries
from leakcheck.lineage.rows import POSITIONS
from leakcheck.lineage.table import Layout
from leakcheck.lineage.trace import Choice, Prediction
from leakcheck.python.values import (
    Const,
    Items,
    Mapping,
    Value,
    constants,
    formula,
    is_absent,
    literal,
)
from leakcheck.semantics.coercion import as_data, leading
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring import choices, scores, tallies
from leakcheck.semantics.scoring.alterations import is_output
from leakcheck.semantics.sections import Section
from leakcheck.semantics.tables import masks
from leakcheck.semantics.values import Data, scalar
from leakcheck.syntax import Site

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


def relate(run: Run, site: Site, kind: type, left: Value, right: Value) -> Value:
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
        return Data(
            form="names",
            provenance=a.provenance,
            owner=owner,
            layout=Layout(dropped=frozenset(names or ())),
        )
    if leading([a, b]) is b:
        result = masks.compared(run, site, masks.MIRRORED.get(relation, relation), b, left)
    elif a.rows is not None or a.provenance:
        is_above = relation == ("Less" if is_inclusive else "Greater")
        is_whole_number = is_above and type(literal(right)) is int
        bound = (
            Const(literal(right) + 0.5).with_provenance(right.provenance)
            if is_whole_number
            else right
        )
        result = masks.compared(run, site, relation, a, bound)
    else:
        result = scalar(b.full_provenance)
    result = result.with_provenance(_cut_at(run, site, a, b))
    result = result.with_selector(operands=(left, right)).but(origins=a.origins | b.origins)
    if result.rows is not None:
        result = result.with_provenance(tallies.of_condition(result))
        if _gives_classes(relation, a, b) or _gives_classes(relation, b, a):
            result = result.with_traits(is_predicted_labels=True)
    else:
        result.form = "scalar"
    equality = formula("Equal", a.symbol, b.symbol)
    result.identity = {"Equal": equality, "NotEqual": ("Not", equality)}.get(relation)
    if relation.endswith("Equal"):
        return scores.set_against_labels(run, site, result, a, b)
    return result


def _cut_at(run: Run, site: Site, predicted: Data, threshold: Data) -> Provenance:
    """One threshold that was read off a curve is chosen by it, in whatever way."""
    taken = threshold.provenance
    if not (taken and predicted.rows and carries(predicted.provenance, Prediction)):
        return NO_PROVENANCE
    curves = [] if carries(taken, Choice, Loop) else scores.tagged(taken, "curve")
    return choices.choose(run, site, "threshold", curves)


def _gives_classes(relation: str, tested: Data, other: Data) -> bool:
    """Whether predictions or their errors meet a threshold, or classes are spread over columns."""
    if not relation.endswith("Equal"):
        return carries(tested.full_provenance, Prediction)
    if other.rows is None:
        return is_output(tested)
    return tested.traits.is_predicted_labels and other.rows.origins == POSITIONS.origins


def _is_one_name(names: Data) -> bool:
    return names.form == "names" and carries(names.provenance, Loop)


def _contains(run: Run, site: Site, item: Value, holder: Value, *, wanted: bool) -> Value:
    known = constants(holder) if isinstance(holder, Items) else None
    if isinstance(holder, Mapping) and holder.exact:
        known = list(holder.entries)
    if isinstance(holder, Section) and literal(item) not in holder.entries:
        known = None
    # A name that a loop takes from the columns is searched for a part of it.
    if isinstance(item, Const) and isinstance(holder, Data) and not _is_one_name(holder):
        frame = holder.owner if holder.form == "names" and not holder.layout.dropped else holder
        if frame and frame.is_frame and item.value in frame.columns:
            return Const(wanted)
        if frame and frame.is_frame and frame.column is None and isinstance(item.value, str):
            test, is_gone = scalar(), frame.layout.closed or item.value in frame.layout.dropped
            test.is_presumed = wanted != is_gone
            return test
    if isinstance(item, Const):
        if isinstance(item.value, str) and isinstance(literal(holder), str):
            return Const((item.value in literal(holder)) == wanted)
        return scalar() if known is None else Const((item.value in known) == wanted)
    data = as_data(item)
    if isinstance(holder, Mapping) and data.form == "names" and not holder.provenance:
        # A cache by column: empty at first, and then filled by the same loop.
        is_filled = any(isinstance(key, Data) and key.form == "names" for key in holder.entries)
        if is_filled or (holder.exact and not holder.entries):
            return Const(is_filled == wanted)
    if data.form == "names":
        if known is None and isinstance(holder, Items):  # `...` stands for the names not known.
            known = [literal(name, ...) for name in holder.items] + [...]
        dropped = frozenset(known if known and not wanted else ())
        return Data(
            form="names",
            provenance=data.provenance | holder.full_provenance,
            layout=Layout(dropped=dropped),
        )
    mask = masks.membership(run, site, data, holder)
    if isinstance(holder, Data):
        mask = mask.with_provenance(tallies.of_condition(holder))
    return (mask if wanted else masks.inverted(mask)).but(form=data.form)
