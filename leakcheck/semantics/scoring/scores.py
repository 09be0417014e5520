"""Predictions compared with labels, and what then becomes of the number."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import libcst as cst

from leakcheck.lineage.events import Loop
from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance, Tag, among, carries, without
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Choice, Gap, Prediction, Residual, Score, SignSlip, Step
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import Instance
from leakcheck.python.values import Container, Items, Value
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring.reporting import report
from leakcheck.semantics.values import Data, restored, scalar
from leakcheck.syntax import Site

MAX_BLEND = 12
"""How many of the predictions that were blended into one value get a score each."""


def record(
    run: Run,
    site: Site,
    prediction: Prediction,
    labels: Table | None,
    scored: Table | None = None,
    **fields: Any,
) -> Score:
    """`scored` is the value that was compared, which may hold only some of the predictions."""
    features = restored(prediction.features)
    if features.rows is None and labels:
        # A forecast is for the rows that it is held against.
        features = restored(labels).flat(provenance=features.provenance)
    if scored and scored.rows and features.rows and features.rows.covers(scored.rows):
        vague = {pick for pick in scored.rows.picks if pick.takes("derived")}
        features = features.but(rows=scored.rows.without(vague - set(features.rows.picks)))
    score = Score(
        **run.stamp(site),
        fit=prediction.fit,
        features=_all_turns(features, prediction),
        labels=_all_turns(labels if isinstance(labels, Data) else restored(labels), prediction)
        if labels
        else None,
        prediction=prediction,
        shaped_by=scored.full_provenance if scored else NO_PROVENANCE,
        swept_by=tuple(among(scored.full_provenance, Loop)) if scored else (),
        **fields,
    )
    run.trace.scores.append(score)
    return score


def _all_turns(data: Data, prediction: Prediction) -> Table:
    """A loop that scores one finished model row by row scores all the rows that it covers."""
    if data.rows is None or data.form != "row" or prediction.fit is None:
        return data.recorded()
    training = prediction.fit.context.loops
    moving = {pick for pick in data.rows.picks if pick.loop and pick.loop not in training}
    return data.but(rows=data.rows.without(moving)).recorded()


def _predictions_for(predicted: Data, labels: Data) -> list[Prediction]:
    """The predictions in a value, less those for other rows than the labels are of."""
    found = among(predicted.full_provenance, Prediction)[-MAX_BLEND:]
    rows = labels.rows
    matching = [
        p for p in found if not (rows and p.features.rows and rows.dividing(p.features.rows))
    ]
    return matching


def tensors_in(values: Iterable[Value], depth: int = 3) -> list[Data]:
    """The tensors among some arguments, also within tuples, dicts and batch objects."""
    found = []
    for value in (value.resolved() for value in values):
        if isinstance(value, Container) and depth:
            found += tensors_in(list(value.contents()), depth - 1)
        elif isinstance(value, Instance) and not value.extends:
            held = (v.resolved() for v in value.attributes.values() if not v.is_plain)
            found += [v for v in held if isinstance(v, Data) and v.form == "row"]
        elif isinstance(value, Data) and value.rows is not None:
            found.append(value)
    return found


def labels_and_predictions(values: Iterable[Value]) -> tuple[Data, Data] | None:
    """What a loss or a metric of unknown signature would compare."""
    tensors = tensors_in(values)
    predicted = [tensor for tensor in tensors if carries(tensor.full_provenance, Prediction)]
    others = sorted((t for t in tensors if t not in predicted), key=lambda t: t.is_unknown)
    return (others[0], predicted[0]) if predicted and others else None


@handles(ROLES, "metric")
def metric(call: LibraryCall) -> Value:
    labels, predicted = call.data("labels"), call.data("predicted")
    is_swapped = not among(predicted.full_provenance, Prediction)
    if is_swapped:
        labels, predicted = predicted, labels
    if not among(predicted.full_provenance, Prediction):
        reason = f"`{call.api.name}` gets nothing that is known to be a model's prediction"
        rows = call.data("labels").recorded()
        score = Score(
            **call.stamp, how="metric", metric=call.api.name, fit=None, features=rows, reported=True
        )
        call.run.trace.gaps.append(Gap(**call.stamp, kind="metric", reason=reason, score=score))
        return scalar(without(call.provenance, Step))
    if call.api.name == "classification_report" and not is_swapped:
        call.play_as("support")
    found = frozenset(
        record(
            call.run,
            call.site,
            prediction,
            labels,
            predicted,
            how="metric",
            metric=call.api.name,
            needs_scores=call.trait("needs_scores", False),
            got_predicted_labels=predicted.traits.is_predicted_labels,
            swapped=call.trait("order") if is_swapped and labels.rows else None,
        )
        for prediction in _predictions_for(predicted, labels)
    )
    value = scalar(found | frozenset(among(predicted.full_provenance, Choice)))
    if call.trait("shows"):
        report(value)
    if call.trait("curve"):
        curve = value.with_provenance(frozenset(Tag("curve", score) for score in found))
        return Items([curve, curve.but(), curve.but(form="names")])  # Thresholds are no scores.
    return value


@handles(ROLES, "area")
def area(call: LibraryCall) -> Value:
    """The area under a curve no longer tells its thresholds apart."""
    return scalar(without(call.provenance, Tag))


def set_against_labels(
    run: Run, site: Site, result: Data, left: Data, right: Data, *, is_signed: bool = False
) -> Data:
    """Note a difference or a comparison of predictions and labels."""
    has_left, has_right = (bool(among(side.full_provenance, Prediction)) for side in (left, right))
    predicted, labels = (left, right) if has_left else (right, left)
    if has_left == has_right or not (labels.rows or _moves_with(labels, predicted)):
        return result
    residuals = frozenset(
        Residual(
            **run.stamp(site),
            prediction=prediction,
            labels=labels.recorded(),
            scored=predicted.recorded(),
            is_signed=is_signed,
        )
        for prediction in _predictions_for(predicted, labels)
    )
    return result.with_provenance(residuals)


def _moves_with(label: Data, row: Data) -> bool:
    """Whether one loop takes both a value and a row, as in `labels[i] == predicted[i]`."""
    return row.form == "row" and any(
        pick.loop in label.provenance for pick in (row.rows.picks if row.rows else ())
    )


def sum_up(run: Run, site: Site, data: Data) -> Data:
    """The score that some residuals add up to."""
    provenance = data.full_provenance
    how = "arithmetic"
    found = {
        record(run, site, r.prediction, r.labels, r.scored, how=how, metric=how): r
        for r in among(provenance, Residual)[-MAX_BLEND:]
        if not r.is_signed
    }
    run.models.residuals |= found
    signed = frozenset(r for r in among(provenance, Residual) if r.is_signed)
    return scalar(frozenset(found) | signed | without(provenance, Residual, Prediction, Step))


def is_settled(run: Run, score: Score, loop: Loop) -> bool:
    """Whether its errors were there before a loop, which at most fits a distribution to them."""
    residual = run.models.residuals.get(score)
    return residual is not None and residual.order < loop.order


def widen(run: Run, node: cst.CSTNode, operands: Sequence[cst.CSTNode], result: Value) -> None:
    """A hand-written score is its whole formula, as in `hits.sum() / len(y)`."""
    for score in among(result.provenance, Score):
        if score.how == "arithmetic" and any(score.site.node is operand for operand in operands):
            score.site = run.site(node)


def tagged(provenance: Provenance, kind: str) -> list[Score]:
    found = [mark.score for mark in provenance if isinstance(mark, Tag) and mark.kind == kind]
    return among(found, Score)


def negated(run: Run, site: Site, data: Data) -> Data:
    provenance = data.full_provenance
    scores = [score for score in among(provenance, Score) if score.metric.startswith("neg_")]
    if not scores:
        return data
    spreads = tagged(provenance, "spread")
    if len(spreads) == len(scores) and not tagged(provenance, "averaged"):
        slip(run, site, "negated-spread", spreads)
        return data
    return data.flat(provenance=provenance ^ {Tag("negative", score) for score in scores})


def squared(run: Run, site: Site, data: Data) -> Data:
    """Errors by their size, whatever their direction."""
    signed = {r for r in among(data.full_provenance, Residual) if r.is_signed}
    if not signed:
        return data
    sizes = data.flat(
        provenance=data.full_provenance - signed | {r.but(is_signed=False) for r in signed}
    )
    return sizes if sizes.rows else sum_up(run, site, sizes)


def made_positive(data: Data) -> Data:
    signs = {Tag("negative", score) for score in tagged(data.full_provenance, "negative")}
    return data.flat(provenance=data.full_provenance - signs) if signs else data.derive()


def take_root(run: Run, site: Site, data: Data) -> None:
    slip(run, site, "root", tagged(data.full_provenance, "negative"))


def slip(run: Run, site: Site, how: Any, scores: Sequence[Score]) -> None:
    if scores:
        run.trace.sign_slips.append(SignSlip(**run.stamp(site), how=how, score=scores[0]))


def summarised(site: Site, data: Data, name: str) -> Data:
    """A mean, a spread or another summary of scores."""
    provenance = data.full_provenance
    scores = among(provenance, Score)
    if name in ("mean", "average", "nanmean", "median", "sum", "fmean"):
        for score in scores:
            score.averaged = score.averaged or site
        return scalar(provenance | {Tag("averaged", score) for score in scores})
    for score in scores:
        score.spread_seen = True
    if name in ("std", "var", "nanstd", "stdev", "pstdev", "sem"):
        plain = frozenset(mark for mark in provenance if not isinstance(mark, Tag))
        return scalar(plain | {Tag("spread", score) for score in scores})
    return scalar(provenance)
