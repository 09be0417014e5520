"""The functions and methods that make paths, and open files."""

from __future__ import annotations

import posixpath

from leakcheck.python.interpreter import handles
from leakcheck.python.values import Const, Value, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.files.paths import formatted, joined, last_name, parent
from leakcheck.semantics.scoring.reporting import report


@handles(ROLES, "path")
def joined_path(call: LibraryCall) -> Value:
    return joined([*map(Const, call.trait("start", ())), *call.args])


@handles(ROLES, "parent")
def folder_of(call: LibraryCall) -> Value:
    return parent(joined(call.args[:1]))


@handles(ROLES, "renamed")
def renamed(call: LibraryCall) -> Value:
    """`with_name` and `with_suffix`."""
    path, new = call.args[0], call.args[-1]
    if call.api.name == "with_name":
        return joined([parent(path), new])
    name, suffix = last_name(path), literal(new)
    if name is None or not isinstance(suffix, str):
        return call.unknown()
    return joined([parent(path), Const(posixpath.splitext(name)[0] + suffix)])


@handles(ROLES, "format")
def filled_in(call: LibraryCall) -> Value:
    template = literal(call.args[0])
    is_plain = isinstance(template, str) and not call.is_open
    report(*call.values)
    made = formatted(template, call.args[1:], call.keywords) if is_plain else None
    return made or call.play_as("text")
