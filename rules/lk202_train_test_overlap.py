"""Rows that are scored as held out were among the training rows.

## What it finds

A model is fitted on everything and scored on a part; slices or samples overlap; a model from
one split is scored on the held-out part of another; a network goes on from fold to fold
without being rebuilt; `take` and `skip` cut a data set that is reshuffled on each pass; or a set
that is named as the test set is built from the training rows.

A final refit on all rows is fine if it is not scored again.

## Why it matters

The score looks like a held-out one, and is a training score.

## Wrong

```python
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = DecisionTreeRegressor(random_state=0).fit(X, y)
print(model.score(X_test, y_test))
```

## Right

```python
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = DecisionTreeRegressor(random_state=0).fit(X_train, y_train)
print(model.score(X_test, y_test))
```

## How it is confirmed

The program runs again with the scored rows left out of the fit, or with the model reset for each
fold. `confirm` also finds a test file that shares rows with the training file.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.trace import Fit, Score, Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import held_out, named, scored_name, story
from leakcheck.queries.scoring import FINAL, exposures, scores_by_fit

INTERVENTION = "drop_scored_rows"


def check(trace: Trace) -> Iterator[Mistake]:
    for (exposure, fit), scores in exposures(trace).items():
        if exposure == "overlap":
            scored = held_out(scored_name(trace, scores[0]))
            trained = named(trace, fit.features, "a table")
            message = f"the model was fitted on {trained}, which shares rows with {scored}"
            yield _mistake(trace, scores, fit, message, "fit on the training part alone")
    for fit in trace.fits:
        if scores := [s for s in scores_by_fit(trace)[fit] if _goes_on_across_folds(trace, s, fit)]:
            message = "the model is not rebuilt between folds, so it has trained on these rows"
            yield _mistake(trace, scores, fit, message, "build a new model in each fold")


def suspects(trace: Trace) -> Iterator[Mistake]:
    for fit in trace.fits:
        scores = [s for s in scores_by_fit(trace)[fit] if s.how in FINAL]
        if scores := [s for s in scores if s.split and s.split.how == "files"]:
            message = "the data that is scored shares rows with the data that was trained on"
            yield _mistake(trace, scores, fit, message, "drop the shared rows from one of them")


def _goes_on_across_folds(trace: Trace, score: Score, fit: Fit) -> bool:
    split, model = score.split, fit.model
    if not (split and score.in_folds and model.incremental and score.how in FINAL):
        return False
    walks_forward = split.by_time or (split.how == "slice" and len(fit.features.rows or ()) == 1)
    if walks_forward or split.how in ("cross-validation", "search") or model.escaped:
        return False
    if any(loop.counts and loop not in fit.context.loops for loop in model.context.loops):
        return False  # One for each fold was built beforehand.
    folds = next(loop for loop in fit.context.loops if loop.split is split)
    # One that the first fold builds is kept if the fold's own score has met it before.
    is_kept = score.context.loops[-1:] == (folds,) and any(
        other.fit and other.fit.model is model and other.order < fit.order
        for other in trace.scores
        if (other.site, other.context.callers) == (score.site, score.context.callers)
        if other.can_precede(fit)
    )
    return (model.order < folds.order or is_kept) and (model.reset or 0) < folds.order


def _mistake(trace: Trace, scores: list[Score], fit: Fit, message: str, advice: str) -> Mistake:
    score = scores[0]
    own = (split for split in trace.splits if split.held == score.features.rows)
    return Mistake(
        site=score.site,
        cause=score,
        level="error",
        message=message,
        label="not held out",
        help=advice,
        related=[(fit.site, "trained here"), *story(None, scores[1:])],
        split=score.split or next(own, None),
        fit=fit,
        scores=scores,
    )
