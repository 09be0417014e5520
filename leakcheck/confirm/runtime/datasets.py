"""PyTorch's data sets and loaders, whose rows have numbers that subsets carry along."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from .imports import after_import
from .tables import Array, count, take
from .usercode import frames

Place = tuple[tuple[str, int], ...]
"""The lines of the program that lead to a loop over a loader."""


def is_dataset(value: Any) -> bool:
    data = sys.modules.get("torch.utils.data")
    return bool(data) and isinstance(value, data.Dataset) and hasattr(value, "__len__")  # type: ignore[union-attr]


def subset(dataset: Any, rows: Array) -> Any:
    return sys.modules["torch.utils.data"].Subset(dataset, [int(row) for row in rows])


def row_ids(dataset: Any) -> tuple[Any, Array]:
    """The data set that some subsets come from, and the numbers of their rows in it."""
    if not hasattr(dataset, "indices") or not is_dataset(getattr(dataset, "dataset", None)):
        return dataset, np.arange(len(dataset))
    root, ids = row_ids(dataset.dataset)
    return root, ids[np.asarray(dataset.indices)]


def tables_in(dataset: Any) -> list[Any]:
    """The tables that a data set serves its items from, the labels last. No item is made."""
    root, ids = row_ids(dataset)
    members = getattr(root, "tensors", None) or getattr(root, "__dict__", {}).values()
    tables = [table for table in members if count(table) == len(root)] or [np.arange(len(root))]
    tables.sort(key=is_column)
    return tables if root is dataset else [take(table, ids) for table in tables]


def is_column(table: Any) -> bool:
    if isinstance(table, (list, tuple, range)):
        return bool(np.isscalar(table[0]))
    return int(np.prod(table.shape[1:])) == 1


def served(loader: Any) -> Array:
    """The positions in its data set that a loader serves."""
    return np.asarray(getattr(loader.sampler, "indices", np.arange(len(loader.dataset))))


class Loaders:
    """Counts the loops over loaders, and lets operators put another loader in a loop."""

    def __init__(self) -> None:
        self.round = 0
        self.training_rounds: set[int] = set()
        self.place: Place = ()
        self.current: Any = None
        self.changes: list[Callable[[Any], Any]] = []
        after_import("torch.utils.data.dataloader", self._watch)

    def _watch(self, module: Any) -> None:
        def iterate(loader: Any) -> Any:
            self.round += 1
            self.place = tuple((f.f_code.co_filename, f.f_lineno) for f in frames())
            self.current = loader
            for change in self.changes if is_dataset(loader.dataset) else ():
                loader = change(loader)
            return begin(loader)

        begin, module.DataLoader.__iter__ = module.DataLoader.__iter__, iterate


def reloaded(loader: Any, dataset: Any, drop_last: bool | None = None) -> Any:
    """A loader like this one, of another data set."""
    is_shuffled = "Random" in type(loader.sampler).__name__
    return type(loader)(
        dataset,
        loader.batch_size,
        shuffle=is_shuffled,
        collate_fn=loader.collate_fn,
        drop_last=loader.drop_last if drop_last is None else drop_last,
        generator=loader.generator,
    )
