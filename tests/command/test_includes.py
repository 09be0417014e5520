"""Files that a notebook runs as a part of itself, and cells whose names do not last."""

PREPARE = """\
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
X, y = load_diabetes(return_X_y=True)
"""
SCALE = "X = StandardScaler().fit_transform(X)\n"
TRAIN = """\
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
"""


def databricks(*cells):
    return "# Databricks notebook source\n" + "\n\n# COMMAND ----------\n\n".join(cells)


def test_a_fix_keeps_the_names_that_a_file_which_is_run_later_reads(leakcheck, write):
    text = databricks(PREPARE + SCALE + TRAIN, "# MAGIC %run ./plot")
    path = write("train.py", text)
    write("plot.py", databricks("print(X.mean())"))
    leakcheck("--fix", "--unsafe-fixes")
    assert path.read_text() == text
    write("plot.py", databricks("print('done')"))
    leakcheck("--fix", "--unsafe-fixes")
    assert SCALE not in path.read_text()
