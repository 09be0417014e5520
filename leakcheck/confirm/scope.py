"""Which findings spoil which of the scores that the program shows, as its first run tells."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from leakcheck.confirm import verdicts
from leakcheck.confirm.actions import Case
from leakcheck.confirm.measurement import Comparison, Measurement
from leakcheck.confirm.plans import Planner
from leakcheck.confirm.runtime.plan import Audit, Survey
from leakcheck.confirm.runtime.protocol import CUT_SHORT
from leakcheck.confirm.sampling import Undos

_NOT_IN_TOTALS = ("vary_seed", "reseed_estimator", "mend_sign")
"""They change no score's expected value."""


class Scope:
    def __init__(self, planner: Planner, survey: Survey, cases: Sequence[Case]) -> None:
        self._planner, self._survey, self._cases = planner, survey, cases
        self._undos, self._audits = planner.plan["undos"], survey["audits"]
        for undo, audit in zip(self._undos, self._audits, strict=True):
            undo["variant"] = audit.get("variant", undo["variant"])
        usable = [at for at, reading in enumerate(survey["readings"]) if reading["sign"]]
        self._spoilt = [self._spoilt_by(number, usable) for number in range(len(self._undos))]
        distinct = self._distinct(usable)
        self.shown = [at for at in distinct if self._is_shown(at)] or distinct
        """The readings that the report gives a total for."""
        for number, own in enumerate(self._spoilt):
            shown = [at for at in own if at in self.shown]
            self._spoilt[number] = shown or [at for at in own if at in distinct] or own

    def operator(self, undo: int) -> str:
        return self._undos[undo]["operator"]

    def live(self, case: Case) -> list[int]:
        """Its undos that the first run has neither refuted nor found impossible."""
        return [n for n in case.undos if self._audits[n].get("verdict") in (None, "negligible")]

    def undos(self, case: Case, reading: int) -> Undos:
        return frozenset(number for number in self.live(case) if reading in self._spoilt[number])

    def readings(self, case: Case) -> list[int]:
        return sorted({reading for number in self.live(case) for reading in self._spoilt[number]})

    def spoiling(self, reading: int) -> list[Case]:
        """The findings that the honest value of a reading has to undo."""
        score = self._survey["readings"][reading]["score"]
        return [
            case
            for case in self._cases
            if not (self.is_a_proxy(case) or self.is_slight(case))
            if any(self._spoils(number, score, reading, case) for number in case.undos)
            or (case.refusal and score in self._planner.scores(case.mistake.scores))
        ]

    def _spoils(self, number: int, score: int, reading: int, case: Case) -> bool:
        undo, verdict = self._undos[number], self._audits[number].get("verdict")
        if undo["operator"] in _NOT_IN_TOTALS or verdict == "refuted":
            return False
        if undo["operator"] == "stratify_split" and self._is_redrawn(undo["split"]):
            return False
        is_final = score in undo["scores"] and score not in undo["rivals"]
        return reading in self._spoilt[number] or is_final

    def _is_redrawn(self, split: int | None) -> bool:
        """Whether a split's honest version is by group or by time, which outranks stratifying."""
        return any(
            undo["split"] == split and not audit.get("verdict")
            for undo, audit in zip(self._undos, self._audits, strict=True)
            if undo["operator"].startswith(("group_", "chronological_"))
        )

    def is_a_proxy(self, case: Case) -> bool:
        return case.is_suspected and any(self.operator(n) == "blank_column" for n in case.undos)

    def is_slight(self, case: Case) -> bool:
        """Whether the rows alone show it to be negligible."""
        live = self.live(case)
        return bool(live) and all(self._audits[number].get("verdict") for number in live)

    def harmless_with(self, case: Case) -> list[Case]:
        """If it is a step that sees no labels, all such steps."""

        def is_harmless(each: Case) -> bool:
            operators = {self.operator(number) for number in each.undos}
            return operators == {"refit_step"} and each.finding.level != "error"

        return list(filter(is_harmless, self._cases)) if is_harmless(case) else case.formula

    def settled(self, case: Case) -> Measurement | None:
        """Its measurement, if the first run leaves nothing to try."""
        audits = [self._audits[number] for number in case.undos]
        if exact := next((audit for audit in audits if "exact" in audit), None):
            return self._exact(case, exact)
        if self.readings(case):
            return None
        if self.is_slight(case):
            return Measurement(verdict="negligible", reason=audits[0]["remark"])
        if audits and not case.refusal and all(a.get("verdict") == "refuted" for a in audits):
            return Measurement(verdict="refuted", reason=audits[0]["remark"])
        refusals = (audit["remark"] for audit in audits if audit.get("verdict") == "not-run")
        return Measurement(
            verdict="not-run", reason=next(refusals, case.refusal) or self._why(case)
        )

    def measurement(self, case: Case, by_score: list[Comparison]) -> Measurement:
        """The worst score decides. It is negligible only if that is known of every model."""
        by_score = sorted(by_score, key=lambda compared: compared.weight)
        worst, failed = by_score[0], [each for each in by_score if each.verdict == "not-run"]
        if failed and worst.verdict != "not-run":
            measured = {each.model for each in by_score if each.verdict != "not-run"}
            if worst.verdict == "negligible" and any(f.model not in measured for f in failed):
                worst = replace(worst, verdict="inconclusive")
            remark = f"{len(failed)} of its {len(by_score)} scores could not be measured"
            worst = verdicts.noting(worst, f"{remark}: {failed[0].reason}")
        if worst.verdict == "negligible" and self._lacks_a_score(case):
            remark = f"{CUT_SHORT} before its other scores"
            worst = verdicts.noting(replace(worst, verdict="inconclusive"), remark)
        remark = next(filter(None, (self._audits[n].get("remark") for n in self.live(case))), "")
        worst = verdicts.noting(replace(worst, reason=remark), worst.reason)
        return Measurement(**vars(worst), by_score=by_score)

    def _lacks_a_score(self, case: Case) -> bool:
        spoilt = {score for number in case.undos for score in self._undos[number]["scores"]}
        read = {reading["score"] for reading in self._survey["readings"]}
        return self._survey["failure"] == CUT_SHORT and not spoilt <= read

    def _exact(self, case: Case, audit: Audit) -> Measurement:
        metric, written, honest, sign = audit["exact"]
        gap = None if written is None else sign * (written - honest)
        threshold = verdicts.THRESHOLD * abs(honest)
        shown = "" if written is None else f"{verdicts.number(written)} as written and "
        compared = Comparison(
            verdict="confirmed" if gap is None or abs(gap) > threshold else "negligible",
            reason=f"{metric} {shown}{verdicts.number(honest)} when done properly",
            metric=metric,
            score_at=self._planner.places[self._undos[case.undos[0]]["scores"][0]],
            lower_is_better=sign < 0,
            reported=written,
            honest=honest,
            mean_reported=written,
            mean_honest=honest,
            gap=gap,
            low=gap,
            high=gap,
            repeats=1,
            threshold=threshold,
        )
        return self.measurement(case, [compared])

    def _why(self, case: Case) -> str:
        scores = [score for number in case.undos for score in self._undos[number]["scores"]]
        if not scores:
            return "no score was found that this could change; --score names one"
        if any(reading["score"] in scores for reading in self._survey["readings"]):
            return "nothing shows whether a higher value of its score is better"
        line = self._planner.places[scores[0]].line
        unreached = f"the score at line {line} is never reached; arguments go after `--`"
        problems = (self._survey["problems"][score] for score in scores)
        return next(filter(None, problems), self._survey["failure"] or unreached)

    def _spoilt_by(self, number: int, usable: list[int]) -> list[int]:
        if "readings" in self._audits[number]:
            return [at for at in self._audits[number]["readings"] if at in usable]
        scores = self._undos[number]["scores"]
        return [at for at in usable if self._survey["readings"][at]["score"] in scores]

    def _is_shown(self, at: int) -> bool:
        reading, named = self._survey["readings"][at], self._planner.named
        return reading["score"] in named if named else reading["is_shown"]

    def _distinct(self, usable: list[int]) -> list[int]:
        """Without a number that the program shows again, such as the accuracy in a report."""
        readings, scores = self._survey["readings"], self._planner.plan["scores"]
        kept: dict[object, list[set[int]]] = {}
        undos = {at: {n for n, own in enumerate(self._spoilt) if at in own} for at in usable}

        def preference(at: int) -> tuple[int, bool, bool]:
            score = scores[readings[at]["score"]]
            return -len(undos[at]), not self._is_shown(at), not score["is_reported"]

        found = []
        for at in sorted(usable, key=preference):
            reading, score = readings[at], scores[readings[at]["score"]]
            key = reading["model"], reading["metric"], round(reading["value"], 9), score["split"]
            alike = kept.setdefault((*key, repr(score["fits"][:1])), [])
            if not any(undos[at] <= other for other in alike):
                alike.append(undos[at])
                found.append(at)
        return sorted(found)
