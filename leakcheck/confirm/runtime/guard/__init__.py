"""Keeps a program that is run many times from touching files, services and other programs.

On Linux a supervisor answers the program's system calls. Where the system does not allow that,
Python's own functions are patched, which native code can go round.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import stat
import sys
import tempfile
from contextlib import AbstractContextManager
from types import ModuleType

from ..imports import after_import
from ..protocol import Setup
from .patches import Patches

if sys.platform == "linux":
    from . import supervisor


def supervise(setup: Setup) -> None:
    """Call it first of all, in each process that the command starts."""
    if setup["supervised"]:
        supervisor.start(setup["scratch"], setup["allow_network"])


def end_pass(setup: Setup, folder: str) -> None:
    """In the process that started a pass: clear away whatever the pass has left."""
    if setup["supervised"]:
        supervisor.clear_away(folder)
    else:
        shutil.rmtree(folder, ignore_errors=True)


class Guard:
    """Make it in the process that is to run the program."""

    def __init__(self, setup: Setup) -> None:
        folder = tempfile.mkdtemp(dir=setup["scratch"])
        self._patches = None if setup["supervised"] else Patches(setup, folder)
        self._enter(folder)
        if hasattr(os, "fork") or not setup["allow_subprocesses"]:
            after_import("multiprocessing.context", _fork_workers)

    def shares_memory(self) -> bool:
        """Whether it has mapped one of its files, so that forked passes would all write there."""
        with self.lifted(), contextlib.suppress(FileNotFoundError):
            with open("/proc/self/maps", errors="surrogateescape") as maps:
                ours = [line for line in maps if " rw-s " in line and self._folder in line]
            return any(not line.endswith("(deleted)\n") for line in ours)
        return False

    def pause(self) -> None:
        """The program waits here, and this process starts passes."""
        if not self._patches:
            supervisor.adopt_orphans(False)

    def begin_pass(self, folder: str) -> None:
        """From here on, this process writes to a layer that only it and its children see."""
        if self._patches:
            self._patches.add_layer(folder)
        self._enter(folder)
        if hasattr(os, "fork"):
            self._reopen_files()

    def lifted(self, lift: bool = True) -> AbstractContextManager[None]:
        """For leakcheck's own work in the scratch folder."""
        return self._patches.lifted(lift) if self._patches else contextlib.nullcontext()

    def refusal(self) -> str | None:
        """What this pass was last kept from reaching."""
        with self.lifted(), contextlib.suppress(FileNotFoundError):
            with open(os.path.join(self._folder, "refused"), "rb") as file:
                return os.fsdecode(file.read())
        return None

    def _enter(self, folder: str) -> None:
        self._folder = folder
        if not self._patches:
            supervisor.announce(folder)
            supervisor.adopt_orphans(True)
        with self.lifted():
            os.mkdir(temporary := os.path.join(folder, "tmp"))
        tempfile.tempdir = os.environ["TMPDIR"] = temporary

    def _reopen_files(self) -> None:
        """After a fork, stop sharing open files and their offsets with the other passes."""
        import fcntl

        with self.lifted():
            numbers = [int(name) for name in os.listdir("/dev/fd")]
        for number in (n for n in numbers if n > 2):
            try:
                if not stat.S_ISREG(os.fstat(number).st_mode):
                    continue
                if sys.platform == "darwin":
                    found = fcntl.fcntl(number, fcntl.F_GETPATH, bytes(1024))
                    path = os.fsdecode(found.rstrip(b"\0"))
                else:
                    with self.lifted():
                        path = os.readlink(f"/proc/self/fd/{number}")
                flags = fcntl.fcntl(number, fcntl.F_GETFL) & (os.O_WRONLY | os.O_RDWR | os.O_APPEND)
                own = os.open(path, flags)
            except OSError:  # closed by now, or a file without a name
                continue
            os.lseek(own, os.lseek(number, 0, os.SEEK_CUR), os.SEEK_SET)
            os.dup2(own, number, inheritable=False)
            os.close(own)


def _fork_workers(context: ModuleType) -> None:
    """A forked worker keeps the probes and the guard, and a spawned one would have neither."""

    def refuse(process: object) -> None:
        raise PermissionError("leakcheck refused a subprocess; --allow-subprocesses permits it")

    for name in ("SpawnProcess", "ForkServerProcess"):
        if kind := getattr(context, name, None):
            fork = getattr(context, "ForkProcess", None)
            kind._Popen = staticmethod(fork._Popen if fork else refuse)
