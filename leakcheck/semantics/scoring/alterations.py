"""Predictions that are rewritten, or rows that are dropped, with the labels in view."""

from __future__ import annotations

from collections.abc import Iterator

from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance, among, carries
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Alteration, Prediction, Residual, Split, Step
from leakcheck.python.values import Slice, Value, literal
from leakcheck.semantics.run import Run
from leakcheck.semantics.values import Data, form_of
from leakcheck.syntax import Site


def is_output(data: Data) -> bool:
    """Whether it holds predictions that have not yet been set against labels."""
    provenance = data.full_provenance
    return carries(provenance, Prediction) and not carries(provenance, Residual)


def places_of_maxima(pair: Data) -> Data:
    """The second of what `outputs.max(1)` gives: the predicted classes."""
    places = pair.derive(column=1, origins=frozenset())
    return places.with_traits(is_paired=False, is_predicted_labels=True)


def rewriting(run: Run, site: Site, old: Data, where: Value, new: Data) -> Provenance:
    """What `old[where] = new` adds to some predictions, under the branches that lead to it."""
    if not (is_output(old) or old.traits.is_predicted_labels):
        return NO_PROVENANCE
    conditions = run.paths.conditions
    tests = [conditions[b] for b, arm in run.context.arms if arm == 0 and b in conditions]
    seen = [(at, table) for at, test in tests for table in _tested(test)]
    place = where.low if isinstance(where, Slice) else where
    is_by_table = isinstance(place, Data) and _is_given(place)
    if form_of(place) == "mask":
        seen += [(site, table) for table in _tested(where)]
    elif isinstance(place, Data) and is_by_table and place.origins and new.identity == 1:
        seen.append((site, place.recorded()))  # Positions that were found in that table.
    if _is_given(new) and not (is_by_table and form_of(place) == "mask"):
        seen.append((site, new.recorded()))
    return frozenset(Alteration(**run.stamp(at), how="rewrite", labels=data) for at, data in seen)


def _tested(test: Value) -> Iterator[Table]:
    """The tables that a condition asks for positives, or holds against predictions.

    A test for any other value is how padding and unlabelled rows are left out.
    """
    yield from (residual.labels for residual in among(test.full_provenance, Residual))
    operands = test.selector.operands if isinstance(test, Data) else ()
    for operand, following in zip(operands or (test,), (*operands[1:], None), strict=True):
        if isinstance(operand, Data) and _is_given(operand):
            bound = literal(following, 1)
            if following is None or (isinstance(bound, int | float) and 0 < bound <= 1):
                yield operand.recorded()


def _is_given(data: Data) -> bool:
    return data.rows is not None and not carries(data.full_provenance, Prediction)


def counting(run: Run, site: Site, places: Data) -> Provenance:
    """What `len(np.where(labels == 1)[0])` passes on: the size of one class."""
    last = max(places.rows.picks if places.rows else (), key=lambda pick: pick.age, default=None)
    if not (last and isinstance(last.split, Split) and last.takes(0) != last.takes(1)):
        return NO_PROVENANCE
    return frozenset({Alteration(**run.stamp(site), how="share", labels=last.split.data)})


def shares_in(provenance: Provenance) -> Provenance:
    """The counts and sums of some table that a number was made from."""
    sums = [step for step in among(provenance, Step) if step.kind == "statistic"]
    return frozenset([*sums, *among(provenance, Alteration)])


def dropping(run: Run, site: Site, mask: Data) -> Provenance:
    """What a mask adds to the rows that it keeps, if they are those that a model got right."""
    last = mask.selector.condition[-1] if mask.selector.condition else None
    if last is None or not (last.high is not None or (last.values and last.inside)):
        return NO_PROVENANCE
    return frozenset(
        Alteration(**run.stamp(site), how="drop", labels=error.labels, model=error.prediction.model)
        for error in among(mask.full_provenance, Residual)
    )
