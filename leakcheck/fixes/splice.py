"""Edits made in a file's own bytes, so that everything around them stays as it was saved."""

from __future__ import annotations

import json
from collections.abc import Collection
from pathlib import Path

from leakcheck.core.fix import Edit, apply_edits
from leakcheck.syntax import read_source
from leakcheck.syntax.notebook import json_characters, source_spans
from leakcheck.syntax.source import decode


def cell_texts(path: Path, content: bytes) -> dict[int | None, str]:
    return {block.cell: block.original for block in read_source(path, content).cells}


def splice(path: Path, content: bytes, edits: Collection[Edit]) -> bytes:
    """Raises ValueError unless the result reads back as exactly the code that the edits mean."""
    meant = {
        cell: apply_edits(code, (edit for edit in edits if edit.cell == cell))
        for cell, code in cell_texts(path, content).items()
    }
    text, encoding = decode(content)
    if path.suffix.lower() == ".ipynb":
        spans = source_spans(text)
        edits = [_in_json(edit, text, spans[edit.cell - 1]) for edit in edits if edit.cell]

    # Decoding and encoding again would change some characters of legacy encodings.
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end), reverse=True):
        start, end = (len(text[:offset].encode(encoding)) for offset in (edit.start, edit.end))
        content = content[:start] + edit.new.encode(encoding.removesuffix("-sig")) + content[end:]
    if cell_texts(path, content) != meant:
        raise ValueError("the edit does not survive the file's encoding")
    return content


def _in_json(edit: Edit, text: str, strings: list[tuple[int, int]]) -> Edit:
    """The same edit of a notebook's JSON, where `strings` hold the cell's source."""
    offsets = [start for start, _ in json_characters(text, strings)] + [strings[-1][1] - 1]

    # Jupyter keeps each line in a string of its own, and others keep the cell in one.
    before = text[: strings[0][0]]
    opening = before.rstrip()
    line_break = f'\\n",{before[len(opening) :]}"' if opening.endswith("[") else "\\n"
    lines = (json.dumps(line, ensure_ascii=False)[1:-1] for line in edit.new.split("\n"))
    start, end = offsets[edit.start], offsets[edit.end]
    return Edit(None, start, text[start:end], line_break.join(lines))
