"""Source edits that undo a mistake. Importing this package does not load libcst."""

from __future__ import annotations

from typing import TYPE_CHECKING

from leakcheck.core.fix import Fix

if TYPE_CHECKING:
    from leakcheck.policy.catalogue import Rule
    from leakcheck.queries.mistake import Mistake


def propose(rule: Rule, mistake: Mistake) -> Fix | None:
    """The fix for a mistake, if one is certain to be right."""
    from leakcheck.fixes import metrics, splits, steps
    from leakcheck.fixes.syntax import Unsure

    fixer = {
        "LK101": steps.fit_after_split,
        "LK102": steps.fit_in_pipeline,
        "LK103": steps.stop_refitting,
        "LK104": steps.fit_after_split,
        "LK301": splits.shuffle,
        "LK302": splits.stratify,
        "LK401": splits.add_seed,
        "LK403": metrics.mend_sign,
        "LK404": metrics.score_probabilities,
        "LK405": metrics.swap_arguments,
    }.get(rule.code)
    try:
        return fixer(mistake) if fixer else None
    except Unsure:
        return None
