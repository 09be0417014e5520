"""Subscripts that are read: `value[key]`."""

from __future__ import annotations

import re
from dataclasses import replace

import libcst as cst

from leakcheck import libraries
from leakcheck.lineage import purpose
from leakcheck.lineage.events import Draw, Loop
from leakcheck.lineage.provenance import Tag, among, carries, provenance_of, without
from leakcheck.lineage.rows import POSITIONS, Pick, Rows, Share
from leakcheck.lineage.trace import Choice, Prediction, Score, Step
from leakcheck.python.call import Call
from leakcheck.python.objects import External, Instance
from leakcheck.python.values import (
    Axes,
    Const,
    Items,
    Mapping,
    Slice,
    Value,
    constants,
    formula,
    is_offset,
    leaves,
    literal,
)
from leakcheck.semantics.call import LibraryCall
from leakcheck.semantics.coercion import as_data, has_rows, stacked
from leakcheck.semantics.objects import Chunks, Estimator, Locator
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring import choices, scores
from leakcheck.semantics.scoring.alterations import dropping, is_output, places_of_maxima, shares_in
from leakcheck.semantics.tables import columns, graphs, selecting
from leakcheck.semantics.tables.collecting import chunk
from leakcheck.semantics.tables.entries import any_item, entry, member
from leakcheck.semantics.values import Data, form_of, scalar, unknown
from leakcheck.syntax import Site

_KEY_PARTS = ("value", "lower", "upper")
_BESIDE_SCORES = re.compile(r"params|param_\w+|iter|n_resources|(mean|std)_(fit|score)_time")
"""The columns of a search's results that hold no score."""


def get_item(run: Run, site: Site, owner: Value, key: Value) -> Value:
    if isinstance(owner, Locator):
        found: Value = _table_item(run, site, owner.frame, key, owner)
    elif isinstance(owner, Data):
        found = _table_item(run, site, owner, key, None)
    elif isinstance(owner, Mapping):
        found = entry(run, site, owner, key)
    elif isinstance(owner, Items):
        found = _list_item(run, site, owner, key)
    elif isinstance(owner, Chunks):
        found = Items([chunk(owner, scalar())], exact=False)
        return found if isinstance(key, Slice) else chunk(owner, key)
    elif isinstance(owner, Instance):
        return _object_item(run, site, owner, key)
    elif isinstance(owner, External) and owner.path in ("os.environ", "sys.argv"):
        return scalar(identity=formula("item", owner.symbol, key.symbol))
    elif isinstance(owner, External):
        return (
            LibraryCall(run, site, [Items(key.items) if isinstance(key, Axes) else key]).invoke(
                owner
            )
            if owner.path.endswith("_")
            else unknown("the subscript is not followed", site)
        )
    elif isinstance(owner, Estimator) and owner.parts:
        found = _list_item(run, site, Items(owner.parts), key)
        return replace(owner, parts=found.items) if isinstance(found, Items) else found
    else:
        return (
            scalar(owner.provenance)
            if isinstance(owner, Const)
            else unknown("the subscript is not followed", site)
        )
    found = choices.head_of_ranking(run, site, owner, key, found.resolved())
    chosen = among(key.full_provenance, Choice)
    return choices.chosen_by(found, chosen) if chosen else found


def _object_item(run: Run, site: Site, owner: Instance, key: Value) -> Value:
    own = owner.member("__getitem__")
    if own and (key.is_plain or form_of(key) == "names" or not owner.view):
        return Call(run, site, [key]).invoke(own)
    if isinstance(name := literal(key), str):
        return owner.attributes.get(name) or unknown(f"no code in sight sets `{name}`", site)
    return _table_item(run, site, as_data(owner), key, None)


def _list_item(run: Run, site: Site, items: Items, key: Value) -> Value:
    if items.exact and isinstance(key, Const) and type(key.value) is int:
        if -len(items.items) <= key.value < len(items.items):
            return items.items[key.value].with_provenance(items.provenance)
        return scalar(items.full_provenance)  # One that is not listed, as of `where` on two axes.
    if isinstance(key, Slice):
        bounds = [key.low, key.high, key.step]
        if items.exact and all(b is None or type(literal(b)) is int for b in bounds):
            part = items.holding(items.items[slice(*(literal(b) or None for b in bounds))])
            part.runs = ()
            return part
        if not (_holds_rows(items) or _holds_records(items) or _holds_row_numbers(items)):
            return items.but(exact=False)
    elif not (isinstance(key, Axes) or form_of(key) in ("index", "mask")):
        is_table = not items.exact and _holds_rows(items) and isinstance(items.items[0], Data)
        if not is_table and not (_is_drawn(key) and _holds_records(items)):
            return any_item(run, items, key)
    return _table_item(run, site, as_data(items), key, None)


