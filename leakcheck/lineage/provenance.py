"""Marks: the events that a value was computed from, and what has become of them since."""

from __future__ import annotations

from collections.abc import Iterable
from operator import attrgetter
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

from leakcheck.lineage.trace import Event, Loop, Prediction, Score

if TYPE_CHECKING:
    from leakcheck.flow.values import Data

E = TypeVar("E", bound=Event)
_ORDER = attrgetter("order")


class Tag(NamedTuple):
    """What has become of a score in a value that was computed from it."""

    kind: Literal["negative", "spread", "averaged", "ranked", "curve"]
    score: Score


class Residual(Event):
    """Predictions set against labels, row by row. It is a score once it is summed up."""

    prediction: Prediction
    labels: Data
    scored: Data
    is_signed: bool = False
    """Errors in both directions cancel, so that its sum is no score yet."""


Provenance = frozenset[Event | Tag]
NO_PROVENANCE: Provenance = frozenset()


def carries(provenance: Iterable[object], *kinds: type) -> bool:
    return not set(map(type, provenance)).isdisjoint(kinds)


def among(provenance: Iterable[object], kind: type[E]) -> list[E]:
    """The marks of one kind, in program order."""
    if not provenance:
        return []
    found = [mark for mark in provenance if type(mark) is kind]
    return sorted(found, key=_ORDER) if len(found) > 1 else found


def moving_loop(provenance: Provenance) -> Loop | None:
    """The latest of the loops that a value changes with."""
    loops = among(provenance, Loop)
    return loops[-1] if loops else None


def without(provenance: Provenance, *kinds: type) -> Provenance:
    return (
        frozenset([mark for mark in provenance if type(mark) not in kinds])
        if provenance
        else provenance
    )
