"""How a program's scores come about, as plain data with no syntax tree behind it."""

from __future__ import annotations

from typing import Literal, NamedTuple

from leakcheck.core.finding import Location

Kind = Literal["rows", "split", "step", "fit", "choice", "score"]
Saw = Literal["training", "scored", "both", "other", "unknown"]
"""The rows that something saw, next to those that a model was trained and scored on."""
Standing = Literal["held-out", "training", "overlap", "untraced"]
"""How the scored rows stand to the training rows."""


class Node(NamedTuple):
    """One place on the way to a score."""

    kind: Kind
    location: Location
    name: str
    rows: str | None = None
    """The variable that held the rows."""
    saw: Saw | None = None
    traits: tuple[tuple[str, str | int | bool | None], ...] = ()
    """What is known of a split. A trait is None where the code does not tell."""


class Blind(NamedTuple):
    """A place where the analysis lost track."""

    location: Location
    reason: str
    library: str | None = None
    """The dotted name of the unknown function or class that got the rows."""
    like: str | None = None
    """A known one that it is used like."""
    is_fit: bool = False
    """It is a fit with no score, which a later stage may yet give."""


class Flow(NamedTuple):
    """A reported score, with all the alternatives that lead to it."""

    score: Node
    standing: Standing
    nodes: tuple[Node, ...]
    """What leads to the score, in program order."""
    callers: tuple[Location, ...]
    gaps: tuple[Blind, ...]
    findings: tuple[tuple[str, Location], ...]
    """The code and the place of each finding that spoils it."""


class Account(NamedTuple):
    """What a program does, or a function that nothing calls."""

    program: str
    root: str | None
    flows: list[Flow]
    gaps: list[Blind]
    """Those that belong to no score."""


Count = tuple[str, str, str, str, str | None]
"""Something that a summary counts: its kind, its key, its file, its program, and its root."""
