"""The programs that DVC and Make run."""

from __future__ import annotations

import os
import re
from contextlib import suppress

from leakcheck.project.modules import Project

_FILES = ("dvc.yaml", "Makefile", "makefile", "GNUmakefile")
_PROGRAM = re.compile(r"#.*|(?<![\w./-])([\w./-]+\.(?:py|ipynb))\b| -m +([\w.]+)")


def scheduled(project: Project) -> set[str]:
    """The files that a workflow at the top of the project names."""
    programs = set()
    for name in _FILES:
        with suppress(OSError):
            text = (project.root / name).read_text("utf-8", "replace")
            for script, module in _PROGRAM.findall(text):
                path = script or module.replace(".", "/") + ".py"
                programs.add(os.path.normpath(project.root / path))
    return programs
