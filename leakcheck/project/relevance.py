"""Which entry points are worth parsing: those that imports link to a split or a fit."""

from __future__ import annotations

import re
from collections.abc import Collection

from leakcheck.libraries.triggers import may_matter
from leakcheck.project.imports import imported_names
from leakcheck.project.modules import Project
from leakcheck.syntax.includes import includes
from leakcheck.syntax.lexing import without_docstrings

_DEFINITION = r"\b(?:class|as) +(\w+)|\bdef +(\w+)(?=[(\[](?!\s*(?:self|cls)\b))|\n(\w[\w, ]*)[:=]"


def relevant(project: Project, entries: Collection[str]) -> set[str]:
    """The entries that matter, import a file that does, or use a name that leads to one.

    Going by names keeps a package's `__init__.py` from linking all who import the package.
    """
    obvious = {path for path in entries if _matters(project, path)}
    return obvious | _linked(project, set(entries) - obvious)


def _linked(project: Project, entries: set[str]) -> set[str]:
    matters, importers = _import_graph(project, entries)
    further: set[str] = set()
    latest = matters
    while latest := {path for module in latest for path in importers.get(module, ())} - further:
        further |= latest
    uses = {path: _used_names(project.source(path).text) for path in further - matters}
    linked, latest = set(matters), matters
    while uses and latest:
        modules = importers.keys() & latest
        leads = {name for path in modules for name in _defined_names(project.source(path).text)}
        latest = {path for path, names in uses.items() if not names.isdisjoint(leads)} - linked
        linked |= latest
    return linked.union(*(importers.get(path, ()) for path in matters)).intersection(entries)


def _import_graph(
    project: Project, entries: Collection[str]
) -> tuple[set[str], dict[str, list[str]]]:
    """The files that matter, and who imports each file, as far as the entries reach."""
    matters: set[str] = set()
    importers: dict[str, list[str]] = {}
    seen, pending = set(entries), list(entries)
    while pending:
        path = pending.pop()
        if path not in entries and _matters(project, path):
            matters.add(path)
        for module in project.imports(path):
            importers.setdefault(module, []).append(path)
            if module not in seen:
                seen.add(module)
                pending.append(module)
    return matters, importers


def _matters(project: Project, path: str) -> bool:
    """An example in a docstring does not count."""
    code = project.source(path).text
    if any(name.rpartition(".")[2] in code for name in project.like(path)):
        return True
    return may_matter(code) and ('"""' not in code or may_matter(without_docstrings(code)))


def _defined_names(code: str) -> list[str]:
    found = re.findall(_DEFINITION, "\n" + without_docstrings(code))
    return re.findall(r"\w+", " ".join(map("".join, found)))


def _used_names(code: str) -> set[str]:
    """The names by which code can reach into another module."""
    imported = {name.rpartition(".")[2] for name in imported_names(code)}
    takes_all = "import *" in code or any(includes(code))
    return imported.union(re.findall(r"\w+" if takes_all else r"\.(\w+)", code))
