"""Splits that ignore what the rows are like (LK107, LK301 to LK304)."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial

import numpy as np

from ..protocol import Trial
from ..run import CannotMeasure, Perform
from ..snapshots import FEW_CELLS
from ..splits import Fold
from ..tables import Array, codes, column, numbers, row_keys
from ..watch import Task
from .folds import Innocent, Rows, random_folds, resplit

_SUBJECT = re.compile(
    r"subject|patient|user|customer|client|participant|person|speaker|device|session|recording"
    r"|student|group|(^|_)ids?$",
    re.IGNORECASE,
)
_MINORITY = 0.3
_CLEAR_Z = 3.5
"""So many standard errors are no chance, even among some tens of columns."""


def shuffle_split(perform: Perform, task: Task) -> Trial:
    # The split as written stays as it is, and only the shuffled one varies.
    return resplit(perform, replace(task, fixed=True), _shuffled)


def _shuffled(rows: Rows) -> tuple[list[Fold], Trial]:
    if not rows.task.plan["has_evidence"]:
        times = _times(rows)
        if times is not None and (np.diff(times) >= 0).all():
            raise Innocent("the rows are in time order, and such rows should not be shuffled")
        if not _parts_differ(rows):
            raise Innocent("the held-out rows are like the others, so their order does no harm")
    stratified = "Stratified" in type(rows.division.splitter).__name__
    folds = random_folds(rows, np.arange(rows.division.rows), rows.classes if stratified else None)
    return folds, Trial(design="one-fixed")


def _parts_differ(rows: Rows) -> bool:
    """Whether the labels or the features of some held-out part are unlike a random sample's."""
    columns = list(numbers(rows.division.tables[0], FEW_CELLS)[1].T[:20])
    if (classes := rows.classes) is not None:
        columns += [classes == label for label in np.unique(classes)]
    elif rows.labels is not None:
        columns.append(rows.labels)
    ranks = np.column_stack([codes(values.astype(float)) for values in columns])
    # A counter among the columns follows the order whatever the rows are like.
    ranks = ranks[:, (ranks.std(axis=0) > 0) & ~_is_counter(np.column_stack(columns))]
    total = len(ranks)
    for _, held in rows.division.folds:
        error = ranks.std(axis=0) * np.sqrt((1 - len(held) / total) / len(held))
        if (np.abs(ranks[held].mean(axis=0) - ranks.mean(axis=0)) > _CLEAR_Z * error).any():
            return True
    return False


def _is_counter(matrix: Array) -> Array:
    return (np.diff(matrix, axis=0) == 1).mean(axis=0) > 0.9


def stratify_split(perform: Perform, task: Task) -> Trial:
    return resplit(perform, task, _stratified)


def _stratified(rows: Rows) -> tuple[list[Fold], Trial]:
    if rows.labels is None:
        raise CannotMeasure("the labels could not be found among the rows of the split")
    if (classes := rows.classes) is None:
        raise Innocent("the labels are not classes")
    sizes, total = np.bincount(classes), len(classes)
    share, held = sizes.min() / total, len(rows.division.folds[0][1])
    if sizes.min() / (sizes.min() + sizes.max()) > _MINORITY:
        raise Innocent(f"the classes are balanced: the smallest holds {share:.0%} of the rows")
    variation = np.sqrt((1 - share) / (share * held) * (total - held) / (total - 1))
    remark = (
        f"the smallest class holds {share:.1%} of the rows, "
        f"and its held-out count varies by {variation:.0%} from seed to seed"
    )
    folds = random_folds(rows, np.arange(total), classes)
    return folds, Trial(verdict="confirmed" if variation >= 0.1 else "negligible", remark=remark)


def chronological_split(perform: Perform, task: Task) -> Trial:
    return resplit(perform, task, _chronological)


def _chronological(rows: Rows) -> tuple[list[Fold], Trial]:
    total, has_evidence = rows.division.rows, rows.task.plan["has_evidence"]
    if (times := _times(rows)) is not None:
        order = np.argsort(times, kind="stable")
    else:
        # The rows may have been shuffled since they were in time order.
        clocks = [np.arange(total), *(places for _, places in rows.earlier_places())]
        if (index := rows.snapshot.index) is not None and index.dtype.kind in "iu":
            clocks.append(index.to_numpy())
        order = max((np.argsort(clock) for clock in clocks), key=partial(_continuity, rows))
    if _continuity(rows, order) < 3:
        if not has_evidence:
            raise Innocent("in time order, the labels of neighbouring rows are unrelated")
        if times is None and rows.task.plan["calls_on_the_way"]:
            raise CannotMeasure("the rows' order in time is lost; keep their dates until the split")
    written = rows.division.folds
    size = len(written[0][1]) if len(written) == 1 else total // (len(written) + 1)
    starts = range(total - size * len(written), total, size)
    return [(order[:at], order[at : at + size]) for at in starts], Trial(design="one-fixed")


