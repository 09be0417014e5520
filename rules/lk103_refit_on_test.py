"""A transformer is fitted again on the held-out rows.

## What it finds

A transformer or a category encoder is fitted on held-out features alone, which then go to a
model that was trained on the other rows.

It is a note if a statistic or a function such as `scale` fills or scales the held-out rows by
their own values, or if the second fit is on labels.

## Why it matters

The model learned one scale, or one numbering of the categories, and now gets another. The score
is wrong in either direction, and a single new row could not be predicted this way.

## Wrong

```python
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
scaler = StandardScaler()
model = SVC().fit(scaler.fit_transform(X_train), y_train)
print(model.score(scaler.fit_transform(X_test), y_test))
```

## Right

```python
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
scaler = StandardScaler()
model = SVC().fit(scaler.fit_transform(X_train), y_train)
print(model.score(scaler.transform(X_test), y_test))
```

## How it is confirmed

The program runs again with the held-out rows transformed by the training rows' fit.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.provenance import among
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Fit, Prediction, Split, Step, Trace
from leakcheck.queries.leaks import action
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import named, purpose, story
from leakcheck.queries.scoring import scores_by_fit

INTERVENTION = "reuse_training_fit"
FIX = "steps.stop_refitting"
REUSE = "keep the fit to the training rows, and only call `transform` here"


def check(trace: Trace) -> Iterator[Mistake]:
    for made in trace.predictions:
        if made.fit and made.split and _is_a_test_set(trace, made, made.fit, made.split):
            scores = [s for s in scores_by_fit(trace)[made.fit] if s.prediction is made]
            labels = [score.labels for score in scores if score.labels]
            for data in (made.features, *labels):
                for step in _fitted_on_own_rows(data, made.fit):
                    is_model = step.model and step.model.task in ("classifier", "regressor")
                    is_object = step.model and not is_model and data is made.features
                    held = named(trace, step.data, "alone")
                    yield Mistake(
                        site=step.site,
                        cause=step,
                        level="warning" if is_object and not step.is_minor else "note",
                        message=f"{action(step)} the held-out rows {held}",
                        label="learns anew from the held-out rows",
                        help=REUSE if step.model else "use the value from the training rows",
                        related=[(made.fit.site, "trained here"), *story(None, scores)],
                        split=made.split,
                        step=step,
                        fit=made.fit,
                        scores=scores,
                    )


def _is_a_test_set(trace: Trace, made: Prediction, fit: Fit, split: Split) -> bool:
    """Two files may be two unrelated data sets, unless a name says what one is for."""
    if not fit.can_precede(made):
        return False
    origins = [o for data in (made.features, fit.features) if data.rows for o in data.rows.origins]
    is_named = any(origin.purpose for origin in origins) or purpose(trace, made.features.rows)
    return split.how != "files" or bool(is_named)


def _fitted_on_own_rows(data: Table, fit: Fit) -> Iterator[Step]:
    trained = fit.features.rows
    for step in among(data.full_provenance - fit.features.full_provenance, Step):
        seen = step.data.rows
        if (step.learns or step.kind == "encoder") and seen and trained and data.rows:
            if seen.overlaps(data.rows) and seen.is_apart(trained):
                yield step
