"""Abstract values that are shared by reference: the user's code, and libraries' objects."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import field
from functools import cached_property
from typing import TYPE_CHECKING

from leakcheck.core.records import record
from leakcheck.flow.values import Const, Data, Value, truth
from leakcheck.lineage.provenance import Provenance

if TYPE_CHECKING:
    import libcst as cst

    from leakcheck.libraries.api import Api
    from leakcheck.lineage.trace import Event, Model
    from leakcheck.syntax import Site, Source


@record
class External(Value):
    """A module or an object from outside the project, by its dotted name."""

    path: str

    @property
    def symbol(self) -> Hashable:
        return (External, self.path)


@record
class Scope:
    parent: Scope | None = None
    variables: dict[Hashable, Value] = field(default_factory=dict)
    class_name: str = ""
    outer_names: dict[str, Scope] = field(default_factory=dict)
    """The scopes of the names that were declared `global` or `nonlocal`."""

    def find(self, name: str) -> Value | None:
        return self.variables.get(name) or (self.parent.find(name) if self.parent else None)


@record
class Module(Value):
    source: Source
    scope: Scope
    starred: list[str] = field(default_factory=list)


@record
class Function(Value):
    is_true = True
    node: cst.FunctionDef | cst.Lambda
    site: Site
    scope: Scope
    module: Module
    defaults: dict[str, Value]
    qualified_name: str
    decorators: frozenset[str] = frozenset()
    owner: Class | None = None
    decorated: Value | None = None


@record
class Class(Value):
    name: str
    bases: list[Value]
    members: dict[Hashable, Value]
    fields: list[str]
    """The annotated attributes, if they make the constructor as in a dataclass."""

    @property
    def enumerated(self) -> list[Member]:
        return [m for m in self.members.values() if isinstance(m, Member) and m.of is self]

    @cached_property
    def lineage(self) -> list[Value]:
        found: list[Value] = [self]
        for base in self.bases:
            inherited = base.lineage if isinstance(base, Class) else [base]
            found = [known for known in found if known not in inherited] + inherited
        return found


@record
class Instance(Value):
    of: Class
    attributes: dict[Hashable, Value] = field(default_factory=dict)
    estimator: Estimator | None = None
    """What keeps track of its fits, if it is a model."""
    behind: Class | None = None
    """For `super()`: the class after which the search for a method starts."""

    @property
    def full_provenance(self) -> Provenance:
        """Those of the numbers in it, such as the scores in a record of results."""
        numbers = (v for v in self.attributes.values() if isinstance(v, Data) and v.rows is None)
        return self.provenance.union(*(number.provenance for number in numbers))


class Member(Const):
    """A member of an enumeration. It is a constant that has a name and its class's methods."""

    of: Class
    attributes: dict[str, Value]


@record
class Bound(Value):
    """A callable with some of its arguments: a method, or a `partial`."""

    callee: Value
    args: tuple[Value, ...]
    keywords: dict[str, Value] = field(default_factory=dict)


@record
class Method(Value):
    """A method of a library's or Python's own object."""

    receiver: Value
    name: str


@record
class Configured(Value):
    """A library object that matters for its arguments: a splitter, a callback, a trainer."""

    is_true = True
    api: Api
    site: Site
    options: dict[Hashable, Value]
    is_open: bool = False
    """It may have been given more options than these."""

    def flag(self, name: str, default: bool = False) -> bool | None:
        """A boolean option, or None where the code does not tell."""
        if name in self.options:
            return truth(self.options[name])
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


@record
class Held(Value):
    """An event kept in an object's state, so that branches can take it back."""

    event: Event


def estimator_of(value: Value | None) -> Estimator | None:
    if isinstance(value, Instance):
        return value.estimator
    if isinstance(value, Data):
        return value.stand_in
    return value if isinstance(value, Estimator) else None
