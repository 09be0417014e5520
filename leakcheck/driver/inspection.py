"""Findings with the syntax trees and events behind them, for the editor and for `confirm`."""

from __future__ import annotations

from dataclasses import dataclass

from leakcheck.core.finding import FileError
from leakcheck.driver.engine import Diagnosis, Outcome, analyse_entry, entry_points
from leakcheck.driver.selection import combine, wanted
from leakcheck.policy.config import Settings
from leakcheck.project.modules import Project
from leakcheck.project.relevance import relevant


@dataclass
class Inspection:
    """Findings that keep their syntax trees, for fixes and measurements."""

    diagnoses: list[Diagnosis]
    """Sorted, and with the notes."""
    errors: list[FileError]
    splits: int
    files: set[str]
    """Every file that the result depends on."""


def inspect_program(
    project: Project, path: str, settings: Settings, *, suspects: bool = False
) -> Inspection:
    """The mistakes of one program, in whichever of its modules they stand."""
    results = [analyse_entry(project, path, suspects=suspects)]
    return _inspection(project, path, settings, results, anywhere=True)


def inspect_file(
    project: Project, path: str, settings: Settings, *, fixes: bool = True
) -> Inspection:
    """The mistakes that stand in one file, as a check of the whole project finds them."""
    entries = entry_points(project, [path], settings)
    linked = {path, *relevant(project, entries)}
    results = [analyse_entry(project, entry, fixes=fixes) for entry in sorted(linked)]
    inspection = _inspection(project, path, settings, results, anywhere=False)
    inspection.files.update(entries)
    return inspection


def _inspection(
    project: Project,
    path: str,
    settings: Settings,
    results: list[tuple[Outcome, list[Diagnosis]]],
    anywhere: bool,
) -> Inspection:
    outcomes = [outcome for outcome, _ in results]
    behind = {id(diagnosis.finding): diagnosis for _, found in results for diagnosis in found}
    findings = [f for f in combine(outcomes) if anywhere or f.location.path == path]
    return Inspection(
        diagnoses=[behind[id(finding)] for finding in wanted(findings, project, settings)[0]],
        errors=[error for outcome in outcomes for error in outcome.errors if error.path == path],
        splits=len({split for outcome in outcomes for split in outcome.splits}),
        files={path, *(file for outcome in outcomes for file in outcome.digests)},
    )
