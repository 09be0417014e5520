"""Checks buffers in a worker process, so that a crash or a hang costs one check."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from leakcheck.driver.examiner import import_analysis
from leakcheck.driver.workers import Worker
from leakcheck.editor.buffers import BufferChecker, Request, Result

TIME_LIMIT = 60
"""Seconds for one check."""


class Checker:
    """Answers requests one at a time, in order."""

    def __init__(self) -> None:
        self._queue = ThreadPoolExecutor(max_workers=1, thread_name_prefix="leakcheck")
        self._worker = Worker(_answers)
        self._worker.start()  # No fork, which would copy a kernel's data.

    def submit(self, request: Request) -> Future[Result]:
        return self._queue.submit(self._ask, request)

    def close(self) -> None:
        self._worker.dismiss()
        self._queue.shutdown(cancel_futures=True)
        self._worker.close()

    def _ask(self, request: Request) -> Result:
        try:
            return self._worker.ask(request, TIME_LIMIT)
        except ChildProcessError as failure:
            return Result(refusals=[f"not checked: {failure}"])


def _answers(requests: Iterator[Request]) -> Iterator[Result]:
    gc.disable()
    import_analysis()  # now, while the user has yet to type
    checker = BufferChecker()
    for request in requests:
        yield checker.check(request)
        gc.collect()
