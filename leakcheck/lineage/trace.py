"""What a program does with its rows: the record that every rule queries.

It is plain data, and can be pickled. A value's provenance is a set of these events: the steps that
shaped it, and the predictions or scores that it was computed from.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import field
from typing import Literal

from leakcheck.core.records import record
from leakcheck.lineage.events import Context as Context
from leakcheck.lineage.events import Division
from leakcheck.lineage.events import Draw as Draw
from leakcheck.lineage.events import Event as Event
from leakcheck.lineage.events import Loop as Loop
from leakcheck.lineage.files import Read, Write
from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance, among
from leakcheck.lineage.rows import Rows
from leakcheck.lineage.table import Fact as Fact
from leakcheck.lineage.table import Table
from leakcheck.syntax import Site

Task = Literal["classifier", "regressor", "unsupervised", "dummy", "inference", "unknown"]


class Split(Division):
    """A division, with the tables that it divides."""

    name: str
    like: str | None = None
    """The library's function that a team's own is declared to be like."""
    """The function or the splitter's class, such as "KFold"; "cv" for an integer."""
    data: Table
    labels: Table | None = None
    constructor: Site | None = None
    held: Rows | None = None
    train: Rows | None = None
    folds: int | None = None
    rounds: int = 1
    shuffled: bool | None = False
    stratified: bool | None = False
    """None, here and in `shuffled`, where the code does not tell."""
    by_time: bool = False
    in_turn: bool = False
    """The rows are dealt out one by one, as by `i % 5 == 0`."""
    exhaustive: bool = False
    gap: int | None = 0
    """How many rows a splitter leaves out before the held-out ones; None if that is not known."""
    ignores_groups: bool = False
    draws: tuple[Draw, ...] = ()
    """The randomness that decides which rows are held out."""
    seeded_by: tuple[Loop, ...] = ()
    """The loops that vary its seed."""
    sweeps_folds: bool = False
    """A loop varies the number of folds."""
    cuts: Sequence[tuple[Site, bool]] = ()
    """For a hand-written split: each place that takes a part, and if it is the held-out one."""

    def folds_over(self, event: Event) -> bool:
        """Whether an event happens once for each fold, and not just for one of them."""
        return self.repeated and any(loop.split is self for loop in event.context.loops)

    @property
    def origin(self) -> Site:
        """Where a fix goes."""
        return self.constructor or self.site


class Step(Event):
    """A computation whose result for one row depends on other rows.

    `site` is the call that learns: `scaler.fit(X)`, `df["a"].mean()`, `scale(X)`,
    `smote.fit_resample(X, y)`, `df["a"].shift(-1)`.
    """

    kind: Literal[
        "transformer",
        "encoder",  # lists categories, and learns nothing else
        "statistic",
        "function",
        "oversampler",
        "undersampler",
        "lookahead",
    ]
    name: str
    """Empty for a transformer of unknown class, and for copies that are made by hand."""
    data: Table
    """What it learned from."""
    labels: Table | None = None
    supervised: bool = False
    is_minor: bool = False
    """Its effect is a matter of judgement, as when it only caps outliers."""
    picks_columns: bool = False
    rescales: bool = False
    """It is a scaler or a decomposition, whose output is on another scale than its input."""
    reach: int = 0
    """How many rows it looks ahead, where a constant tells."""
    is_smoothing: bool = False
    """It looks ahead only as a two-sided filter does, which is fine outside a forecast."""
    model: Model | None = None
    earlier: Step | None = None
    """The previous fit of the same transformer object."""

    @property
    def learns(self) -> bool:
        return self.kind in ("transformer", "statistic", "function")

    @property
    def inputs(self) -> list[Step]:
        """The earlier steps that shaped what it learned from."""
        return among(self.data.full_provenance, Step)


class Distortion(Event):
    """Something that only training rows should go through. `site` is the data set or loader."""

    how: Literal["augmentation", "dropped-batch"]
    name: str
    """The random transform, or the loader's option."""
    made_at: Site
    rows: Rows | None = None
    is_undone: bool = False
    """The data set was given other transforms later."""


class Model(Event):
    """An estimator or transformer as it was built. `site` is its constructor."""

    name: str
    """The class; for a pipeline or a search, that of the estimator in it."""
    task: Task = "unknown"
    incremental: bool = False
    """A second fit goes on from the first."""
    shaped_by: frozenset[Event] = frozenset()
    """The loops and choices that its hyperparameters come from."""
    members: tuple[Model, ...] = ()
    escaped: bool = False
    """Code that the analysis cannot see got hold of it."""
    reset: int | None = None
    """The order of the last event that put its weights back."""


class Fit(Event):
    model: Model
    features: Table
    labels: Table | None = None
    earlier: Fit | None = None
    """The fit that an incremental model goes on from."""
    search: Split | None = None
    """The cross-validation by which this fit chose its hyperparameters."""
    nested: bool = False
    """A search runs inside each fold of this fit."""


class Prediction(Event):
    model: Model
    fit: Fit | None
    features: Table
    split: Split | None = None
    is_predicted_labels: bool = False
    """Class labels straight from `predict`, not scores."""
    is_staged: bool = False
    """It stands for the predictions after each round of boosting."""
    saved: bool = False
    escaped: bool = False


