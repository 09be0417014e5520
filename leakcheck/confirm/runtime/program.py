"""Runs the user's scripts and notebooks, one stage after another, in this one process."""

from __future__ import annotations

import ast
import builtins
import gc
import importlib
import importlib.util
import json
import os
import runpy
import sys
import types
from collections.abc import Callable
from typing import Any

from . import caches, notebooks, pools
from .protocol import NOTES, Cell, Setup, Stage
from .run import brief
from .shell import Shell
from .slicing import turn_of
from .usercode import UserCode, file_name, place_of

printed: list[str] = []
"""What the program has written to standard output and standard error."""


class Program:
    def __init__(self, setup: Setup, refusal: Callable[[], str | None]) -> None:
        self._setup, self._refusal = setup, refusal
        self._code = UserCode(setup)
        self._kernel = notebooks.Kernel()
        self._notes = os.path.join(setup["scratch"], NOTES)
        self._failures: list[tuple[bool, str]] = []
        """Of the cells that were passed over, each with whether a score may depend on it."""
        self._running: list[str] = []

    def execute(self) -> str | None:
        """Run it to its end, and say what it died of, or why a score may be missing."""
        self._code.serve_imports()
        pools.install()
        caches.bypass_libraries()
        for stream in (sys.stdout, sys.stderr):
            stream.write = _recording(stream.write)  # type: ignore[method-assign]
        shell = Shell(self._setup, self._include, self._note)
        vars(builtins).update({caches.FORGET: caches.forget}, get_ipython=lambda: shell, __="")
        vars(builtins).update(display=lambda *values, **_: print(*values))  # exports use it too
        installed, environment = list(sys.path), dict(os.environ)
        for at, stage in enumerate(self._setup["stages"]):
            if at:
                self._start_over(environment)
            sys.path[:] = [*stage["imports_from"], *installed, *self._setup["search_path"]]
            try:
                self._run_stage(stage)
            except SystemExit as exit:
                if exit.code:
                    return self._exited(stage, exit)
            except BaseException as error:
                return f"the program stopped{self._explain(error)}"
        return max(self._failures, key=lambda failure: failure[0])[1] if self._failures else None

    def _run_stage(self, stage: Stage) -> None:
        path = stage["path"]
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        sys.argv = [path, *stage["arguments"]]
        os.chdir(stage["folder"])
        if path.lower().endswith((".ipynb", ".qmd")):
            sys.path.insert(0, "")  # so that imports follow `%cd`
        else:
            main.__file__ = path
            main.__package__ = stage["module"].rpartition(".")[0] or _enter_package(path)
        if stage["module"]:
            main.__spec__ = importlib.util.spec_from_file_location(stage["module"], path)
            if main.__package__:
                importlib.import_module(main.__package__)
        self._run_file(path, self._code.cells(path) or [], vars(main))

    def _start_over(self, environment: dict[str, str]) -> None:
        """Leave of a stage only its files, with those closed that it left open."""
        from .seeds import seed_everything

        vars(sys.modules["__main__"]).clear()
        self._code.forget_imports()
        gc.collect()
        importlib.invalidate_caches()
        environment = {**environment, "TMPDIR": os.environ.get("TMPDIR", "")}
        os.environ.clear()
        os.environ.update(environment)
        seed_everything()

    def _run_file(self, path: str, cells: list[Cell], namespace: dict[str, Any]) -> None:
        self._running.append(path)
        try:
            for at, cell in enumerate(cells):
                if cell["may_fail"]:
                    self._run_cell(path, cell, cells[at + 1 :], namespace)
                else:
                    self._run_script(path, self._code.parse(path, cell), namespace)
        finally:
            self._running.pop()

    def _run_script(self, path: str, tree: ast.Module, namespace: dict[str, Any]) -> None:
        namespace["__doc__"] = ast.get_docstring(tree, clean=False)
        kernel = notebooks.Kernel()
        for statement in tree.body:
            with turn_of(statement, path, namespace) as runs:
                if runs:
                    kernel.evaluate(statement, path, namespace)

    def _run_cell(
        self, path: str, cell: Cell, later: list[Cell], namespace: dict[str, Any]
    ) -> None:
        try:
            tree = self._code.parse(path, cell)
        except SyntaxError as error:
            return self._pass_over(error, matters=False)
        for failure, lost in self._kernel.run(tree, file_name(path, cell), namespace):
            code = "\n".join(each["code"] for each in later)
            matters = notebooks.matters(lost, code, self._setup["passive"])
            self._pass_over(failure, bool(self._running[1:]) or matters)

    def _pass_over(self, error: BaseException, matters: bool) -> None:
        failure = f"a cell fails{self._explain(error)}"
        self._failures.append((matters, failure))
        self._note(failure)

    def _include(
        self, name: str, arguments: list[str], namespace: dict[str, Any], shares: bool
    ) -> None:
        """What `%run` does. Databricks and Quarto look beside the notebook."""
        folders = [os.getcwd(), os.path.dirname(self._running[-1])]
        paths = [os.path.join(f, name + end) for f in folders for end in ("", ".py", ".ipynb")]
        if not (path := next((os.path.abspath(p) for p in paths if os.path.isfile(p)), None)):
            raise FileNotFoundError(f"there is no file {name} to run")
        cells = self._code.cells(path)
        if cells is None and path.endswith(".ipynb"):
            raise NotImplementedError(f"`%run` needs the name of {name} written out")
        if cells and cells[0]["may_fail"]:
            return self._run_file(path, cells, namespace)
        own = namespace if shares else {"__name__": "__main__"}
        own["__file__"] = path
        given, sys.argv = sys.argv, [path, *arguments]
        sys.path.append(os.path.dirname(path))
        try:
            if cells is None:
                own.update(runpy.run_path(path, own, "__main__"))
            else:
                self._run_file(path, cells, own)
        except SystemExit as exit:
            if exit.code:
                raise
        finally:
            sys.argv = given
            namespace.update({key: value for key, value in own.items() if key[:2] != "__"})

    def _note(self, text: str) -> None:
        with open(self._notes, "a", encoding="utf-8") as file:
            file.write(json.dumps(text) + "\n")

    def _exited(self, stage: Stage, exit: SystemExit) -> str:
        if stage is self._setup["stages"][-1]:
            return f"the program exited with {exit.code!r}; its arguments, if any, go after `--`"
        name = os.path.basename(stage["path"])
        return f'{name} exited with {exit.code!r}; give its arguments, if any, as "{name} ARGS"'

    def _explain(self, error: BaseException) -> str:
        advice = ""
        if isinstance(error, ModuleNotFoundError):
            advice = "; install it, or name the program's interpreter with --python"
        elif isinstance(error, FileNotFoundError):
            advice = (
                "; run leakcheck from the folder that the program expects, with its data in place,"
                " or name first the stage that writes the file"
            )
        elif (refused := self._refusal()) and _may_be_refusal(error):
            advice = f"; leakcheck had kept it from {refused}, which --allow-network permits"
        cause: BaseException | None = error
        while cause and "--allow-" not in str(cause):
            cause = cause.__context__
        place = place_of(error)
        return f"{f' at {place}' if place else ''} with {brief(cause or error)}{advice}"


def _may_be_refusal(error: BaseException) -> bool:
    return not isinstance(error, (LookupError, NameError, TypeError, AttributeError, ImportError))


def _recording(write: Callable[[str], int]) -> Callable[[str], int]:
    def record(text: str) -> int:
        printed.append(text)
        return write(text)

    return record


def _enter_package(entry: str) -> str | None:
    """Let a module of a package use relative imports, as under `python -m`."""
    folder = os.path.dirname(entry)
    parts: list[str] = []
    while os.path.exists(os.path.join(folder, "__init__.py")):
        folder, name = os.path.split(folder)
        parts.insert(0, name)
    if parts:
        sys.path.insert(1, folder)
    return ".".join(parts) or None
