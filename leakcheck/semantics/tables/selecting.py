"""Taking some of a table's rows: by position, by mask, by row numbers or by name."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import reduce

from leakcheck.lineage.events import Draw, Loop
from leakcheck.lineage.provenance import among, moving_loop, provenance_of
from leakcheck.lineage.purpose import Purpose
from leakcheck.lineage.rows import POSITIONS, Nature, Pick, Rows, Share
from leakcheck.lineage.table import Fact, Table
from leakcheck.lineage.trace import Split, Step
from leakcheck.python.values import Slice, Value, is_absent, is_offset, literal
from leakcheck.semantics.coercion import as_data, stacked
from leakcheck.semantics.objects import Chunks
from leakcheck.semantics.run import LoopState, Run
from leakcheck.semantics.tables.columns import as_minor, marked_part
from leakcheck.semantics.tables.masks import condition_of, finds_gaps
from leakcheck.semantics.values import Data, scalar
from leakcheck.syntax import Site

ORDER = ("shuffled", "sorted", "unseeded", "newest-first", "reordered")


def in_order_of(data: Data, index: Table) -> Data:
    """A table that some row numbers have put in their own order, if they have one."""
    order = {kind: fact for kind, fact in index.facts.items() if kind in ORDER}
    if not order:
        return data
    kept = {
        kind: f for kind, f in data.facts.items() if kind not in ("shuffled", "sorted", "reordered")
    }
    return data.but(facts=order | kept)


def deciding_draws(data: Table) -> tuple[Draw, ...]:
    """The shuffle that put these rows in their order."""
    shuffles = (data.facts.get(kind) for kind in ("unseeded", "shuffled"))
    return tuple(dict.fromkeys(fact.draw for fact in shuffles if fact and fact.draw))


def reordered(run: Run, site: Site, data: Data, how: str) -> Data:
    """Rows in another order, which is the same for the same `how`."""
    return data.knowing(Fact(**run.stamp(site), kind="reordered", evidence=how))


def _positions(data: Data) -> tuple[Hashable, Nature]:
    """The axis along which a table's rows are counted, and what decides a stretch of it."""
    axis = ("position", data.rows.shape if data.rows else None, order_of(data))
    return axis, "rank" if "reordered" in data.facts else "order"


def order_of(data: Table) -> Hashable:
    """Equal for tables whose rows stand in the same order."""
    sort = data.facts.get("reordered")
    return data.facts.get("shuffled"), sort and sort.evidence


def ordered_split(run: Run, site: Site, data: Data) -> Split:
    return Split(
        **run.stamp(site),
        how="slice",
        name="slice",
        data=data.recorded(),
        draws=deciding_draws(data),
    )


def narrowed(data: Data, picks: Iterable[Pick]) -> Data:
    return data.derive(rows=data.rows.narrow(*picks) if data.rows else None, blocks=())


def some_of(run: Run, data: Data) -> Data:
    """Some of the rows, of which nothing more is known."""
    form = "table" if data.form == "groups" else data.form
    return narrowed(data, [Pick(run.tick(), "opaque", frozenset({"picked"}))]).but(form=form)


def set_aside(run: Run, site: Site, data: Data) -> Data:
    """Some rows, such as the last of each series, which may be held out from the rest."""
    data = data.but(form="table")
    split = Split(**run.stamp(site), how="index", name="index", data=data.recorded(), shuffled=None)
    return narrowed(data, [Pick(split.order, "opaque", frozenset({"picked"}), split=split)])


def drawn_anew(run: Run, site: Site, data: Data) -> Data:
    """A stretch of rows that are shuffled on each pass, and so a sample of its own."""
    split = Split(**run.stamp(site), how="sample", name="sample", data=data.recorded())
    return narrowed(data, [Pick(split, "random", frozenset({True}), split=split)])


def group_of(run: Run, site: Site, data: Data, key: Value) -> Data:
    """One group by its key, of a grouping or of the generic group that a loop over it gave."""
    any_group = {pick for pick in data.rows.picks if pick.axis is Chunks} if data.rows else set()
    whole = data.derive(rows=data.rows.without(any_group) if data.rows else None, form="table")
    split = Split(**run.stamp(site), how="mask", name="mask", data=whole.recorded(), by_group=True)
    loop = moving_loop(key.full_provenance)
    pick = Pick("group", "filter", frozenset({key.symbol}), split=split, loop=loop)
    return narrowed(whole, [pick]).with_selector(operands=())


