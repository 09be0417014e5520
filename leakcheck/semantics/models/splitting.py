"""Library calls that divide rows: hold-out functions and splitters."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from leakcheck.lineage.events import Draw, Loop
from leakcheck.lineage.provenance import among, provenance_of
from leakcheck.lineage.rows import POSITIONS, Nature, Pick, Share
from leakcheck.lineage.table import Form
from leakcheck.lineage.trace import Split
from leakcheck.python.interpreter import handles
from leakcheck.python.values import Const, Items, Mapping, Value, is_absent, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data, merged_facts, with_rows
from leakcheck.semantics.objects import Chunks, Configured, Folds
from leakcheck.semantics.run import Run
from leakcheck.semantics.tables import evidence
from leakcheck.semantics.tables.collecting import chunk
from leakcheck.semantics.tables.ordering import draw, shuffled
from leakcheck.semantics.tables.selecting import deciding_draws, narrowed, take_indexed
from leakcheck.semantics.values import Data, form_of, recorded


@handles(ROLES, "configured", "generator", "callback")
def configured(call: LibraryCall) -> Value:
    return call.configured()


def begin(
    run: Run, split: Split, tables: Sequence[Data], seed: Hashable = None, size: Hashable = None
) -> Pick:
    """Record a split, and give the pick of its held-out side.

    Two splits of the same rows with the same seed and size are one division.
    """
    rows = with_rows(tables[0])
    split.data = tables[0].but(facts=merged_facts(tables)).recorded()
    split.draws = (*deciding_draws(split.data), *split.draws)
    is_repeatable = seed is not None or split.shuffled is False
    axis = (rows.shape, seed if split.shuffled else None) if is_repeatable else split
    sort = split.data.facts.get("reordered")
    variant = (split.name, split.stratified, size, sort and sort.evidence)
    nature: Nature = "random" if split.shuffled is not False else "rank" if sort else "order"
    held = Pick(axis, nature, frozenset({"held"}), split=split, variant=variant)
    split.train, split.held = rows.narrow(held.opposite()), rows.narrow(held)
    run.trace.splits.append(split)
    return held


def sides(run: Run, held: Pick, data: Data) -> list[Data]:
    """The training and the held-out part of a table."""
    with_rows(data)
    split = held.split if isinstance(held.split, Split) else None
    if split and split.shuffled is not False and not split.repeated:
        own: Draw | None = split.draws[-1] if split.draws else None
        data = data.but(facts=shuffled(run, split.site, data.facts, own))
    form: Form = "index" if data.form == "index" else "table"
    data = data.with_traits(is_transposed=False).with_layout(
        chosen_at=data.layout.chosen_at or (split.site if split else None)
    )
    return [narrowed(data, [pick]).but(form=form) for pick in (held.opposite(), held)]


def seed_of(options: dict[Hashable, Value]) -> Hashable:
    seed = options.get("seed")
    return None if seed is None or is_absent(seed) or isinstance(seed, Configured) else seed.symbol


def _held_share(call: LibraryCall) -> Hashable:
    held, kept = call.get("held_size"), literal(call.get("training_size"))
    return held.symbol if held else round(1 - kept, 9) if type(kept) is float else kept


@handles(ROLES, "holdout")
def holdout(call: LibraryCall) -> Value:
    given = call.args if call.trait("many") else call.args[:1] or [call.data()]
    tables = [as_data(value) for value in given] or [call.data()]
    tables += filter(None, [call.optional_data("labels")])
    is_random = call.flag("shuffle", True)
    stratify = call.get("stratify")
    split = Split(
        **call.stamp,
        how="function",
        like=call.trait("like"),
        name=call.api.name,
        data=tables[0].recorded(),
        labels=tables[1].recorded() if len(tables) > 1 else None,
        shuffled=is_random,
        by_time=call.trait("by_time", False),
        stratified=None if call.is_open and stratify is None else stratify is not None,
        draws=(draw(call.run, call.configured()),) if is_random is not False else (),
    )
    split.seeded_by = tuple(among(provenance_of([call.get("seed")]), Loop))
    split.by_group = "per-subject" in tables[0].facts and tables[0].column is not None
    held = begin(call.run, split, tables, seed_of(call.options), _held_share(call))
    if call.trait("pieces"):
        lengths = call.get("lengths")
        pieces = Chunks(tables[0], split)
        if not isinstance(lengths, Items) or not lengths.exact:
            return pieces
        if len(lengths.items) != 2:
            return Items(chunk(pieces, Const(index)) for index in range(len(lengths.items)))
        tables = [tables[0].but(attributes={"dataset": tables[0]})]
    parts = [part for table in tables for part in sides(call.run, held, table)]
    if call.trait("keys"):
        return Mapping(dict(zip(call.trait("keys"), parts, strict=False)))
    return Items(parts)


def splitter_split(run: Run, call: LibraryCall, splitter: Configured, data: Data) -> Split:
    """The split that a splitter object makes of some rows."""
    traits, count = splitter.api.traits, splitter.options.get("folds")
    folds = (
        literal(count) if count is not None else None if splitter.is_open else traits.get("folds")
    )
    is_random = splitter.flag("shuffle")
    rounds = splitter.options.get("rounds")
    gap = literal(splitter.options["gap"]) if "gap" in splitter.options else 0
    is_resampled = traits.get("resamples", False)
    return Split(
        **call.stamp,
        how="splitter",
        name=splitter.api.name,
        data=data.recorded(),
        constructor=splitter.site,
        repeated=not (is_resampled and folds == 1),
        folds=folds if type(folds) is int and not is_resampled else None,
        rounds=(1 if literal(rounds) == 1 else 2) if rounds else traits.get("rounds", 1),
        shuffled=is_random,
        stratified=traits.get("stratified", False) or not is_absent(splitter.option("stratify")),
        by_group=traits.get("by_group", False),
        gap=gap if type(gap) is int and not splitter.is_open else None,
        by_time=traits.get("by_time", False),
        exhaustive=traits.get("exhaustive", False) or _is_row_count(count),
        sweeps_folds=count is not None and bool(among(count.full_provenance, Loop)),
        draws=(draw(run, splitter),) if is_random else (),
    )


def _is_row_count(count: Value | None) -> bool:
    return count is not None and isinstance(count.symbol, Share) and count.symbol.fraction == 1


def note_groups(call: LibraryCall, split: Split) -> None:
    groups = call.optional_data("groups")
    if groups is not None and not split.by_group and split.shuffled is not None:
        split.ignores_groups = True
        column = groups.column if isinstance(groups.column, str) else None
        text = f"`groups=` is passed, but `{split.name}` ignores it"
        evidence.note(call.run, call.site, split.data, "grouped", text, column=column)


def _folds(call: LibraryCall, splitter: Configured, data: Data, labels: Data | None) -> Items:
    split = splitter_split(call.run, call, splitter, data)
    split.labels = recorded(labels)
    tables = [data, labels] if labels else [data]
    held = begin(call.run, split, tables, seed_of(splitter.options))
    note_groups(call, split)
    if split.by_group or "per-subject" in data.facts and data.column is not None:
        split.by_group = True
    indices = sides(call.run, held, Data(POSITIONS, form="index"))
    return Folds(Items(indices), splitter, exact=not split.repeated)


def one_split(call: LibraryCall, splitter: Configured, data: Data) -> Value:
    """The row numbers of the two sides, from a splitter that is called."""
    call.options = {}
    return _folds(call, splitter, data, None).items[0]


@handles(ROLES, "folds")
def folds(call: LibraryCall) -> Value:
    splitter = call.args[0]
    if not isinstance(splitter, Configured):
        splitter = Configured(call.api, call.site, {}, is_open=True)
    data = call.data()
    made = _folds(call, splitter, data, call.optional_data("labels"))
    if call.trait("gives") != "rows":
        return made
    indices = getattr(made.items[0], "items", ())
    return made.holding([Items(take_indexed(data, as_data(index)) for index in indices)])


@handles(ROLES, "splitter")
def build_splitter(call: LibraryCall) -> Value:
    if not call.trait("iterable"):
        return call.configured()
    # A splitter of old was given the labels or a count, and was itself the folds.
    labels = call.optional_data("labels")
    return _folds(call, call.configured(), labels or Data(POSITIONS), labels)


def cv_split(
    call: LibraryCall, cv: Value | None, data: Data, *, is_classifier: bool | None
) -> Split:
    """The split that a `cv=` argument asks for."""
    splitter = cv.splitter if isinstance(cv, Folds) else cv
    if isinstance(splitter, Configured) and splitter.api.role != "generator":
        return splitter_split(call.run, call, splitter, data)
    is_count = cv is None or isinstance(cv, Const) or form_of(cv) == "scalar"
    return Split(
        **call.stamp,
        how="cross-validation",
        name="cv",
        data=data.recorded(),
        repeated=True,
        folds=5 if cv is None else literal(cv) if type(literal(cv)) is int else None,
        shuffled=False if is_count else None,
        stratified=is_classifier if is_count else None,
        exhaustive=_is_row_count(cv),
        sweeps_folds=cv is not None and bool(among(cv.full_provenance, Loop)),
    )
