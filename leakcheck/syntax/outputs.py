"""Counts and lengths in the output that a notebook has stored. Each reader takes linear time."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

_NUMBER = re.compile(r"\d{1,18}+(?:\.\d++)?(?:e[-+]?\d\d?)?")
_FOOTER = re.compile(r"Name: (?P<name>[^,]++)|dtype:")
_LENGTH = re.compile(r"\(?(\d{1,18}+)(?:,[\d, ]*+\))?")
_COUNTER = re.compile(r"Counter\(\{([^{}]*+)\}\)")
_COUNTER_VALUE = re.compile(r":\s*+(?:np\.int\d++\()?(\d{1,18})")
_ARRAY = re.compile(r"([\d\s,]++)\]")
_POLARS_COUNTS = ("count", "counts", "len", "proportion")
_REPORT_HEADER = ["precision", "recall", "f1-score", "support"]


class _Counts(NamedTuple):
    names: tuple[str | None, ...]
    """What the table says that it counts."""
    values: list[float]
    is_complete: bool


def stored_counts(output: str, column: str | None) -> tuple[list[float], bool]:
    """How often each value of a column occurs, and whether no value was left out.

    It reads the tables of pandas and polars, a `Counter`, and an array such as `bincount` gives.
    """
    lines = output.splitlines()
    tables = [*_pandas_counts(lines), *_polars_counts(lines)]
    named = [table for table in tables if column and column in table.names]
    if candidates := named or (tables if len(tables) == 1 or not column else []):
        return candidates[0].values, candidates[0].is_complete
    if counter := _COUNTER.search(output):
        return [float(count) for count in _COUNTER_VALUE.findall(counter[1])], True
    _, bracket, rest = output.rpartition("[")
    array = _ARRAY.match(rest) if bracket and output.count("\n") < 3 else None
    words = array[1].replace(",", " ").split() if array else []
    return [float(word) for word in words if _NUMBER.fullmatch(word)], True


def stored_length(output: str) -> int | None:
    """The number of rows, if the output is nothing but a shape or a length."""
    shown = _LENGTH.fullmatch(output.strip())
    return int(shown[1]) if shown else None


def report_support(output: str) -> list[float]:
    """How many rows each class has in the first `classification_report`."""
    rows = (line.split() for line in output.splitlines())
    if not any(words[-4:] == _REPORT_HEADER for words in rows):
        return []
    table = list(takewhile(_ends_in_a_number, filter(None, rows)))
    if any(words[:2] == ["samples", "avg"] for words in table):
        return []  # A row can have several labels, so they are no classes.
    classes = list(takewhile(_is_class_row, table))
    is_cut_off = len(classes) == len(table)
    return [] if is_cut_off else [float(words[-1]) for words in classes]


def _ends_in_a_number(words: list[str]) -> bool:
    return bool(_NUMBER.fullmatch(words[-1]))


def _is_class_row(words: list[str]) -> bool:
    return len(words) > 4 and words[-5] != "avg" and words[:3] != ["avg", "/", "total"]


def _pandas_counts(lines: list[str]) -> Iterator[_Counts]:
    """Each series: rows of a label and a number, between an optional title and a footer."""
    end = 0
    for are_rows, group in groupby(lines, _is_series_row):
        rows = list(group)
        start, end = end, end + len(rows)
        footer = _FOOTER.match(lines[end]) if are_rows and end < len(lines) else None
        if footer and not _has_blank_labels(rows):
            counts = [float(row.split()[-1]) for row in rows if not _is_ellipsis(row)]
            title = lines[start - 1].strip() if start else None
            yield _Counts((footer["name"], title), counts, len(counts) == len(rows))


def _is_series_row(line: str) -> bool:
    label, _, number = line.rpartition("  ")
    return bool(label.strip() and _NUMBER.fullmatch(number)) or _is_ellipsis(line)


def _is_ellipsis(line: str) -> bool:
    return ".." in line and not line.strip(". ")


def _has_blank_labels(rows: list[str]) -> bool:
    """An index of several levels leaves out the labels that repeat. One space is for a sign."""
    return any(row.startswith("  ") and not _is_ellipsis(row) for row in rows)


def _polars_counts(lines: list[str]) -> Iterator[_Counts]:
    """Each frame of two columns, of which the second is a count."""
    for is_frame, group in groupby(lines, lambda line: line.startswith(("│", "╞"))):
        frame = list(group)
        if not is_frame or len(header := _polars_cells(frame[0])) != 2:
            continue
        body = takewhile(lambda line: line[0] != "╞", reversed(frame))
        cells = [_polars_cells(line)[-1] for line in body][::-1]
        counts = [float(cell) for cell in cells if _NUMBER.fullmatch(cell)]
        if header[1] in _POLARS_COUNTS:
            yield _Counts((header[0],), counts, "…" not in cells)


def _polars_cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.strip("│").split("┆")]
