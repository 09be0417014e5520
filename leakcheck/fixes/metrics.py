"""Fixes of a score's arguments and sign."""

from __future__ import annotations

import re

import libcst as cst

from leakcheck.core.fix import Fix
from leakcheck.fixes.calls import Call, call_taking, calls_named
from leakcheck.fixes.edits import insert, replace
from leakcheck.fixes.labels import class_sizes, is_binary, is_recoded, whole_of
from leakcheck.fixes.reuse import (
    assigned_name,
    assigned_names,
    is_written,
    later_uses,
    require_built_by,
    require_one_caller,
    require_same_value,
)
from leakcheck.fixes.syntax import (
    always_precedes,
    expect,
    is_bound,
    line_text,
    mentions_between,
    occurrences,
    parent,
    require,
    top_level_names,
    variables_in,
)
from leakcheck.fixes.values import definition, is_only_shown
from leakcheck.lineage.trace import Fit, Prediction, Score, SignSlip
from leakcheck.queries.mistake import Mistake
from leakcheck.syntax import Site

_OPPOSITES = {"min": "max", "argmin": "argmax", "idxmin": "idxmax", "nanargmin": "nanargmax"}
_WITH_PROBABILITIES = {
    *("LogisticRegression", "LogisticRegressionCV", "GaussianNB", "MultinomialNB", "BernoulliNB"),
    *("DecisionTreeClassifier", "RandomForestClassifier", "ExtraTreesClassifier", "MLPClassifier"),
    *("GradientBoostingClassifier", "HistGradientBoostingClassifier", "AdaBoostClassifier"),
    *("KNeighborsClassifier", "LinearDiscriminantAnalysis", "QuadraticDiscriminantAnalysis"),
    *("XGBClassifier", "LGBMClassifier", "CatBoostClassifier"),
}
_WITH_MARGINS = {"SVC", "LinearSVC", "SGDClassifier", "RidgeClassifier", "Perceptron"}
_RANKING_METRICS = {
    "roc_auc_score",
    "average_precision_score",
    "roc_curve",
    "precision_recall_curve",
}
_TRANSPARENT = ("make_pipeline", "Pipeline", "GridSearchCV", "RandomizedSearchCV")
_MANY_LABELS = re.compile(r"(?i)binariz|to_categorical|multi_?(label|output|class)")
_TAKE_EITHER_ORDER = re.compile(
    r"(r2|explained_variance|precision|recall|f1|fbeta|jaccard|balanced_accuracy)_score"
    r"|classification_report|precision_recall_fscore_support|mean_absolute_percentage_error"
)
_MIRRORED = {"precision_score": "recall|sensitiv", "recall_score": "precision|ppv"}
_BEST = re.compile(r"(?i)best|optim|winn|chosen")
_WORST = re.compile(r"(?i)worst|worse|poor|weak|bad|pessim|hardest")


def swap_arguments(mistake: Mistake) -> Fix:
    score = _score(mistake)
    call = Call(score.site)
    first, second = call.argument(0, "y_true"), call.argument(1, "y_pred")
    if mirrored := _MIRRORED.get(score.metric):
        # Each of these two, turned round, is the other one, which its caption may ask for.
        caption = line_text(call.site).replace(call.site.text, "").lower()
        require(not re.search(mirrored, caption) or score.metric.split("_")[0] in caption)
    risk = None
    if score.swapped == "transposes":
        require(is_only_shown(call.site))  # Indices and axis labels may allow for the order.
        risk = "a caption may describe the matrix as it is now"
    elif not _TAKE_EITHER_ORDER.fullmatch(score.metric):
        risk = "the metric may refuse in one argument what it accepts in the other"
    edits = replace(first, _as_argument(second)), replace(second, _as_argument(first))
    return Fix("Pass the true labels first", edits, risk)


