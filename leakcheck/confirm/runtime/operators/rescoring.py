"""Computes a metric properly, from the same model (LK205, LK404, LK405)."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from ..plan import Undo
from ..run import Call, CannotMeasure
from ..tables import Array, as_array, count, take
from ..watch import Watch


def swap_arguments(watch: Watch, number: int, undo: Undo) -> None:
    def metric(call: Call) -> Any:
        first, second, *_ = (value for value in call.values if count(value))
        return call.mapped(lambda v: second if v is first else first if v is second else v).run()

    watch.run.on_call(undo["sites"][0], metric)


def use_class_scores(watch: Watch, number: int, undo: Undo) -> None:
    outputs: list[Any] = []

    def predict(call: Call) -> Any:
        outputs.append((call.unwatched(), result := call.run()))
        return result

    def metric(call: Call) -> Any:
        predicted = [value for value in call.values if count(value)][1]
        parts: list[Array] = []
        while outputs and sum(map(count, parts)) < count(predicted):  # a loop predicts in batches
            parts.insert(0, _class_scores(*outputs.pop()))
        if sum(map(count, parts)) != count(predicted):
            raise CannotMeasure("the model's scores could not be matched with the scored rows")
        scores = np.concatenate(parts)
        if scores.ndim > 1 and "multi_class" in call.parameters and not call.get("multi_class"):
            call = call.given(multi_class="ovr")
        return call.mapped(lambda value: scores if value is predicted else value).run()

    for probe in watch.predictions_of(undo):
        watch.run.on_call(probe, predict)
    watch.run.on_call(undo["sites"][0], metric)


def _class_scores(call: Call, result: Any) -> Any:
    model = call.get("estimator") if "cv" in call.parameters else call.receiver
    scores = as_array(result)
    if scores.dtype.kind != "f" or (scores % 1 == 0).all():
        methods = [name for name in ("predict_proba", "decision_function") if hasattr(model, name)]
        if not methods:
            raise CannotMeasure("the model has neither `predict_proba` nor `decision_function`")
        if "cv" in call.parameters:
            scores = call.given(method=methods[0]).run()
        else:
            scores = getattr(model, methods[0])(*call.args, **call.kwargs)
    if np.shape(scores)[1:] == (2,):
        is_logits = not np.allclose(scores.sum(axis=1), 1, atol=1e-3)
        return 1 / (1 + np.exp(scores[:, 0] - scores[:, 1])) if is_logits else scores[:, 1]
    return scores[:, 0] if np.shape(scores)[1:] == (1,) else scores


def score_raw_predictions(watch: Watch, number: int, undo: Undo) -> None:
    """The metric gets all the held-out labels, and the predictions as the model gave them."""
    outputs: list[Any] = []

    def predict(call: Call) -> Any:
        result = call.run()
        outputs[:] = [as_array(result).copy()]
        return result

    def metric(score: int, call: Call) -> Any:
        labels, predicted, *_ = (value for value in call.values if count(value))
        truth = labels if count(labels) == count(outputs[0]) else None
        truth = (
            next(iter(watch.side_of(score, is_held=True)[1:]), truth) if truth is None else truth
        )
        if count(truth) != count(outputs[0]):
            raise CannotMeasure("the labels of the predicted rows are not known")
        return call.mapped(
            lambda v: truth if v is labels else outputs[0] if v is predicted else v
        ).run()

    for probe in watch.predictions_of(undo):
        watch.run.on_call(probe, predict)
    for score in undo["scores"]:
        plan = watch.plan["scores"][score]
        if plan["how"] != "metric" or not plan["prediction"]:
            raise CannotMeasure("only a metric function can be given the unaltered predictions")
        watch.run.on_call(plan["call"], partial(metric, score))


def improve_predictions(watch: Watch, number: int, undo: Undo) -> None:
    """Shows which way a score points: the predictions become the labels, or else are shuffled."""

    def predict(call: Call) -> Any:
        predicted = call.run()
        if undo["variant"] == "shuffled":
            values = take(predicted, np.random.default_rng(0).permutation(count(predicted)))
            return values.set_axis(predicted.index) if hasattr(values, "set_axis") else values
        for labels in map(as_array, watch.side_of(undo["scores"][0], is_held=True)[1:]):
            if isinstance(predicted, np.ndarray) and labels.size == predicted.size:
                return labels.reshape(predicted.shape)
        raise CannotMeasure("the labels of the predicted rows are not known")

    for probe in watch.predictions_of(undo):
        watch.run.on_call(probe, predict)
