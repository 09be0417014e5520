"""Rows are copied or synthesised before they are split.

## What it finds

SMOTE and its kin, sampling with replacement, or augmented or concatenated copies come before a
split or a cross-validation, or the held-out rows themselves are oversampled. Undersampling before a
split is a note. An imbalanced-learn `Pipeline` is fine.

## Why it matters

Copies and close neighbours of a training row land among the held-out rows, so the model is
scored on what it has memorised, and on a class balance that real data does not have.

## Wrong

```python
X, y = SMOTE(random_state=0).fit_resample(X, y)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
```

## Right

```python
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
X_train, y_train = SMOTE(random_state=0).fit_resample(X_train, y_train)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
```

## How it is confirmed

The program runs again with the resampler moved to the model's fit, where it gets the training
rows alone. Copies made by hand stay on the side of their original, and only originals are scored.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.provenance import among
from leakcheck.lineage.rows import POSITIONS, Rows
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Split, Step, Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import named, story
from leakcheck.queries.splits import fits_of, scores_of

INTERVENTION = "resample_training_rows"
FIX = "steps.fit_after_split"


def check(trace: Trace) -> Iterator[Mistake]:
    tables = [fit.features for fit in trace.fits] + [made.features for made in trace.predictions]
    tables += [table for table in trace.exported if table.form != "index"]
    used = {pick.split for table in tables if table.rows for pick in table.rows.picks}

    for split in trace.splits:
        is_discarded = split.held and trace.names.get(split.held) == ["_"]
        is_unused = split.how == "splitter" and split not in used
        if split.how != "files" and not (split.by_group or is_discarded or is_unused):
            for step in _resamplings(split.data):
                if step.can_precede(split):
                    when = "cross-validated" if split.repeated else "split"
                    yield _mistake(trace, step, split, f"before it is {when}")
    for score in trace.scores:
        # Copies without labels of their own are only there to be averaged, as views of one image.
        has_copied_labels = score.labels and any(_resamplings(score.labels))
        for step in _resamplings(score.features) if has_copied_labels else ():
            # In a loop, drawing from the held-out rows is a bootstrap of the score.
            is_bootstrap = any(loop.counts for loop in step.context.loops)
            if score.split and step.order > score.split.order and not is_bootstrap:
                yield _mistake(trace, step, score.split, "although it is held out")


def _resamplings(data: Table) -> Iterator[Step]:
    for step in among(data.full_provenance, Step):
        if step.kind.endswith("sampler") and step.data.rows and data.rows:
            # Numbers that are drawn or repeated are no copies of rows until they index some.
            are_numbers = step.data.rows.origins == POSITIONS.origins and data.form != "index"
            if step.data.rows.overlaps(_unfiltered(data.rows, step.data.rows)) and not are_numbers:
                yield step


def _unfiltered(rows: Rows, resampled: Rows) -> Rows:
    """A later filter, as of outliers, does not take out just the copies."""
    masks = {pick for pick in rows.common_picks if pick.split and pick.split.how == "mask"}
    return rows.without({pick for pick in masks if pick.nature == "opaque"} - {*resampled.picks})


def _mistake(trace: Trace, step: Step, split: Split, when: str) -> Mistake:
    scores = scores_of(trace, split)
    rows = named(trace, step.data)
    advice = (
        "use an imbalanced-learn `Pipeline`, so that only each fold's training rows are resampled"
    )
    return Mistake(
        site=step.site,
        cause=step,
        level="note" if step.is_minor else "error",
        message=f"{rows} is resampled by `{step.name}` {when}"
        if step.name
        else f"copies or variants of its own rows are added to {rows} {when}",
        label="changes the class balance"
        if step.is_minor
        else "makes copies that reach the held-out rows",
        help=advice if split.repeated else "split first, and resample the training rows alone",
        related=story(split, scores),
        split=split,
        step=step,
        fit=next(iter(fits_of(trace, split)), None),
        scores=scores,
    )
