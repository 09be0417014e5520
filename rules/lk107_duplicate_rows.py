"""Copies of a record stand on both sides of a split.

## What it finds

The data holds more copies of its records than its few distinct values would explain, and a
split separates them. Only the data can show this, so only `leakcheck confirm` reports it.

## Why it matters

The model is scored on rows that it was trained on.

## Wrong

```python
orders = pd.read_csv("orders_with_repeats.csv")
train, test = train_test_split(orders, random_state=0)
```

## Right

```python
orders = pd.read_csv("orders_with_repeats.csv").drop_duplicates()
train, test = train_test_split(orders, random_state=0)
```

## How it is confirmed

The program runs again with all copies of a record kept on one side.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.provenance import among
from leakcheck.lineage.trace import Step, Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.splits import about_split, scores_of

INTERVENTION = "group_duplicates"
NEEDS_DATA = True


def check(trace: Trace) -> Iterator[Mistake]:
    for split in trace.splits:
        is_resampled = any(
            step.kind == "oversampler" for step in among(split.data.full_provenance, Step)
        )
        if split.how not in ("files", "search") and scores_of(trace, split) and not is_resampled:
            yield about_split(
                trace,
                split,
                "error",
                site=split.site,
                message="copies of the same record land on both sides of this split",
                label="separates duplicates",
                help="drop the duplicates before the split, or keep each record's copies together",
            )
