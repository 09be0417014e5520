"""A thread for the analysis: one with room for deep recursion, and that can be stopped.

libcst's parser crashes the process when its stack runs out.
"""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_STACK_BYTES = 255 * 2**20  # Windows allows less than 256 MB
_FIRST_FRAME_WORDS = 2**16
_RECURSION_LIMIT = 50_000
_THREAD_NAME = "leakcheck-deep-stack"
_one_at_a_time = threading.Lock()  # both settings belong to the whole process


class OutOfTime(Exception):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"it took more than {seconds:g} seconds")


def on_deep_stack(work: Callable[[], T], seconds: float | None = None) -> T:
    """Raises OutOfTime after `seconds`. Within another such call, that one's limit holds."""
    if threading.current_thread().name == _THREAD_NAME:
        return work()
    results: list[T] = []
    failures: list[BaseException] = []
    done = threading.Event()

    def run() -> None:
        try:
            results.append(work())
        except BaseException as failure:
            failures.append(failure)
        done.set()

    # CPython maps and unmaps a small block whenever calls cross the end of one. The rest of the
    # block that this large frame opens holds all the frames above it.
    run.__code__ = run.__code__.replace(co_stacksize=_FIRST_FRAME_WORDS)
    thread = threading.Thread(target=run, name=_THREAD_NAME, daemon=True)
    with _one_at_a_time:
        limit, size = sys.getrecursionlimit(), threading.stack_size(_STACK_BYTES)
        sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
        try:
            thread.start()
            if not done.wait(seconds) and seconds:
                raise OutOfTime(seconds)
            thread.join()
        finally:
            _stop(thread)  # also after Ctrl-C
            threading.stack_size(size)
            sys.setrecursionlimit(limit)
    if failures:
        raise failures[0]
    return results[0]


def _stop(thread: threading.Thread) -> None:
    """Raise SystemExit in a thread, which `except Exception` does not catch, until it ends."""
    while thread.is_alive():
        from ctypes import c_ulong, py_object, pythonapi

        pythonapi.PyThreadState_SetAsyncExc(c_ulong(thread.ident or 0), py_object(SystemExit))
        thread.join(0.1)
