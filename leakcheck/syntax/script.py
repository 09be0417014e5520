"""A text file as the Python that it runs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from leakcheck.syntax.lexing import Span


class Script(NamedTuple):
    code: str
    """Plain Python, with every token at the offset that it has in the file."""
    cells: Sequence[Span] = ()
    """Where the cells of a notebook stand, in the order in which they run. Each starts a line."""


def joined(pieces: Iterable[tuple[str, bool]]) -> Script:
    """From the file's consecutive pieces as Python, each with whether it is a cell."""
    texts, cells, start = [], [], 0
    for text, is_cell in pieces:
        if is_cell:
            cells.append((start, start + len(text)))
        texts.append(text)
        start += len(text)
    return Script("".join(texts), cells)
