"""Subscripts and attributes that are written or deleted."""

from __future__ import annotations

from leakcheck.lineage.provenance import among, carries
from leakcheck.lineage.table import Column, Form
from leakcheck.lineage.trace import Prediction, Step
from leakcheck.python.settings import as_setting
from leakcheck.python.values import (
    MAX_ITEMS,
    Axes,
    Const,
    Items,
    Mapping,
    Slice,
    Value,
    constants,
    literal,
)
from leakcheck.semantics.coercion import as_data, has_rows, stacked
from leakcheck.semantics.naming import remember_name
from leakcheck.semantics.objects import Locator
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring.alterations import is_output, rewriting
from leakcheck.semantics.sections import Defaults
from leakcheck.semantics.tables import columns, selecting
from leakcheck.semantics.tables.collecting import add_provenance, gathered, set_entry
from leakcheck.semantics.tables.distorting import replace_transforms
from leakcheck.semantics.tables.evidence import time_index
from leakcheck.semantics.tables.indexing import names_columns, take_rows
from leakcheck.semantics.tables.masks import finds_gaps
from leakcheck.semantics.values import Blank, Data, Selector, form_of, rows_in
from leakcheck.syntax import Site

FRAME_PROPERTIES = ("columns", "index", "name", "shape")


def store_attribute(run: Run, site: Site, owner: Value, name: str, value: Value) -> None:
    if isinstance(owner, Mapping):
        remember_name(run, name, value)
        if isinstance(owner, Defaults):
            value = as_setting(run, owner.identity_of(name), value)
        set_entry(run, owner, Const(name), value)
    if not isinstance(owner, Data):
        return
    if name in ("transform", "transforms"):
        replace_transforms(owner)
    if name == "columns":
        run.become(owner, columns.renamed_in_order(owner, constants(value)))
    elif name == "index" and isinstance(value, Data) and "dated" in value.facts:
        run.become(owner, time_index(run, site, owner, value.column))
    elif name in FRAME_PROPERTIES or (owner.form == "row" and not owner.is_frame):
        return  # A batch's attribute is moved or cast, and stays what it was.
    elif owner.traits.is_paired and _is_part_of(value, owner):  # `data.samples = data.samples[:n]`
        run.become(owner, owner.but(rows=rows_in(value)))
    elif owner.is_unknown and rows_in(value) != owner.rows:
        remember_name(run, name, value)
        run.become(owner, owner.but(attributes=owner.attributes | {name: value}))
    else:
        columns.write_column(run, site, owner, name, value)


def _is_part_of(value: Value, whole: Data) -> bool:
    rows = rows_in(value)
    if not (rows and whole.rows and whole.rows.covers(rows)) or whole.is_frame:
        return False
    return any(pick.split for pick in rows.common_picks - whole.rows.common_picks)


def set_item(run: Run, site: Site, owner: Value, key: Value, value: Value) -> None:
    if literal(key) == "lr":
        run.heap.store(run.models.deeds, "rate set", value)
    if isinstance(owner, Mapping):
        set_entry(run, owner, key, value)
    elif isinstance(owner, Items):
        position = literal(key)
        if owner.exact and type(position) is int and 0 <= position < len(owner.items):
            run.heap.refill(owner, [*owner.items[:position], value, *owner.items[position + 1 :]])
        elif value is not owner and len(owner.items) < MAX_ITEMS:
            run.heap.refill(owner, [*owner.items, value])
            run.heap.loosen(owner)
    elif isinstance(owner, Locator):
        first, second = key.items[:2] if isinstance(key, Axes) else (key, Slice())
        _fill(run, site, owner.frame, first, None if owner.by_position else second, value)
    elif isinstance(owner, Data):
        is_blank = owner.rows is None and owner.is_frame
        is_name = isinstance(literal(key), str) or names_columns(owner, key)
        if owner.rows is None and owner.columns and isinstance(literal(key), str):
            added = {**owner.columns, literal(key): Column(value.full_provenance)}
            run.become(owner, owner.with_layout(columns=added))
        elif (owner.rows is not None or is_blank) and is_name and not isinstance(key, Axes):
            columns.write_columns(run, site, owner, key, value)
        else:
            value = _as_copies(run, site, owner, key, value)
            _fill(run, site, owner, key.items[0] if isinstance(key, Axes) else key, None, value)


def _as_copies(run: Run, site: Site, array: Data, key: Value, value: Value) -> Value:
    """Whole rows that go into a pre-allocated array a second time, at other places, are copies."""
    where, *rest = key.items if isinstance(key, Axes) else [key]
    if not (isinstance(array, Blank) and isinstance(value, Data)) or value.column is not None:
        return value
    place = (where.low.symbol if where.low else 0) if isinstance(where, Slice) else where.symbol
    is_whole = all(isinstance(axis, Slice) and axis.is_everything for axis in rest)
    if not (is_whole and has_rows(value)) or "timed" in value.facts:
        return value
    first = run.tables.places.setdefault((array.serial, value.rows), (place, site))
    is_again = first[0] != place and first[1] != site and array.rows
    if not is_again or form_of(where) in ("mask", "index") or carries(value.provenance, Prediction):
        return value
    step = Step(**run.stamp(site), kind="oversampler", name="", data=array.recorded())
    run.trace.steps.append(step)
    return value.with_provenance(frozenset({step}))


