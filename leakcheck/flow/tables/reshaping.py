"""Table operations that learn nothing by themselves."""

from __future__ import annotations

from typing import Any

from leakcheck import purpose
from leakcheck.flow.call import ROLES, Call
from leakcheck.flow.models import scores
from leakcheck.flow.models.estimators import clone
from leakcheck.flow.run import handles
from leakcheck.flow.tables import columns, evidence, masks, selecting
from leakcheck.flow.tables.arithmetic import compare, elementwise, on_data
from leakcheck.flow.tables.coercion import as_data, stacked
from leakcheck.flow.tables.indexing import get_item, take_rows
from leakcheck.flow.values import (
    NONE,
    Const,
    Data,
    Items,
    Mapping,
    Slice,
    Value,
    among,
    carries,
    constants,
    form_of,
    literal,
    marks_of,
    scalar,
)
from leakcheck.rows import Origin, Rows, Share
from leakcheck.trace import Draw, Fact, Step


def finish(call: Call, result: Data) -> Value:
    """Return a result, or put it in place of the table that the call changes."""
    if not call.flag("inplace") or not isinstance(original := call.get("data"), Data):
        return result
    original.become(result)
    # Since pandas 3 a column changed in place leaves its table alone, but its author meant it to.
    if original.owner is not None and original.column is not None:
        columns.write_column(call.run, call.site, original.owner, original.column, result)
    return NONE


def across_columns(call: Call) -> bool:
    axis = call.get("axis")
    axes = constants(axis) or ()
    return bool(axes) and 0 not in axes and "index" not in axes and "rows" not in axes


@handles(ROLES, "same")
def same(call: Call) -> Value:
    """Each row of the result comes from that row alone."""
    given = call.get("data")
    if isinstance(given, Const):
        return (
            given
            if call.trait("keeps_value")
            else scalar(given.marks, (call.api.name, given.symbol))
        )
    if isinstance(given, Items) and (values := constants(given)) is not None:
        facts = evidence.spelt_out(call.run, call.site, values)
        return as_data(given).but(facts=facts) if facts else given.but()
    if isinstance(given, Mapping | Items) and call.trait("copies"):
        return given.but(
            **{k: v.copy() for k, v in vars(given).items() if k in ("items", "entries")}
        )
    if given is not None and not isinstance(given, Data | Items) and call.trait("copies"):
        return clone(call.run, call.site, given, keeps_state=True)
    data = call.data()
    if data.rows is None:
        result = data.derive(identity=data.symbol if call.trait("keeps_value") else None)
        scores.widen(call.run, call.site.node, _argument_nodes(call), result)
        return result
    result = data.derive(is_frame=data.is_frame and not call.trait("unframes"))
    result.is_list = call.api.name in ("tolist", "to_list")
    if call.trait("keeps_value") and data.is_unknown:
        result.identity = data.symbol
    if call.trait("mixes") or (call.trait("mixes_across") and across_columns(call)):
        result = columns.perhaps_without_originals(result)
    result.is_running_total = call.trait("running", False)
    if getattr(call.get("dtype"), "path", "").endswith("bool") and carries(data.marks, Draw):
        return masks.compared(call.run, call.site, "Equal", result, Const(1))
    if result.form in ("groups", "window"):
        result.form = "table"
    return finish(call, result)


def _argument_nodes(call: Call) -> list[Any]:
    node = call.site.node
    receiver = getattr(getattr(node, "func", None), "value", None)
    return [receiver, *(argument.value for argument in getattr(node, "args", ()))]


@handles(ROLES, "root")
def root(call: Call) -> Value:
    scores.take_root(call.run, call.site, call.data())
    return same(call)


@handles(ROLES, "absolute")
def absolute(call: Call) -> Value:
    return scores.made_positive(scores.squared(call.run, call.site, call.data()))


@handles(ROLES, "square")
def square(call: Call) -> Value:
    return scores.squared(call.run, call.site, call.data().derive())


