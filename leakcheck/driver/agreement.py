"""The findings of programs that were analysed together, in place of those that each had alone."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from leakcheck.core.finding import SEVERITY, Finding, Location
from leakcheck.core.stages import Plan
from leakcheck.driver.engine import Outcome


class _Verdicts:
    """What one run of several programs found."""

    def __init__(self, plan: Plan, outcome: Outcome) -> None:
        self.programs = {stage.program for stage in plan}
        self.levels = {(f.code, f.location): SEVERITY[f.level] for f, _ in outcome.findings}
        self.spoilt = {(f.code, f.stages[-1]) for f, _ in outcome.findings}

    def bear_out(self, finding: Finding, makers: set[str]) -> bool:
        """With another writer in place of the finding's own, the same mistake must follow.

        That does not excuse the `makers`, which make the mistake even alone.
        """
        if makers.intersection(finding.stages) - self.programs:
            return True
        if not self.programs.issuperset(finding.stages):
            return (finding.code, finding.stages[-1]) in self.spoilt
        level = self.levels.get((finding.code, finding.location))
        return level is not None and level <= SEVERITY[finding.level]


def with_stages(alone: Mapping[str, Outcome], runs: Mapping[Plan, Outcome]) -> dict[str, Outcome]:
    """A mistake counts if every run that holds its last stage agrees.

    So a score in one later program excuses a model for all, and a mistake that comes through a file
    must hold for each of the file's writers.
    """
    done = {plan: outcome for plan, outcome in runs.items() if not outcome.is_partial}
    holding: dict[str, list[_Verdicts]] = defaultdict(list)
    for plan, outcome in done.items():
        verdicts = _Verdicts(plan, outcome)
        for program in verdicts.programs:
            holding[program].append(verdicts)
    fixes = {(f.code, f.location): f.fix for own in alone.values() for f, _ in own.findings}
    makers: dict[tuple[str, Location], set[str]] = defaultdict(set)
    for program, own in alone.items():
        for finding, _ in own.findings:
            makers[finding.code, finding.location].add(program)
    merged = {
        program: _beside_other_stages(own) if program in holding else own
        for program, own in alone.items()
    }
    for plan, outcome in runs.items():
        last = plan[-1].program
        own = merged.get(last) or Outcome()
        agreed = [
            (_as_shown(replace(f, fix=fixes.get((f.code, f.location)))), root)
            for f, root in (outcome.findings if plan in done else ())
            if all(other.bear_out(f, makers[f.code, f.location]) for other in holding[f.stages[-1]])
        ]
        merged[last] = replace(
            own,
            findings=own.findings + agreed,
            counts=own.counts + (outcome.counts if plan in done else []),
            accounts=own.accounts + (outcome.accounts if plan in done else []),
            errors=list(dict.fromkeys(own.errors + outcome.errors)),
            digests=own.digests | outcome.digests,
            program=outcome.program or own.program,
        )
    return dict(sorted(merged.items()))


def _beside_other_stages(alone: Outcome) -> Outcome:
    """No other program can give this one's split a seed, even if the split is lost among them."""
    unseeded = [
        (f, root) for f, root in alone.findings if (f.code, f.level) == ("LK401", "warning")
    ]
    return replace(alone, findings=unseeded, counts=[], accounts=[])


def _as_shown(finding: Finding) -> Finding:
    return finding if len(finding.stages) > 1 else replace(finding, stages=())
