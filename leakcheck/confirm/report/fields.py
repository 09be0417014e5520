"""Measurements as JSON objects."""

from __future__ import annotations

from typing import Any

from leakcheck.confirm.measurement import Comparison, Measurement, Total
from leakcheck.core.finding import Finding, Location
from leakcheck.report.wording import display_path

_FIGURES = (
    *("verdict", "metric", "reported", "honest", "mean_reported", "mean_honest"),
    *("gap", "low", "high", "spread", "threshold", "repeats", "reason"),
)


def of_measurement(measured: Measurement) -> dict[str, Any]:
    by_score = [_place(each.score_at) | _figures(each) for each in measured.by_score]
    return _figures(measured) | {"scores": measured.scores, "by_score": by_score}


def of_total(total: Total) -> dict[str, Any]:
    shares = [_finding(finding) | {"gap": gap} for finding, gap in total.shares]
    left = [_finding(finding) for finding in total.left]
    return _place(total.score_at) | _figures(total) | {"shares": shares, "left": left}


def _figures(compared: Comparison) -> dict[str, Any]:
    return {name: getattr(compared, name) for name in ("model", *_FIGURES)}


def _finding(finding: Finding) -> dict[str, Any]:
    return {"code": finding.code, **_place(finding.location)}


def _place(at: Location | None) -> dict[str, Any]:
    return {"path": display_path(at.path), "cell": at.cell, "line": at.line} if at else {}
