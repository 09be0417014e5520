"""Keeps the tables that the program loads, with the columns that it goes on to drop."""

from __future__ import annotations

import functools
import sys
from collections import deque
from collections.abc import Callable
from typing import Any

from .imports import after_import

_READERS = "csv table excel parquet json feather pickle sql sql_query fwf stata".split()
_MOST_CELLS, _MOST_COLUMNS = 2_000_000, 12

loaded: deque[Any] = deque(maxlen=8)
dropped_from: deque[Any] = deque(maxlen=4)


def keep_sources() -> None:
    after_import("pandas", _watch_pandas)
    after_import("polars", _watch_readers)


def _watch_readers(library: Any) -> None:
    for name in (f"read_{kind}" for kind in _READERS):
        if hasattr(library, name):
            setattr(library, name, _keeping_result(getattr(library, name)))


def _watch_pandas(pandas: Any) -> None:
    _watch_readers(pandas)
    pandas.DataFrame.drop = _keeping_receiver(pandas.DataFrame.drop)
    pandas.DataFrame.pop = _keeping_receiver(pandas.DataFrame.pop)


def _keeping_result(read: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(read)
    def kept(*args: Any, **kwargs: Any) -> Any:
        table = read(*args, **kwargs)
        if type(table).__name__ == "DataFrame":
            loaded.append(_slim(table))
        return table

    return kept


def _keeping_receiver(method: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(method)
    def kept(table: Any, *args: Any, **kwargs: Any) -> Any:
        if "-packages" not in sys._getframe(1).f_code.co_filename:
            known = {name for source in (*loaded, *dropped_from) for name in source.columns}
            if not known.issuperset(table.columns):
                dropped_from.append(_slim(table))
        return method(table, *args, **kwargs)

    return kept


def _slim(table: Any) -> Any:
    """A copy that shares its values; of a large table, the few columns most likely to be ids."""
    if not hasattr(table, "iloc"):
        return table.clone()
    if table.size <= _MOST_CELLS:
        return table.copy(deep=False)
    kinds = [dtype.kind for dtype in table.dtypes]
    first = sorted(range(len(kinds)), key=lambda at: kinds[at] == "f")[:_MOST_COLUMNS]
    return table.iloc[:, sorted(first)]
