"""The values that only exist at run time: tables, arrays, numbers and strings."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import NamedTuple, Self, TypedDict, Unpack

from leakcheck.lineage.events import Unknown
from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance
from leakcheck.lineage.rows import Origin, Pick, Rows
from leakcheck.lineage.table import NOTHING, Column, Fact, Form, Layout, Table
from leakcheck.python.values import Const, Runs, Value, literal, next_serial
from leakcheck.syntax import Site


class Selector(NamedTuple):
    """What a mask, a comparison or a row number picks."""

    condition: tuple[Pick, ...] = ()
    operands: tuple[Value, ...] = ()
    """What a comparison compared, or the bounds of a range."""
    thresholds: Provenance = NO_PROVENANCE
    """The statistics that a mask compares a column with."""


class Traits(NamedTuple):
    is_summary: bool = False
    """It has one row for each group of some other rows."""
    is_paired: bool = False
    """It holds features and labels together, as a data set object does."""
    is_predicted_labels: bool = False
    """It is a classifier's labels, as `predict` gave them."""
    is_negative: bool = False
    is_list: bool = False
    is_running_total: bool = False
    is_transposed: bool = False


# The keyword arguments that change each part of a value, so that mypy checks them.
class LayoutFields(TypedDict, total=False):
    is_frame: bool
    columns: dict[Hashable, Column]
    closed: bool
    dropped: frozenset[Hashable]
    keeps_originals: bool
    column_span: tuple[Hashable, int, int | None] | None
    chosen_at: Site | None


class SelectorFields(TypedDict, total=False):
    condition: tuple[Pick, ...]
    operands: tuple[Value, ...]
    thresholds: Provenance


class TraitFields(TypedDict, total=False):
    is_summary: bool
    is_paired: bool
    is_predicted_labels: bool
    is_negative: bool
    is_list: bool
    is_running_total: bool
    is_transposed: bool


class FieldsBesideRows(TypedDict, total=False):
    form: Form
    provenance: Provenance
    facts: dict[str, Fact]
    layout: Layout
    column: Hashable
    origins: frozenset[Hashable]
    made_at: Site | None
    keys: tuple[Hashable, ...]
    selector: Selector
    traits: Traits
    identity: Hashable
    owner: Data | None
    blocks: tuple[Data, ...]
    attributes: dict[str, Value]
    stand_in: Value | None
    methods: str | None


class DataFields(FieldsBesideRows, total=False):
    rows: Rows | None


_UNTIED = {"owner": None, "identity": None, "stand_in": None}
_RECORDED = frozenset(Table.__annotations__)


