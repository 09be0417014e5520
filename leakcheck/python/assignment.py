"""Binding values to names, attributes and items, and unpacking them."""

from __future__ import annotations

from collections.abc import Sequence

import libcst as cst

from leakcheck.python.call import Call
from leakcheck.python.interpreter import Interpreter
from leakcheck.python.objects import Class, Instance, Module
from leakcheck.python.values import (
    Axes,
    Container,
    Items,
    Mapping,
    Slice,
    Value,
    is_absent,
    possible,
)
from leakcheck.syntax import Site


def assign(run: Interpreter, target: cst.CSTNode, value: Value) -> None:
    if run.paths.control:
        value = run.hooks.control.assigned(run, value)
    if type(target) is cst.Name:
        name_value(run, target.value, value)
        run.bind(target.value, value)
    elif type(target) is cst.Subscript:
        owner, key = run.evaluate(target.value), subscript_key(run, target)
        if isinstance(owner, Instance) and (own := owner.member("__setitem__")):
            Call(run, run.site(target), [key, value]).invoke_lazily(own)
        else:
            run.hooks.access.set_item(run, run.site(target), owner, key, value.resolved())
    elif type(target) is cst.Attribute:
        set_attribute(run, run.site(target), run.evaluate(target.value), target.attr.value, value)
    elif isinstance(target, cst.Tuple | cst.List):
        for element, part in zip(target.elements, _unpack(run, target, value), strict=True):
            assign(run, element.value, part)


def name_value(run: Interpreter, name: str, value: Value) -> None:
    for each in possible(value):
        run.hooks.control.named(run, name, each)


def set_attribute(run: Interpreter, site: Site, owner: Value, name: str, value: Value) -> None:
    if isinstance(owner, Instance) and name == "__dict__" and isinstance(value, Mapping):
        for key, entry in list(value.entries.items()):
            run.heap.store(owner.attributes, key, entry)
    elif isinstance(owner, Instance):
        name_value(run, name, value)
        run.heap.store(owner.attributes, name, value)
    elif isinstance(owner, Class):
        run.heap.store(owner.members, name, value)
    elif isinstance(owner, Module):
        run.heap.store(owner.scope.variables, name, value)
    else:
        run.hooks.access.set_attribute(run, site, owner, name, value.resolved())


def subscript_key(run: Interpreter, node: cst.Subscript) -> Value:
    keys = [_key(run, element.slice) for element in node.slice]
    return keys[0] if len(keys) == 1 else Axes(keys)


def _key(run: Interpreter, node: cst.BaseSlice) -> Value:
    if type(node) is cst.Slice:
        return Slice(*(run.evaluate(n) if n else None for n in (node.lower, node.upper, node.step)))
    return run.evaluate(node.value if type(node) is cst.Index else node)


def _unpack(run: Interpreter, target: cst.Tuple | cst.List, value: Value) -> Sequence[Value]:
    targets, value = target.elements, value.resolved()
    if isinstance(value, Container):
        items, exact = run.hooks.iteration.elements(value)
        stars = [i for i, element in enumerate(targets) if isinstance(element, cst.StarredElement)]
        if exact and stars and len(items) >= len(targets) - 1:
            end = len(items) - (len(targets) - stars[0] - 1)
            return [*items[: stars[0]], Items(items[stars[0] : end]), *items[end:]]
        if len(items) == len(targets):
            return items
        if exact:
            run.paths.rule_out()
    elif is_absent(value):
        run.paths.rule_out()
    return run.hooks.iteration.unpack(run, [element.value for element in targets], value)
