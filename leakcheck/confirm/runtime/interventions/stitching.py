"""Puts the score of a cross-validation together from one honest pass for each fold."""

from __future__ import annotations

import copy
import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..run import Call, CannotMeasure, Run
from ..scores import fold_keys, fold_scores
from ..splits import FoldId
from ..tables import Array, take
from ..watch import Task, Watch


@dataclass
class Ledger:
    """The results of the program, into which each fold's honest pass writes its share."""

    masks: dict[FoldId, list[Array | None]] = field(default_factory=dict)
    """For each fold and each run of the step, the rows that it may learn from."""
    results: dict[tuple[str, int], Any] = field(default_factory=dict)
    """By kind, and by how many of that kind came before."""
    pooled: bool = False
    """The predictions of all folds are scored together."""


class Stitcher:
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
