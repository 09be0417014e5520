"""What `confirm` is asked to run: scripts, notebooks, a module or a console script, in order."""

from __future__ import annotations

import os
import shlex
import shutil
import sys
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from leakcheck.confirm.caches import find_caches
from leakcheck.confirm.cells import runnable_cells
from leakcheck.confirm.runtime.protocol import Cell, Launch, Stage
from leakcheck.core.errors import ConfigError
from leakcheck.core.finding import Finding
from leakcheck.driver.engine import Diagnosis
from leakcheck.driver.inspection import Inspection
from leakcheck.lineage.trace import Trace
from leakcheck.project.modules import Project, find_root
from leakcheck.queries.crossings import stages_of
from leakcheck.report.wording import display_path
from leakcheck.syntax import Source, read_source
from leakcheck.syntax.includes import INCLUDE

_NOTEBOOKS = (".ipynb", ".qmd")
"""They run in their own folder."""


@dataclass
class Program:
    project: Project
    stages: list[Stage]
    notes: list[str] = field(default_factory=list)
    """What went otherwise than in a plain run, such as a cell that was passed over."""
    may_add: bool = True
    """Whether stages that the user has not named may be run."""
    added: int = 0
    """How many of the first stages the user has not named."""

    @property
    def paths(self) -> list[str]:
        return [stage["path"] for stage in self.stages]

    def reach_back(self, inspection: Inspection) -> list[Diagnosis]:
        """Put first the earlier stages that its mistakes need, and give those mistakes."""
        missing: dict[str, None] = {}
        own = set()
        for (trace,), diagnoses in inspection.programs.values():
            for diagnosis in diagnoses:
                spanned = stages_of(diagnosis.mistake)
                if trace.stages[spanned[-1]] in self.paths:
                    own.add(diagnosis.finding)
                    missing |= dict.fromkeys(_from_on(trace, spanned))
            missing = {p: None for p in (*trace.stages, *missing) if p in missing}
        earlier = [path for path in missing if path not in self.paths]
        names = " ".join(shlex.quote(display_path(path)) for path in earlier)
        if earlier and self.may_add and len(self.stages) == 1:
            self.stages[:0] = [_file(Path(path), []) for path in earlier]
            self.added = len(earlier)
            self.notes.append(f"its data comes from {names}, so each pass runs that first")
        elif earlier:
            self.notes.append(f"to measure what happens in earlier stages, name first: {names}")
        return [diagnosis for diagnosis in inspection.diagnoses if diagnosis.finding in own]

    def drop_added(self, failure: str) -> None:
        del self.stages[: self.added]
        self.may_add, self.added = False, 0
        self.notes = [f"with its earlier stages, {failure}"]

    def launch(
        self, code: Mapping[str, list[tuple[int | None, str]]], findings: Iterable[Finding]
    ) -> Launch:
        """How to run it, given the instrumented blocks of each file."""
        root = self.project.root
        roots = [str(folder) for folder in (root, root / "src") if folder.is_dir()]
        cells: dict[str, list[Cell]] = {}
        for path in (pending := list(code)):
            if path not in cells:
                source = self.project.source(path)
                plain = [(block.cell, block.code) for block in source.blocks]
                cells[path] = runnable_cells(source, code.get(path, plain))
                pending += self._included(source)
        return Launch(
            stages=self.stages,
            code=cells,
            caches=find_caches(self.project, findings),
            search_path=roots if code.keys() - self.paths else [],
        )

    def _included(self, source: Source) -> list[str]:
        """What it may `%run`. Only the run shows from which folder, so this goes by the name."""
        stems = {
            Path(name.removeprefix(INCLUDE)).stem
            for block in source.blocks
            for name in block.includes.values()
        }
        return (
            sorted(path for path in self.project.files if Path(path).stem in stems) if stems else []
        )


def _from_on(trace: Trace, stages: Iterable[int]) -> list[str]:
    """These stages of a trace, and all that read what they write."""
    found = set(stages)
    for read in trace.reads:
        if read.write and read.write.context.stage in found:
            found.add(read.context.stage)
    return [trace.stages[number] for number in found]


def find_program(
    names: Sequence[str], module: str | None, arguments: Sequence[str], python: str
) -> Program:
    """The arguments are the last stage's. A name may hold its own, as a shell would split it."""
    commands = [[name] if os.path.exists(name) else _words(name) for name in names]
    files = [Path(name) for name, *_ in commands if os.path.isfile(name)]
    root = find_root(files[-1] if files and not module else Path.cwd())
    stages, scripts = [], []
    for name, *own in commands:
        if os.path.isfile(name):
            stages.append(_file(Path(os.path.abspath(name)), own))
        else:
            scripts.append(script := _console_script(name, root, python))
            stages.append(_stage(script.path, own, [root, root / "src"]))
    if module:
        stages.append(_module(module, root))
    stages[-1]["arguments"] += arguments
    return Program(Project(root, scripts), stages)


def _words(command: str) -> list[str]:
    try:
        words = shlex.split(command)
    except ValueError:
        return [command]
    return words if words and (os.path.isfile(words[0]) or "." not in command) else [command]


def _stage(path: Path, arguments: list[str], first: Sequence[Path], module: str = "") -> Stage:
    return Stage(
        path=str(path),
        arguments=arguments,
        folder=str(path.parent if path.suffix.lower() in _NOTEBOOKS else Path.cwd()),
        imports_from=list(map(str, first)),
        module=module,
    )


def _file(path: Path, arguments: list[str]) -> Stage:
    if path.suffix.lower() not in (".py", *_NOTEBOOKS, ""):
        name = os.path.relpath(path)
        raise ConfigError(f"{name} is neither a script nor a notebook; arguments go after `--`")
    return _stage(path, arguments, [path.parent])


def _module(name: str, root: Path) -> Stage:
    for folder in (Path.cwd(), root, root / "src"):
        base = folder.joinpath(*name.split("."))
        for path, full in ((base / "__main__.py", f"{name}.__main__"), (Path(f"{base}.py"), name)):
            if path.is_file():
                return _stage(path, [], [Path.cwd(), folder], full)
    raise ConfigError(f"-m {name}: no such module, or package with a __main__.py, in {root}")


def _console_script(name: str, root: Path, python: str) -> Source:
    """As a script in the project's folder, so that its imports lead to the project's code."""
    if os.path.isdir(name):
        raise ConfigError(f"{name} is a folder; name the script, notebook or module to run")
    folders = os.pathsep.join([os.path.dirname(python), *os.get_exec_path()])
    text: str | bytes = b""
    if target := _declared_scripts(root).get(name):
        module, _, function = target.partition("[")[0].replace(" ", "").partition(":")
        name_only = function.partition(".")[0]
        text = f"import sys\nfrom {module} import {name_only}\nsys.exit({function}())\n"
    elif sys.platform != "win32" and (installed := shutil.which(name, path=folders)):
        text = Path(installed).read_bytes()
        text = text if text.startswith(b"#!") and b"python" in text[:500] else b""
    if not text:
        raise ConfigError(f"{name}: no such file, or console script of a Python package")
    return read_source(root / os.path.basename(name), text)


def _declared_scripts(root: Path) -> dict[str, str]:
    try:
        settings = tomllib.loads((root / "pyproject.toml").read_text("utf-8-sig"))
    except (OSError, ValueError):
        return {}
    poetry = settings.get("tool", {}).get("poetry", {})
    scripts = {**poetry.get("scripts", {}), **settings.get("project", {}).get("scripts", {})}
    return {name: target for name, target in scripts.items() if isinstance(target, str)}
