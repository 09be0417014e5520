"""A fix as plain data, which can be sent between processes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Edit:
    """Puts `new` in the place of `old`, at a character offset of a script or of one cell."""

    cell: int | None
    start: int
    old: str
    new: str

    @property
    def end(self) -> int:
        return self.start + len(self.old)

    def touches(self, other: Edit) -> bool:
        return self.cell == other.cell and self.start <= other.end and other.start <= self.end


@dataclass(frozen=True)
class Fix:
    """Edits to the file of one finding, to be made all or not at all."""

    title: str
    edits: tuple[Edit, ...]
    risk: str | None = None
    """What makes it unsafe: how the fixed program could fail on data that the code allows."""
    alters: frozenset[str] = frozenset()
    """The file's top-level names that another file could no longer use as it did."""

    @property
    def is_safe(self) -> bool:
        return self.risk is None


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end), reverse=True):
        if text[edit.start : edit.end] != edit.old:
            raise ValueError("the text is not the one that was checked")
        text = text[: edit.start] + edit.new + text[edit.end :]
    return text
