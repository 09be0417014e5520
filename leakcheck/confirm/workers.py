"""Starts the user's interpreter, and hands requests to its lanes."""

from __future__ import annotations

import importlib.util
import json
import os
import queue
import select
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import IO, Any

from leakcheck.confirm.runtime.protocol import NOTES, Setup
from leakcheck.confirm.stages import Program

_HERE = Path(__file__).parent
_BOOT = str(_HERE / "runtime" / "boot.py")
_THREAD_COUNTS = (
    "OMP_NUM_THREADS",
    "OMP_THREAD_LIMIT",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "NUMEXPR_NUM_THREADS",
    "LOKY_MAX_CPU_COUNT",
)
ENVIRONMENT = {
    # A forked child hangs if it waits for its parent's threads, and passes run side by side.
    **dict.fromkeys(_THREAD_COUNTS, "1"),
    "JOBLIB_MULTIPROCESSING": "0",
    "PYTHONHASHSEED": "0",
    "PYTHONDONTWRITEBYTECODE": "1",
    "MPLBACKEND": "Agg",
    "WANDB_MODE": "disabled",
    "NEPTUNE_MODE": "debug",
    "COMET_AUTO_LOG_DISABLE": "1",
}


class ProgramEnded(Exception):
    """The program ended, or ran out of time, before it came to any probe."""


def default_python() -> str:
    """The active environment's interpreter, or else one that is likely to have the libraries."""
    for variable in ("VIRTUAL_ENV", "CONDA_PREFIX"):
        if root := os.environ.get(variable):
            folders = os.pathsep.join(os.path.join(root, name) for name in ("bin", "Scripts", ""))
            if found := shutil.which("python", path=folders):
                return found
    if importlib.util.find_spec("numpy"):
        return sys.executable
    return shutil.which("python3") or shutil.which("python") or sys.executable


@cache
def can_supervise() -> bool:
    """Whether this system lets a supervisor guard the program."""
    if sys.platform != "linux":
        return False
    with tempfile.TemporaryDirectory(prefix="leakcheck-") as scratch:
        command = [sys.executable, "-IS", _BOOT, "guard.supervisor:try_out", scratch]
        return subprocess.run(command, capture_output=True).returncode == 0


class Workers:
    """`ask` may be called from as many threads at once as there are jobs."""

    def __init__(self, python: str, setup: Setup, janitor: IO[bytes]) -> None:
        self._python, self._janitor = python, janitor
        self._file = Path(setup["scratch"], "setup.json")
        self._file.write_text(json.dumps(setup), "utf-8")
        self._offline = {} if setup["allow_network"] else {"HF_HUB_OFFLINE": "1"}
        self._idle: queue.LifoQueue[tuple[IO[bytes], IO[bytes]]] = queue.LifoQueue()
        self.processes: list[subprocess.Popen[bytes]] = []

    def start(self, jobs: int, seconds: float) -> None:
        if hasattr(os, "fork") and self._start_forking(jobs, seconds):
            return
        for _ in range(jobs):
            lane = self._spawn("lane", stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            assert lane.stdin and lane.stdout
            self._idle.put((lane.stdin, lane.stdout))

    def ask(self, request: Mapping[str, object], deadline: float) -> Any:
        requests, replies = lane = self._idle.get()
        try:
            if (seconds := deadline - time.monotonic()) <= 0:
                return {"timed_out": True}
            requests.write(json.dumps({**request, "seconds": seconds}).encode() + b"\n")
            requests.flush()
            return json.loads(replies.readline())
        except (OSError, ValueError):
            return {"failure": "the process that ran the program has died"}
        finally:
            self._idle.put(lane)

    def cut_short(self) -> None:
        """Have the first run hand back what it has seen so far."""
        for process in self.processes if hasattr(signal, "SIGURG") else ():
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGURG)

    def _start_forking(self, jobs: int, seconds: float) -> bool:
        pipes = [(os.pipe(), os.pipe()) for _ in range(jobs)]
        theirs = [end for (read, _), (_, write) in pipes for end in (read, write)]
        process = self._spawn(
            "fork", *map(str, theirs), stdin=subprocess.DEVNULL, stdout=2, pass_fds=theirs
        )
        for end in theirs:
            os.close(end)
        lanes = [(open(write, "wb", 0), open(read, "rb")) for (_, write), (read, _) in pipes]
        if not select.select([lanes[0][1]], [], [], seconds)[0]:
            raise ProgramEnded(out_of_time(seconds))
        if not (line := lanes[0][1].readline()):
            raise ProgramEnded(f"{self._python} died with status {process.wait()}")
        greeting = json.loads(line)
        if "ended" in greeting:
            raise ProgramEnded(greeting["ended"] or "")
        if "afresh" in greeting:
            return False
        for lane in lanes:
            self._idle.put(lane)
        return True

    def _spawn(self, role: str, *arguments: str, **options: Any) -> subprocess.Popen[bytes]:
        command = [self._python, _BOOT, "worker:main", role, str(self._file)]
        try:
            process = subprocess.Popen(
                [*command, *arguments],
                env=os.environ | ENVIRONMENT | self._offline,
                start_new_session=True,
                **options,
            )
        except OSError as error:
            raise ProgramEnded(f"{self._python} cannot be started: {error.strerror}") from None
        self.processes.append(process)
        self._janitor.write(b"%d\n" % process.pid)
        self._janitor.flush()
        return process


@contextmanager
def workers(python: str, setup: Setup, program: Program) -> Iterator[Workers]:
    """Workers with a scratch folder, all of which are gone when the block ends."""
    scratch = os.path.realpath(tempfile.mkdtemp(prefix="leakcheck-"))
    command = [sys.executable, "-IS", str(_HERE / "janitor.py"), scratch]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as janitor:
        assert janitor.stdin
        setup = {**setup, "scratch": scratch, "supervised": can_supervise()}
        made = Workers(python, setup, janitor.stdin)
        (notes := Path(scratch, NOTES)).touch()
        try:
            yield made
            program.notes += list(dict.fromkeys(map(json.loads, notes.read_bytes().splitlines())))
        finally:
            janitor.stdin.close()
            for process in (*made.processes, janitor):
                process.wait()


def out_of_time(seconds: float) -> str:
    return f"the program needs more than {seconds:g} seconds; raise --timeout"
