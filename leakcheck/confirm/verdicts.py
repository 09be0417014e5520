"""From the samples of one score to a verdict, and whether more samples are worth having."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import TypeVar

from leakcheck.confirm import intervals
from leakcheck.confirm.intervals import stdev
from leakcheck.confirm.measurement import Comparison, Verdict
from leakcheck.confirm.runtime.plan import Reading, Sample

THRESHOLD = 0.01
LOOKS = (4, 6, 10, 16, 24, 36, 60, 100, 160, 250, 400)
"""The verdict is looked at only after so many repeats, however many run at once."""
_FEWEST_FOR_NEGLIGIBLE = 6
_TIMES_HELD_OUT = 3
"""Once rows have been held out this often on average, all but one in twenty have been."""
_ENOUGH_FOR_PRECISION = 24
_ENOUGH_FOR_ONE_SIDE = 24
_SHARES = ("accuracy", "error_rate", "precision", "recall", "f1", "auc", "specificity")
_AT_MOST_ONE = ("r2", "explained_variance", "correlation", "kappa", "matthews_corrcoef")

C = TypeVar("C", bound=Comparison)
Pair = tuple[Sample, Sample]
"""Of one seed: with the mistakes, and with them undone."""


def described(reading: Reading, verdict: Verdict = "inconclusive", reason: str = "") -> Comparison:
    metric = ("r" if reading["root"] else "") + reading["metric"]
    bounds: tuple[float | None, float | None] = (0, None) if reading["sign"] < 0 else (None, None)
    if any(name in metric for name in _SHARES):
        bounds = (0, 1)
    elif any(name in metric for name in _AT_MOST_ONE):
        bounds = (None, 1)
    return Comparison(
        verdict=verdict,
        reason=reason,
        model=reading["model"] or None,
        metric=metric,
        lower_is_better=reading["sign"] < 0,
        bounds=bounds,
        reported=reading["value"],
    )


def _threshold(compared: Comparison, size: float) -> float:
    is_bounded = compared.bounds[1] or (not compared.lower_is_better and abs(size) <= 1)
    return THRESHOLD if is_bounded else THRESHOLD * abs(size)


def is_fixed(pairs: Sequence[Pair]) -> bool:
    """Whether other seeds change nothing, or break something that the program relies on."""
    (own, *others), size = [written["value"] for written, _ in pairs], len(pairs)
    if size > 1 and len({(a["held"], a["value"], b["held"], b["value"]) for a, b in pairs}) == 1:
        return True
    if size < LOOKS[0] or len({written["held"] for written, _ in pairs}) == 1:
        return False
    far = max((5 if size >= 10 else 12) * stdev(others), 20 * THRESHOLD * max(abs(own), 1))
    return abs(own - fmean(others)) > far


def compare(
    reading: Reading, pairs: Sequence[Pair], *, family: int = 1, is_tame: bool = False
) -> Comparison:
    """Judge the gap over some seeds. `family` is how many scores have a chance to confirm it."""
    compared = _means(reading, pairs)
    gaps = [reading["sign"] * (written["value"] - honest["value"]) for written, honest in pairs]
    if len(gaps) < 2:
        return noting(compared, "one split alone gives no interval")
    varies = [len({sample["held"] for sample in side}) > 1 for side in zip(*pairs, strict=True)]
    # Where one side is a fixed split, its luck is as unknown as that of one more random split.
    margin = intervals.mean_margin if varies[0] == varies[1] else intervals.prediction_margin
    shares = sum(honest["share"] for _, honest in pairs) if all(varies) else math.inf
    rows = sum(honest["rows"] for _, honest in pairs)
    rarity = 0 if is_tame else intervals.rarity_margin(gaps)
    judged = _judged(compared, lambda risk: margin(gaps, risk) + rarity, rows, family)
    is_thorough = is_tame or not 0 < shares < _TIMES_HELD_OUT
    if len(gaps) < _FEWEST_FOR_NEGLIGIBLE:  # only where every row has been held out, and clearly
        farthest = max(abs(judged.low or 0), abs(judged.high or 0))
        is_thorough = _TIMES_HELD_OUT <= shares < math.inf and farthest <= (judged.threshold or 0)
    if len(gaps) < LOOKS[0] or (judged.verdict == "negligible" and not is_thorough):
        return noting(replace(judged, verdict="inconclusive"), "there are too few repeats to tell")
    return judged


def compare_fixed(reading: Reading, pair: Pair, *, family: int = 1) -> Comparison:
    """Judge the gap on one split, from resamples of its scored rows or else from its folds."""
    compared, (written, honest) = _means(reading, [pair]), pair
    resampled, folds = (
        [a - b for a, b in zip(ones, others, strict=False) if math.isfinite(a - b)]
        for ones, others in (
            (written["resamples"], honest["resamples"]),
            (written["folds"], honest["folds"]),
        )
    )
    if len(resampled) > 20:
        margin = partial(intervals.prediction_margin, resampled)
        return _judged(compared, margin, honest["rows"], family)
    if len(folds) >= LOOKS[0]:
        return _judged(compared, partial(intervals.mean_margin, folds), honest["rows"], family)
    return noting(compared, "one split alone gives no interval")


def _means(reading: Reading, pairs: Sequence[Pair]) -> Comparison:
    written, honest = ([sample["value"] for sample in side] for side in zip(*pairs, strict=True))
    compared = described(reading)
    reason = (
        f"{compared.metric} {number(fmean(written))} as written and {number(fmean(honest))} honest"
    )
    return replace(
        compared,
        reason=reason + (f", on average over {len(pairs)} repeats" if len(pairs) > 1 else ""),
        honest=honest[0],
        mean_reported=fmean(written),
        mean_honest=fmean(honest),
        gap=reading["sign"] * (fmean(written) - fmean(honest)) + 0.0,
        spread=stdev(written) if len(set(written)) > 1 else None,
        repeats=len(pairs),
        threshold=_threshold(compared, fmean(honest)),
        scores=list(zip(written, honest, strict=True)),
    )


def _judged(
    compared: Comparison, margin: Callable[[float], float], rows: int, family: int
) -> Comparison:
    gap, threshold = compared.gap or 0, compared.threshold or 0
    # A score that counts rows can be the same in every repeat, and still differ in the next.
    least = 3 / max(rows, 1) if compared.bounds == (0, 1) else 0
    own, strict = (max(margin(intervals.RISK / n), least) for n in (1, family))
    verdict = _verdict(abs(gap) - strict, abs(gap) + own, threshold)
    most = 1 if compared.bounds == (0, 1) and abs(gap) <= 1 else math.inf
    judged = replace(
        compared, verdict=verdict, low=max(gap - own, -most), high=min(gap + own, most)
    )
    is_too_low = verdict == "confirmed" and gap < 0
    return noting(judged, "the model looks worse than it is" if is_too_low else "")


def compare_spread(reading: Reading, samples: Sequence[Sample], *, family: int = 1) -> Comparison:
    """Judge how much a score varies from seed to seed."""
    values, compared = [sample["value"] for sample in samples], described(reading)
    threshold, metric = _threshold(compared, fmean(values)), compared.metric
    compared = replace(
        compared,
        reason=f"{metric} {number(values[0])} on this run",
        mean_reported=fmean(values),
        repeats=len(values),
        threshold=threshold,
        scores=[(value, None) for value in values],
    )
    if len(values) < LOOKS[0]:
        return noting(compared, "there are too few repeats to tell")
    low = intervals.spread_interval(values, intervals.RISK / family)[0]
    verdict = _verdict(low, intervals.spread_interval(values)[1], threshold)
    if verdict == "negligible" and len(values) < LOOKS[2]:  # a coarse score may repeat by chance
        verdict = "inconclusive"
    reason = (
        f"{compared.reason}, and from {number(min(values))} to {number(max(values))} "
        f"on {len(values)} seeds (standard deviation {number(stdev(values))})"
    )
    return replace(compared, verdict=verdict, spread=stdev(values), reason=reason)


def _verdict(least: float, most: float, threshold: float) -> Verdict:
    if least > threshold:
        return "confirmed"
    return "negligible" if most <= 2 * threshold else "inconclusive"


def next_look(repeats: int) -> int | None:
    return next((look for look in LOOKS if look > repeats), None)


def can_be_decided(compared: Comparison) -> bool:
    """Whether more repeats could settle an open verdict."""
    if compared.verdict != "inconclusive":
        return False
    if compared.gap is None or compared.high is None or compared.repeats < _ENOUGH_FOR_ONE_SIDE:
        return True
    # Against a fixed split, the interval hardly narrows.
    gaps = [written - (honest or 0) for written, honest in compared.scores]
    return compared.high - compared.gap < max(stdev(gaps), 3 * THRESHOLD)


def is_precise(compared: Comparison) -> bool:
    """Whether the gap is known well enough to be quoted."""
    if compared.gap is None or compared.repeats >= _ENOUGH_FOR_PRECISION:
        return compared.repeats >= LOOKS[2]
    gaps = [written - (honest or 0) for written, honest in compared.scores]
    wanted = max(abs(compared.gap) / 15, (compared.threshold or 0) / 5)
    return len(gaps) >= LOOKS[1] and stdev(gaps) / math.sqrt(len(gaps)) <= wanted


def noting(compared: C, *remarks: str) -> C:
    return replace(compared, reason="; ".join(filter(None, (compared.reason, *remarks))))


def number(value: float | None, signed: bool = False) -> str:
    """About three digits, without an exponent where that is readable."""
    if value is None:
        return ""
    sign, size = "+" if signed else "", abs(value)
    if size >= 1e9 or 0 < size < 5e-4 and not signed:
        return f"{value:{sign}.2g}"
    return f"{value:{sign}z.{3 if size < 10 else 2 if size < 1000 else 0}f}"
