"""Source edits that undo a mistake. Importing this package does not load libcst."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from leakcheck.core.fix import Fix

if TYPE_CHECKING:
    from leakcheck.queries.mistake import Mistake


def propose(
    fixer: str | None, mistake: Mistake, used_elsewhere: Callable[[str], Mapping[str, set[str]]]
) -> Fix | None:
    """The fix for a mistake, from the function that its rule names as `FIX`.

    `used_elsewhere(path)` gives, for each other file, the names that it takes from that one.
    """
    from leakcheck.fixes.syntax import entrances, or_none

    if fixer is None:
        return None
    fix: Fix | None = or_none(pkgutil.resolve_name(f"{__name__}.{fixer}"))(mistake)
    if fix is None:
        return None
    # The fixer has judged the calls that led to the mistake, and no others.
    judged = {site.location.path for site in mistake.cause.context.callers}
    functions = entrances(mistake.site)
    if fix.alters or functions:
        for path, names in used_elsewhere(mistake.site.location.path).items():
            if names & fix.alters or (names & functions and path not in judged):
                return None
    return fix
