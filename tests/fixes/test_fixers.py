"""Each case is a program as a diff: what `--fix` must do to it, or that it must do nothing."""

import subprocess
import sys
from pathlib import Path

import pytest

from leakcheck.core.fix import apply_edits
from leakcheck.driver.inspection import inspect_file
from leakcheck.fixes import propose
from leakcheck.policy.config import Settings
from leakcheck.project.modules import Project
from leakcheck.syntax import read_source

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
    """A case opens with `=== code title`, and its lines with "-", "+" or a space."""
    text = Path(__file__).with_name("cases.diff").read_text()
    for case in text.split("=== ")[1:]:
        title, *lines = case.rstrip().split("\n")
        before, after = (
            "".join(line[1:] + "\n" for line in lines if not line.startswith(sign)).replace(
                "HEAD\n", HEAD
            )
            for sign in "+-"
        )
        yield pytest.param(title.split()[0], before, after, id=title)


CASES = list(read_cases())


@pytest.mark.parametrize(("code", "before", "after"), CASES)
def test_proposal(tmp_path, code, before, after):
    """The editor offers these without the second check that `--fix` makes."""
    path = tmp_path / "train.py"
    project = Project(tmp_path, [read_source(path, before)])
    found = inspect_file(project, str(path), Settings(select=[code])).diagnoses
    assert found, "the case must have its finding"
    fixes = [fix for rule, mistake, _ in found if (fix := propose(rule.fix, mistake))]
    assert (apply_edits(before, fixes[0].edits) if fixes else before) == after


def test_fixed_programs_run(tmp_path):
    programs = [after for _, before, after in (case.values for case in CASES) if before != after]
    runner = f"for program in {programs!r}: exec(compile(program, program, 'exec'), {{}})"
    (tmp_path / "run.py").write_text(runner)
    run = subprocess.run([sys.executable, "run.py"], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
