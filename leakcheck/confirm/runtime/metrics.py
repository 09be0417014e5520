"""The names of metrics, and which way they point."""

from __future__ import annotations

import re
from typing import Any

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
