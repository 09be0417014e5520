"""Recognises a hand-written metric by its value, among the standard ones of the arrays at hand."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from .plan import Scale
from .tables import Array

Metric = Callable[[Array, Array], Any]
"""Of the labels and the predictions."""


def _recall(truth: Array, predicted: Array, label: Any = 1) -> Any:
    return np.mean(predicted[truth == label] == label)


def _f1(truth: Array, predicted: Array, label: Any = 1) -> Any:
    is_true, is_predicted = truth == label, predicted == label
    return 2 * np.sum(is_true & is_predicted) / (is_true.sum() + is_predicted.sum())


def _auc(truth: Array, scores: Array) -> Any:
    negatives, positives = np.sort(scores[truth == 0]), scores[truth == 1]
    below = sum(np.searchsorted(negatives, positives, side) for side in ("left", "right"))
    return np.mean(below) / (2 * len(negatives))


def _macro(metric: Callable[[Array, Array, Any], Any]) -> Metric:
    return lambda t, p: np.mean([metric(t, p, label) for label in np.unique(t)])


def _cell(label: int, predicted: int) -> Metric:
    return lambda t, p: np.mean((t == label) & (p == predicted))


CELLS = {f"cell {t}{p}": _cell(t, p) for t in (1, 0) for p in (1, 0)}
"""Of the confusion matrix: steps towards a metric, and none themselves."""
_OF_CLASSES: dict[str, Metric] = {
    "accuracy": lambda t, p: np.mean(t == p),
    "error_rate": lambda t, p: np.mean(t != p),
    "f1": _f1,
    "recall": _recall,
    "precision": lambda t, p: _recall(p, t),
    "specificity": lambda t, p: _recall(t, p, 0),
    "balanced_accuracy": _macro(_recall),
    "f1_macro": _macro(_f1),
    "roc_auc": _auc,
    "log_loss": lambda t, p: -np.mean(np.log(np.where(t == 1, p, 1 - p))),
    **CELLS,
}
FORMULAS: dict[str, Metric] = {
    **_OF_CLASSES,
    "mae": lambda t, p: np.mean(np.abs(t - p)),
    "rmse": lambda t, p: np.sqrt(np.mean((t - p) ** 2)),
    "mse": lambda t, p: np.mean((t - p) ** 2),
    "r2": lambda t, p: 1 - np.mean((t - p) ** 2) / np.var(t),
    "mape": lambda t, p: np.mean(np.abs((t - p) / t)),
    "median_absolute_error": lambda t, p: np.median(np.abs(t - p)),
    "correlation": lambda t, p: np.corrcoef(t, p)[0, 1],
}
_SUMS = ("accuracy", "error_rate", "mae", "mse", *CELLS)
"""Those that a program may add up first, and divide later."""
_MOST_CLASSES = 100


_ERRORS = ("error_rate", "log_loss", "mae", "rmse", "mse", "mape", "median_absolute_error")
BY_CLASS = {"recall": _recall, "f1": _f1}


def sign_of(name: str) -> int:
    return -1 if name in _ERRORS else 1


def macro(name: str) -> Metric:
    return _macro(BY_CLASS[name])


class Formula(NamedTuple):
    name: str
    scale: Scale
    truth: Array
    predicted: Array

    def compute(self, name: str, rows: Any = slice(None)) -> float:
        """Any metric of the same labels and predictions, on some of their rows."""
        with np.errstate(all="ignore"):
            return float(FORMULAS[name](self.truth[rows], self.predicted[rows]))

    def applies(self, name: str) -> bool:
        are_classes = (self.truth * 2 % 1 == 0).all() and np.ptp(self.truth) > 0
        few = min(_MOST_CLASSES, max(len(self.truth) / 2, 2))
        return name not in _OF_CLASSES or (are_classes and len(np.unique(self.truth)) <= few)


def recognise(value: float, arrays: Sequence[Array], names: Sequence[str]) -> Iterator[Formula]:
    """The metrics of two of these arrays that give this value. Predictions should come first."""
    # The program may hold only the differences, which are their own distance from zero.
    pairs = [*itertools.permutations(arrays, 2), *((a, np.zeros(len(a))) for a in arrays)]
    for name, (predicted, truth) in itertools.product(names, pairs):
        formula = Formula(name, "plain", truth, predicted)
        if not formula.applies(name):
            continue
        exact = formula.compute(name)
        scales: dict[Scale, float] = {"plain": 1, "percent": 100}
        if name in _SUMS:
            scales["count"] = len(truth)
        for scale, factor in scales.items():
            if abs(exact * factor - value) <= 2e-6 * abs(value):
                yield formula._replace(scale=scale)
