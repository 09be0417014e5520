"""What a fitted estimator gives: transformed rows, predictions, scores and learned values."""

from __future__ import annotations

from dataclasses import replace

from leakcheck.lineage.events import Loop
from leakcheck.lineage.provenance import Provenance, among, provenance_of
from leakcheck.lineage.rows import POSITIONS
from leakcheck.lineage.table import Form
from leakcheck.lineage.trace import Fit, Gap, Prediction, Step
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import Method
from leakcheck.python.values import Items, Value, is_absent, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data
from leakcheck.semantics.models import frames
from leakcheck.semantics.models.estimators import shaping
from leakcheck.semantics.models.methods import (
    RESAMPLERS,
    TRANSFORMERS,
    as_rows_of,
    labels_of,
    recalled,
    subject,
    table,
    trait_of,
    use,
)
from leakcheck.semantics.objects import Estimator, estimator_of
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring import choices, scores
from leakcheck.semantics.tables.columns import of_other_rows, step_of_fit
from leakcheck.semantics.tables.evidence import timed
from leakcheck.semantics.tables.selecting import some_of
from leakcheck.semantics.values import Data, Traits, scalar


def step_of(run: Run, estimator: Estimator) -> Step | None:
    """What a fitted estimator has learned, as a step that shapes data."""
    fitted: Fit | None = recalled(estimator, "fit")
    step: Step | None = recalled(estimator, "step")
    if literal(estimator.options.get("prefit")) or estimator.kind == "frozen":
        inner = next(filter(None, map(estimator_of, estimator.parts)), None)
        return step_of(run, inner) if inner else None
    if fitted and estimator.kind not in TRANSFORMERS:
        return step_of_fit(run, fitted)
    return step


@handles(ROLES, "transform")
def transform(call: LibraryCall) -> Value:
    """A list of series stays one."""
    given, result = call.get("data"), _transform(call)
    is_list = isinstance(given, Items) and not given.exact and trait_of(subject(call), "each")
    return Items([result], exact=False) if is_list else result


def _transform(call: LibraryCall) -> Value:
    estimator, data = subject(call), call.data()
    if call.trait("inverse"):
        return data.derive()
    if estimator.kind == "pipeline":
        return _through(call, estimator.parts, data)
    if estimator.kind == "search" and (best := estimator.recall("best")):
        return use(call, best, "transform", data)
    if trait_of(estimator, "output"):
        return _with_new_columns(call, estimator, data)
    if estimator.kind == "union":
        outputs = [use(call, part, "transform", data) for part in estimator.parts]
        return (
            data.flat(column=None)
            .with_layout(is_frame=False)
            .with_provenance(Items(outputs).full_provenance)
        )
    function = estimator.options.get("function")
    if function is not None and not is_absent(function):
        return as_rows_of(data, call.with_args(data).invoke(function))
    result = data.derive(form="table" if data.form in ("mask", "index") else data.form)
    step = step_of(call.run, estimator)
    if step is None and estimator.kind != "stateless":
        reason = "the transformer is not seen to be fitted"
        gap = Gap(**call.stamp, kind="derived", reason=reason)
        result = result.with_provenance(frozenset({gap}))
    if trait_of(estimator, "lags"):
        result = of_other_rows(
            call.run, timed(call.run, call.site, result, "lagged values are taken")
        )
    if estimator.kind != "encoder":
        result = result.with_traits(is_predicted_labels=False)
    if (
        estimator.kind == "unknown"
        or trait_of(estimator, "picks_columns")
        or (step and step.picks_columns)
    ):
        result = result.flat()
    return result.with_provenance(estimator.model.shaped_by | _learned(call.run, estimator))


def _learned(run: Run, estimator: Estimator) -> Provenance:
    """What a transformer has learned, and the statistics that it was given to fill or cut with."""
    given = among(provenance_of([estimator.options.get("value")]), Step)
    return frozenset(filter(None, (step_of(run, estimator), *given)))


def _with_new_columns(call: LibraryCall, estimator: Estimator, frame: Data) -> Data:
    if estimator.model.task in ("classifier", "regressor"):
        outcome = predicted(call, estimator, frames.divided(call, estimator, frame)[0])
        return frames.with_predictions(call, estimator, frame, outcome)
    return frames.with_output(call, estimator, frame, _learned(call.run, estimator))


def _through(call: LibraryCall, parts: list[Value], data: Data) -> Data:
    for part in parts:
        inner = estimator_of(part)
        if not inner or inner.kind not in RESAMPLERS:
            data = as_rows_of(data, use(call, part, "transform", data))
    return data


