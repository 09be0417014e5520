"""Watches a score: its values each time that it runs, and the means to score some of its rows."""

from __future__ import annotations

import copy
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from . import metrics
from .formulas import CELLS, FORMULAS, Formula, recognise
from .protocol import Reading, Scale, ScorePlan
from .run import Call, CannotMeasure, Run
from .splits import FoldId
from .tables import Array, as_array, codes, column, count, live_tables, numbers, taker

_TABULATING = ("classification_report", "confusion_matrix", "crosstab")
_MOST_ARRAYS = 10


@dataclass
class Observation:
    values: list[float]
    """One for each fold, with errors positive."""
    metric: str
    lower_is_better: bool
    rows: int = 0
    labels: Sequence[Array] = ()
    """The labels are one of these: a metric may be given them first or second."""
    formula: str | None = None
    scale: Scale = "plain"
    others: dict[str, float] = field(default_factory=dict)
    """The other metrics that the program may go on to compute from its formula."""
    folds: list[FoldId] = field(default_factory=list)
    rescore: Callable[[Array], float] | None = None
    """The score of the rows at some positions."""

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"rescore": None}


class ScoreWatch:
    def __init__(
        self,
        run: Run,
        plan: ScorePlan,
        reading: Reading | None,
        seen: Callable[[Observation], None] = lambda observation: None,
        by_row: bool = False,
    ) -> None:
        self.observations: list[Observation] = []
        self.problem: str | None = None
        self._plan = plan
        self._reading = reading
        self._seen = seen
        self._by_row = by_row
        self._operands: dict[int, Any] = {}
        self._predicted: Any = None
        run.on_call(plan["prediction"], self._predict)
        run.on_call(plan["call"], self._call)
        run.on_value(plan["value"], self._value)
        for probe in plan["operands"]:
            run.on_value(probe, partial(self._operand, probe["number"]))

    def _predict(self, call: Call) -> Any:
        self._predicted = call.run()
        return self._predicted

    def _operand(self, number: int, value: Any) -> Any:
        self._operands[number] = value
        return value

    def _call(self, call: Call) -> Any:
        result, wanted = call.run(), self._reading["metric"] if self._reading else None
        if "cv" in call.parameters:
            self._observe(lambda: _cross_validated(call, result, wanted))
        elif hasattr(call.receiver, "cv_results_") and call.name == "fit":
            self._observe(lambda: _searched(call.receiver, count(call.get("X"))))
        elif self._plan["how"] == "method":
            self._observe(lambda: _from_method(call, result, self._by_row))
        else:
            self._observe(lambda: from_metric(call, result, wanted))
        return result

    def _value(self, value: Any) -> Any:
        search = next((v for v in self._operands.values() if hasattr(v, "cv_results_")), None)
        if self._plan["how"] == "per-row":
            self._observe(lambda: _of_one_row(self._plan["metric"], value, self._predicted))
        elif search is not None:
            self._observe(lambda: _searched(search, 0))
        else:
            self._observe(lambda: self._hand_written(_scalar(value)))
        return value

    def _observe(self, make: Callable[[], Observation]) -> None:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                observation = make()
        except CannotMeasure as problem:
            self.problem = str(problem)
        else:
            # One line may compute several metrics in turn.
            if not self._reading or observation.metric == self._reading["metric"]:
                self.observations.append(observation)
                self._seen(observation)

    def _hand_written(self, value: float) -> Observation:
        near = [self._predicted, *self._operands.values()]
        sizes = list(dict.fromkeys(count(table) for table in near if count(table) > 1))
        hint, reading = metrics.short_name(self._plan["metric"]), self._reading
        known = reading or (vars(self.observations[0]) if self.observations else None)

        def find(names: list[str]) -> Formula | None:
            found = (f for rows in sizes for f in recognise(value, _columns(near, rows), names))
            return next(found, None)

        if not known:
            formula = find(sorted(FORMULAS, key=lambda name: name != hint))
            name, scale = (formula.name, formula.scale) if formula else (hint, "plain")
            known = {"metric": name, "formula": formula and name, "scale": scale}
        name, own, scale = known["metric"], known["formula"], known["scale"]
        if not (own or metrics.is_known(name)):
            raise CannotMeasure("nothing shows whether a higher value of this score is better")
        rows = next(iter(sizes), 0)
        plain = value / {"plain": 1, "percent": 100, "count": rows or 1}[scale]
        observation = Observation([plain], name, metrics.is_error(name), rows, (), own, scale)
        if own and (not reading or self._by_row or name != own):
            if formula := find([own]):
                _complete(observation, formula, with_others=not reading)
            elif name != own:
                raise CannotMeasure("the labels and predictions of its formula could not be found")
        return observation


def _of_one_row(name: str, value: Any, predicted: Any) -> Observation:
    if name not in ("accuracy", "error_rate", "mae", "mse"):
        raise CannotMeasure("nothing shows which metric its loop adds up")
    return Observation([_scalar(value)], name, metrics.is_error(name), count(predicted))


def _complete(observation: Observation, formula: Formula, with_others: bool) -> Observation:
    observation.values = [formula.compute(observation.metric)]
    observation.rows = len(formula.truth)
    observation.rescore = partial(formula.compute, observation.metric)
    for name in FORMULAS if with_others else ():
        if name not in CELLS and formula.applies(name):
            observation.others[name] = formula.compute(name)
    return observation


