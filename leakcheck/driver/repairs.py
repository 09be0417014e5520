"""Applying fixes: each is tried in memory, and kept only if checking again bears it out."""

from __future__ import annotations

import errno
import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from leakcheck.core.fix import Edit
from leakcheck.fixes.splice import splice

if TYPE_CHECKING:
    from leakcheck.core.finding import Finding
    from leakcheck.project.results import Report


@dataclass
class Repair:
    """One file before and after its fixes."""

    path: Path
    original: bytes
    data: bytes
    fixed: list[Finding] = field(default_factory=list)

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


def bears_out(targets: Collection[Finding], before: Report, after: Report) -> bool:
    """The second check of one file's fixes: its code parses, their findings went, and none came."""
    [path] = {finding.location.path for finding in targets}

    def codes(report: Report) -> Counter[str]:
        found = report.findings + report.notes
        return Counter(finding.code for finding in found if finding.location.path == path)

    edited = {edit.cell for finding in targets if finding.fix for edit in finding.fix.edits}
    broken = {error.cell for error in after.errors if error.path == path}
    allowed = codes(before) - Counter(finding.code for finding in targets)
    return broken.isdisjoint({None, *edited}) and codes(after) <= allowed


def _wanted(findings: Iterable[Finding], unsafe: bool) -> dict[Finding, tuple[Edit, ...]]:
    return {f: f.fix.edits for f in findings if f.fix and (unsafe or f.fix.is_safe)}


@dataclass
class _Attempt:
    data: bytes
    targets: list[Finding]


class _File:
    """A file on its way from one accepted attempt to the next."""

    def __init__(self, repair: Repair, report: Report, unsafe: bool) -> None:
        self.repair = repair
        self._unsafe = unsafe
        self._start_from(report)

    def _start_from(self, report: Report) -> None:
        self._report = report
        self.attempts = self._attempts()

    def _attempts(self) -> Iterator[_Attempt]:
        own = (f for f in self._report.findings if f.location.path == str(self.repair.path))
        fixes = _wanted(own, self._unsafe)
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
                yield _Attempt(data, group)

    def judge(self, attempt: _Attempt, report: Report) -> None:
        if bears_out(attempt.targets, self._report, report):
            self.repair.data = attempt.data
            self.repair.fixed += attempt.targets
            self._start_from(report)


def repair(
    findings: Iterable[Finding],
    recheck: Callable[[Mapping[Path, bytes], Collection[Path]], Report],
    originals: Mapping[Path, bytes] | None = None,
    unsafe: bool = False,
) -> list[Repair]:
    """Fix what can be fixed, until nothing is left to try. Writes nothing.

    `recheck(contents, paths)` repeats the check that gave `findings` for some of its paths, with
    other contents for some files. `originals` holds the content of files that are not on disk.
    """
    paths = {Path(finding.location.path) for finding in _wanted(findings, unsafe)}
    # A file and a link to it are fixed once, under the file's own name if that was checked.
    by_target = {
        path.resolve(): path for path in sorted(paths, key=lambda p: (p == p.resolve(), p))
    }
    contents = {}
    for path in sorted(by_target.values()):
        with suppress(OSError):
            contents[path] = originals[path] if originals else path.read_bytes()
    if not contents:
        return []
    # Edits count characters, so they must come from the very bytes that they go into.
    report = recheck(contents, contents.keys())
    files = {
        path: _File(Repair(path, data, data), report, unsafe) for path, data in contents.items()
    }

    while attempts := {p: found for p, f in files.items() if (found := next(f.attempts, None))}:
        contents = {path: attempts.get(path, file.repair).data for path, file in files.items()}
        report = recheck(contents, attempts.keys())
        for path, attempt in attempts.items():
            files[path].judge(attempt, report)
    return [file.repair for file in files.values() if file.repair.fixed]
