"""Worker processes, in which a crash or a hang costs one task only.

They do without `multiprocessing`, and the pools that are built on it. Where it cannot fork, it
puts the user's folder on `sys.path`, and their `random.py` would be run in place of Python's.
"""

from __future__ import annotations

import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from leakcheck.syntax.stack import OutOfTime, on_deep_stack

if TYPE_CHECKING:
    from subprocess import Popen

Task = TypeVar("Task")
Result = TypeVar("Result")
Service = Callable[[Iterator[Task]], Iterator[Result]]
"""What a worker does: it gives one result for each task. It must be fit for `pickle`."""


def can_fork() -> bool:
    """A fork inherits the imports, but is only safe on Linux, and without other threads."""
    return sys.platform == "linux" and threading.active_count() == 1


class Worker(Generic[Task, Result]):
    """One process, which is replaced when it fails."""

    def __init__(self, service: Service[Task, Result]) -> None:
        self._service = service
        self._process: _Process | None = None
        self._is_dismissed = False

    def start(self, fork: bool = False) -> _Process:
        self._process = process = _fork(self._service) if fork else _launch()
        if not fork:
            _send(self._service, process.tasks)
        return process

    def ask(self, task: Task, seconds: float) -> Result:
        """Raises ChildProcessError, with the cause, if no result comes in time."""
        if self._is_dismissed:
            raise ChildProcessError("the check was stopped")
        if self._process and self._process.handle.poll() is not None:
            self.close()
        is_late = threading.Event()

        def give_up() -> None:
            is_late.set()
            self._kill()

        watchdog = threading.Timer(seconds, give_up)
        try:
            process = self._process or self.start()
            watchdog.start()
            _send(task, process.tasks)
            result: Result = pickle.load(process.results)
            return result
        except (OSError, EOFError, pickle.UnpicklingError):
            self.close()
            cause = OutOfTime(seconds) if is_late.is_set() else "the process that read it crashed"
            raise ChildProcessError(str(cause)) from None
        finally:
            watchdog.cancel()
            if watchdog.is_alive():
                watchdog.join()  # or it would forbid the next fork

    def dismiss(self) -> None:
        """End the task that another thread waits for, and refuse further ones."""
        self._is_dismissed = True
        self._kill()

    def close(self) -> None:
        self._kill()
        process, self._process = self._process, None
        if process:
            process.handle.wait()
            process.results.close()
            with suppress(OSError):  # a task may be half sent
                process.tasks.close()

    def _kill(self) -> None:
        if process := self._process:
            process.handle.kill()


class Pool(Generic[Task, Result]):
    """Workers that start when they are needed, and keep what they have read until it is closed."""

    def __init__(self, service: Service[Task, Result]) -> None:
        self._service = service
        self._workers: list[Worker[Task, Result]] = []
        self._threads: list[threading.Thread] = []

    def run(
        self, tasks: Sequence[Task], size: int, seconds: float
    ) -> Iterator[tuple[Task, Result | Exception]]:
        """Each task with its result, or with the reason why it has none."""
        pending = deque(tasks)
        finished: SimpleQueue[tuple[Task, Result | Exception]] = SimpleQueue()

        def keep_busy(worker: Worker[Task, Result]) -> None:
            with suppress(IndexError):  # no task is left
                while True:
                    task = pending.popleft()
                    try:
                        finished.put((task, worker.ask(task, seconds)))
                    except Exception as failure:
                        finished.put((task, failure))

        for _ in tasks[len(self._workers) : size]:
            self._workers.append(Worker(self._service))
            if can_fork():
                self._workers[-1].start(fork=True)
        for worker in self._workers[:size]:
            thread = threading.Thread(target=keep_busy, args=[worker], daemon=True)
            thread.start()
            self._threads.append(thread)
        for _ in tasks:
            yield finished.get()
        self._join()

    def close(self) -> None:
        for worker in self._workers:
            worker.dismiss()
        self._join()
        for worker in self._workers:
            worker.close()

    def _join(self) -> None:
        while self._threads:
            self._threads.pop().join()


class _Process(NamedTuple):
    handle: Popen[bytes] | _Fork
    tasks: IO[bytes]
    results: IO[bytes]


class _Fork:
    """A forked child, with the methods of a `Popen`."""

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._status: int | None = None

    def poll(self) -> int | None:
        return self.wait(os.WNOHANG)

    def wait(self, options: int = 0) -> int | None:
        with suppress(ChildProcessError):  # it was collected before
            pid, status = os.waitpid(self._pid, options)
            self._status = status if pid else None
        return self._status

    def kill(self) -> None:
        if self._status is None:
            with suppress(ProcessLookupError):
                os.kill(self._pid, signal.SIGKILL)


def _launch() -> _Process:
    import subprocess

    child = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,  # Interrupting a kernel signals its whole process group.
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    assert child.stdin and child.stdout
    return _Process(child, child.stdin, child.stdout)


def _fork(service: Service[Any, Any]) -> _Process:
    (tasks_in, tasks_out), (results_in, results_out) = os.pipe(), os.pipe()
    if pid := os.fork():
        os.close(tasks_in)
        os.close(results_out)
        return _Process(_Fork(pid), open(tasks_out, "wb"), open(results_in, "rb"))
    try:
        os.close(tasks_out)  # or this process would outlive a parent that is killed
        os.close(results_in)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        _serve(service, open(tasks_in, "rb"), open(results_out, "wb"))
    finally:
        os._exit(0)


def _serve(service: Service[Any, Any], tasks: IO[bytes], results: IO[bytes]) -> None:
    def received() -> Iterator[Any]:
        while True:
            yield pickle.load(tasks)

    def answer() -> None:
        with suppress(EOFError, BrokenPipeError):  # the parent is gone
            for result in service(received()):
                _send(result, results)

    on_deep_stack(answer)  # once, rather than a new thread for each task


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


if __name__ == "__main__":
    _results, sys.stdout = sys.stdout.buffer, sys.stderr
    _serve(pickle.load(sys.stdin.buffer), sys.stdin.buffer, _results)
