"""A model is only scored on the rows that it was fitted on.

## What it finds

A supervised model is scored on its training rows, and no model of its class gets a held-out,
out-of-bag or cross-validated score, in this program or in one that loads the saved model. A
training score beside a held-out one is fine, and so are dummy baselines, the loss logged during
training, clustering, a network that never learned the labels, and statistical inference.

## Why it matters

It measures memory. A deep tree scores 100% on noise.

## Wrong

```python
model = RandomForestRegressor(random_state=0).fit(X, y)
print(model.score(X, y))
```

## Right

```python
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = RandomForestRegressor(random_state=0).fit(X_train, y_train)
print(model.score(X_test, y_test))
```

## How it is confirmed

A clone of the model is cross-validated on the same rows.
"""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.trace import Trace
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import named, story
from leakcheck.queries.scoring import exposures

INTERVENTION = "cross_validate"


def check(trace: Trace) -> Iterator[Mistake]:
    for (exposure, fit), (score, *others) in exposures(trace).items():
        if exposure == "training":
            model = f"`{fit.model.name}`" if fit.model.name else "the model"
            rows = named(trace, score.features, "")
            rows = f"{rows}, which" if rows else "the rows that"
            yield Mistake(
                site=score.site,
                cause=score,
                level="error",
                message=f"{model} is only scored on {rows} it was fitted on",
                label="scored on training rows",
                help="score it on held-out rows, or cross-validate it",
                related=[(fit.site, "trained here"), *story(None, others)],
                fit=fit,
                scores=[score, *others],
            )
