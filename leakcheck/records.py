"""Dataclasses that are equal only to themselves, and quick to define: start-up time counts."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` inspects the class to write one.
    return dataclass(eq=False, repr=False, match_args=False)(cls)


@dataclass_transform(eq_default=False, kw_only_default=True, field_specifiers=(field,))
def keyword_record(cls: type[T]) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__
    return dataclass(eq=False, repr=False, match_args=False, kw_only=True)(cls)