@handles(ROLES, "learned_value")
def learned_value(call: LibraryCall) -> Value:
    return learned_by(call.run, subject(call))


def _innermost(inner: Estimator) -> Estimator:
    while inner.kind in ("pipeline", "search", "union") and inner.parts:
        inner = estimator_of(inner.recall("best") or inner.parts[-1]) or replace(inner, parts=[])
    return inner


def learned_by(run: Run, estimator: Estimator) -> Data:
    """Something that a fit worked out, such as importances or the chosen columns."""
    step = step_of(run, _innermost(estimator))
    return scalar(frozenset({step}) if step and step.learns else frozenset())


def _is_forecast(call: LibraryCall, estimator: Estimator) -> bool:
    """Whether a model is asked for the next steps, and not for rows that it is given."""
    rows = call.data().rows
    is_ahead = call.trait("ahead") or call.get("data") is None or rows is None
    if trait_of(estimator, "forecasts"):
        return bool(is_ahead or rows and (rows.is_vague or rows.origins == POSITIONS.origins))
    return estimator.model.task == "inference" and bool(is_ahead)


@handles(ROLES, "predict")
def predict(call: LibraryCall) -> Value:
    estimator = subject(call)
    if _is_forecast(call, estimator):
        return predicted(call, _innermost(estimator), Data()).but(rows=call.unknown().rows)
    if call.get("data") is None:
        return call.unknown()
    features, method = table(call), call.api.name.removeprefix("fit_")
    if estimator.kind == "pipeline" and estimator.parts:
        prepared = _through(call, estimator.parts[:-1], features)
        passed = {
            key: value for key, value in call.keywords.items() if value is not call.get("data")
        }
        return call.with_args(prepared, **passed).invoke(Method(estimator.parts[-1], method))
    if estimator.kind in ("search", "frozen"):
        inner = estimator.recall("best") or next(iter(estimator.parts), None)
        return use(call, inner, method, features) if inner else call.unknown()
    features, _ = frames.divided(call, estimator, features)
    if estimator.model.task == "unsupervised":
        step = step_of(call.run, estimator)
        return features.flat(
            provenance=frozenset({step} if step else ()), origins=frozenset(), column=None
        )
    gives_classes = (
        method.removeprefix("staged_") == "predict" and estimator.model.task == "classifier"
    )
    is_hard = call.trait(
        "hard", trait_of(estimator, "hard") or (gives_classes and estimator.kind != "network")
    )
    outcome = predicted(call, estimator, features, is_predicted_labels=is_hard)
    call.run.trace.predictions[-1].is_staged = call.trait("staged", False)
    return Items([outcome], exact=False) if call.trait("staged") else outcome


def predicted(
    call: LibraryCall, estimator: Estimator, features: Data, *, is_predicted_labels: bool = False
) -> Data:
    prediction = Prediction(
        **call.stamp,
        model=estimator.model,
        fit=recalled(estimator, "fit"),
        features=features.recorded(),
        is_predicted_labels=is_predicted_labels,
    )
    call.run.trace.predictions.append(prediction)
    call.run.models.predictors[estimator.model] = estimator
    provenance = shaping(estimator.model.shaped_by) - set(among(estimator.model.shaped_by, Loop))
    form: Form = "row" if features.form == "row" else "table"
    return Data(
        features.rows,
        form=form,
        provenance=provenance | {prediction},
        traits=Traits(is_predicted_labels=is_predicted_labels),
    )


@handles(ROLES, "score")
def score(call: LibraryCall) -> Value:
    estimator, features = subject(call), table(call)
    if call.trait("ahead"):
        features = some_of(call.run, features)  # The last steps of each series.
    labels = labels_of(call, features) or frames.divided(call, estimator, features)[1]
    if labels is None and estimator.kind != "network":
        return scalar()
    outcome = as_data(use(call, call.args[0] if call.args else estimator, "predict", features))
    found = frozenset(
        scores.record(call.run, call.site, prediction, labels, how="method", metric=call.api.name)
        for prediction in among(outcome.full_provenance, Prediction)[-1:]
    )
    for made in among(outcome.full_provenance, Prediction)[-1:] if call.trait("ranks") else ():
        made.is_staged = True  # Like rounds of boosting, the models of a leaderboard are rivals.
    result = scalar(found | shaping(outcome.full_provenance))
    return choices.ranked(result, found) if call.trait("ranks") else result
