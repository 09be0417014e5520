"""What leakcheck tells its users: plain data, with no syntax tree behind it."""

from __future__ import annotations

from dataclasses import dataclass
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
