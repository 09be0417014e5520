"""Notebooks that are saved as scripts: by Databricks, by Colab, or with `# %%` between cells."""

from __future__ import annotations

import re
from collections.abc import Iterator

from leakcheck.syntax.lexing import NEWLINE
from leakcheck.syntax.magics import RUNS_PYTHON, is_cell_magic, plain_lines, plain_python, unindent
from leakcheck.syntax.script import Script, joined

_LINE_START = r"(?<![^\r\n])"
_CELL_MARKER = re.compile(r"#(?<![^\r\n]#) ?(?:%%|In\[)")
_IPYTHON_LINE = re.compile(r"\n[ \t]*+(?:[!%]++ ?[A-Za-z./]|\w++ = !|pip install )")

_COMMAND = re.compile(rf"{_LINE_START}(?=# COMMAND -{{4}})")
_MAGIC_PREFIX = re.compile(rf"{_LINE_START}(?P<prefix># MAGIC(?: |(?!\S)))")
_PYTHON_MAGIC = re.compile(
    rf"(?:\s|# MAGIC)*+(?:%(?:python|run|pip|load_ext|matplotlib)\b|%%?{RUNS_PYTHON})"
)

_COLAB_NOTICE = "# Commented out IPython magic to ensure Python compatibility."
_LINE = rf"[^\r\n]*+(?:{NEWLINE.pattern}|\Z)"
_COLAB_CELL = re.compile(rf"{_COLAB_NOTICE}\s++(?P<cell>(?:#\s++(?=#))*+# %%{_LINE}(?:#{_LINE})*+)")
_COLAB_LINES = re.compile(rf'{_COLAB_NOTICE}(?:[^\r\n]++|[\r\n](?!"""))*+')
_COMMENT_PREFIX = re.compile(rf"{_LINE_START}(?P<prefix># )")
# Colab also takes the second line of `"%d items"` / `% count` for a magic.
_COLAB_PREFIX = re.compile(
    rf"""(?:(?P<string>["'\\][ \t]*+)(?:{NEWLINE.pattern})|{_LINE_START})"""
    r"(?P<prefix># )(?= *+%[a-z]|(?(string) ++%|(?!)))"
)


def read_export(text: str) -> Script:
    """A script that is no notebook comes back as it is."""
    if text.startswith("# Databricks notebook source") or "\n# COMMAND ----" in text:
        return joined((_databricks_cell(cell), True) for cell in _COMMAND.split(text))
    if _COLAB_NOTICE in text:
        return joined((cell, True) for cell in _colab_cells(text))
    if _CELL_MARKER.search(text) or _IPYTHON_LINE.search(f"\n{text}"):
        return Script(_marked_cells(text))
    return Script(text)


def _marked_cells(text: str) -> str:
    """Such a marker may stand inside a block, so its cells are no units of their own."""
    if "%%" in text:
        starts = [0, *(marker.start() for marker in _CELL_MARKER.finditer(text))]
        cells = (text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))
        text = "".join(plain_python(cell) if is_cell_magic(cell) else cell for cell in cells)
    return plain_lines(text)


def _databricks_cell(cell: str) -> str:
    first = _MAGIC_PREFIX.search(cell)
    is_python = first and _PYTHON_MAGIC.match(cell, first.start())
    return plain_python(_uncommented(cell, _MAGIC_PREFIX) if is_python else cell)


def _colab_cells(text: str) -> Iterator[str]:
    """Each cell that Colab commented out whole, and the code between them."""
    done = 0
    for found in _COLAB_CELL.finditer(text):
        yield _colab_lines(text[done : found.start("cell")])
        yield plain_python(_uncommented(found["cell"], _COMMENT_PREFIX))
        done = found.end()
    yield _colab_lines(text[done:])


def _colab_lines(text: str) -> str:
    """A notice holds for its cell, which ends at the next text cell if not before."""
    return plain_lines(_COLAB_LINES.sub(lambda cell: _uncommented(cell[0], _COLAB_PREFIX), text))


def _uncommented(text: str, prefix: re.Pattern[str]) -> str:
    def without(found: re.Match[str]) -> str:
        return found[0].removesuffix(found["prefix"]) + unindent(len(found["prefix"]))

    return prefix.sub(without, text)
