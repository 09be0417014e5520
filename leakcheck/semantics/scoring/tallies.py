"""Numbers that are made from predictions in ways that the analysis does not know as a score.

Research code counts hits by hand, or has its network work out the loss. Such a number shows itself
to be a score when the program keeps the best of it.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice, takewhile

from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance, among, carries
from leakcheck.lineage.rows import Share
from leakcheck.lineage.trace import Prediction, Score, Tally
from leakcheck.python.values import Container, Items, Mapping, Value, leaves, possible
from leakcheck.semantics.coercion import has_rows
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring import scores
from leakcheck.semantics.values import Data
from leakcheck.syntax import Site


def tally(run: Run, site: Site, data: Value) -> Provenance:
    """The predictions in a value, or those that decided it, are summed up or counted."""
    provenance = data.full_provenance
    if not isinstance(data, Data) or not carries(provenance, Prediction, Tally):
        return NO_PROVENANCE
    if carries(provenance, Score):
        return NO_PROVENANCE
    counted = {t.prediction: t.summed for t in among(provenance, Tally) if t.is_condition}
    summed = dict.fromkeys(among(provenance, Prediction), data.recorded()) | counted
    made = [
        Tally(
            **run.stamp(site),
            prediction=prediction,
            summed=summed[prediction],
            is_count=prediction in counted,
        )
        for prediction in _distinct(summed)
    ]
    run.models.tallies += made
    return frozenset(made)


def _distinct(outputs: Iterable[Prediction]) -> list[Prediction]:
    """The last of the layers that one batch went through stands for the others."""
    return list({(made.fit, made.features.rows): made for made in outputs}.values())[
        -scores.MAX_BLEND :
    ]


def of_condition(condition: Data) -> Provenance:
    """A test of predictions, whose outcomes the program may go on to count."""
    return frozenset(
        Tally(
            site=made.site,
            context=made.context,
            order=made.order,
            prediction=made,
            summed=condition.recorded(),
            is_condition=True,
        )
        for made in among(condition.full_provenance, Prediction)[-1:]
    )


def of_output(run: Run, made: Prediction) -> Tally:
    """A network's output is taken as a number, as when the network works out its own loss."""
    return Tally(**run.stamp(made.site), prediction=made, summed=made.features)


def of_result(run: Run, result: Value) -> Value:
    """A function that holds a finished model's predictions has made its numbers from them."""
    trace = run.trace
    if not (run.context.loops and trace.predictions and isinstance(result, Data | Container)):
        return result
    trained = trace.fits[-1].order if trace.fits else 0
    if trace.predictions[-1].order < trained:
        return result
    held = (v.provenance for value in run.frame.scope.variables.values() for v in possible(value))
    callers = run.context.callers
    inside = takewhile(
        lambda made: made.context.callers[: len(callers)] == callers, reversed(trace.predictions)
    )
    made = [
        output
        for output in among(
            NO_PROVENANCE.union(islice(inside, scores.MAX_BLEND), *held), Prediction
        )
        if output.order > trained and run.paths.allows(output.context.arms)
    ]
    return _made_from(run, result, _distinct(made)) if made else result


def _made_from(run: Run, value: Value, outputs: list[Prediction], depth: int = 2) -> Value:
    if isinstance(value, Items) and value.exact and depth:
        items = [_made_from(run, item, outputs, depth - 1) for item in value.items]
        return value if items == value.items else value.holding(items)
    if isinstance(value, Mapping) and value.exact and depth:
        entries = {k: _made_from(run, v, outputs, depth - 1) for k, v in value.entries.items()}
        return value if entries == value.entries else value.holding(entries)
    is_number = isinstance(value, Data) and (value.is_plain or value.is_unknown)
    is_ranking = (
        isinstance(value, Items) and not value.exact and not any(map(has_rows, leaves(value)))
    )
    if not (is_number or is_ranking or isinstance(value, Mapping)) or isinstance(
        value.symbol, Share
    ):
        return value
    if carries(value.full_provenance, Prediction, Score) or in_value(value.full_provenance):
        return value
    made = [of_output(run, output).but(context=output.context) for output in outputs]
    run.models.tallies += made
    return value.with_provenance(frozenset(made))


def combine(site: Site, left: Value, right: Value) -> None:
    """Counts that a formula puts together stand at that formula, as those of an F1 score do."""
    mine, theirs = (among(side.provenance, Tally) for side in (left, right))
    if mine and theirs and len({made.site for made in mine + theirs}) > 1:
        for made in mine + theirs:
            made.formula = site


def in_value(provenance: Provenance) -> list[Tally]:
    return [made for made in among(provenance, Tally) if not made.is_condition]


def as_scores(run: Run, tallies: list[Tally]) -> list[Score]:
    known = run.models.tallied
    for made in tallies:
        if made not in known:
            site = made.formula or made.site
            name = "count" if made.is_count else "sum"
            score = scores.record(
                run, site, made.prediction, None, made.summed, how="tally", metric=name
            )
            score.context, score.order, score.reported = made.context, made.order, True
            known[made] = score
    return [known[made] for made in tallies]


def complete(run: Run) -> None:
    """Code that made a score once makes one each time that it runs, as for the final rows."""
    if sites := {made.site for made in run.models.tallied}:
        told = {made.prediction for made in run.models.tallied}
        outputs = [
            made for made in run.trace.predictions if made.site in sites and made not in told
        ]
        again = [of_output(run, p).but(context=p.context, order=p.order) for p in outputs]
        as_scores(run, [made for made in run.models.tallies if made.site in sites] + again)
        run.trace.scores.sort(key=lambda score: score.order)
