"""Skips the training and the plots that the scores of a pass do not depend on.

The first run records what each top-level statement reads and changes. A later pass leaves out a
statement only if it trained or drew, or needs one that was left out. Each statement starts from
the random state that it had in the first run, so passes differ in nothing but their operators.
"""

from __future__ import annotations

import ast
import contextlib
import os
import sys
import time
import types
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from .imports import after_import
from .run import Run, brief
from .usercode import place_of

_DEPTH, _MOST_ITEMS = 3, 50
_SCALARS = (str, bytes, int, float, bool, type(None), type, types.ModuleType, types.FunctionType)

Gate = Callable[[str, ast.stmt, dict[str, Any]], contextlib.AbstractContextManager[bool]]
_gates: list[Gate] = []
_under_way: list[str] = []


@contextlib.contextmanager
def turn_of(statement: ast.stmt, file: str, namespace: dict[str, Any]) -> Iterator[bool]:
    """Encloses each top-level statement of the program, and tells whether it should run."""
    imported = ast.unparse(statement) if isinstance(statement, (ast.Import, ast.ImportFrom)) else ""
    key = f"{file}:{statement.lineno}:{statement.col_offset}{imported}"
    is_gated = _gates and not _under_way
    _under_way.append(key)
    try:
        with _gates[-1](key, statement, namespace) if is_gated else nullcontext(True) as runs:
            yield runs
    finally:
        _under_way.pop()


@dataclass
class Statement:
    needs: set[str] = field(default_factory=set)
    state: tuple[Any, ...] = ()
    is_costly: bool = False
    failed: bool = False
    seconds: float = 0


@dataclass
class Schedule:
    statements: dict[str, Statement] = field(default_factory=dict)
    """Those that began after the first probe, in order."""
    marks: dict[Hashable, set[str]] = field(default_factory=lambda: defaultdict(set))
    """The statements in which each score, split, fit or operator was at work."""

    def needed(self, marks: Iterable[Hashable]) -> set[str]:
        needed = {key for mark in marks for key in self.marks.get(mark, ())}
        for key, statement in reversed(self.statements.items()):
            needed |= statement.needs if key in needed else set()
        return needed & self.statements.keys()

    def skipped(self, needed: set[str]) -> set[str]:
        skipped: set[str] = set()
        for key, statement in self.statements.items():
            if key not in needed and (statement.is_costly or statement.needs & skipped):
                skipped.add(key)
        return skipped

    def cost(self, marks: Iterable[Hashable], whole: float) -> float:
        """The seconds of a pass, given those of the whole first run."""
        needed = self.needed(marks)
        after = takewhile(lambda key: key not in needed, reversed(self.statements))
        return whole - sum(
            self.statements[key].seconds for key in self.skipped(needed).union(after)
        )


