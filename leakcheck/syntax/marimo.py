"""The cells of a marimo notebook, each after those whose names it uses."""

from __future__ import annotations

import heapq
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from leakcheck.syntax.lexing import logical_lines, statement_spans, without_comments
from leakcheck.syntax.magics import blank, plain_lines
from leakcheck.syntax.script import Script, joined
from leakcheck.syntax.validity import global_names

_APP = re.compile(r"(?<![^\r\n])app\b[ \w.:]*+= *+(?:marimo|mo)\.App\(")
_WIRING = re.compile(
    rf"{_APP.pattern}|app\._unparsable_cell\(|if __name__\b[^:]*+:\s++app\.run\(\)\s*+\Z"
)
_HEADER = re.compile(r"(?:async +)?def\b|with +app\.setup\b")
_DISABLED = re.compile(r"\bdisabled *+= *+True")
_DEFINITION = re.compile(r"(?<![^\r\n\f])(?:async def|def|class) (\w+)")
_WORD = re.compile(r"\w+")


class _Cell(NamedTuple):
    defines: set[str]
    uses: set[str]
    is_disabled: bool = False


def is_marimo(text: str) -> bool:
    return "marimo" in text and bool(_APP.search(text))


def read_marimo(text: str) -> Script:
    """The bodies of the cells at the top level, without the functions that marimo wraps them in."""
    pieces, cells = _take_apart(text)
    script = joined(pieces)
    needs = _needs(cells)
    left_out: set[int] = set()
    for number in (order := _run_order(needs)):
        if cells[number].is_disabled or needs[number] & left_out:
            left_out.add(number)
    code = script.code
    for start, end in (script.cells[number] for number in left_out):
        code = code[:start] + blank(code[start:end]) + code[end:]
    return Script(code, [script.cells[number] for number in order if number not in left_out])


def broken_rules(text: str) -> set[str]:
    """What keeps marimo from running a notebook that is valid Python."""
    _, cells = _take_apart(text)
    needs = _needs(cells)
    broken = {f"{name} is defined twice" for name, own in _definers(cells).items() if own[1:]}
    for cell in cells:
        broken |= {f"{name} is private" for name in cell.uses - cell.defines if name[0] == "_"}
    done: set[int] = set()
    for number in _run_order(needs):
        if not needs[number] <= done:
            broken.add("the cells form a cycle")
        done.add(number)
    return broken


def _take_apart(text: str) -> tuple[list[tuple[str, bool]], list[_Cell]]:
    pieces, cells, done = [], [], 0
    for start, end in statement_spans(text):
        if _WIRING.match(text, start, end):
            continue
        head, body, tail = _unwrapped(text[start:end])
        code = plain_lines(body)
        pieces += [(_only_comments(text[done:start]) + blank(head), False), (code, True)]
        pieces.append((blank(tail), False))
        cells.append(_cell(without_comments(head), code, tail))
        done = end
    return [*pieces, (_only_comments(text[done:]), False)], cells


def _cell(head: str, code: str, tail: str) -> _Cell:
    """marimo goes by the code, since the signature that it writes may be out of date.

    The signature serves for SQL, and for syntax that is newer than this interpreter.
    """
    signature = set(_WORD.findall(head.partition("def ")[2].partition("(")[2]))
    declared = {*_WORD.findall(tail.partition("return")[2]), *_DEFINITION.findall(code)}
    defines, uses = global_names(code) or (declared, signature)
    uses |= signature if ".sql(" in code else set()
    return _Cell(defines, uses, bool(_DISABLED.search(head)))


def _only_comments(text: str) -> str:
    return re.sub(r"(?<![^\r\n])[^#\r\n][^\r\n]*+", lambda line: blank(line[0]), text)


def _unwrapped(statement: str) -> tuple[str, str, str]:
    """What stands before a cell's own code, that code, and the `return` after it."""
    lines = list(logical_lines(statement))
    if statement.startswith(("@app.function", "@app.class_definition")):
        return statement[: lines[0][1]], statement[lines[0][1] :], ""
    if not statement.startswith(("@app.cell", "with app.setup")):
        return "", statement, ""
    first = next((end for start, end in lines if _HEADER.match(statement, start)), 0)
    last = lines[-1][0]
    if last < first or not re.match(r"\s*+return\b", statement[last:]):
        last = len(statement)
    return statement[:first], statement[first:last], statement[last:]


def _definers(cells: Sequence[_Cell]) -> dict[str, list[int]]:
    """A name that starts with an underscore is its cell's own."""
    definers = defaultdict(list)
    for number, cell in enumerate(cells):
        for name in cell.defines:
            if name[0] != "_":
                definers[name].append(number)
    return definers


def _needs(cells: Sequence[_Cell]) -> list[set[int]]:
    definers = _definers(cells)
    return [
        {
            other
            for name in cell.uses
            for other in definers.get(name, ())
            if other < number or name not in cell.defines
        }
        for number, cell in enumerate(cells)
    ]


def _run_order(needs: Sequence[set[int]]) -> list[int]:
    """Of the cells that are ready, the topmost runs. Those in a cycle come last."""
    waiting = {number: set(own) for number, own in enumerate(needs)}
    users = defaultdict(list)
    for number, own in enumerate(needs):
        for other in own:
            users[other].append(number)
    ready, order = [number for number, own in waiting.items() if not own], []
    while ready:
        order.append(done := heapq.heappop(ready))
        del waiting[done]
        for user in users[done]:
            waiting[user].remove(done)
            if not waiting[user]:
                heapq.heappush(ready, user)
    return [*order, *waiting]
