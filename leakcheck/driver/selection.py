"""From the findings of several entry points to those that the user is shown."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from leakcheck.core.finding import SEVERITY, Finding, Location
from leakcheck.driver.engine import Outcome
from leakcheck.policy.config import Settings
from leakcheck.policy.suppression import Suppressions
from leakcheck.project.modules import Project


def combine(outcomes: Sequence[Outcome]) -> list[Finding]:
    """One finding for each rule and place, however many entry points lead there."""
    called = {function for outcome in outcomes for function in outcome.called}
    candidates = [f for outcome in outcomes for f, root in outcome.findings if root not in called]
    merged: dict[tuple[str, Location], Finding] = {}
    for finding in sorted(candidates, key=lambda finding: SEVERITY[finding.level]):
        # A step that spoils both a split and a cross-validation is one mistake.
        key = "LK101" if finding.code == "LK102" else finding.code, finding.location
        kept = merged.setdefault(key, finding)
        if (kept.code, finding.code) == ("LK102", "LK101") and (
            finding.level != "note" or kept.level == "note"
        ):
            merged[key] = finding
    return sorted(merged.values(), key=lambda finding: finding.order)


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
