"""Fitting, transforming and predicting."""

from __future__ import annotations

from typing import Any

from leakcheck.flow.call import ROLES, Call
from leakcheck.flow.models import scores, watching
from leakcheck.flow.models.estimators import as_estimator, shaping
from leakcheck.flow.objects import Configured, Estimator, Held, Method, estimator_of
from leakcheck.flow.run import Run, handles
from leakcheck.flow.tables import evidence
from leakcheck.flow.tables.coercion import as_data, stacked, with_rows
from leakcheck.flow.tables.columns import step_of_fit
from leakcheck.flow.tables.ordering import draw
from leakcheck.flow.values import (
    Data,
    Items,
    Mapping,
    Value,
    among,
    is_absent,
    literal,
    scalar,
    unknown,
)
from leakcheck.trace import Fact, Fit, Loop, Prediction, Step

CLASS_WEIGHTS = (
    *("class_weight", "class_weights", "auto_class_weights", "scale_pos_weight", "is_unbalance"),
    "pos_weight",
)
TRANSFORMERS = ("transformer", "encoder", "stateless", "union")
RESAMPLERS = ("oversampler", "undersampler")


def use(call: Call, estimator: Value, method: str, *args: Value | None) -> Value:
    """Call a method as the library would, on its own estimators and on the user's alike."""
    return call.with_args(*filter(None, args)).invoke(Method(estimator, method))


def subject(call: Call) -> Estimator:
    return as_estimator(call, call.args[0] if call.args else None)


def table(call: Call, name: str = "data") -> Data:
    data = call.data(name)
    with_rows(data)
    return data


def labels_of(call: Call, features: Data) -> Data | None:
    if (given := call.optional_data("labels")) is not None:
        return given
    return labels_in(features)


def labels_in(paired: Data) -> Data | None:
    if not paired.is_paired:
        return None
    return (paired.paired_labels or Data()).but(rows=paired.rows, form="table")


def recalled(estimator: Estimator, key: str) -> Any:
    held = estimator.state.get(key)
    return held.event if isinstance(held, Held) else None


@handles(ROLES, "fit")
def fit(call: Call) -> Value:
    estimator = subject(call)
    features = (
        table(call) if call.get("data") is not None else as_data(estimator.options.get("data"))
    )
    labels = labels_of(call, features) or _own_labels(estimator)
    with_rows(features)
    note_class_weights(call, estimator, features)
    if estimator.kind == "pipeline":
        _fit_pipeline(call, estimator, features, labels)
    elif estimator.kind == "search":
        return call.play_as("search")
    elif estimator.kind in TRANSFORMERS:
        _fit_transformer(call, estimator, features, labels)
    elif estimator.kind not in ("frozen", *RESAMPLERS):
        return watching.fit_and_watch(call, estimator, features, labels)
    return call.args[0]


def _own_labels(estimator: Estimator) -> Data | None:
    labels = estimator.options.get("labels")
    return None if labels is None else as_data(labels)


def note_class_weights(call: Call, estimator: Estimator, features: Data) -> None:
    options = estimator.options | call.options
    grid = options.get("grid")
    grid = grid.items[0] if isinstance(grid, Items) and len(grid.items) == 1 else grid
    for settings in (options.get("params"), grid):
        for key, value in settings.entries.items() if isinstance(settings, Mapping) else ():
            only = value.items[0] if isinstance(value, Items) and len(value.items) == 1 else value
            is_swept = settings is grid and only is value
            options[str(key).rpartition("__")[2]] = scalar().but(form="names") if is_swept else only
    if estimator.api and estimator.api.traits.get("balances"):
        evidence.note(call.run, estimator.model.site, features, "imbalanced", _resampled(estimator))
    for name in CLASS_WEIGHTS:
        if name in options and evidence.weighs_classes(name, options[name]):
            site = call.site if name in call.options else estimator.model.site
            evidence.note(call.run, site, features, "imbalanced", f"the model is given `{name}`")


def record_fit(call: Call, estimator: Estimator, features: Data, labels: Data | None) -> Fit:
    model, earlier = estimator.model, recalled(estimator, "fit")
    model.incremental = model.incremental or (call.api.name == "partial_fit" and bool(model.name))
    features = features.marked(estimator.marks)
    if earlier and (not model.incremental or (model.reset or 0) > earlier.order):
        earlier = None
    made = Fit(
        **call.stamp,
        model=model,
        features=features.but(),
        labels=labels.but() if labels else None,
        earlier=earlier,
    )
    call.run.store(estimator.state, "fit", Held(made))
    if estimator.kind != "unknown" or labels is not None:
        call.run.trace.fits.append(made)
    if estimator.kind == "network":
        call.run.network = estimator
    _note_randomness(call.run, estimator)
    return made


