"""Compiles the user's files from their instrumented text, and knows that code on the stack."""

from __future__ import annotations

import ast
import os
import sys
import traceback
import types
from collections.abc import Iterator
from importlib.machinery import SourceFileLoader

from . import caches
from .protocol import Cell, Launch

_places: dict[str, str] = {}
"""The file names that the user's code is compiled under, each with its name for the user."""


class UserCode:
    def __init__(self, launch: Launch) -> None:
        self._cells = {os.path.realpath(path): cells for path, cells in launch["code"].items()}
        self._caches = launch["caches"]

    def cells(self, path: str) -> list[Cell] | None:
        return self._cells.get(os.path.realpath(path))

    def parse(self, path: str, cell: Cell) -> ast.Module:
        name = file_name(path, cell)
        number = cell["number"]
        _places[name] = os.path.basename(path) + (f":cell {number}:" if number else ":")
        tree = ast.parse("\n" * (cell["line"] - 1) + cell["code"], name)
        here = [c for c in self._caches if c["cell"] == number and _same(c["path"], path)]
        caches.forget_before(tree, {cache["line"]: cache["file"] for cache in here})
        return tree

    def serve_imports(self) -> None:
        """Have imports of the instrumented files take their text from memory."""
        from_disk, names = SourceFileLoader.get_code, set(map(os.path.basename, self._cells))

        def get_code(loader: SourceFileLoader, name: str) -> types.CodeType | None:
            path = str(loader.path)
            if cells := os.path.basename(path) in names and self.cells(path):
                body = [statement for cell in cells for statement in self.parse(path, cell).body]
                return compile(ast.Module(body, []), path, "exec", dont_inherit=True)
            return from_disk(loader, name)

        SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]

    def forget_imports(self) -> None:
        """The next stage imports the user's modules anew, as a process of its own would."""
        for name, module in list(sys.modules.items()):
            if getattr(module, "__dict__", {}).get("__file__") in _places:
                del sys.modules[name]


def file_name(path: str, cell: Cell) -> str:
    return path if cell["number"] is None else f"{path}#{cell['number']}"


def is_users(frame: types.FrameType) -> bool:
    return frame.f_code.co_filename in _places


def frames() -> Iterator[types.FrameType]:
    """The user's own frames on the stack, innermost first."""
    return filter(is_users, (frame for frame, _ in traceback.walk_stack(sys._getframe())))


def place_of(error: BaseException) -> str | None:
    """The user's line that is nearest to where it was raised."""
    lines = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        lines.append((error.filename or "", error.lineno or 1))
    return next((f"{_places[name]}{line}" for name, line in lines[::-1] if name in _places), None)


def _same(path: str, other: str) -> bool:
    return os.path.realpath(path) == os.path.realpath(other)
