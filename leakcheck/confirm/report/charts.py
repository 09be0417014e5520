"""Where the marks of the page's charts stand, in percent of an axis."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from leakcheck.confirm.measurement import Comparison, Total
from leakcheck.confirm.report.figures import Figures
from leakcheck.core.finding import Finding

Stretch = tuple[float, float]
"""A start and a width."""


class Axis:
    """It has round ticks, and never runs past what the metric can be."""

    def __init__(self, values: Sequence[float], compared: Comparison) -> None:
        least, most = compared.bounds
        least = -math.inf if least is None else least
        most = math.inf if most is None else most
        values = [min(max(value, least), most) for value in values if math.isfinite(value)] or [0]
        middle, reach = (max(values) + min(values)) / 2, (max(values) - min(values)) / 2
        reach = max(reach, 5 * (compared.threshold or 0)) or 1  # a harmless gap must not fill it
        unit = 10 ** math.floor(math.log10(reach / 2))
        step = next(unit * size for size in (1, 2, 5, 10) if unit * size >= reach / 2)
        first, last = math.floor((middle - reach) / step), math.ceil((middle + reach) / step)
        self.low, self.high = max(first * step, least), min(last * step, most)
        ticks = (round(n * step, 12) for n in range(first, last + 1))
        self.ticks = [(self.at(tick), f"{tick:zg}") for tick in ticks if least <= tick <= most]

    def at(self, value: float) -> float:
        return round(100 * min(max((value - self.low) / (self.high - self.low), 0), 1), 2)

    def between(self, one: float, other: float) -> Stretch:
        start, end = sorted((self.at(one), self.at(other)))
        return start, round(end - start, 2)


@dataclass
class Step:
    finding: Finding | None
    """None for what shows only with all the mistakes undone together."""
    gap: float | None
    new: Stretch
    shared: Stretch
    """The part of its gap that the steps before it have already taken."""


class Descent:
    """From the score as written to the honest one, mistake by mistake."""

    def __init__(self, total: Total, written: float, honest: float) -> None:
        down = 1 if total.lower_is_better else -1
        gap = (honest - written) * down
        moves = _moves(total.shares, gap)
        if abs(rest := gap - sum(new for _, _, new in moves)) > (total.threshold or 0) / 2:
            moves.append((None, rest, rest))
        levels = [written]
        for _, _, new in moves:
            levels.append(levels[-1] + down * new)
        ends = [honest if end is None else written + down * end for end in (total.low, total.high)]
        self.axis = axis = Axis([*levels, *ends, honest], total)
        self.written, self.honest, self.interval = (
            axis.at(written),
            axis.at(honest),
            axis.between(*ends),
        )
        self.steps = [
            Step(
                finding, own, axis.between(start, end), axis.between(end - down * (own or 0), start)
            )
            for (finding, own, _), start, end in zip(moves, levels, levels[1:], strict=False)
        ]


def _moves(
    shares: Sequence[tuple[Finding, float | None]], gap: float
) -> list[tuple[Finding | None, float | None, float]]:
    """Each share, with as much of it as the whole gap has room for."""
    sign = math.copysign(1, gap)
    room = abs(gap) + sum(abs(own) for _, own in shares if own and own * sign < 0)
    moves: list[tuple[Finding | None, float | None, float]] = []
    for finding, own in shares:
        new = min((own or 0) * sign, room)
        room -= max(new, 0)
        moves.append((finding, own, new * sign))
    return moves


def descent(total: Total) -> Descent | None:
    written, honest = Figures(total).sides
    if written is None or honest is None or not total.shares or not math.isfinite(written + honest):
        return None
    return Descent(total, written, honest)


def repeats(measured: Comparison) -> Axis | None:
    """The axis for a dot from each repeat, as written and honest."""
    values = [score for pair in measured.scores for score in pair if score is not None]
    return Axis(values, measured) if len(values) > 1 else None
