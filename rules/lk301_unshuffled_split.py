"""Ordered rows are split in their order.

## What it finds

`KFold` without `shuffle`, an integer `cv` for a regressor, `shuffle=False`, a slice or Keras'
`validation_split` divides rows that are ordered by something other than time.

It is a warning if the code shows the order: a sort, stacked blocks, an oversampler's output,
literal labels, or a sorted data set such as iris. Otherwise it is a note.

## Why it matters

The held-out rows are then unlike the training rows, and whole classes may be missing from
either. The score is usually far too low.

## Wrong

```python
X, y = load_iris(return_X_y=True)
print(cross_val_score(SVC(), X, y, cv=KFold(3)))
```

## Right

```python
X, y = load_iris(return_X_y=True)
print(cross_val_score(SVC(), X, y, cv=StratifiedKFold(3, shuffle=True, random_state=0)))
```

## How it is confirmed

The real labels are checked for order, and the program runs again with a shuffled split.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.trace import Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import named
from leakcheck.queries.splits import about_split, facts_about, label_columns, title

INTERVENTION = "shuffle_split"
FIX = "splits.shuffle"


def check(trace: Trace) -> Iterator[Mistake]:
    for split in trace.splits:
        if split.shuffled is not False or split.how == "mask":
            continue
        if split.by_time or split.by_group or split.exhaustive:
            continue
        if split.data.facts.keys() & {"shuffled", "timed"}:
            continue
        order = next(iter(facts_about(trace, split, "sorted")), None)
        is_by_class = order is None or order.by_class or order.column in label_columns(trace, split)
        if split.stratified is not False and is_by_class:
            continue
        reason = f", but {order.evidence}" if order else ", which is only safe if that is random"
        yield about_split(
            trace,
            split,
            "warning" if order else "note",
            order,
            message=f"{title(split)} splits {named(trace, split.data)} in row order{reason}",
            label="does not shuffle",
            help="shuffle with a seed, as in `KFold(5, shuffle=True, random_state=0)`",
        )
