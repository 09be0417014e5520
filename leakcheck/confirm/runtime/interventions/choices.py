"""Choices made on the rows that give the final score (LK203, LK204)."""

from __future__ import annotations

import copy
import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from ..protocol import Trial
from ..readings import read
from ..run import Call, CannotMeasure, Perform, Run
from ..scores import Observation, ScoreWatch
from ..tables import Array, count, digest, take, taker
from ..watch import Outcome, Task, Watch, describe, rescored
from .models import drop_scored_rows

_HALVINGS = 5
_HALVINGS_OF_A_FIXED_SPLIT = 50


def choose_on_other_rows(perform: Perform, task: Task) -> Trial:
    if task.plan["variant"] == "searched":
        return drop_scored_rows(perform, task)
    if task.plan["variant"] == "within-call":
        return _choose_on_one_half(perform, task)
    trial: Trial = perform(_choose_among_candidates, task)
    return trial


def _watch_rivals(run: Run, task: Task, by_row: bool) -> tuple[Watch, list[Observation]]:
    """Watch a whole run, and gather the scores of all its candidates."""
    candidates: list[Observation] = []
    watch = Watch(run, task, by_row=by_row, until=lambda: False)

    def seen(observation: Observation) -> None:
        observation.folds = watch.split.current
        candidates.append(observation)

    for rival in task.plan["rivals"]:
        ScoreWatch(run, rival, task.reading, seen, by_row)
    return watch, candidates


def _choose_among_candidates(run: Run, task: Task) -> Callable[[], Trial]:
    """Choose on half of the held-out rows, and score the choice on the other half."""

    def conclude() -> Trial:
        by_rows: dict[str, list[Observation]] = {}
        for candidate in candidates:
            if candidate.metric == task.reading["metric"]:
                held = (watch.split.held(fold) for fold in candidate.folds)
                by_rows.setdefault(digest(candidate.rows, *held), []).append(candidate)
        contests = [rivals for rivals in by_rows.values() if len(rivals) > 1]
        if not contests and len(by_rows) > 2:
            return _luckiest_split(task, [rivals[0] for rivals in by_rows.values()], [*by_rows])
        if not contests:
            raise CannotMeasure(run.failure or "no two candidates were scored on the same rows")
        best, gaps = (np.mean(each, axis=0) for each in zip(*map(settle, contests), strict=True))
        gaps = gaps[np.isfinite(gaps)]
        rows = sum(rivals[0].rows for rivals in contests)
        trial = Trial(written=best, honest=best - gaps.mean(), rows=rows, design="paired")
        trial["split"] = digest(watch.split.fingerprint, best, *by_rows)
        trial["remark"] = f"the best of {len(contests[0])} candidates"
        trial["resamples"] = [(best, best - gap) for gap in gaps]
        return trial

    def settle(rivals: list[Observation]) -> tuple[float, list[float]]:
        def scores(rows: Array | None) -> Array:
            values = (o.values if rows is None else [rescored(o, rows)] for o in rivals)
            return sign * np.array([read(task.reading, [each]) for each in values])

        sign = -1 if task.reading["lower_is_better"] else 1
        winner, gaps = np.nanargmax(overall := scores(None)), []
        random = np.random.default_rng(task.seed)
        for _ in range(_HALVINGS_OF_A_FIXED_SPLIT if task.resample else _HALVINGS):
            one, other = map(scores, np.array_split(random.permutation(rivals[0].rows), 2))
            regrets = (b[winner] - b[np.argmax(a)] for a, b in ((one, other), (other, one)))
            gaps.append(sign * sum(regrets) / 2)
        return sign * overall[winner], gaps

    watch, candidates = _watch_rivals(run, task, by_row=True)
    return conclude


def _luckiest_split(task: Task, candidates: list[Observation], splits: list[str]) -> Trial:
    """Each candidate has a split of its own, so on other rows the winner is like any other."""
    scores = [read(task.reading, [candidate.values]) for candidate in candidates]
    return Trial(
        written=(min if task.reading["lower_is_better"] else max)(scores),
        honest=float(np.mean(scores)),
        rows=candidates[0].rows,
        split=digest(splits),
        design="paired",
        remark=f"the best of {len(scores)} splits, against their mean",
    )


def _choose_on_one_half(perform: Perform, task: Task) -> Trial:
    """Early stopping and thresholds: the call that chooses is shown only half of the rows."""
    written: Outcome = perform(_on_halves, task, None, 0)
    gaps = []
    for half in (0, 1):
        honest: Outcome = perform(_on_halves, task, half, written.observations[-1].rows)
        gaps.append(np.subtract(written.memo[1 - half], honest.memo[1 - half]))
    gap, *resampled = np.mean(gaps, axis=0)
    pairs = [(written.score, written.score - each) for each in resampled if math.isfinite(each)]
    return describe(written) | Trial(honest=written.score - gap, resamples=pairs)


