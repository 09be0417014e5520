"""Building and copying estimators, and recognising unknown values as such."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from leakcheck.libraries import UNKNOWN_SPLITTER
from leakcheck.lineage.events import Event, Loop
from leakcheck.lineage.provenance import Provenance, among, provenance_of
from leakcheck.lineage.trace import Choice, Gap, Model, Step
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import Instance
from leakcheck.python.values import Const, Items, Value, leaves, literal, truth
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.objects import Configured, Estimator, Held, estimator_of
from leakcheck.semantics.run import Run
from leakcheck.semantics.values import Data, form_of
from leakcheck.syntax import Site

DUCK_METHODS = {
    *("fit", "partial_fit", "fit_transform", "fit_resample", "fit_generator", "predict"),
    *("predict_proba", "decision_function", "score", "evaluate", "transform"),
}
NETWORK_METHODS = {"train", "eval", "parameters", "zero_grad", "compile"}


def shaping(provenance: Provenance) -> frozenset[Event]:
    choices = among(provenance, Choice)
    for choice in choices:
        choice.is_used = True
    return frozenset([*among(provenance, Loop), *choices])


def _parts(call: LibraryCall, kind: str) -> list[Value]:
    wanted = (
        (Estimator, Instance, Data) if kind in ("pipeline", "search") else (Estimator, Instance)
    )
    given = call.values if kind != "search" else [call.get("estimator") or Const(None)]
    found = [leaf for value in given for leaf in leaves(value) if isinstance(leaf, wanted)]
    return [part for part in found if not isinstance(part, Data) or part.is_unknown]


def is_fitted_already(part: Value) -> bool:
    """Whether fitting what wraps it leaves it as it is."""
    return isinstance(part, Estimator) and part.kind == "frozen"


@handles(ROLES, "estimator")
def _build_or_compose(call: LibraryCall) -> Value:
    """A network of nothing but image transforms is one itself."""
    layers = call.args[0].items if call.args and isinstance(call.args[0], Items) else call.args
    transforms = [t for t in layers if isinstance(t, Configured) and t.api.role == "item_transform"]
    if call.trait("kind") == "network" and layers and transforms == layers:
        return transforms[0].with_only(provenance_of(layers))
    return build(call)


def build(call: LibraryCall) -> Estimator:
    kind = call.trait("kind")
    parts = _parts(call, kind) if kind != "network" else []
    inner = [estimator.model for estimator in map(estimator_of, parts) if estimator]
    if call.trait("delegates") and any(map(is_fitted_already, parts)):
        kind = "frozen"
    warm_start = call.get("warm_start")
    model = Model(
        **call.stamp,
        name=call.api.name,
        task=call.trait("task", "unknown"),
        incremental=kind == "network" or bool(warm_start and truth(warm_start)),
        shaped_by=shaping(call.provenance).union(*(member.shaped_by for member in inner)),
        members=tuple(m for member in inner for m in (member, *member.members)),
    )
    last = estimator_of(parts[-1]) if parts else None
    if last and (kind in ("pipeline", "search", "frozen") or model.task == "unknown"):
        model.task = last.model.task
        model.name = last.model.name if kind in ("pipeline", "search", "frozen") else model.name
    options = dict(call.options) | ({"**": Const(True)} if call.is_open else {})
    made = Estimator(model, kind, call.api, options, parts)
    if kind == "network":
        _take_in_layers(made, call.values)
    return made


def _take_in_layers(network: Estimator, layers: list[Value]) -> None:
    """Layers that were adapted to data shape all that the network is given."""
    for leaf in (leaf for layer in layers for leaf in leaves(layer)):
        held = leaf.recall("step") if isinstance(leaf, Estimator) else None
        steps = [held.event] if isinstance(held, Held) else among(leaf.provenance, Step)
        network.provenance |= {
            step
            for step in steps
            if isinstance(step, Step)
            if step.kind == "transformer" or isinstance(leaf, Configured)
        }


def unknown_estimator(
    run: Run, site: Site, name: str, kind: str = "unknown", **fields: Any
) -> Estimator:
    return Estimator(
        Model(**run.stamp(site), name=name, incremental=kind == "network", **fields), kind
    )


def stand_in(call: LibraryCall, value: Data, method: str) -> Value | None:
    """What an unknown value must be, given the method that is called on it."""
    if value.stand_in or not value.is_unknown:
        return value.stand_in
    first = call.args[0] if call.args else call.keywords.get("X")
    has_data = isinstance(first, Data | Items | Instance) and form_of(first) != "names"
    if method == "split" and has_data and len(call.args) <= 3 and value.form != "row":
        _note_unknown_class(call, value, method)
        return Configured(UNKNOWN_SPLITTER, call.site, {}, is_open=True)
    if (method in DUCK_METHODS and has_data) or (method in NETWORK_METHODS and not call.args):
        kind = "network" if method in NETWORK_METHODS else "unknown"
        as_estimator(call, value, kind)
        _note_unknown_class(call, value, method)
    return value.stand_in


def _note_unknown_class(call: LibraryCall, value: Data, method: str) -> None:
    made = value.rows.whole.unknown if value.rows and value.rows.whole else None
    if made and made.library and made.site:
        reason = f"{made.reason}; its `{method}` is taken at its word"
        stamp = call.run.stamp(made.site)
        gap = Gap(**stamp, kind="unseen", reason=reason, library=made.library, method=method)
        call.run.trace.gaps.append(gap)


def as_estimator(call: LibraryCall, value: Value | None, kind: str = "unknown") -> Estimator:
    """The estimator behind a value that is used as one."""
    if known := estimator_of(value):
        return known
    made = unknown_estimator(
        call.run, call.site, "", kind, shaped_by=shaping(provenance_of([value]))
    )
    made.model.incremental = False  # Whether it is built anew for each fold cannot be seen.
    if isinstance(value, Data):
        value.stand_in = made
        if value.owner is not None and isinstance(value.column, str):
            value.owner.attributes = value.owner.attributes | {value.column: value}
    return made


def clone(run: Run, site: Site, value: Value, *, keeps_state: bool = False) -> Value:
    again = partial(clone, run, site, keeps_state=keeps_state)
    if isinstance(value, Instance):
        copy, held = value.copy(), value.attributes.items()
        copy.attributes = {k: again(v) if isinstance(v, Estimator) else v for k, v in held}
        copy.extends = value.extends and again(value.extends)
        if value.attributes.get("module") is value:
            copy.attributes["module"] = copy
        return copy
    if isinstance(value, Data):
        shaped_by = shaping(value.provenance)
        known = value.stand_in or unknown_estimator(run, site, "", shaped_by=shaped_by)
        value.stand_in = known if value.is_unknown else None
        return again(known)
    if not isinstance(value, Estimator) or value.kind == "frozen":
        return value
    model = value.model.but(context=run.context, order=run.tick())
    if keeps_state and value.kind == "network":
        run.models.layers[model] = {value.model}  # It may follow the first as a moving average.
    return replace(
        value,
        model=model,
        options=dict(value.options),
        parts=list(map(again, value.parts)),
        state=dict(value.state) if keeps_state else {},
    ).with_only(value.provenance)


@handles(ROLES, "clone")
def _clone(call: LibraryCall) -> Value:
    return clone(call.run, call.site, call.get("estimator") or Const(None))


def _settings(call: LibraryCall) -> dict[Hashable, Value]:
    return {name: value for name, value in call.options.items() if value is not call.args[0]}


@handles(ROLES, "set_params")
def set_params(call: LibraryCall) -> Value:
    estimator = call.args[0]
    if isinstance(estimator, Configured) and call.trait("copies"):
        return replace(estimator, options=estimator.options | _settings(call))
    if isinstance(estimator, Configured | Estimator):
        for option, value in _settings(call).items():
            call.run.heap.store(estimator.options, option, value)
    if isinstance(estimator, Estimator):
        provenance = shaping(provenance_of(call.values[1:]))
        for model in (estimator.model, *estimator.model.members):
            model.shaped_by |= provenance
        if estimator.kind == "network":
            _take_in_layers(estimator, call.args[1:])
        loss = call.keywords.get("loss")
        if loss is not None and estimator.kind == "network":
            name = str(literal(loss) or getattr(loss, "path", "")).lower()
            is_error = any(word in name for word in ("mse", "mae", "error", "huber"))
            task: Any = (
                "classifier" if "entropy" in name else "regressor" if is_error else "unknown"
            )
            estimator.model.task = task
    return estimator


@handles(ROLES, "reload")
def reload_weights(call: LibraryCall) -> Value:
    """Weights are put back: the best checkpoint, or the first state for the next fold."""
    estimator = (
        estimator_of(call.args[0]) if call.is_method else estimator_of(call.run.models.network)
    )
    for choice in call.run.trace.choices:
        fit = choice.scores[0].fit
        choice.restores_best = bool(fit and fit.model.incremental)
    if estimator is None:
        return unknown_estimator(call.run, call.site, "", "network")
    estimator.model.reset = call.run.tick()
    return estimator
