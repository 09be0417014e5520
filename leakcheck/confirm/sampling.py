"""The samples that the passes have given so far, and how to get more with few passes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

from leakcheck.confirm.runtime.plan import (
    CHOICES,
    SECONDS_TO_FORK,
    STEPS,
    Plan,
    Sample,
    Survey,
    Trial,
    Variant,
)

Undos = frozenset[int]
RESAMPLED = -1
"""In place of a seed: the program's own split, with resamples of its scored rows."""
_MOST_CHOICES = 3
Ask = Callable[[Mapping[str, object]], Any]


class Need(NamedTuple):
    undos: Undos
    reading: int
    seed: int


class Samples:
    def __init__(self, ask: Ask, plan: Plan, survey: Survey, jobs: int, narrows: bool) -> None:
        """If it `narrows`, slow searches try all their candidates only on the first seed."""
        self._ask, self._plan, self._survey, self._jobs = ask, plan, survey, jobs
        self._known: dict[Need, Sample] = {}
        self._alone: set[Undos] = set()
        """They have failed in company, so they get passes of their own."""
        self._skips = True
        self._beside = cache(self._resting_alike)
        self._narrows = narrows and survey["has_slow_search"]
        self.shortlists: dict[str, list[int]] = {}
        """They are made once, so that both sides of each comparison try the same candidates."""
        self.seconds = 0.0
        """The processor time of all passes."""
        self.timed_out = False

    def get(self, undos: Undos, reading: int, seed: int) -> Sample | None:
        return self._known.get(Need(undos, reading, seed))

    def fetch(self, needs: Iterable[Need]) -> None:
        """Run the earliest seeds that are needed, as many as can run at once."""
        by_seed: dict[int, list[Need]] = {}
        for need in dict.fromkeys(needs):
            if need not in self._known:
                by_seed.setdefault(need.seed, []).append(need)
        makes_shortlists = self._narrows and not self.shortlists and 0 in by_seed
        batches = [by_seed[seed] for seed in sorted(by_seed)[: self._jobs]]
        batches = self._by_scout(by_seed[0]) if makes_shortlists else batches
        seeds = [batch[0].seed for batch in batches]
        variants = [self._packed(self._with_free_ones(batch)) for batch in batches]
        pool = ThreadPoolExecutor(self._jobs)
        try:
            trials = list(pool.map(self._trial, seeds, variants))
        finally:  # after Ctrl-C, killing the lanes ends it
            pool.shutdown(wait=False, cancel_futures=True)
        self.seconds += sum(trial.get("seconds", 0) for trial in trials)
        self.timed_out |= any("timed_out" in trial for trial in trials)
        found = [
            (Need(frozenset(variant["undos"]), reading, seed), sample)
            for seed, own, trial in zip(seeds, variants, trials, strict=True)
            for variant, samples in zip(own, _samples_of(trial, own), strict=False)
            for reading, sample in zip(variant["readings"], samples, strict=True)
        ]
        if self._skips and not all(self._is_as_written(*pair) for pair in found):
            self._skips = False  # a statement was left out that the score does depend on
            return
        if self.shortlists and any(self._fails_if_narrowed(*pair) for pair in found):
            self._narrows, self.shortlists = False, {}
            self._known = {need: known for need, known in self._known.items() if need.seed <= 0}
            return
        if makes_shortlists:
            for search, leaders in (
                e for trial in trials for e in trial.get("leaders", {}).items()
            ):
                self.shortlists[search] = sorted({*leaders, *self.shortlists.get(search, ())})
            self._narrows = bool(self.shortlists)
        for (undos, reading, seed), sample in found:
            own = undos & self.touching(reading)
            if "failure" in sample and own != undos and own not in self._alone:
                self._alone.add(own)
            else:
                self._known[Need(own, reading, seed)] = sample

    def cost(self, needs: Iterable[Need]) -> float:
        """About how many seconds of processor time it takes to get what is lacking."""
        passes: dict[tuple[Undos, int], set[int]] = {}
        for undos, reading, seed in (need for need in needs if need not in self._known):
            score = self._survey["readings"][reading]["score"]
            passes.setdefault((undos - self._of(undos, *CHOICES), seed), set()).add(score)
        each, most = self._survey["seconds_of_score"], self._survey["seconds_of_pass"]
        return sum(
            min(sum(each[score] for score in scores), most) + SECONDS_TO_FORK
            for scores in passes.values()
        )

    def touching(self, reading: int) -> Undos:
        """The undos that can change a reading."""
        score = self._survey["readings"][reading]["score"]
        split = self._plan["scores"][score]["split"]
        splits = [] if split is None else [split, *self._plan["splits"][split]["parents"]]
        return frozenset(
            number
            for number, undo in enumerate(self._plan["undos"])
            if score in (*undo["scores"], *undo["rivals"])
            or (
                undo["split"] in splits
                and undo["operator"].endswith(("_split", "_duplicates", "_copies"))
            )
        )

    def _is_as_written(self, need: Need, sample: Sample) -> bool:
        if need.undos or need.seed:
            return True
        value = self._survey["readings"][need.reading]["value"]
        return "value" in sample and abs(sample["value"] - value) <= 1e-6 * max(abs(value), 1)

    def _fails_if_narrowed(self, need: Need, sample: Sample) -> bool:
        """A program may rely on the size of its grid, as a heat map of the scores does."""
        is_as_written = need.seed > 0 and not need.undos
        return is_as_written and "failure" in sample

    def _of(self, undos: Undos, *operators: str) -> Undos:
        return frozenset(n for n in undos if self._plan["undos"][n]["operator"] in operators)

    def _by_scout(self, needs: list[Need]) -> list[list[Need]]:
        """Those of one seed, in groups that share no pass and so can run side by side."""
        groups: dict[Undos, list[Need]] = {}
        for need in needs:
            early = need.undos - self._of(need.undos, *STEPS, *CHOICES)
            groups.setdefault(early, []).append(need)
        return list(groups.values())

    def _with_free_ones(self, needs: list[Need]) -> list[Need]:
        """What their passes give besides: a model's other scores, and any part of the choices."""
        found, touching = list(needs), cache(self.touching)
        for undos, reading, seed in needs:
            choices = self._of(undos, *CHOICES)
            rest, sizes = undos - choices, range(len(choices) * (len(choices) <= _MOST_CHOICES))
            parts = (part for size in sizes for part in combinations(choices, size))
            found += [Need(rest.union(part), reading, seed) for part in parts]
            others = self._beside(reading) if seed != RESAMPLED else ()
            found += [Need(rest, other, seed) for other in others if rest <= touching(other)]
        return [need for need in dict.fromkeys(found) if need not in self._known]

    def _resting_alike(self, reading: int) -> list[int]:
        """The readings that rest on the same fits. In folds, each model has passes of its own."""
        readings, scores = self._survey["readings"], self._plan["scores"]

        def source(at: int) -> object:
            score = scores[readings[at]["score"]]
            is_in_folds = readings[at]["in_folds"] or score["how"] in ("cross-validation", "search")
            model = readings[at]["model"] if is_in_folds else None
            return score["fits"][:1] or readings[at]["score"], score["split"], model

        own = source(reading)
        return [at for at in range(len(readings)) if source(at) == own]

    def _packed(self, needs: Sequence[Need]) -> list[Variant]:
        """Undos share a variant where none of them can change a reading that another is read by."""
        groups: dict[Undos, list[int]] = {}
        for need in needs:
            groups.setdefault(need.undos, []).append(need.reading)
        touched = {u: frozenset().union(*map(self.touching, own)) for u, own in groups.items()}
        packs: list[list[Undos]] = []
        for undos in sorted(groups, key=lambda undos: -len(undos)):
            for pack in packs:
                members = [*pack, undos]
                whole = frozenset().union(*members)
                if all(self._may_share(u, whole) and whole & touched[u] == u for u in members):
                    pack.append(undos)
                    break
            else:
                packs.append([undos])
        return [
            Variant(
                undos=sorted(frozenset().union(*pack)),
                readings=[reading for undos in pack for reading in groups[undos]],
            )
            for pack in packs
        ]

    def _may_share(self, undos: Undos, whole: Undos) -> bool:
        def reseeds(some: Undos) -> bool:
            return any(self._plan["undos"][n]["operator"] == "reseed_estimator" for n in some)

        return bool(undos) and undos not in self._alone and reseeds(undos) == reseeds(whole)

    def _trial(self, seed: int, variants: list[Variant]) -> Trial:
        trial: Trial = self._ask(
            {
                "plan": self._plan,
                "readings": self._survey["readings"],
                "schedule": self._survey["schedule"],
                "modules": self._survey["modules"],
                "skips": self._skips,
                "shortlists": self.shortlists if seed > 0 else {},
                "variants": variants,
                "seed": max(seed, 0),
                "resample": seed == RESAMPLED,
            }
        )
        return trial


def _samples_of(trial: Trial, variants: list[Variant]) -> list[list[Sample]]:
    if "failure" in trial:
        return [[Sample(failure=trial["failure"])] * len(each["readings"]) for each in variants]
    return trial.get("samples", [])
