"""Simulated CSV files, and `leakcheck confirm` as a function."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from leakcheck.confirm.workers import ENVIRONMENT


def genes(rng):
    table = pd.DataFrame(rng.normal(size=(120, 500)).round(3)).add_prefix("gene_")
    return table.assign(responder=(table["gene_0"] + rng.normal(0, 2, 120) > 0).astype(int))


def customers(rng, rows=900):
    table = pd.DataFrame(
        {
            "account": np.arange(rows) + 5000,
            "postcode": [f"P{number}" for number in rng.integers(0, 300, rows)],
            "plan": rng.choice(["basic", "plus", "pro"], rows),
            "age": rng.integers(16, 80, rows),
            "tenure": rng.integers(1, 72, rows),
            "income": rng.lognormal(10, 0.4, rows).round(),
            "charges": rng.normal(60, 20, rows).round(2),
        }
    )
    risk = (table["charges"] - 60) / 30 - (table["tenure"] - 36) / 40 + rng.logistic(size=rows)
    table["churned"] = (risk > 2.2).astype(int)
    table["upgraded"] = (risk > 0).astype(int)
    table.loc[rng.random(rows) < 0.1, "income"] = np.nan
    return table


def visits(rng):
    patient = np.repeat(np.arange(90), 5)
    baseline = rng.normal(size=(90, 5))
    table = pd.DataFrame(baseline[patient] + rng.normal(0, 0.2, (450, 5))).add_prefix("marker_")
    ill = (baseline[:, 0] + rng.normal(0, 2, 90) > 0).astype(int)
    return table.round(3).assign(patient_id=patient, ill=ill[patient])


def sales(rng):
    warmth = rng.normal(15, 5, 600).round(1)
    units = 100 + rng.normal(0.4, 1, 600).cumsum() + warmth + rng.normal(0, 2, 600)
    days = pd.date_range("2021-01-01", periods=600)
    return pd.DataFrame({"date": days, "warmth": warmth, "units": units.round(1)})


def homes(rng, rows=700):
    table = pd.DataFrame(
        {
            "district": [f"D{number}" for number in rng.integers(0, 250, rows)],
            "area": rng.uniform(50, 150, rows).round(1),
            "rooms": rng.integers(1, 7, rows),
            "distance": rng.uniform(0, 20, rows).round(1),
            "built": rng.integers(1900, 2020, rows).astype(float),
        }
    )
    price = 200 + 2 * table["area"] - 4 * table["distance"] + rng.normal(0, 50, rows)
    table.loc[rng.random(rows) < 0.1, "built"] = np.nan
    return table.assign(price=price.round())


def tickets(rng):
    urgent = rng.integers(0, 2, 300)
    words = [rng.integers(0, 1500, 20) + 60 * flag for flag in urgent]
    bodies = [" ".join(f"w{word}" for word in body) for body in words]
    return pd.DataFrame({"body": bodies, "urgent": urgent})


@pytest.fixture(scope="session")
def tables(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    for table in (genes, customers, visits, sales, homes, tickets):
        table(np.random.default_rng(1)).to_csv(folder / f"{table.__name__}.csv", index=False)
    homes(np.random.default_rng(2), 400).to_csv(folder / "homes_test.csv", index=False)
    return folder


@pytest.fixture
def data(tables, tmp_path):
    shutil.copytree(tables, tmp_path / "data")


@pytest.fixture(scope="session")
def python(tmp_path_factory):
    """Runs `python ARGS` in a folder, by way of warm.py."""
    command = [sys.executable, "-P", Path(__file__).with_name("warm.py")]
    environment = os.environ | ENVIRONMENT | {"PYTHONDONTWRITEBYTECODE": ""}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}

    def run(*args, cwd):
        outputs = [tmp_path_factory.mktemp("output") / name for name in ("out", "err")]
        for path in outputs:
            path.write_text("")
        request = [list(map(str, args)), cwd, dict(os.environ), *outputs]
        print(json.dumps(request, default=str), file=server.stdin, flush=True)
        status = int(server.stdout.readline())
        done = subprocess.CompletedProcess(args, status, *(p.read_text("utf-8") for p in outputs))
        assert "Traceback (most recent call last)" not in done.stderr
        return done

    with subprocess.Popen(command, env=environment, text=True, **pipes) as server:
        yield run


@pytest.fixture
def printed(python, write, tmp_path):
    """What some code prints in a plain run."""
    return lambda code: python(write("plain.py", code), cwd=tmp_path).stdout


@pytest.fixture
def leakcheck(leakcheck, python, tmp_path):
    """The command starts afresh only if it is given a `launcher`, which may be empty."""

    def run(*args, cwd=tmp_path, **options):
        if options:
            return leakcheck(*args, cwd=cwd, **options)
        return python("-m", "leakcheck", *args, cwd=cwd)

    return run


@pytest.fixture
def confirm(leakcheck):
    """Gives the finished process, with its JSON findings as `.findings`."""

    def run(*args, **options):
        done = leakcheck("confirm", "--format", "json", *args, **options)
        done.findings = json.loads(done.stdout)["findings"]
        return done

    return run


@pytest.fixture
def measure(confirm):
    """The measurement of a program's only finding of one rule."""

    def run(path, code, *args):
        [finding] = confirm(path, "--select", code, *args).findings
        return finding["measurement"]

    return run
