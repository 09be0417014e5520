"""Finds which row at one place in the program is which row at another.

Rows get filtered, shuffled and re-indexed on the way, so neither position nor index is trusted
until the values bear it out.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from .run import CannotMeasure
from .tables import Array, codes, count, is_pandas, live_tables, numbers, row_keys

_CELLS = 1_000_000
"""How much of one table is kept."""
_SAMPLE = 300
_JOIN_COLUMNS = 30
_TWINS = 0.01
"""The share of rows that may equal another in every column that is left to match them by."""
_clock = itertools.count()

Link = list[tuple[list[str | None], Array]]
"""The values of tables seen on the way that hold the same rows, such as a scaler's two sides."""


def link(tables: Sequence[Any]) -> Link:
    return [numbers(table, _CELLS) for table in tables if count(table) == count(tables[0])]


class Snapshot:
    """The values of some aligned tables, and of the program's other tables of the same rows."""

    def __init__(self, tables: Sequence[Any]) -> None:
        self.rows = count(tables[0])
        self.names: list[str | None] = []
        self.matrix = np.empty((self.rows, 0))
        self.index = next((table.index for table in tables if is_pandas(table)), None)
        self.tables: dict[str, Any] = {}
        """The other tables, by their variables."""
        self.nearby: dict[str, Any] = {}
        """Tables of the same length that nothing ties to these rows."""
        keys = [self._add(*numbers(table, _CELLS)) for table in tables]
        self.own = codes(row_keys(np.column_stack(keys)))
        """Rows that share a number here can stand in for each other."""
        self.time = next(_clock)
        self.nearby_labels: set[int] = set()
        for name, table in live_tables():
            if all(table is not own for own in tables):
                self._consider(name, table)

    def shares_rows_with(self, table: Any) -> bool:
        """A quick test, for a step that runs once for each of many columns."""
        if count(table) != self.rows:
            return False
        first = numbers(table, 0)[1][:, 0]
        same = self.matrix[:, (self.matrix[:8] == first[:8, None]).all(axis=0)]
        return _is_distinctive(first) and bool((same == first[:, None]).all(axis=0).any())

    def follow(self, links: Sequence[Link]) -> None:
        """Take in the links that hold these same rows, and those that they lead to."""
        pending = [link for link in links if len(link[0][1]) == self.rows]
        while pending:
            known = _signatures(self.matrix)
            fits = [any(_signatures(matrix) & known for _, matrix in link) for link in pending]
            for link in itertools.compress(pending, fits):
                for names, matrix in link:
                    self._add(names, matrix)
            pending = [k for k, fit in zip(pending, fits, strict=True) if any(fits) and not fit]

    def _add(self, names: list[str | None], matrix: Array) -> Array:
        keys = row_keys(matrix)
        self.names += [None, *names]
        self.matrix = np.column_stack([self.matrix, keys, matrix])
        return keys

    def _consider(self, name: str, table: Any) -> None:
        by_index = False
        if is_pandas(table) and self.index is not None and count(table) >= self.rows:
            by_index = table.index.equals(self.index)
            if not by_index and (found := _look_up(self.index, table.index)) is not None:
                table, by_index = table.take(found), True
        if count(table) != self.rows or len(self.tables) + len(self.nearby) > 24:
            return
        try:
            names, matrix = numbers(table, _CELLS)
        except (TypeError, ValueError):  # a list of other things
            return
        signatures = _signatures(matrix)
        if (by_index and self._repeats(names, matrix)) or signatures & _signatures(self.matrix):
            self._add(names, matrix)
            self.tables[name] = table
        else:
            self.nearby[name] = table
            self.nearby_labels |= signatures if matrix.shape[1] == 1 else set()

    def _repeats(self, names: list[str | None], matrix: Array) -> bool:
        """Whether a column there has the name and the values of one here."""
        return any(
            np.array_equal(matrix[:, at], self.matrix[:, self.names.index(name)], equal_nan=True)
            for at, name in enumerate(names)
            if name and name in self.names
        )


def locate(rows: Snapshot, among: Snapshot) -> Array:
    """For each of `rows`, its position `among` the others, or -1 if it is not there."""
    for part, whole in ((among, rows), (rows, among)):
        if part.rows <= whole.rows and (found := _embed(part, whole, rows.own)) is not None:
            if part is rows:
                return found
            positions = np.full(rows.rows, -1)
            positions[found] = np.arange(among.rows)
            return positions
    if (found := _overlap(rows, among)) is not None:
        return found
    raise CannotMeasure(
        "its rows could not be matched with the rows at the split; "
        "an id column, or the pandas index, kept until the split would match them"
    )


