"""Rows and columns of whatever holds them: arrays, frames, sparse matrices, tensors and lists."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from typing import Any

import numpy as np

from .usercode import frames

Array = Any
"""A NumPy array."""

_FEWEST_COLUMNS = 4
_STAMPED_ROWS, _STAMPED_CELLS = 100, 10_000
_SHARED = ("module", "type", "function", "method")


def count(value: Any) -> int:
    """How many rows a table has; 0 for anything else."""
    if isinstance(value, (list, tuple, range)):
        return len(value)
    if hasattr(type(value), "num_row"):  # XGBoost's DMatrix
        return int(value.num_row())
    if hasattr(type(value), "create_valid"):  # LightGBM's Dataset
        return count(value.label)
    if type(value).__name__.endswith("GroupBy") or isinstance(value, type):
        return 0
    shape = getattr(value, "shape", None) if hasattr(type(value), "shape") else None
    return shape[0] if isinstance(shape, tuple) and shape and isinstance(shape[0], int) else 0


def is_pandas(value: Any) -> bool:
    return hasattr(type(value), "iloc")


def is_sparse(value: Any) -> bool:
    return hasattr(type(value), "tocsr")


def take(table: Any, rows: Array) -> Any:
    """The rows at some positions."""
    if is_pandas(table):
        return table.take(rows)
    if isinstance(table, (list, tuple)):
        return [table[row] for row in rows]
    if hasattr(type(table), "num_row"):
        return table.slice(rows)
    if hasattr(type(table), "create_valid"):
        return table.subset(sorted(rows))
    if isinstance(table, range):
        return np.asarray(table)[rows]
    return table.tocsr()[rows] if is_sparse(table) else table[rows]


def taker(total: int, rows: Array) -> Any:
    """A function that takes these rows of a table of `total` rows, and leaves other values."""
    return lambda value: take(value, rows) if count(value) == total else value


def as_array(table: Any) -> Array:
    if hasattr(type(table), "num_row"):
        return table.get_data().toarray()
    if hasattr(type(table), "create_valid"):
        return as_array(table.label if table.data is None else table.data)
    if hasattr(type(table), "detach"):
        table = table.detach().cpu()
    if isinstance(table, (list, tuple)) and table and isinstance(table[0], str):
        return np.array(table, dtype=object)
    try:
        return np.asarray(table)
    except ValueError:  # rows of different lengths
        return np.array([str(row) for row in table], dtype=object)


def numbers(table: Any, most_cells: float = np.inf) -> tuple[list[str | None], Array]:
    """The columns' names, and the columns as floats that are equal where the values are."""
    rows = count(table)
    most = int(min(max(most_cells / max(rows, 1), _FEWEST_COLUMNS), 1e9))
    if is_sparse(table):
        return [None], _sparse_keys(table.tocsr())[:, None]
    if hasattr(type(table), "columns") and hasattr(type(table), "dtypes"):
        names = list(table.columns)[:most]
        labels = [name if isinstance(name, str) else None for name in names]
        if is_pandas(table) and all(getattr(t, "kind", "O") in "fiub" for t in set(table.dtypes)):
            return labels, np.array(table.iloc[:, :most].to_numpy(float, na_value=np.nan))
        pick = (lambda at: table.iloc[:, at]) if is_pandas(table) else table.to_series
        return labels, np.column_stack([_floats(as_array(pick(at))) for at in range(len(names))])
    name = getattr(table, "name", None)
    array = as_array(table).reshape(rows, -1)[:, :most]
    if array.dtype.kind in "fiub":
        matrix = array.astype(float)
    else:
        matrix = np.column_stack([_floats(column) for column in array.T])
    return [name if isinstance(name, str) else None] * matrix.shape[1], matrix


def column(values: Any) -> Array:
    """One float for each row of some labels or ids."""
    matrix = numbers(values)[1]
    return matrix[:, 0] if matrix.shape[1] == 1 else row_keys(matrix)


