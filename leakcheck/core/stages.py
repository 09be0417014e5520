"""The programs of a project that are analysed together, as plain data."""

from __future__ import annotations

from typing import NamedTuple

from leakcheck.core.finding import Location


class Evidence(NamedTuple):
    """What one program shows about a column of a file, for the others that read that file."""

    kind: str
    text: str
    column: str
    counted: bool
    location: Location


class Link(NamedTuple):
    """A path that a program reads, with the program that writes it and its spelling there."""

    read: str
    writer: str
    written: str


class Stage(NamedTuple):
    program: str
    links: tuple[Link, ...] = ()
    evidence: tuple[tuple[str, Evidence], ...] = ()
    """By the path that it reads."""


Plan = tuple[Stage, ...]
"""A program, after all those whose files lead to it."""
