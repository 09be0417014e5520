"""Runs the user's script or notebook from its instrumented text."""

from __future__ import annotations

import ast
import builtins
import inspect
import os
import sys
import traceback
import types
from collections.abc import Callable, Iterator
from importlib.machinery import SourceFileLoader
from typing import Any

from .protocol import Setup
from .run import brief

printed: list[str] = []
"""What the program has written to standard output and standard error."""

_places: dict[str, str] = {}
"""The file names that the user's code is compiled under, each with its name for the user."""


def execute(setup: Setup, refusal: Callable[[], str | None]) -> str | None:
    """Run the program to its end, and say what it died of."""
    entry = setup["entry"]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    sys.argv = [entry, *setup["arguments"]]
    sys.path.insert(0, os.path.dirname(entry))
    sys.path += setup["search_path"]
    _serve_modules(setup)
    for stream in (sys.stdout, sys.stderr):
        stream.write = _recording(stream.write)  # type: ignore[method-assign]
    if entry.endswith(".ipynb"):
        vars(builtins).update(display=lambda *values, **_: print(*values))
    else:
        main.__file__ = entry
        main.__package__ = _enter_package(entry)
    vars(builtins).update(get_ipython=_Shell, __="")
    try:
        for cell, code in setup["code"][entry]:
            _run_block(entry, cell, code, vars(main))
    except SystemExit as exit:
        if exit.code:
            return f"the program exited with {exit.code!r}; its arguments, if any, go after `--`"
    except BaseException as error:
        return _explain(error, refusal())
    return None


def frames() -> Iterator[types.FrameType]:
    """The user's own frames on the stack, innermost first."""
    for frame, _ in traceback.walk_stack(sys._getframe()):
        if frame.f_code.co_filename in _places:
            yield frame


class _Shell:
    """Stands in for IPython, whose magics and shell lines are skipped."""

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *args, **kwargs: None

    def __bool__(self) -> bool:
        return False


def _recording(write: Callable[[str], int]) -> Callable[[str], int]:
    def record(text: str) -> int:
        printed.append(text)
        return write(text)

    return record


def _serve_modules(setup: Setup) -> None:
    """Have imports of the instrumented files take their text from memory."""
    texts = {os.path.realpath(path): blocks for path, blocks in setup["code"].items()}
    from_disk = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> types.CodeType | None:
        path = str(loader.path)
        if blocks := os.path.basename(path) in names and texts.get(os.path.realpath(path)):
            _places[path] = f"{os.path.basename(path)}:"
            return compile(blocks[0][1], path, "exec", dont_inherit=True)
        return from_disk(loader, name)

    names = {os.path.basename(path) for path in setup["code"]}
    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]


def _enter_package(entry: str) -> str | None:
    """Let a module of a package use relative imports, as under `python -m`."""
    folder = os.path.dirname(entry)
    parts: list[str] = []
    while os.path.exists(os.path.join(folder, "__init__.py")):
        folder, name = os.path.split(folder)
        parts.insert(0, name)
    if parts:
        sys.path.insert(1, folder)
    return ".".join(parts) or None


def _run_block(path: str, cell: int | None, code: str, namespace: dict[str, Any]) -> None:
    name = path if cell is None else f"{path}#{cell}"
    _places[name] = os.path.basename(path) + (f":cell {cell}:" if cell else ":")
    tree = ast.parse(code, name)
    if cell and tree.body and isinstance(last := tree.body[-1], ast.Expr):
        namespace["__show__"] = _show
        last.value = ast.Call(ast.Name("__show__", ast.Load()), [last.value], [])
        ast.fix_missing_locations(tree)
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if cell else 0
    result = eval(compile(tree, name, "exec", flags, dont_inherit=True), namespace)
    if inspect.iscoroutine(result):
        import asyncio

        asyncio.run(result)


def _show(value: object) -> None:
    """A cell's last expression: shown if it may be a score."""
    if isinstance(value, (float, tuple, str)) or getattr(value, "ndim", None) == 0:
        print(value)


def _explain(error: BaseException, refused: str | None) -> str:
    where = ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        if place := _places.get(frame.f_code.co_filename):
            where = f" at {place}{line}"
    advice = ""
    if isinstance(error, ModuleNotFoundError):
        advice = "; install it, or name the program's interpreter with --python"
    elif isinstance(error, FileNotFoundError):
        advice = "; run leakcheck from the folder that the program expects, with its data in place"
    elif refused:
        advice = f"; leakcheck had kept it from {refused}, which --allow-network permits"
    cause: BaseException | None = error
    while cause and "--allow-" not in str(cause):
        cause = cause.__context__
    return f"the program stopped{where} with {brief(cause or error)}{advice}"
