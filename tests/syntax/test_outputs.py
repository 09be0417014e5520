"""The readers of stored output, on what the libraries really print and on noise."""

import math
from collections import Counter

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import classification_report

from leakcheck.syntax.outputs import report_support, stored_counts, stored_length

quick = settings(max_examples=40, derandomize=True, deadline=None)
LABELS = st.sampled_from([[0, 1, 2], [-1, 1, 0], ["no", "yes", "not sure"], [" <=50K", " >50K"]])
PRINTERS = [
    lambda y: pd.Series(y, name="y").value_counts(),
    lambda y: pd.Series(y).value_counts().rename("y"),
    lambda y: pd.DataFrame({"y": y}).groupby("y").size(),
    lambda y: pl.Series("y", y).value_counts(),
    lambda y: pl.DataFrame({"y": y}).group_by("y").len(),
    Counter,
    lambda y: np.unique(y, return_counts=True),
]


@quick
@given(LABELS, st.lists(st.integers(1, 2000), min_size=3, max_size=3))
def test_counts_are_read_back(labels, sizes):
    y = [label for label, size in zip(labels, sizes, strict=False) for _ in range(size)]
    expected = sorted(Counter(y).values())
    for printer in PRINTERS:
        counts, is_complete = stored_counts(str(printer(y)), "y")
        assert (sorted(counts), is_complete) == (expected, True)
    assert sorted(report_support(f"Test set\n{classification_report(y, y)}\n0.93")) == expected


@pytest.mark.parametrize("series", [pd.Series, pl.Series])
def test_a_shortened_table_is_incomplete(series):
    counts, is_complete = stored_counts(str(series(list(range(200)) * 2).value_counts()), None)
    assert set(counts) == {2} and not is_complete


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_the_named_table_is_chosen(frame):
    table = frame({"a": [0, 0, 1, 1], "b": [0, 0, 0, 1]})
    output = f"{table['a'].value_counts()}\n{table['b'].value_counts()}\n{table}"
    assert sorted(stored_counts(output, "b")[0]) == [1, 3]
    assert stored_counts(output, "c")[0] == []


def test_counts_of_pairs_are_no_class_counts():
    table = pd.DataFrame({"a": [0, 0, 0, 1, 2], "b": [0, 0, 1, 1, 1]})
    assert stored_counts(str(table.groupby("a")["b"].value_counts()), "b")[0] == []


def test_counts_before_a_padded_table():
    output = "y\n0    900\n1    100\nName: count, dtype: int64\n               missing\n"
    output += "".join(f"column{i:<4}{i:12}\n" for i in range(500))
    assert stored_counts(output, "y") == ([900, 100], True)


def test_reports_that_show_no_classes():
    several = np.array([[1, 1], [0, 1]])
    assert report_support(classification_report(several, several)) == []
    whole = classification_report([0, 1, 2], [0, 1, 2])
    assert report_support("\n".join(whole.splitlines()[:4])) == []


@pytest.mark.parametrize(
    ("output", "length"),
    [("891", 891), ("(891, 12)\n", 891), ("(891,)", 891), ("0.91", None), ("9" * 5000, None)],
    ids=range(5),
)
def test_length(output, length):
    assert stored_length(output) == length


PIECES = [
    *("\n", "  ", " ", "1", "9" * 400, "1e999", ".", "..", "a", "²", "[", "]", "(", ")", ",", ":"),
    *("Name: y", "dtype:", "Counter({", "})", "│", "┆", "╞", "…", "│ y ┆ count │\n", "a    1\n"),
    *("precision recall f1-score support\n", "a 1 1 1 1\n", "macro avg 1 1 1 1\n", "\r", "\t"),
]


@settings(quick, max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_noise_gives_only_finite_counts(output):
    numbers = [*stored_counts(output, "y")[0], *report_support(output), stored_length(output) or 0]
    assert all(math.isfinite(number) and number >= 0 for number in numbers)
