"""Calls that give a mask."""

from __future__ import annotations

from leakcheck.flow.call import ROLES, Call
from leakcheck.flow.run import handles
from leakcheck.flow.tables import masks
from leakcheck.flow.tables.comparing import compare
from leakcheck.flow.tables.options import across_columns
from leakcheck.flow.values import NONE, Data, Value, provenance_of, scalar


@handles(ROLES, "invert_mask")
def invert_mask(call: Call) -> Value:
    return masks.inverted(call.data())


@handles(ROLES, "across")
def any_or_all(call: Call) -> Value:
    data = call.data()
    if data.rows is not None and across_columns(call):
        return data.flat(form="mask", condition=(), column=None)
    return call.play_as("statistic")


@handles(ROLES, "relation")
def relation(call: Call) -> Value:
    return compare(
        call.run, call.site, call.trait("name"), call.get("data") or NONE, call.get("other") or NONE
    )


@handles(ROLES, "is_missing")
def is_missing(call: Call) -> Value:
    data = call.data()
    if data.rows is None:
        return scalar(data.provenance)
    return masks.missing(data, is_missing=call.trait("missing"))


@handles(ROLES, "is_in")
def is_in(call: Call) -> Value:
    data, values = call.data(), call.get("values") or NONE
    if data.form == "names":
        return Data(form="names", provenance=call.provenance)
    return masks.membership(call.run, call.site, data, values)


@handles(ROLES, "between")
def between(call: Call) -> Value:
    run, site, data = call.run, call.site, call.data()
    is_closed = call.get("inclusive") is None
    low = compare(run, site, "Greater", data, call.get("low") or NONE, is_inclusive=True)
    high = compare(run, site, "Less", data, call.get("high") or NONE, is_inclusive=is_closed)
    return masks.combined(run, low, high, both=True) if data.rows else scalar(call.provenance)


@handles(ROLES, "test")
def test(call: Call) -> Value:
    """A mask whose rows the analysis cannot tell."""
    data = call.data()
    mask = masks.mask_of(data, other=scalar(provenance_of(call.values[1:])))
    return mask.but(column=None) if data.rows is not None else scalar(call.provenance)
