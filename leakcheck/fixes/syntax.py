"""Questions about the code around a site: what encloses it, and where its variables are used."""

from __future__ import annotations

import dataclasses
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, wraps
from typing import ParamSpec, TypeVar
from weakref import WeakKeyDictionary

import libcst as cst

from leakcheck.syntax import Site, Source
from leakcheck.syntax.tree import Tree

T = TypeVar("T")
P = ParamSpec("P")

FUNCTIONS = (cst.FunctionDef, cst.Lambda)
_LAYOUT = re.compile("whitespace|lines|header|footer|comma|semicolon|[lr](par|bra)|equal|dot")
_GROUPS = (cst.Tuple, cst.List, cst.Element, cst.StarredElement)
_BINDING_FIELDS = ("target", "name")
_LOOPS = (cst.For, cst.While, cst.BaseComp)
_BY_STRING = re.compile(r"(?<![.\w])(?:eval|exec|globals|locals|vars)\(|\bdump_session\(")


class Unsure(Exception):
    """The code is not of a shape for which the fix is certain to be right."""


def require(condition: object) -> None:
    if not condition:
        raise Unsure


def expect(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise Unsure
    return value


def or_none(question: Callable[P, T]) -> Callable[P, T | None]:
    """Makes a question answer None where the code does not tell."""

    @wraps(question)
    def ask(*args: P.args, **kwargs: P.kwargs) -> T | None:
        try:
            return question(*args, **kwargs)
        except Unsure:
            return None

    return ask


@cache
def _fields(kind: type[cst.CSTNode]) -> list[str]:
    return [field.name for field in dataclasses.fields(kind) if not _LAYOUT.search(field.name)]


class _Index:
    """One top-level statement, walked once. libcst's own visitors cost several parses."""

    def __init__(self, statement: cst.CSTNode) -> None:
        self.parents: dict[cst.CSTNode, tuple[cst.CSTNode, str]] = {}
        self.ranks: dict[cst.CSTNode, int] = {}
        self.names: dict[str, list[cst.Name]] = defaultdict(list)
        """Variables by their name, and attributes by a dot and their name."""
        pending = [statement]
        while pending:
            node = pending.pop()
            self.ranks[node] = len(self.ranks)
            if isinstance(node, cst.Name):
                field = self.parents[node][1]
                if field != "keyword":
                    self.names["." * (field == "attr") + node.value].append(node)
                continue
            for field in reversed(_fields(type(node))):
                value = getattr(node, field)
                for child in reversed(value) if isinstance(value, list | tuple) else (value,):
                    if hasattr(child, "visit"):
                        self.parents[child] = node, field
                        pending.append(child)


class _Outline:
    """What has been looked up in one block."""

    def __init__(self, tree: Tree) -> None:
        self.numbers = {statement: number for number, statement in enumerate(tree.statements)}
        self.indexes: dict[cst.CSTNode, _Index] = {}
        self.holders: dict[str, list[cst.BaseStatement]] = {}
        """For a word, the statements whose text holds it."""


_outlines: WeakKeyDictionary[Tree, _Outline] = WeakKeyDictionary()


def _outline(tree: Tree) -> _Outline:
    return _outlines.get(tree) or _outlines.setdefault(tree, _Outline(tree))


def _index(site: Site) -> _Index:
    known = _outline(site.block.tree).indexes
    return known.get(site.statement) or known.setdefault(site.statement, _Index(site.statement))


def _enclosing_nodes(site: Site) -> Iterator[cst.CSTNode]:
    parents, node = _index(site).parents, site.node
    while node in parents:
        node = parents[node][0]
        yield node


def ancestors(site: Site) -> Iterator[Site]:
    return map(site.at, _enclosing_nodes(site))


def parent(site: Site) -> Site:
    return expect(next(ancestors(site), None), Site)


def role(site: Site) -> str:
    """The field of its parent that a node stands in."""
    return _index(site).parents[site.node][1]


def enclosing(site: Site, kinds: type | tuple[type, ...]) -> Site | None:
    return next((site.at(node) for node in _enclosing_nodes(site) if isinstance(node, kinds)), None)


def within(site: Site, outer: Site) -> bool:
    same_statement = site.statement is outer.statement
    return same_statement and (site.node is outer.node or outer.node in _enclosing_nodes(site))


def position(site: Site) -> tuple[int, int, int]:
    """Orders the sites of a file by where they start."""
    require(not site.block.host)
    statement = _outline(site.block.tree).numbers[site.statement]
    return site.block.cell or 0, statement, _index(site).ranks[site.node]


def line_of(site: Site) -> Site:
    """The innermost whole statement that holds a site."""
    return expect(enclosing(site, cst.BaseStatement), Site)


def suite_of(site: Site) -> cst.CSTNode | Source:
    """The indented block that a site's statement stands in, or else the whole file."""
    line = line_of(site)
    return site.block.source if line.node is line.statement else parent(line).node


def always_precedes(first: Site, second: Site) -> bool:
    """Whether every way to `second` leads through the statement of `first`."""
    line = line_of(first)
    return (
        first.block.source is second.block.source
        and enclosing(first, FUNCTIONS) == enclosing(second, FUNCTIONS)
        and (line.node is line.statement or within(second, parent(line)))
        and position(line) < position(second)
        and not within(second, line)
    )


def variables_in(site: Site) -> list[Site]:
    names = _index(site).names
    found = (site.at(node) for name in names if name[0] != "." for node in names[name])
    return [variable for variable in found if within(variable, site)]


def occurrences(site: Site, name: str) -> list[Site]:
    """Every use of a name in a site's file, whatever its scope."""
    found: list[Site] = []
    for block in site.block.source.blocks:
        tree, word = block.tree, name.lstrip(".")
        holders = _outline(tree).holders
        if word not in holders:
            candidates = tree.statements if word in block.code else ()
            holders[word] = [line for line in candidates if tree.mentions(line, word)]
        for statement in holders[word]:
            line = Site(block, statement, statement)
            found += map(line.at, _index(line).names.get(name, ()))
    return found


def is_bound(variable: Site) -> bool:
    while isinstance(parent(variable).node, _GROUPS):
        variable = parent(variable)
    return role(variable) in _BINDING_FIELDS


def scope_of(variable: Site) -> Site | None:
    """The function that a variable is local to."""
    name = expect(variable.node, cst.Name).value
    function: Site | None = variable
    while function and (function := enclosing(function, FUNCTIONS)):
        if role(variable) != "name" or function != parent(variable):
            namesakes = map(variable.at, _index(variable).names[name])
            own = [other for other in namesakes if enclosing(other, FUNCTIONS) == function]
            declared = any(isinstance(parent(other).node, cst.NameItem) for other in own)
            if not declared and any(map(is_bound, own)):
                return function
    return None


def mentions(variable: Site) -> list[Site]:
    """Every mention of a variable. Unsure if one may hide in a magic, a string or a broken cell."""
    name = expect(variable.node, cst.Name).value
    source = variable.block.source
    require(not source.errors)
    word = re.compile(rf"\b{name}\b")
    in_string = re.compile(rf"""['"@{{(]{name}\b""")
    require(not (_BY_STRING.search(source.text) and in_string.search(source.text)))
    for block in source.blocks:
        if block.code != block.original:
            require(len(word.findall(block.original)) == len(word.findall(block.code)))
        require(not any(map(word.search, re.findall(r"get_ipython\(\).*", block.code))))
    scope = scope_of(variable)
    return [other for other in occurrences(variable, name) if scope_of(other) == scope]


def mentions_after(variable: Site, start: Site) -> list[Site]:
    """The mentions that can run after the statement of `start`."""
    line = line_of(start)
    loops = _loops(line)
    return [
        mention
        for mention in mentions(variable)
        if not within(mention, line)
        and (
            position(line) < position(mention)
            or enclosing(mention, FUNCTIONS) != enclosing(line, FUNCTIONS)
            or any(within(mention, loop) for loop in loops)
        )
    ]


def mentions_between(variable: Site, start: Site, end: Site) -> list[Site]:
    """The mentions that can run after the statement of `start`, and before that of `end`."""
    first, last = line_of(start), line_of(end)
    low, high, loops = position(first), position(last), _loops(last) - _loops(first)

    def is_between(mention: Site) -> bool:
        function = enclosing(mention, FUNCTIONS)
        if function and not within(first, function):
            return True  # It runs whenever that function is called.
        return low < position(mention) < high or any(within(mention, loop) for loop in loops)

    others = (m for m in mentions(variable) if not within(m, first) and not within(m, last))
    return list(filter(is_between, others))


def _loops(site: Site) -> set[Site]:
    return {outer for outer in ancestors(site) if isinstance(outer.node, cst.For | cst.While)}


def loops_around(site: Site) -> list[Site]:
    """The loops and comprehensions that may run a site more than once."""
    return [
        outer
        for outer in ancestors(site)
        if isinstance(outer.node, _LOOPS)
        and not (isinstance(outer.node, cst.For) and within(site, outer.at(outer.node.iter)))
    ]


def line_text(site: Site) -> str:
    """The statement that holds a site, or its header, with the comment after it."""
    return site.block.original[slice(*site.block.logical_line(site.location.line))]


def uses_of_name(site: Site, name: str) -> list[Site]:
    """Where a site's file uses a function or class, bare or as an attribute."""
    found = occurrences(site, name) + occurrences(site, f".{name}")
    uses = [use for use in found if role(use) != "name" and not enclosing(use, cst.ImportAlias)]
    return [parent(use) if role(use) == "attr" else use for use in uses]


def top_level_names(*variables: Site) -> frozenset[str]:
    """Those of the variables that another file could import."""
    return frozenset(v.text for v in variables if isinstance(v.node, cst.Name) and not scope_of(v))


def entrances(site: Site) -> frozenset[str]:
    """The functions and classes by which another file could make a site run."""
    names: set[str] = set()
    pending = [site]
    while pending:
        for outer in ancestors(pending.pop()):
            if isinstance(outer.node, cst.FunctionDef | cst.ClassDef):
                name = outer.node.name.value
                if name not in names and not name.startswith("__"):
                    names.add(name)
                    pending += uses_of_name(site, name)
    return frozenset(names)


def calls_of_function(site: Site) -> list[Site]:
    """Where the file names the function that holds a site."""
    function = enclosing(site, FUNCTIONS)
    if function is None:
        return []
    name = expect(function.node, cst.FunctionDef).name
    if name.value == "__init__":
        name = expect(expect(enclosing(function, cst.ClassDef), Site).node, cst.ClassDef).name
    return uses_of_name(site, name.value)
