"""Each case is a program as a diff: what `--fix` must do to it, or that it must do nothing."""

import subprocess
import sys
from pathlib import Path

import pytest

from leakcheck import Settings, check
from leakcheck.core.fix import apply_edits

HEAD = """\
import numpy as np
import pandas as pd
from sklearn.datasets import load_iris, make_classification
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import mean_squared_error, precision_score, r2_score, roc_auc_score
from sklearn.model_selection import cross_val_score, train_test_split
X, y = make_classification(n_samples=200, random_state=0)
"""


def read_cases():
    """A case opens with `=== code [unsafe:] title`, and its lines with "-", "+" or a space."""
    text = Path(__file__).with_name("cases.diff").read_text()
    for case in text.split("=== ")[1:]:
        title, *lines = case.rstrip().split("\n")
        before, after = (
            "".join(line[1:] + "\n" for line in lines if not line.startswith(sign)).replace(
                "HEAD\n", HEAD
            )
            for sign in "+-"
        )
        yield pytest.param(title.split()[0], "unsafe:" in title, before, after, id=title)


CASES = list(read_cases())


@pytest.mark.parametrize(("code", "is_unsafe", "before", "after"), CASES)
def test_proposal(tmp_path, code, is_unsafe, before, after):
    """The fixer's own verdict, before the second check."""
    path = tmp_path / "train.py"
    report = check([path], Settings(select=[code], strict=True), texts={path: before}, fixes=True)
    assert report.findings, "the case must have its finding"
    fixes = [finding.fix for finding in report.findings if finding.fix]
    assert apply_edits(before, [edit for fix in fixes for edit in fix.edits]) == after
    assert any(fix.risk for fix in fixes) == is_unsafe


def test_fixed_programs_run(tmp_path):
    programs = [after for *_, before, after in (case.values for case in CASES) if before != after]
    programs = [program for program in programs if "# not run" not in program]
    runner = f"for program in {programs!r}: exec(compile(program, program, 'exec'), {{}})"
    (tmp_path / "run.py").write_text(runner)
    run = subprocess.run([sys.executable, "run.py"], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
