"""The honest score is the one that the mended program prints."""

import json

import pytest

HEAD = """\
import numpy as np
import pandas as pd
from imblearn.over_sampling import SMOTE
from imblearn.pipeline import make_pipeline
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import Ridge
from sklearn.metrics import f1_score
from sklearn.model_selection import *
from sklearn.naive_bayes import GaussianNB

genes, homes = pd.read_csv("data/genes.csv"), pd.read_csv("data/homes.csv")
y = genes.pop("responder").to_numpy()
folds = KFold(3, shuffle=True, random_state=0)
"""
SELECTED = "X, model = SelectKBest(k=20).fit_transform(genes, y), GaussianNB()\n"
PIPED = "X, model = genes.to_numpy(), make_pipeline(SelectKBest(k=20), GaussianNB())\n"
EVALUATIONS = {
    "split": """
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=3)
print(model.fit(X_train, y_train).score(X_test, y_test))
""",
    "slices": "print(model.fit(X[:80], y[:80]).score(X[80:], y[80:]))",
    "cross_val_score": "print(cross_val_score(model, X, y, cv=folds, scoring='roc_auc').mean())",
    "cross_val_predict": "print(f1_score(y, cross_val_predict(model, X, y, cv=4)))",
    "search": "print(GridSearchCV(model, {}, cv=folds).fit(X, y).best_score_)",
    "listed folds": """
scores = []
for train, test in list(folds.split(X)):
    scores.append(model.fit(X[train], y[train]).score(X[test], y[test]))
print(np.mean(scores))
""",
    "pooled folds": """
predicted = np.zeros(len(y))
for train, test in folds.split(X):
    predicted[test] = model.fit(X[train], y[train]).predict(X[test])
print(f1_score(y, predicted))
""",
}
VALUED = """
model = Ridge().fit(train[["area", "rate"]], train["price"])
print(model.score(test[["area", "rate"]], test["price"]))
"""
HOMES_SPLIT = "train, test = train_test_split(homes.sort_values('area'), random_state=0)\n"
TWINS = {
    **{name: (SELECTED + rest, PIPED + rest) for name, rest in EVALUATIONS.items()},
    "target means": (
        "homes['rate'] = homes.groupby('district')['price'].transform('mean')\n"
        + HOMES_SPLIT
        + VALUED,
        HOMES_SPLIT
        + "rates = train.groupby('district')['price'].mean()\n"
        + "for part in (train, test):\n"
        + "    part['rate'] = part['district'].map(rates).fillna(train['price'].mean())\n"
        + VALUED,
    ),
    "oversampling": tuple(
        "customers = pd.read_csv('data/customers.csv')\n"
        "X, y = customers[['tenure', 'charges']], customers['churned']\n"
        + setup
        + EVALUATIONS["cross_val_score"]
        for setup in (
            "X, y = SMOTE(random_state=0).fit_resample(X, y)\nmodel = GaussianNB()\n",
            "model = make_pipeline(SMOTE(random_state=0), GaussianNB())\n",
        )
    ),
}


@pytest.mark.parametrize("name", TWINS)
def test_it_equals_the_mended_program(name, measure, write, printed, data):
    leaky, mended = (HEAD + body for body in TWINS[name])
    measured = measure(write("train.py", leaky), "LK101,LK102,LK104", "--repeats", 2)
    assert measured["honest"] == pytest.approx(float(printed(mended)))


def test_an_encoder_that_serves_many_columns_is_reused_for_each(confirm, write, printed, data):
    program = """
from sklearn.preprocessing import LabelEncoder
table = pd.read_csv("data/customers.csv")
X, y = table[["plan", "age", "charges"]].to_numpy(), table["upgraded"]
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=60, random_state=0)
seen = [np.unique(column) for column in X_train.T]
encoder = LabelEncoder()
for at in range(2):
    X_train[:, at] = encoder.fit_transform(X_train[:, at])
X_train[:, 2] = encoder.fit_transform(X_train[:, 2])
for at in range(2):
    X_test[:, at] = {}
X_test[:, 2] = {}
print(GaussianNB().fit(X_train, y_train).score(X_test, y_test))
"""
    leaky = (f"encoder.fit_transform(X_test[:, {at}])" for at in ("at", 2))
    mended = (f"np.searchsorted(seen[{at}], X_test[:, {at}])" for at in ("at", 2))
    done = confirm(write("train.py", HEAD + program.format(*leaky)), "--repeats=2")
    [total] = json.loads(done.stdout)["totals"]
    assert total["honest"] == pytest.approx(float(printed(HEAD + program.format(*mended))))
    assert total["honest"] != total["reported"] and not total["left"]


# Each moves the rows of X and y alike, and never looks at the values that the step made.
HANDLINGS = {
    "mask": "keep = np.arange(120) % 7 > 0\nX, y = X[keep], y[keep]",
    "shuffle": "X, y = shuffle(X, y, random_state=1)",
    "map, then permute": "X = np.tanh(X)\nnew = rng.permutation(120)\nX, y = X[new], y[new]",
    "shuffle, then mix": "X, y = shuffle(X, y, random_state=1)\nX = Normalizer().transform(X)",
    "mix, sort": "X = Normalizer().transform(X)\nat = (y > 0.5).argsort()\nX, y = X[at], y[at]",
    "mix by hand": "X = X @ rng.normal(size=(20, 20))",
    "frame": "t = pd.DataFrame(X).assign(y=y).sample(100, random_state=0, ignore_index=True)\n"
    "X, y = t.drop(columns='y'), t['y']",
    "reverse": "X, y = X[::-1], y[::-1]",
}


@pytest.mark.parametrize("name", HANDLINGS)
def test_rows_are_followed_to_the_split(name, measure, write, printed, data):
    head = HEAD + (
        "from sklearn.preprocessing import Normalizer\n"
        "from sklearn.utils import shuffle\n"
        "rng = np.random.default_rng(0)\n"
    )
    rest = HANDLINGS[name] + EVALUATIONS["split"]

    def output(step, end=""):
        return printed(head + step + rest + end)

    # To see which rows are trained on, carry their numbers along in the labels.
    spy = "y = y * 1000 + np.arange(120) / 1e6\nX = np.ones((120, 20))\nmodel = Ridge()\n"
    spy_rest = "print(*np.rint(y_train % 1 * 1e6).astype(int), sep=',')"
    rows = output(spy, spy_rest).split()[-1]
    mended = f"X = SelectKBest(k=20).fit(genes.iloc[[{rows}]], y[[{rows}]]).transform(genes)\n"
    measured = measure(write("train.py", head + SELECTED + rest), "LK101", "--repeats", 2)
    assert measured["honest"] == pytest.approx(float(output(mended + "model = GaussianNB()\n")))
