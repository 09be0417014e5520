"""The reports of `confirm`. JSON and SARIF are those of `check`, with the measurements added."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from leakcheck.confirm.measurement import Confirmation
from leakcheck.confirm.report import fields, text
from leakcheck.confirm.report.text import summary
from leakcheck.core.finding import Finding
from leakcheck.report import json, sarif

__all__ = ["render", "summary"]


def render(result: Confirmation, format_: str, notes: Sequence[str]) -> str:
    if format_ == "text":
        return text.render(result)
    if format_ == "html":
        from leakcheck.confirm.report import html

        return html.render(result, notes)
    measurements = result.measurements
    if format_ == "sarif":  # its viewers show the message, and seldom the properties
        measurements = {
            replace(f, message=f"{f.message} ({measured.verdict}: {measured.reason})"): measured
            for f, measured in measurements.items()
        }
    report = replace(result.report, findings=list(measurements))

    def extras(finding: Finding) -> dict[str, object]:
        return {"measurement": fields.of_measurement(measurements[finding])}

    if format_ == "sarif":
        return sarif.render(report, extras)
    totals = [fields.of_total(total) for total in result.totals]
    return json.render(report, extras, totals=totals, notes=list(notes))
