"""Watches the splits: notes their folds, draws them from another seed, or imposes other rows."""

from __future__ import annotations

import copy
import itertools
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from . import datasets
from .plan import Plan, SplitPlan
from .run import Call, CannotMeasure, Run, Turn
from .seeds import successor
from .tables import Array, codes, column, count, digest, is_pandas, live_tables, stamp, take

Fold = tuple[Array, Array]
"""The positions of the training rows, and of the held-out rows."""
FoldId = tuple[Turn, int]
"""A division, and the number of a fold in it."""
Substitutes = dict[str, Array]
"""The rows to take instead of some others, by the `side_key` of those."""
_MOST_CLASSES = 50


def side_key(total: int, rows: Array, within: object = None) -> str:
    """Equal wherever the same rows are taken, as from the features and from their labels."""
    return digest(total, np.asarray(rows, np.int64), repr(within))


@dataclass(eq=False)
class Division:
    """One run of a split."""

    id: Turn
    split: int
    tables: list[Any]
    folds: list[Fold]
    labels: Any = None
    groups: Any = None
    is_stratified: bool = False
    is_by_hand: bool = False
    facts: dict[int, Any] = field(default_factory=dict)
    """For each undo, what it needs to know about each row, or why that is not known."""

    @cached_property
    def rows(self) -> int:
        return count(self.tables[0])

    @cached_property
    def stamp(self) -> str:
        """Equal for divisions of the same table."""
        return stamp(*self.tables)

    @property
    def label_values(self) -> Array:
        """None if the labels are not known."""
        return None if self.labels is None else column(self.labels)

    @property
    def classes(self) -> Array | None:
        """The labels as 0, 1, 2..., if they are classes."""
        labels = self.label_values
        if labels is None or len(np.unique(labels)) > min(_MOST_CLASSES, len(labels) / 4):
            return None
        return codes(labels)

    def without_tables(self) -> Division:
        return replace(self, tables=[range(self.rows)], labels=self.label_values, groups=None)


class Splits:
    """Seed 0 is each split as written."""

    def __init__(self, run: Run, plan: Plan, seed: int, substitutes: Substitutes) -> None:
        self.run, self.seed, self.substitutes = run, seed, substitutes
        self.divisions: dict[Turn, Division] = {}
        self.on_division: list[Callable[[Division], None]] = []
        """Each may change the folds of a library's split."""
        self.watches = [SplitWatch(self, at, split) for at, split in enumerate(plan["splits"])]
        if substitutes and any(split["cuts"] for split in plan["splits"]):
            own = {cut["probe"]["number"] for split in plan["splits"] for cut in split["cuts"]}
            for probe in plan["subscripts"]:  # the labels may be cut where the analysis saw no cut
                if probe["number"] not in own:
                    run.on_value(probe, partial(subscripted, side=self.substitute))

    def substitute(self, table: Any, rows: Array) -> Array | None:
        return (
            None if _is_permutation(table) else self.substitutes.get(side_key(count(table), rows))
        )

    def current(self, split: int | None) -> list[FoldId]:
        """The folds of a split that the program is working on."""
        return [] if split is None else self.watches[split].current

    def fold(self, fold: FoldId) -> Fold:
        return self.divisions[fold[0]].folds[fold[1]]


