"""Binding values to names, attributes and items, and unpacking them."""

from __future__ import annotations

from collections.abc import Sequence

import libcst as cst

from leakcheck.flow.language.collecting import chunk, elements
from leakcheck.flow.objects import Class, Instance, Module
from leakcheck.flow.run import Run
from leakcheck.flow.tables.columns import write_column
from leakcheck.flow.tables.evidence import time_index
from leakcheck.flow.tables.indexing import subscript_key
from leakcheck.flow.tables.selecting import named_part
from leakcheck.flow.tables.storing import set_item
from leakcheck.flow.values import Chunks, Const, Data, Items, Value, form_of, scalar, unknown
from leakcheck.lineage.provenance import among
from leakcheck.lineage.purpose import purpose_of
from leakcheck.lineage.rows import Origin, Pick, Rows
from leakcheck.lineage.trace import Choice

FRAME_PROPERTIES = ("columns", "index", "name", "shape")


def assign(run: Run, target: cst.CSTNode, value: Value) -> None:
    if run.control and (isinstance(value, Const) or form_of(value) == "scalar"):
        value = value.with_provenance(frozenset(among(run.control, Choice)))
    if type(target) is cst.Name:
        remember_name(run, target.value, value)
        run.bind(target.value, value)
    elif type(target) is cst.Subscript:
        container = run.evaluate(target.value)
        set_item(run, run.site(target), container, subscript_key(run, target), value)
    elif type(target) is cst.Attribute:
        _set_attribute(run, target, run.evaluate(target.value), value)
    elif isinstance(target, cst.Tuple | cst.List):
        for element, part in zip(target.elements, _unpack(run, target, value), strict=True):
            assign(run, element.value, part)


def given_as(run: Run, name: str) -> Data:
    """An unknown value from outside the program, and so older than any of its loops."""
    value = Data(Rows.of(Origin(serial=0)))
    remember_name(run, name, value)
    return value


def remember_name(run: Run, name: str, value: Value) -> None:
    if not isinstance(value, Data):
        return
    value.name = name
    if value.rows is None or value.form == "row":
        return
    names = run.trace.names.setdefault(value.rows, [])
    if len(names) < 6 and name not in names:
        names.append(name)
    run.trace.holders.setdefault(value.rows, []).append(value)
    origin = value.rows.whole
    if origin and not origin.is_named:
        origin.is_named = True
        origin.purpose = origin.purpose or purpose_of(name)


def _set_attribute(run: Run, target: cst.Attribute, owner: Value, value: Value) -> None:
    name = target.attr.value
    if isinstance(owner, Instance):
        remember_name(run, name, value)
        run.store(owner.attributes, name, value)
    elif isinstance(owner, Class):
        run.store(owner.members, name, value)
    elif isinstance(owner, Module):
        run.store(owner.scope.variables, name, value)
    elif isinstance(owner, Data) and name == "columns":
        owner.become(owner.flat())
    elif isinstance(owner, Data) and name == "index":
        if isinstance(value, Data) and "dated" in value.facts:
            owner.become(time_index(run, run.site(target), owner, value.column))
    elif isinstance(owner, Data) and name not in FRAME_PROPERTIES:
        if owner.is_unknown and not (isinstance(value, Data) and value.rows == owner.rows):
            remember_name(run, name, value)
            owner.attributes = owner.attributes | {name: value}
        else:
            write_column(run, run.site(target), owner, name, value)


def _unpack(run: Run, target: cst.Tuple | cst.List, value: Value) -> Sequence[Value]:
    targets = target.elements
    count = len(targets)
    if isinstance(value, Chunks):
        return [chunk(value, Const(index)) for index in range(count)]
    if isinstance(value, Data):
        return [_component(run, value, element.value, i) for i, element in enumerate(targets)]
    items, exact = elements(value)
    stars = [i for i, element in enumerate(targets) if isinstance(element, cst.StarredElement)]
    if exact and stars and len(items) >= count - 1:
        end = len(items) - (count - stars[0] - 1)
        return [*items[: stars[0]], Items(items[stars[0] : end]), *items[end:]]
    if len(items) == count:
        return items
    if len(items) == 1 and isinstance(items[0], Data) and not exact:
        each = items[0].but(is_paired=False)
        return [_component(run, each, element.value, i) for i, element in enumerate(targets)]
    is_numbers = all(isinstance(item, Data) and item.rows is None for item in items)
    if items and is_numbers:
        return [*items, *(scalar() for _ in targets)][:count]
    return [unknown(value.full_provenance) for _ in targets]


def _component(run: Run, data: Data, target: cst.CSTNode, index: int) -> Value:
    """One of the values that something not known to be a tuple unpacks to."""
    if data.rows is None:
        return scalar(data.full_provenance)
    if data.form == "row" or data.is_paired:
        return data.derive(is_paired=False, column=index, origins=frozenset())
    first = target
    while isinstance(first, cst.Tuple | cst.List) and first.elements:
        first = first.elements[0].value
    name = first.attr if isinstance(first, cst.Attribute) else first
    if isinstance(name, cst.Name) and (purpose := purpose_of(name.value)):
        part = named_part(run, run.site(target), data, purpose)
        return part.but(is_paired=first is not target)
    pick = Pick((data, index), "opaque", frozenset({True}))
    return data.flat(rows=data.rows.narrow(pick), column=None, origins=frozenset())
