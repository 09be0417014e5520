"""Making a library's name available where a fix needs it."""

from __future__ import annotations

import libcst as cst
from libcst.helpers import get_full_name_for_node

from leakcheck.core.fix import Edit
from leakcheck.fixes.edits import append_line, insert, line_prefix, prepend_line, replace
from leakcheck.fixes.syntax import ancestors, is_bound, occurrences, parent, position, require
from leakcheck.syntax import Site


def import_name(site: Site, module: str, name: str, instead_of: str = "") -> list[Edit]:
    """Import `name` for use at a site. It takes the place of `instead_of` if that falls idle."""
    for binding in filter(is_bound, occurrences(site, name)):
        alias = parent(binding)
        require(isinstance(alias.node, cst.ImportAlias) and _module(parent(alias)) == module)

    visible = _imports_before(site)
    aliases = [
        statement.at(alias)
        for statement in visible
        if _module(statement) == module
        and isinstance(statement.node, cst.ImportFrom)
        and not isinstance(statement.node.names, cst.ImportStar)
        for alias in statement.node.names
        if not alias.asname
    ]
    by_name = {alias.text: alias for alias in aliases}
    if name in by_name:
        return []
    if instead_of in by_name and len(occurrences(site, instead_of)) == 2:
        return [replace(by_name[instead_of], name)]
    if aliases:
        return [_add_alias(aliases, name)]

    line = f"from {module} import {name}"
    if not visible:
        return [prepend_line(_first_code(site), line)]
    family = [known for known in visible if _module(known).split(".")[0] == module.split(".")[0]]
    earlier = [known for known in family if _module(known) < module]
    if family and not earlier:
        return [prepend_line(family[0], line)]
    return [append_line((earlier or visible)[-1], line)]


def has_module(site: Site, module: str) -> bool:
    """Whether `import module` always runs before a site."""
    return any(
        not alias.asname and alias.evaluated_name.split(".")[0] == module
        for statement in _imports_before(site)
        if isinstance(statement.node, cst.Import)
        for alias in statement.node.names
    )


def _add_alias(aliases: list[Site], name: str) -> Edit:
    """Keep the names in isort's order: classes, then functions."""
    following = next((alias for alias in aliases if alias.text > name), None)
    if following is None:
        return insert(aliases[-1], aliases[-1].span[1], f", {name}")
    if line_prefix(following).isspace() and getattr(parent(following).node, "lpar", None):
        return prepend_line(following, f"{name},")
    return insert(following, following.span[0], f"{name}, ")


def _module(statement: Site) -> str:
    node = statement.node
    if isinstance(node, cst.ImportFrom) and node.module and not node.relative:
        return get_full_name_for_node(node.module) or ""
    return ""


def _imports_before(site: Site) -> list[Site]:
    """The imports, each alone on its line, that always run before a site."""
    blocks = site.block.source.blocks
    lines = [Site(block, line, line) for block in blocks for line in block.statements]
    for outer in reversed(list(ancestors(site))):
        if isinstance(outer.node, cst.IndentedBlock):
            lines += map(outer.at, outer.node.body)
    found = []
    for line in lines:
        match line.node:
            case cst.SimpleStatementLine(body=[cst.Import() | cst.ImportFrom() as statement]):
                found.append(line.at(statement))
    return [statement for statement in found if position(statement) < position(site)]


def _first_code(site: Site) -> Site:
    """The first statement of a site's block that is no docstring."""
    for statement in site.block.statements:
        match statement:
            case cst.SimpleStatementLine(body=[cst.Expr(cst.SimpleString())]):
                continue
            case cst.FunctionDef(decorators=[first, *_]) | cst.ClassDef(decorators=[first, *_]):
                return Site(site.block, statement, first)
        return Site(site.block, statement, statement)
    return site
