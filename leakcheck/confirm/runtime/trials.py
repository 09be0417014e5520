"""Runs the passes that some variants of the program need on one seed, sharing what they can.

Operators come in stages, since some need to see the rows as the others leave them: first those
that change the data, then those that impose a split, from the outside in, then loaders, and last
the steps.
"""

from __future__ import annotations

import base64
import math
import pickle
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from . import readings
from .observing import Observation
from .operators import choices, folds, loaders
from .operators.scouting import folds_behind
from .operators.stitching import World
from .passes import measure
from .plan import CHOICES, SECONDS_TO_FORK, STEPS, Plan, Reading, Sample, Trial, Variant
from .run import CannotMeasure, Perform, brief
from .splits import Substitutes
from .tables import codes, digest
from .watch import Outcome, Task
from .worlds import merged, worlds_of

Undos = frozenset[int]
Limited = tuple[list[World], list[Outcome], dict[int, str]]
"""The passes that limit some steps, what they gave, and why some readings have none."""
_MOST_KNOWN = 2000

_known: dict[Hashable, Any] = {}
_efforts: dict[Hashable, tuple[int, ...]] = {}
"""For each set of steps, the efforts at matching rows that are worth trying."""


@dataclass
class _Needs:
    readings: set[int] = field(default_factory=set)
    prepares: set[int] = field(default_factory=set)


