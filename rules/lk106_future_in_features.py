"""A feature reads later rows.

## What it finds

On time-ordered rows, a feature comes from `shift(-n)`, `diff(-n)`, a centred window, or a summary
of a whole period that is given to each of its rows. Where the label is a later value, a two-sided
filter or a decomposition of the whole series counts too.

The same operation is fine where it makes the label. `bfill` and `interpolate` are notes.

## Why it matters

Those values do not exist yet at the moment of a real forecast.

## Wrong

```python
load = pd.read_csv("load.csv")
load["level"] = load["demand"].shift(1).rolling(7, center=True).mean()
model = Ridge().fit(load[["level"]], load["demand"])
```

## Right

```python
load = pd.read_csv("load.csv")
load["level"] = load["demand"].shift(1).rolling(7).mean()
model = Ridge().fit(load[["level"]], load["demand"])
```

## How it is confirmed

The program runs again with the feature given past rows only.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.provenance import among
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Step, Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import story
from leakcheck.queries.scoring import scores_by_fit

INTERVENTION = "hide_future"


def check(trace: Trace) -> Iterator[Mistake]:
    for fit in trace.fits:
        if fit.labels is None or "timed" not in fit.features.facts:
            continue
        scores = scores_by_fit(trace)[fit]
        for step in among(fit.features.full_provenance, Step):
            if step.kind != "lookahead" or not step.can_precede(fit):
                continue
            holders = [
                name for name, column in fit.features.columns.items() if step in column.provenance
            ]
            holders = [name for name in holders if name != fit.labels.column]
            # Where columns are told apart only by position, it may have made the label alone.
            is_of_label = step in fit.labels.full_provenance and (
                not holders or step in fit.features.provenance
            )
            if _builds_a_window(step, fit.labels):
                continue
            if is_of_label and not scores:
                continue  # A smoothed series is continued, and nothing is held out from it.
            if not _is_forecast(fit.labels, step) if step.is_smoothing else is_of_label:
                continue
            yield Mistake(
                site=step.site,
                cause=step,
                level="note" if step.is_minor else "error",
                message=f"`{step.name}` puts values from later rows into the features",
                label="reads the future",
                help="use past rows only: a positive shift, a trailing window, or `ffill`",
                related=[(fit.site, "trained here"), *story(None, scores, most=1)],
                split=scores[0].split if scores else None,
                step=step,
                fit=fit,
                scores=scores,
                column=next((name for name in holders if isinstance(name, str)), None),
            )


def _builds_a_window(step: Step, labels: Table) -> bool:
    """The rows of a bare array have no date, so its next values are the past of a later label."""
    ahead = [s.reach for s in among(labels.full_provenance, Step) if s.kind == "lookahead"]
    return not step.data.is_frame and 0 < step.reach < max(ahead, default=0)


def _is_forecast(labels: Table, smoothing: Step) -> bool:
    """The label is taken from a later row, or follows a window over the smoothed series."""
    ahead = [step for step in among(labels.full_provenance, Step) if step.kind == "lookahead"]
    return any(step is smoothing or not (step.is_smoothing or step.is_minor) for step in ahead)
