"""One line for each finding."""

from __future__ import annotations

from leakcheck.project.results import Report
from leakcheck.report.wording import place, printable


def render(report: Report) -> str:
    return "".join(
        printable(f"{place(f.location)}: {f.code} [{f.level}] {f.message}") + "\n"
        for f in report.findings
    )
