"""How the rows of a score relate to those that its model learned from."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from leakcheck.lineage.events import Event
from leakcheck.lineage.purpose import Purpose, purpose_of, words
from leakcheck.lineage.rows import POSITIONS, Rows
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Fit, Model, Score, Trace
from leakcheck.queries import remembered
from leakcheck.queries.naming import purpose
from leakcheck.queries.testing import is_in_unit_test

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


@remembered
def seen_in(trace: Trace) -> dict[Score, Fit | None]:
    """For each score of a model, the fit that surely had some of the scored rows."""
    return {s: _fit_that_saw(s) for s in trace.scores if s.how not in ("loss", "search")}


def _fit_that_saw(score: Score) -> Fit | None:
    rows, labels = score.features.rows, score.labels
    if rows and rows.origins == POSITIONS.origins:
        return None  # Only the row numbers were followed, and not the table that they index.
    for fit in fits_behind(score):
        if not (rows and fit.features.rows and fit.labels and fit.features.rows.overlaps(rows)):
            continue
        if (
            labels
            and labels.rows
            and fit.labels.rows
            and _are_other_labels(labels.rows, fit.labels.rows)
        ):
            continue
        columns = (score.features.column, labels.column if labels else None)
        fitted = (fit.features.column, fit.labels.column)
        if all(isinstance(name, str) for name in columns + fitted) and not {*columns} & {*fitted}:
            continue  # Other entries of an archive, which need not hold the same rows.
        if rows.is_known or columns == fitted:
            return fit
    return None


def _are_other_labels(scored: Rows, learned: Rows) -> bool:
    """Labels from the other side of a split, or from another part's file, show other rows."""
    purposes = [{origin.purpose for origin in rows.origins} for rows in (scored, learned)]
    are_parts = None not in purposes[0] | purposes[1] and purposes[0].isdisjoint(purposes[1])
    return are_parts or bool(scored.dividing(learned))


def is_fallback_for(event: Event, other: Event) -> bool:
    """Whether an event stands in the `else` or the `except` of another."""
    if other.order > event.order or other.context.callers != event.context.callers:
        return False
    return event.context.is_handling or not event.can_precede(other)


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


def _is_lost(trace: Trace, score: Score, fit: Fit) -> bool:
    """Whether the same rows go by `train` here and `test` there: a split was not understood."""
    trained, scored = (_purpose_by_name(data) for data in (fit.features, score.features))
    rows = score.features.rows
    first_name = trace.names.get(rows, [""])[0] if rows else ""
    is_alike = rows == fit.features.rows and not (
        purpose_of(first_name) and rows and not rows.whole
    )
    return is_alike and trained == "train" and scored in ("test", "validation")


def _purpose_by_name(data: Table) -> Purpose | None:
    return purpose_of(data.name or "")


@remembered
def exposures(trace: Trace) -> dict[tuple[Exposure, Fit], list[Score]]:
    """For each fit, its scores on its own training rows that nothing excuses."""
    seen = {score: fit for score, fit in seen_in(trace).items() if score.how in FINAL}
    honest = [score for score in seen_in(trace) if not seen.get(score)]
    found = defaultdict(list)
    for score, fit in seen.items():
        if fit and (exposure := _exposure(trace, score, fit, honest)):
            found[exposure, fit].append(score)
    # Where nothing else is scored, what training logs for the held-out rows is the result.
    finished = {score.fit for score in trace.scores if score.how in FINAL}
    for score, fit in seen_in(trace).items():
        if fit and score.how == "monitor" and score.fit is fit and fit not in finished:
            if _exposure(trace, score, fit, []) == "overlap":
                found["overlap", fit].append(score)
    return found


