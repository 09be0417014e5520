"""Limits a step to the training rows (LK101, LK102), or a search (LK203).

One pass finds which of the step's rows each fold trains on. Then each fold gets a pass, a `World`,
in which the step learns from those rows alone and serves all.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from ..plan import STEPS, Undo
from ..run import Call, CannotMeasure, Turn, brief
from ..splits import Division, subscripted
from ..tables import Array, count, take
from ..watch import Watch
from .refitting import SAMPLE_TESTS, refit, tables_of
from .scouting import Scout, row_ids
from .stitching import Stitcher

_MANY_RUNS = 5

Limit = Callable[[Turn, list[Any]], "Array | None"]
"""Which rows of some tables one run of a step may learn from; None for all."""


class Step:
    """Asks `limit` about each table that a step learns from, in the same order in every pass."""

    def __init__(self, watch: Watch, number: int, undo: Undo, limit: Limit) -> None:
        self._turn, self._limit = partial(watch.run.turn, "step", number), limit
        self._label = undo["column"]
        self._is_selected = False
        self._numbers: list[float] = []
        for probe in undo["sites"]:
            watch.run.on_call(probe, self._call)
        for probe in undo["selections"]:
            watch.run.on_value(probe, partial(subscripted, side=self._select))
        for probe in undo["products"]:
            watch.run.on_value(probe, self._factor)

    def _mask(self, tables: list[Any]) -> Array | None:
        return self._limit(self._turn(), tables)

    def _select(self, table: Any, rows: Array) -> Array | None:
        if len(rows) == count(table):
            return None
        self._is_selected = True
        if (mask := self._mask([table])) is None or not mask.any():
            return None
        # A group that the training rows lack gets their overall statistic.
        return rows[mask[rows]] if mask[rows].any() else np.flatnonzero(mask)

    def _factor(self, table: Any) -> Any:
        mask = self._mask([table]) if count(table) else None
        return table if mask is None else (table.T * mask).T

    def _call(self, call: Call) -> Any:
        if self._is_selected:
            self._is_selected = False
            return call.run()
        if call.name in SAMPLE_TESTS:
            return call.mapped(self._sample).run()
        if (mask := self._mask(tables_of(call))) is None or mask.all():
            return call.run()
        if not mask.any():  # one of many groups, or a table that is held out whole
            return np.mean(self._numbers) if len(self._numbers) > _MANY_RUNS else call.run()
        if call.name == "transform" and self._is_by_label(call.receiver):
            values = call.receiver.shift(0)  # a new row's label picks no group
            call = call.on(values.groupby(np.zeros(len(values))))
        try:
            result = refit(call, mask)
        except CannotMeasure:
            raise
        except Exception as error:
            raise CannotMeasure(f"on the training rows alone it raises {brief(error)}") from None
        self._numbers += [result] if isinstance(result, float) else []
        return result

    def _is_by_label(self, grouped: Any) -> bool:
        return hasattr(type(grouped), "ngroup") and self._label in grouped.size().index.names

    def _sample(self, table: Any) -> Any:
        mask = self._mask([table]) if count(table) else None
        return table if mask is None else take(table, np.flatnonzero(mask))


def prepare(watch: Watch) -> None:
    if undos := dict(watch.undos(watch.task.prepares, *STEPS)):
        scout = Scout(watch, undos)
        for number, undo in undos.items():
            Step(watch, number, undo, partial(scout.note, number))
            for probe in undo["sites"]:
                watch.run.on_call(probe, scout.note_result)
    if watch.task.world:
        watch.splits.on_division.append(partial(_anchor, watch.task.world.anchors))


def stitch(watch: Watch) -> None:
    if watch.task.world or any(watch.undos(watch.task.prepares, *STEPS)):
        Stitcher(watch)


def refit_step(watch: Watch, number: int, undo: Undo) -> None:
    masks = watch.task.world.masks.get(number, {})

    def limit(turn: Turn, tables: list[Any]) -> Array | None:
        if not (mask := masks.get(turn)):
            return None
        return mask.over(tables)

    Step(watch, number, undo, limit)


def limit_search(watch: Watch, number: int, undo: Undo) -> None:
    """A winner that the program has typed in is replaced by that of the limited search."""
    searches: list[Any] = []

    def search(call: Call) -> Any:
        searches.append(call.receiver)
        return call.run()

    def fit(call: Call) -> Any:
        if searches and call.receiver is not searches[-1] and hasattr(call.receiver, "set_params"):
            own, tried = call.receiver.get_params(), searches[-1].cv_results_["params"]
            if any(all(n in own and own[n] == v for n, v in each.items()) for each in tried):
                call.receiver.set_params(**searches[-1].best_params_)
        return call.run()

    watch.run.on_call(undo["sites"][0], search)
    for probe in watch.fits_of(undo):
        watch.run.on_call(probe, fit)
    refit_step(watch, number, undo)


def _anchor(anchors: dict[Turn, tuple[Division, Array]], division: Division) -> None:
    """If a step has let other rows through, as a filter may, the same rows are still held out."""
    if division.id not in anchors:
        return
    written, before = anchors[division.id]
    ranks = [
        np.argsort(d.label_values, kind="stable")
        for d in (written, division)
        if d.labels is not None
    ]
    if written.rows == division.rows and (len(ranks) < 2 or np.array_equal(ranks[0], ranks[1])):
        return
    now = row_ids(division.tables)
    order = np.argsort(now)
    found = order[np.searchsorted(now[order], before).clip(max=len(now) - 1)]
    is_kept = now[found] == before
    if is_kept.mean() < 0.8 or division.is_by_hand:
        if written.rows == division.rows:
            return
        raise CannotMeasure(
            "undoing it changes which rows reach the split, and they cannot be told apart; "
            "the pandas index, kept until the split, would tell them"
        )
    new = np.setdiff1d(np.arange(len(now)), found[is_kept])
    division.folds = [
        (np.concatenate([found[train][is_kept[train]], new]), found[held][is_kept[held]])
        for train, held in written.folds
    ]
