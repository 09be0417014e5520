"""The label is among the features.

## What it finds

The label's column, or a column computed from the same row's label, goes into the model. Past
values of the label and autoencoders are fine. Means of the label by group are LK101 or LK102.

## Why it matters

The model reads the answer. The score is close to perfect, and says nothing about rows whose
label is unknown.

## Wrong

```python
homes = pd.read_csv("homes.csv")
homes["price_per_m2"] = homes["price"] / homes["area"]
model = Ridge().fit(homes.drop(columns="price"), homes["price"])
```

## Right

```python
homes = pd.read_csv("homes.csv")
homes["area_per_room"] = homes["area"] / homes["rooms"]
model = Ridge().fit(homes.drop(columns="price"), homes["price"])
```

## How it is confirmed

The program runs again with that column blanked.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.table import Position, Table
from leakcheck.lineage.trace import Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import story
from leakcheck.queries.scoring import scores_by_fit
from leakcheck.syntax import Site

INTERVENTION = "blank_column"


def check(trace: Trace) -> Iterator[Mistake]:
    for fit in trace.fits:
        features, labels = fit.features, fit.labels
        if labels is None or not (labels.origins and labels.rows and features.rows):
            continue
        if not features.rows.is_same(labels.rows):
            continue
        if fit.model.task in ("unsupervised", "dummy", "inference"):
            continue
        scores = scores_by_fit(trace)[fit]
        split = scores[0].split if scores else None
        label = f"the label `{labels.column}`" if isinstance(labels.column, str) else "the label"
        for column, made_at in _holding_the_label(features, labels):
            is_label = made_at is None or column == labels.column
            yield Mistake(
                site=made_at if made_at and not is_label else features.layout.chosen_at or fit.site,
                cause=fit,
                level="error",
                message=f"{label} is among the features"
                if is_label
                else f"the feature `{column}` is computed from {label}",
                label="the label goes in" if is_label else "reads the same row's label",
                help="drop this column from the features",
                related=[(fit.site, "trained here"), *story(None, scores, most=1)],
                split=split,
                fit=fit,
                scores=scores,
                column=column if isinstance(column, str) else None,
            )


def _holding_the_label(features: Table, labels: Table) -> Iterator[tuple[object, Site | None]]:
    for name, column in features.columns.items():
        if labels.origins <= column.origins:
            yield name, column.made_at
    if len(labels.origins) > 1:
        return
    (source,) = labels.origins
    has_the_rest = features.layout.keeps_originals and not features.layout.closed
    if isinstance(source, Position):
        is_in_span = features.layout.column_span and source.is_within(*features.layout.column_span)
        if is_in_span or (has_the_rest and source.is_whole and not features.layout.dropped):
            yield source, None
    elif isinstance(source, str) and has_the_rest:
        if source not in features.layout.dropped and source not in features.columns:
            yield source, None
