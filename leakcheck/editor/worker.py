"""Checks in a child process, so that a crash or a hang of the parser costs one check.

This is no `multiprocessing` child: a fork would copy a kernel's data, and a spawn would put the
user's folder on `sys.path`, where their modules could stand in for ours and be run.
"""

from __future__ import annotations

import gc
import pickle
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from leakcheck.editor.buffers import Buffer, BufferChecker, Request, Result

TIME_LIMIT = 60
"""Seconds for one check."""


class Worker:
    """Answers requests one at a time, in order."""

    def __init__(self) -> None:
        self._queue = ThreadPoolExecutor(max_workers=1, thread_name_prefix="leakcheck")
        self._process = _start()
        self._closed = False

    def submit(self, request: Request) -> Future[Result]:
        return self._queue.submit(self._exchange, request)

    def close(self) -> None:
        self._closed = True
        self._process.kill()
        self._queue.shutdown(cancel_futures=True)
        _stop(self._process)

    def _exchange(self, request: Request) -> Result:
        if self._process.poll() is not None and not self._closed:
            _stop(self._process)
            self._process = _start()
        process = self._process
        assert process.stdin and process.stdout
        watchdog = threading.Timer(TIME_LIMIT, process.kill)
        watchdog.start()
        try:
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            result: Result = pickle.load(process.stdout)
            return result
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            _stop(process)
            cause = f"it crashed the checker, or took over {TIME_LIMIT} seconds"
            return Result(refusals=[f"not checked: {cause}"])
        finally:
            watchdog.cancel()


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,  # Interrupting a kernel signals its whole process group.
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _stop(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.kill()
    process.wait()


def _answer_requests() -> None:
    requests, results = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    checker = BufferChecker()
    _load_everything()
    gc.freeze()
    gc.disable()
    with suppress(EOFError, BrokenPipeError):  # the parent is gone
        while True:
            pickle.dump(checker.check(pickle.load(requests)), results)
            results.flush()
            gc.collect()


def _load_everything() -> None:
    """Pay for the imports now, while the user has yet to type."""
    empty = Buffer(Path("untitled").absolute(), ("x = 1",), is_notebook=False)
    BufferChecker().check(Request(empty, as_program=True))


if __name__ == "__main__":
    _answer_requests()
