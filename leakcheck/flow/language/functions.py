"""The user's own functions and classes: defining them, and running them at their calls."""

from __future__ import annotations

from itertools import takewhile

import libcst as cst

from leakcheck.flow.call import CALLABLES, Call
from leakcheck.flow.external import unknown_call
from leakcheck.flow.joining import join_all
from leakcheck.flow.language.assignment import given_as
from leakcheck.flow.language.branches import resume_postponed
from leakcheck.flow.language.collecting import collect, elements
from leakcheck.flow.objects import Bound, Class, External, Function, Member, Scope
from leakcheck.flow.run import EXPRESSIONS, STATEMENTS, Exit, Frame, Run, handles
from leakcheck.flow.values import NONE, Const, Data, Items, Mapping, Value
from leakcheck.lineage.trace import Event, Trace

MAX_DEPTH = 24
MAX_IDLE_STEPS = 2000
"""A function that runs this long and learns, splits and scores nothing is not followed again."""
MAX_ASSUMED_DEPTH = 8
"""Calls are followed less far from a function whose own arguments are unknown."""
RECORD_BASES = ("NamedTuple", "BaseModel", "BaseSettings")
RECORD_DECORATORS = {"dataclass", "define", "frozen", "s"}


def _decorator_names(run: Run, node: cst.FunctionDef | cst.ClassDef) -> frozenset[str]:
    """The last names of the decorators, as their libraries spell them."""
    names = set()
    for decorator in node.decorators:
        callee = getattr(decorator.decorator, "func", decorator.decorator)
        value = run.evaluate(callee)
        if isinstance(value, External):
            names.add(value.path.rpartition(".")[2])
        elif isinstance(callee, cst.Attribute):
            names.add(callee.attr.value)
    return frozenset(names)


def _parameters(node: cst.FunctionDef | cst.Lambda) -> list[cst.Param]:
    return [*node.params.posonly_params, *node.params.params]


def _define(run: Run, node: cst.FunctionDef | cst.Lambda, name: str) -> Function:
    frame = run.frame
    defaults = {
        parameter.name.value: run.evaluate(parameter.default)
        for parameter in (*_parameters(node), *node.params.kwonly_params)
        if parameter.default is not None
    }
    scope = frame.scope
    outer = frame.function.qualified_name if frame.function else f"{frame.module.source.path}:"
    if scope.class_name and scope.parent:
        outer, scope = f"{outer}.{scope.class_name}", scope.parent
    return Function(node, run.site(node), scope, frame.module, defaults, f"{outer}.{name}")


@handles(EXPRESSIONS, cst.Lambda)
def _lambda(run: Run, node: cst.Lambda) -> Value:
    return _define(run, node, "<lambda>")


@handles(STATEMENTS, cst.FunctionDef)
def _function(run: Run, node: cst.FunctionDef) -> Exit:
    function = _define(run, node, node.name.value)
    function.decorators = _decorator_names(run, node)
    if "setter" not in function.decorators:
        run.functions.append(function)
        function.decorated = _decorate(run, node, function)
        run.bind(node.name.value, function.decorated or function)
    return None


def _decorate(run: Run, node: cst.FunctionDef | cst.ClassDef, function: Value) -> Value | None:
    """Apply the project's own decorators. Others are taken to keep what a function does."""
    result: Value = function
    for decorator in reversed(node.decorators):
        callee = decorator.decorator
        if isinstance(run.evaluate(getattr(callee, "func", callee)), Function | Bound):
            made = Call(run, run.site(callee), [result]).invoke(run.evaluate(callee))
            result = made if isinstance(made, Function) else result
    return None if result is function else result


@handles(STATEMENTS, cst.ClassDef)
def _class(run: Run, node: cst.ClassDef) -> Exit:
    bases = [run.evaluate(base.value) for base in node.bases]
    outer = run.frame.scope
    run.frame.scope = body = Scope(outer, class_name=node.name.value)
    run.execute(node.body.body)
    run.frame.scope = outer
    inherited = [name for base in bases if isinstance(base, Class) for name in base.fields]
    is_record = (
        bool(inherited)
        or bool(_decorator_names(run, node) & RECORD_DECORATORS)
        or any(isinstance(base, External) and base.path.endswith(RECORD_BASES) for base in bases)
    )
    annotated = [
        small.target.value
        for line in node.body.body
        if is_record and isinstance(line, cst.SimpleStatementLine)
        for small in line.body
        if isinstance(small, cst.AnnAssign) and isinstance(small.target, cst.Name)
    ]
    made = Class(node.name.value, bases, body.variables, list(dict.fromkeys(inherited + annotated)))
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
    _decorate(run, node, made)
    run.bind(made.name, made)
    return None


