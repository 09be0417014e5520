"""The options that table methods share: `inplace` and `axis`."""

from __future__ import annotations

from leakcheck.python.values import NONE, Value, constants
from leakcheck.semantics.call import LibraryCall
from leakcheck.semantics.tables import columns
from leakcheck.semantics.values import Data


def finish(call: LibraryCall, result: Data) -> Value:
    """Return a result, or put it in place of the table that the call changes."""
    if not call.flag("inplace") or not isinstance(original := call.get("data"), Data):
        return result
    call.run.become(original, result)
    # Since pandas 3 a column changed in place leaves its table alone, but its author meant it to.
    if original.owner is not None and original.column is not None:
        columns.write_column(call.run, call.site, original.owner, original.column, result)
    return NONE


def across_columns(call: LibraryCall) -> bool:
    axes = constants(call.get("axis")) or ()
    return bool(axes) and all(axis == "columns" or (type(axis) is int and axis) for axis in axes)
