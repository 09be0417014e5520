"""A step that learns from held-out rows (LK101, LK102)."""

from __future__ import annotations

import itertools
from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

from ..matching import Unmatched, locate
from ..protocol import Trial
from ..run import Call, CannotMeasure, Perform, Run, brief
from ..snapshots import FEW_CELLS, MANY_CELLS, Link, Snapshot, link
from ..splits import FoldId, Subscripted
from ..tables import Array, count, take
from ..watch import Outcome, Task, Watch, compare, fit_tables
from .refitting import SAMPLE_TESTS, refit, tables_of
from .stitching import Ledger, Stitcher

_KEEPING_ROWS = ("transform", "predict", "scale", "normalize")
_MOST_LINKS = 24
_MANY_RUNS = 20


def refit_step(perform: Perform, task: Task) -> Trial:
    try:
        written: Outcome = perform(_find_training_rows, task, False)
    except Unmatched:
        written = perform(_find_training_rows, task, True)
    honest, folds = written, list(written.memo.masks)
    for fold in folds:
        honest = perform(_refitted, task, honest.memo, fold, fold == folds[-1])
    return compare(task, written, honest)


class _Step:
    """Calls `mask` for each table that the step learns from, in the same order in every pass."""

    def __init__(self, run: Run, task: Task, mask: Callable[[list[Any]], Array | None]) -> None:
        self._mask = mask
        self._by_label = task.plan["variant"] == "by-label"
        self._is_selected = False
        self._numbers: list[float] = []
        for probe in task.plan["sites"]:
            run.on_call(probe, self._call)
        for probe in task.plan["selections"]:
            run.on_value(probe, lambda table: Subscripted(table, self._select))
        for probe in task.plan["products"]:
            run.on_value(probe, self._factor)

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
            return np.mean(self._numbers) if len(self._numbers) > _MANY_RUNS / 4 else call.run()
        if self._by_label and call.name == "transform":  # a new row's label picks no group
            values = call.receiver.shift(0)
            call.function = values.groupby(np.zeros(len(values))).transform
        try:
            result = refit(call, mask)
        except CannotMeasure:
            raise
        except Exception as error:
            raise CannotMeasure(f"on the training rows alone it raises {brief(error)}") from None
        self._numbers += [result] if isinstance(result, float) else []
        return result

    def _sample(self, table: Any) -> Any:
        mask = self._mask([table]) if count(table) else None
        return table if mask is None else take(table, np.flatnonzero(mask))


def _find_training_rows(run: Run, task: Task, thorough: bool) -> Callable[[], Outcome]:
    """Only when `thorough` does it also keep the tables on the way, and those of each fit."""
    ledger, cells = Ledger(), MANY_CELLS if thorough else FEW_CELLS
    steps: list[Snapshot] = []
    recent: deque[tuple[Any, Snapshot]] = deque(maxlen=4)
    fits: list[Snapshot] = []
    links: list[Link] = []

    def note(tables: list[Any]) -> None:
        # A step that runs for each of many columns or groups sees the same rows again and again.
        for table, snapshot in recent if len(steps) > _MANY_RUNS else ():
            if table is tables[0] or snapshot.shares_rows_with(tables[0]):
                return steps.append(snapshot)
        steps.append(Snapshot(tables, cells))
        recent.append((tables[0], steps[-1]))

    def passed(call: Call) -> Any:
        if len(links) >= _MOST_LINKS or not (tables := fit_tables(call)):
            return call.run()
        before, result = link(tables), call.run()
        keeps_rows = call.name.endswith(_KEEPING_ROWS) and count(result) == count(tables[0])
        links.append(before + link([result]) if keeps_rows else before)
        return result

    def seen(table: Any) -> Any:
        if len(links) < _MOST_LINKS and getattr(table, "ndim", 0) == 2 and count(table):
            links[:] = [*(links if steps else links[-2:]), link([table])]
        return table

    def fit(call: Call) -> Any:
        if tables := fit_tables(call):
            fits.append(Snapshot(tables))
            if not watch.split.divisions:
                watch.split.current = [(-1, len(fits) - 1)]
        return call.run()

    def conclude() -> Outcome:
        outcome = watch.outcome(ledger)
        if not steps:
            raise CannotMeasure("the step did not run before the score")
        divided = (division.snapshot for division in watch.split.divisions if division.snapshot)
        for snapshot in {*steps, *fits, *divided}:
            snapshot.follow(links)
        try:
            ledger.masks = _by_split(steps, watch)
        except CannotMeasure:
            if not fits:
                raise
            ledger.masks = _by_fit(steps, fits, watch)
        ledger.results |= {("score", at): seen for at, seen in enumerate(outcome.observations)}
        scored = {fold for observation in outcome.observations for fold in observation.folds}
        ledger.pooled = not scored >= set(ledger.masks) and bool(task.plan["score"]["prediction"])
        return outcome

    plan = task.plan
    if thorough:
        for probe in [*plan["sites"], *plan["calls_on_the_way"]]:
            run.on_call(probe, passed)
        for probe in plan["tables_on_the_way"]:
            run.on_value(probe, seen)
        if not (plan["split"] and plan["split"]["call"] == plan["fit"]):
            run.on_call(plan["fit"], fit)
    _Step(run, task, note)
    Stitcher(run, task, ledger, None, lambda: watch)
    watch = Watch(run, task, kept_cells=cells)
    return conclude


