"""Reading, writing, choosing and dropping the columns of a table."""

from __future__ import annotations

from collections.abc import Container, Hashable, Iterable

from leakcheck.lineage.events import Loop
from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance, among, without
from leakcheck.lineage.purpose import (
    Purpose,
    names_a_label,
    names_a_subject,
    names_a_time,
    purpose_of,
)
from leakcheck.lineage.table import Column, Layout, Position
from leakcheck.lineage.trace import Choice, Fit, Prediction, Step
from leakcheck.python.values import Const, Items, Slice, Value, constants, literal
from leakcheck.semantics.coercion import as_data
from leakcheck.semantics.run import Run
from leakcheck.semantics.values import Data, Text, Traits
from leakcheck.syntax import Site

PERIOD = ("period",)
"""Among a column's origins, or the keys of groups: each value stands for one stretch of time."""


def as_minor(run: Run, provenance: Iterable[object], *, picks_columns: bool = False) -> Provenance:
    """The steps in a provenance, as put to a use that is a matter of judgement."""
    if not provenance:
        return NO_PROVENANCE
    steps = [step for step in among(provenance, Step) if step.learns]
    for step in steps:
        if (step, picks_columns) not in run.tables.minor_steps:
            minor = step if step.is_minor else step.but(is_minor=True, picks_columns=picks_columns)
            run.tables.minor_steps[step, picks_columns] = minor
    return frozenset(run.tables.minor_steps[step, picks_columns] for step in steps)


def step_of_fit(run: Run, fit: Fit) -> Step:
    """A model's fit, where what it learned goes back into the data."""
    if fit not in run.models.steps_of_fits:
        is_supervised = fit.labels is not None and fit.model.task != "unsupervised"
        run.models.steps_of_fits[fit] = step = Step(
            site=fit.site,
            context=fit.context,
            order=fit.order,
            kind="transformer",
            name=fit.model.name,
            data=fit.features,
            labels=fit.labels,
            supervised=is_supervised,
            picks_columns=is_supervised,
            model=fit.model,
        )
        run.trace.steps.append(step)
    return run.models.steps_of_fits[fit]


def imputed(run: Run, provenance: Provenance) -> Provenance:
    """The provenance of values that fill gaps: a model that predicts them is an imputer."""
    fits = [made.fit for made in among(provenance, Prediction) if made.fit]
    steps = [step_of_fit(run, fit).but(supervised=False, picks_columns=False) for fit in fits]
    return without(provenance, Prediction).union(steps)


def choosing_provenance(run: Run, key: Value) -> Provenance:
    """What a choice of columns passes on to the table."""
    if not (provenance := key.full_provenance | run.paths.control):
        return provenance
    steps = among(provenance, Step)
    ranking = [step for step in steps if step.picks_columns and not step.is_minor]
    others = as_minor(run, [step for step in steps if step.kind == "statistic"], picks_columns=True)
    return frozenset([*among(provenance, Loop), *among(provenance, Choice), *(ranking or others)])


def is_time(run: Run, column: Hashable) -> bool:
    return names_a_time(column) or column in run.tables.date_columns


def read_column(run: Run, frame: Data, name: Hashable) -> Data:
    run.trace.column_names.add(name)
    if frame.form == "row" and isinstance(name, str) and names_a_subject(name):
        for loop in among(frame.provenance, Loop)[-1:]:
            run.loops[loop].names += (name,)
    stored = stored_column(frame, name)
    if frame.form == "row":
        run.tables.read_from_rows += stored.origins
    return Data(
        frame.rows,
        form=frame.form,
        provenance=stored.provenance,
        facts=frame.facts,
        layout=Layout(frame.is_frame),
        column=name,
        origins=stored.origins,
        made_at=stored.made_at,
        keys=frame.keys,
        traits=Traits(frame.traits.is_summary, is_predicted_labels=stored.is_predicted_labels),
        identity=(frame.symbol, name),
        owner=frame,
        methods=frame.methods,
        blocks=frame.blocks,
    )


def marked_part(mask: Value) -> Purpose | None:
    """The part of a graph's nodes that a column such as `train_mask` marks."""
    if not isinstance(mask, Data) or mask.form == "index" or mask.selector.condition:
        return None
    return purpose_of(name) if (name := str(mask.column)).endswith("_mask") else None


def marked_parts(mask: Data) -> tuple[Data, ...]:
    """Such a mask, or those that `|` has joined into this one."""
    masks = (mask,) if marked_part(mask) else mask.blocks
    return masks if all(map(marked_part, masks)) else ()


def stored_column(frame: Data, name: Hashable) -> Column:
    if name in frame.columns:
        return frame.columns[name]
    provenance = frame.provenance if isinstance(name, str) else frame.full_provenance
    return Column(provenance, frozenset({name}))


def write_column(run: Run, site: Site, frame: Data, name: Hashable, value: Value) -> None:
    run.become(frame, with_column(run, site, frame, name, value))


