"""Find cross-validation leakage and evaluation mistakes in Python code."""

from __future__ import annotations

from importlib import import_module

__version__ = "0.1.0"


def load_ipython_extension(shell: object) -> None:
    import_module("leakcheck.editor.ipython").load_ipython_extension(shell)


def unload_ipython_extension(shell: object) -> None:
    import_module("leakcheck.editor.ipython").unload_ipython_extension(shell)
