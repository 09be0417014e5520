"""Provenance: the events that a value was computed from, and what has become of them since."""

from __future__ import annotations

from collections.abc import Iterable
from operator import attrgetter
from typing import Literal, NamedTuple, Protocol, TypeVar

from leakcheck.lineage.events import Event, Loop

E = TypeVar("E", bound=Event)
_ORDER = attrgetter("order")


class Tag(NamedTuple):
    """What has become of a score in a value that was computed from it."""

    kind: Literal["negative", "spread", "averaged", "ranked", "curve"]
    score: Event


Provenance = frozenset[Event | Tag]
NO_PROVENANCE: Provenance = frozenset()


class Derived(Protocol):
    @property
    def full_provenance(self) -> Provenance: ...


def provenance_of(values: Iterable[Derived | None]) -> Provenance:
    return NO_PROVENANCE.union(*[value.full_provenance for value in values if value is not None])


def carries(provenance: Iterable[object], *kinds: type) -> bool:
    return not set(map(type, provenance)).isdisjoint(kinds)


def among(provenance: Iterable[object], kind: type[E]) -> list[E]:
    """The events of one kind, in program order."""
    if not provenance:
        return []
    found = [entry for entry in provenance if type(entry) is kind]
    return sorted(found, key=_ORDER) if len(found) > 1 else found


def moving_loop(provenance: Provenance) -> Loop | None:
    """The latest of the loops that a value changes with."""
    loops = among(provenance, Loop)
    return loops[-1] if loops else None


def without(provenance: Provenance, *kinds: type) -> Provenance:
    return (
        frozenset([entry for entry in provenance if type(entry) not in kinds])
        if provenance
        else provenance
    )
