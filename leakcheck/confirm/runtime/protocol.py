"""What the command and the runtime tell each other, as JSON."""

from __future__ import annotations

from typing import Literal, TypedDict

PROBE = "__leakcheck__"
"""The built-in that instrumented code calls as `__leakcheck__(number, value)`."""

Scale = Literal["plain", "percent", "count"]


NOTES = "notes"
"""The file in the scratch folder where the first run tells what it has passed over."""


class Stage(TypedDict):
    path: str
    arguments: list[str]
    folder: str
    imports_from: list[str]
    module: str
    """Its name, if it is run as with `python -m`."""


class Cell(TypedDict):
    """A notebook's cell, or the whole of a script, with its probes."""

    number: int | None
    line: int
    code: str
    may_fail: bool


class Cache(TypedDict):
    """A branch that skips a finding's code if a file is there."""

    path: str
    cell: int | None
    line: int
    file: str
    """The expression that names the file."""


class Launch(TypedDict):
    stages: list[Stage]
    code: dict[str, list[Cell]]
    caches: list[Cache]
    search_path: list[str]


class Setup(Launch):
    callers: list[int]
    """The probes that only tell from where a helper was called."""
    passive: list[int]
    """The probes that matter only once another has been reached."""
    scratch: str
    supervised: bool
    """The system lets a supervisor answer the program's system calls."""
    allow_network: bool
    allow_subprocesses: bool


class Probe(TypedDict):
    number: int
    callers: list[int]
    """It counts only while these calls are under way."""


class ScorePlan(TypedDict):
    how: str
    metric: str
    call: Probe | None
    value: Probe | None
    operands: list[Probe]
    """The parts of a hand-written metric, or the search whose best score is read."""
    prediction: Probe | None
    averaged: bool
    """It runs for each fold or each row, so the score is the mean of its values."""


class Cut(TypedDict):
    probe: Probe
    held: bool
    is_call: bool


class SplitPlan(TypedDict):
    call: Probe | None
    twins: list[Probe]
    """Calls that split another table of the same rows in the same way."""
    cuts: list[Cut]
    may_move: bool
    """It holds out a fixed run of rows whose order means nothing, so another run would do."""
    moves: bool


class Reading(TypedDict):
    """How the values at a score's site make the number that the program shows."""

    metric: str
    lower_is_better: bool
    formula: str | None
    """What a hand-written score computes on the way to the metric."""
    scale: Scale
    pick: Literal["mean", "last", "best", "first"]
    root: Literal["each", "mean"] | None
    count: int
    """How often the site runs."""
    value: float | None
    printed: bool


class Plan(TypedDict):
    """One finding and one of its scores, as probes."""

    intervention: str
    has_evidence: bool
    variant: str
    """Which form of the mistake it is, in the words of its intervention."""
    score: ScorePlan
    split: SplitPlan | None
    draws: list[Probe]
    fit: Probe | None
    sites: list[Probe]
    """Where the intervention acts."""
    calls_on_the_way: list[Probe]
    tables_on_the_way: list[Probe]
    """Where rows can be seen before the split, so that they can be followed to it."""
    selections: list[Probe]
    """Tables of which a statistic is given some rows."""
    products: list[Probe]
    """Tables whose rows a matrix product sums over."""
    remark: str
    rivals: list[ScorePlan]
    """The scores among which a choice is made."""
    column: str | None


class Survey(TypedDict):
    """The program run once, as written."""

    readings: list[Reading | str | None]
    """For each score: its reading, why it has none, or None if it was never reached."""
    failure: str | None
    modules: list[str]


class Trial(TypedDict, total=False):
    """The program on one split seed, as written and honest."""

    written: float | None
    honest: float | None
    rows: int
    """How many rows were scored."""
    split: str
    """Equal for trials that held out the same rows."""
    design: Literal["paired", "one-fixed", "spread", "exact"]
    folds: list[tuple[float, float]]
    resamples: list[tuple[float, float]]
    """Both scores again, on resamples of the scored rows."""
    verdict: Literal["confirmed", "negligible", "refuted"]
    """Set where the rows alone decide."""
    metric: str
    """Set where it is not the metric of the reading."""
    remark: str
    failure: str
    timed_out: bool
