"""Models that are scored on rows they were fitted on (LK201, LK202)."""

from __future__ import annotations

import copy
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from ..matching import locate
from ..metrics import task as task_of
from ..protocol import Probe, Trial
from ..run import Call, CannotMeasure, Perform, Run
from ..snapshots import Snapshot
from ..tables import Array, as_array, column, count, is_pandas, records, take, taker
from ..watch import Outcome, Task, Watch, as_written, compare, fit_tables
from .folds import deal

_FOLDS = 5


def cross_validate(perform: Perform, task: Task) -> Trial:
    honest: Outcome = perform(_out_of_fold, task)
    # Only the folds of the honest pass vary.
    written = task.reading["value"] if not task.plan["split"] else perform(as_written, task).score
    return Trial(
        written=written,
        honest=honest.score,
        rows=honest.rows,
        split=str(task.seed),
        design="paired",
    )


def _out_of_fold(run: Run, task: Task) -> Callable[[], Outcome]:
    """Predict each row with a copy of the model that was fitted without it."""
    fits: list[tuple[Call, Any, Snapshot]] = []

    def fit(call: Call) -> Any:
        training = Snapshot(_tables(call))
        fits[:] = [(call, copy.deepcopy(call.receiver), training)]
        return call.run()

    def predict(call: Call) -> Any:
        if not fits:
            raise CannotMeasure("the model's fit did not run before the score")
        fitted, blank, training = fits[0]
        places = _places(Snapshot(_tables(call)), training, call, fitted)
        tables = _tables(fitted)
        labels = column(tables[-1]) if task_of(blank) == "classifier" else None
        folds = deal(np.arange(training.rows), _FOLDS, task.seed, labels)
        parts = []
        for fold in np.unique(folds[places]):
            again = fitted.mapped(taker(training.rows, np.flatnonzero(folds != fold)))
            model = copy.deepcopy(blank)
            if model is None:  # a function that returns the model
                model = replace(again, inner=()).run()
            else:
                Call(getattr(model, fitted.name), again.args, again.kwargs).run()
            rows = np.flatnonzero(folds[places] == fold)
            own = call.mapped(taker(len(places), rows))
            parts.append((rows, Call(getattr(model, call.name), own.args, own.kwargs).run()))
        if call.name in ("score", "evaluate"):
            return np.mean([result for _, result in parts], axis=0)
        order = np.argsort(np.concatenate([rows for rows, _ in parts]))
        predicted = np.concatenate([as_array(result) for _, result in parts])[order]
        first = parts[0][1]
        return type(first)(predicted, call.values[0].index) if is_pandas(first) else predicted

    run.on_call(task.plan["fit"], fit)
    run.on_call(scoring_call(task), predict)
    return Watch(run, task).outcome


def drop_scored_rows(perform: Perform, task: Task) -> Trial:
    if task.plan["variant"] == "rebuild":
        return compare(task, perform(as_written, task), perform(_rebuilt, task))
    written: Outcome = perform(_find_scored_rows, task)
    if any(mask.mean() < 0.1 for mask in written.memo):
        return cross_validate(perform, task)
    if all(mask.all() for mask in written.memo):
        raise CannotMeasure("none of the scored rows could be found among the training rows")
    return compare(task, written, perform(_fitted_without, task, written.memo))


def _find_scored_rows(run: Run, task: Task) -> Callable[[], Outcome]:
    fits: list[tuple[Call, Snapshot]] = []
    masks: list[Array] = []

    def fit(call: Call) -> Any:
        fits.append((call, Snapshot(_tables(call))))
        masks.append(np.ones(fits[-1][1].rows, bool))
        return call.run()

    def predict(call: Call) -> Any:
        if fits:
            fitted, training = fits[-1]
            places = _places(Snapshot(_tables(call)), training, call, fitted)
            masks[-1][places[places >= 0]] = False
        return call.run()

    run.on_call(task.plan["sites"][0], fit)
    run.on_call(scoring_call(task), predict)
    watch = Watch(run, task)
    return lambda: watch.outcome(masks)


def _fitted_without(run: Run, task: Task, masks: list[Array]) -> Callable[[], Outcome]:
    def fit(call: Call) -> Any:
        mask = masks.pop(0)
        return call.mapped(taker(len(mask), np.flatnonzero(mask))).run()

    run.on_call(task.plan["sites"][0], fit)
    return Watch(run, task).outcome


def _rebuilt(run: Run, task: Task) -> Callable[[], Outcome]:
    """Put a model that goes on from its last fit back to its first state in each fold."""
    blank: list[Any] = []
    folds: list[object] = []

    def fit(call: Call) -> Any:
        model = call.receiver
        has_weights = hasattr(model, "get_weights")
        if not blank:
            blank.append(model.get_weights() if has_weights else copy.deepcopy(vars(model)))
        elif watch.split.current != folds[-1] or not watch.split.current:
            if has_weights:
                model.set_weights(blank[0])
            else:
                model.__dict__ = copy.deepcopy(blank[0])
        folds.append(watch.split.current)
        return call.run()

    run.on_call(task.plan["fit"], fit)
    watch = Watch(run, task)
    return watch.outcome


def scoring_call(task: Task) -> Probe:
    """The call that is given the scored features."""
    score = task.plan["score"]
    probe = score["call"] if score["how"] == "method" else score["prediction"]
    if not probe:
        raise CannotMeasure("its predictions do not come from a call that could be repeated")
    return probe


def _tables(call: Call) -> list[Any]:
    if tables := fit_tables(call):
        return tables
    raise CannotMeasure(
        f"`{call.name}` is given no table of rows, as in a hand-written training loop, "
        "so the model cannot be fitted on other rows"
    )


def _places(scored: Snapshot, training: Snapshot, predict: Call, fit: Call) -> Array:
    """Where each scored row stands among the training rows, or -1."""
    try:
        return locate(scored, training)
    except CannotMeasure:
        # The two overlap in part. They are features of one model, so equal rows are the same.
        first, second = _tables(predict)[0], _tables(fit)[0]
        here, there = column(first), column(second)
        if len(np.unique(records(second))) < 0.9 * count(second):
            raise
        order = np.argsort(there)
        found = order[np.searchsorted(there[order], here).clip(max=len(there) - 1)]
        return np.where(take(there, found) == here, found, -1)
