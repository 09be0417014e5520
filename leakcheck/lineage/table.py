"""A table as an event saw it: its rows, its columns, and what is known of them."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import Any, Literal, NamedTuple

from leakcheck.lineage.events import Draw, Event
from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance
from leakcheck.lineage.rows import Rows
from leakcheck.syntax import Site

Form = Literal["table", "row", "scalar", "mask", "index", "names", "groups", "window"]
NOTHING: dict[Any, Any] = {}
"""Shared by all values that have no facts or columns. Those dicts are replaced, never changed."""


class Fact(Event):
    """Evidence about some rows."""

    kind: Literal[
        "sorted",
        "shuffled",
        "reshuffled",
        "newest-first",
        "reordered",
        "renumbered",
        "timed",
        "dated",
        "grouped",
        "per-subject",
        "imbalanced",
        "balanced",
    ]
    evidence: str
    rows: Rows | None = None
    column: str | None = None
    by_class: bool = False
    counted: bool = False
    """It rests on real class counts, which overrule all other evidence."""
    rarest: float = 0
    """The count of the rarest class."""
    is_sample: bool = False
    """The counts are only those of a held-out part."""
    then_by_time: bool = False
    """The rows are sorted by `column`, and by time within each of its values."""
    draw: Draw | None = None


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


class Column(NamedTuple):
    provenance: Provenance = NO_PROVENANCE
    origins: frozenset[Hashable] = frozenset()
    """The original columns of the same row that it is computed from."""
    made_at: Site | None = None
    is_predicted_labels: bool = False
    version: int = 0
    """Higher for each time that it is written."""

    @property
    def full_provenance(self) -> Provenance:
        return self.provenance

    def with_provenance(self, provenance: Provenance) -> Column:
        return Column(self.provenance | provenance, *self[1:])


class Layout(NamedTuple):
    """Which columns a table has."""

    is_frame: bool = False
    columns: Mapping[Hashable, Column] = NOTHING
    """Those that were assigned or listed. Any others have the table's own provenance."""
    closed: bool = False
    """There are no other columns."""
    dropped: frozenset[Hashable] = frozenset()
    keeps_originals: bool = False
    """Every column of the origin that is not in `dropped` is surely still there."""
    column_span: tuple[Hashable, int, int | None] | None = None
    """The layout that its columns were sliced from, with the first position and the end."""
    chosen_at: Site | None = None
    """Where its columns were last chosen."""


class Table:
    """It stores only the fields that it is given, and finds the defaults in its class."""

    rows: Rows | None = None
    form: Form = "table"
    name: str | None = None
    """The variable that last held it."""
    provenance: Provenance = NO_PROVENANCE
    facts: dict[str, Fact] = NOTHING
    layout: Layout = Layout()
    column: Hashable = None
    """Its name, if it is one column."""
    origins: frozenset[Hashable] = frozenset()
    """The original columns of the same row that it is computed from."""
    made_at: Site | None = None
    keys: tuple[Hashable, ...] = ()
    """The columns by which it was last grouped."""

    @property
    def columns(self) -> Mapping[Hashable, Column]:
        return self.layout.columns

    @property
    def is_frame(self) -> bool:
        return self.layout.is_frame

    @property
    def full_provenance(self) -> Provenance:
        """Its own provenance, and that of each column."""
        if not (columns := self.layout.columns):
            return self.provenance
        return self.provenance.union(*[column.provenance for column in columns.values()])
