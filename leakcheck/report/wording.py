"""How paths, places and counts are written in every report."""

from __future__ import annotations

import os
import re

from leakcheck.core.finding import FileError, Location

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def display_path(path: str) -> str:
    """Relative to the working directory if it lies under it, and with forward slashes."""
    return path.removeprefix(os.path.join(os.getcwd(), "")).replace(os.sep, "/")


def place(at: Location | FileError) -> str:
    """Such as `train.py:14:5` or `study.ipynb:cell 3:2:1`."""
    parts = [display_path(at.path), at.cell and f"cell {at.cell}", at.line, at.line and at.column]
    return ":".join(str(part) for part in parts if part)


def printable(text: str) -> str:
    """One line that cannot steer a terminal, with each character still in its place."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
