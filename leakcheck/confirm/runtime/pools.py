"""Runs the program's parallel work one task at a time, in its own process.

There the probes see it, and always in the same order. A task that was meant for another process
still gets copies of its arguments, and leaves the program's random state alone.
"""

from __future__ import annotations

import copy
import os
import random
import sys
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial, wraps
from types import ModuleType
from typing import Any

from .imports import after_import
from .usercode import is_users

_PARALLEL = ("multiprocessing", "concurrent", "tqdm")
"""Packages through which the program may make a pool of its own."""


def install() -> None:
    after_import("concurrent.futures.thread", lambda m: _inline(m.ThreadPoolExecutor, _call))
    after_import("concurrent.futures.process", lambda m: _inline(m.ProcessPoolExecutor, _apart))
    after_import("multiprocessing.pool", _replace_pools)
    after_import("multiprocessing.process", _replace_processes)
    after_import("joblib.parallel", _replace_joblib)
    after_import("torch.utils.data.dataloader", _load_in_process)
    start = threading.Thread.start

    def start_in_turn(thread: threading.Thread) -> None:
        start(thread)
        if _is_asked_by_user() and not thread.daemon:
            _wait_while_busy(thread)

    threading.Thread.start = start_in_turn  # type: ignore[method-assign, assignment]


def _is_asked_by_user() -> bool:
    frame = sys._getframe(2)
    while frame.f_back and frame.f_globals.get("__name__", "").partition(".")[0] in _PARALLEL:
        frame = frame.f_back
    return is_users(frame)


def _wait_while_busy(thread: threading.Thread) -> None:
    """Until it ends, or waits for something."""
    used = -1.0
    while thread.is_alive() and time.process_time() - used > 0.002:
        used = time.process_time()
        thread.join(0.2)


def _call(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    return function(*args, **kwargs)


def _apart(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    import numpy as np

    function, args, kwargs = copy.deepcopy((function, args, kwargs))
    own = random.getstate(), np.random.get_state()
    random.setstate(_worker_state[0] if _worker_state else own[0])
    np.random.set_state(_worker_state[1] if _worker_state else own[1])
    try:
        return function(*args, **kwargs)
    finally:
        _worker_state[:] = random.getstate(), np.random.get_state()
        random.setstate(own[0])
        np.random.set_state(own[1])


_worker_state: list[Any] = []


class _Result(Future[Any]):
    """A task that has been run. It also serves as an `AsyncResult`."""

    def __init__(self, task: Callable[[], Any]) -> None:
        super().__init__()
        try:
            self.set_result(task())
        except Exception as error:
            self.set_exception(error)

    get, wait, ready = Future.result, Future.exception, Future.done

    def successful(self) -> bool:
        return self.exception() is None


def _inline(executor: Any, run: Callable[..., Any]) -> None:
    submit = executor.submit

    def submit_inline(self: Any, task: Any, /, *args: Any, **kwargs: Any) -> Any:
        if not _is_asked_by_user():
            return submit(self, task, *args, **kwargs)
        if initializer := self._initializer if hasattr(self, "_initializer") else None:
            self._initializer = None
            initializer(*self._initargs)
        return _Result(partial(run, task, *args, **kwargs))

    executor.submit = submit_inline


class _Pool:
    """Stands in for `multiprocessing.Pool`."""

    def __init__(
        self,
        run: Callable[..., Any],
        processes: int | None = None,
        initializer: Any = None,
        initargs: Iterable[Any] = (),
        *_: Any,
        **__: Any,
    ) -> None:
        self._run, self._processes = run, processes or 1
        if initializer:
            initializer(*initargs)

    def apply(self, func: Any, args: Any = (), kwds: Any = None) -> Any:
        return self._run(func, *args, **kwds or {})

    def imap(self, func: Any, iterable: Iterable[Any], chunksize: Any = None) -> Any:
        return (self._run(func, item) for item in iterable)

    def map(self, func: Any, iterable: Iterable[Any], chunksize: Any = None) -> Any:
        return list(self.imap(func, iterable))

    def starmap(self, func: Any, iterable: Iterable[Any], chunksize: Any = None) -> Any:
        return [self._run(func, *items) for items in iterable]

    def __getattr__(self, name: str) -> Any:
        if not name.endswith("_async"):
            raise AttributeError(name)
        return partial(_later, getattr(self, name.removesuffix("_async")))

    def __enter__(self) -> _Pool:
        return self

    def close(self, *error: object) -> None:
        pass

    imap_unordered = imap
    __exit__ = join = terminate = close


def _later(method: Any, *args: Any, **kwargs: Any) -> _Result:
    callbacks = dict(zip(("callback", "error_callback"), args[3:], strict=False))
    callbacks |= {name: kwargs.pop(name) for name in list(kwargs) if name.endswith("callback")}
    result = _Result(partial(method, *args[:3], **kwargs))
    if callback := callbacks.get("callback" if result.successful() else "error_callback"):
        callback(result.exception() or result.result())
    return result


def _replace_pools(module: ModuleType) -> None:
    def new(kind: type, *args: Any, **kwargs: Any) -> object:
        if kind in (module.Pool, module.ThreadPool) and _is_asked_by_user():
            return _Pool(_apart if kind is module.Pool else _call, *args, **kwargs)
        return object.__new__(kind)

    module.Pool.__new__ = new


class _ThreadAsProcess:
    """Stands in for the `Popen` behind a `multiprocessing.Process`."""

    def __init__(self, process: Any) -> None:
        self.pid, self._ended = os.getpid(), threading.Event()
        self.sentinel, done = os.pipe()
        self.returncode: int | None = None

        def run(target: Any, args: Any, kwargs: Any) -> None:
            status = 1
            try:
                target(*args, **kwargs) if target else process.run()
                status = 0
            finally:
                self.returncode = status
                self._ended.set()
                os.close(done)

        work = (process._target, process._args, process._kwargs)
        (thread := threading.Thread(target=run, args=work, daemon=True)).start()
        _wait_while_busy(thread)

    def poll(self) -> int | None:
        return self.returncode

    def wait(self, timeout: float | None = None) -> int | None:
        self._ended.wait(timeout)
        return self.returncode

    def close(self) -> None:
        self._ended.set()

    terminate = kill = close


def _replace_processes(module: ModuleType) -> None:
    start = module.BaseProcess.start

    def start_here(process: Any) -> None:
        if is_users(sys._getframe(1)):
            process._Popen = _ThreadAsProcess
        start(process)

    module.BaseProcess.start = start_here


def _replace_joblib(module: ModuleType) -> None:
    init, call = module.Parallel.__init__, module.Parallel.__call__

    @wraps(init)
    def init_alone(self: Any, n_jobs: Any = None, *args: Any, **kwargs: Any) -> None:
        shares = {"threading", "threads", "sharedmem"} & {*map(str, [*args, *kwargs.values()])}
        self.copies_tasks = n_jobs not in (None, 1) and not shares and _is_asked_by_user()
        init(self, 1, *args, **kwargs)

    @wraps(call)
    def call_apart(self: Any, iterable: Iterable[Any]) -> Any:
        if self.copies_tasks:
            iterable = ((_apart, (task, *args), kwargs) for task, args, kwargs in iterable)
        return call(self, iterable)

    module.Parallel.__init__, module.Parallel.__call__ = init_alone, call_apart


def _load_in_process(module: ModuleType) -> None:
    module.DataLoader._get_iterator = lambda self: module._SingleProcessDataLoaderIter(_alone(self))


def _alone(loader: Any) -> Any:
    loader.num_workers = loader.timeout = 0
    return loader
