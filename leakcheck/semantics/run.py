"""An abstract run, with what it notes about rows and models on its way."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import field
from pathlib import Path
from typing import Any, NamedTuple

import libcst as cst

from leakcheck.core.records import record
from leakcheck.core.stages import Evidence
from leakcheck.libraries.likeness import Likenesses
from leakcheck.lineage.events import Context, Loop
from leakcheck.lineage.files import Write
from leakcheck.lineage.rows import Origin, Pick, Rows
from leakcheck.lineage.table import Fact
from leakcheck.lineage.trace import (
    Choice,
    Fit,
    Model,
    Prediction,
    Residual,
    Score,
    Step,
    Tally,
    Trace,
)
from leakcheck.python.heap import Slots
from leakcheck.python.hooks import Hooks
from leakcheck.python.interpreter import Interpreter, Loader
from leakcheck.python.values import NONE, Value
from leakcheck.semantics.objects import Estimator
from leakcheck.semantics.values import Data
from leakcheck.syntax import Site


@record
class LoopState:
    """What is known of a loop's variable."""

    names: tuple[str, ...] = ()
    unrolled: bool = False
    within_a_row: bool = False
    span: tuple[Pick, ...] = ()
    """The positions that it covers."""
    first_origin: int = 0
    """Origins with a higher serial number were made inside the loop."""
    stride: Hashable = 1
    within: Loop | None = None
    """The real loop, if this one stands for row numbers that it looks up."""
    shuffles: dict[str, Fact] = field(default_factory=dict)
    """How the list that it goes over was shuffled."""
    indexed: list[Data] = field(default_factory=list)
    """The rows that it has picked by its variable."""


@record
class World:
    """What the program changes outside its own variables. It is written through the heap."""

    files: Slots = field(default_factory=dict)
    seeded: Slots = field(default_factory=dict)
    """The global generators that have a seed."""
    sources: dict[Hashable, Rows] = field(default_factory=dict)
    """The rows of each file or data set that it reads and does not write."""
    experiment: Slots = field(default_factory=dict)
    """What a library keeps between the calls of one experiment."""
    program: Path = Path()
    writes: dict[Hashable, Write] = field(default_factory=dict)
    """The last write to each of `files`."""
    inherited: dict[str, tuple[Write, Value]] = field(default_factory=dict)
    """What earlier stages left, by the path that this program reads."""
    evidence: tuple[tuple[str, Evidence], ...] = ()
    """What other programs show about the files that it reads."""
    operators: list[Value] = field(default_factory=list)
    """The tasks that it hands to Airflow."""


@record
class TableNotes:
    holders: dict[Rows, list[Data]] = field(default_factory=dict)
    """The values of the variables that held each set of rows."""
    cuts: list[tuple[Site, frozenset[Pick]]] = field(default_factory=list)
    """Where rows were picked by hand."""
    read_from_rows: list[Hashable] = field(default_factory=list)
    """The origins of the values that were taken from single rows, in order."""
    date_columns: set[Hashable] = field(default_factory=set)
    conjunctions: dict[Hashable, int] = field(default_factory=dict)
    minor_steps: dict[tuple[Step, bool], Step] = field(default_factory=dict)
    gathered: dict[Origin, Origin] = field(default_factory=dict)
    """For what one turn of a loop loaded: the origin of what all its turns did."""
    places: dict[Hashable, tuple[Hashable, Site]] = field(default_factory=dict)
    """Where some rows first went into an array, by its serial number."""
    last_added: dict[int, tuple[Data, Context, cst.CSTNode]] = field(default_factory=dict)
    """For each list, by its serial number."""


@record
class ModelNotes:
    predictors: dict[Model, Estimator] = field(default_factory=dict)
    steps_of_fits: dict[Fit, Step] = field(default_factory=dict)
    trained_on: dict[Prediction, Rows | None] = field(default_factory=dict)
    """The predictions that were learned from, each with the rows of its loss."""
    layers: dict[Model, set[Model]] = field(default_factory=dict)
    """For each module of the user's that has weights, the networks that it is built of."""
    deeds: Slots = field(default_factory=dict)
    """What has been done to a network in training, so that the arms of a branch show it."""
    schedules: dict[Choice, bool] = field(default_factory=dict)
    """Whether a choice that has consequences only sets a learning rate."""
    residuals: dict[Score, Residual] = field(default_factory=dict)
    """What each hand-written score sums up."""
    tallies: list[Tally] = field(default_factory=list)
    tallied: dict[Tally, Score] = field(default_factory=dict)
    contests: set[Choice] = field(default_factory=set)
    """The choices that have rivals which the analysis does not know."""
    network: Value | None = None
    """The network that was trained last, which a checkpoint would hold."""


class Summary(NamedTuple):
    """What a function gave for some kinds of arguments: a shape, or the very objects."""

    shape: Hashable
    objects: Value | None
    is_confirmed: bool


class Run(Interpreter):
    def __init__(self, hooks: Hooks[Any, Any], load: Loader) -> None:
        super().__init__(hooks, load)
        self.trace = Trace()
        self.like: Likenesses = {}
        self.loops: dict[Loop, LoopState] = {}
        self.world = World()
        self.tables = TableNotes()
        self.models = ModelNotes()
        self.summaries: dict[Hashable, Summary] = {}

    def become(self, data: Data, new: Data) -> None:
        """Change a table in place."""
        self.heap.update(data, new.but(owner=data.owner))

    def seed(self, generators: Iterable[str]) -> None:
        for generator in generators:
            self.heap.store(self.world.seeded, generator, NONE)
