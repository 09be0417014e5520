"""Other folds for the rows of a split."""

from __future__ import annotations

import contextlib
import copy
import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from ..matching import locate
from ..protocol import Trial
from ..run import Call, CannotMeasure, Perform, Run
from ..snapshots import FEW_CELLS, MANY_CELLS, Snapshot
from ..splits import Division, Fold
from ..tables import Array, codes, column, count, is_pandas
from ..watch import Outcome, Task, Watch, compare, describe, fit_tables

_MOST_CLASSES = 50


@dataclass
class Rows:
    """The rows of one split, as an intervention looks at them."""

    task: Task
    division: Division
    snapshot: Snapshot
    labels: Array | None
    earlier: list[Any]
    """Tables that the program held on its way to the split."""

    def frames(self) -> Iterator[Any]:
        """The frames and series that are known to hold these rows, in this order."""
        others = (rows_of() for rows_of in self.snapshot.tables.values())
        yield from filter(is_pandas, itertools.chain(self.division.tables, others))
        for table, places in self.earlier_places():
            if is_pandas(table):
                yield table.take(places)

    def earlier_places(self) -> Iterator[tuple[Any, Array]]:
        """Each earlier table that holds all these rows, and where they stood in it."""
        for table in self.earlier:
            with contextlib.suppress(CannotMeasure):
                if ((places := locate(self.snapshot, Snapshot([table]))) >= 0).all():
                    yield table, places

    @property
    def classes(self) -> Array | None:
        """The labels, if they are classes."""
        if self.labels is None or len(np.unique(self.labels)) > min(
            _MOST_CLASSES, len(self.labels) / 4
        ):
            return None
        return codes(self.labels)


class Innocent(Exception):
    """The rows show that the mistake is not there."""


Redraw = Callable[[Rows], tuple[list[Fold], Trial]]
"""Gives the honest folds, and anything that it has to add to the trial."""


def resplit(perform: Perform, task: Task, redraw: Redraw) -> Trial:
    return swap_folds(perform, task, perform(look, task, redraw))


def swap_folds(perform: Perform, task: Task, written: Outcome) -> Trial:
    if isinstance(written.memo, Innocent):
        return describe(written) | Trial(verdict="refuted", remark=str(written.memo))
    honest = perform(_imposed, task, [folds for folds, _ in written.memo])
    is_by_hand = task.plan["split"] and task.plan["split"]["cuts"]
    if is_by_hand and written.split != honest.split and written.labels & honest.labels:
        raise CannotMeasure(
            "the labels are split somewhere else, so they cannot follow a new split"
        )
    trial = compare(task, written, honest, same_rows=False)
    extras: Trial = written.memo[0][1]
    return trial | Trial(split=trial["split"] + honest.split) | extras


def look(run: Run, task: Task, redraw: Redraw) -> Callable[[], Outcome]:
    earlier: dict[int, Any] = {}

    def remember(number: int, table: Any) -> Any:
        if getattr(table, "ndim", 0) == 2 and count(table) and not watch.split.divisions:
            earlier[number] = copy.copy(table)
        return table

    def shuffle(call: Call) -> Any:
        for table in fit_tables(call)[:1]:
            remember(-len(earlier) - 1, table)
        return call.run()

    def conclude() -> Outcome:
        outcome = watch.outcome()
        if not watch.split.divisions:
            raise CannotMeasure(
                "this kind of split cannot be replaced; one made by `train_test_split`, "
                "a scikit-learn splitter, a slice or a mask can"
            )
        try:
            frames = list(earlier.values())
            outcome.memo = [redraw(_rows(task, watch, d, frames)) for d in watch.split.divisions]
        except Innocent as innocence:
            outcome.memo = innocence
        return outcome

    for site in task.plan["tables_on_the_way"]:
        run.on_value(site, partial(remember, site["number"]))
    is_traced = task.plan["tables_on_the_way"] or task.plan["sites"]
    watch = Watch(run, task, kept_cells=MANY_CELLS if is_traced else FEW_CELLS)
    for site in task.plan["calls_on_the_way"]:
        run.on_call(site, shuffle)
    return conclude


def _imposed(run: Run, task: Task, folds: list[list[Fold]]) -> Callable[[], Outcome]:
    return Watch(run, task, imposed=folds).outcome


def _rows(task: Task, watch: Watch, division: Division, earlier: list[Any]) -> Rows:
    snapshot = division.snapshot
    assert snapshot
    labels = None if division.labels is None else column(division.labels)
    if labels is None and watch.last_fit and len(tables := fit_tables(watch.last_fit)) == 2:
        # The labels are the column that the model was given as such.
        train, fitted = watch.split.divisions[-1].folds[-1][0], column(tables[1])
        name = getattr(tables[1], "name", None)
        if name is not None and name in getattr(division.tables[0], "columns", ()):
            labels = column(division.tables[0][name])
        elif isinstance(name, str) and name in snapshot.names:
            labels = snapshot.matrix[:, snapshot.names.index(name)]
        elif count(fitted) == len(train):
            same = (snapshot.matrix[train] == fitted[:, None]).all(axis=0)
            labels = snapshot.matrix[:, same.argmax()] if same.any() else None
    return Rows(task, division, snapshot, labels, earlier)


def deal(groups: Array, folds: int, seed: int, classes: Array | None = None) -> Array:
    """A fold for each row, at random. Groups stay whole, and classes are spread evenly."""
    return _ranks(groups, seed, classes) % folds


def random_folds(rows: Rows, groups: Array, classes: Array | None = None) -> list[Fold]:
    """As many folds, of the same shares, as the split has."""
    written, seed = rows.division.folds, rows.task.seed
    share = np.mean([len(held) for _, held in written]) / len(groups)
    parts = round(1 / share)
    if parts > 1 and len(written) % parts == 0 and abs(share * parts - 1) < 0.02:
        rounds = [
            deal(groups, parts, seed * 1000 + r, classes) for r in range(len(written) // parts)
        ]
        masks = [dealt == fold for dealt in rounds for fold in range(parts)]
    else:
        ranks = [_ranks(groups, seed * 1000 + r, classes) for r in range(len(written))]
        masks = [np.floor((r + 1.5) * share) > np.floor((r + 0.5) * share) for r in ranks]
    if not all(0 < mask.sum() < len(mask) for mask in masks):
        raise CannotMeasure("there are too few groups of rows to fill its folds")
    order = np.random.default_rng(seed).permutation(len(groups))
    return [(order[~mask[order]], order[mask[order]]) for mask in masks]


def _ranks(groups: Array, seed: int, classes: Array | None) -> Array:
    """Each row's group, numbered in a random order that keeps classes together."""
    _, first, group = np.unique(groups, return_index=True, return_inverse=True)
    order = np.random.default_rng(seed).permutation(len(first))
    if classes is not None:
        order = order[np.argsort(classes[first][order], kind="stable")]
    return np.argsort(order)[group]
