"""libcst's parser, for all the code that Python accepts."""

from __future__ import annotations

import re
from collections.abc import Sequence

import libcst as cst

from leakcheck.syntax.lexing import NEWLINE
from leakcheck.syntax.stack import on_deep_stack
from leakcheck.syntax.validity import syntax_error

_BEFORE_FORM_FEED = re.compile(r"^[ \t\f]*\f", re.MULTILINE)
_ODD_INDENT = re.compile(
    r"^(?=[ \t]*[\t\\])(?:(?P<before>[ \t]*+)(?:\\\r?\n)++)?(?P<after>[ \t]*+)", re.MULTILINE
)


def parse(code: str) -> Sequence[cst.BaseStatement]:
    """Raises SyntaxError."""
    text = NEWLINE.sub("\n", code) if "\r" in code else code
    if "\f" in text:
        text = _BEFORE_FORM_FEED.sub("", text)
    try:
        return on_deep_stack(lambda: cst.parse_module(text + "\n").body)
    except cst.ParserSyntaxError as error:
        raise SyntaxError(error.message) from None
    except (cst.CSTValidationError, cst.CSTLogicError, ValueError) as error:
        raise SyntaxError(str(error)) from None


def evenly_indented(code: str) -> str:
    """Python allows a lone backslash before a statement, and mixed tabs, where libcst does not."""
    if not _ODD_INDENT.search(code) or syntax_error(code):
        return code
    return _ODD_INDENT.sub(lambda odd: (odd["before"] or odd["after"]).expandtabs(), code)
