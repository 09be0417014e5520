"""The vocabulary of the library tables."""

from __future__ import annotations

from functools import cached_property
from typing import Any


class Api:
    """What one function, class or method does.

    `role` names the handler in `leakcheck.semantics`. `signature` lists the parameters that the
    handler reads, in order: `X:data` where the library calls `X` what the handler calls `data`,
    `_` for one to skip, and `*` before those that are only passed by keyword.
    """

    def __init__(self, role: str, name: str, signature: str, traits: dict[str, Any]) -> None:
        self.role = role
        self.name = name
        self.signature = signature
        self.traits = traits

    @cached_property
    def positions(self) -> list[str]:
        """The handler's names for the positional parameters."""
        return [word.rpartition(":")[2] for word in self.signature.partition("*")[0].split()]

    @cached_property
    def renames(self) -> dict[str, str]:
        pairs = (word.split(":") for word in self.signature.split() if ":" in word)
        return {theirs: ours for spellings, ours in pairs for theirs in spellings.split("|")}


Table = dict[str, Api]


def api(role: str, names: str, signature: str = "data", **traits: Any) -> Table:
    """Table entries for several names that behave alike."""
    return {name: Api(role, name, signature, traits) for name in names.split()}


def estimators(kind: str, names: str, signature: str = "", **traits: Any) -> Table:
    """Entries for classes whose objects are fitted.

    `kind` is a task ("classifier", "regressor", ...) or one of "transformer", "encoder",
    "stateless", "oversampler", "undersampler", "pipeline", "union", "search", "network".
    """
    is_task = kind in ("classifier", "regressor", "unsupervised", "dummy", "inference")
    known = {"kind": "predictor", "task": kind} if is_task else {"kind": kind}
    return api("estimator", names, signature, **known | traits)
