"""What a rule yields."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from leakcheck.core.finding import Level
from leakcheck.lineage.trace import Choice, Draw, Event, Fact, Fit, Score, SignSlip, Split, Step
from leakcheck.syntax import Site


@dataclass(kw_only=True)
class Mistake:
    """A rule's verdict, with the events that fixes and measurements start from."""

    site: Site
    cause: Event
    """The event that makes the mistake; its context holds the callers."""
    level: Level
    message: str
    label: str
    help: str
    related: Sequence[tuple[Site, str]] = ()
    split: Split | None = None
    step: Step | None = None
    fit: Fit | None = None
    scores: Sequence[Score] = ()
    """The scores that it spoils, in program order."""
    choice: Choice | None = None
    draw: Draw | None = None
    fact: Fact | None = None
    slip: SignSlip | None = None
    column: str | None = None
    """The offending feature, or the column that holds the subject or the time."""
    is_suspected: bool = False
    """The code shows nothing: it is a mistake only if `confirm` finds it in the real rows."""
    alike: Sequence[Mistake] = ()
    """The others at its site, which the same finding stands for: they spoil other scores."""
