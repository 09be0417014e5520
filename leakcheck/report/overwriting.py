"""Which files an output option may replace: only earlier output of the same kind."""

from __future__ import annotations

import codecs
import json
import os
import re
from pathlib import Path
from typing import Literal

from leakcheck.core.errors import ConfigError

Kind = Literal["report", "baseline", "diff"]

_WRITTEN_BY_PEOPLE = (".py", ".pyi", ".ipynb", ".qmd", ".toml", ".cfg", ".ini", ".yml", ".yaml")
_SIGNATURE = b"\nWritten by leakcheck.\n"
_HEAD = 2**16
_LARGEST_JSON = 2**28
_OPENINGS: dict[Kind, tuple[str, ...]] = {
    "report": (
        r"(?:error|warning|note)\[LK\d+\]: ",
        r"No findings(?: in \d+ file|; \d+ split)",
        r"[^\n#]+?:\d+:\d+: LK\d+ \[\w+\] ",
        r"::\w+ title=leakcheck",
        r"verdict +gap |Nothing was measured",
        r"(?is:<!doctype html>.*<title>leakcheck )",
    ),
    # One with a merge conflict in it is no longer JSON.
    "baseline": (r'(?s:\{\s*"version": \d+,\s*"findings": \[.*"statement": )',),
    "diff": (r"--- .*\n\+\+\+ .*\n@@ ",),
}


def protect(file: Path | None, kind: Kind = "report") -> None:
    """Raises ConfigError unless writing this kind of output to the file would lose nothing.

    `emit` asks too. A command asks before its work, so that it stops at once.
    """
    if file is None:
        return
    advice = f"name another file for the {kind}"
    if Path(os.path.realpath(file)).suffix.lower() in _WRITTEN_BY_PEOPLE:
        raise ConfigError(f"{file}: not written: that is a name for code or settings; {advice}")
    try:
        if file.is_file() and not _may_replace(file, kind):
            raise ConfigError(
                f"{file}: not overwritten: it is no earlier {kind} of leakcheck's;"
                f" delete it, or {advice}"
            )
    except OSError as error:
        raise ConfigError(f"{file}: cannot be written: {error.strerror}") from None


def signed(report: bytes) -> bytes:
    """A report in plain text gets a last line to know it by, if its opening does not tell."""
    is_known = report.startswith((b"{", b"[", b"<")) or _opens_as(report[:_HEAD], "report")
    return report if is_known else report + _SIGNATURE


def _may_replace(file: Path, kind: Kind) -> bool:
    with file.open("rb") as stream:
        head = stream.read(_HEAD)
        if head.removeprefix(codecs.BOM_UTF8).lstrip().startswith((b"{", b"[")):
            try:
                return _kind_of_json(json.loads(head + stream.read(_LARGEST_JSON))) == kind
            except (ValueError, RecursionError):
                pass
        stream.seek(max(0, file.stat().st_size - len(_SIGNATURE)))
        return _opens_as(head, kind) or (kind == "report" and stream.read() == _SIGNATURE)


def _opens_as(head: bytes, kind: Kind) -> bool:
    text = head.decode("utf-8-sig", "replace").strip()
    return not text or any(re.match(opening, text) for opening in _OPENINGS[kind])


def _kind_of_json(document: object) -> Kind | None:
    """By its keys, since a formatter may have been at the file."""
    match document:
        case {"version": int(), "files": int(), "errors": list()}:
            return "report"
        case {"version": int(), "findings": [] | [{"code": _, "statement": _}, *_]}:
            return "baseline"
        case {"runs": [{"tool": {"driver": {"name": "leakcheck"}}}]} | []:
            return "report"
        case [*issues] if all(_is_gitlab_issue(issue) for issue in issues):
            return "report"
    return None


def _is_gitlab_issue(issue: object) -> bool:
    return isinstance(issue, dict) and str(issue.get("check_name")).startswith("LK")
