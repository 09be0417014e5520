import numpy as np
import pytest
from scipy import stats

from leakcheck.confirm import intervals
from leakcheck.confirm.verdicts import decide

ACCURACY = {"metric": "accuracy", "lower_is_better": False, "root": None, "value": 0.9}
MAE = ACCURACY | {"metric": "mae", "lower_is_better": True}


def trials(gap, noise, score=0.9, **fields):
    def run(seeds, resample):
        return [
            {
                "written": score,
                "honest": score - np.random.default_rng(seed).normal(gap, noise),
                "rows": 200,
                "split": str(seed),
                "design": "paired",
                **fields,
            }
            for seed in seeds
        ]

    return run


@pytest.mark.parametrize("freedom", [1, 2, 3, 4, 9, 29, 199])
def test_student_quantiles(freedom):
    assert intervals.student(freedom) == pytest.approx(stats.t.ppf(0.975, freedom))


def test_the_interval_of_a_spread():
    values = list(np.random.default_rng(0).normal(size=10))
    exact = np.std(values, ddof=1) * np.sqrt(9 / stats.chi2.ppf([0.975, 0.025], 9))
    assert intervals.spread_interval(values) == pytest.approx(exact, rel=0.01)


@pytest.mark.parametrize(
    ("gap", "noise", "verdict", "repeats"),
    [
        (0.3, 0.01, "confirmed", 5),
        (0.1, 0.05, "confirmed", 10),
        (-0.1, 0.05, "confirmed", 10),
        (0, 0, "negligible", 5),
        (0.01, 0.1, "inconclusive", 30),
    ],
)
def test_repeats_stop_once_the_verdict_is_clear(gap, noise, verdict, repeats):
    measured = decide(trials(gap, noise), ACCURACY)
    assert (measured.verdict, measured.repeats) == (verdict, repeats)
    assert measured.low < gap < measured.high


def test_an_error_is_flattered_by_being_low_and_judged_by_its_size():
    assert decide(trials(-20, 1, score=100), MAE).gap == pytest.approx(20, abs=1)
    assert decide(trials(-0.2, 0.01, score=100), MAE).verdict == "negligible"


def test_one_fixed_split_without_resamples_gets_no_interval():
    measured = decide(trials(0.3, 0, split="fixed"), ACCURACY)
    assert (measured.verdict, measured.low, measured.repeats) == ("inconclusive", None, 1)


def test_seeds_that_break_the_program_are_set_aside():
    def run(seeds, resample):
        return [
            trials(0, 0.1, 0.5)([s], False)[0] if s else trials(0.3, 0)([0], False)[0]
            for s in seeds
        ]

    measured = decide(run, ACCURACY)
    assert (measured.gap, measured.repeats) == (pytest.approx(0.3), 1)


def test_trials_that_end_in_time_still_count():
    def run(seeds, resample):
        return [trials(0.3, 0.1)([s], False)[0] if s < 4 else {"timed_out": True} for s in seeds]

    measured = decide(run, ACCURACY)
    assert (measured.verdict, measured.repeats) == ("confirmed", 4)
    assert "--timeout" in measured.reason
