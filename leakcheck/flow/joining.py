"""One value for those that several paths leave behind.

Where they cannot be merged, a run follows the first, so that its path is real. If the last could
show more, a second run follows that.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import TYPE_CHECKING

from leakcheck.flow.values import (
    Const,
    Data,
    Items,
    Mapping,
    Value,
    is_plain,
    scalar,
)
from leakcheck.lineage.rows import Origin
from leakcheck.lineage.trace import Fit, Score

if TYPE_CHECKING:
    from leakcheck.flow.run import Run


def follow_one(run: Run, first: Value, last: Value) -> Value:
    run.forks.append((first, last))
    return last if run.prefers_last else first


def has_other_path(run: Run) -> bool:
    """Whether following the last value of each fork could give another trace."""
    trace = run.trace
    labelled: list[Fit | Score] = [*trace.fits, *trace.scores]
    tables = [table for event in labelled for table in (event.features, event.labels) if table]
    tables += [made.features for made in trace.predictions] + [split.data for split in trace.splits]
    used = {origin for table in tables if table.rows for origin in table.rows.origins}
    return run.has_used_flag or not all(
        _is_idle(first, used)
        and _is_idle(last, used)
        and last.full_provenance <= first.full_provenance
        for first, last in run.forks
    )


def _is_idle(value: Value, used: set[Origin]) -> bool:
    """Whether nothing is known of a value, and no model or split gets its rows."""
    if not isinstance(value, Data) or value.rows is None or value.facts or value.stand_in:
        return False
    return value.is_unknown and used.isdisjoint(value.rows.origins)


def join(run: Run, first: Value | None, second: Value | None, depth: int = 0) -> Value | None:
    if first is None or second is None or first is second:
        return second if first is None else first
    if isinstance(first, Const) and isinstance(second, Const):
        is_same = type(first.value) is type(second.value) and first.value == second.value
        return (
            first.with_provenance(second.provenance)
            if is_same
            else scalar(first.provenance | second.provenance)
        )
    if is_plain(first) or is_plain(second):
        plain, other = (first, second) if is_plain(first) else (second, first)
        if isinstance(other, Const):
            plain, other = other, plain
        return scalar(other.provenance | plain.provenance) if is_plain(other) else other
    if isinstance(first, Data) and isinstance(second, Data) and first.rows == second.rows:
        return _merge(first, second)
    if depth < 3 and isinstance(first, Items) and isinstance(second, Items):
        if first.exact and second.exact and len(first.items) == len(second.items):
            pairs = zip(first.items, second.items, strict=True)
            forks, items = len(run.forks), [join(run, a, b, depth + 1) for a, b in pairs]
            # What stands together in a tuple comes from one path.
            is_merged = len(run.forks) == forks
            return first.but(items=items) if is_merged else follow_one(run, first, second)
        if not first.items or not second.items:
            return (first if first.items else second).but(exact=False)
        if all(isinstance(item, Const) for item in first.items + second.items):
            return first.but(items=first.items + second.items, exact=False)
    if depth < 3 and isinstance(first, Mapping) and isinstance(second, Mapping):
        a, b = first.entries, second.entries
        return first.but(entries={k: join(run, a.get(k), b.get(k), depth + 1) for k in a | b})
    return follow_one(run, first, second)


def join_all(run: Run, values: Sequence[Value]) -> Value:
    return reduce(lambda a, b: join(run, a, b) or a, values)


def _merge(first: Data, second: Data) -> Data:
    facts = second.facts | first.facts
    if "shuffled" in first.facts.keys() ^ second.facts.keys():
        facts.pop("sorted", None)
    columns = second.columns | first.columns
    for name in first.columns.keys() & second.columns.keys():
        columns[name] = first.columns[name].with_provenance(second.columns[name].provenance)
    return first.derive(
        provenance=first.provenance | second.provenance,
        columns=columns,
        facts=facts,
        closed=first.closed and second.closed,
        keeps_originals=first.keeps_originals and second.keeps_originals,
        dropped=first.dropped | second.dropped,
        is_predicted_labels=first.is_predicted_labels and second.is_predicted_labels,
    )
