"""A call to a library, and the table of the roles that such calls play."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, Self

from leakcheck.libraries.api import Api, When
from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance
from leakcheck.python.call import Call
from leakcheck.python.values import Const, Items, Mapping, Value, is_absent, truth
from leakcheck.semantics.coercion import as_data
from leakcheck.semantics.objects import Configured
from leakcheck.semantics.run import Run
from leakcheck.semantics.values import Data, unknown

ROLES: dict[str, Callable[[LibraryCall], Value]] = {}


def _of_kind(item: Value, kind: str) -> Value:
    if isinstance(item, Items):
        return item.holding(_of_kind(inner, kind) for inner in item.items)
    return item.but(methods=kind) if isinstance(item, Data) else item


class LibraryCall(Call):
    run: Run
    api: Api
    options: dict[Hashable, Value]
    """The arguments, by the names that the handler knows them by."""
    is_method = False

    @classmethod
    def of(cls, call: Call) -> Self:
        """The call on the path that is being followed, with no alternatives in its arguments."""
        args = [value.resolved() for value in call.args]
        keywords = {name: value.resolved() for name, value in call.keywords.items()}
        return cls(call.run, call.site, args, keywords, is_open=call.is_open)

    def play(self, api: Api) -> Value:
        self.options = dict(zip(api.positions, self.args))  # noqa: B905 (`strict=` doubles its cost)
        for name, value in self.keywords.items():
            self.options[api.renames.get(name, name)] = value
        for variant in api.traits.get("unless", ()):
            api = api.but(**variant.changes) if self._fits(variant) else api
        self.api = api
        result = ROLES[api.role](self)
        if isinstance(result, Data) and (kind := self._kind_of(result)) != result.methods:
            result = result.but(methods=kind)
        if isinstance(result, Items) and (kind := api.traits.get("methods")):
            result = _of_kind(result, kind)
        target = self.args[0] if api.traits.get("overwrites") else self.keywords.get("out")
        if isinstance(target, Data) and isinstance(result, Data):
            self.run.become(target, result)
        return result

    def _kind_of(self, result: Data) -> str | None:
        """The entry may name the kind of receiver that a result is. Else a method passes its on."""
        receiver = self.args[0] if self.is_method else None
        inherited = receiver.methods if isinstance(receiver, Data) and result.rows else None
        return self.api.traits.get("methods") or result.methods or inherited

    def _fits(self, variant: When) -> bool:
        settings = self.get("params")
        places = (
            self.options,
            self.keywords,
            settings.entries if isinstance(settings, Mapping) else {},
        )
        given = next(
            (place[variant.parameter].resolved() for place in places if variant.parameter in place),
            None,
        )
        if given is None or is_absent(given):
            return None in variant.values and not self.is_open
        if not variant.values:
            return truth(given) is not False
        return isinstance(given, Const) and given.value in variant.values

    def play_as(self, role: str) -> Value:
        """Hand this call on to another role's handler."""
        return ROLES[role](self)

    def get(self, name: str) -> Value | None:
        value = self.options.get(name)
        return None if value is None or is_absent(value) else value

    def trait(self, name: str, default: Any = None) -> Any:
        return self.api.traits.get(name, default)

    def data(self, name: str = "data") -> Data:
        return as_data(self.get(name))

    def optional_data(self, name: str) -> Data | None:
        return None if self.get(name) is None else self.data(name)

    def flag(self, name: str, default: bool = False) -> bool | None:
        return self.configured().flag(name, default)

    def configured(self) -> Configured:
        return Configured(self.api, self.site, self.options, self.is_open)

    def unknown(
        self, reason: str = "its result is not followed", provenance: Provenance = NO_PROVENANCE
    ) -> Data:
        return unknown(reason, self.site, provenance)