class Residual(Event):
    """Predictions set against labels, row by row. It is a score once it is summed up."""

    prediction: Prediction
    labels: Table
    scored: Table
    is_signed: bool = False
    """Errors in both directions cancel, so that its sum is no score yet."""


class Tally(Event):
    """A number that is made from predictions, and may be a score. `site` sums them up."""

    prediction: Prediction
    summed: Table
    is_condition: bool = False
    """So far the predictions are only tested, and nothing is counted."""
    is_count: bool = False
    formula: Site | None = None
    """Where it is put together with other such numbers."""


class Alteration(Event):
    """Some table has a say in predictions, or in which are kept. `site` is where it acts."""

    how: Literal["rewrite", "drop", "share"]
    labels: Table
    """That table. Only a score shows whether it really holds the labels."""
    model: Model | None = None


class Score(Event):
    """Predictions compared with labels. `site` is the expression whose value is the score."""

    how: Literal[
        "metric",  # accuracy_score(y, predicted)
        "method",  # model.score(X, y), model.evaluate(X, y)
        "arithmetic",  # (predicted == y).mean()
        "tally",  # any other number from predictions, of which the best is kept
        "cross-validation",  # cross_val_score(...)
        "search",  # the scores inside search.fit(X, y)
        "best",  # search.best_score_
        "monitor",  # validation_data=, eval_set=
        "out-of-bag",
        "loss",  # what training minimises
    ]
    metric: str
    """The metric function's name, the `scoring` string, or the method's name."""
    fit: Fit | None
    features: Table
    labels: Table | None = None
    prediction: Prediction | None = None
    split: Split | None = None
    """What separates the scored rows from the training rows."""
    shaped_by: Provenance = NO_PROVENANCE
    """What the value that was compared with the labels was computed from."""
    swept_by: tuple[Loop, ...] = ()
    """The loops that change the predictions after they were made, as over a threshold."""
    in_folds: bool = False
    """It is taken on each fold of `split` in turn."""
    reported: bool = False
    averaged: Site | None = None
    spread_seen: bool = False
    needs_scores: bool = False
    """The metric ranks rows or weighs probabilities."""
    got_predicted_labels: bool = False
    sweeps: tuple[Loop, ...] = ()
    """The loops that give it other values, by refitting or by changing the predictions."""
    swapped: Literal["matters", "transposes"] | None = None
    """Set where predictions stand in the place of the labels, and the order counts."""


class Choice(Event):
    """Scores pick something. `site` is the `max`, the comparison, or the call that picks."""

    how: Literal[
        "extreme",  # max, argmax, the head of a sorted list
        "comparison",  # if better
        "early-stopping",
        "checkpoint",  # a best checkpoint that is never loaded again
        "objective",
        "search",
        "threshold",
        "sweep",  # no code picks, but someone reads the scores of a loop
    ]
    scores: tuple[Score, ...]
    reported: bool = False
    """The winning score itself is shown."""
    is_used: bool = False
    """Something is shown, picked or built with its outcome."""
    is_lowest: bool = False
    per_fold: bool = False
    """It is made anew in each fold."""
    among_models: int = 0
    """How many models it picks from, if each is written out and is fitted just once."""
    restores_best: bool = False
    """The best checkpoint is loaded again."""
    read_at: Site | None = None
    """Where the winning score is read, if not at `site`."""


class SignSlip(Event):
    """A negated score is treated as if it were positive. `site` is that use."""

    how: Literal["root", "minimum", "negated-spread"]
    score: Score


class Gap(Event):
    """A place where the analysis lost track of rows, of a model or of a score."""

    kind: Literal[
        "unseen",  # code that is not followed gets rows or a model
        "derived",  # a known library's unlisted function; its result has the pick `order`
        "metric",  # it gets no known prediction
        "budget",
    ]
    reason: str
    library: str | None = None
    """The dotted name of the unknown function or class that was called."""
    method: str | None = None
    """The method that got the rows, if `library` is a class."""
    score: Score | None = None
    """What a metric gave for some labels, from a model that is out of sight."""


@record
class Trace:
    splits: list[Split] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    fits: list[Fit] = field(default_factory=list)
    predictions: list[Prediction] = field(default_factory=list)
    scores: list[Score] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    draws: list[Draw] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    sign_slips: list[SignSlip] = field(default_factory=list)
    distortions: list[Distortion] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    stages: list[str] = field(default_factory=list)
    """The programs that ran, in order: those whose files lead to the entry point, and then it."""
    writes: list[Write] = field(default_factory=list)
    reads: list[Read] = field(default_factory=list)
    names: dict[Rows, list[str]] = field(default_factory=dict)
    """The variables that held each set of rows, in order."""
    holders: dict[Rows, list[Table]] = field(default_factory=dict)
    """The values of those variables."""
    exported: list[Table] = field(default_factory=list)
    """What is saved, or returned to a caller outside the program."""
    column_names: set[Hashable] = field(default_factory=set)
    complete: bool = True
    """False once a budget ran out, so that nothing may be concluded from an absence."""
