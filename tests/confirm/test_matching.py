"""Rows are matched rightly or not at all, however they are handled before the split."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from leakcheck.confirm.runtime.matching import locate
from leakcheck.confirm.runtime.run import CannotMeasure
from leakcheck.confirm.runtime.snapshots import Snapshot

# Each takes a frame whose hidden column `row` numbers its rows.
HANDLINGS = {
    "nothing": lambda t: t,
    "filter": lambda t: t[t["a"] > -0.5],
    "filter and renumber": lambda t: t[t["a"] > -0.5].reset_index(drop=True),
    "shuffle": lambda t: t.sample(frac=1, random_state=0),
    "shuffle and renumber": lambda t: t.sample(frac=1, random_state=0).reset_index(drop=True),
    "sort, renumber and shuffle": lambda t: t.sort_values("b", ignore_index=True).sample(
        frac=1, random_state=0
    ),
    "sort within groups": lambda t: t.sort_values(["group", "a"], ignore_index=True),
    "reverse": lambda t: t[::-1].reset_index(drop=True),
    "drop gaps": lambda t: t.dropna().reset_index(drop=True),
    "fill gaps and shuffle": lambda t: t.fillna(0).sample(
        frac=1, random_state=1, ignore_index=True
    ),
    "merge": lambda t: pd.DataFrame({"group": range(99, -1, -1)}).merge(t),
    "rescale": lambda t: t.assign(a=t["a"] * 3, b=np.exp(t["b"]), c=t["c"] + 0.5),
}
CONTAINERS = {
    "frame": lambda t: t,
    "array": lambda t: t.to_numpy(),
    "sparse": lambda t: sparse.csr_matrix(t.fillna(0).to_numpy()),
}


def table(seed, decimals):
    rng = np.random.default_rng(seed)
    made = pd.DataFrame(rng.normal(size=(200, 3)).round(decimals), columns=["a", "b", "c"])
    made.loc[rng.random(200) < 0.1, "c"] = np.nan
    return made.assign(group=np.arange(200) // 5, flag=rng.integers(0, 2, 200), row=range(200))


def match(before, after, contain=lambda t: t):
    """The row that each row before is taken for afterwards, and the truth."""
    found = locate(*(Snapshot([contain(t.drop(columns="row"))]) for t in (before, after)))
    truth = pd.Index(after["row"]).get_indexer(before["row"])
    return list(found), list(truth)


@pytest.mark.parametrize("container", CONTAINERS)
@pytest.mark.parametrize("handling", HANDLINGS)
@pytest.mark.parametrize("decimals", [1, 6])
def test_rows_are_followed(handling, container, decimals):
    for seed in range(3):
        before = table(seed, decimals)
        try:
            found, truth = match(before, HANDLINGS[handling](before), CONTAINERS[container])
        except CannotMeasure:
            assert container == "sparse" and handling in ("rescale", "merge")
        else:
            # Twins, which are equal in every unchanged column, may change places.
            twins = np.flatnonzero(before.duplicated(["a", "b", "group", "flag"], keep=False))
            assert list(np.delete(found, twins)) == list(np.delete(truth, twins))
            assert sorted(found) == sorted(truth)


@pytest.mark.parametrize("handling", ["shuffle and renumber", "reverse", "filter and renumber"])
def test_rows_with_nothing_in_common_are_refused(handling):
    before = table(0, 6)[["a", "b", "row"]]
    after = HANDLINGS[handling](before).assign(a=lambda t: t.a + t.b, b=lambda t: t.a - 3 * t.b)
    with pytest.raises(CannotMeasure, match="could not be matched"):
        match(before, after)


def test_two_counters_are_not_taken_for_each_other():
    before = table(0, 6)[["a", "row"]].assign(counter=range(200))
    after = before.sample(frac=1, random_state=0).assign(a=lambda t: t.a**2, counter=range(200))
    with pytest.raises(CannotMeasure):
        match(before, after, CONTAINERS["array"])


def test_a_step_on_some_rows_finds_them_among_all():
    whole = table(0, 6)
    found, truth = match(whole[whole["flag"] == 1], whole.sample(frac=1, random_state=0))
    assert found == truth
