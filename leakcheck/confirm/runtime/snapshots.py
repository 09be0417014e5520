"""Keeps the values of rows as they stand at one place in the program."""

from __future__ import annotations

import copy
import itertools
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from .tables import Array, codes, count, is_pandas, live_tables, numbers, row_keys

FEW_CELLS, MANY_CELLS = 400_000, 4_000_000
"""How much of one table is kept: at first, and where that does not suffice."""
_MOST_TABLES = 24
_SAMPLE = 300
_clock = itertools.count()


class Values:
    """A copy of one table's columns, after a first that tells its whole rows apart."""

    def __init__(self, table: Any, cells: int, rows: Any = slice(None)) -> None:
        names, matrix = numbers(table, cells)
        self.names = [None, *names]
        self.matrix = np.column_stack([row_keys(matrix), matrix])[rows]
        self.signatures = signatures(self.matrix)

    @cached_property
    def columns(self) -> list[tuple[str | None, int]]:
        """Equal for columns of the same name and values."""
        return list(zip(self.names, (hash(c.tobytes()) for c in self.matrix.T), strict=True))


Link = list[Values]
"""Tables seen on the way that hold the same rows, such as a scaler's two sides."""


def link(tables: Sequence[Any]) -> Link:
    return [Values(table, MANY_CELLS) for table in tables if count(table) == count(tables[0])]


class Snapshot:
    """The values of some aligned tables, and of the program's other tables of the same rows."""

    def __init__(self, tables: Sequence[Any], cells: int = FEW_CELLS, alone: bool = False) -> None:
        self._cells = cells
        self.rows = count(tables[0])
        self.time = next(_clock)
        self.index = next((table.index for table in tables if is_pandas(table)), None)
        self.names: list[str | None] = []
        self.matrix = np.empty((self.rows, 0))
        self.signatures: set[int] = set()
        self._columns: set[tuple[str | None, int]] = set()
        self._considered = 0
        self.nearby_labels: set[int] = set()
        """The signatures of single columns of the same length that nothing ties to these rows."""
        own = [Values(table, cells) for table in tables]
        self.own = codes(row_keys(np.column_stack([values.matrix[:, 0] for values in own])))
        """Rows that share a number here can stand in for each other."""
        self._add(own)
        for _, table in () if alone else live_tables():
            if all(table is not given for given in tables):
                self._consider(table)

    def extend(self, table: Any) -> None:
        """Take in another table that is known to hold the same rows."""
        self._add([Values(table, self._cells)])

    def part(self, rows: Array) -> Snapshot:
        part = copy.copy(self)
        part.rows, part.index = len(rows), None
        part.matrix, part.own = self.matrix[rows], self.own[rows]
        part.signatures = signatures(part.matrix)
        return part

    def shares_rows_with(self, table: Any) -> bool:
        """A quick test, for a step that runs once for each of many columns."""
        if count(table) != self.rows:
            return False
        first = numbers(table, 0)[1][:, :1]
        is_varied = len(np.unique(first)) > self.rows * 0.8
        return is_varied and bool(signatures(first) & self.signatures)

    def follow(self, links: Sequence[Link]) -> None:
        """Take in the links that hold these same rows, and those that they lead to."""
        pending = [link for link in links if len(link[0].matrix) == self.rows]
        while found := [k for k in pending if any(v.signatures & self.signatures for v in k)]:
            self._add([values for link in found for values in link])
            pending = [link for link in pending if link not in found]

    def _add(self, tables: Sequence[Values]) -> None:
        for values in tables:
            if new := [at for at, key in enumerate(values.columns) if key not in self._columns]:
                self._columns.update(values.columns)
                self.signatures |= values.signatures
                self.names += [values.names[at] for at in new]
                self.matrix = np.column_stack([self.matrix, values.matrix[:, new]])

    def _consider(self, table: Any) -> None:
        by_index, rows = False, None
        if is_pandas(table) and self.index is not None and count(table) >= self.rows:
            by_index = table.index.equals(self.index)
            rows = None if by_index else look_up(self.index, table.index)
        if self._considered >= _MOST_TABLES or (rows is None and count(table) != self.rows):
            return
        self._considered += 1
        try:
            values = Values(table, self._cells, slice(None) if rows is None else rows)
        except (TypeError, ValueError):  # a list of other things
            return
        repeats = (by_index or rows is not None) and any(
            key[0] and key in self._columns for key in values.columns
        )
        if repeats or values.signatures & self.signatures:
            self._add([values])
        elif rows is None:
            self.nearby_labels |= values.signatures if len(values.names) == 2 else set()


def signatures(matrix: Array) -> set[int]:
    """Hashes of the ups and downs of each column, which scaling it leaves alone.

    A sorted or nearly constant column has none: it looks the same for other rows.
    """
    with np.errstate(invalid="ignore"):
        moves = np.nan_to_num(np.sign(np.diff(sampled(matrix), axis=0)), nan=2).astype(np.int8)
    telling = np.minimum((moves == 1).sum(axis=0), (moves == -1).sum(axis=0)) >= 5
    return {hash(moves.tobytes()) for moves in moves.T[telling]}


def sampled(matrix: Array) -> Array:
    return matrix[:: max(len(matrix) // _SAMPLE, 1)]


def look_up(labels: Any, index: Any) -> Array | None:
    if not (index.is_unique and labels.is_unique and index.nlevels == labels.nlevels):
        return None
    found = index.get_indexer(labels)
    return found if (found >= 0).all() else None
