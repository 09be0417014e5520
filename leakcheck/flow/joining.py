"""One value for those that several paths leave behind.

Where they cannot be merged, a run follows the first, so that its path is real. If the last could
show more, a second run follows that.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import TYPE_CHECKING

from leakcheck.flow.marks import carries
from leakcheck.flow.values import (
    Const,
    Container,
    Data,
    Items,
    Mapping,
    Value,
    is_plain,
    leaves,
    scalar,
)
from leakcheck.trace import Prediction, Score, Step

if TYPE_CHECKING:
    from leakcheck.flow.run import Run


def follow_one(run: Run, first: Value, last: Value) -> Value:
    run.forks += 1
    if run.prefers_last:
        return last
    is_new = carries(last.all_marks - first.all_marks, Step, Prediction, Score)
    run.has_other_path = run.has_other_path or is_new or not all(map(_is_faceless, leaves(last)))
    return first


def _is_faceless(value: Value) -> bool:
    """Whether nothing but its marks could make a value part of a mistake."""
    if isinstance(value, Data):
        origins = value.rows.origins if value.rows else ()
        is_anonymous = not value.stand_in and not any(origin.purpose for origin in origins)
        return value.rows is None or value.form == "row" or (value.is_unknown and is_anonymous)
    return isinstance(value, Const | Container)


def join(run: Run, first: Value | None, second: Value | None, depth: int = 0) -> Value | None:
    if first is None or second is None or first is second:
        return second if first is None else first
    if isinstance(first, Const) and isinstance(second, Const):
        is_same = type(first.value) is type(second.value) and first.value == second.value
        return first.marked(second.marks) if is_same else scalar(first.marks | second.marks)
    if is_plain(first) or is_plain(second):
        plain, other = (first, second) if is_plain(first) else (second, first)
        if isinstance(other, Const):
            plain, other = other, plain
        return scalar(other.marks | plain.marks) if is_plain(other) else other
    if isinstance(first, Data) and isinstance(second, Data) and first.rows == second.rows:
        return _merge(first, second)
    if depth < 3 and isinstance(first, Items) and isinstance(second, Items):
        if first.exact and second.exact and len(first.items) == len(second.items):
            pairs = zip(first.items, second.items, strict=True)
            forks, items = run.forks, [join(run, a, b, depth + 1) for a, b in pairs]
            # What stands together in a tuple comes from one path.
            return first.but(items=items) if run.forks == forks else follow_one(run, first, second)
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
        columns[name] = first.columns[name].marked(second.columns[name].marks)
    return first.derive(
        marks=first.marks | second.marks,
        columns=columns,
        facts=facts,
        closed=first.closed and second.closed,
        intact=first.intact and second.intact,
        dropped=first.dropped | second.dropped,
        hard=first.hard and second.hard,
    )
