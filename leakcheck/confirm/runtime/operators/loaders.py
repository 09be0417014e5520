"""Changes what PyTorch's loaders serve, where training is a loop and not one call."""

from __future__ import annotations

import copy
import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from .. import datasets
from ..observing import Observation
from ..plan import Undo
from ..run import Call, CannotMeasure
from ..seeds import random_state
from ..splits import Substitutes, side_key
from ..tables import stamp
from ..watch import Loop, Outcome, Watch

_HELD_SHARE = 0.2


def prepare(watch: Watch) -> None:
    """Note which rows each loop trains on or scores, and serve those that were imposed."""
    loaders, loops = watch.loaders, watch.outcome.loops
    current: list[Loop] = []
    stamps: dict[int, str] = {}

    def begin(loader: Any) -> Any:
        root, ids = datasets.row_ids(loader.dataset)
        rows = np.sort(ids[datasets.served(loader)])
        key = side_key(0, rows, loaders.place)
        if id(root) not in stamps:
            stamps[id(root)] = stamp(*datasets.tables_in(root))
        current[:] = [loops.setdefault((loaders.place, key), Loop(stamps[id(root)], rows))]
        if (instead := watch.task.substitutes.get(key)) is None:
            return loader
        return datasets.reloaded(loader, datasets.subset(root, instead))

    def fitted(score: int, call: Call) -> None:
        for loop in current if loaders.round in loaders.training_rounds else ():
            loop.trains = True

    def scored(score: int, observation: Observation) -> None:
        for loop in current:
            loop.scores.add(score)

    loaders.changes.insert(0, begin)
    watch.on_fit.append(fitted)
    watch.on_score.append(scored)


def limit(scout: Outcome, undo: Undo, seed: int) -> Substitutes:
    """Training leaves out the scored rows. If those are all its rows, a fifth of them is scored."""
    scoring = {
        key: loop for (_, key), loop in scout.loops.items() if loop.scores & {*undo["scores"]}
    }
    scoring = {key: loop for key, loop in scoring.items() if not loop.trains}
    substitutes: Substitutes = {}
    for (_, key), loop in scout.loops.items():
        own = {at: other for at, other in scoring.items() if other.root == loop.root}
        if not (loop.trains and own):
            continue
        held = np.unique(np.concatenate([other.rows for other in own.values()]))
        if np.isin(loop.rows, held).mean() > 0.9:
            held = held[np.random.default_rng(seed).random(len(held)) < _HELD_SHARE]
            substitutes |= {at: np.intersect1d(other.rows, held) for at, other in own.items()}
        substitutes[key] = np.setdiff1d(loop.rows, held)
    if not substitutes:
        raise CannotMeasure(
            "its training loop takes no rows from a `DataLoader` of the scored data set, "
            "so it cannot be given other rows"
        )
    return substitutes


def keep_last_batch(watch: Watch, number: int, undo: Undo) -> None:
    def whole(call: Call) -> Any:
        names = [name for name in ("drop_last", "drop_remainder") if name in call.parameters]
        return call.given(**dict.fromkeys(names, False)).run()

    watch.run.on_call(undo["sites"][0], whole)


def drop_augmentation(watch: Watch, number: int, undo: Undo) -> None:
    """The scored loaders' transforms are tried, and those that draw random numbers do nothing."""

    def plain(loader: Any) -> Any:
        if watch.loaders.place not in watch.task.scored_loops:
            return loader
        dataset = _steadied(loader.dataset)
        dataset[0]
        if _draws(lambda: dataset[0]):
            raise CannotMeasure("its augmentation is no transform that could be left out")
        return datasets.reloaded(loader, datasets.subset(dataset, datasets.served(loader)))

    if not watch.task.scored_loops:
        raise CannotMeasure("the scored rows do not come from a PyTorch `DataLoader`")
    watch.loaders.changes.append(plain)


def _steadied(part: Any) -> Any:
    """A copy of a data set, or of a composed transform, with its transforms made `_Steady`."""
    if isinstance(part, (list, tuple)) and part and callable(part[0]):
        return [_steadied(member) for member in part]
    members = getattr(part, "__dict__", {})
    if datasets.is_dataset(part) or isinstance(members.get("transforms"), list):
        part = copy.copy(part)
        vars(part).update({name: _steadied(member) for name, member in members.items()})
        return part
    return _Steady(part) if callable(part) and not isinstance(part, type) else part


class _Steady:
    def __init__(self, transform: Callable[..., Any]) -> None:
        self._transform = transform
        self._is_random: bool | None = None

    def __call__(self, item: Any, *args: Any, **kwargs: Any) -> Any:
        if self._is_random is None:
            self._is_random = _draws(lambda: self._transform(copy.copy(item), *args, **kwargs))
        if not self._is_random:
            return self._transform(item, *args, **kwargs)
        if size := getattr(self._transform, "size", None):  # a random crop also sets the size
            images = sys.modules["torchvision.transforms.functional"]
            return images.center_crop(images.resize(item, min(size)), size)
        return item


def _draws(action: Callable[[], Any]) -> bool:
    before = random_state()
    action()
    return random_state() != before
