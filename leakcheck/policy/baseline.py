"""Known findings, told apart by their statement's text so that they survive being moved."""

from __future__ import annotations

import json
import os
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from leakcheck.core.errors import ConfigError
from leakcheck.core.finding import Finding
from leakcheck.project.results import Report
from leakcheck.syntax import Source
from leakcheck.syntax.lexing import without_comments

VERSION = 1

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


class Baseline:
    """Raises ConfigError if the file cannot be used."""

    def __init__(self, file: Path) -> None:
        self._file = file
        try:
            document = json.loads(file.read_bytes())
            if document["version"] != VERSION:
                raise ConfigError(
                    f"{file}: baseline version {document['version']!r} is not supported;"
                    " upgrade leakcheck, or write it again with --write-baseline"
                )
            self._known = Counter(
                identity(entry["path"], entry["code"], entry["statement"])
                for entry in document["findings"]
            )
        except OSError as error:
            raise ConfigError(f"{file}: the baseline cannot be read: {error.strerror}") from None
        except (ValueError, LookupError, TypeError, RecursionError):
            raise ConfigError(f"{file}: not a baseline; write one with --write-baseline") from None

    def new(self, findings: Iterable[Finding], source: Source) -> list[Finding]:
        """Those of a file's findings that are not known. Each entry excuses one."""
        path = _relative(str(source.path), self._file)
        seen: Counter[tuple[str, str, str]] = Counter()
        new = []
        # Notes come last, so that a hidden one never uses up the entry of a warning.
        for finding in sorted(findings, key=lambda finding: finding.level == "note"):
            key = identity(path, finding.code, statement_of(finding, source))
            seen[key] += 1
            if seen[key] > self._known[key]:
                new.append(finding)
        return new


def render_baseline(report: Report, file: Path) -> str:
    """JSON with one finding to a line, sorted, and with no line numbers."""
    entries = [
        {
            "path": _relative(finding.location.path, file),
            "code": finding.code,
            "statement": statement_of(finding, report.source(finding.location.path)),
        }
        for finding in report.findings
    ]
    lines = ",".join(sorted(f"\n    {json.dumps(entry)}" for entry in entries))
    return f'{{\n  "version": {VERSION},\n  "findings": [{lines}\n  ]\n}}\n'


def _relative(path: str, baseline: Path) -> str:
    return os.path.relpath(path, baseline.parent).replace(os.sep, "/")
