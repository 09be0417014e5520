"""Rows that are copied, synthesised or dropped before the split (LK104)."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from typing import Any

import numpy as np

from ..matching import locate
from ..protocol import Trial
from ..run import Call, CannotMeasure, Perform, Run, brief
from ..snapshots import Snapshot
from ..splits import Fold
from ..tables import Array, as_array, codes, column, count, numbers, records, take
from ..watch import Outcome, Task, Watch, as_written, compare, fit_tables
from .folds import Rows, look, random_folds, swap_folds
from .refitting import tables_of

Sampler = Callable[[Any, Any], Any]


def resample_training_rows(perform: Perform, task: Task) -> Trial:
    if task.plan["variant"] == "copies":
        return swap_folds(perform, task, perform(_find_originals, task))
    written = perform(as_written, task)
    return compare(task, written, perform(_resampled_at_fit, task), same_rows=False)


def _resampled_at_fit(run: Run, task: Task) -> Callable[[], Outcome]:
    samplers: list[Sampler] = []

    def skip(call: Call) -> Any:
        tables = tables_of(call)
        if hasattr(call.receiver, "fit_resample"):
            samplers.append(copy.deepcopy(call.receiver).fit_resample)
        else:
            samplers.append(partial(_undersampled, task.seed))
        return tuple(tables) if len(tables) > 1 else tables[0]

    def fit(call: Call) -> Any:
        if not samplers or task.plan["variant"] == "held-out":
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

    def conclude() -> Outcome:
        if not samplers:
            raise CannotMeasure(run.failure or "the resampling did not run before the score")
        return watch.outcome()

    run.on_call(task.plan["sites"][0], skip)
    run.on_call(task.plan["fit"], fit)
    watch = Watch(run, task)
    return conclude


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


def _find_originals(run: Run, task: Task) -> Callable[[], Outcome]:
    """Copies made by hand are left as they are, and kept from the held-out side."""
    stacked: list[tuple[Snapshot, Array]] = []

    def stack(call: Call) -> Any:
        result, blocks = call.run(), call.args[0] if call.args else None
        if isinstance(blocks, (list, tuple)) and 0 < count(blocks[0]) < count(result):
            stacked.append((Snapshot([result]), _origins(result, count(blocks[0]))))
        return result

    def by_origin(rows: Rows) -> tuple[list[Fold], Trial]:
        origins = records(*rows.division.tables)
        if origins.max() + 1 > 0.98 * len(origins):
            if not stacked:
                raise CannotMeasure("the added rows could not be traced to their originals")
            places = locate(rows.snapshot, stacked[0][0])
            origins = np.where(places >= 0, stacked[0][1][places], -1 - np.arange(len(places)))
            return _one_copy_held(rows, origins, np.argsort(places))
        return _one_copy_held(rows, origins, np.arange(len(origins)))

    for site in task.plan["sites"]:
        run.on_call(site, stack)
    return look(run, task, by_origin)


def _origins(table: Any, originals: int) -> Array:
    """For each row of a stack, the nearest row of its first block."""
    if count(table) % originals == 0:
        return np.arange(count(table)) % originals
    matrix = np.nan_to_num(numbers(table)[1])
    return np.array([np.square(matrix[:originals] - row).sum(axis=1).argmin() for row in matrix])


def _one_copy_held(rows: Rows, origins: Array, order: Array) -> tuple[list[Fold], Trial]:
    first = order[np.unique(origins[order], return_index=True)[1]]
    folds = random_folds(rows, origins, rows.classes)
    return [(train, held[np.isin(held, first)]) for train, held in folds], Trial()
