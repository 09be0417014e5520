"""What was held out from each fit, and which learned steps saw it all the same."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from leakcheck.core.finding import Level
from leakcheck.lineage.provenance import Provenance, among, provenance_of
from leakcheck.lineage.purpose import names_a_moment, names_a_subject
from leakcheck.lineage.rows import Rows
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Event, Fit, Score, Split, Step, Trace
from leakcheck.queries import remembered
from leakcheck.queries.splits import is_of_one_class, is_random, without_lookback


class Holdout(NamedTuple):
    """Training rows, and rows that were kept from them."""

    split: Split
    event: Event
    """The fit, or else the split."""
    train: list[Rows]
    held: list[Rows]
    provenance: Provenance
    """What shaped the training rows."""
    scores: list[Score]
    in_folds: bool
    is_used: bool
    """The held-out rows are scored, or are left for other code to score."""

    @property
    def fit(self) -> Fit | None:
        return self.event if isinstance(self.event, Fit) else None


class Leak(NamedTuple):
    step: Step
    holdout: Holdout
    level: Level


def _rows(*tables: Table | None) -> list[Rows]:
    return [table.rows for table in tables if table is not None and table.rows is not None]


@remembered
def holdouts(trace: Trace) -> list[Holdout]:
    found: dict[tuple[Fit, Split], Holdout] = {}

    def of(fit: Fit, split: Split, held: list[Rows], *, is_used: bool) -> Holdout:
        if (fit, split) not in found:
            in_folds = split.folds_over(fit)
            train, provenance = (
                _rows(fit.features, fit.labels),
                provenance_of([fit.features, fit.labels]),
            )
            is_used = is_used or in_folds
            found[fit, split] = Holdout(split, fit, train, held, provenance, [], in_folds, is_used)
        return found[fit, split]

    for score in trace.scores:
        if score.fit and score.split and score.can_precede(score.fit):
            trained = _rows(score.fit.labels)
            labels = [r for r in _rows(score.labels) if not any(map(r.overlaps, trained))]
            held = _rows(score.features) + labels
            if fitted := score.fit.features.rows:
                held = [without_lookback(rows, fitted) if len(rows) > 1 else rows for rows in held]
            of(score.fit, score.split, held, is_used=True).scores.append(score)
    for made in sorted(trace.predictions, key=lambda made: not (made.saved or made.escaped)):
        if made.fit and made.split and made.split.how != "files" and made.can_precede(made.fit):
            of(made.fit, made.split, _rows(made.features), is_used=made.saved or made.escaped)
    used = {holdout.split for holdout in found.values() if holdout.is_used}
    left = (_left_to_others(trace, split) for split in trace.splits if split not in used)
    return [*found.values(), *filter(None, left)]


def _left_to_others(trace: Trace, split: Split) -> Holdout | None:
    """A split whose parts are saved or returned, or that stands in a script with no model."""
    train, held = split.train, split.held
    if train is None or held is None or split.how in ("search", "cross-validation"):
        return None
    if split.how == "files" and trace.fits:
        return None
    fits = [fit for fit in trace.fits if fit.can_precede(split)]
    is_exported = any(data.rows and held.covers(data.rows) for data in trace.exported)
    is_unseen = any(f.model.escaped and f.features.rows == train for f in fits)
    if fits and not is_exported and not is_unseen:
        return None
    saved = [data for data in trace.exported if data.rows == train]
    provenance = provenance_of([split.data, split.labels, *trace.holders.get(train, ()), *saved])
    return Holdout(split, split, [train], [held], provenance, [], split.repeated, is_used=True)


def saw(step: Step, parts: list[Rows]) -> bool:
    return step.data.rows is not None and any(map(step.data.rows.overlaps, parts))


@remembered
def leaks(trace: Trace) -> list[Leak]:
    return list(_leaks(trace))


def _leaks(trace: Trace) -> Iterator[Leak]:
    is_checked_later = cache(partial(_has_untouched_score, trace))
    for holdout in holdouts(trace):
        for step in among(holdout.provenance, Step):
            if (
                step.learns
                and step.can_precede(holdout.event)
                and not _defines_label(step, holdout)
            ):
                saw_both = saw(step, holdout.held) and saw(step, holdout.train)
                if saw_both and not _keeps_groups_whole(holdout, step):
                    yield Leak(step, holdout, _level(step, holdout, is_checked_later))


def _keeps_groups_whole(holdout: Holdout, step: Step) -> bool:
    """A total for each date, or for each subject, stays on one side of a split by the same."""
    split, keys = holdout.split, step.data.keys if step.data.form == "groups" else ()
    cuts = (train.dividing(held) for train in holdout.train for held in holdout.held)
    if any(cut and cut[0].axis == ("column", key) for cut in cuts for key in keys):
        return True
    is_in_order = split.by_time or (split.how == "slice" and "timed" in split.data.facts)
    if is_in_order and not is_random(split) and any(map(names_a_moment, keys)):
        return True
    is_by_subject = (split.by_group and split.how != "mask") or "per-subject" in split.data.facts
    return is_by_subject and any(map(names_a_subject, keys))


def _defines_label(step: Step, holdout: Holdout) -> bool:
    features = holdout.fit.features if holdout.fit else holdout.split.data
    labels = holdout.fit.labels if holdout.fit else holdout.split.labels
    is_of_features = step.data.column is None and step.data.name == holdout.split.data.name
    is_clustering = step.model and step.model.task == "unsupervised" and not step.rescales
    if labels is None or (step.model and not (is_clustering or is_of_features and step.data.name)):
        return False
    return step in labels.full_provenance and step not in features.full_provenance


def _level(step: Step, holdout: Holdout, is_checked_later: Callable[[Step], bool]) -> Level:
    is_labelled = is_supervised(step, holdout.fit)
    # Dropping sparse columns is a matter of judgement. Ranking columns by the label is not.
    ranks_by_label = is_labelled and step.picks_columns and step.data.form != "mask"
    # A pipeline's last step may pick its own settings by cross-validation, as `RidgeCV` does.
    is_in_pipeline = step.model is not None and step.site == holdout.split.site
    if (step.is_minor and not ranks_by_label) or not holdout.is_used or is_in_pipeline:
        return "note"
    if is_labelled:
        return "error"
    only_watched = bool(holdout.scores) and all(score.how == "monitor" for score in holdout.scores)
    is_inner = holdout.in_folds or holdout.split.how == "built-in" or only_watched

    return "note" if is_inner and is_checked_later(step) else "warning"


def is_supervised(step: Step, fit: Fit | None) -> bool:
    if step.supervised or fit is None or fit.labels is None:
        return step.supervised
    data, label = step.data, fit.labels
    if step not in fit.features.full_provenance or not label.origins:
        return False
    keys = set(data.keys) if data.form == "groups" else set()
    is_by_class = is_of_one_class(data, {label.column}) or label.column in keys
    return is_by_class or (label.origins <= data.origins and step not in label.full_provenance)


def _has_untouched_score(trace: Trace, step: Step) -> bool:
    seen = step.data.rows
    return seen is not None and any(
        score.features.rows and not score.in_folds and seen.is_apart(score.features.rows)
        for score in trace.scores
        if score.can_precede(step) and score.how != "loss"
    )


def action(step: Step) -> str:
    """What a step does, as the subject and verb of a sentence."""
    if step.kind in ("transformer", "encoder"):
        return f"`{step.name}` is fitted on" if step.name else "a transformer is fitted on"
    return f"`{step.name}` is computed over"
