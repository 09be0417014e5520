"""Whether two paths, as two programs spell them, mean the same file."""

from __future__ import annotations

import os
import posixpath
import re
from functools import lru_cache
from pathlib import Path

_ANYONES_NAME = re.compile(r"(?i)(train|test|val|valid|validation|dev|data|dataset)(\.\w+)*")
_OPEN = 1000
"""The least distance between paths of which only the ends agree."""
_ABSOLUTE = re.compile(r"/|[A-Za-z]:/")


def file_name(path: str) -> str:
    return path.rpartition("/")[2]


@lru_cache(maxsize=4096)
def places(path: str, program: str, root: str) -> dict[str, int]:
    """Where a path may lead, if a program is started in its own folder or in one above it.

    Each place comes with the number of folders between the program and that start.
    """
    if "*" in path or ":/" in path or _ABSOLUTE.match(path):
        return {path: 0} if "*" not in path else {}
    starts = [folder for folder in Path(program).parents if folder.is_relative_to(root)]
    found = (posixpath.normpath(f"{start.as_posix()}/{path}") for start in starts)
    return {place: steps for steps, place in enumerate(found)}


def distance(read: str, reader: str, written: str, writer: str, root: str) -> int | None:
    """How far-fetched it is that they mean one file: 0 is best, and None rules it out."""
    if file_name(read) != file_name(written):
        return None
    mine, theirs = places(read, reader, root), places(written, writer, root)
    if shared := mine.keys() & theirs.keys():
        steps = min(mine[place] for place in shared)
        # A file that lies nearer to its reader is the one that it means.
        return None if any(os.path.exists(p) for p in mine if mine[p] < steps) else steps
    is_open = any(_is_open(path, root) for path in (read, written))
    if not (is_open and _end_alike(read, written)):
        return None
    return _OPEN + sum(not Path(writer).is_relative_to(f) for f in Path(reader).parents)


def _is_open(path: str, root: str) -> bool:
    """Whether its start is not known, or is that of another machine."""
    is_foreign = _ABSOLUTE.match(path) and not path.startswith(f"{Path(root).as_posix()}/")
    return "*" in path or bool(is_foreign)


def _end_alike(path: str, other: str) -> bool:
    """A name that any data set may have needs its folder to agree."""
    if "://" in path or "://" in other:
        return False
    folders = {file_name(posixpath.dirname(spelt)) for spelt in (path, other)}
    if any("*" in folder or folder in ("", "..") for folder in folders):
        return not _ANYONES_NAME.fullmatch(file_name(path))
    return len(folders) == 1
