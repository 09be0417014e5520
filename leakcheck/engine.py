"""From entry points to findings: analysing one, and combining several."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from leakcheck.config import Settings
from leakcheck.finding import SEVERITY, FileError, Finding, Location, Related
from leakcheck.project import Project
from leakcheck.relevance import relevant
from leakcheck.sources import Source
from leakcheck.sources.stack import on_deep_stack
from leakcheck.suppression import Suppressions

if TYPE_CHECKING:
    from leakcheck.fixes import Fix
    from leakcheck.rule import Mistake, Rule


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


@dataclass
class Inspection:
    """Findings that keep their syntax trees, for fixes and measurements."""

    diagnoses: list[Diagnosis]
    """Sorted, and with the notes."""
    errors: list[FileError]
    splits: int
    files: set[str]
    """Every file that the result depends on."""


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
    from leakcheck.analysis import analyse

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
        return propose(rule, mistake)
    except Exception:  # the finding stands, with its advice
        return None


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
