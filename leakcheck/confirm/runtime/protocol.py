"""What the command and the runtime tell each other, as JSON."""

from __future__ import annotations

from typing import TypedDict

PROBE = "__leakcheck__"
"""The built-in that instrumented code calls as `__leakcheck__(number, value)`."""

NOTES = "notes"
"""The file in the scratch folder where the first run tells what it has passed over."""

CUT_SHORT = "the first run was cut short"
"""Its failure, once SIGURG has told it to stop. Every other process ignores that signal."""


class Stage(TypedDict):
    path: str
    arguments: list[str]
    folder: str
    imports_from: list[str]
    module: str
    """Its name, if it is run as with `python -m`."""


class Cell(TypedDict):
    """A notebook's cell, or the whole of a script, with its probes."""

    number: int | None
    line: int
    code: str
    may_fail: bool


class Cache(TypedDict):
    """A branch that skips a finding's code if a file is there."""

    path: str
    cell: int | None
    line: int
    file: str
    """The expression that names the file."""


class Launch(TypedDict):
    stages: list[Stage]
    code: dict[str, list[Cell]]
    caches: list[Cache]
    search_path: list[str]


class Setup(Launch):
    callers: list[int]
    """The probes that only tell from where a helper was called."""
    passive: list[int]
    """The probes that matter only once another has been reached."""
    scratch: str
    supervised: bool
    """The system lets a supervisor answer the program's system calls."""
    allow_network: bool
    allow_subprocesses: bool


class Probe(TypedDict):
    number: int
    callers: list[int]
    """It counts only while these calls are under way."""
