"""A step that is fitted anew on the held-out part (LK103)."""

from __future__ import annotations

import copy
from collections.abc import Callable
from typing import Any

from ..protocol import Probe, Trial
from ..run import Call, CannotMeasure, Perform, Run, brief
from ..tables import count
from ..watch import Outcome, Task, Watch, as_written, compare
from .refitting import extend, tables_of


def reuse_training_fit(perform: Perform, task: Task) -> Trial:
    return compare(task, perform(as_written, task), perform(_fitted_once, task))


def _fitted_once(run: Run, task: Task) -> Callable[[], Outcome]:
    def conclude() -> Outcome:
        if not any(pair.undone for pair in pairs):
            raise CannotMeasure(run.failure or "the second fit did not run before the score")
        return watch.outcome()

    sites = task.plan["sites"]
    pairs = [_Pair(run, *probes) for probes in zip(sites[::2], sites[1::2], strict=True)]
    watch = Watch(run, task)
    return conclude


class _Pair:
    """A fit on the held-out part, and the fit on the training part that should serve for it."""

    def __init__(self, run: Run, again: Probe, first: Probe) -> None:
        self.undone = 0
        self._learned: list[tuple[Any, Any, Any]] = []
        """For each run on the training part: the fitted object, its input and its result."""
        run.on_call(first, self._first)
        run.on_call(again, self._again)

    def _first(self, call: Call) -> Any:
        source, result = copy.copy(tables_of(call)[0]), call.run()
        fitted = copy.deepcopy(call.receiver) if "fit" in call.name else None
        self._learned.append((fitted, source, copy.copy(result)))
        return result

    def _again(self, call: Call) -> Any:
        if not self._learned:
            raise CannotMeasure("the held-out part is fitted before the training part")
        # A loop over columns or folds fits them in the same order for both parts.
        fitted, source, result = self._learned[self.undone % len(self._learned)]
        self.undone += 1
        features = tables_of(call)[0]
        if fitted is None:
            is_row_wise = count(result) == count(source) != count(features)
            return extend(source, result, features, call.run()) if is_row_wise else result
        vars(call.receiver).update(vars(fitted))
        try:
            return call.receiver.transform(features) if "transform" in call.name else call.receiver
        except ValueError as error:
            raise CannotMeasure(f"with the training part's fit it raises {brief(error)}") from None
