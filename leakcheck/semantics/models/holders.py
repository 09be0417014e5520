"""Objects that split their rows themselves and keep the parts: loaders and experiments."""

from __future__ import annotations

from leakcheck import libraries
from leakcheck.libraries.api import Api, builtin
from leakcheck.libraries.pycaret import SPLITTERS
from leakcheck.lineage.provenance import among
from leakcheck.lineage.purpose import purpose_of
from leakcheck.lineage.trace import Prediction, Score
from leakcheck.python.heap import Slots
from leakcheck.python.interpreter import handles
from leakcheck.python.values import NONE, Const, Items, Value, constants, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data, has_rows, stacked, with_rows
from leakcheck.semantics.files.contents import address_of, fetch
from leakcheck.semantics.models import applying, frames, methods, splitting, watching
from leakcheck.semantics.models.estimators import build, clone
from leakcheck.semantics.objects import Configured, Estimator, estimator_of
from leakcheck.semantics.scoring import scores
from leakcheck.semantics.scoring.reporting import report
from leakcheck.semantics.tables import columns, loading, selecting
from leakcheck.semantics.tables.indexing import take_rows
from leakcheck.semantics.values import Data, dataset, form_of

CROSS_VALIDATE = builtin("cross_validate", "cv", "estimator data cv")["cv"]


def _held_out_at_random(call: LibraryCall, data: Data) -> list[Data]:
    call.args = [data]
    return [as_data(part) for part in getattr(splitting.holdout(call), "items", ())]


@handles(ROLES, "parts")
def parts(call: LibraryCall) -> Value:
    """Rows with their `train` and `valid` parts."""
    data = call.data()
    if not has_rows(data) and call.get("watch") is None:
        data = loading.source(call)
    with_rows(data)
    data = _with_labels(call, data).with_traits(is_paired=True)
    found = [part.with_traits(is_paired=True) for part in _parts(call, data)]
    for name, part in zip(("train", "valid"), found, strict=False):
        call.run.trace.names.setdefault(with_rows(part), [name])
    names = ("train", "valid", "train_ds", "valid_ds")[:: 3 - len(found)]
    return data.derive(attributes=dict(zip(names, found * 2, strict=False)))


def _with_labels(call: LibraryCall, frame: Data) -> Data:
    lists = [constants(given) for name in ("categories", "inputs") if (given := call.get(name))]
    target = literal(call.get("target"))
    if not lists or None in lists or not isinstance(target, str):
        return frame.flat()
    names = Items(Const(name) for listed in lists for name in listed or ())
    features = columns.choose_columns(call.run, call.site, frame, names)
    return dataset(features, columns.read_column(call.run, frame, target))


def _parts(call: LibraryCall, data: Data) -> list[Data]:
    run, site, key = call.run, call.site, call.get("key")
    block = call.args[0] if call.is_method else None
    splitter = block.option("splitter") if isinstance(block, Configured) else None
    if watched := call.optional_data("watch"):
        return [data, watched.derive()]
    if isinstance(splitter, Configured) and splitter.api.role == "splitter":
        key = splitting.one_split(call, splitter, data)
    if isinstance(key, Items) and key.exact and len(key.items) == 2:
        return [take_rows(run, site, data, side.resolved()) for side in key.items]
    if key is not None and form_of(valid := as_data(key)) == "index":
        return [selecting.leave_out(data, valid), take_rows(run, site, data, valid)]
    size = call.get("held_size") or Const(call.trait("held_size"))
    if key or splitter or call.get("name") or literal(size, True) is None or call.is_open:
        stated = purpose_of(literal(call.get("name")) or "") or "validation"
        return [selecting.named_part(run, site, data, name) for name in ("train", stated)]
    return _held_out_at_random(call, data) if literal(size, True) else [data]


@handles(ROLES, "on_part")
def on_part(call: LibraryCall) -> Value:
    """A learner fits, scores or predicts a part of the rows that it holds."""
    learner, action = methods.subject(call), call.trait("does")
    held = as_data(learner.options.get("data")).attributes
    is_training = action == "fit" or literal(call.get("key")) == 0
    part = call.get("data") or held.get("train" if is_training else "valid")
    if part is None:
        return call.unknown()
    call.options["data"] = part = as_data(part).derive().with_traits(is_paired=True)
    if action == "fit":
        callbacks = (learner.options.get("callbacks"), call.get("callbacks"))
        call.options |= {
            "watch": held.get("valid", NONE),
            "callbacks": Items(filter(None, callbacks)),
        }
    if action != "predict":
        return call.play_as(action)
    return Items([applying.predicted(call, learner, part), Data(part.rows)])


@handles(ROLES, "tune_on")
def tune_on(call: LibraryCall) -> Value:
    """A library picks a threshold or some settings by the score on the rows that it is given."""
    watched = watching.watched_sets(call.get("watch"))
    if call.is_method:
        model = methods.subject(call)
        return watching.watch(call, call.site, model, watched, "threshold").with_only(frozenset())
    call.api = Api("estimator", "", "", call.api.traits | {"kind": "predictor"})
    model = build(call)
    methods.use(call, model, "fit", call.get("data"))
    best = watching.watch(call, call.site, model, watched, "objective")
    settings = call.unknown("a search chooses it", frozenset(model.model.shaped_by))
    return Items([model, settings, best])