def note_cut(run: Run, site: Site, whole: Data, part: Data) -> Data:
    if whole.rows and part.rows and part.rows is not whole.rows:
        run.tables.cuts.append((site, frozenset(part.rows.picks).difference(whole.rows.picks)))
    return part


def named_part(
    run: Run,
    site: Site,
    data: Data,
    purpose: Purpose,
    seed: Hashable = None,
    share: float | None = None,
) -> Data:
    """The part that a loader hands out as, say, its test set. Each seed deals the parts anew.

    `share` is how much of the rows the loader was told to hold out.
    """
    split = Split(**run.stamp(site), how="files", name="parts", data=data.recorded(), shuffled=None)
    axis = ("purpose", data.rows.shape if data.rows else None, seed)
    nature: Nature = "order" if seed is None else "random"
    pick = Pick(axis, nature, frozenset({purpose}), split=split)
    if share:
        pick = Pick(axis, nature, low=share, split=split)
        pick = pick if purpose == "train" else pick.opposite()
    part = narrowed(data.flat(), [pick])

    part.column, part.origins, part.identity = None, frozenset(), (data.symbol, purpose)
    if part.rows:
        run.trace.names.setdefault(part.rows, [purpose])
    return part


def by_named_index(run: Run, site: Site, data: Data, index: Data, purpose: Purpose) -> Data:
    """The rows that row numbers of unknown making pick, given their name, such as `test_idx`."""
    split = Split(**run.stamp(site), how="index", name="index", data=data.recorded(), shuffled=None)
    loop = None if marked_part(index) else moving_loop(index.provenance)
    part = narrowed(data, [Pick("purpose", "order", frozenset({purpose}), split=split, loop=loop)])
    if part.rows:
        name = index.column if marked_part(index) else index.name
        run.trace.names.setdefault(part.rows, [str(name or purpose)])
    return part


def span(run: Run, site: Site, data: Data, low: Value | None, high: Value | None) -> Data:
    bounds = [None if is_absent(bound) else bound for bound in (low, high)]
    start, end = (None if bound is None else bound.symbol for bound in bounds)
    start = None if start == 0 else start
    if data.rows is None or (start is None and end is None):
        return data.derive()
    if isinstance(end, Share) and end.fraction == 1 and end.of.is_same(data.rows):
        return span(run, site, data, low, None)
    if (block := _block(data, start, end)) is not None:
        return block
    split, loop = ordered_split(run, site, data), moving_loop(provenance_of(bounds))
    if not run.context.loops and data.form == "index":  # Row numbers from a random place on.
        split.draws += tuple(among(provenance_of(bounds), Draw))
    pick = Pick(*_positions(data), low=start, high=end, split=split, loop=_real(run, loop))
    if not (loop and _is_window(loop, run.loops[loop].stride, start, end)):
        return narrowed(data, [pick])
    series = data.knowing(_windows(run, site))
    window = _in_span_of(run, loop, narrowed(series, [pick]), series)
    return window.flat(form="row", origins=frozenset(), column=None)


def _windows(run: Run, site: Site) -> Fact:
    return Fact(**run.stamp(site), kind="timed", evidence="sliding windows are cut from the rows")


def _moves_as_a_window(run: Run, span: Pick) -> bool:
    """Whether a range such as `range(i, i + 12)` slides along with an outer loop."""
    low, high = (
        end[1] if isinstance(end, tuple) and is_offset(end) else end
        for end in (span.low, span.high)
    )
    if span.loop is None or low != high:
        return False
    return _is_window(span.loop, run.loops[span.loop].stride, span.low, span.high)


def _real(run: Run, loop: Loop | None) -> Loop | None:
    return loop and (run.loops[loop].within or loop)


def _is_window(loop: Loop, stride: Hashable, start: Hashable, end: Hashable) -> bool:
    """Whether a span moves on by less than its length, rather than from block to block."""

    def multiplies(symbol: Hashable) -> bool:
        return isinstance(symbol, tuple) and any(
            part == "Multiply" or multiplies(part) for part in symbol
        )

    def is_plain(symbol: Hashable) -> bool:
        return isinstance(symbol, Data) or (isinstance(symbol, tuple) and "item" not in symbol)

    if isinstance(start, Data) and type(end) is int and type(stride) is int:
        return 1 < stride < end  # Both ends are moved on by hand, and `end` is the first one.
    if loop.counts and not (multiplies(start) or multiplies(end)):
        return (is_offset(start) or is_offset(end)) and is_plain(start) and is_plain(end)
    match start, end:
        case _, ("Add", first, width) if first == start:
            pass
        case ("Subtract", last, width), _ if last == end:
            pass
        case _:
            return False
    strides = start[1:] if isinstance(start, tuple) and start[0] == "Multiply" else (stride,)
    if type(width) is int and (numbers := [step for step in strides if type(step) is int]):
        return width > numbers[0]
    return width not in strides


