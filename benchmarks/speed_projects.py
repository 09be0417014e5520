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

HANDLER = '''

def handle{n}(request, store):
    """Answer a request about a {topic}."""
    record = store.get(request.path, default={n})
    if record is None or not request.user.may_read(record):
        raise LookupError(f"no {topic} at {{request.path}}")
    return json.dumps({{"{topic}": record.name, "owner": request.user.name}})
'''

# As long as the usual .gitignore of a Python project.
GITIGNORE = "".join(f"*.ext{n}\nfolder{n}/\n" for n in range(50))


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


def repository(folder, modules):
    """`train.py`, among modules of 100 lines. One in ten has the word "train" in it."""
    (folder / ".git").mkdir(parents=True)
    (folder / ".gitignore").write_text(GITIGNORE)
    (folder / "train.py").write_text(script(500))
    for n in range(modules):
        module = folder / "services" / f"service{n // 20}" / f"module{n}.py"
        module.parent.mkdir(parents=True, exist_ok=True)
        handlers = [HANDLER.format(n=k, topic="ship" if n % 10 else "train") for k in range(12)]
        module.write_text(f"import json\n\nfrom . import module{n + 1}\n" + "".join(handlers))
    return folder
