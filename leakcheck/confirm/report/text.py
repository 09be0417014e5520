"""The report for the terminal: the bottom line for each score, and then each finding's share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

import click

from leakcheck.confirm.measurement import VERDICTS, Confirmation, Total
from leakcheck.confirm.report.figures import (
    Figures,
    by_importance,
    finding_name,
    is_spoiled,
    line_of,
    score_name,
)
from leakcheck.report.text import coverage
from leakcheck.report.wording import counted, place, printable

_COLOURS = {"confirmed": "red", "inconclusive": "yellow", "not-run": "magenta"}
_IN_FULL, _IN_ALL = 3, 15
"""How many scores get a paragraph, and how many are shown at all."""


def render(result: Confirmation) -> str:
    totals = by_importance(result.totals)
    full = totals if len(totals) <= _IN_FULL else totals[:1]
    parts = [*map(_bottom_line, full), _other_scores(totals[len(full) :]), _findings(result)]
    paragraphs = ["\n".join(lines) for lines in parts]
    return "\n\n".join([*filter(None, paragraphs), summary(result)]) + "\n"


def _bottom_line(total: Total) -> Iterator[str]:
    shown = Figures(total)
    title = click.style(printable(score_name(total)), bold=True)
    yield f"{title}, {printable(line_of(total.score_at))}"
    if not is_spoiled(total):
        yield f"  {shown.own_written} as written, and no mistake that was found touches it"
        return
    if not shown.gap:
        yield printable(f"  {shown.own_written} as written; no honest score: {total.reason}")
    else:
        honest = "with some mistakes undone" if total.left else "honest"
        colour = _COLOURS.get(total.verdict, "green")
        interval = f" (95%: {shown.interval})" if " " in shown.interval else ""
        rows = [("its own split", shown.own_written, shown.own_honest, "")]
        gap = f", gap {click.style(shown.gap, fg=colour, bold=True)}{interval}"
        if total.repeats > 1:
            rows.append((f"mean of {total.repeats} repeats", shown.written, shown.honest, gap))
        else:
            rows = [(*rows[0][:3], gap)]
        width = max(len(row[0]) for row in rows)
        for label, written, undone, rest in rows:
            undone = f", {click.style(f'{undone} {honest}', bold=True)}" if undone else ""
            yield f"  {label:{width}}  {written} as written{undone}{rest}"
    for finding in total.left:
        yield printable(f"  not undone: {finding_name(finding)}, {line_of(finding.location)}")


def _other_scores(totals: Sequence[Total]) -> Iterator[str]:
    headings = ("other scores", "place", "own split", "mean", "honest", "gap", "95% interval", "")
    rows = []
    for total in totals[: _IN_ALL - 1]:
        shown, left = Figures(total), ", ".join(sorted({finding.code for finding in total.left}))
        figures = (shown.written, shown.honest, shown.gap, shown.interval)
        figures = figures if is_spoiled(total) and shown.gap else ("", "", "", "")
        remark = f"not undone: {left}" if left else "" if is_spoiled(total) else "no mistake"
        rows.append(
            (score_name(total), line_of(total.score_at), shown.own_written, *figures, remark)
        )
    yield from _table(headings, rows)
    if more := len(totals) - len(rows):
        yield f"and {more} more, which `--format html` or `json` lists"


def _findings(result: Confirmation) -> Iterator[str]:
    entries = result.by_gap()
    rows = [
        (m.verdict, (f := Figures(m)).gap, f.interval, str(m.repeats or ""))
        + (finding_name(finding), place(finding.location))
        for finding, m in entries
    ]
    lines = _table(("verdict", "gap", "95% interval", "repeats", "finding", "place"), rows)
    yield from lines[:1]
    previous = ""
    for line, (_, measured) in zip(lines[1:], entries, strict=True):
        verdict = measured.verdict
        styled = click.style(verdict, fg=_COLOURS.get(verdict, "green"), bold=True)
        yield styled + line.removeprefix(verdict)
        is_repeated = verdict == "not-run" and measured.reason == previous
        yield f"  {'for the same reason' if is_repeated else printable(measured.reason)}"
        previous = measured.reason


def _table(headings: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> list[str]:
    rows = [tuple(map(printable, row)) for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    first, *lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return [click.style(first, dim=True), *lines] if lines else []


def summary(result: Confirmation) -> str:
    verdicts = Counter(measured.verdict for measured in result.measurements.values())
    if not verdicts:
        traced = coverage(result.report)
        if result.scored and result.report.errors:
            return f"Not all of the program could be checked, so it is not cleared; {traced}."
        if result.scored:
            return f"No findings; {traced}."
        return f"No score was measured, so the program is not cleared; {traced}."
    tally = ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in VERDICTS if verdicts[verdict])
    has_gap = any(measured.gap is not None for measured in result.measurements.values())
    key = " A positive gap flatters the model." if has_gap else ""
    return f"{counted(verdicts.total(), 'finding')}: {tally}.{key}"
