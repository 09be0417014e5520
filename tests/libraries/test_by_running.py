"""Each installed library is run, and what it does is held against what leakcheck says of it."""

import importlib
import inspect
import random
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from imblearn.utils.testing import all_estimators as all_samplers
from sklearn import datasets, metrics
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import KFold
from sklearn.utils import all_estimators

import leakcheck
from leakcheck import libraries

pytestmark = pytest.mark.filterwarnings("ignore")
X, Y = datasets.make_classification(240, 5, weights=[0.75], flip_y=0.1, random_state=0)
SPLIT = "a, b, ya, yb = train_test_split(X, y, random_state=0)\n"
SCORE = "print(Ridge().fit(a, ya).score(b, yb))\n"


@pytest.fixture
def codes(tmp_path):
    """The rules that a program breaks, notes aside."""

    def check(code):
        path = Path(tmp_path, "program.py")
        report = leakcheck.check([path], texts={path: code})
        assert report.errors == []
        return {finding.code for finding in report.findings}

    return check


def imports(*expressions):
    """Import statements for the packages that some code names, and the names that they bind."""
    known = "numpy pandas polars random torch keras transformers datasets imblearn feature_engine"
    used = [name for name in known.split() if any(f"{name}." in code for code in expressions)]
    modules = {name: pytest.importorskip(name) for name in used}
    return "".join(f"import {name}\n" for name in used), modules


SEEDS = [
    *("numpy.random.seed(0)", "random.seed(0)", "polars.set_random_seed(0)"),
    *("torch.manual_seed(0)", "torch.cuda.manual_seed_all(0)", "numpy.random.default_rng(0)"),
    "transformers.set_seed(0)",
]
SHUFFLES = [
    "pandas.DataFrame(table).sample(frac=1)['a']",
    "polars.DataFrame(table).sample(fraction=1, shuffle=True)['a']",
    "polars.DataFrame(table)['a'].shuffle()",
    "numpy.random.permutation(table['a'])",
    "numpy.random.default_rng().permutation(table['a'])",
    "numpy.random.Generator(numpy.random.PCG64()).permutation(table['a'])",
    "numpy.random.Generator(numpy.random.PCG64(1)).permutation(table['a'])",
    "random.sample(table['a'], len(table['a']))",
    "torch.tensor(table['a'])[torch.randperm(len(table['a']))]",
    "datasets.Dataset.from_dict(table).shuffle()['a']",
]


@pytest.mark.parametrize("shuffle", SHUFFLES)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_seed_covers_the_shuffles_that_it_makes_repeat(seed, shuffle, codes):
    header, names = imports(seed, shuffle)
    names["table"], orders = {"a": list(range(40))}, []
    for _ in range(2):
        exec(seed, names)
        orders.append([int(value) for value in eval(shuffle, names)])
    program = (
        f"{header}{seed}\ntable = pd.read_csv('t.csv')\nrows = {shuffle}\n"
        "print(Ridge().fit(rows[:30], rows[:30]).score(rows[30:], rows[30:]))\n"
    )
    assert ("LK401" in codes(program)) == (orders[0] != orders[1])


@pytest.mark.parametrize(
    "ordering",
    [
        "pandas.DataFrame(table).sort_values('a').sample(frac=1, random_state=0)",
        "pandas.DataFrame(table).groupby('a').sample(frac=1, random_state=0)",
        "pandas.DataFrame(table).groupby('a').sample(9, random_state=0).sample(frac=1)",
        "pandas.DataFrame(table).nsmallest(30, 'a')",
        "polars.DataFrame(table).sort('a', 'b')",
        "polars.DataFrame(table).sort('a').sample(fraction=1, seed=0)",
        "polars.DataFrame(table).sort('a').sample(fraction=0.8, seed=0)",
        "polars.DataFrame(table).sort('a').sample(fraction=0.8, shuffle=False, seed=0)",
        "polars.DataFrame(table).sort('a').sample(fraction=1, shuffle=True, seed=0)",
        "datasets.Dataset.from_dict(table).sort('a')",
        "datasets.Dataset.from_dict(table).sort('a').shuffle(0)",
    ],
)
def test_rows_count_as_sorted_where_they_come_out_sorted(ordering, codes):
    header, names = imports(ordering)
    table = {"a": [n % 3 for n in range(60)], "b": list(range(60))}
    values = list(eval(ordering, names | {"table": table})["a"])
    program = (
        f"{header}table = pd.read_csv('t.csv')\nrows = {ordering}\n"
        "print(cross_val_score(Ridge(), rows['b'], rows['a']))\n"
    )
    assert ("LK301" in codes(program)) == (values == sorted(values))


SAMPLERS = {
    name: sampler
    for name, sampler in all_samplers()
    if "sampling" in sampler.__module__ and name not in ("SMOTENC", "KMeansSMOTE")
}


