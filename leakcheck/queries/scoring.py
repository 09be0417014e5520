"""How the rows of a score relate to those that its model learned from, or was chosen on."""

from __future__ import annotations

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from leakcheck.queries import remembered
from leakcheck.queries.naming import purpose
from leakcheck.rows import Rows
from leakcheck.trace import Choice, Fit, Model, Score, Trace

Exposure = Literal["training", "overlap"]
FINAL = ("metric", "method", "arithmetic")
"""The ways in which a program scores a finished model."""


@remembered
def scores_by_fit(trace: Trace) -> dict[Fit | None, list[Score]]:
    found: dict[Fit | None, list[Score]] = defaultdict(list)
    for score in trace.scores:
        found[score.fit].append(score)
    return found


def fits_behind(score: Score) -> Iterator[Fit]:
    """The last fit, and those that an incremental model went on from."""
    fit = score.fit
    while fit is not None:
        if fit.can_precede(score):
            yield fit
        fit = fit.earlier


def seen_in(score: Score) -> Fit | None:
    """The fit that surely had some of the scored rows."""
    rows, labels = score.features.rows, score.labels
    for fit in fits_behind(score):
        if not (rows and fit.features.rows and fit.labels and fit.features.rows.overlaps(rows)):
            continue
        if labels and labels.rows and fit.labels.rows and labels.rows.dividing(fit.labels.rows):
            continue
        columns = (score.features.column, labels.column if labels else None)
        if rows.is_known or columns == (fit.features.column, fit.labels.column):
            return fit
    return None


def is_same_kind(model: Model, other: Model) -> bool:
    if not model.name or not other.name:
        return True
    return model.name in {other.name, *(member.name for member in other.members)}


def is_held_out(trace: Trace, rows: Rows) -> bool:
    """Whether the program treats these rows as held out, whatever was then done with them."""
    stated = purpose(trace, rows)
    if stated is not None:
        return stated != "train"
    sides = [pick for pick in rows.picks if pick.takes("held") and pick.split]
    newest = max(sides, key=lambda pick: pick.age, default=None)
    return bool(newest and newest.inside and newest in rows.common_picks)


@remembered
def exposures(trace: Trace) -> dict[Score, tuple[Exposure, Fit]]:
    """The scores of models on their own training rows that nothing excuses."""
    exposed = {score: seen_in(score) for score in trace.scores if score.how in FINAL}
    honest = [s for s in trace.scores if not exposed.get(s) and s.how not in ("loss", "search")]
    found: dict[Score, tuple[Exposure, Fit]] = {}
    for score, fit in exposed.items():
        rows = score.features.rows
        if not (fit and rows and fit.features.rows) or fit.model.task == "dummy":
            continue
        is_inference = fit.model.task == "inference"
        if is_inference and not (score.prediction and score.prediction.features.rows):
            continue
        is_all = rows.is_same(fit.features.rows)
        has_other = any(s.fit is None or is_same_kind(fit.model, s.fit.model) for s in honest)
        if is_held_out(trace, rows) and not (is_all and rows.whole):
            if not (is_all and any(other.fit is fit for other in honest)):
                found[score] = ("overlap", fit)
        elif (
            not is_inference
            and trace.complete
            and not has_other
            and not _may_be_scored_elsewhere(trace, fit)
        ):
            if score.context.root and not score.reported:
                continue  # A unit test that asserts on it, not a result.
            narrowing = set(fit.features.rows.picks) - set(rows.picks)
            is_split = any(pick.split and pick.split.how != "mask" for pick in narrowing)
            if fit.features.rows.covers(rows):
                found[score] = ("training", fit)
            elif not any(pick.nature == "opaque" for pick in narrowing):
                is_wider = is_split and purpose(trace, rows) != "train"
                found[score] = ("overlap" if is_wider else "training", fit)
    return found


def _may_be_scored_elsewhere(trace: Trace, fit: Fit) -> bool:
    if fit.model.escaped:
        return True
    return any(made.escaped and made.split for made in trace.predictions if made.fit is fit)


@remembered
def _unseen(trace: Trace) -> list[Score]:
    return [s for s in trace.scores if s.how not in ("loss", "search", "best") and not seen_in(s)]


def later_scores(trace: Trace, choice: Choice) -> Iterator[Score]:
    """The scores after a choice, other than on training rows."""
    scores = _unseen(trace)
    for score in scores[bisect(scores, choice.order, key=lambda score: score.order) :]:
        if score.can_precede(choice) and score not in choice.scores:
            yield score


def rows_behind(choice: Choice) -> Rows | None:
    """The rows whose labels had a say in a choice."""
    first = choice.scores[0]
    is_across_folds = first.in_folds and not is_within_fold(choice)
    if is_across_folds and first.split:
        rows = first.features.rows
        return rows and rows.without({p for p in rows.picks if p.split is first.split or p.loop})
    return first.features.rows


def is_within_fold(choice: Choice) -> bool:
    split = choice.scores[0].split
    return split is not None and any(loop.split is split for loop in choice.context.loops)


def has_untouched_score(trace: Trace, choice: Choice) -> bool:
    """Whether rows that had no say in a choice are scored after it."""
    rows = rows_behind(choice)
    return rows is not None and any(
        not rows.overlaps(other) and purpose(trace, other) != "train"
        for score in later_scores(trace, choice)
        if (other := score.features.rows)
    )


def searched_then_scored(trace: Trace, choice: Choice) -> list[Score]:
    """Held-out scores of the kind of model that a search tuned on those very rows."""
    rows, tuned = rows_behind(choice), choice.scores[0].fit
    if choice.how != "search" or rows is None or tuned is None:
        return []
    return [
        score
        for score in later_scores(trace, choice)
        if score.how in FINAL and score.split and not score.in_folds and score.fit
        if score.fit.model.name == tuned.model.name and score.features.rows
        if rows.covers(score.features.rows)
    ]
