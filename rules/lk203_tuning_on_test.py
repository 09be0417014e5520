"""The rows that choose a model also give its final score.

## What it finds

Scores on held-out rows pick a hyperparameter, threshold, feature set, seed, epoch or model: by
`max`, `if better`, early stopping, a best checkpoint, an optimiser, `permutation_importance`, or a
search that included those rows. A sweep over the test rows counts too, if a model of that kind is
then refitted and scored on them. Where nothing else is scored, what training logs for those rows is
the final score.

| level | when |
| --- | --- |
| warning | the code picks one of at most five untuned models |
| warning | each fold picks its best epoch or threshold on its held-out rows, as the result |
| note | the rows are named as validation rows, or are a fold that only stops training early |
| note | nothing follows a sweep, or a gate compares a new model with the one in service |
| error | any other such choice |

It is fine if other, untouched rows give the final score, if there is only one candidate, or if
the score only sets the learning rate.

The finding stands at the score that drives the choice; in the caller, if a helper computes it that
several places call or that lies in another file; and for a library's early stopping, at the call
that is given the rows.

## Why it matters

The best of many noisy scores is partly luck, and that luck is reported as skill. The fewer the
rows and the more the candidates, the larger the gap.

## Wrong

```python
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
scores = []
for k in range(1, 30):
    scores.append(KNeighborsRegressor(k).fit(X_train, y_train).score(X_test, y_test))
print(max(scores))
```

## Right

```python
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
search = GridSearchCV(KNeighborsRegressor(), {"n_neighbors": range(1, 30)})
print(search.fit(X_train, y_train).score(X_test, y_test))
```

## How it is confirmed

From each candidate's recorded predictions, the winner is chosen on some of the held-out rows
and scored on the others.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, takewhile
from operator import eq

from leakcheck.core.finding import Level
from leakcheck.lineage.provenance import among
from leakcheck.lineage.trace import Choice, Score, Step, Trace
from leakcheck.queries import choosing, scoring
from leakcheck.queries.leaks import Holdout, holdouts, saw
from leakcheck.queries.mistake import Mistake
from leakcheck.queries.naming import held_out, loader_of, scored_name, story
from leakcheck.syntax import Site

INTERVENTION = "choose_on_other_rows"
MOST_FINALS = 20
FEW_MODELS = 5
BY_CODE = ("extreme", "comparison", "objective")
BY_LIBRARY = ("early-stopping", "checkpoint")


def check(trace: Trace) -> Iterator[Mistake]:
    for choice in [*trace.choices, *_sweeps_read_by_eye(trace)]:
        if choosing.has_untouched_score(trace, choice):
            continue
        if choice.how == "search":
            if finals := choosing.searched_then_scored(trace, choice):
                yield _mistake(trace, choice, choice.scores[0], finals, finals[0])
            continue
        driving = [score for score in choice.scores if _is_on_held_out_rows(trace, score)]
        first = min(driving, key=lambda score: not score.sweeps, default=None)
        if first and _predicts_from_training_rows(choice, first):
            continue
        if first and (not first.in_folds or choosing.is_within_fold(choice)):
            yield _mistake(trace, choice, first, _final_scores(trace, choice, first), first)
    yield from _features_ranked_on_held_out_rows(trace)


def _features_ranked_on_held_out_rows(trace: Trace) -> Iterator[Mistake]:
    """A ranking that saw the training rows too is LK101's."""
    for holdout in holdouts(trace):
        finals = [score for score in holdout.scores if score.how in scoring.FINAL]
        for step in among(holdout.provenance, Step) if finals else ():
            if not (step.supervised and step.picks_columns and step.can_precede(holdout.event)):
                continue
            is_on_held_out_rows = saw(step, holdout.held) and not saw(step, holdout.train)
            if is_on_held_out_rows and not _is_checked_later(trace, step, holdout):
                rows = held_out(scored_name(trace, finals[0]))
                is_validation = choosing.purpose_of_scored(trace, finals[0]) == "validation"
                yield Mistake(
                    site=step.site,
                    cause=step,
                    level="note" if is_validation else "error",
                    message=f"`{step.name}` on {rows} chooses the features, "
                    "and no other rows give the final score",
                    label="drives the choice",
                    help="rank the features on the training rows or on a validation split",
                    related=story(None, finals, most=1),
                    split=holdout.split,
                    fit=holdout.fit,
                    scores=finals,
                )


def _is_checked_later(trace: Trace, step: Step, holdout: Holdout) -> bool:
    rows = (s.features.rows for s in trace.scores if s.split and s.order > step.order)
    return any(other and all(map(other.is_apart, holdout.held + holdout.train)) for other in rows)


def _is_on_held_out_rows(trace: Trace, score: Score) -> bool:
    if score.how in ("loss", "best", "search") or scoring.seen_in(trace)[score]:
        return False
    if score.split:
        return True
    is_trained_on = any(fit.features.rows == score.features.rows for fit in trace.fits)
    return choosing.purpose_of_scored(trace, score) == "test" and not is_trained_on


def _predicts_from_training_rows(choice: Choice, driving: Score) -> bool:
    """A recommender's `test_loader` holds the known history. Which labels it meets is not seen."""
    return driving.labels is None and any(
        {origin.purpose for origin in score.features.rows.origins} == {"train"}
        for score in choice.scores
        if score.fit and score.features.rows and not score.split
        if loader_of(score.prediction) == loader_of(driving.prediction) is not None
    )


