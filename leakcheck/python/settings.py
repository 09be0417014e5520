"""Constants that whoever runs the program may change: flags, and the values in its files."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import islice
from typing import Any, Protocol

from leakcheck.lineage.events import Loop
from leakcheck.lineage.provenance import NO_PROVENANCE, without
from leakcheck.python.hooks import Making
from leakcheck.python.paths import Paths
from leakcheck.python.values import Alternative, Const, Guard, Items, Value, constants, formula

MAX_KNOWN_VALUES = 24
NOT_GIVEN = "not given"
"""Heads the symbol of a setting that has no default."""
_UNCONVERTED = re.compile(r"(?:[-+.\d][-+.\de]*|true|false|none|\?\?\?)?", re.IGNORECASE)


class Running(Protocol):
    paths: Paths
    making: Making[Any]


class Setting(Const):
    """It names a path, a column or a size as its default does, but it settles no branch.

    Its other known values cost nothing until the program takes it for the name of some code.
    """

    is_settled = False

    def __init__(self, run: Running, cases: dict[Hashable, Any], identity: Hashable) -> None:
        self._run = run
        self.cases = cases
        """Its value for each known value of `source`, with the default first."""
        self.value = next(iter(cases.values()))
        self.identity = identity
        """What tests of it go by, so that they are all one branch."""
        self.source = identity
        """The identity of the setting that it is computed from, or its own."""

    def loosened(self) -> Value:
        return self._run.making.scalar(without(self.provenance, Loop), self.identity)

    def resolved(self) -> Value:
        """In an arm that its default does not take, it has one of its other values."""
        if not self._run.paths.is_tested(self.source):
            return self
        left = {key: v for key, v in self.cases.items() if self._run.paths.allows(self._guard(key))}
        if len(left) == len(self.cases):
            return self
        if not left:
            return self.loosened()
        narrowed = self.copy()
        narrowed.cases, narrowed.value = left, next(iter(left.values()))
        return narrowed

    def each(self) -> Value:
        """Its known values as alternatives, on the arms where the program's tests find them."""
        return self._run.paths.either(
            Alternative(self._guard(key), Const(value)) for key, value in self.cases.items()
        )

    def computed(self, cases: dict[Hashable, Any], identity: Hashable) -> Setting:
        made = Setting(self._run, cases, identity)
        made.source = self.source
        return made

    def _guard(self, key: Hashable) -> Guard:
        if isinstance(key, bool):
            return self._run.paths.flag_guard(self.source, key)
        return self._run.paths.flag_guard(("Equal", self.source, key), True)


def setting(run: Running, identity: Hashable, known: Iterable[Any] = ()) -> Value:
    """A setting with some known values. The first is its default."""
    cases = {case: case for case in islice(filter(_is_telling, known), MAX_KNOWN_VALUES)}
    if not cases:
        return run.making.scalar(NO_PROVENANCE, (NOT_GIVEN, identity))
    return Setting(run, cases, identity)


def _is_telling(value: object) -> bool:
    """Some values mean "off" or "not given", and some strings have yet to be converted."""
    if isinstance(value, str):
        return not _UNCONVERTED.fullmatch(value)
    return isinstance(value, bool) or (isinstance(value, int | float) and value not in (0, -1))


def as_setting(run: Running, identity: Hashable, default: Value | None, *others: Any) -> Value:
    """What stands for a value that the program only falls back on."""
    if default is None or constants(default) == []:
        return setting(run, identity, others)
    if isinstance(default, Const) and type(default) in (Const, Setting):
        return setting(run, identity, dict.fromkeys([default.value, *others]))
    return default


def overridable(run: Running, override: Value, fallback: Value) -> Value | None:
    """One setting for a flag without a default and the constant that stands in for it."""
    is_not_given = isinstance(override.symbol, tuple) and override.symbol[:1] == (NOT_GIVEN,)
    if not is_not_given or not isinstance(fallback, Const):
        return None
    known = fallback.cases.values() if isinstance(fallback, Setting) else [fallback.value]
    made = setting(run, frozenset({override.symbol, fallback.loosened().symbol}), known)
    return made.with_provenance(override.provenance | fallback.provenance)


def computed(name: str, operands: Sequence[Const], compute: Callable[..., Any]) -> Value:
    """The result of a function of constants: a constant or a list, and a setting if any was one."""
    settings = [operand for operand in operands if isinstance(operand, Setting)]
    result = compute(*(operand.value for operand in operands))
    is_many = isinstance(result, list | tuple)
    if not settings:
        return Items(map(Const, result)) if is_many else Const(result)
    lead = max(settings, key=lambda setting: len(setting.cases))
    results = dict.fromkeys(lead.cases, result)
    for key in list(results)[1:]:
        given = [
            o.cases.get(key, o.value)
            if isinstance(o, Setting) and o.source == lead.source
            else o.value
            for o in operands
        ]
        try:
            results[key] = compute(*given)
        except (ArithmeticError, LookupError, TypeError, ValueError):
            del results[key]
    symbols = [operand.loosened().symbol for operand in operands]

    def setting(cases: dict[Hashable, Any], *place: int) -> Value:
        return lead.computed(cases, formula(name, *symbols, *place) or object())

    if not is_many:
        return setting(results)
    return Items(
        setting({key: many[place] for key, many in results.items() if place < len(many)}, place)
        for place in range(len(result))
    )
