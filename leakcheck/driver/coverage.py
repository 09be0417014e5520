"""How much of the programs the analysis followed, over all entry points."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from leakcheck.project.results import Report

if TYPE_CHECKING:
    from leakcheck.core.flows import Account
    from leakcheck.driver.inspection import Inspection


def accounts_of(inspection: Inspection) -> list[Account]:
    from leakcheck.queries.coverage import tally
    from leakcheck.queries.flows import accounts

    found, counts = [], set()
    for path, (traces, diagnoses) in inspection.programs.items():
        for cause in (d.mistake.cause for d in diagnoses):
            if cause.context.root == f"{path}:":
                cause.context = cause.context._replace(root=None)
        for trace in traces:
            found += accounts(trace, path, [(d.rule.code, d.mistake) for d in diagnoses])
            counts |= {(kind, str(key)) for kind, key, _ in tally(trace)}
    add_up(inspection.report, counts)
    return found


def add_up(report: Report, counts: Iterable[tuple[str, str]]) -> None:
    for kind, key in counts:
        if kind == "library":
            report.unknown_libraries = sorted({*report.unknown_libraries, key})
        report.traced += kind == "traced"
        report.untraced += kind == "untraced"