def _holds_records(items: Items) -> bool:
    """Whether a list holds an unknown number of plain objects, such as graphs, each one a row."""
    if items.exact or not items.items or carries(items.full_provenance, Score, Step):
        return False
    return all(isinstance(item, Instance) and not item.extends for item in items.items)


def _holds_row_numbers(items: Items) -> bool:
    numbers = [item for item in items.items if isinstance(item, Data) and item.selector.condition]
    return bool(numbers) and numbers == items.items and as_data(items).form == "index"


def _is_drawn(position: Value) -> bool:
    """Whether a row number comes from one side of a split."""
    picks = position.selector.condition if isinstance(position, Data) else ()
    return any(pick.split and pick.split.how != "slice" or pick.loop for pick in picks)


def _holds_rows(items: Items) -> bool:
    tables = [leaf for leaf in leaves(items) if isinstance(leaf, Data) and leaf.rows is not None]
    return bool(tables) and all(table.form == "row" for table in tables)


def _table_item(run: Run, site: Site, data: Data, key: Value, locator: Locator | None) -> Data:
    classes = key.items[0] if isinstance(key, Axes) else key
    if (
        isinstance(classes, Data)
        and classes.traits.is_predicted_labels
        and _is_lookup(data, classes)
    ):
        return classes.flat()
    if not columns.marked_part(classes) and (output := graphs.looked_up(run, site, data, classes)):
        return output
    if data.traits.is_paired and literal(key) == 1 and is_output(data):
        return places_of_maxima(data)
    if data.rows is None and not columns.marked_part(key):
        return _statistic_item(data, key)
    if isinstance(key, Axes) and data.traits.is_transposed and len(key.items) == 2:
        upright = data.with_traits(is_transposed=False)
        taken = _table_item(run, site, upright, Axes(key.items[::-1]), locator)
        return taken.with_traits(is_transposed=taken.form == "table" and taken.column is None)
    if _is_entry(data) and any(isinstance(name, str) for name in constants(key) or ()):
        data = member(data, data.column).but(column=None, origins=frozenset())
    if isinstance(key, Axes):
        first, *rest = key.items
        if literal(first) is ...:
            return data.derive() if literal(rest[0], 0) is None else data.flat()
        if isinstance(first, Slice) and first.is_everything and _runs_along_second_axis(site, data):
            return take_rows(run, site, data, rest[0])
        rows = take_rows(run, site, data, first) if data.form != "row" else data

        if _slides(first) and _slides(rest[0]):
            rows = rows.but(facts=data.facts)  # A patch of an image is no stretch of time.
        chosen = _second_axis(run, site, rows, rest[0], locator)

        return chosen if len(rest) == 1 else chosen.flat(column=None, origins=frozenset())
    name = literal(key)
    if data.form == "row" and _picks_a_part(run, data, key):  # One graph, or a batch of its nodes.
        return take_rows(run, site, data, key)
    if isinstance(name, str) and locator is None:
        if data.methods and libraries.method(data.methods, "__getitem__"):
            return take_rows(run, site, data, key)
        if not data.is_frame and data.form == "table" and _names_a_part(data, name):
            return selecting.named_part(run, site, data, purpose.purpose_of(name) or "train")
        chosen = columns.choose_columns(run, site, data, key)
        if isinstance(data.column, str) and not (data.is_frame or data.columns):
            chosen.origins = frozenset({(data.column, name)})  # `graph.x_dict["paper"]`
        return chosen
    if data.form == "row" and _cuts_by_own_length(data, key):
        return take_rows(run, site, data, key)
    if data.form == "row" and not names_columns(data, key):
        return columns.by_position(data, key, site)
    if locator is None and (names_columns(data, key) or data.form in ("groups", "window")):
        return columns.choose_columns(run, site, data, key)
    return take_rows(run, site, data, key)


def _runs_along_second_axis(site: Site, data: Data) -> bool:
    """`series[:, train_slice]` and `X[:, :n_train]` show an array whose rows stand second."""
    if data.is_frame or data.form != "table" or not isinstance(site.node, cst.Subscript):
        return False
    spelt = (getattr(key.slice, part, None) for key in site.node.slice[1:2] for part in _KEY_PARTS)
    return any(purpose.names_some_rows(name.value) for name in spelt if type(name) is cst.Name)


