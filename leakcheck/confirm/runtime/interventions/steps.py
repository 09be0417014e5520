"""Learned steps: fitted on the training rows only (LK101, LK102), and only once (LK103)."""

from __future__ import annotations

import copy
import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..matching import Link, Snapshot, link, locate
from ..protocol import Trial
from ..run import Call, CannotMeasure, Perform, Run, brief
from ..scores import fold_keys, fold_scores
from ..splits import FoldId
from ..tables import Array, count, take
from ..watch import Outcome, Task, Watch, as_written, compare, fit_tables
from .refitting import extend, refit, tables_of

_KEEPING_ROWS = ("transform", "predict", "scale", "normalize")
_MOST_LINKS = 24


@dataclass
class Ledger:
    """The results of the program, into which each fold's honest pass writes its share."""

    masks: dict[FoldId, list[Array | None]] = field(default_factory=dict)
    """For each fold and each run of the step, the rows that it may learn from."""
    results: dict[tuple[str, int], Any] = field(default_factory=dict)
    """By kind, and by how many of that kind came before."""
    pooled: bool = False
    """The predictions of all folds are scored together."""


def refit_step(perform: Perform, task: Task) -> Trial:
    written: Outcome = perform(_find_training_rows, task)
    honest, folds = written, list(written.memo.masks)
    for fold in folds:
        honest = perform(_refitted, task, honest.memo, fold, fold == folds[-1])
    return compare(task, written, honest)


def _find_training_rows(run: Run, task: Task) -> Callable[[], Outcome]:
    ledger = Ledger()
    steps: list[Snapshot] = []
    fits: list[Snapshot] = []
    links: list[Link] = []

    def step(call: Call) -> Any:
        tables = tables_of(call)
        if len(steps) > 20 and steps[-1].shares_rows_with(tables[0]):
            steps.append(steps[-1])
            return call.run()
        steps.append(Snapshot(tables))
        return passed(call)

    def passed(call: Call) -> Any:
        if not steps or len(links) >= _MOST_LINKS or not (tables := fit_tables(call)):
            return call.run()
        before, result = link(tables), call.run()
        keeps_rows = call.name.endswith(_KEEPING_ROWS) and count(result) == count(tables[0])
        links.append(before + link([result]) if keeps_rows else before)
        return result

    def seen(table: Any) -> Any:
        if steps and len(links) < _MOST_LINKS and getattr(table, "ndim", 0) == 2 and count(table):
            links.append(link([table]))
        return table

    def fit(call: Call) -> Any:
        if tables := fit_tables(call):
            fits.append(Snapshot(tables))
            if not watch.split.divisions:
                watch.split.current = [(-1, len(fits) - 1)]
        return call.run()

    def conclude() -> Outcome:
        outcome = watch.outcome(ledger)
        if not steps:
            raise CannotMeasure("the step did not run before the score")
        divided = (division.snapshot for division in watch.split.divisions if division.snapshot)
        for snapshot in {*steps, *fits, *divided}:
            snapshot.follow(links)
        try:
            ledger.masks = _by_split(steps, watch)
        except CannotMeasure:
            if not fits:
                raise
            ledger.masks = _by_fit(steps, fits, watch)
        ledger.results |= {("score", at): seen for at, seen in enumerate(outcome.observations)}
        scored = {fold for observation in outcome.observations for fold in observation.folds}
        ledger.pooled = not scored >= set(ledger.masks) and bool(task.plan["score"]["prediction"])
        return outcome

    run.on_call(task.plan["sites"][0], step)
    for probe in task.plan["calls_on_the_way"]:
        run.on_call(probe, passed)
    for probe in task.plan["tables_on_the_way"]:
        run.on_value(probe, seen)
    if not (task.plan["split"] and task.plan["split"]["call"] == task.plan["fit"]):
        run.on_call(task.plan["fit"], fit)
    _Stitcher(run, task, ledger, None, lambda: watch)
    watch = Watch(run, task, look=True)
    return conclude


