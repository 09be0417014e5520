"""Objects that wrap a metric, and ask a model for what to give it."""

from __future__ import annotations

from leakcheck.libraries import likeness
from leakcheck.python.objects import External
from leakcheck.semantics.call import LibraryCall
from leakcheck.semantics.objects import Configured
from leakcheck.semantics.values import Data


def note_hard_labels(
    call: LibraryCall, scorer: Configured, outcome: Data, labels: Data | None
) -> None:
    """A scorer gives its metric the output of `predict`, unless it is told otherwise."""
    metric = scorer.option("metric") if scorer.api.traits.get("hard") else None
    api = likeness.lookup(metric.path, call.run.like) if isinstance(metric, External) else None
    if api and api.traits.get("needs_scores") and outcome.traits.is_predicted_labels and labels:
        LibraryCall(call.run, scorer.site, [labels, outcome]).play(api)
