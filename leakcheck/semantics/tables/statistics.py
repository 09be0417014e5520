"""Statistics over rows, groups and windows."""

from __future__ import annotations

from leakcheck.lineage import purpose
from leakcheck.lineage.events import Draw, Loop
from leakcheck.lineage.provenance import (
    NO_PROVENANCE,
    Provenance,
    among,
    carries,
    provenance_of,
    without,
)
from leakcheck.lineage.rows import Origin, Pick, Rows
from leakcheck.lineage.table import Fact, Form, Layout
from leakcheck.lineage.trace import Distortion, Prediction, Residual, Score, Step
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import Bound, External, Function, Instance, Method
from leakcheck.python.values import Const, Items, Mapping, Value, constants, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data, has_rows
from leakcheck.semantics.objects import Configured, Estimator
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring import scores, tallies
from leakcheck.semantics.scoring.alterations import shares_in
from leakcheck.semantics.tables import evidence
from leakcheck.semantics.tables.arithmetic import elementwise
from leakcheck.semantics.tables.collecting import element_of, elements
from leakcheck.semantics.tables.columns import PERIOD, as_minor, is_time, of_other_rows
from leakcheck.semantics.tables.filling import look_ahead
from leakcheck.semantics.tables.indexing import take_rows
from leakcheck.semantics.tables.options import across_columns
from leakcheck.semantics.tables.properties import length
from leakcheck.semantics.values import Data, Traits, form_of, rows_in, scalar

EACH_GROUP = Pick("each group", "random", frozenset({True}))
"""The function gets every group in turn, so its rows cut across any split."""
CALLBACKS = (Function, Bound, Method, External, Instance)
ROW_WISE = ("ffill", "cumsum", "cumcount", "cummax", "cummin", "shift", "diff", "pct_change")


def learn(
    call: LibraryCall, data: Data, kind: str = "statistic", name: str | None = None
) -> Provenance:
    """Record a step that learns from some rows."""
    if data.rows is None or data.form == "row" or _is_one_stretch(call.run, data.rows):
        return NO_PROVENANCE
    step = Step(
        **call.stamp,
        kind="function" if kind == "function" else "statistic",
        name=name or call.api.name,
        data=data.recorded(),
        supervised=call.trait("supervised", False),
        picks_columns=call.trait("picks_columns", False),
        is_minor=call.trait("mild", False) or _is_an_end_of_time(call, data),
    )
    call.run.trace.steps.append(step)
    return frozenset({step})


def _is_an_end_of_time(call: LibraryCall, data: Data) -> bool:
    """The first date only sets where days are counted from, and the last hour a cycle's length."""
    if call.api.name not in ("min", "max"):
        return False
    is_parsed = "dated" in data.facts and data.column and not isinstance(data.column, str)
    return is_time(call.run, data.column) or bool(is_parsed)


def _is_one_stretch(run: Run, rows: Rows) -> bool:
    """Whether a loop takes these rows as one of many stretches, each summed up by itself."""
    turning = [loop for loop in run.context.loops if loop.over != "folds"]
    return any(
        pick.loop in turning and None not in (pick.low, pick.high) for pick in rows.common_picks
    )


