"""Instances of the user's classes, and the attributes of every kind of value."""

from __future__ import annotations

import libcst as cst

from leakcheck import libraries
from leakcheck.flow.call import CALLABLES, Call
from leakcheck.flow.external import unknown_call
from leakcheck.flow.language.assignment import remember_name
from leakcheck.flow.language.imports import module_attribute
from leakcheck.flow.models import estimators, own_models
from leakcheck.flow.objects import (
    Bound,
    Class,
    Configured,
    Estimator,
    External,
    Function,
    Instance,
    Member,
    Method,
    Module,
)
from leakcheck.flow.run import EXPRESSIONS, Run, handles
from leakcheck.flow.tables.properties import data_attribute, estimator_attribute, option_attribute
from leakcheck.flow.values import (
    NONE,
    Const,
    Container,
    Data,
    Items,
    Locator,
    Mapping,
    Value,
    rows_in,
    unknown,
)
from leakcheck.syntax import Site

_NAMESPACES = (External, Module, Class, Member)


@handles(EXPRESSIONS, cst.Attribute)
def _attribute(run: Run, node: cst.Attribute) -> Value:
    return attribute(run, run.site(node), run.evaluate(node.value), node.attr.value)


def attribute(run: Run, site: Site, owner: Value, name: str) -> Value:
    if isinstance(owner, Data):
        if owner.stand_in:
            return estimator_attribute(run, site, owner.stand_in, name)
        return data_attribute(run, site, owner, name)
    if isinstance(owner, External):
        path = f"{owner.path}.{name}"
        return run.packages.get(path) or External(path)
    if isinstance(owner, Instance):
        return _instance_attribute(run, site, owner, name)
    if isinstance(owner, Estimator):
        return estimator_attribute(run, site, owner, name)
    if isinstance(owner, Configured):
        return option_attribute(run, site, owner, name)
    if isinstance(owner, Module):
        return module_attribute(run, owner, name)
    if isinstance(owner, Class):
        member = _member(owner.lineage, name)
        is_bound = isinstance(member, Function) and "classmethod" in member.decorators
        return Bound(member, (owner,)) if member and is_bound else member or unknown()
    if isinstance(owner, Member):
        return owner.attributes.get(name) or _member_attribute(run, site, owner, name)
    if isinstance(owner, Items) and name in owner.fields[: len(owner.items)]:
        return owner.items[owner.fields.index(name)]
    if isinstance(owner, Mapping) and name in owner.entries:
        return owner.entries[name]
    return Method(owner, name) if isinstance(owner, Container | Const) else unknown()


def _member(lineage: list[Value], name: str) -> Value | None:
    found = (c.members[name] for c in lineage if isinstance(c, Class) and name in c.members)
    return next(found, None)


def own_member(instance: Instance, name: str) -> Value | None:
    """An attribute that the user's own code gave to an object or its classes."""
    lineage = instance.of.lineage
    if instance.behind in lineage:
        lineage = lineage[lineage.index(instance.behind) + 1 :]
    elif name in instance.attributes:
        return instance.attributes[name]
    member = _member(lineage, name)
    if not isinstance(member, Function) or "staticmethod" in member.decorators:
        return member
    if "classmethod" in member.decorators:
        return Bound(member, (instance.of,))
    return Bound(member, (instance.but(behind=None) if instance.behind else instance,))


def _member_attribute(run: Run, site: Site, owner: Member, name: str) -> Value:
    method = _member(owner.of.lineage, name)
    if not isinstance(method, Function):
        return method or Method(Const(owner.value), name)
    bound = Bound(method, (owner,))
    return Call(run, site, []).invoke(bound) if "property" in method.decorators else bound


def _instance_attribute(run: Run, site: Site, instance: Instance, name: str) -> Value:
    if name == "__dict__":
        return Mapping(instance.attributes)
    member = instance.of if name == "__class__" else own_member(instance, name)
    if isinstance(member, Bound) and isinstance(member.callee, Function):
        if not member.callee.decorators.isdisjoint(("property", "cached_property")):
            return Call(run, site, []).invoke(member)
    if member is None:
        member = instance.attributes[name] = unknown()
        remember_name(run, name, member)
    return member.with_provenance(instance.provenance) if rows_in(member) is None else member


