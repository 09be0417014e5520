"""The abstract values of the language: constants, collections and alternatives."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, Self, TypedDict, Unpack

from leakcheck.core.records import record
from leakcheck.lineage.events import Arm, Context, Opaque
from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance
from leakcheck.lineage.rows import Origin
from leakcheck.lineage.table import NOTHING, Fact

MAX_ITEMS = 200
"""Past this, a collection no longer takes new items one by one."""
MAX_LEAVES = 1000
"""Of lists that a loop nests ever deeper, only so many values are looked at."""
next_serial = itertools.count(1).__next__

Guard = tuple[Arm, ...]
Runs = tuple[tuple[Hashable, int | None], ...]
"""For literal labels such as `[0] * 90 + [1] * 10`: each value, with how often it stands."""


class Value(Opaque):
    provenance: Provenance = NO_PROVENANCE
    """The events that this value was computed from."""
    is_true: bool | None = None
    is_presumed: bool | None = None
    """What a test gives for the items that a program lists on purpose."""
    serial = 0
    """Higher for younger values, among those that can be changed in place."""

    @property
    def full_provenance(self) -> Provenance:
        return self.provenance

    @property
    def symbol(self) -> Hashable:
        """Equal for values that are known to be equal."""
        return self

    @property
    def is_plain(self) -> bool:
        """Whether it is a constant or a single number."""
        return False

    def resolved(self) -> Value:
        """What it is on the path that is being followed."""
        return self

    def loosened(self) -> Value:
        """What it is over all runs of the program, whatever their settings."""
        return self

    def copy(self) -> Self:
        copy = object.__new__(type(self))
        copy.__dict__ = self.__dict__.copy()
        return copy

    def with_provenance(self, provenance: Provenance) -> Self:
        """This value, computed from more events. Objects that are shared by reference take none."""
        return self

    def with_only(self, provenance: Provenance) -> Self:
        copy = self.copy()
        copy.provenance = provenance
        return copy

    def take_state(self, other: Self) -> None:
        """Change in place. Only the heap does this, so that a branch can take it back."""
        self.__dict__ = other.__dict__ | {"serial": self.serial}


class Const(Value):
    is_settled = True
    """It is the same in every run of the program."""

    def __init__(self, value: Any) -> None:
        self.value = value

    @property
    def symbol(self) -> Hashable:
        value: Hashable = self.value
        return value

    @property
    def is_plain(self) -> bool:
        return True

    def with_provenance(self, provenance: Provenance) -> Self:
        own = self.provenance
        return self if provenance <= own else self.with_only(own | provenance)


class Length(Const):
    """The length of a literal collection: a loop up to it visits each item."""


NONE = Const(None)


class Alternative(NamedTuple):
    guard: Guard
    """The arms on which it holds."""
    value: Value


class OneOf(Value):
    """What several paths left in one place, or what a key that is not known finds.

    It rests in variables and collections. A statement that uses it runs once for each alternative.
    """

    def __init__(self, alternatives: Iterable[Alternative], pick: Callable[[OneOf], Value]) -> None:
        self.alternatives = tuple(alternatives)
        self._pick = pick

    def contents(self) -> Iterable[Value]:
        return dict.fromkeys(value for _, value in self.alternatives)

    def resolved(self) -> Value:
        return self._pick(self)

    @property
    def full_provenance(self) -> Provenance:
        return _provenance_within(self)

    def map(self, change: Callable[[Value], Value]) -> Self:
        changed = {value: change(value) for value in self.contents()}
        return type(self)((Alternative(g, changed[v]) for g, v in self.alternatives), self._pick)

    def with_provenance(self, provenance: Provenance) -> Self:
        return self.map(lambda value: value.with_provenance(provenance)) if provenance else self


class ContainerFields(TypedDict, total=False):
    exact: bool
    born: Context
    provenance: Provenance
    facts: dict[str, Fact]


class Container(Value):
    exact: bool = True
    """It holds just these values. Otherwise they stand for an unknown number."""
    born: Context = Context()
    facts: dict[str, Fact] = NOTHING
    """What is known of the order and the making of its items."""
    origin: Origin | None = None
    """Stands for its items, where they do not come from anything that it was filled from."""

    def contents(self) -> Iterable[Value]:
        raise NotImplementedError

    @property
    def full_provenance(self) -> Provenance:
        return _provenance_within(self)

    def with_provenance(self, provenance: Provenance) -> Self:
        own = self.provenance
        return self if provenance <= own else self.with_only(own | provenance)

    def but(self, **changes: Unpack[ContainerFields]) -> Self:
        """Another view of the same contents."""
        copy = self.copy()
        copy.__dict__.update(changes)
        return copy


class Items(Container):
    """A list, tuple, set or generator."""

    fields: tuple[str, ...] = ()
    runs: Runs = ()
    is_generator: bool = False
    within_a_row: bool = False
    """It only holds parts of one row, such as its words."""

    def __init__(self, items: Iterable[Value], **fields: Unpack[ContainerFields]) -> None:
        self.__dict__.update(fields)
        self.items, self.serial = list(items), next_serial()

    def contents(self) -> Iterable[Value]:
        return self.items

    def holding(self, items: Iterable[Value]) -> Self:
        copy = self.copy()
        copy.items, copy.serial = list(items), next_serial()
        return copy

    @property
    def symbol(self) -> Hashable:
        values = constants(self)
        return self if values is None else tuple(values)


class Axes(Items):
    """The key of `array[rows, columns]`."""


class Mapping(Container):
    def __init__(
        self,
        entries: dict[Hashable, Value],
        lookup: Callable[[Hashable], Value] | None = None,
        **fields: Unpack[ContainerFields],
    ) -> None:
        self.__dict__.update(fields)
        self.entries, self.serial = entries, next_serial()
        self.lookup = lookup
        """What a missing key gives."""

    def contents(self) -> Iterable[Value]:
        return self.entries.values()

    def holding(self, entries: dict[Hashable, Value]) -> Self:
        copy = self.copy()
        copy.entries, copy.serial = entries, next_serial()
        return copy


@record
class Slice(Value):
    low: Value | None = None
    high: Value | None = None
    step: Value | None = None

    @property
    def is_everything(self) -> bool:
        return self.low is None and self.high is None and self.step is None


_HOLDERS = (Container, OneOf)


def leaves(value: Value) -> list[Value]:
    """A value and all that it holds, at any depth and on any path. It may hold itself."""
    if not isinstance(value, _HOLDERS):
        return [value]
    found: list[Value] = []
    seen: set[Value] = {value}
    pending: list[Value] = [value]
    while pending and len(found) < MAX_LEAVES:
        found.append(latest := pending.pop())
        if isinstance(latest, _HOLDERS):
            fresh = [item for item in latest.contents() if item not in seen]
            seen.update(fresh)
            pending += reversed(fresh)
    return found


def own_provenance(value: Value) -> Provenance:
    """The provenance of a value, without that of any other values that it holds."""
    return value.provenance if isinstance(value, _HOLDERS) else value.full_provenance


def _provenance_within(holder: Value) -> Provenance:
    return NO_PROVENANCE.union(*map(own_provenance, leaves(holder)))


def possible(value: Value) -> Iterable[Value]:
    """What a value may be, whichever path is followed."""
    return value.contents() if type(value) is OneOf else (value,)


def constants(value: Value | None) -> list[Any] | None:
    """The Python values of a constant, or of a literal collection of constants."""
    if isinstance(value, Const):
        return [value.value]
    if isinstance(value, Items) and value.exact:
        found = [item.value for item in value.items if isinstance(item, Const)]
        return found if len(found) == len(value.items) else None
    return None


def literal(value: Value | None, default: Any = None) -> Any:
    return value.value if isinstance(value, Const) else default


def is_absent(value: Value | None) -> bool:
    return value is None or (isinstance(value, Const) and value.value is None)


def truth(value: Value) -> bool | None:
    if isinstance(value, Const):
        return bool(value.value) if value.is_settled else None
    if isinstance(value, Container):
        return any(True for _ in value.contents()) if value.exact else None
    return value.is_true


def formula(*parts: Hashable) -> Hashable:
    """The symbol of a value that is computed from others, unless it has grown too long to help."""
    pieces: list[Hashable] = [parts]
    for piece in pieces:
        if isinstance(piece, tuple):
            pieces += piece
    return parts if len(pieces) < 30 else None


def is_offset(symbol: object) -> bool:
    """Whether a symbol is a sum or a difference."""
    return isinstance(symbol, tuple) and len(symbol) == 3 and symbol[0] in ("Add", "Subtract")