class _Trial:
    def __init__(self, perform: Perform, request: dict[str, Any]) -> None:
        self._perform, self._skips = perform, request["skips"]
        self._plan: Plan = request["plan"]
        self._readings: list[Reading] = request["readings"]
        self._known = {reading["score"]: reading for reading in reversed(self._readings)}
        self._schedule, scored = pickle.loads(base64.b64decode(request["schedule"]))
        self._task = Task(
            self._plan,
            request["seed"],
            resample=request["resample"],
            scored_loops=scored,
            shortlists=request["shortlists"],
        )
        self._needs: dict[Undos, _Needs] = defaultdict(_Needs)
        self._scouts: dict[tuple[Undos, int], tuple[Task, Outcome] | CannotMeasure] = {}
        self._limited: dict[tuple[Undos, int], Limited] = {}
        self.seconds = 0.0
        self.leaders: dict[str, list[int]] = {}

    def _of(self, undos: Sequence[int] | Undos, *operators: str) -> Undos:
        return frozenset(n for n in undos if self._plan["undos"][n]["operator"] in operators)

    def _stages(self, undos: Sequence[int] | Undos) -> list[Undos]:
        """The undos of each pass on the way to the last one before the steps are limited."""
        stages = [frozenset(undos) - self._of(undos, *STEPS, *CHOICES)]
        resplits = {
            n: len(self._plan["splits"][self._plan["undos"][n]["split"] or 0]["parents"])
            for n in self._of(undos, *folds.OPERATORS)
        }
        depths = sorted(set(resplits.values()), reverse=True)
        layers = [{n for n in resplits if resplits[n] == depth} for depth in depths]
        for layer in filter(None, [self._of(undos, "limit_loaders"), *layers]):
            stages.insert(0, stages[0] - layer)
        return stages

    def expect(self, variant: Variant) -> None:
        stages = self._stages(variant["undos"])
        for undos, after in zip(stages, [*stages[1:], frozenset(variant["undos"])], strict=True):
            self._needs[undos].readings.update(variant["readings"])
            self._needs[undos].prepares |= after - undos
        if limited := self._of(variant["undos"], *STEPS):
            needs = self._needs[stages[-1] | limited]
            needs.readings.update(variant["readings"])
            needs.prepares |= self._of(variant["undos"], *CHOICES)

    def samples(self, variant: Variant) -> list[Sample]:
        halves = (0, 1) if self._of(variant["undos"], "choose_on_half") else (0,)
        try:
            each = [self._samples(variant, half) for half in halves]
        except CannotMeasure as refusal:
            return [Sample(failure=str(refusal))] * len(variant["readings"])
        except Exception as error:  # the other variants still count
            failure = f"measuring it failed with {brief(error)}"
            return [Sample(failure=failure)] * len(variant["readings"])
        for first, *others in zip(*each, strict=True):
            for other in others if "value" in first else ():
                first.update(other | {"value": (first["value"] + other.get("value", math.nan)) / 2})
        return each[0]

    def _samples(self, variant: Variant, half: int) -> list[Sample]:
        task, scout = self._scout(self._stages(variant["undos"])[-1], half)
        limited = self._of(variant["undos"], *STEPS)
        worlds, outcomes, refusals = self._limit(task, scout, limited) if limited else ([], [], {})
        samples = []
        for at in variant["readings"]:
            try:
                if at in refusals:
                    raise CannotMeasure(refusals[at])
                own_worlds = [
                    (w, o) for w, o in zip(worlds, outcomes, strict=True) if at in w.readings
                ]
                samples.append(self._sample(variant, at, scout, own_worlds))
            except CannotMeasure as refusal:
                failure = next((o.failure for o in [scout, *outcomes] if o.failure), None)
                is_unreached = "did not reach" in str(refusal)
                samples.append(
                    Sample(failure=failure if failure and is_unreached else str(refusal))
                )
        return samples

    def _limit(self, task: Task, scout: Outcome, limited: Undos) -> Limited:
        """Variants that differ only in the choices that they undo share these passes."""
        undos = limited.union(task.undos)
        if (undos, task.half) not in self._limited:
            needs, outcomes = self._needs[undos], [scout]
            wanted = {at: self._readings[at] for at in sorted(needs.readings)}
            worlds, refusals = worlds_of(scout, self._plan, limited, wanted)
            for world in worlds:
                scores = {self._readings[at]["score"] for at in world.readings}
                own = {n for n in needs.prepares if self._concerns(n, scores)}
                world.results, world.counts = outcomes[-1].results, {} if own else world.counts
                reading = self._reading(task, _Needs(world.readings, own))
                outcomes.append(self._run(replace(reading, undos=sorted(undos), world=world)))
            self._limited[undos, task.half] = worlds, outcomes[1:], refusals
        return self._limited[undos, task.half]

    def _concerns(self, number: int, scores: set[int]) -> bool:
        undo = self._plan["undos"][number]
        return not scores.isdisjoint([*undo["scores"], *undo["rivals"]])

    def _sample(self, variant: Variant, at: int, scout: Outcome, worlds: list[Any]) -> Sample:
        reading, last = self._readings[at], worlds[0][1] if len(worlds) == 1 else scout
        observations, unit = scout.observations, 1.0
        value = readings.read(reading, observations[reading["score"]])
        if worlds:
            weight = folds_behind(reading, observations[reading["score"]])[1]
            observations, unit = merged(reading, scout, worlds)
            value += (
                readings.read(reading, observations[reading["score"]]) / unit - value
            ) * weight
        for number in variant["undos"]:
            undo = self._plan["undos"][number]
            correction = last.corrections.get((number, at), 0.0)
            if not self._concerns(number, {reading["score"]}):
                continue
            if isinstance(correction, str):
                raise CannotMeasure(correction)
            if undo["operator"] == "nest_search":
                correction = -choices.nested_regret(undo, reading, self._known, observations)
            value += correction / unit
        if not math.isfinite(value):
            raise CannotMeasure("the score is not a finite number")
        sample = _describe(reading, scout, observations[reading["score"]], unit)
        resamples = [each / unit for each in last.resamples.get(at, ())]
        return sample | Sample(value=value, resamples=resamples)

    def _scout(self, undos: Undos, half: int) -> tuple[Task, Outcome]:
        if (undos, half) not in self._scouts:
            try:
                self._scouts[undos, half] = self._new_scout(undos, half)
            except CannotMeasure as refusal:
                self._scouts[undos, half] = refusal
        if isinstance(scout := self._scouts[undos, half], CannotMeasure):
            raise scout
        return scout

    def _new_scout(self, undos: Undos, half: int) -> tuple[Task, Outcome]:
        substitutes: Substitutes = {}
        if earlier := self._stages(undos)[-2:-1]:
            before, scout = self._scout(earlier[0], half)
            new = {number: self._plan["undos"][number] for number in sorted(undos - earlier[0])}
            substitutes = dict(before.substitutes)
            for number in self._of(list(new), "limit_loaders"):
                substitutes |= loaders.limit(scout, new.pop(number), self._task.seed)
            substitutes |= folds.impose(scout, new, self._task.seed)
        task = replace(self._task, undos=sorted(undos), substitutes=substitutes, half=half)
        task = replace(self._reading(task, self._needs[undos]), known=_known)
        limited = self._of(task.prepares, *STEPS)
        efforts = _efforts.get((undos, limited), (1, 2)) if limited else (0,)
        for effort in efforts:
            outcome = self._run(replace(task, effort=effort))
            if len(_known) < _MOST_KNOWN:
                _known.update(outcome.known)
            if not limited or outcome.steps.is_complete:
                break
        # If looking the rows up did not serve once, it will not on the next seed.
        is_new = (undos, limited) not in _efforts
        _efforts[undos, limited] = tuple(range(0 if is_new else effort, 3))
        return replace(task, known={}), outcome

    def _reading(self, task: Task, needs: _Needs) -> Task:
        wanted = {at: self._readings[at] for at in sorted(needs.readings)}
        scores = {reading["score"] for reading in wanted.values()}
        for number in self._of(list(needs.prepares), *CHOICES):
            scores.update(self._plan["undos"][number]["rivals"])
        known: dict[int, Reading | None] = {}
        for score in sorted(scores & self._known.keys()):
            # One that asks for more than the formula itself makes the site find its arrays.
            own = (
                r for r in wanted.values() if r["score"] == score and r["metric"] != r["formula"]
            )
            known[score] = next(own, self._known[score])
        return replace(task, readings=wanted, scores=known, prepares=sorted(needs.prepares))

    def _run(self, task: Task) -> Outcome:
        outcome: Outcome = self._perform(measure, task, self._schedule, self._skips)
        self.seconds += outcome.seconds + SECONDS_TO_FORK
        for search, leaders in outcome.leaders.items():
            self.leaders[search] = sorted({*leaders, *self.leaders.get(search, ())})
        return outcome


