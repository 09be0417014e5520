"""Predictions stand where the true labels belong.

## What it finds

A metric for which the order matters, such as `r2_score`, precision, recall, MAPE, a weighted
average or `classification_report`, gets the predictions first. For `confusion_matrix` it is a note.
Symmetric metrics are fine.

## Why it matters

Precision and recall change places, and R² is measured against the predictions' variance.

## Wrong

```python
model = Ridge().fit(X_train, y_train)
print(r2_score(model.predict(X_test), y_test))
```

## Right

```python
model = Ridge().fit(X_train, y_train)
print(r2_score(y_test, model.predict(X_test)))
```

## How it is confirmed

The metric is computed again with its arguments in order.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.trace import Trace
from leakcheck.queries.mistake import Mistake

INTERVENTION = "recompute_metric"
FIX = "metrics.swap_arguments"


def check(trace: Trace) -> Iterator[Mistake]:
    for score in trace.scores:
        if score.swapped and score.prediction:
            yield Mistake(
                site=score.site,
                cause=score,
                level="warning" if score.swapped == "matters" else "note",
                message=f"`{score.metric}` takes the true labels first, and gets the predictions",
                label="arguments swapped",
                help="swap the two arguments",
                related=[(score.prediction.site, "predicted here")],
                split=score.split,
                fit=score.fit,
                scores=[score],
            )
