"""Which choices had anything to choose between. That is only known once a run has ended."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection

from leakcheck.lineage.events import Loop
from leakcheck.lineage.provenance import among
from leakcheck.lineage.purpose import words
from leakcheck.lineage.trace import Choice, Score
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring.scores import is_settled
from leakcheck.syntax import Site

BY_CODE = ("extreme", "comparison")


def settle(run: Run) -> None:
    trace = run.trace
    for score in trace.scores:
        score.sweeps = _sweeps(score)
    ends = {(choice.scores, choice.is_lowest): choice.site for choice in trace.choices}
    at_site: dict[Site, list[Score]] = defaultdict(list)
    for choice in trace.choices:
        at_site[choice.site] += choice.scores
    trace.choices = [
        choice
        for choice in trace.choices
        if choice in run.models.contests or _has_rivals(run, choice, at_site[choice.site])
        if not _only_describes(choice, ends)
        if choice.reported or not run.models.schedules.get(choice)
    ]
    for choice in trace.choices:
        choice.per_fold = any(_is_over_folds(run, loop) for loop in choice.context.loops)
        if choice.how in BY_CODE:
            choice.among_models = _plain_models(run, at_site[choice.site])


def _sweeps(score: Score) -> tuple[Loop, ...]:
    training = score.fit.context.loops if score.fit else ()
    changing = {*score.swept_by, *training}
    if score.prediction:
        changing.update(among(score.prediction.features.full_provenance, Loop))
    # A network that is scored every so many batches needs no loop over epochs.
    steps = training if score.fit and score.fit.model.incremental and score.split else ()
    varying: dict[str, Collection[Loop]] = {
        "values": changing,
        "rows": steps,
        "folds": training if score.split and not score.split.repeated else (),
    }
    return tuple(loop for loop in score.context.loops if loop in varying[loop.over])


def _only_describes(choice: Choice, ends: dict[tuple[tuple[Score, ...], bool], Site]) -> bool:
    """Whether a maximum is put to no use, or is one end of a range, as around a mean."""
    if choice.how != "extreme" or not choice.is_used:
        return choice.how == "extreme"
    other_end, first = ends.get((choice.scores, not choice.is_lowest)), choice.scores[0]
    if other_end is None or first.in_folds:
        return False
    return bool(first.averaged) or other_end.location[:3] == choice.site.location[:3]


def _has_rivals(run: Run, choice: Choice, at_its_site: list[Score]) -> bool:
    """Whether there was anything to choose between: the best fold of one model is no choice."""
    if choice.how not in BY_CODE:
        return True
    scores = [score for score in choice.scores if score.how not in ("loss", "best")]
    acts_on_training = (
        run.models.schedules.get(choice) is False and bool(scores) and scores[0].how == "metric"
    )
    if (
        scores
        and not acts_on_training
        and all(_is_within_a_batch(choice, score) for score in scores)
    ):
        return False
    if any(score.prediction and score.prediction.is_staged for score in scores):
        return True
    is_single = len({score.order for score in at_its_site}) == len({s.site for s in at_its_site})
    for score in scores:
        sweeps = [*score.sweeps, *_rescoring(choice, score)]
        sweeps = [loop for loop in sweeps if not is_settled(run, score, loop)]
        sweeps = [loop for loop in sweeps if not (is_single and run.loops[loop].unrolled)]
        if score.how == "tally" and score.metric != "count":
            # With the model left as it is, the loop may only be fitting a curve to its output.
            sweeps = [loop for loop in sweeps if score.fit and loop in score.fit.context.loops]
        if _is_trained_out_of_sight(choice, score):
            return True
        if score.how in ("monitor", "search") or (sweeps and not _compares_rows(choice, score)):
            return True
    if choice.how == "comparison" and any(run.loops[o].unrolled for o in choice.context.loops):
        # A loop over finished results meets one rival in each turn.
        met = [s for s in at_its_site if s.how not in ("loss", "best") and s.can_precede(choice)]
        scores = [*met, *scores] if scores else []
    folds = {s.split for s in scores if s.how in ("metric", "method") and s.in_folds}
    rows = scores[-1].features.rows if scores else None
    rivals = [
        s
        for s in scores
        if s.in_folds or (rows and s.features.rows and rows.overlaps(s.features.rows))
    ]
    fits = [score.fit for score in rivals if score.fit and score.fit.model.task != "dummy"]
    models = {fit.model for fit in fits if fit.can_precede(fits[-1])}
    return len(models) > 1 and not (folds and len({model.site for model in models}) == 1)


def _is_within_a_batch(choice: Choice, score: Score) -> bool:
    """The best sample, match or beam of one batch is a part of the metric, and picks no model."""
    made = score.prediction
    if not (made and made.features.form == "row" and score.fit):
        return False
    batches = [o for o in made.context.loops if o.over == "rows" or o in made.features.provenance]
    return any(
        loop in choice.context.loops and loop not in score.fit.context.loops
        for loop in batches[-1:]
    )


def _is_trained_out_of_sight(choice: Choice, score: Score) -> bool:
    """A loop that scores one network on the same rows again and again must be changing it."""
    made, loops = score.prediction, choice.context.loops
    if score.fit or not made or not loops or choice.how != "comparison":
        return False
    if loops[-1].over != "values" or loops[-1] in made.features.provenance:
        return False
    inner = made.context.loops[len(loops) :]
    is_whole_pass = loops[-1] in made.context.loops and (inner or made.features.form == "table")
    return bool(is_whole_pass) and made.model.task == "unknown"


def _rescoring(choice: Choice, score: Score) -> list[Loop]:
    """A loop that scores finished predictions again and again must be changing them."""
    if choice.how != "comparison" or not score.prediction:
        return []
    loops = set(score.context.loops) - set(score.prediction.context.loops)
    return [loop for loop in choice.context.loops[-1:] if loop in loops and loop.over == "values"]


def _compares_rows(choice: Choice, score: Score) -> bool:
    """Whether one model's rows or batches are the rivals, as in a search for the worst of them."""
    loops = [loop for loop in choice.context.loops if loop in score.context.loops]
    return bool(loops) and loops[-1].over == "rows" and loops[-1] not in score.sweeps


def _is_over_folds(run: Run, loop: Loop) -> bool:
    """Folds that come ready-made from files show only in the name of the loop's variable."""
    return loop.over == "folds" or any("fold" in words(name) for name in run.loops[loop].names)


def _plain_models(run: Run, scores: list[Score]) -> int:
    models = {score.fit.model for score in scores if score.fit}
    are_listed = all(
        run.loops[loop].unrolled and loop not in score.swept_by
        for score in scores
        for loop in score.sweeps
    )
    is_swept = any(score.how in ("monitor", "search") for score in scores)
    are_distinct = len({(model.site, model.name) for model in models}) == len(models)
    are_distinct = are_distinct and len({model.name or model.site for model in models}) > 1
    return len(models) if are_listed and are_distinct and not is_swept else 0
