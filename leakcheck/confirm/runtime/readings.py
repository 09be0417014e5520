"""From the values at a score's site to the one number that the program shows.

A site may run for each fold or each model, and the program may go on to take a mean, a maximum or
a root. What it prints tells which.
"""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterator, Sequence

import numpy as np

from .formulas import CELLS
from .metrics import is_error
from .protocol import Reading
from .scores import Observation

_NUMBER = re.compile(r"(?<![\w.])\d+\.(\d+)(?!\d)(?![\d.]*e)")


def choose(observations: Sequence[Observation], averaged: bool, output: str) -> Reading:
    printed = {(float(found[0]), len(found[1])) for found in _NUMBER.finditer(output[-200_000:])}
    readings = [
        reading
        for metric in dict.fromkeys(o.metric for o in observations)
        for reading in _candidates([o for o in observations if o.metric == metric], averaged)
    ]
    for reading in readings:
        if reading["value"] is not None and _is_among(abs(reading["value"]), printed):
            reading["printed"] = True
            return reading
    return readings[0]


def _candidates(observations: Sequence[Observation], averaged: bool) -> Iterator[Reading]:
    """The likeliest first."""
    first, rows = observations[0], [o.rows for o in observations]
    values = {} if first.metric in CELLS else {first.metric: [o.values for o in observations]}
    for name in first.others:
        if averaged or len(observations) == 1 or first.scale != "count":
            values.setdefault(name, [[o.others.get(name, math.nan)] for o in observations])
    values = values or {"accuracy": [[o.others.get("accuracy", math.nan)] for o in observations]}
    picks = ("mean",) if averaged or len(observations) == 1 else ("mean", "last", "best", "first")
    for name, pick in itertools.product(values, picks):
        for root in (None, "each", "mean") if name in ("mse", "msle") else (None,):
            reading = Reading(
                metric=name,
                lower_is_better=first.lower_is_better if name == first.metric else is_error(name),
                formula=first.formula,
                scale=first.scale,
                pick=pick,  # type: ignore[typeddict-item]
                root=root,
                count=len(observations),
                value=None,
                printed=False,
            )
            if math.isfinite(value := read(reading, values[name], rows)):
                reading["value"] = value
            yield reading


def read(reading: Reading, values: Sequence[Sequence[float]], rows: Sequence[int] = ()) -> float:
    # Counts of batches or folds are added up, and divided by all their rows.
    is_pooled = reading["scale"] == "count" and reading["pick"] == "mean" and any(rows)
    mean = float(np.average(picked(reading, values), weights=rows if is_pooled else None))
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
