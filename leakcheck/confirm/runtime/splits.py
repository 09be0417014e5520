"""Watches a split: notes its folds, draws them from another seed, or puts others in their place."""

from __future__ import annotations

import copy
import itertools
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from .protocol import Cut, SplitPlan
from .run import Call, Run
from .seeds import successor
from .snapshots import Snapshot
from .tables import Array, count, digest, is_pandas, live_tables, numbers, take

Fold = tuple[Array, Array]
"""The positions of the training rows, and of the held-out rows."""
FoldId = tuple[int, int]
"""The number of a division, and of a fold in it."""


@dataclass
class Division:
    """One run of a split."""

    tables: list[Any]
    folds: list[Fold]
    labels: Any = None
    groups: Any = None
    splitter: Any = None
    snapshot: Snapshot | None = None

    @property
    def rows(self) -> int:
        return count(self.tables[0])


class SplitWatch:
    """Seed 0 is the split as written."""

    def __init__(
        self,
        run: Run,
        plan: SplitPlan | None,
        seed: int,
        *,
        imposed: Sequence[list[Fold]] = (),
        kept_cells: int = 0,
    ) -> None:
        self.divisions: list[Division] = []
        self.current: list[FoldId] = []
        """The folds that the program is working on."""
        self._seed = seed
        self._imposed = imposed
        self._kept_cells = kept_cells
        self.moves = bool(seed and plan and plan["moves"])
        self._calls = itertools.count()
        self._listed_fits: Iterator[int] | None = None
        if plan:
            self._calls_each = 1 + len(plan["twins"])
            for probe in [plan["call"], *plan["twins"]]:
                run.on_call(probe, self._split)
            cuts = _Cuts(self)
            for number, cut in enumerate(plan["cuts"]):
                cuts.watch(run, number, cut)

    @property
    def folds(self) -> list[FoldId]:
        return [(d, f) for d, made in enumerate(self.divisions) for f in range(len(made.folds))]

    @property
    def fingerprint(self) -> str:
        return digest(*map(self.held, self.folds))

    def held(self, fold: FoldId) -> Array:
        return np.sort(self.divisions[fold[0]].folds[fold[1]][1])

    def note_fit(self) -> None:
        """Where the program listed the folds beforehand, each fit is on the next one."""
        if self._listed_fits:
            self.current = [(len(self.divisions) - 1, next(self._listed_fits))]

    def begin(self, division: Division) -> list[Fold]:
        number = len(self.divisions)
        if number < len(self._imposed):
            division.folds = self._imposed[number]
        if self._kept_cells:
            division.snapshot = Snapshot(division.tables, self._kept_cells)
        self.divisions.append(division)
        self.current = [(number, fold) for fold in range(len(division.folds))]
        self._listed_fits = None
        return division.folds

    @property
    def is_imposed(self) -> bool:
        return bool(self._imposed)

    def moved(self, rows: Array, total: int) -> Array:
        return (rows + self._successor(0)) % total if self.moves else rows

    def _split(self, call: Call) -> Any:
        if call.name == "train_test_split" and call.receiver is None:
            return self._train_test_split(call)
        if call.name == "split" and hasattr(call.receiver, "get_n_splits"):
            return self._one_by_one(self._divide(call, call.receiver))
        if "cv" in call.parameters and "estimator" in call.parameters:
            splitter = _splitter(call.get("cv"), call.get("estimator"), call.get("y"))
            return call.given(cv=self._divide(call, splitter)).run()
        if call.name == "fit" and hasattr(search := call.receiver, "cv"):
            if search.cv is not None or hasattr(search, "estimator"):
                return self._search(call, search)
        return call.run()

    def _train_test_split(self, call: Call) -> list[Any]:
        tables, options = list(call.args), dict(call.kwargs)
        if next(self._calls) % self._calls_each:
            if count(tables[0]) != self.divisions[-1].rows:
                return list(call.run())
            return [take(table, side) for table in tables for side in self.divisions[-1].folds[0]]
        if self._seed and options.get("shuffle", True):
            options["random_state"] = self._successor(options.get("random_state"))
        places = np.arange(total := count(tables[0]))
        train, held = call.function(self.moved(places, total), **options)
        labels = next((t for t in tables[1:] if np.ndim(t) == 1), options.get("stratify"))
        [fold] = self.begin(Division(_indexed(tables[0]) + tables, [(train, held)], labels))
        return [take(table, side) for table in tables for side in fold]

    def _search(self, call: Call, search: Any) -> Any:
        written = search.cv
        search.cv = self._divide(call, _splitter(written, search, call.get("y")))
        try:
            return call.run()
        finally:
            search.cv = written

    def _divide(self, call: Call, splitter: Any) -> list[Fold]:
        features, labels, groups = call.get("X"), call.get("y"), call.get("groups")
        data = [features, labels, groups if "Group" in type(splitter).__name__ else None]
        if not hasattr(splitter, "random_state"):
            data[2] = groups
        order = np.arange(count(features))
        if self._seed and getattr(splitter, "shuffle", hasattr(splitter, "random_state")):
            splitter = copy.copy(splitter)
            splitter.random_state = self._successor(splitter.random_state)
        elif self._seed and type(splitter).__name__ in ("KFold", "StratifiedKFold"):
            # Other folds that are still runs of neighbouring rows.
            order = np.roll(order, self._successor(0) % len(order))
            data = [order, labels if labels is None else take(labels, order), None]
        folds = [(order[train], order[held]) for train, held in splitter.split(*data)]
        tables = [table for table in (features, labels) if table is not None]
        return self.begin(Division(tables, folds, labels, groups, splitter))

    def _one_by_one(self, folds: list[Fold]) -> Iterator[Fold]:
        for name, fold in zip(list(self.current), folds, strict=True):
            self.current = [name]
            yield fold
        self._listed_fits = itertools.cycle(range(len(folds)))

    def _successor(self, old: Any) -> int:
        return successor(old, self._seed, len(self.divisions))


