"""Functions that compute each row from that row alone."""

from __future__ import annotations

from typing import Any

from leakcheck.flow.call import ROLES, Call
from leakcheck.flow.models import scores
from leakcheck.flow.models.estimators import clone
from leakcheck.flow.run import handles
from leakcheck.flow.tables import columns, evidence, masks
from leakcheck.flow.tables.arithmetic import elementwise, on_data
from leakcheck.flow.tables.coercion import as_data
from leakcheck.flow.tables.options import across_columns, finish
from leakcheck.flow.values import Const, Data, Items, Mapping, Value, constants, scalar
from leakcheck.lineage.provenance import carries
from leakcheck.lineage.rows import Origin, Rows
from leakcheck.lineage.trace import Draw, Fact


@handles(ROLES, "same")
def same(call: Call) -> Value:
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
        return as_data(given).but(facts=facts) if facts else given.but()
    if isinstance(given, Mapping | Items) and call.trait("copies"):
        return given.but(
            **{k: v.copy() for k, v in vars(given).items() if k in ("items", "entries")}
        )
    if given is not None and not isinstance(given, Data | Items) and call.trait("copies"):
        return clone(call.run, call.site, given, keeps_state=True)
    data = call.data()
    if data.rows is None:
        result = data.derive(identity=data.symbol if call.trait("keeps_value") else None)
        scores.widen(call.run, call.site.node, _argument_nodes(call), result)
        return result
    result = data.derive(is_frame=data.is_frame and not call.trait("unframes"))
    result.is_list = call.api.name in ("tolist", "to_list")
    if call.trait("keeps_value") and data.is_unknown:
        result.identity = data.symbol
    if call.trait("mixes") or (call.trait("mixes_across") and across_columns(call)):
        result = columns.perhaps_without_originals(result)
    result.is_running_total = call.trait("running", False)
    if getattr(call.get("dtype"), "path", "").endswith("bool") and carries(data.provenance, Draw):
        return masks.compared(call.run, call.site, "Equal", result, Const(1))
    if result.form in ("groups", "window"):
        result.form = "table"
    return finish(call, result)


def _argument_nodes(call: Call) -> list[Any]:
    node = call.site.node
    receiver = getattr(getattr(node, "func", None), "value", None)
    return [receiver, *(argument.value for argument in getattr(node, "args", ()))]


@handles(ROLES, "root")
def root(call: Call) -> Value:
    scores.take_root(call.run, call.site, call.data())
    return same(call)


@handles(ROLES, "absolute")
def absolute(call: Call) -> Value:
    return scores.made_positive(scores.squared(call.run, call.site, call.data()))


@handles(ROLES, "square")
def square(call: Call) -> Value:
    return scores.squared(call.run, call.site, call.data().derive())


@handles(ROLES, "negative")
def negative(call: Call) -> Value:
    return scores.negated(call.run, call.site, call.data().derive())


@handles(ROLES, "operator")
def operator(call: Call) -> Value:
    return on_data(call.run, call.site, call.trait("name"), call.data(), call.data("other"))


@handles(ROLES, "product_of")
def product_of(call: Call) -> Value:
    return on_data(call.run, call.site, "MatrixMultiply", call.data(), call.data("other"))


@handles(ROLES, "codes")
def codes(call: Call) -> Value:
    return Items([call.data().derive(), scalar()])


@handles(ROLES, "lookup_table")
def lookup_table(call: Call) -> Value:
    data = call.data()
    return (
        data.derive() if data.rows is None or not data.is_summary else scalar(data.full_provenance)
    )


@handles(ROLES, "elementwise")
def combine(call: Call) -> Value:
    """All the arguments flow into each row."""
    result = elementwise([as_data(v) for v in call.values if isinstance(v, Data | Items | Const)])
    return result.but(keeps_originals=False) if call.trait("mixes") else result


@handles(ROLES, "dates")
def dates(call: Call) -> Value:
    """Values parsed as dates, or a range of them."""
    data = call.data() if call.get("data") is not None else Data(Rows.of(Origin()))
    if data.rows is None:
        return scalar(data.provenance, data.symbol)
    column = data.column if isinstance(data.column, str) else None
    return data.knowing(Fact(**call.stamp, kind="dated", evidence="", column=column))
