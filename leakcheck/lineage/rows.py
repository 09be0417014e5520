"""Which rows a value holds, and how two sets of rows relate.

A set of rows is a union of parts. A part is an origin, such as a file, narrowed by picks, such as
"the held-out side of this split". Parts are apart when two of their picks exclude each other.
"""

from __future__ import annotations

import itertools
from collections.abc import Hashable
from dataclasses import dataclass, field, fields, replace
from typing import Literal, NamedTuple

from leakcheck.core.records import record
from leakcheck.lineage.events import Division, Loop, Unknown
from leakcheck.lineage.purpose import Purpose
from leakcheck.syntax import Site

MAX_PARTS = 32

Nature = Literal["random", "order", "rank", "filter", "implied", "opaque"]
"""What decides a pick: chance, a position or a range, a position in sorted or stacked rows, a key,
the picks that stand beside it, or something unknown."""
_DEPENDS_ON: dict[Nature, tuple[str, ...]] = {
    "order": ("position",),
    "rank": ("position", "key"),
    "filter": ("key",),
}


@record
class Origin:
    """Where rows come from: a file, a bundled data set, or a value of which nothing is known."""

    known: bool = False
    unknown: Unknown | None = None
    """Why they are not known. Such rows are the same as no others."""
    purpose: Purpose | None = None
    count: int | None = None
    aligned_with: Origin | None = None
    """An origin that holds other columns of the same rows."""
    site: Site | None = None
    """Where it is read. Even a file of unknown contents is apart from other files."""
    ending: Hashable = None
    """The last folder and the name of its file. Paths that end alike may be one file."""
    is_named: bool = False
    serial: int = field(default_factory=itertools.count(1).__next__)

    @property
    def root(self) -> Origin:
        return self.aligned_with.root if self.aligned_with else self

    def differs_from(self, other: Origin) -> bool:
        if self.purpose and other.purpose and self.purpose != other.purpose:
            return True
        if self.ending and self.ending == other.ending:
            return False
        return all(origin.known or origin.site for origin in (self, other))


@dataclass(unsafe_hash=True, slots=True)  # Never changed, but slow to make if frozen.
class Share:
    """A position, as a fraction of the length of some rows."""

    of: Rows
    fraction: float = 1.0


@dataclass(unsafe_hash=True, slots=True)
class Pick:
    """Some of the rows, along an axis that only picks with an equal `axis` share."""

    axis: Hashable
    nature: Nature
    values: frozenset[Hashable] | None = None
    """The sides or keys that are picked. None for a span from `low` to `high`."""
    inside: bool = True
    low: Hashable = None
    high: Hashable = None
    split: Division | None = field(default=None, compare=False)
    loop: Loop | None = field(default=None, compare=False)
    """The loop that moves it."""
    variant: Hashable = None
    """Picks along one axis that differ in this, as in a split's size, cannot be compared."""

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """Whole from the start, since it is hashed while the split that it names is restored."""
        return Pick, tuple(getattr(self, own.name) for own in fields(self))

    @property
    def age(self) -> int:
        """Higher for later picks."""
        return self.split.order if self.split else 0

    @property
    def is_uneven(self) -> bool:
        """Whether it may take nothing from one of several stacked tables, as a slice does."""
        if self.nature == "opaque":
            return not self.takes("derived")
        return self.nature in ("order", "rank") and bool(self.split and self.split.how != "mask")

    def takes(self, value: Hashable) -> bool:
        return self.values is not None and value in self.values

    def opposite(self) -> Pick:
        if self.values is None and self.inside and (self.low is None or self.high is None):
            return replace(self, low=self.high, high=self.low)
        sides = (self.values, not self.inside, self.low, self.high)
        nature = "opaque" if self.nature == "implied" else self.nature
        return Pick(self.axis, nature, *sides, self.split, self.loop, self.variant)

    def is_comparable(self, other: Pick) -> bool:
        is_alike = (self.values is None) == (other.values is None)
        return is_alike and self.axis == other.axis and self.variant == other.variant

    def excludes(self, other: Pick) -> bool:
        if not self.is_comparable(other):
            return False
        if self.inside != other.inside:
            inner, outer = (self, other) if self.inside else (other, self)
            if inner.values is not None and outer.values is not None:
                return inner.values <= outer.values
            return (inner.low, inner.high) == (outer.low, outer.high)
        if self.values is not None and other.values is not None:
            return self.inside and self.values.isdisjoint(other.values)
        return self.inside and self._spans_apart(other)

    def _spans_apart(self, other: Pick) -> bool:
        """Spans that the code does not show to overlap count as apart."""
        gaps = (_is_before(self.high, other.low), _is_before(other.high, self.low))
        return gaps != (False, False)


def _is_before(end: Hashable, start: Hashable) -> bool | None:
    if end is None or start is None:
        return False
    if isinstance(end, Share) and isinstance(start, Share) and end.of == start.of:
        return end.fraction <= start.fraction + 1e-9
    if isinstance(end, int | float) and isinstance(start, int | float) and (end < 0) == (start < 0):
        return end <= start
    if isinstance(end, str) and isinstance(start, str) and len(end) == len(start):
        return end <= start if end[:4].isdigit() else None
    return True if end == start else None


