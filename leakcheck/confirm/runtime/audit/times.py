"""The order of rows in time, and whether the labels follow it."""

from __future__ import annotations

import contextlib
import re
import sys
import warnings
from typing import Any

import numpy as np

from .. import sources
from ..plan import Audit, Undo
from ..run import CannotMeasure
from ..splits import Division
from ..tables import Array, as_array, codes, numbers
from .rows import Innocent, Rows

_DATE = re.compile(
    r"\d{4}[-/.]\d\d?([-/.]\d\d?)?(\D.*)?|\d\d?[-/. ](\d\d?|[A-Za-z]{3,9})[-/. ]\d{2,4}(\D.*)?"
    r"|[A-Za-z]{3,9}\.? \d\d?,? \d{4}.*"
)
_CLEAR_Z = 3
_STRONG = 0.3
"""The correlation of a label with those just before it, from which rows count as a series."""


def candidates(rows: Rows, undo: Undo) -> dict[str, Array]:
    """Each row's time, by each column of dates; or else by each order that the rows once had."""

    def wanted(name: str, values: Any) -> bool:
        return name == undo["column"] or (undo["variant"] != "named" and _holds_dates(values))

    found = {}
    for name, values, places in rows.columns(wanted):
        times = _as_times(values)
        if times is not None and (places >= 0).all() and np.isnan(times).mean() < 0.05:
            if name == undo["column"] or undo["evidence"] != "none" or _is_a_clock(times):
                found[f"`{name}`"] = times[places]
    if found or undo["evidence"] == "none" or undo["variant"] == "named":
        return found
    found["the rows' order"] = np.arange(rows.division.rows)
    if (index := rows.snapshot.index) is not None and index.dtype.kind in "iu":
        found["the index"] = index.to_numpy()
    earlier = [*(table for table, _ in rows.seen), *sources.loaded]
    for at, places in enumerate(map(rows.places_in, earlier)):
        if places is not None and (places >= 0).all():
            found[f"the order of earlier table {at + 1}"] = places
    return found


def _holds_dates(values: Any) -> bool:
    kind = str(getattr(values, "dtype", ""))
    if kind.lower().startswith(("date", "period")):
        return True
    if kind.startswith(("int", "float", "bool")):
        return False
    first = as_array(values[:5] if not hasattr(values, "iloc") else values.iloc[:5])
    return all(_DATE.fullmatch(str(value)) for value in first)


def _as_times(values: Array) -> Array | None:
    if values.dtype.kind in "fiu":
        return values.astype(float)
    if values.dtype.kind == "M":
        return np.where(np.isnat(values), np.nan, numbers(values)[1][:, 0])
    if not (pandas := sys.modules.get("pandas")):
        return None
    options: list[Array] = []
    for is_day_first in (False, True):
        with contextlib.suppress(Exception), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            texts = values.astype(str)
            parsed = pandas.to_datetime(texts, errors="coerce", dayfirst=is_day_first, utc=True)
            options.append(_as_times(parsed.tz_localize(None).to_numpy()))
    return min(options, key=lambda t: (np.isnan(t).sum(), -_orderliness(t)), default=None)


def _orderliness(times: Array) -> float:
    steps = np.diff(times)
    return float(max((steps >= 0).mean(), (steps <= 0).mean()))


def _is_a_clock(times: Array) -> bool:
    """Unlike a date of birth or of release, it is what the file is in the order of."""
    distinct = len(np.unique(times))
    is_regular = (
        distinct > 0.9 * len(times) and np.median(steps := np.diff(np.unique(times))) == steps.min()
    )
    return distinct >= 20 and (_orderliness(times) > 0.95 or bool(is_regular))


def judge(division: Division, found: dict[str, Array], undo: Undo) -> Audit:
    if not found:
        if undo["variant"] == "named":
            raise CannotMeasure(f"the column `{undo['column']}` could not be matched with the rows")
        raise Innocent("the rows have no dates")
    strengths = {way: _continuity(division, times) for way, times in found.items()}
    named = f"`{undo['column']}`"
    way = named if named in found else max(strengths, key=strengths.__getitem__)
    is_dated, is_clear = way.startswith("`"), strengths[way] * np.sqrt(division.rows) > _CLEAR_Z
    if undo["evidence"] != "code" and not (
        is_clear and (undo["evidence"] == "hint" or strengths[way] > _STRONG)
    ):
        raise Innocent("in time order, the labels of neighbouring rows are unrelated")
    if (
        not (is_dated or is_clear)
        and len(found) > 1
        and not all((np.diff(t) > 0).all() for t in found.values())
    ):
        raise CannotMeasure("the rows' order in time is lost; keep their dates until the split")
    if all(found[way][train].max() <= found[way][held].min() for train, held in division.folds):
        raise Innocent("the held-out rows are the latest")
    return Audit(variant=way, remark=f"the latest rows by {way} are held out" if is_dated else "")


def _continuity(division: Division, times: Array) -> float:
    """How the labels in this order correlate with those just before them."""
    labels = division.label_values
    labels = numbers(division.tables[0], 0)[1][:, 0] if labels is None else labels
    # Rows of one day may stand in the order of their labels.
    shuffled = np.random.default_rng(0).permutation(len(times))
    ranks = codes(labels)[shuffled[np.argsort(times[shuffled], kind="stable")]].astype(float)
    correlations = []
    for window in (1, max(len(ranks) // 20, 1)):
        before = np.convolve(ranks, np.ones(window), "valid")[:-1]
        if before.std() and ranks[window:].std():
            correlations.append(np.corrcoef(before, ranks[window:])[0, 1])
    return float(max(correlations, default=0))
