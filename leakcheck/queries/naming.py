"""Rows and events, in the user's own words."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from leakcheck.lineage.purpose import Purpose, purpose_of
from leakcheck.lineage.table import Table

if TYPE_CHECKING:
    from leakcheck.lineage.rows import Rows
    from leakcheck.lineage.trace import Event, Score, Split, Trace
    from leakcheck.syntax import Site

HELD_OUT = "the held-out rows"


def name_of(trace: Trace, data: Table | Rows | None) -> str | None:
    """The variable that tells most: `test_set` rather than a helper's `X` or a loop's `batch`."""
    rows = data.rows if isinstance(data, Table) else data
    own = [data.name] if isinstance(data, Table) and data.name and data.form != "row" else []
    names = [*own, *(trace.names.get(rows, ()) if rows else ())]
    stated = purpose(trace, rows)
    telling = [name for name in names if stated and purpose_of(name) == stated]
    return next((name for name in (*telling, *names) if name != "_"), None)


def scored_name(trace: Trace, score: Score) -> str | None:
    """A loader or a table whose name says what it is for; else the variable that was scored."""
    names = [n for n in (loader_of(score.prediction), name_of(trace, score.features)) if n]
    return next(filter(purpose_of, names), names[0] if names else None)


def loader_of(event: Event | None) -> str | None:
    """The variable whose batches were being gone through."""
    loops = event.context.loops if event else ()
    return next((loop.name for loop in reversed(loops) if loop.over == "rows"), None)


def named(trace: Trace, data: Table, otherwise: str = "the data") -> str:
    """The variable at the place itself. Another one is only of use if it says what it is for."""
    if data.name and data.form != "row":
        return f"`{data.name}`"
    name = name_of(trace, data)
    return f"`{name}`" if name and purpose_of(name) else otherwise


def held_out(name: str | None) -> str:
    """Held-out rows by a name that says so. A helper's `X` or `batch` would only mislead."""
    is_telling = name and purpose_of(name) in ("test", "validation")
    return f"`{name}`" if is_telling else HELD_OUT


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
