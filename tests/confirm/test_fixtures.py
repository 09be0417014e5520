"""Every rule's fixtures: `check` finds just what is marked, and `confirm` measures it."""

import json
import re
import runpy
from pathlib import Path

import pytest

from leakcheck.policy.catalogue import all_rules

FIXTURES = Path(__file__).parents[2] / "fixtures"
MARK = re.compile(r"# expect(-note|-confirm)?: (LK\d+)")
HARMLESS = {"LK101/leaky_scaler.py"}
TOO_LOW = {"LK103", "LK109", "LK301", "LK403", "LK404", "LK405", "LK406", "LK407"}
WITHOUT_GAP = {"LK302", "LK305", "LK401", "LK402", "LK403"}
REPEATS = {"LK204": 16, "LK404": 16}
"""Where six do not decide."""


def names(pattern):
    return sorted(path.relative_to(FIXTURES).as_posix() for path in FIXTURES.glob(pattern))


def require_libraries(name):
    for library in re.findall(r"^(?:import|from) (torch\w*)", (FIXTURES / name).read_text(), re.M):
        pytest.importorskip(library)


def marks(name):
    lines = enumerate((FIXTURES / name).read_text().splitlines(), 1)
    return [(n, mark[2], mark[1]) for n, line in lines if (mark := MARK.search(line))]


@pytest.mark.parametrize("code", all_rules())
def test_each_rule_has_both_kinds(code):
    assert names(f"{code}/clean*.py")
    assert {mark[1] for name in names(f"{code}/leaky*.py") for mark in marks(name)} == {code}


def test_check_finds_just_what_is_marked(leakcheck):
    report = json.loads(leakcheck("--format=json", "--strict", "--no-cache", cwd=FIXTURES).stdout)
    marked = [(name, *mark) for name in names("*/*.py") for mark in marks(name)]
    found = {(f["path"], f["line"], f["code"], f["level"] == "note") for f in report["findings"]}
    own = {entry for entry in found if not entry[3] or entry[0].startswith(entry[2])}
    assert own == {(*place, kind == "-note") for *place, kind in marked if kind != "-confirm"}


@pytest.mark.parametrize("name", names("*/clean*.py"))
def test_a_clean_fixture_runs(name, capsys):
    require_libraries(name)
    runpy.run_path(str(FIXTURES / name))
    assert re.search(r"\d\.\d", capsys.readouterr().out)


@pytest.mark.parametrize("name", names("*/leaky*.py"))
def test_a_leaky_fixture_is_measured(name, confirm):
    [(line, code, _)] = marks(name)
    require_libraries(name)
    done = confirm(FIXTURES / name, "--select", code, "--repeats", REPEATS.get(code, 6))
    [finding] = done.findings
    measured = finding["measurement"]
    assert finding["line"] == line
    assert measured["verdict"] == ("negligible" if name in HARMLESS else "confirmed")
    assert done.returncode == (0 if name in HARMLESS or code == "LK108" else 1)
    if name not in HARMLESS and code not in WITHOUT_GAP:
        assert (measured["gap"] < 0) == (code in TOO_LOW)
    if measured["reported"] is not None:
        assert f"{measured['reported']:.3f}" in done.stderr


def test_rows_without_copies_are_not_listed(confirm):
    assert confirm(FIXTURES / "LK107/clean.py", "--select", "LK107").findings == []
