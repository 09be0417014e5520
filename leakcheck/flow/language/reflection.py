"""Built-ins that look into objects: `getattr`, `isinstance`, and the helpers of dataclasses."""

from __future__ import annotations

from leakcheck import libraries
from leakcheck.flow.call import ROLES, Call
from leakcheck.flow.language.attributes import attribute, own_member
from leakcheck.flow.language.collecting import unsettle
from leakcheck.flow.objects import Class, External, Instance, Method
from leakcheck.flow.run import handles
from leakcheck.flow.values import (
    NONE,
    Const,
    Data,
    Items,
    Mapping,
    Value,
    constants,
    known_text,
    leaves,
    literal,
    scalar,
    unknown,
)


def _subject(call: Call) -> Value:
    return call.args[0] if call.args else unknown()


def _lacks(owner: Value, name: object) -> bool | None:
    """Whether an object has no such attribute, if all that it can have is in sight."""
    if not isinstance(owner, Instance) or not isinstance(name, str):
        return None
    if own_member(owner, name) is not None:
        return False
    has_library_base = any(isinstance(base, External) for base in owner.of.lineage)
    # Libraries' base classes have methods, but no fitted attributes such as `scaler_`.
    return True if name.strip("_") != name or not has_library_base else None


@handles(ROLES, "hasattr")
def has_attribute(call: Call) -> Value:
    lacks = _lacks(_subject(call), literal(call.get("name")))
    return scalar() if lacks is None else Const(not lacks)


@handles(ROLES, "getattr")
def get_attribute(call: Call) -> Value:
    owner, name = _subject(call), literal(call.get("name"))
    if not isinstance(name, str):
        return unknown()
    if len(call.args) > 2 and _lacks(owner, name):
        return call.args[2]
    if isinstance(owner, Data) and not owner.is_unknown and libraries.method("data", name):
        return Method(owner, name)
    return attribute(call.run, call.site, owner, name)


@handles(ROLES, "setattr")
def set_attribute(call: Call) -> Value:
    owner, name = _subject(call), call.get("name")
    if isinstance(owner, Instance) and isinstance(name, Const):
        call.run.store(owner.attributes, name.value, call.args[-1])
    elif isinstance(owner, Instance):
        unsettle(call.run, owner.attributes)
    return NONE


@handles(ROLES, "isinstance")
def is_instance(call: Call) -> Value:
    owner, wanted = _subject(call), call.get("classes") or NONE
    classes = [leaf for leaf in leaves(wanted) if not isinstance(leaf, Items)]
    if isinstance(owner, Instance) and all(isinstance(made, Class) for made in classes):
        return Const(any(made in owner.of.lineage for made in classes))
    return scalar()


@handles(ROLES, "record_type")
def record_type(call: Call) -> Value:
    given = call.get("fields")
    names = known_text(given).replace(",", " ").split() or constants(given) or ()
    return Class("namedtuple", [External("typing.NamedTuple")], {}, list(map(str, names)))


@handles(ROLES, "fields")
def fields(call: Call) -> Value:
    given = _subject(call)
    made = given.of if isinstance(given, Instance) else given
    if not isinstance(made, Class):
        return unknown()
    return Items(Mapping({"name": Const(name)}) for name in made.fields)


@handles(ROLES, "as_dict")
def as_dict(call: Call) -> Value:
    given = _subject(call)
    if isinstance(given, Instance):
        return Mapping(given.attributes if call.api.name == "vars" else dict(given.attributes))
    if isinstance(given, Items) and given.fields:
        return Mapping(dict(zip(given.fields, given.items, strict=False)))
    return given


@handles(ROLES, "replace_fields")
def replace_fields(call: Call) -> Value:
    given = _subject(call)
    if isinstance(given, Instance):
        return given.but(attributes=given.attributes | call.keywords)
    if isinstance(given, Items) and given.fields:
        pairs = zip(given.fields, given.items, strict=False)
        return given.but(items=[call.keywords.get(name, item) for name, item in pairs])
    return unknown()
