"""Room for deep recursion: libcst's parser crashes the process when its stack runs out."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_STACK_BYTES = 255 * 2**20  # Windows allows less than 256 MB
_RECURSION_LIMIT = 50_000
_THREAD_NAME = "leakcheck-deep-stack"
_one_at_a_time = threading.Lock()  # both settings belong to the whole process


def on_deep_stack(work: Callable[[], T]) -> T:
    if threading.current_thread().name == _THREAD_NAME:
        return work()
    results: list[T] = []
    failures: list[BaseException] = []

    def run() -> None:
        try:
            results.append(work())
        except BaseException as failure:
            failures.append(failure)

    with _one_at_a_time:
        limit, size = sys.getrecursionlimit(), threading.stack_size(_STACK_BYTES)
        sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
        try:
            thread = threading.Thread(target=run, name=_THREAD_NAME, daemon=True)
            thread.start()
            thread.join()
        finally:
            threading.stack_size(size)
            sys.setrecursionlimit(limit)
    if failures:
        raise failures[0]
    return results[0]
