"""Networks that are trained by a hand-written loop, or by a trainer object."""

from __future__ import annotations

from leakcheck.libraries import LOSS
from leakcheck.lineage.provenance import among, without
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Prediction, Score, Tally
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import Instance, Method
from leakcheck.python.values import NONE, Items, Value, is_absent, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data, with_rows
from leakcheck.semantics.models import applying, methods, splitting, step_hooks, watching
from leakcheck.semantics.models.estimators import as_estimator
from leakcheck.semantics.models.methods import record_fit
from leakcheck.semantics.objects import Configured, Estimator, estimator_of
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring import meters, scorers, scores, tallies
from leakcheck.semantics.tables.distorting import dropped_batch
from leakcheck.semantics.tables.indexing import take_rows
from leakcheck.semantics.tables.item_transforms import apply_to_item
from leakcheck.semantics.tables.selecting import some_of
from leakcheck.semantics.values import Data, restored, scalar


def forward(call: LibraryCall, network: Estimator) -> Value:
    if network.kind in methods.TRANSFORMERS:
        return methods.use(call, network, "transform", *call.args[:1])
    if not _has_weights(call.run, network):
        if pair := scores.labels_and_predictions(call.values):
            return call.with_args(*pair).play(LOSS)
    given = scores.tensors_in(call.values) or [call.unknown("the network is given no known rows")]
    # A batch comes before what is given whole with each batch, and anything before a setting.
    features = min(given, key=lambda table: (_is_nothing_known(table), table.form != "row"))
    return applying.predicted(
        call, network, features.with_provenance(without(call.provenance, Prediction))
    )


def loaded(call: LibraryCall, callee: Value) -> Estimator | None:
    """An object that is read from a file and then called on rows is a network."""
    whole = callee.rows.whole if isinstance(callee, Data) and callee.rows else None
    site = whole.unknown.site if whole and whole.unknown else None
    is_read = site and any(read.site == site for read in call.run.trace.reads)
    return as_estimator(call, callee, "network") if is_read else None


def run_by_others(call: LibraryCall, result: Value) -> Value:
    """Unknown code that is handed a network and a batch or a loader runs the one on the other."""
    given = [value for value in call.values if isinstance(value, Data) and value.rows]
    batches = [data for data in given if data.form == "row"]
    loaders = [data for data in given if data.traits.is_paired]
    for network in filter(None, map(estimator_of, call.values if batches or loaders else ())):
        if network.kind == "network" and batches and "fit" in network.state:
            return forward(call.with_args(*batches), network)
        if network.kind == "network" and len(loaders) == 1 and call.run.context.loops:
            output = applying.predicted(call, network, loaders[0])
            return result.with_provenance(tallies.tally(call.run, call.site, output))
    return result


def _is_nothing_known(table: Data) -> bool:
    return table.is_unknown and not any(origin.purpose for origin in with_rows(table).origins)


def _has_weights(run: Run, network: Estimator) -> bool:
    """Whether a module is a network, where one without layers that nothing trains is a loss."""
    is_own = network.model.name and not network.api
    return bool(not is_own or network.state or network.model in run.models.layers)


@handles(ROLES, "forward")
def _forward(call: LibraryCall) -> Value:
    return forward(call.with_args(*call.args[1:], **call.keywords), methods.subject(call))


def call_configured(call: LibraryCall, callee: Configured) -> Value:
    if callee.api.role == "item_transform":
        return apply_to_item(call, callee)
    if callee.api.role == "splitter" and call.args:
        return splitting.one_split(call, callee, as_data(call.args[0]))
    if callee.api.role == "configured" and callee.api.traits.get("measures"):
        is_by_row = literal(callee.option("reduction")) == "none" or not callee.flag("reduce", True)
        if is_by_row and not callee.is_open and (errors := _row_errors(call)):
            return errors
        return meters.feed(call, callee, call.values)
    if callee.api.traits.get("scores") and call.args:
        if len(call.args) > 2:
            outcome = as_data(methods.use(call, call.args[0], "predict", call.args[1]))
            scorers.note_hard_labels(call, callee, outcome, as_data(call.args[2]))
        return methods.use(call, call.args[0], "score", *call.args[1:])
    return call.args[0] if call.args else call.unknown()


def _row_errors(call: LibraryCall) -> Data | None:
    """A loss that is not summed up has one value for each row, as an anomaly score does."""
    if not (pair := scores.labels_and_predictions(call.values)):
        return None
    labels, predicted = pair
    errors = predicted.flat().with_traits(is_predicted_labels=False)
    return scores.set_against_labels(call.run, call.site, errors, predicted, labels)


@handles(ROLES, "wrap")
def wrap(call: LibraryCall) -> Value:
    """Networks, loaders and tensors are set up for other devices, and stay what they are."""
    given = call.args[call.is_method :][: call.trait("first")] or call.values[call.is_method :][:1]
    for network in given:
        if isinstance(network, Instance) and not network.member("module"):
            call.run.heap.store(network.attributes, "module", network)
    return Items(given) if len(given) > 1 else given[0] if given else call.unknown()


def _within(fed: Table, losses: list[Score]) -> Table:
    """An encoder of a whole graph learns the labels of just the nodes that the loss is over."""
    scored = {loss.features.rows for loss in losses}
    rows = scored.pop() if len(scored) == 1 else None
    is_part = rows and fed.rows and fed.form == "table" and fed.rows.covers(rows)
    return restored(fed).but(rows=rows).recorded() if is_part else fed


