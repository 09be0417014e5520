"""The tables of libraries that the tests do not need agree with them, where they are installed."""

import importlib
import random

import numpy as np
import pandas as pd
import pytest

from leakcheck import libraries


def traits(path):
    return libraries.lookup(path).traits


def learns(build, rows, others, labels=None):
    """Whether the same rows come out otherwise after a fit to other rows."""
    first, second = (build().fit(data, labels).transform(rows) for data in (rows, others))
    return not np.allclose(first, second, equal_nan=True)


@pytest.mark.parametrize("name", ["CSP", "Scaler", "Vectorizer", "PSDEstimator"])
def test_a_step_of_mne_learns_if_the_table_says_so(name):
    step = getattr(pytest.importorskip("mne.decoding"), name)
    rows, others = np.random.default_rng(0).normal(size=(2, 20, 5, 32))
    options = {"scalings": "mean"} if name == "Scaler" else {}
    found = learns(lambda: step(**options), rows, others, np.arange(20) % 2)
    assert found == (traits(f"mne.decoding.{name}")["kind"] == "transformer")


@pytest.mark.parametrize("name", ["StringEncoder", "MinHashEncoder"])
def test_an_encoder_of_skrub_learns_if_the_table_says_so(name):
    encoder = getattr(pytest.importorskip("skrub"), name)
    rows = pd.Series(["head nurse", "nurse", "bus driver", "driver"], name="job")
    others = pd.Series(["night nurse", "clerk", "head clerk", "cook"], name="job")
    found = learns(lambda: encoder(n_components=2), rows, others)
    assert found == (traits(f"skrub.{name}")["kind"] == "transformer")


@pytest.mark.parametrize(
    "path", ["detrend.Detrender", "boxcox.BoxCoxTransformer", "boxcox.LogTransformer"]
)
def test_a_transformer_of_sktime_learns_if_the_table_says_so(path):
    pytest.importorskip("sktime")
    module, name = f"sktime.transformations.{path}".rsplit(".", 1)
    step = getattr(importlib.import_module(module), name)
    rows, others = map(pd.Series, np.random.default_rng(0).uniform(1, 9, size=(2, 30)))
    assert learns(step, rows, others) == (traits(f"{module}.{name}")["kind"] == "transformer")


def test_the_seed_of_torch_alone_decides_a_shuffle_of_graphs():
    datasets = pytest.importorskip("torch_geometric.datasets")
    torch, graphs = importlib.import_module("torch"), datasets.FakeDataset(20, 5)

    def order(other_seed):
        torch.manual_seed(0)
        random.seed(other_seed)
        np.random.seed(other_seed)
        return list(graphs.shuffle().indices())

    assert order(1) == order(2) != list(range(20))
    assert libraries.method("graphs", "shuffle").traits["generator"] == "torch"
