"""An open script or notebook, and its findings in the terms of the Language Server Protocol."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from os.path import commonprefix
from pathlib import Path

from lsprotocol import types as lsp
from pygls.workspace import PositionCodec

from leakcheck.core.finding import Finding, Location
from leakcheck.core.fix import Edit, Fix
from leakcheck.editor.buffers import Buffer, Request, Result
from leakcheck.syntax import Block
from leakcheck.syntax.lexing import NEWLINE, Lines

_IGNORE_LIST = re.compile(r"#\s*leakcheck\s*:\s*ignore\s*\[[^\]\r\n#]*+(?=\])")


@dataclass
class Cell:
    """A script's text, or that of one notebook cell."""

    uri: str
    version: int | None
    text: str


@dataclass
class Document:
    uri: str
    path: Path
    is_notebook: bool
    codec: PositionCodec
    cells: list[Cell] = field(default_factory=list)
    """As they were when they were last sent to be checked."""
    request: Request | None = None
    result: Result = field(default_factory=Result)
    last_parsed: dict[str, str] = field(default_factory=dict)
    """By cell URI, the text that the result refers to."""

    def buffer(self, cells: list[Cell]) -> Buffer:
        return Buffer(self.path, tuple(cell.text for cell in cells), self.is_notebook)

    def record(self, cells: list[Cell], request: Request, result: Result) -> None:
        self.cells, self.request, self.result = cells, request, result
        texts = result.buffer.cells if result.buffer else ()
        self.last_parsed = {cell.uri: text for cell, text in zip(cells, texts, strict=False)}

    def cell(self, number: int | None) -> Cell:
        return self.cells[(number or 1) - 1]

    def findings(self) -> Iterator[tuple[Finding, lsp.Location]]:
        for finding in self.result.findings:
            if place := self.locate(finding.location):
                yield finding, place

    def locate(self, at: Location) -> lsp.Location | None:
        """Where a location is now. None if it lies in lines that are half typed."""
        if (at.cell or 1) > len(self.cells):
            return None
        cell = self.cell(at.cell)
        checked = self.last_parsed.get(cell.uri, cell.text)
        shift = _shift(checked, cell.text, at)
        if shift is None:
            return None
        return lsp.Location(cell.uri, to_range(self.codec, _lines(cell.text), at, shift))

    def workspace_edit(self, fix: Fix) -> dict[str, list[lsp.TextEdit]]:
        changes: dict[str, list[lsp.TextEdit]] = {}
        for edit in sorted(fix.edits, key=lambda edit: (edit.start, edit.end)):
            cell = self.cell(edit.cell)
            lines = _lines(cell.text)
            at = Location("", edit.cell, *lines.position(edit.start), *lines.position(edit.end))
            change = lsp.TextEdit(to_range(self.codec, lines, at), edit.new)
            changes.setdefault(cell.uri, []).append(change)
        return changes

    def remedies(self, finding: Finding) -> list[Fix]:
        """A finding's fix, if it has one, and the comment that silences it."""
        if self.result.buffer != self.buffer(self.cells):
            return []  # Something is half typed, so the edits would miss their places.
        block = self.result.buffer.source().cells[(finding.location.cell or 1) - 1]
        return [*filter(None, [finding.fix]), _ignore_comment(block, finding)]


@lru_cache(maxsize=64)
def _lines(text: str) -> Lines:
    return Lines(text)


def to_range(codec: PositionCodec, lines: Lines, at: Location, shift: int = 0) -> lsp.Range:
    def position(line: int, column: int) -> lsp.Position:
        before = lines.text(line + shift)[: column - 1]
        return lsp.Position(line + shift - 1, codec.client_num_units(before))

    return lsp.Range(position(at.line, at.column), position(at.end_line, at.end_column))


def _shift(old: str, new: str, at: Location) -> int | None:
    """How many lines a location has moved, if it lies above or below all that changed."""
    if old == new:
        return 0
    before, after = NEWLINE.split(old), NEWLINE.split(new)
    if at.end_line <= len(commonprefix([before, after])):
        return 0
    if at.line > len(before) - len(commonprefix([before[::-1], after[::-1]])):
        return len(after) - len(before)
    return None


def _ignore_comment(block: Block, finding: Finding) -> Fix:
    """On the statement's last line, since another may end in a string or a backslash."""
    start, end = block.logical_line(finding.location.line)
    if existing := _IGNORE_LIST.search(block.original, start, end):
        edit = Edit(block.cell, existing.end(), "", f", {finding.code}")
    else:
        end = start + len(block.original[start:end].rstrip())
        edit = Edit(block.cell, end, "", f"  # leakcheck: ignore[{finding.code}]")
    return Fix(f"Ignore {finding.code} here", (edit,))
