"""Outcomes from earlier runs, as one JSON file for each entry point.

A record holds while leakcheck itself, every file that was read, and the place that every import
led to are the same. So must `like` be. Other settings apply to outcomes afterwards.
"""

from __future__ import annotations

import json
import os
import sys
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from leakcheck.core.finding import FileError, Finding, Location, Related
from leakcheck.core.stages import Evidence
from leakcheck.core.version import __version__
from leakcheck.driver.engine import Outcome
from leakcheck.libraries import triggers
from leakcheck.policy.catalogue import rule_folders
from leakcheck.project.modules import Project
from leakcheck.syntax.source import digest

if TYPE_CHECKING:
    from leakcheck.core.flows import Account


class Cache:
    """Any fault in reading or writing is only a miss."""

    def __init__(self, project: Project, with_accounts: bool = False) -> None:
        self._project = project
        self._suffix = "-accounts" if with_accounts else ""
        self._folder = os.environ.get("LEAKCHECK_CACHE_DIR") or str(
            project.root / ".leakcheck_cache"
        )
        self._recall_triggers()

    def get(self, slot: str, task: str = "") -> Outcome | None:
        """A slot holds the outcome of the last task that was put there."""
        record = self._read(self._file(slot), self._key(slot, task))
        outcome = _outcome(**record) if record else None
        return outcome if outcome and _is_current(self._project, outcome) else None

    def put(self, slot: str, outcome: Outcome, task: str = "") -> None:
        self._write(self._file(slot), self._key(slot, task), outcome)

    def _recall_triggers(self) -> None:
        file = os.path.join(self._folder, ".triggers")
        if kept := self._read(file, ""):
            triggers.current(triggers.Triggers(*kept))
        else:
            self._write(file, "", triggers.current())

    def _read(self, path: str, key: str) -> Any:
        """Only an undamaged record that this very installation wrote under the key."""
        try:
            with open(path, encoding="ascii") as file:
                seal, _, record = file.read().partition("\n")
        except (OSError, ValueError):
            return None
        return json.loads(record) if seal == digest(_installation(), key, record) else None

    def _write(self, file: str, key: str, content: object) -> None:
        record = json.dumps(content, default=vars)
        with suppress(OSError):
            if not os.path.isdir(self._folder):
                os.makedirs(self._folder)
                Path(self._folder, ".gitignore").write_text("*\n")
            # Never write through a link, which a repository could ship.
            with suppress(FileNotFoundError):
                os.unlink(file)
            with open(file, "xb", buffering=0) as output:
                output.write(f"{digest(_installation(), key, record)}\n{record}".encode())

    def _key(self, slot: str, task: str) -> str:
        return task + repr(self._project.like(slot.partition("\0")[0]))

    def _file(self, slot: str) -> str:
        return os.path.join(self._folder, digest(slot) + self._suffix)


class Memory:
    """The same within one process, for as long as snapshots hand on `Project.remembered`."""

    def __init__(self, project: Project) -> None:
        self._project = project

    def get(self, slot: str, task: str = "") -> Outcome | None:
        kept = self._project.remembered.get(slot + task)
        return kept if isinstance(kept, Outcome) and _is_current(self._project, kept) else None

    def put(self, slot: str, outcome: Outcome, task: str = "") -> None:
        self._project.remembered[slot + task] = outcome


Store = Cache | Memory


def _is_current(project: Project, outcome: Outcome) -> bool:
    if any(project.source(file).digest != seen for file, seen in outcome.digests.items()):
        return False
    return all(project.resolve(file, name) == found for file, name, found in outcome.lookups)


@cache
def _installation() -> str:
    """Changes with any file of leakcheck, so also between two commits of one version."""
    libcst = find_spec("libcst")
    files = [libcst.origin] if libcst and libcst.origin else []
    for package in (os.path.dirname(os.path.dirname(__file__)), *rule_folders()):
        for folder, subfolders, names in os.walk(package):
            subfolders[:] = set(subfolders) - {"__pycache__"}
            files += [os.path.join(folder, name) for name in names]
    stamps = [f"{file}{os.stat(file).st_mtime_ns}" for file in sorted(files)]
    return digest(__version__, sys.version, *stamps)


def _outcome(
    findings: Any, splits: Any, errors: Any, evidence: Any, accounts: Any, **plain: Any
) -> Outcome:
    return Outcome(
        findings=[(_finding(**finding), root) for finding, root in findings],
        splits=[Location(*split) for split in splits],
        errors=[FileError(**error) for error in errors],
        evidence=[(path, Evidence(*e)._replace(location=Location(*e[-1]))) for path, e in evidence],
        accounts=list(map(_account, accounts)),
        **plain,
    )


def _finding(location: Any, related: Any, split: Any, stages: Any, **plain: Any) -> Finding:
    return Finding(
        location=Location(*location),
        related=tuple(Related(Location(*at), message) for at, message in related),
        split=split and Location(*split),
        stages=tuple(stages),
        **plain,
    )


def _account(record: Any) -> Account:
    from leakcheck.core.flows import Account

    return Account.restored(*record)
