"""How the library tables are written."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

from leakcheck.libraries.vocabulary import ATTRIBUTES, COMMON, EFFECTS, KINDS, OPTIONS, TASKS


class Library(NamedTuple):
    """Which imports a module of tables speaks for. Names are separated by spaces."""

    packages: str
    frameworks: str = ""
    """Those that mean the library even where a project holds a folder of that name."""
    aliases: Mapping[str, str] = {}
    """What a snippet means by a name that it never imports, such as `np`."""
    unimported: str = ""
    """The package whose distinctive names a snippet may use without importing them."""
    only_shows: str = ""
    """Packages whose unlisted functions neither score nor return data."""


class When(NamedTuple):
    """What an entry means instead, where a call gives a parameter one of some values."""

    parameter: str
    values: tuple[object, ...]
    changes: dict[str, Any]


def when(parameter: str, *values: object, **changes: Any) -> When:
    """Other traits, or another `role`, for the entry's `unless`. Later ones override earlier.

    None stands for an argument that is left out too. With no values, any that may be true will do.
    """
    return When(parameter, values, changes)


class Api:
    """What one function, class or method does.

    `role` is its effect, which has a handler in `leakcheck.semantics`.
    `signature` lists the parameters that the handler reads, in order: `X:data` where the library
    calls `X` what the handler calls `data`, `_` for one to skip, and `*` before those that are
    only passed by keyword.
    """

    def __init__(self, role: str, name: str, signature: str, traits: dict[str, Any]) -> None:
        self.role = role
        self.name = name
        self.signature = signature
        self.traits = traits

    def but(self, role: str = "", **traits: Any) -> Api:
        return Api(role or self.role, self.name, self.signature, self.traits | traits)

    @cached_property
    def positions(self) -> list[str]:
        """The handler's names for the positional parameters."""
        return [word.rpartition(":")[2] for word in self.signature.partition("*")[0].split()]

    @cached_property
    def renames(self) -> dict[str, str]:
        pairs = (word.split(":") for word in self.signature.split() if ":" in word)
        return {theirs: ours for spellings, ours in pairs for theirs in spellings.split("|")}


Table = dict[str, Api]


@cache
def _words(role: str) -> tuple[set[str], set[str]]:
    """What an effect allows in a signature, and as a trait."""
    parameters = {"_", "*", *COMMON.parameters.split(), *EFFECTS[role].parameters.split()}
    return parameters, parameters.union(COMMON.traits.split(), EFFECTS[role].traits.split())


def api(role: str, names: str, signature: str = "data", **traits: Any) -> Table:
    """Entries for names that behave alike. What the vocabulary lacks is an error.

    A name may start with a package, as `random.seed` does, and then holds only under it. A `*`
    stands for any beginning.
    """
    variants: Sequence[When] = traits.get("unless", ())
    given = {word.rpartition(":")[2] for word in signature.split()}
    own = {variant.parameter for variant in variants}.union(traits.get("portions", ()))
    _validate(names, role, given - own, set(traits))
    for _, _, changes in variants:
        _validate(names, changes.get("role", role), set(), changes.keys() - {"role"})
    return builtin(role, names, signature, **traits)


def _validate(names: str, role: str, parameters: set[str], traits: set[str]) -> None:
    if role not in EFFECTS:
        raise ValueError(f"{names}: `{role}` is no effect of the vocabulary")
    known_parameters, known_traits = _words(role)
    if strange := (parameters - known_parameters) | (traits - known_traits):
        raise ValueError(f"{names}: the effect `{role}` has no `{min(strange)}`")


def builtin(role: str, names: str, signature: str = "data", **traits: Any) -> Table:
    """Entries for a part of Python, whose handler is its own and no effect of the vocabulary."""
    return {name: Api(role, name.rpartition(".")[2], signature, traits) for name in names.split()}


def under(package: str, table: Table) -> Table:
    """Entries that hold only under one package or class."""
    return {f"{package}.{name}": entry for name, entry in table.items()}


def estimators(kind: str, names: str, signature: str = "", **traits: Any) -> Table:
    """Entries for classes whose objects are fitted: predictors by their task, others by kind."""
    if kind not in TASKS + KINDS:
        raise ValueError(f"{names}: `{kind}` is no kind of estimator")
    known = {"kind": "predictor", "task": kind} if kind in TASKS else {"kind": kind}
    return api("estimator", names, signature, **known | traits)


def attributes(**spellings: str) -> Table:
    """Entries for attributes, as `meaning="name other_name"`."""
    return _meanings(spellings, ATTRIBUTES, "attribute")


def options(**spellings: str) -> Table:
    """Entries for options that mean the same on a model, on its fit or in a dict of settings."""
    return _meanings(spellings, OPTIONS, "option")


def _meanings(spellings: dict[str, str], known: set[str], what: str) -> Table:
    if strange := spellings.keys() - known:
        raise ValueError(f"`{min(strange)}` is no {what} of the vocabulary")
    tables = (builtin(meaning, names) for meaning, names in spellings.items())
    return {name: entry for table in tables for name, entry in table.items()}
