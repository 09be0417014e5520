"""Watches one score's site, and gathers an observation each time that it runs."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from . import metrics, observing
from .formulas import CELLS, FORMULAS, Formula, recognise, sign_of
from .observing import Observation
from .plan import Reading, Scale, ScorePlan
from .run import Call, CannotMeasure, Run
from .tables import Array, count, live_tables, numbers

_MOST_ARRAYS = 10


class ScoreWatch:
    def __init__(
        self,
        run: Run,
        plan: ScorePlan,
        known: Reading | None,
        seen: Callable[[Observation], None],
        by_row: bool,
        held: Callable[[], list[Any]],
    ) -> None:
        """`known` is any reading of this score, and `held` gives the tables' held-out rows."""
        self._held = held
        self.observations: list[Observation] = []
        self.problem: str | None = None
        self._plan, self._seen, self._by_row = plan, seen, by_row
        self._formula = (known["formula"], known["scale"]) if known else None
        self._is_quick = bool(known and known["metric"] == known["formula"] and not by_row)
        self._operands: dict[int, Any] = {}
        self._predicted: Any = None
        self._model = plan["model"]
        run.on_call(plan["prediction"], self._predict)
        run.on_call(plan["call"], self._call)
        run.on_value(plan["value"], self._value)
        for probe in plan["operands"]:
            run.on_value(probe, partial(self._operand, probe["number"]))

    def _predict(self, call: Call) -> Any:
        self._name_model(call)
        self._predicted = call.run()
        return self._predicted

    def _name_model(self, call: Call) -> None:
        model = call.get("estimator") if "cv" in call.parameters else call.receiver
        if model is not None or hasattr(call.function, "forward"):
            self._model = metrics.model_name(call.function if model is None else model)

    def _operand(self, number: int, value: Any) -> Any:
        self._operands[number] = value
        return value

    def _call(self, call: Call) -> Any:
        how = self._plan["how"]
        outputs: list[tuple[Array, Array]] = []
        if how == "monitor" and self._by_row and "callbacks" in call.parameters:
            call, outputs = observing.predicting_each_epoch(call, self._held)
        result = call.run()
        if how != "metric":
            self._name_model(call)
        if "cv" in call.parameters:
            self._observe(lambda: [observing.of_cross_validation(call, result)])
        elif hasattr(call.receiver, "cv_results_") and call.name == "fit":
            self._observe(lambda: [observing.of_search(call.receiver, call.get("y"))])
        elif how == "monitor":
            self._observe(lambda: observing.of_history(call, result, outputs))
        elif how == "method":
            self._observe(lambda: [observing.of_method(call, result, self._by_row)])
        else:
            self._observe(lambda: [observing.of_metric(call, result, self._plan["is_swapped"])])
        return result

    def _value(self, value: Any) -> Any:
        search = next((v for v in self._operands.values() if hasattr(v, "cv_results_")), None)
        if search is not None:
            self._model = metrics.model_name(search)
            self._observe(lambda: [observing.of_search(search)])
        elif self._plan["how"] == "per-row":
            self._observe(lambda: [self._as_it_is(observing.scalar(value), 1)])
        else:
            self._observe(lambda: [self._hand_written(observing.scalar(value))])
        return value

    def _observe(self, make: Callable[[], list[Observation]]) -> None:
        try:
            with warnings.catch_warnings(), np.errstate(all="ignore"):
                warnings.simplefilter("ignore")
                observations = make()
        except CannotMeasure as problem:
            self.problem = str(problem)
            return
        for observation in observations:
            observation.model = self._model
            self.observations.append(observation)
            self._seen(observation)

    def _as_it_is(self, value: float, rows: int) -> Observation:
        name = self._plan["metric"]
        return Observation({name: [value]}, {name: sign_of(name) * (name in FORMULAS)}, rows)

    def _hand_written(self, value: float) -> Observation:
        """A formula is recognised by its value, among the metrics of the arrays at hand."""
        near = [self._predicted, *self._operands.values()]
        sizes = list(dict.fromkeys(count(table) for table in near if count(table)))
        rows = next(iter(sizes), 0)

        def find(names: list[str]) -> Formula | None:
            found = (f for size in sizes for f in recognise(value, _columns(near, size), names))
            return next(found, None)

        if not self._formula:
            first = find(list(FORMULAS)) if self._plan["how"] != "named" else None
            self._formula = (first.name, first.scale) if first else (None, "plain")
        name, scale = self._formula or (None, "plain")
        if not name:
            return self._as_it_is(value, rows)
        if not self._is_quick and (formula := find([name])):
            observation = observing.of_formula(formula, [] if name in CELLS else [name])
        else:
            units: dict[Scale, float] = {"plain": 1, "percent": 100, "count": rows or 1}
            observation = Observation({name: [value / units[scale]]}, {name: sign_of(name)}, rows)
        return replace(observation, formula=name, scale=scale)


def _columns(near: list[Any], rows: int) -> list[Array]:
    """Those at hand that may be the predictions and the labels of a formula."""
    found: dict[object, Array] = {}
    for table in [*near, *(table for _, table in live_tables())]:
        if count(table) == rows > 0 and np.prod(np.shape(table)[1:]) <= 2:
            values = numbers(table)[1][:, -1]
            # Predictions that are all right equal the labels, and are still another array.
            is_near = any(table is operand for operand in near)
            if is_near or not any(np.array_equal(values, known) for known in found.values()):
                found[id(table)] = values
    return list(found.values())[:_MOST_ARRAYS]
