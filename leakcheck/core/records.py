"""Objects with named fields that are equal only to themselves. A run makes very many."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Self, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """A dataclass that is quick to define: start-up time counts."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` inspects the class to write one.
    return dataclass(eq=False, repr=False, match_args=False)(cls)


class Copyable:
    def but(self, **changes: object) -> Self:
        copy = object.__new__(type(self))
        copy.__dict__ = self.__dict__ | changes
        return copy


@dataclass_transform(eq_default=False, kw_only_default=True)
class Sparse(Copyable):
    """It stores only the fields that it is given, and finds the defaults in its class."""

    def __init__(self, **fields: object) -> None:
        self.__dict__ = fields
