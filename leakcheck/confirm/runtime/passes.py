"""Sets up a pass that measures: its operators, and its end as soon as it has its scores."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable

import numpy as np

from . import readings, shortlists, slicing
from .observing import Observation
from .operators import INSIDE, OUTSIDE, PREPARATIONS, steps
from .run import CannotMeasure, Run
from .slicing import Schedule
from .tables import Array
from .watch import Outcome, Task, Watch

_RESAMPLES = 200


def measure(run: Run, task: Task, schedule: Schedule, skips: bool) -> Callable[[], Outcome]:
    watch = Watch(run, task)
    operators = {task.plan["undos"][number]["operator"] for number in task.undos + task.prepares}

    def install(table: dict[str, Callable[..., None]]) -> None:
        for name, operator in table.items():
            for number, undo in watch.undos(task.undos, name):
                operator(watch, number, undo)

    def conclude() -> Outcome:
        outcome = watch.conclude()
        for number, reading in task.readings.items() if task.resample else ():
            try:
                [[unit]] = readings.picked(reading, outcome.observations[reading["score"]])
                some = blocks(sum(observation.rows for observation in unit))
                outcome.resamples[number] = [readings.rescored(reading, unit, b) for b in some]
            except (CannotMeasure, ValueError):  # it has folds to go by, or nothing
                continue
        outcome.seconds = time.process_time()
        return outcome

    shortlists.prepare(watch)
    steps.stitch(watch)
    install(INSIDE)
    by_row = task.resample or not operators.isdisjoint(("choose_again", "choose_on_half"))
    watch.begin(0 if "reseed_estimator" in operators else task.seed, by_row)
    install(OUTSIDE)
    for prepare in PREPARATIONS:
        prepare(watch)
    _stop_at_last_score(watch)
    marks: list[Hashable] = [("score", score) for score in task.scores]
    marks += [("undo", number) for number in task.undos + task.prepares]
    slicing.follow(run, schedule, marks if skips else None)
    return conclude


def _stop_at_last_score(watch: Watch) -> None:
    """A program that is one long statement ends here. One that may train longer runs on."""
    task = watch.task
    left = {score: known["count"] for score, known in task.scores.items() if known}
    left |= task.world.counts if task.world else {}

    def seen(score: int, observation: Observation) -> None:
        left[score] = left.get(score, 0) - 1
        if max(left.values()) <= 0:
            watch.run.stop()

    plans = [watch.plan["scores"][score] for score in task.scores]
    if not any(plan["in_epochs"] or plan["in_batches"] for plan in plans):
        watch.on_score.append(seen)


def blocks(rows: int) -> list[Array]:
    """Bootstrap resamples made of runs of neighbouring rows, which may depend on one another."""
    length = max(round(rows ** (1 / 3)), 1)
    starts = np.random.default_rng(0).integers(rows or 1, size=(_RESAMPLES, -(-rows // length), 1))
    return [(start + np.arange(length)).ravel()[:rows] % rows for start in starts] if rows else []
