"""What is known about a split: its fits and scores, and the evidence about its rows."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from leakcheck.core.finding import Level
from leakcheck.lineage.rows import Rows
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Event, Fact, Fit, Score, Split, Trace
from leakcheck.queries import remembered
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import story


def scores_of(trace: Trace, split: Split) -> list[Score]:
    """Its own scores; or those of its twin, or of a table that its held-out rows went into."""
    held = split.held or Rows()
    return _scores_by_split(trace).get(split) or [
        s for s in trace.scores if s.split and held and held <= (s.features.rows or Rows())
    ]


@remembered
def _scores_by_split(trace: Trace) -> dict[Split | None, list[Score]]:
    found: dict[Split | None, list[Score]] = {}
    for score in trace.scores:
        if score.how != "loss":
            found.setdefault(score.split, []).append(score)
    return found


def _scores_of_unseen_models(trace: Trace, split: Split) -> list[Score]:
    """The metrics that get its held-out labels, and the output of a hand-written model."""
    held = split.held.common_picks if split.held else frozenset()
    scores = (gap.score for gap in trace.gaps if gap.score and gap.can_precede(split))
    return [
        score.but(split=split)
        for score in scores
        if held and score.features.rows and held <= score.features.rows.common_picks
    ]


def fits_of(trace: Trace, split: Split) -> list[Fit]:
    scored = [score.fit for score in scores_of(trace, split) if score.fit]
    train = split.train
    return scored or [
        f for f in trace.fits if train and f.features.rows and train.covers(f.features.rows)
    ]


def only_samples(trace: Trace, split: Split) -> bool:
    """Whether one part is thrown away, and the other trains no model or serves another split."""
    if split.held is None or split.train is None or split.repeated or scores_of(trace, split):
        return False
    names = trace.names.get(split.held, [])
    if names == ["_"] and not fits_of(trace, split):
        return True
    scores = (score for score in trace.scores if score.split and score.fit)
    used = {table.rows for s in scores for table in (s.features, s.fit and s.fit.features) if table}
    is_kept = any(other.train in used for other in trace.splits if other.site == split.site)
    return names in ([], ["_"]) and split.how == "function" and is_kept


def without_lookback(rows: Rows, trained: Rows) -> Rows:
    """Held-out rows, less the last training rows that their first windows start from."""
    new = Rows(part for part in rows if Rows((part,)).is_apart(trained))
    tails = {pick for pick in rows.picks if pick.low is not None and pick.high is None}
    is_tail = all(part.picks & tails - {*trained.picks} for part in rows - new)
    return new if new and is_tail else rows


def label_columns(trace: Trace, split: Split) -> set[Hashable]:
    tables = [split.labels, *(fit.labels for fit in fits_of(trace, split))]
    return {name for table in tables if table for name in (table.column, *table.origins)} - {None}


def is_of_one_class(data: Table, labels: set[Hashable]) -> bool:
    picks = data.rows.common_picks if data.rows else ()
    return any(
        pick.nature == "filter" and pick.axis == ("column", name)
        for pick in picks
        for name in labels
    )


def facts_about(trace: Trace, split: Split, *kinds: str) -> list[Fact]:
    """Evidence that came with the rows, and evidence noted elsewhere about the same rows."""
    tables = [table for table in (split.data, split.labels) if table is not None]
    if split.in_turn:  # It may be a test of a loop's counter, which tells nothing of the rows.
        tables += [fit.features for fit in fits_of(trace, split)]
    carried = [table.facts[kind] for table in tables for kind in kinds if kind in table.facts]
    origins = {origin for table in tables if table.rows for origin in table.rows.origins}
    noted = [
        fact
        for fact in trace.facts
        if fact.kind in kinds and fact.rows and fact.rows.origins & origins
        if fact.context.root == split.context.root
    ]
    return carried + noted


def is_random(split: Split) -> bool:
    """Whether chance decides the held-out rows, in the split itself or in a shuffle before it."""
    is_mixed = split.shuffled is False and "shuffled" in split.data.facts
    return split.shuffled is True or (is_mixed and split.how != "mask")


def is_dealt(split: Split) -> bool:
    """Whether every nth row is held out, by a remainder or by a slice with a step."""
    return split.in_turn or (split.how == "slice" and split.shuffled is None)


def is_averaged_over(trace: Trace, split: Split, event: Event) -> bool:
    """Whether a loop repeats an event, and changes nothing about the model."""
    fits = fits_of(trace, split)
    shaping = {mark for fit in fits for mark in fit.model.shaped_by | fit.features.full_provenance}
    around = [
        loop for loop in event.context.loops if all(loop in fit.context.loops for fit in fits)
    ]
    return any(loop.counts and loop not in shaping for loop in around)


def title(split: Split) -> str:
    if split.name == "cv":
        return "an integer `cv`"
    if split.how == "mask":
        return "this condition"
    return f"this {split.name}" if split.how in ("slice", "index") else f"`{split.name}`"


def about_split(
    trace: Trace, split: Split, level: Level, fact: Fact | None = None, **fields: Any
) -> Mistake:
    """A mistake that stands where a split's fix goes."""
    scores = scores_of(trace, split) or _scores_of_unseen_models(trace, split)
    evidence = [(fact.site, fact.evidence)] if fact and fact.evidence else []
    site = fields.pop("site", split.origin)
    return Mistake(
        site=site,
        cause=split,
        level=level,
        related=[pair for pair in evidence + story(split, scores, most=1) if pair[0] != site],
        split=split,
        fit=next(iter(fits_of(trace, split)), None),
        scores=scores,
        fact=fact,
        column=fields.pop("column", fact.column if fact else None),
        **fields,
    )
