"""Expressions that a table is handed as strings: `query` and `eval`."""

from __future__ import annotations

import re

from leakcheck.lineage.rows import Pick
from leakcheck.python.values import NONE, Const, Value
from leakcheck.semantics.call import LibraryCall
from leakcheck.semantics.coercion import as_data
from leakcheck.semantics.run import Run
from leakcheck.semantics.tables import columns, masks, selecting
from leakcheck.semantics.tables.arithmetic import elementwise
from leakcheck.semantics.tables.indexing import take_rows
from leakcheck.semantics.tables.options import finish
from leakcheck.semantics.values import known_text, scalar

_COMPARISON = re.compile(r"\s*`?(\w+)`?\s*(==|!=|<|>)=?\s*(\S+)\s*")
_NUMBER = re.compile(r"-?\d+(?:\.\d*)?")
_RELATIONS = {"==": "Equal", "!=": "NotEqual", "<": "Less", ">": "Greater"}
_ASSIGNMENT = re.compile(r"\s*(\w+)\s*=([^=].*)")
_NAME = re.compile(r"(?<![\w.])(@?)([A-Za-z_]\w*)\b(?!\()")


def query(call: LibraryCall) -> Value:
    data, text, run = call.data(), call.get("text") or NONE, call.run
    if isinstance(text, Const) and (match := _COMPARISON.fullmatch(known_text(text))):
        column = columns.read_column(run, data, match[1])
        mask = masks.compared(run, call.site, _RELATIONS[match[2]], column, _operand(run, match[3]))
        return finish(call, take_rows(run, call.site, data, mask))
    return finish(call, selecting.narrowed(data, [Pick(text.symbol, "opaque", frozenset({True}))]))


def _operand(run: Run, spelt: str) -> Value:
    if spelt.startswith("@"):
        return (run.frame.scope.find(spelt[1:]) or scalar(identity=spelt)).resolved()
    return Const(float(spelt) if _NUMBER.fullmatch(spelt) else spelt.strip("'\""))


def evaluate(call: LibraryCall) -> Value:
    data, text, run = call.data(), known_text(call.get("text")), call.run
    assigned = _ASSIGNMENT.fullmatch(text)
    operands = [
        as_data(run.frame.scope.find(name)) if local else columns.read_column(run, data, name)
        for local, name in _NAME.findall(assigned[2] if assigned else text)
    ]
    if not operands or data.rows is None:
        return data.flat()
    value = elementwise(operands)
    if assigned is None:
        return value
    return finish(call, columns.with_column(run, call.site, data, assigned[1], value))