def with_column(run: Run, site: Site, frame: Data, name: Hashable, value: Value) -> Data:
    data = as_data(value)
    provenance = data.full_provenance
    if data.rows is None:
        provenance |= frozenset(among(run.paths.control, Step))
    old = frame.columns.get(name)
    origins = data.origins if data.rows is not None else frozenset[Hashable]()
    is_update = origins == (old.origins if old else {name})
    if len(origins) != 1 and not is_update:
        origins |= {(name, run.tick())}
    made_at = (old.made_at if old else None) if is_update else site
    column = Column(provenance, origins, made_at, data.traits.is_predicted_labels, run.tick())
    if not isinstance(name, str):
        # It may be any column, so each of them may have been through these steps.
        frame = frame.with_provenance(
            frozenset(step for step in among(provenance, Step) if step.learns)
        )
    if isinstance(name, Data):
        frame = _perhaps_shifted(frame, data)
    news = {k: fact for k, fact in data.facts.items() if k in ("timed", "dated")}
    if "dated" in news and data.column is not None and news["dated"].column == data.column:
        run.tables.date_columns.add(name)
    return frame.derive(
        rows=data.rows if frame.rows is None and frame.form == "table" else frame.rows,
        facts=frame.facts if data.traits.is_summary else news | frame.facts,
        column=None,
        origins=frozenset(),
    ).with_layout(
        columns={**frame.columns, name: column},
        dropped=frame.layout.dropped - {name},
        is_frame=frame.is_frame or (isinstance(name, str) and frame.form == "table"),
    )


def _perhaps_shifted(frame: Data, written: Data) -> Data:
    """After lags are written to unknown columns, none is known to be of its own row."""
    if written.facts.get("timed") is frame.facts.get("timed"):
        return frame
    unsure = {name: old._replace(origins=frozenset()) for name, old in frame.columns.items()}
    return frame.with_layout(columns=unsure)


def write_columns(run: Run, site: Site, frame: Data, key: Value, value: Value) -> None:
    names, data = constants(key), as_data(value)
    if names is None and isinstance(key, Items):
        learned = frozenset(among(data.full_provenance, Step))
        run.become(frame, _perhaps_shifted(frame, data).with_provenance(learned))
    elif names is None or isinstance(key, Const):
        write_column(run, site, frame, key.symbol, value)
    else:
        for name in names:
            old = read_column(run, frame, name)
            new = data.columns.get(name) or Column(data.full_provenance, old.origins)
            column = Data(frame.rows, provenance=new.provenance, origins=new.origins)
            write_column(run, site, frame, name, column)


def choose_columns(run: Run, site: Site, frame: Data, key: Value) -> Data:
    names = constants(key)
    if isinstance(key, Const):
        return read_column(run, frame, key.value).with_provenance(
            frozenset(among(key.provenance, Loop))
        )
    extra = choosing_provenance(run, key)
    if names is not None:
        columns = {name: read_column(run, frame, name).as_column() for name in names}
        chosen = frame.derive(provenance=NO_PROVENANCE, column=None).with_layout(
            columns=columns, closed=True
        )
        if len(columns) == 1:
            chosen.column, chosen.origins = names[0], columns[names[0]].origins
        return chosen.with_layout(chosen_at=site).with_provenance(extra)
    listing = key.items[0] if isinstance(key, Items) and len(key.items) == 1 else key
    if isinstance(listing, Data) and listing.form == "names" and listing.owner is not None:
        is_one_name = listing is key and bool(among(key.provenance, Loop))
        if not is_one_name:
            return _like(run, site, frame, listing.owner, listing.layout.dropped).with_provenance(
                extra
            )
    if isinstance(key, Data) and key.symbol in frame.columns:
        return read_column(run, frame, key.symbol).with_provenance(extra)
    chosen = _partly_listed(frame, key).with_layout(chosen_at=site).with_provenance(extra)
    if isinstance(key, Data) and (
        key.form != "names" or among(key.provenance, Loop) or isinstance(key, Text)
    ):
        chosen.owner, chosen.column = frame, key.symbol
    return chosen


def _partly_listed(frame: Data, key: Value) -> Data:
    """The columns that a list picks, of which only some are spelt out."""
    listed = {literal(item) for item in key.items} if isinstance(key, Items) else set()
    made: dict[Hashable, Column] = {
        n: c for n, c in frame.columns.items() if c.made_at and isinstance(n, str)
    }
    if len(made.keys() & listed) < 3:
        return _without_leads(frame, (), listed).flat(column=None, origins=frozenset())
    # A list that spells out several of the columns that the program made has no more of them.
    chosen = without_columns(frame, made.keys() - listed).flat(column=None, origins=frozenset())
    derived = {n: c for n, c in made.items() if n in listed and {*map(type, c.origins)} == {str}}
    return chosen.with_layout(columns=derived) if "timed" in frame.facts else chosen


