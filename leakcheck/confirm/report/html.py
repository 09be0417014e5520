"""One self-contained page: the bottom line, and then each finding with its code and its scores."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from leakcheck.confirm.measurement import Confirmation, Measurement
from leakcheck.confirm.report import charts, figures
from leakcheck.confirm.report.text import summary
from leakcheck.core.finding import Finding, Location
from leakcheck.project.results import Report
from leakcheck.report.pages import templates

_MOST_LINES = 6


def render(result: Confirmation, notes: Sequence[str]) -> str:
    pages = templates(__package__)
    pages.filters.update(
        line=figures.line_of,
        figures=figures.Figures,
        score_name=figures.score_name,
        finding_name=figures.finding_name,
        descent=charts.descent,
        repeats=charts.repeats,
    )
    pages.tests.update(spoiled=figures.is_spoiled)
    entries = [(f, m, _code(result.report, f, m)) for f, m in result.by_gap()]
    page = pages.get_template("page.html").render(
        totals=figures.by_importance(result.totals),
        entries=entries,
        anchors={finding: f"finding-{at}" for at, (finding, _, _) in enumerate(entries, 1)},
        shown_gaps={(f, m.gap): figures.Figures(m).gap for f, m, _ in entries},
        summary=summary(result),
        errors=result.report.errors,
        notes=notes,
    )
    return page + "\n"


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
