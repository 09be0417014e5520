"""Column expressions, as polars has them: built first, and given rows when a table runs them."""

from __future__ import annotations

from leakcheck.lineage.provenance import among
from leakcheck.lineage.rows import Origin, Rows
from leakcheck.lineage.table import Layout
from leakcheck.lineage.trace import Draw, Split, Step
from leakcheck.python.interpreter import handles
from leakcheck.python.values import NONE, Const, Items, Mapping, Value, leaves, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data
from leakcheck.semantics.scoring.scores import set_against_labels
from leakcheck.semantics.tables import columns, strings
from leakcheck.semantics.tables.arithmetic import elementwise
from leakcheck.semantics.tables.indexing import take_rows
from leakcheck.semantics.tables.selecting import in_order_of, some_of
from leakcheck.semantics.values import Data, form_of, restored, rows_in

UNBOUND = Rows.of(Origin(known=True, is_named=True, serial=0))


@handles(ROLES, "column")
def column(call: LibraryCall) -> Value:
    if call.trait("periods"):
        call.options["periods"] = Const(call.trait("periods"))
    if call.trait("excludes"):
        return _all_but(call)
    if call.trait("then") and rows_in(call.get("data")):
        return call.play_as(call.trait("then"))
    if call.is_method:
        return call.data().derive(rows=UNBOUND, form="table")  # A statistic, given to each row.
    given = call.args[:1] if call.trait("then") == "shift" else call.args
    names = [literal(leaf) for value in given for leaf in leaves(value)]
    names = [name for name in names if isinstance(name, str)]
    name = names[0] if names and len(names) == 1 else call.site
    call.run.trace.column_names.add(name)
    made = Data(UNBOUND, column=name, origins=frozenset(names or ()), layout=Layout(is_frame=True))
    if expressions := [value for value in call.args if isinstance(value, Data) and value.rows]:
        return elementwise([*expressions, *[made] * bool(names)])
    if call.trait("then") and names:
        call.options["data"] = made
        return as_data(call.play_as(call.trait("then"))).but(column=name)
    return made


def _all_but(call: LibraryCall) -> Value:
    names = [
        leaf.symbol for value in call.args for leaf in leaves(value) if isinstance(leaf, Const)
    ]
    is_spelt_out = all(isinstance(name, str) and not name.startswith("^") for name in names)
    return Data(
        UNBOUND, layout=Layout(dropped=frozenset(names if is_spelt_out else ()), is_frame=True)
    )


def _bind(call: LibraryCall, frame: Data, formula: Data) -> Data:
    """An expression, as computed on the rows of a table."""
    provenance = set(formula.full_provenance)
    for step in among(provenance, Step):
        if step.kind == "lookahead" and step.reach and _is_upside_down(frame, formula):
            provenance.remove(step)  # The rows below are the earlier ones.
        elif step.data.rows and step.data.rows.origins == UNBOUND.origins:
            rows = frame.rows.narrow(*step.data.rows.picks) if frame.rows else None
            bound = step.but(data=restored(step.data).but(rows=rows, facts=frame.facts).recorded())
            call.run.trace.steps.append(bound)
            provenance = provenance - {step} | {bound}
    provenance.update(_reading_upwards(call, frame, formula))
    inputs = [columns.read_column(call.run, frame, name) for name in formula.origins]
    origins = frozenset().union(*(given.origins for given in inputs))
    provenance = provenance.union(*(given.provenance for given in inputs))
    return formula.derive(
        rows=frame.rows, provenance=frozenset(provenance), origins=origins, form="table"
    )


def _is_upside_down(frame: Data, formula: Data) -> bool:
    return "newest-first" in frame.facts and formula.methods == "polars"


