"""A random split has no seed.

## What it finds

A split, or a shuffle or sample that decides the held-out rows, has no seed of its own, and no
earlier global seed covers its generator. `np.random.seed` covers scikit-learn and pandas, but
not `default_rng()`; `random.seed` and `torch.manual_seed` cover only their own libraries;
`seed_everything` and `set_seed` cover all three.

A splitter that does not shuffle is fine, and so is a seed of unknown value, as from an argument or
`**kwargs`. An unseeded estimator or resampler is a note, and so is a split that a loop repeats.

## Why it matters

Each run gives another score, so nobody can reproduce it, and a change to the model cannot be
told from the luck of the split.

## Wrong

```python
X_train, X_test, y_train, y_test = train_test_split(X, y)
```

## Right

```python
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
```

## How it is confirmed

The seed is varied, to see how far the score moves.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from leakcheck.lineage.provenance import among
from leakcheck.lineage.purpose import Purpose
from leakcheck.lineage.trace import Draw, Loop, Split, Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import purpose
from leakcheck.queries.splits import about_split, is_averaged_over, only_samples, scores_of

INTERVENTION = "vary_seed"
FIX = "seeds.add_seed"


def check(trace: Trace) -> Iterator[Mistake]:
    if not trace.complete:
        return
    for split in [*trace.splits, *_cuts_named_as_parts(trace)]:
        if split.repeated and not split.shuffled and not scores_of(trace, split):
            if not _has_saved_folds(trace, split):
                continue
        if only_samples(trace, split):
            continue
        for draw in (draw for draw in split.draws if not draw.seeded):
            yield about_split(
                trace,
                split,
                "note" if is_averaged_over(trace, split, draw) else "warning",
                site=draw.site,
                draw=draw,
                message=f"`{draw.name}` has no seed, so each run holds out other rows",
                label="differs from run to run",
                help=_advice(draw),
            )
    for draw in (draw for draw in trace.draws if not draw.seeded and not draw.of_rows):
        scores = [s for s in trace.scores if s.fit and s.fit.model.site == draw.site]
        yield Mistake(
            site=draw.site,
            cause=draw,
            level="note",
            message=f"`{draw.name}` has no seed, so each run gives another result",
            label="differs from run to run",
            help=_advice(draw),
            split=scores[0].split if scores else None,
            scores=scores,
            draw=draw,
        )


def _cuts_named_as_parts(trace: Trace) -> Iterator[Split]:
    """One draw deals rows out to sets that are named for two purposes, wherever they go next."""
    dealt: dict[Draw, dict[Purpose, Split]] = defaultdict(dict)
    for rows in trace.names:
        stated = purpose(trace, rows)
        newest = max(rows.picks, key=lambda pick: pick.age, default=None)
        if stated and newest and isinstance(newest.split, Split):
            for draw in newest.split.draws:
                dealt[draw].setdefault(stated, newest.split)
    linked = {draw for split in trace.splits for draw in split.draws}
    for draw, cuts in dealt.items():
        if len(cuts) > 1 and draw not in linked:
            yield cuts.get("test") or cuts["validation"]


def _has_saved_folds(trace: Trace, split: Split) -> bool:
    """Whether each row's fold is saved, for a later program to hold out."""
    saved = (among(table.full_provenance, Loop) for table in trace.exported)
    return any(loop.split is split for loops in saved for loop in loops)


def _advice(draw: Draw) -> str:
    if draw.generator == "torch" and draw.seed_parameter is None:
        return "call `torch.manual_seed` first"
    if draw.generator == "torch" and draw.seed_parameter != "seed":
        return (
            "pass `generator=torch.Generator().manual_seed(0)`, or call `torch.manual_seed` first"
        )
    if draw.seed_parameter:
        return f"pass `{draw.seed_parameter}=0`, or any fixed number"
    return "draw from a seeded generator, such as `np.random.default_rng(0)`"
