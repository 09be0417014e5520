"""What every pass does: vary the split, follow the fit, and end as soon as it has the score."""

from __future__ import annotations

import math
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .protocol import Plan, Reading, Trial
from .readings import picked, read
from .run import Call, CannotMeasure, Run
from .scores import Observation, ScoreWatch
from .seeds import reseeder
from .splits import Fold, SplitWatch
from .tables import Array, codes, column, count, digest

_RESAMPLES = 200


@dataclass
class Task:
    """What the command asks for: one finding, on one seed."""

    plan: Plan
    reading: Reading
    seed: int
    resample: bool
    """The split is fixed, so the interval must come from the scored rows."""
    fixed: bool = False
    """The seed is for the intervention alone, and the program splits as written."""


@dataclass
class Outcome:
    """What a pass hands back."""

    score: float
    observations: list[Observation]
    split: str
    rows: int
    labels: set[str] = field(default_factory=set)
    """Digests of the labels that were last trained on, and last scored."""
    resamples: list[float] = field(default_factory=list)
    memo: Any = None
    """What it learned for the next pass."""


class Watch:
    """Make it after the intervention's own watchers, so that it sees their results."""

    def __init__(
        self,
        run: Run,
        task: Task,
        *,
        imposed: Sequence[list[Fold]] = (),
        kept_cells: int = 0,
        by_row: bool = False,
        until: Callable[[], bool] | None = None,
    ) -> None:
        self._run, self._task = run, task
        self._until = until or (lambda: len(self.observations) >= task.reading["count"])
        self.last_fit: Call | None = None
        plan, seed = task.plan, 0 if task.fixed else task.seed
        if seed:
            for place, probe in enumerate(plan["draws"]):
                run.on_call(probe, reseeder(seed, place))
        self.split = SplitWatch(run, plan["split"], seed, imposed=imposed, kept_cells=kept_cells)
        run.on_call(plan["fit"], self._fit)
        self._score = ScoreWatch(
            run, plan["score"], task.reading, self._seen, by_row or task.resample
        )
        self.observations: list[Observation] = self._score.observations

    def _fit(self, call: Call) -> Any:
        self.last_fit = call
        self.split.note_fit()
        return call.run()

    def _seen(self, observation: Observation) -> None:
        observation.folds = self.split.current
        if self._until():
            self._run.stop()

    def outcome(self, memo: Any = None) -> Outcome:
        observations, reading = self.observations, self._task.reading
        if not observations or (self._run.failure and not self._until()):
            raise CannotMeasure(
                self._run.failure or self._score.problem or "the program did not reach the score"
            )
        score = read(reading, [o.values for o in observations], [o.rows for o in observations])
        distinct = {tuple(o.folds): o.rows for o in observations}
        rows = sum(distinct.values()) or sum(made.rows for made in self.split.divisions[:1])
        outcome = Outcome(score, observations, self.split.fingerprint, rows, memo=memo)
        trained = map(column, fit_tables(self.last_fit)[1:] if self.last_fit else ())
        outcome.labels = {digest(y) for y in [*trained, *_labels(outcome)] if np.ptp(y) > 0}
        if self._task.resample and len(distinct) == 1 and all(o.rescore for o in observations):
            outcome.resamples = [self._rescored(rows) for rows in _blocks(observations[0].rows)]
        return outcome

    def _rescored(self, rows: Array) -> float:
        return read(self._task.reading, [[rescored(o, rows)] for o in self.observations])


def rescored(observation: Observation, rows: Array) -> float:
    """The score of some of its rows; NaN if they have none, as one class has no AUC."""
    if not observation.rescore:
        raise CannotMeasure(
            "the score cannot be computed on part of its rows; one from `sklearn.metrics` could be"
        )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return observation.rescore(rows)
    except (ValueError, ZeroDivisionError):
        return math.nan


def as_written(run: Run, task: Task) -> Callable[[], Outcome]:
    return Watch(run, task).outcome


def fit_tables(call: Call) -> list[Any]:
    """The features and the labels that a call is given."""
    tables = [value for value in call.values if count(value) > 1]
    return [table for table in tables if count(table) == count(tables[0])][:2]


def compare(task: Task, written: Outcome, honest: Outcome, same_rows: bool = True) -> Trial:
    """The trial that two passes make."""
    unit = _unit(task, written, honest) if same_rows else 1
    trial = describe(written) | Trial(honest=honest.score / unit, rows=honest.rows or written.rows)
    if task.resample:  # if the rows differ, so do the resamples, and the interval is the wider
        folds = [
            picked(task.reading, [o.values for o in p.observations]) for p in (written, honest)
        ]
        pairs = (written.resamples, honest.resamples) if written.resamples else folds
        if task.reading["root"] == "mean" and not written.resamples:
            pairs = [list(np.sqrt(side)) for side in folds]
        finite = [(a, b / unit) for a, b in zip(*pairs, strict=False) if math.isfinite(a + b)]
        trial["resamples" if written.resamples else "folds"] = finite
    return trial


def describe(written: Outcome) -> Trial:
    split = digest(written.split, written.score, *(codes(y) for y in _labels(written)))
    return Trial(written=written.score, rows=written.rows, split=split, design="paired")


def _unit(task: Task, written: Outcome, honest: Outcome) -> float:
    """Check that both passes scored the same rows. If it rescaled the labels, by how much."""
    sides = list(zip(_labels(written), _labels(honest), strict=False))
    if written.split == honest.split and written.rows == honest.rows:
        if not sides or any(np.mean(np.isclose(*side)) >= 0.9 for side in sides):
            return 1
        for before, after in sides:
            if np.std(after) > 0 and np.corrcoef(before, after)[0, 1] > 1 - 1e-9:
                power = {"mae": 1, "rmse": 1, "mse": 1 if task.reading["root"] else 2}
                return float(np.std(after) / np.std(before)) ** power.get(task.reading["metric"], 0)
    raise CannotMeasure(
        "undoing it changes which rows are scored, or their labels, so the scores do not compare"
    )


def _labels(outcome: Outcome) -> list[Array]:
    return list(outcome.observations[-1].labels)


def _blocks(rows: int) -> list[Array]:
    """Bootstrap resamples made of runs of neighbouring rows, which may depend on one another."""
    length = max(round(rows ** (1 / 3)), 1)
    starts = np.random.default_rng(0).integers(rows or 1, size=(_RESAMPLES, -(-rows // length), 1))
    return [(start + np.arange(length)).ravel()[:rows] % rows for start in starts] if rows else []
