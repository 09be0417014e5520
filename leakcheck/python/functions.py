"""The user's own functions: defining them, and running them at their calls."""

from __future__ import annotations

import libcst as cst

from leakcheck.python.call import CALLABLES, Call
from leakcheck.python.heap import Namespace, Slots
from leakcheck.python.hooks import Exit
from leakcheck.python.interpreter import EXPRESSIONS, STATEMENTS, Frame, Interpreter, handles
from leakcheck.python.objects import Bound, Decorator, External, Function, Scope
from leakcheck.python.settings import Setting, as_setting
from leakcheck.python.values import NONE, Alternative, Items, Mapping, Value, constants, literal

MAX_DEPTH = 24
MAX_NESTING = 3
SHORT_STEPS = 12
COSTLY_STEPS = 200
"""A function whose longer calls add up to this may be summarised."""
MAX_IDLE_STEPS = 2000
"""A function that runs this long and learns, splits and scores nothing is not followed again."""
MAX_ASSUMED_DEPTH = 8
"""Calls are followed less far from a function whose own arguments are unknown."""


def decorator_names(run: Interpreter, node: cst.FunctionDef | cst.ClassDef) -> frozenset[str]:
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


def _define(run: Interpreter, node: cst.FunctionDef | cst.Lambda, name: str) -> Function:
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
def _lambda(run: Interpreter, node: cst.Lambda) -> Value:
    return _define(run, node, "<lambda>")


@handles(STATEMENTS, cst.FunctionDef)
def _function(run: Interpreter, node: cst.FunctionDef) -> Exit:
    function = _define(run, node, node.name.value)
    function.decorators = decorator_names(run, node)
    if "setter" not in function.decorators:
        run.functions.defined.append(function)
        function.decorated = decorate(run, node, function)
        run.bind(node.name.value, function.decorated or function)
    return None


def decorate(
    run: Interpreter, node: cst.FunctionDef | cst.ClassDef, function: Value
) -> Value | None:
    """Apply the project's own decorators and known ones. Others are taken to change nothing."""
    result: Value = function
    for decorator in reversed(node.decorators):
        callee = decorator.decorator
        maker = run.evaluate(getattr(callee, "func", callee))
        if isinstance(maker, External) and run.hooks.calling.decorates(maker.path):
            result = Call(run, run.site(callee), [result]).invoke(run.evaluate(callee))
        elif isinstance(maker, Function | Bound):
            made = Call(run, run.site(callee), [result]).invoke(run.evaluate(callee))
            result = made if isinstance(made, Function) else result
    return None if result is function else result


@handles(EXPRESSIONS, cst.Yield)
def _yield(run: Interpreter, node: cst.Yield) -> Value:
    yielded = run.frame.yielded
    if yielded is None:
        return NONE
    yielded.is_generator = True
    if isinstance(node.value, cst.From):
        items, exact = run.hooks.iteration.elements(run.evaluate(node.value.item))
        yielded.items += items
        yielded.exact = yielded.exact and exact
    elif node.value is not None:
        run.hooks.iteration.collect(run, yielded, run.evaluate(node.value), node)
    return NONE


@handles(CALLABLES, Bound)
def _call_bound(call: Call, bound: Bound) -> Value:
    full = call.prepend(*bound.args)
    full.keywords = bound.keywords | call.keywords
    return full.invoke_lazily(bound.callee)


@handles(CALLABLES, Decorator)
def _call_decorator(call: Call, decorator: Decorator) -> Value:
    return decorator.apply(call.args[0]) if call.args else NONE


@handles(CALLABLES, Function)
def call_function(call: Call, function: Function) -> Value:
    run = call.run
    if reason := _reason_to_skip(call, function):
        return run.hooks.calling.skip(call, function, reason)
    calling, costs = run.hooks.calling, run.functions.costs
    is_costly = costs.get(function.node, 0) > COSTLY_STEPS
    if is_costly and (known := calling.recall(run, call, function)):
        return known
    steps_left, started, start = run.steps_left, run.clock, run.heap.now()
    result = _run_body(call, function)
    if (cost := steps_left - run.steps_left) > SHORT_STEPS:
        costs[function.node] += cost
    if is_costly and not run.heap.changes_since(start):
        calling.remember(run, call, function, result, started)
    if cost > MAX_IDLE_STEPS and calling.was_idle(run, started):
        run.functions.idle.add(function.node)
    return result


