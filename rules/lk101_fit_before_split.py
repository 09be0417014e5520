"""A step learns from rows that are then held out.

## What it finds

A scaler, imputer, selector, vectorizer or hand-written statistic sees rows from both sides of a
split, and its output reaches the training rows. It is an error if the step saw the labels, and
otherwise a warning.

It is a note if the statistic only drops or caps outliers, drops sparse columns or merges rare
categories, or is the first or last date; if the held-out rows are predicted and never scored or
saved; or if an unsupervised step saw only training and validation rows, and untouched rows give the
final score.

Statistics that are only printed or only define the label, sizes and shapes, encoders that only list
categories, and a test file without labels are fine.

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
from pathlib import PurePath

from leakcheck.lineage.purpose import purpose_of
from leakcheck.lineage.trace import Split, Step, Trace
from leakcheck.queries.leaks import action, leaks
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import HELD_OUT, held_out, name_of, named, story

INTERVENTION = "refit_step"
FIX = "steps.fit_after_split"


def check(trace: Trace) -> Iterator[Mistake]:
    in_folds = {
        leak.step.site for leak in leaks(trace) if leak.level != "note" and leak.holdout.in_folds
    }
    for step, holdout, level in leaks(trace):
        if holdout.in_folds or (level == "note" and step.site in in_folds):
            continue
        held = held_out(name_of(trace, holdout.split.held))
        verb = "fit it on" if step.kind == "transformer" else "compute it from"
        part = _part(step, holdout.split, held)
        yield Mistake(
            site=step.site,
            cause=step,
            level=level,
            message=f"{action(step)} {named(trace, step.data)}, which includes {part}",
            label="learns from all rows, and their labels"
            if level == "error"
            else "learns from all rows",
            help=f"split first, {verb} the training rows alone, and apply the result to {held}",
            related=story(holdout.split, holdout.scores),
            split=holdout.split,
            step=step,
            fit=holdout.fit,
            scores=holdout.scores,
        )


def _part(step: Step, split: Split, held: str) -> str:
    """The bare name will only do in the step's own scope, and beside a name for all the rows."""
    path = split.site.location.path
    if path != step.site.location.path:
        return f"the rows that are held out in `{PurePath(path).name}`"
    is_near = step.context.callers == split.context.callers and not purpose_of(step.data.name or "")
    return held if is_near or held == HELD_OUT else f"the rows that are held out as {held}"
