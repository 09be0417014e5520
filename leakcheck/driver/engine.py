"""Analysing one entry point, and keeping what it gave as plain data."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from leakcheck.core.finding import FileError, Finding, Location, Related
from leakcheck.project.modules import Project
from leakcheck.syntax import Source
from leakcheck.syntax.stack import OutOfTime, on_deep_stack

if TYPE_CHECKING:
    from leakcheck.core.fix import Fix
    from leakcheck.lineage.trace import Trace
    from leakcheck.policy.catalogue import Rule
    from leakcheck.queries.mistake import Mistake

SECONDS_PER_FILE = 120


class Diagnosis(NamedTuple):
    """A finding, with the events behind it."""

    rule: Rule
    mistake: Mistake
    finding: Finding


class Program(NamedTuple):
    """What one entry point does, and what is wrong with it."""

    traces: list[Trace]
    diagnoses: list[Diagnosis]


@dataclass(frozen=True, kw_only=True)
class Options:
    """How to check. What is reported is a matter of the `Settings`."""

    cache: bool = False
    jobs: int | None = None
    """How many worker processes may share the work. With None, this process does it."""
    fixes: bool = False
    """Findings carry their fixes."""
    suspects: bool = False
    """Also run the rules that only the data can settle."""
    detailed: bool = False
    """Keep each entry point's `Program`, and the syntax trees behind it, in this process."""
    as_programs: bool = False
    """Report in the modules that the files import too, and not as their importers use them."""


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
    program: Program | None = None
    """Only in a detailed check: it is no plain data."""


def examine_entry(project: Project, path: str, options: Options, analyse: bool = True) -> Outcome:
    """Analyse a file as a program, or only skim it. Whatever goes wrong is that file's error."""

    def examine() -> Outcome:
        return _analyse_entry(project, path, options) if analyse else _skim_entry(project, path)

    try:
        return on_deep_stack(examine, SECONDS_PER_FILE)
    except RecursionError:
        return unchecked(path, "its code is nested too deeply")
    except OutOfTime as late:
        return unchecked(path, late)
    except Exception as error:
        return unchecked(path, f"internal error ({type(error).__name__}: {error})")


def unchecked(path: str, cause: object) -> Outcome:
    return Outcome(errors=[FileError(path, f"not checked: {cause}")])


def _skim_entry(project: Project, path: str) -> Outcome:
    """The outcome of a file that can hold no finding."""
    source = project.source(path)
    errors = filter(None, [source.failure, *(block.skim() for block in source.cells)])
    return Outcome(errors=list(errors), digests={path: source.digest}, analysed=False)


def _analyse_entry(project: Project, path: str, options: Options) -> Outcome:
    from leakcheck.driver.analysis import analyse

    lookups: dict[tuple[str, str], str | None] = {}

    def load(importer: Source, name: str) -> Source | None:
        key = str(importer.path), name
        lookups[key] = found = project.resolve(*key)
        return project.source(found) if found else None

    entry = project.source(path)
    analysis = analyse(entry, load, suspects=options.suspects)
    diagnoses = [
        Diagnosis(
            r, mistake, _finding(r, mistake, _fix(project, r, mistake) if options.fixes else None)
        )
        for r, mistake in analysis.mistakes
    ]
    errors = entry.errors
    if analysis.gave_up:
        errors = [*errors, FileError(path, f"only partly checked: {analysis.gave_up}")]
    return Outcome(
        findings=[(d.finding, d.mistake.cause.context.root) for d in diagnoses],
        splits=[site.location for site in analysis.splits],
        called=sorted(analysis.called),
        errors=errors,
        lookups=[(*key, found) for key, found in lookups.items()],
        digests={file: project.source(file).digest for file in (path, *lookups.values()) if file},
        program=Program(analysis.traces, diagnoses) if options.detailed else None,
    )


def _finding(rule: Rule, mistake: Mistake, fix: Fix | None) -> Finding:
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
        fix,
    )


def _fix(project: Project, rule: Rule, mistake: Mistake) -> Fix | None:
    from leakcheck.fixes import propose
    from leakcheck.project.sharing import used_elsewhere
    from leakcheck.syntax.editing import keeps_the_notebook

    try:
        fix = propose(rule.fix, mistake, lambda path: used_elsewhere(project, path))
        return fix if fix and keeps_the_notebook(mistake.site.block, fix.edits) else None
    except Exception:  # the finding stands, with its advice
        return None
