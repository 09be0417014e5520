"""What all events share, and the events that hold no table."""

from __future__ import annotations

from typing import Literal, NamedTuple

from leakcheck.core.records import Sparse
from leakcheck.syntax import Site

Arm = tuple[int, int]
"""The number of a branch, and of one of its arms. No run takes two arms of one branch."""


class Opaque:
    """Something that the Trace knows by its identity alone, and stores as no more than that."""

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return Opaque, ()


class Unknown(NamedTuple):
    """Why nothing is known of a value."""

    reason: str
    site: Site | None = None
    library: str | None = None
    """The dotted name of the unknown function or class that gave it."""


class Context(NamedTuple):
    """How the program got to an event."""

    callers: tuple[Site, ...] = ()
    loops: tuple[Loop, ...] = ()
    arms: tuple[Arm, ...] = ()
    """The way that each branch has gone."""
    root: str | None = None
    """The function that nothing calls, if the event comes from assuming a call to it."""
    stage: int = 0
    """The place of its program in `Trace.stages`."""

    @property
    def is_handling(self) -> bool:
        """Whether it lies in an `except` clause. Those arms have negative numbers."""
        return any(arm < 0 for _, arm in self.arms)

    def in_call(self, site: Site) -> Context:
        return Context((*self.callers, site), self.loops, self.arms, self.root, self.stage)

    def in_loop(self, loop: Loop) -> Context:
        return Context(self.callers, (*self.loops, loop), self.arms, self.root, self.stage)

    def in_arms(self, arms: tuple[Arm, ...]) -> Context:
        return Context(self.callers, self.loops, self.arms + arms, self.root, self.stage)


class Event(Sparse):
    site: Site
    context: Context
    order: int

    def can_precede(self, other: Event) -> bool:
        """Whether one run of the program can hold both events."""
        mine, theirs = self.context, other.context
        if mine.root != theirs.root:
            earlier = mine if mine.stage < theirs.stage else theirs
            return mine.stage != theirs.stage and earlier.root is None
        if not (mine.arms and theirs.arms):
            return True
        taken = dict(theirs.arms)
        return all(taken.get(branch, arm) == arm for branch, arm in mine.arms)


class Division(Event):
    """A division of rows. `site` is the call, subscript or loop that divides them."""

    how: Literal[
        "function",  # train_test_split, random_split
        "splitter",  # KFold(...).split(X)
        "cross-validation",  # cross_val_score and its kin
        "search",  # a search's fit
        "built-in",  # LassoCV, validation_split=
        "slice",
        "mask",
        "index",
        "sample",
        "files",
    ]
    repeated: bool = False
    """It is a cross-validation: more than one set of rows is held out in turn."""
    by_group: bool = False


class Loop(Event):
    over: Literal["values", "rows", "folds"]
    split: Division | None = None
    name: str | None = None
    """The variable that holds what it goes through, such as `test_loader`."""
    counts: bool = False
    """It counts up one by one."""


class Draw(Event):
    """A use of randomness."""

    name: str
    generator: str
    """Whose global seed covers it: "numpy", "python", "torch", "tensorflow", or "" for none."""
    seeded: bool
    seed_parameter: str | None = None
    of_rows: bool = True
    """False for the randomness inside an estimator or a resampler."""