@pytest.mark.parametrize("name", SAMPLERS)
def test_a_sampler_orders_and_balances_as_listed(name):
    sampler = SAMPLERS[name]()
    sampler.set_params(**{"random_state": 0} if "random_state" in sampler.get_params() else {})
    numbered, labels = sampler.fit_resample(np.c_[X, np.arange(len(X)) * 1e-6], Y)
    traits = libraries.lookup(f"imblearn.{name}").traits
    assert traits.get("keeps_order", False) == (np.diff(numbered[:, -1]) > 0).all()
    assert traits.get("leaves_imbalance", False) == (labels.mean() < 0.4)


def metric_calls():
    for name in metrics.__all__:
        function = getattr(metrics, name)
        first = (
            list(inspect.signature(function).parameters)[:2] if inspect.isfunction(function) else []
        )
        if first == ["y_true", "y_pred"] and "confusion" not in name and name != "fbeta_score":
            yield name, ""
    for name in ("f1_score", "jaccard_score", "precision_score", "recall_score"):
        yield from ((name, f"average='{way}'") for way in ("micro", "macro", "weighted"))
    yield from (("fbeta_score", f"beta={beta}") for beta in (1, 2))
    yield from (("mean_pinball_loss", f"alpha={alpha}") for alpha in (0.5, 0.9))
    yield from (("mean_tweedie_deviance", f"power={power}") for power in (0, 1))


@pytest.mark.parametrize(("name", "options"), list(metric_calls()))
def test_swapped_arguments_are_reported_where_they_change_the_result(name, options, codes):
    function, rng = getattr(metrics, name), np.random.default_rng(0)
    if "regression" in function.__module__:
        pair = rng.uniform(1, 2, 99), rng.uniform(1, 4, 99)
    else:
        pair = rng.binomial(1, 0.3, 99), rng.binomial(1, 0.6, 99)
    keywords = eval(f"dict({options})")
    with np.printoptions(precision=9):
        results = {str(np.asarray([function(*p, **keywords)])) for p in (pair, pair[::-1])}
    program = f"{SPLIT}print(metrics.{name}(Ridge().fit(a, ya).predict(b), yb, {options}))\n"
    assert ("LK405" in codes(program)) == (len(results) == 2)


@pytest.mark.parametrize("name", metrics.__all__)
def test_a_metric_of_scores_is_listed_as_needing_them(name):
    function = getattr(metrics, name)
    first = list(inspect.signature(function).parameters)[:2] if inspect.isfunction(function) else []
    entry = libraries.lookup(f"sklearn.metrics.{name}")
    needs_scores = first[:1] == ["y_true"] and first[1] != "y_pred"
    assert bool(entry and entry.traits.get("needs_scores")) == needs_scores


def build(path, arguments):
    module, _, name = path.rpartition(".")
    pytest.importorskip(module)
    return eval(f"made({arguments})", {"made": getattr(importlib.import_module(module), name)})


@pytest.mark.parametrize(
    ("path", "arguments"),
    [
        ("sklearn.impute.SimpleImputer", ""),
        ("sklearn.impute.SimpleImputer", "strategy='constant'"),
        ("sklearn.preprocessing.Normalizer", ""),
        ("sklearn.preprocessing.Binarizer", ""),
        ("sklearn.preprocessing.SplineTransformer", ""),
        ("sklearn.preprocessing.MaxAbsScaler", ""),
        ("sklearn.feature_extraction.text.TfidfTransformer", ""),
        ("sklearn.feature_extraction.text.TfidfTransformer", "use_idf=False"),
        ("sklearn.feature_selection.SelectKBest", "k='all'"),
        ("feature_engine.encoding.OrdinalEncoder", "ignore_format=True"),
        ("feature_engine.imputation.CategoricalImputer", "ignore_format=True, fill_value=0"),
        ("feature_engine.imputation.CategoricalImputer", "'frequent', ignore_format=True"),
        ("feature_engine.imputation.EndTailImputer", ""),
        ("feature_engine.transformation.PowerTransformer", ""),
        ("feature_engine.transformation.YeoJohnsonTransformer", ""),
        ("feature_engine.discretisation.GeometricWidthDiscretiser", ""),
        ("feature_engine.selection.DropFeatures", "['a']"),
    ],
)
def test_a_transformer_leaks_where_other_rows_change_its_output(path, arguments, codes):
    transformer, outputs = build(path, arguments), []
    few = pd.DataFrame({"a": [1.0, 1, 1, 2, 2, 3, 0], "b": [2.0, 2, 2, 1, 1, 5, 7]})
    many = pd.concat([few, pd.DataFrame({"a": [2.0] * 9 + [9], "b": [0.0] * 9 + [40]})])
    asked = few.mask(few == 3) if "Imputer" in path else few
    for table in (few, many.reset_index(drop=True)):
        labels = pd.Series([1, 1, 1, 0, 0, 1, 0] + [1] * 10)[: len(table)]
        output = clone(transformer).fit(table, labels).transform(asked)
        outputs.append(np.asarray(output.toarray() if hasattr(output, "toarray") else output))
    module = path.rpartition(".")[0]
    program = f"import {module}\nX = {path}({arguments}).fit_transform(X, y)\n{SPLIT}{SCORE}"
    assert ("LK101" in codes(program)) == (not np.array_equal(*outputs))


