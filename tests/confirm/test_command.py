"""The options, the reports, and what is said when there is no number to give."""

import json
import os
import pty
import subprocess
import sys
import venv
from pathlib import Path

import numpy as np
import pytest

FIXTURES = Path(__file__).parents[2] / "fixtures"
SELECTION = (FIXTURES / "LK101/leaky.py").read_text()
TWO_STEPS = SELECTION.replace(
    "genes = ", "from sklearn.preprocessing import scale\nX = scale(X)\ngenes = "
)
BRIEF = ("--select=LK101", "--repeats=4")


def test_the_table_is_sorted_by_gap_and_the_programs_prints_stay_out(leakcheck, write):
    done = leakcheck("confirm", write("train.py", TWO_STEPS), "--select", "LK101")
    rows = [line.split()[0] for line in done.stdout.splitlines() if "LK101" in line]
    assert rows == ["confirmed", "negligible"]
    assert "0.842 as written, 0.553 honest" in done.stdout
    assert done.stderr == "accuracy: 0.842\n"
    assert done.returncode == 1


def test_sarif_carries_the_measurement(leakcheck, write):
    done = leakcheck("confirm", write("train.py", SELECTION), "--format=sarif", *BRIEF)
    [result] = json.loads(done.stdout)["runs"][0]["results"]
    assert result["properties"]["measurement"]["verdict"] == "confirmed"
    assert "as written" in result["message"]["text"]


def test_the_page_stands_alone_and_keeps_code_as_text(leakcheck, write, tmp_path):
    write("train.py", SELECTION.replace("# expect: LK101", "# <script>alert(1)</script>"))
    leakcheck("confirm", "train.py", "--format=html", "-o", "page.html", *BRIEF)
    page = (tmp_path / "page.html").read_text()
    assert "&lt;script&gt;" in page and "<circle" in page and "fit_transform" in page
    assert not any(text in page for text in ("<script", "://", "src="))


def test_the_same_inputs_give_the_same_figures(measure, write):
    unseeded = SELECTION.replace(", random_state=0", "")
    write("train.py", unseeded + "import numpy; print(numpy.random.default_rng().random())")
    one, three = (measure("train.py", "LK101", "--repeats=4", f"--jobs={n}") for n in (1, 3))
    assert one == three


def test_starting_afresh_gives_the_figures_of_forking(measure, write):
    forked = measure(write("train.py", "\n" + SELECTION), "LK101", "--repeats=2")
    write("train.py", 'import sys; sys.modules["jax"] = sys  # not safe to fork\n' + SELECTION)
    assert measure("train.py", "LK101", "--repeats=2") == forked


def test_it_runs_where_leakcheck_is_not_installed(confirm, write, tmp_path, monkeypatch):
    venv.create(tmp_path / "env", symlinks=True)
    python = tmp_path / "env/bin/python"
    write("train.py", SELECTION)
    [finding] = confirm("train.py", "--select=LK101", "--python", python).findings
    assert "NumPy" in finding["measurement"]["reason"]

    libraries = tmp_path / "libraries"
    libraries.mkdir()
    for package in Path(np.__file__).parents[1].iterdir():
        if "leakcheck" not in package.name:
            (libraries / package.name).symlink_to(package)
    next(tmp_path.glob("env/lib/*/site-packages")).joinpath("a.pth").write_text(str(libraries))
    assert subprocess.run([python, "-Pc", "import leakcheck"], capture_output=True).returncode
    monkeypatch.setenv("VIRTUAL_ENV", str(tmp_path / "env"))
    write("train.py", SELECTION + "import sys; print(sys.prefix)")
    done = confirm("train.py", *BRIEF)
    assert done.returncode == 1 and str(tmp_path / "env") in done.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("open('data/absent.csv')", "train.py:1 with FileNotFoundError"),
        ("import absent_package", "install it"),
        ("raise ValueError('bad row')", "ValueError: bad row"),
        ("import argparse as a; p = a.ArgumentParser(); p.add_argument('x'); p.parse_args()", "--"),
    ],
)
def test_a_program_that_fails_gives_no_number(line, cause, confirm, write):
    done = confirm(write("train.py", f"{line}\n{SELECTION}"), "--select=LK101")
    measured = done.findings[0]["measurement"]
    assert (measured["verdict"], measured["gap"], measured["reported"]) == ("not-run", None, None)
    assert cause in measured["reason"] and done.returncode == 2


def test_a_line_that_is_never_reached_leaves_the_others_measured(confirm, write):
    flagged = TWO_STEPS.replace("X = scale(X)", "import sys\nif sys.argv[1:]: X = scale(X)")
    done = confirm(write("train.py", flagged), *BRIEF)
    assert [f["measurement"]["verdict"] for f in done.findings] == ["not-run", "confirmed"]
    done = confirm("train.py", "--select=LK101", "--repeats=6", "--", "--scale")
    assert [f["measurement"]["verdict"] for f in done.findings][1:] == ["confirmed"]
    assert abs(done.findings[0]["measurement"]["gap"]) < 0.02


def test_rows_that_cannot_be_matched_give_no_number(measure, write):
    mixed = "genes, y = (genes @ genes[:40].T)[::-1][10:], y[::-1][10:]\nX_train, X_test, y_t"
    measured = measure(write("train.py", SELECTION.replace("X_train, X_test, y_t", mixed)), "LK101")
    assert (measured["verdict"], measured["gap"]) == ("not-run", None)
    assert "matched" in measured["reason"]


@pytest.mark.parametrize(
    "args", [["absent.py"], ["."], ["broken.py"], ["notes.txt"], ["broken.py", "--python=absent"]]
)
def test_bad_input(args, leakcheck, write):
    write("broken.py", "def (")
    write("notes.txt", "")
    done = leakcheck("confirm", *args)
    assert done.returncode == 2 and args[-1].split("=")[-1] in done.stderr


def test_a_terminal_gets_a_progress_bar(write):
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "leakcheck", "confirm", write("train.py", SELECTION)]
    subprocess.run([*command, *BRIEF], stdout=subprocess.DEVNULL, stderr=terminal)
    assert b"Measuring" in os.read(screen, 10_000)
