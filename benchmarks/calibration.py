"""How often `leakcheck confirm` is right, on simulated data where the true gap is known.

The true gap of a data set is the mean gap over many splits, between a leaky and an honest
evaluation that are written out here and share no code with the harness.
"""

from __future__ import annotations

import contextlib
import inspect
import itertools
import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click
import numpy as np
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.linear_model import Ridge, RidgeClassifier
from sklearn.metrics import accuracy_score, mean_absolute_error, roc_auc_score
from sklearn.preprocessing import StandardScaler

from leakcheck.confirm.harness import Options, confirm
from leakcheck.policy.config import Settings

# name: (the step, rows, columns)
LEAKS = {
    "scaler": ("StandardScaler()", 400, 10),
    "10 of 20 columns": ("SelectKBest(f_regression, k=10)", 300, 20),
    "15 of 100 columns": ("SelectKBest(f_regression, k=15)", 200, 100),
    "30 of 1000 columns": ("SelectKBest(f_regression, k=30)", 150, 1000),
}
# name: (the model, its score, 1 if higher is better)
METRICS = {
    "accuracy": ("RidgeClassifier(10)", "accuracy_score(y_test, model.predict(X_test))", 1),
    "AUC": ("RidgeClassifier(10)", "roc_auc_score(y_test, model.decision_function(X_test))", 1),
    "MAE": ("Ridge(10)", "mean_absolute_error(y_test, model.predict(X_test))", -1),
}
PROGRAM = """\
import numpy as np
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.linear_model import Ridge, RidgeClassifier
from sklearn.metrics import accuracy_score, mean_absolute_error, roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

X, y = np.load("X.npy"), np.load("y.npy")
X = {step}.fit_transform(X, y)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state={seed})
model = {model}.fit(X_train, y_train)
print({score})
"""
NAMES = {
    thing.__name__: thing
    for thing in (
        *(SelectKBest, f_regression, StandardScaler, Ridge, RidgeClassifier),
        *(accuracy_score, mean_absolute_error, roc_auc_score),
    )
}


def true_gap(X, y, step, model, score, sign, splits):
    """The mean gap, and the mean honest score."""
    rng, pairs = np.random.default_rng(1), []
    on_all_rows = eval(step, NAMES).fit(X, y)
    for _ in range(splits):
        test, train = np.split(rng.permutation(len(y)), [round(0.3 * len(y))])
        pair = []
        for fitted in (on_all_rows, eval(step, NAMES).fit(X[train], y[train])):
            features = fitted.transform(X)
            trained = eval(model, NAMES).fit(features[train], y[train])
            pair.append(
                eval(score, NAMES, {"model": trained, "X_test": features[test], "y_test": y[test]})
            )
        pairs.append(pair)
    leaky, honest = np.mean(pairs, axis=0)
    return sign * (leaky - honest), honest


def run_case(case):
    metric, leak, seed, splits = case
    (step, rows, columns), (model, score, sign) = LEAKS[leak], METRICS[metric]
    rng = np.random.default_rng([seed, list(METRICS).index(metric)])
    X = rng.normal(size=(rows, columns))
    y = X[:, :3].sum(axis=1) + rng.normal(0, 2.5, rows)
    y = y if metric == "MAE" else (y > 0).astype(int)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        np.save("X.npy", X)
        np.save("y.npy", y)
        Path("train.py").write_text(PROGRAM.format(step=step, model=model, score=score, seed=seed))
        result = confirm(Path("train.py"), Settings(select=["LK101"]), Options())
    [measured] = result.measurements.values()
    gap, honest = true_gap(X, y, step, model, score, sign, splits)
    size = abs(gap) / (honest if sign < 0 else 1)
    return metric, measured.low <= gap <= measured.high, size, measured.verdict == "confirmed"


def silence():
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)


def share(flags):
    return f"{sum(flags)} of {len(flags)} ({np.mean(flags):.0%})" if flags else "none"


@click.command(help=inspect.cleandoc(__doc__))
@click.option("--data-sets", default=10, help="For each metric and each leak.")
@click.option("--splits", default=400, help="From which the true gap is taken.")
def main(data_sets, splits):
    cases = itertools.product(METRICS, LEAKS, range(data_sets), [splits])
    with ProcessPoolExecutor(initializer=silence) as pool:
        results = list(pool.map(run_case, cases))
    print("| metric | interval covers the gap | harmless, confirmed | 0.1 or more, confirmed |")
    print("| --- | --- | --- | --- |")
    for name in (*METRICS, "all"):
        own = [result[1:] for result in results if name in (result[0], "all")]
        covered = share([covers for covers, _, _ in own])
        harmless = share([confirmed for _, size, confirmed in own if size <= 0.01])
        large = share([confirmed for _, size, confirmed in own if size >= 0.1])
        print(f"| {name} | {covered} | {harmless} | {large} |")


if __name__ == "__main__":
    main()
