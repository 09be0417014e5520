"""What an estimator's methods start from: the estimator, the rows, the labels and the last fit."""

from __future__ import annotations

from typing import Any

from leakcheck.flow.call import Call
from leakcheck.flow.models.estimators import as_estimator
from leakcheck.flow.objects import Estimator, Held, Method
from leakcheck.flow.tables.coercion import as_data, with_rows
from leakcheck.flow.values import Data, Value

TRANSFORMERS = ("transformer", "encoder", "stateless", "union")
RESAMPLERS = ("oversampler", "undersampler")


def use(call: Call, estimator: Value, method: str, *args: Value | None) -> Value:
    """Call a method as the library would, on its own estimators and on the user's alike."""
    return call.with_args(*filter(None, args)).invoke(Method(estimator, method))


def subject(call: Call) -> Estimator:
    return as_estimator(call, call.args[0] if call.args else None)


def table(call: Call, name: str = "data") -> Data:
    data = call.data(name)
    with_rows(data)
    return data


def labels_of(call: Call, features: Data) -> Data | None:
    if (given := call.optional_data("labels")) is not None:
        return given
    return labels_in(features)


def labels_in(paired: Data) -> Data | None:
    if not paired.is_paired:
        return None
    return (paired.paired_labels or Data()).but(rows=paired.rows, form="table")


def recalled(estimator: Estimator, key: str) -> Any:
    held = estimator.state.get(key)
    return held.event if isinstance(held, Held) else None


def as_rows_of(features: Data, output: Value) -> Data:
    """A pipeline step keeps its rows, whatever it does inside."""
    data = as_data(output)
    if data.rows == features.rows:
        return data.derive()
    return features.flat().with_provenance(data.full_provenance)
