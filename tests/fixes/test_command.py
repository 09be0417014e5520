"""`--fix` and `--diff`, through the real command."""

import getpass
import json
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from leakcheck.driver.api import check

LEAKY = """\
from sklearn.datasets import load_diabetes
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
X, y = load_diabetes(return_X_y=True)  # café
X = SimpleImputer().fit_transform(X)
X = StandardScaler().fit_transform(X)
X_train, X_test, y_train, y_test = train_test_split(X, y)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
"""
FIXED = (
    LEAKY[: LEAKY.index("X = Simple")]
    + """\
imputer = SimpleImputer()
scaler = StandardScaler()
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
X_train = imputer.fit_transform(X_train)
X_test = imputer.transform(X_test)
X_train = scaler.fit_transform(X_train)
X_test = scaler.transform(X_test)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
"""
)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.py")}


def test_a_chain_of_steps_is_fixed_in_one_run_and_the_file_keeps_its_form(tmp_path, leakcheck):
    def saved(code):
        return code.replace("\n", "\r\n").encode("utf-8-sig")

    script, link = tmp_path / "train.py", tmp_path / "link.py"
    script.write_bytes(saved(LEAKY))
    script.chmod(0o751)
    link.symlink_to(script)
    assert leakcheck("--fix", "link.py").returncode == 0
    assert script.read_bytes() == saved(FIXED)
    assert link.is_symlink() and script.stat().st_mode & 0o777 == 0o751


def test_a_notebook_keeps_everything_but_the_fixed_lines(tmp_path, leakcheck):
    def notebook(code):
        lines = code.splitlines(keepends=True)
        sources = [["%matplotlib inline\n", *lines[:6]], lines[6:8], lines[8:-1], lines[-1:]]
        output = {"output_type": "stream", "name": "stdout", "text": ["0.4 é\n"]}
        cells = [{"cell_type": "code", "outputs": [output], "source": s} for s in sources]
        return json.dumps({"cells": cells, "metadata": {"n": 1}, "nbformat": 4}, indent=2)

    path = tmp_path / "study.ipynb"
    path.write_text(notebook(LEAKY))
    assert "+++ study.ipynb\n" in leakcheck("--diff").stdout
    assert leakcheck("--fix").returncode == 0
    assert path.read_text() == notebook(FIXED)


def test_a_diff_writes_nothing_and_is_a_patch(tmp_path, leakcheck):
    script = tmp_path / "train.py"
    script.write_bytes(LEAKY.rstrip().encode())
    shown = leakcheck("--diff")
    assert shown.returncode == 1 and script.read_bytes() == LEAKY.rstrip().encode()
    subprocess.run(["git", "apply", "-p0"], cwd=tmp_path, input=shown.stdout.encode(), check=True)
    assert script.read_bytes() == FIXED.rstrip().encode()


def test_piped_code_comes_back_fixed(leakcheck):
    done = leakcheck("--fix", "--stdin-filename", "a.py", "-", stdin=LEAKY)
    assert done.stdout == FIXED


@pytest.mark.skipif(getpass.getuser() == "root", reason="root may write any file")
def test_a_read_only_file_is_reported_and_the_others_are_fixed(tmp_path, leakcheck):
    for name in ("locked.py", "open.py"):
        (tmp_path / name).write_bytes(LEAKY.encode())
    (tmp_path / "locked.py").chmod(0o444)
    done = leakcheck("--fix")
    assert done.returncode == 2 and "locked.py: not fixed: the file is read-only" in done.stderr
    assert contents(tmp_path) == {
        tmp_path / "locked.py": LEAKY.encode(),
        tmp_path / "open.py": FIXED.encode(),
    }


def test_a_fix_that_would_leave_another_finding_is_not_made(write, leakcheck):
    tuning = "from sklearn.model_selection import cross_val_score\n"
    tuning += "print(cross_val_score(Ridge(), X_train, y_train))\n"
    code = LEAKY.replace("(X, y)", "(X, y, random_state=0)") + tuning
    script = write("train.py", code)
    assert any(finding.fix for finding in check([script], fixes=True).findings)
    assert leakcheck("--fix").returncode == 1
    assert script.read_bytes() == code.encode()


def test_a_silenced_finding_is_not_fixed(tmp_path, leakcheck):
    code = FIXED.replace(", random_state=0)", ")  # noqa: LK401").encode()
    (tmp_path / "train.py").write_bytes(code)
    leakcheck("--fix")
    assert (tmp_path / "train.py").read_bytes() == code


def test_fixed_fixtures_lose_findings_gain_none_and_still_run(tmp_path, leakcheck, found, checkout):
    def findings():
        return Counter((line.split(":")[0], line.split()[-1]) for line in found("--strict"))

    shutil.copytree(checkout / "fixtures", tmp_path, dirs_exist_ok=True)
    original, before = contents(tmp_path), findings()
    leakcheck("--fix")
    fixed, after = contents(tmp_path), findings()
    changed = [path for path in fixed if fixed[path] != original[path]]
    assert changed and after < before
    assert {tmp_path / path for path, _ in before - after} == set(changed)

    leakcheck("--fix")
    assert contents(tmp_path) == fixed

    runner = (
        "import runpy, sys\nfor path in sys.argv[1:]: runpy.run_path(path, run_name='__main__')"
    )
    run = subprocess.run(
        [sys.executable, "-c", runner, *changed], cwd=tmp_path, capture_output=True
    )
    assert run.returncode == 0, run.stderr.decode()


def test_an_unsafe_fix_is_made_only_when_asked_for_and_names_its_risk(write, leakcheck):
    code = LEAKY.replace("(X, y)", "(X, y, random_state=0)").replace("StandardS", "MinMaxS")
    code += "print(X_test ** 0.5)\n"
    script = write("train.py", code)
    shown = leakcheck("--diff")
    assert (shown.returncode, shown.stdout) == (0, "")
    assert "--unsafe-fixes would try 1 more" in shown.stderr
    assert leakcheck("--fix").returncode == 1 and script.read_text() == code

    done = leakcheck("--fix", "--unsafe-fixes")
    assert done.returncode == 0 and "X_test = scaler.transform(X_test)" in script.read_text()
    assert '"Move the scaler after the split" is unsafe: later code' in done.stderr


def test_a_cell_magic_is_not_left_without_a_body(write, leakcheck):
    head, _, tail = LEAKY.replace("X = Simple", "# ").partition("X = StandardScaler().fit_")
    cells = [
        head + "s = StandardScaler()",
        "%%time\nX = s.fit_transform(X)",
        tail.split("\n", 1)[1],
    ]
    notebook = write("study.ipynb", cells)
    assert "LK101" in leakcheck("--fix").stdout
    assert "X = s.fit_transform(X)" in notebook.read_text()
