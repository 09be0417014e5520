"""Finds which of a step's rows each fold trains on."""

from __future__ import annotations

import contextlib
from collections import deque
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .. import datasets, readings
from ..matching import Unmatched, locate
from ..observing import Observation
from ..plan import Reading, Undo
from ..run import Call, CannotMeasure, Turn
from ..snapshots import FEW_CELLS, MANY_CELLS, Link, Snapshot, link
from ..splits import Division, FoldId
from ..tables import Array, codes, column, count, is_pandas, numbers, row_keys, stamp
from ..watch import Watch, fit_tables

_MOST_FOLDS = 10
_MOST_LINKS = 24
_MANY_RUNS = 20


def row_ids(tables: list[Any]) -> Array:
    """A number for each row that outlasts the loss of other rows: its label, or else its values."""
    indexes = (table.index for table in tables if is_pandas(table))
    index = next((i for i in indexes if list(i[[0, -1]]) != [0, len(i) - 1]), None)
    keys = row_keys(numbers(tables[0], FEW_CELLS)[1]) if index is None else column(list(index))
    order = np.argsort(keys, kind="stable")
    copy = np.empty(len(keys))
    copy[order] = np.arange(len(keys)) - np.searchsorted(keys[order], keys[order])
    return row_keys(np.column_stack([keys, copy]))


@dataclass
class Mask:
    """The rows that one run of a step may learn from."""

    allowed: Array
    ids: Array | None

    def over(self, tables: list[Any]) -> Array:
        if len(self.allowed) == count(tables[0]):
            return self.allowed
        if self.ids is None or np.isin(ids := row_ids(tables), self.ids).mean() < 0.8:
            raise CannotMeasure("the step gets other rows from one run to the next")
        return np.isin(ids, self.ids[self.allowed])


@dataclass
class Findings:
    masks: dict[tuple[int, FoldId], dict[Turn, Mask] | str] = field(default_factory=dict)
    """By undo and fold; or why the rows could not be matched."""
    anchors: dict[Turn, tuple[Division, Array]] = field(default_factory=dict)
    is_complete: bool = True


@dataclass(eq=False)
class _Rows:
    """Some rows at a step, a split or a fit."""

    stamp: str
    snapshot: Snapshot | None
    ids: Array | None = None


def folds_behind(reading: Reading, observations: list[Observation]) -> tuple[list[FoldId], float]:
    """The folds that need a pass, and how many folds each of them stands for."""

    def folds(series: list[readings.Series]) -> list[FoldId]:
        return list(dict.fromkeys(f for each in series for unit in each for f in unit[0].folds))

    own = folds(readings.picked(reading, observations))
    rivals = folds(readings.series_of(reading, observations))
    if reading["pick"] == "best" and len(rivals) <= _MOST_FOLDS:
        return rivals, 1
    some = np.sort(np.random.default_rng(0).permutation(len(own))[:_MOST_FOLDS])
    return [own[at] for at in some], len(own) / max(len(some), 1)


