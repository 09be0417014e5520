"""The state of one abstract run, and how it goes from statement to statement."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import field
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any, Self, TypedDict, TypeVar

import libcst as cst

from leakcheck.core.records import record
from leakcheck.lineage.events import Context
from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance
from leakcheck.python.heap import Heap, Moment, Slots
from leakcheck.python.hooks import Exit, Hooks, Outcome
from leakcheck.python.joining import Joiner
from leakcheck.python.objects import Function, Module, Scope
from leakcheck.python.paths import Fork, Paths, is_compatible
from leakcheck.python.values import Alternative, Const, Guard, Items, Value
from leakcheck.syntax import Block, Site, Source

MAX_STEPS = 200_000
"""Statements and calls in one run, beyond those that the length of the files accounts for."""

Handler = TypeVar("Handler", bound=Callable[..., Any])
Node = TypeVar("Node")
Loader = Callable[[Source, str], Source | None]
"""Finds the project's own module that a source imports by a dotted, perhaps relative, name."""

EXPRESSIONS: dict[type, Callable[[Interpreter, Any], Value]] = defaultdict(
    lambda: lambda run, node: run.unknown("this kind of expression is not followed", node)
)
STATEMENTS: dict[type, Callable[[Interpreter, Any], Exit]] = defaultdict(lambda: lambda *_: None)
_EXITS: tuple[Exit, ...] = ("continue", "break", "return", "raise")


def handles(table: dict[Any, Any], *keys: object) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        if taken := table.keys() & keys:
            raise ValueError(f"{taken} is handled twice")
        table.update(dict.fromkeys(keys, handler))
        return handler

    return register


class OutOfBudget(Exception):
    pass


class Stamp(TypedDict):
    site: Site
    context: Context
    order: int


@record
class Frame:
    """One call of a function, or the body of a module."""

    module: Module
    scope: Scope
    function: Function | None = None
    receiver: Value | None = None
    returned: list[Alternative] = field(default_factory=list)
    yielded: Items | None = None
    postponed: list[Outcome] = field(default_factory=list)
    """What branches changed before they left early."""


class Progress:
    """How far a statement got before it used an alternative. Its other turns start from there."""

    __slots__ = ("context", "results", "start")

    def __init__(self, context: Context, start: Moment) -> None:
        self.context, self.start = context, start
        self.results: dict[cst.CSTNode, Value] = {}
        """What its calls gave so far."""


@record
class Functions:
    stack: list[Function] = field(default_factory=list)
    defined: list[Function] = field(default_factory=list)
    handed_out: list[Function] = field(default_factory=list)
    """Those that unseen code was given."""
    called: set[str] = field(default_factory=set)
    called_elsewhere: frozenset[str] = frozenset()
    """Those that other programs call."""
    costs: Counter[cst.CSTNode] = field(default_factory=Counter)
    """The steps that each has taken in its longer calls."""
    idle: set[cst.CSTNode] = field(default_factory=set)
    """Those that ran long and did nothing of interest."""


@record
class Modules:
    load: Loader
    by_path: dict[Path, Module] = field(default_factory=dict)
    by_name: dict[str, Value] = field(default_factory=dict)
    """What dotted names stand for, whose packages are not the project's."""
    including: list[Path] = field(default_factory=list)
    """The notebooks that wait for a file under `%run` to end."""


