"""A team's own library, declared in `[tool.leakcheck.like]`."""

import json

import pytest

LIKE = """\
[tool.leakcheck.like]
"acme.data.split" = "sklearn.model_selection.train_test_split"
"acme.Whitener" = "sklearn.preprocessing.StandardScaler"
"""
PROGRAM = """\
import acme
import pandas as pd
from acme import data
from sklearn.linear_model import Ridge

table = pd.read_csv("rents.csv")
X = acme.Whitener().fit_transform(table.drop(columns="rent"))
a, b, c, d = data.split(X, table["rent"])
print(Ridge().fit(a, c).score(b, d))
"""
OPAQUE = """\
import importlib


def split(*tables, **options):
    return importlib.import_module("sklearn.model_selection").train_test_split(*tables, **options)
"""
WHITENER = """\
import sklearn.preprocessing

Whitener = eval("sklearn.preprocessing.StandardScaler")
"""
FINDINGS = ["job.py:7 LK101", "job.py:8 LK401"]


@pytest.fixture
def team(write):
    write("pyproject.toml", LIKE)
    write("job.py", PROGRAM)


def test_findings_name_the_teams_own_calls(team, leakcheck, found):
    assert found() == FINDINGS
    text = leakcheck().stdout
    assert "`Whitener`" in text and "`split` has no seed" in text


def test_a_declaration_holds_where_the_source_is_in_the_project(team, write, found):
    write("acme/__init__.py", "from ._native import Whitener\n")
    write("acme/data.py", "def split(*tables):\n    return _native.cut(tables)\n")
    assert found() == FINDINGS


def test_a_changed_declaration_is_not_answered_from_the_cache(team, write, found):
    assert found() == FINDINGS
    write("pyproject.toml", LIKE.replace("StandardScaler", "Normalizer"))
    assert found() == FINDINGS[1:]


def test_a_declared_name_wakes_the_analysis(team, write, found):
    write("job.py", "from acme.data import split\na, b = split(rows)\na.to_csv('a.csv')\n")
    assert found() == ["job.py:2 LK401"]


def test_a_whole_package_may_be_like_another(write, found, leaky):
    write("leakcheck.toml", '[like]\n"acme.learn" = "sklearn"\n')
    write("job.py", leaky.replace("sklearn", "acme.learn"))
    assert found() == ["job.py:6 LK101"]


def test_no_fix_puts_the_library_in_place_of_the_teams_class(write, leakcheck):
    write("leakcheck.toml", '[like]\n"acme.Folds" = "sklearn.model_selection.KFold"\n')
    program = write(
        "job.py",
        "from acme import Folds\n"
        "model = LogisticRegression(class_weight='balanced')\n"
        "print(cross_val_score(model, X, y, cv=Folds(5, shuffle=True, random_state=0)))\n",
    )
    before = program.read_text()
    assert "LK302" in leakcheck("check", "--fix", "--unsafe-fixes").stdout
    assert program.read_text() == before


def test_trace_stops_asking_once_it_is_told(team, write, leakcheck):
    assert "[tool.leakcheck.like]" not in leakcheck("trace").stdout
    write("pyproject.toml", "")
    assert '"acme.data.split" = ' in leakcheck("trace").stdout


def test_confirm_measures_through_the_teams_calls(team, write, leakcheck):
    write("acme/__init__.py", WHITENER)
    write("acme/data.py", OPAQUE)
    rows = (f"{n * 7 % 31},{n % 5},{n * 7 % 31 * 3 + n % 11}\n" for n in range(120))
    write("rents.csv", "area,floor,rent\n" + "".join(rows))
    report = json.loads(leakcheck("confirm", "job.py", "--format", "json").stdout)
    verdicts = {f["code"]: f["measurement"]["verdict"] for f in report["findings"]}
    assert verdicts["LK101"] == "negligible" and verdicts["LK401"] != "not-run"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('"a.b" = "sklearn.model_selection.train_test_splt"', "selection.train_test_split'?"),
        ('"a.b" = "skleran.svm.SVC"', "did you mean 'sklearn.svm.SVC'?"),
        ('"a.b" = "sklearn.ensemble.RandomForstClassifier"', "RandomForestClassifier'?"),
        ('"a.b" = "StandardScaler"', "did you mean 'sklearn.StandardScaler'?"),
        ('"a.b" = 3', "must be a dotted name"),
        ('"a b" = "pandas.read_csv"', "must be a dotted name"),
    ],
)
def test_a_bad_declaration_is_an_error(write, leakcheck, line, message):
    write("leakcheck.toml", f"[like]\n{line}\n")
    write("job.py", PROGRAM)
    done = leakcheck()
    assert done.returncode == 2 and message in done.stderr


def test_names_need_no_quotes(team, write, found):
    write("pyproject.toml", LIKE.replace('\n"', "\n").replace('" =', " ="))
    assert found() == FINDINGS
