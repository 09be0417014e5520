"""Worker processes in which a crash or a hang costs one task only.

The standard library's pools hang, or fail every pending task, when a worker dies.
"""

from __future__ import annotations

import multiprocessing
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, TypeVar

from leakcheck.syntax.stack import on_deep_stack

Task = TypeVar("Task")
Result = TypeVar("Result")

# A fork inherits the imports, but is only safe on Linux.
_CONTEXT: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")


def run_in_workers(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int, seconds: float
) -> Iterator[tuple[Task, Result | ChildProcessError]]:
    """Each task with its result, or with the reason why it has none."""
    pending = list(reversed(tasks))
    idle: list[_Worker[Task]] = []
    busy: dict[Any, _Worker[Task]] = {}
    finished: list[tuple[Task, Result | ChildProcessError]] = []
    try:
        while pending or busy or finished:
            while pending and len(busy) < jobs:
                worker = idle.pop() if idle else _Worker(work)
                busy[worker.connection] = worker
                worker.begin(pending.pop(), seconds)
            yield from finished  # only now, so that no worker waits for the caller
            finished = []
            if not busy:
                break
            ready = wait(busy, min(w.deadline for w in busy.values()) - time.monotonic())
            for worker in [busy[c] for c in ready] or [min(busy.values(), key=_deadline)]:
                del busy[worker.connection]
                try:
                    finished.append((worker.task, worker.result(seconds)))
                    idle.append(worker)
                except ChildProcessError as failure:
                    finished.append((worker.task, failure))
                    worker.stop()
    finally:
        for worker in [*idle, *busy.values()]:
            worker.stop()


def _deadline(worker: _Worker[Any]) -> float:
    return worker.deadline


class _Worker(Generic[Task]):
    def __init__(self, work: Callable[[Task], object]) -> None:
        self.connection, theirs = _CONTEXT.Pipe()
        arguments = work, theirs, self.connection
        self._process = _CONTEXT.Process(target=_serve, args=arguments, daemon=True)
        self._process.start()
        theirs.close()

    def begin(self, task: Task, seconds: float) -> None:
        self.task = task
        self.deadline = time.monotonic() + seconds
        with suppress(OSError):  # a dead worker shows when its result is due
            self.connection.send(task)

    def result(self, seconds: float) -> Any:
        try:
            if self.connection.poll():
                return self.connection.recv()
        except (EOFError, OSError):
            raise ChildProcessError("the process that read it crashed") from None
        raise ChildProcessError(f"it took more than {seconds:g} seconds")

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.connection.close()


def _serve(work: Callable[[Any], object], connection: Connection, parents: Connection) -> None:
    parents.close()  # or this process would outlive a parent that is killed
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def serve() -> None:
        with suppress(EOFError, OSError):
            while True:
                connection.send(work(connection.recv()))

    on_deep_stack(serve)  # once, rather than a new thread for each task
