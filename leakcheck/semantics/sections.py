"""What a configuration file holds, as the dicts, lists and settings that a program gets."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Any

from leakcheck.lineage.purpose import names_a_set, purpose_of
from leakcheck.python.heap import Namespace, Slots
from leakcheck.python.objects import Instance
from leakcheck.python.settings import setting
from leakcheck.python.values import (
    MAX_ITEMS,
    Const,
    Container,
    Items,
    Mapping,
    Value,
    leaves,
)
from leakcheck.semantics.run import Run
from leakcheck.semantics.values import Data, scalar


class Section(Mapping):
    """A part of a configuration. Under another one, it may have more keys."""

    def __init__(self, entries: Slots, identity: Hashable) -> None:
        super().__init__(entries, lambda key: scalar(identity=self.identity_of(key)))
        self.identity = identity

    def identity_of(self, key: Hashable) -> Hashable:
        return _within(self.identity, key)


class Defaults(Section):
    """A configuration that the code spells out, for files and flags to override."""


class IniFile(Section):
    """What a `ConfigParser` has read."""


class Variables(Mapping):
    """What `globals()` gives. It is no registry: only the entries that are named are followed."""


def is_registry(mapping: Mapping) -> bool:
    """Whether a dict holds code or models, so that each entry is another arm of the program."""
    if isinstance(mapping, Variables):
        return False
    return any(not isinstance(leaf, Const | Data | Container) for leaf in leaves(mapping))


def arguments_as_settings(run: Run) -> Section:
    """The running function's arguments, and the entries of those that hold settings themselves."""
    given = {k: v for k, v in run.frame.scope.variables.items() if v is not run.frame.receiver}
    entries = Namespace()
    for value in given.values():
        if isinstance(value, Mapping):
            entries.update(value.entries)
        elif isinstance(value, Instance) and value.of.name == "Namespace":
            entries.update(value.attributes)
    entries.update(given)
    return Section(entries, object())


def picks_a_part(names: Sequence[object], value: object) -> bool:
    """Whether a setting such as `test_set.split = "test"` tells a loader which rows to give.

    With another value the program would be another one, so this is a constant.
    """
    *sections, last = (isinstance(name, str) and bool(purpose_of(name)) for name in names)
    if isinstance(value, bool):
        return last and any(sections)
    return isinstance(value, str) and names_a_set(value) and (last or any(sections))


def configuration(run: Run, identity: Hashable, versions: Sequence[Any], *keys: object) -> Value:
    """One value for what several files say in one place. The first has the defaults."""
    first = next((version for version in versions if version is not None), None)
    if isinstance(first, dict):
        sections = [version for version in versions if isinstance(version, dict)]
        entries = {
            key: configuration(
                run, _within(identity, key), [s[key] for s in sections if key in s], *keys, key
            )
            for key in dict.fromkeys(key for section in sections for key in section)
        }
        return Section(Namespace(entries), identity)
    if isinstance(first, list) and len(first) < MAX_ITEMS:
        # A list is mostly one of columns, which a program tests one by one.
        items = (
            Const(item)
            if isinstance(item, str | int | float)
            else configuration(run, _within(identity, place), [item], *keys)
            for place, item in enumerate(first)
        )
        return Items(items, born=run.context)
    if type(first) in (int, float) and any(other != first for other in versions):
        return setting(run, identity)
    return Const(first) if keys and picks_a_part(keys, first) else setting(run, identity, versions)


def _within(identity: Hashable, key: Hashable) -> Hashable:
    return frozenset({(identity, key)})  # Not a tuple, which would count as a long formula.
