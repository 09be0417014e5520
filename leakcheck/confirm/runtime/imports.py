"""Acts on a library once the program has imported it, so that none is imported in vain."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from types import ModuleType

_actions: dict[str, list[Callable[[ModuleType], object]]] = defaultdict(list)
_load = SourceFileLoader.exec_module


def after_import(name: str, action: Callable[[ModuleType], object]) -> None:
    if name in sys.modules:
        action(sys.modules[name])
    else:
        _actions[name].append(action)
        SourceFileLoader.exec_module = _load_and_act  # type: ignore[method-assign, assignment]


def _load_and_act(loader: SourceFileLoader, module: ModuleType) -> None:
    _load(loader, module)
    for action in _actions.pop(module.__name__, ()):
        action(module)
