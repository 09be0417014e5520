"""Finds where a program skips a finding's code because an earlier run has saved its result."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

import libcst as cst
import libcst.matchers as m

from leakcheck.confirm.runtime.protocol import Cache
from leakcheck.core.finding import Finding
from leakcheck.project.modules import Project
from leakcheck.syntax import Site

_EXISTS = re.compile(r"exists|isfile|is_file|isdir|is_dir")
_WRITES = re.compile(r"to_\w+|dump|save\w*|write\w*|sink_\w+")
_LEAVES = m.Return() | m.Continue() | m.Raise()
_MAY_CACHE = re.compile(rf"{_EXISTS.pattern}|\bexcept\b")


def find_caches(project: Project, findings: Iterable[Finding]) -> list[Cache]:
    places = {at for f in findings for at in (f.location, *(r.location for r in f.related))}
    caches: list[Cache] = []
    for at in sorted(places, key=repr):
        block = project.source(at.path).cell(at.cell)
        if block and not block.error and _MAY_CACHE.search(block.code):
            suite = [Site(block, statement, statement) for statement in block.statements]
            for branch, file in _skipping(suite, at.line):
                cache = Cache(path=at.path, cell=at.cell, line=branch.location.line, file=file)
                caches += [cache] * (cache not in caches)
    return caches


def _skipping(suite: Sequence[Site], line: int) -> Iterator[tuple[Site, str]]:
    """The branches that lead round a line if a file is there, each with that file's expression."""
    for index, site in enumerate(suite):
        if site.location.line > line:
            return
        rest = suite[index + 1 :]
        for file, if_there, if_missing in _choices(site):
            skipped = [*if_missing, *(rest if if_there and _leaves(if_there[-1]) else ())]
            if any(_holds(s, line) for s in skipped) and _writes([*if_missing, *rest], file):
                yield site, file
        if _holds(site, line):
            for inner in _suites(site):
                yield from _skipping(inner, line)


def _choices(site: Site) -> Iterator[tuple[str, list[Site], list[Site]]]:
    """Each file that a branch turns on, with what runs if it is there, and if it is not."""
    node = site.node
    if isinstance(node, cst.If):
        arms = [*_suites(site), []]
        negated = [c for n in m.findall(node.test, m.UnaryOperation(m.Not())) for c in _calls(n)]
        for call in _calls(node.test):
            if _EXISTS.fullmatch(_name(call)):
                for file in list(_files(site, call))[:1]:
                    yield (file, arms[1], arms[0]) if call in negated else (file, arms[0], arms[1])
    elif isinstance(node, cst.Try) and node.handlers:
        body, *others = _suites(site)
        handlers = [each for suite in others[: len(node.handlers)] for each in suite]
        for call in _calls(node.body):
            if re.match(r"open|load|read", _name(call)):
                yield from ((file, body, handlers) for file in list(_files(site, call))[:1])


def _suites(site: Site) -> list[list[Site]]:
    """The statements under each clause of a compound statement."""
    suites = []
    for child in site.node.children:
        if isinstance(child, cst.If):
            suites.append([site.at(child)])
        elif isinstance(child, cst.BaseSuite):
            suites.append([site.at(statement) for statement in child.body])
        elif isinstance(child, (cst.Else, cst.ExceptHandler, cst.Finally)):
            suites += _suites(site.at(child))
    return suites


def _files(site: Site, call: cst.Call) -> Iterator[str]:
    """The expressions of a call that may name a file: its arguments, and then its receiver."""
    nodes = [argument.value for argument in call.args]
    for node in nodes + ([call.func.value] if isinstance(call.func, cst.Attribute) else []):
        while m.matches(node, m.Call(m.Name("Path") | m.Name("str"), [m.Arg()])):
            node = cst.ensure_type(node, cst.Call).args[0].value
        yield site.at(node).text.replace("'", '"') if _is_plain(node) else site.at(node).text


def _is_plain(node: cst.CSTNode) -> bool:
    return isinstance(node, cst.SimpleString) and not set(node.raw_value) & set("'\"")


def _writes(sites: Sequence[Site], file: str) -> bool:
    for site in sites:
        for call in _calls(site.node):
            files = list(_files(site, call))
            opens = _name(call) == "open" and any(re.fullmatch(r'"[wx]\w?"', f) for f in files)
            if file in files and (opens or _WRITES.fullmatch(_name(call))):
                return True
    return False


def _leaves(site: Site) -> bool:
    exits = any(_name(call) == "exit" for call in _calls(site.node))
    return exits or bool(m.findall(site.node, _LEAVES))


def _holds(site: Site, line: int) -> bool:
    return site.location.line <= line <= site.location.end_line


def _calls(node: cst.CSTNode) -> list[cst.Call]:
    return [cst.ensure_type(call, cst.Call) for call in m.findall(node, m.Call())]


def _name(call: cst.Call) -> str:
    name = call.func.attr if isinstance(call.func, cst.Attribute) else call.func
    return name.value if isinstance(name, cst.Name) else ""
