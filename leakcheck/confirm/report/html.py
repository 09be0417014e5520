"""One self-contained page: each finding with its code, and a plot of its scores."""

from __future__ import annotations

import math
from typing import Any

import jinja2

from leakcheck.confirm.measurement import Confirmation, Measurement
from leakcheck.confirm.report.text import interval, summary
from leakcheck.confirm.verdicts import number
from leakcheck.core.finding import Finding, Location
from leakcheck.project.results import Report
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
    middle, reach = (max(values) + min(values)) / 2, (max(values) - min(values)) / 2
    reach = max(reach, 5 * (measured.threshold or 0)) or 1
    unit = 10 ** math.floor(math.log10(reach / 2))
    step = next(unit * size for size in (1, 2, 5, 10) if unit * size >= reach / 2)
    ticks = range(math.floor((middle - reach) / step), math.ceil((middle + reach) / step) + 1)

    def x(score: float) -> float:
        share: float = (score / step - ticks[0]) / (len(ticks) - 1)
        return round(_LEFT + share * (_RIGHT - _LEFT), 1)

    return {
        "pairs": [(x(a), None if b is None else x(b), a, b) for a, b in measured.scores],
        "has_honest": measured.honest is not None,
        "ticks": [(x(tick * step), f"{tick * step:.4g}") for tick in ticks],
    }
