"""Gives the held-out part the step that the training part had (LK103, LK109)."""

from __future__ import annotations

import copy
import itertools
from functools import partial
from typing import Any

import numpy as np

from ..plan import Undo
from ..run import Call, CannotMeasure, brief
from ..tables import as_array, count, named_columns
from ..watch import Watch, fit_tables
from .refitting import allow_new_categories, extend, tables_of


def reuse_training_fit(watch: Watch, number: int, undo: Undo) -> None:
    """Its sites are the second fit, and then the fits on the training part, the likeliest first."""
    learned: list[list[tuple[Any, Any, Any]]] = [[] for _ in undo["sites"][1:]]
    """For each run of each of those: the fitted object, its input and its result."""
    turns = itertools.count()

    def first(runs: list[tuple[Any, Any, Any]], call: Call) -> Any:
        source, result = copy.copy(tables_of(call)[0]), call.run()
        fitted = copy.deepcopy(call.receiver) if "fit" in call.name else None
        runs.append((fitted, source, copy.copy(result)))
        return result

    def again(call: Call) -> Any:
        if not learned[0]:
            raise CannotMeasure("the held-out part is fitted before the training part")
        # A loop over columns or folds fits them in the same order for both parts.
        fitted, source, result = learned[0][next(turns) % len(learned[0])]
        features = tables_of(call)[0]
        if fitted is None:
            is_row_wise = count(result) == count(source) != count(features)
            return extend(source, result, features, call.run()) if is_row_wise else result
        if type(fitted).__name__ == "LabelEncoder":
            return _numbered(call, [fitted, *(run[0] for runs in learned for run in runs)])
        vars(call.receiver).update(vars(fitted))
        allow_new_categories(call.receiver)
        try:
            return call.receiver.transform(features) if "transform" in call.name else call.receiver
        except ValueError as error:
            raise CannotMeasure(f"with the training part's fit it raises {brief(error)}") from None

    watch.run.on_call(undo["sites"][0], again)
    for probe, runs in zip(undo["sites"][1:], learned, strict=True):
        watch.run.on_call(probe, partial(first, runs))


def _numbered(call: Call, encoders: list[Any]) -> Any:
    """One encoder often serves many columns in turn. That of this column knows its values.

    A value that the training part lacks gets the number of the next one that it has.
    """
    values = as_array(tables_of(call)[0]).ravel()

    def known(encoder: Any) -> float:
        classes = set(encoder.classes_.tolist())
        return float(np.mean([value in classes for value in values.tolist()]))

    if not known(encoder := max(encoders, key=known)):
        raise CannotMeasure("no encoder of the training part has seen any of these values")
    vars(call.receiver).update(vars(encoder))
    if "transform" not in call.name:
        return call.receiver
    if known(encoder) == 1:
        return encoder.transform(values)
    return np.searchsorted(encoder.classes_, values).clip(max=len(encoder.classes_) - 1)


def transform_alike(watch: Watch, number: int, undo: Undo) -> None:
    """The scored features get the step that they skipped, or have undone what only they got."""
    steps: list[Any] = []
    method = "transform" if undo["variant"] == "skipped" else "inverse_transform"

    def fit(call: Call) -> Any:
        steps[:] = [call.receiver]
        return call.run()

    def predict(call: Call) -> Any:
        if not (steps and hasattr(steps[0], method) and (tables := fit_tables(call))):
            raise CannotMeasure(f"the step has no `{method}` for the scored features")
        names = list(getattr(steps[0], "feature_names_in_", ()))
        try:
            if names and set(names) < set(named_columns(tables[0])):
                changed = tables[0].copy()
                changed[names] = getattr(steps[0], method)(changed[names])
            else:
                changed = getattr(steps[0], method)(tables[0])
        except ValueError as error:
            raise CannotMeasure(f"on the scored features the step raises {brief(error)}") from None
        return call.mapped(lambda value: changed if value is tables[0] else value).run()

    watch.run.on_call(undo["sites"][0], fit)
    for probe in watch.predictions_of(undo):
        watch.run.on_call(probe, predict)
