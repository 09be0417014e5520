"""Generated code for the speed benchmark."""

import itertools

IMPORTS = """\
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, classification_report
from sklearn.model_selection import StratifiedKFold, cross_val_score, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
"""

EXPERIMENT = """

# Experiment {n}: read the table, and look at it.
table{n} = pd.read_csv("data/table{n}.csv")
print(table{n}.shape)
print(table{n}.describe())

plt.figure(figsize=(8, 4))
plt.hist(table{n}["amount"], bins=30)
plt.title("Amounts in table {n}")
plt.show()


def add_features{n}(frame):
    \"\"\"Row by row, so that nothing is learned from other rows.\"\"\"
    frame = frame.copy()
    frame["log_amount"] = np.log1p(frame["amount"])
    for column in ["height", "width"]:
        frame[column] = frame[column].fillna(0)
    return frame


# Features and labels.
table{n} = add_features{n}(table{n})
X = table{n}.drop(columns=["label"])
y = table{n}["label"]
{mistake}

# Hold out a quarter of the rows.
X_train, X_test, y_train, y_test = train_test_split(
    X, y, test_size=0.25, stratify=y, random_state={n}
)

# A linear model first.
linear = make_pipeline(StandardScaler(), LogisticRegression(max_iter=500))
folds = StratifiedKFold(5, shuffle=True, random_state=0)
scores = cross_val_score(linear, X_train, y_train, cv=folds)
print(f"linear: {{scores.mean():.3f}} +- {{scores.std():.3f}}")

# Then a forest.
forest = RandomForestClassifier(n_estimators=200, random_state=0)
forest.fit(X_train, y_train)
predicted = forest.predict(X_test)

print("accuracy", accuracy_score(y_test, predicted))
print(classification_report(y_test, predicted))
"""
MISTAKE = "X = StandardScaler().fit_transform(X)"

SHARED = """\
import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def load(path):
    return pd.read_csv(path).dropna(subset=["label"])


def add_log(frame, column):
    frame[f"log_{column}"] = np.log1p(frame[column])
    return frame


def evaluate(frame, model=None):
    X, y = frame.drop(columns=["label"]), frame["label"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    print((model or Ridge()).fit(X_train, y_train).score(X_test, y_test))
"""
STAGE = """\
from shared import add_log, evaluate, load

frame = add_log(load("data/table{pipeline}_{n}.csv"), "amount{n}")
frame["size{n}"] = frame["size{n}"].fillna(frame["size{n}"].median())
"""
FLAG = """
parser.add_argument("--log{n}", action="store_true")
if parser.parse_args().log{n}:
    frame = add_log(frame, "amount{n}")
"""
ENTRY = """
def build{n}(depth):
    return RandomForestRegressor(max_depth=depth + {n}, random_state=0)

MODELS["forest{n}"] = build{n}
"""
OPTIONS = """\
import argparse
from sklearn.ensemble import RandomForestRegressor
from shared import add_log, evaluate, load

parser, frame, MODELS = argparse.ArgumentParser(), load("table.csv"), {}
parser.add_argument("--model")
"""


def script(lines):
    """Every fourth experiment has a leak."""
    text = IMPORTS
    for n in itertools.count():
        if text.count("\n") >= lines:
            return text
        text += EXPERIMENT.format(n=n, mistake="" if n % 4 else MISTAKE)


def scripts(folder, count=200, lines=300):
    folder.mkdir()
    for n in range(count):
        (folder / f"study{n}.py").write_text(f"STUDY = {n}\n{script(lines)}")
    return folder


def _project(folder, files):
    for name, text in {"leakcheck.toml": "", "shared.py": SHARED, **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def pipelines(folder, count, stages):
    """Chains of programs, in which each reads the file of the one before."""
    files = {}
    for pipeline, n in itertools.product(range(count), range(stages)):
        save = f'frame.to_csv("data/table{pipeline}_{n + 1}.csv")\n'
        end = save if n + 1 < stages else "evaluate(frame)\n"
        files[f"pipeline{pipeline}/stage{n}.py"] = STAGE.format(pipeline=pipeline, n=n) + end
    return _project(folder, files)


def flags(folder, count):
    tests = "".join(FLAG.format(n=n) for n in range(count))
    return _project(folder, {"train.py": f"{OPTIONS}{tests}evaluate(frame)\n"})


def registry(folder, count):
    entries = "".join(ENTRY.format(n=n) for n in range(count))
    use = "evaluate(frame, MODELS[parser.parse_args().model](3))\n"
    return _project(folder, {"train.py": OPTIONS + entries + use})
