"""Values that cannot be merged. A run follows one, so that its path is real.

A second run follows the last where the first run followed the first, if that could show more.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from leakcheck.flow.values import Const, Container, Data, Value, carries, leaves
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
