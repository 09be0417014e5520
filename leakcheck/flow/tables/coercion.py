"""Any value, seen as a table; and tables put side by side or on top of one another."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from leakcheck.flow.objects import Instance
from leakcheck.flow.values import (
    NOTHING,
    Chunks,
    Const,
    Container,
    Data,
    Items,
    Locator,
    Mapping,
    Value,
    provenance_of,
    scalar,
    unknown,
)
from leakcheck.lineage.provenance import carries
from leakcheck.lineage.rows import POSITIONS, Origin, Pick, Rows
from leakcheck.lineage.trace import Draw, Fact, Score, Step

MAX_DEPTH = 3
MAX_UNKNOWN_BLOCKS = 6


def as_data(value: Value | None) -> Data:
    if isinstance(value, Data):
        return value
    if isinstance(value, Container):
        return _from_container(value)
    if isinstance(value, Instance):
        return _from_object(value)
    if isinstance(value, Locator):
        return value.frame
    if isinstance(value, Chunks):
        return value.data
    if isinstance(value, Const):
        return scalar(value.provenance, value.symbol)
    return unknown()


def with_rows(data: Data) -> Rows:
    """The rows of a value that is fitted or split, which makes it a source if it was none."""
    if data.rows is None:
        data.rows, data.form = Rows.of(Origin()), "table"
    return data.rows


def has_rows(value: Value | None) -> bool:
    return isinstance(value, Data) and value.rows is not None and not value.is_unknown


def leading(tables: Sequence[Data]) -> Data | None:
    """The one whose rows the result of an operation on them all has."""
    candidates = [table for table in tables if table.rows is not None]
    return min(candidates, key=_rank) if len(candidates) > 1 else next(iter(candidates), None)


def _rank(table: Data) -> tuple[bool, ...]:
    is_positions = table.rows is not None and table.rows.origins == POSITIONS.origins
    return (table.is_unknown, is_positions, table.is_summary, table.form == "row")


def merged_facts(tables: Sequence[Data]) -> dict[str, Fact]:
    return {kind: fact for table in reversed(tables) for kind, fact in table.facts.items()}


def side_by_side(tables: Sequence[Data]) -> Data:
    first = leading(tables)
    if first is None:
        return scalar(provenance_of(tables))
    columns = {}
    for table in tables:
        if table.column is not None and not table.columns:
            columns[table.column] = table
        else:
            columns.update(table.columns)
            if table.origins:
                columns[table.origins] = Data(origins=table.origins)
    unlisted = [table for table in tables if table.column is None and not table.closed]
    return first.derive(
        columns=columns,
        provenance=frozenset().union(*(table.provenance for table in unlisted)),
        closed=not unlisted,
        column=None,
        origins=frozenset(),
        dropped=first.dropped.difference(columns),
        facts=merged_facts([t for t in tables if t is first or not t.is_summary]),
        form="row" if first.form == "row" else "table",
        is_predicted_labels=False,
    )


def align(tables: Sequence[Data]) -> None:
    """Record that whole origins are columns of the same rows."""
    origins = [t.rows.whole.root for t in tables if t.rows and t.rows.whole and t.form == "table"]
    for origin in origins[1:]:
        first = origins[0].root
        purposes = {first.purpose, origin.purpose} - {None}
        if origin.root is not first and len(purposes) < 2:
            origin.root.aligned_with = first


def stacked(tables: Sequence[Data]) -> Data:
    blocks = [table for table in tables if table.rows is not None]
    if not blocks:
        return scalar(provenance_of(tables))
    first = leading(blocks) or blocks[0]
    if not first.is_unknown:
        blocks = [block for block in blocks if block.form != "row" or not block.is_unknown]
    else:
        blocks = blocks[:MAX_UNKNOWN_BLOCKS]
    rows = reduce(Rows.plus, (block.rows for block in blocks if block.rows))
    names = dict.fromkeys(name for block in blocks for name in block.columns)
    columns = {
        name: next(b.columns[name] for b in blocks if name in b.columns).but(
            provenance=provenance_of(b.columns[name] for b in blocks if name in b.columns)
        )
        for name in names
    }
    return first.derive(
        rows=rows,
        provenance=frozenset().union(*(table.provenance for table in tables)),
        columns=columns,
        closed=all(block.closed for block in blocks),
        keeps_originals=all(block.keeps_originals for block in blocks),
        dropped=frozenset().union(*(block.dropped for block in blocks)),
        facts=merged_facts(blocks),
        form="index" if first.form == "index" else "table",
        blocks=tuple(blocks) if len(blocks) > 1 else (),
        operands=(),
        is_predicted_labels=all(block.is_predicted_labels for block in blocks),
    )


def _held(value: Value, depth: int) -> Data:
    """An item of a collection or an object, which is only looked into so far."""
    if isinstance(value, Data):
        return value
    if isinstance(value, Container) and depth < MAX_DEPTH:
        return _from_container(value, depth + 1)
    return (
        _from_object(value, depth + 1)
        if isinstance(value, Instance) and depth == 0
        else scalar(value.provenance)
    )


def _from_container(container: Container, depth: int = 0) -> Data:
    held = [item for item in container.contents() if isinstance(item, Data | Container | Instance)]
    tables = [_held(item, depth) for item in held]
    facts = container.facts if isinstance(container, Items) else NOTHING
    real = [table for table in tables if table.rows is not None]
    if not real:
        if carries(container.full_provenance, Score, Step):
            return _table_of_numbers(container).but(facts=facts)
        if container.origin is None and depth == 0:
            container.origin = Origin()
        rows = Rows.of(container.origin) if container.origin else None
        data = Data(rows, provenance=container.full_provenance)
        picks = [pick for table in tables for pick in table.condition]
        if tables and all(table.condition for table in tables):
            data = data.but(rows=POSITIONS.narrow(*picks), form="index")
        if tables and tables[0].operands and carries(tables[0].provenance, Draw):
            data = data.but(rows=POSITIONS, form="mask", condition=tables[0].condition)
    elif isinstance(container, Mapping) and container.exact:
        named = zip(
            container.entries, (_held(item, depth) for item in container.contents()), strict=True
        )
        data = side_by_side([table.flat(column=name) for name, table in named])
    elif container.exact:
        data = (
            real[0].with_provenance(provenance_of(tables))
            if len(real) == 1
            else side_by_side(tables)
        )
    else:
        data = stacked(tables).but(blocks=())
    kept = {k: fact for k, fact in data.facts.items() if k != "sorted" or "shuffled" not in facts}
    return data.with_provenance(container.provenance).derive(facts=kept | facts)


def _table_of_numbers(container: Container) -> Data:
    """Results, such as scores, with their columns kept apart where they have names."""
    records = list(container.contents())
    if isinstance(container, Mapping) and not all(isinstance(row, Mapping) for row in records):
        records = [container]
    entries = [
        e for record in records if isinstance(record, Mapping) for e in record.entries.items()
    ]
    is_named = all(isinstance(record, Mapping) for record in records)
    if not is_named or not all(isinstance(name, str) for name, _ in entries):
        return scalar(container.full_provenance)
    names = dict.fromkeys(name for name, _ in entries)
    columns = {
        name: scalar(provenance_of(v for key, v in entries if key == name)) for name in names
    }
    return scalar(container.provenance).but(columns=columns)


def _from_object(instance: Instance, depth: int = 0) -> Data:
    """A data set object holds some of the rows that it was given."""
    held = [v for v in instance.attributes.values() if isinstance(v, Data | Container)]
    tables = [
        table
        for table in (_held(value, depth) for value in held)
        if has_rows(table) or table.full_provenance
    ]
    data = side_by_side(tables)
    if data.rows is None:
        stable = instance.attributes.setdefault(Origin, unknown())
        return as_data(stable).derive(is_paired=True)
    rows = data.rows.narrow(Pick(id(instance.attributes), "opaque", frozenset({True})))
    return data.flat(rows=rows, is_paired=True, form="table")
