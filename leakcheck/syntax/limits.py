"""What is refused before it can exhaust the memory or crash libcst's parser."""

from __future__ import annotations

import re

from leakcheck.syntax.lexing import COMMENT, STRING, logical_lines

MAX_FILE_BYTES = 500 * 2**20
MAX_CODE = 2_000_000
"""Characters in one script or cell."""
MAX_DEPTH = 10_000
"""Tokens that nest or chain in one expression, and `elif` and `lambda` in one statement."""


class Refusal(Exception):
    """Code that is past a limit."""


def check_size(code: str) -> None:
    if len(code) > MAX_CODE:
        raise Refusal(f"not checked: it has more than {MAX_CODE:,} characters of code")


def check_depth(statement: str) -> None:
    if len(statement) > MAX_DEPTH and _is_too_deep(statement):
        raise Refusal(f"not checked: its code is nested or chained more than {MAX_DEPTH:,} deep")


def _is_too_deep(code: str) -> bool:
    return code.count("elif") + code.count("lambda") > MAX_DEPTH or any(
        end - start > MAX_DEPTH and _depth(code[start:end]) > MAX_DEPTH
        for start, end in logical_lines(code)
    )


def _depth(statement: str) -> int:
    """An upper bound: every token may open a level, until a comma or a bracket ends the run."""
    deepest = depth = 0
    opened = [0]
    for token in re.findall(rf"{STRING}|{COMMENT}|\w+|\S", statement):
        depth += 1
        if token in "([{":
            opened.append(depth)
        elif token in ")]}" and len(opened) > 1:
            depth = opened.pop()
        elif token == ",":
            depth = opened[-1]
        deepest = max(deepest, depth)
    return deepest
