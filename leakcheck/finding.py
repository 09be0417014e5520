"""What leakcheck tells its users: plain data, with no syntax tree behind it."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from leakcheck.fixes import Fix
    from leakcheck.sources import Source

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


@dataclass
class Report:
    """The outcome of a run. Paths are absolute, and findings are sorted."""

    findings: list[Finding] = field(default_factory=list)
    errors: list[FileError] = field(default_factory=list)
    files: int = 0
    splits: int = 0
    notes: list[Finding] = field(default_factory=list)
    """The notes that are hidden, because the check was not strict."""
    baselined: int = 0
    """How many findings a baseline held back."""
    sources: dict[str, Source] = field(default_factory=dict, repr=False, compare=False)

    @property
    def hidden_notes(self) -> int:
        return len(self.notes)

    def source(self, path: str) -> Source:
        """The text behind a location."""
        from leakcheck.sources import read_source

        if path not in self.sources:
            self.sources[path] = read_source(Path(path))
        return self.sources[path]
