"""Only the mean of the fold scores is shown.

## What it finds

The scores of a cross-validation are averaged, and neither their spread nor the scores
themselves are ever shown. This is a note.

## Why it matters

Without the spread, a reader cannot tell whether two models differ by more than the folds do.

## Wrong

```python
print(cross_val_score(SVC(), X, y).mean())
```

## Right

```python
scores = cross_val_score(SVC(), X, y)
print(scores.mean(), scores.std())
```

## How it is confirmed

The seed is varied, to see how far the score moves.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.trace import Trace
from leakcheck.queries.mistake import Mistake

INTERVENTION = "vary_seed"


def check(trace: Trace) -> Iterator[Mistake]:
    for score in trace.scores:
        if score.in_folds and score.how not in ("search", "best") and trace.complete:
            if score.averaged and score.reported and not score.spread_seen:
                yield Mistake(
                    site=score.averaged,
                    cause=score,
                    level="note",
                    message="only the mean of the fold scores is shown",
                    label="hides the spread",
                    help="show their standard deviation beside it",
                    related=[] if score.site == score.averaged else [(score.site, "scored here")],
                    split=score.split,
                    fit=score.fit,
                    scores=[score],
                )