def _on_halves(run: Run, task: Task, shown: int | None, total: int) -> Callable[[], Outcome]:
    narrowed = []

    def halves(rows: int) -> list[Array]:
        order = np.random.default_rng(task.seed).permutation(rows)
        return [np.sort(half) for half in np.array_split(order, 2)]

    def narrow(value: Any) -> Any:
        if isinstance(value, (list, tuple)) and count(value) != total:
            return type(value)(map(narrow, value))
        if shown is None or count(value) != total:
            return value
        narrowed.append(value)
        return take(value, halves(total)[shown])

    def choose(call: Call) -> Any:
        # The training rows come first, and may by chance be as many.
        kept = call.args[:2] if call.name in ("fit", "train") else ()
        return call.mapped(lambda v: v if any(v is k for k in kept) else narrow(v)).run()

    def conclude() -> Outcome:
        outcome, last = watch.outcome(), watch.observations[-1]
        if shown is not None and not narrowed:
            raise CannotMeasure("the scored rows could not be found in the call that chooses")
        random = np.random.default_rng(0)
        outcome.memo = [
            [read(task.reading, [[rescored(last, rows)]]) for rows in [half, *resamples]]
            for half in halves(last.rows)
            for resamples in [random.choice(half, (100 * task.resample, len(half)))]
        ]
        return outcome

    run.on_call(task.plan["sites"][0], choose)
    watch = Watch(run, task, by_row=True)
    return conclude


def nest_search(perform: Perform, task: Task) -> Trial:
    trial: Trial = perform(_nested, task)
    return trial


def _nested(run: Run, task: Task) -> Callable[[], Trial]:
    """Choose again inside each fold's training rows, and score that choice on the fold."""
    calls: list[Call] = []

    def remember(call: Call) -> Any:
        if call.name == "fit":
            calls.append(Call(copy.deepcopy(call.receiver).fit, call.args, call.kwargs))
        elif "cv" in call.parameters:
            own = Call(call.function, call.args, call.kwargs)
            calls.append(own.given(estimator=copy.deepcopy(call.get("estimator"))))
        return call.run()

    def conclude() -> Trial:
        if not candidates:
            raise CannotMeasure(run.failure or "the search did not run")
        sign = -1 if candidates[0].lower_is_better else 1
        divisions = watch.split.divisions
        if calls and calls[-1].name == "fit" and divisions:
            written = (watch.observations or candidates)[-1].values
            honest = [
                sign * _search_inside(calls[-1], divisions[-1].splitter, *fold)
                for fold in divisions[-1].folds
            ]
        else:
            table = sign * _table(candidates, len(divisions[0].folds) if divisions else 0)
            written = list(sign * table[np.nanargmax(table.mean(axis=1))])
            honest = []
            for fold in range(table.shape[1]):
                if len(calls) == len(table) and divisions:
                    train, splitter = divisions[0].folds[fold][0], divisions[0].splitter
                    inner = [_validate_inside(call, splitter, train) for call in calls]
                else:  # folds written by hand: the other folds' scores choose
                    inner = np.delete(table, fold, axis=1).mean(axis=1)
                honest.append(sign * table[np.nanargmax(inner), fold])
        return Trial(
            written=read(task.reading, [written]),
            honest=read(task.reading, [honest]),
            rows=divisions[0].rows if divisions else candidates[0].rows,
            split=digest(watch.split.fingerprint, written),
            design="paired",
            folds=[
                (read(task.reading, [[a]]), read(task.reading, [[b]]))
                for a, b in zip(written, honest, strict=False)
            ],
        )

    for rival in task.plan["rivals"]:
        run.on_call(rival["call"], remember)
    watch, candidates = _watch_rivals(run, task, by_row=False)
    return conclude


def _table(candidates: list[Observation], folds: int) -> Array:
    """A row of fold scores for each candidate."""
    values = np.concatenate([candidate.values for candidate in candidates])
    folds = len(candidates[0].values) if len(candidates[0].values) > 1 else folds
    if folds < 2 or len(values) % folds or len(values) == folds:
        raise CannotMeasure("the candidates' scores could not be told apart by fold")
    return values.reshape(-1, folds)


def _inner(splitter: Any) -> Any:
    """Folds that are listed, and not drawn, do not fit other rows."""
    is_listed = type(splitter).__name__ in ("_CVIterableWrapper", "PredefinedSplit")
    return max(splitter.get_n_splits(), 2) if is_listed else splitter


def _search_inside(call: Call, splitter: Any, train: Array, held: Array) -> float:
    search = copy.deepcopy(call.receiver)
    search.cv, search.refit = _inner(splitter), search.refit or True
    features, labels = call.get("X"), call.get("y")
    replace(call.mapped(taker(count(features), train)), function=search.fit).run()
    return float(search.score(take(features, held), take(labels, held)))


def _validate_inside(call: Call, splitter: Any, train: Array) -> float:
    result = call.mapped(taker(count(call.get("X")), train)).given(cv=_inner(splitter)).run()
    if isinstance(result, dict):
        result = next(scores for key, scores in result.items() if key.startswith("test_"))
    return float(np.mean(result))
