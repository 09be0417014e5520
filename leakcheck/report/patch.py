"""What `--diff` prints: a patch for programs, or the same changes for a reader at a terminal."""

from __future__ import annotations

import difflib
import os
import re
from collections.abc import Iterator

from leakcheck.driver.repairs import Repair
from leakcheck.fixes.splice import cell_texts
from leakcheck.report.wording import display_path, printable

_LINE = re.compile(rb"[^\n]*\n|[^\n]+")
_NEEDS_QUOTES = re.compile(rb'[\x00-\x1f\x7f"\\]')


def patch(repairs: list[Repair]) -> bytes:
    """For `patch -p0` and `git apply -p0`: the files' own bytes, and a notebook's JSON."""
    lines = []
    for repair in repairs:
        name = _patch_name(repair)
        before, after = _LINE.findall(repair.original), _LINE.findall(repair.data)
        for line in difflib.diff_bytes(difflib.unified_diff, before, after, name, name):
            lines.append(
                line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"
            )
    return b"".join(lines)


def _patch_name(repair: Repair) -> bytes:
    """Neither tool follows a symbolic link, and both read a name as C does."""
    name = os.fsencode(display_path(os.path.realpath(repair.path)))
    if _NEEDS_QUOTES.search(name):
        return b'"%s"' % _NEEDS_QUOTES.sub(lambda found: b"\\%03o" % found[0][0], name)
    return name + b"\t" * (b" " in name)


def preview(repairs: list[Repair]) -> str:
    """The code, cell by cell, with nothing in it that could steer a terminal."""
    lines = (line for repair in repairs for line in _changes(repair))
    return "".join(printable(line.expandtabs()) + "\n" for line in lines)


def _changes(repair: Repair) -> Iterator[str]:
    before, after = (cell_texts(repair.path, data) for data in (repair.original, repair.data))
    for cell in before:
        name = display_path(str(repair.path)) + (f":cell {cell}" if cell else "")
        old, new = (re.split(r"\r\n?|\n", texts[cell].rstrip("\r\n")) for texts in (before, after))
        yield from difflib.unified_diff(old, new, name, name, lineterm="")
