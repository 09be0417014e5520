"""How often the intervals and verdicts of `leakcheck confirm` are right, for each operator.

`confirm` measures a program on many seeds, and the mean of those gaps is taken for the truth. Its
stopping rule then runs again and again on seeds drawn from them: as they are, for the coverage,
and with the gaps moved to just where `confirmed`, or `negligible`, would be wrong.
"""

from __future__ import annotations

import inspect
import json
import subprocess
import sys
from pathlib import Path

import click
import numpy as np

from leakcheck.confirm.questions import Question
from leakcheck.confirm.runtime.passes import blocks
from leakcheck.confirm.verdicts import compare_fixed

FIXTURES = Path(__file__).parent.parent / "fixtures"
ACCURACY = {"metric": "accuracy", "sign": 1, "root": None, "value": 0.9, "model": "", "score": 0}
# name: (the fixture, the scored rows, the share of the data that they are, the side that is fixed)
OPERATORS = {
    "a step that sees labels": ("LK101/leaky.py", 38, 0.25, ()),
    "a scaler": ("LK101/leaky_scaler.py", 143, 0.25, ()),
    "a step, in folds": ("LK102/leaky.py", 100, 1, ()),
    "the training part's fit": ("LK103/leaky.py", 450, 0.25, ()),
    "a sampler": ("LK104/leaky.py", 125, 0.25, ()),
    "a hidden column": ("LK105/leaky.py", 111, 0.25, ()),
    "copies kept together": ("LK107/leaky.py", 175, 0.25, ()),
    "a model, out of fold": ("LK201/leaky.py", 442, 1, ()),
    "a model without the scored rows": ("LK202/leaky.py", 100, 0.25, ()),
    "a choice, by halves": ("LK203/leaky.py", 50, 0.25, ()),
    "a choice, by folds": ("LK204/leaky.py", 60, 1, ()),
    "the latest rows": ("LK303/leaky.py", 125, 0.25, (1,)),
    "subjects kept together": ("LK304/leaky.py", 100, 0.25, ()),
    "a metric": ("LK404/leaky.py", 100, 0.25, ()),
}


class Drawn:
    """Stands for the passes: `draw(seed)` gives a score as written and honest."""

    def __init__(self, draw, *, fixed=(), share=0.25, rows=250):
        self.draw, self.fixed, self.share, self.rows = draw, fixed, share, rows
        self.pairs, self.known = {}, {}

    def get(self, undos, reading, seed):
        return self.known.get((undos, reading, seed))

    def fetch(self, needs):
        for need in needs:
            side, seed = len(need.undos), max(need.seed, 0)
            if seed not in self.pairs:
                self.pairs[seed] = self.draw(seed)
            self.known[need] = {
                "value": self.pairs[seed][side],
                "held": "fixed" if side in self.fixed else str(seed),
                "rows": self.rows,
                "share": self.share,
                "folds": [],
                "resamples": [],
            }


def settle(samples, reading=ACCURACY, repeats=None, **fields):
    question = Question(**{"reading": 0, "undone": frozenset([0]), **fields})
    while (answer := question.answer(samples, reading, repeats)).aim(True, True):
        samples.fetch(answer.needs)
    return answer.compared


def measured_gaps(fixture, seeds):
    """In units of which the threshold is 0.01."""
    options = ["--format=json", f"--select={fixture[:5]}", f"--repeats={seeds}"]
    command = [sys.executable, "-m", "leakcheck", "confirm", FIXTURES / fixture, *options]
    [finding] = json.loads(subprocess.run(command, capture_output=True).stdout)["findings"]
    written, honest = np.transpose(finding["measurement"]["scores"])
    return (written - honest) * 0.01 / finding["measurement"]["threshold"]


def repeated(noise, gap, rng, fixed, **options):
    luck = rng.choice(noise) if fixed else 0  # the fixed split's, which no repeat averages out
    pairs = Drawn(lambda _: (0.9 + gap + rng.choice(noise), 0.9 + luck), fixed=fixed, **options)
    return settle(pairs)


def on_one_split(gap, rng):
    """Each row's difference in error follows its neighbour's, as in a series."""
    rows = np.convolve(rng.normal(0, 0.1, 303), [1, 0.5, 0.25, 0.125], "valid") + gap
    written, honest = (
        {
            "value": side.mean(),
            "rows": 300,
            "folds": [],
            "resamples": [side[b].mean() for b in SOME],
        }
        for side in (rows, np.zeros(300))
    )
    return compare_fixed(ACCURACY, (written, honest))


SOME = blocks(300)


def row(name, simulate, trials, natural=0.05):
    rng = np.random.default_rng(0)
    covered, confirmed, negligible = (
        np.mean([is_so(simulate(gap, rng)) for _ in range(trials)])
        for gap, is_so in (
            (natural, lambda found: found.low is not None and found.low <= natural <= found.high),
            (0.01, lambda found: found.verdict == "confirmed"),
            (0.0201, lambda found: found.verdict == "negligible"),
        )
    )
    print(f"| {name} | {covered:.1%} | {confirmed:.1%} | {negligible:.1%} |", flush=True)


@click.command(help=inspect.cleandoc(__doc__))
@click.option("--seeds", default=100, help="On which each program is measured.")
@click.option("--trials", default=300, help="Of the stopping rule, for each figure.")
def main(seeds, trials):
    print("| operator | interval covers the gap | wrongly confirmed | wrongly negligible |")
    print("| --- | --- | --- | --- |")
    for name, (fixture, rows, share, fixed) in OPERATORS.items():
        gaps = measured_gaps(fixture, seeds)
        noise, options = gaps - gaps.mean(), {"rows": rows, "share": share, "fixed": fixed}
        row(name, lambda g, rng, n=noise, o=options: repeated(n, g, rng, **o), trials, gaps.mean())
    row("any, on one fixed split", on_one_split, trials)

    def rarely(gap, rng):
        return settle(Drawn(lambda _: (0.9, 0.9 - 5 * gap * (rng.random() < 0.2))))

    row("a gap on one split in five", rarely, trials, 0.03)


if __name__ == "__main__":
    main()
