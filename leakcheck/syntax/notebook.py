"""The code cells of a Jupyter notebook."""

from __future__ import annotations

import json
import re
from typing import Any, NamedTuple

MAX_OUTPUT = 20_000
"""How many characters of a cell's stored output are kept as evidence."""

_JSON_TOKEN = re.compile(r'(?P<string>"(?:[^"\\]++|\\.)*+"?)(?P<key>\s*+:)?|[][{}]')
_JSON_CHARACTER = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.|.")


class Cell(NamedTuple):
    number: int | None
    """Its place among all the notebook's cells, from 1; None for the whole of a script."""
    text: str
    output: str = ""


def read_cells(text: str) -> list[Cell]:
    """The Python cells. Raises ValueError, with the cause, if this is no notebook."""
    if not text.strip():  # as `touch` leaves it
        return []
    try:
        notebook = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"not a valid notebook: its JSON is broken ({error})") from None
    if _get(notebook, "worksheets"):
        raise ValueError("notebook format 3 is not supported: open and save it in Jupyter")
    cells = _get(notebook, "cells")
    if not isinstance(cells, list) or not all(isinstance(cell, dict) for cell in cells):
        raise ValueError("not a valid notebook: it has no list of cells")
    kernel = _get(notebook, "metadata", "kernelspec")
    language = _get(kernel, "language") or _get(notebook, "metadata", "language_info", "name")
    if not _is_python(language) or _get(kernel, "name") == "ir":  # Colab names no language for R
        return []
    return [
        Cell(number, _source(cell, number), _output(cell))
        for number, cell in enumerate(cells, 1)
        if cell.get("cell_type") == "code"
        and _is_python(_get(cell, "metadata", "vscode", "languageId"))
    ]


def source_spans(text: str) -> list[list[tuple[int, int]]]:
    """For every cell of a valid notebook, where the JSON strings of its source stand in `text`."""
    cells: list[list[tuple[int, int]]] = []
    keys: list[str] = []  # for each open object its latest key, and "[" for each open array
    for token in _JSON_TOKEN.finditer(text):
        if token["key"]:
            keys[-1] = token["string"]
        elif token["string"]:
            if keys[:3] == ['"cells"', "[", '"source"']:
                cells[-1].append(token.span())
        elif token[0] in "]}":
            keys.pop()
        else:
            if keys == ['"cells"', "["]:
                cells.append([])
            keys.append(token[0])
    return cells


def json_characters(text: str, strings: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Where each character of some JSON strings stands in `text`. An escape is one character."""
    inner = (_JSON_CHARACTER.finditer(text, start + 1, end - 1) for start, end in strings)
    return [character.span() for characters in inner for character in characters]


def _is_python(language: object) -> bool:
    return not language or "python" in str(language).lower()


def _get(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _multiline(value: object) -> str | None:
    """The format lets text be one string or a list of lines."""
    if isinstance(value, list) and all(isinstance(line, str) for line in value):
        return "".join(value)
    return value if isinstance(value, str) else None


def _source(cell: dict[str, Any], number: int) -> str:
    text = _multiline(cell.get("source") or "")
    if text is None:
        raise ValueError(f"not a valid notebook: the source of cell {number} is not text")
    return text


def _output(cell: dict[str, Any]) -> str:
    outputs = cell.get("outputs")
    texts = [
        _multiline(_get(output, "text") or _get(output, "data", "text/plain"))
        for output in (outputs if isinstance(outputs, list) else [])
    ]
    return "\n".join(text.removesuffix("\n") for text in texts if text)[:MAX_OUTPUT]