def row_keys(matrix: Array) -> Array:
    """A float for each row of a matrix, equal only for equal rows."""
    places = np.arange(matrix.shape[1], dtype=np.uint64)
    pieces = np.array_split(matrix, matrix.size // 50_000 + 1)  # to keep the temporaries small
    return _to_float(np.concatenate([_mixed(p, places).sum(1, dtype=np.uint64) for p in pieces]))


def records(*tables: Any) -> Array:
    """For each row of some aligned tables, a number that its exact copies share."""
    return codes(row_keys(np.column_stack([row_keys(numbers(table)[1]) for table in tables])))


def codes(values: Array) -> Array:
    """The values as 0, 1, 2... in sorted order."""
    return np.unique(np.where(np.isnan(values), np.inf, values), return_inverse=True)[1].ravel()


def digest(*arrays: Array) -> str:
    return hashlib.sha256(b"|".join(np.asarray(a).tobytes() for a in arrays)).hexdigest()[:16]


def stamp(*tables: Any) -> str:
    """A quick digest of some tables, from a sample of their rows."""
    parts = []
    for table in tables:
        rows = np.arange(0, count(table), max(count(table) // _STAMPED_ROWS, 1))
        names, matrix = numbers(take(table, rows), _STAMPED_CELLS)
        parts += [repr((count(table), names)), matrix]
    return digest(*parts)


def named_columns(table: Any) -> list[str]:
    """The names of a pandas or polars frame's columns."""
    is_frame = hasattr(type(table), "columns") and hasattr(type(table), "dtypes")
    return [name for name in table.columns if isinstance(name, str)] if is_frame else []


def live_tables() -> Iterator[tuple[str, Any]]:
    """The tables that the program's variables hold just now, innermost scope first."""
    seen: set[int] = set()
    for frame in frames():
        for scope in (frame.f_locals, frame.f_globals):
            yield from _tables_in(dict(scope), seen, depth=2)


def _tables_in(scope: dict[Any, Any], seen: set[int], depth: int) -> Iterator[tuple[str, Any]]:
    for name, value in scope.items():
        if id(value) in seen or str(name).startswith("__") or type(value).__name__ in _SHARED:
            continue
        seen.add(id(value))
        is_list = isinstance(value, (list, tuple))
        if isinstance(value, range):
            continue
        if count(value) and not (is_list and not np.isscalar(value[0])):
            yield str(name), value
        elif depth and not hasattr(type(value), "get_params"):
            if is_list:
                inner = dict(zip(getattr(value, "_fields", range(20)), value, strict=False))
            else:
                inner = value if isinstance(value, dict) else getattr(value, "__dict__", {})
            if isinstance(inner, dict) and len(inner) <= 200:
                yield from _tables_in(inner, seen, depth - 1)


def _floats(values: Array) -> Array:
    if values.dtype.kind in "mM":
        return values.astype(f"{values.dtype.kind}8[us]").astype(np.int64).astype(float)
    try:
        return values.astype(float)
    except (TypeError, ValueError):
        hashes = np.fromiter(map(hash, map(str, values.tolist())), np.int64, len(values))
        return hashes % 2**40 + 0.5


def _mixed(values: Array, places: Array) -> Array:
    bits = np.ascontiguousarray(np.where(np.isnan(values), np.inf, values) + 0.0).view(np.uint64)
    bits = bits + places * np.uint64(0x9E3779B97F4A7C15)
    for factor in (0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        bits = (bits ^ (bits >> np.uint64(31))) * np.uint64(factor)
    return bits ^ (bits >> np.uint64(31))


def _sparse_keys(matrix: Any) -> Array:
    mixed = _mixed(matrix.data.astype(float), matrix.indices.astype(np.uint64))
    totals = np.concatenate([np.zeros(1, np.uint64), np.cumsum(mixed, dtype=np.uint64)])
    return _to_float(totals[matrix.indptr[1:]] - totals[matrix.indptr[:-1]])


def _to_float(hashes: Array) -> Array:
    return (hashes >> np.uint64(13)).astype(float) + 0.5
