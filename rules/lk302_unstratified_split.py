"""Imbalanced classes are split without regard to them.

## What it finds

A random split of a classification task ignores the classes. It is a warning if the code shows
that they are 70/30 or worse: a resampler, class weights, literal labels, or class counts in a
notebook's stored output, a classification report's support column included. Stored counts overrule
the rest. Without evidence it is a note, and also where the rarest class has 1,000 rows or more,
or where the split is only the fallback for a stratified one.

Group and time splits, and rows that are already balanced, are fine. An integer `cv` with a
classifier stratifies by itself.

## Why it matters

The number of rare-class rows that are held out is left to chance, and recall, precision and F1
swing with it.

## Wrong

```python
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = LogisticRegression(class_weight="balanced").fit(X_train, y_train)
```

## Right

```python
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
model = LogisticRegression(class_weight="balanced").fit(X_train, y_train)
```

## How it is confirmed

The real class shares are counted, and the held-out count of the rare class is followed from
seed to seed.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from leakcheck.lineage.provenance import among
from leakcheck.lineage.trace import Fact, Split, Step, Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.scoring import is_fallback_for
from leakcheck.queries.splits import (
    about_split,
    facts_about,
    fits_of,
    is_of_one_class,
    is_random,
    label_columns,
    title,
)

INTERVENTION = "stratify_split"
FIX = "splits.stratify"
ENOUGH_ROWS = 1000
"""With so many rows in the rarest class, chance hardly moves its share."""


def check(trace: Trace) -> Iterator[Mistake]:
    for split in trace.splits:
        if not is_random(split) or split.stratified is not False or split.how == "built-in":
            continue
        if split.by_group or split.by_time or split.exhaustive:
            continue
        labels = label_columns(trace, split)
        evened = split.data.facts.get("balanced")
        named = {name for name in labels if isinstance(name, str)}
        is_evened = evened and (not named or evened.column in {None, *named})
        if is_evened or is_of_one_class(split.data, labels):
            continue
        facts = facts_about(trace, split, "imbalanced", "balanced")
        facts = [fact for fact in facts if fact.column is None or fact.column in labels]
        facts = [fact for fact in facts if not _is_outdated(split, fact)]
        fact = max(facts, key=partial(_weight, split), default=None)
        tasks = {fit.model.task for fit in fits_of(trace, split)}
        is_classification = "classifier" in tasks or (fact is not None and "regressor" not in tasks)
        if not is_classification or (fact and fact.kind == "balanced"):
            continue
        reason = (
            f"and the classes are imbalanced: {fact.evidence}"
            if fact
            else "which matters if the classes are imbalanced"
        )
        yield about_split(
            trace,
            split,
            "warning"
            if fact and fact.rarest < ENOUGH_ROWS and not _is_fallback(trace, split)
            else "note",
            fact,
            message=f"{title(split)} is not stratified, {reason}",
            label="not stratified",
            help=_advice(split),
        )


def _is_fallback(trace: Trace, split: Split) -> bool:
    twins = (other for other in trace.splits if other.data.rows == split.data.rows)
    return any(twin.stratified and is_fallback_for(split, twin) for twin in twins)


def _is_outdated(split: Split, fact: Fact) -> bool:
    """Whether the classes were counted in other rows, before copies of some were added."""
    copies = (s for s in among(split.data.full_provenance, Step) if s.kind == "oversampler")
    return fact.counted and fact.rows != split.data.rows and any(copies)


def _weight(split: Split, fact: Fact) -> tuple[bool, bool, bool]:
    """Counts overrule the rest, and those of the very rows that are split overrule other counts."""
    is_exact = bool(fact.counted and fact.rows and fact.rows == split.data.rows)
    return fact.counted, fact.counted and not fact.is_sample, is_exact


def _advice(split: Split) -> str:
    if split.repeated:
        return "use `StratifiedKFold`"
    advice = "pass the labels as `stratify=`"
    return advice if split.name == "train_test_split" else f"use `train_test_split`, and {advice}"
