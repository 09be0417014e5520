"""An output option replaces earlier output of its kind, and nothing else."""

import json

import pytest

OPTIONS = {"report": ["-o"], "baseline": ["--write-baseline"], "diff": ["--diff", "-o"]}
FILES = {
    "model.py": "x = 1\n",
    "__init__.py": "",
    "study.IPYNB": '{"cells": []}',
    "settings.toml": "",
    "run": "#!/usr/bin/env python\n",
    "params.json": '{"version": 1, "rate": 0.1}',
    "rows.json": '[{"age": 3}]',
    "other.sarif": '{"runs": [{"tool": {"driver": {"name": "ruff"}}}]}',
    "notes.txt": "To do: mend LK101.\nerror[LK101]: pasted\n",
    "index.html": "<!doctype html><title>Mine</title>",
    "model.pkl": "\x80\x04\0",
}
SPLIT = "from sklearn.model_selection import train_test_split\na, b = train_test_split(df)\n"


@pytest.mark.parametrize(
    ("name", "kind"),
    [*((name, "report") for name in FILES), ("model.py", "baseline"), ("notes.txt", "diff")],
)
def test_other_files_are_kept(leakcheck, write, name, kind):
    write("train.py", SPLIT)
    file = write(name, FILES[name])
    done = leakcheck(*OPTIONS[kind], name, "train.py")
    assert (done.returncode, file.read_bytes().decode()) == (2, FILES[name])
    assert done.stderr.startswith(f"error: {name}: not ")


def test_a_refusal_comes_before_any_work(leakcheck, write, tmp_path):
    script = write("train.py", SPLIT + "print('it ran')\n")
    (tmp_path / "link.txt").symlink_to(script)
    for command in (["--fix"], ["confirm"]):
        done = leakcheck(*command, "train.py", "-o", "link.txt")
        assert (done.returncode, script.read_text()) == (2, SPLIT + "print('it ran')\n")
        assert "it ran" not in done.stderr


@pytest.mark.parametrize("code", [SPLIT, ""])
def test_a_report_replaces_any_earlier_one(leakcheck, write, code):
    write("train.py", code)
    for format_ in ("text", "concise", "json", "sarif", "github", "gitlab", "text"):
        assert leakcheck("--format", format_, "-o", "out").returncode == bool(code), format_


def test_the_reports_of_confirm_replace_each_other(leakcheck, write, tmp_path):
    write("train.py", "print('no score')")
    for format_ in ("text", "html", "json", "sarif", "text"):
        done = leakcheck("confirm", "train.py", "--format", format_, "-o", "out")
        assert "not overwritten" not in done.stderr, format_
        assert (tmp_path / "out").read_text()


@pytest.mark.parametrize("first", OPTIONS)
def test_kinds_do_not_replace_each_other(leakcheck, write, first):
    write("train.py", SPLIT)
    leakcheck(*OPTIONS[first], "out")
    refused = {kind for kind in OPTIONS if leakcheck(*OPTIONS[kind], "out").returncode == 2}
    assert refused == OPTIONS.keys() - {first}


def test_a_baseline_is_replaced_after_a_formatter_or_a_merge(leakcheck, write, tmp_path):
    write("train.py", SPLIT)
    leakcheck("--write-baseline", "known.json")
    text = (tmp_path / "known.json").read_text()
    for changed in (json.dumps(json.loads(text), sort_keys=True), text.replace("[", "[\n<<<<<<<")):
        file = write("known.json", changed)
        assert leakcheck("--write-baseline", "known.json").returncode == 0
        assert file.read_text() == text
