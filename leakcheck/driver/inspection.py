"""The one way from a project's files to their findings, for every command and the editor."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from leakcheck.core.finding import FileError, Finding
from leakcheck.driver import scheduling
from leakcheck.driver.coverage import accounts_of, add_counts
from leakcheck.driver.engine import Diagnosis, Options, Outcome, Program
from leakcheck.driver.selection import combine, wanted
from leakcheck.policy.config import Settings
from leakcheck.policy.refusals import refusals
from leakcheck.project.configuration import DOCUMENTS
from leakcheck.project.modules import Project
from leakcheck.project.results import Report

if TYPE_CHECKING:
    from leakcheck.core.flows import Account


@dataclass
class Inspection:
    """A report, and what lies behind it."""

    report: Report = field(default_factory=Report)
    files: set[str] = field(default_factory=set)
    """Every file that the report depends on."""
    programs: dict[str, Program] = field(default_factory=dict)
    """In a detailed check, each entry point that was analysed, with its share of the report."""
    diagnoses: list[Diagnosis] = field(default_factory=list)
    """In a detailed check, the events behind each finding and each hidden note."""
    accounts: list[Account] = field(default_factory=list)
    """How each score comes about, if that was asked for."""

    def add(
        self, project: Project, asked: Collection[str], settings: Settings, options: Options
    ) -> None:
        """Check some files of one project."""
        project.like = settings.like
        given = set(asked)
        if options.affected:
            asked = {path for path in given if not path.endswith(DOCUMENTS)}
        # Any program may read a configuration file.
        searched = asked if len(asked) == len(given) else {*asked, *_checked(project, settings)}
        others, outcomes = _examined(project, searched, settings, options)
        if options.affected:
            asked = {*asked, *_affected(project, given, outcomes, settings)}
            if asked != searched:  # Their other importers and stages may clear them.
                others, outcomes = _examined(project, asked, settings, options)
        errors = _errors(project, asked, outcomes, options)
        findings = combine(outcomes)
        accounts = accounts_of(outcomes, asked)
        tidy = []
        if not options.as_programs:
            # A score is told with its findings, whichever file they stand in.
            told = {key for account in accounts for flow in account.flows for key in flow.findings}
            findings = [
                f for f in findings if f.location.path in asked or (f.code, f.location) in told
            ]
            tidy = [path for path in asked if settings.is_strict(path) and not errors[path]]
        findings, baselined = wanted(findings, project, settings, tidy)
        splits = {
            split
            for entry, outcome in outcomes.items()
            for split in outcome.splits
            if entry in asked or split.path in asked
        }

        report = self.report
        for finding in findings:
            hidden = finding.level == "note" and not settings.is_strict(finding.location.path)
            (report.notes if hidden else report.findings).append(finding)
        report.baselined += baselined
        report.errors += [error for own in errors.values() for error in own]
        report.files += len(asked)
        report.splits += len(splits)
        report.sources.update({path: project.source(path) for path in asked})
        self.files.update(asked, others, *(outcome.digests for outcome in outcomes.values()))
        add_counts(report, outcomes, asked)
        self.accounts += accounts
        if options.detailed:
            self._add_details(outcomes, findings)

    def _add_details(self, outcomes: dict[str, Outcome], findings: list[Finding]) -> None:
        programs = {path: outcome.program for path, outcome in outcomes.items() if outcome.program}
        behind = {d.finding: d for program in programs.values() for d in program.diagnoses}
        self.diagnoses += [behind[finding] for finding in findings if finding in behind]
        reported = {(finding.code, finding.location) for finding in findings}
        for path, (traces, diagnoses) in programs.items():
            own = [d for d in diagnoses if (d.finding.code, d.finding.location) in reported]
            self.programs[path] = Program(traces, sorted(own, key=lambda d: d.finding.order))

    def sort(self) -> None:
        self.report.findings.sort(key=lambda finding: finding.order)
        self.report.errors.sort(key=lambda error: (error.path, error.cell or 0))


def _examined(
    project: Project, asked: Collection[str], settings: Settings, options: Options
) -> tuple[list[str], dict[str, Outcome]]:
    """The importers of some files, and the outcome of each entry point."""
    importers = () if options.as_programs or options.isolated else project.importers(asked)
    others = [path for path in importers if not settings.excludes(path)]
    return others, scheduling.outcomes(project, asked, others, options, settings.excludes)


def _checked(project: Project, settings: Settings) -> set[str]:
    return {p for p in project.files if not (settings.excludes(p) or project.is_ignored(p))}


def _affected(
    project: Project, given: set[str], outcomes: dict[str, Outcome], settings: Settings
) -> set[str]:
    """The other files with something to show, in the runs that read any of the given files."""
    runs = {path: run for path, run in outcomes.items() if not given.isdisjoint(run.digests)}
    elsewhere = [f for f in combine(runs) if f.location.path not in given]
    return {
        path
        for finding in wanted(elsewhere, project, settings)[0]
        if not (settings.excludes(path := finding.location.path) or project.is_ignored(path))
        if finding.level != "note" or settings.is_strict(path)
    }


def _errors(
    project: Project, asked: Collection[str], outcomes: dict[str, Outcome], options: Options
) -> dict[str, list[FileError]]:
    """Whatever is wrong with a file that has no part in any ML program is not our concern."""
    if options.as_programs:
        return {path: outcomes[path].errors for path in asked}
    analysed = {path: outcome for path, outcome in outcomes.items() if outcome.analysed}
    involved = set(analysed).union(*(outcome.digests for outcome in analysed.values()))
    return {
        path: refusals(outcomes[path].errors, project.source(path))
        if path in involved or project.source(path).is_unread
        else []
        for path in asked
    }


def inspect(
    project: Project, asked: Collection[str], settings: Settings, options: Options
) -> Inspection:
    """Check some files of one project."""
    inspection = Inspection()
    inspection.add(project, asked, settings, options)
    inspection.sort()
    return inspection
