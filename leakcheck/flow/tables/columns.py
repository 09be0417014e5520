"""Reading, writing, choosing and dropping the columns of a table."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING

from leakcheck.flow.tables.coercion import as_data
from leakcheck.flow.values import Const, Data, Items, Position, Slice, Value, constants, literal
from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance, among, without
from leakcheck.lineage.purpose import names_a_subject, names_a_time
from leakcheck.lineage.trace import Choice, Fit, Loop, Prediction, Step

if TYPE_CHECKING:
    from leakcheck.flow.run import Run
    from leakcheck.syntax import Site


def as_minor(run: Run, provenance: Iterable[object], *, picks_columns: bool = False) -> Provenance:
    """The steps among some marks, as put to a use that is a matter of judgement."""
    if not provenance:
        return NO_PROVENANCE
    steps = [step for step in among(provenance, Step) if step.learns]
    for step in steps:
        if (step, picks_columns) not in run.minor_steps:
            twin = step if step.is_minor else step.but(is_minor=True, picks_columns=picks_columns)
            run.minor_steps[step, picks_columns] = twin
    return frozenset(run.minor_steps[step, picks_columns] for step in steps)


def step_of_fit(run: Run, fit: Fit) -> Step:
    """A model's fit, where what it learned goes back into the data."""
    if fit not in run.steps_of_fits:
        is_supervised = fit.labels is not None and fit.model.task != "unsupervised"
        run.steps_of_fits[fit] = step = Step(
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
    return run.steps_of_fits[fit]


def imputed(run: Run, provenance: Provenance) -> Provenance:
    """The marks of values that fill gaps: a model that predicts them is an imputer."""
    fits = [made.fit for made in among(provenance, Prediction) if made.fit]
    steps = [step_of_fit(run, fit).but(supervised=False, picks_columns=False) for fit in fits]
    return without(provenance, Prediction).union(steps)


def choosing_provenance(run: Run, key: Value) -> Provenance:
    """What a choice of columns passes on to the table."""
    if not (provenance := key.full_provenance | run.control):
        return provenance
    steps = among(provenance, Step)
    ranking = [step for step in steps if step.picks_columns and not step.is_minor]
    others = as_minor(run, [step for step in steps if step.kind == "statistic"], picks_columns=True)
    return frozenset([*among(provenance, Loop), *among(provenance, Choice), *(ranking or others)])


def is_time(run: Run, column: Hashable) -> bool:
    return names_a_time(column) or column in run.date_columns


def read_column(run: Run, frame: Data, name: Hashable) -> Data:
    run.column_names.add(name)
    if frame.form == "row" and isinstance(name, str) and names_a_subject(name):
        for loop in among(frame.provenance, Loop)[-1:]:
            run.loops[loop].names += (name,)
    column = Data(
        frame.rows,
        form=frame.form,
        facts=frame.facts,
        operands=frame.operands if frame.form in ("groups", "window") else (),
        blocks=frame.blocks,
        is_summary=frame.is_summary,
        column=name,
        owner=frame,
        identity=(frame.symbol, name),
        is_frame=frame.is_frame,
    )
    stored = frame.columns.get(name)
    if stored is None:
        column.provenance = frame.provenance if isinstance(name, str) else frame.full_provenance
        column.origins = frozenset({name})
    else:
        column.provenance, column.origins = stored.provenance, stored.origins
        column.made_at, column.is_predicted_labels = stored.made_at, stored.is_predicted_labels
    return column


def write_column(run: Run, site: Site, frame: Data, name: Hashable, value: Value) -> None:
    frame.become(with_column(run, site, frame, name, value))


def with_column(run: Run, site: Site, frame: Data, name: Hashable, value: Value) -> Data:
    data = as_data(value)
    provenance = data.full_provenance
    if data.rows is None:
        provenance |= frozenset(among(run.control, Step))
    old = frame.columns.get(name)
    origins = data.origins if data.rows is not None else frozenset[Hashable]()
    is_update = origins == (old.origins if old else {name})
    if len(origins) != 1 and not is_update:
        origins |= {(name, run.tick())}
    made_at = (old.made_at if old else None) if is_update else site
    column = Data(
        provenance=provenance,
        origins=origins,
        made_at=made_at,
        is_predicted_labels=data.is_predicted_labels,
    )
    if not isinstance(name, str):
        # It may be any column, so each of them may have been through these steps.
        frame = frame.with_provenance(
            frozenset(step for step in among(provenance, Step) if step.learns)
        )
    news = {k: fact for k, fact in data.facts.items() if k in ("timed", "dated")}
    if "dated" in news and data.column is not None and news["dated"].column == data.column:
        run.date_columns.add(name)
    return frame.derive(
        rows=data.rows if frame.rows is None and frame.form == "table" else frame.rows,
        columns=frame.columns | {name: column},
        dropped=frame.dropped - {name},
        facts=frame.facts if data.is_summary else news | frame.facts,
        column=None,
        origins=frozenset(),
        is_frame=frame.is_frame or (isinstance(name, str) and frame.form == "table"),
    )


def write_columns(run: Run, site: Site, frame: Data, key: Value, value: Value) -> None:
    names, data = constants(key), as_data(value)
    if names is None and isinstance(key, Items):
        learned = frozenset(among(data.full_provenance, Step))
        frame.become(frame.with_provenance(learned))
    elif names is None or isinstance(key, Const):
        write_column(run, site, frame, key.symbol, value)
    else:
        for name in names:
            old = read_column(run, frame, name)
            new = data.columns.get(name) or Data(
                provenance=data.full_provenance, origins=old.origins
            )
            write_column(run, site, frame, name, new.but(rows=frame.rows))


def choose_columns(run: Run, site: Site, frame: Data, key: Value) -> Data:
    names = constants(key)
    if isinstance(key, Const):
        return read_column(run, frame, key.value).with_provenance(
            frozenset(among(key.provenance, Loop))
        )
    extra = choosing_provenance(run, key)
    if names is not None:
        columns = {name: read_column(run, frame, name).but(owner=None) for name in names}
        chosen = frame.derive(columns=columns, provenance=NO_PROVENANCE, closed=True, column=None)
        if len(columns) == 1:
            chosen.column, chosen.origins = names[0], columns[names[0]].origins
        return chosen.but(chosen_at=site).with_provenance(extra)
    listing = key.items[0] if isinstance(key, Items) and len(key.items) == 1 else key
    if isinstance(listing, Data) and listing.form == "names" and listing.owner is not None:
        is_one_name = listing is key and bool(among(key.provenance, Loop))
        if not is_one_name:
            return _like(run, site, frame, listing.owner, listing.dropped).with_provenance(extra)
    if isinstance(key, Data) and key.symbol in frame.columns:
        return read_column(run, frame, key.symbol).with_provenance(extra)
    chosen = frame.flat(column=None, origins=frozenset(), chosen_at=site).with_provenance(extra)
    if isinstance(key, Data) and (key.form != "names" or among(key.provenance, Loop) or key.text):
        chosen.owner, chosen.column = frame, key.symbol
    return chosen


def _like(run: Run, site: Site, frame: Data, model: Data, dropped: frozenset[Hashable]) -> Data:
    """The columns of a table that another table has too."""
    if model.closed:
        names = [Const(name) for name in model.columns if name not in dropped]
        return choose_columns(run, site, frame, Items(names))
    if not model.keeps_originals:
        return frame.flat(chosen_at=site)
    later = frame.columns.keys() - model.columns.keys()
    added = {name for name in later if frame.columns[name].made_at}
    return without_columns(frame, dropped | model.dropped | added).but(chosen_at=site)


def without_columns(frame: Data, names: Iterable[Hashable]) -> Data:
    gone = frozenset(names)
    kept = {name: column for name, column in frame.columns.items() if name not in gone}
    return frame.derive(columns=kept, dropped=frame.dropped | gone)


def drop_columns(run: Run, site: Site, frame: Data, key: Value) -> Data:
    names = constants(key)
    if names is not None and all(isinstance(name, str) for name in names):
        result = without_columns(frame, names)
    else:
        items = key.items if isinstance(key, Items) else [key]
        result = without_columns(frame, (item.symbol for item in items)).flat()
    return result.but(chosen_at=site).with_provenance(choosing_provenance(run, key))


def perhaps_without_originals(frame: Data) -> Data:
    """A table that may have lost any of its original columns, by type or by encoding."""
    made = {n: c if c.made_at else c.but(origins=frozenset()) for n, c in frame.columns.items()}
    return frame.but(columns=made, keeps_originals=False)


def of_other_rows(run: Run, data: Data) -> Data:
    """Values that come from other rows, and so are no longer the same row's label."""
    other = frozenset({("other rows", run.tick())})
    columns = {name: column.but(origins=other) for name, column in data.columns.items()}
    return data.but(
        origins=other, columns=columns, keeps_originals=False, is_predicted_labels=False
    )


def by_position(frame: Data, key: Value, site: Site) -> Data:
    """Columns chosen by number, which the analysis cannot match with their names."""
    if isinstance(key, Const) and frame.closed and type(key.value) is int:
        names = list(frame.columns)
        if -len(names) <= key.value < len(names):
            stored = frame.columns[names[key.value]]
            return frame.flat(
                provenance=stored.provenance, origins=stored.origins, column=names[key.value]
            )
    if frame.column is not None and not frame.columns:
        return frame.flat(chosen_at=site)
    layout = (frozenset(frame.columns), frame.dropped, frame.chosen_at, frame.form)
    chosen = frame.flat(column=None, origins=frozenset(), chosen_at=site)
    if type(literal(key)) is int:
        chosen.column = Position(
            literal(key), layout, is_whole=frame.keeps_originals and not frame.dropped
        )
        chosen.origins = frozenset({chosen.column})
    elif isinstance(key, Slice) and key.step is None:
        low, high = (literal(bound, "?") if bound else None for bound in (key.low, key.high))
        if "?" not in (low, high) and {type(low), type(high)} <= {int, type(None)}:
            chosen.column_span = (layout, low or 0, high)
    return chosen