@handles(ROLES, "evaluate")
def evaluate(call: LibraryCall) -> Value:
    """A function scores a model, or the one at an address, and logs the result."""
    given, frame = call.get("model"), methods.table(call)
    if given is None:  # The frame holds the predictions.
        report(score := call.play_as("frame_metric"))
        return score
    model = given if estimator_of(given) else fetch(call, address_of(call, given))
    if model is None or not estimator_of(model):
        return call.unknown()
    target = call.get("target")
    labels = target if has_rows(target) else frames.divided(call, call.configured(), frame)[1]
    score = methods.use(call, model, "score", frame.flat(), labels or Data(frame.rows))
    report(score)
    return score


def _experiment(call: LibraryCall) -> Slots:
    owner = call.args[0] if call.is_method else None
    return owner.options if isinstance(owner, Configured) else call.run.world.experiment


def _recall(call: LibraryCall, key: str) -> Value | None:
    held = _experiment(call).get(key)
    return held and held.resolved()


@handles(ROLES, "set_up")
def set_up(call: LibraryCall) -> Value:
    experiment, data, setup = _experiment(call), methods.table(call), call.configured()
    if watched := call.optional_data("watch"):
        train, test = data, watched
    else:
        if call.trait("stratified") and literal(call.get("data_split_stratify"), True):
            call.options["stratify"] = Const(True)
        train, test = _held_out_at_random(call, data)
    call.run.trace.names.setdefault(with_rows(test), ["holdout"])
    for key, value in {"train": train, "test": test, "setup": setup}.items():
        call.run.heap.store(experiment, key, value)
    methods_ = {"methods": f"pycaret.{call.trait('experiment', call.trait('task'))}"}
    return Configured(Api("configured", "setup", "", methods_), call.site, experiment)


def _splitter(setup: Configured) -> Value:
    given = setup.option("fold_strategy") or Const(setup.api.traits["fold_strategy"])
    if (api := libraries.lookup(SPLITTERS.get(literal(given), ""))) is None:
        return given
    options: Slots = {"folds": setup.option("fold") or Const(10), "seed": Const(0)}
    options["shuffle"] = setup.option("fold_shuffle") or Const(False)
    return Configured(api, setup.site, options)


@handles(ROLES, "train_in_experiment")
def train_in_experiment(call: LibraryCall) -> Value:
    """A model is cross-validated on the training part, with the scores shown, and then fitted."""
    setup, train = _recall(call, "setup"), _recall(call, "train")
    if not isinstance(setup, Configured) or train is None:
        return call.unknown()
    traits = {"kind": "predictor", "task": setup.api.traits["task"]}
    target = setup.option("target") or Const(-1)
    ignored = setup.option("ignore_features") or NONE
    model = call.with_args(target=target, ignored=ignored).play(Api("estimator", "", "", traits))
    folds = call.with_args(model, train, _splitter(setup)).play(CROSS_VALIDATE)
    for score in among(folds.provenance, Score):
        score.reported = score.spread_seen = True
    methods.use(call, model, "fit", train)
    return model


@handles(ROLES, "experiment_part")
def experiment_part(call: LibraryCall) -> Value:
    """`X_test`, `y_train` and their like, by name."""
    name, setup = str(literal(call.get("name"))), _recall(call, "setup")
    part = _recall(call, purpose_of(name) or "")
    if not isinstance(part, Data) or not isinstance(setup, Configured):
        return call.unknown()
    features, labels = frames.divided(call, setup, part)
    return {"X": features, "y": labels}.get(name[0]) or part.derive()


@handles(ROLES, "finalize")
def finalize(call: LibraryCall) -> Value:
    """A copy of a model is fitted on the training part and the held-out part together."""
    model, sides = call.get("estimator"), [_recall(call, side) for side in ("train", "test")]
    if not isinstance(model, Estimator) or None in sides:
        return call.unknown()
    final = clone(call.run, call.site, model)
    methods.use(call, final, "fit", stacked([as_data(side) for side in sides]).but(blocks=()))
    return final


@handles(ROLES, "predict_in_experiment")
def predict_in_experiment(call: LibraryCall) -> Value:
    """It shows a score too, where the rows are sure to hold the label."""
    model, test = estimator_of(call.get("estimator")), as_data(_recall(call, "test"))
    if model is None:
        return call.unknown()
    frame = call.optional_data("data") or test
    features, labels = frames.divided(call, model, frame)
    outcome = applying.predicted(call, model, features)
    is_labelled = labels and labels.column not in frame.layout.dropped and not frame.layout.closed
    if frame is test or (is_labelled and with_rows(frame).origins <= with_rows(test).origins):
        (made,) = among(outcome.provenance, Prediction)
        score = scores.record(call.run, call.site, made, labels, how="method", metric=call.api.name)
        report(outcome.with_only(frozenset({score})))
    is_classifier = model.model.task == "classifier"
    hard = outcome.with_traits(is_predicted_labels=is_classifier)
    for name, column in (("prediction_label", hard), ("prediction_score", outcome)):
        frame = columns.with_column(call.run, call.site, frame, name, column)
    return frame
