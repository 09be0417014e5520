"""The nodes of one graph, whose parts are marked by masks."""

from __future__ import annotations

from leakcheck.lineage.provenance import among, without
from leakcheck.lineage.purpose import Purpose
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Residual, Score
from leakcheck.python.interpreter import handles
from leakcheck.python.values import Items, Value
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.run import Run
from leakcheck.semantics.tables import columns, selecting
from leakcheck.semantics.values import Data, restored
from leakcheck.syntax import Site


def in_part(run: Run, site: Site, data: Data, mask: Data, part: Purpose) -> Data:
    """The nodes that a mask marks. Hits and losses of single nodes narrow with them."""

    def narrow(table: Table) -> Table:
        return selecting.by_named_index(run, site, restored(table), mask, part).recorded()

    found = data.full_provenance
    hits = [r.but(scored=narrow(r.scored), labels=narrow(r.labels)) for r in among(found, Residual)]
    losses = [
        score.but(features=narrow(score.features), labels=score.labels and narrow(score.labels))
        for score in among(found, Score)
    ]
    if hits or losses:
        data = data.flat(provenance=without(found, Residual, Score).union(hits, losses))
    return selecting.by_named_index(run, site, data, mask, part)


@handles(ROLES, "named_columns")
def named_columns(call: LibraryCall) -> Value:
    """`graph("train_mask", "test_mask")` gives each name with its column."""
    graph = call.data()
    return Items(
        Items([name, columns.read_column(call.run, graph, name.symbol)]) for name in call.args[1:]
    )
