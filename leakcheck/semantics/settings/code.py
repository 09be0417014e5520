"""Modules, classes and functions that a program reaches by a name in a string."""

from __future__ import annotations

import re

from leakcheck.python.attributes import attribute
from leakcheck.python.imports import load_module, look_up
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import External
from leakcheck.python.settings import Setting
from leakcheck.python.values import Value, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.external import unknown_call
from leakcheck.semantics.sections import Variables

_DOTTED = re.compile(r"\.*[^\W\d]\w{0,200}(?:\.\w{1,200}){0,20}")


def spelt(name: Value | None) -> str | None:
    """The dotted name in a string. The statement runs again for a setting's other values."""
    text = literal(name.each().resolved() if isinstance(name, Setting) else name)
    return text if isinstance(text, str) and _DOTTED.fullmatch(text) else None


def _module(call: LibraryCall, dotted: str) -> Value | None:
    return load_module(call.run, call.run.frame.module.source, dotted)


def located(call: LibraryCall, name: Value | None) -> Value:
    """What a name such as `package.module.Class` stands for."""
    if (dotted := spelt(name)) is None:
        return call.unknown("the name of the class is not known")
    names = dotted.split(".")
    for count in range(len(names), 0, -1):
        if found := _module(call, ".".join(names[:count])):
            return _reached(call, found, names[count:])
    return External(dotted)


def _reached(call: LibraryCall, value: Value, names: list[str]) -> Value:
    for name in names:
        value = attribute(call.run, call.site, value.resolved(), name)
    return value


@handles(ROLES, "locate")
def locate(call: LibraryCall) -> Value:
    return located(call, call.get("name"))


@handles(ROLES, "import_module")
def import_module(call: LibraryCall) -> Value:
    if (dotted := spelt(call.get("name"))) is None:
        return call.unknown("the name of the module is not known")
    if dotted.startswith(".") and (package := spelt(call.get("package"))):
        dotted = package + dotted
    if call.trait("gives_top") and not call.get("fromlist"):
        dotted = dotted.partition(".")[0]
    return _module(call, dotted) or External(dotted)


@handles(ROLES, "eval")
def evaluate_name(call: LibraryCall) -> Value:
    if (dotted := spelt(call.get("name"))) is None or dotted.startswith("."):
        given = call.get("name")
        is_setting = given is not None and given.is_plain
        return call.run.scalar() if is_setting else unknown_call(call, "builtins.eval")
    first, *rest = dotted.split(".")
    return _reached(call, look_up(call.run, first), rest)


@handles(ROLES, "variables")
def variables(call: LibraryCall) -> Value:
    frame = call.run.frame
    scope = frame.module.scope if call.api.name == "globals" else frame.scope
    return Variables(scope.variables, exact=False)
