"""One comparison of one score: what its samples say so far, and which it needs next."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from leakcheck.confirm import verdicts
from leakcheck.confirm.measurement import Comparison
from leakcheck.confirm.runtime.plan import Reading, Sample
from leakcheck.confirm.sampling import RESAMPLED, Need, Samples, Undos

NOT_YET = "the time went to other findings; --select or --repeats gives it its turn"
_MOST_FOR_NOTES, _MOST_FOR_OTHERS = 60, 24


class Answer(NamedTuple):
    compared: Comparison
    needs: list[Need]
    """The samples that the next look at it lacks."""
    is_due: bool = False
    """It has not had its first look."""
    is_between: bool = False
    """It is on its way to the next look, where alone it may stop."""

    @property
    def has_failed(self) -> bool:
        return self.compared.verdict == "not-run" and not self.needs

    @property
    def is_promising(self) -> bool:
        """Whether more samples are likelier to confirm it than to show it negligible."""
        is_large = self.compared.size > 1.5
        return is_large and bool(self.needs) and verdicts.can_be_decided(self.compared)

    def aim(self, is_serious: bool, is_open: bool) -> str | None:
        """What more samples would be for; None if it has enough. This is the stopping rule."""
        compared = self.compared
        is_undecided = verdicts.can_be_decided(compared)
        if not self.needs:
            return None
        if self.is_due:
            return "first" if is_serious else "notes"
        if is_open and is_undecided and is_serious:
            return "serious"
        if is_open and is_undecided and compared.repeats < verdicts.LOOKS[2]:
            return "notes"
        if is_undecided and compared.repeats < (_MOST_FOR_NOTES if is_open else _MOST_FOR_OTHERS):
            return "precision"
        return "precision" if self.is_between or not verdicts.is_precise(compared) else None


@dataclass(frozen=True, kw_only=True)
class Question:
    reading: int
    undone: Undos
    base: Undos | None = frozenset()
    """What the other side has undone. With None, it is about the spread over seeds."""
    family: int = 1
    is_tame: bool = False
    base_is_fixed: bool = False
    """The mistake is that the split is not shuffled, so no other seed may move it."""
    mover: int | None = None
    """The undo that moves a fixed slice along rows whose order means nothing."""

    def answer(self, samples: Samples, reading: Reading, repeats: int | None) -> Answer:
        """With `repeats`, that is the only look."""
        rows, failures = [], []
        for seed in count():
            row = [samples.get(*need) for need in self._needs(seed)]
            if None in row or seed == repeats:
                break
            known = [sample for sample in row if sample]
            failures += [sample["failure"] for sample in known if "failure" in sample][:1]
            rows += [known] if all("value" in sample for sample in known) else []
            if failures and (not rows or len(failures) > max(len(rows) / 2, 2)):
                reason = f"on other seeds, {failures[0]}" if rows else failures[0]
                return Answer(verdicts.described(reading, "not-run", reason), [])
        if self.base is not None and rows and verdicts.is_fixed([(a, b) for a, b in rows]):
            return self._on_own_split(samples, reading, repeats)
        look = repeats or verdicts.next_look(seed) or seed
        needs = [need for later in range(seed, look) for need in self._needs(later)]
        is_due = seed < (repeats or verdicts.LOOKS[0])
        if not rows:
            return Answer(verdicts.described(reading, "not-run", NOT_YET), needs, is_due)
        compared = self._compare(reading, rows)
        remark = f"{len(failures)} more failed: {failures[0]}" if failures else ""
        is_between = bool(needs) and seed not in verdicts.LOOKS
        return Answer(verdicts.noting(compared, remark), needs, is_due, is_between)

    def _needs(self, seed: int) -> list[Need]:
        own = Need(self.undone, self.reading, seed)
        if self.base is None:
            return [own]
        return [Need(self.base, self.reading, min(seed, 0) if self.base_is_fixed else seed), own]

    def _compare(self, reading: Reading, rows: list[list[Sample]]) -> Comparison:
        if self.base is not None:
            pairs = [(written, honest) for written, honest in rows]
            return verdicts.compare(reading, pairs, family=self.family, is_tame=self.is_tame)
        seeds = [sample for [sample] in rows]
        compared = verdicts.compare_spread(reading, seeds, family=self.family)
        if (
            not self.undone
            and len(seeds) > 1
            and len({(s["held"], s["value"]) for s in seeds}) == 1
        ):
            return verdicts.described(
                reading, "not-run", "no seed that was tried changes the split"
            )
        return compared

    def _on_own_split(self, samples: Samples, reading: Reading, repeats: int | None) -> Answer:
        needs = self._needs(RESAMPLED)
        written, honest = (samples.get(*need) for need in needs)
        is_due = not (written and honest)
        if not (written and honest and "value" in written and "value" in honest):
            written, honest = (samples.get(*need) for need in self._needs(0))
        assert written and honest
        compared = verdicts.compare_fixed(reading, (written, honest), family=self.family)
        if is_due or compared.verdict != "inconclusive" or self.mover is None:
            return Answer(compared, needs if is_due else [], is_due)
        base, undone = ((undos or frozenset()) | {self.mover} for undos in (self.base, self.undone))
        moved = replace(self, base=base, undone=undone, mover=None).answer(
            samples, reading, repeats
        )
        if moved.compared.repeats < 2:
            return Answer(compared, moved.needs, moved.is_due)
        remark = "the held-out slice was moved along the rows"
        return moved._replace(compared=verdicts.noting(moved.compared, remark))