class Scout:
    """Only at the highest effort does it keep the tables on the way, and those of each fit."""

    def __init__(self, watch: Watch, undos: dict[int, Undo]) -> None:
        self._watch, self._undos, self._effort = watch, undos, watch.task.effort
        self._cells = MANY_CELLS if self._effort > 1 else FEW_CELLS
        self._known = watch.task.known
        self._steps: dict[int, dict[Turn, _Rows]] = {number: {} for number in undos}
        self._tables: dict[str, _Rows] = {}
        self._recent: deque[_Rows] = deque(maxlen=4)
        self._divided: dict[Turn, _Rows] = {}
        self._fitted: dict[FoldId, _Rows] = {}
        self._links: list[Link] = []
        self._matches: dict[tuple[int, int], tuple[Array, int]] = {}
        watch.splits.on_division.append(self._division)
        watch.on_fit.append(self._fit)
        watch.conclusions.append(self._conclude)
        for probe in watch.plan["calls"] if self._effort > 1 else ():
            watch.run.on_call(probe, self._passed, when=_takes_tables)
        for probe in watch.plan["subscripts"] if self._effort > 1 else ():
            watch.run.on_value(probe, self._subscripted)

    def note(self, undo: int, turn: Turn, tables: list[Any]) -> None:
        # A step that runs for each of many columns or groups sees the same rows again and again.
        key = stamp(*tables)
        for rows in self._recent if len(self._steps[undo]) > _MANY_RUNS else ():
            if (
                key not in self._tables
                and rows.snapshot
                and rows.snapshot.shares_rows_with(tables[0])
            ):
                self._tables[key] = _Rows(key, rows.snapshot)
        self._steps[undo][turn] = rows = self._rows(
            key, tables, len(self._steps[undo]) < _MANY_RUNS
        )
        self._recent.append(rows)

    def note_result(self, call: Call) -> Any:
        """What a step makes of its rows is more of their columns."""
        result = call.run()
        snapshot = self._recent[-1].snapshot if self._recent else None
        if snapshot and call.name.startswith("fit_") and count(result) == snapshot.rows:
            snapshot.extend(result)
        return result

    def _rows(self, key: str, tables: list[Any], with_ids: bool) -> _Rows:
        if key not in self._tables:
            snapshot = Snapshot(tables, self._cells) if self._effort else None
            self._tables[key] = _Rows(key, snapshot, row_ids(tables) if with_ids else None)
        return self._tables[key]

    def _division(self, division: Division) -> None:
        self._divided[division.id] = self._rows(division.stamp, division.tables, True)

    def _fit(self, score: int, call: Call) -> None:
        [fold, *others] = self._watch.folds_of(score)
        is_wanted = self._effort > 1 or fold[0] not in self._divided
        if is_wanted and not others and fold not in self._fitted:
            loader = self._watch.loaders.current
            if not (tables := fit_tables(call)) and datasets.is_dataset(
                getattr(loader, "dataset", 0)
            ):
                tables = datasets.tables_in(
                    datasets.subset(loader.dataset, datasets.served(loader))
                )
            if tables:
                self._fitted[fold] = self._rows(stamp(*tables), tables, False)

    def _passed(self, call: Call) -> Any:
        self._subscripted(call.receiver)
        if len(self._links) >= _MOST_LINKS or not (tables := fit_tables(call)):
            return call.run()
        before, result = link(tables), call.run()
        maps_rows = hasattr(call.receiver, "transform") or "preprocessing" in _module(call.function)
        keeps_rows = maps_rows and not count(call.receiver) and count(result) == count(tables[0])
        self._links.append(before + link([result]) if keeps_rows else before)
        return result

    def _subscripted(self, target: Any) -> Any:
        table = target.obj if type(target).__name__.endswith("LocIndexer") else target
        if len(self._links) < _MOST_LINKS and getattr(table, "ndim", 0) == 2 and count(table):
            kept, new = self._links if self._recent else self._links[-2:], link([table])
            is_known = any(new[0].signatures == each[0].signatures for each in kept)
            self._links = kept if is_known else [*kept, new]
        return target

    def _conclude(self) -> None:
        watch, found = self._watch, Findings()
        for snapshot in {rows.snapshot for rows in self._tables.values() if rows.snapshot}:
            snapshot.follow(self._links)
        for reading in watch.task.readings.values():
            with contextlib.suppress(CannotMeasure):  # the lane finds that it was not reached
                folds, _ = folds_behind(reading, watch.outcome.observations[reading["score"]])
                for number, undo in self._undos.items():
                    for fold in folds if reading["score"] in undo["scores"] else ():
                        if (number, fold) not in found.masks:
                            found.masks[number, fold] = self._masks(number, fold, found)
        limited = [site for undo in self._undos.values() for site in undo["sites"]]
        for at, division in watch.splits.divisions.items():
            if watch.plan["splits"][division.split]["call"] not in limited:
                found.anchors[at] = division.without_tables(), self._divided[at].ids
        watch.outcome.steps = found

    def _masks(self, undo: int, fold: FoldId, found: Findings) -> dict[Turn, Mask] | str:
        steps, masks, refusal = self._steps[undo], {}, ""
        made: dict[_Rows, Mask | None] = {}
        for turn, step in steps.items():
            if step not in made:
                try:
                    made[step] = Mask(self._allowed(undo, step, fold), step.ids)
                except CannotMeasure as error:
                    made[step], refusal = None, str(error)
            if mask := made[step]:
                masks[turn] = mask
        # A helper may also run on other rows. But what is left as it was keeps part of the leak.
        if len(masks) < len(steps) * 2 / 3 or (refusal and self._effort < 2):
            found.is_complete = False
        if len(masks) < len(steps) * 2 / 3:
            return refusal
        if not any(0 < mask.allowed.sum() < len(mask.allowed) for mask in masks.values()):
            found.is_complete = False
            return "no held-out row could be found among the rows that the step saw"
        return masks

    def _allowed(self, undo: int, step: _Rows, fold: FoldId) -> Array:
        try:
            if fold[0] not in self._divided:
                raise Unmatched("its rows could not be followed to those that the model is given")
            places, size = self._places(step, self._watch.splits.divisions[fold[0]])
            train, held = (places[side] for side in self._watch.splits.fold(fold))
        except CannotMeasure:
            if fold not in self._fitted:
                raise
            (train, size), held = self._located(self._fitted[fold], step), None
        allowed = np.isin(np.arange(size), train)
        if self._undos[undo]["variant"] == "filter" and held is not None:
            # The rows that it drops would have been on one side or the other.
            share = len(train) / len(places)
            is_dropped = ~np.isin(np.arange(size), self._outermost(step, fold))
            allowed |= is_dropped & (
                np.random.default_rng(self._watch.task.seed).random(size) < share
            )
        return allowed

    def _outermost(self, step: _Rows, fold: FoldId) -> Array:
        division = self._watch.splits.divisions[fold[0]]
        while parent := self._parent(division):
            division = parent[0]
        return self._places(step, division)[0]

    def _places(self, step: _Rows, division: Division) -> tuple[Array, int]:
        """Where each row of a division stands among a step's rows, and how many those are."""
        if parent := self._parent(division):
            with contextlib.suppress(CannotMeasure):
                places, size = self._places(step, parent[0])
                return places[parent[1]], size
        return self._located(self._divided[division.id], step)

    def _parent(self, division: Division) -> tuple[Division, Array] | None:
        """The earlier split of which a second one divides a part, as their labels show."""
        labels = division.label_values
        for earlier in self._watch.splits.divisions.values() if labels is not None else ():
            if earlier is division:
                break
            for side in (side for fold in earlier.folds for side in fold):
                if len(side) == division.rows and earlier.labels is not None:
                    own = codes(earlier.label_values[side])
                    if (np.diff(own) < 0).sum() >= 5 and np.array_equal(own, codes(labels)):
                        return earlier, side
        return None

    def _located(self, rows: _Rows, step: _Rows) -> tuple[Array, int]:
        key, known = (rows.stamp, step.stamp), self._watch.outcome.known
        if key not in known:
            if key in self._known:
                return self._known[key]  # type: ignore[no-any-return]
            if not (rows.snapshot and step.snapshot):
                raise Unmatched("its rows have not been matched yet")
            same = id(rows.snapshot), id(step.snapshot)
            if same not in self._matches:
                self._matches[same] = locate(rows.snapshot, step.snapshot), step.snapshot.rows
            known[key] = self._matches[same]
        return known[key]  # type: ignore[no-any-return]


def _module(function: Any) -> str:
    return str(getattr(function, "__module__", ""))


def _takes_tables(function: Any) -> bool:
    return bool(count(getattr(function, "__self__", None))) or _module(function).startswith(
        "sklearn"
    )
