"""The first run: the program as written, with all its scores read and its rows audited."""

from __future__ import annotations

import base64
import contextlib
import pickle
import signal
import sys
import time
import warnings
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

import numpy as np

from . import program, readings, shortlists, slicing
from .audit import copies, features, order, subjects, times
from .audit.rows import Innocent, Rows
from .observing import Observation
from .operators import folds, loaders
from .operators.refitting import tables_of
from .plan import CHOICES, Audit, Plan, Reading, Survey, Undo
from .protocol import CUT_SHORT, Probe
from .run import Call, CannotMeasure, Run, brief
from .splits import Division
from .tables import Array, column
from .watch import Task, Watch, fit_tables

_JUDGES = {
    "group_split": subjects.judge,
    "group_duplicates": copies.judge,
    "chronological_split": times.judge,
}


def survey(run: Run, plan: Plan) -> Callable[[], Survey]:
    return _Survey(run, plan).conclude


class _Survey:
    def __init__(self, run: Run, plan: Plan) -> None:
        self._run, self._plan, self._imported = run, plan, set(sys.modules)
        self._schedule = slicing.record(run)
        self._seen: dict[int, Any] = {}
        """For each undo, what its audit has found so far."""
        undos = list(range(len(plan["undos"])))
        scores: dict[int, Reading | None] = dict.fromkeys(range(len(plan["scores"])))
        self._watch = watch = Watch(run, Task(plan, scores=scores, prepares=undos))
        shortlists.prepare(watch)
        watch.begin(0, by_row=False)
        folds.prepare(watch)
        loaders.prepare(watch)
        watch.splits.on_division.append(self._divided)
        watch.on_score.append(lambda score, _: self._mark(("score", score)))
        for number, score in enumerate(plan["scores"]):
            for probe in score["fits"]:
                self._mark_at(probe, ("score", number), "training")
            self._mark_at(score["prediction"], ("score", number), "training")
        for number, undo in enumerate(plan["undos"]):
            self._look_at(number, undo)
        self._is_over = False
        if hasattr(signal, "SIGURG"):
            with contextlib.suppress(ValueError):  # only the main thread takes signals
                signal.signal(signal.SIGURG, self._cut_short)

    def _cut_short(self, *_: object) -> None:
        if not self._is_over:
            self._run.failure = CUT_SHORT
            self._run.stop()

    def _is_whole(self, number: int) -> bool:
        """Whether a score has all its values. One in a loop that was cut short may not."""
        is_under_way = self._run.statement in self._schedule.marks["score", number]
        score, runs = self._plan["scores"][number], len(self._watch.observations(number))
        repeats = score["in_folds"] or score["in_batches"] or score["in_epochs"] or runs > 1
        return not (self._run.failure == CUT_SHORT and is_under_way and repeats)

    def _mark(self, *marks: Hashable) -> None:
        for mark in marks:
            self._schedule.marks[mark].add(self._run.statement)

    def _mark_at(self, probe: Probe | None, *marks: Hashable) -> None:
        def mark(value: Any) -> Any:
            self._mark(*marks)
            return value

        self._run.on_value(probe, mark)

    def _divided(self, division: Division) -> None:
        for number, undo in enumerate(self._plan["undos"]):
            if undo["split"] == division.split and undo["operator"] in folds.OPERATORS:
                self._mark(("undo", number))
                if undo["operator"] == "shuffle_split" and number not in self._seen:
                    dates: Undo = {**undo, "evidence": "none"}
                    self._seen[number] = times.candidates(Rows(self._watch, division, []), dates)

    def _look_at(self, number: int, undo: Undo) -> None:
        def note(look: Callable[[Call], Any], call: Call) -> Any:
            with contextlib.suppress(Exception), warnings.catch_warnings():
                warnings.simplefilter("ignore")
                look(call)
            return call.run()

        def step(call: Call) -> None:
            if len(tame := self._seen.setdefault(number, [])) < 20:
                tame.append(False)
                tame[-1] = features.is_tame(tables_of(call)[0])

        def proxy(call: Call) -> None:
            if number not in self._seen:
                self._seen[number] = None
                self._seen[number] = features.judge_proxy(*fit_tables(call))

        def keys(side: int, call: Call) -> None:
            self._seen.setdefault(number, {}).setdefault(side, column(fit_tables(call)[0]))

        for probe in [*undo["sites"], *undo["products"]]:
            self._mark_at(probe, ("undo", number))
        looks: list[tuple[list[Probe], Callable[[Call], Any]]] = []
        if undo["operator"] in ("refit_step", "reuse_training_fit"):
            looks = [(undo["sites"], step)]
        elif undo["operator"] == "blank_column" and undo["evidence"] == "none":
            looks = [(self._watch.fits_of(undo), proxy)]
        elif undo["operator"] == "predict_unseen" and undo["evidence"] == "none":
            predictions = self._watch.predictions_of(undo)
            looks = [(undo["sites"], partial(keys, 0)), (predictions, partial(keys, 1))]
        for probes, look in looks:
            for probe in probes:
                self._run.on_call(probe, partial(note, look))

    def conclude(self) -> Survey:
        seconds = time.process_time()
        watch, plan, self._is_over = self._watch, self._plan, True
        found: list[Reading] = []
        for number, score in enumerate(plan["scores"]):
            if (observations := watch.observations(number)) and self._is_whole(number):
                own = readings.choose(number, score, observations, program.printed)
                count = len(watch.scores[number].observations)
                found += [{**reading, "count": count} for reading in own]
        audits = [self._audit(number, undo, found) for number, undo in enumerate(plan["undos"])]
        loops = watch.outcome.loops
        scored = {place for (place, _), loop in loops.items() if loop.scores and not loop.trains}
        marks = [("score", reading["score"]) for reading in found]
        return Survey(
            readings=found,
            problems=[watch.scores[number].problem for number in range(len(plan["scores"]))],
            audits=audits,
            schedule=base64.b64encode(pickle.dumps((self._schedule, scored))).decode(),
            failure=self._run.failure,
            modules=[
                name
                for name, module in list(sys.modules.items())
                if name not in self._imported and "-packages" in str(vars(module).get("__file__"))
            ],
            has_slow_search=bool(watch.outcome.leaders),
            seconds=seconds + self._run.seconds_before,
            seconds_of_pass=self._schedule.cost(marks, seconds),
            seconds_of_score=[
                self._schedule.cost([("score", number)], seconds)
                for number in range(len(plan["scores"]))
            ],
        )

    def _audit(self, number: int, undo: Undo, found: list[Reading]) -> Audit:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                audit = self._judge(number, undo, found)
        except Innocent as innocence:
            return Audit(verdict="refuted", remark=str(innocence))
        except CannotMeasure as refusal:
            return Audit(verdict="not-run", remark=str(refusal))
        except Exception as error:
            return Audit(
                verdict="not-run", remark=f"looking at its rows failed with {brief(error)}"
            )
        return audit

    def _judge(self, number: int, undo: Undo, found: list[Reading]) -> Audit:
        operator, seen = undo["operator"], self._seen.get(number)
        if operator in folds.OPERATORS:
            return self._judge_split(number, undo)
        if undo["evidence"] == "none":
            if not seen:
                raise Innocent("the rows show nothing of the kind")
            return seen if operator == "blank_column" else copies.judge_overlap(seen[0], seen[1])
        if (undo["sites"] or undo["products"]) and ("undo", number) not in self._schedule.marks:
            raise CannotMeasure(self._run.failure or "the program never comes to this line")
        if operator in CHOICES:
            return self._judge_choice(undo, found)
        if operator == "mend_sign":
            return _mend_sign(undo, self._watch.observations(undo["scores"][0]))
        return Audit(is_tame=all(seen)) if isinstance(seen, list) else Audit()

    def _judge_split(self, number: int, undo: Undo) -> Audit:
        own = (
            made for made in self._watch.splits.divisions.values() if made.split == undo["split"]
        )
        if not (division := next(own, None)):
            raise CannotMeasure(self._run.failure or folds.UNKNOWN_SPLIT)
        if isinstance(facts := division.facts.get(number, {}), str):
            raise CannotMeasure(facts)
        if undo["operator"] == "stratify_split":
            return order.judge_classes(division, self._plan["imbalance"])
        if undo["operator"] == "shuffle_split":
            return order.judge_order(division, self._seen[number], undo)
        judge = _JUDGES.get(undo["operator"])
        return judge(division, facts, undo) if judge else Audit()

    def _judge_choice(self, undo: Undo, found: list[Reading]) -> Audit:
        """A choice shows in the final scores by its own metric, or else in the winner's score."""
        rivals = [(at, r) for at, r in enumerate(found) if r["score"] in undo["rivals"]]
        is_partial = len({reading["score"] for _, reading in rivals}) < len(undo["rivals"])
        if not rivals or (is_partial and self._run.failure == CUT_SHORT):
            problems = (self._watch.scores[rival].problem for rival in undo["rivals"])
            unreached = self._run.failure or "the candidates are never scored"
            raise CannotMeasure(next(filter(None, problems), unreached))
        metric = rivals[0][1]["metric"]
        finals = [
            at
            for at, reading in enumerate(found)
            if reading["score"] in undo["scores"] and reading["score"] not in undo["rivals"]
            if reading["metric"] == metric and reading["is_shown"]
        ]
        rivals = [(at, reading) for at, reading in rivals if reading["metric"] == metric]
        if self._watch.observations(rivals[0][1]["score"])[0].candidates is not None:
            return Audit(readings=finals or [at for at, _ in rivals])
        best = max((self._best_of(r) for _, r in rivals), key=lambda r: r["sign"] * r["value"])
        winners = [at for at, r in rivals if r["pick"] == "best of each fold"]
        winners = winners or [at for at, r in rivals if r == best | {"is_shown": r["is_shown"]}]
        if not winners and not finals:
            winners = [len(found)]
            found.append(best)
        return Audit(
            readings=[at for at in winners if found[at]["is_shown"] or not finals] + finals
        )

    def _best_of(self, reading: Reading) -> Reading:
        observations = self._watch.observations(reading["score"])
        if len(readings.series_of(reading, observations)) == 1:
            return reading
        return readings.picking(reading, "best", observations)


def _mend_sign(undo: Undo, observations: list[Observation]) -> Audit:
    """A negated error that was taken for a positive one."""
    if not observations:
        raise CannotMeasure("the program did not reach the score")
    last = observations[-1]
    metric, errors = next(iter(last.values.items()))
    if undo["variant"] == "root":
        name, root = "rmse" if metric == "mse" else f"root of {metric}", np.mean(np.sqrt(errors))
        remark = "the root of a negative score is NaN"
        return Audit(exact=(name, None, float(root), -1), remark=remark)
    if undo["variant"] == "negated-spread":
        spread = float(np.std(errors))
        return Audit(exact=(f"spread of {metric}", -spread, spread, -1))
    rivals: Array = (
        [np.mean(o.values[metric]) for o in observations] if len(observations) > 1 else errors
    )
    rivals = rivals if last.candidates is None else last.candidates.mean(axis=1)
    remark = "the minimum of negated errors is the worst of them"
    return Audit(exact=(metric, float(max(rivals)), float(min(rivals)), -1), remark=remark)
