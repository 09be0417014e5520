"""Estimators that take one frame, and find their features and labels in it by name."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from leakcheck.libraries.api import Api
from leakcheck.lineage.provenance import Provenance, carries, without
from leakcheck.lineage.table import Column
from leakcheck.lineage.trace import Prediction
from leakcheck.python.interpreter import handles
from leakcheck.python.values import Const, Items, Value, constants, is_absent, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.models.methods import subject, trait_of
from leakcheck.semantics.objects import Configured, Estimator
from leakcheck.semantics.tables import columns
from leakcheck.semantics.values import Data
from leakcheck.syntax import Site

Owner = Estimator | Configured


class Vector(NamedTuple):
    """Several columns that were packed into one. It stands among that column's origins."""

    parts: tuple[tuple[Hashable, Column], ...]
    site: Site
    dropped: frozenset[Hashable] | None = None
    """The only original columns that it lacks, if it is known to have the others."""


def named(call: LibraryCall, owner: Owner, option: str) -> Value | None:
    """The column or columns that the call, the object or the library's default names."""
    given = call.get(option) or owner.options.get(option)
    if given is not None and not is_absent(given):
        return given.resolved()
    default = trait_of(owner, option)
    if isinstance(default, tuple):
        return Items(map(Const, default))
    return Const(default) if isinstance(default, str) else None


@handles(ROLES, "add_input")
def add_input(call: LibraryCall) -> Value:
    model, name = subject(call), call.get("name") or call.unknown()
    inputs = getattr(named(call, model, "inputs"), "items", ())
    call.run.heap.store(model.options, "inputs", Items([*inputs, name]))
    return model


def divided(call: LibraryCall, owner: Owner, frame: Data) -> tuple[Data, Data | None]:
    """The features in a frame, and the labels if the estimator reads them there."""
    target, inputs = named(call, owner, "target"), named(call, owner, "inputs")
    labels = _labels(call, frame, target) if target or trait_of(owner, "forecasts") else None
    if inputs is not None and not trait_of(owner, "forecasts"):
        return _inputs(call, owner, frame, inputs), labels
    if trait_of(owner, "forecasts"):  # The past of the label is what it learns from.
        frame = _inputs(call, owner, frame, inputs) if inputs else frame
        covariates = call.data("covariates")
        known = without(covariates.full_provenance, Prediction)
        timed = {kind: fact for kind, fact in covariates.facts.items() if kind == "timed"}
        series = frame.flat(facts=timed | frame.facts).with_provenance(known)
        return series, labels and labels.but(origins=frozenset())
    if target is None:
        return frame, None
    if ignored := named(call, owner, "ignored"):
        frame = columns.drop_columns(call.run, call.site, frame, ignored)
    is_spelt = isinstance(literal(target), str)
    return columns.without_columns(frame, [target.symbol]) if is_spelt else frame.flat(), labels


def _labels(call: LibraryCall, frame: Data, target: Value | None) -> Data:
    if isinstance(name := literal(target), str):
        return columns.read_column(call.run, frame, name).but(owner=None)
    return frame.flat(provenance=frame.provenance, origins=frozenset(), column=None)


def _inputs(call: LibraryCall, owner: Owner, frame: Data, names: Value) -> Data:
    site = owner.model.site if isinstance(owner, Estimator) else owner.site
    chosen = columns.choose_columns(
        call.run, site, frame, Items([names]) if isinstance(names, Const) else names
    )
    vectors = [origin for origin in chosen.origins if isinstance(origin, Vector)]
    if len(vectors) != 1:
        return chosen.derive()
    unpacked = chosen.flat(column=None, origins=frozenset())
    parts, packed_at, dropped = vectors[0]
    if dropped is not None and frame.layout.keeps_originals:
        unpacked = unpacked.with_layout(keeps_originals=True, dropped=dropped)
    return unpacked.with_layout(columns=dict(parts), chosen_at=packed_at)


def with_output(call: LibraryCall, stage: Estimator, frame: Data, learned: Provenance) -> Data:
    """A frame with the columns that a transformer computes from its inputs."""
    inputs, _ = divided(call, stage, frame)
    output = named(call, stage, "output")
    names = constants(output) if output else constants(named(call, stage, "inputs"))
    if not names:
        return frame.with_provenance(learned | inputs.full_provenance).derive()
    sources = list(inputs.columns.values()) if inputs.layout.closed else []
    if len(sources) != len(names):
        layout = inputs.layout
        dropped = layout.dropped if layout.keeps_originals and not layout.closed else None
        vector = Vector(tuple(inputs.columns.items()), layout.chosen_at or call.site, dropped)
        sources = [Column(inputs.full_provenance, frozenset({vector}))] * len(names)
    for name, source in zip(names, sources, strict=True):
        made = Data(frame.rows, provenance=source.provenance | learned, origins=source.origins)
        frame = columns.with_column(call.run, stage.model.site, frame, name, made)
    return frame


def with_predictions(call: LibraryCall, model: Estimator, frame: Data, outcome: Data) -> Data:
    """A frame with the columns that a model adds: a classifier's labels, and its scores."""
    is_classifier = model.model.task == "classifier"
    name = (named(call, model, "output") or Const(None)).symbol
    added = {name: outcome.with_traits(is_predicted_labels=is_classifier)}
    if is_classifier:
        added |= dict.fromkeys(("probability", "rawPrediction"), outcome)
    for name, column in added.items():
        frame = columns.with_column(call.run, call.site, frame, name, column)
    return frame


def beside_labels(call: LibraryCall, model: Value, outcome: Data) -> Data:
    """Predictions, in a frame with the labels if the model knows those by name."""
    name = literal(named(call, model, "target")) if isinstance(model, Estimator) else None
    labels = {name: Column(origins=frozenset({name}))}
    return outcome.with_layout(is_frame=True, columns=labels) if name else outcome


@handles(ROLES, "frame_metric")
def frame_metric(call: LibraryCall) -> Value:
    """A metric of a frame that holds both the labels and the predictions."""
    receiver, frame = call.args[0] if call.is_method else None, call.data()
    owner = receiver if isinstance(receiver, Configured) else call.configured()
    labels = _labels(call, frame, named(call, owner, "target"))
    predicted = _labels(call, frame, named(call, owner, "output"))
    if not carries(predicted.provenance, Prediction):
        predicted = frame.flat().with_traits(is_predicted_labels=False)
    labels = labels.with_only(without(labels.provenance, Prediction))
    metric = Api("metric", owner.api.name, "labels predicted", owner.api.traits)
    score = call.with_args(labels, predicted).play(metric)
    return score.but(methods=None) if isinstance(score, Data) else score
