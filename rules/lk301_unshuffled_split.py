"""Ordered rows are split in their order.

## What it finds

`KFold` without `shuffle`, an integer `cv` for a regressor, `shuffle=False`, a slice or Keras'
`validation_split` divides rows that are ordered by something other than time.

It is a warning if the code shows the order: a sort, stacked blocks, an oversampler's output,
literal labels, or a sorted data set such as iris. Otherwise it is a note.

Rows that are shuffled in between, rows whose first sort key is time, a sort by a row counter, rows
sorted by class under a stratified splitter, and leave-one-out are fine.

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

from leakcheck.lineage.trace import Fact, Split, Trace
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
        if "shuffled" in split.data.facts or _is_in_time_order(split):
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
            help=_advice(split, order),
        )


def _is_in_time_order(split: Split) -> bool:
    """A cut through rows that are sorted by site and then by time holds out the last sites."""
    order, rows = split.data.facts.get("sorted"), split.data.rows
    is_of_one = rows is not None and any(pick.nature == "filter" for pick in rows.common_picks)
    is_by_key = order and order.then_by_time and not (is_of_one or split.repeated)
    return "timed" in split.data.facts and not is_by_key


def _advice(split: Split, order: Fact | None) -> str:
    if order and order.then_by_time:
        return "sort by time first, or split at a cut-off date"
    if split.repeated:
        return "shuffle with a seed, as in `KFold(5, shuffle=True, random_state=0)`"
    return "shuffle the rows with a seed first, or use `train_test_split` with a `random_state`"
