"""The JSON report."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import Any

from leakcheck.core.finding import FileError, Finding, Location
from leakcheck.project.results import Report
from leakcheck.report.wording import display_path

Extras = Callable[[Finding], Mapping[str, Any]]
"""Further fields for a finding, such as its measurement."""


def render(report: Report, extras: Extras = lambda finding: {}, **more: object) -> str:
    document = {
        "version": 1,
        "files": report.files,
        "splits": report.splits,
        "traced": report.traced,
        "untraced": report.untraced,
        "unknown_libraries": report.unknown_libraries,
        "hidden_notes": report.hidden_notes,
        "baselined": report.baselined,
        "findings": [{**finding_fields(finding), **extras(finding)} for finding in report.findings],
        "errors": [_error(error) for error in report.errors],
        **more,
    }
    return json.dumps(document, indent=2) + "\n"


def finding_fields(finding: Finding) -> dict[str, Any]:
    return {
        "code": finding.code,
        "name": finding.name,
        "level": finding.level,
        **location_fields(finding.location),
        "message": finding.message,
        "help": finding.help,
        "related": [{**location_fields(r.location), "message": r.message} for r in finding.related],
    }


def location_fields(location: Location) -> dict[str, Any]:
    return {**location._asdict(), "path": display_path(location.path)}


def _error(error: FileError) -> dict[str, Any]:
    return {**vars(error), "path": display_path(error.path)}
