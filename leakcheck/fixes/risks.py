"""How a step that learns from fewer rows could break a program, and what rules that out."""

from __future__ import annotations

import re

import libcst as cst

from leakcheck.fixes.application import NOUNS
from leakcheck.fixes.calls import Call, call_taking
from leakcheck.fixes.labels import class_sizes, part_sizes
from leakcheck.fixes.reuse import assigned_name, later_uses
from leakcheck.fixes.syntax import expect, is_bound, or_none, parent, position, require
from leakcheck.fixes.values import definition, is_only_shown
from leakcheck.lineage.trace import Model, Step
from leakcheck.queries.mistake import Mistake
from leakcheck.syntax import Site

UNBOUNDED = ("StandardScaler", "RobustScaler")
"""Their output promises no range, and keeps its columns."""
OTHER_OUTPUT = "later code may rely on the range or the columns of the step's output"
_FEWER_ROWS = "the step may raise when it learns from fewer rows"

_FIT_ANY_ROWS = {
    *UNBOUNDED,
    *("MinMaxScaler", "MaxAbsScaler", "QuantileTransformer", "SimpleImputer", "KNNImputer"),
    *("SelectKBest", "SelectPercentile", "CountVectorizer", "TfidfVectorizer", "TfidfTransformer"),
}
_TAKE_ANY_COLUMNS = (*UNBOUNDED, "MinMaxScaler", "MaxAbsScaler", "SimpleImputer")
_PLAIN_MODEL = re.compile(
    r"(?!Categorical|Keras|Radius|Isotonic|PLS)\w*"
    r"(Classifier|Regressor|Regression|SV[CR]|NB|Ridge|Lasso|ElasticNet)"
)
_ABOUT_COLUMNS = re.compile(r"feature|constraint|_cst|precomputed|metric|estimator")
_MODEL_METHODS = ("fit", "score", "predict", "predict_proba", "decision_function")
_SEQUENCES = {"list", "sorted", "tolist", "to_list", "array", "astype", "apply", "fillna"}
_ITERATORS = {"values", "keys", "map", "filter", "iter", "open", "chain", "set", "zip"}


def risk_of_step(step: Step, split: Call | None, is_contained: bool) -> str | None:
    """`is_contained` says that the step's output goes only to models that take any numbers."""
    built = Call(expect(step.model, Model).site)
    if step.name.endswith("Vectorizer") and not _is_sequence(step):
        return "the texts must be a list or a column, which can be split"
    if NOUNS[step.name] == "sampler":
        return "the sampler, or the stratified split, raises if a class has too few rows"
    if step.name not in _FIT_ANY_ROWS and not (step.name == "PCA" and _has_room(built, split)):
        return _FEWER_ROWS
    if built.keywords.keys() & {"min_df", "max_df"}:
        return _FEWER_ROWS
    if re.search("set_output|transform_output", step.site.block.source.text):
        return "the index of the step's output may change"
    return None if is_contained or step.name in UNBOUNDED else OTHER_OUTPUT


@or_none
def _has_room(pca: Call, split: Call | None) -> bool:
    """PCA needs as many rows as components."""
    components = pca.constant(0, "n_components", None)
    if components is None or isinstance(components, float):
        return True
    split = expect(split, Call)
    rows = sum(expect(class_sizes(split.argument(1)), list))
    return expect(components, int) < part_sizes(split, rows)[0]


def _is_sequence(step: Step) -> bool:
    """A vectorizer takes any iterable. Unsure if it plainly gets one that cannot be split."""
    found = or_none(definition)(Call(step.site).argument(0))
    if found is None:
        return False
    texts, index = found
    match texts.node:
        case cst.Call(func=cst.Attribute(attr=cst.Name("map"))):
            return step.data.column is not None
        case cst.Call(func=cst.Name(name) | cst.Attribute(attr=cst.Name(name))):
            require(name not in _ITERATORS)
            return index is None and name in _SEQUENCES
        case cst.Subscript() | cst.Attribute():
            return step.data.column is not None
    require(not isinstance(texts.node, cst.GeneratorExp | cst.BaseDict | cst.BaseSet))
    return isinstance(texts.node, cst.BaseList)


def _constructor(value: Site) -> Call:
    call = Call(definition(value)[0])
    return _constructor(call.receiver) if call.name == "fit" else call


@or_none
def is_plain_model(value: Site, mistake: Mistake) -> bool:
    """Whether it is a library's model that takes any number of columns, with any values."""
    built = _constructor(value)
    models = {score.fit.model.site for score in mistake.scores if score.fit}
    is_known = built.site in models and _PLAIN_MODEL.fullmatch(built.name)
    has_parts = any(not isinstance(given.node, cst.BaseNumber) for given in built.positional)
    options = re.sub("n_estimators", "", built.site.text)
    return bool(is_known) and not has_parts and not _ABOUT_COLUMNS.search(options)


@or_none
def feeds_models(value: Site, mistake: Mistake) -> bool:
    """Whether a table goes to plain models alone, at most through a scaler or an imputer."""
    if isinstance(parent(value).node, cst.Assign):
        return bool(variable_feeds_models(assigned_name(value), mistake))
    if isinstance(parent(value).node, cst.Attribute):
        if parent(value).text.endswith(".toarray"):
            return bool(feeds_models(parent(parent(value)), mistake))
        return parent(value).text.endswith(".shape") and bool(is_only_shown(value))
    call = call_taking(value)
    if call.name in ("transform", "fit_transform"):
        is_lenient = _constructor(call.receiver).name in _TAKE_ANY_COLUMNS
        return is_lenient and bool(feeds_models(call.site, mistake))
    if call.name in _MODEL_METHODS:
        return bool(is_plain_model(call.receiver, mistake))
    return bool(is_only_shown(value))


@or_none
def variable_feeds_models(variable: Site, mistake: Mistake) -> bool:
    """The same, for the value that an assignment gives to a variable."""
    uses = [use for use in later_uses(variable, variable) if not is_bound(use)]
    return all(position(use) > position(variable) and feeds_models(use, mistake) for use in uses)
