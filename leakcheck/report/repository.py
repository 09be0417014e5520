"""Findings as code hosts see them: by repository path, line of the raw file, and fingerprint."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from leakcheck.core.finding import FileError, Finding, Location
from leakcheck.policy.baseline import identity, statement_of
from leakcheck.project.discovery import repository_of
from leakcheck.project.results import Report
from leakcheck.report.wording import display_path
from leakcheck.syntax.lexing import Lines
from leakcheck.syntax.notebook import json_characters, source_spans
from leakcheck.syntax.source import decode, digest


class Repository:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._notebook = cache(self._read_notebook)
        self._root = cache(repository_of)

    def path(self, path: str) -> str:
        """Relative to the git repository, or else to the working directory."""
        root = self._root(Path(path).parent)
        return os.path.relpath(path, root).replace(os.sep, "/") if root else display_path(path)

    def locate(self, at: Location) -> Location:
        """The same span in the file as it is stored: for a notebook, in its JSON."""
        start, end = (at.line, at.column), (at.end_line, at.end_column)
        if at.cell:
            try:
                start = self._raw_position(at.path, at.cell, *start)
                end = self._raw_position(at.path, at.cell, *end, after_previous=True)
            except (OSError, ValueError, LookupError):  # it changed since it was checked
                start = end = (1, 1)
        return Location(self.path(at.path), None, *start, *end)

    def locate_error(self, error: FileError) -> Location:
        line = error.line or 1
        return self.locate(Location(error.path, error.cell, line, 1, line, 2))

    def fingerprinted(self) -> Iterator[tuple[Finding, str]]:
        """Each finding with an identifier that is unique, and stays when lines move."""
        seen: Counter[str] = Counter()
        for finding in self._report.findings:
            path = finding.location.path
            statement = statement_of(finding, self._report.source(path))
            fingerprint = digest(*identity(self.path(path), finding.code, statement))
            seen[fingerprint] += 1
            yield finding, f"{fingerprint}:{seen[fingerprint]}"

    def _raw_position(
        self, path: str, cell: int, line: int, column: int, after_previous: bool = False
    ) -> tuple[int, int]:
        text, lines, spans = self._notebook(path)
        block = self._report.source(path).cell(cell)
        offset = (block.lines.starts[line - 1] if block else 0) + column - 1
        characters = json_characters(text, spans[cell - 1])
        place = characters[offset - 1][1] if after_previous else characters[offset][0]
        return lines.position(place)

    def _read_notebook(self, path: str) -> tuple[str, Lines, list[list[tuple[int, int]]]]:
        text = self._report.source(path).unsaved or decode(Path(path).read_bytes())[0]
        return text, Lines(text), source_spans(text)


def in_cell(at: Location | FileError) -> str:
    """Opens a message, since the line of a raw notebook means little to its author."""
    return f"Cell {at.cell}, line {at.line or 1}: " if at.cell else ""
