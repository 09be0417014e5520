"""The order of rows: sorts, shuffles and samples, and the seeds behind them."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Any

from leakcheck.lineage import purpose
from leakcheck.lineage.events import Draw, Loop
from leakcheck.lineage.provenance import among, provenance_of
from leakcheck.lineage.rows import POSITIONS, Origin, Pick, Rows, Share
from leakcheck.lineage.table import Fact
from leakcheck.lineage.trace import Choice, Score, Split, Step
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import External
from leakcheck.python.values import (
    NONE,
    Const,
    Items,
    Value,
    constants,
    is_absent,
    is_offset,
    literal,
)
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data, has_rows, with_rows
from leakcheck.semantics.objects import Configured
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring import choices
from leakcheck.semantics.tables import columns, evidence, selecting
from leakcheck.semantics.tables.collecting import elements
from leakcheck.semantics.tables.options import across_columns, finish
from leakcheck.semantics.values import Data, scalar
from leakcheck.syntax import Site


def draw(run: Run, of: Configured, *, of_rows: bool = True, site: Site | None = None) -> Draw:
    """Record a use of randomness by a call or an object with a `seed` option."""
    seed, generator = of.option("seed"), of.api.traits.get("generator", "numpy")
    if isinstance(seed, Configured):
        if _is_seeded(seed):
            seed = Const(0)
        else:
            generator, seed = seed.api.traits.get("generator", ""), None
    elif isinstance(seed, External) and seed.path in ("numpy.random", "random"):
        seed = None
    seeded = not is_absent(seed) or of.is_open or generator in run.world.seeded or of.flag("seeded")
    spelling = next((theirs for theirs, ours in of.api.renames.items() if ours == "seed"), None)
    made = Draw(
        **run.stamp(site or of.site),
        name=of.api.name,
        generator=generator,
        seeded=bool(seeded),
        seed_parameter=spelling,
        of_rows=of_rows,
    )
    run.trace.draws.append(made)
    return made


def _is_seeded(generator: Configured) -> bool:
    """A generator may take its seed from another, as in `Generator(PCG64())`."""
    seed = generator.option("seed")
    if isinstance(seed, Configured):
        return seed is generator or _is_seeded(seed)
    return generator.flag("seeded") is not False or not is_absent(seed)


def shuffled(run: Run, site: Site, facts: dict[str, Fact], by: Draw | None) -> dict[str, Fact]:
    """The facts of shuffled rows. A seeded shuffle of an unseeded order is still unseeded."""
    fact = Fact(**run.stamp(site), kind="shuffled", evidence="", draw=by)
    kept = {kind: old for kind, old in facts.items() if kind not in ("sorted", "reordered")}
    return ({"unseeded": fact} if by and not by.seeded else {}) | kept | {"shuffled": fact}


def _reordered(call: LibraryCall, data: Data, by: Draw) -> Data:
    return data.derive(
        facts=shuffled(call.run, call.site, data.facts, by), blocks=()
    ).with_selector(operands=())


@handles(ROLES, "seed")
def seed(call: LibraryCall) -> Value:
    receiver = call.get("generator")
    if isinstance(receiver, Configured):
        call.run.heap.store(receiver.options, "seed", call.get("seed") or NONE)
        return receiver
    if call.get("seed") is not None or call.is_open or call.trait("seeded"):
        call.run.seed(call.trait("covers"))
    else:
        for generator in call.trait("covers", ()):  # It starts afresh from the system's entropy.
            call.run.heap.remove(call.run.world.seeded, generator)
    return Configured(call.api, call.site, {"seed": Const(0)})


@handles(ROLES, "shuffle")
def shuffle(call: LibraryCall) -> Value:
    if across_columns(call):
        return finish(call, call.data().flat())
    by = draw(call.run, call.configured())
    if call.trait("many"):
        results = [_reordered(call, as_data(value), by) for value in call.args]
        return results[0] if len(results) == 1 else Items(results)
    given = call.get("data")
    if call.trait("inplace") and isinstance(given, Items):
        facts = shuffled(call.run, call.site, given.facts, by)
        call.run.heap.update(given, given.but(facts=facts, exact=False))
        return NONE
    result = _reordered(call, _population(call), by)
    if call.trait("flows"):  # A sort by the shuffled column shuffles its table.
        result = result.with_provenance(frozenset({by}))
    if call.trait("reshuffles") and call.flag("reshuffles"):
        result = result.knowing(Fact(**call.stamp, kind="reshuffled", evidence=""))
    return finish(call, result)


def _population(call: LibraryCall) -> Data:
    """What is drawn from: some rows, or the row numbers up to a count."""
    data = call.data()
    is_count = data.form == "scalar" or (data.is_unknown and call.trait("counts") and data.column)
    return Data(POSITIONS, form="index") if is_count else data


@handles(ROLES, "sample")
def sample(call: LibraryCall) -> Value:
    return _sample_alike(call) if call.trait("many") else _sample(call)


def _sample(call: LibraryCall) -> Value:
    run, given = call.run, call.get("data")
    size = call.get("fraction") or call.get("size")
    if across_columns(call) and call.data().is_frame:
        return call.data().flat()
    if across_columns(call) or constants(given) is not None and isinstance(given, Items):
        return numbers(call)
    data = _population(call)
    if data.form == "names":
        return data.derive()
    by = draw(run, call.configured())
    with_rows(data)
    is_grouped = data.form == "groups"
    is_all = size is None or literal(call.get("fraction")) == 1 or _is_length(size, data)
    keeps_order = call.flag("shuffle", True) is False and (is_all or "shuffle" in call.options)
    result = (
        data.derive() if keeps_order and not call.flag("replace") else _reordered(call, data, by)
    )
    if is_grouped:
        result = evidence.group_after_group(run, call.site, result.but(form="table"), data.keys)
    if size is None and not call.trait("whole"):
        if call.is_method and data.is_frame:
            return selecting.narrowed(result, [Pick(by, "opaque", frozenset({True}))])
        return result.but(form="row") if data.form != "index" else scalar()
    if call.flag("replace"):
        return _with_copies(call, result)
    if is_all:
        return result
    result = evidence.balancing(call.run, call.site, result, "undersampled")
    split = Split(
        **call.stamp,
        how="sample",
        name=call.api.name,
        data=data.recorded(),
        shuffled=True,
        stratified=is_grouped or call.get("stratify") is not None,
        draws=(*selecting.deciding_draws(data), by),
    )
    seed = call.get("seed")
    axis = (with_rows(data).shape, seed.symbol) if isinstance(seed, Const) else split
    variant = ("sample", size.symbol if size else None, selecting.order_of(data))
    pick = Pick(axis, "random", frozenset({True}), split=split, variant=variant)
    part = selecting.narrowed(result, [pick])
    return selecting.note_cut(run, call.site, data, part)


def _is_length(size: Value, data: Data) -> bool:
    count = size.symbol
    return isinstance(count, Share) and count.fraction == 1 and data.rows in (POSITIONS, count.of)


def _with_copies(call: LibraryCall, data: Data) -> Data:
    step = Step(**call.stamp, kind="oversampler", name=call.api.name, data=data.recorded())
    call.run.trace.steps.append(step)
    if evidence.class_column(data) is None:
        # A bootstrap: the rows that it leaves out may serve as a held-out part.
        data = selecting.narrowed(data, [Pick(step, "opaque", frozenset({"derived"}))])
    return evidence.balancing(call.run, call.site, data, "oversampled").with_provenance(
        frozenset({step})
    )


def _sample_alike(call: LibraryCall) -> Value:
    """Several arrays, sampled alike."""
    call.options["data"] = call.args[0] if call.args else call.unknown()
    first = as_data(_sample(call))
    if call.trait("unbalances"):
        evidence.note(call.run, call.site, first, "imbalanced", f"`{call.api.name}` makes them so")
    picks = list(first.rows.picks) if first.rows else []
    copies = frozenset(step for step in among(first.provenance, Step) if step.kind == "oversampler")
    rest = [selecting.narrowed(as_data(value), picks) for value in call.args[1:]]
    others = [data.but(facts=first.facts).with_provenance(copies) for data in rest]
    return Items([first, *others]) if others else first


@handles(ROLES, "class_weights")
def class_weights(call: LibraryCall) -> Value:
    labels = call.optional_data("data") or as_data(call.args[-1] if call.args else None)
    evidence.note(call.run, call.site, labels, "imbalanced", "class weights are computed")
    return scalar()


@handles(ROLES, "random_numbers")
def numbers(call: LibraryCall) -> Value:
    """Random values. Uniform ones may go on to decide which rows are held out."""
    bounds = [*call.args, *(value for name, value in call.keywords.items() if name != "size")]
    bounds = bounds[: call.trait("parameters", 0) + call.is_method]
    provenance = provenance_of(value for value in bounds if as_data(value).rows is None)
    if not call.trait("flows"):
        provenance = frozenset(among(provenance, Loop))
    if call.trait("uniform", True):
        provenance |= {draw(call.run, call.configured())}
    sizes = [value for value in call.args if not isinstance(value, Configured)]
    if len(sizes) <= call.trait("parameters", 0) and not call.keywords.get("size"):
        return scalar(provenance)
    size = call.keywords.get("size") or sizes[min(call.trait("parameters", 0), len(sizes) - 1)]
    size = size.items[0] if isinstance(size, Items) and size.items else size
    count = literal(size) if type(literal(size)) is int else None
    return Data(Rows.of(Origin(count=count)), provenance=provenance)


@handles(ROLES, "positions")
def positions(call: LibraryCall) -> Value:
    """`range` and its kin: row numbers, until something else is done with them."""
    bounds = call.args[:3]
    if not bounds or any(type(literal(bound)) is float for bound in bounds):
        return scalar(call.provenance)
    low, high = (None, bounds[0]) if len(bounds) == 1 else bounds[:2]
    if length := _starts_at_length(high.symbol):
        high = scalar(high.full_provenance, length)
    everything = Data(POSITIONS, form="index")
    index = selecting.span(call.run, call.site, everything, low, high)
    index.facts, index.form, index.provenance = {}, "index", frozenset(among(call.provenance, Loop))
    is_negative = type(literal(low)) is int and literal(low) < 0
    return index.with_selector(operands=tuple(bounds)).with_traits(is_negative=is_negative)


def _starts_at_length(symbol: Any) -> Share | None:
    while is_offset(symbol) and not isinstance(symbol[2], Share):
        symbol = symbol[1]
    return symbol if isinstance(symbol, Share) else None


@handles(ROLES, "sort")
def sort(call: LibraryCall) -> Value:
    if call.trait("by_label"):
        return _sort_index(call)
    run, given, by = call.run, call.get("data") or NONE, call.get("by")
    if call.trait("variadic") and len(call.args) > 1:
        by = Items(
            leaf
            for key in call.args[1:]
            for leaf in elements(key if isinstance(key, Items) else Items([key]))[0]
        )
    key = call.keywords.get("key")
    given = as_data(given) if call.trait("by_several") else given
    ranks = given.full_provenance
    if isinstance(given, Data) and given.rows is None and constants(by):
        ranks = provenance_of(given.columns.get(name) for name in constants(by) or ()) or ranks
    if key is not None and not call.is_method or isinstance(given, Items) and key is not None:
        ranks = provenance_of(call.with_args(item).invoke(key) for item in elements(given)[0][:12])
    if isinstance(given, Items | Const) or not isinstance(given, Data):
        items, exact = elements(given)
        is_in_place = call.is_method and isinstance(given, Items)
        listed = given if is_in_place and isinstance(given, Items) else Items(items, exact=exact)
        in_order = listed.but(facts={}, exact=exact and not among(ranks, Score))
        run.heap.update(listed, choices.ranked(in_order, ranks))
        return NONE if is_in_place else listed
    if given.rows is None or among(ranks, Score):
        ordered = as_data(choices.ranked(given.derive(), ranks))
        # Names that are sorted by their importance carry that ranking on.
        ordered = ordered.with_provenance(
            frozenset(s for s in among(ranks, Step) if s.picks_columns)
        )
        if literal(call.get("count")) == 1:
            best = choices.choose(run, call.site, "extreme", among(ranks, Score))
            return choices.chosen_by(given, among(best, Choice))
        return finish(call, ordered)
    if across_columns(call):
        return finish(call, given.flat())
    names = constants(by) or _columns_in(by) or [given.column]
    if call.get("count") is not None:
        top = evidence.sorted_by(run, call.site, given, names)
        return selecting.set_aside(run, call.site, top)
    if draws := among(provenance_of([columns.read_column(run, given, names[0]), by]), Draw):
        result = _reordered(call, given, draws[0])
    elif names == [None] and by is not None and not has_rows(by):
        # A column whose name is not known may well be the time, which is a fair order.
        result = selecting.reordered(run, call.site, given, f"by {by.symbol}")
    else:
        result = evidence.sorted_by(run, call.site, given, names)
        is_descending = _is_descending(call, names)
        if is_descending:
            result = selecting.reordered(run, call.site, result, f"down by {names}")
        if is_descending and any(columns.is_time(run, name) for name in names):
            result = result.knowing(Fact(**call.stamp, kind="newest-first", evidence=""))
    if call.api.name == "sort" and call.is_method and by is None and not given.is_frame:
        call.run.become(given, result)
    if call.trait("position"):
        order = {k: f for k, f in result.facts.items() if f is not given.facts.get(k)}
        return Data(POSITIONS, form="index", facts=order, provenance=given.full_provenance)
    return finish(call, result)


def _columns_in(keys: Value | None) -> list[Hashable]:
    """The names of sort keys, some of which are expressions."""
    given = keys.items if isinstance(keys, Items) else []
    names = [key.column if isinstance(key, Data) else literal(key) for key in given]
    return names if all(isinstance(name, str) for name in names) else []


def _is_descending(call: LibraryCall, names: Sequence[Hashable]) -> bool:
    """The direction of the key that is a time, or else of the first. Each key may have its own."""
    times = (place for place, name in enumerate(names) if columns.is_time(call.run, name))
    place = next(times, 0)
    for option, downwards in (("ascending", False), ("descending", True)):
        if flags := constants(call.get(option)):
            return bool(flags[min(place, len(flags) - 1)]) == downwards
    return False


def _sort_index(call: LibraryCall) -> Value:
    data = call.data()
    if across_columns(call):
        return finish(call, data.derive())
    facts = {k: fact for k, fact in data.facts.items() if k not in selecting.ORDER}
    if "timed" in facts and _is_descending(call, ()):
        facts["newest-first"] = Fact(**call.stamp, kind="newest-first", evidence="")
    return finish(call, data.derive(facts=facts, blocks=()))


@handles(ROLES, "set_index")
def set_index(call: LibraryCall) -> Value:
    data, keys = call.data(), call.get("keys")
    names = constants(keys) or []
    result = columns.without_columns(data, names) if data.rows else data.derive()
    times = [n for n in names if purpose.names_a_time_index(n) or n in call.run.tables.date_columns]
    if isinstance(keys, Data) and ("dated" in keys.facts or purpose.names_a_moment(keys.column)):
        times = [keys.column]
    if times and data.rows is not None:
        result = evidence.time_index(call.run, call.site, result, times[0])
    return finish(call, result)
