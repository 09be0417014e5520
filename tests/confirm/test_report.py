"""The bottom line, in the terminal and on the page."""

import random
import re
from pathlib import Path

import click
import pytest

from leakcheck.confirm.measurement import Confirmation, Measurement, Total
from leakcheck.confirm.report import charts, render
from leakcheck.confirm.report.figures import Figures
from leakcheck.core.finding import Finding, Location
from leakcheck.project.results import Report

SCRIPT = str(Path(__file__).parents[2] / "fixtures/LK101/leaky.py")


def finding(code, line):
    at = Location(SCRIPT, None, line, 1, line, 6)
    return Finding(code, "a-mistake", "error", at, "It leaks.", "here", "Mend it.")


def figures(written, honest, lower_is_better=False, **others):
    gap = honest - written if lower_is_better else written - honest
    return {
        "verdict": "confirmed",
        "metric": "rmse" if lower_is_better else "accuracy",
        "model": "Forest",
        "score_at": Location(SCRIPT, None, 14, 1, 14, 6),
        "lower_is_better": lower_is_better,
        "bounds": (0, None if lower_is_better else 1),
        "reported": written * 0.99,
        "honest": honest * 0.99,
        "mean_reported": written,
        "mean_honest": honest,
        "gap": gap,
        "low": gap - 0.04,
        "high": gap + 0.04,
        "repeats": 10,
        "threshold": 0.01,
        "scores": [(written, honest), (written * 0.98, honest * 0.9)],
    } | others


@pytest.fixture
def result():
    first, second, third = finding("LK101", 10), finding("LK104", 11), finding("LK203", 13)
    measurements = {
        first: Measurement(**figures(1, 0.7)),
        second: Measurement(**figures(1, 0.8)),
        third: Measurement(verdict="not-run", reason="it was never reached"),
    }
    sound = figures(0.5, 0.5, verdict="refuted", model="<Dummy>\x1b", repeats=1)
    totals = [
        Total(**sound),
        Total(**figures(1, 0.65), shares=[(first, 0.3), (second, 0.2)], left=[third]),
    ]
    return Confirmation(Report(list(measurements), []), measurements, totals=totals)


def test_the_worst_score_comes_first_with_what_is_left_in(result):
    text = click.unstyle(render(result, "text", []))
    assert text.startswith("accuracy of Forest, ") and "\x1b" not in text
    assert "1.000 as written, 0.650 with some mistakes undone, gap +0.350" in text
    assert text.index("not undone: LK203") < text.index("<Dummy>") < text.index("LK101 a-")


def test_the_page_opens_with_the_bottom_line_and_keeps_text_as_text(result):
    page = render(result, "html", ["<cell> fails"]).partition("<body>")[2]
    assert re.findall(r"<b\b.*?>(.*?)</b>", page)[:3] == ["1.000", "0.650", "+0.350"]
    assert "&lt;Dummy&gt;" in page and "&lt;cell&gt; fails" in page


@pytest.mark.parametrize("lower_is_better", [False, True])
def test_figures_subtract_and_charts_keep_to_the_metric(lower_is_better):
    draw = random.Random(0)
    for _ in range(300):
        scale = 10 ** draw.randint(-4, 6) if lower_is_better else 1
        written, honest = (draw.choice([1, draw.random()]) * scale for _ in range(2))
        shares = [(finding("LK101", n), draw.uniform(-0.2, 0.6) * scale) for n in range(1, 4)]
        total = Total(**figures(written, honest, lower_is_better), shares=shares)
        shown = Figures(total)
        difference = (float(shown.written) - float(shown.honest)) * (-1) ** lower_is_better
        assert float(shown.gap) == pytest.approx(difference, abs=1e-9 * scale)
        assert float(shown.gap) == pytest.approx(total.gap, abs=0.011 * max(written, honest, scale))
        axis = charts.descent(total).axis
        assert 0 <= axis.low <= min(written, honest) and max(written, honest) <= axis.high
        assert lower_is_better or axis.high <= 1


@pytest.mark.parametrize(("gaps", "steps"), [([0.3, 0.3], 2), ([0.1, 0.1], 3), ([0.4, -0.1], 2)])
def test_the_descent_ends_at_the_honest_score(gaps, steps):
    shares = [(finding("LK101", line), gap) for line, gap in enumerate(gaps, 1)]
    chart = charts.descent(Total(**figures(0.9, 0.6), shares=shares))
    level = chart.written
    for step in chart.steps:
        level -= step.new[1] if step.gap > 0 else -step.new[1]
    assert (len(chart.steps), level) == (steps, pytest.approx(chart.honest, abs=0.05))
