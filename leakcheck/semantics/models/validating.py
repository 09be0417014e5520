"""Cross-validation and searches that a library runs."""

from __future__ import annotations

from dataclasses import replace

from leakcheck.lineage.events import Loop
from leakcheck.lineage.provenance import Tag, among
from leakcheck.lineage.trace import Choice, Prediction, Score, Split
from leakcheck.python.heap import Slots
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import External, Method
from leakcheck.python.values import NONE, Const, Items, Mapping, Value, is_absent, leaves, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data
from leakcheck.semantics.models import applying, fitting, frames, methods, splitting, watching
from leakcheck.semantics.models.estimators import build, clone, is_fitted_already
from leakcheck.semantics.objects import Configured, Held, estimator_of
from leakcheck.semantics.run import LoopState
from leakcheck.semantics.scoring import choices, scorers, scores, tallies
from leakcheck.semantics.tables.selecting import some_of
from leakcheck.semantics.values import Data, known_text, recorded, restored, scalar


def run_folds(
    call: LibraryCall,
    estimator: Value,
    split: Split,
    features: Data,
    labels: Data | None,
    method: str = "predict",
) -> tuple[Data, Data | None]:
    """Fit a clone on a fold's training rows; give its predictions for the rest, and the labels."""
    run = call.run
    split.labels = recorded(labels)
    # The models of the folds may be scored again, by going through the same splitter.
    cv = call.get("cv") if call.get("return_estimator") else None
    seed = splitting.seed_of(cv.options) if isinstance(cv, Configured) else None
    held = splitting.begin(run, split, [features, labels] if labels else [features], seed)
    splitting.note_groups(call, split)
    train, test = splitting.sides(run, held, features)
    train_labels, test_labels = splitting.sides(run, held, labels) if labels else (None, None)
    copy, context = clone(run, call.site, estimator), run.context
    loop = Loop(**call.stamp, over="folds", split=split)
    run.loops[loop] = LoopState()
    run.context = context.in_loop(loop)
    methods.use(call, copy, "fit", train, train_labels)
    outcome = as_data(methods.use(call, copy, method, test))
    run.context = context
    for made in among(outcome.provenance, Prediction):
        if made.features.rows is None:  # A forecast is for the rows that the fold holds out.
            made.features = test.recorded()
    return outcome, test_labels


def _fold_models(call: LibraryCall, outcome: Data) -> list[Value]:
    """The model that stands for those of all the folds, if it is known."""
    made = among(outcome.provenance, Prediction)[-1:]
    return [call.run.models.predictors[prediction.model] for prediction in made]


def _is_classifier(estimator: Value | None) -> bool | None:
    known = estimator_of(estimator)
    task = known.model.task if known else "unknown"
    return None if task in ("unknown", "dummy") else task == "classifier"


def _scored(
    call: LibraryCall, outcome: Data, labels: Data | None, how: str, scoring: Value | None
) -> Data:
    name = known_text(scoring) or "score"
    metric = scoring.options.get("metric") if isinstance(scoring, Configured) else None
    if isinstance(scoring, Configured) and isinstance(metric, External):
        is_negated = scoring.flag("greater_is_better", True) is False
        name = "neg_" * is_negated + metric.path.rpartition(".")[2]
    for scorer in leaves(scoring or NONE):
        if isinstance(scorer, Configured):
            scorers.note_hard_labels(call, scorer, outcome, labels)
    found = [
        scores.record(call.run, call.site, prediction, labels, how=how, metric=name)
        for prediction in among(outcome.full_provenance, Prediction)[-1:]
    ]
    signs = [Tag("negative", score) for score in found if name.startswith("neg_")]
    return scalar(frozenset([*found, *signs]))


def _rows_to_fold(call: LibraryCall, estimator: Value) -> Data:
    """Those that are given, or else those that the model was fitted on or built with."""
    if call.get("data") is None and (known := estimator_of(estimator)):
        fit = methods.recalled(known, "fit")
        call.options["data"] = restored(fit.features) if fit else known.options.get("data", NONE)
    return methods.table(call)


def _own_splitter(made: Configured) -> Configured | None:
    """The call or the search itself, where the library cuts its folds in a way of its own."""
    return made if "folds" in made.api.traits else None


