"""Which entry points are worth parsing: those that imports link to a split or a fit."""

from __future__ import annotations

from collections.abc import Collection

from leakcheck.project import Project


def may_matter(text: str) -> bool:
    return any(word in text for word in ("fit", "split", "sklearn", "score"))


def relevant(project: Project, entries: Collection[str]) -> set[str]:
    matters: set[str] = set()
    importers: dict[str, list[str]] = {}
    seen, pending = set(entries), list(entries)
    while pending:
        path = pending.pop()
        if may_matter(project.source(path).text):
            matters.add(path)
            continue
        for module in project.imports(path):
            importers.setdefault(module, []).append(path)
            if module not in seen:
                seen.add(module)
                pending.append(module)
    pending = list(matters)
    while pending:
        linked = set(importers.get(pending.pop(), ())) - matters
        matters |= linked
        pending += linked
    return matters.intersection(entries)