def _without_leads(frame: Data, gone: Iterable[Hashable], listed: Container[object] = ()) -> Data:
    """Where it is not known which columns are taken, later values named as labels are not."""
    leads = (
        name
        for name, column in frame.columns.items()
        if name not in listed and names_a_label(_spelt(name))
        if any(step.kind == "lookahead" for step in among(column.provenance, Step))
    )
    return without_columns(frame, [*gone, *leads])


def _spelt(name: Hashable) -> str:
    pieces = name if isinstance(name, tuple) else (name,)
    return " ".join(piece for piece in pieces if isinstance(piece, str))


def _like(run: Run, site: Site, frame: Data, model: Data, dropped: frozenset[Hashable]) -> Data:
    """The columns of a table that another table has too."""
    if ... in dropped or not (model.layout.closed or model.layout.keeps_originals):
        return _without_leads(frame, dropped - {...}).flat().with_layout(chosen_at=site)
    if model.layout.closed:
        names = [Const(name) for name in model.columns if name not in dropped]
        return choose_columns(run, site, frame, Items(names))
    later = frame.columns.keys() - model.columns.keys()
    added = {name for name in later if frame.columns[name].made_at}
    return without_columns(frame, dropped | model.layout.dropped | added).with_layout(
        chosen_at=site
    )


def without_columns(frame: Data, names: Iterable[Hashable]) -> Data:
    gone = frozenset(names)
    kept = {name: column for name, column in frame.columns.items() if name not in gone}
    return frame.derive().with_layout(columns=kept, dropped=frame.layout.dropped | gone)


def drop_columns(run: Run, site: Site, frame: Data, key: Value) -> Data:
    names = constants(key)
    if names is not None and all(isinstance(name, str) for name in names):
        result = without_columns(frame, names)
    else:
        items = key.items if isinstance(key, Items) else [key]
        left = without_columns(frame, (item.symbol for item in items))
        # Any column may be gone, so none is known to hold the label any more.
        unsure = {name: old._replace(origins=frozenset()) for name, old in left.columns.items()}
        result = left.with_layout(columns=unsure, closed=False, keeps_originals=False)
    return result.with_layout(chosen_at=site).with_provenance(choosing_provenance(run, key))


def perhaps_without_originals(frame: Data) -> Data:
    """A table that may have lost any of its original columns, by type or by encoding."""
    made = {
        n: c if c.made_at else c._replace(origins=frozenset()) for n, c in frame.columns.items()
    }
    return frame.with_layout(columns=made, keeps_originals=False)


def renamed_in_order(frame: Data, names: list[Hashable] | None) -> Data:
    """A table after `frame.columns = names`."""
    if not names:
        return frame.flat()
    old = list(frame.columns.values()) if frame.layout.closed else []
    if len(old) != len(names):
        old = [Column(frame.full_provenance, frozenset({name})) for name in names]
    layout = Layout(is_frame=True, columns=dict(zip(names, old, strict=True)), closed=True)
    return frame.derive(provenance=NO_PROVENANCE, layout=layout, column=None, origins=frozenset())


def of_other_rows(run: Run, data: Data) -> Data:
    """Values that come from other rows, and so are no longer the same row's label."""
    moment = run.tick()
    other = frozenset({("other rows", moment)} if data.origins or data.column else ())
    columns = {
        name: column._replace(origins=frozenset({("other rows", moment, name)}))
        for name, column in data.columns.items()
    }
    return (
        data.but(origins=other)
        .with_layout(columns=columns, keeps_originals=False)
        .with_traits(is_predicted_labels=False)
    )


def by_position(frame: Data, key: Value, site: Site) -> Data:
    """Columns chosen by number, which the analysis cannot match with their names."""
    if isinstance(key, Const) and frame.layout.closed and type(key.value) is int:
        names = list(frame.columns)
        if -len(names) <= key.value < len(names):
            stored = frame.columns[names[key.value]]
            return frame.flat(
                provenance=stored.provenance, origins=stored.origins, column=names[key.value]
            )
    if frame.column is not None and not frame.columns:
        return frame.flat().with_layout(chosen_at=site)
    layout = (frozenset(frame.columns), frame.layout.dropped, frame.layout.chosen_at, frame.form)
    chosen = frame.flat(column=None, origins=frozenset()).with_layout(chosen_at=site)
    if type(literal(key)) is int:
        chosen.column = Position(
            literal(key), layout, is_whole=frame.layout.keeps_originals and not frame.layout.dropped
        )
        chosen.origins = frozenset({chosen.column})
    elif isinstance(key, Slice) and key.step is None:
        low, high = (literal(bound, "?") if bound else None for bound in (key.low, key.high))
        if "?" not in (low, high) and {type(low), type(high)} <= {int, type(None)}:
            return chosen.with_layout(column_span=(layout, low or 0, high))
    return chosen
