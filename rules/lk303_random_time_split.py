"""A time series is split at random.

## What it finds

Time-ordered rows are shuffled into a split, dealt out in turn, or cross-validated by folds that
train on later rows. It is an error if the code shows a series: lags, rolling or sliding windows,
differences, a time index, a sort by time, or market data. A date column that is only parsed makes
it a note. `TimeSeriesSplit`, a cut-off date, a single split in order, and one by subject are fine.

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

The program runs again with the latest rows held out. `confirm` also finds a series that only the
data shows, by a column of dates that the labels follow; `--time` names the column.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.core.finding import Level
from leakcheck.lineage.trace import Fact, Split, Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import named
from leakcheck.queries.splits import (
    about_split,
    facts_about,
    is_dealt,
    is_random,
    only_samples,
    scores_of,
    title,
)

INTERVENTION = "chronological_split"
MIXES = "puts later rows into the training part"


def check(trace: Trace) -> Iterator[Mistake]:
    for split in filter(_mixes_times, trace.splits):
        facts = facts_about(trace, split, "timed") or facts_about(trace, split, "dated")
        if not facts or only_samples(trace, split) or (split.exhaustive and split.how == "search"):
            continue
        is_series = facts[0].kind == "timed"
        if is_dealt(split) and not is_series:
            continue
        reason = f"is a time series: {facts[0].evidence}" if is_series else "may be a time series"
        rows = named(trace, split.data)
        message = f"{title(split)} {MIXES}, and {rows} {reason}"
        yield _mistake(trace, split, "error" if is_series else "note", facts[0], message)


def suspects(trace: Trace) -> Iterator[Mistake]:
    for split in filter(_mixes_times, trace.splits):
        if scores_of(trace, split) and split.how != "search":
            message = f"{title(split)} {MIXES}, and the data is a time series"
            yield _mistake(trace, split, "error", None, message)


def _mixes_times(split: Split) -> bool:
    is_k_fold = split.repeated and split.shuffled is not None and split.how != "slice"
    return not (split.by_time or split.by_group) and (
        is_random(split) or is_k_fold or is_dealt(split)
    )


def _mistake(trace: Trace, split: Split, level: Level, fact: Fact | None, message: str) -> Mistake:
    advice = "hold out the latest rows: `shuffle=False`, or a cut-off date"
    return about_split(
        trace,
        split,
        level,
        fact,
        message=message,
        label="mixes past and future",
        help="use `TimeSeriesSplit`" if split.repeated else advice,
    )
