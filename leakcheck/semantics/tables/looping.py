"""Loops over rows and folds, and values that are unpacked."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import libcst as cst

from leakcheck.lineage.events import Loop
from leakcheck.lineage.purpose import purpose_of
from leakcheck.lineage.rows import Origin, Pick, Share
from leakcheck.python.call import Call
from leakcheck.python.values import Const, Items, Value, leaves
from leakcheck.semantics.coercion import has_rows
from leakcheck.semantics.objects import Chunks
from leakcheck.semantics.run import LoopState, Run
from leakcheck.semantics.scoring.alterations import is_output, places_of_maxima
from leakcheck.semantics.tables.collecting import chunk, elements, is_within_a_row
from leakcheck.semantics.tables.selecting import named_part
from leakcheck.semantics.values import Data, scalar, unknown


def any_constant(iterable: Value, is_name: bool) -> Data:
    return Data(form="names" if is_name else "scalar", provenance=iterable.full_provenance)


def enter(
    run: Run,
    loop: Loop,
    names: tuple[str, ...],
    unrolled: bool,
    iterable: Value,
    items: Sequence[Value],
) -> None:
    """Tell whether a loop goes over folds, rows or other values."""
    run.loops[loop] = state = LoopState(names, unrolled, first_origin=Origin().serial)
    if isinstance(iterable, Items):
        state.shuffles = {k: f for k, f in iterable.facts.items() if k in ("shuffled", "unseeded")}
    tables = [v for item in items[:1] for v in leaves(item) if isinstance(v, Data)]
    batches = [table for table in tables if table.form == "row"]  # As `enumerate` gives them.
    source = iterable if isinstance(iterable, Data) else next(iter(batches), None)
    loop.name = source.name if source else None
    state.within_a_row = is_within_a_row(iterable)
    running = {outer.split for outer in run.context.loops}
    for table in tables:
        for pick in table.rows.picks if table.rows and table.form != "row" else ():
            split = pick.split
            if split and split not in running and (split.repeated or pick.loop):
                if pick.loop not in run.context.loops and not state.unrolled:
                    loop.over, loop.split = "folds", split
        if table.form == "row" and not table.is_unknown and loop.over == "values":
            loop.over = "rows"
        if table.form == "scalar":
            state.span += tuple(map(_without_warm_up, table.selector.condition))
    loop.counts = any(table.form == "scalar" for table in tables)
    if (
        isinstance(iterable, Data)
        and iterable.form == "index"
        and len(iterable.selector.operands) == 3
    ):
        state.stride = iterable.selector.operands[2].symbol
        loop.counts, loop.over = state.stride == 1, "values"
    if isinstance(iterable, Data) and isinstance(iterable.column, str):
        state.names += (iterable.column,)


def _without_warm_up(span: Pick) -> Pick:
    """A loop from a constant to the last row only skips the few rows that have no history."""
    is_to_the_end = isinstance(span.high, Share) and span.high.fraction == 1
    return (
        replace(span, low=None)
        if is_to_the_end and type(span.low) is int and span.low > 0
        else span
    )


def varying(item: Value, loop: Loop) -> Value:
    """An element, as it changes with the loop."""
    provenance = frozenset({loop})
    if isinstance(item, Items) and item.exact and len(item.items) < 8:
        return item.holding([v if isinstance(v, Items) else varying(v, loop) for v in item.items])
    if isinstance(item, Data) and item.form in ("table", "index"):
        groups = (
            {p for p in item.rows.picks if p.axis is Chunks and not p.loop} if item.rows else ()
        )
        if not item.rows or not groups:
            return item
        moving = (replace(pick, loop=loop) for pick in groups)
        return item.but(rows=item.rows.without(set(groups)).narrow(*moving))
    return item.with_provenance(provenance)


def unpack(run: Run, targets: Sequence[cst.BaseExpression], value: Value) -> Sequence[Value]:
    if isinstance(value, Chunks):
        return [chunk(value, Const(index)) for index in range(len(targets))]
    if isinstance(value, Data):
        return [_component(run, value, target, i) for i, target in enumerate(targets)]
    items, exact = elements(value)
    if len(items) == len(targets):
        return items
    if len(items) == 1 and isinstance(items[0], Data) and not exact:
        return unpack(run, targets, items[0].with_traits(is_paired=False))
    if items and all(isinstance(item, Data) and item.rows is None for item in items):
        return [*items, *(scalar() for _ in targets)][: len(targets)]
    reason = "it is unpacked from a value whose items are not known"
    return [unknown(reason, run.site(target), value.full_provenance) for target in targets]


def _component(run: Run, data: Data, target: cst.CSTNode, index: int) -> Value:
    """One of the values that something not known to be a tuple unpacks to."""
    if data.rows is None:
        return scalar(data.full_provenance)
    if data.traits.is_paired and index == 1 and is_output(data):
        return places_of_maxima(data)
    if data.form == "row" or data.traits.is_paired:
        return data.derive(column=index, origins=frozenset()).with_traits(is_paired=False)
    first = target
    while isinstance(first, cst.Tuple | cst.List) and first.elements:
        first = first.elements[0].value
    name = first.attr if isinstance(first, cst.Attribute) else first
    if isinstance(name, cst.Name) and (purpose := purpose_of(name.value)):
        part = named_part(run, run.site(target), data, purpose)
        return part.with_traits(is_paired=first is not target)
    pick = Pick((data, index), "opaque", frozenset({True}))
    return data.flat(rows=data.rows.narrow(pick), column=None, origins=frozenset())


def spread(call: Call, value: Value) -> None:
    if isinstance(value, Data) and has_rows(value):
        call.args += [value.derive().with_traits(is_paired=False) for _ in range(2)]
        return
    items, exact = elements(value)
    call.args += items if isinstance(value, Items) else [value]
    call.is_open = call.is_open or not exact
