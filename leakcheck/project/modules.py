"""The user's own modules: where an import leads, and which files import a file."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import product
from pathlib import Path

from leakcheck.libraries.triggers import is_framework
from leakcheck.project.configuration import CONFIGURATION, Files
from leakcheck.project.discovery import SUFFIXES, Folder
from leakcheck.project.imports import (
    dotted_names,
    imported_names,
    imports_by_name,
    mention_of,
    packages_by_name,
    path_additions,
)
from leakcheck.syntax import Source, read_source
from leakcheck.syntax.includes import INCLUDE, includes

_KEPT_CODE = 500_000
"""How many characters of imported modules stay parsed. A tree takes about 200 bytes for each."""
_DEEPEST_PATH = 20
INSTALLATIONS = ("site-packages", "dist-packages")
"""Folders in which each package is a project of its own."""
_ROOT_MARKS = (".git", "leakcheck.toml", "pyproject.toml", "setup.py", "setup.cfg")


def find_root(path: Path) -> Path:
    """The folder of the project that holds `path`. If nothing marks one, the working directory."""
    path = Path(os.path.abspath(path))
    start = path if os.path.isdir(path) else path.parent
    folders = []
    for folder in (start, *start.parents):
        if _is_shared(folder):
            break
        folders.append(folder)
    for mark in _ROOT_MARKS:
        for folder in folders:
            if os.path.exists(folder / mark):
                return folder
    root = Path.cwd() if Path.cwd() in folders else start
    while os.path.exists(root / "__init__.py") and root.parent in folders:
        root = root.parent
    return root


def _is_shared(folder: Path) -> bool:
    """Whether a folder holds unrelated things, so that it is no project."""
    return (
        folder == folder.parent
        or folder.name in (*INSTALLATIONS, "tmp", "Temp")
        or str(folder) == os.path.expanduser("~")
    )


def _no_likenesses(path: str) -> Mapping[str, str]:
    return {}


class Project:
    """A snapshot of the files under one root: make a new one after they change.

    `buffers` stand in for the files at their paths.
    """

    def __init__(self, root: Path, buffers: Iterable[Source] = ()) -> None:
        self.root = root
        self.buffers: Mapping[str, Source] = {str(source.path): source for source in buffers}
        self.like: Callable[[str], Mapping[str, str]] = _no_likenesses
        """What the settings declare of the team's own names in a program."""
        self.remembered: dict[str, object] = {}
        """What was learned about each program. A later snapshot may take it over, and check it."""
        self._sources = dict(self.buffers)
        self._listings: dict[str, frozenset[str]] = {}
        self._search_paths: dict[str, list[str]] = {}
        self._imports: dict[str, set[str]] = {}
        self._parsed: dict[str, int] = {}
        self._room: float = _KEPT_CODE

    def source(self, path: str | Path) -> Source:
        path = os.path.abspath(path)
        if path not in self._sources:
            self._sources[path] = read_source(Path(path))
        return self._sources[path]

    def release(self, entry: str, modules: Collection[str]) -> None:
        """Free an entry point's tree, and those of the modules that were imported longest ago."""
        if entry not in self._parsed:
            self.source(entry).release()
        for path in modules:
            self._parsed.pop(path, None)
            self._parsed[path] = len(self.source(path).text)
        # What one program needed at once has fitted, and its neighbours will need it too.
        self._room = max(self._room, 1.25 * sum(self._parsed[path] for path in modules))
        while sum(self._parsed.values()) > self._room:
            oldest = next(iter(self._parsed))
            del self._parsed[oldest]
            self.source(oldest).release()

    def resolve(self, importer: str, name: str) -> str | None:
        """The file that a dotted, perhaps relative, name means in the file `importer`."""
        if name.startswith(INCLUDE):
            return self._included(importer, name.removeprefix(INCLUDE))
        if name.startswith(CONFIGURATION):
            return self.configuration.find(importer, name)
        bare = name.lstrip(".")
        parts = bare.split(".") if bare else []
        if dots := len(name) - len(bare):
            folder = importer
            for _ in range(dots):
                folder = os.path.dirname(folder)
            return self._module(folder, parts)
        if not parts:
            return None
        folders = self._search_path(importer)
        if parts[0] in sys.stdlib_module_names:
            folders = [folder for folder in folders[:1] if folder == os.path.dirname(importer)]
        elif parts[0] == self.root.name:
            folders = [*folders, str(self.root.parent)]
        for folder in folders:
            # A script named like a library imports that library; by its dotted path, itself.
            if (found := self._module(folder, parts)) and (found != importer or len(parts) > 1):
                return found
        return None

    def imports(self, path: str) -> set[str]:
        """The project's files that a file may import or run, judged from its text alone."""
        if path not in self._imports:
            text = self.source(path).text
            names = {*imported_names(text), *(name for _, name in includes(text))}
            if imports_by_name(text):
                names.update(self._named_in_configuration, self._in_packages(path))
            found = (self.resolve(path, name) for name in names if not is_framework(name))
            self._imports[path] = {module for module in found if module and module != path}
        return self._imports[path]

    @cached_property
    def _named_in_configuration(self) -> set[str]:
        patterns = ("*.y*ml", "conf*.json", "conf*/*.json")
        files = (path for pattern in patterns for path in self.configuration.matching(pattern))
        return {name for path in files for name in dotted_names(self.source(path).text)}

    def _in_packages(self, path: str) -> Iterator[str]:
        for package in packages_by_name(self.source(path).text):
            for folder in self._search_path(path):
                for file in self._listing(os.path.join(folder, *package.split("."))):
                    yield f"{package}.{file.removesuffix('.py')}"

    def importers(self, paths: Iterable[str]) -> set[str]:
        """The other files that import or run any of these, directly or not."""
        asked = set(paths)
        found: set[str] = set()
        latest = asked
        while modules := latest:
            latest = {
                file
                for file in self._mentioning(modules, self.files - asked - found)
                if not self.imports(file).isdisjoint(modules) and not self.is_ignored(file)
            }
            found |= latest
        return found

    def is_ignored(self, file: str) -> bool:
        return self._folder.ignores(file)

    def _mentioning(self, modules: Collection[str], files: Iterable[str]) -> Iterator[str]:
        """A quick first look, at the bytes of files that are mostly of no further interest."""
        names = {module_name(path) for path in modules} - {""}
        # A relative import does not name the package that it stands in.
        packages = tuple(
            p.removesuffix("__init__.py") for p in modules if p.endswith("__init__.py")
        )
        search = mention_of(names)
        for file in files:
            if file in self._sources or file.startswith(packages) or search(file):
                yield file

    @cached_property
    def _folder(self) -> Folder:
        return Folder(self.root, recursive=not _is_shared(self.root))

    @cached_property
    def configuration(self) -> Files:
        return Files(self._folder.configuration)

    @cached_property
    def files(self) -> set[str]:
        unsaved = {path for path in self.buffers if Path(path).is_relative_to(self.root)}
        return {*self._folder.candidates, *unsaved}

    def _search_path(self, importer: str) -> list[str]:
        """Where a program may find modules: beside it, above it, and in `src`."""
        if importer not in self._search_paths:
            own = os.path.dirname(importer)
            above = [own]
            while len(above[-1]) > len(str(self.root)):
                above.append(os.path.dirname(above[-1]))
            added = [
                os.path.normpath(os.path.join(folder, *pieces))
                for pieces in path_additions(self.source(importer).text)
                for folder in above
            ]
            # Inside a package, a sibling is the last thing that an absolute import means.
            above.sort(key=lambda folder: "__init__.py" in self._listing(folder))
            sources = [os.path.join(f, "src") for f in above if "src" in self._listing(f)]
            self._search_paths[importer] = above + added + sources
        return self._search_paths[importer]

    def _included(self, importer: str, spelling: str) -> str | None:
        """Looked for from the importer's folder upwards, with or without its ending.

        An absolute path is one of another machine, such as a workspace's, so its end decides.
        """
        parts = spelling.replace("\\", "/").split("/")
        ends = [parts[start:] for start in range(1, len(parts))] if not parts[0] else [parts]
        folders = [f for f in Path(importer).parents if f.is_relative_to(self.root)]
        for end, folder in product(ends[-_DEEPEST_PATH:], folders):
            home, name = os.path.split(os.path.normpath(os.path.join(folder, *end)))
            for file in (name + ending for ending in ("", *SUFFIXES)):
                path = os.path.join(home, file)
                if file.lower().endswith(SUFFIXES) and file in self._listing(home):
                    return None if path == importer else path
        return None

    def _module(self, folder: str, parts: list[str]) -> str | None:
        for package in parts[:-1]:
            if package not in self._listing(folder):
                return None
            folder = os.path.join(folder, package)
        listing = self._listing(folder)
        if not parts or parts[-1] in listing:
            package = os.path.join(folder, *parts[-1:])
            if "__init__.py" in self._listing(package):
                return os.path.join(package, "__init__.py")
        if parts and f"{parts[-1]}.py" in listing:
            return os.path.join(folder, f"{parts[-1]}.py")
        return None

    def _listing(self, folder: str) -> frozenset[str]:
        if folder not in self._listings:
            names = [os.path.basename(p) for p in self.buffers if os.path.dirname(p) == folder]
            try:
                names += os.listdir(folder)
            except (OSError, ValueError):
                pass
            self._listings[folder] = frozenset(names)
        return self._listings[folder]


def module_name(path: str) -> str:
    """The word that an import of this file must hold; empty if it cannot be imported."""
    folder, file = os.path.split(path)
    name = os.path.basename(folder) if file == "__init__.py" else file.removesuffix(".py")
    return name if name.isidentifier() else ""
