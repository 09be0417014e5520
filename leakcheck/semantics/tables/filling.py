"""Gaps that are filled, and values that are replaced or capped."""

from __future__ import annotations

from itertools import permutations
from typing import Any

from leakcheck.lineage.provenance import among, provenance_of
from leakcheck.lineage.trace import Step
from leakcheck.python.interpreter import handles
from leakcheck.python.values import Items, Mapping, Value, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data, stacked
from leakcheck.semantics.scoring.alterations import rewriting
from leakcheck.semantics.tables import columns, masks, selecting
from leakcheck.semantics.tables.arithmetic import elementwise
from leakcheck.semantics.tables.indexing import take_rows
from leakcheck.semantics.tables.options import finish
from leakcheck.semantics.values import Data


@handles(ROLES, "fill")
def fill(call: LibraryCall) -> Value:
    data, value, run = call.data(), call.get("value"), call.run
    if call.trait("mild"):
        return _cap(call)
    method = literal(call.get("method") or call.get("strategy"))
    if method in ("bfill", "backfill", "backward") or (
        call.trait("ahead") and method not in ("pad", "ffill")
    ):
        return look_ahead(call, data, is_minor=True)
    data = data.derive(form="table") if data.form == "groups" else data.derive()
    strategy = literal(call.get("strategy"))
    if strategy in ("mean", "min", "max") and data.rows is not None:
        step = Step(**call.stamp, kind="statistic", name=strategy, data=data.recorded())
        run.trace.steps.append(step)
        data = data.with_provenance(frozenset({step}))
    if isinstance(value, Mapping) and value.exact and data.column is None and data.is_frame:
        for name, filler in value.entries.items():
            filled = columns.read_column(run, data, name).with_provenance(filler.full_provenance)
            data = columns.with_column(run, call.site, data, name, filled)
        return finish(call, data)
    if isinstance(value, Data) and data.rows and value.rows and data.rows.dividing(value.rows):
        return stacked([data, value])  # `combine_first` adds the rows that it lacks.
    flowing = columns.imputed(run, provenance_of([value]))
    if replaced := call.get("old"):
        is_lookup = isinstance(replaced, Mapping) or value is None
        flowing |= (
            replaced.full_provenance
            if is_lookup
            else columns.as_minor(run, replaced.full_provenance)
        )
    return finish(call, data.with_provenance(flowing))


def _cap(call: LibraryCall) -> Value:
    data = call.data()
    return finish(
        call,
        data.derive().with_provenance(
            columns.as_minor(call.run, call.provenance - data.full_provenance)
        ),
    )


@handles(ROLES, "where")
def where(call: LibraryCall) -> Value:
    condition = call.data("condition")
    arms = [as_data(arm) for arm in (call.get("data"), call.get("other")) if arm is not None]
    if not arms:
        if condition.rows is None:
            return Items([condition.derive()], exact=False)
        picked = selecting.narrowed(condition, masks.condition_of(condition))
        if columns.marked_part(condition):
            picked = take_rows(call.run, call.site, condition, condition)
        index = picked.but(form="index", provenance=condition.provenance)
        return index if call.trait("bare") else Items([index])
    if len(arms) == 1 and condition.form == "mask" and not condition.selector.thresholds:
        # The other rows are left empty, and so count for nothing.
        kept = masks.inverted(condition) if call.api.name == "mask" else condition
        return finish(call, take_rows(call.run, call.site, arms[0], kept))
    result = elementwise([*arms, condition.but(origins=condition.origins)])
    if len(arms) == 2 and all(arm.rows is None for arm in arms):
        result = result.with_traits(is_predicted_labels=condition.traits.is_predicted_labels)
    for old, new in permutations(arms, 2):
        result = result.with_provenance(rewriting(call.run, call.site, old, condition, new))
    capped = [arm for arm in arms if arm.column is not None and arm.column == condition.column]
    if condition.selector.thresholds and capped:
        learned = frozenset(among(result.full_provenance - capped[0].full_provenance, Step))
        result = result.flat(
            provenance=(result.full_provenance - learned) | columns.as_minor(call.run, learned)
        )
    return finish(call, result)


def look_ahead(call: LibraryCall, data: Data, **fields: Any) -> Value:
    step = Step(**call.stamp, kind="lookahead", name=call.api.name, data=data.recorded(), **fields)
    call.run.trace.steps.append(step)
    form = "table" if data.form == "groups" else data.form
    return finish(call, data.derive(form=form).with_provenance(frozenset({step})))
