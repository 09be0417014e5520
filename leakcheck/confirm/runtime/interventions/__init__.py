"""The ways to undo a mistake. Each takes a `Task`, runs its passes, and gives a `Trial`."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable

from .. import program, readings
from ..protocol import Plan, Reading, ScorePlan, Survey, Trial
from ..run import CannotMeasure, Perform, Run
from ..scores import ScoreWatch
from ..watch import Task
from . import choices, columns, models, reporting, resampling, resplitting, reusing, steps

INTERVENTIONS: dict[str, Callable[[Perform, Task], Trial]] = {
    function.__name__: function
    for function in (
        steps.refit_step,
        reusing.reuse_training_fit,
        resampling.resample_training_rows,
        columns.blank_column,
        columns.hide_future,
        models.cross_validate,
        models.drop_scored_rows,
        choices.choose_on_other_rows,
        choices.nest_search,
        resplitting.shuffle_split,
        resplitting.stratify_split,
        resplitting.chronological_split,
        resplitting.group_split,
        resplitting.group_duplicates,
        reporting.vary_seed,
        reporting.recompute_metric,
    )
}


def try_once(perform: Perform, plan: Plan, reading: Reading, seed: int, resample: bool) -> Trial:
    trial = INTERVENTIONS[plan["intervention"]](perform, Task(plan, reading, seed, resample))
    scores = trial.get("written"), trial.get("honest")
    if not all(score is None or math.isfinite(score) for score in scores):
        raise CannotMeasure("the score is not a finite number")
    return Trial(remark=plan["remark"]) | trial


def survey(run: Run, scores: list[ScorePlan]) -> Callable[[], Survey]:
    """Run the program to its end, as written, and read all its scores."""
    watches = [ScoreWatch(run, score, None) for score in scores]
    imported = set(sys.modules)

    def conclude() -> Survey:
        output = "".join(program.printed)
        return Survey(
            readings=[
                readings.choose(watch.observations, score["averaged"], output)
                if watch.observations
                else watch.problem
                for watch, score in zip(watches, scores, strict=True)
            ],
            failure=run.failure,
            modules=[
                name
                for name, module in list(sys.modules.items())
                if name not in imported and "-packages" in str(vars(module).get("__file__"))
            ],
        )

    return conclude