def _make_members(made: Class) -> None:
    """Turn the values of an enumeration into its members."""
    bases = [base.path.rpartition(".")[2] for base in made.lineage if isinstance(base, External)]
    if not any(base.endswith("Enum") for base in bases):
        return
    for name, value in list(made.members.items()):
        if not isinstance(value, Function | Class) and not str(name).startswith("_"):
            value = Const(str(name).lower()) if isinstance(value, Data) else value
            is_its_value = isinstance(value, Const) and bases != ["Enum"]
            member = Member(value.symbol if is_its_value else (made.name, name))
            member.of, member.attributes = made, {"name": Const(name), "value": value}
            made.members[name] = member


@handles(EXPRESSIONS, cst.Yield)
def _yield(run: Run, node: cst.Yield) -> Value:
    yielded = run.frame.yielded
    if yielded is None:
        return NONE
    yielded.is_generator = True
    if isinstance(node.value, cst.From):
        items, exact = elements(run.evaluate(node.value.item))
        yielded.items += items
        yielded.exact = yielded.exact and exact
    elif node.value is not None:
        collect(run, yielded, run.evaluate(node.value), node)
    return NONE


@handles(CALLABLES, Bound)
def _call_bound(call: Call, bound: Bound) -> Value:
    full = call.prepend(*bound.args)
    full.keywords = bound.keywords | call.keywords
    return full.invoke(bound.callee)


@handles(CALLABLES, Function)
def call_function(call: Call, function: Function) -> Value:
    run = call.run
    is_too_deep = len(run.stack) >= (MAX_ASSUMED_DEPTH if run.context.root else MAX_DEPTH)
    if is_too_deep or function.node in run.idle or _is_recursive(run, function):
        return unknown_call(call, function.qualified_name)
    steps_left, started = run.steps_left, run.clock
    scope = Scope(function.scope, _arguments(call, function))
    saved = run.frame, run.block, run.statement, run.context
    receiver = call.args[0] if function.owner and call.args else None
    if function.qualified_name != run.context.root:
        run.called.add(function.qualified_name)
    if call.site.node is not function.node:
        run.context = run.context.in_call(call.site)
    yielded = Items([], born=run.context)
    run.frame = frame = Frame(function.module, scope, function, receiver, yielded=yielded)
    run.block, run.statement = function.site.block, function.site.statement
    run.stack.append(function)
    if isinstance(function.node, cst.Lambda):
        frame.returned.append(run.evaluate(function.node.body))
    else:
        run.execute(function.node.body.body)
    resume_postponed(run, 0, "return")
    run.stack.pop()
    if steps_left - run.steps_left > MAX_IDLE_STEPS and _was_idle(run.trace, started):
        run.idle.add(function.node)
    run.frame, run.block, run.statement, run.context = saved
    if yielded.is_generator:
        return yielded
    # The last `return` is the main path more often than the guards before it are.
    return join_all(run, frame.returned[::-1]) if frame.returned else NONE


def _was_idle(trace: Trace, since: int) -> bool:
    steps = takewhile(lambda step: step.order > since, reversed(trace.steps))
    latest: list[Event] = [
        *trace.splits[-1:],
        *trace.fits[-1:],
        *trace.predictions[-1:],
        *trace.scores[-1:],
    ]
    latest += (step for step in steps if step.model or step.data.is_frame)
    return all(event.order <= since for event in latest)


def _is_recursive(run: Run, function: Function) -> bool:
    """Closures of one definition, such as a decorator's wrappers, may nest a little."""
    return function in run.stack or sum(f.node is function.node for f in run.stack) > 2


def _arguments(call: Call, function: Function) -> dict[object, Value]:
    parameters = function.node.params
    names = [parameter.name.value for parameter in _parameters(function.node)]
    bound: dict[object, Value] = dict(zip(names, call.args, strict=False))
    extra: dict[object, Value] = {}
    names += [parameter.name.value for parameter in parameters.kwonly_params]
    for name, value in call.keywords.items():
        (bound if name in names else extra)[name] = value
    for name in names:
        if name not in bound:
            default = None if call.is_open else function.defaults.get(name)
            bound[name] = default or given_as(call.run, name)
    if isinstance(parameters.star_arg, cst.Param):
        rest = call.args[len(_parameters(function.node)) :]
        bound[parameters.star_arg.name.value] = Items(rest, exact=not call.is_open)
    if parameters.star_kwarg:
        bound[parameters.star_kwarg.name.value] = Mapping(extra, exact=not call.is_open)
    return bound
