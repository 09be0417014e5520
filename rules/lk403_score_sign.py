"""A negated score is used as if it were positive.

## What it finds

A `neg_*` score goes under a square root, or its minimum is taken as the best; or the standard
deviation of such scores is negated.

## Why it matters

scikit-learn negates errors so that higher is always better. The root of one is NaN, and the
lowest is the worst model.

## Wrong

```python
scores = cross_val_score(Ridge(), X, y, scoring="neg_mean_squared_error")
print(np.sqrt(scores))
```

## Right

```python
scores = cross_val_score(Ridge(), X, y, scoring="neg_mean_squared_error")
print(np.sqrt(-scores))
```

## How it is confirmed

The value is computed again from the same scores, with the right sign.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.trace import Trace
from leakcheck.queries.mistake import Mistake

INTERVENTION = "recompute_metric"
FIX = "metrics.mend_sign"
WORDS = {
    "root": ("is negative, so its square root is NaN", "negate the scores first"),
    "minimum": ("is negative, so its minimum is the worst candidate", "take the maximum"),
    "negated-spread": ("has a positive spread, which is negated here", "negate only the mean"),
}


def check(trace: Trace) -> Iterator[Mistake]:
    for slip in trace.sign_slips:
        problem, advice = WORDS[slip.how]
        yield Mistake(
            site=slip.site,
            cause=slip,
            level="warning",
            message=f"`{slip.score.metric}` {problem}",
            label="wrong sign",
            help=advice,
            related=[(slip.score.site, "scored here")],
            split=slip.score.split,
            fit=slip.score.fit,
            scores=[slip.score],
            slip=slip,
        )
