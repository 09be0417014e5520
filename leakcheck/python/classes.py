"""The user's own classes: defining them, and making their instances."""

from __future__ import annotations

import libcst as cst

from leakcheck.core.records import record
from leakcheck.python.assignment import name_value
from leakcheck.python.call import CALLABLES, Call
from leakcheck.python.functions import decorate, decorator_names
from leakcheck.python.heap import Namespace
from leakcheck.python.hooks import Exit
from leakcheck.python.interpreter import STATEMENTS, Interpreter, handles
from leakcheck.python.objects import Class, External, Function, Instance, Member, Scope, inherited
from leakcheck.python.settings import as_setting
from leakcheck.python.values import Const, Container, Items, Mapping, Value

RECORD_BASES = ("NamedTuple", "BaseModel", "BaseSettings")
RECORD_DECORATORS = {"dataclass", "define", "frozen", "s"}


@handles(STATEMENTS, cst.ClassDef)
def _class(run: Interpreter, node: cst.ClassDef) -> Exit:
    bases = [run.evaluate(base.value) for base in node.bases]
    outer = run.frame.scope
    run.frame.scope = body = Scope(outer, class_name=node.name.value)
    run.execute(node.body.body)
    run.frame.scope = outer
    base_fields = [name for base in bases if isinstance(base, Class) for name in base.fields]
    is_record = (
        bool(base_fields)
        or bool(decorator_names(run, node) & RECORD_DECORATORS)
        or any(isinstance(base, External) and base.path.endswith(RECORD_BASES) for base in bases)
    )
    annotated = [
        small.target.value
        for line in node.body.body
        if is_record and isinstance(line, cst.SimpleStatementLine)
        for small in line.body
        if isinstance(small, cst.AnnAssign) and isinstance(small.target, cst.Name)
    ]
    made = Class(
        node.name.value, bases, body.variables, list(dict.fromkeys(base_fields + annotated))
    )
    for member in body.variables.values():
        if isinstance(member, Function) and member.owner is None:
            member.owner = made
    made.members["__name__"] = Const(made.name)
    _make_members(made)
    inherited_hooks = (
        b.members.get("__init_subclass__") for b in made.lineage[1:] if isinstance(b, Class)
    )
    if hook := next(filter(None, inherited_hooks), None):
        options = {k.keyword.value: run.evaluate(k.value) for k in node.keywords if k.keyword}
        Call(run, run.site(node.name), [made], options).invoke(hook)
    decorate(run, node, made)
    run.bind(made.name, made)
    return None


def _make_members(made: Class) -> None:
    """Turn the values of an enumeration into its members."""
    bases = [base.path.rpartition(".")[2] for base in made.lineage if isinstance(base, External)]
    if not any(base.endswith("Enum") for base in bases):
        return
    for name, value in list(made.members.items()):
        if not isinstance(value, Function | Class) and not str(name).startswith("_"):
            value = value if isinstance(value, Const | Container) else Const(str(name).lower())
            is_its_value = isinstance(value, Const) and bases != ["Enum"]
            member = Member(value.symbol if is_its_value else (made.name, name))
            member.of, member.attributes = made, {"name": Const(name), "value": value}
            made.members[name] = member


@handles(CALLABLES, Class)
def _instantiate(call: Call, made: Class) -> Value:
    if members := made.enumerated:
        wanted = call.args[0].symbol if call.args else None
        named = (m for m in members if wanted in (m.symbol, m.attributes["value"].symbol))
        return next(named, None) or call.run.unknown("the member is not known", call.site.node)
    defaults = {
        k: v
        for k, v in made.members.items()
        if isinstance(v, Const) and k not in (*made.fields, "__name__")
    }
    instance = _made_by_itself(call, made) or Instance(made, Namespace(dict(defaults)))

    call.run.hooks.calling.instantiate(call, instance)
    initialiser = instance.member("__init__")
    if made.extends("builtins.dict") or not (initialiser or made.fields):
        if call.args and isinstance(call.args[0], Mapping):
            instance.attributes.update(call.args[0].entries)
        instance.attributes.update(call.keywords.items())  # As a dict or a namespace takes them.
    if initialiser:
        call.invoke_lazily(initialiser)
    elif made.fields:
        return _record(call, instance)
    return instance


def _made_by_itself(call: Call, made: Class) -> Instance | None:
    """What a class's own `__new__` gives, such as its only instance."""
    if not isinstance(own := inherited(made.lineage, "__new__"), Function):
        return None
    given = call.with_args(made, *call.args, **call.keywords).invoke(own)
    return given if isinstance(given, Instance) and given.of is made else None


def _record(call: Call, instance: Instance) -> Value:
    """A dataclass or a named tuple."""
    fields, lineage = instance.of.fields, instance.of.lineage
    given = dict(zip(fields, call.args, strict=False)) | call.keywords
    for name in fields:
        default = None if call.is_open else inherited(lineage, name)
        if isinstance(default, Field):
            default = (
                call.with_args().invoke(default.factory) if default.factory else default.default
            )
        if default and instance.of.extends("BaseSettings"):  # The environment overrides it.
            default = as_setting(call.run, (instance.of, name), default)
        value = (
            given.get(name) or default or call.run.unknown(f"`{name}` is not given", call.site.node)
        )
        instance.attributes[name] = value
        name_value(call.run, name, value)
    if instance.of.extends("NamedTuple"):
        if not any(isinstance(member, Function) for member in instance.of.members.values()):
            named = Items(instance.attributes[name] for name in fields)
            named.fields = tuple(fields)
            return named
    if after := instance.member("__post_init__"):
        call.with_args().invoke(after)
    return instance


@record
class Field(Value):
    """What `dataclasses.field` gives."""

    default: Value | None
    factory: Value | None
