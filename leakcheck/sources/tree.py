"""libcst's tree of some code, and where its nodes stand.

libcst's own position metadata costs several parses. Here only the top-level statement that holds
a node is printed, and its tokens are looked up in the code, one after the other.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from itertools import pairwise
from os.path import commonprefix

import libcst as cst
from libcst._nodes.internal import CodegenState

from leakcheck.sources.lexing import NEWLINE, logical_lines, without_blank_lines, without_comments
from leakcheck.sources.stack import on_deep_stack

Span = tuple[int, int]

_BEFORE_FORM_FEED = re.compile(r"^[ \t\f]*\f", re.MULTILINE)
_STATEMENT_START = re.compile(r"(?:[ \t\f]*\f)?(?!(?:else|elif|except|finally)\b)([^\s#])")
_one_of_each = lru_cache(maxsize=256)(cst.SimpleWhitespace)


class Tree:
    """Raises SyntaxError if the code is not Python."""

    def __init__(self, code: str, earlier: Tree | None = None) -> None:
        self._layouts: dict[cst.CSTNode, _Layout] = {}
        # libcst's time goes into making nodes, and comments and blank lines are a sixth of that.
        self._code = without_comments(code)
        try:
            self.statements = on_deep_stack(lambda: self._parse_changes(earlier))
        except SyntaxError:  # perhaps a "#" between quotes nested in an f-string
            self._code = code
            vars(self).pop("_starts", None)
            self.statements = on_deep_stack(lambda: _parse(code))

    def _parse_changes(self, earlier: Tree | None) -> Sequence[cst.BaseStatement]:
        """Keep the statements of an earlier version that lie above and below all its changes."""
        if earlier is None or not self._starts:
            return _parse(without_blank_lines(self._code))
        old = [earlier._code[start:end] for start, end in earlier._extents.values()]
        new = [self._code[start:end] for start, end in pairwise([*self._starts, len(self._code)])]
        above = len(commonprefix([old, new]))
        below = len(commonprefix([old[above:][::-1], new[above:][::-1]]))
        changed = self._code[: self._starts[0]] + "".join(new[above : len(new) - below])
        kept = earlier.statements
        return [*kept[:above], *_parse(without_blank_lines(changed)), *kept[len(old) - below :]]

    def span(self, statement: cst.CSTNode, node: cst.CSTNode) -> Span:
        if statement not in self._layouts:
            self._layouts[statement] = _Layout(statement, self._code, self._extents[statement][0])
        return self._layouts[statement].span(node)

    def mentions(self, statement: cst.CSTNode, word: str) -> bool:
        """Whether a top-level statement's text holds a word: far cheaper than a walk."""
        return self._code.find(word, *self._extents[statement]) >= 0

    @cached_property
    def _starts(self) -> list[int]:
        return list(_statement_starts(self._code))

    @cached_property
    def _extents(self) -> dict[cst.CSTNode, Span]:
        starts = self._starts
        if len(starts) != len(self.statements):
            # Quotes nested in an f-string can mislead the lexer, so take the slow way.
            starts = [0]
            for statement in self.statements:
                starts.append(_Layout(statement, self._code, starts[-1]).end)
        return dict(zip(self.statements, pairwise([*starts, len(self._code)]), strict=False))


def _parse(code: str) -> Sequence[cst.BaseStatement]:
    text = NEWLINE.sub("\n", code) if "\r" in code else code
    if "\f" in text:
        text = _BEFORE_FORM_FEED.sub("", text)
    try:
        with _shared_whitespace():
            return cst.parse_module(text + "\n").body
    except (cst.ParserSyntaxError, cst.CSTValidationError, cst.CSTLogicError, ValueError) as error:
        raise SyntaxError(str(error)) from None


@contextmanager
def _shared_whitespace() -> Iterator[None]:
    """Two in five nodes are white space. The parser finds their class by name, each time."""
    vars(cst)["SimpleWhitespace"] = _one_of_each
    try:
        yield
    finally:
        vars(cst)["SimpleWhitespace"] = _one_of_each.__wrapped__


def _statement_starts(code: str) -> Iterator[int]:
    decorated = False
    for start, _ in logical_lines(code):
        if first := _STATEMENT_START.match(code, start):
            if not decorated:
                yield start
            decorated = first[1] == "@"


class _Layout(CodegenState):
    """Prints one statement, and notes which tokens each node spans."""

    def __init__(self, statement: cst.CSTNode, code: str, start: int) -> None:
        super().__init__(default_indent="", default_newline="\n")
        self._ranges: dict[cst.CSTNode, Span] = {}
        self._open: list[int] = []
        self._words: list[Span] = []
        self._code = code
        self.end = start
        on_deep_stack(lambda: statement._codegen(self))

    def span(self, node: cst.CSTNode) -> Span:
        first, stop = self._ranges[node]
        if first == stop:
            return (self._words[first - 1][1],) * 2
        return self._words[first][0], self._words[stop - 1][1]

    def add_token(self, value: str) -> None:
        for word in value.split():
            start = self._code.find(word, self.end)
            self.end = start + len(word)
            self._words.append((start, self.end))

    def before_codegen(self, node: cst.CSTNode) -> None:
        self._open.append(len(self._words))

    def after_codegen(self, node: cst.CSTNode) -> None:
        self._ranges.setdefault(node, (self._open.pop(), len(self._words)))

    @contextmanager
    def record_syntactic_position(
        self,
        node: cst.CSTNode,
        *,
        start_node: cst.CSTNode | None = None,
        end_node: cst.CSTNode | None = None,
    ) -> Iterator[None]:
        first = len(self._words)
        yield
        self._ranges[node] = (
            self._ranges[start_node][0] if start_node else first,
            self._ranges[end_node][1] if end_node else len(self._words),
        )
