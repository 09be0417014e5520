"""Where the nodes of one statement stand in its text.

libcst's own position metadata costs several parses of the whole file. A `Layout` prints the one
statement, and looks its tokens up in the text, one after the other.
"""

from __future__ import annotations

from typing import Any

import libcst as cst
from libcst._nodes.internal import CodegenState

from leakcheck.syntax.lexing import Span, bracket_end
from leakcheck.syntax.stack import on_deep_stack


def find_call(node: cst.CSTNode, code: str, start: int, end: int) -> Span | None:
    """Most findings stand at a call. It needs no layout if no other opens with the same text."""
    if type(node) is not cst.Call or not node.whitespace_after_func.empty:
        return None
    name = _spelling(node.func)
    if not name or code.count(f"{name}(", start, end) != 1:
        return None
    first = code.find(f"{name}(", start, end)
    return first, bracket_end(code, first + len(name))


def _spelling(node: cst.BaseExpression) -> str | None:
    """A dotted name, if it is written without brackets or spaces."""
    if type(node) is cst.Attribute and not node.lpar:
        is_tight = node.dot.whitespace_before.empty and node.dot.whitespace_after.empty
        owner = _spelling(node.value)
        return f"{owner}.{node.attr.value}" if owner and is_tight else None
    return node.value if type(node) is cst.Name and not node.lpar else None


class Layout(CodegenState):
    def __init__(self, statement: cst.CSTNode, text: str, start: int = 0) -> None:
        super().__init__(default_indent="", default_newline="\n")
        self._text = text
        self._words: list[Span] = []
        self._ranges: dict[int, Span] = {}
        """For the id of each node, its first word and the one after its last."""
        self._open: list[int] = []
        self._recording: list[tuple[cst.CSTNode, int, cst.CSTNode | None, cst.CSTNode | None]] = []
        self.end = start
        on_deep_stack(lambda: statement._codegen(self))

    def span(self, node: cst.CSTNode) -> Span:
        first, stop = self._ranges[id(node)]
        if first == stop:
            return (self._words[first - 1][1],) * 2
        return self._words[first][0], self._words[stop - 1][1]

    def add_token(self, value: str) -> None:
        for word in value.split():
            start = self._text.find(word, self.end)
            self.end = end = start + len(word)
            self._words.append((start, end))

    def before_codegen(self, node: cst.CSTNode) -> None:
        self._open.append(len(self._words))

    def after_codegen(self, node: cst.CSTNode) -> None:
        self._ranges.setdefault(id(node), (self._open.pop(), len(self._words)))

    def record_syntactic_position(
        self,
        node: cst.CSTNode,
        *,
        start_node: cst.CSTNode | None = None,
        end_node: cst.CSTNode | None = None,
    ) -> Any:
        """libcst prints a node, less its brackets and commas, within this context."""
        self._recording.append((node, len(self._words), start_node, end_node))
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        node, first, start_node, end_node = self._recording.pop()
        self._ranges[id(node)] = (
            self._ranges[id(start_node)][0] if start_node else first,
            self._ranges[id(end_node)][1] if end_node else len(self._words),
        )
