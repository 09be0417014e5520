"""Edits of the user's own text. Printing the syntax tree again would not be lossless."""

from __future__ import annotations

import re

import libcst as cst

from leakcheck.core.fix import Edit
from leakcheck.fixes.syntax import expect, line_of, require, suite_of
from leakcheck.syntax import Site
from leakcheck.syntax.lexing import NEWLINE

_REST_OF_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|)")


def _splice(site: Site, start: int, end: int, new: str) -> Edit:
    # Code inside a string, as in an exported `%%time` cell, would need escaping.
    require(not site.block.host)
    return Edit(site.block.cell, start, site.block.original[start:end], new)


def insert(site: Site, offset: int, text: str) -> Edit:
    return _splice(site, offset, offset, text)


def replace(site: Site, text: str) -> Edit:
    return _splice(site, *site.span, text)


def line_prefix(site: Site) -> str:
    """What stands before a site on its line."""
    text, start = site.block.original, site.span[0]
    return text[max(text.rfind("\n", 0, start), text.rfind("\r", 0, start)) + 1 : start]


def _indent(site: Site) -> str:
    prefix = line_prefix(site)
    require(not prefix.strip())
    return prefix


def _newline(site: Site) -> str:
    found = NEWLINE.search(site.block.original, site.span[0])
    found = found or NEWLINE.search(site.block.original)
    return found[0] if found else "\n"


def _rest_of_line(site: Site) -> re.Match[str]:
    rest = expect(_REST_OF_LINE.match(site.block.original, site.span[1]), re.Match)
    require(not rest[1].endswith("\\"))
    return rest


def append_line(site: Site, *lines: str) -> Edit:
    """Add lines below a site and its comment, indented like it."""
    start = _newline(site) + _indent(site)
    return insert(site, _rest_of_line(site).end(1), "".join(start + line for line in lines))


def prepend_line(site: Site, line: str) -> Edit:
    return insert(site, site.span[0], line + _newline(site) + _indent(site))


def sole_statement(site: Site) -> Site:
    """The simple statement that holds a site, which must have its lines to itself."""
    body = expect(line_of(site).node, cst.SimpleStatementLine).body
    require(len(body) == 1)
    return site.at(body[0])


def delete_statement(site: Site) -> Edit:
    """Remove the statement that holds a site, and keep a comment that follows it."""
    statement = sole_statement(site)
    suite = suite_of(site)
    require("#" not in statement.text)
    require(not isinstance(suite, cst.IndentedBlock) or len(suite.body) > 1)
    # IPython refuses a cell magic with nothing under it.
    require(len(site.block.statements) > 1 or not site.block.original.lstrip().startswith("%%"))
    start, rest = statement.span[0], _rest_of_line(statement)
    line_start = start - len(_indent(statement))
    if "#" in rest[1]:
        return _splice(site, start, rest.start() + rest[1].index("#"), "")
    return _splice(site, line_start, rest.end(), "")
