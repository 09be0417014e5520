"""Finding the scripts and notebooks in a folder."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from leakcheck.project.configuration import DOCUMENTS, SCRIPTS

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

SUFFIXES = (".py", ".ipynb", ".qmd")
SKIPPED_FOLDERS = frozenset(
    ".git .hg .svn .ipynb_checkpoints .virtual_documents .leakcheck_cache .mypy_cache .ruff_cache"
    " .pytest_cache .tox .nox .eggs .venv .pixi .direnv __pycache__ __pypackages__ __MACOSX"
    " node_modules site-packages".split()
)
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")

_Ignores = tuple[tuple[str, str], ...]
"""The folder and the text of each .gitignore in force, innermost first."""


def patterns(lines: list[str]) -> GitIgnoreSpec:
    """Raises ValueError for a malformed one."""
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(lines)
    except re.error as error:
        raise ValueError(f"malformed pattern: {error.msg}") from None


def repository_of(folder: Path) -> Path | None:
    return next((f for f in (folder, *folder.parents) if os.path.exists(f / ".git")), None)


class Folder:
    """The scripts and notebooks under a folder. Links to folders are not followed."""

    def __init__(self, top: Path, recursive: bool = True) -> None:
        self.candidates: list[str] = []
        """With those that git ignores by their own name, which is slow to tell."""
        self.configuration: list[str] = []
        """The files that may hold settings."""
        self.unreadable: list[OSError] = []
        self._ignores: dict[str, _Ignores] = {}
        pending = [(str(top), _inherited_ignores(top))]
        while pending:
            folder, ignores = pending.pop()
            try:
                with os.scandir(folder) as listing:
                    entries = {entry.name: entry for entry in listing}
            except OSError as error:
                self.unreadable.append(error)
                continue
            if self._ignores and any(mark in entries for mark in _ENVIRONMENT_MARKS):
                continue
            if ".gitignore" in entries:
                ignores = _with_ignore_file(ignores, folder)
            self._ignores[folder] = ignores
            for name, entry in entries.items():
                if not entry.is_dir(follow_symlinks=False):
                    if _is_code(entry, top):
                        self.candidates.append(entry.path)
                    elif name.endswith(DOCUMENTS + SCRIPTS):
                        self.configuration.append(entry.path)
                elif recursive and name not in SKIPPED_FOLDERS:
                    if not _is_ignored(ignores, entry.path + os.sep):
                        pending.append((entry.path, ignores))
                    elif "__init__.py" in entries and os.path.isfile(f"{entry.path}/__init__.py"):
                        # `models/` in a .gitignore means the weights, and not `src/models/`.
                        pending.append((entry.path, ()))

    def ignores(self, file: str) -> bool:
        return _is_ignored(self._ignores.get(os.path.dirname(file), ()), file)

    def files(self) -> list[str]:
        return [file for file in self.candidates if not self.ignores(file)]


def _inherited_ignores(folder: Path) -> _Ignores:
    ignores: _Ignores = ()
    repository = repository_of(folder) or folder
    for parent in reversed(folder.parents):
        if parent.is_relative_to(repository):
            ignores = _with_ignore_file(ignores, str(parent))
    # A folder that is asked for by name is checked even if git ignores it.
    return () if _is_ignored(ignores, os.path.join(folder, "")) else ignores


def _is_code(entry: os.DirEntry[str], folder: Path) -> bool:
    if not entry.name.lower().endswith(SUFFIXES) or entry.name.startswith("._"):  # macOS metadata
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
    return ((os.path.join(folder, ""), text), *ignores)


@lru_cache(maxsize=256)
def _compiled(text: str) -> GitIgnoreSpec:
    spec = patterns([])
    for line in text.splitlines():
        with suppress(ValueError):  # git passes over a malformed line, too
            spec += patterns([line])
    return spec


def _is_ignored(ignores: _Ignores, path: str) -> bool:
    for folder, text in ignores:
        verdict = _compiled(text).check_file(path[len(folder) :]).include
        if verdict is not None:
            return verdict
    return False
