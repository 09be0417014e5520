"""The abstract values that the interpreter computes with: numbers, tables and collections."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self

from leakcheck.core.records import Copyable, record
from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance
from leakcheck.lineage.rows import Origin, Pick, Rows
from leakcheck.lineage.trace import Context, Fact

if TYPE_CHECKING:
    import libcst as cst

    from leakcheck.flow.objects import Configured, Estimator
    from leakcheck.lineage.trace import Split
    from leakcheck.syntax import Site

MAX_ITEMS = 200
"""Past this, a collection no longer takes new items one by one."""


class Position(NamedTuple):
    """A column that is known only by its number."""

    number: int
    layout: Hashable
    is_whole: bool
    """It was taken from a table that still had all of its columns."""

    def is_within(self, layout: Hashable, low: int, high: int | None) -> bool:
        if layout != self.layout:
            return False
        if self.number == -1:
            return high is None
        return 0 <= low <= self.number and (high is None or self.number < high)


NOTHING: dict[Any, Any] = {}
"""Shared by all values that have no facts or columns. Those dicts are replaced, never changed."""


class Value(Copyable):
    provenance: Provenance = NO_PROVENANCE
    """The events that this value was computed from."""
    is_true: bool | None = None

    @property
    def full_provenance(self) -> Provenance:
        return self.provenance

    @property
    def symbol(self) -> Hashable:
        """Equal for values that are known to be equal."""
        return self

    def with_provenance(self, provenance: Provenance) -> Self:
        """This value with more marks. Objects that are shared by reference take none."""
        return self


class Const(Value):
    def __init__(self, value: Any) -> None:
        self.value = value

    @property
    def symbol(self) -> Hashable:
        value: Hashable = self.value
        return value

    def with_provenance(self, provenance: Provenance) -> Self:
        return (
            self
            if provenance <= self.provenance
            else self.but(provenance=self.provenance | provenance)
        )


class Length(Const):
    """The length of a literal collection: a loop up to it visits each item."""


NONE = Const(None)

Runs = tuple[tuple[Hashable, int | None], ...]
"""For literal labels such as `[0] * 90 + [1] * 10`: each value, with how often it stands."""
Form = Literal["table", "row", "scalar", "mask", "index", "names", "groups", "window"]


_UNTIED = {"owner": None, "identity": None, "stand_in": None}
_FLAT = _UNTIED | {
    "columns": NOTHING,
    "closed": False,
    "keeps_originals": False,
    "column_span": None,
}


class Data(Value):
    """A table, an array, a number, or a value of which nothing is known."""

    rows: Rows | None = None
    form: Form = "table"
    name: str | None = None
    """The variable that last held it."""
    facts: dict[str, Fact] = NOTHING

    is_frame: bool = False
    columns: dict[Hashable, Data] = NOTHING
    """The columns that were assigned or listed. Any others carry `marks`."""
    closed: bool = False
    """There are no other columns."""
    dropped: frozenset[Hashable] = frozenset()
    keeps_originals: bool = False
    """Every column of the origin that is not in `dropped` is surely still there."""

    column: Hashable = None
    """Its name, if it is one column."""
    origins: frozenset[Hashable] = frozenset()
    """The original columns of the same row that it is computed from."""
    made_at: Site | None = None
    chosen_at: Site | None = None
    """Where its columns were last chosen."""
    column_span: tuple[Hashable, int, int | None] | None = None
    """The layout that its columns were sliced from, with the first position and the end."""
    owner: Data | None = None
    """The table that this is a column of, or that these are the column names of."""

    identity: Hashable = None
    condition: tuple[Pick, ...] = ()
    """What a mask picks."""
    operands: tuple[Value, ...] = ()
    """What a comparison compared, or the keys of a grouping."""
    thresholds: Provenance = NO_PROVENANCE
    """The statistics that a mask compares a column with."""
    blocks: tuple[Data, ...] = ()
    """What was stacked to make it, in order."""
    is_summary: bool = False
    """It has one row for each group of some other rows."""
    is_paired: bool = False
    """It holds features and labels together, as a data set object does."""
    paired_labels: Data | None = None
    is_predicted_labels: bool = False
    """It is a classifier's labels, as `predict` gave them."""
    is_negative: bool = False
    is_list: bool = False
    is_running_total: bool = False
    is_transposed: bool = False
    runs: Runs = ()
    text: str = ""
    """The known parts of a string."""
    attributes: dict[str, Value] = NOTHING
    """What the program stored on an unknown object."""
    stand_in: Estimator | None = None
    """The estimator that an unknown value turned out to be."""

    def __init__(self, rows: Rows | None = None, **fields: object) -> None:
        self.__dict__ = fields
        self.rows = rows

    @property
    def full_provenance(self) -> Provenance:
        if not self.columns:
            return self.provenance
        return self.provenance.union(*[column.provenance for column in self.columns.values()])

    @property
    def symbol(self) -> Hashable:
        return self if self.identity is None else self.identity

    @property
    def is_unknown(self) -> bool:
        """Nothing shows yet that it holds rows at all."""
        rows = self.rows
        if rows is None or self.is_frame or self.form not in ("table", "row"):
            return False
        return rows.is_vague

    def with_provenance(self, provenance: Provenance) -> Self:
        if not provenance:
            return self
        columns = self.columns and {
            name: old.with_provenance(provenance) for name, old in self.columns.items()
        }
        return self.but(provenance=self.provenance | provenance, columns=columns)

    def derive(self, **changes: object) -> Data:
        """A new value of the same rows."""
        copy = object.__new__(Data)
        copy.__dict__ = {**self.__dict__, **_UNTIED, **changes}
        return copy

    def flat(self, **changes: object) -> Data:
        """A new value of the same rows, in which the columns can no longer be told apart."""
        copy = object.__new__(Data)
        copy.__dict__ = {**self.__dict__, **_FLAT, "provenance": self.full_provenance, **changes}
        return copy

    def knowing(self, fact: Fact, *, forgetting: Iterable[str] = ()) -> Data:
        facts = {kind: old for kind, old in self.facts.items() if kind not in forgetting}
        return self.derive(facts=facts | {fact.kind: fact})

    def become(self, other: Data) -> None:
        """Change in place, so that every name for this value sees it."""
        self.__dict__ = other.__dict__ | {"name": self.name, "owner": self.owner}


