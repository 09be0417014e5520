"""Decides which comparisons each finding and each score need, and spends the time on them.

Everything follows from the samples so far, so it can stop at any moment and report what it knows.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from leakcheck.confirm import verdicts
from leakcheck.confirm.actions import Case, new_undo
from leakcheck.confirm.budget import AIMS, Budget
from leakcheck.confirm.measurement import Comparison, Measurement, Total
from leakcheck.confirm.plans import Planner
from leakcheck.confirm.questions import Answer, Question
from leakcheck.confirm.runtime.plan import Audit, Survey
from leakcheck.confirm.sampling import Need, Samples, Undos
from leakcheck.confirm.scope import Scope
from leakcheck.core.finding import Finding
from leakcheck.report.wording import counted

_ABOUT_SPREAD = ("vary_seed", "reseed_estimator")
_STEEP = 10
"""By so many thresholds the score must fall without a column, for it to be listed as a proxy."""


class Experiment:
    def __init__(
        self,
        planner: Planner,
        survey: Survey,
        cases: Sequence[Case],
        listed: Sequence[Case],
        samples: Samples,
        repeats: int | None,
    ) -> None:
        self._planner, self._plan, self._survey = planner, planner.plan, survey
        self._cases, self._listed, self._samples, self._repeats = cases, listed, samples, repeats
        self._find_signs()
        self.scope = Scope(planner, survey, cases)
        self._movers = {s: self._add("move_split", split=s) for s in sorted(planner.movable)}
        self._needs: dict[str, list[list[Need]]] = {}
        self._budget = Budget(samples, survey["seconds"])
        is_selected = len(listed) < len(cases) and not any(case.is_serious for case in listed)
        self._notes_count = is_selected or bool(repeats)
        """Whether notes get as much time as errors do."""

    def run(self, progress: Callable[[float], None]) -> None:
        while not self._samples.timed_out:
            self.results()
            needs, spent = self._budget.choose(self._needs), self._samples.seconds
            if not needs:
                return
            progress(spent / (spent + self._samples.cost(needs) + 1e-9))
            self._samples.fetch(needs)

    def estimate(self) -> float:
        """About how many seconds of processor time the first look takes."""
        self.results()
        return self._samples.cost(need for needs in self._needs["first"] for need in needs)

    def results(self) -> tuple[list[tuple[Case, Measurement]], list[Total]]:
        self._needs = {aim: [] for aim in AIMS}
        totals = {reading: self._total(reading) for reading in self.scope.shown}
        by_case = [(case, self._measure(case, totals)) for case in self._listed]
        gaps = {
            (id(case), reading): compared.gap
            for case, (_, own) in by_case
            for reading, compared in own.items()
        }
        kept = [(case, m) for case, (m, _) in by_case if self._is_listed(case, m)]
        findings = {id(case): self._finding(case, m) for case, m in kept}
        done = []
        for reading, (undone, compared) in totals.items():
            own = self.scope.spoiling(reading)
            shares = [(c, gaps.get((id(c), reading))) for c in own if undone & {*c.undos}]
            shares.sort(key=lambda share: -abs(share[1] or 0))
            left = [c for c in own if not undone & {*c.undos} and not c.is_suspected]
            done.append(
                Total(
                    **vars(compared),
                    shares=[(findings.get(id(c), c.finding), gap) for c, gap in shares],
                    left=[case.finding for case in left],
                )
            )
        return [(replace(case, finding=findings[id(case)]), m) for case, m in kept], done

    def _is_listed(self, case: Case, measured: Measurement) -> bool:
        if not case.is_suspected:
            return True
        if self.scope.is_a_proxy(case):
            steep = _STEEP * (measured.threshold or 0)
            return measured.verdict == "confirmed" and (measured.gap or 0) > steep
        is_named = any(self._plan["undos"][n]["evidence"] == "code" for n in case.undos)
        return is_named or bool(self.scope.live(case))

    def _finding(self, case: Case, measured: Measurement) -> Finding:
        """What only the rows suggest is an error once it is seen to move the score."""
        flatters = measured.verdict == "confirmed" and (measured.gap or 0) > 0
        is_mild = case.mistake.is_suspected and not flatters and measured.verdict != "not-run"
        return replace(case.finding, level="note") if is_mild else case.finding

    def _add(self, operator: str, **fields: object) -> int:
        self._plan["undos"].append(new_undo(operator, **fields))
        self._survey["audits"].append(Audit())
        return len(self._plan["undos"]) - 1

    def _find_signs(self) -> None:
        """A score whose direction nothing shows is tried with better or worse predictions."""
        readings = self._survey["readings"]
        for variant, way in (("labels", 1), ("shuffled", -1)):
            unknown = [at for at, r in enumerate(readings) if not r["sign"] and r["is_shown"]]
            scores = dict.fromkeys(readings[at]["score"] for at in unknown)
            undos = {
                s: self._add("improve_predictions", variant=variant, scores=[s]) for s in scores
            }
            needs = [Need(frozenset([undos[readings[at]["score"]]]), at, 0) for at in unknown]
            while any(not self._samples.get(*n) for n in needs) and not self._samples.timed_out:
                self._samples.fetch(needs)
            for need in needs:
                reading = readings[need.reading]
                change = (self._samples.get(*need) or {}).get("value", math.nan) - reading["value"]
                reading["sign"] = way * ((change > 0) - (change < 0))

    def _ask(self, question: Question) -> Answer:
        reading = self._survey["readings"][question.reading]
        new = question.undone - (question.base or frozenset())
        split = self._plan["scores"][reading["score"]]["split"]
        resplits = any(self.scope.operator(n).endswith("_split") for n in question.undone)
        question = replace(
            question,
            is_tame=all(self._survey["audits"][number].get("is_tame") for number in new),
            base_is_fixed=any(self.scope.operator(number) == "shuffle_split" for number in new),
            mover=None if split is None or resplits else self._movers.get(split),
        )
        answer = question.answer(self._samples, reading, self._repeats)
        at = self._planner.places[reading["score"]]
        return answer._replace(compared=replace(answer.compared, score_at=at))

    def _want(self, answers: Iterable[Answer], is_serious: bool, is_open: bool) -> None:
        """Note the samples that some answers need. `is_open` if their verdict is not settled."""
        for answer in answers:
            if aim := answer.aim(is_serious or self._notes_count, is_open):
                self._needs[aim].append(answer.needs)

    def _total(self, reading: int) -> tuple[Undos, Comparison]:
        cases = self.scope.spoiling(reading)
        formulas = (case.formula for case in cases)
        parts = {frozenset().union(*(self.scope.undos(c, reading) for c in f)) for f in formulas}
        undone = frozenset().union(*parts)
        answer = self._ask(Question(reading=reading, undone=undone)) if undone else None
        if answer and answer.has_failed:
            alone = {p: self._ask(Question(reading=reading, undone=p)) for p in parts if p}
            self._want((each for each in alone.values() if each.is_due), False, False)
            working = [part for part, each in alone.items() if not each.has_failed]
            if working and undone != (fewer := frozenset().union(*working)):
                undone, answer = fewer, self._ask(Question(reading=reading, undone=fewer))
        if not answer or answer.has_failed:
            return frozenset(), self._untouched(reading, cases, answer)
        self._want([answer], any(case.is_serious for case in cases), is_open=False)
        return undone, answer.compared

    def _untouched(self, at: int, cases: list[Case], failed: Answer | None) -> Comparison:
        reading = self._survey["readings"][at]
        plain = replace(
            verdicts.described(reading), score_at=self._planner.places[reading["score"]]
        )
        if failed or any(not case.is_suspected for case in cases):
            reason = failed.compared.reason if failed else "none of its mistakes could be undone"
            return replace(plain, verdict="not-run", reason=reason)
        value = reading["value"]
        same = dict.fromkeys(("honest", "mean_reported", "mean_honest"), value)
        none = dict.fromkeys(("gap", "low", "high"), 0.0)
        reason = "no mistake was found that changes it"
        return replace(plain, verdict="refuted", reason=reason, repeats=1, **same, **none)  # type: ignore[arg-type]

    def _measure(
        self, case: Case, totals: dict[int, tuple[Undos, Comparison]]
    ) -> tuple[Measurement, dict[int, Comparison]]:
        if settled := self.scope.settled(case):
            return settled, {}
        readings = self.scope.readings(case)
        operator = self.scope.operator(self.scope.live(case)[0])
        # One of many scores may pass by chance. Once one stands among them all, each is on its own.
        for family in dict.fromkeys((len(readings), 1)):
            if operator in _ABOUT_SPREAD:
                answers = {r: self._spread(case, r, family, operator) for r in readings}
            else:
                answers = {r: self._gap(case, r, family) for r in readings}
            if operator == "stratify_split":
                answers = self._stratified(case, answers, family)
            if is_open := all(each.compared.verdict != "confirmed" for each in answers.values()):
                break
        # One score is enough to confirm it, so while some point that way the others can wait.
        leading = [each for each in answers.values() if each.is_promising]
        self._want(leading or answers.values(), case.is_serious, is_open)
        others = (each for each in answers.values() if leading and not each.is_promising)
        self._want(others, case.is_serious, is_open=False)
        by_score = {reading: answer.compared for reading, answer in answers.items()}
        if is_open and operator not in (*_ABOUT_SPREAD, "stratify_split"):
            by_score |= self._left_in_alone(case, by_score, totals)
        return self.scope.measurement(case, list(by_score.values())), by_score

    def _spread(self, case: Case, reading: int, family: int, operator: str) -> Answer:
        undone = self.scope.undos(case, reading) if operator == "reseed_estimator" else frozenset()
        return self._ask(Question(reading=reading, undone=undone, base=None, family=family))

    def _gap(self, case: Case, reading: int, family: int) -> Answer:
        """Steps that look harmless are undone together first, and one by one only if that shows."""
        for group in (self.scope.harmless_with(case), case.formula):
            members = [member for member in group if self.scope.undos(member, reading)]
            undone = frozenset().union(*(self.scope.undos(m, reading) for m in members))
            answer = self._ask(Question(reading=reading, undone=undone, family=family))
            if answer.compared.verdict != "confirmed" and not answer.has_failed:
                break
        remark = (
            f"undone together with {counted(len(members) - 1, 'other step')}"
            if len(members) > 1
            else ""
        )
        return answer._replace(compared=verdicts.noting(answer.compared, remark))

    def _stratified(self, case: Case, gaps: dict[int, Answer], family: int) -> dict[int, Answer]:
        """Stratifying has a gap, but its verdict is about the spread."""
        self._want(
            (a for a in gaps.values() if a.compared.repeats < verdicts.LOOKS[1]), False, False
        )
        answers = {}
        for reading, gap in gaps.items():
            spread = self._spread(case, reading, family, "vary_seed")
            figures = ("honest", "mean_reported", "mean_honest", "gap", "low", "high")
            known = {name: getattr(gap.compared, name) for name in figures if gap.compared.repeats}
            answers[reading] = spread._replace(compared=replace(spread.compared, **known))
            if self.scope.is_slight(case):
                slight = replace(answers[reading].compared, verdict="negligible", reason="")
                answers[reading] = Answer(slight, [])
        return answers

    def _left_in_alone(
        self, case: Case, alone: dict[int, Comparison], totals: dict[int, tuple[Undos, Comparison]]
    ) -> dict[int, Comparison]:
        """A mistake that another hides shows once all the others are undone."""
        found, is_error = {}, case.finding.level == "error"
        for reading in (reading for reading in alone if reading in totals):
            undone, total = totals[reading]
            for group in (self.scope.harmless_with(case), case.formula):
                own = frozenset().union(*(self.scope.undos(member, reading) for member in group))
                if total.verdict != "confirmed" or not own < undone:
                    continue
                family = len(alone)
                answer = self._ask(
                    Question(reading=reading, undone=undone, base=undone - own, family=family)
                )
                if answer.is_due or is_error:
                    self._want([answer], case.is_serious, is_open=True)
                compared = answer.compared
                if compared.verdict != "confirmed":
                    is_large = abs(compared.gap or 0) > 5 * (compared.threshold or 0)
                    if is_error and is_large and alone[reading].verdict == "negligible":
                        found[reading] = compared
                    break
                found.pop(reading, None)
                found |= {reading: compared} if group is case.formula else {}
        return {reading: _as_left_in(compared) for reading, compared in found.items()}


def _as_left_in(compared: Comparison) -> Comparison:
    reason = compared.reason.replace("as written", "with only this mistake left in", 1)
    return replace(compared, reason=f"other mistakes hide it; {reason}")
