"""The library tables agree with the installed libraries."""

import importlib
import inspect

import numpy as np
import pandas as pd
import pytest
from imblearn.over_sampling.base import BaseOverSampler
from imblearn.under_sampling.base import BaseCleaningSampler, BaseUnderSampler
from imblearn.utils.testing import all_estimators as all_imblearn_estimators
from sklearn import model_selection
from sklearn.base import ClassifierMixin, RegressorMixin
from sklearn.experimental import enable_halving_search_cv, enable_iterative_imputer  # noqa: F401
from sklearn.feature_selection import SelectorMixin
from sklearn.utils import all_estimators

from leakcheck import libraries
from leakcheck.libraries.api import api
from leakcheck.libraries.vocabulary import EFFECTS
from leakcheck.semantics.call import ROLES

ESTIMATORS = dict(all_estimators() + all_imblearn_estimators())
del ESTIMATORS["ValueDifferenceMetric"]  # A distance, which neither transforms nor predicts.
SPLITTERS = {
    name: value
    for name, value in vars(model_selection).items()
    if hasattr(value, "get_n_splits") and not inspect.isabstract(value) and "Base" not in name
}
MODULES = {
    "sklearn": "model_selection metrics preprocessing feature_selection datasets utils base tree "
    "pipeline compose utils.class_weight",
    "imblearn": "metrics pipeline model_selection",
    "numpy": ". random linalg lib.stride_tricks",
    "pandas": ".",
    "scipy": "stats sparse special optimize io cluster.vq",
    "xgboost": ".",
    "lightgbm": ".",
    "skrub": ".",
    "mne": ". decoding",
    "sktime": "split datasets performance_metrics.forecasting forecasting.compose "
    "forecasting.model_evaluation forecasting.model_selection",
    "torch_geometric": "datasets loader",
    "statsmodels": "api tsa.api tools.eval_measures",
}
CLASSES = {
    # Label encoders call their only input `y`.
    "estimator": [value for value in ESTIMATORS.values() if "_label" not in value.__module__],
    "splitter": SPLITTERS.values(),
    "data": [pd.DataFrame, pd.Series],
    "generator": [np.random.Generator],
}


def entry_for(value):
    return libraries.lookup(f"{value.__module__}.{value.__name__}")


def parameters(function):
    """None where the function is compiled and has no signature."""
    try:
        return inspect.signature(function).parameters
    except ValueError:
        return None


def faults(entry, functions):
    """Where an entry's signature fits none of the functions that it stands for."""
    signatures = list(filter(None, map(parameters, functions)))
    positional, _, keywords = entry.signature.partition("*")
    slots = [*enumerate(positional.split()), *((None, word) for word in keywords.split())]
    for position, word in slots:
        ours = {word.rpartition(":")[2]} - entry.renames.keys()
        spellings = {*word.partition(":")[0].split("|"), *ours}
        for signature in signatures:
            order = [p.name for p in signature.values() if p.kind <= p.POSITIONAL_OR_KEYWORD]
            for name in spellings.intersection(order):
                if order.index(name) != position:
                    yield f"{entry.name}: {name} is at {order.index(name)}, not {position}"
        if ":" in word and position is not None:
            there = [p for s in signatures for p in list(s.values())[position : position + 1]]
            taken = {p.name for p in there if p.kind == p.POSITIONAL_OR_KEYWORD} - {"self"}
            if taken and spellings.isdisjoint(taken):
                yield f"{entry.name}: parameter {position} is {min(taken)}, not {word}"


def test_every_effect_is_used_and_every_entry_has_a_handler():
    importlib.import_module("leakcheck.semantics.registry")
    roles = set()
    for module in libraries.modules():
        tables = [libraries.names(package) for package in module.LIBRARY.packages.split()]
        tables += [libraries.members("METHODS", kind) for kind in getattr(module, "METHODS", ())]
        roles.update(entry.role for table in tables for entry in table.values())
    assert set(EFFECTS) - roles == set()
    assert roles - set(ROLES) == set()


@pytest.mark.parametrize(
    ("role", "signature", "traits", "word"),
    [
        ("shufle", "data", {}, "shufle"),
        ("shuffle", "X:rows", {}, "rows"),
        ("shuffle", "data", {"in_place": True}, "in_place"),
    ],
)
def test_a_word_outside_the_vocabulary_is_an_error(role, signature, traits, word):
    with pytest.raises(ValueError, match=f"`{word}`"):
        api(role, "mix", signature, **traits)


