"""libcst's tree of some code, as top-level statements that know their places."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import libcst as cst

from leakcheck.syntax.layout import Layout, find_call
from leakcheck.syntax.lexing import Span, statement_spans, without_comments, without_gaps
from leakcheck.syntax.limits import check_depth, check_size
from leakcheck.syntax.parsing import evenly_indented, parse

_USED_NAME = re.compile(r"\b(?<!def )\w+")


class Tree:
    """Raises SyntaxError if the code is not Python, and Refusal if it is past a limit.

    Statements that an `earlier` version of the code has too are not parsed again.
    """

    def __init__(self, code: str, earlier: Tree | None = None) -> None:
        check_size(code)
        spans = {span: code[slice(*span)] for span in statement_spans(code)}
        for text in spans.values():
            check_depth(text)
        self._code = code
        self._layouts: dict[cst.CSTNode, Layout] = {}
        self._is_verbatim = False
        needed, texts = list(spans), list(spans.values())
        try:
            self.statements = _parse_each(texts, earlier._by_text() if earlier else {})
        except SyntaxError:  # or odd indentation, or quotes in an f-string misled the lexer
            self.statements, self._is_verbatim = parse(evenly_indented(code)), True
            starts = [start for start, _ in spans][:1]
            for statement in self.statements:
                starts.append(Layout(statement, code, starts[-1]).end)
            needed = list(pairwise(starts))
        self._spans: dict[cst.CSTNode, Span] = dict(zip(self.statements, needed, strict=True))

    def span(self, statement: cst.CSTNode, node: cst.CSTNode) -> Span:
        offset, end = self._spans[statement]
        if not self._is_verbatim and (call := find_call(node, self._code, offset, end)):
            return call
        if statement not in self._layouts:
            text = self._code[offset:end]
            parsed = text if self._is_verbatim else without_comments(text)
            self._layouts[statement] = Layout(statement, parsed)
        start, end = self._layouts[statement].span(node)
        return offset + start, offset + end

    def mentions(self, statement: cst.CSTNode, word: str) -> bool:
        """Whether a top-level statement's text holds a word: far cheaper than a walk."""
        return self._code.find(word, *self._spans[statement]) >= 0

    def names_used(self, statement: cst.CSTNode) -> set[str]:
        """The words of a top-level statement, other than the names that its `def`s give."""
        return set(_USED_NAME.findall(without_comments(self._code[slice(*self._spans[statement])])))

    def _by_text(self) -> dict[str, list[cst.BaseStatement]]:
        found = defaultdict(list)
        for statement in () if self._is_verbatim else reversed(self.statements):
            found[self._code[slice(*self._spans[statement])]].append(statement)
        return found


def _parse_each(
    texts: list[str], parsed: dict[str, list[cst.BaseStatement]]
) -> Sequence[cst.BaseStatement]:
    """One statement for each text. Comments and blank lines would be a sixth of the nodes."""
    known = [twins.pop() if (twins := parsed.get(text)) else None for text in texts]
    missing = [text for text, statement in zip(texts, known, strict=True) if statement is None]
    fresh = list(reversed(parse(without_gaps("".join(missing)))))
    if len(fresh) != len(missing):
        raise SyntaxError("the statements do not end where they seemed to")
    return [statement or fresh.pop() for statement in known]
