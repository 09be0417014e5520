"""Scores that are logged to an experiment tracker, and searched for there."""

from __future__ import annotations

from leakcheck.lineage.table import Column
from leakcheck.python.interpreter import handles
from leakcheck.python.values import NONE, Mapping, Value, constants
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.scoring.choices import ranked
from leakcheck.semantics.scoring.reporting import report
from leakcheck.semantics.values import known_text, scalar

_METRIC = "metrics."


@handles(ROLES, "log_metrics")
def log_metrics(call: LibraryCall) -> Value:
    report(*call.values)
    given, logged = call.get("data") or NONE, call.run.world.experiment
    named = given.entries if isinstance(given, Mapping) else {known_text(call.get("name")): given}
    for name, value in named.items():
        earlier = logged.get(column := f"{_METRIC}{name}", NONE)
        call.run.heap.store(logged, column, scalar(earlier.full_provenance | value.full_provenance))
    return NONE


@handles(ROLES, "search_runs")
def search_runs(call: LibraryCall) -> Value:
    """A table with a column for each metric that this program logged, ranked by one if asked."""
    logged = call.run.world.experiment.items()
    columns = {name: Column(v.full_provenance) for name, v in logged if _METRIC in str(name)}
    runs = scalar().with_layout(columns=columns)
    first = str(next(iter(constants(call.get("order_by")) or ()), ""))
    by = columns.get(first.replace("`", "").partition(" ")[0])
    return ranked(runs, by.provenance) if by else runs
