"""The programs that DVC and Make run, and their arguments."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile

from leakcheck.project.configuration import lookup_name
from leakcheck.project.modules import Project
from leakcheck.syntax import Source

_WORKFLOWS = ("dvc.yaml", "Makefile")
_COMMAND = re.compile(
    r"#.*|(?<![\w./-])([\w./-]++)(?<=\.py)|(?<![\w./-])([\w./-]++)(?<=\.ipynb)| -m ++([\w.]++)"
)
_RUN = re.compile(
    r"(?:\bpython[\d.]*+|\$\(PYTHON\w*+\)) ++(?:-u ++)?(?:-m ++)?([\w./-]++)([^\n#]*+)"
)
_END = ("&&", "||", "|", ";", ">", ">>")


def scheduled(project: Project) -> set[str]:
    """The files that a workflow at the top of the project names."""
    programs = set()
    for name in _WORKFLOWS:
        with suppress(OSError):
            text = (project.root / name).read_text("utf-8", "replace")
            for script, notebook, module in _COMMAND.findall(text):
                path = script or notebook or module.replace(".", "/") + ".py"
                programs.add(os.path.normpath(project.root / path))
    return programs


def arguments_given(program: Source, load: Callable[[Source, str], Source | None]) -> list[str]:
    """The words after a program's name, if the workflows run it in just one way."""
    commands = set()
    for workflow in filter(None, (load(program, lookup_name(name, 0)) for name in _WORKFLOWS)):
        for name, rest in _RUN.findall(workflow.text.replace("\\\n", " ")):
            if re.split(r"[./]", name.removesuffix(".py"))[-1] == program.path.stem:
                with suppress(ValueError):  # A quote is left open.
                    commands.add(tuple(takewhile(lambda w: w not in _END, shlex.split(rest))))
    return list(commands.pop()) if len(commands) == 1 else []
