"""Fixtures for testing through the real command."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

LEAKY = """\
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

scaler = StandardScaler()
X = scaler.fit_transform(X)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0, stratify=y)
model = LogisticRegression().fit(X_train, y_train)
print(model.score(X_test, y_test))
"""


@pytest.fixture
def leaky():
    """A script whose one mistake is LK101, at line 6, column 5."""
    return LEAKY


@pytest.fixture
def checkout():
    return Path(__file__).parent.parent


@pytest.fixture
def leakcheck(tmp_path):
    """Runs the command in `tmp_path`, and fails on a traceback."""

    def run(*args, stdin=None, cwd=tmp_path, launcher=()):
        command = [*launcher, sys.executable, "-P", "-m", "leakcheck", *map(str, args)]
        done = subprocess.run(
            command, cwd=cwd, input=stdin, capture_output=True, encoding="utf-8", timeout=300
        )
        assert "Traceback (most recent call last)" not in done.stderr
        return done

    return run


@pytest.fixture
def found(leakcheck):
    """Runs a check that must give no error, and lists its findings as `path:[cell:]line code`."""

    def run(*args, **options):
        report = json.loads(leakcheck("--format", "json", *args, **options).stdout)
        assert report["errors"] == []
        return [
            ":".join(str(f[key]) for key in ("path", "cell", "line") if f[key]) + " " + f["code"]
            for f in report["findings"]
        ]

    return run


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes under `tmp_path`. A list of cells becomes a notebook."""

    def put(name, content):
        if isinstance(content, list):
            cells = [cell if isinstance(cell, dict) else _code_cell(cell) for cell in content]
            notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
            content = json.dumps(notebook, indent=1) + "\n"
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return put


def _code_cell(text):
    return {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {},
        "outputs": [],
        "source": text.splitlines(keepends=True),
    }
