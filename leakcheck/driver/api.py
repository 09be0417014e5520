"""Checking files and folders: what the command itself calls."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from functools import cache as memoize
from pathlib import Path

from leakcheck.core.finding import FileError
from leakcheck.driver import scheduling
from leakcheck.driver.cache import Cache
from leakcheck.driver.engine import Outcome, entry_points
from leakcheck.driver.selection import combine, wanted
from leakcheck.policy.config import Settings
from leakcheck.project.discovery import Folder
from leakcheck.project.modules import INSTALLATIONS, Project, find_root
from leakcheck.project.results import Report
from leakcheck.syntax import read_source


def check(
    paths: Iterable[str | Path],
    settings: Settings | None = None,
    *,
    texts: Mapping[Path, str | bytes] | None = None,
    cache: bool = False,
    jobs: int | None = None,
    fixes: bool = False,
) -> Report:
    """Check scripts, notebooks and folders. Raises ConfigError for bad configuration.

    `texts` stand in for the content of files, which need not exist. With `jobs`, that many worker
    processes share a large check. With `fixes`, findings carry theirs, and the cache is not used.
    """
    settings = settings or Settings()
    buffers = [read_source(path, text) for path, text in (texts or {}).items()]
    report = Report()
    unsaved = {buffer.path for buffer in buffers}
    for root, files in _files_by_root(paths, unsaved, report.errors).items():
        project = Project(root, buffers)
        asked = {file for file in files if not settings.excludes(file)}
        entries = entry_points(project, asked, settings)
        store = Cache(project) if cache and not fixes else None
        _add(
            report,
            project,
            asked,
            settings,
            scheduling.outcomes(project, entries, store, jobs, fixes),
        )
    report.findings.sort(key=lambda finding: finding.order)
    report.errors.sort(key=lambda error: (error.path, error.cell or 0))
    return report


def _files_by_root(
    paths: Iterable[str | Path], unsaved: set[Path], errors: list[FileError]
) -> dict[Path, set[str]]:
    root_of = memoize(find_root)
    roots: dict[Path, set[str]] = {}
    for path in {Path(os.path.abspath(given)) for given in paths}:
        if os.path.isdir(path):
            folder = Folder(path)
            for file in folder.files():
                home = Path(file).parent if path.name in INSTALLATIONS else path
                roots.setdefault(root_of(home), set()).add(file)
            errors += [
                FileError(e.filename, f"cannot be read: {e.strerror}") for e in folder.unreadable
            ]
        elif not os.path.lexists(path) and path not in unsaved:
            errors.append(FileError(str(path), "no such file or folder"))
        elif ".ipynb_checkpoints" not in path.parts:
            roots.setdefault(root_of(path.parent), set()).add(str(path))
    # A file belongs to the outermost project that it was asked for in.
    claimed: set[str] = set()
    for root in sorted(roots):
        roots[root] -= claimed
        claimed |= roots[root]
    return roots


def _add(
    report: Report,
    project: Project,
    asked: set[str],
    settings: Settings,
    outcomes: dict[str, Outcome],
) -> None:
    errors = {path: outcomes[path].errors for path in asked}
    findings = [f for f in combine(list(outcomes.values())) if f.location.path in asked]
    tidy = {path for path in asked if settings.is_strict(path) and not errors[path]}
    findings, baselined = wanted(findings, project, settings, tidy)
    for finding in findings:
        hidden = finding.level == "note" and not settings.is_strict(finding.location.path)
        (report.notes if hidden else report.findings).append(finding)
    splits = {
        split
        for entry, outcome in outcomes.items()
        for split in outcome.splits
        if entry in asked or split.path in asked
    }
    report.baselined += baselined
    report.errors += [error for own in errors.values() for error in own]
    report.files += len(asked)
    report.splits += len(splits)
    report.sources.update({path: project.source(path) for path in asked})
