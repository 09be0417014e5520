"""The intervals. A verdict is looked at again and again, so each look is stricter than 95%."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from statistics import NormalDist, fmean, median

RISK = 0.015
"""The chance that one look's interval misses. Over all looks, it adds up to about 5%."""


def stdev(values: Sequence[float]) -> float:
    """The standard library's is exact, and too slow for hundreds of repeats of dozens of scores."""
    mean = fmean(values)
    return math.sqrt(sum((value - mean) ** 2 for value in values) / (len(values) - 1))


def mean_margin(values: Sequence[float], risk: float = RISK) -> float:
    """How far the true mean may lie from that of the values."""
    return student(len(values) - 1, risk) * stdev(values) / math.sqrt(len(values))


def prediction_margin(values: Sequence[float], risk: float = RISK) -> float:
    """How far one more value may lie from their mean."""
    return student(len(values) - 1, risk) * stdev(values) * math.sqrt(1 + 1 / len(values))


def rarity_margin(values: Sequence[float]) -> float:
    """What three more values would add to the mean, if they lay as far out as the farthest.

    Where a few splits hold all of a gap, t alone takes too few of them for granted.
    """
    middle = median(values)
    distances = [abs(value - middle) for value in values]
    return 3 * max(max(distances) - 6 * median(distances), 0) / len(values)


def spread_interval(values: Sequence[float], risk: float = RISK) -> tuple[float, float]:
    """For their standard deviation, with Wilson and Hilferty's chi-squared quantiles."""
    share, far = 2 / (9 * (len(values) - 1)), NormalDist().inv_cdf(1 - risk / 2)
    low, high = (max(1 - share + z * math.sqrt(share), 0.01) ** -1.5 for z in (far, -far))
    return stdev(values) * low, stdev(values) * high


@cache
def student(freedom: int, risk: float) -> float:
    """The size that Student's t exceeds with this chance."""
    low, high = 0.0, 1 / risk
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if _within(middle, freedom) < 1 - risk else (low, middle)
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
