"""Which passes limit the steps for which folds, and how their observations come together."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from .observing import Observation
from .operators.scouting import Mask, folds_behind
from .operators.stitching import World
from .plan import Plan, Reading
from .run import CannotMeasure, Turn
from .splits import FoldId
from .watch import Outcome

_POWERS = {"mae": 1, "rmse": 1, "mse": 2, "median_absolute_error": 1}


def worlds_of(
    scout: Outcome, plan: Plan, undos: Collection[int], readings: Mapping[int, Reading]
) -> tuple[list[World], dict[int, str]]:
    """Folds that train on the same rows share a pass. Also why some readings can have none."""
    worlds: list[World] = []
    refusals, stitched = {}, set()
    for at, reading in readings.items():
        score, observations = reading["score"], scout.observations[reading["score"]]
        own = [number for number in undos if score in plan["undos"][number]["scores"]]
        try:
            folds = folds_behind(reading, observations)[0] if own else []
            if own and not folds:
                raise CannotMeasure("the rows that its model is trained on could not be seen")
            masks = {fold: {n: _masks(scout, n, fold) for n in own} for fold in folds}
        except CannotMeasure as refusal:
            refusals[at] = str(refusal)
            continue
        is_joint = any(len(observation.folds) > 1 for observation in observations)
        stitched |= {scout.divisions[at].split for at, _ in folds if is_joint}
        for fold in folds:
            world = next((w for w in worlds if _agree(w.masks, masks[fold])), None)
            if not world:
                worlds.append(world := World(anchors=scout.steps.anchors, stitched=stitched))
            world.masks |= masks[fold]
            world.folds.add(fold)
            world.readings.add(at)
            world.pooled |= {score} if is_joint else set()
            last = max(n for n, observation in enumerate(observations) if fold in observation.folds)
            world.counts[score] = max(world.counts.get(score, 0), last + 1)
    return worlds, refusals


def _masks(scout: Outcome, undo: int, fold: FoldId) -> dict[Turn, Mask]:
    masks: dict[Turn, Mask] | str = scout.steps.masks[undo, fold]
    if isinstance(masks, str):
        raise CannotMeasure(masks)
    return masks


def _agree(one: dict[int, dict[Turn, Mask]], other: dict[int, dict[Turn, Mask]]) -> bool:
    return all(
        turn in other[undo] and np.array_equal(mask.allowed, other[undo][turn].allowed)
        for undo in one.keys() & other.keys()
        for turn, mask in one[undo].items()
    )


def merged(
    reading: Reading, scout: Outcome, worlds: Sequence[tuple[World, Outcome]]
) -> tuple[dict[int, list[Observation]], float]:
    """Each fold's observations from its own pass, and by how much the labels' unit has changed."""
    found = dict(scout.observations)
    for score in worlds[-1][1].observations:
        written = scout.observations[score]
        by_fold: dict[tuple[FoldId, ...], list[Observation]] = {}
        for observation in written:
            by_fold.setdefault(tuple(observation.folds), []).append(observation)
        redone = set()
        for world, outcome in worlds:
            for folds in (folds for folds in by_fold if not world.folds.isdisjoint(folds)):
                by_fold[folds] = [
                    o for o in outcome.observations.get(score, ()) if tuple(o.folds) == folds
                ]
                redone.add(folds)
                if not by_fold[folds] and score == reading["score"]:
                    raise CannotMeasure("the program did not reach the score")
        # The winner among many splits is the only one that was run again.
        is_winner = reading["pick"] == "best" and score == reading["score"]
        found[score] = [
            o for f, own in by_fold.items() if f in redone or not is_winner for o in own
        ]
    return found, _unit(reading, scout.observations[reading["score"]], found[reading["score"]])


def _unit(reading: Reading, written: list[Observation], honest: list[Observation]) -> float:
    """If a step rescales the labels, an error is in other units once the step is limited."""
    power = 1 if reading["root"] else _POWERS.get(reading["metric"], 0)
    before = next(o for o in reversed(written) if o.folds == honest[-1].folds)
    for old, new in zip(before.labels, honest[-1].labels, strict=False):
        if power and len(old) == len(new) > 2 and np.std(old) and np.std(new):
            if np.corrcoef(old, new)[0, 1] > 1 - 1e-9:
                return float(np.std(new) / np.std(old)) ** power
    return 1