def _run_body(call: Call, function: Function) -> Value:
    run = call.run
    scope = Scope(function.scope, Namespace(_arguments(call, function)))
    saved = run.frame, run.block, run.statement, run.context
    receiver = call.args[0].resolved() if function.owner and call.args else None
    if function.qualified_name != run.context.root:
        run.functions.called.add(function.qualified_name)
    if call.site.node is not function.node:
        run.context = run.context.in_call(call.site)
    yielded = Items([], born=run.context)
    run.frame = frame = Frame(function.module, scope, function, receiver, yielded=yielded)
    run.block, run.statement = function.site.block, function.site.statement
    run.functions.stack.append(function)
    if isinstance(function.node, cst.Lambda):
        frame.returned.append(Alternative((), run.evaluate(function.node.body)))
    elif run.execute(function.node.body.body) == "raise" and not frame.returned:
        run.paths.rule_out()
    run.resume_postponed(0, "return")
    run.functions.stack.pop()
    run.frame, run.block, run.statement, run.context = saved
    if yielded.is_generator:
        return yielded
    # The last `return` is the main path more often than the guards before it are.
    return run.joiner.join(frame.returned[::-1]) if frame.returned else NONE


def _reason_to_skip(call: Call, function: Function) -> str | None:
    run, stack = call.run, call.run.functions.stack
    if len(stack) >= (MAX_ASSUMED_DEPTH if run.context.root else MAX_DEPTH):
        return "the calls go too deep"
    if _is_miscalled(call, function):
        run.paths.rule_out()
        return "it is called with arguments that it does not take"
    if function.node in run.functions.idle:
        return "it ran long before, and did nothing with data"
    # Closures of one definition, such as a decorator's wrappers, may nest a little.
    nesting = sum(f.node is function.node for f in stack)
    if nesting > MAX_NESTING or (function in stack and not any(map(_is_setting, call.args))):
        return "it calls itself"
    return None


def _is_miscalled(call: Call, function: Function) -> bool:
    """Whether a call names a parameter that is not there, and leaves out one that is needed."""
    if not call.keywords or call.is_open or function.node.params.star_kwarg:
        return False
    _, missing, extra = _match_arguments(call, function)
    needed = set(missing).difference(function.defaults)
    is_one_of_several = call.run.paths.fork is not None and not function.decorators
    return bool(needed) and (is_one_of_several or bool(extra))


def _is_setting(value: Value) -> bool:
    """A function may go down into nested settings, which soon end."""
    if isinstance(value, Mapping):
        return value.lookup is not None
    return isinstance(value, Setting) or (isinstance(value, Items) and bool(constants(value)))


def _match_arguments(call: Call, function: Function) -> tuple[Slots, list[str], Slots]:
    """The parameters that get a value, those that get none, and the keywords that fit none."""
    names = [parameter.name.value for parameter in _parameters(function.node)]
    bound: Slots = dict(zip(names, call.args, strict=False))
    extra: Slots = {}
    names += [parameter.name.value for parameter in function.node.params.kwonly_params]
    for name, value in call.keywords.items():
        (bound if name in names else extra)[name] = value
    return bound, [name for name in names if name not in bound], extra


def _arguments(call: Call, function: Function) -> Slots:
    parameters = function.node.params
    bound, missing, extra = _match_arguments(call, function)
    for name in missing:
        default = function.defaults.get(name)
        if call.is_open:  # Callers out of sight may give another value.
            is_text = isinstance(literal(default), str)
            default = as_setting(call.run, object(), default) if is_text else None
        bound[name] = default or call.run.hooks.making.given(call.run, name)
    if isinstance(parameters.star_arg, cst.Param):
        rest = call.args[len(_parameters(function.node)) :]
        bound[parameters.star_arg.name.value] = Items(rest, exact=not call.is_open)
    if parameters.star_kwarg:
        bound[parameters.star_kwarg.name.value] = Mapping(extra, exact=not call.is_open)
    return bound
