"""libcst's parser, with cheaper ways to make the same nodes: that is where its time goes.

For every node, the parser imports `libcst` and looks the class up by name. A libcst that stopped
doing so would only be slower.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from copy import copy
from dataclasses import fields, make_dataclass
from functools import lru_cache
from types import ModuleType

import libcst as cst

from leakcheck.syntax.lexing import NEWLINE
from leakcheck.syntax.stack import on_deep_stack
from leakcheck.syntax.validity import syntax_error

_BEFORE_FORM_FEED = re.compile(r"^[ \t\f]*\f", re.MULTILINE)
_ODD_INDENT = re.compile(
    r"^(?=[ \t]*[\t\\])(?:(?P<before>[ \t]*+)(?:\\\r?\n)++)?(?P<after>[ \t]*+)", re.MULTILINE
)
_FILLERS = (
    *(cst.SimpleWhitespace, cst.Newline, cst.TrailingWhitespace, cst.Comma, cst.Dot),
    *(cst.AssignEqual, cst.LeftSquareBracket, cst.RightSquareBracket, cst.Colon),
    *(cst.LeftParen, cst.RightParen, cst.ParenthesizedWhitespace),
)
"""Three in five nodes. Nothing is ever reported at one, so equal ones can be the same object."""
_FREQUENT = (
    *(cst.SimpleStatementLine, cst.Expr, cst.Assign, cst.AssignTarget, cst.Call, cst.Arg),
    *(cst.Name, cst.Attribute, cst.Subscript, cst.SubscriptElement, cst.Index, cst.Element),
    *(cst.SimpleString, cst.Integer, cst.Float, cst.ImportAlias, cst.BinaryOperation),
    *(cst.ImportFrom, cst.Import, cst.Tuple, cst.List, cst.Comparison, cst.IndentedBlock),
    *(cst.DictElement, cst.Slice, cst.ComparisonTarget),
)
_CONSTRUCTION = ("__init__", "__post_init__", "__setattr__", "__delattr__")


def parse(code: str) -> Sequence[cst.BaseStatement]:
    """Raises SyntaxError."""
    text = NEWLINE.sub("\n", code) if "\r" in code else code
    if "\f" in text:
        text = _BEFORE_FORM_FEED.sub("", text)
    try:
        return on_deep_stack(lambda: _parse_with_stand_in(text + "\n"))
    except cst.ParserSyntaxError as error:
        raise SyntaxError(error.message) from None
    except (cst.CSTValidationError, cst.CSTLogicError, ValueError) as error:
        raise SyntaxError(str(error)) from None


def evenly_indented(code: str) -> str:
    """Python allows a lone backslash before a statement, and mixed tabs, where libcst does not."""
    if not _ODD_INDENT.search(code) or syntax_error(code):
        return code
    return _ODD_INDENT.sub(lambda odd: (odd["before"] or odd["after"]).expandtabs(), code)


def _unchecked(kind: type[cst.CSTNode]) -> type:
    """A subclass that is neither frozen nor validated. Its objects turn into `kind` once made."""

    def settle(node: object) -> None:
        node.__class__ = kind

    own = [(field.name, field.type, copy(field)) for field in fields(kind)]
    plain = make_dataclass("Plain", own, namespace={"__post_init__": settle}, eq=False, repr=False)
    methods = {name: getattr(plain, name) for name in _CONSTRUCTION}
    return type(kind.__name__, (kind,), {"__slots__": (), **methods})


_STAND_IN = ModuleType(cst.__name__)
vars(_STAND_IN).update(vars(cst))
vars(_STAND_IN).update({kind.__name__: lru_cache(maxsize=256)(kind) for kind in _FILLERS})
vars(_STAND_IN).update({kind.__name__: _unchecked(kind) for kind in _FREQUENT})


def _parse_with_stand_in(text: str) -> Sequence[cst.BaseStatement]:
    sys.modules[cst.__name__] = _STAND_IN
    try:
        return cst.parse_module(text).body
    finally:
        sys.modules[cst.__name__] = cst
