"""Stands in for IPython: the magics and shell lines that can change what a notebook computes."""

from __future__ import annotations

import contextlib
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable
from typing import Any

from .protocol import Setup

_COMMAND = r"(?:^|[;&|(\n])[ \t]*(?:sudo\s+)?(?:[^\s;&|(]*/)?"
_NEVER = re.compile(
    rf"{_COMMAND}(?:[^\s;&|(/]+\s+-m\s+)?"
    r"(?:pip[\d.]*|uv|conda|mamba|apt|apt-get|jupyter|tensorboard|streamlit|ngrok|mlflow)\s"
)
"""They install, or serve until they are stopped."""
_DOWNLOADS = re.compile(rf"{_COMMAND}(?:wget|curl|gdown|kaggle|aws|gsutil|git\s+(?:clone|pull))\s")
_ALIASES = ("cat", "cp", "ls", "mkdir", "mv", "rm", "rmdir")
_TIMERS = ("time", "timeit", "capture", "prun")
_VARIABLE = re.compile(r"\{\{|\}\}|\$\$|\{([^{}]+)\}|\$(\w[\w.]*)")
_PYLAB = """
import numpy, matplotlib
from matplotlib import pylab, mlab, pyplot
from matplotlib.pylab import *
from numpy import *
from builtins import abs, max, min, round
np, plt = numpy, pyplot
"""


class Shell:
    """What `get_ipython()` gives. Magics that only show something do nothing."""

    def __init__(
        self,
        setup: Setup,
        run: Callable[[str, list[str], dict[str, Any], bool], None],
        note: Callable[[str], None],
    ) -> None:
        self._setup, self._run, self._note = setup, run, note
        self._earlier: list[str] = []

    def run_line_magic(self, name: str, line: str = "") -> Any:
        return self._magic(name, line, sys._getframe(1))

    def magic(self, text: str) -> Any:
        return self._magic(*text.lstrip("%").partition(" ")[::2], sys._getframe(1))

    def system(self, command: str) -> Any:
        return self._magic("system", command, sys._getframe(1))

    def getoutput(self, command: str) -> Any:
        return self._magic("sx", command, sys._getframe(1))

    def run_cell_magic(self, name: str, line: str, body: str) -> None:
        frame = sys._getframe(1)
        if name in _TIMERS and re.search(r"^[ \t]*[^\s%!#]", body, re.MULTILINE):
            exec(body, dict(frame.f_globals) if name == "timeit" else frame.f_globals)
        elif name in _TIMERS:
            for magic in re.finditer(r"^[ \t]*(?:!|%(\w+))(.*)", body, re.MULTILINE):
                self._magic(magic[1] or "system", magic[2].strip(), frame)
        elif name in ("writefile", "file"):
            *options, path = shlex.split(_expanded(line, frame))
            mode = "a" if {"-a", "--append"} & set(options) else "w"
            with open(os.path.expanduser(path), mode, encoding="utf-8") as file:
                file.write(body if body.endswith("\n") else body + "\n")
        elif name in ("bash", "sh", "shell"):
            self._shell(body, capture=False)

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *args, **kwargs: None

    def __bool__(self) -> bool:
        return False

    def _magic(self, name: str, line: str, frame: Any) -> Any:
        if name in _TIMERS:
            return exec(line, frame.f_globals, frame.f_locals)
        line = _expanded(line, frame)
        if name in ("system", "sx", *_ALIASES):
            return self._shell(f"{name} {line}" if name in _ALIASES else line, name != "system")
        if name in ("cd", "pushd", "popd"):
            return self._change_folder("-" if name == "popd" else line)
        if name in ("env", "set_env"):
            key, *value = re.split(r"\s*=\s*|\s+", line, maxsplit=1)
            return os.environ.update({key: value[0]}) if value else os.environ.get(key)
        if name == "run":
            options, words = re.match(r"((?:-(?:[Nb] ?\S+|\w+)\s+)*)(.*)", line).groups()  # type: ignore[union-attr]
            path, *arguments = shlex.split(words)
            path = path.replace(".", os.sep) if "-m" in options.split() else path
            self._run(os.path.expanduser(path), arguments, frame.f_globals, "-i" in options)
        elif name == "pylab":
            exec(_PYLAB, frame.f_globals)
        return os.getcwd() if name == "pwd" else None

    def _change_folder(self, line: str) -> None:
        folder = re.sub(r"\\(?= )", "", line.removeprefix("-q ").strip()).strip("'\"") or "~"
        here = os.getcwd()
        if folder == "-":
            return os.chdir(self._earlier.pop() if self._earlier else here)
        try:
            os.chdir(os.path.expanduser(folder))
            self._earlier.append(here)
        except OSError as error:  # IPython only prints it
            self._note(f"`%cd {line}` fails ({error.strerror}), so the folder stays as it is")

    def _shell(self, command: str, capture: bool) -> list[str]:
        shown = f"`{command.strip().splitlines()[0][:60]}`" if command.strip() else ""
        if _NEVER.search(command) or not shown:
            return []
        if not (self._setup["supervised"] or self._setup["allow_subprocesses"]):
            self._note(f"the shell line {shown} was not run; --allow-subprocesses runs it")
        elif _DOWNLOADS.search(command) and not self._setup["allow_network"]:
            self._note(f"the download {shown} was not run; --allow-network runs it")
        else:
            bash = "/bin/bash" if os.path.exists("/bin/bash") else None
            path = os.pathsep.join([os.path.dirname(sys.executable), *os.get_exec_path()])
            done = subprocess.run(
                command,
                shell=True,
                executable=bash,
                env={**os.environ, "PATH": path},
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            output = done.stdout.decode(errors="replace")
            print(output * (not capture), end="")
            return output.splitlines()
        return []


def _expanded(line: str, frame: Any) -> str:
    """With the values of `$name` and `{expression}`. If one has none, IPython leaves all."""

    def value(found: re.Match[str]) -> str:
        code = found[1] or found[2]
        return str(eval(code, frame.f_globals, frame.f_locals)) if code else found[0][0]

    with contextlib.suppress(Exception):
        return _VARIABLE.sub(value, line)
    return line
