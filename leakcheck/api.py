"""Checking files and folders: what the command itself calls."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from leakcheck.config import Settings
from leakcheck.engine import analyse_entry, combine, wanted
from leakcheck.finding import FileError, Report
from leakcheck.project import Project, find_root
from leakcheck.sources.discovery import walk


def check(paths: Iterable[str | Path], settings: Settings | None = None) -> Report:
    settings = settings or Settings()
    report = Report()
    roots: dict[Path, set[str]] = {}
    for given in paths:
        path = Path(os.path.abspath(given))
        if not path.exists():
            report.errors.append(FileError(str(path), "no such file or folder"))
            continue
        files = walk(path) if path.is_dir() else [str(path)]
        roots.setdefault(find_root(path), set()).update(files)
    for root, asked in roots.items():
        project = Project(root)
        entries = sorted(asked | project.importers(asked))
        outcomes = [analyse_entry(project, entry)[0] for entry in entries]
        findings = [f for f in combine(outcomes) if f.location.path in asked]
        for finding in wanted(findings, project, settings):
            if finding.level == "note" and not settings.is_strict(finding.location.path):
                report.hidden_notes += 1
            else:
                report.findings.append(finding)
        report.errors += [e for outcome in outcomes for e in outcome.errors if e.path in asked]
        report.files += len(asked)
        report.splits += len({split for outcome in outcomes for split in outcome.splits})
    return report
