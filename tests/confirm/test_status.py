"""Status 0 means that a score was measured, and that nothing is left in doubt."""

from pathlib import Path

import pytest

from leakcheck.confirm.measurement import Confirmation, Measurement
from leakcheck.confirm.status import exit_status
from leakcheck.core.finding import Finding, Location
from leakcheck.project.results import Report

FIXTURES = Path(__file__).parents[2] / "fixtures"
SELECTION = (FIXTURES / "LK101/leaky.py").read_text()


@pytest.mark.parametrize(
    ("outcomes", "status"),
    [
        ([], 0),
        (["LK101 error negligible", "LK305 warning refuted"], 0),
        (["LK401 note inconclusive", "LK302 note not-run", "LK108 note confirmed"], 0),
        (["LK401 note confirmed"], 1),
        (["LK101 warning inconclusive"], 1),
        (["LK101 error confirmed", "LK102 error not-run"], 1),
        (["LK101 error negligible", "LK102 warning not-run"], 2),
    ],
)
def test_the_status_follows_the_verdicts(outcomes, status):
    at = Location("train.py", None, 1, 1, 1, 2)
    measurements = {
        Finding(code, "", level, at, "", "", ""): Measurement(verdict=verdict, reason="")
        for code, level, verdict in map(str.split, outcomes)
    }
    result = Confirmation(Report(list(measurements), []), measurements, scored=True)
    assert exit_status(result) == status


@pytest.mark.parametrize("program", ["size = 3", "raise SystemExit(0)\n" + SELECTION])
def test_a_program_that_gives_no_score_is_not_cleared(program, leakcheck, write):
    assert leakcheck("confirm", write("train.py", program)).returncode == 2


def test_a_sound_program_is_cleared(leakcheck):
    assert leakcheck("confirm", FIXTURES / "LK101/clean.py").returncode == 0


def test_a_baseline_hides_nothing(leakcheck, confirm, write):
    leakcheck(write("train.py", SELECTION), "--write-baseline", "known.json")
    write("leakcheck.toml", 'baseline = "known.json"')
    assert leakcheck("train.py").returncode == 0
    done = confirm("train.py", "--select=LK101", "--repeats=5")
    assert (done.returncode, [finding["code"] for finding in done.findings]) == (1, ["LK101"])


def test_an_option_of_the_program_is_sent_behind_the_dashes(leakcheck, write):
    result = leakcheck("confirm", write("train.py", SELECTION), "--trees", "50")
    assert result.returncode == 2
    assert "--trees" in result.stderr and "arguments go after `--`" in result.stderr


def test_one_failure_is_told_once_for_all_findings(leakcheck, write):
    program = "import absent_package\n" + (FIXTURES / "several/study.py").read_text()
    result = leakcheck("confirm", write("train.py", program))
    assert result.returncode == 2
    assert result.stdout.count("absent_package") == 1 and "for the same reason" in result.stdout
