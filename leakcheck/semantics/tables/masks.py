"""Comparisons, and the rows that they pick."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from leakcheck.lineage import purpose
from leakcheck.lineage.events import Draw
from leakcheck.lineage.provenance import among, moving_loop, provenance_of
from leakcheck.lineage.rows import POSITIONS, Nature, Pick, Rows
from leakcheck.lineage.trace import Split, Step
from leakcheck.python.values import Const, Items, Value, constants
from leakcheck.semantics.coercion import as_data
from leakcheck.semantics.run import Run
from leakcheck.semantics.tables.columns import is_time
from leakcheck.semantics.values import Data
from leakcheck.syntax import Site

MIRRORED = {"Less": "Greater", "Greater": "Less"}


def mask_of(data: Data, *condition: Pick, other: Value | None = None) -> Data:
    own, added = data.full_provenance, provenance_of([other])
    return (
        data.flat(form="row" if data.form == "row" else "mask", provenance=own | added)
        .with_selector(
            condition=condition,
            operands=() if other is None else (data, other),
            thresholds=frozenset(among(added - own, Step)),
        )
        .with_traits(is_predicted_labels=False)
    )


def _axis(data: Data) -> Hashable:
    return ("column", data.symbol if data.column is None else data.column)


def _version(data: Data) -> int:
    stored = data.owner.columns.get(data.column) if data.owner else None
    return stored.version if stored else 0


def _split(run: Run, site: Site, data: Data, other: Value) -> Split:
    by_time = is_time(run, data.column)
    # In made-up data, the dates and columns of unknown name only stand beside random ones.
    is_beside = by_time or (data.is_frame and isinstance(data.column, Data | tuple))
    draws = () if is_beside else tuple(among(data.full_provenance, Draw))
    is_remainder = isinstance(data.symbol, tuple) and data.symbol[0] == "Modulo"
    in_turn = not draws and (is_remainder or (data.rows == POSITIONS and data.form == "table"))
    return Split(
        **run.stamp(site),
        how="mask",
        name="mask",
        data=(data.owner or data).recorded(),
        shuffled=bool(draws),
        draws=draws,
        by_time=by_time,
        in_turn=in_turn,
        by_group=not (draws or by_time or in_turn),
    )


def compared(run: Run, site: Site, relation: str, data: Data, other: Value) -> Data:
    """`data` set against one value. `relation` is Equal, NotEqual, Less or Greater."""
    split = _split(run, site, data, other)
    loop = moving_loop(other.full_provenance)
    is_key = relation.endswith("Equal")
    if loop and relation == "Equal" and purpose.names_a_subject(data.column):
        run.loops[loop].names += (str(data.column),)
    nature: Nature = "random" if split.draws else "filter" if is_key else "order"
    if (
        isinstance(other, Const)
        and is_key
        and isinstance(other.value, bool)
        and data.selector.condition
    ):
        mask = data.derive(form="mask")
        return mask if other.value == (relation == "Equal") else inverted(mask)
    pick = partial(Pick, _axis(data), nature, split=split, loop=loop, variant=_version(data))
    if is_key:
        return mask_of(data, pick(frozenset({other.symbol}), relation == "Equal"), other=other)
    side = pick(high=other.symbol) if relation == "Less" else pick(low=other.symbol)
    return mask_of(data, side, other=other)


def membership(run: Run, site: Site, data: Data, among_these: Value) -> Data:
    """`data.isin(values)`. Values that are one side of a split pick that side."""
    if isinstance(among_these, Items) and data.form == "index" and not among_these.exact:
        listed = as_data(among_these)
        among_these = listed if listed.form == "index" else among_these
    if isinstance(among_these, Data) and among_these.rows and among_these.form != "names":
        if data.rows and data.form != "index" and data.rows.dividing(among_these.rows):
            # The rows of one part whose value the other part has too.
            return mask_of(data, Pick(site, "implied", frozenset({True})), other=among_these)
        known = set(data.selector.condition).union(data.rows.common_picks if data.rows else ())
        picks = sorted(set(among_these.rows.picks) - known, key=lambda pick: pick.age)
        if picks and picks[-1].split:
            is_keyed = among_these.form != "index" and data.form not in ("index", "scalar")
            picks[-1].split.by_group = picks[-1].split.by_group or is_keyed
            return mask_of(data, *_as_condition(among_these.rows, picks), other=among_these)
        if data.rows and data.column == among_these.column and among_these.rows.covers(data.rows):
            return mask_of(data, Pick(site, "implied", frozenset({True})), other=among_these)
    names = constants(among_these) if isinstance(among_these, Items) else None
    values = frozenset([among_these.symbol] if names is None else names)
    nature: Nature = "opaque" if names is None else "filter"
    split = _split(run, site, data, among_these)
    loop = moving_loop(among_these.full_provenance)
    pick = Pick(_axis(data), nature, values, split=split, loop=loop, variant=_version(data))
    return mask_of(data, pick, other=among_these)


def _as_condition(rows: Rows, picks: list[Pick]) -> list[Pick]:
    """Some rows as a condition, which ends with a pick that excludes no other rows."""
    if len(rows) > 1:
        shared = [pick for pick in picks if pick in rows.common_picks]
        return [*shared, Pick(rows, "opaque", frozenset({True}), split=picks[-1].split)]
    if len(picks) == 1 or picks[-1].nature == "random":
        return picks
    return [*picks, Pick(rows, "implied", frozenset({True}), split=picks[-1].split)]


def missing(data: Data, *, is_missing: bool) -> Data:
    return mask_of(data, Pick(("missing", _axis(data)), "filter", frozenset({True}), is_missing))


def finds_gaps(pick: Pick) -> bool:
    return isinstance(pick.axis, tuple) and pick.axis[:1] == ("missing",)


def condition_of(mask: Data) -> tuple[Pick, ...]:
    return mask.selector.condition or (Pick(_axis(mask), "opaque", frozenset({True})),)


def inverted(mask: Data) -> Data:
    """The last pick of a condition is the whole of it; any before it are only implied."""
    return mask.derive(form="mask").with_selector(condition=(condition_of(mask)[-1].opposite(),))


def combined(run: Run, left: Data, right: Data, *, both: bool) -> Data:
    first, second = condition_of(left), condition_of(right)
    natures = {pick.nature for pick in first + second}
    nature: Nature = "filter" if natures == {"filter"} and not both else "opaque"
    if both and "opaque" not in natures:
        nature = "implied"
    axis = run.tables.conjunctions.setdefault((first, second, both), run.tick())
    whole = Pick(axis, nature, frozenset({True}), split=first[0].split)
    return (
        left.derive(origins=left.origins | right.origins)
        .with_selector(
            condition=(*dict.fromkeys(first + second), whole) if both else (whole,),
            thresholds=left.selector.thresholds | right.selector.thresholds,
            operands=(),
        )
        .with_provenance(right.full_provenance)
    )


def guard_picks(run: Run, branch: int, arm: int) -> tuple[Pick, ...]:
    """The rows that get into one arm of a branch, in a loop over rows."""
    site, test = run.paths.conditions[branch]
    if isinstance(test, Data) and test.selector.condition:
        picks = test.selector.condition if arm == 0 else inverted(test).selector.condition
        return tuple(replace(pick, loop=None) for pick in picks)
    draws = tuple(among(test.full_provenance, Draw))
    split = Split(
        **run.stamp(site),
        how="mask",
        name="mask",
        data=Data(POSITIONS).recorded(),
        shuffled=bool(draws) or None,
        draws=draws,
    )
    return (Pick(branch, "opaque", frozenset({True}), arm == 0, split=split),)
