import os
import subprocess
import sys
from pathlib import Path

import pytest

from leakcheck.core.finding import Finding, Location, Related
from leakcheck.report.text import render_findings
from leakcheck.syntax import read_source

PATH = os.path.abspath("train.py")


def finding(line, column, end_column, level="warning", **more):
    at = Location(PATH, None, line, column, line, end_column)
    return Finding("LK101", "name", level, at, "message", "label", "advice", **more)


def shown(text, *findings):
    return render_findings(findings, lambda path: read_source(Path(path), text), color=False)


def test_layout():
    split = Related(Location(PATH, None, 10, 8, 12, 2), "split here")
    text = "X = fit(X)\n" + "\n" * 8 + "a, b = split(\n    X\n)\n"
    assert shown(text, finding(1, 5, 11, related=(split,))) == (
        "warning[LK101]: message\n"
        "  --> train.py:1:5\n"
        "   |\n"
        " 1 | X = fit(X)\n"
        "   |     ^^^^^^ label\n"
        "...\n"
        "10 | a, b = split(\n"
        "   |        ------ split here\n"
        "   |\n"
        "   = help: advice\n\n"
    )


def test_the_underline_follows_tabs_and_wide_characters():
    assert "1 |     数据 = fit(X)\n  |            ^^^^^^" in shown(
        "\t数据 = fit(X)", finding(1, 7, 13)
    )


def test_a_long_line_is_cut_around_the_mark():
    lines = shown("a" * 500 + "fit(X)" + "b" * 500, finding(1, 501, 507)).splitlines()
    assert max(map(len, lines)) < 120
    assert lines[3].index("fit(X)") == lines[4].index("^^^^^^")


def test_code_cannot_steer_the_terminal():
    text = render_findings(
        [finding(1, 1, 7)], lambda path: read_source(Path(path), "fit(X)  # \x1b]0;title\x07")
    )
    assert "\x1b]" not in text
    assert "\x07" not in text


def test_errors_come_first_and_one_split_is_one_entry():
    split = Location(PATH, None, 9, 1, 9, 2)
    warnings = [finding(line, 1, 7, split=split) for line in range(1, 7)]
    text = shown("fit(X)\n" * 9, *warnings, finding(8, 1, 7, "error"))
    assert text.startswith("error[LK101]")
    assert text.count("warning[LK101]") == 1
    assert "3 more like this: line 4, line 5, line 6" in text


def test_summary_and_no_colour_in_a_pipe(leakcheck, write, leaky):
    write("train.py", leaky)
    write("other.py", "")
    text = leakcheck().stdout
    assert "6 | X = scaler.fit_transform(X)\n  |     ^^^^^^^^^^^^^^^^^^^^^^^ " in text
    assert "Found 1 warning in 2 files; 1 score traced from split to score." in text
    assert "\x1b" not in text


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_on_a_terminal(write, leaky, tmp_path, no_color):
    write("train.py", leaky)
    ours, theirs = os.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    command = [sys.executable, "-m", "leakcheck"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=theirs, env=environment):
        os.close(theirs)
        assert (b"\x1b[" in os.read(ours, 10_000)) == (not no_color)
    os.close(ours)


def test_a_narrow_output_encoding(leakcheck, write, leaky, monkeypatch):
    write("数据/train.py", leaky)
    monkeypatch.setenv("PYTHONIOENCODING", "latin-1")
    assert "LK101" in leakcheck().stdout