class Part(NamedTuple):
    origin: Origin
    picks: frozenset[Pick] = frozenset()

    def conflict(self, other: Part) -> tuple[Pick, Pick] | None:
        """Two picks that keep these parts of one origin apart."""
        theirs = other.picks - self.picks
        pairs = [(a, b) for a in self.picks - other.picks for b in theirs if a.excludes(b)]
        if len(pairs) < 2:
            return pairs[0] if pairs else None
        return min(pairs, key=lambda pair: (not pair[0].split, pair[0].age))

    def is_apart(self, other: Part) -> bool:
        if self.origin.root is not other.origin.root:
            return self.origin.root.differs_from(other.origin.root)
        return self.conflict(other) is not None

    def overlaps(self, other: Part) -> bool:
        if self.origin.root is not other.origin.root:
            return False
        mine, theirs = self.picks - other.picks, other.picks - self.picks
        if not mine or not theirs:
            return True
        if self.conflict(other) or any(pick.nature == "opaque" for pick in mine | theirs):
            return False
        return all(_leaves_some(a, b) for a in mine for b in theirs)


def _leaves_some(a: Pick, b: Pick) -> bool:
    """Whether two picks that do not exclude each other surely have rows in common."""
    if a.axis == b.axis:
        return a.is_comparable(b) and (a.values is not None or (a.inside and b.inside))
    if {a.nature, b.nature} == {"rank", "random"}:
        return False  # The sides of a random split may have been stacked in order.
    # Two cuts, or two filters, may well be one division spelt in two ways.
    return set(_DEPENDS_ON.get(a.nature, ())).isdisjoint(_DEPENDS_ON.get(b.nature, ()))


class Rows(frozenset[Part]):
    __slots__ = ()

    @classmethod
    def of(cls, origin: Origin) -> Rows:
        return cls((Part(origin),))

    @property
    def origins(self) -> set[Origin]:
        return {part.origin.root for part in self}

    @property
    def picks(self) -> list[Pick]:
        return [pick for part in self for pick in part.picks]

    @property
    def common_picks(self) -> frozenset[Pick]:
        return frozenset.intersection(*(part.picks for part in self))

    @property
    def shape(self) -> frozenset[frozenset[Pick]]:
        """The picks alone, which features and labels from different origins have in common."""
        return frozenset([part.picks for part in self])

    @property
    def is_known(self) -> bool:
        return any(part.origin.known for part in self)

    @property
    def is_vague(self) -> bool:
        """Neither their origin nor any pick shows that these are rows at all."""
        for origin, picks in self:
            if origin.known or (picks and any(pick.nature != "opaque" for pick in picks)):
                return False
        return True

    @property
    def whole(self) -> Origin | None:
        """The origin, if these are all of its rows and no others."""
        if len(self) == 1:
            (part,) = self
            return None if part.picks else part.origin
        return None

    @property
    def count(self) -> int | None:
        """How many there are, where constants tell."""
        origin = next(iter(self.origins)) if len(self) == 1 else None
        count = origin.count if origin else None
        for pick in self.picks:
            low = pick.low or 0
            is_span = pick.nature in ("order", "rank") and pick.values is None and pick.inside
            if not (
                is_span and type(low) is int and type(pick.high) is int and 0 <= low < pick.high
            ):
                return None
            count = min(count or pick.high, pick.high - low)
        return count if origin else None

    def narrow(self, *picks: Pick) -> Rows:
        parts, added = list(self), frozenset(picks)
        if len(parts) > 1:
            excluded = {pick.opposite() for pick in picks}
            parts = [part for part in parts if part.picks.isdisjoint(excluded)] or parts
        return Rows([Part(origin, own | added) for origin, own in parts])

    def without(self, picks: set[Pick]) -> Rows:
        return Rows(Part(part.origin, part.picks - picks) for part in self)

    def plus(self, other: Rows) -> Rows:
        """The union, in which the two sides of a split become their whole again."""
        parts = set(self)
        for part in other:
            for mine in list(parts):
                odd = list(mine.picks ^ part.picks)
                if mine.origin is part.origin and len(odd) == 2 and odd[0] == odd[1].opposite():
                    parts.remove(mine)
                    part = Part(part.origin, mine.picks & part.picks)
            parts.add(part)
        return Rows(parts) if len(parts) <= MAX_PARTS else Rows(parts)._blurred()

    def _blurred(self) -> Rows:
        """For each origin, some of the rows that its parts have in common."""
        some = Pick(object(), "opaque", frozenset({"derived"}))
        origins = sorted({part.origin for part in self}, key=lambda origin: origin.serial)
        return Rows(
            Part(origin, Rows(p for p in self if p.origin is origin).common_picks | {some})
            for origin in origins[:MAX_PARTS]
        )

    def is_same(self, other: Rows) -> bool:
        return self.covers(other) and other.covers(self)

    def covers(self, other: Rows) -> bool:
        return self is other or all(
            any(a.origin.root is b.origin.root and a.picks <= b.picks for a in self) for b in other
        )

    def overlaps(self, other: Rows) -> bool:
        """Whether they surely share rows."""
        for stack, rest in ((self, other), (other, self)):
            if len(stack) > 1 and any(p.is_uneven for p in stack.common_picks - rest.common_picks):
                return all(any(map(part.overlaps, rest)) for part in stack)
        return any(itertools.starmap(Part.overlaps, itertools.product(self, other)))

    def is_apart(self, other: Rows) -> bool:
        """Whether they surely share none."""
        return all(itertools.starmap(Part.is_apart, itertools.product(self, other)))

    def dividing(self, other: Rows) -> tuple[Pick, Pick] | None:
        """The picks, mine and theirs, of the split that keeps rows of one origin apart."""
        pairs = [a.conflict(b) for a in self for b in other if a.origin.root is b.origin.root]
        found = [pair for pair in pairs if pair]
        if not found or len(found) < len(pairs):
            return None
        return max(found, key=lambda pair: pair[0].age)


POSITIONS = Rows.of(Origin(known=True, is_named=True, serial=0))
"""The rows of an array of row numbers, which fit any table that they index."""
