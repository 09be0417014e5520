"""Loops and comprehensions.

A loop over a short literal collection is unrolled. Any other runs on one element that stands for
all of them.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable
from functools import lru_cache, partial

import libcst as cst

from leakcheck.lineage.events import Loop
from leakcheck.python.assignment import assign
from leakcheck.python.branches import branch
from leakcheck.python.call import Call
from leakcheck.python.heap import Namespace
from leakcheck.python.hooks import Exit
from leakcheck.python.interpreter import EXPRESSIONS, STATEMENTS, Interpreter, handles
from leakcheck.python.objects import External, Instance, Scope
from leakcheck.python.values import (
    NONE,
    Const,
    Items,
    Mapping,
    Value,
    is_absent,
    literal,
    possible,
    truth,
)
from leakcheck.syntax import Site

MAX_WIDTH = 96
"""How often nested unrolled loops may repeat one statement."""
MAX_NUMBERS = 4
"""A longer list of numbers is not unrolled."""
SHORT_BODY = 150
"""After more steps than these, a body runs again only for a test that names what it changed."""
MAX_IDLE_STEPS = 100
"""Items that only stand for others get no more turns, if these many did nothing with data."""
MAX_ALIKE_STEPS = 1000
"""What the further turns of an unrolled loop may cost, once two have gone the same way."""


def iterated(run: Interpreter, site: Site, value: Value) -> Value:
    """What a loop over a value goes over, which the user's own `__iter__` may decide."""
    if is_absent(value):
        run.paths.rule_out()
    own = value.member("__iter__") if isinstance(value, Instance) else None
    return Call(run, site, []).invoke(own) if own else value