@handles(ROLES, "negative")
def negative(call: Call) -> Value:
    return scores.negated(call.run, call.site, call.data().derive())


@handles(ROLES, "operator")
def operator(call: Call) -> Value:
    return on_data(call.run, call.site, call.trait("name"), call.data(), call.data("other"))


@handles(ROLES, "product_of")
def product_of(call: Call) -> Value:
    return on_data(call.run, call.site, "MatrixMultiply", call.data(), call.data("other"))


@handles(ROLES, "codes")
def codes(call: Call) -> Value:
    return Items([call.data().derive(), scalar()])


@handles(ROLES, "lookup_table")
def lookup_table(call: Call) -> Value:
    data = call.data()
    return data.derive() if data.rows is None or not data.is_summary else scalar(data.all_marks)


@handles(ROLES, "invert_mask")
def invert_mask(call: Call) -> Value:
    return masks.inverted(call.data())


@handles(ROLES, "across")
def any_or_all(call: Call) -> Value:
    data = call.data()
    if data.rows is not None and across_columns(call):
        return data.flat(form="mask", condition=(), column=None)
    return call.play_as("statistic")


@handles(ROLES, "relation")
def relation(call: Call) -> Value:
    return compare(call.run, call.site, call.trait("name"), call.data(), call.get("other") or NONE)


@handles(ROLES, "elementwise")
def combine(call: Call) -> Value:
    """All the arguments flow into each row."""
    result = elementwise([as_data(v) for v in call.values if isinstance(v, Data | Items | Const)])
    return result.but(intact=False) if call.trait("mixes") else result


@handles(ROLES, "fill")
def fill(call: Call) -> Value:
    data, value, run = call.data(), call.get("value"), call.run
    if literal(call.get("method") or call.get("strategy")) in ("bfill", "backfill", "backward"):
        return look_ahead(call, data, is_mild=True)
    data = data.derive(form="table") if data.form == "groups" else data.derive()
    strategy = literal(call.get("strategy"))
    if strategy in ("mean", "min", "max") and data.rows is not None:
        step = Step(**call.stamp, kind="statistic", name=strategy, data=data.but())
        run.trace.steps.append(step)
        data = data.marked(frozenset({step}))
    if isinstance(value, Mapping) and value.exact and data.column is None and data.is_frame:
        for name, filler in value.entries.items():
            filled = columns.read_column(run, data, name).marked(filler.all_marks)
            data = columns.with_column(run, call.site, data, name, filled)
        return finish(call, data)
    if isinstance(value, Data) and data.rows and value.rows and data.rows.dividing(value.rows):
        return stacked([data, value])  # `combine_first` adds the rows that it lacks.
    flowing = columns.imputed(run, marks_of([value]))
    if replaced := call.get("old"):
        is_lookup = isinstance(replaced, Mapping) or value is None
        flowing |= replaced.all_marks if is_lookup else columns.mild(run, replaced.all_marks)
    return finish(call, data.marked(flowing))


@handles(ROLES, "cap")
def cap(call: Call) -> Value:
    data = call.data()
    return finish(call, data.derive().marked(columns.mild(call.run, call.marks - data.all_marks)))


@handles(ROLES, "where")
def where(call: Call) -> Value:
    condition = call.data("condition")
    arms = [as_data(arm) for arm in (call.get("data"), call.get("other")) if arm is not None]
    if not arms:
        if condition.rows is None:
            return Items([condition.derive()], exact=False)
        picked = selecting.narrowed(condition, masks.condition_of(condition))
        index = picked.but(form="index", marks=condition.marks)
        return index if call.trait("bare") else Items([index])
    if len(arms) == 1 and condition.form == "mask" and not condition.thresholds:
        # The other rows are left empty, and so count for nothing.
        kept = masks.inverted(condition) if call.api.name == "mask" else condition
        return finish(call, take_rows(call.run, call.site, arms[0], kept))
    result = elementwise([*arms, condition.but(origins=condition.origins)])
    capped = [arm for arm in arms if arm.column is not None and arm.column == condition.column]
    if condition.thresholds and capped:
        learned = frozenset(among(result.all_marks - capped[0].all_marks, Step))
        result = result.flat(marks=(result.all_marks - learned) | columns.mild(call.run, learned))
    return finish(call, result)


