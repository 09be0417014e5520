"""Any value, seen as a table; and tables put side by side or on top of one another."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import reduce

from leakcheck.lineage.events import Draw, Unknown
from leakcheck.lineage.provenance import carries, provenance_of
from leakcheck.lineage.rows import POSITIONS, Origin, Pick, Rows
from leakcheck.lineage.table import Column, Fact
from leakcheck.lineage.trace import Prediction, Score, Step
from leakcheck.python.objects import Instance
from leakcheck.python.values import Const, Container, Items, Mapping, Value
from leakcheck.semantics.objects import Chunks, Locator
from leakcheck.semantics.values import Data, scalar, unknown

MAX_DEPTH = 3
MAX_UNKNOWN_BLOCKS = 6


def as_data(value: Value | None) -> Data:
    value = value and value.resolved()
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
    return unknown("it is not a table")


def with_rows(data: Data) -> Rows:
    """The rows of a value that is fitted or split, which makes it a source if it was none."""
    if data.rows is None:
        lost = Unknown("it is built in a way that is not followed")
        data.rows, data.form = Rows.of(Origin(unknown=lost)), "table"
    return data.rows


def has_rows(value: Value | None) -> bool:
    return isinstance(value, Data) and value.rows is not None and not value.is_unknown


def leading(tables: Sequence[Data]) -> Data | None:
    """The one whose rows the result of an operation on them all has."""
    candidates = [table for table in tables if table.rows is not None]
    return min(candidates, key=_rank) if len(candidates) > 1 else next(iter(candidates), None)


def _rank(table: Data) -> tuple[bool, ...]:
    is_positions = table.rows is not None and table.rows.origins == POSITIONS.origins
    is_lost = table.is_unknown and not any(part.origin.site for part in table.rows or ())
    return (is_lost, is_positions, table.traits.is_summary, table.form == "row")


def merged_facts(tables: Sequence[Data]) -> dict[str, Fact]:
    return {kind: fact for table in reversed(tables) for kind, fact in table.facts.items()}


def side_by_side(tables: Sequence[Data]) -> Data:
    first = leading(tables)
    if first is None:
        return scalar(provenance_of(tables))
    columns: dict[Hashable, Column] = {}
    for table in tables:
        if table.column is not None and not table.columns:
            columns[table.column] = table.as_column()
        else:
            columns.update(table.columns)
            if table.origins and all(c.origins != table.origins for c in table.columns.values()):
                columns[table.origins] = Column(origins=table.origins)
    unlisted = [table for table in tables if table.column is None and not table.layout.closed]
    return (
        first.derive(
            provenance=frozenset().union(*(table.provenance for table in unlisted)),
            column=None,
            origins=frozenset(),
            facts=merged_facts([t for t in tables if t is first or not t.traits.is_summary]),
            form="row" if first.form == "row" else "table",
        )
        .with_layout(
            columns=columns, closed=not unlisted, dropped=first.layout.dropped.difference(columns)
        )
        .with_traits(is_predicted_labels=_are_predicted_labels(tables))
    )


def _are_predicted_labels(tables: Sequence[Data]) -> bool:
    """Whether all are a classifier's labels, but for the empty array that they were added to."""
    filled = [t for t in tables if has_rows(t) or carries(t.full_provenance, Prediction)]
    return bool(filled) and all(table.traits.is_predicted_labels for table in filled)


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
    columns: dict[Hashable, Column] = {}
    for name, column in (entry for block in blocks for entry in block.columns.items()):
        columns[name] = columns.get(name, column).with_provenance(column.provenance)
    return (
        first.derive(
            rows=rows,
            provenance=frozenset().union(*(table.provenance for table in tables)),
            facts=merged_facts(blocks),
            form="index" if first.form == "index" else "table",
            blocks=tuple(blocks) if len(blocks) > 1 else (),
        )
        .with_layout(
            columns=columns,
            closed=all(block.layout.closed for block in blocks),
            keeps_originals=all(block.layout.keeps_originals for block in blocks),
            dropped=frozenset().union(*(block.layout.dropped for block in blocks)),
        )
        .with_selector(operands=())
        .with_traits(is_predicted_labels=_are_predicted_labels(blocks))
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
    contents = [item.resolved() for item in container.contents()]
    held = [item for item in contents if isinstance(item, Data | Container | Instance)]
    tables = [_held(item, depth) for item in held]
    facts = container.facts
    real = [table for table in tables if table.rows is not None]
    if any(table.rows is None and carries(table.full_provenance, Score) for table in tables):
        # A record of results may hold a running time or the predictions beside its scores.
        real = [] if isinstance(container, Mapping) else [t for t in real if not t.is_unknown]
    if not real:
        are_positions = bool(tables) and all(table.selector.condition for table in tables)
        learned = () if are_positions else (Step,)
        if carries(container.full_provenance, Score, *learned):
            return _table_of_numbers(container).but(facts=facts)
        if container.origin is None and depth == 0:
            container.origin = Origin(unknown=Unknown("its items are not known to be rows"))
        rows = Rows.of(container.origin) if container.origin else None
        data = Data(rows, provenance=container.full_provenance)
        if are_positions:
            each = (POSITIONS.narrow(*table.selector.condition) for table in tables)
            data = data.but(rows=reduce(Rows.plus, each), form="index")
        if tables and tables[0].selector.operands and carries(tables[0].provenance, Draw):
            data = data.but(rows=POSITIONS, form="mask").with_selector(
                condition=tables[0].selector.condition
            )
    elif isinstance(container, Mapping) and container.exact:
        named = zip(container.entries, (_held(item, depth) for item in contents), strict=True)
        data = side_by_side([table.flat(column=name) for name, table in named])
    elif container.exact:
        data = (
            real[0].with_provenance(provenance_of(tables))
            if len(real) == 1
            else side_by_side(tables)
        )
    else:
        data = stacked(tables).but(blocks=())
        if isinstance(container, Items) and container.within_a_row:
            data.form = "row"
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
    if not is_named or not any(isinstance(name, str) for name, _ in entries):
        return scalar(container.full_provenance)
    names = dict.fromkeys(name for name, _ in entries)
    columns: dict[Hashable, Column] = {
        name: Column(provenance_of(v for key, v in entries if key == name)) for name in names
    }
    return scalar(container.provenance).with_layout(columns=columns)


def _from_object(instance: Instance, depth: int = 0) -> Data:
    """A data set object holds what its items hold, or else some of the rows that it was given."""
    if instance.view and isinstance(items := instance.view(instance), Data):
        return items
    stored = (v.resolved() for v in instance.attributes.values() if not v.is_plain)
    held = [value for value in stored if isinstance(value, Data | Container)]
    tables = [
        table
        for table in (_held(value, depth) for value in held)
        if has_rows(table) or table.full_provenance
    ]
    data = side_by_side(tables)
    if data.rows is None:
        stable = instance.attributes.setdefault(
            Origin, unknown(f"`{instance.of.name}` holds no known rows")
        )
        return as_data(stable).derive().with_traits(is_paired=True)
    rows = data.rows.narrow(Pick(id(instance.attributes), "opaque", frozenset({True})))
    return data.flat(rows=rows, form="table").with_traits(is_paired=True)
