"""Calls that give a mask."""

from __future__ import annotations

from leakcheck.lineage.provenance import provenance_of
from leakcheck.python.interpreter import handles
from leakcheck.python.values import NONE, Value
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.tables import masks
from leakcheck.semantics.tables.comparing import compare
from leakcheck.semantics.tables.options import across_columns
from leakcheck.semantics.values import Data, scalar


@handles(ROLES, "invert_mask")
def invert_mask(call: LibraryCall) -> Value:
    return masks.inverted(call.data())


@handles(ROLES, "across")
def any_or_all(call: LibraryCall) -> Value:
    data = call.data()
    if data.rows is not None and across_columns(call):
        return data.flat(form="mask", column=None).with_selector(condition=())
    return call.play_as("statistic")


@handles(ROLES, "relation")
def relation(call: LibraryCall) -> Value:
    return compare(
        call.run, call.site, call.trait("name"), call.get("data") or NONE, call.get("other") or NONE
    )


@handles(ROLES, "is_missing")
def is_missing(call: LibraryCall) -> Value:
    data = call.data()
    if data.rows is None:
        return scalar(data.provenance)
    return masks.missing(data, is_missing=call.trait("missing"))


@handles(ROLES, "is_in")
def is_in(call: LibraryCall) -> Value:
    data, values = call.data(), call.get("values") or NONE
    if data.form == "names":
        return Data(form="names", provenance=call.provenance)
    return masks.membership(call.run, call.site, data, values)


@handles(ROLES, "between")
def between(call: LibraryCall) -> Value:
    run, site, data = call.run, call.site, call.data()
    is_closed = call.get("inclusive") is None
    low = compare(run, site, "Greater", data, call.get("low") or NONE, is_inclusive=True)
    high = compare(run, site, "Less", data, call.get("high") or NONE, is_inclusive=is_closed)
    return masks.combined(run, low, high, both=True) if data.rows else scalar(call.provenance)


@handles(ROLES, "test")
def test(call: LibraryCall) -> Value:
    """A mask whose rows the analysis cannot tell."""
    data = call.data()
    mask = masks.mask_of(data, other=scalar(provenance_of(call.values[1:])))
    return mask.but(column=None) if data.rows is not None else scalar(call.provenance)
