"""A ranking metric is given class labels.

## What it finds

ROC AUC, average precision or log loss gets a classifier's hard output: that of `predict`, or
scores that were thresholded, rounded or put through `argmax`. It is a note where that is only the
fallback for a model without probabilities.

## Why it matters

These metrics judge how rows are ranked, or how sure the model is. From zeros and ones, ROC AUC
collapses to balanced accuracy, and log loss explodes.

## Wrong

```python
model = LogisticRegression().fit(X_train, y_train)
print(roc_auc_score(y_test, model.predict(X_test)))
```

## Right

```python
model = LogisticRegression().fit(X_train, y_train)
print(roc_auc_score(y_test, model.predict_proba(X_test)[:, 1]))
```

## How it is confirmed

The metric is computed from the same model's probabilities.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.trace import Score, Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.scoring import is_fallback_for, scores_by_fit

INTERVENTION = "recompute_metric"
FIX = "metrics.score_probabilities"


def check(trace: Trace) -> Iterator[Mistake]:
    for score in trace.scores:
        if score.needs_scores and score.got_predicted_labels and score.prediction:
            yield Mistake(
                site=score.site,
                cause=score,
                level="note" if _is_fallback(trace, score) else "warning",
                message=f"`{score.metric}` needs probabilities or scores, and gets class labels",
                label="gets hard labels",
                help="use `predict_proba` or `decision_function`"
                if score.prediction.is_predicted_labels
                else "pass the scores as they are before the threshold, rounding or `argmax`",
                related=[(score.prediction.site, "predicted here")],
                split=score.split,
                fit=score.fit,
                scores=[score],
            )


def _is_fallback(trace: Trace, score: Score) -> bool:
    """Whether another path gives the metric the same model's scores."""
    return any(
        other.metric == score.metric and not other.got_predicted_labels
        for other in scores_by_fit(trace)[score.fit]
        if is_fallback_for(score, other)
    )