def record(run: Run) -> Schedule:
    """Note what each statement of this run depends on."""
    from .seeds import random_state

    schedule, artists = Schedule(), [0]
    writers: dict[object, str] = {}
    files: dict[tuple[str], bool] = {}
    """Those that the running statement has opened, and whether to write."""

    @contextlib.contextmanager
    def gate(key: str, node: ast.stmt, namespace: dict[str, Any]) -> Iterator[bool]:
        run.statement = key
        own = schedule.statements[key] = Statement(state=random_state(), failed=True)
        read, bound = _free_names([node], set()), _bound_names(node)
        names = _with_helpers(read, namespace)
        objects = {id(o): o for name in names for o in _parts(namespace.get(name), _DEPTH)}
        stamps = {at: _stamp(o) for at, o in objects.items()}
        before, drawn = {name: id(value) for name, value in namespace.items()}, artists[0]
        started = time.process_time()
        files.clear()
        try:
            yield True
            own.failed = False
        finally:
            own.seconds = time.process_time() - started
            rebound = {n for n, value in namespace.items() if before.get(n) != id(value)}
            used: list[object] = [*names, *objects, *(bound - rebound), *files]
            own.needs = {writers[thing] for thing in used if thing in writers}
            changed = [at for at, o in objects.items() if _stamp(o) != stamps[at]]
            writers.update(
                dict.fromkeys([*rebound, *bound, *changed, *filter(files.get, files)], key)
            )
            own.is_costly = artists[0] > drawn or key in schedule.marks["training"]

    def count_artists(module: Any) -> None:
        def counted(artist: Any) -> None:
            artists[0] += 1
            make(artist)

        make, module.Artist.__init__ = module.Artist.__init__, counted

    def note_file(event: str, args: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(args[0], (str, os.PathLike)):
            writes = bool(args[2] & (os.O_WRONLY | os.O_RDWR))
            file = (os.path.abspath(args[0]),)
            files[file] = writes or files.get(file, False)

    sys.addaudithook(note_file)
    after_import("matplotlib.artist", count_artists)
    _gates.append(gate)
    return schedule


def follow(run: Run, schedule: Schedule, marks: Iterable[Hashable] | None) -> None:
    """Run what the marks need, or everything if there are none, and end the pass after it."""
    from .seeds import set_random_state

    needed = set(schedule.statements) if marks is None else schedule.needed(marks)
    remaining, skipped = set(needed), schedule.skipped(needed)

    @contextlib.contextmanager
    def gate(key: str, node: ast.stmt, namespace: dict[str, Any]) -> Iterator[bool]:
        if not remaining:
            run.stop()
        if key in skipped or key not in schedule.statements:
            yield False
            return
        run.statement, statement = key, schedule.statements[key]
        set_random_state(statement.state)
        remaining.discard(key)
        try:
            yield True
        except Exception as error:
            # A notebook would go on, and score whatever an earlier cell left in the variables.
            if key in needed and not statement.failed:
                run.stop(f"the program then stops at {place_of(error)} with {brief(error)}")

    _gates.append(gate)


def _free_names(body: Iterable[ast.AST], bound: set[str]) -> set[str]:
    """The names that some statements may read before they bind them."""
    free: set[str] = set()
    for node in body:
        if isinstance(node, ast.For):
            free |= _free_names([node.iter], bound)
            free |= _free_names([*node.body, *node.orelse], bound | _bound_names(node.target))
        elif isinstance(node, ast.If):
            for arm in (node.body, node.orelse):
                free |= _free_names([node.test, *arm], set(bound))
        elif not isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)) or node.decorator_list:
            parts = list(ast.walk(node))
            loops = [part.target for part in parts if isinstance(part, ast.comprehension)]
            names = [part for part in parts if isinstance(part, ast.Name)]
            is_plain = isinstance(node, ast.Assign)
            read = {name.id for name in names if isinstance(name.ctx, ast.Load) or not is_plain}
            free |= read - bound - {name for loop in loops for name in _bound_names(loop)}
            bound |= _bound_names(node) if is_plain else set()
    return free


def _bound_names(statement: ast.AST) -> set[str]:
    if isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        return {statement.name}
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {name.id for name in names if not isinstance(name.ctx, ast.Load)}


def _with_helpers(names: set[str], namespace: dict[str, Any]) -> set[str]:
    """The names, and those that the program's own functions and methods among them use."""
    found, pending = set(names), list(names)
    for name in pending:
        value = namespace.get(name)
        members = [value, *vars(value if isinstance(value, type) else type(value)).values()]
        functions = [member for member in members if isinstance(member, types.FunctionType)]
        codes = [function.__code__ for function in functions if function.__globals__ is namespace]
        for code in codes:
            codes += [const for const in code.co_consts if isinstance(const, types.CodeType)]
            new = (set(code.co_names) & namespace.keys()) - found
            found |= new
            pending += new
    return found


def _members(value: Any) -> list[Any]:
    if isinstance(value, (list, tuple, set)):
        return list(value)[-_MOST_ITEMS:]
    inner = value if isinstance(value, dict) else getattr(value, "__dict__", None)
    return list(inner.values())[-_MOST_ITEMS * 4 :] if isinstance(inner, dict) else []


def _is_table(value: Any) -> bool:
    return hasattr(type(value), "shape")


def _parts(value: Any, depth: int) -> Iterator[Any]:
    """An object, and those in it that a statement could change."""
    if not isinstance(value, _SCALARS) and not type(value).__module__.startswith("matplotlib"):
        yield value
        for member in _members(value) if depth > 1 and not _is_table(value) else ():
            yield from _parts(member, depth - 1)


def _stamp(value: Any) -> Hashable:
    """Differs once an object has been changed."""
    from .tables import stamp

    if _is_table(value):
        with contextlib.suppress(Exception):
            return stamp(value)
        return None
    size = len(value) if isinstance(value, (list, set, dict)) else 0
    return size, tuple(map(id, _members(value)))
