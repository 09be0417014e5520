"""Only the metrics that a program computes are named."""

PROGRAM = """\
import numpy as np
import pandas as pd
from sklearn.feature_selection import SelectKBest
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

genes = pd.read_csv("data/genes.csv")
y = genes.pop("responder").to_numpy()
X = SelectKBest(k=20).fit_transform(genes, y)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=3)
print((GaussianNB().fit(X_train, y_train).predict(X_test) == y_test).mean())
for loss in np.random.default_rng(0).random(9000):
    print(f"loss {loss:.4f}")
"""


def test_a_long_log_does_not_show_other_metrics_by_chance(leakcheck, write, data):
    write("train.py", PROGRAM)
    shown = leakcheck("confirm", "train.py", "--select", "LK101", "--repeats", "2").stdout
    assert "accuracy" in shown
    assert not [name for name in ("rmse", "specificity", "recall", "precision") if name in shown]
