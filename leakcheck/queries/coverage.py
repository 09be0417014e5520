"""Which reported scores the analysis followed from split to score, and what it could not follow."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from leakcheck.lineage.purpose import purpose_of
from leakcheck.lineage.rows import Rows
from leakcheck.lineage.trace import Event, Fit, Gap, Score, Trace
from leakcheck.queries import remembered
from leakcheck.queries.naming import purpose, scored_name
from leakcheck.queries.scoring import FINAL, fits_behind, is_held_out, seen_in

if TYPE_CHECKING:
    from leakcheck.core.flows import Count, Standing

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
            by_place.setdefault(place, {}).setdefault(_way(score), []).append(score)
    return [
        _reading(trace, scores)
        for by_split in by_place.values()
        for scores in _join_alternatives(list(by_split.values()))
    ]


def _way(score: Score) -> Hashable:
    """The places in the code that give the scored rows."""
    rows = score.features.rows or Rows()
    cuts = {pick.split.site for pick in rows.picks if pick.split and not pick.loop}
    return score.split and score.split.site, frozenset(cuts | {o.site for o in rows.origins})


def _role(trace: Trace, score: Score) -> str | None:
    if standing_of(trace, score) == "training":
        return "train"
    return purpose(trace, score.features.rows) or purpose_of(scored_name(trace, score) or "")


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


def tally(trace: Trace) -> list[Count]:
    """What a summary counts. A fit that is "scored" here is no gap in any other run."""
    found: list[tuple[str, str, Event]] = []
    turns = Counter[str]()
    for role, standing, (score, *_) in readings(trace):
        key = f"{_place(score)} {role} {_place(score.split) if score.split else ''}"
        turns[own := f"{key} {score.context.stage} {score.context.root}"] += 1
        kind = "untraced" if standing == "untraced" else "traced"
        found.append((kind, f"{key} {turns[own]}", score))
    found += [("untraced", _place(fit), fit) for fit in unscored_fits(trace)]
    if len(trace.stages) > 1:
        found += [
            ("scored", _place(s.fit), s.fit) for s in trace.scores if s.fit and s.how in FINAL
        ]
    for gap in open_gaps(trace):
        if gap.kind == "metric":
            found.append(("untraced", _place(gap), gap))
        elif gap.library:
            found.append(("library", gap.library.partition(".")[0], gap))
    uses: list[Fit | Score] = [*trace.fits, *trace.scores]
    for use in uses:
        found += [("library", name.partition(".")[0], use) for name in _libraries(trace, use)]
    counts = (
        (kind, key, str(e.site.block.source.path), trace.stages[e.context.stage], e.context.root)
        for kind, key, e in found
    )
    return list(dict.fromkeys(counts))


def _place(event: Event) -> str:
    return ":".join(map(str, event.site.location))


def _libraries(trace: Trace, use: Fit | Score) -> Iterator[str]:
    rows = use.features.rows or Rows()
    lost = [*(origin.unknown for origin in rows.origins), *derivations(trace, rows)]
    return (cause.library for cause in lost if cause and cause.library)


def derivations(trace: Trace, rows: Rows) -> list[Gap]:
    """The unknown calls that some rows came out of."""
    axes = {pick.axis for pick in rows.picks if pick.takes("derived")}
    return [gap for gap in trace.gaps if gap.order in axes] if axes else []
