"""Copies and near-copies of records, and rows that the program copies itself."""

from __future__ import annotations

from typing import Any

import numpy as np

from .. import sources
from ..plan import Audit, Undo
from ..run import CannotMeasure
from ..snapshots import FEW_CELLS, MANY_CELLS
from ..splits import Division
from ..tables import Array, codes, column, count, is_sparse, numbers, records, row_keys
from .rows import Innocent, Rows

_FEWEST_MEASURES = 5
"""With fewer continuous columns, rows lie close together by chance."""
_NEAR = 0.05
"""A near-copy is at most this share as far away as the tenth nearest row."""
_MOST_ROWS = 20_000


def candidates(rows: Rows, undo: Undo) -> dict[str, Array]:
    tables = rows.division.tables
    for cells in (FEW_CELLS, MANY_CELLS * 5):  # a few columns clear most tables
        matrix = _without_ids(tables, cells)
        same = codes(row_keys(matrix))
        if not _are_many(_surplus(same), len(same)):
            near = _near_copies(matrix)
            return {} if near is None else {"a near-copy": near}
    # Rows that differ in a column that was dropped are different records.
    for table in sources.loaded:
        if (places := rows.places_in(table)) is not None and (places >= 0).all():
            if not _are_many(_surplus(row_keys(_without_ids([table], FEW_CELLS))), count(table)):
                return {}
    is_text = is_sparse(tables[0]) and tables[0].nnz > 5 * len(same) and tables[0].shape[1] > 500
    shuffled = np.random.default_rng(0).permuted(matrix, axis=0)
    if not is_text and _surplus(row_keys(shuffled)) > _surplus(same) / 10:
        return {}
    return {"a copy": same, "equal features": codes(column(tables[0]))}


def judge(division: Division, found: dict[str, Array], undo: Undo) -> Audit:
    way = next(iter(found), "")
    if not way or not _labels_agree(division, found):
        raise Innocent("the rows hold no more copies than chance would explain")
    train, held = division.folds[0]
    if not (shared := np.isin(found[way][held], found[way][train]).sum()):
        raise Innocent("no record has copies on both sides of the split")
    remark = f"{shared} of the {len(held)} held-out rows have {way} among the training rows"
    return Audit(variant=way, remark=remark)


def _labels_agree(division: Division, found: dict[str, Array]) -> bool:
    """Copies of a record share its label. Records that merely look alike often do not."""
    if division.labels is None:
        return True
    if "a copy" in found:
        return _surplus(found["equal features"]) <= _surplus(found["a copy"]) * 1.05
    near, classes = found["a near-copy"], division.classes
    return classes is None or _surplus(near * len(near) + classes) >= _surplus(near) * 0.95


def _surplus(keys: Array) -> int:
    return len(keys) - len(np.unique(keys))


def _are_many(copies: int, rows: int) -> bool:
    return copies >= max(5, rows / 100)


def _without_ids(tables: list[Any], cells: float) -> Array:
    """The columns of some tables without ids, which differ even between copies."""
    matrix = np.column_stack([numbers(table, cells)[1] for table in tables])
    whole = np.flatnonzero((matrix * 2 == np.round(matrix * 2)).all(axis=0))
    ids = [at for at in whole[:50] if len(np.unique(matrix[:, at])) == len(matrix)]
    return np.delete(matrix, ids, axis=1) if len(ids) < matrix.shape[1] - 1 else matrix


def _near_copies(matrix: Array) -> Array | None:
    """A number for each row that its near-copies share, if a twentieth of the rows have one."""
    is_measure = [len(np.unique(values[:500])) > min(len(values), 500) / 2 for values in matrix.T]
    points = matrix[:, np.array(is_measure) & np.isfinite(matrix).all(axis=0)][:, :50]
    if points.shape[1] < _FEWEST_MEASURES or not 50 <= len(points) <= _MOST_ROWS:
        return None
    points = (points - points.mean(axis=0)) / points.std(axis=0)
    squares = (points**2).sum(axis=1)

    def first_copies(some: Array, near: float = _NEAR) -> Array:
        distances = squares[some, None] + squares - 2 * points[some] @ points.T
        tenth = np.partition(distances, 10, axis=1)[:, 10:11]
        is_near = distances <= near**2 * tenth
        is_near[np.arange(len(some)), some] = True
        return is_near.argmax(axis=1)

    rows = np.arange(len(points))
    sample = rows[:: max(len(rows) // 100, 1)]
    close, nearby = ((first_copies(sample, near) != sample).mean() for near in (_NEAR, 4 * _NEAR))
    # Rows along a curve are close too, but then many more are nearly so.
    if close < max(0.05, 0.6 * nearby):
        return None
    return np.concatenate([first_copies(part) for part in np.array_split(rows, len(rows) // 50)])


def origins(rows: Rows, undo: Undo) -> dict[str, Array]:
    """For each row that the program has copied, the position of its original."""
    same = records(*rows.division.tables)
    if _surplus(same) > 0.02 * len(same):
        return {"": same}
    for stack, originals in rows.seen:
        if originals and (places := rows.places_in(stack)) is not None:
            within = np.where(
                places >= 0, _nearest(stack, originals)[places], -1 - places.argsort()
            )
            return {"": within}
    raise CannotMeasure("the added rows could not be traced to their originals")


def _nearest(stack: Any, originals: int) -> Array:
    """For each row of a stack, the nearest row of its first block."""
    if count(stack) % originals == 0:
        return np.arange(count(stack)) % originals
    matrix = np.nan_to_num(numbers(stack)[1])
    return np.array([np.square(matrix[:originals] - row).sum(axis=1).argmin() for row in matrix])


def judge_overlap(trained: Array, scored: Array) -> Audit:
    """For parts that no split made, such as two files, from the keys of their rows."""
    shared = np.isin(scored, trained)
    by_chance = _surplus(trained) * 2 / len(trained)
    if shared.sum() < 5 or shared.mean() < max(0.02, 5 * by_chance):
        raise Innocent("the scored rows are not among the training rows")
    return Audit(
        remark=f"{shared.sum()} of the {len(scored)} scored rows are among the training rows"
    )