def _block(data: Data, start: Hashable, end: Hashable) -> Data | None:
    """Stacked tables, cut apart again at their seam."""
    if len(data.blocks) < 2 or (start is None) == (end is None) or "shuffled" in data.facts:
        return None
    cut = end if start is None else start
    seam = None
    if isinstance(cut, Share) and abs(cut.fraction) == 1:
        lengths = [block.rows is not None and block.rows.overlaps(cut.of) for block in data.blocks]
        if lengths.count(True) == 1:
            seam = 1 if lengths[0] else len(data.blocks) - 1
    elif not isinstance(cut, Share) and _are_train_and_test(data.blocks):
        seam = 1
    if seam is None:
        return None
    return _blocks_of(data, data.blocks[:seam] if start is None else data.blocks[seam:])


def _are_train_and_test(blocks: tuple[Data, ...]) -> bool:
    purposes = [[o.purpose for o in block.rows.origins] if block.rows else [] for block in blocks]
    return len(blocks) == 2 and purposes[1] == ["test"] and "test" not in purposes[0]


def _blocks_of(data: Data, blocks: tuple[Data, ...]) -> Data:
    chosen = stacked(blocks)
    rows = chosen.rows
    facts = {kind: fact for kind, fact in data.facts.items() if kind != "sorted"}
    return data.derive(rows=rows, blocks=chosen.blocks, facts=chosen.facts | facts)


def upside_down(run: Run, site: Site, data: Data) -> Data:
    """Reversed rows. Only a sort shows which way time ran before."""
    if "newest-first" in data.facts:
        return data.derive(facts={k: f for k, f in data.facts.items() if k != "newest-first"})
    timed = data.facts.get("timed")
    if timed and (sort := data.facts.get("reordered")) and sort.site == timed.site:
        return data.knowing(Fact(**run.stamp(site), kind="newest-first", evidence=""))
    return data


def take_slice(run: Run, site: Site, data: Data, key: Slice) -> Data:
    if literal(key.step) == -1:
        data = upside_down(run, site, data)
    if literal(key.step) == -1:
        if key.low or key.high:
            return some_of(run, data)
        earlier = data.facts.get("reordered")
        return reordered(run, site, data, f"reversed {earlier.evidence if earlier else ''}")
    if key.step is None or literal(key.step) == 1:
        return span(run, site, data, key.low, key.high)
    offset = frozenset({0 if key.low is None else key.low.symbol})
    split = ordered_split(run, site, data)
    split.shuffled = None  # Every nth row is neither a block nor a draw.
    axis = ("stride", _positions(data)[0], key.step.symbol)
    return narrowed(data, [Pick(axis, "order", offset, split=split)])


def take_row(run: Run, site: Site, data: Data, position: Value) -> Data:
    symbol = position.symbol
    following = symbol + 1 if type(symbol) is int else ("Add", symbol, 1)
    if data.rows is None:
        return data.derive()
    split, loop = ordered_split(run, site, data), moving_loop(position.full_provenance)
    if loop and data.form == "index":
        return _looked_up(run, site, loop, data)
    pick = Pick(*_positions(data), low=symbol, high=following, split=split, loop=_real(run, loop))
    row = narrowed(data, [pick])
    if loop:
        row = _in_span_of(run, loop, row, data)
    if loop and any(_moves_as_a_window(run, pick) for pick in run.loops[loop].span):
        row = row.knowing(_windows(run, site))
    return in_order_of(row, as_data(position)).but(form="row")


def _looked_up(run: Run, site: Site, loop: Loop, index: Data) -> Data:
    """`index[i]`, which goes over those row numbers as a loop over them would."""
    over = Loop(**run.stamp(site), over="rows", counts=True)
    picks = tuple(index.rows.common_picks) if index.rows else ()
    run.loops[over] = LoopState(span=picks, within=_real(run, loop))
    number = scalar(index.provenance | {loop, over}).but(facts=index.facts)
    return number.with_selector(condition=picks)


def _in_span_of(run: Run, loop: Loop, row: Data, table: Data) -> Data:
    taken = narrowed(row, _fitted(run.loops[loop].span, table))
    run.loops[_real(run, loop) or loop].indexed.append(taken)
    return taken


