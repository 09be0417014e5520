"""One pass of the program: what it is asked, what it watches, and what it hands back."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import Any

import numpy as np

from . import datasets, program
from .observing import Observation
from .plan import Plan, Reading, Undo
from .protocol import Probe
from .run import Call, Run, Turn
from .scores import ScoreWatch
from .seeds import reseed
from .snapshots import MANY_CELLS
from .splits import Division, FoldId, Splits, Substitutes
from .tables import Array, column, count, live_tables, named_columns, numbers, take


@dataclass
class Task:
    plan: Plan
    seed: int = 0
    undos: list[int] = field(default_factory=list)
    """Those whose operators act in this pass."""
    readings: dict[int, Reading] = field(default_factory=dict)
    scores: dict[int, Reading | None] = field(default_factory=dict)
    """Those to watch, each with one of its readings from the first run."""
    prepares: list[int] = field(default_factory=list)
    """The undos for which it gathers what a later pass, or the lane, will need."""
    substitutes: Substitutes = field(default_factory=dict)
    resample: bool = False
    """The split is fixed, so the interval must come from the scored rows."""
    half: int = 0
    """Which half of the scored rows a choice is shown."""
    effort: int = 1
    """How hard it tries to match rows: 0 only looks them up in `known`."""
    known: dict[Hashable, Any] = field(default_factory=dict)
    """What earlier passes found out about tables, by their stamps."""
    world: Any = None
    """The training rows that steps are limited to."""
    scored_loops: set[datasets.Place] = field(default_factory=set)
    shortlists: dict[str, list[int]] = field(default_factory=dict)
    """For each run of a slow search, the only candidates to try."""


@dataclass
class Loop:
    """One kind of loop over a loader."""

    root: str
    """Equal for loaders of the same data."""
    rows: Array
    trains: bool = False
    scores: set[int] = field(default_factory=set)


@dataclass
class Outcome:
    observations: dict[int, list[Observation]] = field(default_factory=dict)
    divisions: dict[Turn, Division] = field(default_factory=dict)
    loops: dict[tuple[datasets.Place, str], Loop] = field(default_factory=dict)
    corrections: dict[tuple[int, int], float | str] = field(default_factory=dict)
    """By undo and reading, what to add to the reading's value, or why that is not known."""
    resamples: dict[int, list[float]] = field(default_factory=dict)
    known: dict[Hashable, Any] = field(default_factory=dict)
    steps: Any = None
    """What each step may learn from, for each fold."""
    results: dict[Turn, Any] = field(default_factory=dict)
    """Those of cross-validations and predictions, for the passes that compute other folds."""
    leaders: dict[str, list[int]] = field(default_factory=dict)
    """The best candidates of each slow search."""
    failure: str | None = None
    seconds: float = 0