def _by_split(steps: list[Snapshot], watch: Watch) -> dict[FoldId, list[Array | None]]:
    masks = {}
    for number, division in enumerate(watch.split.divisions):
        assert division.snapshot
        places = _places(steps, division.snapshot)
        for fold, (train, _) in enumerate(division.folds):
            masks[number, fold] = [None if at is None else np.isin(at, train) for at in places]
    return _checked(masks)


def _by_fit(
    steps: list[Snapshot], fits: list[Snapshot], watch: Watch
) -> dict[FoldId, list[Array | None]]:
    """Where the split shows nothing, the training rows are those that reach the model."""
    folds = watch.split.folds or [(-1, number) for number in range(len(fits))]
    if len(folds) != len(fits) and len(folds) > 1:
        raise CannotMeasure("its rows could not be matched with those of each fold")
    found = {fold: _places(steps, fit) for fold, fit in zip(folds, fits, strict=False)}
    return _checked({f: [None if at is None else at >= 0 for at in found[f]] for f in found})


def _places(steps: list[Snapshot], among: Snapshot) -> list[Array | None]:
    """A helper may also run on rows that have nothing to do with the split; those give None."""
    found: dict[Snapshot, Array | None] = {}
    for step in dict.fromkeys(steps):
        try:
            found[step] = locate(step, among)
        except CannotMeasure:
            if step.rows >= among.rows or len(steps) == 1:
                raise
            found[step] = None
    return [found[step] for step in steps]


def _checked(masks: dict[FoldId, list[Array | None]]) -> dict[FoldId, list[Array | None]]:
    if not any(m is not None and 0 < m.sum() < len(m) for each in masks.values() for m in each):
        raise CannotMeasure("no held-out row could be found among the rows that the step saw")
    return masks


def _refitted(
    run: Run, task: Task, ledger: Ledger, fold: FoldId, is_last: bool
) -> Callable[[], Outcome]:
    masks = iter(ledger.masks[fold])
    fits = itertools.count()

    def step(call: Call) -> Any:
        mask = next(masks, None)
        if mask is None or mask.all() or not mask.any():
            return call.run()
        if count(tables_of(call)[0]) != len(mask):
            raise CannotMeasure("the step gets other rows from one run to the next")
        try:
            return refit(call, mask)
        except CannotMeasure:
            raise
        except Exception as error:
            raise CannotMeasure(f"on the training rows alone it raises {brief(error)}") from None

    def fit(call: Call) -> Any:
        if not watch.split.divisions:
            watch.split.current = [(-1, next(fits))]
        return call.run()

    def is_done() -> bool:
        if len(watch.observations) >= task.reading["count"]:
            return True
        return not is_last and len(watch.observations) > stitcher.last_score_of(fold)

    def conclude() -> Outcome:
        for at, observation in enumerate(watch.observations):
            if not stitcher.is_stitched and fold not in observation.folds:
                watch.observations[at] = ledger.results.get(("score", at), observation)
            ledger.results["score", at] = watch.observations[at]
        return watch.outcome(ledger)

    run.on_call(task.plan["sites"][0], step)
    run.on_call(task.plan["fit"], fit)
    is_alone = len(ledger.masks) == 1
    stitcher = _Stitcher(run, task, ledger, fold, lambda: watch, active=not is_alone)
    watch = Watch(run, task, until=is_done)
    return (lambda: watch.outcome(ledger)) if is_alone else conclude


