"""libcst's parser, whose time goes into making nodes: equal ones for layout are made once."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

import libcst as cst

from leakcheck.sources.lexing import NEWLINE
from leakcheck.sources.stack import on_deep_stack

_BEFORE_FORM_FEED = re.compile(r"^[ \t\f]*\f", re.MULTILINE)
_FILLERS = (
    *(cst.SimpleWhitespace, cst.Newline, cst.TrailingWhitespace, cst.Comma, cst.Dot),
    *(cst.AssignEqual, cst.LeftSquareBracket, cst.RightSquareBracket),
)
_CLASSES = {kind.__name__: kind for kind in _FILLERS}
_ONE_OF_EACH = {name: lru_cache(maxsize=256)(kind) for name, kind in _CLASSES.items()}


def parse(code: str) -> Sequence[cst.BaseStatement]:
    """Raises SyntaxError."""
    text = NEWLINE.sub("\n", code) if "\r" in code else code
    if "\f" in text:
        text = _BEFORE_FORM_FEED.sub("", text)
    try:
        return on_deep_stack(lambda: _parse_sharing_fillers(text + "\n"))
    except (cst.ParserSyntaxError, cst.CSTValidationError, cst.CSTLogicError, ValueError) as error:
        raise SyntaxError(str(error)) from None


def _parse_sharing_fillers(text: str) -> Sequence[cst.BaseStatement]:
    """Three in five nodes are space or punctuation. The parser finds classes by name, each time."""
    vars(cst).update(_ONE_OF_EACH)
    try:
        return cst.parse_module(text).body
    finally:
        vars(cst).update(_CLASSES)