@handles(ROLES, "statistic")
def statistic(call: LibraryCall) -> Value:
    given, data, name = call.get("data"), call.data(), call.api.name
    provenance = data.full_provenance
    if data.form == "window":
        return data.derive(form="table")
    if call.trait("several") and data.form == "groups":
        return summary(call, data)
    if among(provenance, Residual) and not across_columns(call):
        sizes = scores.squared(call.run, call.site, data) if name == "norm" else data
        asked = shares_in(provenance_of(call.args[1:]))  # As the rank of a percentile.
        return scores.sum_up(call.run, call.site, sizes).with_provenance(asked)
    if among(provenance, Score):
        return scores.summarised(call.site, data, name)
    is_blend = among(provenance, Prediction) and (
        isinstance(given, Items) or "axis" in call.options
    )
    for value in (data, *call.args[1:2]):
        data = data.with_provenance(tallies.tally(call.run, call.site, value))
        provenance = data.full_provenance
    if name == "size" and data.form != "groups":
        return length(data) if literal(call.get("axis")) == 0 else scalar()
    if isinstance(given, Items) and call.api.name == "sum" and _are_columns(given):
        return elementwise([as_data(item) for item in given.items]).flat(column=None)
    is_row_wise = across_columns(call) or data.form == "row"
    if data.rows is not None and (is_row_wise or is_blend or data.traits.is_transposed):
        origins = data.origins.union(*(column.origins for column in data.columns.values()))
        form: Form = "row" if data.form == "row" else "table"
        return (
            data.flat(form=form, origins=origins, column=None)
            .with_traits(is_predicted_labels=False)
            .with_selector(condition=())
        )
    if data.form == "groups":
        return summary(call, data)
    if name in ("nunique", "n_unique"):
        evidence.note_stored_subjects(call.run, call.site, data)
    if call.trait("counts"):
        keys = [] if carries(provenance, Loop) else [data.column]  # Not each column in turn.
        evidence.note_subjects(call.run, call.site, data, keys, "counts rows")
        evidence.note_stored_counts(call.run, call.site, data)
    if isinstance(kept := call.keywords.pop("where", None), Data):
        data = take_rows(call.run, call.site, data, kept)
    others = provenance_of(v for v in call.values if v is not given and isinstance(v, Data))
    result = scalar(without(provenance | others, Prediction, Draw) | learn(call, data))
    return Items([result, result.but()]) if call.trait("pair") else result


def _are_columns(items: Items) -> bool:
    """Whether adding the items up goes row by row."""
    tables = [item for item in items.items if form_of(item) == "table" and has_rows(item)]
    return bool(tables) and len(tables) == len(items.items) and len(set(map(rows_in, tables))) == 1


def summary(call: LibraryCall, groups: Data) -> Data:
    """One row for each group. They are new rows, until they are joined back onto the old."""
    keys = groups.keys
    provenance = without(groups.full_provenance, Draw) | learn(call, groups)
    result = Data(
        Rows.of(Origin(known=True)),
        provenance=provenance,
        traits=Traits(is_summary=True),
        layout=Layout(is_frame=True),
    )
    result.column = groups.column
    if call.api.name in ("size", "count") and len(keys) == 1:
        evidence.note_stored_counts(call.run, call.site, groups.but(column=keys[0]))
    if keys and is_time(call.run, keys[0]) and not _is_cyclic(keys[0]):
        text = f"the rows are totals by `{keys[0]}`"
        return evidence.timed(call.run, call.site, result, text, keys[0])
    if len(keys) == 1:
        return result.knowing(Fact(**call.stamp, kind="per-subject", evidence=""))
    return result


def _is_cyclic(key: object) -> bool:
    return purpose.names_a_time(key) and not purpose.names_a_moment(key)


@handles(ROLES, "association")
def association(call: LibraryCall) -> Value:
    """How two columns go together: a score if one of them is a prediction."""
    if among(call.provenance, Prediction):
        return call.play_as("metric")
    provenance = call.provenance | learn(
        call, elementwise([call.data("labels"), call.data("predicted")])
    )
    return scalar(without(provenance, Draw))


@handles(ROLES, "learned")
def learned(call: LibraryCall) -> Value:
    """A function that fits and transforms at once."""
    data = call.data()
    if data.form == "window":
        return data.derive(form="table")
    is_output = carries(data.full_provenance, Prediction, Score)
    if across_columns(call) or is_output or call.get("fixed") is not None:
        return data.derive().with_traits(is_predicted_labels=False)
    bins = call.get("bins")
    if call.trait("bins") and not (bins is not None and type(literal(bins)) is int):
        edges = provenance_of([bins])
        are_ends = all(step.name in ("min", "max") for step in among(edges, Step))
        return data.derive().with_provenance(as_minor(call.run, edges) if are_ends else edges)
    form = "table" if data.form == "groups" else data.form
    result = data.derive(form=form).with_provenance(learn(call, data, "function"))
    place, count = call.trait("gives", (0, 1))  # Where the rows stand among its results.
    results = [result if number == place else scalar(result.provenance) for number in range(count)]
    return Items(results) if count > 1 else result


