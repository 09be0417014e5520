"""A step that is limited to the training rows gives what honest code would."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.cluster import KMeans
from sklearn.manifold import TSNE
from sklearn.preprocessing import StandardScaler, minmax_scale, scale

from leakcheck.confirm.runtime.operators.refitting import refit
from leakcheck.confirm.runtime.run import Call, CannotMeasure

rng = np.random.default_rng(0)
TABLE = pd.DataFrame({"key": rng.integers(0, 40, 80), "x": rng.normal(size=80)})
TABLE["y"] = rng.normal(size=80)
IS_TRAINING = rng.random(80) < 0.7
TRAIN = TABLE[IS_TRAINING]
MEANS = TABLE["key"].map(TRAIN.groupby("key")["y"].mean()).fillna(TRAIN["y"].mean())
COUNTS = TABLE["key"].map(TRAIN["key"].value_counts()).fillna(0)
STANDARD = (TABLE - TRAIN.mean()) / TRAIN.std(ddof=0)


def limited(function, *args, **kwargs):
    return refit(Call(function, args, kwargs), IS_TRAINING)


def grouped(**options):
    return TABLE.groupby("key", **options)


CASES = {
    "method": (lambda: limited(TABLE["x"].median), TRAIN["x"].median()),
    "function": (lambda: limited(np.percentile, TABLE, 30, axis=0), TRAIN.quantile(0.3)),
    "two tables": (lambda: limited(TABLE.corrwith, TABLE["y"]), TRAIN.corrwith(TRAIN["y"])),
    "transformer": (lambda: limited(StandardScaler().fit_transform, TABLE), STANDARD),
    "scale": (lambda: limited(scale, TABLE), STANDARD),
    "zscore": (lambda: limited(stats.zscore, TABLE["x"]), STANDARD["x"]),
    "minmax_scale": (
        lambda: limited(minmax_scale, TABLE),
        (TABLE - TRAIN.min()) / (TRAIN.max() - TRAIN.min()),
    ),
    "counts": (lambda: TABLE["key"].map(limited(TABLE["key"].value_counts)), COUNTS),
    "group sizes": (lambda: TABLE["key"].map(limited(grouped().size)), COUNTS),
    "group counts": (lambda: limited(grouped()["y"].transform, "count"), COUNTS),
    "group means": (lambda: TABLE["key"].map(limited(grouped()["y"].mean)), MEANS),
    "group means of a frame": (lambda: TABLE["key"].map(limited(grouped().mean)["y"]), MEANS),
    "unsorted groups": (lambda: TABLE["key"].map(limited(grouped(sort=False).y.mean)), MEANS),
    "groups as a column": (
        lambda: TABLE[["key"]].merge(limited(grouped(as_index=False)["y"].mean), "left")["y"],
        MEANS,
    ),
    "several statistics": (
        lambda: limited(grouped()["y"].agg, ["mean", "count"]).loc[TABLE["key"]],
        np.column_stack([MEANS, COUNTS]),
    ),
    "named statistics": (
        lambda: limited(grouped().agg, rate=("y", "mean"), n=("y", "count")).loc[TABLE["key"]],
        np.column_stack([MEANS, COUNTS]),
    ),
    "transform": (lambda: limited(grouped()["y"].transform, "mean"), MEANS),
    "lambda": (lambda: limited(grouped()["y"].transform, lambda s: s - s.mean()), TABLE.y - MEANS),
    "apply": (lambda: limited(TABLE.apply, lambda c: (c - c.mean()) / c.std(ddof=0)), STANDARD),
}


@pytest.mark.parametrize("name", CASES)
def test_it_equals_the_honest_result(name):
    compute, honest = CASES[name]
    np.testing.assert_allclose(compute(), honest, atol=1e-9)


def test_quantile_bins_come_from_the_training_rows():
    bins = limited(pd.qcut, TABLE["x"], 4, labels=False)
    assert list(bins[IS_TRAINING]) == list(pd.qcut(TRAIN["x"], 4, labels=False))
    assert bins[TABLE["x"].sort_values().index].is_monotonic_increasing


def test_clusters_label_all_rows():
    clusters = limited(KMeans(3, random_state=0).fit, TABLE)
    assert list(clusters.labels_) == list(KMeans(3, random_state=0).fit(TRAIN).predict(TABLE))


def test_a_step_that_cannot_take_new_rows_is_refused():
    with pytest.raises(CannotMeasure, match="TSNE"):
        limited(TSNE().fit_transform, TABLE)


def test_a_column_that_is_constant_in_the_training_rows_keeps_its_range():
    table = TABLE.assign(rare=(~IS_TRAINING).astype(int))
    assert list(limited(table.max)) == [*TRAIN.max(), 1]
    assert limited(np.std, table["rare"].to_numpy()) == table["rare"].std(ddof=0)
