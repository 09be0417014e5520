"""A model's own fit, with the rows that it watches while it trains."""

from __future__ import annotations

from typing import Any

from leakcheck import libraries
from leakcheck.lineage.events import Loop
from leakcheck.lineage.provenance import among
from leakcheck.lineage.trace import Choice, Fit, Prediction, Score, Split
from leakcheck.python.objects import Instance, Method
from leakcheck.python.values import NONE, Items, Mapping, Value, is_absent, leaves, literal, truth
from leakcheck.semantics.call import LibraryCall
from leakcheck.semantics.coercion import as_data, with_rows
from leakcheck.semantics.files.contents import store
from leakcheck.semantics.models import applying, methods, splitting
from leakcheck.semantics.models.methods import record_fit
from leakcheck.semantics.models.resuming import resume
from leakcheck.semantics.objects import Configured, Estimator, Held
from leakcheck.semantics.run import LoopState
from leakcheck.semantics.scoring import choices, scores
from leakcheck.semantics.values import Data, recorded, scalar
from leakcheck.syntax import Site


def fit_and_watch(
    call: LibraryCall, estimator: Estimator, features: Data, labels: Data | None
) -> Value:
    run, watched = call.run, watched_sets(_watched(call))
    share = call.get("validation_split")
    if share is not None and truth(share) is not False and not watched:
        split = Split(
            **call.stamp,
            how="built-in",
            name="validation_split",
            data=features.recorded(),
            labels=recorded(labels),
        )
        held = splitting.begin(run, split, [features, labels] if labels else [features])
        features, held_features = splitting.sides(run, held, features)
        labels, held_labels = splitting.sides(run, held, labels) if labels else (None, None)
        watched = [(held_features, held_labels)]
    fit = record_fit(call, estimator, features, labels)
    resume(call, estimator, fit)
    if truth(estimator.options.get("oob_score", NONE)) is not False:
        own = Score(
            **call.stamp,
            how="out-of-bag",
            metric="oob_score",
            fit=fit,
            features=features.recorded(),
        )
        run.trace.scores.append(own)
    monitored = watch(call, call.site, estimator, watched, stopping(call, estimator))
    if estimator.kind != "network":
        run.heap.store(estimator.state, "monitored", monitored)
        return call.args[0] if call.is_method else estimator
    _run_own_callbacks(call, estimator, fit, history(monitored))
    for callback in leaves(call.get("callbacks") or NONE):
        if isinstance(callback, Configured) and (path := callback.option("path")):
            store(call, path, estimator)
    return Mapping({"history": history(monitored), "model": estimator}, exact=False)


def _watched(call: LibraryCall) -> Value | None:
    """The watched sets, where features and labels may be given apart."""
    features, labels = call.get("watch"), call.get("watched_labels")
    if isinstance(features, Items) and isinstance(labels, Items) and features.exact:
        return Items(map(Items, zip(features.items, labels.items, strict=False)))
    return Items([features, labels]) if features and labels else features


def history(monitored: Data) -> Mapping:
    return Mapping({}, exact=False, lookup=lambda key: monitored if "val" in str(key) else scalar())


def watch(
    call: LibraryCall,
    site: Site,
    estimator: Estimator,
    sets: list[tuple[Data, Data | None]],
    how: Any,
) -> Data:
    """Score some rows after each round. Those that are not trained on may pick the round."""
    watched: list[Score | None] = []
    for features, labels in sets:
        with_rows(features)
        made = among(applying.predicted(call, estimator, features).provenance, Prediction)[-1]
        trained = made.fit.features.rows if made.fit else None
        if trained and features.rows and trained.is_same(features.rows):
            watched.append(None)
        else:
            watched.append(scores.record(call.run, site, made, labels, how="monitor", metric=""))
    for score in filter(None, _deciding(call, estimator, watched) if how else ()):
        (choice,) = among(choices.choose(call.run, site, how, [score]), Choice)
        estimator.model.shaped_by |= {choice}
        call.run.heap.store(estimator.state, "choice", Held(choice))
    return scalar(frozenset(list(filter(None, watched))[-1:]))


