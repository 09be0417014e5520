"""One call with its evaluated arguments, and the table of roles that library calls play."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any

from leakcheck.flow.objects import Configured
from leakcheck.flow.tables.coercion import as_data
from leakcheck.flow.values import Data, Value, is_absent, provenance_of
from leakcheck.lineage.provenance import Provenance

if TYPE_CHECKING:
    from leakcheck.flow.run import Run, Stamp
    from leakcheck.libraries.api import Api
    from leakcheck.syntax import Site

ROLES: dict[str, Callable[[Call], Value]] = {}
CALLABLES: dict[type, Callable[[Call, Any], Value]] = {}


class Call:
    api: Api
    options: dict[Hashable, Value]
    """The arguments, by the names that the handler knows them by."""
    is_method = False

    def __init__(
        self,
        run: Run,
        site: Site,
        args: list[Value],
        keywords: dict[str, Value] | None = None,
        *,
        is_open: bool = False,
    ) -> None:
        self.run = run
        self.site = site
        self.args = args
        self.keywords = keywords or {}
        self.is_open = is_open
        """An unknown `*args` or `**kwargs` may hold more arguments."""

    def invoke(self, callee: Value) -> Value:
        self.run.spend()
        return (CALLABLES.get(type(callee)) or CALLABLES[Value])(self, callee)

    def play(self, api: Api) -> Value:
        self.api = api
        self.options = dict(zip(api.positions, self.args))  # noqa: B905 (`strict=` doubles its cost)
        for name, value in self.keywords.items():
            self.options[api.renames.get(name, name)] = value
        result = ROLES[api.role](self)
        target = self.args[0] if api.traits.get("overwrites") else self.keywords.get("out")
        if isinstance(target, Data) and isinstance(result, Data):
            target.become(result)
        return result

    def play_as(self, role: str) -> Value:
        """Hand this call on to another role's handler."""
        return ROLES[role](self)

    def with_args(self, *args: Value, **keywords: Value) -> Call:
        """Another call from the same place, as a library makes to the user's callback."""
        return Call(self.run, self.site, list(args), keywords)

    def prepend(self, *args: Value) -> Call:
        return Call(self.run, self.site, [*args, *self.args], self.keywords, is_open=self.is_open)

    @property
    def values(self) -> list[Value]:
        return [*self.args, *self.keywords.values()]

    @property
    def provenance(self) -> Provenance:
        return provenance_of(self.values)

    @property
    def stamp(self) -> Stamp:
        return self.run.stamp(self.site)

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
