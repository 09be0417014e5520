"""A comparison's numbers as they are shown: rounded alike, so that they subtract."""

from __future__ import annotations

import math

from leakcheck.confirm.measurement import Comparison, Total
from leakcheck.core.finding import Finding, Location
from leakcheck.report.wording import display_path


class Figures:
    """Each is empty if it was not measured."""

    def __init__(self, compared: Comparison) -> None:
        sides = [compared.mean_reported, compared.mean_honest]
        if None in sides and compared.repeats < 2:
            sides = [compared.reported, compared.honest]
        known = [abs(v) for v in (*sides, compared.reported) if v and math.isfinite(v)]
        is_error = compared.lower_is_better or max(known, default=0) > 1
        self._decimals = _decimals(max(known, default=1)) if is_error else 3
        self.sides = sides
        """As written and honest, as the gap compares them."""
        self.written, self.honest = map(self.number, sides)
        self.own_written, self.own_honest = map(self.number, (compared.reported, compared.honest))
        self.gap = self.number(compared.gap, "+")
        if self.gap and self.written and self.honest:
            shown = float(self.written) - float(self.honest)
            self.gap = self.number(-shown if compared.lower_is_better else shown, "+")
        low, high = self.number(compared.low, "+"), self.number(compared.high, "+")
        is_exact = compared.low == compared.high and compared.repeats == 1
        self.interval = low and ("exact" if is_exact else f"{low} to {high}")

    def number(self, value: float | None, sign: str = "") -> str:
        if value is None:
            return ""
        return f"{value:{sign}.3g}" if abs(value) >= 1e12 else f"{value:{sign}z.{self._decimals}f}"


def _decimals(size: float) -> int:
    """For at least three digits."""
    return 0 if size >= 1000 else 2 if size >= 10 else max(3, 2 - math.floor(math.log10(size)))


def is_spoiled(total: Total) -> bool:
    return bool(total.shares or total.left)


def by_importance(totals: list[Total]) -> list[Total]:
    return sorted(totals, key=lambda total: (not is_spoiled(total), total.weight))


def score_name(compared: Comparison) -> str:
    metric = compared.metric or "score"
    return f"{metric} of {compared.model}" if compared.model else metric


def line_of(at: Location | None) -> str:
    """Such as `train.py:14` or `study.ipynb:cell 3:2`."""
    return f"{display_path(at.path)}:{f'cell {at.cell}:' if at.cell else ''}{at.line}" if at else ""


def finding_name(finding: Finding) -> str:
    return f"{finding.code} {finding.name}"
