"""Finding the scripts and notebooks in a folder."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

SUFFIXES = (".py", ".ipynb")
SKIPPED_FOLDERS = frozenset(
    ".git .hg .svn .ipynb_checkpoints .virtual_documents .leakcheck_cache .mypy_cache .ruff_cache"
    " .pytest_cache .tox .nox .eggs .venv .pixi .direnv __pycache__ __pypackages__ __MACOSX"
    " node_modules site-packages".split()
)
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")

_Ignores = tuple[tuple[str, "GitIgnoreSpec"], ...]
"""Each .gitignore in force, innermost first, with the folder that it stands in."""


def patterns(lines: list[str]) -> GitIgnoreSpec:
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(lines)


def repository_of(folder: Path) -> Path | None:
    return next((f for f in (folder, *folder.parents) if os.path.exists(f / ".git")), None)


def walk(folder: Path, unreadable: Callable[[OSError], object] = id) -> Iterator[str]:
    """Every script and notebook that git would see. Links to folders are not followed."""
    ignores: _Ignores = ()
    repository = repository_of(folder) or folder
    for parent in reversed(folder.parents):
        if parent.is_relative_to(repository):
            ignores = _with_ignore_file(ignores, str(parent))
    # A folder that is asked for by name is checked even if git ignores it.
    if _is_ignored(ignores, os.path.join(folder, "")):
        ignores = ()
    pending = [(str(folder), ignores)]
    while pending:
        current, ignores = pending.pop()
        try:
            with os.scandir(current) as listing:
                entries = {entry.name: entry for entry in listing}
        except OSError as error:
            unreadable(error)
            continue
        if current != str(folder) and any(mark in entries for mark in _ENVIRONMENT_MARKS):
            continue
        if ".gitignore" in entries:
            ignores = _with_ignore_file(ignores, current)
        for name, entry in entries.items():
            if entry.is_dir(follow_symlinks=False):
                if name not in SKIPPED_FOLDERS and not _is_ignored(ignores, entry.path + os.sep):
                    pending.append((entry.path, ignores))
            elif _is_code(entry, folder) and not _is_ignored(ignores, entry.path):
                yield entry.path


def _is_code(entry: os.DirEntry[str], folder: Path) -> bool:
    if not entry.name.endswith(SUFFIXES) or entry.name.startswith("._"):  # macOS metadata
        return False
    if not entry.is_symlink():
        return entry.is_file()
    # A link to a file in the same folder would report that file twice.
    target = Path(os.path.realpath(entry))
    return os.path.isfile(target) and not target.is_relative_to(os.path.realpath(folder))


def _with_ignore_file(ignores: _Ignores, folder: str) -> _Ignores:
    try:
        text = Path(folder, ".gitignore").read_text("utf-8-sig", "surrogateescape")
    except OSError:
        return ignores
    return ((os.path.join(folder, ""), patterns(text.splitlines())), *ignores)


def _is_ignored(ignores: _Ignores, path: str) -> bool:
    for folder, spec in ignores:
        verdict = spec.check_file(path[len(folder) :]).include
        if verdict is not None:
            return verdict
    return False
