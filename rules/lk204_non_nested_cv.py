"""A search's best cross-validated score is reported as the result.

## What it finds

`best_score_`, or the best of a loop over cross-validated candidates, is shown, or the winner is
cross-validated again on the same rows; and no untouched or nested score exists. Using
`best_params_` alone is fine, and so is a single candidate. The finding stands where the best
score is read.

## Why it matters

The winner was picked for its score on these folds, so that score includes its luck.

## Wrong

```python
search = GridSearchCV(SVC(), {"C": [0.1, 1, 10]}).fit(X, y)
print(search.best_score_)
```

## Right

```python
search = GridSearchCV(SVC(), {"C": [0.1, 1, 10]})
print(cross_val_score(search, X, y, cv=5))
```

## How it is confirmed

For each fold, the other folds' scores choose the winner, which that fold then scores.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from leakcheck.lineage.trace import Choice, Score, Split, Trace
from leakcheck.queries import choosing
from leakcheck.queries.mistake import Mistake
from leakcheck.syntax import Site

INTERVENTION = "nest_search"


def check(trace: Trace) -> Iterator[Mistake]:
    told: set[Split | None] = set()  # A search may be asked for its winner many times.
    for choice in trace.choices:
        first = choice.scores[0]
        is_inner = any(loop.over == "folds" for loop in choice.context.loops)
        if not first.in_folds or is_inner or not trace.complete or _is_validated(trace, choice):
            continue
        for site, score in islice(_readings(trace, choice), first.split not in told):
            told.add(first.split)
            yield Mistake(
                site=site,
                cause=choice,
                level="warning",
                message="the best cross-validated score of a search is reported as the result",
                label="the winner's own score",
                help="cross-validate the whole search, or score its winner on untouched rows",
                related=[]
                if first.site == site
                else [(first.site, "candidates are compared here")],
                split=first.split,
                fit=first.fit,
                scores=[score],
                choice=choice,
            )


def _is_validated(trace: Trace, choice: Choice) -> bool:
    if choosing.has_untouched_score(trace, choice):
        return True
    rows, candidate = choosing.rows_behind(choice), choice.scores[0]
    beside = [s for s in trace.scores if s.order > candidate.order and s.split and s.sweeps]
    if rows and any(rows.is_apart(score.features.rows or rows) for score in beside):
        return True  # Each candidate is scored on untouched rows too.
    if any(choice in fit.model.shaped_by and fit.model.escaped for fit in trace.fits):
        return True
    is_nested = (any(o.over == "folds" for o in other.context.loops) for other in trace.choices)
    return any(is_nested) and any(score.fit and score.fit.nested for score in trace.scores)


def _readings(trace: Trace, choice: Choice) -> Iterator[tuple[Site, Score]]:
    first, rows = choice.scores[0], choosing.rows_behind(choice)
    if choice.reported and (choice.how != "search" or choice.read_at):
        yield choice.read_at or choice.site, first
    for score in trace.scores:
        if score.how == "best" and score.reported and score.fit is first.fit:
            yield score.site, score
        elif score.how == "cross-validation" and score.fit and choice in score.fit.model.shaped_by:
            if rows and score.features.rows and rows.covers(score.features.rows):
                yield score.site, score