@handles(ROLES, "cross_validate")
def cross_validate(call: LibraryCall) -> Value:
    estimator = call.get("estimator") or call.unknown()
    features = _rows_to_fold(call, estimator)
    if call.get("refits") and call.flag("refits") is not True:
        model, stretch = methods.subject(call), some_of(call.run, features)
        if call.trait("gives"):  # Forecasts are for the rows that they are held against.
            return applying.predicted(call, model, stretch.but(rows=None)).but(
                rows=call.unknown().rows
            )
        return _scored(call, applying.predicted(call, model, stretch), None, "method", None)
    labels = call.optional_data("labels")
    split = splitting.cv_split(
        call,
        call.get("cv") or _own_splitter(call.configured()),
        features,
        is_classifier=_is_classifier(estimator),
    )
    split.how = "cross-validation"
    if call.is_open and call.get("cv") is None:
        split.shuffled = split.stratified = split.folds = None
    method = literal(
        call.get("method"), "predict" if call.get("method") is None else "predict_proba"
    )
    outcome, held_labels = run_folds(call, estimator, split, features, labels, method)
    gives, scoring = call.trait("gives"), call.get("scoring")
    if gives == "predictions":
        return frames.beside_labels(call, estimator, outcome.but(rows=features.rows))
    how = "monitor" if gives == "curve" else "cross-validation"
    result = _scored(call, outcome, held_labels, how, scoring)
    if gives == "curve":
        for score in among(result.provenance, Score):
            score.spread_seen = True
        return Items([scalar()] * (call.trait("before") or 0) + [result])
    if gives != "table":
        return result
    metrics = scoring.entries if isinstance(scoring, Mapping) else {}

    def lookup(key: object) -> Value:
        if key == "estimator":
            fitted = _fold_models(call, outcome)
            is_bare = getattr(estimator_of(estimator), "kind", "") == "predictor"
            return Items(fitted, exact=False) if fitted and is_bare else scalar()
        name = str(key).removeprefix("test_")
        if name == key or name == "score":
            return result if name == "score" or not isinstance(key, str) else scalar()
        return _scored(
            call, outcome, held_labels, "cross-validation", metrics.get(name, Const(name))
        )

    return Mapping({"test_score": result}, exact=False, lookup=lookup)


@handles(ROLES, "built_in_cv")
def built_in_cv(call: LibraryCall) -> Value:
    """An estimator that cross-validates inside its fit, such as `LassoCV` or `RFECV`."""
    estimator, features = methods.subject(call), methods.table(call)
    labels, parts = call.optional_data("labels"), estimator.parts
    cv = call.get("cv") or estimator.options.get("cv")
    cv = None if is_absent(cv) else cv
    if literal(cv) in ("prefit", 0) or any(map(is_fitted_already, parts)):
        return NONE
    split = splitting.cv_split(call, cv, features, is_classifier=_is_classifier(estimator))
    split.how = "search"
    split.constructor = split.constructor or (
        call.site if call.trait("cv") else estimator.model.site
    )
    split.exhaustive = split.exhaustive or bool(methods.trait_of(estimator, "exhaustive"))
    if split.name == "cv" and call.flag("shuffle"):
        split.shuffled, split.stratified = True, None
    if (call.trait("cv") or methods.trait_of(estimator, "cv")) == "unscored":
        split.labels = recorded(labels)
        splitting.begin(call.run, split, [features, labels] if labels else [features])
        return NONE
    inner = parts[0] if parts else replace(estimator, api=None, kind="predictor")
    outcome, held_labels = run_folds(call, inner, split, features, labels)
    results = _scored(call, outcome, held_labels, "search", estimator.options.get("scoring"))
    call.run.heap.store(estimator.state, "results", results)
    return NONE


