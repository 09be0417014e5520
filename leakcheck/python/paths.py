"""Which way each branch has gone on the path that is being followed."""

from __future__ import annotations

import itertools
from collections.abc import Hashable, Iterable
from dataclasses import field

import libcst as cst

from leakcheck.core.records import record
from leakcheck.lineage.events import Context
from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance
from leakcheck.python.values import Alternative, Guard, OneOf, Value
from leakcheck.syntax import Site

MAX_ALTERNATIVES = 12
MAX_ARMS = 32
"""An alternative forgets its oldest arms, or each further flag would cost more than the last."""
MAX_BREADTH = 24
"""How often nested statements may be repeated for their alternatives."""


@record
class Fork:
    """A statement that uses alternatives, and so runs several times."""

    outer_breadth: int
    outer_arms: Guard
    is_met: dict[Guard, bool] = field(default_factory=dict)
    """False for the alternatives that another pick of the same turn has always ruled out."""
    sought: Guard | None = None
    """The one of those that this turn is for."""
    turn: int = 0
    turns: int = 1
    options: int = 1
    """How many turns it would take to meet every alternative."""
    is_dead: bool = False
    """The alternatives of this turn would make the statement raise."""


class Paths:
    def __init__(self) -> None:
        self.context = Context()
        self.assumed: Guard = ()
        """The guards of the alternatives that the running statements have picked."""
        self.fork: Fork | None = None
        """Of the innermost statement."""
        self.breadth = 1
        self.control: Provenance = NO_PROVENANCE
        """The provenance of the conditions that the current statement depends on."""
        self.conditions: dict[int, tuple[Site, Value]] = {}
        """What each branch tested."""
        self.decided: list[cst.BaseExpression] = []
        """The tests that constants have settled."""
        self.new_number = itertools.count().__next__
        self._numbers: dict[Hashable, int] = {}

    @property
    def arms(self) -> Guard:
        return self.context.arms + self.assumed

    def _number(self, subject: Hashable) -> int:
        if subject not in self._numbers:
            self._numbers[subject] = self.new_number()
        return self._numbers[subject]

    def flag_guard(self, flag: Hashable, is_met: bool) -> Guard:
        """The arms on which a setting is true, or false. Every test of it is the same branch."""
        while isinstance(flag, tuple) and flag[:1] == ("Not",):
            flag, is_met = flag[1], not is_met
        own = self._number(flag), int(not is_met)
        if is_met and isinstance(flag, tuple) and flag[:1] == ("Equal",) and _is_literal(flag[2]):
            return own, (self._number(("value", flag[1])), self._number(flag[2]))
        return (own,)

    def is_tested(self, flag: Hashable) -> bool:
        """Whether any branch so far has asked for a setting's value."""
        return flag in self._numbers or ("value", flag) in self._numbers

    def allows(self, guard: Guard) -> bool:
        return is_compatible(guard, self.arms)

    def either(self, alternatives: Iterable[Alternative]) -> Value:
        """One value for several. Past the cap, each value keeps its first guard if it can."""
        flat = flattened(alternatives)
        if all(value is flat[0].value for _, value in flat):
            return flat[0].value
        flat = _simplified(flat)
        firsts = {value: guard for guard, value in reversed(flat)}
        flat.sort(key=lambda alternative: firsts[alternative.value] is not alternative.guard)
        kept = (Alternative(guard[-MAX_ARMS:], value) for guard, value in flat[:MAX_ALTERNATIVES])
        return OneOf(kept, self._pick)

    def any_of(self, values: Iterable[Value]) -> Value:
        """Alternatives that no other branch of the program tells apart."""
        branch, distinct = self.new_number(), dict.fromkeys(values)
        return self.either(Alternative(((branch, n),), value) for n, value in enumerate(distinct))

    def _pick(self, one_of: OneOf) -> Value:
        value = self._pick_for_turn(one_of)
        if fork := self.fork:
            for guard, other in one_of.alternatives:
                if other is value:
                    fork.is_met[guard] = True
                elif guard not in fork.is_met and not self.allows(guard):
                    fork.is_met[guard] = not is_compatible(guard, fork.outer_arms)
        return value

    def next_turn(self, fork: Fork) -> bool:
        """Whether the statement runs again. Last come the alternatives that no turn has met."""
        fork.turns += fork.is_dead and fork.turns < fork.options  # It gives its turn to another.
        fork.turn, fork.is_dead = fork.turn + 1, False
        if fork.turn < fork.turns:
            return True
        if fork.sought and not fork.is_met[fork.sought]:  # Each turn makes its alternatives anew.
            return False
        fork.sought = next((guard for guard, is_met in fork.is_met.items() if not is_met), None)
        if fork.sought is None or fork.turn >= MAX_BREADTH // fork.outer_breadth:
            return False
        self.assumed += tuple(arm for arm in fork.sought if arm not in self.arms)
        return True

    def _pick_for_turn(self, one_of: OneOf) -> Value:
        taken = dict(self.arms)
        options = [
            option
            for option in one_of.alternatives
            if all(taken.get(branch, arm) == arm for branch, arm in option.guard)
        ] or [one_of.alternatives[0]]
        if certain := [o for o in options if o.guard and all(b in taken for b, _ in o.guard)]:
            return max(certain, key=lambda option: len(option.guard)).value
        if all(option.value is options[0].value for option in options):
            return options[0].value
        fork = self.fork = self.fork or Fork(self.breadth, self.arms)
        fork.turns = max(fork.turns, min(len(options), MAX_BREADTH // fork.outer_breadth))
        fork.options = max(fork.options, len(options))
        self.breadth = fork.outer_breadth * fork.turns
        guard, value = options[fork.turn % len(options)]
        self.assumed += tuple(arm for arm in guard if arm[0] not in taken)
        return value

    def rule_out(self) -> None:
        """The statement would raise with the alternatives that it has picked."""
        if self.fork:
            self.fork.is_dead = True


def _simplified(alternatives: list[Alternative]) -> list[Alternative]:
    """Two guards of one value become what they share, if that still excludes all other values."""
    kept: list[Alternative] = []
    too_wide: set[tuple[Value, Guard]] = set()  # Guards only ever widen, so these stay so.
    for guard, value in alternatives:
        for place, known in enumerate(kept):
            if known.value is value:
                shared = tuple(arm for arm in known.guard if arm in guard)
                if not shared or (value, shared) in too_wide:
                    continue
                others = (other for other in (*kept, *alternatives) if other.value is not value)
                if not any(is_compatible(other.guard, shared) for other in others):
                    kept[place] = Alternative(shared, value)
                    break
                too_wide.add((value, shared))
        else:
            kept.append(Alternative(guard, value))
    return kept


def _is_literal(symbol: Hashable) -> bool:
    return isinstance(symbol, str | int)


def is_compatible(guard: Guard, other: Guard) -> bool:
    taken = dict(other)
    for branch, arm in guard:
        if taken.get(branch, arm) != arm:
            return False
    return True


def flattened(alternatives: Iterable[Alternative]) -> list[Alternative]:
    flat = []
    for guard, value in alternatives:
        if type(value) is not OneOf:
            flat.append(Alternative(guard, value))
            continue
        taken, before = dict(guard), len(flat)
        for own, item in value.alternatives:
            both = dict(own)
            if all(both.setdefault(branch, arm) == arm for branch, arm in guard):
                flat.append(Alternative(tuple(both.items()), item))
        if len(flat) == before:
            own, item = value.alternatives[0]
            flat.append(Alternative(tuple((dict(own) | taken).items()), item))
    return flat
