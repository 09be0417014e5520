"""Analysing one entry point, and keeping what it gave as plain data."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from leakcheck.core.finding import FileError, Finding, Location, Related
from leakcheck.policy.config import Settings
from leakcheck.project.modules import Project
from leakcheck.syntax import Source
from leakcheck.syntax.stack import on_deep_stack

if TYPE_CHECKING:
    from leakcheck.core.fix import Fix
    from leakcheck.policy.catalogue import Rule
    from leakcheck.queries.mistake import Mistake


class Diagnosis(NamedTuple):
    """A finding, with the events behind it."""

    rule: Rule
    mistake: Mistake
    finding: Finding


@dataclass
class Outcome:
    """What analysing one entry point gave, as plain data and whatever the settings."""

    findings: list[tuple[Finding, str | None]] = field(default_factory=list)
    """Each with the function that was assumed to be called, if it rests on one."""
    splits: list[Location] = field(default_factory=list)
    called: list[str] = field(default_factory=list)
    errors: list[FileError] = field(default_factory=list)
    lookups: list[tuple[str, str, str | None]] = field(default_factory=list)
    """Each import that was followed or tried: the importer, the name, and the file found."""
    digests: dict[str, str] = field(default_factory=dict)
    """The files that were read. Empty after a failure that may not happen again."""
    analysed: bool = True
    """False if only the syntax was checked."""


def entry_points(project: Project, paths: Collection[str], settings: Settings) -> list[str]:
    """The programs in which findings can arise for these files."""
    importers = [path for path in project.importers(paths) if not settings.excludes(path)]
    return sorted([*paths, *importers])


def skim_entry(project: Project, path: str) -> Outcome:
    """The outcome of a file that can hold no finding."""
    source = project.source(path)
    errors = filter(None, [source.failure, *(block.skim() for block in source.cells)])
    return Outcome(errors=list(errors), digests={path: source.digest}, analysed=False)


def analyse_entry(
    project: Project, path: str, *, suspects: bool = False, fixes: bool = False
) -> tuple[Outcome, list[Diagnosis]]:
    """Analyse one file as a program. Whatever goes wrong becomes an error of that file."""
    try:
        return on_deep_stack(lambda: _analyse_entry(project, path, suspects, fixes))
    except RecursionError:
        message = "not checked: its code is nested too deeply"
    except Exception as error:
        message = f"not checked: internal error ({type(error).__name__}: {error})"
    return Outcome(errors=[FileError(path, message)]), []


def _analyse_entry(
    project: Project, path: str, suspects: bool, fixes: bool
) -> tuple[Outcome, list[Diagnosis]]:
    from leakcheck.driver.analysis import analyse

    lookups: dict[tuple[str, str], str | None] = {}

    def load(importer: Source, name: str) -> Source | None:
        key = str(importer.path), name
        lookups[key] = found = project.resolve(*key)
        return project.source(found) if found else None

    entry = project.source(path)
    analysis = analyse(entry, load, suspects=suspects)
    diagnoses = [
        Diagnosis(r, mistake, _finding(r, mistake, fixes)) for r, mistake in analysis.mistakes
    ]
    errors = entry.errors
    if analysis.gave_up:
        errors = [*errors, FileError(path, f"only partly checked: {analysis.gave_up}")]
    outcome = Outcome(
        findings=[(d.finding, d.mistake.cause.context.root) for d in diagnoses],
        splits=[site.location for site in analysis.splits],
        called=sorted(analysis.called),
        errors=errors,
        lookups=[(*key, found) for key, found in lookups.items()],
        digests={file: project.source(file).digest for file in (path, *lookups.values()) if file},
    )
    return outcome, diagnoses


def _finding(rule: Rule, mistake: Mistake, fixes: bool) -> Finding:
    callers = [(site, "called from here") for site in mistake.cause.context.callers]
    related: dict[Location, Related] = {}
    for site, message in [*mistake.related, *callers]:
        location = site.location
        related.setdefault(location, Related(location, message))
    return Finding(
        rule.code,
        rule.name,
        mistake.level,
        mistake.site.location,
        mistake.message,
        mistake.label,
        mistake.help,
        tuple(related.values()),
        mistake.split.site.location if mistake.split else None,
        _fix(rule, mistake) if fixes else None,
    )


def _fix(rule: Rule, mistake: Mistake) -> Fix | None:
    from leakcheck.fixes import propose

    try:
        return propose(rule.fix, mistake)
    except Exception:  # the finding stands, with its advice
        return None
