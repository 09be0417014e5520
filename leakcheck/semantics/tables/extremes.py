"""Maxima and minima: the best score, a predicted class, a bound, or a statistic."""

from __future__ import annotations

from leakcheck.lineage.provenance import (
    Tag,
    among,
    carries,
    provenance_of,
    without,
)
from leakcheck.lineage.trace import Choice, Prediction, Score, Step
from leakcheck.python.interpreter import handles
from leakcheck.python.values import Const, Container, Items, Value
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data, has_rows
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring import choices, scores
from leakcheck.semantics.scoring.alterations import is_output
from leakcheck.semantics.tables.arithmetic import elementwise
from leakcheck.semantics.tables.collecting import elements
from leakcheck.semantics.tables.columns import as_minor
from leakcheck.semantics.tables.options import across_columns
from leakcheck.semantics.tables.statistics import statistic
from leakcheck.semantics.values import Data, rows_in, scalar


@handles(ROLES, "extreme")
def extreme(call: LibraryCall) -> Value:
    """A maximum or a minimum, or its position."""
    run, given, key = call.run, call.get("data"), call.keywords.get("key")
    is_position = call.trait("position", False)
    is_variadic = call.trait("variadic") and len(call.args) > 1
    if key is None and not is_variadic and _gives_no_score(call):
        return Data(form="names")
    given = Items(call.args) if is_variadic else given
    if given is not None and "axis" not in call.options:
        given = choices.with_tallies_as_scores(run, call.site, given, is_pair=is_variadic)
    if is_variadic and isinstance(given, Items):
        scored = [value for value in given.items if carries(value.full_provenance, Score)]
        if len(scored) == 1 and not (run.context.loops and choices.updates_record(run, call.site)):
            return scored[0]  # A bound, as in `max(gain, 0)`.
        both = provenance_of(scored)
        if len(scored) > 1 and len(among(both, Score)) == 1 and scores.tagged(both, "curve"):
            return scalar(without(both, Tag))  # Such as the lesser of precision and recall.
        if not scored:
            if all(isinstance(value, Const) for value in call.args):
                return scalar(given.full_provenance)
            return _capped(run, [as_data(value) for value in call.args])
    provenance = provenance_of([given])
    candidates = elements(given)[0] if isinstance(given, Container) else []
    if key is not None and given is not None:
        ranks = [call.with_args(item).invoke(key) for item in elements(given)[0][:12]]
        provenance = provenance_of(ranks)
    if isinstance(given, Data) and choices.are_of_one_turn(run, given):
        return scalar(provenance)
    if among(provenance, Score):
        if not is_position and _is_part_of_a_curve(given):
            return scalar(provenance)  # A summary of it, such as the recall at some precision.
        lowest = call.trait("lowest", False)
        best = choices.extreme(run, call.site, provenance, lowest=lowest, is_position=is_position)
        if isinstance(given, Items) and given.exact and not key and len(call.args) == 1:
            # The scores of models that the analysis does not know are rivals too.
            unseen = [
                c for c in candidates if isinstance(c, Data) and not carries(c.provenance, Score)
            ]
            run.models.contests.update(among(best, Choice) if unseen else ())
        if key is not None and isinstance(given, Items) and not given.exact:
            run.models.contests.update(among(best, Choice))  # Its one item stands for many.
        is_number = key is None and candidates and candidates[0].is_plain
        if candidates and not (is_position or is_number or isinstance(candidates[0], Data)):
            winner = candidates[0] if not isinstance(candidates[0], Const) else scalar()
            return choices.chosen_by(winner, among(best, Choice))
        return scalar(best if key is None else frozenset(among(best, Choice)))
    data = call.data()
    if among(data.full_provenance, Prediction) and data.rows is not None:
        if is_position or "axis" in call.options or data.form == "row":
            return data.flat().with_traits(
                is_predicted_labels=is_position and is_output(data),
                is_paired=not is_position and _gives_places_too(call, data),
            )
    if not call.trait("pair"):
        return statistic(call)
    if call.api.name == "topk" or rows_in(call.get("axis")):  # `torch.max(a, b)` goes row by row.
        return data.flat()
    call.api = call.api.but(pair=False)
    return statistic(call)


def _capped(run: Run, operands: list[Data]) -> Data:
    """The larger or the smaller for each row. A statistic among them only caps the others."""
    if any(map(has_rows, operands)):
        operands = [o if o.rows else _as_bound(run, o) for o in operands]
    return elementwise(operands)


def _as_bound(run: Run, number: Data) -> Data:
    return number.with_only(without(number.provenance, Step) | as_minor(run, number.provenance))


def _gives_no_score(call: LibraryCall) -> bool:
    """The end of a table of results' index, or the name of the best column in each of its rows."""
    data = call.get("data")
    if not isinstance(data, Data) or not carries(data.full_provenance, Score):
        return False
    return data.form == "names" or bool(call.trait("by_label") and across_columns(call))


def _is_part_of_a_curve(values: Value | None) -> bool:
    whole = values.owner if isinstance(values, Data) else None
    return bool(whole and whole.identity is None and scores.tagged(whole.provenance, "curve"))


def _gives_places_too(call: LibraryCall, outputs: Data) -> bool:
    """A tensor's `max(1)` gives a pair, where an array's `max(axis=1)` gives the values alone."""
    is_by_dim = call.is_method and "axis" in call.options and "axis" not in call.keywords
    made = among(outputs.full_provenance, Prediction)
    return bool(call.trait("pair") or (is_by_dim and made[-1].model.incremental))
