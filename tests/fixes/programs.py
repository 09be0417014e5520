"""Runnable programs with mistakes, put together at random, and data that tries them hard.

A program notes in `kept` what no fix may change. Each comes with a module that imports it.
"""

import numpy as np
import pandas as pd

HEAD = """\
import numpy as np
import pandas as pd
from imblearn.over_sampling import SMOTE
from sklearn.datasets import load_iris, make_classification
from sklearn.decomposition import PCA
from sklearn.feature_selection import SelectKBest
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import precision_score, recall_score, roc_auc_score, roc_curve
from sklearn.model_selection import KFold, cross_val_score, train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor
kept = []
"""
FROM_FILE = 'X, y = df.drop(columns="label").values, df["label"].values'
LOADS = [
    f'df = pd.read_csv("rows.csv")\n{FROM_FILE}',
    f'df = pd.read_csv("rows.csv")\n{FROM_FILE}',
    f'df = pd.read_csv("rows.csv").sort_values("c0")\n{FROM_FILE}',
    "X, y = make_classification(80, 12, weights=[0.8], random_state=3)",
    "X, y = load_iris(return_X_y=True)",
]
STEPS = ["StandardScaler()", "MinMaxScaler()", "SimpleImputer()", "PCA(11)", "SelectKBest(k=3)"]
PREPARATIONS = [
    "",
    "X = {step}.fit_transform(X, y)",
    "step = {step}\nX = step.fit_transform(X, y)",
    "X = SimpleImputer().fit_transform(X)\nX = {step}.fit_transform(X, y)",
    "X, y = SMOTE(random_state=0).fit_resample(X, y)",
]
MODELS = [
    "GaussianNB()",
    'LogisticRegression(class_weight="balanced")',
    "DecisionTreeClassifier(random_state=0)",
]
SPLIT = "X_train, X_test, y_train, y_test = train_test_split(X, y{options})"
OPTIONS = ["", "", ", random_state=4", ", random_state=4", ", shuffle=False"]
REFIT = "again = {step}\nX_train = again.fit_transform(X_train, y_train)\n"
REFIT += "X_test = again.fit_transform(X_test, y_test)"
AFTER_SPLIT = [
    "print(model.score(X_test, y_test))",
    "print(precision_score(model.predict(X_test), y_test, average='macro'))",
    "print(roc_auc_score(y_test, model.predict(X_test)))",
    "kept.append(float(np.nansum(X)))",
    "kept.append(X_test.shape[1])",
    "kept.append(bool(np.nanmin(X_test) >= 0))",
    "_, tpr, _ = roc_curve(y_test, model.predict(X_test))\n"
    "kept.append(bool(recall_score(y_test, model.predict(X_test)) in (tpr[1], 0)))",
    "_, same = train_test_split(y{options})\nkept.append(list(same) == list(y_test))",
    "first = X_test\n" + SPLIT + "\nprint(GaussianNB().fit(X_train, y_train).score(X_test, y_test))"
    "\nkept.append(np.array_equal(first, X_test))",
]
IN_FOLDS = [
    "print(cross_val_score({model}, X, y, cv=KFold(3), error_score='raise'))",
    "print(cross_val_score({model}, X, y, cv=KFold(3, shuffle=True), error_score='raise'))",
    "tree = DecisionTreeRegressor(random_state=0)\n"
    "series = pd.read_csv('rows.csv').sort_values('c1')\n"
    "kept.append(list(cross_val_score(tree, series[['c1']], series['c1'].cumsum(), cv=3)))",
    "errors = cross_val_score(Ridge(), X, y, cv=2, scoring='neg_mean_squared_error')\n"
    "print(np.sqrt(errors), -errors.std())",
    "losses = [cross_val_score(Ridge(a), X, y, scoring='neg_mean_squared_error').mean()\n"
    "          for a in (1, 9)]\n"
    "worst = np.argmin(losses)\nkept.append(bool(losses[worst] <= losses[1 - worst]))",
]
IMPORTERS = [
    "from {name} import kept",
    "from {name} import kept",
    "from {name} import X, kept\nkept.append(float(np.nansum(X)))",
    "import {name} as module\nkept = module.kept + [module.X.shape, float(np.nanmax(module.X))]",
    "from {name} import *\nkept.append(float(np.nansum(X)))",
]


def program(random, name):
    """The text of a program, and that of its importer."""
    lines = [random.choice(LOADS), random.choice(PREPARATIONS)]
    if random.random() < 0.3:
        lines += random.sample(IN_FOLDS, random.randint(1, 2))
    else:
        lines += [SPLIT, REFIT * (random.random() < 0.2), "model = {model}.fit(X_train, y_train)"]
        lines += [AFTER_SPLIT[0], *random.sample(AFTER_SPLIT[1:], random.randint(0, 2))]
    choices = {"step": STEPS, "model": MODELS, "options": OPTIONS}
    chosen = {key: random.choice(values) for key, values in choices.items()}
    code = "\n".join(filter(None, lines)).format(**chosen)
    importer = "import numpy as np\n" + random.choice(IMPORTERS).format(name=name)
    return HEAD + code + "\n", importer + "\n"


def tables():
    """What `rows.csv` may hold, by name. Only "plain" lets every unsafe fix run."""

    def table(labels):
        random = np.random.RandomState(0)
        labels = random.permutation(labels)
        values = random.randn(len(labels), 12) + labels[:, None] * 0.5
        return pd.DataFrame(values).add_prefix("c").assign(label=labels)

    sparse = table([0, 1] * 20)
    sparse.loc[sparse.index != 22, "c3"] = np.nan
    return {
        "plain": table([0] * 56 + [1] * 24),
        "a class of one row": table([0] * 30 + [1] * 9 + [2]),
        "few rows": table([0] * 7 + [1] * 6),
        "a column with one value": sparse,
    }