def unknown(provenance: Provenance = NO_PROVENANCE) -> Data:
    return Data(Rows.of(Origin()), provenance=provenance)


def scalar(provenance: Provenance = NO_PROVENANCE, identity: Hashable = None) -> Data:
    return Data(form="scalar", provenance=provenance, identity=identity)


class Container(Value):
    exact: bool = True
    """It holds just these values. Otherwise they stand for an unknown number."""
    born: Context = Context()
    origin: Origin | None = None
    """Its rows, where they are not those of any table that it was filled from."""

    def contents(self) -> Iterable[Value]:
        raise NotImplementedError

    def walk(self) -> list[Value]:
        """Itself and all that it holds, at any depth. It may hold itself."""
        if _CONTAINERS.isdisjoint(map(type, self.contents())):
            return [self, *self.contents()]
        found: list[Value] = []
        seen: set[Value] = {self}
        pending: list[Value] = [self]
        while pending:
            found.append(value := pending.pop())
            if isinstance(value, Container):
                fresh = [item for item in value.contents() if item not in seen]
                seen.update(fresh)
                pending += reversed(fresh)
        return found

    @property
    def full_provenance(self) -> Provenance:
        return NO_PROVENANCE.union(
            *[v.provenance if isinstance(v, Container) else v.full_provenance for v in self.walk()]
        )

    def with_provenance(self, provenance: Provenance) -> Self:
        return (
            self
            if provenance <= self.provenance
            else self.but(provenance=self.provenance | provenance)
        )


class Items(Container):
    """A list, tuple, set or generator."""

    facts: dict[str, Fact] = NOTHING
    fields: tuple[str, ...] = ()
    runs: Runs = ()
    is_generator: bool = False
    last_added: tuple[Data, Context, cst.CSTNode] | None = None
    splitter: Configured | None = None
    """What made it, if it holds folds."""

    def __init__(self, items: Iterable[Value], **fields: object) -> None:
        self.__dict__ = fields
        self.items = list(items)

    def contents(self) -> Iterable[Value]:
        return self.items

    @property
    def symbol(self) -> Hashable:
        values = constants(self)
        return self if values is None else tuple(values)


class Axes(Items):
    """The key of `array[rows, columns]`."""


class Mapping(Container):
    lookup: Callable[[Hashable], Value] | None = None
    """What a missing key gives."""

    def __init__(self, entries: dict[Hashable, Value], **fields: object) -> None:
        self.__dict__ = fields
        self.entries = entries

    def contents(self) -> Iterable[Value]:
        return self.entries.values()


_CONTAINERS = {Items, Axes, Mapping}


@record
class Slice(Value):
    low: Value | None = None
    high: Value | None = None
    step: Value | None = None

    @property
    def is_everything(self) -> bool:
        return self.low is None and self.high is None and self.step is None


@record
class Chunks(Value):
    """Rows cut into several pieces."""

    data: Data
    split: Split


@record
class Locator(Value):
    """`frame.loc` or `frame.iloc`."""

    frame: Data
    by_position: bool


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


def is_plain(value: Value) -> bool:
    """Whether it is a constant or a single number."""
    return isinstance(value, Const) or form_of(value) == "scalar"


def form_of(value: Value | None) -> Form | None:
    return value.form if isinstance(value, Data) else None


def rows_in(value: Value | None) -> Rows | None:
    return value.rows if isinstance(value, Data) else None


def known_text(value: Value | None) -> str:
    """A string, or the parts of it that are spelt out."""
    text = value.text if isinstance(value, Data) else literal(value)
    return text if isinstance(text, str) else ""


def is_absent(value: Value | None) -> bool:
    return value is None or (isinstance(value, Const) and value.value is None)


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


def provenance_of(values: Iterable[Value | None]) -> Provenance:
    return NO_PROVENANCE.union(*[value.full_provenance for value in values if value is not None])


def leaves(value: Value) -> Iterable[Value]:
    return value.walk() if isinstance(value, Container) else (value,)


def truth(value: Value) -> bool | None:
    if isinstance(value, Const):
        return bool(value.value)
    if isinstance(value, Container):
        return any(True for _ in value.contents()) if value.exact else None
    return value.is_true
