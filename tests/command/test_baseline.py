import json

import pytest

IMPORT = "from sklearn.model_selection import train_test_split\n"
FIRST = "a, b = train_test_split(first)\n"
SECOND = "c, d = train_test_split(second, shuffle=True)\n"
HELPER = """\
def add_risk(loans, column):
    return loans.assign(risk=loans.groupby("branch")[column].transform("mean"))
"""
PROGRAM = """\
import pandas as pd
from features import add_risk
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
train, test = train_test_split(add_risk(pd.read_csv("loans.csv"), "{}"), random_state=0)
model = LogisticRegression().fit(train[["risk"]], train["late"])
print(model.score(test[["risk"]], test["late"]))
"""
WARNS, FAILS = PROGRAM.format("income"), PROGRAM.format("late")


@pytest.fixture
def after_baseline(leakcheck, write):
    """Writes files, a baseline, and more files. Gives each new finding's level and program."""

    def run(before, after):
        for name, text in {"features.py": HELPER, **before}.items():
            write(name, text)
        leakcheck("--write-baseline", "known.json")
        assert leakcheck("--baseline", "known.json").returncode == 0
        for name, text in after.items():
            write(name, text)
        report = json.loads(leakcheck("--baseline", "known.json", "--format", "json").stdout)
        return [(f["level"], f["related"][-1]["path"]) for f in report["findings"]]

    return run


@pytest.mark.parametrize(
    ("before", "after", "new"),
    [
        ({"a.py": WARNS}, {"a.py": FAILS}, [("error", "a.py")]),
        ({"a.py": WARNS}, {"b.py": WARNS}, [("warning", "b.py")]),
        ({"a.py": FAILS}, {"b.py": WARNS}, [("warning", "b.py")]),
        ({"a.py": FAILS, "b.py": WARNS}, {"b.py": FAILS}, [("error", "b.py")]),
        ({"a.py": FAILS}, {"a.py": WARNS}, []),
        ({"a.py": WARNS, "b.py": WARNS}, {"a.py": ""}, []),
        ({"a.py": WARNS}, {"serve.py": "from a import model"}, []),
    ],
)
def test_excuses_only_what_was_known(after_baseline, before, after, new):
    assert after_baseline(before, after) == new


def test_version_1_opens_whole(found, write):
    write("features.py", HELPER)
    write("a.py", FAILS)
    write("split.py", IMPORT + FIRST + SECOND)
    entries = [
        {"path": "features.py", "code": "LK101", "statement": HELPER.splitlines()[1].strip()},
        {"path": "split.py", "code": "LK401", "statement": FIRST.strip()},
    ]
    write("known.json", json.dumps({"version": 1, "findings": entries}))
    assert found("--baseline", "known.json") == ["split.py:3 LK401"]


def test_survives_moved_and_reformatted_lines(leakcheck, found, write):
    write("split.py", IMPORT + FIRST + SECOND)
    assert leakcheck("--write-baseline", "known.json").returncode == 0
    reformatted = "c, d = train_test_split(\n    second,  # why\n    shuffle=True,\n)\n"
    write("split.py", IMPORT + "\n\n" + reformatted + FIRST)
    assert len(found()) == 2
    done = leakcheck("--baseline", "known.json")
    assert done.returncode == 0
    assert "2 known findings" in done.stdout


def test_survives_reordered_cells(leakcheck, found, write):
    write("split.ipynb", [IMPORT, FIRST, SECOND])
    leakcheck("--write-baseline", "known.json")
    write("split.ipynb", [IMPORT, "x = 1", SECOND, FIRST])
    assert found("--baseline", "known.json") == []


@pytest.mark.parametrize("changed", [FIRST + SECOND, FIRST + FIRST, "\n" + SECOND])
def test_reports_a_new_finding_of_the_same_rule(leakcheck, found, write, changed):
    write("split.py", IMPORT + FIRST)
    leakcheck("--write-baseline", "known.json")
    write("split.py", IMPORT + changed)
    assert found("--baseline", "known.json") == ["split.py:3 LK401"]


def test_is_unchanged_when_lines_move(leakcheck, write, tmp_path):
    write("split.py", IMPORT + FIRST + SECOND)
    leakcheck("--write-baseline", "before.json")
    write("split.py", IMPORT + "\n" + SECOND + FIRST)
    leakcheck("--write-baseline", "after.json")
    text = (tmp_path / "after.json").read_text()
    assert text == (tmp_path / "before.json").read_text()
    assert json.loads(text)["version"] == 2


def test_configured_baseline_holds_from_any_folder(leakcheck, found, write, tmp_path):
    write("leakcheck.toml", 'baseline = "known.json"')
    write("src/split.py", IMPORT + FIRST)
    for _ in range(2):  # the second time, the old baseline must not hide its own findings
        leakcheck("--write-baseline", "known.json")
        assert found("split.py", cwd=tmp_path / "src") == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("{", "not a baseline"),
        ("[]", "not a baseline"),
        ('{"version": 9}', "version 9"),
        (
            '{"version": 2, "findings": [{"path": "", "code": "", "statement": "", "level": 1}]}',
            "not a baseline",
        ),
    ],
)
def test_bad_baseline(leakcheck, write, content, message):
    write("known.json", content)
    done = leakcheck("--baseline", "known.json")
    assert done.returncode == 2
    assert message in done.stderr
