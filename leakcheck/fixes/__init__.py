"""Source edits that undo a mistake. Importing this package does not load libcst."""

from __future__ import annotations

import pkgutil
from typing import TYPE_CHECKING

from leakcheck.core.fix import Fix

if TYPE_CHECKING:
    from leakcheck.queries.mistake import Mistake


def propose(fixer: str | None, mistake: Mistake) -> Fix | None:
    """The fix for a mistake, from the function that its rule names as `FIX`."""
    from leakcheck.fixes.syntax import Unsure

    if fixer is None:
        return None
    try:
        fix: Fix | None = pkgutil.resolve_name(f"{__name__}.{fixer}")(mistake)
    except Unsure:
        return None
    return fix
