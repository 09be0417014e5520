"""How much of a project the analysis followed, over all its entry points."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING

from leakcheck.driver.engine import Outcome
from leakcheck.driver.selection import called_in
from leakcheck.project.results import Report

if TYPE_CHECKING:
    from leakcheck.core.flows import Account, Flow


def add_counts(report: Report, outcomes: Mapping[str, Outcome], asked: Collection[str]) -> None:
    called = called_in(outcomes)
    counts = [count for outcome in outcomes.values() for count in outcome.counts]
    keys: dict[str, set[str]] = {"traced": set(), "untraced": set(), "library": set()}
    scored = {key for kind, key, *_ in counts if kind == "scored"}
    for kind, key, path, program, root in counts:
        if key not in scored and root not in called and (path in asked or program in asked):
            keys[kind].add(key)
    report.traced += len(keys["traced"])
    report.untraced += len(keys["untraced"])
    report.unknown_libraries = sorted(keys["library"].union(report.unknown_libraries))


def accounts_of(outcomes: Mapping[str, Outcome], asked: Collection[str]) -> list[Account]:
    """One for each program. It may have been analysed once for each stage that follows it."""
    called = called_in(outcomes)
    every = [a for outcome in outcomes.values() for a in outcome.accounts if a.root not in called]
    fits = {n.location for a in every for flow in a.flows for n in flow.nodes if n.kind == "fit"}
    merged: dict[tuple[str, str], Account] = {}
    for account in every:
        key, is_asked = (account.program, account.root or ""), account.program in asked
        own = merged.setdefault(key, account._replace(flows=[], gaps=[]))
        known = set(map(_gist, own.flows))
        own.flows.extend(
            flow
            for flow in account.flows
            if _gist(flow) not in known and (is_asked or flow.score.location.path in asked)
        )
        own.gaps.extend(
            gap
            for gap in dict.fromkeys(account.gaps)
            if gap not in own.gaps and not (gap.is_fit and gap.location in fits)
            if is_asked or gap.location.path in asked
        )
    return [account for _, account in sorted(merged.items()) if account.flows or account.gaps]


def _gist(flow: Flow) -> object:
    return flow.score, flow.standing, flow.nodes