@handles(ROLES, "look_ahead")
def fill_backwards(call: Call) -> Value:
    is_forward = literal(call.get("method")) in ("pad", "ffill")
    return same(call) if is_forward else look_ahead(call, call.data(), is_mild=True)


def look_ahead(call: Call, data: Data, *, is_mild: bool) -> Value:
    step = Step(**call.stamp, kind="lookahead", name=call.api.name, data=data.but(), mild=is_mild)
    call.run.trace.steps.append(step)
    form = "table" if data.form == "groups" else data.form
    return finish(call, data.derive(form=form).marked(frozenset({step})))


@handles(ROLES, "drop")
def drop(call: Call) -> Value:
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
        data = kept.marked(columns.mild(run, rows.all_marks - data.all_marks))
    return finish(call, data.derive())


def _without_names(listing: Data, gone: Value | None) -> Data:
    names = constants(gone)
    owner = None if names is None else listing.owner
    return listing.derive(dropped=listing.dropped.union(names or ()), owner=owner)


@handles(ROLES, "leave_out")
def leave_out(call: Call) -> Value:
    data, other = call.data(), call.data("other")
    if data.form == "names":
        return _without_names(data, call.get("other"))
    if across_columns(call):
        return data.flat()
    return selecting.note_cut(call.run, call.site, data, selecting.leave_out(data, other))


@handles(ROLES, "pop")
def pop(call: Call) -> Value:
    data, key = call.data(), call.get("column") or NONE
    if not data.is_frame and not isinstance(literal(key), str) and form_of(key) is None:
        taken = selecting.some_of(call.run, data).but(form="row")  # From a list of records.
        data.become(selecting.some_of(call.run, data))
        return taken
    column = columns.choose_columns(call.run, call.site, data, key).but(owner=None)
    data.become(columns.drop_columns(call.run, call.site, data, key))
    return column


@handles(ROLES, "insert")
def insert(call: Call) -> Value:
    data, name, value = call.data(), call.get("column"), call.get("value")
    if name is not None and value is not None and data.rows is not None:
        columns.write_column(call.run, call.site, data, columns.column_key(name), value)
    return NONE


@handles(ROLES, "assign")
def assign(call: Call) -> Value:
    data = call.data().derive()
    for name, value in call.keywords.items():
        made = (
            value if isinstance(value, Data | Const | Items) else call.with_args(data).invoke(value)
        )
        data = columns.with_column(call.run, call.site, data, name, made)
    return data


@handles(ROLES, "rename")
def rename(call: Call) -> Value:
    data, names = call.data(), call.get("columns") or call.get("mapper")
    if data.column is not None or data.rows is None or names is None:
        name = literal(names)
        return finish(call, data.derive(column=name if isinstance(name, str) else data.column))
    if not isinstance(names, Mapping) or not names.exact:
        return finish(call, data.flat())
    renamed = columns.without_columns(data, names.entries)
    moved = {
        new.symbol: columns.read_column(call.run, data, old) for old, new in names.entries.items()
    }
    call.run.date_columns.update(
        new for new, c in moved.items() if c.column in call.run.date_columns
    )
    return finish(call, renamed.but(columns=renamed.columns | moved))


