"""Runs a learned step so that it learns from the training rows alone, and serves all rows."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from ..run import Call, CannotMeasure
from ..tables import Array, as_array, count, is_pandas, numbers, take, taker

SAMPLE_TESTS = ("ttest_ind", "mannwhitneyu", "ranksums", "f_oneway", "kruskal", "ks_2samp")
"""Each of their arguments holds other rows."""
_SPREADS = ("min", "max", "amin", "amax", "nanmin", "nanmax", "ptp", "std", "nanstd", "var")
_APPLIED_BY = {"fit_transform": "transform", "fit_predict": "predict"}
_STATISTICS = ("mean", "median", "std", "var", "min", "max", "mode", "quantile", "sum", "count")


def tables_of(call: Call) -> list[Any]:
    """What a step learns from."""
    receiver = call.receiver
    if _is_grouped(receiver):
        return [receiver.obj, receiver.ngroup()]
    values = call.values if _is_estimator(receiver) else [receiver, *call.values]
    tables = [value for value in values if count(value)]
    if not tables:
        raise CannotMeasure(f"`{call.name}` is not given a table whose rows could be left out")
    return [table for table in tables if count(table) == count(tables[0])]


def refit(call: Call, is_training: Array) -> Any:
    rows = np.flatnonzero(is_training)
    receiver, subset = call.receiver, taker(len(is_training), rows)
    if _is_grouped(receiver):
        return _by_group(call, is_training)
    if _is_estimator(receiver):
        return _estimator(call, call.mapped(subset), rows)
    if count(receiver) and any(map(callable, call.values)):
        with _statistics_of(receiver.index[is_training], receiver):
            return call.run()
    limited = call.mapped(subset).on(subset(receiver)) if count(receiver) else call.mapped(subset)
    learned = limited.run()
    first = learned[0] if isinstance(learned, tuple) and learned else learned
    if call.name != "svd" and count(first) == len(rows) and not _is_by_column(call):
        source = tables_of(call)[0]
        return extend(take(source, rows), learned, source, call.run())
    if call.name == "value_counts":
        return learned.reindex(call.run().index, fill_value=0).sort_values(ascending=False)
    if call.name == "bincount":  # an unseen value counts as one average row
        values, *weights = tables_of(limited)
        known = np.bincount(values, minlength=len(call.run())) > 0
        padded = np.pad(learned, (0, len(known) - len(learned)))
        return np.where(known, padded, np.mean(weights[0]) if weights else 1)
    if call.name == "svd":
        return call.run()[0], *learned[1:]
    if call.name in _SPREADS:
        return _with_a_spread(learned, call, rows)
    return _with_all_groups(learned, call.run()) if is_pandas(learned) else learned


def _with_a_spread(learned: Any, call: Call, rows: Array) -> Any:
    """A column that is constant in the training rows keeps its statistic: it may be divided by."""
    is_constant = np.ptp(numbers(take(tables_of(call)[0], rows))[1], axis=0) == 0
    if not is_constant.any() or np.size(learned) != len(is_constant):
        return learned
    if is_pandas(learned):
        return learned.mask(is_constant, call.run())
    return np.where(is_constant.reshape(np.shape(learned)), call.run(), learned)[()]


def _is_by_column(call: Call) -> bool:
    """Whether a result has as many entries as there were rows by chance alone."""
    written = call.run()
    return count(written[0] if isinstance(written, tuple) else written) != count(tables_of(call)[0])


def _with_all_groups(learned: Any, written: Any) -> Any:
    """In a table by group, those that the training rows lack get the others' average."""
    lacks = learned.index.is_unique and len(learned) < len(written) and learned.index.names[0]
    if not (lacks and learned.index.isin(written.index).all()):
        return learned
    return learned.reindex_like(written).fillna(learned.mean())


def extend(inputs: Any, outputs: Any, new_inputs: Any, like: Any) -> Any:
    """Carry a rising map of each column, known from some rows, over to other rows."""
    if isinstance(like, tuple):
        return extend(inputs, outputs[0], new_inputs, like[0]), *outputs[1:]
    is_binned = str(getattr(outputs, "dtype", "")) == "category"
    known = getattr(outputs, "cat", outputs).codes if is_binned else outputs
    xs, ys, news = (
        as_array(table).astype(float).reshape(count(table), -1).T
        for table in (inputs, known, new_inputs)
    )
    mapped = np.column_stack([_interpolate(*each) for each in zip(xs, ys, news, strict=True)])
    mapped = mapped.reshape(np.shape(like))
    if is_binned:
        numbers = np.nan_to_num(mapped.round(), nan=-1).astype(int)
        mapped = sys.modules["pandas"].Categorical.from_codes(numbers, dtype=outputs.dtype)
    elif as_array(like).dtype.kind in "iu":
        mapped = mapped.round().astype(int)
    if not is_pandas(like):
        return mapped
    labels = {"name": like.name} if like.ndim == 1 else {"columns": like.columns}
    return type(like)(mapped, index=like.index, **labels)


