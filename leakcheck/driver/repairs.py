"""Applying fixes: each is tried in memory, and kept only if checking again bears it out."""

from __future__ import annotations

import errno
import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from leakcheck.core.fix import Edit
from leakcheck.fixes.splice import cell_texts, splice
from leakcheck.report.wording import display_path

if TYPE_CHECKING:
    from leakcheck.core.finding import Finding
    from leakcheck.project.results import Report


@dataclass
class Repair:
    """One file before and after its fixes."""

    path: Path
    original: bytes
    data: bytes
    fixed: int = 0

    def diff(self) -> str:
        """A unified diff. That of a notebook goes cell by cell."""
        import difflib

        before, after = (cell_texts(self.path, content) for content in (self.original, self.data))
        lines = []
        for cell, code in before.items():
            name = display_path(str(self.path)) + (f":cell {cell}" if cell else "")
            for line in difflib.unified_diff(_lines(code), _lines(after[cell]), name, name):
                ending = "\n" if cell else "\n\\ No newline at end of file\n"
                lines.append(line if line.endswith("\n") else line + ending)
        return "".join(lines)

    def write(self) -> None:
        """Replace the file in one step, so that no failure can leave half of it."""
        import tempfile

        target = self.path.resolve()
        status = target.stat()
        if not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, "the file is read-only")
        handle, scratch = tempfile.mkstemp(dir=target.parent, prefix=".leakcheck-")
        try:
            with open(handle, "wb") as file:
                file.write(self.data)
                file.flush()
                os.fsync(handle)
            with suppress(AttributeError, PermissionError):  # Windows; another user's file
                os.chown(scratch, status.st_uid, status.st_gid)
            os.chmod(scratch, status.st_mode & 0o7777)
            if target.read_bytes() != self.original:
                raise OSError(errno.EBUSY, "the file changed while it was being checked")
            os.replace(scratch, target)
        finally:
            Path(scratch).unlink(missing_ok=True)


def _lines(code: str) -> list[str]:
    """As `patch` counts them."""
    *whole, last = code.split("\n")
    return [line + "\n" for line in whole] + [last] * bool(last)


@dataclass
class _Attempt:
    data: bytes
    targets: list[Finding]
    cells: set[int | None]


class _File:
    """A file on its way from one accepted attempt to the next."""

    def __init__(self, repair: Repair, report: Report) -> None:
        self.repair = repair
        self._start_from(report)

    def _start_from(self, report: Report) -> None:
        self._findings = self._own(report.findings)
        self._codes = self._count(report)
        self.attempts = self._attempts()

    def _own(self, findings: list[Finding]) -> list[Finding]:
        path = str(self.repair.path)
        return [finding for finding in findings if finding.location.path == path]

    def _count(self, report: Report) -> Counter[str]:
        return Counter(finding.code for finding in self._own(report.findings + report.notes))

    def _attempts(self) -> Iterator[_Attempt]:
        fixes = {finding: finding.fix.edits for finding in self._findings if finding.fix}
        # Single edits that lie apart go together, to save checks. Larger fixes rest on the code
        # around them, and go alone.
        together: dict[Finding, Edit] = {}
        for finding, (edit, *more) in fixes.items():
            if not more and not any(edit.touches(other) for other in together.values()):
                together[finding] = edit
        groups = [list(together)] if len(together) > 1 else []
        for group in groups + [[finding] for finding in fixes]:
            edits = [edit for finding in group for edit in fixes[finding]]
            with suppress(ValueError):
                data = splice(self.repair.path, self.repair.data, edits)
                yield _Attempt(data, group, {edit.cell for edit in edits})

    def judge(self, attempt: _Attempt, report: Report) -> None:
        """Keep an attempt if its code parses, its findings went, and none came."""
        broken = {error.cell for error in report.errors if error.path == str(self.repair.path)}
        allowed = self._codes - Counter(finding.code for finding in attempt.targets)
        if broken.isdisjoint({None, *attempt.cells}) and self._count(report) <= allowed:
            self.repair.data = attempt.data
            self.repair.fixed += len(attempt.targets)
            self._start_from(report)


def repair(
    findings: Iterable[Finding],
    recheck: Callable[[Mapping[Path, bytes], Collection[Path]], Report],
    originals: Mapping[Path, bytes] | None = None,
) -> list[Repair]:
    """Fix what can be fixed, until nothing is left to try. Writes nothing.

    `recheck(contents, paths)` repeats the check that gave `findings` for some of its paths, with
    other contents for some files. `originals` holds the content of files that are not on disk.
    """
    contents = {}
    for path in sorted({Path(finding.location.path) for finding in findings if finding.fix}):
        with suppress(OSError):
            contents[path] = originals[path] if originals else path.read_bytes()
    if not contents:
        return []
    # Edits count characters, so they must come from the very bytes that they go into.
    report = recheck(contents, contents.keys())
    files = {path: _File(Repair(path, data, data), report) for path, data in contents.items()}

    while attempts := {p: found for p, f in files.items() if (found := next(f.attempts, None))}:
        contents = {path: attempts.get(path, file.repair).data for path, file in files.items()}
        report = recheck(contents, attempts.keys())
        for path, attempt in attempts.items():
            files[path].judge(attempt, report)
    return [file.repair for file in files.values() if file.repair.fixed]
