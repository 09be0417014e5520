"""Calls that add, rename or drop columns, or keep some of the rows."""

from __future__ import annotations

from leakcheck.lineage import purpose
from leakcheck.lineage.rows import Origin, Rows, Share
from leakcheck.lineage.table import Fact
from leakcheck.python.interpreter import handles
from leakcheck.python.values import NONE, Const, Items, Mapping, Slice, Value, constants, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data
from leakcheck.semantics.tables import columns, evidence, selecting
from leakcheck.semantics.tables.arithmetic import operate
from leakcheck.semantics.tables.indexing import get_item, take_rows
from leakcheck.semantics.tables.options import across_columns, finish
from leakcheck.semantics.values import Data, Traits, form_of, scalar


@handles(ROLES, "drop")
def drop(call: LibraryCall) -> Value:
    if call.trait("returns"):
        return _pop(call)
    if call.get("other"):
        return _leave_out(call)
    data, labels, run = call.data(), call.get("labels"), call.run
    if data.form == "names":
        return _without_names(data, labels)
    if data.rows is None:
        return data.derive()
    names = constants(labels) or ()
    is_by_name = "axis" not in call.options and any(isinstance(name, str) for name in names)
    if across_columns(call) or is_by_name or form_of(labels) == "names":
        more = [v for v in call.args[1:] if isinstance(literal(v), str)] if is_by_name else []
        data = columns.drop_columns(run, call.site, data, Items(more) if more else labels or NONE)
        labels = None
    if named := call.get("columns"):
        data = columns.drop_columns(run, call.site, data, named)
    if isinstance(rows := labels or call.get("index"), Data):
        kept = selecting.note_cut(run, call.site, data, selecting.leave_out(data, rows))
        data = kept.with_provenance(
            columns.as_minor(run, rows.full_provenance - data.full_provenance)
        )
    return finish(call, data.derive())


def _without_names(listing: Data, gone: Value | None) -> Data:
    names = constants(gone)
    owner = None if names is None else listing.owner
    return listing.derive(owner=owner).with_layout(
        dropped=listing.layout.dropped.union(names or ())
    )


def _leave_out(call: LibraryCall) -> Value:
    data, other = call.data(), call.data("other")
    if data.form == "names":
        return _without_names(data, call.get("other"))
    if across_columns(call):
        return data.flat()
    return selecting.note_cut(call.run, call.site, data, selecting.leave_out(data, other))


def _pop(call: LibraryCall) -> Value:
    data, key = call.data(), call.get("labels") or NONE
    if not data.is_frame and not isinstance(literal(key), str) and form_of(key) is None:
        taken = selecting.some_of(call.run, data).but(form="row")  # From a list of records.
        call.run.become(data, selecting.some_of(call.run, data))
        return taken
    column = columns.choose_columns(call.run, call.site, data, key).but(owner=None)
    call.run.become(data, columns.drop_columns(call.run, call.site, data, key))
    return column


@handles(ROLES, "rename")
def rename(call: LibraryCall) -> Value:
    data, names = call.data(), call.get("columns") or call.get("mapper")
    if given := call.get("name"):
        joins = call.trait("joins")
        name = joins.format(old=data.column, new=given.symbol) if joins else given.symbol
        return data.derive(column=name)
    if data.column is not None or data.rows is None or names is None:
        name = literal(names)
        return finish(call, data.derive(column=name if isinstance(name, str) else data.column))
    if not isinstance(names, Mapping) or not names.exact:
        return finish(call, data.flat())
    renamed = columns.without_columns(data, names.entries)
    moved = {
        new.symbol: columns.read_column(call.run, data, old) for old, new in names.entries.items()
    }
    call.run.tables.date_columns.update(
        new for new, c in moved.items() if c.column in call.run.tables.date_columns
    )
    added = {new: column.as_column() for new, column in moved.items()}
    return finish(call, renamed.with_layout(columns={**renamed.columns, **added}))


@handles(ROLES, "take")
def take(call: LibraryCall) -> Value:
    """The first or last rows, the rest, a stretch, a group, or those at positions or labels."""
    data, key = call.data(), call.get("key") or Const(5)
    if call.trait("by_label"):
        return _by_labels(call)
    if call.options.keys() & {"low", "high", "step"}:
        return take_rows(call.run, call.site, data, Slice(*map(call.get, ("low", "high", "step"))))
    if offset := call.get("offset"):
        return _stretch(call, offset)
    if group := call.get("group"):
        return selecting.group_of(call.run, call.site, data, group)
    if across_columns(call):
        return data.flat().with_provenance(columns.choosing_provenance(call.run, key))
    if data.form == "groups":
        return selecting.set_aside(call.run, call.site, data)
    if "reshuffled" in data.facts:
        return selecting.drawn_anew(call.run, call.site, data)
    is_count = as_data(key).form == "scalar" or as_data(key).is_unknown
    if data.rows is not None and (call.trait("by_index") or not is_count):
        return take_rows(call.run, call.site, data, key)
    count = key.symbol
    backwards = Share(count.of, -count.fraction) if isinstance(count, Share) else ("Minus", count)
    end = Const(-count) if type(count) is int else scalar(key.provenance, backwards)
    bounds = {"head": Slice(high=key), "skip": Slice(low=key), "tail": Slice(low=end)}
    return get_item(call.run, call.site, data, bounds[call.trait("end", "head")])


def _by_labels(call: LibraryCall) -> Value:
    data, labels = call.data().derive(), call.get("labels")
    names = call.get("columns") or (labels if across_columns(call) else None)
    if names is not None:
        data = columns.choose_columns(call.run, call.site, data, names)
    if form_of(index := call.get("index") or labels) == "index" and index is not None:
        data = take_rows(call.run, call.site, data, index)
    return data


def _stretch(call: LibraryCall, offset: Value) -> Value:
    data, length = call.data(), call.get("length")
    if form_of(offset) == "index":
        return take_rows(call.run, call.site, data, offset)
    if data.column is not None:
        return data.derive()  # Part of each string.
    end = (
        length
        if length is None or literal(offset) == 0
        else operate(call.run, call.site.node, "Add", offset, length)
    )
    return take_rows(call.run, call.site, data, Slice(offset, end))


@handles(ROLES, "distinct")
def distinct(call: LibraryCall) -> Value:
    """The different values of a column, or the rows that differ in some columns."""
    data = call.data()
    is_of_frame = call.is_method and data.is_frame and data.column is None
    keeps_rows = call.trait("keeps_rows") or is_of_frame
    keys = constants(call.get("subset")) or ([data.column] if data.column else list(data.columns))
    if call.get("return_counts"):
        evidence.note_stored_counts(call.run, call.site, data)
    if call.get("keep") is not None and not any(map(purpose.names_a_subject, keys)):
        return finish(call, selecting.some_of(call.run, data))
    if keeps_rows and not any(map(purpose.names_a_subject, keys)):
        return finish(call, data.derive())
    if data.rows is None or data.form in ("names", "index"):
        return data.derive()
    fact = Fact(**call.stamp, kind="per-subject", evidence="")
    if keeps_rows and (call.get("subset") or data.layout.closed or data.column):
        return finish(call, data.knowing(fact))
    if keeps_rows:
        return finish(call, data.derive())
    rows = Rows.of(Origin(known=True))
    return Data(rows, column=data.column, facts={fact.kind: fact}, traits=Traits(is_summary=True))
