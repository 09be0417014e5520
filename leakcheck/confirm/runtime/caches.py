"""Makes the program compute again what an earlier run has left on disk, so that no step hides."""

from __future__ import annotations

import ast
import contextlib
import os
import shutil
from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any

from .imports import after_import

FORGET = "__leakcheck_forget__"
_forgotten: set[str] = set()


def bypass_libraries() -> None:
    after_import("joblib.memory", _bypass_joblib)
    after_import("diskcache.core", _bypass_diskcache)
    after_import("datasets", lambda module: getattr(module, "disable_caching", bool)())


def forget_before(tree: ast.Module, files: Mapping[int, str]) -> None:
    """Before the branch at each of these lines, remove the file that it turns on."""

    class Inserter(ast.NodeTransformer):
        def visit_If(self, node: ast.If | ast.Try) -> Any:
            self.generic_visit(node)
            if node.lineno not in files:
                return node
            [call] = ast.parse(f"{FORGET}(lambda: ({files[node.lineno]}))").body
            for part in ast.walk(call):
                ast.copy_location(part, node)
            return [call, node]

        visit_Try = visit_If

    if files:
        Inserter().visit(tree)


def forget(file: Callable[[], Any]) -> None:
    """Only from the overlay, and only once: what this pass saves there, it may use."""
    with contextlib.suppress(Exception):
        if (path := os.path.abspath(file())) not in _forgotten:
            _forgotten.add(path)
            (shutil.rmtree if os.path.isdir(path) else os.remove)(path)


def _bypass_joblib(memory: ModuleType) -> None:
    cached = memory.MemorizedFunc.__call__

    def call(self: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return self.func(*args, **kwargs)
        except OSError:  # a download, or raw data that is not here
            return cached(self, *args, **kwargs)

    memory.MemorizedFunc.__call__ = call


def _bypass_diskcache(core: ModuleType) -> None:
    core.Cache.memoize = lambda *args, **kwargs: lambda function: function