class Interpreter:
    block: Block
    statement: cst.BaseStatement
    frame: Frame

    def __init__(self, hooks: Hooks[Any, Any], load: Loader) -> None:
        self.hooks = hooks
        self.making = hooks.making
        self.heap = Heap()
        self.paths = Paths()
        self.joiner = Joiner(self.heap, self.paths, hooks.making)
        self.functions = Functions()
        self.modules = Modules(load)
        self.steps_left = MAX_STEPS
        self.clock = 0
        self.progress = Progress(self.context, self.heap.now())
        self.width = 1
        """How many times the enclosing unrolled loops repeat the current statement."""

    @property
    def context(self) -> Context:
        return self.paths.context

    @context.setter
    def context(self, context: Context) -> None:
        self.paths.context = context

    def evaluate(self, node: cst.CSTNode) -> Value:
        return EXPRESSIONS[type(node)](self, node).resolved()

    def evaluate_lazily(self, node: cst.CSTNode) -> Value:
        """For a value that is only passed on, and so may stay a `OneOf`."""
        return EXPRESSIONS[type(node)](self, node)

    def execute(self, statements: Sequence[cst.CSTNode]) -> Exit:
        for statement in statements:
            self.spend()
            if leaving := self.explore(STATEMENTS[type(statement)], statement):
                return leaving
        return None

    def execute_block(self, block: Block, binds_names: bool = True) -> None:
        """What `%%timeit` runs has names of its own, as the body of a function has."""
        frame, scope = self.frame, self.frame.scope
        for statements, names_last in block.passages:
            frame.scope = scope if binds_names and names_last else Scope(scope)
            for statement in statements:
                self.block, self.statement = block, statement
                self.steps_left += 20
                self.explore(STATEMENTS[type(statement)], statement)
        frame.scope = scope

    def explore(self, action: Callable[[Self, Node], Exit], node: Node) -> Exit:
        """Do something, and again for each alternative of the values that it turns out to use."""
        paths = self.paths
        outer, assumed = (paths.fork, self.progress), paths.assumed
        paths.fork, self.progress = None, Progress(paths.context, self.heap.now())
        leaving = action(self, node)
        if paths.fork is not None:
            leaving = self._other_turns(paths.fork, leaving, partial(action, self, node), assumed)
        paths.fork, self.progress = outer
        return leaving

    def _other_turns(
        self, fork: Fork, leaving: Exit, again: Callable[[], Exit], assumed: Guard
    ) -> Exit:
        paths, start, context = self.paths, self.progress.start, self.progress.context
        outcomes: dict[bool, list[Outcome]] = {False: [], True: []}
        while True:
            guard = paths.assumed[len(assumed) :] + paths.context.arms[len(context.arms) :]
            outcomes[fork.is_dead].append(Outcome(guard, leaving, self.heap.take_back(start)))
            paths.context, paths.assumed = context, assumed
            if not paths.next_turn(fork):
                break
            self.spend()
            leaving = again()
        paths.breadth = fork.outer_breadth
        turns = outcomes[False] or outcomes[True]
        if any(is_compatible(a.guard, b.guard) for a, b in combinations(turns, 2)):
            branch = paths.new_number()
            turns = [o._replace(guard=(*o.guard, (branch, n))) for n, o in enumerate(turns)]
        return self.converge(turns, is_correlated=True)

    def attempt(self, guard: Guard, arm: Callable[[], Exit]) -> Outcome:
        """Run an arm, and take back what it wrote."""
        start, context = self.heap.now(), self.context
        self.context = context.in_arms(guard)
        leaving = arm()
        guard, self.context = self.context.arms[len(context.arms) :], context
        return Outcome(guard, leaving, self.heap.take_back(start))

    def converge(self, outcomes: Sequence[Outcome], *, is_correlated: bool = False) -> Exit:
        """Join the paths that go on to the next statement. The others wait for their targets."""
        going_on = [outcome for outcome in outcomes if not outcome.leaving]
        self.frame.postponed += [
            outcome._replace(guard=self.paths.arms + outcome.guard)
            for outcome in outcomes
            if outcome.leaving not in (None, "raise")
        ]
        self.joiner.settle(going_on, is_correlated=is_correlated)
        if len(going_on) == 1:
            self.context = self.context.in_arms(going_on[0].guard)
        exits = {outcome.leaving for outcome in outcomes}
        return None if going_on else next(leaving for leaving in _EXITS if leaving in exits)

    def resume_postponed(self, since: int, leaving: Exit) -> None:
        """Join the paths that left early with the one that ran on to this point."""
        postponed = self.frame.postponed
        if due := [outcome for outcome in postponed[since:] if outcome.leaving == leaving]:
            postponed[since:] = [o for o in postponed[since:] if o.leaving != leaving]
            self.joiner.settle([*reversed(due), Outcome(self.paths.arms, None, {})])

    def spend(self) -> None:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise OutOfBudget

    def site(self, node: cst.CSTNode) -> Site:
        return Site(self.block, self.statement, node)

    def tick(self) -> int:
        self.clock += 1
        return self.clock

    def stamp(self, site: Site) -> Stamp:
        """The fields that every event has."""
        context, assumed = self.paths.context, self.paths.assumed
        context = context.in_arms(assumed) if assumed else context
        return {"site": site, "context": context, "order": self.tick()}

    def bind(self, name: str, value: Value) -> None:
        scope = self.frame.scope
        self.heap.store(scope.outer_names.get(name, scope).variables, name, value)

    def scalar(self, provenance: Provenance = NO_PROVENANCE) -> Value:
        return self.hooks.making.scalar(provenance)

    def unknown(self, reason: str, node: cst.CSTNode) -> Value:
        return self.hooks.making.unknown(reason, self.site(node), NO_PROVENANCE)

    def unsettle(self, slots: Slots) -> None:
        """Settings that something unknown may have overwritten are no longer constants."""
        for key in [key for key, value in slots.items() if type(value) is Const]:
            self.heap.store(slots, key, self.scalar())
