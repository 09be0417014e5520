"""Checking files and folders: what the command itself calls."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from functools import cache as memoize
from pathlib import Path

from leakcheck.core.finding import FileError
from leakcheck.driver.engine import Options
from leakcheck.driver.inspection import Inspection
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

    `texts` stand in for the content of files, which need not exist. With `jobs`, up to that many
    worker processes do the work. With `fixes`, findings carry theirs, and the cache is not used.
    """
    options = Options(cache=cache, jobs=jobs, fixes=fixes)
    return inspect_paths(paths, settings or Settings(), options, texts).report


def inspect_paths(
    paths: Iterable[str | Path],
    settings: Settings,
    options: Options,
    texts: Mapping[Path, str | bytes] | None = None,
    remembered: dict[Path, dict[str, object]] | None = None,
) -> Inspection:
    """Check files and folders, each as a part of its project.

    Checks with the same options may share `remembered`, and then analyse only what has changed.
    """
    buffers = [read_source(path, text) for path, text in (texts or {}).items()]
    inspection = Inspection()
    unsaved = {buffer.path for buffer in buffers}
    for root, files in _files_by_root(paths, unsaved, inspection.report.errors).items():
        asked = {file for file in files if not settings.excludes(file)}
        project = Project(root, buffers)
        if remembered is not None:
            project.remembered = remembered.setdefault(root, {})
        inspection.add(project, asked, settings, options)
    inspection.sort()
    return inspection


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
