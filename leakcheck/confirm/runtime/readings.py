"""From the values at a score's site to the one number that the program shows.

A site may run for each fold or each model, and the program may go on to take a mean, a maximum or
a root. What it prints tells which.
"""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Sequence

import numpy as np

from .protocol import Reading
from .scores import Observation

_NUMBER = re.compile(r"(?<![\w.])\d+\.(\d+)(?![\d.]*e)")


def choose(observations: Sequence[Observation], in_folds: bool, output: str) -> Reading:
    first = observations[0]
    picks = ("mean",) if in_folds or len(observations) == 1 else ("mean", "last", "best", "first")
    roots = (None, "each", "mean") if first.metric in ("mse", "msle") else (None,)
    printed = {(float(found[0]), len(found[1])) for found in _NUMBER.finditer(output[-200_000:])}
    readings = []
    for pick, root in itertools.product(picks, roots):
        reading = Reading(
            metric=first.metric,
            lower_is_better=first.lower_is_better,
            scale=first.scale,
            pick=pick,  # type: ignore[typeddict-item]
            root=root,  # type: ignore[typeddict-item]
            count=len(observations),
            value=None,
            printed=False,
        )
        if math.isfinite(value := read(reading, [o.values for o in observations])):
            reading["value"], reading["printed"] = value, _is_among(abs(value), printed)
        readings.append(reading)
    return next((reading for reading in readings if reading["printed"]), readings[0])


def read(reading: Reading, values: Sequence[Sequence[float]]) -> float:
    mean = float(np.mean(picked(reading, values)))
    return math.sqrt(mean) if reading["root"] == "mean" else mean


def picked(reading: Reading, values: Sequence[Sequence[float]]) -> list[float]:
    """The values whose mean is the score."""
    if reading["pick"] == "best":
        values = [(min if reading["lower_is_better"] else max)(values, key=np.mean)]
    elif reading["pick"] != "mean":
        values = [values[0 if reading["pick"] == "first" else -1]]
    flat = [float(value) for folds in values for value in folds]
    return [math.sqrt(value) for value in flat] if reading["root"] == "each" else flat


def _is_among(value: float, printed: set[tuple[float, int]]) -> bool:
    return any(
        abs(shown - number) <= 0.501 * 10**-decimals + 1e-7 * shown
        for number, decimals in printed
        for shown in (value, value * 100)
        if decimals > 1 or number >= 10 or number == shown
    )
