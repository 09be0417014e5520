"""What the scored rows are for, and whether a choice left any of them untouched."""

from __future__ import annotations

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, takewhile

from leakcheck.lineage.purpose import Purpose, purpose_of
from leakcheck.lineage.rows import Rows
from leakcheck.lineage.trace import Choice, Score, Trace
from leakcheck.queries import remembered
from leakcheck.queries.naming import loader_of, purpose
from leakcheck.queries.scoring import FINAL, seen_in
from leakcheck.syntax import Site


@remembered
def _unseen(trace: Trace) -> list[Score]:
    return [score for score, fit in seen_in(trace).items() if not fit and score.how != "best"]


def later_scores(trace: Trace, choice: Choice) -> Iterator[Score]:
    """The scores after a choice, other than on training rows."""
    return _later(_unseen(trace), choice)


def _later(scores: list[Score], choice: Choice) -> Iterator[Score]:
    for score in scores[bisect(scores, choice.order, key=lambda score: score.order) :]:
        if score.can_precede(choice) and score not in choice.scores:
            yield score


def rows_behind(choice: Choice) -> Rows | None:
    """The rows whose labels had a say in a choice."""
    first = next((score for score in choice.scores if score.split), choice.scores[0])
    is_across_folds = first.in_folds and not is_within_fold(choice)
    if is_across_folds and first.split:
        rows = first.features.rows
        return rows and rows.without({p for p in rows.picks if p.split is first.split or p.loop})
    return first.features.rows


def is_within_fold(choice: Choice) -> bool:
    split = choice.scores[0].split
    return split is not None and any(loop.split is split for loop in choice.context.loops)


def purpose_of_scored(trace: Trace, score: Score) -> Purpose | None:
    """What the scored rows were named as, or else the narrowest set that they were taken from."""
    stated = _first_purpose(trace, score)
    if stated == "train" and score.split:  # A class that loads any part may call it `X_train`.
        names = (*trace.names.get(score.features.rows or Rows(), ()), loader_of(score.prediction))
        later = (purpose_of(name or "") for name in names)
        return next((other for other in later if other not in (None, stated)), stated)
    return "test" if stated == "validation" and _is_made_of_test_rows(trace, score) else stated


def _is_made_of_test_rows(trace: Trace, score: Score) -> bool:
    """Whether rows that were named for testing became a validation set, without a draw."""
    rows = score.features.rows or Rows()
    for named in takewhile(lambda earlier: earlier != rows, _named_sets(trace)):
        if purpose(trace, named) == "test" and _is_taken_from(rows, named, score):
            cuts = set(rows.picks).difference(named.picks)
            if all(pick.nature in ("order", "opaque") for pick in cuts):
                return True
    return False


def _first_purpose(trace: Trace, score: Score) -> Purpose | None:
    for rows in (table.rows for table in (score.features, score.labels) if table and table.rows):
        if stated := purpose(trace, rows):
            return stated
        sets = [named for named in _named_sets(trace) if _is_taken_from(rows, named, score)]
        if sets:
            return purpose(trace, max(sets, key=lambda named: len(named.common_picks)))
        files = {origin.purpose for origin in rows.origins}
        if len(files) == 1 and None not in files and not _is_cut_by_split(score):
            return files.pop()
    scored = score.features.rows or Rows()
    names = trace.names.get(scored, [])
    named_as = set(map(purpose_of, [score.features.name or "", *names])) - {None}
    if score.split and not (names or named_as) and {o.purpose for o in scored.origins} == {"train"}:
        return "validation"  # Held back from a training file, under a name that was lost.
    return named_as.pop() if len(named_as) == 1 else None if named_as else _purpose_of_loop(score)


def _purpose_of_loop(score: Score) -> Purpose | None:
    """Inputs that were lost on their way are made from the rows that a loop goes through."""
    training = score.fit.context.loops if score.fit else ()
    loops = score.prediction.context.loops if score.prediction else ()
    names = (loop.name for loop in reversed(loops) if loop.name and loop not in training)
    return next(filter(None, map(purpose_of, names)), None)


