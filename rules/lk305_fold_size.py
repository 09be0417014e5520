"""There are too few folds, or too few rows in each.

## What it finds

A cross-validation has two folds, or holds out fewer than five rows at a time. Leave-one-out,
repeated 2-fold, a sweep over fold counts and the inner loop of a search are fine.

## Why it matters

With two folds each model gets half the data, so the score is too low. With tiny folds each
score is mostly noise.

## Wrong

```python
print(cross_val_score(SVC(), X, y, cv=2))
```

## Right

```python
print(cross_val_score(SVC(), X, y, cv=5))
```

## How it is confirmed

The seed is varied, to see how far the score moves.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.trace import Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.splits import about_split, is_averaged_over
from leakcheck.queries.testing import is_in_unit_test

INTERVENTION = "vary_seed"
FEWEST_ROWS = 5


def check(trace: Trace) -> Iterator[Mistake]:
    inner = {
        s.split for choice in trace.choices if choice.how == "objective" for s in choice.scores
    }
    for split in trace.splits:
        if not (split.repeated and split.folds) or split.exhaustive or split.sweeps_folds:
            continue
        if split.how == "search" or split in inner or any(o.split for o in split.context.loops):
            continue
        if is_in_unit_test(split):
            continue
        count = split.data.rows.count if split.data.rows else None
        is_repeated = split.rounds > 1 or is_averaged_over(trace, split, split)
        if split.folds == 2 and not is_repeated:
            problem = "with two folds, each model is trained on only half of the rows"
        elif count and split.folds < count < split.folds * FEWEST_ROWS:
            problem = f"{split.folds} folds of {count} rows hold out fewer than {FEWEST_ROWS} each"
        else:
            continue
        advice = "use 5 or 10 folds, and repeat them if the data is small"
        yield about_split(
            trace, split, "warning", message=problem, label="these folds", help=advice
        )
