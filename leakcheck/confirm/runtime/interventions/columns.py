"""Features that know too much: the label (LK105), or later rows (LK106)."""

from __future__ import annotations

import copy
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from ..protocol import Trial
from ..run import Call, CannotMeasure, Perform, Run
from ..tables import as_array, codes, column, count, is_pandas, is_sparse, live_tables, numbers
from ..watch import Outcome, Task, Watch, as_written, compare, fit_tables


def blank_column(perform: Perform, task: Task) -> Trial:
    written = perform(as_written, task)
    if task.plan["sites"] and (honest := perform(_blanked, task)):
        return compare(task, written, honest)
    remark = "the feature that follows the label most closely is the one blanked"
    return compare(task, written, perform(_blanked_at_model, task)) | Trial(remark=remark)


def _blanked_at_model(run: Run, task: Task) -> Callable[[], Outcome]:
    """Where the code does not name the column, it is the one that follows the label closest."""
    blanks: list[tuple[int, Any]] = []

    def fit(call: Call) -> Any:
        features, labels, *_ = [*fit_tables(call), None, None]
        if labels is None or is_sparse(features) or np.ndim(features) != 2:
            raise CannotMeasure("the column could not be found in what the model is given")
        matrix = numbers(features)[1]
        with np.errstate(all="ignore"):
            closeness = [abs(np.corrcoef(codes(c), codes(column(labels)))[0, 1]) for c in matrix.T]
        at = int(np.nanargmax(closeness))
        blanks.append((at, _typical(as_array(features)[:, at])))
        return blank(call)

    def blank(call: Call) -> Any:
        if not blanks:
            return call.run()
        features, (at, value) = fit_tables(call)[0], blanks[-1]
        changed = features.copy()
        (changed.iloc if is_pandas(changed) else changed)[:, at] = value
        return call.mapped(lambda table: changed if table is features else table).run()

    score = task.plan["score"]
    run.on_call(task.plan["fit"], fit)
    run.on_call(score["call"] if score["how"] == "method" else score["prediction"], blank)
    return Watch(run, task).outcome


def _blanked(run: Run, task: Task) -> Callable[[], Outcome | None]:
    name, blanked = task.plan["column"], []

    def blank(value: Any) -> Any:
        is_column = task.plan["variant"] == "column" or np.ndim(value) == 1
        result = _constant(value) if is_column else _without(value, name)
        if result is not None:
            blanked.append(value)
        return value if result is None else result

    for site in task.plan["sites"]:
        run.on_value(site, blank)
    watch = Watch(run, task)
    return lambda: watch.outcome() if blanked else None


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
    if is_pandas(table) and name in table.columns:
        return table.assign(**{str(name): _constant(table[name])})
    if not isinstance(table, np.ndarray) or table.ndim != 2:
        return None
    for _, frame in live_tables():
        if (
            is_pandas(frame)
            and count(frame) == len(table)
            and name in getattr(frame, "columns", ())
        ):
            values = frame[name].to_numpy()[:, None]
            same = ((table == values) | (values != values)).all(axis=0)
            if same.any():
                table = table.copy()
                table[:, same] = _constant(table[:, same])
                return table
    return None


def hide_future(perform: Perform, task: Task) -> Trial:
    return compare(task, perform(as_written, task), perform(_past_only, task))


def _past_only(run: Run, task: Task) -> Callable[[], Outcome]:
    def look_back(call: Call) -> Any:
        receiver = call.receiver
        if getattr(type(receiver), "__name__", "").startswith("Rolling"):
            window = copy.copy(receiver)
            window.center, window.min_periods = False, 1
            if task.plan["variant"] == "of-label":
                window.closed = "left"
            honest = replace(call, function=getattr(window, call.name)).run()
        elif call.name == "rolling":
            return call.given(center=False).run()
        elif call.name == "roll":
            return call.given(shift=abs(call.get("shift"))).run()
        elif call.name in ("shift", "diff", "pct_change"):
            honest = call.given(periods=abs(call.get("periods"))).run()
            if task.plan["variant"] == "of-label" and call.name != "shift":
                honest = honest.shift()
        elif call.name in ("bfill", "backfill", "interpolate", "fillna") and is_pandas(receiver):
            in_place = bool(call.kwargs.get("inplace"))
            filled = receiver.ffill(inplace=in_place)
            return replace(
                call, function=getattr(receiver if in_place else filled, call.name)
            ).run()
        else:
            raise CannotMeasure(f"`{call.name}` cannot be made to look only at earlier rows")
        # With the gaps where they were, the same rows are dropped later.
        written = call.run()
        return honest.bfill().where(written.notna())

    run.on_call(task.plan["sites"][0], look_back)
    return Watch(run, task).outcome
