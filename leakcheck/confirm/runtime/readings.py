"""From the observations at a score's site to the numbers that the program shows.

A site may run for each batch, fold, epoch or model, and the program may go on to take a mean, a
maximum or a root. What it prints tells which.
"""

from __future__ import annotations

import itertools
import math
import re
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np

from .observing import Observation
from .plan import Reading, ScorePlan
from .run import CannotMeasure
from .tables import Array

Unit = list[Observation]
"""The batches of one evaluation."""
Series = list[Unit]
"""The folds of one cross-validation, or a single evaluation."""

_NUMBER = re.compile(r"(?<![\w.])\d+\.(\d+)(e[-+]?\d+)?")
_MOST_OF_A_LOOP = 3
"""If the program shows more values of one model, as a sweep does, the best stands for them."""
_MOST_TEXT = 100_000
_DECOYS = np.geomspace(0.8, 1.25, 100)
"""Factors that make values near a score, which a text holds only by chance."""


def series_of(reading: Reading, observations: Sequence[Observation]) -> list[Series]:
    own = [
        o
        for o in observations
        if reading["metric"] in o.values
        if reading["of_any_model"] or o.model == reading["model"]
    ]
    units = [[o] for o in own]
    if reading["batches"]:
        units = [list(batches) for _, batches in itertools.groupby(own, lambda o: o.round)]
    if not reading["in_folds"] or any(len(o.folds) > 1 for o in own):
        return [[unit] for unit in units]
    found: dict[object, Series] = {}
    turns: Counter[object] = Counter()
    for unit in units:
        fold = unit[0].folds[0] if unit[0].folds else None
        turns[fold] += 1
        found.setdefault((fold[0], turns[fold]) if fold else None, []).append(unit)
    return list(found.values())


def fold_values(reading: Reading, series: Series) -> list[float]:
    metric, values = reading["metric"], []
    for unit in series:
        if reading["batches"]:
            weights = [1 if reading["batches"] == "plain" else o.rows or 1 for o in unit]
            whole = reading["batches"] == "whole" and unit[0].rows_of_loader or sum(weights)
            values.append(float(np.dot([o.values[metric][0] for o in unit], weights) / whole))
        else:
            values += unit[0].values[metric]
    return values


def combined(reading: Reading, values: Sequence[float]) -> float:
    mean = float(np.mean(np.sqrt(values) if reading["root"] == "each" else values))
    return math.sqrt(mean) if reading["root"] == "mean" else mean


def picked(reading: Reading, observations: Sequence[Observation]) -> list[Series]:
    """The series whose mean is the reading."""
    series, pick = series_of(reading, observations), reading["pick"]
    if not series or (isinstance(pick, int) and pick >= len(series)):
        raise CannotMeasure("the program did not reach the score")
    if pick == "best":
        return [_best(reading, series)]
    if pick == "best of each fold":
        by_fold: dict[object, list[Series]] = {}
        for unit in itertools.chain(*series):
            by_fold.setdefault(tuple(unit[0].folds), []).append([unit])
        return [_best(reading, rivals) for rivals in by_fold.values()]
    return series if pick == "mean" else [series[-1 if pick == "last" else int(pick)]]


def _best(reading: Reading, series: list[Series]) -> Series:
    means = [(reading["sign"] or 1) * np.mean(fold_values(reading, each)) for each in series]
    return series[int(np.argmax(np.nan_to_num(means, nan=-np.inf)))]


def read(reading: Reading, observations: Sequence[Observation]) -> float:
    chosen = picked(reading, observations)
    return combined(reading, [value for each in chosen for value in fold_values(reading, each)])


def rescored(reading: Reading, unit: Unit, rows: Array) -> float:
    """The score of some rows of an evaluation; NaN if they have none, as one class has no AUC."""
    values, weights, start = [], [], 0
    for observation in unit:
        if not observation.rescore:
            raise CannotMeasure(
                "the score cannot be computed on part of its rows; "
                "one from `sklearn.metrics` could be"
            )
        own = rows[(rows >= start) & (rows < start + observation.rows)] - start
        start += observation.rows
        if len(own):
            try:
                with warnings.catch_warnings():
                    warnings.simplefilter("ignore")
                    values.append(observation.rescore(reading["metric"], own))
            except (ValueError, ZeroDivisionError):
                return math.nan
            weights.append(len(own))
    return combined(reading, [np.average(values, weights=weights)]) if values else math.nan


