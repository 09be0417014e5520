"""Reading attributes and items, and calling methods."""

from __future__ import annotations

import libcst as cst

from leakcheck.lineage.provenance import NO_PROVENANCE
from leakcheck.python.assignment import name_value, subscript_key
from leakcheck.python.call import CALLABLES, Call
from leakcheck.python.imports import module_attribute
from leakcheck.python.interpreter import EXPRESSIONS, Interpreter, handles
from leakcheck.python.objects import (
    Bound,
    Class,
    Decorator,
    External,
    Function,
    Instance,
    Member,
    Method,
    Module,
    inherited,
)
from leakcheck.python.values import NONE, Const, Container, Items, Mapping, Value, is_absent
from leakcheck.syntax import Site

_DICT_METHODS = frozenset(dir(dict)) - {"__new__"}
_NAMESPACES = (External, Module, Class, Member)


@handles(EXPRESSIONS, cst.Attribute)
def _attribute(run: Interpreter, node: cst.Attribute) -> Value:
    return attribute(run, run.site(node), run.evaluate(node.value), node.attr.value)


def attribute(run: Interpreter, site: Site, owner: Value, name: str) -> Value:
    if isinstance(owner, External):
        path = f"{owner.path}.{name}"
        return run.modules.by_name.get(path) or External(path)
    if isinstance(owner, Instance):
        return _instance_attribute(run, site, owner, name)
    if isinstance(owner, Module):
        return module_attribute(run, owner, name)
    if isinstance(owner, Class) and owner.fields and name in ("model_validate", "parse_obj"):
        return Bound(External("pydantic.model_validate"), (owner,))
    if isinstance(owner, Class):
        member = inherited(owner.lineage, name) or _missing(run, site, name)
        is_bound = isinstance(member, Function) and "classmethod" in member.decorators
        return Bound(member, (owner,)) if is_bound else member
    if isinstance(owner, Member):
        return owner.attributes.get(name) or _member_attribute(run, site, owner, name)
    if isinstance(owner, Items) and name in owner.fields[: len(owner.items)]:
        return owner.items[owner.fields.index(name)]
    if isinstance(owner, Mapping) and name in owner.entries:
        return owner.entries[name]
    if isinstance(owner, Mapping) and owner.lookup and not hasattr(dict, name):
        return owner.lookup(name)
    if is_absent(owner):
        run.paths.rule_out()
    if isinstance(owner, Container | Const):
        return Method(owner, name)
    return run.hooks.access.attribute(run, site, owner, name)


def _missing(run: Interpreter, site: Site, name: str) -> Value:
    return run.hooks.making.unknown(f"no code in sight sets `{name}`", site, NO_PROVENANCE)


def _member_attribute(run: Interpreter, site: Site, owner: Member, name: str) -> Value:
    method = inherited(owner.of.lineage, name)
    if not isinstance(method, Function):
        return method or Method(Const(owner.value), name)
    bound = Bound(method, (owner,))
    return Call(run, site, []).invoke(bound) if "property" in method.decorators else bound


def _instance_attribute(run: Interpreter, site: Site, instance: Instance, name: str) -> Value:
    if name == "__dict__":
        return Mapping(instance.attributes)
    member = instance.of if name == "__class__" else instance.member(name)
    if isinstance(member, Bound) and isinstance(member.callee, Function):
        if not member.callee.decorators.isdisjoint(("property", "cached_property")):
            return Call(run, site, []).invoke_lazily(member)
    if member is None and (fallback := instance.member("__getattr__")):
        return Call(run, site, [Const(name)]).invoke_lazily(fallback)
    if member is None:
        member = instance.attributes[name] = _missing(run, site, name)
        name_value(run, name, member)
    is_setting = member.is_plain or isinstance(member, Container)
    return member.with_provenance(instance.provenance) if is_setting else member


@handles(EXPRESSIONS, cst.Subscript)
def _subscript(run: Interpreter, node: cst.Subscript) -> Value:
    owner = run.evaluate(node.value)
    if is_absent(owner):
        run.paths.rule_out()
    return run.hooks.access.get_item(run, run.site(node), owner, subscript_key(run, node))


def call_method(call: Call, receiver: Value, name: str) -> Value:
    if isinstance(receiver, _NAMESPACES):
        return call.invoke_lazily(attribute(call.run, call.site, receiver, name))
    if isinstance(receiver, Instance) and not receiver.extends and (own := receiver.member(name)):
        return call.invoke_lazily(own)
    if isinstance(receiver, Instance) and name == "get" and receiver.of.extends("builtins.dict"):
        receiver = Mapping(receiver.attributes, exact=False)
    if isinstance(receiver, Mapping) and name in receiver.entries and name not in _DICT_METHODS:
        return call.invoke_lazily(receiver.entries[name])
    if is_absent(receiver):
        call.run.paths.rule_out()
    return call.run.hooks.calling.call_method(call, receiver, name)


@handles(CALLABLES, Method)
def _call_method(call: Call, method: Method) -> Value:
    return call_method(call, method.receiver.resolved(), method.name)


@handles(CALLABLES, Instance)
def _call_instance(call: Call, instance: Instance) -> Value:
    return call_method(call, instance, "__call__")


def super_object(run: Interpreter) -> Value:
    function, receiver = run.frame.function, run.frame.receiver
    if function and isinstance(receiver, Instance):
        return receiver.seen_behind(function.owner)
    if isinstance(made := receiver, Class):
        return Mapping({"__new__": Decorator(lambda _: Instance(made))})

    return NONE