class CountedFolds(KFold):
    calls = 0

    def split(self, *tables, **options):
        CountedFolds.calls += 1
        return super().split(*tables[:1])


# A chain's and an encoder's folds only make features, and a covariance has no labels to leak.
WITH_FOLDS = {
    name: estimator
    for name, estimator in all_estimators()
    if "cv" in inspect.signature(estimator).parameters
    and not name.endswith(("Chain", "SearchCV", "TargetEncoder", "GraphicalLassoCV"))
}


@pytest.mark.parametrize("name", WITH_FOLDS)
def test_an_estimator_that_runs_folds_makes_a_split(name, codes):
    wanted, inner = inspect.signature(WITH_FOLDS[name]).parameters, LogisticRegression()
    given = {"estimator": inner} if "estimator" in wanted else {}
    if name.startswith("Stacking"):
        given = {"estimators": [("a", inner if "Classifier" in name else Ridge())]}
    before = CountedFolds.calls
    WITH_FOLDS[name](cv=CountedFolds(2), **given).fit(X, np.c_[Y, Y] if "Multi" in name else Y)
    assert CountedFolds.calls > before
    arguments = "LogisticRegression(), " * bool(given)
    program = f"X, y = SMOTE().fit_resample(X, y)\n{name}({arguments}cv=5).fit(X, y)\n"
    assert "LK104" in codes(program)


@pytest.mark.parametrize("test_first", [True, False])
@pytest.mark.parametrize(
    "model",
    [
        "xgboost.XGBClassifier(n_estimators=30, early_stopping_rounds=3, n_jobs=1)",
        "lightgbm.LGBMClassifier(n_estimators=30, early_stopping=3, n_jobs=1, verbose=-1)",
        "lightgbm.LGBMClassifier(boosting_type='dart', early_stopping=3, n_jobs=1, verbose=-1)",
        "catboost.CatBoostClassifier(30, 0.3, verbose=0, allow_writing_files=False)",
    ],
)
def test_a_watched_set_tunes_a_booster_where_its_labels_change_the_model(model, test_first, codes):
    package = model.partition(".")[0]
    outputs, step = [], 1 if test_first else -1
    for labels in (Y[160:200], 1 - Y[160:200]):
        booster = eval(model, {package: pytest.importorskip(package)})
        watched = [(X[160:200], labels), (X[200:], Y[200:])][::step]
        outputs.append(booster.fit(X[:160], Y[:160], eval_set=watched).predict_proba(X))
    program = (
        f"import {package}\n"
        "X, X_test, y, y_test = train_test_split(X, y, random_state=0)\n"
        f"{SPLIT}watched = [{', '.join(['(X_test, y_test)', '(b, yb)'][::step])}]\n"
        f"print({model}.fit(a, ya, eval_set=watched).score(X_test, y_test))\n"
    )
    assert ("LK203" in codes(program)) == (not np.array_equal(*outputs))


@pytest.mark.parametrize(
    "loading",
    [
        *(f"load_{name}(return_X_y=True)" for name in ("iris", "wine", "digits", "breast_cancer")),
        *(f"make_{name}(shuffle=False)" for name in ("blobs", "moons", "circles", "regression")),
        "make_classification(shuffle=False, flip_y=0, n_clusters_per_class=1)",
        "make_gaussian_quantiles(shuffle=False)",
        "make_blobs()",
    ],
)
def test_bundled_data_counts_as_sorted_where_it_is(loading, codes):
    _, labels = eval(loading, dict(vars(datasets)))
    program = f"X, y = {loading}\nprint(cross_val_score(Ridge(), X, y))\n"
    assert ("LK301" in codes(program)) == (np.diff(labels) >= 0).all()


@pytest.mark.parametrize(
    ("reader", "first", "rest"),
    [
        ("pandas.read_csv", "nrows=5", "skiprows=range(1, 6)"),
        ("pandas.read_csv", "sep=','", "low_memory=False"),
        ("polars.read_csv", "n_rows=5", "skip_rows_after_header=5"),
        ("polars.read_csv", "separator=','", "infer_schema_length=5"),
        ("numpy.genfromtxt", "skip_header=1, max_rows=5", "skip_header=6"),
    ],
)
def test_two_reads_of_a_file_are_the_same_rows_only_if_they_are(reader, first, rest, codes, write):
    path = write("t.csv", "a\n" + "".join(f"{n}\n" for n in range(10)))
    header, names = imports(reader)
    reads = [f"{reader}({str(path)!r}, {arguments})" for arguments in (first, rest)]
    are_same = np.array_equal(*(np.asarray(eval(read, names)) for read in reads))
    program = f"{header}a, b = {', '.join(reads)}\nprint(Ridge().fit(a, a[0]).score(b, b[0]))\n"
    assert ("LK201" in codes(program)) == are_same


@pytest.fixture(autouse=True)
def fresh_generators():
    """A seed from one test must not reach the next."""
    yield
    random.seed()
    np.random.seed()
