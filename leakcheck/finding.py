"""What leakcheck tells its users: plain data, with no syntax tree behind it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Level = Literal["error", "warning", "note"]


@dataclass(frozen=True)
class Location:
    """A span of the user's text. Everything counts from 1; `end_column` is exclusive."""

    path: str
    cell: int | None
    line: int
    column: int
    end_line: int
    end_column: int


@dataclass(frozen=True)
class Related:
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
