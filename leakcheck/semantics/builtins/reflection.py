"""Built-ins that look into objects: `getattr`, `isinstance`, and the helpers of dataclasses."""

from __future__ import annotations

from leakcheck import libraries
from leakcheck.python.attributes import attribute
from leakcheck.python.classes import Field
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import Class, External, Instance, Method, Module
from leakcheck.python.settings import Setting, as_setting
from leakcheck.python.values import NONE, Const, Items, Mapping, Value, constants, leaves, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.objects import Configured, Estimator
from leakcheck.semantics.sections import Section
from leakcheck.semantics.values import Data, known_text, scalar

_HELD_BY: dict[object, str] = {
    "steps": "pipeline",
    "named_steps": "pipeline",
    "best_estimator_": "search",
    "best_params_": "search",
}
_DICTS = {"dict", "Mapping", "MutableMapping", "DictConfig"}


def _subject(call: LibraryCall) -> Value:
    return call.args[0] if call.args else call.unknown()


def _lacks(owner: Value, name: object) -> bool | None:
    """Whether an object has no such attribute, if all that it can have is in sight."""
    if isinstance(owner, Estimator) and owner.api and name in _HELD_BY:
        return owner.kind != _HELD_BY[name] if owner.kind != "union" else None
    if not isinstance(owner, Instance) or not isinstance(name, str):
        return None
    if owner.member(name) is not None:
        return False
    has_library_base = any(isinstance(base, External) for base in owner.of.lineage)
    # Libraries' base classes have methods, but no fitted attributes such as `scaler_`.
    return True if name.strip("_") != name or not has_library_base else None


@handles(ROLES, "hasattr")
def has_attribute(call: LibraryCall) -> Value:
    lacks = _lacks(_subject(call), literal(call.get("name")))
    return scalar() if lacks is None else Const(not lacks)


@handles(ROLES, "type")
def type_of(call: LibraryCall) -> Value:
    """Only the name of a library object's class is known."""
    made = _subject(call)
    named = {"__name__": Const(made.api.name)} if isinstance(made, Configured) else {}
    return scalar().but(attributes=dict(named))


@handles(ROLES, "getattr")
def attribute_by_name(call: LibraryCall) -> Value:
    owner, given = _subject(call), call.get("name")
    name = literal(given.each().resolved() if isinstance(given, Setting) else given)
    if not isinstance(name, str):
        return _any_definition(call, owner) if isinstance(owner, Module) else call.unknown()
    if len(call.args) > 2 and isinstance(owner, Section) and name not in owner.entries:
        return as_setting(call.run, owner.identity_of(name), call.args[2])
    if len(call.args) > 2 and _lacks(owner, name):
        return call.args[2]
    if isinstance(owner, Data) and not owner.is_unknown and libraries.method("data", name):
        return Method(owner, name)
    return attribute(call.run, call.site, owner, name)


def _any_definition(call: LibraryCall, module: Module) -> Value:
    """A module whose members are picked by an unknown name is a registry of its classes."""
    classes = [value for value in module.scope.variables.values() if isinstance(value, Class)]
    return call.run.paths.any_of(classes) if classes else call.unknown()


@handles(ROLES, "setattr")
def set_by_name(call: LibraryCall) -> Value:
    owner, name = _subject(call), call.get("name")
    if isinstance(owner, Instance) and isinstance(name, Const):
        call.run.heap.store(owner.attributes, name.value, call.args[-1])
    elif isinstance(owner, Mapping) and isinstance(name, Const):
        call.run.heap.store(owner.entries, name.value, call.args[-1])
    elif isinstance(owner, Instance):
        call.run.unsettle(owner.attributes)
    return NONE


@handles(ROLES, "isinstance")
def is_instance(call: LibraryCall) -> Value:
    owner, wanted = _subject(call), call.get("classes") or NONE
    classes = [leaf for leaf in leaves(wanted) if not isinstance(leaf, Items)]
    if isinstance(owner, Instance) and all(isinstance(made, Class) for made in classes):
        return Const(any(made in owner.of.lineage for made in classes))
    names = {getattr(made, "path", "").rpartition(".")[2] for made in classes}
    if isinstance(owner, Estimator) and owner.api and "" not in names:
        if (is_one := _is_one_of(owner, classes)) is not None:
            return Const(is_one)
    is_name = isinstance(literal(owner), str)
    if (is_name or isinstance(owner, Section)) and names <= {*_DICTS, "list", "tuple", "str"}:
        return Const("str" in names if is_name else not names.isdisjoint(_DICTS))
    if isinstance(owner, Items | Const) and names <= _DICTS:
        return Const(False)
    return scalar()


def _is_one_of(estimator: Estimator, classes: list[Value]) -> bool | None:
    """The tables know no class's bases, so only the very name or a pipeline tells."""
    known = [libraries.lookup(made.path) for made in classes if isinstance(made, External)]
    assert estimator.api, "only a library's estimator is asked about"
    if any(api and api.name == estimator.api.name for api in known):
        return True
    is_pipeline = [api and api.traits.get("kind") == "pipeline" for api in known]
    return estimator.kind == "pipeline" if known and all(is_pipeline) else None


@handles(ROLES, "record_type")
def record_type(call: LibraryCall) -> Value:
    given = call.get("fields")
    names = known_text(given).replace(",", " ").split() or constants(given) or ()
    return Class("namedtuple", [External("typing.NamedTuple")], {}, list(map(str, names)))


@handles(ROLES, "fields")
def fields(call: LibraryCall) -> Value:
    given = _subject(call)
    made = given.of if isinstance(given, Instance) else given
    if not isinstance(made, Class):
        return call.unknown()
    return Items(Mapping({"name": Const(name)}) for name in made.fields)


@handles(ROLES, "as_dict")
def as_dict(call: LibraryCall) -> Value:
    given = _subject(call)
    if isinstance(given, Instance):
        return Mapping(given.attributes if call.api.name == "vars" else dict(given.attributes))
    if isinstance(given, Items) and given.fields:
        return Mapping(dict(zip(given.fields, given.items, strict=False)))
    return given


@handles(ROLES, "replace_fields")
def replace_fields(call: LibraryCall) -> Value:
    given = _subject(call)
    if isinstance(given, Instance):
        changed = given.copy()
        changed.attributes = given.attributes | call.keywords
        return changed
    if isinstance(given, Items) and given.fields:
        pairs = zip(given.fields, given.items, strict=False)
        return given.holding([call.keywords.get(name, item) for name, item in pairs])
    return call.unknown()


@handles(ROLES, "field")
def field_default(call: LibraryCall) -> Value:
    return Field(call.options.get("default"), call.options.get("default_factory"))
