"""A step learns from rows that are then cross-validated.

## What it finds

A learned step is fitted once, and its output goes to `cross_val_score`, a search or a loop over
folds. It is an error if the step saw the labels, and otherwise a warning.

It is a note if the step is unsupervised, saw only a training part, and rows that it never saw
give the final score. A step that also spoils a single split is reported as LK101.

## Why it matters

Each fold's held-out rows helped to shape the features that the fold is scored on. With feature
selection, pure noise can reach 90% accuracy.

## Wrong

```python
X = SelectKBest(k=20).fit_transform(X, y)
print(cross_val_score(SVC(), X, y, cv=5))
```

## Right

```python
model = make_pipeline(SelectKBest(k=20), SVC())
print(cross_val_score(model, X, y, cv=5))
```

## How it is confirmed

The program runs once for each fold, with the step fitted on that fold's training rows.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.trace import Trace
from leakcheck.queries.leaks import action, leaks
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import named, story

INTERVENTION = "refit_step"
FIX = "steps.fit_in_pipeline"


def check(trace: Trace) -> Iterator[Mistake]:
    single = [leak for leak in leaks(trace) if not leak.holdout.in_folds]
    taken = {leak.step.site for leak in single if leak.level != "note"}
    noted = {leak.step.site for leak in single}
    for step, holdout, level in leaks(trace):
        if not holdout.in_folds or step.site in (noted if level == "note" else taken):
            continue
        in_pipeline = "put it in a `Pipeline` with the model, and cross-validate the pipeline"
        by_hand = "compute it from each fold's training rows, or use a transformer in a `Pipeline`"
        yield Mistake(
            site=step.site,
            cause=step,
            level=level,
            message=f"{action(step)} {named(trace, step.data)} before it is cross-validated",
            label="learns from every fold's held-out rows",
            help=in_pipeline if step.kind == "transformer" else by_hand,
            related=story(holdout.split, holdout.scores),
            split=holdout.split,
            step=step,
            fit=holdout.fit,
            scores=holdout.scores,
        )
