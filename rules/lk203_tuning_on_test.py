"""The rows that choose a model also give its final score.

## What it finds

Scores on held-out rows pick a hyperparameter, threshold, feature set, seed, epoch or model: by
`max`, `if better`, early stopping, a best checkpoint, an optimiser, or a search that included
those rows. A sweep over the test rows counts too, if a model of that kind is then refitted and
scored on them.

It is fine if other, untouched rows give the final score. It is a note if the rows are named as
validation rows or are a fold, or if nothing follows a sweep.

## Why it matters

The best of many noisy scores is partly luck, and that luck is reported as skill. The fewer the
rows and the more the candidates, the larger the gap.

## Wrong

```python
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
scores = []
for k in range(1, 30):
    scores.append(KNeighborsRegressor(k).fit(X_train, y_train).score(X_test, y_test))
print(max(scores))
```

## Right

```python
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
search = GridSearchCV(KNeighborsRegressor(), {"n_neighbors": range(1, 30)})
print(search.fit(X_train, y_train).score(X_test, y_test))
```

## How it is confirmed

From each candidate's recorded predictions, the winner is chosen on some of the held-out rows
and scored on the others.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from leakcheck.lineage.trace import Choice, Score, Trace
from leakcheck.queries import scoring
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import named, purpose, story

INTERVENTION = "choose_on_other_rows"
MOST_FINALS = 20


def check(trace: Trace) -> Iterator[Mistake]:
    for choice in [*trace.choices, *_sweeps_read_by_eye(trace)]:
        if scoring.has_untouched_score(trace, choice):
            continue
        if choice.how == "search":
            if finals := scoring.searched_then_scored(trace, choice):
                yield _mistake(trace, choice, choice.scores[0], finals, finals[0])
            continue
        driving = [score for score in choice.scores if _is_on_held_out_rows(trace, score)]
        if driving and (not driving[0].in_folds or scoring.is_within_fold(choice)):
            yield _mistake(
                trace, choice, driving[0], _final_scores(trace, choice, driving), driving[0]
            )


def _is_on_held_out_rows(trace: Trace, score: Score) -> bool:
    if score.how in ("loss", "best", "search") or scoring.seen_in(trace)[score]:
        return False
    tables = filter(None, (score.features, score.labels))
    return bool(score.split) or any(purpose(trace, table.rows) == "test" for table in tables)


def _sweeps_read_by_eye(trace: Trace) -> Iterator[Choice]:
    chosen = {score.site for choice in trace.choices for score in choice.scores}
    told = {(s.fit, s.features.rows) for choice in trace.choices for s in choice.scores}
    for score in trace.scores:
        is_new = score.site not in chosen and (score.fit, score.features.rows) not in told
        if score.how in scoring.FINAL and score.fit and is_new:
            told.add((score.fit, score.features.rows))
            seeds = score.split.seeded_by if score.split and not score.averaged else ()
            if any(loop in score.fit.model.shaped_by or loop in seeds for loop in score.sweeps):
                yield Choice(
                    site=score.site,
                    context=score.context,
                    order=score.order,
                    how="sweep",
                    scores=(score,),
                )


def _final_scores(trace: Trace, choice: Choice, driving: list[Score]) -> list[Score]:
    rows, swept = driving[0].features.rows, driving[0].fit
    again = (
        score
        for score in scoring.later_scores(trace, choice)
        if score.how in scoring.FINAL and rows and score.features.rows
        if rows.overlaps(score.features.rows)
    )
    if choice.how == "sweep" and swept:
        return [
            score
            for score in again
            if score.fit and not score.sweeps and score.fit.order > swept.order
            if score.fit.model.name == swept.model.name
        ]
    if choice.how == "checkpoint":
        return []
    is_shown = choice.reported or (choice.how in ("extreme", "comparison") and driving[0].reported)
    return list(islice(again, MOST_FINALS)) or (driving[:1] if is_shown else [])


def _mistake(
    trace: Trace, choice: Choice, driving: Score, finals: list[Score], held: Score
) -> Mistake:
    rows = named(trace, held.features, "the held-out rows")
    is_validation = held.in_folds or purpose(trace, held.features.rows) == "validation"
    picked = [] if choice.site == driving.site else [(choice.site, "the winner is picked here")]
    shown = [(site, "and scored again here") for site, _ in story(None, finals, most=1)]
    return Mistake(
        site=driving.site,
        cause=driving,
        level="error" if finals and not is_validation else "note",
        message=f"scores on {rows} choose the model, and no other rows give its final score",
        label="drives the choice",
        help="choose on a validation split or by cross-validation, and score the test rows once",
        related=picked + [pair for pair in shown if pair[0] != driving.site],
        split=held.split,
        fit=driving.fit,
        scores=finals,
        choice=choice,
    )
