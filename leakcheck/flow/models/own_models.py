"""The user's classes that are models: subclasses of a library's, or written from scratch."""

from __future__ import annotations

from leakcheck import libraries
from leakcheck.flow.call import Call
from leakcheck.flow.external import unknown_call
from leakcheck.flow.models import applying, fitting, methods, networks
from leakcheck.flow.models.estimators import shaping, unknown_estimator
from leakcheck.flow.objects import Class, External, Instance, Method
from leakcheck.flow.run import LoopState
from leakcheck.flow.tables.coercion import as_data, with_rows
from leakcheck.flow.values import NONE, Data, Value, scalar
from leakcheck.lineage.provenance import among
from leakcheck.lineage.trace import Loop, Prediction

FITS = ("fit", "train")
PREDICTS = ("predict", "predict_proba", "decision_function")


def recognise(call: Call, instance: Instance) -> None:
    lineage, name = instance.of.lineage, instance.of.name
    members = {member for base in lineage if isinstance(base, Class) for member in base.members}
    bases = [libraries.lookup(base.path) for base in lineage if isinstance(base, External)]
    known = next((api for api in bases if api and api.role == "estimator"), None)
    if known or (members.intersection(FITS) and members.intersection(PREDICTS)):
        traits = known.traits if known else {}
        kind, task = traits.get("kind", "unknown"), traits.get("task", "unknown")
        provenance = shaping(call.provenance)
        instance.estimator = unknown_estimator(
            call.run, call.site, name, kind, task=task, shaped_by=provenance
        )


def note_windows(call: Call, instance: Instance, get_item: Value | None) -> None:
    """A data set object may cut a window out of a series for each item."""
    held = [
        value for value in instance.attributes.values() if isinstance(value, Data) and value.rows
    ]
    if get_item is None or not held:
        return
    run, context = call.run, call.run.context
    loop = Loop(**call.stamp, over="rows", counts=True)
    run.loops[loop], run.context = LoopState(), context.in_loop(loop)
    item = as_data(call.with_args(scalar(frozenset({loop}))).invoke(get_item))
    run.context = context
    if "timed" in item.facts:
        instance.attributes[Loop] = held[0].knowing(item.facts["timed"])


def call_method(call: Call, instance: Instance, name: str, member: Value | None) -> Value:
    model = instance.estimator
    if model and model.kind == "network" and name in ("__call__", "forward", "call"):
        return networks.forward(call, model)
    if member is not None:
        return _run_own(call, instance, name, member) if model else call.invoke(member)
    if name == "__init__":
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


def _run_own(call: Call, instance: Instance, name: str, member: Value) -> Value:
    """Run a method. If it fits or predicts with no library's help, record that it did."""
    model, fits = instance.estimator, call.run.trace.fits
    before = len(fits)
    result = call.invoke(member)
    tables = [value for value in call.args[:2] if isinstance(value, Data) and value.form == "table"]
    if model is None or not tables:
        return result
    with_rows(tables[0])
    if name in FITS and len(tables) == 2 and len(fits) == before:
        call.api = libraries.LOSS
        # Its own code decides which columns it reads.
        fitting.record_fit(call, model, tables[0].flat(), tables[1])
    elif (
        name in PREDICTS and "fit" in model.state and not among(result.full_provenance, Prediction)
    ):
        return applying.predicted(call, model, as_data(tables[0]))
    return result