@pytest.mark.parametrize("name", ESTIMATORS)
def test_an_estimator_is_listed_with_its_kind(name):
    estimator = ESTIMATORS[name]
    assert name in libraries.names(estimator.__module__.partition(".")[0])
    traits = entry_for(estimator).traits
    kind = traits.get("task", traits["kind"])
    if name.startswith("Dummy"):
        assert kind == "dummy"
    elif name.endswith("SearchCV"):
        assert kind == "search"
    elif issubclass(estimator, ClassifierMixin):
        assert kind == "classifier"
    elif issubclass(estimator, RegressorMixin):
        assert kind == "regressor"
    elif issubclass(estimator, SelectorMixin):
        assert kind == "transformer" and traits["picks_columns"]
    elif issubclass(estimator, BaseOverSampler) or "combine" in estimator.__module__:
        assert kind == "oversampler"
    elif issubclass(estimator, (BaseUnderSampler, BaseCleaningSampler)):
        assert kind == "undersampler"
    elif kind in ("transformer", "encoder", "stateless", "union"):
        assert hasattr(estimator, "fit_transform")
    elif kind == "unsupervised":
        assert parameters(estimator.fit)["y"].default is None
    else:
        assert name in ("Pipeline", "FrozenEstimator", "FunctionSampler") or hasattr(
            estimator, "predict"
        )
    if traits.get("random"):
        assert "random_state" in parameters(estimator)
    if traits.get("cv"):
        assert "cv" in parameters(estimator)
    assert list(faults(entry_for(estimator), [estimator])) == []


@pytest.mark.parametrize("name", SPLITTERS)
def test_a_splitter_is_listed_as_it_behaves(name):
    splitter, entry = SPLITTERS[name], entry_for(SPLITTERS[name])
    defaults = {key: value.default for key, value in parameters(splitter).items()}
    assert entry.role == "splitter"
    assert entry.traits.get("stratified", False) == ("Stratified" in name)
    always_shuffles = "random_state" in defaults and "shuffle" not in defaults
    assert entry.traits.get("shuffle", False) == always_shuffles
    assert entry.traits.get("rounds") == defaults.get("n_repeats")
    if not entry.traits.get("resamples"):
        assert entry.traits.get("folds") == defaults.get("n_splits")
    if name != "PredefinedSplit":
        assert entry.traits.get("by_group", False) == hasattr(splitter, "set_split_request")


@pytest.mark.parametrize("package", ["xgboost", "lightgbm"])
def test_boosting_estimators_are_listed_with_their_task(package):
    module = pytest.importorskip(package)
    classes = [value for value in vars(module).values() if hasattr(value, "__sklearn_tags__")]
    assert classes
    for estimator in (value for value in classes if "Dask" not in value.__name__):
        tasks = {ClassifierMixin: "classifier", RegressorMixin: "regressor"}
        task = next((task for base, task in tasks.items() if issubclass(estimator, base)), None)
        assert entry_for(estimator).traits.get("task") == task
    assert (
        libraries.lookup(f"{package}.cv").traits["folds"] == parameters(module.cv)["nfold"].default
    )


@pytest.mark.parametrize("package", MODULES)
def test_functions_take_their_arguments_where_the_tables_say(package):
    pytest.importorskip(package)
    listed, found = 0, []
    for inner in MODULES[package].split():
        module = importlib.import_module(f"{package}.{inner}".rstrip("."))
        for name, function in [(name, getattr(module, name, None)) for name in dir(module)]:
            if callable(function) and (entry := libraries.lookup(f"{module.__name__}.{name}")):
                listed += 1
                found += faults(entry, [function])
    assert listed
    assert not found, "\n".join(found)


@pytest.mark.parametrize("kind", CLASSES)
def test_methods_take_their_arguments_where_the_tables_say(kind):
    listed, found = 0, set()
    for name in {name for owner in CLASSES[kind] for name in dir(owner)}:
        methods = [getattr(owner, name, None) for owner in CLASSES[kind]]
        methods = [method for method in methods if inspect.isroutine(method)]
        if methods and (entry := libraries.method(kind, name)):
            listed += 1
            found.update(faults(entry, methods))
    assert listed
    assert not found, "\n".join(sorted(found))
