"""The loader of the held-out rows drops its last batch.

## What it finds

The loader that gives the final score has `drop_last=True` or `drop_remainder=True`. For validation
rows it is a note. Training loaders, and a batch size of one, are fine.

## Why it matters

Up to a batch of held-out rows is never scored, so the score depends on the batch size, and two
models with other batch sizes are compared on other rows. In a time series these are the latest.

## Wrong

```python
from torch.utils.data import DataLoader

net = nn.Linear(8, 1)
for rows, labels in DataLoader(train_set, 64, drop_last=True):
    nn.functional.mse_loss(net(rows), labels).backward()
for rows, labels in DataLoader(test_set, 64, drop_last=True):
    print(nn.functional.mse_loss(net(rows), labels))
```

## Right

```python
from torch.utils.data import DataLoader

net = nn.Linear(8, 1)
for rows, labels in DataLoader(train_set, 64, drop_last=True):
    nn.functional.mse_loss(net(rows), labels).backward()
for rows, labels in DataLoader(test_set, 64):
    print(nn.functional.mse_loss(net(rows), labels))
```

## How it is confirmed

The program runs again with the last batch kept.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.purpose import purpose_of
from leakcheck.lineage.trace import Score, Trace
from leakcheck.queries.choosing import purpose_of_scored
from leakcheck.queries.feeding import distorted_scores
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import held_out, scored_name, story

INTERVENTION = "keep_last_batch"


def check(trace: Trace) -> Iterator[Mistake]:
    for cause, scores in distorted_scores(trace, "dropped-batch").items():
        final = [score for score in scores if not _is_validation(trace, score)]
        held = held_out(scored_name(trace, (final or scores)[0]))
        yield Mistake(
            site=cause.site,
            cause=cause,
            level="warning" if final else "note",
            message=f"the last batch of {held} is dropped, so the score depends on the batch size",
            label="leaves rows unscored",
            help=f"set `{cause.name}=False` for held-out rows",
            related=story(None, final or scores, most=1),
            split=scores[0].split,
            fit=scores[0].fit,
            scores=scores,
        )


def _is_validation(trace: Trace, score: Score) -> bool:
    stated = purpose_of_scored(trace, score) or purpose_of(scored_name(trace, score) or "")
    return stated == "validation" or (stated is None and score.how == "monitor")
