"""Columns that give the label away, and rows that sway a step by themselves."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..plan import Audit
from ..snapshots import FEW_CELLS
from ..tables import Array, codes, column, count, is_sparse, numbers, take
from .rows import Innocent

_MOST_ROWS, _FEWEST_ROWS, _MOST_CLASSES = 2000, 50, 50
_LEFT_OVER = 0.03
"""The share of a blind guess's error that one column may leave, and still give the label away."""


def judge_proxy(features: Any, labels: Any) -> Audit:
    if is_sparse(features) or np.ndim(features) != 2 or count(features) < _FEWEST_ROWS:
        raise Innocent("there are no columns to try")
    some = np.random.default_rng(0).permutation(count(features))[:_MOST_ROWS]
    names, matrix = numbers(take(features, some), FEW_CELLS)
    truth = column(labels)[some]
    errors = [_error_alone(values, truth) for values in matrix.T]
    at = int(np.argmin(errors))
    if matrix.shape[1] < 2 or not errors[at] <= _LEFT_OVER:
        raise Innocent("no column predicts the label by itself")
    name = f"`{names[at]}`" if names[at] else f"column {at + 1} of the features"
    return Audit(variant=str(at), remark=f"{name} alone predicts the label almost perfectly")


def _error_alone(values: Array, truth: Array) -> float:
    """The error of taking each row's label from its neighbour in one column, against any row's."""
    ordered = truth[np.argsort(values, kind="stable")]
    if len(np.unique(truth)) <= min(_MOST_CLASSES, len(truth) / 4):
        blind = 1 - ((np.bincount(codes(truth)) / len(truth)) ** 2).sum()
        return float((np.diff(ordered) != 0).mean() / blind) if blind else 1
    return float(np.mean(np.diff(ordered) ** 2) / (2 * truth.var()))


def is_tame(table: Any) -> bool:
    """Whether no one row makes much of a column's range or variance."""
    for values in numbers(table, FEW_CELLS)[1].T if not is_sparse(table) else ():
        values = np.sort(values[np.isfinite(values)])
        is_text = len(values) and (values % 1 == 0.5).all()
        if len(np.unique(values)) > 2 and not is_text and len(values) > 3:
            if values[-2] - values[1] < (values[-1] - values[0]) / 2:
                return False
    return True
