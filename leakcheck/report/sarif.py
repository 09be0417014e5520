"""SARIF 2.1.0, as GitHub code scanning reads it."""

from __future__ import annotations

import json
import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from leakcheck.core.finding import Finding, Location
from leakcheck.core.version import __version__
from leakcheck.policy.catalogue import Rule
from leakcheck.policy.config import catalogue
from leakcheck.project.results import Report
from leakcheck.report.json import Extras
from leakcheck.report.repository import Repository, in_cell

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)


def render(report: Report, extras: Extras = lambda finding: {}) -> str:
    """`extras` become the properties of a result."""
    repository = Repository(report)
    rules = catalogue()
    index = {code: number for number, code in enumerate(rules)}
    results = [
        {
            "ruleId": finding.code,
            "ruleIndex": index[finding.code],
            **_result(finding, repository),
            # GitHub's uploader adds `primaryLocationLineHash`, and warns of any other value.
            "partialFingerprints": {"leakcheckStatement/v1": fingerprint},
            "properties": dict(extras(finding)),
        }
        for finding, fingerprint in repository.fingerprinted()
    ]
    notifications = [
        {
            "level": "warning",  # an error would mean that the whole run failed
            "message": {"text": _plain(in_cell(error) + error.message)},
            "locations": [_location(repository.locate_error(error))],
        }
        for error in report.errors
    ]
    driver = {"name": "leakcheck", "version": __version__, "rules": [*map(_rule, rules.values())]}
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "results": results,
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _rule(rule: Rule) -> dict[str, Any]:
    paragraphs = [p for p in rule.manual.split("\n\n") if not p.startswith("#")]
    manual = _doubled_braces(rule.manual)
    return {
        "id": rule.code,
        "name": rule.name,
        "shortDescription": {"text": _doubled_braces(rule.summary)},
        # GitHub cuts a full description at 1024 characters.
        "fullDescription": {
            "text": _doubled_braces(" ".join(" ".join(paragraphs[:2]).split())[:1000])
        },
        "help": {"text": manual, "markdown": manual},
    }


def _result(finding: Finding, repository: Repository) -> dict[str, Any]:
    here = repository.locate(finding.location)
    related = [_location(repository.locate(r.location), r.message) for r in finding.related]
    # GitHub shows a related location only if the message links to it.
    links = [f"[{_link_text(r.message)}]({number})" for number, r in enumerate(finding.related, 1)]
    paragraphs = [_plain(in_cell(finding.location) + finding.message), ", ".join(links)]
    result = {
        "level": finding.level,
        "message": {"text": "\n".join(filter(None, [*paragraphs, _plain(finding.help)]))},
        "locations": [_location(here)],
    }
    if not related:
        return result
    flow = [{"location": step} for step in [_location(here, finding.label), *related]]
    return {
        **result,
        "relatedLocations": [{"id": number, **at} for number, at in enumerate(related, 1)],
        "codeFlows": [{"threadFlows": [{"locations": flow}]}],
    }


def _location(at: Location, message: str = "") -> dict[str, Any]:
    path = Path(at.path)
    physical = {
        "artifactLocation": {
            "uri": path.as_uri() if path.is_absolute() else quote(os.fsencode(at.path))
        },
        "region": {
            "startLine": at.line,
            "startColumn": at.column,
            "endLine": at.end_line,
            "endColumn": at.end_column,
        },
    }
    described = {"message": {"text": _plain(message)}} if message else {}
    return {"physicalLocation": physical, **described}


def _plain(text: str) -> str:
    """Keeps the user's code from reading as a link or a placeholder."""
    return _link_text(text) if "](" in text else _doubled_braces(text)


def _link_text(text: str) -> str:
    return _doubled_braces(re.sub(r"[][\\]", r"\\\g<0>", text))


def _doubled_braces(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")
