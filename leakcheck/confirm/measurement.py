"""What `confirm` finds out about one finding."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from leakcheck.core.finding import Finding, Location
from leakcheck.project.results import Report

Verdict = Literal["confirmed", "inconclusive", "negligible", "refuted", "not-run"]
VERDICTS: tuple[Verdict, ...] = ("confirmed", "inconclusive", "negligible", "refuted", "not-run")


@dataclass(frozen=True, kw_only=True)
class Measurement:
    """A value that was not measured is None."""

    verdict: Verdict
    metric: str | None = None
    reported: float | None = None
    honest: float | None = None
    gap: float | None = None
    """Positive if the mistake flatters the model, whichever way the metric points."""
    low: float | None = None
    high: float | None = None
    spread: float | None = None
    repeats: int = 0
    reason: str
    threshold: float | None = None
    scores: list[tuple[float, float | None]] = field(default_factory=list)
    """As written and honest, for each repeat."""
    score_at: Location | None = None

    def fields(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if name != "score_at"}


@dataclass
class Confirmation:
    report: Report
    measurements: dict[Finding, Measurement]
    late_failure: str | None = None
    """What the program died of after all its scores, which does not spoil them."""
    scored: bool = False
    """Whether the program ran as far as a score that could be read."""

    def by_gap(self) -> list[tuple[Finding, Measurement]]:
        """The verdicts in their order, and in each the largest gap first, in thresholds."""

        def weight(entry: tuple[Finding, Measurement]) -> tuple[int, float]:
            measured = entry[1]
            size = abs(measured.gap or 0) / (measured.threshold or 1)
            return VERDICTS.index(measured.verdict), -size

        return sorted(self.measurements.items(), key=weight)
