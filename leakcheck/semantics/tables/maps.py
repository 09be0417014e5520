"""Functions that compute each row from that row alone."""

from __future__ import annotations

from typing import Any

from leakcheck.lineage.events import Draw
from leakcheck.lineage.provenance import carries, provenance_of
from leakcheck.lineage.rows import Origin, Rows
from leakcheck.lineage.table import Fact
from leakcheck.python.interpreter import handles
from leakcheck.python.values import NONE, Const, Items, Value, constants
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data
from leakcheck.semantics.scoring import scores
from leakcheck.semantics.scoring.alterations import is_output
from leakcheck.semantics.tables import columns, evidence, masks, selecting
from leakcheck.semantics.tables.arithmetic import elementwise, on_data
from leakcheck.semantics.tables.comparing import compare
from leakcheck.semantics.tables.filling import look_ahead
from leakcheck.semantics.tables.options import across_columns, finish
from leakcheck.semantics.values import Data, Text, scalar

ROUNDINGS = ("round", "around", "rint")


@handles(ROLES, "same")
def same(call: LibraryCall) -> Value:
    """Each row of the result comes from that row alone."""
    given = call.get("data")
    if not call.values:
        return scalar()  # `float()`, or an empty tensor.
    if isinstance(given, Const):
        return (
            given
            if call.trait("keeps_value")
            else scalar(given.provenance, (call.api.name, given.symbol))
        )
    if isinstance(given, Items) and (values := constants(given)) is not None:
        facts = evidence.spelt_out(call.run, call.site, values)
        return as_data(given).but(facts=facts) if facts else given.holding(given.items)
    if isinstance(given, Text) and not given.rows and call.api.name == "float":  # It was rounded.
        numbers = [part for part in given.parts if isinstance(part, Data)]
        return scalar(provenance_of([given, *numbers]))
    data = call.data()
    if call.trait("reverses") and not across_columns(call):
        data = selecting.upside_down(call.run, call.site, data)
    if call.trait("pair"):
        return Items([data.derive(), scalar()])
    if call.trait("each"):  # A list with a table for each series.
        return Items([data.derive()], exact=False)
    if call.trait("looks_up") and data.traits.is_summary:
        return scalar(data.full_provenance)
    if data.rows is None:
        result = data.derive(identity=data.symbol if call.trait("keeps_value") else None)
        scores.widen(call.run, call.site.node, _argument_nodes(call), result)
        return result
    result = data.derive().with_layout(is_frame=data.is_frame and not call.trait("unframes"))
    is_list = call.trait("lists", False)
    result = result.with_traits(is_list=is_list, is_running_total=call.trait("running", False))
    if call.trait("running") and "newest-first" in data.facts and not across_columns(call):
        return look_ahead(call, result)
    if call.trait("keeps_value") and data.is_unknown:
        result.identity = data.symbol
    if call.api.name == "to_period":
        result.origins |= {columns.PERIOD}
    if call.api.name in ROUNDINGS and len(call.values) == 1 and is_output(data):
        result = result.with_traits(is_predicted_labels=True)
    if call.trait("freezes"):
        result.facts = {kind: fact for kind, fact in data.facts.items() if kind != "reshuffled"}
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


@handles(ROLES, "operator")
def operator(call: LibraryCall) -> Value:
    run, site, data, name = (
        call.run,
        call.site,
        call.data(),
        call.trait("name"),
    )
    match name:
        case "Equal" | "NotEqual" | "Less" | "Greater":
            return compare(run, site, name, call.get("data") or NONE, call.get("other") or NONE)
        case "Root":
            scores.take_root(run, site, data)
            return same(call)
        case "Absolute":
            return scores.made_positive(scores.squared(run, site, data))
        case "Square":
            return scores.squared(run, site, data.derive())
        case "Minus":
            return scores.negated(run, site, data.derive())
        case "Invert":
            return masks.inverted(data)
    return on_data(run, site, name, data, call.data("other"))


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
