"""One column gives the label away.

## What it finds

One column predicts the label almost perfectly by itself, and the score falls steeply without it.
Only the data can show this, so only `leakcheck confirm` reports it. Only you can tell whether the
column is fair, so it never sets the exit status, and the honest score keeps the column.

## Why it matters

Such a column has often been recorded after the outcome, as reminders are after a late payment.
It will not be there when a prediction is needed.

## Wrong

```python
X, y = loans[["income", "debt", "reminders_sent"]], loans["paid_late"]
```

## Right

```python
X, y = loans[["income", "debt"]], loans["paid_late"]
```

## How it is confirmed

Each column is tried by itself, and the program runs again with the best one made constant.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.trace import Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import story
from leakcheck.queries.scoring import scores_by_fit

INTERVENTION = "blank_column"
NEEDS_DATA = True


def check(trace: Trace) -> Iterator[Mistake]:
    for fit in trace.fits:
        scores = [score for score in scores_by_fit(trace)[fit] if score.split]
        # In a series, yesterday's value predicts today's, and is known in time.
        is_fair = "timed" in fit.features.facts or fit.model.task in ("unsupervised", "dummy")
        if scores and fit.labels and not is_fair:
            yield Mistake(
                site=fit.site,
                cause=fit,
                level="note",
                message="one of the features gives the label away",
                label="is trained on that column",
                help="drop the column unless its value is known before the outcome is",
                related=[pair for pair in story(None, scores, most=1) if pair[0] != fit.site],
                split=scores[0].split,
                fit=fit,
                scores=scores,
            )
