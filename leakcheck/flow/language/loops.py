"""Loops and comprehensions.

A loop over a short literal collection is unrolled. Any other runs on one element that stands for
all of them.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import libcst as cst

from leakcheck.flow.language.assignment import assign
from leakcheck.flow.language.branches import attempt, branch, resume_postponed
from leakcheck.flow.language.collecting import collect, elements, set_entry
from leakcheck.flow.models.choices import choose
from leakcheck.flow.objects import Scope
from leakcheck.flow.run import EXPRESSIONS, STATEMENTS, Exit, LoopState, Run, handles
from leakcheck.flow.values import (
    Chunks,
    Const,
    Data,
    Items,
    Mapping,
    Value,
    leaves,
    literal,
    scalar,
    truth,
)
from leakcheck.lineage.provenance import among
from leakcheck.lineage.rows import Origin
from leakcheck.lineage.trace import Choice, Loop, Score
from leakcheck.syntax import Site

MAX_WIDTH = 96
"""How often nested unrolled loops may repeat one statement."""
MAX_NUMBERS = 4
"""A longer list of numbers is not unrolled."""


def repeat(
    run: Run, site: Site, iterable: Value, names: tuple[str, ...], body: Callable[[Value], Exit]
) -> Exit:
    items, exact = elements(iterable)
    numbers = all(isinstance(i, Const) and not isinstance(i.value, str) for i in items)
    limit = max(1, MAX_WIDTH // run.width)
    if len(items) > limit or (numbers and len(items) > MAX_NUMBERS and isinstance(iterable, Items)):
        exact = False
        all_constant = all(isinstance(item, Const) for item in items)
        items = [_any_of(iterable, is_name=not numbers)] if all_constant else items[:limit]

    loop = Loop(**run.stamp(site), over="values")
    run.loops[loop] = state = LoopState(names, exact, first_origin=Origin().serial)
    _classify(run, loop, state, iterable, items)
    context, width, waiting = run.context, run.width, len(run.frame.postponed)
    run.width *= max(1, len(items))
    leaving: Exit = None
    for item in items:
        run.context = context.in_loop(loop)
        once = partial(body, _varying(item, loop))
        leaving = once() if exact else _any_number_of_times(run, once)
        resume_postponed(run, waiting, "continue")
        if leaving in ("break", "return", "raise"):
            break
    resume_postponed(run, waiting, "break")
    run.context, run.width = context, width
    return leaving if exact and leaving in ("return", "raise") else None


def _any_of(iterable: Value, *, is_name: bool) -> Data:
    return Data(form="names" if is_name else "scalar", provenance=iterable.full_provenance)


def _classify(
    run: Run, loop: Loop, state: LoopState, iterable: Value, items: Sequence[Value]
) -> None:
    tables = [v for item in items[:1] for v in leaves(item) if isinstance(v, Data)]
    running = {outer.split for outer in run.context.loops}
    for table in tables:
        for pick in table.rows.picks if table.rows and table.form != "row" else ():
            split = pick.split
            if split and split not in running and (split.repeated or pick.loop):
                if pick.loop not in run.context.loops and not state.unrolled:
                    loop.over, loop.split = "folds", split
        if table.form == "row" and not table.is_unknown and loop.over == "values":
            loop.over = "rows"
        state.span += table.condition if table.form == "scalar" else ()
    loop.counts = any(table.form == "scalar" for table in tables)
    if isinstance(iterable, Data) and iterable.form == "index" and len(iterable.operands) == 3:
        loop.counts, loop.over = literal(iterable.operands[2]) == 1, "values"
    if isinstance(iterable, Data) and isinstance(iterable.column, str):
        state.names += (iterable.column,)


def _varying(item: Value, loop: Loop) -> Value:
    """An element, marked as changing with the loop."""
    provenance = frozenset({loop})
    if isinstance(item, Items) and item.exact and len(item.items) < 8:
        return item.but(
            items=[v if isinstance(v, Items) else _varying(v, loop) for v in item.items]
        )
    if isinstance(item, Data) and item.form in ("table", "index"):
        groups = (
            {p for p in item.rows.picks if p.axis is Chunks and not p.loop} if item.rows else ()
        )
        if not item.rows or not groups:
            return item
        moving = (replace(pick, loop=loop) for pick in groups)
        return item.but(rows=item.rows.without(set(groups)).narrow(*moving))
    return item.with_provenance(provenance)


def _any_number_of_times(run: Run, body: Callable[[], Exit]) -> Exit:
    """Run a body once, and again if its own changes to constants may take it another way."""
    leaving: Exit = None
    for _ in range(2):
        decided, context = run.decided, run.context
        leaving, changes = attempt(run, body)
        run.context = context
        unsettled = False
        for slots, key, old, new in changes.values():
            if isinstance(old, Const) and new is not None and new.symbol != old.symbol:
                unsettled = True
                new = scalar(new.provenance) if isinstance(new, Const) else new
            if new is not None:
                run.store(slots, key, new)
        if not unsettled or decided == run.decided or leaving not in (None, "continue"):
            break
    return leaving


def _names(target: cst.CSTNode) -> tuple[str, ...]:
    if isinstance(target, cst.Tuple | cst.List):
        return tuple(name for element in target.elements for name in _names(element.value))
    return (target.value,) if isinstance(target, cst.Name) else ()


@handles(STATEMENTS, cst.For)
def _for(run: Run, node: cst.For) -> Exit:
    def body(element: Value) -> Exit:
        assign(run, node.target, element)
        return run.execute(node.body.body)

    leaving = repeat(run, run.site(node.iter), run.evaluate(node.iter), _names(node.target), body)
    if node.orelse and not leaving:
        run.execute((node.orelse,))
    return leaving


@handles(STATEMENTS, cst.While)
def _while(run: Run, node: cst.While) -> Exit:
    if truth(run.evaluate(node.test)) is False:
        return None
    turns = Items([scalar()], exact=False)
    leaving = repeat(run, run.site(node.test), turns, (), lambda _: run.execute(node.body.body))
    tested = run.evaluate(node.test).full_provenance
    rivals = [*among(tested, Score), *(s for made in among(tested, Choice) for s in made.scores)]
    choose(run, run.site(node.test), "comparison", rivals)
    return leaving


@handles(EXPRESSIONS, cst.ListComp, cst.SetComp, cst.GeneratorExp)
def _comprehension(run: Run, node: cst.ListComp) -> Value:
    result = Items([], born=run.context)
    _comprehend(run, node.for_in, lambda: collect(run, result, run.evaluate(node.elt), node))
    return result


@handles(EXPRESSIONS, cst.DictComp)
def _dict_comprehension(run: Run, node: cst.DictComp) -> Value:
    result = Mapping({}, born=run.context)

    def add() -> None:
        set_entry(run, result, run.evaluate(node.key), run.evaluate(node.value))

    _comprehend(run, node.for_in, add)
    return result


def _comprehend(run: Run, first: cst.CompFor, add: Callable[[], None]) -> None:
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
        holds = truth(condition)
        if holds is None:
            return branch(run, condition, [rest, lambda: None], test)
        return rest() if holds else None

    outer = run.frame.scope
    run.frame.scope = Scope(outer)
    clause(first)
    run.frame.scope = outer
