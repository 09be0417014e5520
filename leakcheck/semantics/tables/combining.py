"""Tables that are stacked, put side by side, joined, copied or cut into pieces."""

from __future__ import annotations

import re

from leakcheck.lineage.provenance import among, provenance_of
from leakcheck.lineage.purpose import names_a_subject
from leakcheck.lineage.rows import Origin, Pick, Rows, Share
from leakcheck.lineage.table import Fact
from leakcheck.lineage.trace import Prediction, Step
from leakcheck.python.interpreter import handles
from leakcheck.python.values import NONE, Const, Items, Runs, Value, constants, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import align, as_data, has_rows, side_by_side, stacked, with_rows
from leakcheck.semantics.objects import Chunks
from leakcheck.semantics.run import Run
from leakcheck.semantics.tables import evidence, selecting
from leakcheck.semantics.tables.collecting import elements
from leakcheck.semantics.tables.columns import of_other_rows, without_columns
from leakcheck.semantics.tables.filling import look_ahead
from leakcheck.semantics.tables.indexing import take_rows
from leakcheck.semantics.tables.masks import finds_gaps, inverted, membership
from leakcheck.semantics.tables.options import across_columns
from leakcheck.semantics.values import Data, blank_of
from leakcheck.syntax import Site

_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)[^/\\]*\.\w+[\"']")
"""In the name of a file."""


@handles(ROLES, "stack")
def stack(call: LibraryCall) -> Value:
    given = call.get("data") or NONE
    if call.trait("pair"):
        given = Items([given, call.get("other") or NONE])
    if not isinstance(given, Items):
        return as_data(given).derive(form="table" if as_data(given).rows else "scalar")
    tables = [as_data(item) for item in elements(given)[0]]
    is_across = call.trait("across") and not _are_vectors(given, tables)
    if is_across or across_columns(call) or literal(call.get("how")) == "horizontal":
        align(tables)
        return side_by_side(tables).with_layout(chosen_at=call.site)
    if call.trait("adds_axis") and _are_columns_of_one_table(tables):
        return side_by_side(tables).flat().with_traits(is_transposed=True)
    return stack_down(call.run, call.site, given)


def _are_columns_of_one_table(tables: list[Data]) -> bool:
    are_columns = all(t.column is not None and not t.columns and t.form == "table" for t in tables)
    return are_columns and len({table.rows for table in tables}) == 1 and has_rows(tables[0])


def _are_vectors(given: Items, tables: list[Data]) -> bool:
    """Whether these are one-dimensional, which `hstack` joins end to end."""
    rows = [table.rows for table in tables if table.rows is not None]
    return all(map(_runs, given.items)) or (len(rows) > 1 and bool(rows[0].dividing(rows[1])))


def stack_down(run: Run, site: Site, given: Items) -> Data:
    items, exact = elements(given)
    runs = [_runs(item) for item in items]
    if items and all(runs):
        facts = evidence.literal_labels(run, site, [part for each in runs for part in each])
        return Data(Rows.of(Origin(known=True)), facts=facts)
    tables = [as_data(item) for item in items]
    if any(table.form == "names" for table in tables):
        return Data(form="names", provenance=provenance_of(tables))
    result = stacked(tables if exact else [_every_group(run, table) for table in tables])
    blocks = [table for table in tables if table.rows is not None and table.form == "table"]
    if among(result.full_provenance, Prediction) or not blocks or result.form == "index":
        return result
    if len(blocks) > 1 and result.rows and len(result.rows) == 1:
        result = selecting.reordered(run, site, result, "stacked")
    if has_copies := _holds_copies(blocks):
        step = Step(**run.stamp(site), kind="oversampler", name="", data=result.recorded())
        run.trace.steps.append(step)
        result = result.with_provenance(frozenset({step}))
        if smaller := [block for block in blocks if evidence.class_column(block) is not None]:
            fact = evidence.balancing(run, site, smaller[0], "oversampled").facts["balanced"]
            result = result.knowing(fact)
    has_copies = has_copies or any(b.facts.get("balanced") for b in blocks)
    if (has_copies or _is_in_blocks(blocks, exact=exact)) and not result.facts.keys() & {
        "timed",
        "dated",
    }:
        text = "the rows are stacked from separate blocks"
        fact = Fact(**run.stamp(site), kind="sorted", evidence=text, by_class=True)
        result = result.knowing(fact, forgetting=("shuffled",))
    return result.but(blocks=result.blocks if exact else ())


