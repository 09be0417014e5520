"""Where the nodes of one statement stand in its text.

libcst's own position metadata costs several parses of the whole file. Here the statement is
printed, and its tokens are looked up in the text, one after the other.
"""

from __future__ import annotations

from typing import Any

import libcst as cst
from libcst._nodes.internal import CodegenState

from leakcheck.sources.lexing import Span
from leakcheck.sources.stack import on_deep_stack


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
