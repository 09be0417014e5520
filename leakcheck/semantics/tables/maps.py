"""Functions that compute each row from that row alone."""

from __future__ import annotations

from typing import Any

from leakcheck.lineage.events import Draw
from leakcheck.lineage.provenance import carries
from leakcheck.lineage.rows import Origin, Rows
from leakcheck.lineage.table import Fact
from leakcheck.python.interpreter import handles
from leakcheck.python.values import Const, Items, Value, constants
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data
from leakcheck.semantics.scoring import scores
from leakcheck.semantics.tables import columns, evidence, masks
from leakcheck.semantics.tables.arithmetic import elementwise, on_data
from leakcheck.semantics.tables.options import across_columns, finish
from leakcheck.semantics.values import Data, scalar


@handles(ROLES, "same")
def same(call: LibraryCall) -> Value:
    """Each row of the result comes from that row alone."""
    given = call.get("data")
    if isinstance(given, Const):
        return (
            given
            if call.trait("keeps_value")
            else scalar(given.provenance, (call.api.name, given.symbol))
        )
    if isinstance(given, Items) and (values := constants(given)) is not None:
        facts = evidence.spelt_out(call.run, call.site, values)
        return as_data(given).but(facts=facts) if facts else given.holding(given.items)
    data = call.data()
    if data.rows is None:
        result = data.derive(identity=data.symbol if call.trait("keeps_value") else None)
        scores.widen(call.run, call.site.node, _argument_nodes(call), result)
        return result
    result = data.derive().with_layout(is_frame=data.is_frame and not call.trait("unframes"))
    is_list = call.api.name in ("tolist", "to_list")
    result = result.with_traits(is_list=is_list, is_running_total=call.trait("running", False))
    if call.trait("keeps_value") and data.is_unknown:
        result.identity = data.symbol
    if call.trait("renumbers"):
        result = result.knowing(Fact(**call.stamp, kind="renumbered", evidence=""))
    if call.trait("mixes") or (call.trait("mixes_across") and across_columns(call)):
        result = columns.perhaps_without_originals(result)

    if getattr(call.get("dtype"), "path", "").endswith("bool") and carries(data.provenance, Draw):
        return masks.compared(call.run, call.site, "Equal", result, Const(1))
    if result.form in ("groups", "window"):
        result.form = "table"
    return finish(call, result)


def _argument_nodes(call: LibraryCall) -> list[Any]:
    node = call.site.node
    receiver = getattr(getattr(node, "func", None), "value", None)
    return [receiver, *(argument.value for argument in getattr(node, "args", ()))]


@handles(ROLES, "root")
def root(call: LibraryCall) -> Value:
    scores.take_root(call.run, call.site, call.data())
    return same(call)


@handles(ROLES, "absolute")
def absolute(call: LibraryCall) -> Value:
    return scores.made_positive(scores.squared(call.run, call.site, call.data()))


@handles(ROLES, "square")
def square(call: LibraryCall) -> Value:
    return scores.squared(call.run, call.site, call.data().derive())


@handles(ROLES, "negative")
def negative(call: LibraryCall) -> Value:
    return scores.negated(call.run, call.site, call.data().derive())


@handles(ROLES, "operator")
def operator(call: LibraryCall) -> Value:
    return on_data(call.run, call.site, call.trait("name"), call.data(), call.data("other"))


@handles(ROLES, "product_of")
def product_of(call: LibraryCall) -> Value:
    return on_data(call.run, call.site, "MatrixMultiply", call.data(), call.data("other"))


@handles(ROLES, "codes")
def codes(call: LibraryCall) -> Value:
    return Items([call.data().derive(), scalar()])


@handles(ROLES, "lookup_table")
def lookup_table(call: LibraryCall) -> Value:
    data = call.data()
    return (
        data.derive()
        if data.rows is None or not data.traits.is_summary
        else scalar(data.full_provenance)
    )


@handles(ROLES, "elementwise")
def combine(call: LibraryCall) -> Value:
    """All the arguments flow into each row."""
    result = elementwise([as_data(v) for v in call.values if isinstance(v, Data | Items | Const)])
    return result.with_layout(keeps_originals=False) if call.trait("mixes") else result


@handles(ROLES, "dates")
def dates(call: LibraryCall) -> Value:
    """Values parsed as dates, or a range of them."""
    data = call.data() if call.get("data") is not None else Data(Rows.of(Origin()))
    if data.rows is None:
        return scalar(data.provenance, data.symbol)
    column = data.column if isinstance(data.column, str) else None
    return data.knowing(Fact(**call.stamp, kind="dated", evidence="", column=column))
