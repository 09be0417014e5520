"""The bottom line: every reported score, with every mistake undone."""

import json

import pytest

HEAD = """\
import numpy as np
import pandas as pd
from sklearn.dummy import DummyClassifier
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import Ridge
from sklearn.metrics import *
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor
"""
SELECTED = """
genes = pd.read_csv("data/genes.csv")
y = genes.pop("responder").to_numpy()
X = SelectKBest(k=25).fit_transform(genes, y)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
"""


@pytest.fixture
def report(confirm, write, data):
    def run(body, *args):
        done = confirm(write("train.py", HEAD + body), *args)
        found = json.loads(done.stdout)
        for finding in found["findings"]:
            finding |= finding["measurement"]
        return found["totals"], found["findings"], done

    return run


@pytest.fixture
def mended(printed):
    return lambda body: pytest.approx(float(printed(HEAD + body)))


def test_leaks_that_hide_each_other_are_each_confirmed(report, mended):
    program = """
homes = pd.read_csv("data/homes.csv")
{}
X, y = homes.drop(columns=["price", "district", "built"]), homes["price"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
tree = DecisionTreeRegressor(max_depth=4, random_state=0).fit(X_train, y_train)
print(tree.score(X_test, y_test))
"""
    leaks = 'homes["log"] = np.log(homes["price"])\nhomes["tax"] = homes["price"] / 50'
    [total], findings, done = report(program.format(leaks), "--repeats=4")
    assert [f["verdict"] for f in findings] == ["confirmed"] * 2 and done.returncode == 1
    assert all("hide it" in f["reason"] for f in findings)
    assert total["honest"] == mended(program.format(""))
    assert total["mean_reported"] - total["mean_honest"] == pytest.approx(total["gap"])
    assert (total["model"], total["metric"], total["left"]) == ("DecisionTreeRegressor", "r2", [])


def test_select_chooses_what_is_listed_and_not_what_is_undone(report):
    body = (
        SELECTED
        + "print(roc_auc_score(y_test, GaussianNB().fit(X_train, y_train).predict(X_test)))"
    )
    [total], [finding], _ = report(body, "--select=LK404", "--repeats=4")
    assert {share["code"] for share in total["shares"]} == {"LK101", "LK404"}
    assert total["gap"] > 0.15 and finding["gap"] < 0


def test_the_worst_score_decides_and_each_is_what_the_program_shows(report):
    body = """
for model in (DummyClassifier(), GaussianNB()):
    print(classification_report(y_test, model.fit(X_train, y_train).predict(X_test), digits=4))
"""
    totals, [finding], done = report(SELECTED + body, "--select=LK101", "--repeats=6")
    assert (finding["verdict"], finding["model"]) == ("confirmed", "GaussianNB")
    assert {(s["model"], s["metric"]) for s in finding["by_score"]} >= {
        ("DummyClassifier", "accuracy"),
        ("GaussianNB", "recall of class 1"),
        ("GaussianNB", "f1 of class 0"),
    }
    assert all(f"{total['reported']:.4f}" in done.stderr for total in totals)


@pytest.mark.parametrize(
    ("score", "options"),
    [
        (
            "gain = (np.where(p > 0.5, 1, -1) * (y_test - 0.5)).sum() / 7\nprint(gain)",
            "--score=gain",
        ),
        ("cost = np.sum(np.abs(p - y_test) ** 1.5)\nprint(cost)", "--score=cost"),
        ("print(np.mean(np.abs(p - y_test) ** 1.5))", "--select=LK101"),
    ],
)
def test_the_direction_of_a_score_is_found_by_trying_it(score, options, report):
    body = SELECTED + "p = Ridge(30).fit(X_train, y_train).predict(X_test)\n" + score
    [total], findings, done = report(body, options, "--repeats=4")
    assert total["gap"] > 0 and total["reported"] == pytest.approx(float(done.stderr))
    assert (total["mean_honest"] < total["mean_reported"]) == ("gain" in score)


