"""IPython's syntax as plain Python, with every remaining token at its original offset.

Python starts counting a line's indentation anew after a form feed. That lets code behind
`%time`, or in a cell that is indented as a whole, stay in its column.
"""

from __future__ import annotations

import re

from leakcheck.syntax.lexing import logical_line_end

_RUNS_PYTHON = r"(?:timeit|time|capture|prun|memit)\b"
_AUTOMAGICS = (
    "pip|conda|mamba|cd|ls|ll|pwd|cat|cp|mv|rm|mkdir|env|run|load_ext|autoreload|matplotlib"
)
_CELL_MAGIC = re.compile(rf"(?:\s|#.*)*+(?P<line>%%(?P<python>{_RUNS_PYTHON})?[^\r\n]*)")
_TIMER = rf"%{_RUNS_PYTHON}(?:[ \t]++(?:-[nrplsTD][ \t]*+\S+|--?[a-z][a-z-]*+(?=\s)))*+[ \t]++"
_REST = r"(?:\\\r?\n|[^\r\n])*+"
_LINE = re.compile(
    rf"""(?P<indent>[ \t]*+)(?:
        (?P<target>[\w.,()\[\] \t]++=[ \t]*+)?
        (?: (?P<timer>{_TIMER})(?=[^\s!%\#]) | (?P<magic>(?:%%?[A-Za-z]|![^=\r\n]){_REST}) )
      | (?P<command>
            [%!?]{_REST}
          | [\w.*\[\]()]++\?\??[ \t]*+(?![^\r\n])
          | (?:{_AUTOMAGICS})[ \t]++(?!(?:if|in|is|and|or|not)\b)
            (?:[\w~"']|[-./]++[^\s=]|\.\.){_REST}
        )
    )""",
    re.VERBOSE,
)
_SUSPECTS = (
    re.compile(rf"\n[ \t]*+(?:[%!?]|(?:{_AUTOMAGICS})[ \t]|[\w.*\[\]()]++\?)"),
    re.compile(r"=[ \t]*+[%!]"),
)
_FIRST_INDENT = re.compile(r"(?:[ \t]*+(?:#[^\r\n]*+)?[\r\n])*+([ \t]*+)(?=\S)")


def plain_python(cell: str) -> str:
    """Blank the magics and shell lines of a cell, and keep the code that they time."""
    if magic := _CELL_MAGIC.match(cell):
        if not magic["python"]:
            return _blank(cell)
        cell = cell[: magic.start("line")] + _blank(magic["line"]) + cell[magic.end() :]
    first = _FIRST_INDENT.match(cell)
    margin = first[1] if first else ""
    text = f"\n{cell}".replace("\r", "\n")
    if not margin and not any(suspect.search(text) for suspect in _SUSPECTS):
        return cell
    lines, start = [], 0
    while start < len(cell):
        line = _logical_line(cell, start)
        if margin and line.startswith(margin) and "\f" not in line:
            line = _unindent(len(margin)) + line[len(margin) :]
        lines.append(line)
        start += len(line)
    return "".join(lines)


def _logical_line(cell: str, start: int) -> str:
    found = _LINE.match(cell, start)
    if not found:
        return cell[start : logical_line_end(cell, start)]
    indent, target = found["indent"], found["target"]
    if timer := found["timer"]:
        head = indent + target + _blank(timer) if target else _unindent(len(timer)) + indent
    elif target:
        head = indent + target + "__" + _blank(found["magic"][2:])
    else:
        # A block needs a statement, even if its only line was a magic.
        head = indent + ("0" if indent else " ") + _blank(found[0][len(indent) + 1 :])
    return head + cell[found.end() : logical_line_end(cell, found.end())]


def _unindent(width: int) -> str:
    return "\f".rjust(width)


def _blank(text: str) -> str:
    return re.sub(r"[^\r\n]", " ", text)
