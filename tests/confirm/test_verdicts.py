"""Intervals and verdicts, with the stopping rule, on drawn gaps whose truth is known."""

import runpy
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from leakcheck.confirm import intervals

SIMULATION = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/calibration.py"))
ACCURACY, Drawn, settle = (SIMULATION[name] for name in ("ACCURACY", "Drawn", "settle"))
MAE = ACCURACY | {"metric": "mae", "sign": -1}


def normal(gap, noise, score=0.9, seed=0):
    rng = np.random.default_rng(seed)
    return lambda _: (score, score - rng.normal(gap, noise))


@pytest.mark.parametrize("freedom", [1, 2, 3, 4, 9, 29, 199])
@pytest.mark.parametrize("risk", [0.05, 0.001])
def test_student_quantiles(freedom, risk):
    assert intervals.student(freedom, risk) == pytest.approx(stats.t.isf(risk / 2, freedom))


def test_the_interval_of_a_spread():
    values = list(np.random.default_rng(0).normal(size=10))
    exact = np.std(values, ddof=1) * np.sqrt(9 / stats.chi2.ppf([0.975, 0.025], 9))
    assert intervals.spread_interval(values, 0.05) == pytest.approx(exact, rel=0.01)


@pytest.mark.parametrize(
    ("gap", "noise", "verdict"),
    [(0.3, 0.01, "confirmed"), (-0.1, 0.05, "confirmed"), (0, 0, "negligible")],
)
def test_the_figures_subtract(gap, noise, verdict):
    measured = settle(Drawn(normal(gap, noise)))
    assert measured.verdict == verdict and measured.low < gap < measured.high
    assert measured.mean_reported - measured.mean_honest == pytest.approx(measured.gap)


@pytest.mark.parametrize("repeats", [2, 3])
@pytest.mark.parametrize("gap", [0, 0.5])
def test_two_or_three_repeats_decide_nothing(gap, repeats):
    measured = settle(Drawn(normal(gap, 0.0001)), repeats=repeats, is_tame=True)
    assert (measured.verdict, measured.repeats) == ("inconclusive", repeats)


@pytest.mark.parametrize(("share", "repeats"), [(0.25, 6), (1, 4)])
def test_four_repeats_clear_a_mistake_only_if_each_holds_out_every_row(share, repeats):
    def verdict(repeats):
        return settle(Drawn(normal(0, 0.001), share=share), repeats=repeats, is_tame=True).verdict

    assert (verdict(repeats - 1), verdict(repeats)) == ("inconclusive", "negligible")


def test_an_error_is_flattered_by_being_low_and_judged_by_its_size():
    assert settle(Drawn(normal(-20, 1, score=100)), MAE).gap == pytest.approx(20, abs=1)
    assert settle(Drawn(normal(-0.2, 0.01, score=100)), MAE).verdict == "negligible"


def test_one_fixed_split_without_resamples_gets_no_interval():
    measured = settle(Drawn(normal(0.3, 0), fixed=(0, 1)))
    assert (measured.verdict, measured.low, measured.repeats) == ("inconclusive", None, 1)


def test_seeds_that_break_the_program_are_set_aside():
    measured = settle(Drawn(lambda seed: (0.5 + seed / 1000,) * 2 if seed else (0.9, 0.6)))
    assert (measured.gap, measured.repeats) == (pytest.approx(0.3), 1)


def rare(rng):
    return lambda _: (0.9, 0.9 - 0.101 * (rng.random() < 0.2))


def one_side_fixed(rng):
    fixed = rng.normal(0.8, 0.03)
    return lambda _: (rng.normal(0.8, 0.03), fixed)


@pytest.mark.parametrize(
    ("draw", "options", "gap", "wrong"),
    [
        (lambda rng: normal(0.01, 0.02, seed=rng), {}, 0.01, "confirmed"),
        (lambda rng: normal(0.0201, 0.01, seed=rng), {}, 0.0201, "negligible"),
        (lambda rng: normal(0.0201, 0.01, seed=rng), {"share": 1}, 0.0201, "negligible"),
        (rare, {}, 0.0202, "negligible"),
        (one_side_fixed, {"fixed": (1,)}, 0, "confirmed"),
    ],
    ids=[
        "on the threshold",
        "on twice the threshold",
        "in folds",
        "rare and large",
        "one side fixed",
    ],
)
def test_calibration(draw, options, gap, wrong):
    results = [settle(Drawn(draw(np.random.default_rng(n)), **options)) for n in range(200)]
    assert np.mean([measured.verdict == wrong for measured in results]) <= 0.05
    assert np.mean([measured.low <= gap <= measured.high for measured in results]) >= 0.93