def call_method(call: Call, receiver: Value, name: str) -> Value:
    if isinstance(receiver, _NAMESPACES):
        return call.invoke(attribute(call.run, call.site, receiver, name))
    if isinstance(receiver, Locator):
        receiver = receiver.frame
    if isinstance(receiver, Instance):
        return own_models.call_method(call, receiver, name, own_member(receiver, name))
    if isinstance(receiver, Data):
        if name in receiver.attributes:
            return call.invoke(receiver.attributes[name])
        receiver = estimators.stand_in(call, receiver, name) or receiver
    for kind in _method_tables(receiver):
        if api := libraries.method(kind, name):
            full = call.prepend(receiver)
            full.is_method = True
            return full.play(api)
    if isinstance(receiver, Estimator | Configured):
        return receiver if name in libraries.RETURNS_SELF else unknown(call.provenance)
    return unknown_call(call.prepend(receiver), name, is_method=True)


def _method_tables(receiver: Value) -> tuple[str, ...]:
    if isinstance(receiver, Data):
        return ("data",)
    if isinstance(receiver, Estimator):
        library = receiver.api.traits.get("methods") if receiver.api else None
        return (library, "estimator") if library else ("estimator", "keras", "torch")
    if isinstance(receiver, Configured):
        return (receiver.api.traits.get("methods", receiver.api.role),)
    return ("Const",) if isinstance(receiver, Const) else (type(receiver).__name__,)


@handles(CALLABLES, Method)
def _call_method(call: Call, method: Method) -> Value:
    return call_method(call, method.receiver, method.name)


@handles(CALLABLES, Instance)
def _call_instance(call: Call, instance: Instance) -> Value:
    return call_method(call, instance, "__call__")


@handles(CALLABLES, Class)
def _instantiate(call: Call, made: Class) -> Value:
    if members := made.enumerated:
        wanted = call.args[0].symbol if call.args else None
        named = (m for m in members if wanted in (m.symbol, m.attributes["value"].symbol))
        return next(named, None) or unknown()
    defaults = {
        k: v
        for k, v in made.members.items()
        if isinstance(v, Const) and k not in (*made.fields, "__name__")
    }
    instance = Instance(made, dict(defaults))
    own_models.recognise(call, instance)
    if initialiser := own_member(instance, "__init__"):
        call.invoke(initialiser)
    elif made.fields:
        return _record(call, instance)
    else:
        instance.attributes.update(call.keywords.items())  # As a dict or a namespace takes them.
    own_models.note_windows(call, instance, own_member(instance, "__getitem__"))
    return instance


def _record(call: Call, instance: Instance) -> Value:
    """A dataclass or a named tuple."""
    fields, lineage = instance.of.fields, instance.of.lineage
    given = dict(zip(fields, call.args, strict=False)) | call.keywords
    for name in fields:
        default = None if call.is_open else _member(lineage, name)
        if isinstance(default, Configured) and default.api.role == "field":
            factory = default.options.get("default_factory")
            default = (
                call.with_args().invoke(factory) if factory else default.options.get("default")
            )
        instance.attributes[name] = value = given.get(name) or default or unknown()
        remember_name(call.run, name, value)
    if any(isinstance(base, External) and base.path.endswith("NamedTuple") for base in lineage):
        if not any(isinstance(member, Function) for member in instance.of.members.values()):
            return Items((instance.attributes[name] for name in fields), fields=tuple(fields))
    if after := own_member(instance, "__post_init__"):
        call.with_args().invoke(after)
    return instance


def super_object(run: Run) -> Value:
    function, receiver = run.frame.function, run.frame.receiver
    if function and isinstance(receiver, Instance):
        return receiver.but(behind=function.owner)
    return NONE
