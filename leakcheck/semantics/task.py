"""A task of an orchestrator, as a value that a program can list and put in order."""

from __future__ import annotations

from collections.abc import Sequence

from leakcheck.core.records import record
from leakcheck.python.values import Value, leaves
from leakcheck.syntax import Site


@record
class Task(Value):
    function: Value
    site: Site
    inputs: dict[int | str, str]
    """The name of each argument's value, by its position or its keyword."""
    outputs: dict[int | str | None, str]
    """The name of each item of its result, or under None that of the whole."""
    after: Sequence[str] = ()
    """The names that it waits for, and does not take."""


def tasks_in(held: Value) -> list[Task]:
    return [leaf for leaf in leaves(held) if isinstance(leaf, Task)]


def put_in_order(first: Value, second: Value) -> bool:
    """What `first >> second` does. False if neither holds an operator."""
    before, after = tasks_in(first), tasks_in(second)
    for task in after:
        task.after = [*task.after, *(name for other in before for name in other.outputs.values())]
    return bool(before or after)
