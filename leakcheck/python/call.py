"""One call, with its evaluated arguments."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Self

from leakcheck.lineage.provenance import Provenance, provenance_of
from leakcheck.python.interpreter import Interpreter, Stamp
from leakcheck.python.values import Value, is_absent
from leakcheck.syntax import Site

CALLABLES: dict[type, Callable[[Call, Any], Value]] = {}


class Call:
    """Its arguments may be alternatives, which the user's own functions take as they are."""

    def __init__(
        self,
        run: Interpreter,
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
        return self.invoke_lazily(callee).resolved()

    def invoke_lazily(self, callee: Value) -> Value:
        self.run.spend()
        callee = callee.resolved()
        if is_absent(callee):
            self.run.paths.rule_out()
        return (CALLABLES.get(type(callee)) or self.run.hooks.calling.call)(self, callee)

    def with_args(self, *args: Value, **keywords: Value) -> Self:
        """Another call from the same place, as a library makes to the user's callback."""
        return type(self)(self.run, self.site, list(args), keywords)

    def prepend(self, *args: Value) -> Self:
        given = [*args, *self.args]
        return type(self)(self.run, self.site, given, self.keywords, is_open=self.is_open)

    @property
    def values(self) -> list[Value]:
        return [*self.args, *self.keywords.values()]

    @property
    def provenance(self) -> Provenance:
        return provenance_of(self.values)

    @property
    def stamp(self) -> Stamp:
        return self.run.stamp(self.site)
