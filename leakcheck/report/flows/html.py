"""One self-contained page, with a diagram of the way from the rows to each score."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import click

from leakcheck.core.finding import Location
from leakcheck.core.flows import Account
from leakcheck.project.results import Report
from leakcheck.report.flows.outline import (
    Evaluation,
    Line,
    likenesses,
    other_findings,
    sections,
    short_place,
)
from leakcheck.report.pages import templates
from leakcheck.report.text import summary


class Stop(NamedTuple):
    """A box in the diagram, on the rail of the training rows, of the scored rows, or on both."""

    line: Line
    is_parted: bool
    """The rows have been divided above it."""
    on_training: bool
    on_scored: bool


def render(accounts: Sequence[Account], report: Report) -> str:
    def code(at: Location) -> str:
        block = report.source(at.path).cell(at.cell)
        return block.lines.text(at.line).strip() if block else ""

    page = templates(__package__).get_template("page.html")
    return (
        page.render(
            sections=list(sections(accounts, report)),
            others=other_findings(accounts, report),
            likenesses=likenesses(accounts),
            summary=click.unstyle(summary(report, in_trace=True)).splitlines(),
            errors=report.errors,
            stops=_stops,
            short_place=short_place,
            code=code,
        )
        + "\n"
    )


def _stops(evaluation: Evaluation) -> list[Stop]:
    kinds = [line.node.kind for line in evaluation.lines]
    is_held_out = evaluation.standing == "held-out"
    # Separate files are apart from the start.
    parting = kinds.index("split") if "split" in kinds else kinds.count("rows") - 1
    stops = []
    for number, line in enumerate(evaluation.lines):
        kind, saw = line.node.kind, line.node.saw
        is_parted = is_held_out and number > parting
        on_training = kind == "fit" or saw in ("training", "both") or line.standing == "training"
        on_scored = line.standing == "held-out" or saw in ("scored", "both")
        stops.append(Stop(line, is_parted, on_training, on_scored))
    return stops
