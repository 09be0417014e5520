"""The processes that run passes.

The program runs once up to its first probe, and waits there: each lane takes requests from the
command, and forks one child for each pass, which carries on with the program. Where forking is not
safe, a lane starts the program afresh for each pass.
"""

from __future__ import annotations

import builtins
import contextlib
import gc
import importlib
import json
import os
import pickle
import random
import select
import signal
import subprocess
import sys
import tempfile
import threading
import time
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from . import guard
from .program import Program
from .protocol import PROBE, Setup
from .run import Callers, CannotMeasure, Run, Watcher, brief

_THREAD_POOLS = ("duckdb", "polars", "tensorflow", "jax")
"""Libraries whose threads a forked child would wait for in vain."""

Job = tuple[Watcher, tuple[Any, ...]]
Launch = Callable[[Job, str, float, bool], int]
"""Runs a job with a folder of its own, for at most some seconds, perhaps quietly."""


class _Resume(BaseException):
    """Takes a forked child back to the probe at which the program waits."""


class _TimedOut(BaseException):
    pass


def main(role: str, setup_file: str, *rest: str) -> None:
    with open(setup_file, encoding="utf-8") as file:
        setup: Setup = json.load(file)
    if role != "pass":
        guard.supervise(setup)
    if role == "lane":
        _serve(0, 1, setup, partial(_start_afresh, setup_file))
    elif role == "pass":
        with open(os.path.join(rest[0], "job"), "rb") as job:
            content = job.read()
        Host(setup).run(lambda host: host.begin(pickle.loads(content), rest[0]))
    else:
        numbers = [int(number) for number in rest]
        channels = list(zip(numbers[::2], numbers[1::2], strict=True))
        Host(setup).run(lambda host: host.wait(channels), partial(_say, channels[0][1]))