def _names_a_part(data: Data, key: str) -> bool:
    """A loaded data set that is not yet narrowed has parts such as "test_sft", and no columns."""
    is_whole = data.methods == "datasets" and data.rows and data.rows.whole and not data.column
    return purpose.names_a_set(key) or bool(is_whole and purpose.purpose_of(key))


def _is_lookup(table: Data, classes: Data) -> bool:
    """Whether predicted classes are looked up, as in `eye(3)[predicted]`, and pick no rows."""
    is_fixed = not (has_rows(table) or table.full_provenance or table.name)
    return is_fixed and not classes.selector.condition


def _slides(key: Value) -> bool:
    return isinstance(key, Slice) and carries(provenance_of([key.low, key.high]), Loop)


def _is_entry(data: Data) -> bool:
    """Whether an unknown value was read by a key, and so is a table if it has columns itself."""
    return data.is_unknown and data.form == "table" and isinstance(data.column, str)


def _cuts_by_own_length(row: Data, key: Value) -> bool:
    """Whether one item of a collection is treated as a table."""
    if isinstance(key, Data) and key.form == "mask":
        return any(pick.split and pick.split.how != "mask" for pick in key.selector.condition)
    if form_of(key) == "index":
        return True
    bounds = (key.low, key.high) if isinstance(key, Slice) else ()
    return any(b and isinstance(b.symbol, Share) and b.symbol.fraction != 1 for b in bounds)


def _statistic_item(data: Data, key: Value) -> Data:
    if isinstance(key, Data) and key.form == "row":
        return key.flat().with_provenance(data.provenance)
    if _BESIDE_SCORES.fullmatch(str(literal(key))) and carries(data.provenance, Score):
        return scalar(without(data.provenance, Score, Tag))
    if isinstance(key, Const) and isinstance(key.value, str):
        for step in among(data.provenance, Step):
            step.supervised = step.supervised or step.name == "corr"
    name = key.items[-1] if isinstance(key, Axes) else key
    if literal(name) in data.columns:
        return scalar(
            data.provenance | data.columns[literal(name)].provenance | key.full_provenance
        )
    if data.columns:
        return data.derive().with_provenance(key.full_provenance)
    provenance = data.full_provenance | (
        key.full_provenance if not isinstance(key, Const) else frozenset()
    )
    owner = None if data.form == "names" else data
    return Data(
        form=data.form,
        provenance=provenance,
        owner=owner,
        identity=formula("item", data.symbol, key.symbol),
    )


def names_columns(data: Data, key: Value) -> bool:
    if isinstance(key, Items):
        names = constants(key)
        if names is not None:
            return any(isinstance(name, str) for name in names) or (data.is_frame and bool(names))
        return not any(isinstance(item, Data) and item.selector.condition for item in key.items)
    if not isinstance(key, Data):
        return data.is_frame and data.column is None and isinstance(key, Const)
    if key.form == "names" or (key.rows is None and _ranks_columns(key)):
        return True
    is_vague = key.is_unknown or key.form in ("row", "scalar")
    return is_vague and data.is_frame and data.column is None and not key.selector.condition


def _ranks_columns(key: Data) -> bool:
    return any(step.picks_columns for step in among(key.provenance, Step))


def _second_axis(run: Run, site: Site, data: Data, key: Value, locator: Locator | None) -> Data:
    if isinstance(key, Slice) and key.is_everything or literal(key, 0) in (None, ...):
        return data.derive()
    is_named = any(isinstance(name, str) for name in constants(key) or ())
    if is_named or (locator and not locator.by_position and not isinstance(key, Slice)):
        return columns.choose_columns(run, site, data, key)
    bounds = Items(filter(None, (key.low, key.high))) if isinstance(key, Slice) else key
    return columns.by_position(data, key, site).with_provenance(
        columns.choosing_provenance(run, bounds)
    )


def take_rows(run: Run, site: Site, data: Data, key: Value) -> Data:
    part = _rows(run, site, data, key)
    if not carries(key.provenance, Prediction):
        part = graphs.with_its_hits(data, part)
    if "sorted" in data.facts and carries(data.provenance, Prediction):
        # Where a ranking is cut may come from the labels.
        cut = provenance_of([key.low, key.high] if isinstance(key, Slice) else [key])
        part = part.with_provenance(shares_in(cut))
    return selecting.note_cut(run, site, data, part)


