"""Keeps a program that is run many times from touching files, services and other programs."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Callable
from functools import partial, reduce, wraps
from types import ModuleType
from typing import Any

from . import landlock
from .imports import after_import
from .overlay import WRITING, Overlay
from .protocol import Setup

_NETWORK = {
    f"socket.{name}"
    for name in ("connect", "sendto", "sendmsg", "getaddrinfo", "gethostbyname", "gethostbyaddr")
}
_PROCESSES = {"subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.spawn"}
_CHANGES = {
    f"os.{name}"
    for name in ("remove", "rmdir", "mkdir", "rename", "truncate", "chmod", "chown", "utime")
}

# Functions that open files in native code: (module, function, position of the path, writes).
_NATIVE = [
    ("sqlite3", "connect", 0, True),
    ("sqlite3", "dbapi2.connect", 0, True),
    ("xgboost.core", "Booster.save_model", 1, True),
    ("xgboost.core", "Booster.load_model", 1, False),
    ("xgboost.core", "DMatrix.save_binary", 1, True),
    ("lightgbm.basic", "Booster.save_model", 1, True),
    ("lightgbm.basic", "Dataset.save_binary", 1, True),
    ("catboost.core", "CatBoost.save_model", 1, True),
    ("catboost.core", "CatBoost.load_model", 1, False),
    ("torch", "save", 1, True),
    ("h5py", "File.__init__", 1, True),
    ("cv2", "imwrite", 0, True),
    ("pandas", "DataFrame.to_parquet", 1, True),
    ("pandas", "DataFrame.to_feather", 1, True),
    ("pandas", "read_parquet", 0, False),
    ("pandas", "read_feather", 0, False),
    ("pyarrow.parquet", "write_table", 1, True),
    ("pyarrow.parquet", "read_table", 0, False),
    ("pyarrow.feather", "write_feather", 1, True),
    ("polars", "DataFrame.write_csv", 1, True),
    ("polars", "DataFrame.write_parquet", 1, True),
    ("polars", "read_csv", 0, False),
    ("polars", "read_parquet", 0, False),
]
_PATH_KEYWORDS = "database dest f file filename fname name path source where".split()


def install(setup: Setup, folder: str) -> Overlay:
    overlay = Overlay()
    overlay.add_layer(folder)
    landlock.restrict(setup["scratch"], setup["allow_network"])
    overlay.install()
    for module, name, position, writes in _NATIVE:
        after_import(module, partial(_redirect, overlay, name, position, writes))
    after_import("lightgbm.basic", partial(_redirect_booster, overlay))
    after_import("catboost.core", _silence_catboost)
    if not setup["allow_subprocesses"]:
        after_import("multiprocessing.context", _fork_workers)

    def audit(event: str, args: tuple[Any, ...]) -> None:
        if event in _NETWORK and not setup["allow_network"]:
            raise PermissionError("leakcheck refused a network call; --allow-network permits it")
        if event in _PROCESSES and not setup["allow_subprocesses"]:
            raise PermissionError("leakcheck refused a subprocess; --allow-subprocesses permits it")
        # Whatever went round the overlay is refused.
        changes = event in _CHANGES or (event == "open" and args[2] & WRITING)
        if changes and not overlay.is_lifted and not overlay.is_private(args[0]):
            raise PermissionError(f"leakcheck refused a change to {args[0]}")

    sys.addaudithook(audit)
    return overlay


def reopen_files(overlay: Overlay) -> None:
    """After a fork, stop sharing open files and their offsets with the other passes."""
    import fcntl

    with overlay.lifted():
        numbers = [int(name) for name in os.listdir("/dev/fd")]
    for number in (n for n in numbers if n > 2):
        try:
            if not stat.S_ISREG(os.fstat(number).st_mode):
                continue
            if sys.platform == "darwin":
                path = os.fsdecode(fcntl.fcntl(number, fcntl.F_GETPATH, bytes(1024)).rstrip(b"\0"))
            else:
                with overlay.lifted():
                    path = os.readlink(f"/proc/self/fd/{number}")
            flags = fcntl.fcntl(number, fcntl.F_GETFL) & (os.O_WRONLY | os.O_RDWR | os.O_APPEND)
            own = os.open(path, flags)
        except OSError:  # closed by now, or a file without a name
            continue
        os.lseek(own, os.lseek(number, 0, os.SEEK_CUR), os.SEEK_SET)
        os.dup2(own, number, inheritable=False)
        os.close(own)


def _redirect(overlay: Overlay, name: str, position: int, writes: bool, module: ModuleType) -> None:
    *owners, last = name.split(".")
    owner = reduce(lambda holder, part: getattr(holder, part, None), owners, module)  # type: ignore[arg-type, return-value]
    if (real := getattr(owner, last, None)) is None:
        return

    @wraps(real)
    def redirected(*args: Any, **kwargs: Any) -> Any:
        only_reads = name == "File.__init__" and kwargs.get("mode", (*args, "r")[2]) == "r"
        move = partial(
            _moved, overlay.for_reading if only_reads or not writes else overlay.for_writing
        )
        args = tuple(move(value) if at == position else value for at, value in enumerate(args))
        return real(*args, **{k: move(v) if k in _PATH_KEYWORDS else v for k, v in kwargs.items()})

    setattr(owner, last, redirected)


def _moved(move: Callable[[Any], Any], path: Any) -> Any:
    if not isinstance(path, (str, os.PathLike)) or path in ("", ":memory:"):
        return path
    if isinstance(path, str) and path.startswith("file:"):  # an SQLite URI
        name, mark, options = path.removeprefix("file:").partition("?")
        return path if "memory" in path else f"file:{move(name)}{mark}{options}"
    if os.path.exists(log := f"{os.fspath(path)}-wal"):  # the rest of an SQLite database
        move(log)
    return path if "://" in str(path) else move(path)


def _redirect_booster(overlay: Overlay, lightgbm: ModuleType) -> None:
    real = lightgbm.Booster.__init__

    @wraps(real)
    def init(*args: Any, model_file: Any = None, **kwargs: Any) -> None:
        if model_file:
            kwargs["model_file"] = overlay.for_reading(model_file)
        real(*args, **kwargs)

    lightgbm.Booster.__init__ = init


def _silence_catboost(catboost: ModuleType) -> None:
    """CatBoost writes training logs from native code unless it is told not to."""
    real = catboost._CatBoostBase._train

    def train(self: Any, pool: Any, test: Any, params: Any, *args: Any, **kwargs: Any) -> Any:
        return real(self, pool, test, {**params, "allow_writing_files": False}, *args, **kwargs)

    catboost._CatBoostBase._train = train


def _fork_workers(context: ModuleType) -> None:
    """A forked worker keeps these guards, and a spawned one would run the program without them."""

    def refuse(process: object) -> None:
        raise PermissionError("leakcheck refused a subprocess; --allow-subprocesses permits it")

    for name in ("SpawnProcess", "ForkServerProcess"):
        if kind := getattr(context, name, None):
            fork = getattr(context, "ForkProcess", None)
            kind._Popen = staticmethod(fork._Popen if fork else refuse)
