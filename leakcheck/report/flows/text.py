"""How each score comes about, for a terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator, Sequence

import click

from leakcheck.core.finding import SEVERITY, Finding
from leakcheck.core.flows import Account, Blind
from leakcheck.project.results import Report
from leakcheck.report.flows.outline import (
    Evaluation,
    likenesses,
    other_findings,
    sections,
    short_place,
)
from leakcheck.report.text import summary
from leakcheck.report.wording import printable

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan", "lost": "magenta"}
_Row = tuple[str, str, str]
"""A kind, a place, and what happens there."""


def render(accounts: Sequence[Account], report: Report) -> str:
    parts = []
    for section in sections(accounts, report):
        program = section.program
        blocks = [list(_evaluation(evaluation, program)) for evaluation in section.evaluations]
        parts.append(_section(f"Trace of {section.title}", [*blocks, _gaps(section.gaps, program)]))
    if others := other_findings(accounts, report):
        parts.append(_section("Findings apart from these scores", [_findings(others, None)]))
    if lines := likenesses(accounts):
        advice, *settings = map(printable, lines)
        parts.append(
            "\n".join([textwrap.fill(advice, 100), "", *(f"  {line}" for line in settings), "", ""])
        )
    return "".join(parts) + summary(report, in_trace=True) + "\n"


def _evaluation(evaluation: Evaluation, program: str) -> Iterator[_Row]:
    for line in evaluation.lines:
        text = f"{line.text}: {line.remark}" if line.remark else line.text
        if line.callers:
            text += f" (called from {', '.join(short_place(at, program) for at in line.callers)})"
        yield line.node.kind, short_place(line.node.location, program) + line.span, text
    yield from _gaps(evaluation.gaps, program)
    yield from _findings(evaluation.findings, program)


def _gaps(gaps: Iterable[Blind], program: str) -> list[_Row]:
    return [("lost", short_place(gap.location, program), gap.reason) for gap in gaps]


def _findings(findings: Iterable[Finding], program: str | None) -> list[_Row]:
    """The notes of one rule share a row."""
    alike: dict[object, list[Finding]] = {}
    for finding in sorted(findings, key=lambda finding: SEVERITY[finding.level]):
        alike.setdefault(finding.code if finding.level == "note" else finding, []).append(finding)
    return [
        (
            first.level,
            short_place(first.location, program),
            f"{first.code} {first.message}" + (f" (and {len(more)} like it)" if more else ""),
        )
        for first, *more in alike.values()
    ]


def _section(title: str, blocks: list[list[_Row]]) -> str:
    lines = [click.style(printable(title), bold=True), ""]
    for block in filter(None, blocks):
        width = max(len(place) for _, place, _ in block)
        for kind, place, text in dict.fromkeys(block):
            label = click.style(f"{kind:7}", _COLOURS.get(kind), bold=kind == "score")
            lines.append(f"  {label}  {printable(f'{place:{width}}  {text}')}")
        lines.append("")
    return "\n".join(lines) + "\n"
