"""From the findings of several entry points to those that the user is shown."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from leakcheck.core.finding import SEVERITY, Finding, Location
from leakcheck.driver.engine import Outcome
from leakcheck.policy.config import Settings
from leakcheck.policy.suppression import Suppressions
from leakcheck.project.modules import Project


def called_in(outcomes: Mapping[str, Outcome]) -> set[str]:
    """The functions whose real callers are known, so that no assumed call to them counts."""
    return {function for outcome in outcomes.values() for function in outcome.called}


def combine(outcomes: Mapping[str, Outcome]) -> list[Finding]:
    """One finding for each rule and place, however many entry points lead there."""
    called = called_in(outcomes)
    same: dict[tuple[str, Location], list[Finding]] = {}
    for entry, outcome in outcomes.items():
        for finding, root in outcome.findings:
            if root not in called:
                # A step that spoils both a split and a cross-validation is one mistake.
                key = "LK101" if finding.code == "LK102" else finding.code, finding.location
                same.setdefault(key, []).append(_as_made_by(entry, finding))
    merged = []
    for group in same.values():
        first, *repeats = sorted(
            group, key=lambda f: (f.level == "note", f.code == "LK102", SEVERITY[f.level])
        )
        merged.append(replace(first, repeats=tuple(repeats)))
    return sorted(merged, key=lambda finding: finding.order)


def _as_made_by(entry: str, finding: Finding) -> Finding:
    others = {related.location.path for related in finding.related} - {finding.location.path}
    return replace(finding, program=entry) if entry in others else finding


def wanted(
    findings: Iterable[Finding],
    project: Project,
    settings: Settings,
    tidy: Collection[str] = (),
) -> tuple[list[Finding], int]:
    """Those that no setting, comment or baseline silences, and how many the baseline did.

    In the files `tidy`, a comment that silences nothing becomes a finding itself.
    """
    by_path: dict[str, list[Finding]] = {path: [] for path in tidy}
    for finding in findings:
        by_path.setdefault(finding.location.path, []).append(finding)
    kept, baselined = [], 0
    for path, own in by_path.items():
        source, codes = project.source(path), settings.codes(path)
        comments = Suppressions(source)
        own = [finding for finding in own if not comments.silence(finding)]
        if path in tidy:
            own += [finding for finding in comments.unused() if not comments.silence(finding)]
        own = [finding for finding in own if finding.code in codes]
        baseline = settings.baseline(path)
        new = baseline.new(own, source) if baseline else own
        kept += new
        baselined += sum(f.level != "note" or settings.is_strict(path) for f in {*own} - {*new})
    return sorted(kept, key=lambda finding: finding.order), baselined
