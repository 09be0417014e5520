"""Without a supervisor: points the best-known native readers and writers at the overlay."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial, reduce, wraps
from types import ModuleType
from typing import Any, Protocol

from ..imports import after_import

_FORMATS = ("csv", "parquet", "ipc", "ndjson")
# Functions that open files in native code: (module, function, position of the path, writes).
_NATIVE = [
    ("sqlite3", "connect", 0, True),
    ("sqlite3", "dbapi2.connect", 0, True),
    ("duckdb", "connect", 0, True),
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
    *(("polars", f"DataFrame.write_{kind}", 1, True) for kind in _FORMATS),
    *(("polars", f"LazyFrame.sink_{kind}", 1, True) for kind in _FORMATS),
    *(("polars", f"{verb}_{kind}", 0, False) for verb in ("read", "scan") for kind in _FORMATS),
]
_PATH_KEYWORDS = "database dest f file filename fname name path source where".split()


class Files(Protocol):
    def for_reading(self, path: Any) -> Any: ...
    def for_writing(self, path: Any) -> Any: ...


def redirect(files: Files) -> None:
    for module, name, position, writes in _NATIVE:
        after_import(module, partial(_redirect, files, name, position, writes))
    after_import("lightgbm.basic", partial(_redirect_booster, files))
    after_import("catboost.core", _silence_catboost)


def _redirect(files: Files, name: str, position: int, writes: bool, module: ModuleType) -> None:
    *owners, last = name.split(".")
    owner = reduce(lambda holder, part: getattr(holder, part, None), owners, module)  # type: ignore[arg-type, return-value]
    if (real := getattr(owner, last, None)) is None:
        return

    @wraps(real)
    def redirected(*args: Any, **kwargs: Any) -> Any:
        only_reads = name == "File.__init__" and kwargs.get("mode", (*args, "r")[2]) == "r"
        move = partial(_moved, files.for_reading if only_reads or not writes else files.for_writing)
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


def _redirect_booster(files: Files, lightgbm: ModuleType) -> None:
    real = lightgbm.Booster.__init__

    @wraps(real)
    def init(*args: Any, model_file: Any = None, **kwargs: Any) -> None:
        if model_file:
            kwargs["model_file"] = files.for_reading(model_file)
        real(*args, **kwargs)

    lightgbm.Booster.__init__ = init


def _silence_catboost(catboost: ModuleType) -> None:
    """CatBoost writes training logs from native code unless it is told not to."""
    real = catboost._CatBoostBase._train

    def train(self: Any, pool: Any, test: Any, params: Any, *args: Any, **kwargs: Any) -> Any:
        return real(self, pool, test, {**params, "allow_writing_files": False}, *args, **kwargs)

    catboost._CatBoostBase._train = train
