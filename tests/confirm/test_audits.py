"""What only the data shows, in programs whose code shows nothing."""

import json

import numpy as np
import pandas as pd
import pytest

PROGRAM = """\
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsRegressor

table = pd.read_csv("table.csv")
X, y = table[["a", "b", "c", "d", "e"]].to_numpy(), table["y"].to_numpy()
X_train, X_test, y_train, y_test = train_test_split(X / 3, y, random_state=0)
print(KNeighborsRegressor(2).fit(X_train, y_train).score(X_test, y_test))
"""
WHO = np.arange(300) // 5
DAYS = pd.date_range("2020-01-01", periods=300)


def table(values):
    return pd.DataFrame(values, columns=[*"abcde", "y"])


def independent(rng):
    return table(rng.normal(size=(300, 6)))


def by_subject(rng, noise=0.2):
    return table(rng.normal(size=(60, 6))[WHO] + rng.normal(0, noise, (300, 6)))


def series(rng):
    return table(rng.normal(size=(300, 6)).cumsum(axis=0))


def sound(rng):
    """Categories that the label follows, dates that are no clock, and ids that do not repeat."""
    made, shop = independent(rng), rng.integers(0, 20, 300)
    age = rng.integers(0, 9000, 300)
    return made.assign(
        y=made["a"] + shop / 5 + age / 2000,
        shop_id=shop,
        name=[f"model {number}" for number in shop],
        built=(DAYS[0] - pd.to_timedelta(age, "D")).strftime("%Y-%m-%d"),
        sold=DAYS.strftime("%Y-%m-%d"),
        customer_id=[f"C-{number}" for number in range(300)],
    )


CASES = {
    "an id": (lambda rng: by_subject(rng).assign(PatientID=WHO), [], "LK304"),
    "the start of a name": (
        lambda rng: by_subject(rng).assign(file=[f"S{w}_take{n}.wav" for n, w in enumerate(WHO)]),
        [],
        "LK304",
    ),
    "a named group": (lambda rng: by_subject(rng).assign(farm=WHO), ["--group=farm"], "LK304"),
    "dates, newest first": (
        lambda rng: series(rng).assign(when=DAYS.strftime("%d/%m/%Y"))[::-1],
        [],
        "LK303",
    ),
    "a named time": (
        lambda rng: series(rng).assign(tick=range(300)).sample(frac=1, random_state=0),
        ["--time=tick"],
        "LK303",
    ),
    "near-copies": (lambda rng: by_subject(rng, 0.005), [], "LK107"),
}


@pytest.fixture
def audit(confirm, write, tmp_path):
    def run(make, *args):
        make(np.random.default_rng(0)).to_csv(tmp_path / "table.csv", index=False)
        return confirm(write("train.py", PROGRAM), *args)

    return run


@pytest.mark.parametrize("name", CASES)
def test_it_is_found_and_measured(name, audit):
    make, args, code = CASES[name]
    done = audit(make, *args, "--repeats=4")
    [finding] = done.findings
    assert (finding["code"], finding["level"], finding["line"]) == (code, "error", 7)
    assert finding["measurement"]["gap"] > 0.5 and done.returncode == 1


def test_a_sound_program_is_cleared(audit):
    done = audit(sound)
    [total] = json.loads(done.stdout)["totals"]
    assert (done.findings, done.returncode) == ([], 0)
    assert total["honest"] == total["reported"] == pytest.approx(float(done.stderr))


def test_rows_along_a_curve_are_no_copies(audit):
    def curve(rng):
        return table(rng.uniform(1, 2, (300, 1)) ** np.arange(1, 7)).assign(y=rng.normal(size=300))

    assert audit(curve).findings == []


def test_a_named_column_that_is_not_there_is_said(audit):
    done = audit(independent, "--group=farm")
    [finding] = done.findings
    assert "`farm`" in finding["measurement"]["reason"] and done.returncode == 2


def test_two_files_that_share_rows(confirm, write, tmp_path):
    rows = independent(np.random.default_rng(0))
    rows[:220].to_csv(tmp_path / "train.csv", index=False)
    rows[160:].to_csv(tmp_path / "test.csv", index=False)
    program = """\
import pandas as pd
from sklearn.tree import DecisionTreeRegressor

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
model = DecisionTreeRegressor(random_state=0).fit(train.drop(columns="y"), train["y"])
print(model.score(test.drop(columns="y"), test["y"]))
"""
    [finding] = confirm(write("train.py", program), "--repeats=4").findings
    measured = finding["measurement"]
    assert (finding["code"], measured["verdict"]) == ("LK202", "confirmed")
    assert measured["reason"].startswith("60 of the 140 scored rows")