def _columns(near: list[Any], rows: int) -> list[Array]:
    """Those at hand that may be the predictions and the labels of a formula."""
    found: dict[bytes, Array] = {}
    for table in [*near, *(table for _, table in live_tables())]:
        if count(table) == rows > 0 and np.prod(np.shape(table)[1:]) <= 2:
            values = numbers(table)[1][:, -1]
            found.setdefault(values.tobytes(), values)
    return list(found.values())[:_MOST_ARRAYS]


def from_metric(call: Call, result: Any, wanted: str | None = None) -> Observation:
    pair = [value for value in call.values if count(value) > 1][:2]
    if len(pair) < 2:  # such as auc(), or a score of one row
        pair = [value for value in call.values if count(value)][:2]
    if not pair:
        raise CannotMeasure(f"`{call.name}` is not given rows to score")
    rows, labels = count(pair[0]), [column(side) for side in pair]
    name = metrics.short_name(call.name)
    if call.name in _TABULATING:
        formula = Formula("accuracy", "plain", *np.split(codes(np.concatenate(labels)), 2))
        observation = Observation(
            [], wanted or "accuracy", metrics.is_error(wanted or ""), rows, labels
        )
        return _complete(observation, formula, not wanted and not isinstance(result, str))
    if name == "mse" and call.kwargs.get("squared") is False:
        name = "rmse"
    frozen = Call(call.function, call.args, call.kwargs).mapped(copy.copy)

    def read(result: Any) -> float:
        if name.endswith("fscore_support"):
            return _scalar(result[2])
        if name == "roc_curve":
            return float(np.sum(np.diff(result[0]) * (result[1][1:] + result[1][:-1]) / 2))
        return _scalar(result)

    def again(positions: Array) -> float:
        return read(frozen.mapped(taker(rows, positions)).run())

    shown = {"precision_recall_fscore_support": "f1", "roc_curve": "roc_auc"}.get(name, name)
    observation = Observation([read(result)], shown, metrics.is_error(name), rows, labels)
    quick = name in ("accuracy", "mae", "mse", "rmse", "r2") and len(call.values) == 2
    if quick and np.ndim(pair[0]) == np.ndim(pair[1]) == 1:
        observation.rescore = _by_formula(name, *labels)
    else:
        observation.rescore = again
    return observation


def _from_method(call: Call, result: Any, by_row: bool) -> Observation:
    model, tables = call.receiver, [value for value in call.values if count(value)]
    rows, labels = count(tables[0]) if tables else 0, [column(table) for table in tables[1:2]]
    if call.name == "evaluate":  # Keras gives the loss, and then its metrics
        names = result if isinstance(result, dict) else model.get_metrics_result()
        name, sign = next((name for name in names if name != "loss"), "loss"), 1
    else:
        name, sign = metrics.of_scorer(None, model)

    def read(result: Any) -> float:
        own = result[name] if isinstance(result, dict) else np.ravel(result)[:2][-1]
        return sign * _scalar(own)

    observation = Observation(
        [read(result)], name, sign < 0 or metrics.is_error(name), rows, labels
    )
    if by_row and labels:
        if call.name == "score" and name in ("accuracy", "r2"):
            observation.rescore = _by_formula(name, labels[0], column(model.predict(tables[0])))
        if not observation.rescore or not np.isclose(observation.rescore(np.arange(rows)), result):
            frozen = Call(getattr(copy.deepcopy(model), call.name), call.args, call.kwargs)
            observation.rescore = lambda some: read(frozen.mapped(taker(rows, some)).run())
    return observation


def _cross_validated(call: Call, result: Any, wanted: str | None) -> Observation:
    scoring, found = call.get("scoring"), {}
    for key, values in result.items() if isinstance(result, dict) else [("test_score", result)]:
        if (own := key.removeprefix("test_")) == key:
            continue
        if isinstance(values, tuple) or np.ndim(values) != 1:
            raise CannotMeasure(f"`{call.name}` does not give one score for each fold")
        scorer = scoring[own] if isinstance(scoring, dict) else scoring if own == "score" else own
        name, sign = metrics.of_scorer(scorer, call.get("estimator"))
        found[name] = Observation(list(sign * values), name, sign < 0, count(call.get("X")))
    observation = found.get(wanted or "") or next(iter(found.values()))
    observation.others = {name: float(np.mean(each.values)) for name, each in found.items()}
    return observation


def _searched(search: Any, rows: int) -> Observation:
    if not hasattr(search, "best_index_"):
        raise CannotMeasure("the search names no metric to refit by, so it has no best score")
    name, sign = metrics.of_search(search)
    values = sign * fold_scores(search)[search.best_index_]
    return Observation(list(values), name, sign < 0, rows)


def fold_scores(search: Any) -> Array:
    """A search's scores, with a row for each candidate and a column for each fold."""
    return np.column_stack([search.cv_results_[key] for key in fold_keys(search)])


def fold_keys(search: Any) -> list[str]:
    metric = search.refit if search.multimetric_ else "score"
    return [f"split{fold}_test_{metric}" for fold in range(search.n_splits_)]


def _by_formula(name: str, truth: Array, predicted: Array) -> Callable[[Array], float]:
    return lambda rows: float(FORMULAS[name](truth[rows], predicted[rows]))


def _scalar(value: Any) -> float:
    try:
        return float(np.mean(as_array(value).astype(float)))
    except (TypeError, ValueError):
        raise CannotMeasure("the score is not a number") from None