def _every_group(run: Run, piece: Data) -> Data:
    """The rows that a loop took one group at a time."""
    if piece.rows is None:
        return piece
    filters = (pick for pick in piece.rows.picks if pick.nature == "filter" and pick.inside)
    groups = {pick for pick in filters if pick.loop and pick.loop not in run.context.loops}
    return piece.but(rows=piece.rows.without(groups))


def _runs(item: Value) -> Runs:
    values = constants(item) if isinstance(item, Items) else None
    return (
        ((values[0], len(values)),)
        if values and len(set(values)) == 1
        else getattr(item, "runs", ())
    )


def _holds_copies(blocks: list[Data]) -> bool:
    """Whether a block repeats rows of another that has the same columns."""
    if any(step.kind == "oversampler" for step in among(provenance_of(blocks), Step)):
        return False
    return any(
        a.rows and b.rows and a.column == b.column and a.rows.covers(b.rows)
        for i, a in enumerate(blocks)
        for j, b in enumerate(blocks)
        if i != j and not a.traits.is_summary and not _is_vague(a, b)
    )


def _is_vague(whole: Data, part: Data) -> bool:
    own = set(part.rows.picks if part.rows else ()) - set(whole.rows.picks if whole.rows else ())
    return any(map(finds_gaps, own)) or any(
        pick.nature == "opaque" and not pick.split and not pick.takes("derived") for pick in own
    )


def _is_in_blocks(blocks: list[Data], *, exact: bool) -> bool:
    """Blocks are classes or sources, unless they are the sides of a split put back together."""
    if len(blocks) < 2:
        parts = [part for block in blocks for part in block.rows or ()]
        return not exact and any(p.origin.site and any(k.loop for k in p.picks) for p in parts)
    first, second = blocks[0].rows, blocks[1].rows
    if first is None or second is None or any(o.purpose for o in first.origins ^ second.origins):
        return False
    if picks := first.dividing(second):
        return picks[0].nature == "filter" and not finds_gaps(picks[0])
    are_years = all(o.site and _YEAR.search(o.site.text) for o in first.origins | second.origins)
    return first.is_apart(second) and not are_years


@handles(ROLES, "join")
def join(call: LibraryCall) -> Value:
    left, right = call.data(), call.data("other")
    if left.rows is None and not left.is_frame:
        return Data(
            right.rows, form=right.form, provenance=right.full_provenance
        )  # `" ".join(words)`
    how = literal(call.get("how"), call.trait("how"))
    how = next((kind for kind in ("anti", "semi") if str(how).endswith(kind)), how)  # `left_anti`
    if how in ("anti", "semi") or _is_key_list(left, right, how):
        mask = membership(call.run, call.site, left.flat(column=None), right)
        kept = take_rows(call.run, call.site, left, inverted(mask) if how == "anti" else mask)
        return (
            kept.with_layout(keeps_originals=False).with_provenance(right.full_provenance)
            if how == "inner"
            else kept
        )
    if how == "inner" and _holds_some_of(right, left):
        left = selecting.narrowed(left, [Pick(call.run.tick(), "opaque", frozenset({"derived"}))])
    if call.get("indicator") is not None:
        left = selecting.some_of(call.run, left)
    if right.traits.is_summary and right.column is not None:
        right = right.flat(column=None)
    if left.rows and right.rows and left.rows.overlaps(right.rows) and call.get("on"):
        right = of_other_rows(call.run, right)
    right = right.but(facts={k: f for k, f in right.facts.items() if k not in selecting.ORDER})
    if call.trait("ahead"):
        right = as_data(look_ahead(call, right))
    if right.layout.closed:  # The keys are the left table's own.
        right = without_columns(right, constants(call.get("on")) or ())
    joined = side_by_side([left, right])
    return joined.with_layout(
        is_frame=True,
        keeps_originals=left.layout.keeps_originals
        and not right.traits.is_summary
        and right.rows != left.rows,
        dropped=left.layout.dropped.difference(right.columns, [right.column]),
    ).with_traits(is_summary=left.traits.is_summary and right.traits.is_summary)


