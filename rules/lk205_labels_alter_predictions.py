"""The held-out labels change the predictions before they are scored.

## What it finds

Predictions are rewritten where the labels say so, as in "point adjustment" of anomaly segments; a
threshold is set from the held-out share of positives; or the rows that the model got wrong are
dropped before the score. A search for the best threshold is LK203.

Matching clusters to classes, leaving out unlabelled or padded rows, scores for each class or
subgroup, and error analysis beside the full score are fine.

## Why it matters

In use there are no labels to correct the model with. After point adjustment, random alarms can
outscore a good detector.

## Wrong

```python
alarms = RandomForestClassifier(random_state=0).fit(X_train, y_train).predict(X_test)
for i in range(1, len(alarms)):
    if y_test[i] == 1 and alarms[i - 1] == 1:
        alarms[i] = 1
print(f1_score(y_test, alarms))
```

## Right

```python
alarms = RandomForestClassifier(random_state=0).fit(X_train, y_train).predict(X_test)
print(f1_score(y_test, alarms))
```

## How it is confirmed

The predictions are scored as the model gave them.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.provenance import among
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Alteration, Score, Step, Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import story
from leakcheck.queries.scoring import FINAL, scores_by_fit, seen_in

INTERVENTION = "score_unaltered_predictions"
SHARES = ("mean", "average", "sum", "count_nonzero")
WORDS = {
    "rewrite": (
        "rewrite the predictions before they are scored",
        "score them as the model gave them",
    ),
    "drop": ("decide which rows are scored: those that the model got right", "score all the rows"),
    "share": (
        "set the threshold for their own predictions",
        "take the share from the training labels",
    ),
}


def check(trace: Trace) -> Iterator[Mistake]:
    spoilt: dict[Alteration | Step, list[Score]] = {}
    for score in trace.scores:
        if score.how in FINAL and not seen_in(trace).get(score):
            if cause := next(_causes(trace, score), None):
                spoilt.setdefault(cause, []).append(score)
    for cause, scores in spoilt.items():
        problem, advice = WORDS[cause.how if isinstance(cause, Alteration) else "share"]
        labels = scores[0].labels
        name = f" `{labels.name}`" if labels and labels.name else ""
        yield Mistake(
            site=cause.site,
            cause=cause,
            level="error",
            message=f"the held-out labels{name} {problem}",
            label="reads the answers",
            help=advice,
            related=story(None, scores),
            split=scores[0].split,
            fit=scores[0].fit,
            scores=scores,
        )


def _causes(trace: Trace, score: Score) -> Iterator[Alteration | Step]:
    labels, trained = score.labels, score.fit.features.rows if score.fit else None
    if labels is None:
        return
    for change in among(score.shaped_by | score.features.full_provenance, Alteration):
        if change.can_precede(score) and _are_the_labels(change.labels, labels, score.features):
            if change.how != "drop" or _is_all_that_is_shown(trace, score, change):
                yield change
    shared = labels.full_provenance | score.features.full_provenance
    for step in among(score.shaped_by - shared, Step):
        rows = step.data.rows
        if step.name in SHARES and rows and trained and rows.is_apart(trained):
            if step.can_precede(score) and _are_the_labels(step.data, labels, score.features):
                yield step


def _are_the_labels(data: Table, labels: Table, features: Table) -> bool:
    if not (data.rows and labels.rows and data.rows.overlaps(labels.rows)):
        return False
    if data.origins or labels.origins:
        return data.origins == labels.origins
    if features.rows and set(features.rows.origins).isdisjoint(labels.rows.origins):
        return True  # The labels have a source of their own.
    return data.name is not None and data.name == labels.name


def _is_all_that_is_shown(trace: Trace, score: Score, change: Alteration) -> bool:
    """Beside the score of all the rows, one of some rows is error analysis."""
    if score.how == "arithmetic" or not score.fit or score.fit.model is not change.model:
        return False
    return not any(
        other.reported
        and other.split
        and not among(other.shaped_by | other.features.full_provenance, Alteration)
        for other in scores_by_fit(trace)[score.fit]
    )
