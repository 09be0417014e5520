"""Objects from libraries that are fed batch by batch, and are then asked for the result."""

from __future__ import annotations

from leakcheck import libraries
from leakcheck.libraries import LOSS
from leakcheck.libraries.api import Api
from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance, carries, without
from leakcheck.lineage.trace import Prediction, Score, Tally
from leakcheck.python.interpreter import handles
from leakcheck.python.values import NONE, Value, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.objects import Configured
from leakcheck.semantics.scoring import tallies
from leakcheck.semantics.scoring.scores import labels_and_predictions
from leakcheck.semantics.values import Data, scalar

FEEDS = {"update", "update_state", "add", "add_batch", "step", "__call__"}


def measured(call: LibraryCall, values: list[Value]) -> Provenance:
    """The scores in some arguments, or the one that they make."""
    if pair := labels_and_predictions(values):
        return call.with_args(*pair).play(LOSS).full_provenance
    found = (v.full_provenance | tallies.tally(call.run, call.site, v) for v in values)
    return without(NO_PROVENANCE.union(*found), Prediction)


def feed_unknown(call: LibraryCall, meter: Value, values: list[Value]) -> None:
    """An unknown meter or early-stopping helper answers with the scores that it got last."""
    if not isinstance(meter, Data) or not meter.is_unknown or carries(meter.provenance, Prediction):
        return
    if any(carries(value.full_provenance, Prediction, Score, Tally) for value in values):
        kept = without(meter.provenance, Score, Tally)
        call.run.heap.update(meter, meter.with_only(kept | measured(call, values)))


def _metric_of(meter: Configured) -> Api | None:
    """What a meter computes, by the name that it is loaded with or else by its class."""
    return libraries.method("metric", str(literal(meter.option("name"), meter.api.name)))


def feed(call: LibraryCall, meter: Configured, values: list[Value]) -> Value:
    metric, has_prediction = _metric_of(meter), carries(call.provenance, Prediction)
    if metric and has_prediction and len(values) == 2:
        given = call.with_args(*call.args[call.is_method :], **call.keywords)
        result = scalar(given.play(metric).full_provenance)
    else:
        result = scalar(measured(call, values))
    call.run.heap.store(meter.options, "result", result)
    return result


@handles(ROLES, "measure")
def measure(call: LibraryCall) -> Value:
    """With arguments it feeds a meter, and without them it reads the meter."""
    meter, *given = call.values
    assert isinstance(meter, Configured), "only a meter has these methods"
    if any(carries(value.full_provenance, Prediction, Score, Tally) for value in given):
        return feed(call, meter, given)
    return scalar((meter.option("result") or NONE).provenance)
