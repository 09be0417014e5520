"""DVC and Make: the words of a program's command are its `sys.argv`."""

from __future__ import annotations

from leakcheck.project.workflows import arguments_given
from leakcheck.python.settings import setting
from leakcheck.python.values import Items
from leakcheck.semantics.run import Run
from leakcheck.syntax import Source


def give_arguments(run: Run, program: Source) -> None:
    if "argv" in program.text and (words := arguments_given(program, run.modules.load)):
        known = ([] if "$" in word else [word] for word in (program.path.name, *words))
        run.modules.by_name["sys.argv"] = Items(setting(run, object(), word) for word in known)
