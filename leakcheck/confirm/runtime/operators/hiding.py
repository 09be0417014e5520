"""Hides what should not be known: the label (LK105, LK108), later rows (LK106), or the
held-out labels (LK205).
"""

from __future__ import annotations

import copy
from typing import Any

import numpy as np

from ..plan import Undo
from ..run import Call, CannotMeasure
from ..tables import (
    as_array,
    codes,
    column,
    count,
    is_pandas,
    is_sparse,
    live_tables,
    named_columns,
    numbers,
)
from ..watch import Watch, fit_tables


def blank_column(watch: Watch, number: int, undo: Undo) -> None:
    """The column is made constant where it is made or, failing that, where the model gets it."""
    blanked: list[Any] = []
    blanks: list[tuple[int, Any]] = []

    def at_source(value: Any) -> Any:
        is_column = undo["variant"] == "column" or np.ndim(value) == 1
        result = _constant(value) if is_column else _without(value, undo["column"])
        blanked.extend([] if result is None else [value])
        return value if result is None else result

    def fit(call: Call) -> Any:
        if not blanked:
            features, at = _column_at_fit(call, undo)
            blanks[:] = [(at, _typical(as_array(features)[:, at]))]
        return at_model(call)

    def at_model(call: Call) -> Any:
        if not blanks or not (tables := fit_tables(call)):
            return call.run()
        [(at, value)], changed = blanks, tables[0].copy()
        (changed.iloc if is_pandas(changed) else changed)[:, at] = value
        return call.mapped(lambda table: changed if table is tables[0] else table).run()

    def conclude() -> None:
        if not (blanked or blanks):
            raise CannotMeasure("the column could not be found in what the model is given")

    watch.conclusions.append(conclude)
    for site in undo["sites"]:
        watch.run.on_value(site, at_source)
    for probe in watch.fits_of(undo):
        watch.run.on_call(probe, fit)
    for probe in watch.predictions_of(undo):
        watch.run.on_call(probe, at_model)


def _column_at_fit(call: Call, undo: Undo) -> tuple[Any, int]:
    """Where nothing names the column, it is the one that follows the label closest."""
    features, labels, *_ = [*fit_tables(call), None, None]
    if labels is None or is_sparse(features) or np.ndim(features) != 2:
        raise CannotMeasure("the column could not be found in what the model is given")
    if undo["variant"].isdigit():
        return features, int(undo["variant"])
    if undo["column"] in named_columns(features):
        return features, list(features.columns).index(undo["column"])
    with np.errstate(all="ignore"):
        ranks = codes(column(labels))
        closeness = [abs(np.corrcoef(codes(c), ranks)[0, 1]) for c in numbers(features)[1].T]
    return features, int(np.nanargmax(closeness))


def _constant(values: Any) -> Any:
    """One value throughout. Gaps stay, so that the same rows are dropped later."""
    if is_pandas(values):
        return values.where(values.isna(), _typical(values.dropna().to_numpy()))
    if isinstance(values, (list, np.ndarray)) and len(values):
        array = np.asarray(values)
        return np.where(array != array, array, _typical(array[array == array]))
    return None


def _typical(values: Any) -> Any:
    # A zero might be divided by, and an infinity cannot be fitted.
    usable = np.isfinite(values) & (values != 0) if values.dtype.kind == "f" else [True]
    return values.ravel()[np.argmax(usable)]


def _without(table: Any, name: str | None) -> Any:
    if is_pandas(table) and name in named_columns(table):
        return table.assign(**{str(name): _constant(table[name])})
    if not isinstance(table, np.ndarray) or table.ndim != 2:
        return None
    for _, frame in live_tables():
        if is_pandas(frame) and count(frame) == len(table) and name in named_columns(frame):
            values = frame[name].to_numpy()[:, None]
            same = ((table == values) | (values != values)).all(axis=0)
            if same.any():
                table = table.copy()
                table[:, same] = _constant(table[:, same])
                return table
    return None


def hide_future(watch: Watch, number: int, undo: Undo) -> None:
    """A window, shift or fill looks back. Any other reading of later rows gives a constant."""
    of_label = undo["variant"] == "of-label"

    def look_back(call: Call) -> Any:
        receiver = call.receiver
        if call.name == "rolling":
            return _TrailingWindow(call.run(), of_label)
        if call.name == "roll":
            return call.given(shift=abs(call.get("shift"))).run()
        if call.name in ("shift", "diff", "pct_change"):
            honest = call.given(periods=abs(call.get("periods"))).run()
            return _with_gaps(
                honest.shift() if of_label and call.name != "shift" else honest, call.run()
            )
        if call.name in ("bfill", "backfill", "interpolate", "fillna") and is_pandas(receiver):
            in_place = bool(call.kwargs.get("inplace"))
            filled = receiver.ffill(inplace=in_place)
            return call.on(receiver if in_place else filled).run()
        if (blank := _constant(call.run())) is None:
            raise CannotMeasure(f"`{call.name}` cannot be made to look only at earlier rows")
        return blank

    watch.run.on_call(undo["sites"][0], look_back)


def _with_gaps(honest: Any, written: Any) -> Any:
    """With the gaps where they were, the same rows are dropped later."""
    return honest.bfill().where(written.notna())


class _TrailingWindow:
    """Stands for a rolling window, and gives its statistics over earlier rows alone."""

    def __init__(self, window: Any, of_label: bool) -> None:
        self._window, self._of_label = window, of_label

    def __getitem__(self, key: Any) -> _TrailingWindow:
        return _TrailingWindow(self._window[key], self._of_label)

    def __getattr__(self, name: str) -> Any:
        trailing = copy.copy(self._window)
        trailing.center, trailing.min_periods = False, 1
        if self._of_label:
            trailing.closed = "left"
        honest, written = getattr(trailing, name), getattr(self._window, name)
        return lambda *args, **kwargs: _with_gaps(honest(*args, **kwargs), written(*args, **kwargs))


def hide_labels(watch: Watch, number: int, undo: Undo) -> None:
    """Where the held-out labels act on predictions (LK205), they do nothing."""

    def share(call: Call) -> Any:
        """That of a class among the training labels stands in for that among the held-out ones."""
        sides = (watch.side_of(undo["scores"][0], is_held)[1:] for is_held in (False, True))
        labels, result = [column(table) for side in sides for table in side], call.run()
        own = column(call.receiver if count(call.receiver) else call.values[0]).mean()
        for label in np.unique(labels[1])[::-1] if len(labels) == 2 else ():
            if np.isclose(np.mean(labels[1] == label), own):
                honest = result * np.mean(labels[0] == label) / own
                return round(honest) if isinstance(result, (int, np.integer)) else honest
        raise CannotMeasure("the same share could not be taken of the training labels")

    if undo["variant"] == "share":
        watch.run.on_call(undo["sites"][0], share)
    else:
        is_test = undo["variant"] == "condition"
        watch.run.on_value(undo["sites"][0], lambda value: False if is_test else copy.copy(value))
