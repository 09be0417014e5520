"""Each reported score with all that leads to it, for `leakcheck trace`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache

from leakcheck.core.finding import Location
from leakcheck.core.flows import Account, Blind, Flow, Kind, Node, Saw
from leakcheck.lineage.provenance import among, provenance_of
from leakcheck.lineage.purpose import words
from leakcheck.lineage.rows import Rows
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Choice, Event, Fit, Gap, Score, Split, Step, Trace
from leakcheck.queries.choosing import rows_behind
from leakcheck.queries.coverage import (
    Reading,
    derivations,
    open_gaps,
    readings,
    standing_of,
    unscored_fits,
)
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import name_of, scored_name
from leakcheck.queries.scoring import fits_behind
from leakcheck.queries.splits import is_random
from leakcheck.syntax import Site

_LONGEST_EXCERPT = 60
_WORST_FIRST = ("both", "scored", "unknown", "training", "other", None)
_CHOICES = {
    "extreme": "the best of several scores",
    "comparison": "the best score so far",
    "early-stopping": "the round at which training stops",
    "checkpoint": "the checkpoint to keep",
    "objective": "an optimiser's settings",
    "search": "the settings of a search",
    "threshold": "a threshold",
    "sweep": "the best setting of a loop",
}
_HOLDOUT = "sklearn.model_selection.train_test_split"
_LIKE: dict[str | None, str] = {
    "split": "sklearn.model_selection.KFold",
    "fit_transform": "sklearn.preprocessing.StandardScaler",
    "transform": "sklearn.preprocessing.StandardScaler",
    "fit_resample": "imblearn.over_sampling.SMOTE",
}
"""What an unknown class is used like, by the method that gets the rows."""
_UNNAMED = {"oversampler": "a copying of rows"}
_METRICS = {"monitor": "the score after each round", "best": "the best score of a search"}


def accounts(trace: Trace, mistakes: Sequence[tuple[str, Mistake]]) -> list[Account]:
    """One for each program, and one for each function that had to be assumed to be called."""
    teller = _Teller(trace, mistakes)
    found: dict[tuple[str, str | None], Account] = {}

    def account(event: Event) -> Account:
        key = trace.stages[event.context.stage], event.context.root
        return found.setdefault(key, Account(*key, [], []))

    for reading in readings(trace):
        account(reading.scores[0]).flows.append(teller.flow(reading))
    for fit in unscored_fits(trace):
        subject = f"`{fit.model.name}`" if fit.model.name else "a model"
        reason = f"{subject} is fitted here, and no score of it was found"
        unscored = Blind(teller.locate(fit.site), reason, is_fit=True)
        account(fit).gaps.extend([*teller.unknown_rows(fit.features), unscored])
    for gap in open_gaps(trace):
        account(gap).gaps.append(teller.blind(gap))
    return list(found.values())


class _Teller:
    def __init__(self, trace: Trace, mistakes: Sequence[tuple[str, Mistake]]) -> None:
        self.trace = trace
        self.mistakes = mistakes
        self.locate = cache(_location)
        self.excerpt = cache(_excerpt)

    def flow(self, reading: Reading) -> Flow:
        # Alternatives that were not traced add their gaps, and nothing else.
        lost = [s for s in reading.scores if standing_of(self.trace, s) == "untraced"]
        scores = [score for score in reading.scores if score not in lost] or lost
        first = scores[0]
        distinct = {(s.fit, s.features.rows, s.features.full_provenance): s for s in scores}
        ordered = sorted(
            (pair for score in distinct.values() for pair in self._nodes(score)),
            key=lambda pair: pair[0],
        )
        nodes: dict[object, Node] = {}
        for _, node in ordered:
            known = nodes.setdefault(key := node._replace(rows=None, saw=None), node)
            nodes[key] = min(known, node, key=lambda one: _WORST_FIRST.index(one.saw))
        blinds = [blind for score in distinct.values() for blind in self._blinds(score)]
        if lost:
            blinds += self._blinds(lost[0])
            why = _why_untraced(lost[0])
            on_some_path = "" if scores is lost else "on another path, "
            blinds.append(Blind(self.locate(first.site), on_some_path + why))
        return Flow(
            Node(
                "score",
                self.locate(first.site),
                self._metric(first),
                scored_name(self.trace, first),
            ),
            reading.standing,
            tuple(nodes.values()),
            tuple({self.locate(site): None for s in scores for site in s.context.callers[-1:]}),
            tuple(dict.fromkeys(blinds)),
            tuple(self._findings(reading.scores, nodes.values())),
        )

    def _nodes(self, score: Score) -> Iterator[tuple[int, Node]]:
        """Each with its order in the program."""
        fits = list({fit.site: fit for fit in fits_behind(score)}.values())
        tables = _tables(score, fits)
        rows = [table.rows for table in tables if table.rows]
        origins = sorted({o for some in rows for o in some.origins}, key=lambda o: o.serial)
        sources = [origin.site for origin in origins]
        if score.split and score.split.how == "files":
            sources += [
                pick.split.site
                for some in rows
                for pick in some.picks
                if pick.split and pick.split.how == "files"
            ]
        for site in filter(None, sources):
            yield 0, Node("rows", self.locate(site), self.excerpt(site))
        for split in self._splits(score, rows):
            node = self._node("split", split.site, self._title(split), split.data)
            yield split.order, node._replace(traits=_traits(split))
        provenance = provenance_of(tables)
        for step in among(provenance, Step):
            if step.can_precede(score):
                node = self._node(
                    "step",
                    step.site,
                    step.name or _UNNAMED.get(step.kind, "a transformer"),
                    step.data,
                )
                traits = (("only_lists_categories", step.kind == "encoder"),)
                yield step.order, node._replace(saw=_saw(step.data.rows, score), traits=traits)
        for fit in fits:
            yield fit.order, self._node("fit", fit.site, fit.model.name or "a model", fit.features)
        shaping = provenance.union(*(fit.model.shaped_by for fit in fits))
        for choice in self.trace.choices:
            if choice.can_precede(score) and (choice in shaping or _bears_on(choice, score)):
                behind = rows_behind(choice)
                first = choice.scores[0]
                is_own = first.features.rows == behind
                name = scored_name(self.trace, first) if is_own else name_of(self.trace, behind)
                at = self.locate(choice.site)
                yield (
                    choice.order,
                    Node("choice", at, _CHOICES[choice.how], name, _saw(behind, score)),
                )

    def _splits(self, score: Score, rows: Iterable[Rows]) -> list[Split]:
        """Its own, and the others that its rows went through."""
        passed = {pick.split for some in rows for pick in some.picks}
        return [
            split
            for split in self.trace.splits
            if split.how != "files" and (split is score.split or split in passed)
        ]

    def _blinds(self, score: Score) -> Iterator[Blind]:
        for table in _tables(score, list(fits_behind(score))[:1]):
            yield from self.unknown_rows(table)

    def unknown_rows(self, table: Table) -> Iterator[Blind]:
        rows = table.rows or Rows()
        for origin in sorted(rows.origins, key=lambda origin: origin.serial):
            if (lost := origin.unknown) and lost.site:
                reason = f"the rows are unknown: {lost.reason}"
                yield self._blind(lost.site, reason, lost.library)
        yield from map(self.blind, derivations(self.trace, rows))

    def blind(self, gap: Gap) -> Blind:
        return self._blind(gap.site, gap.reason, gap.library, gap.method)

    def _blind(
        self, site: Site, reason: str, library: str | None, method: str | None = None
    ) -> Blind:
        is_split = library and not method and "split" in words(library.rpartition(".")[2])
        like = _HOLDOUT if is_split else _LIKE.get(method)
        return Blind(self.locate(site), reason, library, like)

    def _findings(
        self, scores: list[Score], nodes: Collection[Node]
    ) -> Iterator[tuple[str, Location]]:
        """A mistake lists one model's scores, but spoils all that share its place and split."""
        places = {node.location for node in nodes} | {self.locate(scores[0].site)}
        leaking = {node.location for node in nodes if node.saw == "both"}
        splits = {score.split.site for score in scores if score.split}
        for code, mistake in self.mistakes:
            at = self.locate(mistake.site)
            is_shared = at in places and mistake.split is not None and mistake.split.site in splits
            if (
                is_shared
                or (mistake.step and at in leaking)
                or not set(scores).isdisjoint(mistake.scores)
            ):
                yield code, at

    def _node(self, kind: Kind, site: Site, name: str, data: Table) -> Node:
        return Node(kind, self.locate(site), name, name_of(self.trace, data))

    def _metric(self, score: Score) -> str:
        if score.how in _METRICS:
            return _METRICS[score.how]
        if score.how == "cross-validation":
            return self.excerpt(score.site)
        is_named = score.how == "metric" and score.metric not in ("", "loss")
        return score.metric if is_named else self.excerpt(score.site)

    def _title(self, split: Split) -> str:
        if split.how in ("slice", "mask", "index", "sample"):
            return self.excerpt(split.site)
        return "a cross-validation" if split.name == "cv" else split.name


