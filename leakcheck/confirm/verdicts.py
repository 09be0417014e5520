"""From trials to a verdict, and how many trials that takes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import fmean, stdev

from leakcheck.confirm import intervals
from leakcheck.confirm.measurement import Measurement, Verdict
from leakcheck.confirm.runtime.protocol import Reading, Trial

THRESHOLD = 0.01
CHECKPOINTS = (5, 10, 20, 30)
"""The verdict is looked at only after so many repeats, however many run at once."""

_SMOOTH = ("r2", "explained_variance", "correlation")
_OUT_OF_TIME = "time ran out; raise --timeout"

RunTrials = Callable[[Sequence[int], bool], list[Trial]]
"""Runs the trials of some seeds; with True, they also resample the scored rows."""


def decide(run: RunTrials, reading: Reading, repeats: int | None = None) -> Measurement:
    """Repeat until the verdict is clear, or exactly as often as asked."""

    def on_own_split() -> Measurement:
        [resampled] = run([0], True)
        return judge([resampled if "written" in resampled else first], reading)

    trials = run(range(2), False)
    first = trials[0]
    if "written" not in first:
        return _not_run(reading, first)
    if first.get("verdict") == "refuted" or first["design"] == "exact":
        return judge([first], reading)
    if first["split"] == trials[1].get("split"):
        if first["design"] == "spread":
            trials += run(range(2, CHECKPOINTS[1]), False)  # a coarse score may repeat by chance
            if len({trial.get("split") for trial in trials}) == 1:
                return _not_run(reading, Trial(failure="no seed that was tried changes the run"))
        else:
            return on_own_split()
    for total in [repeats] if repeats else CHECKPOINTS:
        trials += run(range(len(trials), total), False)
        done = [
            trial for trial in trials if "written" in trial and trial.get("verdict") != "refuted"
        ]
        failed = [trial for trial in trials if "failure" in trial]
        if len(failed) > len(trials) / 5:
            return _not_run(reading, Trial(failure=f"on other seeds, {failed[0]['failure']}"))
        measured = judge(done, reading)
        if first["design"] == "paired" and "verdict" not in first and _stands_apart(measured):
            return _noting(
                on_own_split(), "on its own split only, since other seeds score unlike it"
            )
        if failed:
            measured = _noting(measured, f"{len(failed)} more failed: {failed[0]['failure']}")
        if any("timed_out" in trial for trial in trials):
            return _noting(measured, _OUT_OF_TIME)
        if _is_clear(measured):
            break
    return measured


def _stands_apart(measured: Measurement) -> bool:
    """Whether other seeds broke something that the program relies on, such as an alignment."""
    own, *others = (written for written, _ in measured.scores)
    if len(others) < CHECKPOINTS[1] - 1:
        return False
    return abs(own - fmean(others)) > max(5 * stdev(others), 20 * (measured.threshold or 0))


def _is_clear(measured: Measurement) -> bool:
    if measured.verdict == "inconclusive":
        return False
    if measured.repeats >= CHECKPOINTS[1]:
        return True
    if measured.gap is None or measured.high is None or measured.threshold is None:
        return False
    return measured.high - measured.gap <= max(abs(measured.gap) / 10, measured.threshold / 2)


def judge(trials: Sequence[Trial], reading: Reading) -> Measurement:
    first = trials[0]
    metric = first.get("metric") or ("r" if reading["root"] else "") + reading["metric"]
    pairs = [(t["written"], t.get("honest")) for t in trials if t["written"] is not None]
    written = [score for score, _ in pairs]
    honest = [score for _, score in pairs if score is not None]
    is_error = reading["lower_is_better"] and reading["metric"] != "error_rate"
    size = abs(fmean(honest or written or [0]))
    measured = Measurement(
        verdict=first.get("verdict", "inconclusive"),
        metric=metric,
        reported=first["written"],
        honest=first.get("honest"),
        spread=stdev(written) if len(written) > 1 and len(set(written)) > 1 else None,
        repeats=len(trials),
        reason="",
        threshold=THRESHOLD * (size if is_error else 1),
        scores=pairs,
    )
    if first["design"] == "spread":
        measured = _judge_spread(measured, written)
    elif honest:
        is_smooth = is_error or reading["metric"] in _SMOOTH
        measured = _judge_gap(measured, trials, -1 if reading["lower_is_better"] else 1, is_smooth)
    elif measured.honest is not None:
        measured = replace(
            measured, reason=f"{metric} {number(measured.honest)} when done properly"
        )
    if "verdict" in first:  # the rows decided, so what they show comes first
        return _noting(replace(measured, reason=first["remark"]), measured.reason)
    return _noting(measured, first.get("remark", ""))


def _judge_spread(measured: Measurement, scores: list[float]) -> Measurement:
    assert measured.threshold is not None
    reason = f"{measured.metric} {number(scores[0])} on this run"
    if len(scores) < 3:
        return replace(measured, reason=reason)
    low, high = intervals.spread_interval(scores)
    reason += (
        f", and from {number(min(scores))} to {number(max(scores))} on {len(scores)} seeds"
        f" (standard deviation {number(stdev(scores))})"
    )
    verdict = _verdict(low, high, measured.threshold)
    return replace(measured, verdict=verdict, spread=stdev(scores), reason=reason)


def _judge_gap(
    measured: Measurement, trials: Sequence[Trial], sign: int, is_smooth: bool
) -> Measurement:
    assert measured.threshold is not None
    first = trials[0]
    gaps = [sign * (score - honest) for score, honest in measured.scores if honest is not None]
    gap, margin = fmean(gaps), _margin(first, gaps)
    reason = f"{measured.metric} {number(measured.reported)} as written, "
    reason += f"{number(measured.honest)} with the mistake undone"
    if abs(gap - gaps[0]) > max(abs(gap) / 2, measured.threshold):  # its own split is not typical
        means = (number(fmean(side)) for side in zip(*measured.scores, strict=True))
        reason += " ({} and {} on average)".format(*means)
    measured = replace(measured, gap=gap, reason=reason)
    if margin is None:
        return _noting(measured, "one split alone gives no interval")
    if first["design"] != "exact" and not is_smooth:
        # A score that counts rows can be the same in every repeat, and still differ in the next.
        margin = max(margin, 3 / (len(trials) * max(first["rows"], 1)))
    low, high = gap - margin, gap + margin
    verdict = first.get("verdict") or _verdict(low, high, measured.threshold or 0)
    measured = replace(measured, verdict=verdict, low=low, high=high)
    is_too_low = verdict == "confirmed" and high < 0
    return _noting(measured, "the mistake makes the model look worse than it is" * is_too_low)


def _margin(first: Trial, gaps: list[float]) -> float | None:
    if first["design"] == "exact":
        return 0
    if len(gaps) > 1:
        is_paired = first["design"] == "paired"
        return intervals.mean_margin(gaps) if is_paired else intervals.prediction_margin(gaps)
    resamples, folds = ([a - b for a, b in first.get(k, ())] for k in ("resamples", "folds"))  # type: ignore[attr-defined]
    if len(resamples) > 20:
        return intervals.prediction_margin(resamples)
    return intervals.mean_margin(folds) if len(folds) > 1 else None


def _verdict(low: float, high: float, threshold: float) -> Verdict:
    if low > threshold or high < -threshold:
        return "confirmed"
    return "negligible" if max(-low, high) <= 2 * threshold else "inconclusive"


def _not_run(reading: Reading, trial: Trial) -> Measurement:
    return Measurement(
        verdict="not-run",
        metric=("r" if reading["root"] else "") + reading["metric"],
        reported=reading["value"],
        reason=trial.get("failure", _OUT_OF_TIME),
    )


def _noting(measured: Measurement, remark: str) -> Measurement:
    return replace(measured, reason="; ".join(filter(None, (measured.reason, remark))))


def number(value: float | None, signed: bool = False) -> str:
    """About three digits, without an exponent where that is readable."""
    if value is None:
        return ""
    sign, size = "+" if signed else "", abs(value)
    if size >= 1e9 or 0 < size < 5e-4 and not signed:
        return f"{value:{sign}.2g}"
    return f"{value:{sign}z.{3 if size < 10 else 2 if size < 1000 else 0}f}"
