"""Subscripts that are written or deleted: `value[key] = ...` and `del value[key]`."""

from __future__ import annotations

from leakcheck.flow.language.collecting import gathered, set_entry
from leakcheck.flow.run import Run
from leakcheck.flow.tables import columns, selecting
from leakcheck.flow.tables.coercion import as_data
from leakcheck.flow.tables.indexing import names_columns, take_rows
from leakcheck.flow.tables.masks import finds_gaps
from leakcheck.flow.values import (
    MAX_ITEMS,
    Axes,
    Data,
    Items,
    Locator,
    Mapping,
    Slice,
    Value,
    constants,
    literal,
    scalar,
)
from leakcheck.lineage.provenance import among
from leakcheck.lineage.trace import Step
from leakcheck.syntax import Site


def set_item(run: Run, site: Site, owner: Value, key: Value, value: Value) -> None:
    if isinstance(owner, Mapping):
        set_entry(run, owner, key, value)
    elif isinstance(owner, Items):
        position = literal(key)
        if owner.exact and type(position) is int and 0 <= position < len(owner.items):
            owner.items[position] = value
        elif value is not owner and len(owner.items) < MAX_ITEMS:
            owner.items.append(value)
            owner.exact = False
    elif isinstance(owner, Locator):
        first, second = key.items[:2] if isinstance(key, Axes) else (key, Slice())
        _fill(run, site, owner.frame, first, None if owner.by_position else second, value)
    elif isinstance(owner, Data):
        is_blank = owner.rows is None and owner.is_frame
        is_name = isinstance(literal(key), str) or names_columns(owner, key)
        if owner.rows is None and owner.columns and isinstance(literal(key), str):
            owner.columns = owner.columns | {literal(key): scalar(value.full_provenance)}
        elif (owner.rows is not None or is_blank) and is_name and not isinstance(key, Axes):
            columns.write_columns(run, site, owner, key, value)
        else:
            _fill(run, site, owner, key.items[0] if isinstance(key, Axes) else key, None, value)


def _fill(
    run: Run, site: Site, frame: Data, where: Value, names: Value | None, value: Value
) -> None:
    """Write into some of the rows."""
    data, mask = as_data(value), as_data(where)
    if frame.rows is None and _fill_blank(run, frame, mask, data):
        return
    provenance = data.full_provenance | frozenset(among(run.control, Step))
    if any(map(finds_gaps, mask.condition)):
        provenance = columns.imputed(run, provenance)
    is_whole = isinstance(where, Slice) and where.is_everything
    for name in (constants(names) if names else None) or [None]:
        old = frame if name is None else columns.read_column(run, frame, name)
        added = provenance | mask.thresholds
        if mask.thresholds and (name is None or mask.column == old.column):
            added = columns.as_minor(run, added - old.full_provenance)
        elif name is not None and mask.form == "mask" and mask.column is not None:
            added |= frozenset(step for step in among(mask.provenance, Step) if step.learns)
        if name is None:
            frame.become(frame.with_provenance(added))
            frame.is_predicted_labels = data.is_predicted_labels
        else:
            sources = old.origins | mask.origins if mask.operands else old.origins
            new = data if is_whole else old.with_provenance(added).but(origins=sources)
            columns.write_column(run, site, frame, name, new)
    if frame.owner is not None and frame.rows is None and frame.owner.rows is None:
        frame.owner.provenance |= frame.provenance
    elif frame.owner is not None and frame.column is not None:
        columns.write_column(run, site, frame.owner, frame.column, frame)


def _fill_blank(run: Run, blank: Data, where: Data, data: Data) -> bool:
    """An array made empty takes on the rows that it is filled with, or becomes a mask."""
    if data.rows is None and where.form == "index" and where.rows and not data.provenance:
        picks = sorted(where.rows.picks, key=lambda pick: pick.age)
        if picks and data.identity in (True, False):
            condition = (picks[-1] if data.identity else picks[-1].opposite(),)
            blank.become(Data(where.rows.without(set(picks)), form="mask", condition=condition))
            return True
    if data.rows is not None and data.form == "row":
        holder = Items([], born=run.context if not run.context.loops else Items.born)
        row = as_data(gathered(run, holder, data, list(run.context.loops)))
        blank.become(row.flat(form="table", column=None).with_provenance(blank.provenance))
        return True
    return False


def delete_item(run: Run, site: Site, owner: Value, key: Value) -> None:
    if isinstance(owner, Mapping):
        owner.entries.pop(key.symbol, None)
    elif isinstance(owner, Items):
        owner.exact = False
    elif isinstance(owner, Data) and isinstance(key, Slice):
        owner.become(selecting.leave_out(owner, take_rows(run, site, owner, key)))
    elif isinstance(owner, Data):
        owner.become(columns.drop_columns(run, site, owner, key))