def repeat(
    run: Interpreter,
    site: Site,
    iterable: Value,
    names: tuple[str, ...],
    body: Callable[[Value], Exit],
) -> Exit:
    iteration, iterable = run.hooks.iteration, iterated(run, site, iterable)
    items, exact = iteration.elements(iterable)
    are_constant = all(isinstance(item, Const) for item in items)
    numbers = are_constant and not any(isinstance(literal(item), str) for item in items)
    limit = max(1, MAX_WIDTH // run.width)
    if len(items) > limit or (numbers and len(items) > MAX_NUMBERS and isinstance(iterable, Items)):
        exact = False
        items = [iteration.any_constant(iterable, not numbers)] if are_constant else items[:limit]

    loop = Loop(**run.stamp(site), over="values")
    iteration.enter(run, loop, names, exact, iterable, items)
    context, width, waiting = run.context, run.width, len(run.frame.postponed)
    run.width *= max(1, len(items))
    leaving: Exit = None
    cost, started, steps_at_start = None, run.clock, run.steps_left
    for done, item in enumerate(items, 1):
        run.context, steps_left = context.in_loop(loop), run.steps_left
        once = partial(body, iteration.varying(item, loop))
        leaving = once() if exact else _any_number_of_times(run, once, names)
        run.resume_postponed(waiting, "continue")
        if leaving in ("break", "return", "raise"):
            break
        is_long = done > 1 and steps_at_start - run.steps_left > MAX_IDLE_STEPS
        if is_long and not (exact or are_constant) and run.hooks.calling.was_idle(run, started):
            break
        earlier_cost, cost = cost, steps_left - run.steps_left
        saving = cost * (len(items) - done - 1)
        if are_constant and cost == earlier_cost and saving > MAX_ALIKE_STEPS:
            run.context, any_other = context, iteration.any_constant(iterable, not numbers)
            repeat(run, site, Items([any_other], exact=False), names, body)
            break
    run.resume_postponed(waiting, "break")
    run.context, run.width = context, width
    return leaving if exact and leaving in ("return", "raise") else None


def _any_number_of_times(
    run: Interpreter, body: Callable[[], Exit], names: tuple[str, ...]
) -> Exit:
    """Run a body once, and again if its own changes to constants may take it another way."""
    steps_left, first_test = run.steps_left, len(run.paths.decided)
    leaving, changed = _one_turn(run, body)
    changed, tests = changed.difference(names), set(run.paths.decided[first_test:])
    if not (changed and tests) or leaving not in (None, "continue"):
        return leaving
    is_short = steps_left - run.steps_left < SHORT_BODY
    if is_short or any(changed & _words(test) for test in tests):
        leaving, _ = _one_turn(run, body)
    return leaving


def _one_turn(run: Interpreter, body: Callable[[], Exit]) -> tuple[Exit, set[Hashable]]:
    """Also gives the names of the constants that it changed, which are constants no longer."""
    context, start, changed = run.context, run.heap.now(), set()
    leaving, run.context = body(), context
    for holder, key, old, new in run.heap.changes_since(start).values():
        if isinstance(old, Const) and new is not None and new.symbol != old.symbol:
            if old.is_settled:
                changed.add(key)
            if all(isinstance(value, Const) for value in possible(new)):
                run.heap.write(holder, key, run.scalar(new.full_provenance))
    return leaving, changed


@lru_cache(maxsize=256)
def _words(test: cst.BaseExpression) -> set[str]:
    return set(re.findall(r"\w+", cst.Module([]).code_for_node(test)))


def _names(target: cst.CSTNode) -> tuple[str, ...]:
    if isinstance(target, cst.Tuple | cst.List):
        return tuple(name for element in target.elements for name in _names(element.value))
    return (target.value,) if isinstance(target, cst.Name) else ()


@handles(STATEMENTS, cst.For)
def _for(run: Interpreter, node: cst.For) -> Exit:
    def body(element: Value) -> Exit:
        run.explore(partial(assign, value=element), node.target)
        return run.execute(node.body.body)

    leaving = repeat(run, run.site(node.iter), run.evaluate(node.iter), _names(node.target), body)
    if node.orelse and not leaving:
        run.execute((node.orelse,))
    return leaving


@handles(STATEMENTS, cst.While)
def _while(run: Interpreter, node: cst.While) -> Exit:
    if truth(run.evaluate(node.test)) is False:
        return None
    site, counter = run.site(node.test), _counter(run, node)

    def body(turn: Value) -> Exit:
        if counter:
            assign(run, counter.target, turn)
        return run.execute(node.body.body)

    turns: Value = Items([run.scalar()], exact=False)
    if counter:
        bounds = [Const(0), NONE, run.evaluate(counter.value)]
        turns = Call(run, site, bounds).invoke(External("builtins.range"))
    leaving = repeat(run, site, turns, (), body)
    run.explore(_test_again, node.test)
    return leaving


def _test_again(run: Interpreter, test: cst.BaseExpression) -> None:
    run.hooks.iteration.repeated_while(run, run.site(test), run.evaluate(test))


def _counter(run: Interpreter, node: cst.While) -> cst.AugAssign | None:
    """The `i += step` by which a loop counts up from a constant, as one over a `range` does."""
    lines = (line for line in node.body.body if isinstance(line, cst.SimpleStatementLine))
    for small in (small for line in lines for small in line.body):
        if isinstance(small, cst.AugAssign) and isinstance(small.operator, cst.AddAssign):
            is_simple = isinstance(small.value, cst.Name | cst.Attribute | cst.Integer)
            if is_simple and isinstance(small.target, cst.Name):
                if type(literal(run.evaluate(small.target))) is int:
                    return small
    return None


@handles(EXPRESSIONS, cst.ListComp, cst.SetComp, cst.GeneratorExp)
def _comprehension(run: Interpreter, node: cst.ListComp) -> Value:
    result = Items([], born=run.context)
    _comprehend(
        run,
        node.for_in,
        lambda: run.hooks.iteration.collect(run, result, run.evaluate(node.elt), node),
    )
    return result


@handles(EXPRESSIONS, cst.DictComp)
def _dict_comprehension(run: Interpreter, node: cst.DictComp) -> Value:
    result = Mapping(Namespace(), born=run.context)

    def add() -> None:
        run.hooks.access.set_entry(run, result, run.evaluate(node.key), run.evaluate(node.value))

    _comprehend(run, node.for_in, add)
    return result


def _comprehend(run: Interpreter, first: cst.CompFor, add: Callable[[], None]) -> None:
    def clause(node: cst.CompFor | None) -> Exit:
        if node is None:
            add()
            return None

        def body(element: Value) -> Exit:
            assign(run, node.target, element)
            return filtered(node, 0)

        iterable = run.evaluate(node.iter)
        return repeat(run, run.site(node.iter), iterable, _names(node.target), body)

    def filtered(node: cst.CompFor, index: int) -> Exit:
        if index == len(node.ifs):
            return clause(node.inner_for_in)
        test = node.ifs[index].test
        condition, rest = run.evaluate(test), partial(filtered, node, index + 1)
        is_met = truth(condition) if condition.is_presumed is None else condition.is_presumed
        if is_met is None:
            return branch(run, condition, [rest, lambda: None], test)
        return rest() if is_met else None

    outer = run.frame.scope
    run.frame.scope = Scope(outer)
    clause(first)
    run.frame.scope = outer
