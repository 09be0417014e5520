"""Whole programs, measured from end to end.

A line marked `# measure: LK101 confirmed` must get that finding, with one of the verdicts named.
A style is measured on six seeds, unless it begins with a line such as `# repeats: 16`.
"""

import importlib.util
import re
import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent
MARK = re.compile(r"# measure: (LK\d+) (.*)")
PROGRAMS = {
    "churn": ["train.py", "--", "data/customers.csv", "--trees", "8"],
    "biomarkers": ["study/train.py"],
    "forecast": ["train.py"],
    "valuation": ["train.py"],
}


def marks(text, path):
    lines = enumerate(text.splitlines(), 1)
    return {(path, n, m[1]): m[2].split() for n, line in lines if (m := MARK.search(line))}


def check(done, expected, key=lambda f: (f["path"], f["line"], f["code"])):
    measured = {key(finding): finding["measurement"] for finding in done.findings}
    printed = [float(number) for number in re.findall(r"\d+\.\d+", done.stderr)[-2:]]
    for place, verdicts in expected.items():
        assert measured[place]["verdict"] in verdicts, (place, measured[place]["reason"])
        scores = [abs(score["reported"]) for score in measured[place]["by_score"]]
        shown = [number / unit for number in printed for unit in (1, 100)]
        assert not scores or any(abs(score - n) < 1e-4 for score in scores for n in shown)


def repeats(text):
    return ["--repeats", next(iter(re.findall(r"^# repeats: (\d+)", text, re.M)), 6)]


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("style", sorted((HERE / "styles").rglob("*.py")), ids=lambda p: p.stem)
def test_style(style, confirm, write, data, monkeypatch):
    for library in {"torch", style.stem.partition("_")[0]} if "networks" in style.parts else ():
        if not importlib.util.find_spec(library):
            pytest.skip(f"{library} is in the extra `test-networks`")
    monkeypatch.setenv("KERAS_BACKEND", "torch")
    write("train.py", style.read_text())
    expected = marks(style.read_text(), "train.py")
    [(_, _, code)] = expected
    check(confirm("train.py", "--select", code, *repeats(style.read_text())), expected)


@pytest.mark.parametrize("name", PROGRAMS)
def test_program_with_several_mistakes(name, confirm, tmp_path, data):
    shutil.copytree(HERE / "programs" / name, tmp_path, dirs_exist_ok=True)
    before, expected = files(tmp_path), {}
    for module in tmp_path.rglob("*.py"):
        expected |= marks(module.read_text(), module.relative_to(tmp_path).as_posix())
    done = confirm(*PROGRAMS[name], **{"launcher": []} if name == "churn" else {})
    check(done, expected)
    assert len(expected) > 1 and done.returncode == 1
    assert files(tmp_path) == before


def test_notebook_with_several_mistakes(confirm, write, tmp_path, data):
    cells = re.split(r"# %%.*\n", (HERE / "programs/clinic/train.py").read_text())
    cells[0] = "%matplotlib inline\n!pip install nothing\n" + cells[0]
    cells[2] = "%%time\ndisplay(visits.head(0))\n" + cells[2]
    expected = {key: v for n, cell in enumerate(cells, 1) for key, v in marks(cell, n).items()}
    (tmp_path / "elsewhere").mkdir()
    done = confirm(write("clinic.ipynb", cells), cwd=tmp_path / "elsewhere")
    check(done, expected, key=lambda f: (f["cell"], f["line"], f["code"]))