def _indexed(index: Any) -> list[Any]:
    """If what is split is an index or row numbers, the program's tables that it stands for."""
    alike = (t for _, t in live_tables() if count(t) == count(index) and np.ndim(t) == 2)
    if hasattr(index, "get_indexer"):
        return [table for table in alike if is_pandas(table) and table.index.equals(index)][:1]
    return [take(table, np.asarray(index)) for table in alike][:1] if _is_permutation(index) else []


def _splitter(cv: Any, estimator: Any, labels: Any) -> Any:
    from sklearn.base import is_classifier
    from sklearn.model_selection import check_cv

    return check_cv(cv, labels, classifier=is_classifier(estimator))


class _Cuts:
    """A hand-written split: the subscripts and calls that each take one side of one table."""

    def __init__(self, split: SplitWatch) -> None:
        self._split = split
        self._lead: int | None = None
        """The cut that comes first. Each time it runs, another fold begins."""
        self._table = ""
        self._rounds: list[bytes] = []
        self._fold = 0

    def watch(self, run: Run, number: int, cut: Cut) -> None:
        side = partial(self._side, number, cut["held"])
        if cut["is_call"]:
            run.on_call(cut["probe"], partial(self._call, side))
        else:
            run.on_value(cut["probe"], lambda table: Subscripted(table, side))

    def _call(self, side: Callable[[Any, Array], Array | None], call: Call) -> Any:
        table, part = call.receiver, call.run()
        if not (is_pandas(table) and is_pandas(part) and table.index.is_unique):
            return part
        rows = side(table, table.index.get_indexer(part.index))
        return part if rows is None else take(table, rows)

    def _side(self, number: int, is_held: bool, table: Any, rows: Array) -> Array | None:
        """Note that a cut takes these rows, and give those that it should take instead."""
        split, total = self._split, count(table)
        if _is_permutation(table) or not 0 < len(rows) < total:
            return None
        rows = split.moved(rows, total)
        if self._lead in (None, number):
            self._lead = number
            self._begin_fold(table, rows, is_held)
        division = split.divisions[-1]
        if division.rows != total:
            return None
        if division.labels is None and np.ndim(table) == 1:
            division.labels = table
        if split.is_imposed:
            return division.folds[self._fold % len(division.folds)][is_held]
        train, held = division.folds[self._fold]
        division.folds[self._fold] = (train, rows) if is_held else (rows, held)
        return rows if split.moves else None

    def _begin_fold(self, table: Any, rows: Array, is_held: bool) -> None:
        split, total = self._split, count(table)
        mark = digest(total, numbers(take(table, np.arange(min(total, 50))))[1])
        if mark != self._table:
            self._table, self._rounds = mark, []
            split.begin(Division([table], []))
        if rows.tobytes() not in self._rounds:
            self._rounds.append(rows.tobytes())
            if not split.is_imposed:
                rest = np.setdiff1d(np.arange(total), rows)
                split.divisions[-1].folds.append((rest, rows) if is_held else (rows, rest))
        self._fold = self._rounds.index(rows.tobytes())
        split.current = [(len(split.divisions) - 1, self._fold)]


class Subscripted:
    """Stands for a table, or for its `iloc` or `loc`, for the length of one subscript."""

    def __init__(self, target: Any, side: Callable[[Any, Array], Array | None]) -> None:
        self._target = target
        self._side = side

    def __getitem__(self, key: Any) -> Any:
        part = self._target[key]
        indexer = type(self._target).__name__.endswith("LocIndexer") and self._target.name
        table = self._target.obj if indexer else self._target
        row_key, *rest = key if isinstance(key, tuple) else (key,)
        try:
            places = np.arange(count(table))
            if is_pandas(table):
                series = sys.modules["pandas"].Series(places, table.index)
                places = getattr(series, indexer) if indexer else series
            positions = np.asarray(places[row_key])
        except (LookupError, TypeError, ValueError):  # it does not pick rows
            return part
        picks_rows = positions.shape == (count(part),)
        if not picks_rows or (rows := self._side(table, positions)) is None:
            return part
        chosen = take(table, rows)
        whole = getattr(chosen, indexer) if indexer else chosen
        return whole[(slice(None), *rest)] if rest else chosen


def _is_permutation(table: Any) -> bool:
    """Whether it holds row numbers, which a later cut uses."""
    if not isinstance(table, (np.ndarray, list)) or np.ndim(table[:2]) != 1:
        return False
    return (
        np.asarray(table).dtype.kind in "iu"
        and (np.sort(table) == np.arange(len(table))).all().item()
    )
