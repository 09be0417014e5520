"""A transformer is fitted again on the held-out rows.

## What it finds

A transformer or a category encoder is fitted on held-out features alone, which then go to a
model that was trained on the other rows, to be scored or only predicted; or are returned or saved
beside the training part. So it is where a scaler is fitted on new rows for a model that was loaded
from a file. Stateless transformers are fine.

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
from dataclasses import replace

from leakcheck.lineage.provenance import among, provenance_of
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Fit, Prediction, Split, Step, Trace
from leakcheck.queries.leaks import action, holdouts, saw
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import named, purpose, story
from leakcheck.queries.scoring import scores_by_fit
from leakcheck.queries.splits import without_lookback

INTERVENTION = "reuse_training_fit"
FIX = "steps.stop_refitting"
REUSE = "keep the fit to the training rows, and only call `transform` here"


def check(trace: Trace) -> Iterator[Mistake]:
    for made in trace.predictions:
        if made.fit and _is_a_test_set(trace, made, made.fit):
            scores = [s for s in scores_by_fit(trace)[made.fit] if s.prediction is made]
            related = [(made.fit.site, "trained here"), *story(None, scores)]
            for data in (made.features, *(score.labels for score in scores if score.labels)):
                for step in _fitted_on_own_rows(data, made.fit.features):
                    if not step.can_precede(made.fit) or _saw_a_training_part(trace, step):
                        continue
                    if _is_only_if_unfitted(trace, step, made.fit, data):
                        continue
                    mistake = _mistake(trace, step, is_on_labels=data is not made.features)
                    yield replace(
                        mistake, related=related, split=made.split, fit=made.fit, scores=scores
                    )
    yield from _left_to_others(trace)
    yield from _before_a_loaded_model(trace)


def _before_a_loaded_model(trace: Trace) -> Iterator[Mistake]:
    """A model that was trained elsewhere is given new rows, on a scale of their own."""
    for made in trace.predictions if not trace.fits else ():
        rows = made.features.rows
        source = rows.whole if rows else None
        if not (source and source.site) or source.purpose == "train" or made.context.root:
            continue
        for step in among(made.features.full_provenance, Step):
            if step.model and step.rescales and step.data.rows == rows:
                yield _mistake(trace, step, is_on_labels=False)


def _is_a_test_set(trace: Trace, made: Prediction, fit: Fit) -> bool:
    """Two files may be two unrelated data sets, unless a name says what one is for."""
    rows, trained = made.features.rows, fit.features.rows
    if not (rows and trained and fit.can_precede(made)):
        return False
    if made.split is None:
        return without_lookback(rows, trained).dividing(trained) is not None
    is_named = any(o.purpose for o in rows.origins | trained.origins) or purpose(trace, rows)
    return made.split.how != "files" or bool(is_named)


def _is_only_if_unfitted(trace: Trace, step: Step, fit: Fit, data: Table) -> bool:
    """One place fits under a test, and otherwise gives these rows its fit to the training rows."""
    trained = [fit.features.rows] if fit.features.rows else []
    firsts = [s for s in trace.steps if s.site == step.site and saw(s, trained)]
    is_tested = firsts and not set(step.context.arms) <= set(firsts[0].context.arms)
    tables = (made.features for made in trace.predictions if made.features.rows == data.rows)
    return bool(is_tested) and not provenance_of(tables).isdisjoint(firsts)


def _saw_a_training_part(trace: Trace, step: Step) -> bool:
    """Then the fit is of another data set, which the program may be given in place of this one."""
    seen = step.data.rows
    parts = (rows for rows in trace.names if seen and seen != rows and seen.covers(rows))
    return any(purpose(trace, rows) == "train" for rows in parts)


def _left_to_others(trace: Trace) -> Iterator[Mistake]:
    """Both parts are returned or saved, each with a fit of its own."""
    for split in (holdout.split for holdout in holdouts(trace) if not holdout.fit):
        trained = [data for data in trace.exported if data.rows == split.train]
        fitted = {step.name for step in among(provenance_of(trained), Step) if step.model}
        for data in trace.exported if fitted else ():
            if data.rows and split.held and split.held.covers(data.rows):
                for step in _fitted_on_own_rows(data, trained[0]):
                    if step.name in fitted and step.can_precede(split):
                        is_on_labels = _are_labels(step.data, split)
                        yield replace(_mistake(trace, step, is_on_labels), split=split)


def _are_labels(data: Table, split: Split) -> bool:
    """Where the split does not name the labels, any single column may be them."""
    if split.labels is None:
        return data.column is not None
    return bool(data.origins) and data.origins == split.labels.origins


def _fitted_on_own_rows(data: Table, trained: Table) -> Iterator[Step]:
    for step in among(data.full_provenance, Step):
        # A second fit that replaces the first before either is used reaches both parts.
        if step in trained.full_provenance and not (step.earlier and step.rescales):
            continue
        seen = step.data.rows
        if (step.learns or step.kind == "encoder") and seen and trained.rows and data.rows:
            if seen.overlaps(data.rows) and without_lookback(seen, trained.rows).is_apart(
                trained.rows
            ):
                yield step


def _mistake(trace: Trace, step: Step, is_on_labels: bool) -> Mistake:
    is_object = step.model and step.model.task not in ("classifier", "regressor")
    return Mistake(
        site=step.site,
        cause=step,
        level="warning" if is_object and not (is_on_labels or step.is_minor) else "note",
        message=f"{action(step)} the held-out rows {named(trace, step.data, 'alone')}",
        label="learns anew from the held-out rows",
        help=REUSE if step.model else "use the value from the training rows",
        step=step,
    )
