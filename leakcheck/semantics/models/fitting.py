"""Fitting estimators, pipelines and transformers, and resampling."""

from __future__ import annotations

from leakcheck import libraries
from leakcheck.lineage.table import Fact
from leakcheck.lineage.trace import Fit, Step
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import Method
from leakcheck.python.values import NONE, Items, Mapping, Value
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data, stacked, with_rows
from leakcheck.semantics.models import frames, watching
from leakcheck.semantics.models.estimators import clone
from leakcheck.semantics.models.methods import (
    RESAMPLERS,
    TRANSFORMERS,
    as_rows_of,
    labels_of,
    note_randomness,
    recalled,
    subject,
    table,
    trait_of,
    use,
)
from leakcheck.semantics.objects import Estimator, Held, estimator_of
from leakcheck.semantics.tables import evidence
from leakcheck.semantics.tables.selecting import some_of
from leakcheck.semantics.values import Data, restored, scalar

FINISHED = "the model that a fit gave"
"""Marks a stage that a pipeline only applies."""


@handles(ROLES, "fit")
def fit(call: LibraryCall) -> Value:
    fitted = _fit(call)
    if call.trait("copies"):
        model = clone(call.run, call.site, fitted, keeps_state=True)
        if isinstance(model, Estimator):
            model.options[FINISHED] = NONE
        return model
    return call.play_as(call.trait("then")) if call.trait("then") else fitted


def _fit(call: LibraryCall) -> Value:
    estimator = subject(call)
    if FINISHED in estimator.options:
        return estimator
    features = (
        table(call) if call.get("data") is not None else as_data(estimator.options.get("data"))
    )
    labels = labels_of(call, features) or _own_labels(estimator)
    with_rows(features)
    if call.trait("forecasts") or trait_of(estimator, "forecasts"):
        evidence.note(call.run, call.site, features, "timed", "a forecaster is fitted to them")
        labels = labels and labels.but(origins=frozenset())  # It takes only their past as features.
    if labels is None and estimator.kind not in ("pipeline", "search"):
        features, labels = frames.divided(call, estimator, features)
    if trait_of(estimator, "partly_labelled") and labels and not with_rows(features).picks:
        features = some_of(call.run, features)  # Only those whose label is not -1 teach it.
        labels = labels.but(rows=features.rows)
    note_class_weights(call, estimator, features)
    if call.trait("cv") or trait_of(estimator, "cv"):
        call.play_as("built_in_cv")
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


def note_class_weights(call: LibraryCall, estimator: Estimator, features: Data) -> None:
    options = estimator.options | call.options
    grid = options.get("grid")
    grid = grid.items[0] if isinstance(grid, Items) and len(grid.items) == 1 else grid
    for settings in (options.get("params"), grid):
        for key, value in settings.entries.items() if isinstance(settings, Mapping) else ():
            only = value.items[0] if isinstance(value, Items) and len(value.items) == 1 else value
            is_swept = settings is grid and only is value
            options[str(key).rpartition("__")[2]] = scalar().but(form="names") if is_swept else only
    if trait_of(estimator, "balances"):
        evidence.note(call.run, estimator.model.site, features, "imbalanced", _resampled(estimator))
    for name in libraries.spellings("class_weights"):
        if name in options and evidence.weighs_classes(name, options[name]):
            site = call.site if name in call.options else estimator.model.site
            evidence.note(call.run, site, features, "imbalanced", f"the model is given `{name}`")


def _fit_pipeline(
    call: LibraryCall, pipeline: Estimator, features: Data, labels: Data | None
) -> None:
    for part in pipeline.parts[:-1]:
        inner = estimator_of(part)
        if inner and inner.kind in RESAMPLERS:
            evidence.note(call.run, inner.model.site, features, "imbalanced", _resampled(inner))
        else:
            features = as_rows_of(features, use(call, part, "fit_transform", features, labels))
            if not (inner and inner.api):
                features = features.with_layout(keeps_originals=False)
    if pipeline.parts:
        rest = {key.rpartition("__")[2]: value for key, value in call.keywords.items()}
        rest = {key: value for key, value in rest.items() if key not in ("X", "y")}
        final = call.with_args(*filter(None, (features, labels)), **rest)
        final.invoke(Method(pipeline.parts[-1], "fit"))


def _fit_transformer(
    call: LibraryCall, estimator: Estimator, data: Data, labels: Data | None
) -> None:
    if estimator.kind == "union":
        for part in estimator.parts:
            use(call, part, "fit", data, labels)
        return
    if estimator.kind == "stateless":
        return
    traits = estimator.api.traits if estimator.api else {}
    earlier = recalled(estimator, "step")
    if earlier and call.api.name == "partial_fit":
        data = stacked([restored(earlier.data), data])
    prefit = next((recalled(e, "fit") for e in map(estimator_of, estimator.parts) if e), None)
    step = Step(
        **call.stamp,
        kind="encoder" if estimator.kind == "encoder" else "transformer",
        name=estimator.model.name,
        data=data.recorded(),
        labels=labels.recorded() if labels and traits.get("supervised") else None,
        supervised=bool(labels and traits.get("supervised")),
        is_minor=traits.get("mild", False),
        rescales=traits.get("rescales", False),
        picks_columns=traits.get("picks_columns", False),
        model=estimator.model,
        earlier=earlier,
    )
    if data.form != "row":
        call.run.trace.steps.append(step)
        call.run.heap.store(estimator.state, "step", Held(step))
    if estimator.model.task in ("classifier", "regressor") and labels and not prefit:
        selection = Fit(
            **call.stamp, model=estimator.model, features=data.recorded(), labels=labels.recorded()
        )
        call.run.heap.store(estimator.state, "fit", Held(selection))


def _resampled(sampler: Estimator) -> str:
    return f"`{sampler.model.name}` is used to balance the classes"


@handles(ROLES, "resample")
def resample(call: LibraryCall) -> Value:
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
        data=features.recorded(),
        labels=labels.recorded(),
        is_minor=sampler.kind != "oversampler",
        model=sampler.model,
    )
    call.run.trace.steps.append(step)
    note_randomness(call.run, sampler)
    evidence.note(call.run, call.site, features, "imbalanced", _resampled(sampler))
    tables = [data.derive().with_provenance(frozenset({step})) for data in (features, labels)]
    if not trait_of(sampler, "leaves_imbalance"):
        balanced = Fact(**call.stamp, kind="balanced", evidence="")
        tables = [data.knowing(balanced) for data in tables]
    if not trait_of(sampler, "keeps_order"):
        text = f"`{sampler.model.name}` gives the rows in blocks of one class"
        blocks = Fact(**call.stamp, kind="sorted", evidence=text, by_class=True)
        tables = [data.knowing(blocks, forgetting=("shuffled",)) for data in tables]
    return Items(tables)
