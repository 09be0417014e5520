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
_FOR_DATA_AND_CODE = ("data", "dataset", "datasets", "model", "models")
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
_OF_ONE_REPOSITORY = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")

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
        self._tracked_in: dict[Path, set[str]] = {}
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
                    is_ignored = _is_ignored(ignores, entry.path + os.sep)
                    if not is_ignored or entry.path in self._tracked(folder):
                        pending.append((entry.path, ignores))
                    elif name in _FOR_DATA_AND_CODE and not self._tracked(folder):
                        # In a copy without git's index, such a line means the data or the weights.
                        pending.append((entry.path, ()))

    def ignores(self, file: str) -> bool:
        folder = os.path.dirname(file)
        is_listed = _is_ignored(self._ignores.get(folder, ()), file)
        return is_listed and file not in self._tracked(folder)

    def _tracked(self, folder: str) -> set[str]:
        repository = repository_of(Path(folder))
        if repository and repository not in self._tracked_in:
            self._tracked_in[repository] = _tracked(repository)
        return self._tracked_in[repository] if repository else set()

    def files(self) -> list[str]:
        return [file for file in self.candidates if not self.ignores(file)]


def _tracked(repository: Path) -> set[str]:
    """The code that git tracks, whatever a .gitignore says, and the folders that hold it."""
    import subprocess

    # A repository's own settings can name a program as its monitor.
    command = ["git", "-c", "core.fsmonitor=", "ls-files", "-z", "--"]
    command += (f":(icase)*{suffix}" for suffix in SUFFIXES)
    # In a hook, these variables would stand for one repository in all the others.
    environment = {k: v for k, v in os.environ.items() if k not in _OF_ONE_REPOSITORY}
    try:
        listed = subprocess.run(
            command, cwd=repository, env=environment, capture_output=True, input=b"", timeout=30
        )
    except (OSError, subprocess.TimeoutExpired):
        return set()
    found: set[str] = set()
    for name in filter(None, os.fsdecode(listed.stdout).split("\0")):
        while name and (path := os.path.join(repository, os.path.normpath(name))) not in found:
            found.add(path)
            name = os.path.dirname(name)
    return found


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
