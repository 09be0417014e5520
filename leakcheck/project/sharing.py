"""Which of a file's names other files may use, judged from their text. It errs towards too many."""

from __future__ import annotations

import re
from pathlib import Path

from leakcheck.project.imports import imported_names
from leakcheck.project.modules import Project
from leakcheck.syntax.includes import includes

_RUNNING = re.compile(
    r"%run|run_line_magic|run_path|run_module|import_module|__import__|\bexec(?:file)?\("
    r"|spec_from_file_location"
)
_WHOLE_MODULE = re.compile(r"import\s*+\*|\b(?:getattr|vars)\(|__dict__")


def used_elsewhere(project: Project, path: str) -> dict[str, set[str]]:
    """For each file that imports or runs a file, the names that it may take from it."""
    used = {}
    for importer in project.importers([path]):
        text = project.source(importer).text
        names = {name.rpartition(".")[2] for name in imported_names(text)}
        reach = r"\w+" if _WHOLE_MODULE.search(text) or any(includes(text)) else r"\.(\w+)"
        used[importer] = names.union(re.findall(reach, text))
    modules = [Path(module) for module in (path, *used)]
    for other in project.files - {path}:
        text = project.source(other).text
        if any(_runs(text, module) for module in modules):
            used[other] = set(re.findall(r"\w+", text))
    for other in _run_beside(project, [path, *used]) - {path}:
        used[other] = set(re.findall(r"\w+", project.source(other).text))
    return used


def _run_beside(project: Project, paths: list[str]) -> set[str]:
    """The files that these run as a part of themselves, which see all of their names."""
    found: set[str] = set()
    for path in paths:
        names = (name for _, name in includes(project.source(path).text))
        new = set(filter(None, (project.resolve(path, name) for name in names))) - found
        found |= new
        paths += new
    return found


def _runs(text: str, file: Path) -> bool:
    """Whether code runs a file in a way that the project's imports do not show."""
    if file.stem not in text:
        return False
    if file.suffix == ".ipynb" and any(file.stem in n.split(".") for n in imported_names(text)):
        return True
    name = re.compile(rf"(?<!\w){re.escape(file.stem)}(?!\w)")
    return any(_RUNNING.search(line) and name.search(line) for line in text.splitlines())
