"""Limits a model to rows that are not scored (LK201, LK202), or gives it another seed (LK401)."""

from __future__ import annotations

import copy
from dataclasses import dataclass, field, replace
from types import MethodType
from typing import Any

import numpy as np

from .. import metrics
from ..matching import locate
from ..plan import Undo
from ..run import Call, CannotMeasure
from ..seeds import reseed
from ..snapshots import Snapshot
from ..tables import Array, as_array, column, digest, is_pandas, taker
from ..watch import Watch, fit_tables
from .folds import ranks

_FOLDS = 5


@dataclass
class _Fit:
    """A fit that can be repeated on some of its rows."""

    call: Call
    blank: Any
    rows: Snapshot
    models: dict[str, Any] = field(default_factory=dict)

    def on(self, rows: Array) -> Any:
        if (key := digest(rows)) not in self.models:
            again, model = self.call.mapped(taker(self.rows.rows, rows)), copy.deepcopy(self.blank)
            result = (again if model is None else again.on(model)).run()
            self.models[key] = result if model is None else model
        return self.models[key]


def predict_unseen(watch: Watch, number: int, undo: Undo) -> None:
    """Each scored row is predicted by a copy of the model that was fitted without it."""
    fits: list[_Fit] = []

    def fit(call: Call) -> Any:
        fits[:] = [_Fit(call, copy.deepcopy(call.receiver), Snapshot(_tables(call)))]
        return call.run()

    def predict(call: Call) -> Any:
        if not fits:
            raise CannotMeasure("the model's fit did not run before the score")
        [fitted], total = fits, fits[0].rows.rows
        is_scored, places = _overlap(call, fitted)
        if not is_scored.any():
            raise CannotMeasure("none of the scored rows could be found among the training rows")
        if is_scored.mean() < 0.9:
            return call.on(fitted.on(np.flatnonzero(~is_scored))).run()
        is_classifier = metrics.task(fitted.blank) == "classifier"
        classes = column(_tables(fitted.call)[-1]) if is_classifier else None
        random = np.random.default_rng(watch.task.seed)
        folds = ranks(np.arange(total), classes, random) % _FOLDS

        def out_of_fold(model: Any, *args: Any, **kwargs: Any) -> Any:
            return _out_of_fold(Call(call.function, args, kwargs), fitted, folds, places)

        out_of_fold.__name__ = call.name
        return replace(call, function=MethodType(out_of_fold, call.receiver)).run()

    for probe in undo["sites"]:
        watch.run.on_call(probe, fit)
    if not watch.predictions_of(undo):
        raise CannotMeasure("its predictions do not come from a call that could be repeated")
    for probe in watch.predictions_of(undo):
        watch.run.on_call(probe, predict)


def _out_of_fold(call: Call, fitted: _Fit, folds: Array, places: Array) -> Any:
    own = [np.flatnonzero(folds[places] == fold) for fold in range(_FOLDS)]
    parts = [
        call.mapped(taker(len(places), rows)).on(fitted.on(np.flatnonzero(folds != fold))).run()
        for fold, rows in enumerate(own)
        if len(rows)
    ]
    if call.name in ("score", "evaluate"):
        return np.mean(parts, axis=0)
    predicted = np.concatenate([as_array(part) for part in parts])[np.argsort(np.concatenate(own))]
    return type(parts[0])(predicted, call.values[0].index) if is_pandas(parts[0]) else predicted


def _tables(call: Call) -> list[Any]:
    if tables := fit_tables(call):
        return tables
    raise CannotMeasure(f"`{call.name}` is given no table of rows, so it cannot be given others")


def _overlap(predict: Call, fitted: _Fit) -> tuple[Array, Array]:
    """Which training rows are scored, and where each scored row stands among them, or -1."""
    here, there = column(_tables(predict)[0]), column(_tables(fitted.call)[0])
    if np.array_equal(here, there):
        return np.ones(len(there), bool), np.arange(len(there))
    if len(np.unique(there)) > 0.5 * len(there) and np.isin(here, there).any():
        # They are features of one model, so equal rows are the same.
        order = np.argsort(there)
        found = order[np.searchsorted(there[order], here).clip(max=len(there) - 1)]
        return np.isin(there, here), np.where(there[found] == here, found, -1)
    places = locate(Snapshot(_tables(predict)), fitted.rows)
    return np.isin(np.arange(len(there)), places), places


def rebuild_model(watch: Watch, number: int, undo: Undo) -> None:
    """A model that goes on from its last fit is put back to its first state in each fold."""
    blanks: dict[int, Any] = {}
    folds: dict[int, object] = {}

    def reset(model: Any) -> None:
        fold = watch.splits.current(undo["split"]) or object()
        if id(model) not in blanks:
            blanks[id(model)] = _state_of(model)
        elif fold != folds[id(model)]:
            _restore(model, blanks[id(model)])
        folds[id(model)] = fold

    def fit(call: Call) -> Any:
        if fit_tables(call):
            reset(call.receiver)
        return call.run()

    def forward(module: Any, inputs: Any) -> None:
        if watch.splits.current(undo["split"]) and not list(module.children()):
            reset(module)

    for probe in undo["sites"]:
        watch.run.on_call(probe, fit)
    if undo["variant"] == "loop":
        from torch.nn.modules.module import register_module_forward_pre_hook
        from torch.optim.optimizer import register_optimizer_step_pre_hook

        register_module_forward_pre_hook(forward)
        register_optimizer_step_pre_hook(lambda optimizer, *_: reset(optimizer))


def _state_of(model: Any) -> Any:
    if hasattr(model, "get_weights"):
        return model.get_weights()
    return copy.deepcopy(model.state_dict() if hasattr(model, "state_dict") else vars(model))


def _restore(model: Any, state: Any) -> None:
    if hasattr(model, "get_weights"):
        model.set_weights(state)
    elif hasattr(model, "state_dict"):
        model.load_state_dict(copy.deepcopy(state))
    else:
        model.__dict__ = copy.deepcopy(state)


def reseed_estimator(watch: Watch, number: int, undo: Undo) -> None:
    reseed(watch.run, undo["sites"], watch.task.seed)
