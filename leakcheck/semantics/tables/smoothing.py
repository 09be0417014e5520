"""Filters and decompositions that read a series on both sides of each row."""

from __future__ import annotations

from leakcheck.python.interpreter import handles
from leakcheck.python.values import Items, Value
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.tables.filling import look_ahead
from leakcheck.semantics.tables.options import across_columns


@handles(ROLES, "smooth")
def smooth(call: LibraryCall) -> Value:
    data = call.data()
    is_series = data.rows is not None and data.form != "row" and not across_columns(call)
    result: Value = data.derive()
    if is_series and call.flag("two_sided", True):
        result = look_ahead(call, data, is_smoothing=True)
    return Items([result, result]) if call.trait("pair") else result