def _holds_some_of(part: Data, whole: Data) -> bool:
    if part.rows is None or whole.rows is None or part.rows.origins.isdisjoint(whole.rows.origins):
        return False
    return not part.rows.covers(whole.rows)


def _is_key_list(left: Data, right: Data, how: object) -> bool:
    """Whether an inner join only keeps the rows that one side of a split lists."""
    if how != "inner" or left.rows is None or right.rows is None or left.traits.is_summary:
        return False
    own = set(right.rows.picks) - set(left.rows.picks)
    is_part = any(pick.takes("held") for pick in own)
    named = [any(origin.purpose for origin in rows.origins) for rows in (left.rows, right.rows)]
    return is_part or named == [False, True]


@handles(ROLES, "melt")
def melt(call: LibraryCall) -> Value:
    data = call.data().flat(column=None)
    kept = constants(call.get("id_vars")) or list(call.data().columns)
    subjects = [name for name in kept if names_a_subject(name)]
    if not subjects:
        return data
    text = f"several rows are made for each `{subjects[0]}`"
    fact = Fact(**call.stamp, kind="grouped", evidence=text, column=subjects[0])
    return data.knowing(fact, forgetting=("per-subject",))


@handles(ROLES, "repeat")
def repeat(call: LibraryCall) -> Value:
    values, counts = constants(call.get("data")), constants(call.get("count"))
    if values and call.api.name == "repeat":
        counts = counts * len(values) if counts and len(counts) == 1 else counts
        is_known = counts and len(counts) == len(values) and all(type(n) is int for n in counts)
        known = counts if counts and is_known else [None] * len(values)
        runs = tuple(zip(values, known, strict=True))
        if len(runs) == 1:
            return blank_of(runs)
        facts = evidence.literal_labels(call.run, call.site, runs)
        return Data(Rows.of(Origin(known=True)), facts=facts)
    data = call.data()
    is_down = literal(call.get("axis")) == 0 or (data.form == "index" and call.is_method)
    count = call.get("count")
    is_broadcast = count is not None and isinstance(count.symbol, Share)  # To match another array.
    if data.rows is None or not is_down or data.form == "row" or is_broadcast:
        return data.derive()
    step = Step(**call.stamp, kind="oversampler", name=call.api.name, data=data.recorded())
    call.run.trace.steps.append(step)
    return data.derive().with_provenance(frozenset({step}))


@handles(ROLES, "pieces")
def pieces(call: LibraryCall) -> Value:
    data, where = call.data(), call.get("where")
    if call.is_method and (
        data.rows is None or data.form == "row" or type(literal(where)) is not int
    ):
        return (
            data.flat() if data.rows else Data(form="names", provenance=data.provenance)
        )  # A string's.
    if across_columns(call):
        return Items([data.flat()], exact=False)
    with_rows(data)
    if isinstance(where, Items) and where.exact:
        bounds: list[Value | None] = [None, *where.items, None]
        return Items(
            selecting.span(call.run, call.site, data, low, high)
            for low, high in zip(bounds, bounds[1:], strict=False)
        )
    split = selecting.ordered_split(call.run, call.site, data)
    split.folds = where.value if isinstance(where, Const) and type(where.value) is int else None
    return Chunks(data.derive(), split)