class SplitWatch:
    def __init__(self, splits: Splits, number: int, plan: SplitPlan) -> None:
        self.current: list[FoldId] = []
        self.latest: Division | None = None
        self._splits, self._number, self._like = splits, number, plan["like"]
        self._listed_fits: Iterator[int] | None = None
        self._lead: int | None = None
        """The cut that comes first. Each time it runs, another fold begins."""
        self._rounds: list[str] = []
        splits.run.on_call(plan["call"], self._split)
        for at, cut in enumerate(plan["cuts"]):
            side = partial(self._side, at, cut["held"])
            if cut["is_call"]:
                splits.run.on_call(cut["probe"], partial(_cut_by_call, side))
            else:
                splits.run.on_value(cut["probe"], partial(subscripted, side=side))

    def note_fit(self) -> None:
        """Where the program listed the folds beforehand, each fit is on the next one."""
        if self._listed_fits and self.latest:
            self.current = [(self.latest.id, next(self._listed_fits))]

    def _begin(self, tables: list[Any], folds: list[Fold], **known: Any) -> list[Fold]:
        splits, total = self._splits, count(tables[0])
        division = Division(
            splits.run.turn("split", self._number), self._number, tables, folds, **known
        )
        if splits.substitutes:
            division.folds = [
                (
                    splits.substitutes.get(side_key(total, train, False), train),
                    splits.substitutes.get(side_key(total, held, True), held),
                )
                for train, held in folds
            ]
        splits.divisions[division.id] = self.latest = division
        self.current = [(division.id, fold) for fold in range(len(folds))]
        self._listed_fits = None
        for listener in splits.on_division:
            listener(division)
        return division.folds

    def _split(self, call: Call) -> Any:
        name = self._like or call.name
        if name == "train_test_split" and call.receiver is None:
            return self._train_test_split(call)
        if name == "random_split":
            return self._random_split(call)
        if call.name == "split" and hasattr(call.receiver, "get_n_splits"):
            return self._one_by_one(self._divide(call, call.receiver))
        if "cv" in call.parameters and "estimator" in call.parameters:
            splitter = _splitter(call.get("cv"), call.get("estimator"), call.get("y"))
            return call.given(cv=self._divide(call, splitter)).run()
        if call.name == "fit" and call.kwargs.get("validation_split"):
            return self._validation_split(call)
        if call.name == "fit" and hasattr(search := call.receiver, "cv"):
            if search.cv is not None or hasattr(search, "estimator"):
                return self._search(call, search)
        return call.run()

    def _train_test_split(self, call: Call) -> list[Any]:
        tables, options = list(call.args), dict(call.kwargs)
        if self._splits.seed and options.get("shuffle", True):
            options["random_state"] = self._successor(options.get("random_state"))
        seen = datasets.tables_in(tables[0]) if datasets.is_dataset(tables[0]) else tables
        train, held = call.function(np.arange(count(seen[0])), **options)
        stratify = options.get("stratify")
        labels = next((t for t in seen[1:] if datasets.is_column(t)), stratify)
        [fold] = self._begin(
            _indexed(seen[0]) + seen,
            [(train, held)],
            labels=labels,
            is_stratified=stratify is not None,
        )
        return [_rows_of(table, side) for table in tables for side in fold]

    def _random_split(self, call: Call) -> list[Any]:
        """The largest part is trained on, and the others are held out."""
        if self._splits.seed:
            own = call.get("generator")
            seed = self._successor(None if own is None else own.initial_seed())
            call = call.given(generator=sys.modules["torch"].Generator().manual_seed(seed))
        parts, dataset = call.run(), call.values[0]
        tables = datasets.tables_in(dataset) if datasets.is_dataset(dataset) else [dataset]
        others = [np.asarray(part.indices) for part in parts]
        train = others.pop(largest := int(np.argmax([len(part) for part in parts])))
        labels = tables[-1] if len(tables) > 1 and datasets.is_column(tables[-1]) else None
        [(train, held)] = self._begin(tables, [(train, np.concatenate(others))], labels=labels)
        ends = np.cumsum([len(other) for other in others])
        sides = np.split(held, ends[:-1] * len(held) // ends[-1])
        sides.insert(largest, train)
        return [datasets.subset(dataset, side) for side in sides]

    def _validation_split(self, call: Call) -> Any:
        """Keras holds out the last rows."""
        features, labels = call.get("x"), call.get("y")
        if isinstance(features, (list, tuple, dict)) or not count(labels):
            return call.run()
        rows = np.arange(count(labels))
        sides = np.split(rows, [int(len(rows) * (1 - call.kwargs["validation_split"]))])
        [(train, held)] = self._begin([features, labels], [(sides[0], sides[1])], labels=labels)
        trained = call.mapped(lambda v: take(v, train) if count(v) == len(rows) else v)
        checked = take(features, held), take(labels, held)
        return trained.given(validation_split=0.0, validation_data=checked).run()

    def _search(self, call: Call, search: Any) -> Any:
        written = search.cv
        search.cv = self._divide(call, _splitter(written, search, call.get("y")))
        try:
            return call.run()
        finally:
            search.cv = written

    def _divide(self, call: Call, splitter: Any) -> list[Fold]:
        features, labels, groups = call.get("X"), call.get("y"), call.get("groups")
        kind = type(splitter).__name__
        is_grouped = "Group" in kind or not hasattr(splitter, "random_state")
        data = [features, labels, groups if is_grouped else None]
        tables = datasets.tables_in(features) if datasets.is_dataset(features) else [features]
        order, seed = np.arange(count(tables[0])), self._splits.seed
        if seed and getattr(splitter, "shuffle", hasattr(splitter, "random_state")):
            splitter = copy.copy(splitter)
            splitter.random_state = self._successor(splitter.random_state)
        elif seed and kind in ("KFold", "StratifiedKFold"):
            # Other folds that are still runs of neighbouring rows.
            order = np.roll(order, successor(0, seed, None) % len(order))
            data = [order, labels if labels is None else take(labels, order), None]
        folds = [(order[train], order[held]) for train, held in splitter.split(*data)]
        tables = _indexed(features) + tables + ([] if labels is None else [labels])
        return self._begin(
            tables, folds, labels=labels, groups=groups, is_stratified="Stratified" in kind
        )

    def _one_by_one(self, folds: list[Fold]) -> Iterator[Fold]:
        for name, fold in zip(list(self.current), folds, strict=True):
            self.current = [name]
            yield fold
        self._listed_fits = itertools.cycle(range(len(folds)))

    def _successor(self, old: Any) -> int:
        return successor(old, self._splits.seed, self._splits.run.turn("seed", self._number))

    def _side(self, cut: int, is_held: bool, table: Any, rows: Array) -> Array | None:
        """Note that a hand-written cut takes these rows, and give those to take instead."""
        total = count(table)
        if _is_permutation(table) or not 0 < len(rows) < total:
            return None
        instead = self._splits.substitute(table, rows)
        rows = rows if instead is None else instead
        if self._lead in (None, cut):
            self._lead = cut
            self._begin_fold(table, rows, is_held)
        if (division := self.latest) and division.rows == total:
            if division.labels is None and datasets.is_column(table):
                division.labels = table
            fold = self.current[0][1]
            train, held = division.folds[fold]
            division.folds[fold] = (train, rows) if is_held else (rows, held)
        return instead

    def _begin_fold(self, table: Any, rows: Array, is_held: bool) -> None:
        if not self.latest or stamp(table) != self.latest.stamp:
            self._rounds = []
            self._begin([table], [], is_by_hand=True)
        assert self.latest
        if (key := side_key(count(table), rows)) not in self._rounds:
            self._rounds.append(key)
            rest = np.setdiff1d(np.arange(count(table)), rows)
            self.latest.folds.append((rest, rows) if is_held else (rows, rest))
        self.current = [(self.latest.id, self._rounds.index(key))]


def substitutes_for(division: Division, folds: list[Fold]) -> Substitutes:
    """What makes a later pass take these folds in place of a division's own."""
    if len(folds) != len(division.folds):
        raise CannotMeasure("the split cannot be given as many other folds as it has")
    found = {}
    for old, new in zip(division.folds, folds, strict=True):
        for is_held in (False, True):
            side = None if division.is_by_hand else is_held
            found[side_key(division.rows, old[is_held], side)] = new[is_held]
    return found


def _rows_of(table: Any, rows: Array) -> Any:
    return [table[row] for row in rows] if datasets.is_dataset(table) else take(table, rows)


def _indexed(index: Any) -> list[Any]:
    """If what is split is an index or row numbers, the program's table that it stands for."""
    if hasattr(index, "get_indexer"):
        frames = (t for _, t in live_tables() if is_pandas(t) and t.ndim == 2)
        return [table for table in frames if table.index.equals(index)][:1]
    if not _is_permutation(index):
        return []
    alike = (t for _, t in live_tables() if count(t) == count(index) and not datasets.is_column(t))
    return [take(table, np.asarray(index)) for table in itertools.islice(alike, 1)]


def _splitter(cv: Any, estimator: Any, labels: Any) -> Any:
    from sklearn.base import is_classifier
    from sklearn.model_selection import check_cv

    return check_cv(cv, labels, classifier=is_classifier(estimator))


Side = Callable[[Any, Array], "Array | None"]
"""Told which rows of a table are taken. It may give others to take instead."""


def _cut_by_call(side: Side, call: Call) -> Any:
    table, part = call.receiver, call.run()
    if not (is_pandas(table) and is_pandas(part) and table.index.is_unique):
        return part
    rows = side(table, table.index.get_indexer(part.index))
    return part if rows is None else take(table, rows)


def subscripted(target: Any, side: Side) -> Any:
    """Stands for a table, or for its `iloc` or `loc`, for the length of one subscript."""
    indexer = type(target).__name__.endswith("LocIndexer") and target.name
    table = target.obj if indexer else target
    return _Subscripted(target, table, indexer, side) if count(table) > 1 else target


@dataclass
class _Subscripted:
    target: Any
    table: Any
    indexer: Any
    side: Side

    def __getitem__(self, key: Any) -> Any:
        part, table, indexer = self.target[key], self.table, self.indexer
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
        if not picks_rows or (rows := self.side(table, positions)) is None:
            return part
        chosen = take(table, rows)
        whole = getattr(chosen, indexer) if indexer else chosen
        return whole[(slice(None), *rest)] if rest else chosen

    def __setitem__(self, key: Any, value: Any) -> None:
        self.target[key] = value

    def __delitem__(self, key: Any) -> None:
        del self.target[key]


def _is_permutation(table: Any) -> bool:
    """Whether it holds row numbers, which a later cut uses."""
    if not count(table) or is_pandas(table) or not datasets.is_column(table):
        return False
    values = np.asarray(table)
    return values.dtype.kind in "iu" and bool((np.sort(values) == np.arange(len(values))).all())