def _continuity(rows: Rows, order: Array) -> float:
    """By how many standard errors the labels in this order follow those just before them."""
    labels = numbers(rows.division.tables[0], 0)[1][:, 0] if rows.labels is None else rows.labels
    ranks = codes(labels)[order].astype(float)
    ranks -= ranks.mean()
    trends = (
        np.convolve(ranks, np.ones(window), "valid")[:-1] @ ranks[window:] / np.sqrt(window)
        for window in (1, max(len(ranks) // 20, 1))
    )
    return float(max(map(abs, trends)) / (ranks.var() * np.sqrt(len(ranks)) or 1))


def _times(rows: Rows) -> Array | None:
    name = rows.task.plan["column"]
    for table in rows.frames():
        series = [table] if table.ndim == 1 else [values for _, values in table.items()]
        for values in sorted([table.index, *series], key=lambda values: values.name != name):
            if values.dtype.kind == "M" or str(values.dtype).startswith("period"):
                return codes(column(values.astype("int64")))
            if name and values.name == name:
                import pandas

                is_number = values.dtype.kind in "fiu"
                return column(values if is_number else pandas.to_datetime(values, errors="coerce"))
    return None


def group_split(perform: Perform, task: Task) -> Trial:
    return resplit(perform, task, _grouped)


def _grouped(rows: Rows) -> tuple[list[Fold], Trial]:
    subjects = codes(_subjects(rows))
    train, held = rows.division.folds[0]
    if not (shared := np.isin(subjects[held], subjects[train]).mean()):
        raise Innocent("no subject has rows on both sides of the split")
    remark = f"{shared:.0%} of the held-out rows belong to a subject seen in training"
    return random_folds(rows, subjects, rows.classes), Trial(remark=remark)


def _subjects(rows: Rows) -> Array:
    snapshot, name = rows.snapshot, rows.task.plan["column"]
    if rows.division.groups is not None:
        return column(rows.division.groups)
    found: dict[str, Array] = {}
    for table in rows.frames():
        levels = [table.index.get_level_values(at) for at in range(table.index.nlevels)]
        for values in [*levels, *([table] if table.ndim == 1 else (v for _, v in table.items()))]:
            if name and values.name == name:
                return column(values)
            if _SUBJECT.search(str(values.name)):
                found.setdefault(values.name, column(values))
    # An array of ids can be tied to the rows by its length alone.
    others = {variable: rows_of() for variable, rows_of in snapshot.tables.items()}
    for variable, table in (snapshot.nearby | others).items():
        if np.ndim(table) == 1:
            found.setdefault(variable, column(table))
    if name in found:
        return found[name]
    repeated = [n for n in found if _SUBJECT.search(n) and len(np.unique(found[n])) < snapshot.rows]
    if len(repeated) == 1 or (repeated and not name):
        return found[max(repeated, key=lambda n: len(np.unique(found[n])))]
    wanted = f"the column `{name}`" if name else "a subject's id"
    raise CannotMeasure(f"{wanted} could not be matched with the rows; keep it until the split")


def group_duplicates(perform: Perform, task: Task) -> Trial:
    return resplit(perform, task, _deduplicated)


def _deduplicated(rows: Rows) -> tuple[list[Fold], Trial]:
    for cells in (FEW_CELLS, np.inf):  # a few columns clear most tables
        matrix = _without_ids(rows, cells)
        records, total = codes(row_keys(matrix)), len(matrix)
        if (copies := total - records.max() - 1) < max(5, total / 100):
            raise Innocent("the rows hold next to no copies")
    by_chance = total - len(np.unique(row_keys(np.random.default_rng(0).permuted(matrix, axis=0))))
    if by_chance > copies / 10 or not _labels_agree(rows, matrix, copies):
        raise Innocent("the columns have so few values that equal rows are to be expected")
    train, held = rows.division.folds[0]
    if not (shared := np.isin(records[held], records[train]).sum()):
        raise Innocent("no record has copies on both sides of the split")
    remark = f"{shared} of the {len(held)} held-out rows have a copy among the training rows"
    return random_folds(rows, records, rows.classes), Trial(remark=remark)


def _labels_agree(rows: Rows, matrix: Array, copies: int) -> bool:
    """Copies of a record share its label. Records that merely look alike often do not."""
    if rows.labels is None:
        return True
    features = matrix[:, ~(matrix == rows.labels[:, None]).all(axis=0)]
    return bool(len(matrix) - len(np.unique(row_keys(features))) <= copies * 1.05)


def _without_ids(rows: Rows, cells: float) -> Array:
    """The columns that are split, without ids, which differ even between copies."""
    matrix = np.column_stack([numbers(table, cells)[1] for table in rows.division.tables])
    whole = np.flatnonzero((matrix * 2 == np.round(matrix * 2)).all(axis=0))
    ids = [at for at in whole[:50] if len(np.unique(matrix[:, at])) == len(matrix)]
    return np.delete(matrix, ids, axis=1) if len(ids) < matrix.shape[1] - 1 else matrix