def test_an_unknown_variable_is_wrong_usage(leakcheck, write):
    done = leakcheck("confirm", write("train.py", HEAD + SELECTED), "--score=sharpe")
    assert done.returncode == 2 and "sharpe" in done.stderr


def test_a_step_a_split_and_a_choice_are_undone_together(report):
    body = """
visits = pd.read_csv("data/visits.csv")
X, y = StandardScaler().fit_transform(visits.filter(like="marker")), visits["ill"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
scores = [KNeighborsClassifier(k).fit(X_train, y_train).score(X_test, y_test) for k in (1, 3, 5)]
print(max(scores))
"""
    [total], _, _ = report(body, "--select=LK304", "--repeats=4")
    assert {share["code"] for share in total["shares"]} == {"LK101", "LK203", "LK304"}
    assert total["mean_reported"] > 0.9 and total["mean_honest"] < 0.7


def test_a_step_is_limited_through_a_second_split(report, mended):
    program = """
genes = pd.read_csv("data/genes.csv").to_numpy()
X, y = genes[:, :-1], genes[:, -1]
{before}
X_rest, X_test, y_rest, y_test = train_test_split(X, y, test_size=20, random_state=0)
X_train, X_val, y_train, y_val = train_test_split(np.cos(X_rest), y_rest, random_state=0)
{after}
print(GaussianNB().fit(X_train, y_train).score(X_val, y_val))
"""
    leaky = program.format(before="X = SelectKBest(k=25).fit_transform(X, y)", after="")
    after = (
        "raw, _ = train_test_split(X_rest, random_state=0)\n"
        "kept = SelectKBest(k=25).fit(raw, y_train).get_support()\n"
        "X_train, X_val = X_train[:, kept], X_val[:, kept]"
    )
    [total], _, _ = report(leaky, "--select=LK101", "--repeats=2")
    assert total["honest"] == mended(program.format(before="", after=after))


def test_filters_that_let_other_rows_through_keep_the_held_out_ones(report):
    body = """
homes = pd.read_csv("data/homes.csv")
for name in ("price", "area"):
    homes = homes[homes[name] < homes[name].quantile(0.9)]
X = StandardScaler().fit_transform(homes[["area", "distance"]])
X_train, X_test, y_train, y_test = train_test_split(X, homes["price"], random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
"""
    _, findings, _ = report(body, "--select=LK101", "--repeats=8")
    assert len(findings) == 2 and all(abs(f["gap"]) < 0.01 and f["high"] < 0.02 for f in findings)


SEARCHED = """
import time
from sklearn.model_selection import GridSearchCV
class Slow(KNeighborsClassifier):
    def fit(self, X, y):
        end = time.process_time() + 0.02
        while time.process_time() < end:
            pass
        return super().fit(X, y)
search = GridSearchCV(Slow(), {"n_neighbors": list(range(1, 15))}, cv=2).fit(X_train, y_train)
"""


@pytest.mark.parametrize("check", ["", "0 * len(search.cv_results_['params'][13]) + "])
def test_a_slow_search_keeps_to_its_leaders_unless_the_program_needs_all(check, report):
    body = SELECTED + SEARCHED + f"print({check}search.score(X_test, y_test))"
    _, [finding], done = report(body, "--select=LK101")
    assert finding["verdict"] == "confirmed"
    assert ("only the candidates that led" in done.stderr) == (not check)


def test_what_cannot_be_undone_is_left_and_named(report):
    body = SELECTED.replace(
        "X_train, X_test, y_t",
        "from sklearn.manifold import SpectralEmbedding\n"
        "X = SpectralEmbedding(random_state=0).fit_transform(X)\nX_train, X_test, y_t",
    )
    body += "print(GaussianNB().fit(X_train, y_train).score(X_test, y_test))"
    [total], findings, _ = report(body, "--select=LK101", "--repeats=4")
    assert [f["verdict"] for f in findings] == ["confirmed", "not-run"]
    assert [left["line"] for left in total["left"]] == [findings[1]["line"]] and total["gap"] > 0.1
