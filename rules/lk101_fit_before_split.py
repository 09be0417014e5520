"""A step learns from rows that are then held out.

## What it finds

A scaler, imputer, selector, vectorizer or hand-written statistic sees rows from both sides of a
split, and its output reaches the training rows. It is an error if the step saw the labels, and
otherwise a warning.

It is a note if the statistic only drops or caps outliers, drops sparse columns or merges rare
categories, or if the held-out rows are predicted and never scored or saved. Statistics that are
only printed, encoders that only list categories, and a test file without labels are fine.

## Why it matters

The held-out rows stand in for data that the model has never met. Once they have shaped its
inputs, the score is too good: barely for a scaler, and by tens of points for feature selection
or target encoding.

## Wrong

```python
X = StandardScaler().fit_transform(X)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
```

## Right

```python
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = make_pipeline(StandardScaler(), SVC())
print(model.fit(X_train, y_train).score(X_test, y_test))
```

## How it is confirmed

The program runs again on the same split, with the step fitted on the training rows alone.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.trace import Trace
from leakcheck.queries.leaks import action, leaks
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import held_name, named, rows_named, story

INTERVENTION = "refit_step"
FIX = "steps.fit_after_split"


def check(trace: Trace) -> Iterator[Mistake]:
    in_folds = {
        leak.step.site for leak in leaks(trace) if leak.level != "note" and leak.holdout.in_folds
    }
    for step, holdout, level in leaks(trace):
        if holdout.in_folds or (level == "note" and step.site in in_folds):
            continue
        held = held_name(trace, holdout.split)
        train = rows_named(trace, holdout.split.train, "the training rows")
        verb = "fit it on" if step.kind == "transformer" else "compute it from"
        yield Mistake(
            site=step.site,
            cause=step,
            level=level,
            message=f"{action(step)} {named(trace, step.data)}, which includes {held}",
            label="learns from all rows, and their labels"
            if level == "error"
            else "learns from all rows",
            help=f"split first, {verb} {train} alone, and apply the result to {held}",
            related=story(holdout.split, holdout.scores),
            split=holdout.split,
            step=step,
            fit=holdout.fit,
            scores=holdout.scores,
        )
