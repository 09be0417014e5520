"""Whether edits that are right for a file's Python are also right for the notebook around it."""

from __future__ import annotations

from collections.abc import Collection

from leakcheck.core.fix import Edit, apply_edits
from leakcheck.syntax.marimo import broken_rules, is_marimo
from leakcheck.syntax.source import Block
from leakcheck.syntax.validity import syntax_error


def keeps_the_notebook(block: Block, edits: Collection[Edit]) -> bool:
    """Only a notebook that is saved as text can be harmed."""
    if not block.script.cells:
        return True
    if not all(_is_within_a_cell(block, edit) for edit in edits):
        return False
    if not is_marimo(block.original):
        return True
    edited = apply_edits(block.original, edits)
    return not syntax_error(edited) and broken_rules(edited) <= broken_rules(block.original)


def _is_within_a_cell(block: Block, edit: Edit) -> bool:
    # In a cell that is commented out, or in a line of prose, a new line would lack the prefix.
    start = block.lines.starts[block.lines.position(edit.start)[0] - 1]
    prefix = block.original[start : start + block.code[start : edit.end].find("\f") + 1]
    if prefix.strip() and not {"\r", "\n"}.isdisjoint(edit.old + edit.new):
        return False
    return any(first <= edit.start and edit.end <= last for first, last in block.script.cells)
