"""What one call of a metric, a model's method, a cross-validation or a search has scored."""

from __future__ import annotations

import copy
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

import numpy as np

from . import formulas, metrics
from .formulas import CELLS, FORMULAS, Formula
from .plan import Scale
from .run import Call, CannotMeasure
from .splits import FoldId
from .tables import Array, as_array, column, count, taker

_MOST_CLASSES = 5
"""With more, a report counts by its averages: each class has too few rows to be judged."""
_QUICK = ("accuracy", "mae", "mse", "rmse", "r2")


@dataclass
class Observation:
    """One run of a score's site."""

    values: dict[str, list[float]]
    """For each metric that the site gives, one value for each fold, with errors positive."""
    signs: dict[str, int]
    rows: int = 0
    labels: Sequence[Array] = ()
    """The labels are one of these: a metric may be given them first or second."""
    rescore: Callable[[str, Array], float] | None = None
    """A metric of the rows at some positions."""
    implied: list[str] = field(default_factory=list)
    """The metrics that count only if the program goes on to compute and print them."""
    formula: str | None = None
    scale: Scale = "plain"
    candidates: Array | None = None
    """For a search, each candidate's values."""
    model: str = ""
    folds: list[FoldId] = field(default_factory=list)
    round: tuple[int, int] = (0, 0)
    """Equal for the batches of one evaluation."""
    rows_of_loader: int = 0
    printed_before: int = 0

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"rescore": None}


def of_formula(formula: Formula, own: Sequence[str]) -> Observation:
    """Some metrics of known labels and predictions, and all others that could follow."""
    implied = [n for n in FORMULAS if n not in CELLS and n not in own and formula.applies(n)]
    names = [*own, *implied]
    return Observation(
        values={name: [formula.compute(name)] for name in names},
        signs={name: formulas.sign_of(name) for name in names},
        rows=len(formula.truth),
        labels=[formula.truth, formula.predicted],
        rescore=formula.compute,
        implied=implied,
    )


def of_metric(call: Call, result: Any, by_class: bool = False) -> Observation:
    pair = [value for value in call.values if count(value) > 1][:2]
    if len(pair) < 2:  # such as a score of one row
        pair = [value for value in call.values if count(value)][:2]
    if len(pair) < 2:
        raise CannotMeasure(f"`{call.name}` is not given labels and predictions")
    if call.name in ("classification_report", "confusion_matrix", "crosstab"):
        return _of_table(pair, by_class or call.name == "classification_report")
    rows, labels = count(pair[0]), [column(side) for side in pair]
    name = metrics.short_name(call.name or type(call.function).__name__)
    name = "rmse" if name == "mse" and call.kwargs.get("squared") is False else name
    name, read = _READERS.get(name, (name, scalar))
    frozen = call.unwatched().mapped(_detached)

    def again(_: str, positions: Array) -> float:
        return read(frozen.mapped(taker(rows, positions)).run())

    formula = Formula(name, "plain", *labels)
    is_quick = name in FORMULAS and len(call.values) == 2 and max(map(np.ndim, pair)) == 1
    is_quick = is_quick and bool(np.isclose(formula.compute(name), read(result)))
    return Observation(
        values={name: [read(result)]},
        signs={name: formulas.sign_of(name) if name in FORMULAS else _sign(call, pair, read)},
        rows=rows,
        labels=labels,
        rescore=formula.compute if is_quick else again,
    )


def _sign(call: Call, pair: list[Any], read: Callable[[Any], float]) -> int:
    def against(predicted: Any) -> float:
        return read(call.unwatched().mapped(lambda v: predicted if v is pair[1] else v).run())

    # PyTorch's own functions of an output and its labels are losses, and take the output first.
    is_loss = str(getattr(call.function, "__module__", "")).startswith("torch.nn")
    return -1 if is_loss else metrics.tried_sign(against, pair[0])


