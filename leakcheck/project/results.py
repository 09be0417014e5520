"""What a check of some files gave."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from leakcheck.core.finding import FileError, Finding
from leakcheck.syntax import Source, read_source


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
    traced: int = 0
    """How many reported scores were followed back to their training rows."""
    untraced: int = 0
    """How many fits and scores could not be followed."""
    unknown_libraries: list[str] = field(default_factory=list)
    """The packages that got rows, and of which nothing is known."""
    sources: dict[str, Source] = field(default_factory=dict, repr=False, compare=False)

    @property
    def hidden_notes(self) -> int:
        return len(self.notes)

    def source(self, path: str) -> Source:
        """The text behind a location."""
        if path not in self.sources:
            self.sources[path] = read_source(Path(path))
        return self.sources[path]
