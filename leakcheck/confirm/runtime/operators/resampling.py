"""Limits a sampler to the training rows (LK104)."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from typing import Any

import numpy as np

from ..plan import Undo
from ..run import Call, CannotMeasure, brief
from ..tables import as_array, codes, column, count, take
from ..watch import Watch, fit_tables
from .refitting import tables_of

Sampler = Callable[[Any, Any], Any]


def _skip(watch: Watch, undo: Undo) -> list[Sampler]:
    """The sampler does nothing where it stands, and is kept for later."""
    samplers: list[Sampler] = []

    def skip(call: Call) -> Any:
        tables = tables_of(call)
        if hasattr(call.receiver, "fit_resample"):
            samplers.append(copy.deepcopy(call.receiver).fit_resample)
        elif undo["variant"] == "undersampler":
            samplers.append(partial(_undersampled, watch.task.seed))
        elif undo["variant"] != "held-out":
            raise CannotMeasure(f"`{call.name}` cannot be moved behind the split")
        return tuple(tables) if len(tables) > 1 else tables[0]

    watch.run.on_call(undo["sites"][0], skip)
    return [] if undo["variant"] == "held-out" else samplers


def resample_at_fit(watch: Watch, number: int, undo: Undo) -> None:
    def fit(call: Call) -> Any:
        if not samplers:
            return call.run()
        model = call.get("estimator") if "cv" in call.parameters else call.receiver
        if hasattr(model, "cv") and hasattr(model, "estimator"):
            model = model.estimator
        if model is not call.receiver:
            with _resampling_fit(type(model), samplers[-1]):
                return call.run()
        tables = fit_tables(call)
        if tables and hasattr(tables[0], "get_label"):  # a booster's own data set
            data, labels = _sampled(samplers[-1], as_array(tables[0]), tables[0].get_label())
            resampled = type(tables[0])(data, label=labels)
            if hasattr(resampled, "feature_names"):
                resampled.feature_names = tables[0].feature_names
            return call.mapped(lambda value: resampled if value is tables[0] else value).run()
        if len(tables) < 2:
            raise CannotMeasure(f"the rows that `{call.name}` is given cannot be resampled there")
        new = dict(zip(map(id, tables), _sampled(samplers[-1], *tables), strict=True))
        return call.mapped(lambda value: new.get(id(value), value)).run()

    samplers = _skip(watch, undo)
    if not watch.fits_of(undo):
        raise CannotMeasure("its model is not fitted by a call that could be given other rows")
    for probe in watch.fits_of(undo):
        watch.run.on_call(probe, fit)


def resample_at_split(watch: Watch, number: int, undo: Undo) -> None:
    """For a training loop, which has no call that could be given other rows."""

    def split(call: Call) -> Any:
        parts = call.run()
        if samplers and not (isinstance(parts, list) and len(parts) == 4 and count(parts[0])):
            raise CannotMeasure("the sampler can only be moved behind `train_test_split(X, y)`")
        for sampler in samplers[-1:]:
            parts[0], parts[2] = _sampled(sampler, parts[0], parts[2])
        return parts

    samplers = _skip(watch, undo)
    if undo["split"] is None or not watch.plan["splits"][undo["split"]]["call"]:
        raise CannotMeasure("the sampler can only be moved behind `train_test_split(X, y)`")
    watch.run.on_call(watch.plan["splits"][undo["split"]]["call"], split)


@contextmanager
def _resampling_fit(kind: Any, sampler: Sampler) -> Iterator[None]:
    """Have every clone of an estimator resample the rows that it is fitted on."""
    real = kind.fit
    under_way: list[Any] = []

    @wraps(real)
    def fit(model: Any, X: Any, y: Any, *args: Any, **kwargs: Any) -> Any:
        data = (X, y) if under_way else _sampled(sampler, X, y)
        under_way.append(model)
        try:
            return real(model, *data, *args, **kwargs)
        finally:
            under_way.pop()

    kind.fit = fit
    try:
        yield
    finally:
        kind.fit = real


def _sampled(sampler: Sampler, features: Any, labels: Any) -> Any:
    try:
        return sampler(features, labels)
    except Exception as error:
        raise CannotMeasure(f"resampling the training rows alone raises {brief(error)}") from None


def _undersampled(seed: int, features: Any, labels: Any) -> tuple[Any, Any]:
    classes = codes(column(labels))
    order = np.random.default_rng(seed).permutation(len(classes))
    least = np.bincount(classes).min()
    rows = np.concatenate([order[classes[order] == c][:least] for c in np.unique(classes)])
    return take(features, np.sort(rows)), take(labels, np.sort(rows))
