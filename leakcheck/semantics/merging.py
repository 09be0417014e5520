"""One value for two that different paths left behind, where nothing is lost by that."""

from __future__ import annotations

from collections.abc import Hashable

from leakcheck.lineage.provenance import Provenance, among, carries
from leakcheck.lineage.rows import Share
from leakcheck.lineage.trace import Fit, Prediction, Score, Step
from leakcheck.python.objects import External
from leakcheck.python.values import Value
from leakcheck.semantics.objects import Configured, Held, estimator_of
from leakcheck.semantics.values import Data, form_of, scalar


def merge(first: Value, second: Value, is_correlated: bool) -> Value | None:
    if first.is_plain and second.is_plain:
        return _numbers(first, second, is_correlated)
    if second.is_plain and form_of(first) == "row":  # `mean if gap else value`
        steps = among(second.provenance, Step)
        is_filling = all(step.name in ("mean", "median", "mode") for step in steps)
        return first.with_provenance(frozenset(steps)) if is_filling else None
    if isinstance(first, Data) and isinstance(second, Data):
        if first.rows == second.rows and not _are_rivals(first, second, Prediction):
            return _tables(first, second)
        return first if _is_idle(first) and _is_idle(second) else None
    return first if are_alike(first, second) else None


def _numbers(first: Value, second: Value, is_correlated: bool) -> Value | None:
    are_lengths = all(isinstance(number.symbol, Share) for number in (first, second))
    if are_lengths and first.symbol == second.symbol:
        return first.with_provenance(second.provenance)
    if (are_lengths and is_correlated) or _are_rivals(first, second, Score):
        return None
    return scalar(_provenance(first, second))


def _are_rivals(first: Value, second: Value, kind: type[Prediction] | type[Score]) -> bool:
    """Whether they tell of other fits or rows, which no one run of the program holds together."""
    mine, theirs = among(first.provenance, kind), among(second.provenance, kind)
    if not mine or not theirs:
        return False
    a, b = mine[-1], theirs[-1]
    return (a.fit is not b.fit or a.features.rows != b.features.rows) and not a.can_precede(b)


def _provenance(first: Value, second: Value) -> Provenance:
    """That of both, less the second's predictions and scores that only repeat the first's."""
    added = second.provenance - first.provenance
    if not carries(added, Prediction, Score):
        return first.provenance | added
    told = {_gist(e): e for e in first.provenance if isinstance(e, Prediction | Score)}
    repeats = {
        event
        for event in added
        if isinstance(event, Prediction | Score)
        if (same := told.get(_gist(event))) and not same.can_precede(event)
    }
    return first.provenance | added - repeats


def _gist(event: Prediction | Score) -> Hashable:
    steps = tuple(among(event.features.full_provenance, Step))
    made = event.site if isinstance(event, Score) else (event.model, event.is_predicted_labels)
    return made, event.fit, event.features.rows, steps


def _tables(first: Data, second: Data) -> Data:
    facts = second.facts | first.facts
    if "shuffled" in first.facts.keys() ^ second.facts.keys():
        facts.pop("sorted", None)
    mine, theirs = first.layout, second.layout
    columns = {**theirs.columns, **mine.columns}
    for name in mine.columns.keys() & theirs.columns.keys():
        columns[name] = mine.columns[name].with_provenance(theirs.columns[name].provenance)
    for name in columns.keys() & (mine.dropped | theirs.dropped):
        if not columns[name].made_at:  # As after `if label in features: drop(label)`.
            columns[name] = columns[name]._replace(origins=frozenset())
    layout = mine._replace(
        is_frame=mine.is_frame or theirs.is_frame,
        columns=columns,
        closed=mine.closed and theirs.closed,
        keeps_originals=mine.keeps_originals and theirs.keeps_originals,
        dropped=mine.dropped | theirs.dropped,
    )
    are_labels = first.traits.is_predicted_labels and second.traits.is_predicted_labels
    return first.but(
        provenance=_provenance(first, second),
        facts=facts,
        layout=layout,
        identity=first.identity if first.identity == second.identity else None,
        owner=first.owner if first.owner is second.owner else None,
        attributes=second.attributes | first.attributes,
        stand_in=first.stand_in or second.stand_in,
    ).with_traits(is_predicted_labels=are_labels)


def _is_idle(data: Data) -> bool:
    """Whether nothing at all is known of a value."""
    if data.rows is None or data.facts or data.stand_in or data.full_provenance:
        return False
    return data.is_unknown and not any(origin.purpose for origin in data.rows.origins)


def are_alike(first: Value, second: Value) -> bool:
    """Whether following one of two objects shows all that following the other would."""
    if isinstance(first, Held) and isinstance(second, Held):
        a, b = first.event, second.event
        if isinstance(a, Fit) and isinstance(b, Fit):
            steps = [among(fit.features.full_provenance, Step) for fit in (a, b)]
            return a.features.rows == b.features.rows and steps[0] == steps[1]
        return a is b
    if isinstance(first, Configured) and isinstance(second, Configured):
        return all(held.api.traits.get("measures") for held in (first, second))
    if isinstance(first, External) and isinstance(second, External):
        return first.path == second.path
    networks = filter(None, map(estimator_of, (first, second)))
    return [network.kind == "network" and not network.state for network in networks] == [True] * 2