@handles(ROLES, "take")
def take(call: Call) -> Value:
    """The first or last rows, the rest, or those at some positions."""
    data, key = call.data(), call.get("key") or Const(5)
    if across_columns(call):
        return data.flat().marked(columns.choosing_marks(call.run, key))
    if data.form == "groups":
        return selecting.some_of(call.run, data)
    is_count = as_data(key).form == "scalar" or as_data(key).is_unknown
    if data.rows is not None and (call.trait("by_index") or not is_count):
        return take_rows(call.run, call.site, data, key)
    count = key.symbol
    backwards = Share(count.of, -count.fraction) if isinstance(count, Share) else ("Minus", count)
    end = Const(-count) if type(count) is int else scalar(key.marks, backwards)
    bounds = {"head": Slice(high=key), "skip": Slice(low=key), "tail": Slice(low=end)}
    return get_item(call.run, call.site, data, bounds[call.trait("end", "head")])


@handles(ROLES, "is_missing")
def is_missing(call: Call) -> Value:
    data = call.data()
    if data.rows is None:
        return scalar(data.marks)
    return masks.missing(data, is_missing=call.trait("missing"))


@handles(ROLES, "is_in")
def is_in(call: Call) -> Value:
    data, values = call.data(), call.get("values") or NONE
    if data.form == "names":
        return Data(form="names", marks=call.marks)
    return masks.membership(call.run, call.site, data, values)


@handles(ROLES, "between")
def between(call: Call) -> Value:
    run, site, data = call.run, call.site, call.data()
    is_closed = call.get("inclusive") is None
    low = compare(run, site, "Greater", data, call.get("low") or NONE, is_inclusive=True)
    high = compare(run, site, "Less", data, call.get("high") or NONE, is_inclusive=is_closed)
    return masks.combined(run, low, high, both=True) if data.rows else scalar(call.marks)


@handles(ROLES, "reindex")
def reindex(call: Call) -> Value:
    data, labels = call.data().derive(), call.get("labels")
    names = call.get("columns") or (labels if across_columns(call) else None)
    if names is not None:
        data = columns.choose_columns(call.run, call.site, data, names)
    if form_of(index := call.get("index") or labels) == "index" and index is not None:
        data = take_rows(call.run, call.site, data, index)
    return data


@handles(ROLES, "get_group")
def get_group(call: Call) -> Value:
    return selecting.group_of(call.run, call.site, call.data(), call.get("name") or NONE)


@handles(ROLES, "test")
def test(call: Call) -> Value:
    """A mask whose rows the analysis cannot tell."""
    data = call.data()
    mask = masks.mask_of(data, other=scalar(marks_of(call.values[1:])))
    return mask.but(column=None) if data.rows is not None else scalar(call.marks)


@handles(ROLES, "distinct")
def distinct(call: Call) -> Value:
    """The different values of a column, or the rows that differ in some columns."""
    data = call.data()
    keys = constants(call.get("subset")) or ([data.column] if data.column else list(data.columns))
    if call.get("return_counts"):
        evidence.note_stored_counts(call.run, call.site, data)
    if call.get("keep") is not None and not any(map(purpose.names_a_subject, keys)):
        return finish(call, selecting.some_of(call.run, data))
    if call.trait("keeps_rows") and not any(map(purpose.names_a_subject, keys)):
        return finish(call, data.derive())
    if data.rows is None or data.form in ("names", "index"):
        return data.derive()
    fact = Fact(**call.stamp, kind="per-subject", evidence="")
    if call.trait("keeps_rows") and (call.get("subset") or data.closed or data.column):
        return finish(call, data.knowing(fact))
    if call.trait("keeps_rows"):
        return finish(call, data.derive())
    rows = Rows.of(Origin(known=True))
    return Data(rows, column=data.column, facts={fact.kind: fact}, is_summary=True)


@handles(ROLES, "dates")
def dates(call: Call) -> Value:
    """Values parsed as dates, or a range of them."""
    data = call.data() if call.get("data") is not None else Data(Rows.of(Origin()))
    if data.rows is None:
        return scalar(data.marks, data.symbol)
    column = data.column if isinstance(data.column, str) else None
    return data.knowing(Fact(**call.stamp, kind="dated", evidence="", column=column))
