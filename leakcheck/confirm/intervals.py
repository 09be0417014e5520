"""The 95% intervals."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from statistics import NormalDist, stdev

_Z = NormalDist().inv_cdf(0.975)


def mean_margin(values: Sequence[float]) -> float:
    """How far the true mean may lie from that of the values."""
    return student(len(values) - 1) * stdev(values) / math.sqrt(len(values))


def prediction_margin(values: Sequence[float]) -> float:
    """How far one more value may lie from their mean."""
    return student(len(values) - 1) * stdev(values) * math.sqrt(1 + 1 / len(values))


def spread_interval(values: Sequence[float]) -> tuple[float, float]:
    """For their standard deviation, with Wilson and Hilferty's chi-squared quantiles."""
    share = 2 / (9 * (len(values) - 1))
    low, high = (max(1 - share + z * math.sqrt(share), 0.01) ** -1.5 for z in (_Z, -_Z))
    return stdev(values) * low, stdev(values) * high


@cache
def student(freedom: int) -> float:
    """The 97.5% quantile of Student's t."""
    low, high = _Z, 13.0
    for _ in range(40):
        middle = (low + high) / 2
        low, high = (middle, high) if _within(middle, freedom) < 0.95 else (low, middle)
    return high


def _within(t: float, freedom: int) -> float:
    """P(|T| < t), by the finite series for whole degrees of freedom."""
    angle = math.atan(t / math.sqrt(freedom))
    odd = freedom % 2
    term, total = math.cos(angle) ** odd, 0.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    total *= math.sin(angle)
    return 2 / math.pi * (angle + total) if odd else total