def _note_randomness(run: Run, estimator: Estimator) -> None:
    if estimator.api and estimator.api.traits.get("random"):
        options = estimator.options
        draw(
            run,
            Configured(estimator.api, estimator.model.site, options, "**" in options),
            of_rows=False,
        )


def _fit_pipeline(call: Call, pipeline: Estimator, features: Data, labels: Data | None) -> None:
    for part in pipeline.parts[:-1]:
        inner = estimator_of(part)
        if inner and inner.kind in RESAMPLERS:
            evidence.note(call.run, inner.model.site, features, "imbalanced", _resampled(inner))
        else:
            features = _as_rows_of(features, use(call, part, "fit_transform", features, labels))
            features.intact = features.intact and bool(inner and inner.api)
    if pipeline.parts:
        rest = {key.rpartition("__")[2]: value for key, value in call.keywords.items()}
        rest = {key: value for key, value in rest.items() if key not in ("X", "y")}
        final = call.with_args(*filter(None, (features, labels)), **rest)
        final.invoke(Method(pipeline.parts[-1], "fit"))


def _as_rows_of(features: Data, output: Value) -> Data:
    """A pipeline step keeps its rows, whatever it does inside."""
    data = as_data(output)
    if data.rows == features.rows:
        return data.derive()
    return features.flat().marked(data.all_marks)


def _fit_transformer(call: Call, estimator: Estimator, data: Data, labels: Data | None) -> None:
    if estimator.kind == "union":
        for part in estimator.parts:
            use(call, part, "fit", data, labels)
        return
    if estimator.kind == "stateless":
        return
    traits = estimator.api.traits if estimator.api else {}
    earlier = recalled(estimator, "step")
    if earlier and call.api.name == "partial_fit":
        data = stacked([earlier.data, data])
    prefit = next((recalled(e, "fit") for e in map(estimator_of, estimator.parts) if e), None)
    step = Step(
        **call.stamp,
        kind="encoder" if estimator.kind == "encoder" else "transformer",
        name=estimator.model.name,
        data=data.but(),
        labels=labels.but() if labels and traits.get("supervised") else None,
        supervised=bool(labels and traits.get("supervised")),
        mild=traits.get("mild", False),
        picks_columns=traits.get("picks_columns", False),
        model=estimator.model,
        earlier=earlier,
    )
    if data.form != "row":
        call.run.trace.steps.append(step)
        call.run.store(estimator.state, "step", Held(step))
    if estimator.model.task in ("classifier", "regressor") and labels and not prefit:
        selection = Fit(
            **call.stamp, model=estimator.model, features=data.but(), labels=labels.but()
        )
        call.run.store(estimator.state, "fit", Held(selection))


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
def transform(call: Call) -> Value:
    estimator, data = subject(call), call.data()
    if estimator.kind == "pipeline":
        return _through(call, estimator.parts, data)
    if estimator.kind == "search" and "best" in estimator.state:
        return use(call, estimator.state["best"], "transform", data)
    if estimator.kind == "union":
        outputs = [use(call, part, "transform", data) for part in estimator.parts]
        return data.flat(is_frame=False, column=None).marked(Items(outputs).all_marks)
    function = estimator.options.get("function")
    if function is not None and not is_absent(function):
        return _as_rows_of(data, call.with_args(data).invoke(function))
    result = data.derive(form="table" if data.form in ("mask", "index") else data.form)
    step = step_of(call.run, estimator)
    if estimator.kind != "encoder":
        result.hard = False
    if estimator.kind == "unknown" or (step and step.picks_columns):
        result = result.flat()
    return result.marked(estimator.model.shaped_by | ({step} if step else frozenset()))


def _through(call: Call, parts: list[Value], data: Data) -> Data:
    for part in parts:
        inner = estimator_of(part)
        if not inner or inner.kind not in RESAMPLERS:
            data = _as_rows_of(data, use(call, part, "transform", data))
    return data


@handles(ROLES, "fit_transform")
def fit_transform(call: Call) -> Value:
    fit(call)
    return predict(call) if call.trait("predicts") else transform(call)


@handles(ROLES, "invert")
def invert(call: Call) -> Value:
    return call.data().derive()


@handles(ROLES, "learned_value")
def learned_value(call: Call) -> Value:
    return learned_by(call.run, subject(call))