def _rows(run: Run, site: Site, data: Data, key: Value) -> Data:
    if isinstance(key, Slice):
        return selecting.take_slice(run, site, data, key)
    if isinstance(key, Const):
        if isinstance(key.value, str):
            return selecting.narrowed(data, [Pick("label", "order", frozenset({key.value}))])
        if data.is_unknown and type(key.value) is int:
            return member(data, key.value).but(form="row")
        return data.derive() if key.value is None else selecting.take_row(run, site, data, key)
    index = as_data(key)
    if index.form == "index" and _ends_before_the_last(index):
        low, high = (None, *index.selector.operands)[-2:]
        return selecting.span(run, site, data, low, high)
    if index.form == "index":
        taken = selecting.take_indexed(data, index)
        stated = purpose.purpose_of(index.name or "")
        if stated and taken.rows == data.rows and index.rows and index.rows.picks:
            return selecting.by_named_index(run, site, data, index, stated)  # Its end is not known.
        if taken.rows and index.name and stated == "validation":
            run.trace.names.setdefault(taken.rows, [index.name])
        return taken

    if part := columns.marked_part(index):
        return graphs.in_part(run, site, data, index, part)
    if unmarked := graphs.uninverted(index):
        return selecting.leave_out(data, _rows(run, site, data, unmarked))
    if marks := columns.marked_parts(index):
        return stacked([_rows(run, site, data, mark) for mark in marks]).but(blocks=())
    if index.form == "mask":
        kept = selecting.take_masked(run, data, index).with_provenance(dropping(run, site, index))
        return _by_class(run, site, kept, index)
    if "per-subject" in index.facts and index.traits.is_summary:
        return selecting.some_of(run, data).knowing(index.facts["per-subject"])
    if index.form == "row" and (stated := _purpose_of_ids(run, data, index)):
        return selecting.by_named_index(run, site, data, scalar(), stated).but(form="row")
    if index.form == "row" and data.form == "row" and (stated := _stated_part(run, index)):
        return selecting.by_named_index(run, site, data, index, stated)
    if index.form in ("scalar", "row") and not index.is_unknown:
        return selecting.take_row(run, site, data, index)
    if index.column is not None and index.rows and index.rows == data.rows and not index.is_unknown:
        return selecting.take_masked(run, data, index)
    if stated := _stated_part(run, index):
        return selecting.by_named_index(run, site, data, index, stated)
    how = "derived" if carries(index.provenance, Draw) else "picked"
    picked = selecting.narrowed(data, [Pick(key.symbol, "opaque", frozenset({how}))])
    picked.facts = {kind: fact for kind, fact in picked.facts.items() if kind != "sorted"}
    return picked.but(form="row") if index.form == "row" else picked


def _purpose_of_ids(run: Run, data: Data, row: Data) -> purpose.Purpose | None:
    """What a list of ids is for, if one of them picks a row of a table that holds all parts."""
    if not (row.rows and data.rows) or data.rows.covers(row.rows) or row.selector.condition:
        return None
    cuts = {pick for pick in row.rows.picks if pick.loop}
    names = run.trace.names.get(row.rows.without(cuts), [""])
    is_part = any(map(purpose.purpose_of, run.trace.names.get(data.rows, ())))
    return None if is_part else purpose.purpose_of(names[0])


def _ends_before_the_last(index: Data) -> bool:
    """`range(len(rows) - 100)` stands for all rows in a loop over windows, but not as an index."""
    bounds = index.selector.operands
    is_range = index.rows is not None and index.rows.origins == POSITIONS.origins
    return is_range and 0 < len(bounds) < 3 and not index.facts and is_offset(bounds[-1].symbol)


def _stated_part(run: Run, index: Data) -> purpose.Purpose | None:
    first_name = run.trace.names.get(index.rows or Rows(), [""])[0]
    return purpose.purpose_of(index.name or str(index.column)) or purpose.purpose_of(first_name)


def _picks_a_part(run: Run, graph: Data, key: Value) -> bool:
    if columns.marked_part(key):
        return True
    if not isinstance(key, Data) or key.rows is None or key.form == "mask":
        return False
    are_ids = key.form == "row" and key.rows.origins != POSITIONS.origins  # Not `arange(n)`.
    if are_ids and _purpose_of_ids(run, graph, key):
        return True
    is_fed = key.form == "row" and carries(key.provenance, Loop)  # A batch, such as `test_labels`.
    return not is_fed and bool(_stated_part(run, key))


def _by_class(run: Run, site: Site, picked: Data, mask: Data) -> Data:
    """The predictions for the rows of one class are compared with that class."""
    fits = [made.fit for made in among(picked.provenance, Prediction) if made.fit]
    if mask.origins and any(fit.labels and fit.labels.origins == mask.origins for fit in fits):
        return scores.set_against_labels(run, site, picked, picked, mask)
    return picked