def _of_table(pair: list[Any], by_class: bool) -> Observation:
    """A report or a confusion matrix: its accuracy, and each class's recall and F1."""
    names, both = np.unique(np.concatenate([_classes(side) for side in pair]), return_inverse=True)
    truth, predicted = np.split(both.ravel().astype(float), 2)
    observation = of_formula(Formula("accuracy", "plain", truth, predicted), ["accuracy"])
    more: dict[str, formulas.Metric] = {}
    for metric, compute in formulas.BY_CLASS.items() if by_class else ():
        if len(names) > _MOST_CLASSES:
            more[f"macro {metric}"] = formulas.macro(metric)
        for at, name in enumerate(names if len(names) <= _MOST_CLASSES else ()):
            more[f"{metric} of class {name}"] = lambda t, p, f=compute, at=at: f(t, p, at)  # type: ignore[misc]

    def rescore(name: str, rows: Any) -> float:
        value = (more.get(name) or FORMULAS[name])(truth[rows], predicted[rows])
        return float(np.nan_to_num(value))

    if by_class:
        observation.values = {"accuracy": observation.values["accuracy"]}
        observation.implied = []
    observation.values |= {name: [rescore(name, slice(None))] for name in more}
    observation.signs |= dict.fromkeys(more, 1)
    return replace(observation, rescore=rescore)


def _classes(values: Any) -> Array:
    array = as_array(values).reshape(count(values), -1)
    if array.shape[1] > 1:
        return array.argmax(axis=1)
    if array.dtype.kind in "fiub" and (array % 1 == 0).all():
        return array[:, 0].astype(int)
    return array[:, 0].astype(str)


def of_method(call: Call, result: Any, by_row: bool) -> Observation:
    model, tables = call.receiver, [value for value in call.values if count(value)]
    rows, labels = count(tables[0]) if tables else 0, [column(table) for table in tables[1:2]]
    if call.name == "evaluate":  # Keras gives the loss, and then its metrics
        names = list(result if isinstance(result, dict) else model.get_metrics_result())
        name, factor = next((name for name in names if name != "loss"), "loss"), 1
        sign = _keras_sign(model, name)
    else:
        name, sign, factor = metrics.of_scorer(None, model, tables[-1] if tables else None)

    def read(result: Any) -> float:
        own = result[name] if isinstance(result, dict) else np.ravel(result)[:2][-1]
        return factor * scalar(own)

    observation = Observation({name: [read(result)]}, {name: sign}, rows, labels)
    if by_row and labels:  # the program may go on to fit the model again
        frozen = call.unwatched().mapped(copy.copy)
        frozen = frozen if call.name == "evaluate" else frozen.on(copy.deepcopy(model))

        @cache
        def formula() -> Formula | None:
            if call.name != "score" or name not in _QUICK or not hasattr(model, "predict"):
                return None
            found = Formula(
                name, "plain", labels[0], column(frozen.receiver.predict(frozen.values[0]))
            )
            return found if np.isclose(found.compute(name), result) else None

        def rescore(_: str, some: Array) -> float:
            quick = formula()
            return (
                quick.compute(name, some) if quick else read(frozen.mapped(taker(rows, some)).run())
            )

        observation.rescore = rescore
    return observation


def predicting_each_epoch(
    call: Call, held: Callable[[], list[Any]]
) -> tuple[Call, list[tuple[Array, Array]]]:
    """A Keras fit that also gathers the validation labels and predictions after each epoch."""
    outputs: list[tuple[Array, Array]] = []

    def predict(epoch: int, logs: Any) -> None:
        given = call.get("validation_data")
        if len(tables := given if isinstance(given, (tuple, list)) else held()) > 1:
            outputs.append((as_array(tables[1]), call.receiver.predict(tables[0], verbose=0)))

    callback = sys.modules["keras"].callbacks.LambdaCallback(on_epoch_end=predict)
    return call.given(callbacks=[callback, *(call.get("callbacks") or ())]), outputs


