"""Runs a notebook's cell as Jupyter does, and tells whether a failure there can touch a score."""

from __future__ import annotations
import __future__

import ast
import inspect
import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from .protocol import PROBE
from .slicing import turn_of

_FUTURES = __future__.annotations.compiler_flag
_CHANGING = re.compile(
    r"(?:partial_)?fit\w*|append|extend|insert|pop|remove|update|sort|shuffle|seed|step|train\w*"
    r"|set_params|load\w*|compile|add|to_\w+|save\w*|dump|write\w*|run_\w+_magic"
)
"""Methods that change their object, or a file."""


class Kernel:
    def __init__(self) -> None:
        self._flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT

    def run(
        self, tree: ast.Module, name: str, namespace: dict[str, Any]
    ) -> Iterator[tuple[BaseException, Sequence[ast.stmt]]]:
        """Run a cell, and give each failure with the statements that it has cost.

        A failure ends the cell, but for its imports: a user would take out the one line.
        """
        statements = [single for statement in tree.body for single in _singly(statement)]
        has_failed = False
        for at, statement in enumerate(statements):
            is_import = isinstance(statement, (ast.Import, ast.ImportFrom))
            if has_failed and not is_import:
                continue
            try:
                with turn_of(statement, name, namespace) as runs:
                    value = self.evaluate(statement, name, namespace) if runs else None
                    if at == len(statements) - 1:
                        show(value)
            except (Exception, SystemExit) as error:
                has_failed |= not is_import
                yield error, [statement] if is_import else statements[at:]

    def evaluate(self, statement: ast.stmt, name: str, namespace: dict[str, Any]) -> Any:
        tree: Any = ast.Module([statement], [])
        if isinstance(statement, ast.Expr):
            tree = ast.Expression(statement.value)
        mode = "eval" if isinstance(tree, ast.Expression) else "exec"
        code = compile(tree, name, mode, self._flags, dont_inherit=True)
        self._flags |= code.co_flags & _FUTURES
        value = eval(code, namespace)
        if code.co_flags & inspect.CO_COROUTINE:
            import asyncio

            return asyncio.run(value)
        return value


def show(value: object) -> None:
    """A cell's last expression: shown if it may be a score."""
    if isinstance(value, (float, tuple, str)) or getattr(value, "ndim", None) == 0:
        print(value)
    elif type(value).__module__.startswith("marimo"):
        print(re.sub(r"<[^<>]*>", "", getattr(value, "text", "")))
    elif type(value).__name__ in ("Markdown", "Latex"):
        print(getattr(value, "data", ""))


def matters(lost: Sequence[ast.stmt], later: str, passive: Collection[int]) -> bool:
    """Whether statements that did not run hold a probe, or change what later code names."""
    changed = set()
    for node in (node for statement in lost for node in ast.walk(statement)):
        match node:
            case ast.Call(func=ast.Name(id=name), args=[ast.Constant(value=number), _]):
                if name == PROBE and number not in passive:
                    return True
        if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
            changed.add(_root(node))
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            changed.add(node.name)
        elif isinstance(node, ast.alias):
            changed.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            if _CHANGING.fullmatch(node.func.attr) or "inplace" in [k.arg for k in node.keywords]:
                changed.add(_root(node.func))
    return not changed.isdisjoint(re.findall(r"\w+", later))


def _root(node: Any) -> str:
    while isinstance(node, (ast.Attribute, ast.Subscript, ast.Starred)):
        node = node.value
    return getattr(node, "id", "")


def _singly(statement: ast.stmt) -> Iterator[ast.stmt]:
    """An import of several names as one for each, since one may be gone from its library."""
    if isinstance(statement, ast.ImportFrom):
        for alias in statement.names:
            single = ast.ImportFrom(statement.module, [alias], statement.level)
            yield ast.copy_location(single, statement)
    elif isinstance(statement, ast.Import):
        yield from (ast.copy_location(ast.Import([alias]), statement) for alias in statement.names)
    else:
        yield statement