def _sweeps_read_by_eye(trace: Trace) -> Iterator[Choice]:
    chosen = {score.site for choice in trace.choices for score in choice.scores}
    told = {(s.fit, s.features.rows) for choice in trace.choices for s in choice.scores}
    for score in trace.scores:
        is_new = score.site not in chosen and (score.fit, score.features.rows) not in told
        if score.how in scoring.FINAL and score.fit and is_new:
            told.add((score.fit, score.features.rows))
            seeds = score.split.seeded_by if score.split and not score.averaged else ()
            if any(loop in score.fit.model.shaped_by or loop in seeds for loop in score.sweeps):
                yield Choice(
                    site=score.site,
                    context=score.context,
                    order=score.order,
                    how="sweep",
                    scores=(score,),
                )


def _final_scores(trace: Trace, choice: Choice, driving: Score) -> list[Score]:
    rows, swept = driving.features.rows, driving.fit
    again = (
        score
        for score in choosing.later_scores(trace, choice)
        if score.how in (*scoring.FINAL, "tally") and rows and score.features.rows
        if rows.overlaps(score.features.rows)
    )
    if choice.how == "sweep" and swept:
        return [
            score
            for score in again
            if score.fit and not score.sweeps and score.fit.order > swept.order
            if score.fit.model.name == swept.model.name
        ]
    finals = list(islice(again, MOST_FINALS))
    if choice.how == "checkpoint" and not choice.restores_best and finals:
        return [score for score in finals if score.fit is not swept]  # Not of the last epoch.
    if choice.how in BY_LIBRARY:
        is_shown = choosing.purpose_of_scored(trace, driving) == "test" and trace.complete
    else:
        # What the best epoch scored is a result, whichever logger it goes to.
        is_epoch = bool(swept and swept.model.incremental) and (
            choice.how == "comparison" or (choice.how == "extreme" and bool(choice.context.loops))
        )
        is_shown = is_epoch or (choice.how in BY_CODE and driving.reported)
    return finals or ([driving] if choice.reported or is_shown else [])


def _level(trace: Trace, choice: Choice, finals: list[Score], held: Score) -> Level:
    stages = {score.fit.model.context.stage for score in choice.scores if score.fit}
    is_gate = choice.how == "comparison" and len(stages) > 1 and not choice.context.loops
    if not finals or is_gate:
        return "note"
    if held.in_folds or (choice.per_fold and _changes_by_fold(choice, held)):
        is_best_kept = choice.reported or finals != [held] or held.averaged
        only_stops = choice.how == "early-stopping" and not choice.restores_best
        return "warning" if is_best_kept and not only_stops else "note"
    if choosing.purpose_of_scored(trace, held) == "validation":
        return "note"
    return "warning" if 1 < choice.among_models <= FEW_MODELS else "error"


def _changes_by_fold(choice: Choice, held: Score) -> bool:
    """False for one test set that every fold's model is scored on."""
    rows, split = held.features.rows, held.split
    if split and split.how != "files" and not split.repeated:
        return any(loop in split.context.loops for loop in choice.context.loops)
    return not (rows and rows.whole and rows.whole.purpose == "test")


def _site(trace: Trace, choice: Choice, score: Score) -> Site:
    """The score's own place, or the call to a shared helper that is handed the predictions."""
    callers = score.context.callers
    chosen, predicted = (
        sum(1 for _ in takewhile(bool, map(eq, callers, event.context.callers)))
        for event in (choice, score.prediction or score)
    )
    depth = max(chosen, predicted)
    # A helper in another file serves other programs too, unless it also trains this model.
    files = [at.location.path for at in (*callers, score.site)]
    training = score.fit.context.callers if score.fit and score.how != "tally" else ()
    calls = (n for n in range(chosen, depth) if files[n + 1] != files[chosen])
    depth = next((n for n in calls if callers[: n + 1] != training[: n + 1]), depth)
    others = (s.context.callers for s in trace.scores if s.site == score.site)
    is_shared = any(other[-1:] != callers[-1:] for other in others)
    if depth == len(callers):
        return score.site
    is_elsewhere = callers[depth].location.path != score.site.location.path
    return callers[depth] if is_shared or is_elsewhere else score.site


def _what_is_chosen(choice: Choice, driving: Score) -> str:
    model = driving.fit.model if driving.fit else None
    training = set(driving.sweeps).intersection(driving.fit.context.loops if driving.fit else ())
    goes_on = model and model.incremental and any(loop.order > model.order for loop in training)
    is_tuner = model and model.name.endswith(("Search", "Optimization", "Hyperband"))
    if (choice.how in BY_LIBRARY or driving.how == "monitor") and not is_tuner:
        return "how long to train"
    if choice.how == "threshold":
        return "the threshold"
    return "the epoch" if goes_on else "the model"


def _mistake(
    trace: Trace, choice: Choice, driving: Score, finals: list[Score], held: Score
) -> Mistake:
    rows, site = held_out(scored_name(trace, held)), _site(trace, choice, driving)
    picked = [] if choice.site == site else [(choice.site, "the winner is picked here")]
    chosen = _what_is_chosen(choice, driving)
    shown = [(site, "and scored again here") for site, _ in story(None, finals, most=1)]
    return Mistake(
        site=site,
        cause=driving,
        level=_level(trace, choice, finals, held),
        message=f"scores on {rows} choose {chosen}, and no other rows give the final score",
        label="drives the choice",
        help="choose on a validation split or by cross-validation, and score the test rows once",
        related=picked + [pair for pair in shown if pair[0] != driving.site],
        split=held.split,
        fit=driving.fit,
        scores=finals,
        choice=choice,
    )
