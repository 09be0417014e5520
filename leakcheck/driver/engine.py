"""Analysing one entry point, and keeping what it gave as plain data."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from leakcheck.core.finding import FileError, Finding, Location, Related
from leakcheck.core.stages import Evidence, Plan, Stage
from leakcheck.project.modules import Project
from leakcheck.syntax import Source
from leakcheck.syntax.stack import OutOfTime, on_deep_stack

if TYPE_CHECKING:
    from leakcheck.core.fix import Fix
    from leakcheck.core.flows import Account, Count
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
    accounts: bool = False
    """Tell how each score comes about."""
    isolated: bool = False
    """Leave out the programs that import the files, or that share data files with them."""
    affected: bool = False
    """Report in the other files of the programs that the files are part of, too."""
    as_programs: bool = False
    """Report in the modules that the files import too, and not as their importers use them."""
    called_elsewhere: frozenset[str] = frozenset()
    """The functions that other programs call, which need no run with unknown arguments."""


@dataclass
class Outcome:
    """What analysing one entry point gave, as plain data and whatever the settings."""

    findings: list[tuple[Finding, str | None]] = field(default_factory=list)
    """Each with the function that was assumed to be called, if it rests on one."""
    splits: list[Location] = field(default_factory=list)
    counts: list[Count] = field(default_factory=list)
    accounts: list[Account] = field(default_factory=list)
    called: list[str] = field(default_factory=list)
    left_to_others: list[str] = field(default_factory=list)
    """The functions that it took other programs to call."""
    errors: list[FileError] = field(default_factory=list)
    lookups: list[tuple[str, str, str | None]] = field(default_factory=list)
    """Each import that was followed or tried: the importer, the name, and the file found."""
    digests: dict[str, str] = field(default_factory=dict)
    """The files that were read. Empty after a failure that may not happen again."""
    analysed: bool = True
    """False if only the syntax was checked."""
    is_partial: bool = False
    """The analysis did not get to the end."""
    reads: dict[str, bool] = field(default_factory=dict)
    """The paths that it reads from others: False where only a function that nothing calls does."""
    writes: dict[str, bool] = field(default_factory=dict)
    """The paths that it writes, and if they hold data."""
    evidence: list[tuple[str, Evidence]] = field(default_factory=list)
    """What it shows about the files that it reads."""
    columns: list[str] = field(default_factory=list)
    """The columns that it names."""
    program: Program | None = None
    """Only in a detailed check: it is no plain data."""


def alone(path: str) -> Plan:
    return (Stage(path),)


def examine_entry(project: Project, path: str, options: Options, plan: Plan) -> Outcome:
    """Analyse a file as the last of a plan's programs, or with an empty plan only skim it.

    Whatever goes wrong is that file's error.
    """

    def examine() -> Outcome:
        return _analyse_entry(project, plan, options) if plan else _skim_entry(project, path)

    try:
        return on_deep_stack(examine, SECONDS_PER_FILE)
    except RecursionError:
        return unchecked(path, "its code is nested too deeply")
    except OutOfTime as late:
        return unchecked(path, late)
    except Exception as error:
        return unchecked(path, f"internal error ({type(error).__name__}: {error})")


def unchecked(path: str, cause: object) -> Outcome:
    return Outcome(errors=[FileError(path, f"not checked: {cause}")], is_partial=True)


def _skim_entry(project: Project, path: str) -> Outcome:
    """The outcome of a file that can hold no finding."""
    source = project.source(path)
    errors = filter(None, [source.failure, *(block.skim() for block in source.cells)])
    return Outcome(errors=list(errors), digests={path: source.digest}, analysed=False)


def _analyse_entry(project: Project, plan: Plan, options: Options) -> Outcome:
    from leakcheck.driver.analysis import analyse
    from leakcheck.queries.crossings import evidence_on_files

    lookups: dict[tuple[str, str], str | None] = {}

    def load(importer: Source, name: str) -> Source | None:
        key = str(importer.path), name
        lookups[key] = found = project.resolve(*key)
        return project.source(found) if found else None

    path, stages = plan[-1].program, [(project.source(stage.program), stage) for stage in plan]
    analysis = analyse(
        stages,
        load,
        project.like(path),
        suspects=options.suspects,
        tell=options.accounts,
        called_elsewhere=options.called_elsewhere,
    )
    (trace,), is_staged = analysis.traces, plan != alone(path)
    diagnoses = []
    for rule, mistake in analysis.mistakes:
        finding = _finding(rule, mistake, _fix(project, rule, mistake) if options.fixes else None)
        finding = _across_stages(finding, trace, mistake) if is_staged else finding
        diagnoses.append(Diagnosis(rule, mistake, finding))
    sure = {read.path for read in trace.reads if not read.context.root}
    filled = {write.path for write in trace.writes if write.holds_data}
    is_busy = (
        filled or trace.splits or trace.steps or trace.predictions or trace.scores or trace.fits
    )
    files = {*(stage.program for stage in plan), *filter(None, lookups.values())}
    errors = project.source(path).errors
    if analysis.gave_up:
        errors = [*errors, FileError(path, f"only partly checked: {analysis.gave_up}")]
    return Outcome(
        findings=[(d.finding, d.mistake.cause.context.root) for d in diagnoses],
        splits=[site.location for site in analysis.splits],
        counts=analysis.counts,
        accounts=analysis.accounts,
        called=sorted(analysis.called),
        left_to_others=[
            name
            for name in options.called_elsewhere - analysis.called
            if name.rpartition(":")[0] in files
        ],
        errors=errors,
        lookups=[(*key, found) for key, found in lookups.items()],
        digests={file: project.source(file).digest for file in sorted(files)},
        is_partial=not trace.complete,
        reads={read.path: read.path in sure for read in trace.reads if is_busy},
        writes={write.path: write.path in filled for write in trace.writes},
        evidence=evidence_on_files(trace),
        columns=sorted(name for name in trace.column_names if isinstance(name, str)),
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


def _across_stages(finding: Finding, trace: Trace, mistake: Mistake) -> Finding:
    from leakcheck.queries.crossings import crossings, stages_of

    links = (Related(site.location, message) for site, message in crossings(trace, mistake))
    return replace(
        finding,
        related=(*links, *finding.related),
        stages=tuple(trace.stages[number] for number in stages_of(mistake)),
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