class Watch:
    """Operators that are made before `begin` stand inside its watchers, and later ones outside."""

    def __init__(self, run: Run, task: Task) -> None:
        self.run, self.task, self.plan = run, task, task.plan
        self.outcome = Outcome()
        self.conclusions: list[Callable[[], None]] = []
        self.on_fit: list[Callable[[int, Call], None]] = []
        self.on_score: list[Callable[[int, Observation], None]] = []
        self.loaders = datasets.Loaders()
        self.scores: dict[int, ScoreWatch] = {}
        self._fits = 0
        self._fitted: dict[int, list[FoldId]] = {}
        """Where no split shows, each fit stands for a fold."""

    def begin(self, seed: int, by_row: bool) -> None:
        run, plan = self.run, self.plan
        reseed(run, plan["draws"], seed)
        self.splits = Splits(run, plan, seed, self.task.substitutes)
        fits: dict[str, tuple[Probe, list[int]]] = {}
        for number in self.task.scores:
            for probe in plan["scores"][number]["fits"][:1]:
                fits.setdefault(repr(probe), (probe, []))[1].append(number)
        for probe, scores in fits.values():
            run.on_call(probe, partial(self._fit, scores))
        for number, known in self.task.scores.items():
            seen = partial(self._seen, number)
            held = partial(self.side_of, number, is_held=True)
            self.scores[number] = ScoreWatch(run, plan["scores"][number], known, seen, by_row, held)

    def undos(self, numbers: list[int], *operators: str) -> Iterator[tuple[int, Undo]]:
        undos = self.plan["undos"]
        return ((n, undos[n]) for n in numbers if undos[n]["operator"] in operators)

    def fits_of(self, undo: Undo) -> list[Probe]:
        return _distinct([p for s in undo["scores"] for p in self.plan["scores"][s]["fits"][:1]])

    def predictions_of(self, undo: Undo) -> list[Probe]:
        """The calls that are given the scored features."""
        scores = [self.plan["scores"][number] for number in undo["scores"]]
        return _distinct([s["call"] if s["how"] == "method" else s["prediction"] for s in scores])

    def folds_of(self, score: int) -> list[FoldId]:
        return self.splits.current(self.plan["scores"][score]["split"]) or self._fitted.get(
            score, []
        )

    def side_of(self, score: int, is_held: bool) -> list[Any]:
        """One side of the split that a score rests on: of its first table, and of its labels."""
        folds = self.splits.current(self.plan["scores"][score]["split"])
        if len(folds) != 1 or (division := self.splits.divisions[folds[0][0]]).labels is None:
            return []
        rows = self.splits.fold(folds[0])[is_held]
        return [take(division.tables[0], rows), take(division.labels, rows)]

    def observations(self, score: int) -> list[Observation]:
        """Without those of batches that were being trained on, if there are others."""
        own, rounds = self.scores[score].observations, self.loaders.training_rounds
        return [o for o in own if not (o.round[1] < 0 and o.round[0] in rounds)] or own

    def conclude(self) -> Outcome:
        outcome = self.outcome
        outcome.observations = {score: self.observations(score) for score in self.scores}
        for conclusion in self.conclusions:
            conclusion()
        outcome.divisions = {
            at: made.without_tables() for at, made in self.splits.divisions.items()
        }
        outcome.failure = self.run.failure
        return outcome

    def _fit(self, scores: list[int], call: Call) -> Any:
        self._fits += 1
        tables = fit_tables(call)
        if not tables:
            self.loaders.training_rounds.add(self.loaders.round)
        splits = {self.plan["scores"][score]["split"] for score in scores}
        for watch in (self.splits.watches[split] for split in splits if split is not None):
            watch.note_fit()
            if watch.latest and watch.latest.labels is None and len(tables) == 2:
                train = self.splits.fold(watch.current[0])[0]
                watch.latest.labels = _labels_in(watch.latest.tables[0], train, tables[1])
        for score in scores:
            turn = self.run.turn("fit", score) if tables else (("training loop", score), "", 0)
            self._fitted[score] = [(turn, 0)]
            for listener in self.on_fit:
                listener(score, call)
        return call.run()

    def _seen(self, score: int, observation: Observation) -> None:
        folds, plan = self.folds_of(score), self.plan["scores"][score]
        division = self.splits.divisions.get(folds[0][0]) if folds else None
        if division and len(folds) == 1 and observation.rows == division.rows:
            folds = [(division.id, fold) for fold in range(len(division.folds))]
        in_loop = plan["in_batches"] and self.loaders.round
        observation.round = self.loaders.round, -1 if in_loop else self._fits
        with suppress(TypeError):  # a data set that is only iterated has no length
            observation.rows_of_loader = len(self.loaders.current.dataset) if in_loop else 0
        observation.folds, observation.printed_before = folds, len(program.printed)
        for listener in self.on_score:
            listener(score, observation)


def fit_tables(call: Call) -> list[Any]:
    """The features and the labels that a call is given."""
    tables = [value for value in call.values if count(value) > 1]
    return [table for table in tables if count(table) == count(tables[0])][:2]


def _labels_in(table: Any, train: Array, labels: Any) -> Array | None:
    """The column, in a split table or beside it, that a model was given as its labels."""
    if (name := getattr(labels, "name", None)) in named_columns(table):
        return column(table[name])
    if count(labels) != len(train):
        return None
    nearby = (t for _, t in live_tables() if count(t) == count(table) and datasets.is_column(t))
    for matrix in (numbers(each, MANY_CELLS)[1] for each in chain(nearby, [table])):
        if (same := (matrix[train] == column(labels)[:, None]).all(axis=0)).any():
            return matrix[:, np.argmax(same)]
    return None


def _distinct(probes: list[Probe | None]) -> list[Probe]:
    return list({repr(probe): probe for probe in probes if probe}.values())
