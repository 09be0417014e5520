import json
import os
import subprocess
import sys

import pytest

import leakcheck as api
from leakcheck.driver import analysis

SPLIT = "a, b = train_test_split(df, random_state=0)\n"
POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"
BAD = {
    "syntax.py": (SPLIT + "def f(:\n", "syntax.py:2:7: syntax error"),
    "relevant.py": (SPLIT + "x = (1,\n", "relevant.py:2:5: syntax error: '(' was never closed"),
    "python2.py": (SPLIT + "print 'a'\n", "it looks like Python 2"),
    "template.py": (SPLIT + "{% if cookiecutter.gpu %}\n", "it looks like a template"),
    "merge.py": ("<<<<<<< HEAD\n" + SPLIT, "merge conflict markers"),
    "page.ipynb": ("\n<!DOCTYPE html>" + SPLIT, "it is a web page"),
    "lfs.ipynb": (POINTER, "Git LFS pointer"),
    "lfs.py": (POINTER, "Git LFS pointer"),
    "latin.py": (SPLIT.encode() + b"y = 2\nz = '\xe9'\n", "cannot be decoded"),
    "utf16.py": (SPLIT.encode("utf-16"), "cannot be decoded"),
    "codec.py": ("# coding: rot13\n" + SPLIT, "cannot be decoded"),
    "null.py": (SPLIT + "\0", "null bytes"),
    "truncated.ipynb": ('{"cells": [{"source": "' + SPLIT, "its JSON is broken"),
    "list.ipynb": (json.dumps([SPLIT]), "no list of cells"),
    "nested.ipynb": ("[" * 100_000 + SPLIT, "its JSON is broken"),
    "old.ipynb": (json.dumps({"worksheets": [{"input": SPLIT}], "nbformat": 3}), "format 3"),
    "brackets.py": (SPLIT + "[" * 200_000 + "]" * 200_000, "more than 10,000 deep"),
    "sum.py": (SPLIT + "a + " * 300_000 + "a", "more than 10,000 deep"),
    "elif.py": (SPLIT + "if a: b\n" + "elif a: b\n" * 100_000, "more than 10,000 deep"),
    "long.py": (SPLIT + "x = 1\n" * 400_000, "more than 2,000,000 characters"),
}


@pytest.mark.parametrize("name", BAD)
def test_one_line_for_the_bad_file_and_the_rest_is_checked(leakcheck, write, leaky, name):
    content, cause = BAD[name]
    write(name, content)
    write("train.py", leaky)
    done = leakcheck()
    assert done.returncode == 2
    [line] = done.stderr.splitlines()
    assert line.startswith(f"error: {name}")
    assert cause in line
    assert "list it under `exclude`" in line
    assert "LK101" in done.stdout


def test_a_file_with_no_ml_in_it_never_fails(leakcheck, write):
    write("greet.py", 'print "hello"')
    write("template.py", "name = {{ cookiecutter.name }} x")
    write("latin.py", b"x = 1\ny = 2\nz = '\xe9'\n")
    write("utf16.py", "x = 1\n".encode("utf-16"))
    write("empty.ipynb", "")
    write("truncated.ipynb", '{"cells": [')
    write("notes.ipynb", ["Things to do:"])
    for _ in ("cold", "cached"):
        done = leakcheck()
        assert (done.returncode, done.stderr) == (0, "")


def test_a_broken_module_fails_once_an_ml_program_imports_it(leakcheck, write, leaky):
    write("cleaning.py", "def clean(table): return table.fillna(table.mean()")
    assert leakcheck().returncode == 0
    write("train.py", "from cleaning import clean\n" + leaky)
    for paths in ([], ["cleaning.py"]):
        assert leakcheck(*paths).stderr.startswith("error: cleaning.py:1:")


@pytest.mark.parametrize(
    ("comment", "settings"), [("", "exclude = ['legacy.py']"), ("# leakcheck: ignore-file\n", "")]
)
def test_a_refused_file_can_be_passed_over(leakcheck, write, comment, settings):
    write("legacy.py", comment + SPLIT + "print 'done'")
    write("pyproject.toml", f"[tool.leakcheck]\n{settings}")
    assert leakcheck().returncode == 0


def test_missing_path(leakcheck, write, leaky):
    write("train.py", leaky)
    done = leakcheck("gone.py", "train.py", "--format", "json")
    assert (done.returncode, done.stderr) == (2, "error: gone.py: no such file or folder\n")
    report = json.loads(done.stdout)
    assert (len(report["findings"]), report["errors"][0]["path"]) == (1, "gone.py")


def test_a_broken_cell_is_reported_and_the_rest_is_checked(leakcheck, write, leaky):
    write("study.ipynb", ["x = 1\ny = = 2", leaky])
    done = leakcheck()
    assert done.stderr.startswith("error: study.ipynb:cell 1:2:5: syntax error")
    assert "study.ipynb:cell 2:6:5" in done.stdout


@pytest.mark.skipif(os.name == "nt" or os.geteuid() == 0, reason="root can read everything")
def test_unreadable_file_and_folder(leakcheck, write, leaky):
    write("train.py", leaky)
    write("secret.py", "").chmod(0)
    folder = write("private/a.py", "").parent
    folder.chmod(0)
    done = leakcheck()
    folder.chmod(0o700)
    assert done.stderr.count("cannot be read: Permission denied") == 2
    assert "LK101" in done.stdout


@pytest.mark.parametrize(
    "deep",
    [
        "x = " + "a + " * 2500 + "a",
        "x = df" + ".f()" * 1000,
        "x = " + "[" * 190 + "]" * 190,
        "if a: b\n" + "elif a: b\n" * 2500,
        "x = [" + "-1.5, " * 10_000 + "]",
    ],
    ids=["sum", "chain", "brackets", "elif", "data"],
)
def test_the_deepest_code_that_python_runs_is_checked(found, write, leaky, deep):
    write("train.py", leaky + deep)
    assert found() == ["train.py:6 LK101"]


def test_closed_pipe(write, leaky, tmp_path):
    write("train.py", leaky)
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "leakcheck"]
    done = subprocess.run(command, cwd=tmp_path, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_spent_budget_and_an_exception_are_errors_of_their_files(write, leaky, monkeypatch):
    real = analysis.analyse

    def analyse(stages, *args, **options):
        if stages[-1][0].path.name == "crash.py":
            raise KeyError("oops")
        result = real(stages, *args, **options)
        result.gave_up = "too many calls"
        return result

    monkeypatch.setattr(analysis, "analyse", analyse)
    report = api.check([write("crash.py", leaky), write("spent.py", leaky)])
    assert [error.message.partition(". ")[0] for error in report.errors] == [
        "not checked: internal error (KeyError: 'oops')",
        "only partly checked: too many calls",
    ]
    assert len(report.findings) == 1