@remembered
def _named_sets(trace: Trace) -> list[Rows]:
    return [rows for rows in trace.names if purpose(trace, rows)]


def _is_cut_by_split(score: Score) -> bool:
    return bool(score.split and score.split.how != "files")


def _is_taken_from(rows: Rows, named: Rows, score: Score) -> bool:
    trained = score.fit.features.rows if score.fit else None
    return named.covers(rows) and not (trained and named.overlaps(trained))


def has_untouched_score(trace: Trace, choice: Choice) -> bool:
    """Whether rows that had no say in a choice give a score of its outcome."""
    rows = rows_behind(choice)
    if rows is None:
        return False
    if _leaves_the_test_to_others(choice, rows):
        return True
    # Where scores on several sets of rows went in, the code does not show which of them decided.
    rivals = [score for score in choice.scores if score.split and not score.in_folds]
    on_test = {purpose_of_scored(trace, score) for score in rivals or choice.scores} == {"test"}
    if not on_test and any(
        score.can_precede(rivals[0]) and rows.is_apart(score.features.rows or rows)
        for score in rivals
    ):
        return True
    if not on_test and _is_tried_on_an_outer_part(trace, choice, rows):
        return True
    epochs = {loop for score in choice.scores for loop in score.sweeps}
    unspent = _unspent(trace).get(None if on_test else choice.site, _unseen(trace))
    beside = (s for s in unspent if epochs.intersection(s.sweeps) and s.can_precede(choice))
    return any(
        not rows.overlaps(other) and _is_final(trace, score, choice, on_test=on_test)
        for score in chain(_later(unspent, choice), () if on_test else beside)
        if (other := score.features.rows)
    )


@remembered
def _unspent(trace: Trace) -> dict[Site | None, list[Score]]:
    """For each place of a choice, and under None for all, the scores on rows that it left alone."""
    spent: dict[Site | None, set[Rows | None]] = defaultdict(set)
    for choice in trace.choices:
        for site in (choice.site, None):
            spent[site].update(score.features.rows for score in choice.scores)
    return {
        site: [score for score in _unseen(trace) if score.features.rows not in rows]
        for site, rows in spent.items()
    }


def _leaves_the_test_to_others(choice: Choice, rows: Rows) -> bool:
    """A unit test gives no result, and whoever hands over a training part has kept the rest."""
    splits = (pick.split for pick in rows.common_picks if pick.takes("held") and not pick.inside)
    if any(split and split.context.stage < choice.context.stage for split in splits):
        return True

    root = choice.context.root
    is_given = all(origin.purpose == "train" and not origin.site for origin in rows.origins)
    return root is not None and (is_given or root.rpartition(".")[2].startswith("test_"))


def _is_tried_on_an_outer_part(trace: Trace, choice: Choice, rows: Rows) -> bool:
    """Whether a test part that was split off first is predicted, by a model that was lost."""
    return any(
        made.order > choice.order and made.can_precede(choice) and purpose(trace, other) == "test"
        for made in trace.predictions
        if not made.fit and (other := made.features.rows) and rows.dividing(other)
    )


def _is_final(trace: Trace, score: Score, choice: Choice, *, on_test: bool) -> bool:
    """Whether a score on other rows than those of a choice is the program's result."""
    stated, first = purpose_of_scored(trace, score), choice.scores[0]
    is_earlier = score.order < (choice.order if stated else choice.scores[-1].order)
    if stated == "train" or (is_earlier and stated != "test"):
        return False
    if not on_test:
        return True
    if stated == "test":  # Two readings of the test rows need not be known as the same rows.
        rows = score.features.rows
        return bool(rows and rows.is_apart(first.features.rows or rows))
    return score.how != "monitor" and not set(first.sweeps).intersection(score.sweeps)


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
