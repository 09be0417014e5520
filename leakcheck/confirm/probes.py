"""Wraps expressions of the user's code in probes, in memory and without moving a line."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

import libcst as cst

from leakcheck.confirm.runtime.protocol import PROBE, Probe
from leakcheck.lineage.trace import Context
from leakcheck.syntax import Block, Site, Source

# Where two probes wrap the same expression, the earlier kind stands outside.
_KINDS = ("caller", "cut", "value", "call")
_REPEATING = (cst.For, cst.While, cst.BaseComp, cst.Lambda, cst.Annotation, cst.Decorator)


class Unmeasurable(Exception):
    """Its text is the reason that the user is given."""


class Probes:
    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources
        self._numbers: dict[tuple[Site, str], int] = {}
        self._active: set[int] = set()

    def value(self, site: Site, context: Context | None = None, kind: str = "value") -> Probe:
        """A probe that sees, and may replace, what an expression gives."""
        if not isinstance(site.node, cst.BaseExpression):
            raise Unmeasurable(f"line {site.location.line} holds no expression to put a probe on")
        callers = [
            self._number(caller.at(caller.node.func), "caller")
            for caller in (context.callers if context else ())
            if isinstance(caller.node, cst.Call) and not caller.block.host
        ]
        return Probe(number=self._number(site, kind), callers=callers)

    def call(self, site: Site | None, context: Context | None = None) -> Probe | None:
        """A probe that catches a call before it happens; None if the site is no call."""
        if site is None or not isinstance(site.node, cst.Call):
            return None
        return self.value(site.at(site.node.func), context, "call")

    @contextmanager
    def passively(self) -> Iterator[None]:
        """The program need not wait at the probes that are made meanwhile."""
        active = set(self._active)
        yield
        self._active = active

    @property
    def passive(self) -> list[int]:
        return [number for number in self._numbers.values() if number not in self._active]

    @property
    def callers(self) -> list[int]:
        return [number for (_, kind), number in self._numbers.items() if kind == "caller"]

    @cached_property
    def sites(self) -> list[Site]:
        """The calls and subscripts of the program, outside loops, which a probe would slow."""
        sites = self._sites(_is_repeated_or_compiled)
        return [site for site in sites if isinstance(site.node, (cst.Call, cst.Subscript))]

    def assignments(self, variable: str) -> list[Site]:
        """The values that are assigned to a variable, or to an attribute of that name."""
        found = []
        for site in self._sites(lambda node: False):
            match site.node:
                case cst.Assign(targets=[*_, cst.AssignTarget(target=target)], value=value):
                    pass
                case cst.AnnAssign(target=target, value=cst.BaseExpression() as value):
                    pass
                case _:
                    continue
            if variable in (site.at(target).text, site.at(target).text.rpartition(".")[2]):
                found.append(site.at(value))
        return found

    def _sites(self, is_skipped: Callable[[cst.CSTNode], bool]) -> Iterator[Site]:
        for block in (block for source in self._sources for block in source.blocks):
            for statement in block.statements:
                yield from (Site(block, statement, n) for n in descendants(statement, is_skipped))

    def instrument(self) -> dict[str, list[tuple[int | None, str]]]:
        return {
            str(source.path): [(block.cell, self._instrument(block)) for block in source.blocks]
            for source in self._sources
        }

    def _number(self, site: Site, kind: str) -> int:
        if site.block.host:
            raise Unmeasurable("its code stands in a string, where no probe can be put")
        number = self._numbers.setdefault((site, kind), len(self._numbers))
        self._active.add(number)
        return number

    def _instrument(self, block: Block) -> str:
        insertions: list[tuple[int, tuple[int, ...], str]] = []
        for (site, kind), number in self._numbers.items():
            if site.block is block:
                start, end = site.span
                insertions.append((start, (-end, _KINDS.index(kind)), f" {PROBE}({number}, ("))
                insertions.append((end, (), "))"))
        code, pieces, done = block.code, [], 0
        for at, _, text in sorted(insertions):
            # A space keeps the probe's name apart from a keyword, but must not indent a line.
            pieces += [code[done:at], text if code[at - 1 : at].isalnum() else text.lstrip()]
            done = at
        return "".join([*pieces, code[done:]])


def _is_repeated_or_compiled(node: cst.CSTNode) -> bool:
    """A decorator may hand a function to a compiler, which would not know the probes."""
    return isinstance(node, _REPEATING) or bool(
        isinstance(node, cst.FunctionDef) and node.decorators
    )


def descendants(
    node: cst.CSTNode, is_skipped: Callable[[cst.CSTNode], bool] = lambda node: False
) -> Iterator[cst.CSTNode]:
    """A node and all below it, outermost first."""
    pending = [node]
    for current in pending:
        yield current
        pending += () if is_skipped(current) else current.children


def called_name(node: cst.CSTNode) -> str | None:
    match node:
        case cst.Call(func=cst.Attribute(attr=cst.Name(value=name)) | cst.Name(value=name)):
            return name
    return None


def find(site: Site, wanted: Callable[[cst.CSTNode], bool]) -> Site | None:
    return next((site.at(node) for node in descendants(site.node) if wanted(node)), None)