def learned_by(run: Run, estimator: Estimator) -> Data:
    """Something that a fit worked out, such as importances or the chosen columns."""
    inner = estimator
    while inner.kind in ("pipeline", "search", "union") and inner.parts:
        inner = estimator_of(inner.state.get("best") or inner.parts[-1]) or inner.but(parts=[])
    step = step_of(run, inner)
    return scalar(frozenset({step}) if step and step.learns else frozenset())


def _resampled(sampler: Estimator) -> str:
    return f"`{sampler.model.name}` is used to balance the classes"


@handles(ROLES, "resample")
def resample(call: Call) -> Value:
    sampler, features = subject(call), table(call)
    labels = call.data("labels")
    if sampler.kind == "pipeline":
        pair: list[Value] = [features, labels]
        for part in sampler.parts:
            if (inner := estimator_of(part)) and inner.kind in RESAMPLERS:
                pair = getattr(use(call, part, "fit_resample", *pair), "items", pair)
            else:
                pair[0] = use(call, part, "fit_transform", *pair)
        return Items(pair)
    is_under = sampler.kind == "undersampler"
    step = Step(
        **call.stamp,
        kind="undersampler" if is_under else "oversampler",
        name=sampler.model.name,
        data=features.but(),
        labels=labels.but(),
        mild=sampler.kind != "oversampler",
        model=sampler.model,
    )
    call.run.trace.steps.append(step)
    _note_randomness(call.run, sampler)
    evidence.note(call.run, call.site, features, "imbalanced", _resampled(sampler))
    balanced = Fact(**call.stamp, kind="balanced", evidence="")
    text = f"`{sampler.model.name}` gives the rows in blocks of one class"
    blocks = Fact(**call.stamp, kind="sorted", evidence=text, by_class=True)
    return Items(
        data.knowing(balanced).knowing(blocks, forgetting=("shuffled",)).marked(frozenset({step}))
        for data in (features, labels)
    )


@handles(ROLES, "predict")
def predict(call: Call) -> Value:
    estimator = subject(call)
    is_forecast = call.trait("ahead") or call.get("data") is None or call.data().rows is None
    if estimator.model.task == "inference" and is_forecast:
        return predicted(call, estimator, Data()).but(rows=unknown().rows)
    if call.get("data") is None:
        return unknown()
    features, method = table(call), call.api.name.removeprefix("fit_")
    if estimator.kind == "pipeline" and estimator.parts:
        return use(
            call, estimator.parts[-1], method, _through(call, estimator.parts[:-1], features)
        )
    if estimator.kind in ("search", "frozen"):
        inner = estimator.state.get("best") or next(iter(estimator.parts), None)
        return use(call, inner, method, features) if inner else unknown()
    if estimator.model.task == "unsupervised":
        step = step_of(call.run, estimator)
        return features.flat(
            marks=frozenset({step} if step else ()), origins=frozenset(), column=None
        )
    is_hard = call.trait("hard") or (method == "predict" and estimator.model.task == "classifier")
    is_hard = is_hard and (estimator.kind != "network" or call.trait("hard", False))
    is_raw = call.keywords.keys() & {"output_margin", "raw_score", "prediction_type"}
    outcome = predicted(call, estimator, features, hard=bool(is_hard and not is_raw))
    call.run.trace.predictions[-1].is_staged = call.trait("staged", False)
    return Items([outcome], exact=False) if call.trait("staged") else outcome


def predicted(call: Call, estimator: Estimator, features: Data, *, hard: bool = False) -> Data:
    prediction = Prediction(
        **call.stamp,
        model=estimator.model,
        fit=recalled(estimator, "fit"),
        features=features.but(),
        hard=hard,
    )
    call.run.trace.predictions.append(prediction)
    call.run.predictors[estimator.model] = estimator
    marks = shaping(estimator.model.shaped_by) - set(among(estimator.model.shaped_by, Loop))
    form = "row" if features.form == "row" else "table"
    return Data(features.rows, form=form, marks=marks | {prediction}, hard=hard)


@handles(ROLES, "score")
def score(call: Call) -> Value:
    estimator, features = subject(call), table(call)
    labels = labels_of(call, features)
    if labels is None and estimator.kind != "network":
        return scalar()
    outcome = as_data(use(call, call.args[0] if call.args else estimator, "predict", features))
    found = frozenset(
        scores.record(call.run, call.site, prediction, labels, how="method", metric=call.api.name)
        for prediction in among(outcome.all_marks, Prediction)[-1:]
    )
    return scalar(found | shaping(outcome.all_marks))
