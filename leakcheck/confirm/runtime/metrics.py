"""The names of metrics, which way they point, and which one a hand-written formula computes."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np

from .tables import Array

Scale = Literal["plain", "percent", "count"]

_SHORT = {
    "mean_absolute_error": "mae",
    "mean_squared_error": "mse",
    "root_mean_squared_error": "rmse",
    "mean_absolute_percentage_error": "mape",
    "mean_squared_log_error": "msle",
    "root_mean_squared_log_error": "rmsle",
}
_LOWER = re.compile(r"err|loss|ma[sp]?e|msl?e|sse|rss|deviance|brier|cost|entropy", re.IGNORECASE)
_HIGHER = re.compile(r"acc|auc|f\d|r2|r_?squared|precision|recall|sensitiv|specific|kappa|corr|mcc")


def short_name(name: str) -> str:
    name = name.removeprefix("neg_").removesuffix("_score")
    return _SHORT.get(name, name)


def is_error(name: str) -> bool:
    return bool(_LOWER.search(name))


def is_known(name: str) -> bool:
    return is_error(name) or bool(_HIGHER.search(name.lower()))


def of_scorer(scoring: Any, estimator: Any) -> tuple[str, int]:
    """The metric behind a `scoring` argument, and -1 if the scores come negated."""
    if isinstance(scoring, str):
        return short_name(scoring), -1 if scoring.startswith("neg_") else 1
    if scoring is not None:
        function = getattr(scoring, "_score_func", scoring)
        return short_name(getattr(function, "__name__", "score")), getattr(scoring, "_sign", 1)
    if hasattr(estimator, "scoring") and hasattr(estimator, "estimator"):
        return of_search(estimator)
    return {"classifier": "accuracy", "regressor": "r2"}.get(task(estimator), "score"), 1


def of_search(search: Any) -> tuple[str, int]:
    scoring = search.scoring
    if isinstance(scoring, (dict, list, tuple, set)):
        scoring = scoring[search.refit] if isinstance(scoring, dict) else search.refit
    return of_scorer(scoring, search.estimator)


def task(estimator: Any) -> str:
    if hasattr(estimator, "__sklearn_tags__"):
        return str(estimator.__sklearn_tags__().estimator_type)
    return str(getattr(estimator, "_estimator_type", ""))


def _recall(truth: Array, predicted: Array, label: Any = 1) -> Any:
    return np.mean(predicted[truth == label] == label)


def _auc(truth: Array, scores: Array) -> Any:
    negatives, positives = np.sort(scores[truth == 0]), scores[truth == 1]
    below = sum(np.searchsorted(negatives, positives, side) for side in ("left", "right"))
    return np.mean(below) / (2 * len(negatives))


FORMULAS: dict[str, Callable[[Array, Array], Any]] = {
    "accuracy": lambda t, p: np.mean(t == p),
    "error_rate": lambda t, p: np.mean(t != p),
    "mae": lambda t, p: np.mean(np.abs(t - p)),
    "rmse": lambda t, p: np.sqrt(np.mean((t - p) ** 2)),
    "mse": lambda t, p: np.mean((t - p) ** 2),
    "r2": lambda t, p: 1 - np.mean((t - p) ** 2) / np.var(t),
    "mape": lambda t, p: np.mean(np.abs((t - p) / t)),
    "median_absolute_error": lambda t, p: np.median(np.abs(t - p)),
    "f1": lambda t, p: 2 * np.sum((t == 1) & (p == 1)) / (np.sum(t == 1) + np.sum(p == 1)),
    "recall": _recall,
    "precision": lambda t, p: _recall(p, t),
    "specificity": lambda t, p: _recall(t, p, 0),
    "balanced_accuracy": lambda t, p: np.mean([_recall(t, p, c) for c in np.unique(t)[:50]]),
    "roc_auc": _auc,
    "correlation": lambda t, p: np.corrcoef(t, p)[0, 1],
}
SUMS = ("accuracy", "error_rate", "mae", "mse")
"""Those that a program may add up first, and divide later."""


class Formula(NamedTuple):
    metric: str
    scale: Scale
    truth: Array
    predicted: Array


def recognise(value: float, arrays: Sequence[Array], names: Sequence[str]) -> Iterator[Formula]:
    """The standard metrics of two of these arrays that give exactly this value."""
    for name, (truth, predicted) in itertools.product(names, itertools.permutations(arrays, 2)):
        with np.errstate(all="ignore"):
            exact = float(FORMULAS[name](truth, predicted))
        scales: dict[Scale, float] = {"plain": 1, "percent": 100}
        if name in SUMS:
            scales["count"] = len(truth)
        for scale, factor in scales.items():
            if abs(exact * factor - value) <= 2e-6 * abs(value):
                yield Formula(name, scale, truth, predicted)