def _fill(
    run: Run, site: Site, frame: Data, where: Value, names: Value | None, value: Value
) -> None:
    """Write into some of the rows."""
    data, mask = as_data(value), as_data(where)
    is_whole = isinstance(where, Slice) and where.is_everything
    if frame.rows is None and _fill_blank(run, frame, mask, data):
        return
    if isinstance(frame, Blank) and frame.rows and data.rows and data.form == "table":
        if frame.rows.is_apart(data.rows):  # Another block goes into the same array.
            return run.become(frame, stacked([frame, data]))
    if names is None and _hides_held_out_rows(frame, mask, value):
        return run.become(frame, selecting.some_of(run, frame))
    provenance = data.full_provenance | frozenset(among(run.paths.control, Step))
    if any(map(finds_gaps, mask.selector.condition)):
        provenance = columns.imputed(run, provenance)
    for name in (constants(names) if names else None) or [None]:
        old = frame if name is None else columns.read_column(run, frame, name)
        added = provenance | mask.selector.thresholds
        if mask.selector.thresholds and (name is None or mask.column == old.column):
            added = columns.as_minor(run, added - old.full_provenance)
        elif name is not None and mask.form == "mask" and mask.column is not None:
            added |= frozenset(step for step in among(mask.provenance, Step) if step.learns)
        added |= rewriting(run, site, old, where, data)
        if name is None:
            are_labels = (data if data.rows else frame).traits.is_predicted_labels
            are_labels = are_labels or _rounds_up(frame, mask, value)
            run.become(
                frame, frame.with_provenance(added).with_traits(is_predicted_labels=are_labels)
            )
        else:
            sources = old.origins | mask.origins if mask.selector.operands else old.origins
            new = data if is_whole else old.with_provenance(added).but(origins=sources)
            columns.write_column(run, site, frame, name, new)
    if frame.owner is not None and frame.rows is None and frame.owner.rows is None:
        add_provenance(run, frame.owner, frame.provenance)
    elif frame.owner is not None and frame.column is not None:
        columns.write_column(run, site, frame.owner, frame.column, frame)


def _rounds_up(outputs: Data, mask: Data, value: Value) -> bool:
    """`outputs[outputs > 0.5] = 1` makes classes of them, where `outputs > 1` only caps them."""
    tested, bound, *_ = *mask.selector.operands, None, None
    is_above = any(pick.low is not None for pick in mask.selector.condition)
    is_cap = isinstance(limit := literal(bound), int | float) and limit >= 1
    return (
        tested is outputs and is_output(outputs) and is_above and literal(value) == 1 and not is_cap
    )


def _hides_held_out_rows(frame: Data, where: Data, value: Value) -> bool:
    """`links[test] = 0` takes what a split holds out from the table that is trained on."""
    if literal(value) not in (0, -1) or not frame.rows or carries(frame.provenance, Prediction):
        return False
    picks = set(where.rows.picks if where.rows else ()).difference(frame.rows.picks)
    return not frame.is_frame and any(p.split and p.split.how != "mask" for p in picks)


def _fill_blank(run: Run, blank: Data, where: Data, data: Data) -> bool:
    """An array made empty takes on the rows that it is filled with, or becomes a mask."""
    if data.identity == 1 and where.form == "index" and carries(where.provenance, Prediction):
        made = among(where.provenance, Prediction)[-1]  # The rows of the highest outputs.
        flags = Data(made.features.rows, provenance=where.provenance)
        run.become(blank, flags.with_traits(is_predicted_labels=True))
        return True
    if data.rows is None and where.form == "index" and where.rows and not data.provenance:
        picks = sorted(where.rows.picks, key=lambda pick: pick.age)
        if picks and data.identity in (True, False):
            condition = tuple(picks) if data.identity else (picks[-1].opposite(),)
            run.become(
                blank,
                Data(
                    where.rows.without(set(picks)),
                    form="mask",
                    selector=Selector(condition=condition),
                ),
            )
            return True
    is_mask = where.form == "mask" or (where.form == "row" and where.selector.condition)
    if is_mask and where.rows and data.rows is None and not data.provenance:
        form: Form = "row" if where.form == "row" else "table"
        flags = where.flat(form=form, column=None).with_selector(condition=(), operands=())
        are_predicted = carries(flags.provenance, Prediction)
        run.become(blank, flags.with_traits(is_predicted_labels=are_predicted))
        return True
    is_read = has_rows(data) or any(part.origin.site for part in data.rows or ())
    if data.rows and data.form == "table" and (data.column is None or is_read):
        run.become(blank, data.flat(column=None).with_provenance(blank.provenance))
        return True
    if data.rows is not None and data.form == "row":
        holder = Items([], born=run.context if not run.context.loops else Items.born)
        row = as_data(gathered(run, holder, data, list(run.context.loops)))
        run.become(blank, row.flat(form="table", column=None).with_provenance(blank.provenance))
        return True
    return False


def delete_item(run: Run, site: Site, owner: Value, key: Value) -> None:
    if isinstance(owner, Mapping):
        run.heap.remove(owner.entries, key.symbol)
    elif isinstance(owner, Items):
        run.heap.loosen(owner)
    elif isinstance(owner, Data) and isinstance(key, Slice):
        run.become(owner, selecting.leave_out(owner, take_rows(run, site, owner, key)))
    elif isinstance(owner, Data):
        run.become(owner, columns.drop_columns(run, site, owner, key))