def _exposure(trace: Trace, score: Score, fit: Fit, honest: list[Score]) -> Exposure | None:
    scored, trained, task = score.features.rows, fit.features.rows, fit.model.task
    is_forecast = not (score.prediction and score.prediction.features.rows)
    if not scored or not trained or task == "dummy" or _is_lost(trace, score, fit):
        return None
    if is_in_unit_test(score):
        return None
    if _is_trained_by_hand(fit) and not _has_learned_the_labels(score, fit):
        return None
    if is_forecast and not _is_of_its_own_history(trace, scored, trained, fit):
        return None
    if _is_trained_by_hand(fit) and not score.split:  # Slice by slice, it meets all the rows.
        moving = (p for p in trained.picks if p.loop and p.loop not in score.context.loops)
        trained = trained.without({p for p in moving if p.loop and p.loop.over != "folds"})
    narrowing = set(trained.picks) - set(scored.picks)
    if any(pick.nature == "opaque" and not pick.takes("derived") for pick in narrowing):
        return None
    is_all = scored.is_same(trained)
    if is_held_out(trace, scored) and not (is_all and scored.whole):
        return None if is_all and any(other.fit is fit for other in honest) else "overlap"
    if is_all and _poses_as_test_set(trace, score, fit, honest):
        return "overlap"
    # Earlier stages excuse neither a new model nor a stage that evaluates on more rows.
    first_stage = (fit if trained.covers(scored) else score).context.stage
    honest = [other for other in honest if other.context.stage >= first_stage]
    is_asserted = score.context.root and not score.reported
    if task == "inference" or is_asserted or _may_be_scored_elsewhere(trace, fit, honest):
        return None
    if trained.covers(scored):
        either = (scored, (score.labels and score.labels.rows) or scored)
        is_lost = _is_trained_by_hand(fit) and any(_may_be_held_out(trace, rows) for rows in either)
        return None if is_lost or _is_logged_loss(trace, score, fit) else "training"
    # Some scored rows were trained on. That is sure only where real splits tell the two apart.
    unshared = set(trained.picks) ^ set(scored.picks)
    if all(pick.split and pick.split.how != "mask" for pick in unshared):
        return "training" if purpose(trace, scored) == "train" else "overlap"
    return None


def _is_logged_loss(trace: Trace, score: Score, fit: Fit) -> bool:
    """Whether the loop that trains a model works out its loss once more, to show it."""
    is_loss = any(s.how == "loss" and s.site == score.site for s in scores_by_fit(trace)[fit])
    return is_loss and bool(score.context.loops) and score.context.loops == fit.context.loops


def _is_trained_by_hand(fit: Fit) -> bool:
    return fit.model.incremental and bool(fit.context.loops)


def _has_learned_the_labels(score: Score, fit: Fit) -> bool:
    """False for a self-supervised network, and for what a training step logs of its own batch."""
    scored, learned = score.labels, fit.labels
    if not (scored and learned and scored.rows and learned.rows):
        return True
    if fit.features.form == "row" and fit.context.loops[-1] in score.context.loops:
        return False
    are_other_items = scored.column != learned.column and learned.column == fit.features.column
    return scored.rows.overlaps(learned.rows) and not are_other_items


def _may_be_held_out(trace: Trace, scored: Rows) -> bool:
    """Whether a sampler, an offset or a mask of weights may pick from them, out of sight."""
    held = [
        rows == scored or "mask" in words(name)
        for rows, names in trace.names.items()
        for name in names
        if purpose_of(name) in ("test", "validation")
    ]
    return bool(held) and all(held)


def _poses_as_test_set(trace: Trace, score: Score, fit: Fit, honest: list[Score]) -> bool:
    """Whether the training part of a split is scored by a test set's name, and no test set is."""
    rows = score.features.rows
    if not rows or rows.whole or purpose(trace, rows) != "train":
        return False
    loops = score.prediction.context.loops if score.prediction else ()
    names = [score.features.name, *(loop.name for loop in loops if loop.over == "rows")]
    others = [other for other in honest if other.fit and other.fit.model is fit.model]
    return "test" in (purpose_of(name or "") for name in names) and all(
        other.site != score.site and purpose(trace, other.features.rows) == "validation"
        for other in others
    )


def _is_of_its_own_history(trace: Trace, scored: Rows, trained: Rows, fit: Fit) -> bool:
    """Whether a forecast is held against rows that the model surely had before it."""
    if fit.model.task == "inference" or fit.context.loops:
        return False  # A loop may add each row to the history after its forecast.
    # Series that are cut one by one are the same rows under two names.
    purposes = set(map(purpose_of, trace.names.get(scored, ()))) - {None}
    return trained.covers(scored) and len(purposes) < 2


def _may_be_scored_elsewhere(trace: Trace, fit: Fit, honest: list[Score]) -> bool:
    if fit.model.escaped or not trace.complete:
        return True
    honest = [score for score in honest if score.fit or score.features.rows != fit.features.rows]
    if any(score.fit is None or is_same_kind(fit.model, score.fit.model) for score in honest):
        return True
    return any(made.escaped and made.split for made in trace.predictions if made.fit is fit)
