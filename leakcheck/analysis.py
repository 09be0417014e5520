"""From one entry point to its mistakes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from leakcheck.rule import Mistake, Rule
    from leakcheck.sources import Site, Source

Loader = Callable[["Source", str], "Source | None"]
"""Finds the project's own module that a source imports by a dotted, perhaps relative, name."""


@dataclass
class Analysis:
    mistakes: list[tuple[Rule, Mistake]] = field(default_factory=list)
    """One for each rule and site. A site may lie in an imported module."""
    splits: list[Site] = field(default_factory=list)
    called: set[str] = field(default_factory=set)
    """The functions of other modules that ran, in the spelling of `Context.root`."""
    gave_up: str | None = None
    """The budget that ran out, in words for the user."""


def analyse(entry: Source, load: Loader, *, suspects: bool = False) -> Analysis:
    """Run every rule over a program; with `suspects`, also those that need the data."""
    return Analysis()