def _fitted(picks: Iterable[Pick], data: Data) -> list[Pick]:
    """The picks of some row numbers, as they apply to one table."""
    fitted = []
    for pick in picks:
        end = pick.high
        if isinstance(end, Share) and end.fraction == 1 and data.rows:
            if not data.rows.overlaps(end.of) or end.of.covers(data.rows):
                pick = replace(pick, high=None)
        if pick.values is not None or pick.low is not None or pick.high is not None:
            fitted.append(pick)
        split = pick.split
        if (
            isinstance(split, Split)
            and split.data.rows
            and split.data.rows.origins == POSITIONS.origins
        ):
            if data.form == "table":
                split.data = in_order_of(data, split.data).recorded()
                split.draws = tuple(dict.fromkeys((*deciding_draws(data), *split.draws)))
            if split.how == "slice":
                split.how = "index"
    return fitted


def _block_by_index(data: Data, index: Data) -> Data | None:
    """One of some stacked tables, picked by a range that ends or starts at their seam."""
    match index.rows.picks if index.rows and index.rows.origins == POSITIONS.origins else []:
        case [Pick(nature="order", values=None, inside=True) as pick] if not index.facts:
            if pick.low is None or len(data.blocks) == 2:
                return _block(data, pick.low, pick.high if pick.low is None else None)
    return None


def take_indexed(data: Data, index: Data) -> Data:
    if data.rows is None or index.rows is None:
        return data.derive()
    if data.blocks and (block := _block_by_index(data, index)):
        return block
    shared = data.rows.origins & index.rows.origins

    target = Rows(part for part in data.rows if not shared or part.origin.root in shared)
    narrowings = (target.narrow(*_fitted(part.picks, data)) for part in index.rows)
    result = data.derive(rows=reduce(Rows.plus, narrowings), blocks=())
    result = in_order_of(result, index)
    if "balanced" in index.facts:
        result = result.knowing(index.facts["balanced"])
    copies = [step for step in among(index.provenance, Step) if step.kind == "oversampler"]
    # A resampling of row numbers is one of the rows that they then index.
    return result.with_provenance(frozenset(step.but(data=data.recorded()) for step in copies))


def leave_out(data: Data, index: Data) -> Data:
    """All rows but some."""
    if data.rows is None or index.rows is None:
        return data.derive()
    own = set(index.rows.picks) - set(data.rows.picks)
    numbering = index.facts.get("renumbered")
    if index.form == "index" and numbering and numbering is not data.facts.get("renumbered"):
        # Labels that count from zero again name the leading rows, and not those that were drawn.
        if any(pick.nature == "random" for pick in own):
            return narrowed(data, [Pick(numbering, "order", low=Share(index.rows))])
    drawn = {pick for pick in own if pick.split and pick.split.how != "mask"}
    is_of_all = own <= index.rows.common_picks and len(index.rows) == len(data.rows)
    if own and (len(index.rows) == 1 or is_of_all):
        newest = max(drawn or own, key=lambda pick: pick.age)
        if len(own) == 1 or (drawn and index.form == "index"):
            kept = [pick.opposite() for pick in _fitted([newest], data)]
            blocks = () if drawn else tuple(narrowed(block, kept) for block in data.blocks)
            return narrowed(data, kept).but(blocks=blocks)
    if not drawn and index.rows.origins <= data.rows.origins:
        return data.derive()  # Dropping a few bad rows leaves the same set, for our purposes.
    return narrowed(data, [Pick(index, "opaque", frozenset({True}), inside=False)])


def take_masked(run: Run, data: Data, mask: Data) -> Data:
    picks = condition_of(mask)
    last = picks[-1]
    if finds_gaps(last) and _are_train_and_test(data.blocks) and _only_training_has(data, mask):
        return _blocks_of(data, data.blocks[1:] if last.inside else data.blocks[:1])
    for pick in picks:
        if isinstance(pick.split, Split) and pick.split.how == "mask" and data.form == "table":
            pick.split.data = data.recorded()
    result = narrowed(data, _fitted(picks, data))
    return result.with_provenance(as_minor(run, mask.provenance - data.full_provenance))


def _only_training_has(data: Data, mask: Data) -> bool:
    """Whether a column is missing just where a test file was stacked on, as a label is."""
    return (
        mask.column is not None
        and not among(mask.provenance, Loop)
        and mask.column not in data.columns
    )
