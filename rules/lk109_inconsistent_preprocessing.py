"""Only the training rows, or only the held-out rows, go through a scaler.

## What it finds

A model is fitted on features that a scaler or a decomposition has transformed, and then scores or
predicts held-out features that skipped that step, or the reverse. A step inside the model's
`Pipeline` and made-up points for a plot are fine.

## Why it matters

The model gets numbers on another scale than it learned from. Its predictions are close to
arbitrary, and no error is raised.

## Wrong

```python
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = SVC().fit(StandardScaler().fit_transform(X_train), y_train)
print(model.score(X_test, y_test))
```

## Right

```python
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = make_pipeline(StandardScaler(), SVC()).fit(X_train, y_train)
print(model.score(X_test, y_test))
```

## How it is confirmed

The program runs again with both sets of rows put through the step.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator

from leakcheck.lineage.provenance import among, carries
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Fit, Gap, Prediction, Step, Trace
from leakcheck.queries.leaks import saw
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import named
from leakcheck.queries.scoring import scores_by_fit

INTERVENTION = "transform_both_parts"
CENTRES = ("mean", "median", "mode")


def check(trace: Trace) -> Iterator[Mistake]:
    skipped: dict[Prediction, Step] = {}
    sound: dict[Hashable, list[Prediction]] = defaultdict(list)
    for made in trace.predictions:
        if made.fit and made.split and made.fit.can_precede(made):
            if step := _skipped_step(made.fit.features, made.features):
                skipped[made] = step
            else:
                sound[made.fit].append(made)
                sound[made.site, made.context.callers].append(made)
    mistakes: dict[Hashable, Mistake] = {}
    for made, step in skipped.items():
        # Where the code picks a model or a table, the analysis may have paired the wrong ones.
        is_picked = any(not other.can_precede(made) for other in sound[made.fit])
        if made.fit and not is_picked and not sound[made.site, made.context.callers]:
            own = _mistake(trace, made, made.fit, step)
            first = mistakes.setdefault((step.site, made.features.rows, own.message), own)
            first.scores = list(dict.fromkeys([*first.scores, *own.scores]))
    yield from mistakes.values()


def _skipped_step(trained: Table, held: Table) -> Step | None:
    """A step that was fitted on the held-out rows alone is LK103's."""
    step = _only_in(trained, held) or _only_in(held, trained)
    return step if step and trained.rows and saw(step, [trained.rows]) else None


def _only_in(scaled: Table, bare: Table) -> Step | None:
    """A rescaling of one table, where the code shows that nothing like it reached the other."""
    steps = [s for s in among(scaled.full_provenance, Step) if s.rescales and not s.is_minor]
    if not steps or bare.rows is None or bare.form == "row" or scaled.rows is None:
        return None
    own = among(bare.full_provenance, Step)
    if any(s.rescales or (_may_rescale(s) and s not in scaled.full_provenance) for s in own):
        return None
    is_fed_back = carries(bare.full_provenance | scaled.full_provenance, Prediction)
    if is_fed_back or carries(bare.full_provenance, Gap):
        return None
    is_followed = not any(pick.takes("derived") for pick in bare.rows.picks)
    is_in_sight = all(origin.site or origin in scaled.rows.origins for origin in bare.rows.origins)
    is_raw = bare.rows.is_known or bare.rows.origins <= scaled.rows.origins
    return steps[0] if is_followed and is_in_sight and is_raw else None


def _may_rescale(step: Step) -> bool:
    """A centre alone fills gaps, where scaling by hand needs a spread or a range too."""
    return step.learns and step.name not in CENTRES and not step.name.endswith("Imputer")


def _mistake(trace: Trace, made: Prediction, fit: Fit, step: Step) -> Mistake:
    held = named(trace, made.features, "the held-out features")
    if step in fit.features.full_provenance:
        message = f"the model was fitted on the output of `{step.name}`, but {held} skipped it"
        advice = f"pass {held} through the same `transform`"
    else:
        message = f"{held} went through `{step.name}`, but the model was fitted without it"
        advice = "fit the model on the transformed training rows"
    return Mistake(
        site=made.site,
        cause=made,
        level="error",
        message=message,
        label="on another scale",
        help=f"{advice}, or put the step and the model in a `Pipeline`",
        related=[(step.site, "the step is fitted here"), (fit.site, "trained here")],
        split=made.split,
        step=step,
        fit=fit,
        scores=[score for score in scores_by_fit(trace)[fit] if score.prediction is made],
    )
