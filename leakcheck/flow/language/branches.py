"""Conditions that are only settled at run time: every arm runs, and the results are joined."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import partial

import libcst as cst

from leakcheck.flow.joining import join_all
from leakcheck.flow.models import choices
from leakcheck.flow.objects import Held
from leakcheck.flow.run import EXPRESSIONS, STATEMENTS, Change, Changes, Exit, Run, handles
from leakcheck.flow.values import Const, Data, Value, is_absent, is_plain, scalar, truth
from leakcheck.lineage.provenance import without
from leakcheck.lineage.trace import Loop, Prediction

Arm = Callable[[], Exit]


def attempt(run: Run, arm: Arm) -> tuple[Exit, Changes]:
    """Run an arm, and take back what it stored."""
    outer, journal = run.journal, Changes()
    run.journal = journal
    try:
        leaving = arm()
    finally:
        run.journal = outer
    changes = Changes()
    for address, (slots, key, old, _) in journal.items():
        changes[address] = Change(slots, key, old, slots.get(key))
        if old is None:
            slots.pop(key, None)
        else:
            slots[key] = old
    return leaving, changes


def settle(run: Run, outcomes: Sequence[Changes]) -> None:
    """Store the join of what several arms left behind."""
    touched = {address: change for changes in outcomes for address, change in changes.items()}
    for address, (slots, key, _, _) in touched.items():
        made = [new for c in outcomes if address in c and (new := c[address].new) is not None]
        kept = slots.get(key)
        if kept is not None and len(made) < len(outcomes):
            made.append(kept)
        if made:
            run.store(slots, key, join_all(run, made))


def resume_postponed(run: Run, since: int, *exits: Exit) -> None:
    """Join the arms that left early with the code that ran on to this point."""
    postponed = run.frame.postponed
    if len(postponed) > since:
        due = [changes for leaving, changes in postponed[since:] if leaving in exits]
        postponed[since:] = [entry for entry in postponed[since:] if entry[0] not in exits]
        for changes in due:
            settle(run, [changes, Changes()])


def _flag(condition: Value) -> tuple[Hashable, bool]:
    """The setting that a condition tests, if it does not depend on the data; and if negated."""
    if not isinstance(condition, Data) or condition.full_provenance:
        return None, False
    symbol, is_negated = condition.symbol, False
    while isinstance(symbol, tuple) and symbol[:1] == ("Not",):
        symbol, is_negated = symbol[1], not is_negated
    return symbol, is_negated


def _follow(run: Run, condition: Value) -> None:
    """Having followed one arm, go the same way wherever the same flag is tested again."""
    flag, is_negated = _flag(condition)
    if flag is not None:
        run.flags[flag] = is_negated == run.prefers_last


def holds(run: Run, condition: Value) -> bool | None:
    if (known := truth(condition)) is not None or not run.flags:
        return known
    flag, is_negated = _flag(condition)
    if flag not in run.flags:
        return None
    run.has_used_flag = True
    return run.flags[flag] != is_negated


def branch(run: Run, condition: Value, arms: Sequence[Arm], node: cst.CSTNode) -> Exit:
    context, control = run.context, run.control
    flag, is_negated = _flag(condition) if len(arms) == 2 else (None, False)
    number = run.tick() if flag is None else run.flag_branches.setdefault(flag, run.tick())
    site = run.site(node)
    run.conditions[number] = (site, condition)
    run.control |= without(condition.full_provenance, Loop, Prediction)
    results = []
    for index, arm in enumerate(arms):
        run.context = context.in_arm(number, index ^ is_negated)
        results.append(attempt(run, arm))
    run.context, run.control = context, control
    choices.keep_the_better(run, site, condition, results)

    going_on = [index for index, (leaving, _) in enumerate(results) if not leaving]
    run.frame.postponed += [result for result in results if result[0] not in (None, "raise")]
    forks = len(run.forks)
    settle(run, [results[index][1] for index in going_on])
    if len(run.forks) > forks:
        _follow(run, condition)
        for slots, key, _, new in results[going_on[-run.prefers_last]][1].values():
            if new is not None and is_absent(new):
                run.store(slots, key, new)
    if len(going_on) == 1:
        run.context = context.in_arm(number, going_on[0] ^ is_negated)
    if going_on:
        return None
    exits = {leaving for leaving, _ in results}
    order: tuple[Exit, ...] = ("continue", "break", "return", "raise")
    return next(leaving for leaving in order if leaving in exits)


@handles(STATEMENTS, cst.If)
def _if(run: Run, node: cst.If) -> Exit:
    condition = run.evaluate(node.test)
    otherwise = () if node.orelse is None else (node.orelse,)
    arms = [partial(run.execute, node.body.body), partial(run.execute, otherwise)]
    is_met = holds(run, condition)
    if is_met is None:
        return branch(run, condition, arms, node.test)
    run.decided += 1
    return arms[not is_met]()


@handles(STATEMENTS, cst.Else, cst.Finally)
def _suite(run: Run, node: cst.Else | cst.Finally) -> Exit:
    return run.execute(node.body.body)


@handles(STATEMENTS, cst.Match)
def _match(run: Run, node: cst.Match) -> Exit:
    subject = run.evaluate(node.subject)
    arms: list[Arm] = []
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
    return arms[0]() if len(arms) == 1 else branch(run, subject, arms, node.subject)


@handles(STATEMENTS, cst.Try, cst.TryStar)
def _try(run: Run, node: cst.Try | cst.TryStar) -> Exit:
    """The body is taken to succeed. A handler only fills in what the body left unset."""
    context, number = run.context, run.tick()
    leaving = run.execute(node.body.body)
    if leaving == "raise" and node.handlers:
        leaving = None
    after, returned = run.context, len(run.frame.returned)
    for handler in node.handlers:
        run.context = context.in_arm(number, 1)
        for slots, key, old, new in attempt(run, partial(run.execute, handler.body.body))[
            1
        ].values():
            if new is not None and (old is None or _is_loaded(old, new)):
                run.store(slots, key, new)
    run.context = after
    if leaving == "return":
        del run.frame.returned[returned:]
    if node.orelse and not leaving:
        leaving = run.execute((node.orelse,))
    return (node.finalbody and run.execute((node.finalbody,))) or leaving


def _is_loaded(old: Value, new: Value) -> bool:
    """Whether the body only read back what the handler computes, as a cache does."""
    return isinstance(old, Data) and old.is_unknown and not isinstance(new, Const | Held)


@handles(EXPRESSIONS, cst.IfExp)
def _conditional(run: Run, node: cst.IfExp) -> Value:
    condition = run.evaluate(node.test)
    if (is_met := holds(run, condition)) is not None:
        run.decided += 1
        return run.evaluate(node.body if is_met else node.orelse)
    context, number, values = run.context, run.tick(), []
    for index, arm in enumerate((node.body, node.orelse)):
        run.context = context.in_arm(number, index)
        values.append(run.evaluate(arm))
    run.context = context
    forks, joined = len(run.forks), join_all(run, values)
    if len(run.forks) > forks:
        _follow(run, condition)
    return decided_by(condition, joined)


def decided_by(condition: Value, value: Value) -> Value:
    """A plain value that a condition chose is computed from that condition."""
    if not is_plain(value) or not isinstance(condition, Data):
        return value
    if condition.rows is not None and not condition.is_unknown:
        form = "row" if condition.form == "mask" else condition.form
        return condition.flat(form=form, condition=(), operands=()).with_provenance(
            value.provenance
        )
    return value.with_provenance(condition.full_provenance)


@handles(EXPRESSIONS, cst.BooleanOperation)
def _boolean(run: Run, node: cst.BooleanOperation) -> Value:
    left = run.evaluate(node.left)
    is_met, is_or = holds(run, left), isinstance(node.operator, cst.Or)
    if is_met is not None:
        return left if is_met == is_or else run.evaluate(node.right)
    right = run.evaluate(node.right)
    if isinstance(right, Const) and isinstance(right.value, bool) and right.value == is_or:
        return right
    if isinstance(left, Data) and isinstance(right, Data) and left.form == right.form == "names":
        return scalar() if is_or else left.but(dropped=left.dropped | right.dropped)
    if isinstance(left, Data) and left.form in ("mask", "scalar") and isinstance(right, Data):
        provenance = left.full_provenance | right.full_provenance
        return scalar(provenance).but(operands=left.operands + right.operands)
    if isinstance(left, Data) and left.is_unknown and not isinstance(right, Const | Data):
        return right
    return left
