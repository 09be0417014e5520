"""Calls to code outside the project: by the tables where they know it, and warily where not."""

from __future__ import annotations

import re

from leakcheck import libraries
from leakcheck.flow.call import CALLABLES, Call
from leakcheck.flow.objects import Estimator, External, Function, Instance
from leakcheck.flow.reporting import escape, report
from leakcheck.flow.run import handles
from leakcheck.flow.tables.coercion import as_data, leading
from leakcheck.flow.values import Container, Data, Value, provenance_of, scalar, unknown
from leakcheck.lineage.provenance import among, carries, without
from leakcheck.lineage.rows import Pick
from leakcheck.lineage.trace import Draw, Prediction, Score, Step

_MEASURES = re.compile(
    r"score|error|loss|accura|auc|rmse|mse|mae|metric|report|confusion|eval|crit"
)


@handles(CALLABLES, External)
def _call_external(call: Call, callee: External) -> Value:
    if api := libraries.lookup(callee.path):
        return call.play(api)
    return unknown_call(call, callee.path)


@handles(CALLABLES, Value)
def _call_anything(call: Call, callee: Value) -> Value:
    if isinstance(callee, Data) and callee.stand_in:
        return call.invoke(callee.stand_in)
    return unknown_call(call, getattr(callee, "name", None) or "")


def compares_predictions(call: Call) -> bool:
    """Whether the arguments are predictions and labels, as those of a loss are."""
    tables = [value for value in call.args[:2] if isinstance(value, Data) and value.rows]
    return sorted(bool(among(table.full_provenance, Prediction)) for table in tables) == [
        False,
        True,
    ]


def unknown_call(call: Call, path: str, *, is_method: bool = False) -> Value:
    """The result is derived from the data that went in, but not known to be the same rows."""
    name = path.rpartition(".")[2]
    if name.removeprefix("set_") in libraries.CHART_SETTINGS:
        return unknown()
    values = call.values
    if libraries.only_shows(path):
        report(*values)
        return unknown()
    given = provenance_of(values)
    if carries(given, Prediction) and _MEASURES.search(name.lower()):
        measured = call.with_args(*call.args[is_method:])
        if compares_predictions(measured):
            return measured.play(libraries.LOSS)
    if "seed" in name.lower() and not is_method:
        call.run.seeded.update(libraries.GENERATORS)
    report(*values)
    is_unseen = not (is_method or libraries.is_known(path))
    tables = []
    for value in values:
        if isinstance(value, Function) and not value.owner:
            call.run.handed_out.append(value)
        if is_unseen or isinstance(value, Estimator | Instance):
            escape(value)
        if isinstance(value, Data | Container):
            tables.append(as_data(value))
    source = leading([table for table in tables if _is_traced(table)])
    provenance = without(given, Step, Draw)
    if source is None or source.rows is None:
        if is_method and tables and tables[0].rows is None and isinstance(call.args[0], Data):
            return Data(form=tables[0].form, provenance=given)
        return scalar(provenance) if among(provenance, Score) else unknown(provenance)
    provenance |= provenance_of([table for table in tables if table.rows is not None])
    facts = {
        kind: fact for kind, fact in source.facts.items() if kind not in ("sorted", "balanced")
    }
    pick = Pick(call.run.tick(), "opaque", frozenset({"derived"}))
    if source.form == "row":
        return Data(source.rows, form="row", provenance=provenance, facts=facts)
    return Data(
        source.rows.narrow(pick), provenance=provenance, facts=facts, is_summary=source.is_summary
    )


def _is_traced(table: Data) -> bool:
    return not table.is_unknown or bool(
        among(table.full_provenance, Step) or among(table.provenance, Prediction)
    )
