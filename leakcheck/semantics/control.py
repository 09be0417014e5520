"""What conditions, assignments and returns pass on to values."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain

from leakcheck.lineage.events import Loop
from leakcheck.lineage.provenance import Provenance, among, without
from leakcheck.lineage.trace import Choice, Fit, Prediction, Score, Step, Tally
from leakcheck.python.values import Const, Value
from leakcheck.semantics.objects import Held
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring import tallies
from leakcheck.semantics.scoring.choices import choose
from leakcheck.semantics.values import Data, form_of, scalar
from leakcheck.syntax import Site


def controlling(condition: Value) -> Provenance:
    return without(condition.full_provenance, Loop, Prediction)


def assigned(run: Run, value: Value) -> Value:
    """A number that is assigned under a choice is an outcome of that choice."""
    if not value.is_plain:
        return value
    return value.with_provenance(frozenset(among(run.paths.control, Choice)))


def returned(run: Run, value: Value) -> Value:
    value = tallies.of_result(run, value)
    is_small = isinstance(value, Const) or form_of(value) not in (None, "table")
    return value.with_provenance(run.paths.control) if is_small else value


def decided_by(condition: Value, value: Value) -> Value:
    """A plain value that a condition chose is computed from that condition."""
    if not value.is_plain or not isinstance(condition, Data):
        return value
    if condition.rows is not None and not condition.is_unknown:
        form = "row" if condition.form == "mask" else condition.form
        chosen = condition.flat(form=form).with_selector(condition=(), operands=())
        return chosen.with_provenance(value.provenance)
    return value.with_provenance(condition.full_provenance)


def boolean(left: Value, right: Value, is_or: bool) -> Value:
    if not isinstance(left, Data):
        return left
    if isinstance(right, Data) and left.form == right.form == "names":
        dropped = left.layout.dropped | right.layout.dropped
        return scalar() if is_or else left.with_layout(dropped=dropped).but(identity=None)
    if isinstance(right, Data) and left.form in ("mask", "scalar"):
        both = scalar(left.full_provenance | right.full_provenance)
        return both.with_selector(operands=left.selector.operands + right.selector.operands)
    if isinstance(right, Data) and left.form == right.form == "row" and not is_or:
        tested = (side.selector.operands or (side, Const(True)) for side in (left, right))
        left = left.with_selector(operands=tuple(chain(*tested)))
    if left.is_unknown and not isinstance(right, Const | Data):
        return right
    return left.with_provenance(frozenset(among(right.provenance, Tally)))


def asserted(run: Run, evaluate: Callable[[], Value]) -> Value:
    """Counting rows to assert something about them is no evidence."""
    known = len(run.trace.facts)
    test = evaluate()
    del run.trace.facts[known:]
    return test


def is_cached(old: Value, new: Value) -> bool:
    return isinstance(old, Data) and old.is_unknown and not isinstance(new, Const | Held)


def has_refitted(run: Run, since: int) -> bool:
    if run.clock == since:
        return False
    fits: list[Step | Fit] = [*run.trace.steps, *run.trace.fits]
    new = {fit.model.name for fit in fits if fit.model and fit.order > since}
    return any(fit.model and fit.order <= since and fit.model.name in new for fit in fits)


def repeated_while(run: Run, site: Site, condition: Value) -> None:
    tested = condition.full_provenance
    rivals = [*among(tested, Score), *(s for made in among(tested, Choice) for s in made.scores)]
    choose(run, site, "comparison", rivals)
