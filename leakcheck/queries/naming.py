"""Rows and events, in the user's own words."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from leakcheck.lineage.purpose import Purpose, purpose_of

if TYPE_CHECKING:
    from leakcheck.lineage.rows import Rows
    from leakcheck.lineage.table import Table
    from leakcheck.lineage.trace import Score, Split, Trace
    from leakcheck.syntax import Site


def named(trace: Trace, data: Table, otherwise: str = "the data") -> str:
    if data.form == "row":
        return rows_named(trace, data.rows, otherwise)
    return f"`{data.name}`" if data.name else rows_named(trace, data.rows, otherwise)


def rows_named(trace: Trace, rows: Rows | None, otherwise: str) -> str:
    names = trace.names.get(rows) if rows else None
    return f"`{names[0]}`" if names else otherwise


def held_name(trace: Trace, split: Split) -> str:
    return rows_named(trace, split.held, "the held-out rows")


def purpose(trace: Trace, rows: Rows | None) -> Purpose | None:
    """What some rows were first named as."""
    if rows is None:
        return None
    if (origin := rows.whole) and origin.purpose:
        return origin.purpose
    return next(filter(None, map(purpose_of, trace.names.get(rows, ())[:2])), None)


def story(split: Split | None, scores: Iterable[Score], most: int = 2) -> list[tuple[Site, str]]:
    """Where the rows are split, and then scored."""
    told = {}
    if split is not None and split.how != "files":
        told[split.site] = "cross-validated here" if split.repeated else "split here"
    for site in list(dict.fromkeys(score.site for score in scores))[:most]:
        told.setdefault(site, "scored here")
    return list(told.items())
