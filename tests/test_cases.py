"""Each script, notebook or folder in a subfolder of `cases` gets exactly the findings it marks.

`# expect: LK101, LK401` marks errors and warnings. `# expect-note: LK302` marks a note; a case
that marks one for a rule marks all of that rule's notes.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).parent / "cases"
CASES = sorted(
    path.relative_to(ROOT).as_posix()
    for path in ROOT.glob("*/[!_.]*")
    if path.is_dir() or path.suffix in (".py", ".ipynb")
)
MARK = re.compile(r" *# expect(-note)?: (LK\d+(?:, *LK\d+)*)")


def files_of(case):
    """The files of a case, by their path within it."""
    path = ROOT / case
    if path.is_file():
        return {path.name: path}
    files = (file for file in path.rglob("*") if file.is_file() and file.suffix != ".pyc")
    return {file.relative_to(path).as_posix(): file for file in files}


def cells_of(file):
    text = file.read_text(encoding="utf-8")
    if file.suffix != ".ipynb":
        return [(None, text)]
    return enumerate(("".join(cell["source"]) for cell in json.loads(text)["cells"]), 1)


def marks(case, notes):
    return {
        (name, cell, number, code.strip())
        for name, file in files_of(case).items()
        for cell, text in cells_of(file)
        for number, line in enumerate(text.splitlines(), 1)
        for note, codes in MARK.findall(line)
        for code in codes.split(",")
        if bool(note) == notes
    }


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    """One run over all cases, each copied without its marks into a project of its own."""
    scratch = tmp_path_factory.mktemp("cases")
    for number, case in enumerate(CASES):
        for name, file in files_of(case).items():
            copy = scratch / str(number) / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(MARK.sub("", file.read_text(encoding="utf-8")), encoding="utf-8")
        if not (settings := scratch / str(number) / "pyproject.toml").exists():
            settings.write_text("[tool.leakcheck]\n")
    command = [sys.executable, "-P", "-m", "leakcheck", "check", "--strict"]
    command += ["--format", "json", "--no-cache", *map(str, range(len(CASES)))]
    report = json.loads(subprocess.run(command, cwd=scratch, stdout=subprocess.PIPE).stdout)
    by_case = defaultdict(lambda: {"findings": [], "errors": []})
    for kind in ("findings", "errors"):
        for entry in report[kind]:
            number, _, name = entry["path"].partition("/")
            by_case[CASES[int(number)]][kind].append(entry | {"path": name})
    return by_case


@pytest.mark.parametrize("case", CASES)
def test_case_gets_the_findings_it_marks(case, reports):
    assert reports[case]["errors"] == []
    notes = marks(case, notes=True)
    expected = marks(case, notes=False) | {(*note, "note") for note in notes}
    noted_rules = {code for *_, code in notes}
    found = set()
    for finding in reports[case]["findings"]:
        place = tuple(finding[key] for key in ("path", "cell", "line", "code"))
        if finding["level"] != "note":
            found.add(place)
        elif finding["code"] in noted_rules:
            found.add((*place, "note"))
    assert found == expected, f"missed {sorted(expected - found)}, extra {sorted(found - expected)}"
