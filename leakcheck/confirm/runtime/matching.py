"""Finds which row at one place in the program is which row at another.

Rows get filtered, shuffled and re-indexed on the way, so neither position nor index is trusted
until the values bear it out.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from .run import CannotMeasure
from .snapshots import Snapshot, look_up, sampled, signatures
from .tables import Array, codes

_JOIN_COLUMNS = 30
_TWINS = 0.01
"""The share of rows that may equal another in every column that is left to match them by."""


class Unmatched(CannotMeasure):
    pass


def locate(rows: Snapshot, among: Snapshot) -> Array:
    """For each of `rows`, its position `among` the others, or -1. Copies share a position."""
    for method in (_by_index, _by_values, _overlap, _as_copies):
        if (found := method(rows, among)) is not None:
            return found
    raise Unmatched(
        "its rows could not be matched with the rows at the split; "
        "an id column, or the pandas index, kept until the split would match them"
    )


def _by_index(rows: Snapshot, among: Snapshot) -> Array | None:
    """The pandas index is an id that survives copying, if the columns that both have agree."""
    if rows.index is None or among.index is None or not among.index.is_unique:
        return None
    if rows.index.nlevels != among.index.nlevels:
        return None
    found = among.index.get_indexer(rows.index)
    some = sampled(np.flatnonzero(found >= 0))
    if (found >= 0).sum() < min(rows.rows, among.rows) / 2:
        return None
    here, there = signatures(rows.matrix[some]), signatures(among.matrix[found[some]])
    return found if here & there else None


def _by_values(rows: Snapshot, among: Snapshot) -> Array | None:
    for part, whole in ((rows, among), (among, rows)):
        if part.rows <= whole.rows and (found := _embed(part, whole, among.own)) is not None:
            if part is rows:
                return found
            positions = np.full(rows.rows, -1)
            positions[found] = np.arange(among.rows)
            return positions
    return None


def _as_copies(rows: Snapshot, among: Snapshot) -> Array | None:
    """Where rows were copied on the way, one of each is looked for."""
    _, first, original = np.unique(rows.own, return_index=True, return_inverse=True)
    found = _by_values(rows.part(first), among) if len(first) < rows.rows else None
    return None if found is None else found[original]


def _embed(part: Snapshot, whole: Snapshot, own: Array) -> Array | None:
    """Where each row of `part` stands in `whole`."""
    part_key, whole_key, named = _join(part, whole)
    for guess in _guesses(part, whole):
        if np.array_equal(whole_key[guess], part_key):
            if named > 1 or signatures(whole.matrix[sampled(guess)]) & part.signatures:
                return guess
            # Labels that still stand as they did show that the rows have not moved.
            earlier, later = sorted((part, whole), key=lambda snapshot: snapshot.time)
            is_unmoved = np.array_equal(guess, np.arange(whole.rows))
            if is_unmoved and earlier.nearby_labels & later.signatures:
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
        if (found := look_up(part.index, whole.index)) is not None:
            yield found
    if part.rows == whole.rows:
        yield np.arange(part.rows)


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
    sample = sampled(part.matrix)
    variety = (np.diff(np.sort(sample, axis=0), axis=0) > 0).sum(axis=0)
    names = set(whole.names) - {None}
    is_known = np.array([name in names for name in part.names])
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
                np.argsort(-(sampled(whole.matrix)[:, others].T == sample[:, at]).sum(1))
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


def _distinct(values: Array) -> int:
    return len(np.unique(values))
