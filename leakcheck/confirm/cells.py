"""Cuts instrumented code into the cells that run, and puts IPython's magics back as calls.

The analysis reads a magic as a blank line, and no probe moves a line, so lines are all that counts.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from leakcheck.confirm.runtime.protocol import Cell
from leakcheck.syntax import Block, Source
from leakcheck.syntax.includes import INCLUDE

_LINE_END = re.compile(r"\r\n?|\n")
_COMMENTED = r"\s*+(?:# (?:MAGIC )?\s*+)?"
_CELL_MAGIC = re.compile(r"(?:\s|#[^\n]*+)*+%%(\w++)([^\n]*+)\n?(.*)", re.DOTALL)
_MAGIC = re.compile(rf"{_COMMENTED}(?:(!)!?|%(\w++)|(cd|cp|env|mkdir|mv|rm|run)\s)(.*)", re.DOTALL)
_BLANKED = re.compile(r"(?:(\s*)(?:0|\.\.\.)|\s*+)\s*+")
_ASSIGNED = re.compile(r"(.*=\s*)__\s*+")


def runnable_cells(source: Source, blocks: list[tuple[int | None, str]]) -> list[Cell]:
    instrumented = dict(blocks)
    cells: list[Cell] = []
    for block in source.cells:
        if block.cell in instrumented:
            cells += _cells(block, instrumented[block.cell])
        else:  # it does not parse, and is to fail as it would in Jupyter
            cells.append(
                Cell(number=block.cell, line=1, code=block.code, may_fail=bool(block.cell))
            )
    return cells


def _cells(block: Block, code: str) -> Iterator[Cell]:
    written, lines = _LINE_END.split(block.original), _LINE_END.split(code)
    runs = {block.lines.position(at)[0] - 1: name for at, name in block.includes.items()}
    for start, end in block.parts:
        first = block.lines.position(start)[0] - 1
        last = block.lines.position(max(end - 1, start))[0]
        text = "\n".join(lines[first:last])
        magic = _CELL_MAGIC.match("\n".join(written[first:last]))
        if magic and not re.sub(r"#.*", "", text).strip() and magic[1] != "capture":
            text = f"get_ipython().run_cell_magic{magic.groups()!r}"
        else:
            text = "\n".join(_line(lines, written, at, runs.get(at)) for at in range(first, last))
        is_cell = bool(block.cell or block.script.cells)
        yield Cell(number=block.cell, line=first + 1, code=text, may_fail=is_cell)


def _line(lines: list[str], written: list[str], at: int, included: str | None) -> str:
    line, original = lines[at], written[at]
    if line == original or at and written[at - 1].endswith("\\"):
        return line
    if assigned := _ASSIGNED.fullmatch(line):
        head, original = assigned[1], re.split(r"=\s*(?=[%!])", original, maxsplit=1)[-1]
    elif blanked := _BLANKED.fullmatch(line):
        head = blanked[1] or ""
    else:
        return line
    while original.endswith("\\") and (at := at + 1) < len(written):
        original = f"{original[:-1]} {written[at]}"
    magic = _MAGIC.match(original)
    if included and not (magic and magic[4].strip()):  # by Quarto, or with the path a line below
        return f"{head}get_ipython().run_line_magic('run', {included.removeprefix(INCLUDE)!r})"
    if not magic:
        return line
    name = ("sx" if assigned else "system") if magic[1] else magic[2] or magic[3]
    return f"{head}get_ipython().run_line_magic({name!r}, {magic[4].strip()!r})"