@handles(ROLES, "group")
def group(call: LibraryCall) -> Value:
    if call.trait("reduces"):
        return _pivot(call)
    data, by = call.data(), call.get("by")
    keys = by.items if isinstance(by, Items) else [v for v in call.args[1:] if v is not None]
    keys = keys or ([by] if by else [])
    if data.rows is None:
        return data.derive()
    names = [key.symbol if isinstance(key, Const) else as_data(key).column for key in keys]
    call.run.trace.column_names.update(names)
    evidence.note_subjects(call.run, call.site, data, names, "groups rows")
    if any(isinstance(key, Configured) and key.option("freq") for key in keys):
        data = evidence.timed(call.run, call.site, data, "the rows are grouped by period")
        names.append(PERIOD)
    elif "timed" in data.facts and any(_is_period(data, key) for key in keys):
        names.append(PERIOD)
    return data.derive(form="groups", keys=tuple(names))


def _is_period(data: Data, key: Value) -> bool:
    """Whether a key names one week or month, where `dt.month` names the same month of all years."""
    column = data.columns.get(key.value) if isinstance(key, Const) else as_data(key)
    return column is not None and PERIOD in column.origins


@handles(ROLES, "window")
def window(call: LibraryCall) -> Value:
    data = call.data()
    if data.rows is None or across_columns(call):
        return data.derive()
    if call.trait("by_period"):
        series = evidence.timed(call.run, call.site, data, "the rows are resampled by time")
        return series.but(form="window", keys=(PERIOD,))
    series = evidence.timed(call.run, call.site, data, f"`{call.api.name}` features are made")
    if literal(call.get("closed")) in ("left", "neither") or call.trait("stacks"):
        series = of_other_rows(call.run, series)
    series.form = "table" if call.trait("reduces") else "window"
    size = call.get("size")
    is_ahead = bool(isinstance(size, Configured) and size.flag("ahead"))
    is_ahead ^= "newest-first" in data.facts
    return look_ahead(call, series) if is_ahead or call.flag("center") else series


@handles(ROLES, "shift")
def shift(call: LibraryCall) -> Value:
    data, periods = call.data(), call.get("periods")
    if data.rows is None or across_columns(call) or data.form == "row" or literal(periods) == 0:
        return data.derive()
    is_lag = call.api.name in ("shift", "roll", "lag", "lead")
    text = "lagged values are taken" if is_lag else "differences between rows are taken"
    result = evidence.timed(call.run, call.site, data, text).but(form="table")
    if is_lag and 0 not in (constants(periods) or ()):
        result = of_other_rows(call.run, result)
    counts = [count for count in constants(periods) or () if type(count) is int]
    is_reversed = "newest-first" in data.facts and call.get("freq") is None
    count = (max if is_reversed else min)(counts, default=None)
    is_lead = count < 0 if type(count) is int else as_data(periods).traits.is_negative
    if is_reversed:
        is_lead = not is_lead
    if is_lag and not is_lead and data.column is not None:
        # It may take a look ahead back into the past.
        ahead = {step for step in among(result.provenance, Step) if step.kind == "lookahead"}
        result.provenance -= ahead
    if is_lead and not is_lag:
        result.origins |= {("shifted", call.run.tick())}
    reach = abs(count) if type(count) is int else 0
    return look_ahead(call, result, reach=reach) if is_lead else result


