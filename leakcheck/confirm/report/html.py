"""One self-contained page: each finding with its code, and a plot of its scores."""

from __future__ import annotations

from statistics import fmean
from typing import Any

import jinja2

from leakcheck.confirm.measurement import Confirmation, Measurement
from leakcheck.confirm.report.text import interval, summary
from leakcheck.confirm.verdicts import number
from leakcheck.finding import Finding, Location, Report
from leakcheck.report.wording import place

_LEFT, _RIGHT = 90, 430
"""Where the plot's axis begins and ends."""
_MOST_LINES = 6


def render(result: Confirmation) -> str:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(number=number, place=place, interval=interval)
    entries = [
        {"finding": f, "measured": m, "code": _code(result.report, f, m), "plot": _plot(m)}
        for f, m in result.by_gap()
    ]
    page = pages.get_template("page.html")
    return page.render(entries=entries, summary=summary(result), errors=result.report.errors) + "\n"


def _code(report: Report, finding: Finding, measured: Measurement) -> list[dict[str, Any]]:
    """The places that tell the finding's story, each as its lines around the marked text."""
    notes = {related.location: related.message for related in finding.related}
    if measured.score_at:
        notes.setdefault(measured.score_at, "the score that was measured")
    notes[finding.location] = finding.label
    return [
        {
            "at": at,
            "note": notes[at],
            "is_main": at == finding.location,
            "parts": _parts(report, at),
        }
        for at in sorted(notes, key=lambda at: (at.path, at.cell or 0, at.line, at.column))
    ]


def _parts(report: Report, at: Location) -> tuple[str, str, str]:
    block = next(block for block in report.source(at.path).cells if block.cell == at.cell)
    last = min(at.end_line, at.line + _MOST_LINES)
    lines = [block.lines.text(line) for line in range(at.line, last + 1)]
    indent = min(len(line) - len(line.lstrip()) for line in lines if line.strip())
    text = "\n".join(line[indent:] for line in lines)
    start = at.column - 1 - indent
    end = len(text) - (len(lines[-1]) - at.end_column + 1 if last == at.end_line else 0)
    return text[:start], text[start:end], text[end:]


def _plot(measured: Measurement) -> dict[str, Any] | None:
    """A dot for each repeat as written, joined to its honest twin, on one axis."""
    values = [score for pair in measured.scores for score in pair if score is not None]
    if len(values) < 2:
        return None
    # A harmless gap must not fill the plot.
    margin = max(10 * (measured.threshold or 0) - (max(values) - min(values)), 0) / 2 or 0
    low, high = min(values) - margin, max(values) + margin

    def x(score: float | None) -> float | None:
        if score is None:
            return None
        return round(_LEFT + (score - low) / ((high - low) or 1) * (_RIGHT - _LEFT), 1)

    sides = [[s for s in side if s is not None] for side in zip(*measured.scores, strict=True)]
    ticks = [min(values), max(values)] if margin else [low + (high - low) * i / 4 for i in range(5)]
    if margin and x(ticks[1]) - x(ticks[0]) < 45:  # type: ignore[operator]
        ticks = [fmean(ticks)]
    return {
        "pairs": [(x(written), x(honest), written, honest) for written, honest in measured.scores],
        "has_honest": bool(sides[1]),
        "ticks": [(x(tick), number(tick)) for tick in ticks],
    }