class _Stitcher:
    """Lets a pass compute one fold, and takes the results of the others from the ledger."""

    def __init__(
        self,
        run: Run,
        task: Task,
        ledger: Ledger,
        fold: FoldId | None,
        watch: Callable[[], Watch],
        active: bool = True,
    ) -> None:
        self._ledger, self._fold, self._watch = ledger, fold, watch
        self._calls, self._predictions = itertools.count(), itertools.count()
        self.is_stitched = ledger.pooled
        if active and task.plan["split"]:
            run.on_call(task.plan["split"]["call"], self._cross_validation)
        if active and (ledger.pooled or fold is None):
            run.on_call(task.plan["score"]["prediction"], self._prediction)

    def last_score_of(self, fold: FoldId) -> float:
        scores = [(at, o) for (kind, at), o in self._ledger.results.items() if kind == "score"]
        own = [at for at, observation in scores if fold in observation.folds]
        return max(own) if own and not self.is_stitched else np.inf

    def _prediction(self, call: Call) -> Any:
        if "cv" in call.parameters:
            return call.run()
        key, results = ("prediction", next(self._predictions)), self._ledger.results
        if self._fold is None or self._fold in self._watch().split.current:
            results[key] = call.run()
        return copy.copy(results[key])

    def _cross_validation(self, call: Call) -> Any:
        is_search = call.name == "fit"
        if not (is_search or "cv" in call.parameters):
            return call.run()
        self.is_stitched = True
        key, results = ("folds", number := next(self._calls)), self._ledger.results
        if self._fold is None:
            result = call.run()
            if is_search and not hasattr(result, "best_index_"):
                raise CannotMeasure("the estimator does not tell the scores of its own folds")
            results[key] = fold_scores(result) if is_search else _without_models(result)
            return result
        division, place = self._fold
        if is_search:
            return self._search(call, results[key], place if division == number else None)
        if division == number:
            fold = call.get("cv")[place]
            if call.name == "cross_val_predict":
                results[key][fold[1]] = _predict_fold(call, *fold)
            elif isinstance(own := call.given(cv=[fold]).run(), dict):
                for name in results[key]:
                    results[key][name][place] = own[name][0]
            else:
                results[key][place] = own[0]
        return copy.deepcopy(results[key])

    def _search(self, call: Call, scores: Array, place: int | None) -> Any:
        search = call.receiver
        search.cv = [search.cv[place or 0]]
        call.run()
        if place is not None:
            scores[:, place] = fold_scores(search)[:, 0]
        search.n_splits_ = scores.shape[1]
        search.cv_results_.update(zip(fold_keys(search), scores.T, strict=True))
        search.best_index_ = np.nanargmax(scores.mean(axis=1))
        return search


def _without_models(result: Any) -> Any:
    if not isinstance(result, dict):
        return copy.copy(result)
    return {name: copy.copy(values) for name, values in result.items() if name != "indices"}


def _predict_fold(call: Call, train: Array, held: Array) -> Any:
    from sklearn.base import clone

    features = call.get("X")
    model = clone(call.get("estimator")).fit(take(features, train), take(call.get("y"), train))
    return getattr(model, call.get("method") or "predict")(take(features, held))


def reuse_training_fit(perform: Perform, task: Task) -> Trial:
    return compare(task, perform(as_written, task), perform(_fitted_once, task))


def _fitted_once(run: Run, task: Task) -> Callable[[], Outcome]:
    learned: list[tuple[Any, Any, Any]] = []
    """For each run on the training part: the fitted object, its input and its result."""
    undone: list[Call] = []

    def first(call: Call) -> Any:
        source, result = copy.copy(tables_of(call)[0]), call.run()
        fitted = copy.deepcopy(call.receiver) if hasattr(call.receiver, "transform") else None
        learned.append((fitted, source, copy.copy(result)))
        return result

    def second(call: Call) -> Any:
        if not learned:
            raise CannotMeasure("the held-out part is fitted before the training part")
        # A loop over columns or folds fits them in the same order for both parts.
        fitted, source, result = learned[len(undone) % len(learned)]
        undone.append(call)
        features = tables_of(call)[0]
        if "fit" not in call.name:
            is_row_wise = count(result) == count(source) != count(features)
            return extend(source, result, features, call.run()) if is_row_wise else result
        vars(call.receiver).update(vars(fitted))
        try:
            return call.receiver if call.name == "fit" else call.receiver.transform(features)
        except ValueError as error:
            raise CannotMeasure(f"with the training part's fit it raises {brief(error)}") from None

    def conclude() -> Outcome:
        if not undone:
            raise CannotMeasure(run.failure or "the second fit did not run before the score")
        return watch.outcome()

    again, original = task.plan["sites"]
    run.on_call(original, first)
    run.on_call(again, second)
    watch = Watch(run, task)
    return conclude