@handles(ROLES, "backward")
def backward(call: LibraryCall) -> Value:
    """The rows behind a loss become training rows."""
    losses = among(call.provenance, Score)
    behind: list[Score | Tally] = [*losses, *among(call.provenance, Tally)]
    predictions = [s.prediction for s in behind if s.prediction] + among(
        call.provenance, Prediction
    )
    labels = next((loss.labels for loss in losses), None)
    for prediction in predictions:  # The gradient flows on into the networks that fed this one.
        fed = among(prediction.features.provenance, Prediction)
        predictions += [
            made
            for made in fed
            if made.context.loops == prediction.context.loops and made not in predictions
        ]
    for prediction in dict.fromkeys(predictions):
        rows = next((s.features for s in losses if s.prediction is prediction), None)
        features = rows or _within(prediction.features, losses)
        call.run.models.trained_on[prediction] = features.rows
        network = call.run.models.predictors.get(prediction.model)
        if network and (labels or any(loop.over == "rows" for loop in prediction.context.loops)):
            record_fit(call, network, restored(features), restored(labels or features))
        elif network and not _has_just_learned(call, network):
            # Given a whole graph, an unseen loss may read the labels of any part, or none.
            record_fit(call, network, restored(features), None)
    return call.unknown()


def _has_just_learned(call: LibraryCall, network: Estimator) -> bool:
    fit = methods.recalled(network, "fit")
    return bool(fit and fit.labels and fit.context.loops == call.run.context.loops)


@handles(ROLES, "loader")
def loader(call: LibraryCall) -> Value:
    data = call.data()
    with_rows(data)
    if nodes := call.get("key"):  # Alone, or after the name of their type.
        nodes = nodes.items[-1].resolved() if isinstance(nodes, Items) and nodes.items else nodes
        data = take_rows(call.run, call.site, data.but(form="table"), nodes)
    sampler = call.get("sampler")
    if isinstance(sampler, Data) and (sampler.form == "index" or sampler.is_unknown):
        data = take_rows(call.run, call.site, data, sampler)
    elif isinstance(sampler, Instance) or call.get("batch_sampler"):
        data = some_of(call.run, data)
    return (
        data.derive(form="table", attributes={"dataset": data})
        .with_provenance(dropped_batch(call, data))
        .with_traits(is_paired=True)
        .with_layout(is_frame=False)
    )


def _trainer(call: LibraryCall) -> tuple[Configured, Estimator]:
    trainer = call.args[0]
    assert isinstance(trainer, Configured), "only a trainer has these methods"
    given = call.get("model") or trainer.options.get("model")
    model = trainer.options["model"] = as_estimator(call, given, "network")
    return trainer, model


def _dataset(call: LibraryCall, trainer: Configured, name: str, stage: str) -> Data | None:
    """Rows given to the call or the trainer, or handed out by a data module."""
    given = call.get(name) or trainer.options.get(name)
    holders = (
        given,
        call.get("datamodule"),
        call.get("data"),
        call.get("model"),
        trainer.options.get("datamodule"),
    )
    for holder in holders if given is None or isinstance(given, Instance) else ():
        hook = f"{stage}_dataloader"
        if isinstance(holder, Instance) and any(
            hook in getattr(c, "members", ()) for c in holder.of.lineage
        ):
            if trainer.options.get("datamodule") is not holder:
                trainer.options["datamodule"] = holder
                for step in ("prepare_data", "setup"):
                    call.with_args(*[scalar()] * (step == "setup")).invoke(Method(holder, step))
            given = call.with_args().invoke(Method(holder, hook))
            break
    if given is None or is_absent(given):
        return None
    data = as_data(given)
    with_rows(data)
    if isinstance(settings := trainer.option("args"), Configured):
        batching = LibraryCall(call.run, settings.site, [])
        batching.api, batching.options = settings.api, {"batch_size": scalar(), **settings.options}
        data = data.with_provenance(dropped_batch(batching, data))
    return data.derive().with_traits(is_paired=True)


@handles(ROLES, "trainer_fit")
def trainer_fit(call: LibraryCall) -> Value:
    trainer, model = _trainer(call)
    train, watched = (
        _dataset(call, trainer, "data", "train"),
        _dataset(call, trainer, "watch", "val"),
    )
    if train is None:
        return NONE
    fit = record_fit(call, model, train, methods.labels_in(train))
    step_hooks.after_each_epoch(call, call.get("model"), fit, watched)
    how = call.trait("how") or watching.picked_by(Items(trainer.options.values()))
    settings = trainer.options.get("args")
    if isinstance(settings, Configured) and settings.flag("load_best_model_at_end"):
        how = "early-stopping"
    site = trainer.site if "watch" in trainer.options else call.site
    watching.watch(call, site, model, watching.watched_sets(watched), how)
    return call.unknown()


@handles(ROLES, "trainer_score")
def trainer_score(call: LibraryCall) -> Value:
    trainer, model = _trainer(call)
    checkpoint = call.get("ckpt_path")
    if checkpoint is not None or (call.trait("loads_best") and call.get("model") is None):
        for choice in call.run.trace.choices:
            if choice.how == "checkpoint" and literal(checkpoint) != "last":
                choice.restores_best = True
    data = _dataset(call, trainer, "scored", call.trait("stage"))
    if data is None and call.trait("stage") == "val":
        data = _dataset(call, trainer, "watch", "val")
    if data is None:
        return call.unknown()
    outcome = applying.predicted(call, model, data)
    (prediction,) = among(outcome.provenance, Prediction)
    if call.trait("predicts"):
        return outcome.but(
            attributes={"label_ids": data.flat(provenance=frozenset()).with_traits(is_paired=False)}
        )
    labels = methods.labels_in(data)
    score = scores.record(
        call.run, call.site, prediction, labels, how="method", metric=call.api.name
    )
    score.reported = True
    stage = "validation" if call.trait("stage") == "val" else "test"
    step_hooks.run_stage(call, call.get("model"), stage, data)
    return scalar(frozenset({score}))
