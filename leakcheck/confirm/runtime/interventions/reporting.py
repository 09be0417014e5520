"""Scores that depend on a seed (LK305, LK401, LK402), or are computed wrongly (LK403 to LK405)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from ..metrics import of_search
from ..protocol import Trial
from ..readings import read
from ..run import Call, CannotMeasure, Perform, Run
from ..scores import from_metric
from ..tables import count
from ..watch import Outcome, Task, Watch, as_written, describe


def vary_seed(perform: Perform, task: Task) -> Trial:
    return describe(perform(as_written, task)) | Trial(design="spread")


def recompute_metric(perform: Perform, task: Task) -> Trial:
    if task.plan["variant"] in ("hard-labels", "swapped"):
        trial: Trial = perform(_called_properly, task)
    else:
        trial = perform(_signed_properly, task)
    return trial | Trial(design="exact")


def _called_properly(run: Run, task: Task) -> Callable[[], Trial]:
    predictions: list[Call] = []
    pairs: list[tuple[float, float]] = []
    named = Trial()

    def predict(call: Call) -> Any:
        predictions.append(call)
        return call.run()

    def metric(call: Call) -> Any:
        result, own = call.run(), replace(call, inner=())
        first, second, *_ = (value for value in call.values if count(value))
        if task.plan["variant"] == "swapped":
            if call.name in ("classification_report", "confusion_matrix"):
                from sklearn.metrics import precision_score

                own = Call(precision_score, (first, second), {"average": "macro"})
                named["metric"] = "macro precision"
            proper = own.mapped(lambda v: second if v is first else first if v is second else v)
        else:
            scores = _class_scores(predictions)
            proper = own.mapped(lambda value: scores if value is second else value)
        written, honest = (from_metric(each, each.run()).values[0] for each in (own, proper))
        pairs.append((written, honest))
        return result

    def conclude() -> Trial:
        rows = watch.outcome().rows
        written, honest = (
            read(task.reading, [[v] for v in side]) for side in zip(*pairs, strict=True)
        )
        return named | Trial(written=written, honest=honest, rows=rows)

    run.on_call(task.plan["score"]["prediction"], predict)
    run.on_call(task.plan["score"]["call"], metric)
    watch = Watch(run, task)
    return conclude


def _class_scores(predictions: list[Call]) -> Any:
    if not predictions:
        raise CannotMeasure("the call that made the predictions did not run")
    call = replace(predictions[-1], inner=())
    model = call.get("estimator") if "cv" in call.parameters else call.receiver
    for method in ("predict_proba", "decision_function"):
        if hasattr(model, method):
            if "cv" in call.parameters:
                scores = call.given(method=method).run()
            else:
                scores = replace(call, function=getattr(model, method)).run()
            return scores[:, 1] if np.shape(scores)[1:] == (2,) else scores
    raise CannotMeasure("the model has neither `predict_proba` nor `decision_function`")


def _signed_properly(run: Run, task: Task) -> Callable[[], Trial]:
    searches: list[Any] = []

    def conclude() -> Trial:
        outcome: Outcome = watch.outcome()
        errors = [np.array(observation.values) for observation in outcome.observations]
        metric = task.reading["metric"]
        if task.plan["variant"] == "root":
            root = float(np.mean(np.sqrt(errors[-1])))
            remark = "the root of a negative score is NaN"
            metric = "rmse" if metric == "mse" else f"root of {metric}"
            return Trial(
                written=None, honest=root, verdict="confirmed", remark=remark, metric=metric
            )
        if task.plan["variant"] == "negated-spread":
            spread = float(np.std(errors[-1]))
            return Trial(written=-spread, honest=spread, metric=f"spread of {metric}")
        rivals = [each.mean() for each in errors] if len(errors) > 1 else errors[0]
        if searches:
            rivals = of_search(searches[-1])[1] * searches[-1].cv_results_["mean_test_score"]
        remark = "the minimum of negated errors is the worst of them"
        return Trial(written=float(max(rivals)), honest=float(min(rivals)), remark=remark)

    def score(call: Call) -> Any:
        if call.name == "fit":
            searches.append(call.receiver)
        return call.run()

    run.on_call(task.plan["score"]["call"], score)
    watch = Watch(run, task)
    return conclude
