"""Shares out the processor time among the comparisons that lack samples."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from leakcheck.confirm.sampling import Need, Samples

AIMS = {"first": (math.inf, 0), "serious": (32, 40), "notes": (2, 6), "precision": (2, 5)}
"""In their order, each with its limit: so many plain runs, or at least so many seconds.

That of the notes counts from where the errors and warnings are done.
"""
_URGENT = ("first", "serious")
_FOR_NOTES_ALONE = 12
"""Their plain runs, where nothing at all would be measured otherwise."""


class Budget:
    def __init__(self, samples: Samples, plain_run: float) -> None:
        self._samples = samples
        self._limits = {aim: max(runs * plain_run, least) for aim, (runs, least) in AIMS.items()}
        self._plain_run, self._before_notes = plain_run, 0.0
        self._was_urgent = self._has_begun = False

    def choose(self, wishes: Mapping[str, Sequence[list[Need]]]) -> list[Need]:
        """The samples to get next, given what each comparison lacks for its next look."""
        if not (chosen := self._within_limits(wishes)) and not self._has_begun:
            self._limits["notes"] = _FOR_NOTES_ALONE * self._plain_run
            chosen = self._within_limits(wishes)
        self._has_begun = True
        return chosen

    def _within_limits(self, wishes: Mapping[str, Sequence[list[Need]]]) -> list[Need]:
        spent, limits = self._samples.seconds, dict(self._limits)
        self._before_notes = spent if self._was_urgent else self._before_notes
        limits["notes"] = min(limits["notes"] + self._before_notes, limits["serious"])
        aim = next((aim for aim in _URGENT if wishes[aim] and spent < limits[aim]), None)
        chosen = [need for needs in wishes[aim] for need in needs] if aim else []
        self._was_urgent = bool(aim)
        # The rest shares those passes while there is time to spare. Half a look is of no use.
        for aim in ("notes", "precision"):
            left = limits["precision" if chosen else aim] - spent
            for needs in sorted(wishes[aim], key=self._samples.cost):
                if self._samples.cost(more := chosen + needs) <= left:
                    chosen = more
        return chosen