def _describe(
    reading: Reading, scout: Outcome, observations: list[Observation], unit: float
) -> Sample:
    series = readings.picked(reading, observations)
    units = [each for one in series for each in one]
    ids = list(dict.fromkeys(fold for each in units for fold in each[0].folds))
    divided = [(scout.divisions[at], fold) for at, fold in ids if at in scout.divisions]
    held = [np.sort(division.folds[fold][1]) for division, fold in divided]
    rows = sum(map(len, held)) or sum(o.rows for o in units[0])
    # A shuffle before the split changes the rows, and not their positions.
    labels = [codes(d.labels) for d, _ in divided[:1] if d.labels is not None]
    values = [value / unit for one in series for value in readings.fold_values(reading, one)]
    return Sample(
        rows=rows,
        share=sum(len(each) / d.rows for each, (d, _) in zip(held, divided, strict=True)),
        held=digest(*held, *labels) if held else digest(*units[0][0].labels[:1]),
        folds=[readings.combined(reading, [value]) for value in values],
    )


def try_variants(perform: Perform, request: dict[str, Any]) -> Trial:
    trial = _Trial(perform, request)
    for variant in request["variants"]:
        trial.expect(variant)
    samples = [trial.samples(variant) for variant in request["variants"]]
    return Trial(samples=samples, leaders=trial.leaders, seconds=trial.seconds)
