"""Libraries' objects, which are shared by reference: estimators, splitters, callbacks."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import field

from leakcheck.core.records import record
from leakcheck.libraries.api import Api
from leakcheck.lineage.events import Event
from leakcheck.lineage.trace import Model, Split
from leakcheck.python.objects import Instance
from leakcheck.python.values import Const, Items, Value, truth
from leakcheck.semantics.values import Data
from leakcheck.syntax import Site


@record
class Configured(Value):
    """A library object that matters for its arguments: a splitter, a callback, a trainer."""

    is_true = True
    api: Api
    site: Site
    options: dict[Hashable, Value]
    is_open: bool = False
    """It may have been given more options than these."""

    def option(self, name: str) -> Value | None:
        given = self.options.get(name)
        return given and given.resolved()

    def flag(self, name: str, default: bool = False) -> bool | None:
        """A boolean option, or None where the code does not tell."""
        if name in self.options:
            given = self.options[name]
            return bool(given.value) if isinstance(given, Const) else truth(given)
        return None if self.is_open else bool(self.api.traits.get(name, default))


@record
class Estimator(Value):
    is_true = True
    model: Model
    kind: str
    """Its role in the tables, or "unknown"."""
    api: Api | None = None
    options: dict[Hashable, Value] = field(default_factory=dict)
    parts: list[Value] = field(default_factory=list)
    """A pipeline's steps, or the estimators that it wraps."""
    state: dict[Hashable, Value] = field(default_factory=dict)

    def recall(self, key: str) -> Value | None:
        held = self.state.get(key)
        return held and held.resolved()


@record
class Held(Value):
    """An event kept in an object's state, so that branches can take it back."""

    event: Event


def estimator_of(value: Value | None) -> Estimator | None:
    if isinstance(value, Instance):
        value = value.extends
    if isinstance(value, Data):
        value = value.stand_in
    return value if isinstance(value, Estimator) else None


@record
class Chunks(Value):
    """Rows cut into several pieces."""

    data: Data
    split: Split


@record
class Locator(Value):
    """`frame.loc` or `frame.iloc`."""

    frame: Data
    by_position: bool


class Folds(Items):
    """What a splitter's `split` gives."""

    def __init__(self, indices: Items, splitter: Configured, *, exact: bool) -> None:
        super().__init__([indices], exact=exact)
        self.splitter = splitter
