"""`%load_ext leakcheck`: after each cell, the findings that it adds to the session."""

from __future__ import annotations

import sys
import traceback
from concurrent.futures import Future, wait
from pathlib import Path
from typing import Any

from leakcheck.core.finding import Finding
from leakcheck.editor.buffers import Buffer, Request, Result
from leakcheck.editor.checker import Checker
from leakcheck.project.modules import Project
from leakcheck.report.text import render_findings
from leakcheck.syntax import Source
from leakcheck.syntax.lexing import Lines, statement_spans

PATIENCE = 0.2
"""Seconds that a cell waits for its check. Later findings are shown under the next cell."""

_START_UP = 3.0
_sessions: dict[Any, Session] = {}


class Session:
    def __init__(self, shell: Any) -> None:
        self._checker = Checker()
        self._cells: dict[int, str] = {}
        """By the number of their prompt."""
        self._shown: set[object] = set()
        self._pending: Future[Result] | None = None
        self._colour = str(shell.colors).lower() != "nocolor"

        history = shell.history_manager
        failed = getattr(history, "exceptions", {})
        for _, number, code in history.get_range(raw=True):
            self._cells[number] = "" if number in failed else code
        # Wait for the worker's imports here, and not in the user's next cell.
        self._check(_START_UP)

    def after_cell(self, outcome: Any) -> None:
        if outcome is None or outcome.error_before_exec or not outcome.info.store_history:
            return
        try:
            code = outcome.info.raw_cell
            if outcome.error_in_exec:
                code = _completed_part(code, outcome.error_in_exec)
            self._cells[outcome.execution_count] = code
            self._check(PATIENCE)
        except Exception as error:
            self._say(f"leakcheck: internal error ({type(error).__name__}: {error})")

    def close(self) -> None:
        self._checker.close()

    def _check(self, patience: float) -> None:
        if self._pending:
            if not self._pending.done():
                return
            late = self._pending.result()
            self._show(late)
            if late.seconds > PATIENCE:
                patience = 0  # The next will be as slow, so waiting would be in vain.
        cells = tuple(self._cells.get(n, "") for n in range(1, max(self._cells, default=0) + 1))
        buffer = Buffer(Path.cwd() / "session", cells, is_notebook=True)
        self._pending = self._checker.submit(Request(buffer, typing=True, as_program=True))
        if wait([self._pending], patience).done:
            result, self._pending = self._pending.result(), None
            self._show(result)

    def _show(self, result: Result) -> None:
        for problem in filter(None, [result.bad_config, *result.refusals]):
            self._say(f"leakcheck: {problem}")
        if not result.buffer:
            return
        project = Project(result.buffer.path.parent, [result.buffer.source()])
        new = [
            finding
            for finding in result.findings
            if self._is_new(_identity(finding, project.source(finding.location.path)))
        ]
        if new:
            print(render_findings(new, project.source, color=self._colour), end="", file=sys.stderr)

    def _say(self, message: str) -> None:
        if self._is_new(message):
            print(message, file=sys.stderr)

    def _is_new(self, identity: object) -> bool:
        new = identity not in self._shown
        self._shown.add(identity)
        return new


def _identity(finding: Finding, source: Source) -> object:
    """The same for a cell that is run again, under another number."""
    at = finding.location
    block = source.cell(at.cell)
    return finding.code, block and block.original[slice(*block.logical_line(at.line))].strip()


def _completed_part(cell: str, error: BaseException) -> str:
    """A failed cell up to the top-level statement that raised."""
    frames = traceback.walk_tb(error.__traceback__)
    line = next((line for frame, line in frames if frame.f_code.co_name[0] == "<"), 1)
    # IPython numbers the lines after it has dropped the leading blank ones.
    blank = len(Lines(cell[: len(cell) - len(cell.lstrip())]).starts) - 1
    starts = Lines(cell).starts
    failure = starts[min(line + blank, len(starts)) - 1]
    return cell[: max((start for start, _ in statement_spans(cell) if start <= failure), default=0)]


def load_ipython_extension(shell: Any) -> None:
    unload_ipython_extension(shell)
    session = _sessions[shell] = Session(shell)
    shell.events.register("post_run_cell", session.after_cell)


def unload_ipython_extension(shell: Any) -> None:
    if session := _sessions.pop(shell, None):
        shell.events.unregister("post_run_cell", session.after_cell)
        session.close()
