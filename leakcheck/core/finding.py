"""What leakcheck tells its users: plain data, with no syntax tree behind it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from leakcheck.core.fix import Fix

Level = Literal["error", "warning", "note"]
SEVERITY: dict[Level, int] = {"error": 0, "warning": 1, "note": 2}


class Location(NamedTuple):
    """A span of the user's text. Everything counts from 1; `end_column` is exclusive."""

    path: str
    cell: int | None
    line: int
    column: int
    end_line: int
    end_column: int


class Related(NamedTuple):
    location: Location
    message: str


@dataclass(frozen=True)
class Finding:
    code: str
    name: str
    level: Level
    location: Location
    message: str
    label: str
    """A few words to stand under the underlined code."""
    help: str
    related: tuple[Related, ...] = ()
    split: Location | None = None
    """The split that it spoils. Text output folds a rule's findings that share one."""
    fix: Fix | None = None
    stages: tuple[str, ...] = field(default=(), compare=False)
    """The programs that it spans, earliest first, if it passes from one to another in a file."""
    program: str | None = field(default=None, compare=False)
    """The entry point that leads to it, if that is another file and plays a part in it."""
    repeats: tuple[Finding, ...] = field(default=(), compare=False, repr=False)
    """The same mistake as further entry points make it."""

    @property
    def order(self) -> tuple[str, int, int, int, str]:
        at = self.location
        return at.path, at.cell or 0, at.line, at.column, self.code


@dataclass(frozen=True)
class FileError:
    """Why a file, or one cell of it, was not checked in full."""

    path: str
    message: str
    cell: int | None = None
    line: int | None = None
    column: int | None = None
