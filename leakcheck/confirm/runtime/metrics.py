"""The names of metrics, and which way they point."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from typing import Any

import numpy as np

from .tables import count, take

_SHORT = {
    "mean_absolute_error": "mae",
    "mean_squared_error": "mse",
    "root_mean_squared_error": "rmse",
    "mean_absolute_percentage_error": "mape",
    "mean_squared_log_error": "msle",
    "root_mean_squared_log_error": "rmsle",
}


def short_name(name: str) -> str:
    name = name.removeprefix("neg_").removesuffix("_score")
    return _SHORT.get(name, name)


def tried_sign(metric: Callable[[Any], float], labels: Any) -> int:
    """1 if a metric rises with better predictions, -1 if it falls, and 0 if it cannot be told."""
    with contextlib.suppress(Exception):
        shuffled = take(labels, np.random.default_rng(0).permutation(count(labels)))
        if hasattr(shuffled, "set_axis"):
            shuffled = shuffled.set_axis(labels.index)
        return int(np.sign(metric(labels) - metric(shuffled)))
    return 0


def of_scorer(scoring: Any, estimator: Any, labels: Any) -> tuple[str, int, int]:
    """The metric behind a `scoring` argument, its sign, and -1 if the scores come negated."""
    if isinstance(scoring, str):
        sign = -1 if scoring.startswith("neg_") else 1
        return short_name(scoring), sign, sign
    if scoring is not None:
        function, factor = getattr(scoring, "_score_func", scoring), getattr(scoring, "_sign", 1)
        options = getattr(scoring, "_kwargs", {})
        sign = tried_sign(lambda predicted: function(labels, predicted, **options), labels)
        return short_name(getattr(function, "__name__", "score")), sign or factor, factor
    if hasattr(estimator, "scoring") and hasattr(estimator, "estimator"):
        return of_search(estimator, labels)
    return {"classifier": "accuracy", "regressor": "r2"}.get(task(estimator), "score"), 1, 1


def of_search(search: Any, labels: Any) -> tuple[str, int, int]:
    scoring = search.scoring
    if isinstance(scoring, (dict, list, tuple, set)):
        scoring = scoring[search.refit] if isinstance(scoring, dict) else search.refit
    return of_scorer(scoring, search.estimator, labels)


def task(estimator: Any) -> str:
    if hasattr(estimator, "__sklearn_tags__"):
        return str(estimator.__sklearn_tags__().estimator_type)
    return str(getattr(estimator, "_estimator_type", ""))


def model_name(model: Any) -> str:
    """The class of a model; for a pipeline or a search, that of the estimator in it."""
    if hasattr(model, "steps") and hasattr(model, "named_steps"):
        return model_name(model.steps[-1][1])
    if hasattr(model, "cv") and hasattr(model, "scoring") and hasattr(model, "estimator"):
        return model_name(model.estimator)
    return type(model).__name__