@handles(ROLES, "apply")
def apply(call: LibraryCall) -> Value:
    """Run a function on each row, column or group, or look each value up."""
    data, function, run = call.data(), call.get("function"), call.run
    if PERIOD in data.keys and data.form in ("window", "groups") and call.api.name == "transform":
        if isinstance(name := literal(function), str) and name not in (*ROW_WISE, "first"):
            return look_ahead(call, of_other_rows(run, data.derive(form="table", keys=())))
    if data.form == "window":
        return data.derive(form="table")
    is_grouped = data.form == "groups"
    table = data.derive(form="table") if is_grouped else data
    if not isinstance(function, CALLBACKS):
        name = literal(function)
        if not is_grouped:
            learned = provenance_of([function])
            learned = as_minor(run, learned) if _merges_categories(function) else learned
            return table.derive().with_traits(is_predicted_labels=False).with_provenance(learned)
        if name in ROW_WISE:
            return table
        learned = learn(call, data, name=name if isinstance(name, str) else None)
        return of_other_rows(call.run, table).with_provenance(learned)
    whole_columns = table.is_frame and table.column is None and call.trait("by_column")
    whole_columns = whole_columns or isinstance(getattr(function, "receiver", None), Estimator)
    is_whole = is_grouped or call.trait("whole") or (whole_columns and not across_columns(call))
    argument = table if is_whole else table.derive(form="row") if table.rows else element_of(table)
    if is_grouped and argument.rows:
        argument = argument.but(rows=argument.rows.narrow(EACH_GROUP))
    extra = call.args[2:] if call.trait("whole") else elements(call.get("args") or Items([]))[0]
    keywords = {k: v for k, v in call.keywords.items() if k not in ("axis", "args", "batched")}
    already_read = len(run.tables.read_from_rows)
    outcome = call.with_args(argument, *extra, **keywords).invoke(function)
    if call.trait("whole"):
        return outcome
    result = as_data(outcome)
    for made in among(result.full_provenance - table.full_provenance, Distortion):
        made.site = call.site  # The function may serve the training rows too.
    if table.rows is None or (is_whole and result.rows is None and call.api.name != "transform"):
        if is_grouped:
            return summary(call, data).with_provenance(result.full_provenance)
        return scalar(result.full_provenance | table.full_provenance)
    if is_whole and result.rows is not None and result.rows.origins == table.rows.origins:
        if is_grouped and result.facts.get("shuffled") is not table.facts.get("shuffled"):
            result = evidence.group_after_group(run, call.site, result, data.keys)
        return result.derive(rows=table.rows, form="table")
    if is_grouped:
        table = of_other_rows(call.run, table)
    if (
        table.traits.is_paired
        or isinstance(outcome, Mapping)
        or call.trait("adds")
        and not table.is_frame
    ):
        return table.derive().with_provenance(result.full_provenance)
    is_own = (
        isinstance(function, Function | Bound) and result.rows is not None and not result.is_unknown
    )
    provenance = result.full_provenance | (
        NO_PROVENANCE if is_own and table.column is None else table.full_provenance
    )
    origins = result.origins | table.origins | {("computed", run.tick())}
    if not has_rows(result):  # The row's values decided between constants.
        origins = origins.union(run.tables.read_from_rows[already_read:])
    return table.flat(provenance=provenance, origins=origins, column=table.column).with_traits(
        is_predicted_labels=False
    )


def _merges_categories(lookup: Value | None) -> bool:
    """Whether a dict that was made from counts gives names, such as "Other" for the rare ones."""
    if not isinstance(lookup, Mapping) or not lookup.entries:
        return False
    are_counts = {step.name for step in among(lookup.full_provenance, Step)} == {"value_counts"}
    return are_counts and all(form_of(name) == "names" for name in lookup.contents())


def _pivot(call: LibraryCall) -> Value:
    data, index = call.data(), call.get("by")
    if data.rows is None:
        return data.derive()
    keys = tuple(constants(index) or ())
    evidence.note_subjects(call.run, call.site, data, constants(index) or (), "groups rows")
    return summary(call, data.flat(column=None, keys=keys))
