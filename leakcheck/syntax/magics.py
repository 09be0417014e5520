"""IPython's syntax as plain Python, with every remaining token at its original offset.

Python starts counting a line's indentation anew after a form feed. That lets code behind
`%time` or a prompt, or in a cell that is indented as a whole, stay in its column.
"""

from __future__ import annotations

import re

from leakcheck.syntax.includes import PLACEHOLDER
from leakcheck.syntax.lexing import STRING, logical_line_end, logical_lines
from leakcheck.syntax.validity import syntax_error

RUNS_PYTHON = r"(?:timeit|time|capture|prun|memit|pyinstrument|snakeviz|notify|wandb)\b"
_AUTOMAGICS = (
    "alias|autoawait|autocall|autoreload|autosave|bookmark|cat|cd|colors|conda|config|cp|debug"
    "|dhist|edit|env|gui|hist|history|less|ll|load|load_ext|logstart|ls|macro|mamba|man"
    "|matplotlib|micromamba|mkdir|more|mv|notebook|pdb|pdef|pdoc|pfile|pinfo|pinfo2|pip|precision"
    "|psearch|psource|pushd|pwd|pycat|pylab|recall|reload_ext|rerun|reset|reset_selective|rm"
    "|rmdir|run|save|set_env|store|sx|system|tensorboard|unload_ext|uv|who|who_ls|whos|xdel|xmode"
)
_OPERATOR = r"(?:if|in|is|and|or|not)\b"
_GAP = r"(?:\s|#[^\r\n]*+)*+"
_CELL_MAGIC = re.compile(
    rf"{_GAP}(?P<line>%%(?!\w++\?)(?P<python>{RUNS_PYTHON}|(?:pyspark|local)\b)?[^\r\n]*+)"
)
_DATABRICKS_LANGUAGE = re.compile(rf"{_GAP}%(?:(?P<always>md|scala|r|skip)|sql|sh|fs)\b")
_FIRST_PROMPT = re.compile(r"[ \t]*+(?:>>>|In \[\d++\]:)(?!\S)")
_PROMPT = re.compile(r"(?<![^\r\n])[ \t]*+(?:>>>|In \[\d++\]:|\.{3,}+:?)(?: |(?!\S))")
_OPTIONS = r"(?:[ \t]++(?:-[nrplsTD][ \t]*+\S+|--?[a-z][a-z-]*+(?=\s)))*+"
_TIMER = rf"(?:%{RUNS_PYTHON}|%python|time(?:it)?(?=[ \t]++(?!{_OPERATOR})\w)){_OPTIONS}[ \t]++"
_TARGET = rf"(?:[\w.,:*()\[\] \t+-]++|{STRING})++=[ \t]*+"
_ASSIGNMENT = re.compile(r"[\w, \t]++=(?!=)")
_REST = r"(?:\\\r?\n|[^\r\n])*+"
_RUN = re.compile(r"%?run\b")
_INDENT = r"(?P<margin>(?:[ \t]*+\f)*+)(?P<indent>[ \t]*+)"
_LINE = re.compile(
    rf"""{_INDENT}(?:
        %run[ \t]*+\r?\n\s*+["']?[./]{_REST}  # Databricks lets the path stand on the next line
      | (?P<target>{_TARGET})??
        (?: (?P<timer>{_TIMER})(?=[^\s!%\#]) | (?P<magic>(?:%%?[A-Za-z]|![^=\r\n]){_REST}) )
      | [%!?/,;]{_REST}
      | (?:[^\r\n"'\#?]++|{STRING})++(?<=[\w*\])])\?\??[ \t]*+(?![^\r\n])
      | (?:{_AUTOMAGICS})[ \t]++(?!{_OPERATOR})(?:[\w~"'$\{{]|[-./]++[^\s=]|\.\.|\*\.){_REST}
    )""",
    re.VERBOSE,
)
_SUSPECTS = (
    re.compile(rf"[\n\f][ \t]*+(?:[%!?/,;]|(?:{_AUTOMAGICS}|time|timeit)[ \t]++[^\s=])"),
    re.compile(r"=[ \t]*+[%!]"),
    re.compile(r"\?[ \t]*+\n"),
)
_FIRST_INDENT = re.compile(r"(?:[ \t]*+(?:#[^\r\n]*+)?[\r\n])*+([ \t]*+)(?=\S)")


def plain_python(cell: str) -> str:
    """Blank the magics, prompts and shell lines of a cell, and keep the code that they time."""
    head = ""
    while magic := _CELL_MAGIC.match(cell, len(head)):
        if not magic["python"]:
            return blank(cell)
        head += cell[len(head) : magic.start("line")] + blank(magic["line"])
    code = head + plain_lines(_without_prompts(cell[len(head) :]))
    # Databricks names a cell's language with one percent sign. Jupyter's `%sql` takes one line.
    language = _DATABRICKS_LANGUAGE.match(cell)
    if language and (language["always"] or syntax_error(code)):
        return blank(cell)
    return code


def is_cell_magic(cell: str) -> bool:
    return bool(_CELL_MAGIC.match(cell))


def blank(text: str) -> str:
    return re.sub(r"[^\r\n]++", lambda line: " " * len(line[0]), text)


def unindent(width: int) -> str:
    """Characters after which a line counts as starting anew."""
    return "\f".rjust(width)


def _without_prompts(cell: str) -> str:
    if ">>>" not in cell and "In [" not in cell:
        return cell
    if not any(_FIRST_PROMPT.match(cell, start) for start, _ in logical_lines(cell)):
        return cell  # such as an example in a docstring
    return _PROMPT.sub(lambda prompt: unindent(len(prompt[0])), cell)


def plain_lines(cell: str) -> str:
    """Like `plain_python`, for lines that need not be one whole cell."""
    first = _FIRST_INDENT.match(cell)
    margin = first[1] if first else ""
    text = f"\n{cell}\n".replace("\r", "\n")
    if not margin and not any(suspect.search(text) for suspect in _SUSPECTS):
        return cell
    lines, start = [], 0
    while start < len(cell):
        line = _logical_line(cell, start)
        if margin and line.startswith(margin) and "\f" not in line:
            line = unindent(len(margin)) + line[len(margin) :]
        lines.append(line)
        start += len(line)
    return "".join(lines)


def _logical_line(cell: str, start: int) -> str:
    found = _LINE.match(cell, start)
    if not found:
        return cell[start : logical_line_end(cell, start)]
    margin, indent, target, timer = found.group("margin", "indent", "target", "timer")
    if timer and target:
        head = indent + target + blank(timer)
    elif timer and timer.startswith("%timeit") and _ASSIGNMENT.match(cell, found.end()):
        head = indent + "class _:".ljust(len(timer))  # what it assigns is gone afterwards
    elif timer:
        head = unindent(len(timer)) + indent
    elif target:
        head = indent + target + "__" + blank(found["magic"][2:])
    elif _RUN.match(cell, found.end("indent")):
        head = indent + PLACEHOLDER + blank(cell[found.end("indent") + 3 : found.end()])
    else:
        # A block needs a statement, even if its only line was a magic.
        head = (
            indent + ("0" if indent else " ") + blank(cell[found.end("indent") + 1 : found.end()])
        )
    return margin + head + cell[found.end() : logical_line_end(cell, found.end())]
