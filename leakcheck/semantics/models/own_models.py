"""The user's classes that are models: subclasses of a library's, or written from scratch."""

from __future__ import annotations

import libcst as cst

from leakcheck import libraries
from leakcheck.libraries import likeness
from leakcheck.lineage.provenance import among, carries
from leakcheck.lineage.trace import Prediction, Score, Tally
from leakcheck.python.call import Call
from leakcheck.python.objects import Class, External, Function, Instance, Method, inherited
from leakcheck.python.values import NONE, Value, leaves, possible
from leakcheck.semantics.call import LibraryCall
from leakcheck.semantics.coercion import as_data, with_rows
from leakcheck.semantics.external import unknown_call
from leakcheck.semantics.models import applying, methods, networks
from leakcheck.semantics.models.estimators import NETWORK_METHODS, shaping, unknown_estimator
from leakcheck.semantics.models.methods import record_fit
from leakcheck.semantics.objects import Estimator, estimator_of
from leakcheck.semantics.run import Run
from leakcheck.semantics.sections import arguments_as_settings
from leakcheck.semantics.tables.datasets import item_getter, viewer
from leakcheck.semantics.values import Data, form_of, rows_in

FORWARDS = ("__call__", "forward", "call")
FITS = ("fit", "train")
PREDICTS = ("predict", "predict_proba", "decision_function")


def recognise(given: Call, instance: Instance) -> None:
    call = LibraryCall(given.run, given.site, given.args, given.keywords)
    lineage, name = instance.of.lineage, instance.of.name
    members = {member for base in lineage if isinstance(base, Class) for member in base.members}
    if (getter := item_getter(instance)) is not None:
        instance.view = viewer(call, getter)
    bases = [
        likeness.lookup(base.path, call.run.like) for base in lineage if isinstance(base, External)
    ]
    known = next((api for api in bases if api and api.role == "estimator"), None)
    if known or (members.intersection(FITS) and members.intersection(PREDICTS)):
        traits = known.traits if known else {}
        kind, task = traits.get("kind", "unknown"), traits.get("task", "unknown")
        provenance = shaping(call.provenance)
        instance.extends = unknown_estimator(
            call.run, call.site, name, kind, task=task, shaped_by=provenance
        )


def call_own_method(call: LibraryCall, instance: Instance, name: str) -> Value:
    model, member = estimator_of(instance), instance.member(name)
    if model and model.kind == "network":
        if name in FORWARDS or name in NETWORK_METHODS:
            _note_layers(call.run, model, instance, is_trained=name not in FORWARDS)
        if name in FORWARDS:
            return _forward(call, model, instance)
    if member is not None:
        return _run_own(call, instance, name, member) if model else call.invoke_lazily(member)
    if name == "save_hyperparameters":
        call.run.heap.store(instance.attributes, "hparams", arguments_as_settings(call.run))
    if name in ("__init__", "save_hyperparameters"):
        return NONE
    if name == "fit_transform" and (not model or model.kind == "unknown"):
        call.invoke(Method(instance, "fit"))
        return methods.use(call, instance, "transform", *call.args[:1])
    if model is None:
        return unknown_call(call.prepend(instance), name, is_method=True)
    if name == "score" and (api := libraries.method("estimator", name)):
        return call.prepend(instance).play(api)
    result = call.invoke(Method(model, name))
    return instance if result is model else result


def _note_layers(run: Run, network: Estimator, instance: Instance, *, is_trained: bool) -> None:
    """A network and the networks in its attributes learn together."""
    layers = run.models.layers
    if layers.get(network.model):
        return
    if is_trained:
        layers[network.model] = set()
    holders = [instance]
    for holder in holders:
        for part in (leaf for value in holder.attributes.values() for leaf in leaves(value)):
            if (layer := estimator_of(part)) and layer.kind == "network":
                layers.setdefault(network.model, set()).add(layer.model)
                if isinstance(part, Instance) and part not in holders:
                    holders.append(part)


def _forward(call: LibraryCall, network: Estimator, instance: Instance) -> Value:
    """`forward` is not run. What it would store on the network comes from the same rows."""
    output = networks.forward(call, network)
    own = inherited(instance.of.lineage, "forward")
    if isinstance(own, Function) and isinstance(output, Data):
        for name in _stored_attributes(own.node):
            call.run.heap.store(instance.attributes, name, output.derive())
    return output


def _stored_attributes(function: cst.FunctionDef | cst.Lambda) -> list[str]:
    lines = function.body.body if isinstance(function, cst.FunctionDef) else ()
    return [
        target.attr.value
        for line in lines
        if isinstance(line, cst.SimpleStatementLine) and isinstance(line.body[0], cst.Assign)
        if isinstance(target := line.body[0].targets[0].target, cst.Attribute)
        if isinstance(target.value, cst.Name) and target.value.value == "self"
    ]


def _run_own(call: LibraryCall, instance: Instance, name: str, member: Value) -> Value:
    """Run a method. If it fits or predicts with no library's help, record that it did."""
    model, fits = estimator_of(instance), call.run.trace.fits
    before = len(fits)
    result = call.invoke_lazily(member)
    if model and model.kind == "network":
        if any(_comes_from_weights(call, each) for each in possible(result)):
            return networks.forward(call, model)
    tables = [value for value in call.args[:2] if isinstance(value, Data) and value.form == "table"]
    if model is None or not tables:
        return result
    with_rows(tables[0])
    if name in FITS and len(tables) == 2 and len(fits) == before:
        call.api = libraries.LOSS
        # Its own code decides which columns it reads.
        record_fit(call, model, tables[0].flat(), tables[1])
    elif (
        name in PREDICTS and "fit" in model.state and not among(result.full_provenance, Prediction)
    ):
        return applying.predicted(call, model, as_data(tables[0]))
    return result


def _comes_from_weights(call: LibraryCall, result: Value) -> bool:
    """Whether a method answered a batch from bare parameters, as by `self.users[ids]`."""
    if type(result) is not Data or carries(result.provenance, Prediction, Score, Tally):
        return False
    batches = [rows for v in call.values if form_of(v) == "row" and (rows := rows_in(v))]
    return bool(batches and result.rows and result.is_unknown) and not any(
        batch.origins & with_rows(result).origins for batch in batches
    )
