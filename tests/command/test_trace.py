"""`leakcheck trace`, and the summary that says how much a verdict rests on."""

import json
import re

import pytest

IMPORTS = """\
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, f1_score
from sklearn.model_selection import train_test_split
"""
READ = 'frame = pd.read_csv("birds.csv")\nX, y = frame.drop(columns="kind"), frame["kind"]\n'
SPLIT = "X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)\n"
FIT = "model = LogisticRegression().fit(X_train, y_train)\n"
SCORE = "print(accuracy_score(y_test, model.predict(X_test)))\n"
SOUND = IMPORTS + READ + SPLIT + FIT + SCORE
BY_ACME = SOUND.replace("import pandas", "import acme.data, pandas").replace(
    "= train_test_split", "= acme.data.split"
)


@pytest.fixture
def traced(leakcheck, write):
    def run(program):
        return json.loads(leakcheck("trace", "--format", "json", write("a.py", program)).stdout)

    return run


def test_text_leads_from_the_rows_to_the_score(leakcheck, write, leaky):
    write("a.py", leaky.replace("\n\n", "\nX, y = pd.read_csv('x.csv'), pd.read_csv('y.csv')\n"))
    done = leakcheck("trace")
    rows = [re.split(r"  +", line.strip()) for line in done.stdout.splitlines() if line[:1] == " "]
    assert rows == [
        ["rows", "line 4", "`pd.read_csv('x.csv')`"],
        ["rows", "line 4", "`pd.read_csv('y.csv')`"],
        ["step", "line 6", "`StandardScaler` on `X`: training and scored rows"],
        ["split", "line 7", "`train_test_split` of `X`: random, seeded, stratified, not grouped"],
        ["fit", "line 8", "`LogisticRegression` on `X_train`"],
        ["score", "line 9", "`model.score(X_test, y_test)` on `X_test`: held out"],
        ["warning", "line 6", "LK101 `StandardScaler` is fitted on `X`, which includes `X_test`"],
    ]
    assert done.returncode == 1


def test_json_says_which_rows_a_choice_saw(traced):
    program = (
        IMPORTS
        + READ
        + SPLIT
        + "X_fit, X_val, y_fit, y_val = train_test_split(X_train, y_train)\n"
        + "best = 0\nfor strength in range(1, 9):\n"
        + "    tried = LogisticRegression(C=strength).fit(X_fit, y_fit)\n"
        + "    if (score := tried.score(X_val, y_val)) > best:\n"
        + "        best, model = score, tried\n"
        + SCORE
    )
    validation, final = traced(program)["scores"]
    assert [(c["rows"], c["saw"]) for c in validation["choices"]] == [("X_val", "scored")]
    assert [(c["rows"], c["saw"]) for c in final["choices"]] == [("X_val", "other")]
    assert [(s["seeded"], s["stratified"]) for s in final["splits"]] == [(True, True), (False,) * 2]
    assert (final["name"], final["standing"]) == ("accuracy_score", "held-out")


def test_alternatives_are_one_score(traced):
    by_flag = "import sys\nif sys.argv[1:]:\n    " + SPLIT + "else:\n    " + SPLIT.replace("0", "1")
    report = traced(IMPORTS + READ + by_flag + FIT + SCORE)
    (score,) = report["scores"]
    assert [split["line"] for split in score["splits"]] == [9, 11]
    assert report["traced"] == 1


def test_a_helper_gives_one_score_for_each_set_of_rows(traced):
    helper = "def show(X, y):\n    print(f1_score(y, model.predict(X)))\n"
    calls = "show(X_train, y_train)\nshow(X_test, y_test)\nshow(X_test, y_test)\n"
    scores = traced(IMPORTS + READ + SPLIT + FIT + helper + calls)["scores"]
    assert [(s["standing"], len(s["callers"])) for s in scores] == [
        ("training", 1),
        ("held-out", 2),
    ]


@pytest.mark.parametrize(
    ("ending", "reason"),
    [
        ("print(f1_score(y_test, X_test['guess']))", "nothing that is known to be a model's"),
        ("import joblib\nmodel = joblib.load('m')\n" + SCORE, "not seen to be fitted"),
        (FIT, "no score of it was found"),
        (FIT + "X_test, y_test = elsewhere()\n" + SCORE.replace("_test", "2"), "nothing shows"),
    ],
)
def test_lost_track_is_told_and_counted(leakcheck, write, ending, reason):
    write("a.py", IMPORTS + READ + SPLIT + ending)
    assert reason in leakcheck("trace").stdout
    summary = leakcheck().stdout
    assert "0 scores traced from split to score, 1 fit or score not traced." in summary
    assert "`leakcheck trace`" in summary


