"""What a rule is, and how the modules of `leakcheck.rules` are found.

A rule is one module named `lk101_fit_before_split.py`. Its docstring is its manual page, and it
defines `check(trace)`, and `INTERVENTION`: how `leakcheck confirm` undoes the mistake.
`FIX`, if it has one, names the function in `leakcheck.fixes` that mends the source.
"""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from leakcheck.lineage.trace import Trace
    from leakcheck.queries.mistake import Mistake

_PACKAGE = "leakcheck.rules"
"""Its installed name. In a checkout, its folder stands beside `leakcheck`."""


@dataclass(frozen=True)
class Rule:
    code: str
    name: str
    module_name: str

    @cached_property
    def module(self) -> ModuleType:
        return importlib.import_module(self.module_name)

    @property
    def manual(self) -> str:
        """The rule's page, in Markdown."""
        return (self.module.__doc__ or "").strip()

    @property
    def summary(self) -> str:
        return self.manual.partition("\n")[0]

    @property
    def intervention(self) -> str:
        return str(self.module.INTERVENTION)

    @property
    def fix(self) -> str | None:
        return getattr(self.module, "FIX", None)

    @cached_property
    def needs_data(self) -> bool:
        """Its mistakes are only suspects until `confirm` finds them in the real rows."""
        return bool(getattr(self.module, "NEEDS_DATA", False))

    def check(self, trace: Trace) -> Iterator[Mistake]:
        yield from self.module.check(trace)

    def suspects(self, trace: Trace) -> Iterator[Mistake]:
        """The places where the real rows may show its mistake, although the code does not."""
        for mistake in getattr(self.module, "suspects", lambda trace: ())(trace):
            mistake.is_suspected = True
            yield mistake


def rule_folders() -> list[str]:
    return list(importlib.import_module(_PACKAGE).__path__)


@cache
def all_rules() -> dict[str, Rule]:
    """Every rule by its code, without importing any."""
    found = {}
    for module in pkgutil.iter_modules(rule_folders()):
        code, _, name = module.name.partition("_")
        if code.startswith("lk"):
            path = f"{_PACKAGE}.{module.name}"
            found[code.upper()] = Rule(code.upper(), name.replace("_", "-"), path)
    return dict(sorted(found.items()))
