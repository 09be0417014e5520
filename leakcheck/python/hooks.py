"""All that the interpreter asks about values that are not Python's own.

`leakcheck.semantics.registry` gives the answers.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

import libcst as cst

from leakcheck.lineage.events import Loop
from leakcheck.lineage.provenance import Provenance
from leakcheck.python.heap import Changes
from leakcheck.python.objects import Function, Instance
from leakcheck.python.values import Guard, Items, Mapping, Value
from leakcheck.syntax import Site

R = TypeVar("R")
"""The running interpreter."""
C = TypeVar("C")
"""A call."""
Exit = Literal["return", "break", "continue", "raise"] | None


class Outcome(NamedTuple):
    """What one arm of a branch, or one turn of a statement, left behind."""

    guard: Guard
    leaving: Exit
    changes: Changes


class Making(NamedTuple, Generic[R]):
    """Values that are only known at run time."""

    scalar: Callable[..., Value]
    """From its provenance, and perhaps what it is known to be equal to."""
    unknown: Callable[[str, Site | None, Provenance], Value]
    given: Callable[[R, str], Value]
    """A parameter or a global that comes from outside the program."""
    text: Callable[[Sequence[Value]], Value]
    library_name: Callable[..., str | None]
    """The dotted name behind a name that is never bound, given the star imports."""
    merge: Callable[[Value, Value, bool], Value | None]
    """One value for two, unless they must stay alternatives."""


class Calling(NamedTuple, Generic[R, C]):
    call: Callable[[C, Value], Value]
    call_method: Callable[[C, Value, str], Value]
    skip: Callable[[C, Function, str], Value]
    """The result of a call that is not followed, for a reason."""
    spread: Callable[[C, Value], None]
    """Add `*value` to the arguments."""
    instantiate: Callable[[C, Instance], None]
    decorates: Callable[[str], bool]
    """Whether a library's decorator, by its dotted name, changes what a function does."""
    recall: Callable[[R, C, Function], Value | None]
    """The result of a costly call, if earlier calls tell it."""
    remember: Callable[[R, C, Function, Value, int], None]
    """A costly call that began at some time gave a result, and changed nothing."""
    was_idle: Callable[[R, int], bool]
    """Whether nothing of interest has happened since a time."""


class Access(NamedTuple, Generic[R]):
    attribute: Callable[[R, Site, Value, str], Value]
    set_attribute: Callable[[R, Site, Value, str, Value], None]
    get_item: Callable[[R, Site, Value, Value], Value]
    set_item: Callable[[R, Site, Value, Value, Value], None]
    delete_item: Callable[[R, Site, Value, Value], None]
    set_entry: Callable[[R, Mapping, Value, Value], None]


class Operators(NamedTuple, Generic[R]):
    binary: Callable[[R, cst.BinaryOperation, Value, Value], Value]
    augmented: Callable[[R, cst.AugAssign, Value, Value], Value]
    unary: Callable[[R, cst.UnaryOperation, Value], Value]
    relate: Callable[[R, Site, type, Value, Value], Value]
    boolean: Callable[[Value, Value, bool], Value]
    """`left or right`, or else `left and right`, where `left` may be true or false."""


class Iteration(NamedTuple, Generic[R]):
    elements: Callable[[Value], tuple[list[Value], bool]]
    """The items of an iterable, and whether they are all of them or only stand for them."""
    unpack: Callable[[R, Sequence[cst.BaseExpression], Value], Sequence[Value]]
    """The values for some targets, where the iterable does not hold exactly one for each."""
    any_constant: Callable[[Value, bool], Value]
    """What stands for each of many constants, which may be strings."""
    enter: Callable[[R, Loop, tuple[str, ...], bool, Value, Sequence[Value]], None]
    """A loop begins: with its variables' names, whether it is unrolled, and what it goes over."""
    varying: Callable[[Value, Loop], Value]
    collect: Callable[[R, Items, Value, cst.CSTNode], None]
    repeated_while: Callable[[R, Site, Value], None]


class Control(NamedTuple, Generic[R]):
    controlling: Callable[[Value], Provenance]
    """What a condition passes on to the statements under it."""
    branched: Callable[[R, Site, Value, Sequence[Outcome]], None]
    decided_by: Callable[[Value, Value], Value]
    assigned: Callable[[R, Value], Value]
    returned: Callable[[R, Value], Value]
    named: Callable[[R, str, Value], None]
    shown: Callable[[Value], None]
    asserted: Callable[[R, Callable[[], Value]], Value]
    is_cached: Callable[[Value, Value], bool]
    """Whether the body of a `try` only read back what its handler computes."""
    has_refitted: Callable[[R, int], bool]
    """Whether something that had been fitted before a time has been fitted since."""


class Hooks(NamedTuple, Generic[R, C]):
    making: Making[R]
    calling: Calling[R, C]
    access: Access[R]
    operators: Operators[R]
    iteration: Iteration[R]
    control: Control[R]