def _deciding(
    call: LibraryCall, estimator: Estimator, watched: list[Score | None]
) -> list[Score | None]:
    """Which of several watched sets can stop the training."""
    callbacks = leaves((estimator.options | call.options).get("callbacks", NONE))
    asked = {literal(c.option("watched_name")) for c in callbacks if isinstance(c, Configured)}
    names = [literal(leaf) for leaf in leaves(call.get("watch") or NONE) if literal(leaf)]
    names = names or [f"validation_{index}" for index in range(len(watched))]
    if named := [score for name, score in zip(names, watched, strict=False) if name in asked]:
        return named
    stops_on = methods.trait_of(estimator, "stops_on")
    if stops_on == "none":
        return []
    held_out = [score for score in watched if score or stops_on]
    return held_out if stops_on == "every" else held_out[-1:]


def watched_sets(given: Value | None) -> list[tuple[Data, Data | None]]:
    """The sets in `(X, y)`, `[(X, y), ...]`, `[(matrix, "name"), ...]` or a data set object."""
    if given is None or is_absent(given):
        return []
    if not isinstance(given, Items):
        data = as_data(given)
        return [(data, methods.labels_in(data))]
    items = [item.resolved() for item in given.items if not isinstance(literal(item), str)]
    is_pair = len(items) in (2, 3) and not any(
        isinstance(item, Data) and item.traits.is_paired for item in items
    )
    if is_pair and not (isinstance(labels := items[1], Items) and labels.exact):
        return [(as_data(items[0]), as_data(items[1]))]
    return [found for item in items for found in watched_sets(item)]


def stopping(call: LibraryCall, estimator: Estimator) -> str | None:
    """How the watched rows pick the model, if they do."""
    options = estimator.options | call.options
    settings = options.get("params") if call.trait("stops_by_params", True) else None
    options |= settings.entries if isinstance(settings, Mapping) else {}
    if any(
        name in options and truth(options[name]) is not False
        for name in libraries.spellings("patience")
    ):
        return "early-stopping"
    keeps_best = options.get("use_best_model")
    if methods.trait_of(estimator, "keeps_best") and literal(keeps_best, True):
        return "early-stopping"
    return picked_by(options.get("callbacks"))


def picked_by(callbacks: Value | None) -> str | None:
    found = set()
    for callback in leaves(callbacks) if callbacks else ():
        if isinstance(callback, Configured) and callback.api.role == "callback":
            traits = callback.api.traits
            needs = traits.get("needs")
            if _watches_held_out_rows(callback) and (not needs or callback.flag(needs)):
                found.add(traits.get("how", "early-stopping"))
    return max(found, default=None)


def _watches_held_out_rows(callback: Configured) -> bool:
    traits, given = callback.api.traits, callback.option("monitor")
    monitor = traits.get("monitor", "val") if is_absent(given) else literal(given, "val")
    if any(word in str(monitor).lower() for word in ("val", "test", "dev")):
        return True
    # Where the program names what it logs, a metric other than the loss is of the watched rows.
    of_training = any(word in str(monitor).lower() for word in ("train", "loss", "step", "epoch"))
    return bool(traits.get("own_names") and monitor and not of_training)


def _run_own_callbacks(call: LibraryCall, network: Estimator, fit: Fit, logs: Mapping) -> None:
    """The user's callbacks run after each epoch, and may score the network themselves."""
    run, context = call.run, call.run.context
    for callback in leaves(call.get("callbacks") or NONE):
        if isinstance(callback, Instance) and callback.member("on_epoch_end"):
            epochs = Loop(**call.stamp, over="values")
            run.loops[epochs] = LoopState()
            run.heap.store(callback.attributes, "model", call.args[0])
            call.with_args(logs).invoke(Method(callback, "on_train_begin"))
            run.context = context.in_loop(epochs)
            run.heap.store(network.state, "fit", Held(fit.but(context=run.context)))
            call.with_args(scalar(frozenset({epochs})), logs).invoke(
                Method(callback, "on_epoch_end")
            )
            run.context = context
            run.heap.store(network.state, "fit", Held(fit))
