"""Checking text that is still being written, again and again, without repeating work."""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from leakcheck.core.errors import ConfigError
from leakcheck.core.finding import FileError, Finding, Location
from leakcheck.core.fix import Fix, apply_edits
from leakcheck.driver.engine import Options
from leakcheck.driver.inspection import Inspection, inspect
from leakcheck.driver.repairs import bears_out
from leakcheck.policy.config import Settings
from leakcheck.project.modules import Project, find_root
from leakcheck.syntax import Block, Source, read_source
from leakcheck.syntax.notebook import Cell

_REMEMBERED_FILES = 200
_QUICK_CODE = 10_000
"""So many characters are analysed before anyone would notice."""


@dataclass(frozen=True)
class Buffer:
    """The unsaved text of a script, as one cell, or of a notebook."""

    path: Path
    cells: tuple[str, ...]
    is_notebook: bool

    def source(self, outputs: dict[str, str] | None = None) -> Source:
        if not self.is_notebook:
            return Source(self.path, [Cell(None, self.cells[0])])
        stored = outputs or {}
        numbered = enumerate(self.cells, 1)
        return Source(self.path, [Cell(n, text, stored.get(text, "")) for n, text in numbered])

    def fixed(self, fix: Fix) -> Buffer:
        cells = (
            apply_edits(text, [edit for edit in fix.edits if (edit.cell or 1) == number])
            for number, text in enumerate(self.cells, 1)
        )
        return replace(self, cells=tuple(cells))


@dataclass(frozen=True)
class Request:
    buffer: Buffer
    others: Sequence[Buffer] = ()
    last_parsed: Sequence[str | None] = ()
    """For each cell, the text that stands in for it while it is half typed."""
    typing: bool = False
    """Nothing but this buffer has changed since it was last checked."""
    fixes_at: frozenset[Location] = frozenset()
    """The findings whose fixes are wanted."""
    isolated: bool = False
    """Leave out its importers and the other stages, for a quick answer."""
    as_program: bool = False
    """Report in the modules that it imports too, and not as its importers use it."""


@dataclass
class Result:
    buffer: Buffer | None = None
    """The text that the findings refer to. None if it could not be checked."""
    findings: list[Finding] = field(default_factory=list)
    files: set[str] = field(default_factory=set)
    """The files that import it, or that it imports."""
    refusals: list[str] = field(default_factory=list)
    """Why it was not checked in full."""
    stands_alone: bool = False
    """Other programs took time to analyse, and made no difference to the findings."""
    bad_config: str | None = None
    seconds: float = 0
    """The processor time that it took."""


@dataclass
class _Surroundings:
    """What the disk says about a buffer, which typing does not change."""

    outputs: dict[str, str]
    importers: set[str] | None = None
    neighbours: dict[str, object] = field(default_factory=dict)


class _WarmProject(Project):
    def __init__(self, sources: list[Source], parsed: dict[str, Source], around: _Surroundings):
        super().__init__(find_root(sources[0].path), sources)
        self._earlier = dict(parsed)
        self._around = around
        self.remembered = around.neighbours

    def source(self, path: str | Path) -> Source:
        source = super().source(path)
        if earlier := self._earlier.pop(str(source.path), None):
            source.reuse(earlier)
        return source

    def importers(self, paths: Iterable[str]) -> set[str]:
        if self._around.importers is None:
            self._around.importers = super().importers(paths)
        return self._around.importers


class BufferChecker:
    def __init__(self) -> None:
        self._parsed: dict[str, Source] = {}
        self._surroundings: dict[Path, _Surroundings] = {}

    def check(self, request: Request) -> Result:
        start = time.process_time()
        try:
            return replace(self._check(request), seconds=time.process_time() - start)
        except ConfigError as error:
            return Result(bad_config=str(error))

    def _check(self, request: Request) -> Result:
        buffer, path, settings = request.buffer, str(request.buffer.path), Settings()
        if settings.excludes(path) and not request.as_program:
            return Result(buffer)
        if not (request.typing and buffer.path in self._surroundings):
            saved = read_source(buffer.path).cells if buffer.is_notebook else []
            outputs = {block.original: block.output for block in saved}
            self._surroundings[buffer.path] = _Surroundings(outputs)
        around = self._surroundings[buffer.path]

        source = self._parse(buffer, around)
        half_typed = {
            index: text
            for index, text in enumerate(request.last_parsed)
            if text is not None and self._is_half_typed(source.cells[index])
        }
        if half_typed:
            cells = tuple(half_typed.get(index, text) for index, text in enumerate(buffer.cells))
            buffer, typed = replace(buffer, cells=cells), source
            source = self._parse(buffer, around)
            source.reuse(typed)

        self._parsed.pop(path, None)
        others = [other.source() for other in request.others]
        project = _WarmProject([source, *others], self._parsed, around)
        options = Options(
            fixes=bool(request.fixes_at),
            isolated=request.isolated,
            as_programs=request.as_program,
            detailed=True,
        )
        inspection = inspect(project, {path}, settings, options)
        self._parsed |= {file: project.source(file) for file in inspection.files}
        self._parsed = dict(list(self._parsed.items())[-_REMEMBERED_FILES:])

        report = inspection.report

        def with_checked_fix(finding: Finding) -> Finding:
            """A fix gets the second check of `--fix`."""
            if finding.fix and finding.location in request.fixes_at:
                sources = [buffer.fixed(finding.fix).source(around.outputs), *others]
                trial = _WarmProject(sources, self._parsed, around)
                after = inspect(trial, {path}, settings, replace(options, fixes=False)).report
                if bears_out([finding], report, after):
                    return finding
            return replace(finding, fix=None)

        findings = list(map(with_checked_fix, report.findings))
        # Syntax errors are left to the editor's own Python support.
        refusals = [error.message for error in report.errors if not _is_syntax_error(error)]
        stands_alone = not request.as_program and _stands_alone(project, path, settings, inspection)
        return Result(buffer, findings, inspection.files, refusals, stands_alone)

    def _is_half_typed(self, block: Block) -> bool:
        """A notebook that is saved as text may have had broken cells all along."""
        earlier = self._parsed.get(str(block.source.path))
        known = len(earlier.errors) if earlier and block.script.cells else 0
        return sum(map(_is_syntax_error, block.errors)) > known

    def _parse(self, buffer: Buffer, around: _Surroundings) -> Source:
        source = buffer.source(around.outputs)
        if earlier := self._parsed.get(str(buffer.path)):
            source.reuse(earlier)
        return source


def _stands_alone(project: Project, path: str, settings: Settings, whole: Inspection) -> bool:
    traces = (trace for program in whole.programs.values() for trace in program.traces)
    others = {stage for trace in traces for stage in trace.stages} - {path}
    if not others or sum(len(project.source(file).text) for file in whole.files) < _QUICK_CODE:
        return False
    own = inspect(project, {path}, settings, Options(isolated=True, detailed=True))
    first, second = (
        [(f.location, f.level, f.message) for f in i.report.findings] for i in (own, whole)
    )
    return first == second


def _is_syntax_error(error: FileError) -> bool:
    return error.message.startswith("syntax error")
