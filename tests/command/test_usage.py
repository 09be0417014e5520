import json
import os
import subprocess
import sys

import pytest

import leakcheck as api
from leakcheck.policy.config import catalogue

UNSEEDED = (
    "from sklearn.model_selection import train_test_split\ntrain, test = train_test_split(df)\n"
)


def test_exit_statuses(leakcheck, write, leaky):
    write("clean.py", "print(1)\n")
    write("train.py", leaky)
    write("broken.py", leaky + "def f(:\n")
    assert leakcheck("clean.py").returncode == 0
    assert leakcheck("check", "train.py").returncode == 1
    assert leakcheck("train.py", "--exit-zero").returncode == 0
    assert leakcheck("broken.py", "--exit-zero").returncode == 2
    assert leakcheck("--no-such-option").returncode == 2


def test_json(leakcheck, write, leaky):
    write("src/train.py", leaky)
    report = json.loads(leakcheck("--format", "json").stdout)
    assert (report["version"], report["files"], report["splits"]) == (1, 1, 1)
    [finding] = report["findings"]
    expected = {
        "code": "LK101",
        "name": "fit-before-split",
        "level": "warning",
        "path": "src/train.py",
        "cell": None,
        "line": 6,
        "column": 5,
        "end_line": 6,
        "end_column": 28,
    }
    assert expected.items() <= finding.items()
    assert {7, 9} <= {related["line"] for related in finding["related"]}


def test_concise_is_one_line_a_finding(leakcheck, write, leaky):
    write("train.py", leaky)
    [line] = leakcheck("--format", "concise").stdout.splitlines()
    assert line.startswith("train.py:6:5: LK101 ")


def test_output_file(leakcheck, write, leaky, tmp_path):
    write("train.py", leaky)
    assert leakcheck("--output", "out/report.txt").stdout == ""
    assert (tmp_path / "out/report.txt").read_text() == leakcheck().stdout
    refused = leakcheck("--output", "train.py/report.txt")
    assert refused.returncode == 2
    assert "cannot be written" in refused.stderr


def test_standard_input_replaces_the_file(found, write, leaky):
    write("train.py", "print(1)\n")
    assert found("-", "--stdin-filename", "train.py", stdin=leaky) == ["train.py:6 LK101"]
    assert found("-", stdin=leaky) == ["-:6 LK101"]
    assert found() == []


def test_diff_changes_nothing_and_fix_does(leakcheck, found, write):
    script = write("split.py", UNSEEDED)
    shown = leakcheck("--diff")
    assert shown.returncode == 1
    assert "\n+train, test = train_test_split(df, random_state=" in shown.stdout
    assert script.read_text() == UNSEEDED

    fixed = leakcheck("--fix")
    assert fixed.returncode == 0
    assert "Fixed 1 finding" in fixed.stderr
    assert found() == []
    assert leakcheck("--diff").returncode == 0


def test_fix_on_standard_input_prints_only_code(leakcheck, tmp_path):
    fixed = leakcheck("--fix", "-", "--stdin-filename", "split.py", stdin=UNSEEDED).stdout
    assert fixed.startswith(UNSEEDED[:-2] + ", random_state=")
    assert leakcheck("--fix", "-", stdin=fixed).stdout == fixed
    assert not (tmp_path / "split.py").exists()


def test_explain(leakcheck):
    listed = leakcheck("explain").stdout.splitlines()
    assert [line.split()[0] for line in listed] == list(catalogue())
    page = leakcheck("explain", "lk101").stdout
    assert catalogue()["LK101"].manual in page
    assert leakcheck("explain", "fit-before-split").stdout == page
    assert "did you mean 'fit-before-split'" in leakcheck("explain", "fit-befor-split").stderr


def test_help_lists_every_command(leakcheck):
    text = leakcheck("--help").stdout
    assert all(f"  {name} " in text for name in ("check", "confirm", "explain", "server"))


def test_python_api(write, leaky, tmp_path):
    script = write("train.py", leaky)
    [finding] = api.check([tmp_path]).findings
    assert (finding.code, finding.location.path) == ("LK101", str(script))
    assert not api.check([script], api.Settings(ignore=["LK1"])).findings
    assert not api.check([script], texts={script: "print(1)"}).findings
    assert os.listdir(tmp_path) == ["train.py"]
    with pytest.raises(api.ConfigError):
        api.Settings(select=["LK999"])


def test_checking_runs_no_code_and_imports_no_ml_library(write, leaky, tmp_path):
    write("helper.py", "open('ran', 'w')\n")
    write("train.py", "import helper\n" + leaky)
    program = "import sys, leakcheck; assert leakcheck.check(['.']).findings; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert not {"helper", "sklearn", "pandas", "numpy"} & set(modules.split())
    assert not (tmp_path / "ran").exists()