def _location(site: Site) -> Location:
    return site.location


def _excerpt(site: Site) -> str:
    code = " ".join(site.text.split())
    return code if len(code) <= _LONGEST_EXCERPT else code[: _LONGEST_EXCERPT - 3] + "..."


def _tables(score: Score, fits: list[Fit]) -> list[Table]:
    trained = [table for fit in fits for table in (fit.features, fit.labels)]
    return [table for table in (*trained, score.features, score.labels) if table]


def _traits(split: Split) -> tuple[tuple[str, str | int | bool | None], ...]:
    shuffled = is_random(split) or split.shuffled
    return (
        ("kind", split.how),
        ("folds", split.folds if split.repeated else None),
        ("shuffled", shuffled),
        ("seeded", all(draw.seeded for draw in split.draws) if split.draws else None),
        ("stratified", split.stratified),
        ("grouped", split.by_group),
        ("by_time", split.by_time),
    )


def _saw(rows: Rows | None, score: Score) -> Saw:
    trained, scored = score.fit and score.fit.features.rows, score.features.rows
    if not (rows and trained and scored):
        return "unknown"
    if trained.covers(rows) and trained.covers(scored):
        return "training"
    if rows.overlaps(scored):
        return "both" if rows.overlaps(trained) else "scored"
    if not rows.is_apart(scored):
        return "unknown"
    return "training" if rows.overlaps(trained) else "other"


def _bears_on(choice: Choice, score: Score) -> bool:
    """Whether the score has a say in a choice, or is of a model that had one before."""
    model = score.fit and score.fit.model
    return score in choice.scores or any(
        other.fit and other.fit.model is model for other in choice.scores
    )


def _why_untraced(score: Score) -> str:
    if score.fit is None:
        return "the model is not seen to be fitted"
    return "nothing shows whether the model was trained on the scored rows"
