"""Choices that are made on the rows that give the final score (LK203, LK204).

Most are made again from the recorded scores, on other rows than those that then score the winner.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from .. import readings
from ..observing import Observation
from ..plan import Reading, Undo
from ..readings import Unit, rescored
from ..run import Call, CannotMeasure
from ..tables import Array, count, digest, take
from ..watch import Watch

_HALVINGS = 5

Observations = Mapping[int, list[Observation]]


def candidates_reading(known: Reading, like: Reading, in_folds: bool) -> Reading:
    """Reads all the candidates at one site, by the metric of the score that they decide."""
    return {**known, "metric": like["metric"], "of_any_model": True, "in_folds": in_folds}


def prepare(watch: Watch) -> None:
    def conclude() -> None:
        for number, undo in watch.undos(watch.task.prepares, "choose_again"):
            for at, reading in watch.task.readings.items():
                try:
                    correction: float | str = -_regret(watch, undo, reading)
                except CannotMeasure as refusal:
                    correction = str(refusal)
                watch.outcome.corrections[number, at] = correction

    watch.conclusions.append(conclude)


def _regret(watch: Watch, undo: Undo, reading: Reading) -> float:
    """By how much the winner's score exceeds that of a choice made on the other rows."""
    by_rows: dict[str, list[Unit]] = {}
    for rival in undo["rivals"]:
        if known := watch.task.scores.get(rival):
            each = candidates_reading(known, reading, in_folds=False)
            for [unit] in readings.series_of(each, watch.observations(rival)):
                folds = [f for f in unit[0].folds if f[0] in watch.splits.divisions]
                held = (np.sort(watch.splits.fold(fold)[1]) for fold in folds)
                by_rows.setdefault(digest(_size(unit), *held), []).append(unit)
    sign, random = reading["sign"], np.random.default_rng(watch.task.seed)

    def scores(units: list[Unit], rows: Array | None = None) -> Array:
        weighted: Reading = {**reading, "batches": "weighted"}
        whole = (readings.combined(reading, readings.fold_values(weighted, [u])) for u in units)
        values = whole if rows is None else (rescored(reading, unit, rows) for unit in units)
        return sign * np.array(list(values))

    contests = [units for units in by_rows.values() if len(units) > 1]
    if len(by_rows) > 2 and len(contests) < len(by_rows) / 2:
        # Each candidate has a split of its own, so on other rows the winner is like any other.
        alone = scores([units[0] for units in by_rows.values()])
        return float(sign * (np.nanmax(alone) - np.nanmean(alone)))
    if not contests:
        raise CannotMeasure("no two candidates were scored on the same rows")
    regrets = []
    for units in contests:
        winner = np.nanargmax(scores(units))
        for _ in range(_HALVINGS):
            halves = np.array_split(random.permutation(_size(units[0])), 2)
            one, other = (scores(units, half) for half in halves)
            regrets += [
                b[winner] - b[np.argmax(np.nan_to_num(a, nan=-np.inf))]
                for a, b in ((one, other), (other, one))
            ]
    return float(sign * np.nanmean(regrets))


def _size(unit: Unit) -> int:
    return sum(observation.rows for observation in unit)


def nested_regret(
    undo: Undo, reading: Reading, known: Mapping[int, Reading], observations: Observations
) -> float:
    """The same for a cross-validation, where the other folds choose the candidate for each fold."""
    own = readings.picked(reading, observations[reading["score"]])
    tables = [unit[0].candidates for [unit, *_] in own if unit[0].candidates is not None]
    if not tables:
        rows: list[Any] = []
        for rival in (rival for rival in undo["rivals"] if rival in known):
            each = candidates_reading(known[rival], reading, in_folds=True)
            for series in readings.series_of(each, observations[rival]):
                searched = series[0][0].candidates
                rows += [readings.fold_values(each, series)] if searched is None else list(searched)
        rows = [row for row in rows if len(row) == len(rows[0])]
        if len(rows) < 2 or len(rows[0]) < 2:
            raise CannotMeasure("the candidates' scores could not be told apart by fold")
        tables = [np.array(rows)]
    return float(np.mean([_regret_over_folds(reading, table) for table in tables]))


def _regret_over_folds(reading: Reading, table: Array) -> float:
    gains = np.nan_to_num(reading["sign"] * table, nan=-np.inf)
    folds = range(table.shape[1])
    honest = [table[np.argmax(np.delete(gains, at, 1).mean(axis=1).round(12)), at] for at in folds]
    best = table[np.argmax(gains.mean(axis=1))]
    return readings.combined(reading, best) - readings.combined(reading, honest)


def choose_on_half(watch: Watch, number: int, undo: Undo) -> None:
    """Early stopping and thresholds: the call that chooses is shown only half of the rows."""
    own = {at: r for at, r in watch.task.readings.items() if r["score"] in undo["scores"]}
    if not own:
        return
    total = max(reading["rows"] for reading in own.values())
    order = np.random.default_rng(watch.task.seed).permutation(total)
    halves = [np.sort(half) for half in np.array_split(order, 2)]
    narrowed = []

    def narrow(value: Any) -> Any:
        if isinstance(value, (list, tuple)) and count(value) != total:
            return type(value)(map(narrow, value))
        if count(value) != total:
            return value
        narrowed.append(value)
        return take(value, halves[watch.task.half])

    def choose(call: Call) -> Any:
        # The training rows come first, and may by chance be as many.
        kept = call.args[:2] if call.name in ("fit", "train") else ()
        return call.mapped(lambda v: v if any(v is k for k in kept) else narrow(v)).run()

    def conclude() -> None:
        if not narrowed:
            raise CannotMeasure("the scored rows could not be found in the call that chooses")
        for at, reading in own.items():
            units = readings.picked(reading, watch.observations(reading["score"]))[-1]
            shown, other = (
                np.mean([rescored(reading, unit, half[half < _size(unit)]) for unit in units])
                for half in (halves[watch.task.half], halves[1 - watch.task.half])
            )
            watch.outcome.corrections[number, at] = float(other - shown) / 2

    watch.run.on_call(undo["sites"][0], choose)
    watch.conclusions.append(conclude)
