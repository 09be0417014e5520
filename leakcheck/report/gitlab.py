"""GitLab's code quality report."""

from __future__ import annotations

import json

from leakcheck.project.results import Report
from leakcheck.report.repository import Repository, in_cell

_SEVERITIES = {"error": "critical", "warning": "major", "note": "info"}


def render(report: Report) -> str:
    repository = Repository(report)
    issues = []
    for finding, fingerprint in repository.fingerprinted():
        at = repository.locate(finding.location)
        issues.append(
            {
                "check_name": finding.code,
                "description": f"{finding.code}: {in_cell(finding.location)}{finding.message}",
                "severity": _SEVERITIES[finding.level],
                "fingerprint": fingerprint,
                "location": {"path": at.path, "lines": {"begin": at.line, "end": at.end_line}},
            }
        )
    return json.dumps(issues, indent=2) + "\n"
