"""What an estimator's methods start from: the estimator, the rows, the labels and the last fit."""

from __future__ import annotations

from typing import Any

from leakcheck.lineage.trace import Fit
from leakcheck.python.objects import Method
from leakcheck.python.values import Value
from leakcheck.semantics.call import LibraryCall
from leakcheck.semantics.coercion import as_data, with_rows
from leakcheck.semantics.models.estimators import as_estimator
from leakcheck.semantics.objects import Configured, Estimator, Held
from leakcheck.semantics.run import Run
from leakcheck.semantics.tables.ordering import draw
from leakcheck.semantics.values import Data, Dataset, recorded

TRANSFORMERS = ("transformer", "encoder", "stateless", "union")
RESAMPLERS = ("oversampler", "undersampler")


def use(call: LibraryCall, estimator: Value, method: str, *args: Value | None) -> Value:
    """LibraryCall a method as the library would, on its own estimators and on the user's alike."""
    return call.with_args(*filter(None, args)).invoke(Method(estimator, method))


def subject(call: LibraryCall) -> Estimator:
    return as_estimator(call, call.args[0] if call.args else None)


def table(call: LibraryCall, name: str = "data") -> Data:
    data = call.data(name)
    with_rows(data)
    return data


def labels_of(call: LibraryCall, features: Data) -> Data | None:
    if (given := call.optional_data("labels")) is not None:
        return given
    return labels_in(features)


def labels_in(paired: Data) -> Data | None:
    if not paired.traits.is_paired:
        return None
    return ((paired.labels if isinstance(paired, Dataset) else None) or Data()).but(
        rows=paired.rows, form="table"
    )


def recalled(estimator: Estimator, key: str) -> Any:
    held = estimator.recall(key)
    return held.event if isinstance(held, Held) else None


def trait_of(estimator: Estimator | Configured, name: str) -> Any:
    return estimator.api.traits.get(name) if estimator.api else None


def as_rows_of(features: Data, output: Value) -> Data:
    """A pipeline step keeps its rows, whatever it does inside."""
    data = as_data(output)
    if data.rows == features.rows:
        return data.derive()
    return features.flat().with_provenance(data.full_provenance)


def record_fit(call: LibraryCall, estimator: Estimator, features: Data, labels: Data | None) -> Fit:
    model, earlier = estimator.model, recalled(estimator, "fit")
    model.incremental = model.incremental or (call.api.name == "partial_fit" and bool(model.name))
    features = features.with_provenance(estimator.provenance)
    if earlier and (not model.incremental or (model.reset or 0) > earlier.order):
        earlier = None
    made = Fit(
        **call.stamp,
        model=model,
        features=features.recorded(),
        labels=recorded(labels),
        earlier=earlier,
    )
    call.run.heap.store(estimator.state, "fit", Held(made))
    if estimator.kind != "unknown" or labels is not None:
        call.run.trace.fits.append(made)
    if estimator.kind == "network":
        call.run.models.network = estimator
    note_randomness(call.run, estimator)
    return made


def note_randomness(run: Run, estimator: Estimator) -> None:
    if estimator.api and estimator.api.traits.get("random"):
        options = estimator.options
        draw(
            run,
            Configured(estimator.api, estimator.model.site, options, "**" in options),
            of_rows=False,
        )
