import json

import pytest

IMPORT = "from sklearn.model_selection import train_test_split\n"
FIRST = "a, b = train_test_split(first)\n"
SECOND = "c, d = train_test_split(second, shuffle=True)\n"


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
    assert json.loads(text)["version"] == 1


def test_configured_baseline_holds_from_any_folder(leakcheck, found, write, tmp_path):
    write("leakcheck.toml", 'baseline = "known.json"')
    write("src/split.py", IMPORT + FIRST)
    for _ in range(2):  # the second time, the old baseline must not hide its own findings
        leakcheck("--write-baseline", "known.json")
        assert found("split.py", cwd=tmp_path / "src") == []


@pytest.mark.parametrize(
    ("content", "message"),
    [("{", "not a baseline"), ("[]", "not a baseline"), ('{"version": 9}', "version 9")],
)
def test_bad_baseline(leakcheck, write, content, message):
    write("known.json", content)
    done = leakcheck("--baseline", "known.json")
    assert done.returncode == 2
    assert message in done.stderr
