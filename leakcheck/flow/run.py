"""The state of one abstract run, and the tables of handlers that drive it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypedDict, TypeVar

from leakcheck.core.records import record
from leakcheck.flow.objects import Function, Module, Scope
from leakcheck.flow.values import Items, Value, unknown
from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance
from leakcheck.lineage.trace import Context, Trace
from leakcheck.syntax import Site

if TYPE_CHECKING:
    from pathlib import Path

    import libcst as cst

    from leakcheck.driver.analysis import Loader
    from leakcheck.flow.objects import Estimator
    from leakcheck.lineage.rows import Pick
    from leakcheck.lineage.trace import Choice, Fit, Loop, Model, Prediction, Step
    from leakcheck.syntax import Block

MAX_STEPS = 200_000
"""Statements and calls in one run, beyond those that the length of the files accounts for."""

Exit = Literal["return", "break", "continue", "raise"] | None
Slots = dict[Hashable, Value]
Handler = TypeVar("Handler", bound=Callable[..., Any])

EXPRESSIONS: dict[type, Callable[[Run, Any], Value]] = defaultdict(lambda: lambda *_: unknown())
STATEMENTS: dict[type, Callable[[Run, Any], Exit]] = defaultdict(lambda: lambda *_: None)


def handles(table: dict[Any, Any], *keys: object) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        table.update(dict.fromkeys(keys, handler))
        return handler

    return register


class OutOfBudget(Exception):
    pass


class Stamp(TypedDict):
    site: Site
    context: Context
    order: int


class Change(NamedTuple):
    slots: Slots
    key: Hashable
    old: Value | None
    new: Value | None = None


Changes = dict[tuple[int, Hashable], Change]


@record
class Frame:
    """One call of a function, or the body of a module."""

    module: Module
    scope: Scope
    function: Function | None = None
    receiver: Value | None = None
    returned: list[Value] = field(default_factory=list)
    yielded: Items | None = None
    postponed: list[tuple[Exit, Changes]] = field(default_factory=list)
    """What branches changed before they left early."""


@record
class LoopState:
    """What is known of a loop's variable."""

    names: tuple[str, ...] = ()
    unrolled: bool = False
    span: tuple[Pick, ...] = ()
    """The positions that it covers."""
    first_origin: int = 0
    """Origins with a higher serial number were made inside the loop."""


class Run:
    block: Block
    statement: cst.BaseStatement
    frame: Frame

    def __init__(self, load: Loader, *, prefers_last: bool) -> None:
        self.load = load
        self.trace = Trace()
        self.context = Context()
        self.control: Provenance = NO_PROVENANCE
        """The marks of the conditions that the current statement depends on."""
        self.conditions: dict[int, tuple[Site, Value]] = {}
        """What each branch tested."""
        self.prefers_last = prefers_last
        self.forks: list[tuple[Value, Value]] = []
        """The values that could not be merged, and of which one was followed."""
        self.flags: dict[Hashable, bool] = {}
        """The run-time flags that following one branch has settled."""
        self.has_used_flag = False
        self.flag_branches: dict[Hashable, int] = {}
        self.journal: Changes | None = None
        self.steps_left = MAX_STEPS
        self.clock = 0
        self.width = 1
        """How many times the enclosing unrolled loops repeat the current statement."""
        self.decided = 0
        """How many conditions were settled by constants."""
        self.stack: list[Function] = []
        self.modules: dict[Path, Module] = {}
        self.packages: dict[str, Module] = {}
        self.functions: list[Function] = []
        self.idle: set[cst.CSTNode] = set()
        self.handed_out: list[Function] = []
        """Functions that unseen code was given."""
        self.called: set[str] = set()
        self.assumed: set[str] = set()
        self.predictors: dict[Model, Estimator] = {}
        self.loops: dict[Loop, LoopState] = {}
        self.seeded: set[str] = set()
        self.files: dict[Hashable, Value] = {}
        self.steps_of_fits: dict[Fit, Step] = {}
        self.minor_steps: dict[tuple[Step, bool], Step] = {}
        self.conjunctions: dict[Hashable, int] = {}
        self.contests: set[Choice] = set()
        self.trained_on: set[Prediction] = set()
        self.cuts: list[tuple[Site, frozenset[Pick]]] = []
        """Where rows were picked by hand."""
        self.network: Value | None = None
        """The network that was trained last, which a checkpoint would hold."""
        self.column_names: set[Hashable] = set()
        self.date_columns: set[Hashable] = set()

    def evaluate(self, node: cst.CSTNode) -> Value:
        return EXPRESSIONS[type(node)](self, node)

    def execute(self, statements: Sequence[cst.CSTNode]) -> Exit:
        for statement in statements:
            self.spend()
            if leaving := STATEMENTS[type(statement)](self, statement):
                return leaving
        return None

    def execute_block(self, block: Block) -> None:
        for statement in block.statements:
            self.block, self.statement = block, statement
            self.steps_left += 20
            STATEMENTS[type(statement)](self, statement)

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
        return {"site": site, "context": self.context, "order": self.tick()}

    def store(self, slots: Slots, key: Hashable, value: Value) -> None:
        """Write a variable, an attribute or an entry, so that a branch can take it back."""
        if self.journal is not None and (id(slots), key) not in self.journal:
            self.journal[id(slots), key] = Change(slots, key, slots.get(key))
        slots[key] = value

    def bind(self, name: str, value: Value) -> None:
        scope = self.frame.scope
        self.store(scope.outer_names.get(name, scope).variables, name, value)
