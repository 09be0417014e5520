"""Which reported scores the analysis followed from split to score, and what it could not follow."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from leakcheck.lineage.purpose import purpose_of
from leakcheck.lineage.trace import Event, Fit, Gap, Score, Trace
from leakcheck.queries import remembered
from leakcheck.queries.naming import purpose
from leakcheck.queries.scoring import fits_behind, is_held_out, seen_in

if TYPE_CHECKING:
    from leakcheck.core.flows import Standing

_WORST_FIRST: tuple[Standing, ...] = ("overlap", "training", "held-out", "untraced")


class Reading(NamedTuple):
    """A score as a reader of the code counts it: its alternatives, models and folds are one."""

    role: str | None
    """What the scored rows are for."""
    standing: Standing
    scores: list[Score]


def standing_of(trace: Trace, score: Score) -> Standing:
    rows, fit = score.features.rows, seen_in(trace).get(score)
    if score.how == "out-of-bag":
        return "held-out"
    if not (rows and fit and fit.features.rows):
        return "held-out" if score.split else "untraced"
    stated = purpose_of(score.features.name or "")
    if rows == fit.features.rows and rows.is_vague and stated in ("test", "validation"):
        return "untraced"
    is_trained = fit.features.rows.covers(rows) and not is_held_out(trace, rows)
    return "training" if is_trained else "overlap"


@remembered
def readings(trace: Trace) -> list[Reading]:
    by_place: dict[Hashable, dict[Hashable, list[Score]]] = {}
    for score in trace.scores:
        if score.how not in ("loss", "search"):
            place = score.site, score.context.root, _role(trace, score)
            split = score.split and score.split.site
            by_place.setdefault(place, {}).setdefault(split, []).append(score)
    return [
        _reading(trace, scores)
        for by_split in by_place.values()
        for scores in _join_alternatives(list(by_split.values()))
    ]


def _role(trace: Trace, score: Score) -> str | None:
    if standing_of(trace, score) == "training":
        return "train"
    return purpose(trace, score.features.rows) or purpose_of(score.features.name or "")


def _join_alternatives(groups: list[list[Score]]) -> list[list[Score]]:
    joined: list[list[Score]] = []
    for group in groups:
        if rival := next((old for old in joined if not old[0].can_precede(group[0])), None):
            rival += group
        else:
            joined.append(group)
    return joined


def _reading(trace: Trace, scores: list[Score]) -> Reading:
    standing = min((standing_of(trace, score) for score in scores), key=_WORST_FIRST.index)
    return Reading(_role(trace, scores[0]), standing, scores)


@remembered
def unscored_fits(trace: Trace) -> list[Fit]:
    """A refit of a kind of model that was scored, as for a submission, is not among them."""
    scores = [score for score in trace.scores if score.how != "loss"]
    scored = {fit for score in {s.fit: s for s in scores}.values() for fit in fits_behind(score)}
    models = {model for fit in scored for model in (fit.model, *fit.model.members)}
    known = {fit.site for fit in scored} | {model.name or model for model in models}
    return [
        fit
        for fit in trace.fits
        if fit.model.task not in ("unsupervised", "inference")
        if known.isdisjoint((fit.site, fit.model.name or fit.model))
    ]


@remembered
def open_gaps(trace: Trace) -> list[Gap]:
    """A metric that gets a prediction on some path is a score, and no gap."""
    scored = {(score.site, score.context.callers) for score in trace.scores}
    return [
        gap
        for gap in trace.gaps
        if gap.kind != "derived"
        if gap.kind != "metric" or (gap.site, gap.context.callers) not in scored
    ]


def tally(trace: Trace) -> Iterator[tuple[str, Hashable, Event]]:
    """What a summary counts: its kind, what tells it from the others, and its event."""
    for role, standing, (score, *_) in readings(trace):
        split = score.split and score.split.site.location
        kind = "untraced" if standing == "untraced" else "traced"
        yield kind, (score.site.location, role, split), score
    uses: list[Fit | Score] = [*trace.fits, *trace.scores]
    for event in uses:
        for origin in event.features.rows.origins if event.features.rows else ():
            if origin.unknown and origin.unknown.library:
                yield "library", origin.unknown.library.partition(".")[0], event
    for fit in unscored_fits(trace):
        yield "untraced", fit.site.location, fit
    for gap in open_gaps(trace):
        if gap.kind == "metric":
            yield "untraced", gap.site.location, gap
        elif gap.library:
            yield "library", gap.library.partition(".")[0], gap