def _embed(part: Snapshot, whole: Snapshot, own: Array) -> Array | None:
    """Where each row of `part` stands in `whole`."""
    part_key, whole_key, named = _join(part, whole)
    for guess in _guesses(part, whole):
        if np.array_equal(whole_key[guess], part_key):
            if named > 1 or _signatures(whole.matrix[guess]) & _signatures(part.matrix):
                return guess
            # Labels that still stand as they did show that the rows have not moved.
            earlier, later = sorted((part, whole), key=lambda snapshot: snapshot.time)
            is_unmoved = np.array_equal(guess, np.arange(whole.rows))
            if is_unmoved and earlier.nearby_labels & _signatures(later.matrix):
                return guess
    tied_key = whole_key if own is whole.own else part_key
    unlike_twins = _distinct(tied_key * (own.max() + 1) + own) - _distinct(tied_key)
    if unlike_twins > len(own) * _TWINS or _distinct(part_key) < part.rows / 2:
        return None
    # Among equal keys, the first row here takes the first row there, and so on.
    order, part_order = np.argsort(whole_key, kind="stable"), np.argsort(part_key, kind="stable")
    ordered = part_key[part_order]
    nth = np.arange(part.rows) - np.searchsorted(ordered, ordered)
    found = np.empty(part.rows, int)
    found[part_order] = order[np.searchsorted(whole_key[order], ordered) + nth]
    return found


def _guesses(part: Snapshot, whole: Snapshot) -> Iterator[Array]:
    if part.index is not None and whole.index is not None:
        if (found := _look_up(part.index, whole.index)) is not None:
            yield found
    if part.rows == whole.rows:
        yield np.arange(part.rows)


def _look_up(labels: Any, index: Any) -> Array | None:
    if not (index.is_unique and labels.is_unique and index.nlevels == labels.nlevels):
        return None
    found = index.get_indexer(labels)
    return found if (found >= 0).all() else None


def _join(part: Snapshot, whole: Snapshot) -> tuple[Array, Array, int]:
    """Keys from the columns that both have unchanged, and how many of those share a name."""
    key = np.zeros(part.rows + whole.rows, int)
    named = 0
    for at, others in _partners(part, whole, share=1):
        for other in others:
            values = codes(np.concatenate([part.matrix[:, at], whole.matrix[:, other]]))
            finer = np.unique(key * (values.max() + 1) + values, return_inverse=True)[1]
            size = finer.max() + 1
            here, there = (np.bincount(k, minlength=size) for k in np.split(finer, [part.rows]))
            if (here <= there).all():
                key = finer
                named += bool(part.names[at]) and part.names[at] == whole.names[other]
                if there[here > 0].max() == 1:
                    return key[: part.rows], key[part.rows :], named
                break
    return key[: part.rows], key[part.rows :], named


def _partners(part: Snapshot, whole: Snapshot, share: float) -> Iterator[tuple[int, list[int]]]:
    """The most varied columns of `part`, each with the columns of `whole` that hold its values."""
    sample = _sampled(part.matrix)
    variety = (np.diff(np.sort(sample, axis=0), axis=0) > 0).sum(axis=0)
    is_known = np.array([bool(name) and name in whole.names for name in part.names])
    best = np.argsort(-variety, kind="stable")
    # The keys of whole rows match only an unchanged table, so they must not crowd out the rest.
    for at in dict.fromkeys([*best[is_known[best]][:_JOIN_COLUMNS], *best[:_JOIN_COLUMNS]]):
        values = sample[~np.isnan(sample[:, at]), at]
        if not len(values):
            continue
        if is_known[at]:
            yield at, [i for i, name in enumerate(whole.names) if name == part.names[at]]
            continue
        if variety[at] > len(sample) * 0.9 and (values == values.round()).all():
            continue  # any two counters hold the same values
        probes = values[:: max(len(values) // 6, 1)]
        hits = sum((whole.matrix == probe).any(axis=0).astype(int) for probe in probes)
        others = np.flatnonzero(hits >= len(probes) * share)
        if part.rows == whole.rows:
            others = others[
                np.argsort(-(_sampled(whole.matrix)[:, others].T == sample[:, at]).sum(1))
            ]
        yield at, list(others[:4])


def _overlap(rows: Snapshot, among: Snapshot) -> Array | None:
    """Where each has rows that the other lacks, only columns without repeats can tell.

    Two must agree, since a value that was changed looks just like a row that is gone.
    """
    seen = set()
    for at, others in _partners(rows, among, share=0.3):
        values = rows.matrix[:, at]
        if _distinct(values) < rows.rows or (values * 2 == (values * 2).round()).all():
            continue
        for other in others:
            there, first = np.unique(among.matrix[:, other], return_index=True)
            place = np.searchsorted(there, values).clip(max=len(there) - 1)
            found = np.where(there[place] == values, first[place], -1)
            if (found >= 0).sum() > max(min(rows.rows, among.rows) / 2, 10):
                if found.tobytes() in seen:
                    return found
                seen.add(found.tobytes())
    return None


def _signatures(matrix: Array) -> set[int]:
    """Hashes of the ups and downs of each column, which scaling it leaves alone.

    A sorted or nearly constant column has none: it looks the same for other rows.
    """
    with np.errstate(invalid="ignore"):
        moves = np.nan_to_num(np.sign(np.diff(_sampled(matrix), axis=0)), nan=2).astype(np.int8)
    telling = np.minimum((moves == 1).sum(axis=0), (moves == -1).sum(axis=0)) >= 5
    return {hash(moves.tobytes()) for moves in moves.T[telling]}


def _is_distinctive(values: Array) -> bool:
    return _distinct(values) > len(values) * 0.9 and bool(_signatures(values[:, None]))


def _sampled(matrix: Array) -> Array:
    return matrix[:: max(len(matrix) // _SAMPLE, 1)]


def _distinct(values: Array) -> int:
    return len(np.unique(values))
