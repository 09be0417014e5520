"""How each score comes about, as JSON: the report of `check`, with `scores` and `gaps` added."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from leakcheck.core.flows import Account, Blind, Flow, Node
from leakcheck.project.results import Report
from leakcheck.report import json
from leakcheck.report.flows.outline import findings_of, function_of
from leakcheck.report.json import finding_fields, location_fields
from leakcheck.report.wording import display_path

_LISTS = {"rows": "sources", "split": "splits", "step": "steps", "fit": "fits", "choice": "choices"}


def render(accounts: Sequence[Account], report: Report) -> str:
    return json.render(
        report,
        scores=[{**_program(a), **_score(flow, report)} for a in accounts for flow in a.flows],
        gaps=[{**_program(a), **_gap(gap)} for a in accounts for gap in a.gaps],
    )


def _program(account: Account) -> dict[str, Any]:
    return {"program": display_path(account.program), "function": function_of(account)}


def _score(flow: Flow, report: Report) -> dict[str, Any]:
    return {
        **_node(flow.score),
        "standing": flow.standing,
        "callers": [location_fields(at) for at in flow.callers],
        **{
            key: [_node(node) for node in flow.nodes if node.kind == kind]
            for kind, key in _LISTS.items()
        },
        "findings": [finding_fields(finding) for finding in findings_of([flow], report)],
        "gaps": [_gap(gap) for gap in flow.gaps],
    }


def _node(node: Node) -> dict[str, Any]:
    saw = {"saw": node.saw} if node.saw else {}
    at = location_fields(node.location)
    return {**at, "name": node.name, "rows": node.rows, **saw, **dict(node.traits)}


def _gap(gap: Blind) -> dict[str, Any]:
    at = location_fields(gap.location)
    return {**at, "reason": gap.reason, "library": gap.library, "like": gap.like}
