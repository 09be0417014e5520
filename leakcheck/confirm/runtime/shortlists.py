"""Keeps a slow search, on other seeds, to the candidates that lead on the program's own split."""

from __future__ import annotations

import time
from functools import partial
from typing import Any

import numpy as np

from .observing import fold_scores
from .plan import Plan, Undo
from .run import Call
from .watch import Watch

_LEADERS = 2
"""Of each run of a search, so many candidates go on its shortlist."""
_SLOW = 0.5
_CANDIDATES = {"GridSearchCV": "param_grid", "RandomizedSearchCV": "param_distributions"}


def prepare(watch: Watch) -> None:
    """Where the choice among the candidates is itself a mistake, they are all tried."""
    for number, split in enumerate(watch.plan["splits"]):
        if not any(_chooses_by(watch.plan, undo, number) for undo in watch.plan["undos"]):
            watch.run.on_call(split["call"], partial(_search, watch, number), when=_is_a_search)


def _chooses_by(plan: Plan, undo: Undo, split: int) -> bool:
    is_rival = any(plan["scores"][rival]["split"] == split for rival in undo["rivals"])
    is_limited = (
        undo["operator"] == "limit_search" and plan["splits"][split]["call"] in undo["sites"]
    )
    return is_rival or is_limited


def _is_a_search(function: Any) -> bool:
    return type(getattr(function, "__self__", None)).__name__ in _CANDIDATES


def _search(watch: Watch, number: int, call: Call) -> Any:
    search, key = call.receiver, repr(watch.run.turn("search", number))
    if key in watch.task.shortlists:
        field = _CANDIDATES[type(search).__name__]
        written, every = dict(vars(search)), _candidates(search)
        kept = [every[at] for at in watch.task.shortlists[key]]
        setattr(search, field, [{name: [value] for name, value in each.items()} for each in kept])
        if "n_iter" in written:
            search.n_iter = len(kept)
        try:
            return call.run()
        finally:
            vars(search).update({name: written[name] for name in {field, "n_iter"} & {*written}})
    started, result = time.process_time(), call.run()
    is_slow, world = time.process_time() - started > _SLOW, watch.task.world
    # A pass for one fold has the scores of that fold alone to go by.
    if is_slow and hasattr(search, "best_index_") and not (world and len(search.cv) == 1):
        means = np.nan_to_num(fold_scores(search).mean(axis=1), nan=-np.inf)
        leaders = [search.best_index_, *np.argsort(-means, kind="stable")[:_LEADERS]]
        watch.outcome.leaders[key] = sorted(set(map(int, leaders)))
    return result


def _candidates(search: Any) -> list[dict[str, Any]]:
    from sklearn.model_selection import ParameterGrid, ParameterSampler

    if hasattr(search, "param_grid"):
        return list(ParameterGrid(search.param_grid))
    drawn = search.param_distributions, search.n_iter
    return list(ParameterSampler(*drawn, random_state=search.random_state))