def _reading_upwards(call: LibraryCall, frame: Data, formula: Data) -> list[Step]:
    """A lag or a trailing window reads later rows, where the newest row stands first."""
    lag = formula.facts.get("timed")
    if not lag or not _is_upside_down(frame, formula):
        return []
    if any(step.kind == "lookahead" for step in among(formula.full_provenance, Step)):
        return []
    name = lag.site.text.rpartition("(")[0].rpartition(".")[2]
    step = Step(**call.run.stamp(lag.site), kind="lookahead", name=name, data=frame.recorded())
    call.run.trace.steps.append(step)
    return [step]


def _formulas(call: LibraryCall) -> list[tuple[object, Value]]:
    if (name := call.get("column")) and (added := call.get("value")):
        return [(name.symbol, added)]
    if isinstance(named := call.args[-1], Mapping):
        return [(name, value.resolved()) for name, value in named.entries.items()]
    given = [
        leaf for value in call.args[1:] for leaf in leaves(value) if not isinstance(leaf, Items)
    ]
    return [(as_data(value).column, value) for value in given] + list(call.keywords.items())


@handles(ROLES, "assign")
def assign(call: LibraryCall) -> Value:
    """New columns: by name, as expressions, as functions of the table, or spelt in a string."""
    if call.trait("spelt"):
        return strings.evaluate(call)
    original = result = call.data()
    if call.trait("inplace"):
        if (key := call.get("column")) and (added := call.get("value")) and original.rows:
            columns.write_column(call.run, call.site, original, key.symbol, added)
        return NONE
    only = as_data(call.args[1]) if len(call.args) == 2 and call.trait("only") else None
    if only and only.rows == UNBOUND and only.layout.dropped and not only.provenance:
        return columns.without_columns(original, only.layout.dropped).with_layout(
            chosen_at=call.site
        )
    names = []
    for name, value in _formulas(call):
        if isinstance(literal(value), str) and name is None:
            names.append(value)
            continue
        is_function = not isinstance(value, Data | Const | Items)
        data = as_data(call.with_args(result).invoke(value) if is_function else value)
        is_formula = data.rows is None or data.rows.origins == UNBOUND.origins
        made = _bind(call, result, data) if is_formula else data
        result = columns.with_column(call.run, call.site, result, name, made)
        if not isinstance(name, str):
            result = in_order_of(result, made)  # Every column may have been shuffled.
        names.append(Const(name) if isinstance(name, str) else data)
    if not call.trait("only"):
        return result.derive()
    if len(call.args) == 2 and as_data(call.args[1]).form == "index":
        return take_rows(call.run, call.site, original, call.args[1])
    return columns.choose_columns(call.run, call.site, result, Items(names))


def _note_chance(mask: Data) -> None:
    """Only the table shows that a column which an expression compares holds random numbers."""
    if draws := tuple(among(mask.provenance, Draw)):
        for split in (pick.split for pick in mask.selector.condition):
            if isinstance(split, Split) and split.how == "mask":
                split.draws, split.shuffled, split.by_group = draws, True, False


@handles(ROLES, "filter")
def filter_rows(call: LibraryCall) -> Value:
    if call.trait("spelt") and form_of(call.get("text")) != "mask":
        return strings.query(call)
    data = whole = call.data()
    conditions = [v for v in call.args[1:] if isinstance(v, Data) and v.form == "mask"]
    if not conditions:
        listed = call.get("items")
        if isinstance(listed, Items):
            return columns.choose_columns(call.run, call.site, data, listed)
        if form_of(listed) == "index" and listed is not None:
            return take_rows(call.run, call.site, data, listed)
        is_of_rows = data.form == "groups" or not (data.is_frame and call.keywords)
        return some_of(call.run, data) if is_of_rows else data.flat()
    for mask in conditions:
        bound = _bind(call, data, mask).but(form="mask")
        _note_chance(bound)
        data = take_rows(call.run, call.site, data, bound)
        sides = [
            _bind(call, whole, side) for side in mask.selector.operands if isinstance(side, Data)
        ]
        if len(sides) == 2:  # Counting the rows where a prediction meets its label is a score.
            data = set_against_labels(call.run, call.site, data, *sides)
    return data
