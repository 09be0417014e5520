"""`--fix` and `--diff`: making or showing the fixes, and saying what was done."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path

import click

from leakcheck.core.finding import FileError, Finding
from leakcheck.driver.repairs import Repair, repair
from leakcheck.project.results import Report
from leakcheck.report.output import emit, say, warn
from leakcheck.report.patch import patch, preview
from leakcheck.report.wording import counted, display_path, printable

Recheck = Callable[..., Report]


def show_diff(
    report: Report, run: Recheck, piped: dict[Path, bytes], unsafe: bool, output: Path | None
) -> bool:
    """Print what `fix` would change, and tell whether that is anything."""
    repairs = repair(report.findings, run, piped, unsafe)
    warn(report.errors)
    is_read = output is None and sys.stdout.isatty()
    emit(preview(repairs) if is_read else patch(repairs), output, "diff")
    _tell("Would fix", repairs, [] if unsafe else report.findings)
    return bool(repairs)


def fix(report: Report, run: Recheck, piped: dict[Path, bytes], unsafe: bool) -> Report:
    """Make the fixes, and report what is left. Piped code goes back to standard output."""
    made, failures = [], []
    for each in repair(report.findings, run, piped, unsafe):
        try:
            if piped:
                piped[each.path] = each.data
            else:
                each.write()
            made.append(each)
        except OSError as error:
            failures.append(FileError(str(each.path), f"not fixed: {error.strerror or error}"))
    for content in piped.values():
        click.echo(content, nl=False)
    if made:
        report = run({})
    _tell("Fixed", made, [] if unsafe else report.findings)
    report.errors += failures
    return report


def _tell(verb: str, repairs: list[Repair], left: list[Finding]) -> None:
    fixed = [finding for each in repairs for finding in each.fixed]
    for finding in fixed:
        if finding.fix and finding.fix.risk:
            name = f"{display_path(finding.location.path)}: {finding.code}"
            say(printable(f'{name}: "{finding.fix.title}" is unsafe: {finding.fix.risk}.'))
    summary = f"{verb} {counted(len(fixed), 'finding')}."
    if held := sum(1 for finding in left if finding.fix and not finding.fix.is_safe):
        summary += f" --unsafe-fixes would try {held} more."
    say(summary)
