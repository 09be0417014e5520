"""Fixes of a score's arguments and sign."""

from __future__ import annotations

import re

import libcst as cst

from leakcheck.core.fix import Fix
from leakcheck.fixes.calls import Call
from leakcheck.fixes.edits import insert, replace
from leakcheck.fixes.reuse import (
    assigned_name,
    require_built_by,
    require_one_caller,
    require_same_value,
)
from leakcheck.fixes.syntax import (
    always_precedes,
    expect,
    is_bound,
    mentions,
    mentions_between,
    parent,
    require,
)
from leakcheck.lineage.trace import Prediction, Score, SignSlip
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


def swap_arguments(mistake: Mistake) -> Fix:
    score = _score(mistake)
    call = Call(score.site)
    first, second = call.argument(0, "y_true"), call.argument(1, "y_pred")
    edits = replace(first, _as_argument(second)), replace(second, _as_argument(first))
    return Fix("Pass the true labels first", edits)


def score_probabilities(mistake: Mistake) -> Fix:
    """These metrics accept one column of labels only for two classes, so column 1 exists."""
    score = _score(mistake)
    prediction = expect(score.prediction, Prediction)
    metric, predict = Call(score.site), Call(prediction.site)
    require(predict.name == "predict" and len(predict.positional) == 1 and not predict.keywords)
    require(not metric.keywords.keys() & {"pos_label", "labels", "average", "multi_class"})
    require(not any(_MANY_LABELS.search(block.code) for block in score.site.block.source.blocks))
    require_one_caller(score)
    require(Call(prediction.model.site).name == prediction.model.name)
    require_built_by(predict.receiver, prediction.model.site, _TRANSPARENT)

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
        require(not any(map(is_bound, mentions_between(labels, predict.site, labels))))
        require_same_value(predict.site, predict.site, labels)
    return Fix(f"Score {method}", (replace(labels, f"{model}.{method}({features}){column}"),))


def mend_sign(mistake: Mistake) -> Fix:
    slip = expect(mistake.slip, SignSlip)
    require_one_caller(slip)
    if slip.how == "negated-spread":
        operator = slip.site.at(expect(slip.site.node, cst.UnaryOperation).operator)
        return Fix("Remove the minus sign", (replace(operator, ""),))

    # In a helper or a loop, the same line may also get scores of the other sign.
    scoring = Call(slip.score.site).keywords.get("scoring")
    require(scoring is None or isinstance(scoring.node, cst.SimpleString | cst.List | cst.Tuple))
    call = Call(slip.site)
    if slip.how == "minimum":
        require(len(call.positional) <= 1)
        opposite = expect(_OPPOSITES.get(call.name), str)
        return Fix(f"Use {opposite}", (replace(call.callee, opposite),))
    require(call.name == "sqrt")
    scores = call.argument(0)
    require(_can_negate(scores))
    return Fix("Negate the score", (insert(scores, scores.span[0], "-"),))


def _can_negate(value: Site) -> bool:
    """Whether it is a number or an array. A list of scores has no minus."""
    match value.node:
        case cst.Call():
            return Call(value).name in ("mean", "median", "array", "cross_val_score")
        case cst.Attribute(attr=cst.Name("best_score_")):
            return True
        case cst.Subscript(slice=[cst.SubscriptElement(cst.Index(cst.SimpleString() as key))]):
            return "test_" in key.value
        case cst.Name():
            bindings = [use for use in mentions(value) if is_bound(use)]
            values = [_assigned_value(binding) for binding in bindings]
            return bool(values) and all(
                not isinstance(other.node, cst.Name) and _can_negate(other) for other in values
            )
    return False


def _assigned_value(variable: Site) -> Site:
    return variable.at(expect(parent(parent(variable)).node, cst.Assign).value)


def _score(mistake: Mistake) -> Score:
    """Where a helper is handed the wrong predictions, the fault may be its caller's."""
    score = expect(next(iter(mistake.scores), None), Score)
    callers = score.context.callers
    require(expect(score.prediction, Prediction).context.callers[: len(callers)] == callers)
    return score


def _as_argument(value: Site) -> str:
    """A site's text leaves out the parentheses around it."""
    return f"({value.text})" if getattr(value.node, "lpar", None) else value.text
