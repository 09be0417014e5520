"""The report for people: each finding with its code, its story, and what to write instead."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple
from unicodedata import combining, east_asian_width

import click

from leakcheck.core.finding import SEVERITY, Finding, Location
from leakcheck.project.results import Report
from leakcheck.report.wording import counted, place, printable
from leakcheck.syntax import Source

SourceOf = Callable[[str], Source]

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_WIDTH = 100
_MAX_FOLDED = 3
_MAX_RELATED = 6
_MAX_LIBRARIES = 6


class _Mark(NamedTuple):
    at: Location
    label: str
    colour: str = "blue"
    stroke: str = "-"


def render(report: Report) -> str:
    text = render_findings(report.findings, report.source) + summary(report) + "\n"
    if report.findings:
        text += "`leakcheck explain CODE` describes a rule; --diff shows any automatic fixes.\n"
    return text


def render_findings(findings: Iterable[Finding], source_of: SourceOf, color: bool = True) -> str:
    """Errors come first, and a rule's findings that spoil the same split share one entry."""
    folded: dict[object, list[Finding]] = {}
    for f in sorted(findings, key=lambda finding: SEVERITY[finding.level]):
        folded.setdefault((f.code, f.level, f.location.path, f.split or f.location), []).append(f)
    text = "".join("\n".join(_entry(group, source_of)) + "\n\n" for group in folded.values())
    return text if color else click.unstyle(text)


def summary(report: Report, in_trace: bool = False) -> str:
    levels = Counter(finding.level for finding in report.findings)
    found = [counted(levels[level], level) for level in SEVERITY if levels[level]]
    verdict = click.style(f"Found {', '.join(found)}" if found else "No findings", bold=True)
    lines = [f"{verdict} in {counted(report.files, 'file')}; {coverage(report)}."]
    if names := [f"`{printable(name)}`" for name in report.unknown_libraries]:
        more = len(names) - _MAX_LIBRARIES
        listed = ", ".join(names[:_MAX_LIBRARIES]) + (f" and {more} more" if more > 0 else "")
        lines.append(f"Rows go into code that leakcheck does not know: {listed}.")
    if (report.untraced or names) and not in_trace:
        lines.append("`leakcheck trace` shows where the analysis lost track.")
    if report.hidden_notes and not in_trace:
        lines.append(f"{counted(report.hidden_notes, 'note')} hidden; --strict shows notes.")
    if report.baselined:
        lines.append(f"{counted(report.baselined, 'known finding')} in the baseline.")
    if failed := len({error.path for error in report.errors}):
        lines.append(click.style(f"{counted(failed, 'file')} could not be checked in full.", "red"))
    return "\n".join(lines)


def coverage(report: Report) -> str:
    """How much of the code a verdict rests on."""
    if not report.traced and not report.untraced:
        return "no fit or score was found"
    traced = f"{counted(report.traced, 'score')} traced from split to score"
    lost = "1 fit or score" if report.untraced == 1 else f"{report.untraced} fits or scores"
    return f"{traced}, {lost} not traced" if report.untraced else traced


def _entry(group: list[Finding], source_of: SourceOf) -> Iterator[str]:
    first, colour = group[0], _COLOURS[group[0].level]
    marks = [_Mark(f.location, f.label, colour, "^") for f in group[:_MAX_FOLDED]]
    marks += [_Mark(r.location, r.message) for r in first.related[:_MAX_RELATED]]
    margin = " " * len(str(max(mark.at.line for mark in marks)))
    heading = click.style(f"{first.level}[{first.code}]", colour, bold=True)
    yield heading + click.style(f": {printable(first.message)}", bold=True)

    by_block: dict[tuple[str, int | None], list[_Mark]] = {}
    for mark in marks:
        by_block.setdefault((mark.at.path, mark.at.cell), []).append(mark)
    for number, own in enumerate(by_block.values()):
        yield margin + _frame(":::" if number else "-->") + " " + printable(place(own[0].at))
        yield _frame(f"{margin} |")
        yield from _excerpt(own, source_of(own[0].at.path), margin)
        yield _frame(f"{margin} |")

    if others := [finding.location for finding in group[_MAX_FOLDED:]]:
        places = dict.fromkeys(f"cell {at.cell}" if at.cell else f"line {at.line}" for at in others)
        yield from _footnote(margin, "also", f"{len(others)} more like this: {', '.join(places)}")
    yield from _footnote(margin, "help", first.help)


def _excerpt(marks: list[_Mark], source: Source, margin: str) -> Iterator[str]:
    block = source.cell(marks[0].at.cell)
    shown: tuple[int, str] | None = None
    for mark in sorted(marks, key=lambda mark: (mark.at.line, mark.at.column)):
        at = mark.at
        line = block.lines.text(at.line).rstrip() if block else ""
        end = at.end_column - 1 if at.end_line == at.line else len(line)
        before, marked, after = _clip(line[: at.column - 1], line[at.column - 1 : end], line[end:])
        if shown and at.line > shown[0] + 1:
            yield _frame("...")
        if shown != (shown := (at.line, before + marked + after)):
            yield _frame(f"{at.line:>{len(margin)}} | ") + shown[1]
        underline = f"{mark.stroke * max(1, _columns(marked))} {printable(mark.label)}".rstrip()
        indent = " " * _columns(before)
        yield _frame(f"{margin} | ") + indent + click.style(underline, mark.colour, bold=True)


def _clip(*parts: str) -> tuple[str, str, str]:
    """The text before, in and after a mark, cut down to a window if the line is long."""
    before, marked, after = (printable(part.replace("\t", "    ")) for part in parts)
    if len(before) + len(marked) + len(after) <= _WIDTH + 20:
        return before, marked, after
    if len(before) > _WIDTH // 2:
        before = "..." + before[-_WIDTH // 4 :]
    room = _WIDTH - len(before)
    if len(marked) + len(after) > room:
        after = after[: max(0, room - len(marked))] + "..."
    return before, marked[:room], after


def _columns(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)


def _footnote(margin: str, title: str, text: str) -> Iterator[str]:
    indent = " " * len(f"{margin} = {title}: ")
    lead = _frame(f"{margin} = ") + click.style(f"{title}: ", bold=True)
    for paragraph in text.split("\n"):
        width = _WIDTH - len(indent)
        for line in textwrap.wrap(
            printable(paragraph), width, break_long_words=False, break_on_hyphens=False
        ):
            yield lead + line
            lead = indent


@cache
def _frame(text: str) -> str:
    return click.style(text, "blue", bold=True)
