"""Find cross-validation leakage and evaluation mistakes in Python code."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from leakcheck.core.version import __version__ as __version__

if TYPE_CHECKING:
    from leakcheck.core.errors import ConfigError
    from leakcheck.core.finding import Finding
    from leakcheck.driver.api import check
    from leakcheck.policy.config import Settings
    from leakcheck.project.results import Report

__all__ = ["ConfigError", "Finding", "Report", "Settings", "check"]

_HOMES = {
    "ConfigError": "leakcheck.core.errors",
    "Finding": "leakcheck.core.finding",
    "Report": "leakcheck.project.results",
    "Settings": "leakcheck.policy.config",
    "check": "leakcheck.driver.api",
}


def __getattr__(name: str) -> Any:
    """Loads the API on first use, so that importing a part of the package stays cheap."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def load_ipython_extension(shell: object) -> None:
    import_module("leakcheck.editor.ipython").load_ipython_extension(shell)


def unload_ipython_extension(shell: object) -> None:
    import_module("leakcheck.editor.ipython").unload_ipython_extension(shell)
