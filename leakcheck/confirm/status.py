"""The exit status of `confirm`, where 0 means that the program is cleared."""

from __future__ import annotations

from leakcheck.confirm.measurement import Confirmation

_FOR_THE_USER_TO_JUDGE = "LK108"
"""A column that gives the label away may be a fair one, however much it moves the score."""


def exit_status(result: Confirmation) -> int:
    if result.interrupted:
        return 130
    verdicts = [(finding, measured.verdict) for finding, measured in result.measurements.items()]
    judged = [(f, verdict) for f, verdict in verdicts if f.code != _FOR_THE_USER_TO_JUDGE]
    serious = {verdict for finding, verdict in judged if finding.level != "note"}
    if "inconclusive" in serious or any(verdict == "confirmed" for _, verdict in judged):
        return 1
    return 2 if "not-run" in serious or result.report.errors or not result.scored else 0