def _by_split(steps: list[Snapshot], watch: Watch) -> dict[FoldId, list[Array | None]]:
    masks = {}
    for number, division in enumerate(watch.split.divisions):
        assert division.snapshot
        places = _places(steps, division.snapshot)
        for fold, (train, _) in enumerate(division.folds):
            masks[number, fold] = [None if at is None else np.isin(at, train) for at in places]
    return _checked(masks)


def _by_fit(
    steps: list[Snapshot], fits: list[Snapshot], watch: Watch
) -> dict[FoldId, list[Array | None]]:
    """Where the split shows nothing, the training rows are those that reach the model."""
    folds = watch.split.folds or [(-1, number) for number in range(len(fits))]
    if len(folds) != len(fits) and len(folds) > 1:
        raise CannotMeasure("its rows could not be matched with those of each fold")
    found = {fold: _places(steps, fit) for fold, fit in zip(folds, fits, strict=False)}
    return _checked({f: [None if at is None else at >= 0 for at in found[f]] for f in found})


def _places(steps: list[Snapshot], among: Snapshot) -> list[Array | None]:
    """A helper may also run on rows that have nothing to do with the split; those give None."""
    found: dict[Snapshot, Array | None] = {}
    for step in dict.fromkeys(steps):
        try:
            found[step] = locate(step, among)
        except CannotMeasure as error:
            found[step], refusal = None, error
            if step.rows == among.rows:
                raise
    # A statistic of some rows that is left as it was would keep part of the leak.
    lost = [step for step in steps if found[step] is None]
    if len(lost) > len(steps) / 3:
        raise refusal
    return [found[step] for step in steps]


def _checked(masks: dict[FoldId, list[Array | None]]) -> dict[FoldId, list[Array | None]]:
    if not any(m is not None and 0 < m.sum() < len(m) for each in masks.values() for m in each):
        raise Unmatched("no held-out row could be found among the rows that the step saw")
    return masks


def _refitted(
    run: Run, task: Task, ledger: Ledger, fold: FoldId, is_last: bool
) -> Callable[[], Outcome]:
    masks = iter(ledger.masks[fold])
    fits = itertools.count()

    def mask(tables: list[Any]) -> Array | None:
        if (rows := next(masks, None)) is not None and len(rows) != count(tables[0]):
            raise CannotMeasure("the step gets other rows from one run to the next")
        return rows

    def fit(call: Call) -> Any:
        if not watch.split.divisions:
            watch.split.current = [(-1, next(fits))]
        return call.run()

    def is_done() -> bool:
        if len(watch.observations) >= task.reading["count"]:
            return True
        return not is_last and len(watch.observations) > stitcher.last_score_of(fold)

    def conclude() -> Outcome:
        for at, observation in enumerate(watch.observations):
            if not stitcher.is_stitched and fold not in observation.folds:
                watch.observations[at] = ledger.results.get(("score", at), observation)
            ledger.results["score", at] = watch.observations[at]
        return watch.outcome(ledger)

    _Step(run, task, mask)
    run.on_call(task.plan["fit"], fit)
    is_alone = len(ledger.masks) == 1
    stitcher = Stitcher(run, task, ledger, fold, lambda: watch, active=not is_alone)
    watch = Watch(run, task, until=is_done)
    return (lambda: watch.outcome(ledger)) if is_alone else conclude
