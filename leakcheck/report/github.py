"""Workflow commands, which GitHub Actions shows as annotations."""

from __future__ import annotations

from collections import Counter

from leakcheck.core.finding import Location
from leakcheck.project.results import Report
from leakcheck.report.repository import Repository, in_cell
from leakcheck.report.wording import place, printable

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}
_SHOWN = 10
"""How many annotations of each level GitHub shows for a step. The log has them all."""
_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = {**_MESSAGE_ESCAPES, **str.maketrans({":": "%3A", ",": "%2C"})}


def render(report: Report) -> str:
    repository = Repository(report)
    commands = [
        _command(
            _COMMANDS[finding.level],
            f"leakcheck {finding.code} ({finding.name})",
            repository.locate(finding.location),
            # The log shows the message alone, so it names the place too.
            f"{place(finding.location)}: {finding.code} {finding.message}",
            *(f"{place(related.location)}: {related.message}" for related in finding.related),
            *f"help: {finding.help}".split("\n"),
        )
        for finding in report.findings
    ]
    commands += [
        _command("error", "leakcheck", repository.locate_error(e), in_cell(e) + e.message)
        for e in report.errors
    ]
    return _overflow_notice(report) + "".join(commands)


def _overflow_notice(report: Report) -> str:
    """It comes first, so that it is itself shown."""
    levels = Counter(finding.level for finding in report.findings)
    levels["error"] += len(report.errors)
    if max(levels.values()) <= _SHOWN:
        return ""
    return (
        f"::notice title=leakcheck::GitHub shows at most {_SHOWN} annotations of each level."
        f" The log of this step lists all {levels.total()}.\n"
    )


def _command(name: str, title: str, at: Location, *lines: str) -> str:
    properties = {"title": title, "file": at.path, "line": at.line, "endLine": at.end_line}
    if at.line == at.end_line:  # GitHub misplaces a span of several lines that has columns
        properties |= {"col": at.column, "endColumn": at.end_column}
    listed = ",".join(f"{k}={str(v).translate(_PROPERTY_ESCAPES)}" for k, v in properties.items())
    message = "\n".join(map(printable, lines)).translate(_MESSAGE_ESCAPES)
    return f"::{name} {printable(listed)}::{message}\n"
