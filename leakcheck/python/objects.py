"""The values that stand for the user's code: modules, functions, classes and instances."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import field
from functools import cached_property

import libcst as cst

from leakcheck.core.records import record
from leakcheck.lineage.provenance import Provenance
from leakcheck.python.heap import Namespace, Slots
from leakcheck.python.values import Const, Value
from leakcheck.syntax import Site, Source


@record
class External(Value):
    """A module or an object from outside the project, by its dotted name."""

    path: str

    @property
    def symbol(self) -> Hashable:
        return ("external", self.path)


@record
class Scope:
    parent: Scope | None = None
    variables: Slots = field(default_factory=Namespace)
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

    def extends(self, name: str) -> bool:
        """Whether a library's class whose dotted name ends so is among its bases."""
        return any(isinstance(b, External) and b.path.endswith(name) for b in self.lineage)

    @cached_property
    def lineage(self) -> list[Value]:
        found: list[Value] = [self]
        for base in self.bases:
            above = base.lineage if isinstance(base, Class) else [base]
            found = [known for known in found if known not in above] + above
        return found


@record
class Instance(Value):
    of: Class
    attributes: Slots = field(default_factory=Namespace)
    extends: Value | None = None
    """The library's object that it also is, by its base class or by its methods."""
    view: Callable[[Instance], Value] | None = None
    """Gives what libraries see in it, where its own methods decide that."""
    behind: Class | None = None
    """For `super()`: the class after which the search for a method starts."""

    @property
    def full_provenance(self) -> Provenance:
        """Those of the numbers in it, such as the scores in a record of results."""
        numbers = (value for value in self.attributes.values() if value.is_plain)
        return self.provenance.union(*(number.provenance for number in numbers))

    def member(self, name: str) -> Value | None:
        """An attribute that the user's own code gave to it or to its classes."""
        lineage = self.of.lineage
        if self.behind in lineage:
            lineage = lineage[lineage.index(self.behind) + 1 :]
        elif name in self.attributes:
            return self.attributes[name]
        found = inherited(lineage, name)
        if not isinstance(found, Function) or "staticmethod" in found.decorators:
            return found
        if "classmethod" in found.decorators:
            return Bound(found, (self.of,))
        return Bound(found, (self.seen_behind(None) if self.behind else self,))

    def seen_behind(self, base: Class | None) -> Instance:
        view = self.copy()
        view.behind = base
        return view


def inherited(lineage: list[Value], name: str) -> Value | None:
    found = (c.members[name] for c in lineage if isinstance(c, Class) and name in c.members)
    return next(found, None)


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
class Decorator(Value):
    """What a library's decorator gives when it is called with its options."""

    apply: Callable[[Value], Value]


@record
class Method(Value):
    """A method of a library's or Python's own object."""

    receiver: Value
    name: str
