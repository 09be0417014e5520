"""The rows of a split, with the columns that were dropped on their way to it."""

from __future__ import annotations

import contextlib
import copy
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from .. import sources
from ..matching import locate
from ..plan import Undo
from ..run import Call, CannotMeasure
from ..snapshots import Snapshot
from ..splits import Division
from ..tables import Array, as_array, count, is_pandas, live_tables, named_columns
from ..watch import Watch, fit_tables

_MOST_TABLES = 6


class Innocent(Exception):
    """The rows show that the mistake is not there."""


def keep_drawn_tables(watch: Watch, undos: Sequence[Undo]) -> list[tuple[Any, int]]:
    """The tables that get shuffled, and those that get stacked with their first part's length."""
    seen: list[tuple[Any, int]] = []

    def shuffle(call: Call) -> Any:
        if not watch.splits.divisions and not call.name.endswith("_split"):
            seen.extend(
                (copy.copy(t), 0) for t in [call.receiver, *fit_tables(call)[:1]] if count(t)
            )
        return call.run()

    def stack(call: Call) -> Any:
        result, blocks = call.run(), call.args[0] if call.args else None
        if isinstance(blocks, (list, tuple)) and 0 < count(blocks[0]) < count(result):
            seen.append((copy.copy(result), count(blocks[0])))
        return result

    for probe in watch.plan["draws"] if any(u["evidence"] == "code" for u in undos) else ():
        watch.run.on_call(probe, shuffle)
    for probe in (probe for undo in undos for probe in undo["sites"]):
        watch.run.on_call(probe, stack)
    return seen


class Rows:
    def __init__(self, watch: Watch, division: Division, seen: list[tuple[Any, int]]) -> None:
        self.division, self.seen, self.names = division, seen, watch.plan["names"]
        self._places: dict[int, Array | None] = {}

    @cached_property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.division.tables)

    def places_in(self, table: Any) -> Array | None:
        """Where each row stands in an earlier table, or -1; None if most are not there."""
        if any(table is own for own in self.division.tables):
            return np.arange(self.division.rows)
        if id(table) not in self._places:
            self._places[id(table)] = None
            with contextlib.suppress(CannotMeasure):
                found = locate(self.snapshot, Snapshot([table], alone=True))
                self._places[id(table)] = found if (found >= 0).mean() > 0.5 else None
        return self._places[id(table)]

    def columns(self, wanted: Callable[[str, Any], bool]) -> Iterator[tuple[str, Array, Array]]:
        """Each wanted column's name and values, and where each row stands in it."""
        live = dict(live_tables())
        frames = [*self.division.tables, *sources.loaded, *sources.dropped_from, *live.values()]
        found: set[str] = set()
        for table in {id(table): table for table in frames}.values():
            own = {n: v for n, v in _columns(table) if n not in found and wanted(n, v)}
            if own and len(self._places) < _MOST_TABLES:
                if (places := self.places_in(table)) is not None:
                    found |= own.keys()
                    yield from ((name, as_array(values), places) for name, values in own.items())
        # An array of ids can be tied to the rows by its length alone.
        for name, table in live.items():
            if name not in found and count(table) == self.division.rows and np.ndim(table) == 1:
                if not is_pandas(table) and wanted(name, table):
                    yield name, as_array(table), np.arange(count(table))


def _columns(table: Any) -> Iterator[tuple[str, Any]]:
    if is_pandas(table):
        levels = (table.index.get_level_values(at) for at in range(table.index.nlevels))
        yield from ((str(level.name or "index"), level) for level in levels)
        if table.ndim == 1 and isinstance(table.name, str):
            yield table.name, table
    names = named_columns(table)
    if len(names) == len(set(names)):
        yield from ((name, table[name]) for name in names[:200])
