"""A time series is split at random.

## What it finds

Time-ordered rows are shuffled into a split, or cross-validated by folds that train on later
rows. It is an error if the code shows a series: lags, rolling or sliding windows, differences,
a time index, a sort by time, or market data. A date column that is only parsed makes it a note.

## Why it matters

Neighbours in time are nearly alike. The model is scored on filling gaps between rows that it
knows, when its job is to forecast.

## Wrong

```python
sales["yesterday"] = sales["units"].shift(1)
train, test = train_test_split(sales, random_state=0)
```

## Right

```python
sales["yesterday"] = sales["units"].shift(1)
train, test = train_test_split(sales, shuffle=False)
```

## How it is confirmed

The program runs again with the latest rows held out.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.trace import Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import named
from leakcheck.queries.splits import about_split, facts_about, is_random, title

INTERVENTION = "chronological_split"


def check(trace: Trace) -> Iterator[Mistake]:
    for split in trace.splits:
        is_k_fold = split.repeated and split.shuffled is not None and split.how != "slice"
        if split.by_time or split.by_group or not (is_random(split) or is_k_fold):
            continue
        facts = facts_about(trace, split, "timed") or facts_about(trace, split, "dated")
        if not facts or (split.exhaustive and split.how == "search"):
            continue
        is_series = facts[0].kind == "timed"
        rows = named(trace, split.data)
        reason = (
            f"a time series: {facts[0].evidence}" if is_series else "which may be a time series"
        )
        yield about_split(
            trace,
            split,
            "error" if is_series else "note",
            facts[0],
            message=f"{title(split)} trains on later rows of {rows}, {reason}",
            label="mixes past and future",
            help="use `TimeSeriesSplit`"
            if split.repeated
            else "hold out the latest rows: `shuffle=False`, or a cut-off date",
        )
