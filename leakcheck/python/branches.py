"""Conditions that are only settled at run time: every arm runs, and the results are joined."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import partial

import libcst as cst

from leakcheck.python.call import Call
from leakcheck.python.heap import Change
from leakcheck.python.hooks import Exit, Outcome
from leakcheck.python.interpreter import EXPRESSIONS, STATEMENTS, Interpreter, handles
from leakcheck.python.objects import External
from leakcheck.python.settings import overridable
from leakcheck.python.values import (
    NONE,
    Alternative,
    Const,
    Container,
    Guard,
    Value,
    literal,
    truth,
)
from leakcheck.syntax import Site


def _flag(condition: Value) -> Hashable:
    """The setting that a condition tests, if it does not depend on the data or on a loop."""
    condition = condition.loosened()
    is_flag = not (isinstance(condition, Container) or condition.full_provenance)
    return condition.symbol if is_flag else None


def holds(run: Interpreter, condition: Value) -> bool | None:
    """Whether a condition is met, if constants or the path so far tell."""
    known, paths = truth(condition), run.paths
    if known is None and paths.arms and (flag := _flag(condition)) is not None:
        may_hold, may_fail = (paths.allows(paths.flag_guard(flag, way)) for way in (True, False))
        known = None if may_hold == may_fail else may_hold
    return known


def _guards(run: Interpreter, condition: Value, count: int) -> list[Guard]:
    if count == 2 and (flag := _flag(condition)) is not None:
        return [run.paths.flag_guard(flag, is_met) for is_met in (True, False)]
    number = run.paths.new_number()
    return [((number, arm),) for arm in range(count)]


def branch(
    run: Interpreter, condition: Value, arms: Sequence[Callable[[], Exit]], node: cst.CSTNode
) -> Exit:
    paths, site, guards = run.paths, run.site(node), _guards(run, condition, len(arms))
    paths.conditions[guards[0][0][0]] = (site, condition)
    control = paths.control
    paths.control |= run.hooks.control.controlling(condition)
    outcomes = list(map(run.attempt, guards, arms))
    paths.control = control
    run.hooks.control.branched(run, site, condition, outcomes)
    return run.converge(outcomes)


@handles(STATEMENTS, cst.If)
def _if(run: Interpreter, node: cst.If) -> Exit:
    condition = run.evaluate(node.test)
    otherwise = () if node.orelse is None else (node.orelse,)
    arms = [partial(run.execute, node.body.body), partial(run.execute, otherwise)]
    is_met = holds(run, condition)
    if isinstance(condition, Const):
        run.paths.decided.append(node.test)
    return branch(run, condition, arms, node.test) if is_met is None else arms[not is_met]()


@handles(STATEMENTS, cst.Else, cst.Finally)
def _suite(run: Interpreter, node: cst.Else | cst.Finally) -> Exit:
    return run.execute(node.body.body)


@handles(STATEMENTS, cst.Match)
def _match(run: Interpreter, node: cst.Match) -> Exit:
    subject = run.evaluate(node.subject).loosened()
    arms: list[Callable[[], Exit]] = []
    for case in node.cases:
        pattern, arm = case.pattern, partial(run.execute, case.body.body)
        always = isinstance(pattern, cst.MatchAs) and pattern.pattern is None
        if isinstance(subject, Const) and isinstance(pattern, cst.MatchValue):
            wanted = run.evaluate(pattern.value)
            always = wanted.symbol == subject.symbol
            if isinstance(wanted, Const) and not always:
                continue
        arms.append(arm)
        if always and case.guard is None:
            break
    else:
        arms.append(lambda: None)
    tested = run.scalar(subject.full_provenance)
    return arms[0]() if len(arms) == 1 else branch(run, tested, arms, node.subject)


@handles(STATEMENTS, cst.Try, cst.TryStar)
def _try(run: Interpreter, node: cst.Try | cst.TryStar) -> Exit:
    """The body is taken to succeed, and a handler only fills in what the body left unset.

    A handler that fits something anew is another path.
    """
    context, number, control = run.context, run.paths.new_number(), run.hooks.control
    leaving = run.execute(node.body.body)
    if leaving == "raise" and node.handlers:
        leaving = None
    after, returned = run.context, len(run.frame.returned)
    run.context = context
    refits: list[Outcome] = []
    for handler in node.handlers:
        started, failed = run.clock, ((number, -1 - len(refits)),)
        handled = run.attempt(failed, partial(run.execute, handler.body.body))
        if handled.leaving == leaving and control.has_refitted(run, started):
            refits.append(handled)
        for change in handled.changes.values():
            holder, key, old, new = change
            if change.is_slot and new and (not old or control.is_cached(old, new)):
                run.heap.write(holder, key, new)
    run.context = after
    if refits and not leaving:
        run.joiner.settle([Outcome(((number, 0),), None, {}), *refits])
    if leaving == "return" and not refits:
        del run.frame.returned[returned:]
    if node.orelse and not leaving:
        leaving = run.execute((node.orelse,))
    return (node.finalbody and run.execute((node.finalbody,))) or leaving


@handles(EXPRESSIONS, cst.IfExp)
def _conditional(run: Interpreter, node: cst.IfExp) -> Value:
    condition = run.evaluate(node.test)
    if isinstance(condition, Const):
        run.paths.decided.append(node.test)
    if (is_met := holds(run, condition)) is not None:
        return run.evaluate_lazily(node.body if is_met else node.orelse)
    if extreme := _spelt_out_extreme(node):
        rivals = [run.evaluate(node.body), run.evaluate(node.orelse)]
        return Call(run, run.site(node), rivals).invoke(External(f"builtins.{extreme}"))
    context, alternatives = run.context, []
    for guard, arm in zip(_guards(run, condition, 2), (node.body, node.orelse), strict=True):
        run.context = context.in_arms(guard)
        alternatives.append(Alternative(guard, run.evaluate_lazily(arm)))
    run.context = context
    if condition.provenance and not any(value.is_plain for _, value in alternatives):
        alternatives = _as_statement(run, run.site(node.test), condition, alternatives)
    return run.hooks.control.decided_by(condition, run.joiner.join(alternatives))


def _as_statement(
    run: Interpreter, site: Site, condition: Value, alternatives: list[Alternative]
) -> list[Alternative]:
    """A pick between two objects counts as an `if` that stores one of them."""
    at = (0, None)
    arms = [Outcome(guard, None, {at: Change({}, None, None, v)}) for guard, v in alternatives]
    run.hooks.control.branched(run, site, condition, arms)
    return [Alternative(arm.guard, arm.changes[at].new or NONE) for arm in arms]


def _spelt_out_extreme(node: cst.IfExp) -> str | None:
    """`a if a > b else b` is `max(a, b)`."""
    if not isinstance(node.test, cst.Comparison):
        return None
    left, (relation, *more) = node.test.left, node.test.comparisons
    is_above = isinstance(relation.operator, cst.GreaterThan | cst.GreaterThanEqual)
    if more or not (is_above or isinstance(relation.operator, cst.LessThan | cst.LessThanEqual)):
        return None
    larger, smaller = (left, relation.comparator) if is_above else (relation.comparator, left)
    for name, first, second in (("max", larger, smaller), ("min", smaller, larger)):
        if node.body.deep_equals(first) and node.orelse.deep_equals(second):
            return name
    return None


@handles(EXPRESSIONS, cst.BooleanOperation)
def _boolean(run: Interpreter, node: cst.BooleanOperation) -> Value:
    left = run.evaluate(node.left)
    is_met, is_or = holds(run, left), isinstance(node.operator, cst.Or)
    if is_met is not None:
        return left if is_met == is_or else run.evaluate(node.right)
    right = run.evaluate(node.right)
    if isinstance(literal(right), bool) and truth(right) == is_or:
        return right
    if is_or and isinstance(literal(right), str) and (one := overridable(run, left, right)):
        return one
    if not is_or or isinstance(literal(left), bool):  # `setting or fallback` is the setting.
        left, right = left.loosened(), right.loosened()
    return run.hooks.operators.boolean(left, right, is_or)