def of_history(call: Call, result: Any, outputs: list[tuple[Array, Array]]) -> list[Observation]:
    """What Keras logs for the validation rows, epoch by epoch."""
    logs = getattr(result, "history", None)
    names = [name[4:] for name in logs if name.startswith("val_")] if isinstance(logs, dict) else []
    if not (logs and names):
        raise CannotMeasure("what this library logs during training cannot be read")
    name, held = next((n for n in names if n != "loss"), "loss"), call.get("validation_data")
    labels = [column(held[1])] if isinstance(held, (tuple, list)) else []
    signs, rows = {name: _keras_sign(call.receiver, name)}, len(labels[0]) if labels else 0
    epochs = [Observation({name: [float(v)]}, signs, rows, labels) for v in logs[f"val_{name}"]]
    for epoch, (truth, output) in zip(epochs, outputs, strict=False):
        classes = _classes(output if output.shape[1] > 1 else output > 0.5)
        arrays = [output[:, -1], classes.astype(float), _classes(truth).astype(float)]
        arrays.append(truth.reshape(len(truth), -1)[:, -1].astype(float))
        if formula := next(formulas.recognise(epoch.values[name][0], arrays, list(FORMULAS)), None):
            epoch.rows, epoch.rescore = len(truth), partial(_as_formula, formula)
    return epochs


def _as_formula(formula: Formula, _: str, rows: Array) -> float:
    return formula.compute(formula.name, rows)


def _keras_sign(model: Any, name: str) -> int:
    compiled = [inner for metric in model.metrics for inner in getattr(metric, "metrics", [])]
    ways = {metric.name: getattr(metric, "_direction", None) for metric in compiled}
    return {"up": 1, "down": -1}.get(ways.get(name) or "", -1 if name == "loss" else 0)


def of_cross_validation(call: Call, result: Any) -> Observation:
    scoring, observation = call.get("scoring"), Observation({}, {}, count(call.get("X")))
    for key, values in result.items() if isinstance(result, dict) else [("test_score", result)]:
        if (own := key.removeprefix("test_")) == key:
            continue
        if isinstance(values, tuple) or np.ndim(values) != 1:
            raise CannotMeasure(f"`{call.name}` does not give one score for each fold")
        scorer = scoring[own] if isinstance(scoring, dict) else scoring if own == "score" else own
        name, sign, factor = metrics.of_scorer(scorer, call.get("estimator"), call.get("y"))
        observation.values[name], observation.signs[name] = list(factor * values), sign
    return observation


def of_search(search: Any, labels: Any = None) -> Observation:
    if not hasattr(search, "best_index_"):
        raise CannotMeasure("the search names no metric to refit by, so it has no best score")
    name, sign, factor = metrics.of_search(search, labels)
    table = factor * fold_scores(search)
    values = {name: list(table[search.best_index_])}
    return Observation(values, {name: sign}, count(labels), candidates=table)


def fold_scores(search: Any) -> Array:
    """A search's scores, with a row for each candidate and a column for each fold."""
    return np.column_stack([search.cv_results_[key] for key in fold_keys(search)])


def fold_keys(search: Any) -> list[str]:
    metric = search.refit if search.multimetric_ else "score"
    return [f"split{fold}_test_{metric}" for fold in range(search.n_splits_)]


def scalar(value: Any) -> float:
    try:
        return float(np.mean(as_array(value).astype(float)))
    except (TypeError, ValueError):
        raise CannotMeasure("the score is not a number") from None


def _detached(value: Any) -> Any:
    return value.detach().clone() if hasattr(value, "detach") else copy.copy(value)


_READERS: dict[str, tuple[str, Callable[[Any], float]]] = {
    "precision_recall_fscore_support": ("f1", lambda result: scalar(result[2])),
    "roc_curve": ("roc_auc", lambda r: float(np.diff(r[0]) @ (r[1][1:] + r[1][:-1]) / 2)),
    "precision_recall_curve": ("average_precision", lambda r: float(-np.diff(r[1]) @ r[0][:-1])),
}
"""For the functions that give more than a number. A curve counts by its area."""
