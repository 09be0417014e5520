"""The reports of `confirm`. JSON and SARIF are those of `check`, with the measurements added."""

from __future__ import annotations

from dataclasses import replace

from leakcheck.confirm.measurement import Confirmation
from leakcheck.confirm.report import text
from leakcheck.confirm.report.text import summary
from leakcheck.report import json, sarif

__all__ = ["render", "summary"]


def render(result: Confirmation, format_: str) -> str:
    if format_ == "text":
        return text.render(result)
    if format_ == "html":
        from leakcheck.confirm.report import html

        return html.render(result)
    measurements = result.measurements
    if format_ == "sarif":  # its viewers show the message, and seldom the properties
        measurements = {
            replace(f, message=f"{f.message} ({measured.verdict}: {measured.reason})"): measured
            for f, measured in measurements.items()
        }
    report = replace(result.report, findings=list(measurements))
    return (sarif if format_ == "sarif" else json).render(  # type: ignore[no-any-return]
        report, lambda finding: {"measurement": measurements[finding].fields()}
    )