class Host:
    """The process in which the program runs."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._callers = Callers()
        self._marked = set(setup["callers"])
        self._run: Run | None = None
        self._conclude: Callable[[], Any] = lambda: None
        self._folder = ""
        self._pid = 0
        self._seconds_before = 0.0
        self._passive = set(setup["passive"])

    def run(
        self,
        at_first_probe: Callable[[Host], None],
        report: Callable[[object], None] | None = None,
    ) -> NoReturn:
        self._at_first_probe = at_first_probe
        self._guard = guard.Guard(self._setup)
        self._program = Program(self._setup, self._guard.refusal)
        vars(builtins)[PROBE] = self._reach
        try:
            from .seeds import seed_everything
            from .sources import keep_sources

            seed_everything()
            keep_sources()
        except ImportError as error:
            failure: str | None = f"{sys.executable} cannot import NumPy ({error}); use --python"
        else:
            if not report:
                at_first_probe(self)
            failure = self._program.execute()
        if self._run:
            self._run.failure = failure
            self._end(None)
        _flush()
        if report:
            report({"ended": failure})
        os._exit(0)

    def wait(self, channels: list[tuple[int, int]]) -> None:
        """Serve as the lanes. Only a child that is to run a pass returns."""
        pooled = any(name in sys.modules for name in _THREAD_POOLS)
        working = {threading.current_thread(), *(t for t in threading.enumerate() if not t.daemon)}
        if pooled or working != {threading.main_thread()} or self._guard.shares_memory():
            _say(channels[0][1], {"afresh": True})
            os._exit(0)
        _flush()
        self._guard.pause()
        for name in (".survey", ".trials"):
            importlib.import_module(name, __package__)
        self._seconds_before = time.process_time()
        state = random.getstate()
        mine = next((channel for channel in channels[1:] if _fork() == 0), channels[0])
        for number in (n for channel in channels if channel != mine for n in channel):
            os.close(number)
        if mine == channels[0]:
            _say(mine[1], {})
        try:
            with self._guard.lifted():
                _serve(*mine, self._setup, self._fork_pass, self._preload)
        except _Resume as resume:
            for number in mine:
                os.close(number)
            random.setstate(state)
            self.begin(*resume.args)
        else:
            os._exit(0)

    def begin(self, job: Job, folder: str) -> None:
        self._folder, self._pid = folder, os.getpid()
        self._guard.begin_pass(folder)
        watcher, arguments = job
        self._run = Run(self._callers, self._end, self._seconds_before)
        try:
            self._conclude = watcher(self._run, *arguments)
        except CannotMeasure as refusal:
            self._end(str(refusal))
        except Exception as error:
            self._end(f"measuring it failed with {brief(error)}")

    def _reach(self, number: int, value: Any) -> Any:
        if number in self._marked:
            return self._callers.track(number, value)
        if not self._run:
            if number in self._passive:
                return value
            self._at_first_probe(self)
        assert self._run
        return self._run.reach(number, value)

    def _preload(self, modules: list[str]) -> None:
        """Import once what each pass would import after the first probe."""
        if any(name in modules for name in _THREAD_POOLS):
            return
        with self._guard.lifted(False), warnings.catch_warnings():
            for name in modules:
                with contextlib.suppress(Exception):
                    importlib.import_module(name)

    def _fork_pass(self, job: Job, folder: str, seconds: float, quiet: bool) -> int:
        gc.freeze()  # a collection in the child would copy every page that holds an object
        ended, running = os.pipe()
        if (child := _fork()) == 0:
            if quiet:
                for number in (1, 2):
                    os.dup2(os.open(os.devnull, os.O_WRONLY), number)
            os.register_at_fork(after_in_child=partial(_close, running))
            raise _Resume(job, folder)
        os.close(running)
        in_time = select.select([ended], [], [], max(seconds, 0))[0]
        os.close(ended)
        if not in_time:
            os.kill(child, signal.SIGKILL)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if not in_time:
            raise _TimedOut
        return status

    def _end(self, refusal: str | None) -> NoReturn:
        try:
            if os.getpid() != self._pid:
                raise CannotMeasure("the program does this work in another process")
            if refusal:
                raise CannotMeasure(refusal)
            content = pickle.dumps(self._conclude())
        except CannotMeasure as error:
            content = pickle.dumps(error)
        except Exception as error:
            content = pickle.dumps(CannotMeasure(f"measuring it failed with {brief(error)}"))
        with self._guard.lifted(), open(os.path.join(self._folder, "result"), "wb") as file:
            file.write(content)
        _flush()
        if multiprocessing := sys.modules.get("multiprocessing"):
            for worker in multiprocessing.active_children():
                worker.kill()
        if os.getpid() != self._pid:
            os.kill(self._pid, signal.SIGKILL)
        os._exit(0)


def _serve(
    source: int,
    sink: int,
    setup: Setup,
    launch: Launch,
    preload: Callable[[list[str]], None] = lambda modules: None,
) -> None:
    """Answer the command's requests, one a line, until it hangs up."""
    requests = open(source, encoding="utf-8", closefd=False)
    for line in requests:
        request = json.loads(line)
        deadline = time.monotonic() + request.pop("seconds")
        perform = partial(_perform, launch, setup, deadline, "variants" in request)
        try:
            from .survey import survey
            from .trials import try_variants

            preload(request.pop("modules", ()))
            is_trial = "variants" in request
            reply = try_variants(perform, request) if is_trial else perform(survey, request["plan"])
        except _TimedOut:
            reply = {"timed_out": True}
        except CannotMeasure as refusal:
            reply = {"failure": str(refusal)}
        except Exception as error:
            reply = {"failure": f"measuring it failed with {brief(error)}"}
        _say(sink, reply)


def _perform(
    launch: Launch,
    setup: Setup,
    deadline: float,
    quiet: bool,
    watcher: Watcher,
    *arguments: Any,
) -> Any:
    lane, folder = os.getpid(), tempfile.mkdtemp(dir=setup["scratch"])
    try:
        status = launch((watcher, arguments), folder, deadline - time.monotonic(), quiet)
        if not os.path.exists(os.path.join(folder, "result")):
            raise CannotMeasure(f"the program's process died with status {status}")
        with open(os.path.join(folder, "result"), "rb") as file:
            result = pickle.load(file)
    finally:
        if os.getpid() == lane:
            guard.end_pass(setup, folder)
    if isinstance(result, CannotMeasure):
        raise result
    return result


def _start_afresh(setup_file: str, job: Job, folder: str, seconds: float, quiet: bool) -> int:
    with open(os.path.join(folder, "job"), "wb") as file:
        pickle.dump(job, file)
    boot = os.path.join(os.path.dirname(__file__), "boot.py")
    output = subprocess.DEVNULL if quiet else sys.stderr
    try:
        return subprocess.call(
            [sys.executable, boot, "worker:main", "pass", setup_file, folder],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            timeout=seconds,
        )
    except subprocess.TimeoutExpired:
        raise _TimedOut from None


def _fork() -> int:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # about threads, such as tqdm's
        return os.fork()


def _close(number: int) -> None:
    with contextlib.suppress(OSError):
        os.close(number)


def _say(sink: int, message: object) -> None:
    with open(sink, "w", encoding="utf-8", closefd=False) as channel:
        channel.write(json.dumps(message) + "\n")


def _flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()
