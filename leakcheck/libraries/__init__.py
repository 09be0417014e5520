"""What library calls mean, as tables: one module for each library, which is found by being here.

A module has a `LIBRARY`, which names its imports, and `NAMES`, its functions and classes. It may
have `METHODS` and `ATTRIBUTES`, each by the kind of receiver, and `OPTIONS`. The tables load at
the first question, which a run that the cache answers never asks.
"""

from __future__ import annotations

import builtins
import importlib
from collections.abc import Iterable
from functools import cache, lru_cache
from types import ModuleType

from leakcheck.libraries.api import Api, Table, api

LOSS = api("metric", "loss", "labels predicted")["loss"]
UNKNOWN_SPLITTER = api("splitter", "splitter")["splitter"]


@cache
def modules() -> list[ModuleType]:
    import pkgutil

    names = (module.name for module in pkgutil.iter_modules(__path__, f"{__name__}."))
    return [module for module in map(importlib.import_module, names) if hasattr(module, "LIBRARY")]


@cache
def _declared(field: str) -> set[str]:
    return {name for module in modules() for name in getattr(module.LIBRARY, field).split()}


def _merged(tables: Iterable[Table]) -> Table:
    merged: Table = {}
    for table in tables:
        for name, entry in table.items():
            if merged.setdefault(name, entry) is not entry:
                raise ValueError(f"two library tables list `{name}` for the same receiver")
    return merged


@cache
def names(package: str) -> Table:
    """The functions and classes of a top-level package."""
    return _merged(m.NAMES for m in modules() if package in m.LIBRARY.packages.split())


@cache
def members(section: str, kind: str) -> Table:
    """The `METHODS` or the `ATTRIBUTES` of a kind of receiver, from all libraries."""
    return _merged(getattr(module, section, {}).get(kind, {}) for module in modules())


@cache
def _patterns(package: str) -> list[tuple[str, str, Api]]:
    entries = ((*key.partition("*"), entry) for key, entry in names(package).items())
    return [(prefix, ending, entry) for prefix, star, ending, entry in entries if star]


def _find(package: str, prefix: str, name: str) -> Api | None:
    if entry := names(package).get(prefix + name):
        return entry
    for start, ending, like in _patterns(package):
        if start == prefix and name.endswith(ending):
            return Api(like.role, name, like.signature, like.traits)
    return None


def listed(path: str) -> Api | None:
    """The entry for a dotted name, such as `sklearn.preprocessing.StandardScaler`.

    Libraries offer one thing under several paths, so an entry names only the package that sets it
    apart. A whole path wins, and then the innermost package.
    """
    *packages, name = path.split(".")
    owners = [".".join(packages), *reversed(packages)]
    prefixes = [*(f"{owner}." for owner in owners), ""] if packages else []
    found = (_find(packages[0], prefix, name) for prefix in prefixes)
    return next(filter(None, found), None)


@cache
def lookup(path: str) -> Api | None:
    """Its entry, or else what its last name means all over the field."""
    return listed(path) or _find("*", "", path.rpartition(".")[2])


def method(kind: str, name: str) -> Api | None:
    """A table may list all the setters of a kind of receiver as `set*`."""
    table = members("METHODS", kind)
    return table.get(name) or (table.get("set*") if name.startswith("set") else None)


def attribute(kind: str, name: str) -> str | None:
    """What an attribute of a kind of receiver means."""
    entry = members("ATTRIBUTES", kind).get(name)
    return entry.role if entry else None


@cache
def spellings(option: str) -> list[str]:
    """What the libraries call an option."""
    table = _merged(getattr(module, "OPTIONS", {}) for module in modules())
    return [name for name, entry in table.items() if entry.role == option]


@lru_cache(maxsize=1024)
def resolve_unbound(name: str, *starred: str) -> str | None:
    """The dotted name behind a name that the program never binds."""
    for package in filter(is_known, starred):
        top = package.partition(".")[0]
        # The tables do not say which part of a library has a name, so a built-in stays itself.
        is_listed = name in names(top) and not (hasattr(builtins, name) and _is_part(package))
        if is_listed or (name[0].isupper() and lookup(f"{package}.{name}")):
            return f"{package}.{name}"
    for module in modules():
        if name in module.LIBRARY.aliases:
            return str(module.LIBRARY.aliases[name])
    if hasattr(builtins, name) or name == "get_ipython":
        return f"builtins.{name}"
    is_distinctive = (name[0].isupper() and len(name) > 2) or "_" in name
    owners = [p for p in _declared("unimported") if is_distinctive and name in names(p)]
    # A library that extends another repeats some of its names, as imbalanced-learn does.
    return f"{max(owners, key=lambda owner: len(names(owner)))}.{name}" if owners else None


def _is_part(package: str) -> bool:
    """Whether it is a subpackage, other than one that gathers all of a library's functions."""
    return "." in package and not package.endswith(".functions")


def only_shows(path: str) -> bool:
    """Whether a function that the tables lack is known to neither score nor return data."""
    return path.partition(".")[0] in _declared("only_shows")


def is_known(path: str) -> bool:
    return path.partition(".")[0] in _declared("packages")
