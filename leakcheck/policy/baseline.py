"""Known findings, told apart by their statement's text so that they survive being moved."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from leakcheck.core.errors import ConfigError
from leakcheck.core.finding import SEVERITY, Finding, Level
from leakcheck.project.results import Report
from leakcheck.syntax import Source
from leakcheck.syntax.lexing import without_comments

VERSION = 2

_LAYOUT = re.compile(r"[\s\\()]+|,(?=\s*[)\]}])")


def statement_of(finding: Finding, source: Source) -> str:
    """The logical line in which a finding starts, on one line and without comments."""
    block = source.cell(finding.location.cell)
    if not block:
        return ""
    return " ".join(
        without_comments(block.code[slice(*block.logical_line(finding.location.line))]).split()
    )


def identity(path: str, code: str, statement: str) -> tuple[str, str, str]:
    """What stays the same when a formatter has been at the statement."""
    return path, code, _LAYOUT.sub("", statement).replace("'", '"')


class _Entry(NamedTuple):
    level: Level
    programs: dict[str, Level] | None
    """The other files that led to the finding, with its level in each. Version 1 does not say."""

    def excuses(self, level: Level, program: str | None) -> bool:
        known = self.programs.get(program) if program and self.programs is not None else self.level
        return known is not None and SEVERITY[known] <= SEVERITY[level]


class Baseline:
    """Raises ConfigError if the file cannot be used."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._known: dict[tuple[str, str, str], list[_Entry]] = {}
        try:
            document = json.loads(file.read_bytes())
            if (version := document["version"]) not in (1, VERSION):
                raise ConfigError(
                    f"{file}: baseline version {version!r} is not supported;"
                    " upgrade leakcheck, or write it again with --write-baseline"
                )
            for entry in document["findings"]:
                key = identity(entry["path"], entry["code"], entry["statement"])
                known = _Entry("error", None) if version == 1 else _read_entry(entry)
                self._known.setdefault(key, []).append(known)
        except OSError as error:
            raise ConfigError(f"{file}: the baseline cannot be read: {error.strerror}") from None
        except (ValueError, LookupError, TypeError, RecursionError):
            raise ConfigError(f"{file}: not a baseline; write one with --write-baseline") from None

    def new(self, findings: Iterable[Finding], source: Source) -> list[Finding]:
        """What is not known of a file's findings. Each entry excuses one.

        Where only some of the programs that lead to a finding are new, it is shown as in those.
        """
        path = _relative(str(source.path), self._file)
        unused: dict[tuple[str, str, str], list[_Entry]] = {}
        new = []
        # The gravest choose first, so that a hidden note never uses up the entry of a warning.
        for finding in sorted(findings, key=lambda finding: SEVERITY[finding.level]):
            key = identity(path, finding.code, statement_of(finding, source))
            entries = unused.setdefault(key, list(self._known.get(key, ())))
            left = [self._not_excused(finding, entry) for entry in entries]
            if not left:
                new.append(finding)
                continue
            fewest = min(left, key=len)
            new += fewest[:1]
            if not fewest:
                del entries[left.index(fewest)]
        return new

    def _not_excused(self, finding: Finding, entry: _Entry) -> list[Finding]:
        return [
            each
            for each in (finding, *finding.repeats)
            if not entry.excuses(each.level, each.program and _relative(each.program, self._file))
        ]


def render_baseline(report: Report, file: Path) -> str:
    """JSON with one finding to a line, sorted, and with no line numbers."""
    entries = [_entry(finding, report, file) for finding in report.findings]
    lines = ",".join(sorted(f"\n    {json.dumps(entry)}" for entry in entries))
    return f'{{\n  "version": {VERSION},\n  "findings": [{lines}\n  ]\n}}\n'


def _entry(finding: Finding, report: Report, file: Path) -> dict[str, object]:
    mildest_first = sorted((finding, *finding.repeats), key=lambda each: -SEVERITY[each.level])
    programs = {_relative(f.program, file): f.level for f in mildest_first if f.program}
    return {
        "path": _relative(finding.location.path, file),
        "code": finding.code,
        "statement": statement_of(finding, report.source(finding.location.path)),
        "level": mildest_first[-1].level,
        **({"programs": dict(sorted(programs.items()))} if programs else {}),
    }


def _read_entry(entry: dict[str, Any]) -> _Entry:
    programs = dict(entry.get("programs", {}))
    if not SEVERITY.keys() >= {entry["level"], *programs.values()}:
        raise ValueError("unknown level")
    return _Entry(entry["level"], programs)


def _relative(path: str, baseline: Path) -> str:
    return os.path.relpath(path, baseline.parent).replace(os.sep, "/")
