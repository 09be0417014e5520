"""How a program's scores come about, as plain data with no syntax tree behind it."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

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

    @classmethod
    def restored(cls, program: str, root: str | None, flows: Any, gaps: Any) -> Account:
        """From JSON, in which every tuple is a list."""
        return cls(program, root, [_flow(*flow) for flow in flows], [_blind(*gap) for gap in gaps])


def _flow(
    score: Any, standing: Standing, nodes: Any, callers: Any, gaps: Any, findings: Any
) -> Flow:
    return Flow(
        _node(*score),
        standing,
        tuple(_node(*node) for node in nodes),
        tuple(Location(*at) for at in callers),
        tuple(_blind(*gap) for gap in gaps),
        tuple((code, Location(*at)) for code, at in findings),
    )


def _node(kind: Kind, at: Any, name: str, rows: str | None, saw: Saw | None, traits: Any) -> Node:
    return Node(kind, Location(*at), name, rows, saw, tuple(map(tuple, traits)))


def _blind(at: Any, *rest: Any) -> Blind:
    return Blind(Location(*at), *rest)


Count = tuple[str, str, str, str, str | None]
"""Something that a summary counts: its kind, its key, its file, its program, and its root."""
