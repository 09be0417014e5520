"""What is to be measured, and the results, as the JSON that the command and the runtime exchange.

Splits, scores, undos and readings refer to one another by their places in their lists.
"""

from __future__ import annotations

from typing import Literal, TypedDict

from .protocol import Probe

Scale = Literal["plain", "percent", "count"]
STEPS = ("refit_step", "limit_search")
"""The operators that need an earlier pass to show which rows each fold trains on."""
CHOICES = ("choose_again", "nest_search")
"""The operators that need no pass of their own."""
SECONDS_TO_FORK = 0.03
"""What each pass costs besides its own work, both as estimated and as counted."""


class Cut(TypedDict):
    probe: Probe
    held: bool
    is_call: bool


class SplitPlan(TypedDict):
    call: Probe | None
    cuts: list[Cut]
    """For a hand-written split, the places that each take one side."""
    parents: list[int]
    """The splits of which it divides a part."""
    like: str | None
    """The library's function that the call is declared to be like."""


class ScorePlan(TypedDict):
    how: str
    metric: str
    model: str
    call: Probe | None
    value: Probe | None
    operands: list[Probe]
    """The parts of a hand-written metric, or the search whose best score is read."""
    prediction: Probe | None
    fits: list[Probe]
    """The last fit first, and then those that it went on from."""
    split: int | None
    in_folds: bool
    in_batches: bool
    in_epochs: bool
    is_chosen: bool
    """Its values compete, and the best wins."""
    is_swapped: bool
    is_reported: bool


class Undo(TypedDict):
    """One mistake, as an operator and the places where it acts."""

    operator: str
    variant: str
    """Which form of the mistake it is, in the words of its operator."""
    split: int | None
    scores: list[int]
    """Those that it spoils."""
    rivals: list[int]
    """The scores among which a choice is made."""
    sites: list[Probe]
    selections: list[Probe]
    """Tables of which a statistic is given some rows."""
    products: list[Probe]
    """Tables whose rows a matrix product sums over."""
    column: str | None
    evidence: Literal["code", "hint", "none"]
    """How much the code shows. With less than evidence, the rows must show the mistake."""


class Plan(TypedDict):
    splits: list[SplitPlan]
    scores: list[ScorePlan]
    undos: list[Undo]
    draws: list[Probe]
    """The randomness that decides which rows are held out."""
    calls: list[Probe]
    subscripts: list[Probe]
    """All others outside loops, where rows can be seen on their way."""
    names: dict[str, str]
    """The patterns by which `check` reads the names of columns."""
    imbalance: float


class Reading(TypedDict):
    """How the values at a score's site make one number that the program shows."""

    score: int
    model: str
    of_any_model: bool
    metric: str
    sign: int
    """1 if higher is better, -1 if lower is, and 0 until that has been tried."""
    formula: str | None
    """What a hand-written score computes on the way to the metric."""
    scale: Scale
    batches: Literal["weighted", "plain", "whole"] | None
    """How batches add up: by their rows, alike, or over all the rows that the loader has."""
    in_folds: bool
    pick: Literal["mean", "last", "best", "best of each fold"] | int
    root: Literal["each", "mean"] | None
    count: int
    """How often the site runs."""
    rows: int
    value: float
    is_shown: bool


class Audit(TypedDict, total=False):
    """What the program's first run shows about one mistake."""

    readings: list[int]
    """Those that undoing it can be measured on."""
    verdict: Literal["confirmed", "negligible", "refuted", "not-run"]
    """Set where that run alone decides."""
    remark: str
    variant: str
    is_tame: bool
    """No single row has much of a say in the step, so no split can be far from the others."""
    exact: tuple[str, float | None, float, int]
    """A metric, its value as written and honest, and its sign, where no repeat is needed."""


class Survey(TypedDict):
    """The program run once, as written."""

    readings: list[Reading]
    problems: list[str | None]
    """For each score, why it has no reading although it was reached."""
    audits: list[Audit]
    schedule: str
    """What passes need in order to skip statements. Only the runtime can read it."""
    failure: str | None
    modules: list[str]
    has_slow_search: bool
    seconds: float
    """The processor time of the whole program."""
    seconds_of_pass: float
    """That of the statements that the scores depend on."""
    seconds_of_score: list[float]


class Variant(TypedDict):
    """The program with some mistakes undone, and what to read from it."""

    undos: list[int]
    readings: list[int]


class Sample(TypedDict, total=False):
    """One reading of one variant, on one seed."""

    value: float
    rows: int
    share: float
    """How much of the data was held out, in all folds together."""
    held: str
    """Equal for samples that scored the same rows."""
    folds: list[float]
    resamples: list[float]
    """The value again, on resamples of the scored rows."""
    failure: str


class Trial(TypedDict, total=False):
    """Some variants on one seed."""

    samples: list[list[Sample]]
    leaders: dict[str, list[int]]
    """For each run of a slow search, the candidates that led in any of the passes."""
    seconds: float
    timed_out: bool
    failure: str
