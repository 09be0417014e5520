"""The last training labels lie in the held-out period.

## What it finds

On time-ordered rows the label reads more than one row ahead, and a split by time leaves no gap of
that length. This is a note.

## Why it matters

The last training rows and the first held-out rows have labels from the same days. With a long
horizon and short held-out periods, the model has then seen much of what it is scored on.

## Wrong

```python
load = pd.read_csv("load.csv")
load["next_month"] = load["demand"].shift(-30)
print(cross_val_score(Ridge(), load[["demand"]], load["next_month"], cv=TimeSeriesSplit(5)))
```

## Right

```python
load = pd.read_csv("load.csv")
load["next_month"] = load["demand"].shift(-30)
folds = TimeSeriesSplit(5, gap=30)
print(cross_val_score(Ridge(), load[["demand"]], load["next_month"], cv=folds))
```

## How it is confirmed

The program runs again with the last training rows left out.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.provenance import among
from leakcheck.lineage.rows import Rows
from leakcheck.lineage.trace import Split, Step, Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.splits import about_split, is_random, title

INTERVENTION = "leave_gap"


def check(trace: Trace) -> Iterator[Mistake]:
    for score in trace.scores:
        split, fit = score.split, score.fit
        if not (split and fit and fit.labels and fit.features.rows and score.features.rows):
            continue
        reach = max((s.reach for s in among(fit.labels.full_provenance, Step)), default=0)
        is_in_order = split.shuffled is False and not (split.repeated or split.by_group)
        if reach < 2 or is_random(split) or not (split.by_time or is_in_order):
            continue
        gap = _gap(split, fit.features.rows, score.features.rows)
        # As for a label one row ahead, the last label may fall on the first held-out row.
        if gap is not None and gap < reach - 1:
            left = f"a gap of only {gap}" if gap else "no gap"
            yield about_split(
                trace,
                split,
                "note",
                message=f"the label reads {reach} rows ahead, and {title(split)} leaves {left}",
                label="training labels reach into the held-out rows",
                help=f"pass `gap={reach}`"
                if split.repeated
                else f"leave out the last {reach} training rows",
            )


def _gap(split: Split, trained: Rows, scored: Rows) -> int | None:
    """How many rows lie between the two parts, where the code tells."""
    sides = trained.dividing(scored)
    if sides is None:
        return None
    before, after = sides
    further = set(trained.picks) - set(scored.picks) - {before}
    if any(pick.nature != "filter" for pick in further):
        return None
    if before.values is not None:
        return split.gap
    if type(before.high) is int and type(after.low) is int and split.how != "mask":
        return after.low - before.high if after.low >= before.high else None
    return 0 if before.high is not None and before.high == after.low else None