def score_probabilities(mistake: Mistake) -> Fix:
    """Column 1 is the greater of two labels, which these metrics take for the positive one."""
    score = _score(mistake)
    prediction = expect(score.prediction, Prediction)
    metric, predict = Call(score.site), Call(prediction.site)
    require(predict.name == "predict" and len(predict.positional) == 1 and not predict.keywords)
    require(not score.swapped)
    require(prediction.is_predicted_labels and len(metric.positional) <= 2)
    require(not metric.keywords.keys() & {"pos_label", "labels", "average", "multi_class"})
    require(not _MANY_LABELS.search(score.site.block.source.text))
    require(not score.labels or len(score.labels.columns) <= 1)
    require_one_caller(score)
    require(Call(prediction.model.site).name == prediction.model.name)
    require_built_by(predict.receiver, prediction.model.site, _TRANSPARENT)

    truth = metric.argument(0, "y_true")
    fit = expect(prediction.fit, Fit)
    taught = Call(fit.site).argument(1, "y")
    require(score.labels and fit.labels and score.labels.column == fit.labels.column)
    require(not is_recoded(truth) and not is_recoded(taught))
    whole = whole_of(truth)
    require(whole == whole_of(taught) and len((whole and class_sizes(whole)) or ()) <= 2)
    has_two_classes = whole and is_binary(whole)
    # This one takes 1 for the positive label, and of 1 and 2 that is column 0.
    require(has_two_classes or score.metric != "average_precision_score")
    risk = None if has_two_classes else "it needs one column of labels with two classes"
    curve = _drawn_curve(metric) if score.metric.endswith("_curve") else []

    model, features = predict.receiver.text, predict.positional[0].text
    if prediction.model.name in _WITH_PROBABILITIES:
        method, column = "predict_proba", "[:, 1]"
    else:
        require(prediction.model.name in _WITH_MARGINS and score.metric in _RANKING_METRICS)
        method, column = "decision_function", ""

    labels = metric.argument(1, "y_score", "y_pred", "y_proba")
    if labels != predict.site:
        require(assigned_name(predict.site).text == labels.text)
        require(always_precedes(predict.site, labels))
        require(not any(map(is_written, mentions_between(labels, predict.site, labels))))
        require_same_value(predict.site, predict.site, labels)
    edit = replace(labels, f"{model}.{method}({features}){column}")
    return Fix(f"Score {method}", (edit,), risk, top_level_names(*curve))


def _drawn_curve(metric: Call) -> list[Site]:
    """A curve's variables, which must be used whole: with labels, point 1 is the model's own."""
    variables = assigned_names(metric.site)
    require(len(variables) == 3)
    for variable in variables:
        for use in later_uses(variable, metric.site):
            require(is_bound(use) or call_taking(use).name in ("auc", "plot", "step", "print"))
    return variables


def mend_sign(mistake: Mistake) -> Fix:
    slip = expect(mistake.slip, SignSlip)
    require_one_caller(slip)
    if slip.how == "negated-spread":
        negation = expect(slip.site.node, cst.UnaryOperation)
        # In arithmetic, or beside the spread itself, the minus gives a lower bound.
        require(is_only_shown(slip.site))
        require(line_text(slip.site).count(slip.site.at(negation.expression).text) == 1)
        return Fix("Remove the minus sign", (replace(slip.site.at(negation.operator), ""),))

    # In a helper or a loop, the same line may also get scores of the other sign.
    scoring = Call(slip.score.site).keywords.get("scoring")
    require(scoring is None or isinstance(scoring.node, cst.SimpleString | cst.List | cst.Tuple))
    call = Call(slip.site)
    if slip.how == "minimum":
        return _take_maximum(call)
    require(call.name == "sqrt" and not isinstance(parent(call.site).node, cst.UnaryOperation))
    scores = call.argument(0)
    require(_can_negate(scores))
    risk = None if is_only_shown(call.site) else "later code may take the greater for the better"
    return Fix("Negate the score", (insert(scores, scores.span[0], "-"),), risk)


def _take_maximum(call: Call) -> Fix:
    """The minimum is right where the worst is wanted, so the code must ask for the best."""
    require(len(call.positional) <= 1)
    require("key" not in call.keywords or call.keywords["key"].text.endswith(".get"))
    opposite = expect(_OPPOSITES.get(call.name), str)
    words = line_text(call.site)
    require(_BEST.search(words) and not _WORST.search(words))
    if isinstance(call.node.func, cst.Name):
        require(call.name == "min")  # Any other would need its import.
        require(
            not any(map(is_bound, occurrences(call.site, "min") + occurrences(call.site, "max")))
        )

    scores = {
        v.text for v in variables_in(call.positional[0] if call.positional else call.receiver)
    }

    def extremes(name: str) -> list[Site]:
        found = calls_named(call.site, name)
        return [site for site in found if scores & {v.text for v in variables_in(site)}]

    require(not any(map(extremes, _OPPOSITES.values())))
    others = [site for name in _OPPOSITES for site in extremes(name) if site != call.site]
    require(all(_BEST.search(line_text(site)) for site in others))
    return Fix(f"Use {opposite}", (replace(call.callee, opposite),))


def _can_negate(value: Site) -> bool:
    """Whether it is a number or an array, on every path. A list of scores has no minus."""
    value, index = definition(value)
    match value.node:
        case cst.Call() if index is None:
            return Call(value).name in ("mean", "median", "array", "cross_val_score")
        case cst.Subscript(slice=[cst.SubscriptElement(cst.Index(cst.SimpleString() as key))]):
            return "test_" in key.value
    return False


def _score(mistake: Mistake) -> Score:
    """Where a helper is handed the wrong predictions, the fault may be its caller's."""
    score = expect(next(iter(mistake.scores), None), Score)
    callers = score.context.callers
    require(expect(score.prediction, Prediction).context.callers[: len(callers)] == callers)
    return score


def _as_argument(value: Site) -> str:
    """A site's text leaves out the parentheses around it."""
    return f"({value.text})" if getattr(value.node, "lpar", None) else value.text