@handles(ROLES, "search")
def search(call: LibraryCall) -> Value:
    run, searcher, features = call.run, methods.subject(call), methods.table(call)
    labels, options = call.optional_data("labels"), searcher.options
    inner = searcher.parts[0] if searcher.parts else call.unknown()
    own = (
        _own_splitter(Configured(searcher.api, searcher.model.site, options))
        if searcher.api
        else None
    )
    cv = own if is_absent(options.get("cv")) else options["cv"]
    split = splitting.cv_split(call, cv, features, is_classifier=_is_classifier(inner))
    split.how = "search"
    split.constructor = split.constructor or searcher.model.site
    if "**" in options and cv is None:
        split.shuffled = split.stratified = split.folds = None
    outcome, held_labels = run_folds(call, inner, split, features, labels)
    results = _scored(call, outcome, held_labels, "search", options.get("scoring"))
    rivals = among(results.provenance, Score) if _has_rivals(options.get("grid")) else ()
    choice = among(choices.choose(run, call.site, "search", rivals), Choice)
    best = clone(run, call.site, inner)
    before = len(run.trace.fits)
    for model in (known.model, *known.model.members) if (known := estimator_of(best)) else ():
        model.shaped_by |= frozenset(choice)
    for part in getattr(best, "parts", ()):
        choices.chosen_by(part, choice)
    passed = {k: v for k, v in call.keywords.items() if k not in ("X", "y", "groups")}
    call.with_args(*filter(None, (features, labels)), **passed).invoke(Method(best, "fit"))
    for made in run.trace.fits[before:]:
        made.search = split
        made.nested = any(loop.over == "folds" for loop in run.context.loops)
    run.heap.store(searcher.state, "best", best)
    run.heap.store(searcher.state, "results", results)
    run.heap.store(searcher.state, "choice", Held(choice[0]) if choice else NONE)
    return call.args[0]


def _has_rivals(grid: Value | None) -> bool:
    if isinstance(grid, Items) and grid.exact and len(grid.items) == 1:
        grid = grid.items[0]
    if not isinstance(grid, Mapping) or not grid.exact:
        return True
    return any(
        not isinstance(v, Items) or len(v.items) != 1 or not v.exact for v in grid.contents()
    )


@handles(ROLES, "optimise")
def optimise(call: LibraryCall) -> Value:
    """An optimiser tries many settings on the user's objective."""
    run, objective = call.run, call.get("objective")
    if objective is None:
        return _optimum(call, told) if (told := call.get("values")) else call.unknown()
    loop, context = Loop(**call.stamp, over="values"), run.context
    run.loops[loop] = LoopState()
    run.context = context.in_loop(loop)
    setting = frozenset({loop})
    extra = call.get("args")
    trial = call.with_args(
        call.unknown("an optimiser chooses it", setting),
        *(extra.items if isinstance(extra, Items) else ()),
    )
    trial.is_open = bool(call.trait("by_keyword"))
    trial.args = [] if trial.is_open else trial.args
    outcome = trial.invoke(objective)
    run.context = context
    given = outcome.full_provenance
    if not among(given, Score):
        given |= frozenset(tallies.as_scores(run, tallies.in_value(given)))
    settled = {score for score in among(given, Score) if scores.is_settled(run, score, loop)}
    return _optimum(call, scalar(given - settled))


def _optimum(call: LibraryCall, outcome: Value) -> Value:
    run, rivals = call.run, among(outcome.full_provenance, Score)
    choice = choices.choose(run, call.site, "objective", rivals)
    settings, best = (
        call.unknown("an optimiser chooses it", choice),
        scalar(choice | frozenset(rivals)),
    )
    if call.is_method and isinstance(study := call.args[0], Configured):
        trial = Mapping({"params": settings, "value": best}, exact=False)
        for name, value in (("best_params", settings), ("best_value", best), ("best_trial", trial)):
            run.heap.store(study.options, name, value)
        return NONE
    return settings.but(attributes=dict.fromkeys(("fun", "max", "best_result"), best))


@handles(ROLES, "train_booster")
def train_booster(call: LibraryCall) -> Value:
    """The native API of a boosting library: one call builds, and fits or cross-validates."""
    booster = build(call)
    booster.model.name = call.trait("model")
    features = methods.table(call)
    labels = methods.labels_in(features) or features.flat(provenance=frozenset())
    fitting.note_class_weights(call, booster, features)
    if not call.trait("folds"):
        return watching.fit_and_watch(call, booster, features, labels)
    cv = call.get("cv")
    settings = Configured(call.api, call.site, call.options, call.is_open)
    split = splitting.cv_split(call, cv or settings, features, is_classifier=None)
    split.how = "cross-validation"
    split.stratified = split.stratified if cv else call.flag("stratified")
    split.shuffled = False if split.by_time else split.shuffled
    booster.options = {}
    outcome, held_labels = run_folds(call, booster, split, features, labels)
    for score in among(
        (result := _scored(call, outcome, held_labels, "monitor", None)).provenance, Score
    ):
        score.spread_seen = True
    if call.flag("return_cvbooster") and (fitted := _fold_models(call, outcome)):
        entries: Slots = {"cvbooster": fitted[0], "mean": result}
        return Mapping(entries, exact=False, lookup=lambda _: result)
    return result