def test_a_last_refit_is_no_gap(traced):
    report = traced(SOUND + "final = LogisticRegression().fit(X, y)\n")
    assert (report["traced"], report["untraced"], report["gaps"]) == (1, 0, [])


def test_an_unknown_library_is_named_with_the_line_to_add(leakcheck, write):
    write("a.py", BY_ACME)
    assert "does not know: `acme`." in leakcheck().stdout
    assert json.loads(leakcheck("--format", "json").stdout)["unknown_libraries"] == ["acme"]
    setting = re.search(r"\[tool.leakcheck.like\]\n.*\n", leakcheck("trace").stdout)[0]
    assert '"acme.data.split" = "sklearn.model_selection.train_test_split"' in setting
    write("pyproject.toml", setting)
    assert leakcheck().stdout.endswith("; 1 score traced from split to score.\n")


def test_a_module_counts_as_its_callers_use_it(leakcheck, write):
    write("scoring.py", IMPORTS + "def judge(model, X_test, y_test):\n    " + SCORE)
    call = "from scoring import judge\njudge(model, X_test, y_test)\n"
    write("a.py", IMPORTS + READ + SPLIT + FIT + call)
    for path in (".", ".", "scoring.py"):  # The second comes from the cache.
        assert leakcheck(path).stdout.endswith("; 1 score traced from split to score.\n")
        assert leakcheck("trace", path).stdout.count("Trace of") == 1


def test_code_without_a_model_is_no_clean_bill(leakcheck, write):
    write("a.py", "print(1)\n")
    assert leakcheck().stdout == "No findings in 1 file; no fit or score was found.\n"


def test_the_page_stands_alone_and_keeps_text_as_text(leakcheck, write):
    write("a.py", SOUND.replace("birds.csv", "<script>alert(1)</script>"))
    page = leakcheck("trace", "--format", "html").stdout
    assert "<svg" in page and "&lt;script&gt;" in page
    assert not re.search(r"<script|<link|src=|url\(", page)


@pytest.mark.parametrize("format_", ["text", "json", "html"])
def test_output_replaces_only_an_earlier_report(leakcheck, write, format_):
    write("a.py", SOUND)
    notes = write("notes.txt", "mine")
    for _ in range(2):
        assert leakcheck("trace", "--format", format_, "-o", "out").returncode == 0
    assert leakcheck("trace", "--format", format_, "-o", notes).returncode == 2
    assert notes.read_text() == "mine"


def test_a_broken_file_does_not_stop_the_others(leakcheck, write):
    write("a.py", SOUND)
    write("b.py", SOUND + "def (:\n")
    done = leakcheck("trace")
    assert (done.returncode, "Trace of a.py" in done.stdout, "b.py" in done.stderr) == (2, 1, 1)


def test_a_score_is_told_with_the_findings_in_its_modules(leakcheck, write):
    write("tidy.py", "def centred(X):\n    return X - X.mean()\n")
    write("a.py", SOUND.replace(SPLIT, "from tidy import centred\nX = centred(X)\n" + SPLIT))
    first, cached = leakcheck("trace", "a.py").stdout, leakcheck("trace", "a.py").stdout
    assert re.search(r"warning  tidy.py:2 +LK101", first)
    assert cached == first


def test_a_score_is_traced_through_the_stages_before_it(leakcheck, write):
    save = 'import joblib\njoblib.dump((model, X_test, y_test), "all.pkl")\n'
    load = 'import joblib\nmodel, X_test, y_test = joblib.load("all.pkl")\n'
    write("a.py", IMPORTS + READ + SPLIT + FIT + save)
    write("b.py", IMPORTS + load + SCORE)
    report = json.loads(leakcheck("trace", "--format", "json").stdout)
    assert [(s["path"], s["fits"][0]["path"]) for s in report["scores"]] == [("b.py", "a.py")]
    assert (report["traced"], report["untraced"], report["gaps"]) == (1, 0, [])
