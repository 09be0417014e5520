"""What `confirm` finds out about each finding, and about each reported score.

A value that was not measured is None.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from leakcheck.core.finding import Finding, Location
from leakcheck.project.results import Report

Verdict = Literal["confirmed", "inconclusive", "negligible", "refuted", "not-run"]
VERDICTS: tuple[Verdict, ...] = ("confirmed", "inconclusive", "negligible", "refuted", "not-run")


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """One reported score, as written and with some mistakes undone."""

    verdict: Verdict
    reason: str = ""
    model: str | None = None
    metric: str | None = None
    score_at: Location | None = None
    lower_is_better: bool = False
    bounds: tuple[float | None, float | None] = (None, None)
    """The least and the most that the metric can be."""
    reported: float | None = None
    honest: float | None = None
    """Both on the program's own split."""
    mean_reported: float | None = None
    mean_honest: float | None = None
    """Both over the repeats. They differ by just the gap, so show these two beside it."""
    gap: float | None = None
    """Positive if the mistakes flatter the model, whichever way the metric points."""
    low: float | None = None
    high: float | None = None
    spread: float | None = None
    repeats: int = 0
    threshold: float | None = None
    scores: list[tuple[float, float | None]] = field(default_factory=list)
    """As written and honest, for each repeat."""

    @property
    def size(self) -> float:
        """Of the gap, or else of the spread, in thresholds."""
        return abs((self.spread if self.gap is None else self.gap) or 0) / (self.threshold or 1)

    @property
    def weight(self) -> tuple[int, float]:
        """Sorts the verdicts in their order, and in each the largest gap first."""
        return VERDICTS.index(self.verdict), -self.size


@dataclass(frozen=True, kw_only=True)
class Measurement(Comparison):
    """One finding. Its own figures are those of the score that it moves most."""

    by_score: list[Comparison] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Total(Comparison):
    """One reported score, with every mistake undone.

    Where no mistake spoils it, the verdict is `refuted`, the gap is 0 and `repeats` is 1.
    """

    shares: list[tuple[Finding, float | None]] = field(default_factory=list)
    """The findings that were undone, each with its own gap on this score, the largest first.

    Mistakes can hide or add to each other, so the shares need not add up to the gap.
    """
    left: list[Finding] = field(default_factory=list)
    """The findings that spoil this score, and could not be undone."""


@dataclass
class Confirmation:
    report: Report
    measurements: dict[Finding, Measurement]
    late_failure: str | None = None
    """What the program died of after all its scores, which does not spoil them."""
    scored: bool = False
    """Whether the program ran as far as a score that could be read."""
    totals: list[Total] = field(default_factory=list)
    """In program order. A notebook with many models and reports can have dozens."""
    interrupted: bool = False
    """Ctrl-C ended the repeats, so the figures are those known by then."""

    def by_gap(self) -> list[tuple[Finding, Measurement]]:
        return sorted(self.measurements.items(), key=lambda entry: entry[1].weight)
