"""Puts a cross-validation's results together from one honest pass for each fold."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from ..observing import fold_keys, fold_scores
from ..run import Call, CannotMeasure, Turn
from ..seeds import random_state, set_random_state
from ..splits import Division, Fold, FoldId
from ..tables import Array, take
from ..watch import Watch
from .scouting import Mask


@dataclass
class World:
    """One pass in which steps are limited, and the folds whose training rows those are."""

    masks: dict[int, dict[Turn, Mask]] = field(default_factory=dict)
    folds: set[FoldId] = field(default_factory=set)
    readings: set[int] = field(default_factory=set)
    anchors: dict[Turn, tuple[Division, Array]] = field(default_factory=dict)
    results: dict[Turn, Any] = field(default_factory=dict)
    """Those of the passes before, which stand in for the other folds."""
    stitched: set[int] = field(default_factory=set)
    """The splits whose folds have passes of their own. Of a sweep, only the winner's have."""
    pooled: set[int] = field(default_factory=set)
    """The scores that take the predictions of all folds together."""
    counts: dict[int, int] = field(default_factory=dict)
    """How many observations of each score reach to the last of its folds."""


class Stitcher:
    """Without a world it records the results. In one, it computes only that world's folds."""

    def __init__(self, watch: Watch) -> None:
        self._watch, self._world = watch, watch.task.world
        self._results = watch.outcome.results = dict(self._world.results if self._world else {})
        for number, split in enumerate(watch.plan["splits"]):
            watch.run.on_call(split["call"], partial(self._cross_validation, number))
        for score in self._world.pooled if self._world else watch.task.scores:
            if (plan := watch.plan["scores"][score])["how"] in ("metric", "arithmetic", "named"):
                watch.run.on_call(plan["prediction"], partial(self._prediction, score))

    def _prediction(self, score: int, call: Call) -> Any:
        if "cv" in call.parameters or self._watch.plan["scores"][score]["in_batches"]:
            return call.run()
        key = self._watch.run.turn("prediction", score)
        if self._world and self._world.folds.isdisjoint(self._watch.folds_of(score)):
            return copy.copy(self._results[key])
        result = call.run()
        self._results[key] = (
            result.detach().clone() if hasattr(result, "detach") else copy.copy(result)
        )
        return result

    def _cross_validation(self, split: int, call: Call) -> Any:
        is_search = call.name == "fit" and hasattr(call.receiver, "cv")
        division = self._watch.splits.watches[split].latest
        if not (division and (is_search or "cv" in call.parameters)):
            return call.run()
        key, results = division.id, self._results
        if not self._world:
            folds = _NotingFolds(division.folds, [])
            result = call.run() if is_search else call.given(cv=folds).run()
            results[_of_states(key)] = [*folds.states, random_state()]
            if not is_search:
                results[key] = copy.deepcopy(result)
            elif hasattr(result, "best_index_"):
                results[key] = fold_scores(result)
            return result
        places = sorted(fold for at, fold in self._world.folds if at == key)
        if split not in self._world.stitched or (is_search and not places):
            return call.run()
        if key not in results:
            raise CannotMeasure("the estimator does not tell the scores of its own folds")
        results[key] = copy.deepcopy(results[key])
        if is_search:
            return _search(call, results[key], places)
        states = results[_of_states(key)]
        for place in places:
            fold = division.folds[place]
            set_random_state(states[place])
            if call.name == "cross_val_predict":
                results[key][fold[1]] = _predict_fold(call, *fold)
            elif isinstance(own := call.given(cv=[fold]).run(), dict):
                for name in results[key].keys() - {"indices"}:
                    results[key][name][place] = own[name][0]
            else:
                results[key][place] = own[0]
        set_random_state(states[-1])
        return copy.deepcopy(results[key])


@dataclass
class _NotingFolds:
    """Notes the random state at each fold, so that an unseeded model gets the same seed again."""

    folds: list[Fold]
    states: list[tuple[Any, ...]]

    def get_n_splits(self, *_: Any, **__: Any) -> int:
        return len(self.folds)

    def split(self, *_: Any, **__: Any) -> Iterator[Fold]:
        for fold in self.folds:
            self.states.append(random_state())
            yield fold


def _of_states(division: Turn) -> Turn:
    return ("random states", *division[0]), division[1], division[2]


def _search(call: Call, scores: Array, places: list[int]) -> Any:
    search = call.receiver
    search.cv = [search.cv[place] for place in places]
    call.run()
    scores[:, places] = fold_scores(search)
    search.n_splits_ = scores.shape[1]
    search.cv_results_.update(zip(fold_keys(search), scores.T, strict=True))
    search.best_index_ = np.nanargmax(scores.mean(axis=1))
    return search


def _predict_fold(call: Call, train: Array, held: Array) -> Any:
    from sklearn.base import clone

    features = call.get("X")
    model = clone(call.get("estimator")).fit(take(features, train), take(call.get("y"), train))
    return getattr(model, call.get("method") or "predict")(take(features, held))
