"""The table for the terminal."""

from __future__ import annotations

from collections import Counter

import click

from leakcheck.confirm.measurement import VERDICTS, Confirmation, Measurement
from leakcheck.confirm.verdicts import number
from leakcheck.report.wording import counted, place, printable

_HEADINGS = ("verdict", "gap", "95% interval", "repeats", "finding", "place")
_COLOURS = {"confirmed": "red", "inconclusive": "yellow", "not-run": "magenta"}


def render(result: Confirmation) -> str:
    entries = result.by_gap()
    rows = [
        (
            measured.verdict,
            number(measured.gap, signed=True),
            interval(measured),
            str(measured.repeats or ""),
            f"{finding.code} {finding.name}",
            printable(place(finding.location)),
        )
        for finding, measured in entries
    ]
    widths = [max(map(len, column)) for column in zip(_HEADINGS, *rows, strict=True)]

    def line(cells: tuple[str, ...]) -> str:
        return "  ".join(map(str.ljust, cells, widths)).rstrip()

    lines = [click.style(line(_HEADINGS), dim=True)] if rows else []
    for row, (_, measured) in zip(rows, entries, strict=True):
        verdict = click.style(row[0], fg=_COLOURS.get(row[0], "green"), bold=True)
        lines += [verdict + line(row)[len(row[0]) :], f"  {printable(measured.reason)}", ""]
    return "\n".join([*lines, summary(result)]) + "\n"


def interval(measured: Measurement) -> str:
    if measured.low is None or measured.low == measured.high and measured.repeats == 1:
        return "" if measured.low is None else "exact"
    return f"{number(measured.low, signed=True)} to {number(measured.high, signed=True)}"


def summary(result: Confirmation) -> str:
    verdicts = Counter(measured.verdict for measured in result.measurements.values())
    if not verdicts:
        traced = f"{counted(result.report.splits, 'split')} traced"
        if result.scored:
            return f"No findings; {traced}."
        return f"No score was measured, so the program is not cleared; {traced}."
    tally = ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in VERDICTS if verdicts[verdict])
    has_gap = any(measured.gap is not None for measured in result.measurements.values())
    key = " A positive gap flatters the model." if has_gap else ""
    return f"{counted(verdicts.total(), 'finding')}: {tally}.{key}"