def _interpolate(x: Array, y: Array, new: Array) -> Array:
    present = ~np.isnan(x + y)
    x, first = np.unique(x[present], return_index=True)
    y = y[present][first]
    if len(x) > 1:
        slope = (y[-1] - y[0]) / (x[-1] - x[0])
        if np.allclose(y, y[0] + slope * (x - x[0])):
            return y[0] + slope * (new - x[0])
        if (np.diff(y) * slope < -1e-9).any():
            raise CannotMeasure("its result cannot be carried over to rows that it has not seen")
    return np.interp(new, x, y)


def allow_new_categories(step: Any) -> None:
    """An encoder that has seen only the training rows may meet other values."""
    for part in (step, *step.get_params().values()) if hasattr(step, "get_params") else ():
        if type(part).__name__ == "OneHotEncoder" and part.handle_unknown == "error":
            part.handle_unknown = "ignore"
        if type(part).__name__ == "OrdinalEncoder" and part.handle_unknown == "error":
            part.handle_unknown, part.unknown_value = "use_encoded_value", -1


def _estimator(call: Call, limited: Call, rows: Array) -> Any:
    step, features = call.receiver, tables_of(call)[0]
    allow_new_categories(step)
    if call.name not in _APPLIED_BY:
        result = limited.run()
        if count(getattr(step, "labels_", None)) == len(rows):
            step.labels_ = _applier(step, "predict")(features)
        return result
    apply, own = _applier(step, _APPLIED_BY[call.name]), limited.run()
    result = apply(features)
    if "Encoder" in type(step).__name__ and isinstance(own, np.ndarray):
        result[rows] = own  # a target encoder cross-fits its training rows
    return result


def _applier(step: Any, method: str) -> Any:
    if not hasattr(step, method):
        name = type(step).__name__
        raise CannotMeasure(f"`{name}` cannot be applied to rows that it was not fitted on")
    return getattr(step, method)


def _by_group(call: Call, is_training: Array) -> Any:
    grouped = call.receiver
    if any(_is_users(value) for value in call.values):
        with _statistics_of(grouped.obj.index[is_training], grouped.obj):
            return call.run()
    written, groups = call.run(), grouped.ngroup().to_numpy(float)
    values = grouped.shift(0)[is_training]
    part = values.groupby(groups[is_training])
    twice = values.take(np.tile(np.arange(len(values)), 2)).reset_index(drop=True)
    method = "agg" if call.name == "transform" else call.name
    learned, overall, doubled = (
        Call(getattr(groupby, method), call.args, call.kwargs).run()
        for groupby in (part, *(table.groupby(np.zeros(len(table))) for table in (values, twice)))
    )
    wanted = groups if call.name == "transform" else np.arange(grouped.ngroups, dtype=float)
    if count(written) != len(wanted) or count(overall) != 1:
        raise CannotMeasure(f"a grouped `{call.name}` cannot be limited to the training rows")
    # A group that the training rows lack gets their overall statistic, but a count or sum of zero.
    is_tally = np.isclose(doubled.to_numpy(float), 2 * overall.to_numpy(float))
    default = overall.mask(is_tally, 0).iloc[0]
    honest = learned.reindex(wanted).fillna(default).set_axis(written.index)
    if written.ndim == 1:
        return (honest if honest.ndim == 1 else honest[written.name]).rename(written.name)
    for name, values in (
        honest.to_frame(honest.name or "size") if honest.ndim == 1 else honest
    ).items():
        if name in written:
            written[name] = values
    return written


@contextmanager
def _statistics_of(training: Any, whole: Any) -> Iterator[None]:
    """While the user's own function runs, pandas' statistics see only the training rows."""
    if not whole.index.is_unique:
        raise CannotMeasure("the table's index repeats, so its rows cannot be told apart")
    pandas = sys.modules["pandas"]
    real = {(k, n): getattr(k, n) for k in (pandas.Series, pandas.DataFrame) for n in _STATISTICS}
    used = []

    def limited(method: Any) -> Any:
        def statistic(table: Any, *args: Any, **kwargs: Any) -> Any:
            used.append(method)
            part = table[table.index.isin(training)]
            if not len(part):  # a group that the training rows lack
                same = whole if whole.ndim == table.ndim else whole.get(table.name, table)
                part = same[same.index.isin(training)]
            return method(part, *args, **kwargs)

        return statistic

    try:
        for (kind, name), method in real.items():
            setattr(kind, name, limited(method))
        yield
    finally:
        for (kind, name), method in real.items():
            setattr(kind, name, method)
    if not used:
        raise CannotMeasure("the function given there uses no statistic that could be limited")


def _is_grouped(value: Any) -> bool:
    return hasattr(type(value), "ngroup")


def _is_estimator(value: Any) -> bool:
    return any(hasattr(type(value), name) for name in ("fit", "fit_on_texts", "adapt"))


def _is_users(value: Any) -> bool:
    return callable(value) and not getattr(value, "__module__", "").startswith(
        ("numpy", "builtins")
    )
