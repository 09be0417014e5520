"""Just enough of Python's lexical rules to find comments, lines and statements without a parser."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

Span = tuple[int, int]

STRING = "|".join(
    [rf"{q * 3}(?:[^{q}\\]++|\\[\s\S]|{q}(?!{q * 2}))*+(?:{q * 3})?+" for q in "\"'"]
    + [rf"{q}(?:[^{q}\\\r\n]++|\\\r\n|\\[\s\S])*+{q}?+" for q in "\"'"]
)
"""One that is never closed counts too, or each quote within it would start another search."""
COMMENT = r"#[^\r\n]*+"
NEWLINE = re.compile(r"\r\n?|\n")

_STRUCTURE = re.compile(rf"{STRING}|{COMMENT}|\\\r\n|\\[\s\S]|\(|\)|\[|\]|\{{|\}}|\r\n?|\n")
_STRING_OR_COMMENT = re.compile(f"{STRING}|{COMMENT}")
_PROSE = rf'{COMMENT}|:\s*\n[ \t]++r?(?=""")(?:{STRING})|(?P<string>{STRING})'
_UP_TO_A_GAP = re.compile(
    rf"""((?:[^"'#\n\\]++|\n(?![ \t\f\r]*+[#\n])|{STRING}|\\\r?\n|\\)*+)"""
    rf"(?:{COMMENT}|\n[ \t\f\r]*+(?=[#\n]))*+"
)
_NEXT_LINE = re.compile(
    rf"(?:[ \t\f]*+(?:{COMMENT})?[\r\n])*+(?P<line>)(?=[ \t\f]*+[^#])"
    r"(?:(?:[ \t\f]*\f)?(?!(?:else|elif|except|finally)\b)(?P<opening>\S))?"
)

# Most lines have only simple strings and a few brackets, and need no walk from token to token.
_SIMPLE_STRING = r"""'[^'\\\r\n]++'|"[^"\\\r\n]++\""""
_BRACKETS = rf"""[(\[{{](?:[^][(){{}}"'#]++|{_SIMPLE_STRING}|%s)*+[)\]}}]"""
_THREE_DEEP = _BRACKETS % _BRACKETS % _BRACKETS % "(?!)"
_PLAIN_LINE = re.compile(
    rf"""(?:[^][(){{}}"'#\\\r\n]++|{_SIMPLE_STRING}|{_THREE_DEEP})*+(?:{COMMENT})?\r?\n"""
)


def logical_line_end(code: str, start: int) -> int:
    """The offset just past the logical line that begins at `start`."""
    if plain := _PLAIN_LINE.match(code, start):
        return plain.end()
    return _end_outside_brackets(code, start, "\r\n")


def bracket_end(code: str, start: int) -> int:
    """The offset just past the bracket that closes the one at `start`."""
    return _end_outside_brackets(code, start, ")]}")


def _end_outside_brackets(code: str, start: int, ends: str) -> int:
    depth = 0
    for token in _STRUCTURE.finditer(code, start):
        first = code[token.start()]
        depth += (first in "([{") - (first in ")]}")
        if first in ends and depth <= 0:
            return token.end()
    return len(code)


def logical_lines(code: str) -> Iterator[Span]:
    start = 0
    while start < len(code):
        end = logical_line_end(code, start)
        yield start, end
        start = end


def statement_spans(code: str) -> list[Span]:
    """The top-level statements, each up to the end of its last line."""
    spans: list[Span] = []
    end, is_decorated = 0, False
    while line := _NEXT_LINE.match(code, end):
        start = line.start("line")
        end = logical_line_end(code, start)
        if spans and (is_decorated or not line["opening"]):
            start = spans.pop()[0]
        spans.append((start, end))
        is_decorated = line["opening"] == "@"
    return spans


def comments(code: str) -> Iterator[re.Match[str]]:
    return (token for token in _STRING_OR_COMMENT.finditer(code) if token[0][0] == "#")


def without_comments(code: str) -> str:
    """The code with spaces in place of its comments."""
    if "#" not in code:
        return code
    return _STRING_OR_COMMENT.sub(lambda t: " " * len(t[0]) if t[0][0] == "#" else t[0], code)


def without_docstrings(code: str) -> str:
    """Those of functions and classes, and the comments with them."""
    return re.sub(_PROSE, lambda token: token["string"] or "", code)


def without_gaps(code: str) -> str:
    """The code with no comments and no blank lines."""
    return "".join(_UP_TO_A_GAP.findall(code))


class Lines:
    """A text's lines as Python counts them: `str.splitlines` also breaks at a form feed."""

    def __init__(self, text: str) -> None:
        self._text = text
        *ended, _ = text.replace("\r\n", " \n").replace("\r", "\n").split("\n")
        self.starts = list(accumulate([len(line) + 1 for line in ended], initial=0))

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, counted from 1."""
        line = bisect_right(self.starts, offset)
        return line, offset - self.starts[line - 1] + 1

    def text(self, line: int) -> str:
        """A line without its end; empty if there is no such line."""
        if not 0 < line <= len(self.starts):
            return ""
        end = self.starts[line] if line < len(self.starts) else None
        return self._text[self.starts[line - 1] : end].rstrip("\r\n")
