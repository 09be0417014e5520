"""Calls that give a mask."""

from __future__ import annotations

from leakcheck.lineage.provenance import provenance_of
from leakcheck.python.interpreter import handles
from leakcheck.python.values import Value
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.tables import masks
from leakcheck.semantics.tables.comparing import compare
from leakcheck.semantics.tables.options import across_columns
from leakcheck.semantics.values import Data, scalar


@handles(ROLES, "test")
def test(call: LibraryCall) -> Value:
    """Whether each value is missing, among some values, between two, or passes some other test."""
    run, site, data = call.run, call.site, call.data()
    if values := call.get("values"):
        if data.form == "names":
            return Data(form="names", provenance=call.provenance)
        return masks.membership(run, site, data, values)
    if data.rows is None:
        return scalar(call.provenance)
    if call.trait("missing") is not None:
        return masks.missing(data, is_missing=call.trait("missing"))
    if call.trait("reduces"):
        each_row = data.flat(form="mask", column=None).with_selector(condition=())
        return each_row if across_columns(call) else call.play_as("statistic")
    if (low := call.get("low")) and (high := call.get("high")):
        above = compare(run, site, "Greater", data, low, is_inclusive=True)
        below = compare(run, site, "Less", data, high, is_inclusive=call.get("inclusive") is None)
        return masks.combined(run, above, below, both=True)
    return masks.mask_of(data, other=scalar(provenance_of(call.values[1:]))).but(column=None)