class Data(Table, Value):
    """A table, an array or a number, with what the interpreter needs beyond the Trace."""

    selector: Selector = Selector()
    traits: Traits = Traits()
    identity: Hashable = None
    """What it is known to be equal to, such as a share of some table's length."""
    owner: Data | None = None
    """The table that this is a column of, or that these are the column names of."""
    blocks: tuple[Data, ...] = ()
    """What was stacked to make it, in order."""
    attributes: dict[str, Value] = NOTHING
    """What the program stored on an unknown object."""
    stand_in: Value | None = None
    """The estimator that an unknown value turned out to be."""
    methods: str | None = None
    """The kind of receiver that it is in the library tables, such as "polars", if that is known."""

    def __init__(self, rows: Rows | None = None, **fields: Unpack[FieldsBesideRows]) -> None:
        self.__dict__ = {**fields, "rows": rows, "serial": next_serial()}

    @property
    def symbol(self) -> Hashable:
        return self if self.identity is None else self.identity

    @property
    def is_plain(self) -> bool:
        return self.form == "scalar"

    @property
    def is_true(self) -> bool | None:  # type: ignore[override]
        """A data set or a loader is taken to hold some rows."""
        return True if self.traits.is_paired and self.form == "table" else None

    @property
    def is_unknown(self) -> bool:
        """Nothing shows yet that it holds rows at all."""
        rows = self.rows
        if rows is None or self.layout.is_frame or self.form not in ("table", "row"):
            return False
        return rows.is_vague

    def but(self, **changes: Unpack[DataFields]) -> Self:
        copy = object.__new__(type(self))
        copy.__dict__ = {**self.__dict__, **changes, "serial": next_serial()}
        return copy

    def derive(self, **changes: Unpack[DataFields]) -> Self:
        """A new value of the same rows."""
        copy = object.__new__(type(self))
        copy.__dict__ = {**self.__dict__, **_UNTIED, **changes, "serial": next_serial()}
        return copy

    def flat(self, **changes: Unpack[DataFields]) -> Self:
        """A new value of the same rows, in which the columns can no longer be told apart."""
        old, copy = self.layout, self.derive(provenance=self.full_provenance)
        copy.layout = Layout(old.is_frame, NOTHING, False, old.dropped, False, None, old.chosen_at)
        copy.__dict__.update(changes)
        return copy

    def with_layout(self, **changes: Unpack[LayoutFields]) -> Self:
        return self.but(layout=self.layout._replace(**changes))

    def with_selector(self, **changes: Unpack[SelectorFields]) -> Self:
        return self.but(selector=self.selector._replace(**changes))

    def with_traits(self, **changes: Unpack[TraitFields]) -> Self:
        return self.but(traits=self.traits._replace(**changes))

    def with_only(self, provenance: Provenance) -> Self:
        return self.but(provenance=provenance)

    def with_provenance(self, provenance: Provenance) -> Self:
        if not provenance:
            return self
        copy = self.but(provenance=self.provenance | provenance)
        if old := self.layout.columns:
            columns = {name: column.with_provenance(provenance) for name, column in old.items()}
            copy.layout = self.layout._replace(columns=columns)
        return copy

    def knowing(self, fact: Fact, *, forgetting: Iterable[str] = ()) -> Self:
        facts = {kind: old for kind, old in self.facts.items() if kind not in forgetting}
        return self.derive(facts=facts | {fact.kind: fact})

    def take_state(self, other: Self) -> None:
        self.__dict__ = other.__dict__ | {"name": self.name, "serial": self.serial}

    def as_column(self) -> Column:
        return Column(self.provenance, self.origins, self.made_at, self.traits.is_predicted_labels)

    def recorded(self) -> Table:
        """It as it is now, for the Trace."""
        table = Table()
        table.__dict__ = {name: self.__dict__[name] for name in _RECORDED & self.__dict__.keys()}
        if self.name is None and self.owner:
            table.name = self.owner.name
        return table


class Text(Data):
    """A string or a path with holes."""

    parts: tuple[str | Value, ...] = ()
    """The pieces that are spelt out, and the values that fill the holes between them."""


class Blank(Data):
    """An array of one value. It has no rows until it is filled."""

    runs: Runs = ()


class Dataset(Data):
    """Features that hold their labels."""

    labels: Data | None = None


def restored(table: Table) -> Data:
    """A table of the Trace, as a value again."""
    data = Data()
    data.__dict__.update(vars(table))
    return data


def recorded(data: Data | None) -> Table | None:
    return data and data.recorded()


def text(parts: Iterable[str | Value], provenance: Provenance, identity: Hashable) -> Text:
    made = Text(form="names", provenance=provenance, identity=identity)
    made.parts = tuple(parts)
    return made


def blank_of(runs: Runs) -> Blank:
    made = Blank()
    made.runs = runs
    return made


def dataset(features: Data, labels: Data | None) -> Dataset:
    made = Dataset()
    made.__dict__ = features.derive(form="table").__dict__ | {"labels": labels}
    return made


def unknown(
    reason: str,
    site: Site | None = None,
    provenance: Provenance = NO_PROVENANCE,
    library: str | None = None,
) -> Data:
    """A value of which nothing is known. It may hold rows, which are the same as no others."""
    return Data(Rows.of(Origin(unknown=Unknown(reason, site, library))), provenance=provenance)


def scalar(provenance: Provenance = NO_PROVENANCE, identity: Hashable = None) -> Data:
    return Data(form="scalar", provenance=provenance, identity=identity)


def form_of(value: Value | None) -> Form | None:
    return value.form if isinstance(value, Data) else None


def rows_in(value: Value | None) -> Rows | None:
    return value.rows if isinstance(value, Data) else None


def text_parts(value: Value) -> tuple[str | Value, ...]:
    if isinstance(value, Text):
        return value.parts
    return (str(value.value),) if isinstance(value, Const) else (value,)


def known_text(value: Value | None) -> str:
    """A string, or the parts of it that are spelt out, with a space for each hole."""
    if isinstance(value, Text):
        return "".join(part if isinstance(part, str) else " " for part in value.parts) or " "
    spelt = literal(value)
    return spelt if isinstance(spelt, str) else ""