def choose(
    number: int, plan: ScorePlan, observations: Sequence[Observation], output: Sequence[str]
) -> list[Reading]:
    """The numbers that the program shows of one score; if it prints none, the likeliest."""
    text = "".join(output[observations[0].printed_before :])[:_MOST_TEXT]
    found = []
    for model in dict.fromkeys(o.model for o in observations):
        own = [o for o in observations if o.model == model]
        names = list(dict.fromkeys(name for o in own for name in o.values))
        implied = [name for name in names if name in own[0].implied]
        shown: list[Reading] = []
        for name in sorted(names, key=implied.__contains__):
            ways = list(_ways(number, plan, own, name))
            printed = next(filter(None, (_shown(way, plan, own, text) for way in ways)), [])
            if name in implied:  # several formulas can give one value, and few digits fit many
                values = {reading["value"] for reading in shown}
                printed = [r for r in printed if r["value"] and _is_surely_shown(r, own, text)]
                shown += [r for r in printed if r["value"] not in values][:1]
            else:
                shown += printed or _likeliest(ways[0], plan, own)
        # A hand-written sum is only a step on the way, if what follows from it is printed.
        if own[0].scale == "count" and any(_is_in(r["value"], text) for r in shown):
            shown = [r for r in shown if _is_in(r["value"], text)]
        found += shown or _likeliest(next(_ways(number, plan, own, names[0])), plan, own)
    return [reading for reading in found if math.isfinite(reading["value"])]


def _is_surely_shown(reading: Reading, own: Sequence[Observation], text: str) -> bool:
    """In a long log some number fits any value. There, most of a metric's values must be found."""
    value = reading["value"]
    if not _is_in(value, text, True):
        return False
    if sum(_is_in(value * factor, text, True) for factor in _DECOYS) < 5:
        return True
    values = {combined(reading, fold_values(reading, each)) for each in series_of(reading, own)}
    return len(values) > 1 and sum(_is_in(each, text, True) for each in values) > 0.9 * len(values)


def _ways(number: int, plan: ScorePlan, own: list[Observation], name: str) -> Iterator[Reading]:
    """How the observations may be put together, the likeliest first."""
    first = next(o for o in own if name in o.values)
    batches: list[Any] = (
        ["weighted", "plain", "whole"] if plan["in_batches"] else [None, "weighted"]
    )
    roots: list[Any] = [None, "each", "mean"] if name in ("mse", "msle") else [None]
    folds = [plan["in_folds"], not plan["in_folds"]]
    for in_folds, batch, root in itertools.product(folds, batches, roots):
        yield Reading(
            score=number,
            model=first.model,
            of_any_model=False,
            metric=name,
            sign=first.signs[name],
            formula=first.formula,
            scale=first.scale,
            batches=batch if len(first.values[name]) == 1 else None,
            in_folds=in_folds,
            pick="mean",
            root=root,
            count=0,
            rows=first.rows,
            value=math.nan,
            is_shown=plan["is_reported"],
        )


def picking(way: Reading, pick: Any, observations: Sequence[Observation]) -> Reading:
    reading: Reading = {**way, "pick": pick}
    with np.errstate(all="ignore"):
        reading["value"] = read(reading, observations)
    return reading


def _shown(way: Reading, plan: ScorePlan, own: list[Observation], text: str) -> list[Reading]:
    way = {**way, "is_shown": True}
    values = [combined(way, fold_values(way, series)) for series in series_of(way, own)]
    places = {value: at for at, value in reversed(list(enumerate(values))) if _is_in(value, text)}
    picks: list[Any] = sorted(places.values())
    best, last = (picking(way, pick, own)["value"] for pick in ("best", "last"))
    if len(values) == 1:
        picks = ["last"] * len(picks)
    elif way["in_folds"] and _is_in(picking(way, "best of each fold", own)["value"], text, True):
        picks = ["best" if best in places else "best of each fold"]
    elif plan["is_chosen"] and best in places:
        picks = ["best"]
    elif plan["in_epochs"] and picks:
        picks = ["last" if last in places else "best" if best in places else picks[-1]]
    elif len(picks) > _MOST_OF_A_LOOP:
        picks = ["best"]
    if len(set(values)) > 1 and _is_in(mean := picking(way, "mean", own)["value"], text, True):
        picks = ["mean"] if len(places) != 1 or mean in places else [*picks, "mean"]
    return [picking(way, pick, own) for pick in picks]


def _likeliest(way: Reading, plan: ScorePlan, own: list[Observation]) -> list[Reading]:
    series = series_of(way, own)
    is_repeated = len({unit[0].folds[0][0] for unit, *_ in series if unit[0].folds}) > 1
    if len(series) == 1 or (plan["in_epochs"] and not plan["is_chosen"]):
        return [picking(way, "last", own)]
    is_averaged = is_repeated and not (plan["is_chosen"] or plan["in_folds"])
    return [picking(way, "mean" if is_averaged else "best", own)]


@cache
def _numbers(text: str) -> tuple[Array, Array]:
    """The numbers in a text, and how far each may be from what was rounded."""
    found = list({(m[0], int((m[2] or "e0")[1:]) - len(m[1])) for m in _NUMBER.finditer(text)})
    values, powers = (np.array([each[at] for each in found], float) for at in range(2))
    return values, 0.501 * 10.0 ** np.clip(powers, -300, 300)


def _is_in(value: float, text: str, strictly: bool = False) -> bool:
    """Whether it is printed, to two digits or, `strictly`, to three."""
    numbers, errors = _numbers(text)
    for shown in (abs(value), abs(value) * 100):
        is_telling = (errors < shown / (190 if strictly else 19)) | (numbers == shown)
        if (is_telling & (np.abs(numbers - shown) <= errors + 1e-7 * shown)).any():
            return True
    return False
