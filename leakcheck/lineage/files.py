"""The files that programs write and read, and how the programs of one run are joined by them.

A path is in one normal form: `/` between its parts, no `.` among them, and `*` for what the code
leaves open.
"""

from __future__ import annotations

from leakcheck.lineage.events import Event
from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance
from leakcheck.lineage.rows import Rows


class Write(Event):
    path: str
    holds_data: bool = False
    """It holds rows, a model, or something that was learned from rows."""
    provenance: Provenance = NO_PROVENANCE


class Read(Event):
    """A program reads a file that it has not written itself."""

    path: str
    write: Write | None = None
    """Where an earlier stage wrote it."""
    rows: Rows | None = None
