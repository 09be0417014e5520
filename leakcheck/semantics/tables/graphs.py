"""The nodes of one graph, whose parts are marked by masks."""

from __future__ import annotations

from leakcheck.lineage.provenance import among, carries, without
from leakcheck.lineage.purpose import Purpose, purpose_of
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Prediction, Residual, Score, Step
from leakcheck.python.interpreter import handles
from leakcheck.python.values import Items, Value
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import has_rows
from leakcheck.semantics.run import Run
from leakcheck.semantics.tables import columns, masks, selecting
from leakcheck.semantics.values import Data, restored
from leakcheck.syntax import Site


def in_part(run: Run, site: Site, data: Data, mask: Data, part: Purpose) -> Data:
    """The nodes that a mask marks. Losses of single nodes narrow with them."""

    def narrow(table: Table) -> Table:
        return selecting.by_named_index(run, site, restored(table), mask, part).recorded()

    found = data.full_provenance
    losses = [
        score.but(features=narrow(score.features), labels=score.labels and narrow(score.labels))
        for score in among(found, Score)
    ]
    if losses:
        data = data.flat(provenance=without(found, Score).union(losses))
    return selecting.by_named_index(run, site, data, mask, part)


def with_its_hits(whole: Data, part: Data) -> Data:
    """Predictions that were set against all the labels are scored on the part that is taken."""
    if not (carries(part.provenance, Residual) and whole.rows and part.rows) or part.form == "row":
        return part
    picks = {pick for pick in part.rows.common_picks - whole.rows.common_picks if pick.split}

    def narrow(table: Table) -> Table:
        return selecting.narrowed(restored(table), picks).recorded()

    hits = {
        hit: hit.but(scored=narrow(hit.scored), labels=narrow(hit.labels))
        for hit in among(whole.provenance & part.provenance, Residual)
    }
    return part.but(provenance=part.provenance.difference(hits).union(hits.values()))


def looked_up(run: Run, site: Site, output: Data, ids: Value) -> Data | None:
    """A network's output for all nodes, read at the ids in other rows, predicts those rows."""
    if not (carries(output.provenance, Prediction) and isinstance(ids, Data) and ids.rows):
        return None
    made = among(output.provenance, Prediction)[-1]
    is_named = any(origin.purpose for origin in ids.rows.origins) or ids.rows.picks
    are_ids = (ids.form == "row" and is_named) or (ids.form in ("row", "table") and has_rows(ids))
    if not (are_ids and made.model.incremental) or ids.selector.condition:
        return None
    if carries(ids.provenance, Prediction) or (output.rows and output.rows.overlaps(ids.rows)):
        return None
    is_part = ids.form == "table" and purpose_of(ids.name or "")
    if is_part and not any(pick.split for pick in (output.rows.picks if output.rows else ())):
        return None  # Such as `idx_test`, which names a part of the output's own rows.
    trained = made.fit and made.fit.features.rows
    if trained and output.rows and trained.is_apart(output.rows):
        return None  # It is of held-out rows already.
    steps = frozenset(among(made.features.full_provenance, Step))
    anew = made.but(**run.stamp(site), features=ids.with_provenance(steps).recorded())
    run.trace.predictions.append(anew)
    return Data(ids.rows, form=ids.form, provenance=without(output.provenance, Prediction) | {anew})


def uninverted(mask: Data) -> Data | None:
    """The mask of a part, if this is `~` of one."""
    plain = mask.with_selector(condition=()) if mask.form == "mask" else None
    if plain is None or not columns.marked_part(plain):
        return None
    return plain if masks.inverted(plain).selector.condition == mask.selector.condition else None


@handles(ROLES, "named_columns")
def named_columns(call: LibraryCall) -> Value:
    """`graph("train_mask", "test_mask")` gives each name with its column."""
    graph = call.data()
    return Items(
        Items([name, columns.read_column(call.run, graph, name.symbol)]) for name in call.args[1:]
    )
