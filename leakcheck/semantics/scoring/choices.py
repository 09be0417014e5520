"""Scores that pick something: the best of a list, the best so far, the head of a ranking."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from leakcheck.lineage.provenance import Provenance, Tag, among
from leakcheck.lineage.trace import Choice, Score
from leakcheck.python.heap import Change
from leakcheck.python.hooks import Outcome
from leakcheck.python.objects import Instance
from leakcheck.python.values import Axes, OneOf, Slice, Value, leaves, literal, possible
from leakcheck.semantics.objects import Estimator, Held, Locator
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring.scores import slip, tagged
from leakcheck.semantics.values import Data, rows_in
from leakcheck.syntax import Site


def choose(run: Run, site: Site, how: Any, scores: Iterable[Score]) -> Provenance:
    """Record a choice. Whether the scores had any rivals is settled once the run has ended."""
    rivals = tuple(scores)
    if not rivals:
        return frozenset()
    choice = Choice(**run.stamp(site), how=how, scores=rivals)
    run.trace.choices.append(choice)
    return frozenset({choice})


def extreme(
    run: Run, site: Site, provenance: Provenance, *, lowest: bool, is_position: bool
) -> Provenance:
    """The provenance of the best of some scores, or of its position."""
    scores = among(provenance, Score)
    if tagged(provenance, "spread") and not tagged(provenance, "averaged"):
        return provenance
    if _how(provenance) == "threshold" and not is_position:
        return provenance  # A summary of the curve, as the KS statistic is.
    choice = choose(run, site, _how(provenance), scores)
    for made in among(choice, Choice):
        made.is_lowest = lowest
    if lowest:
        slip(run, site, "minimum", tagged(provenance, "negative"))
    for score in scores:
        score.spread_seen = True
    return choice if is_position else provenance | choice


def _how(provenance: Provenance) -> str:
    return "threshold" if tagged(provenance, "curve") else "extreme"


def ranked(value: Value, by: Provenance) -> Value:
    return value.with_provenance(frozenset(Tag("ranked", score) for score in among(by, Score)))


def head_of_ranking(run: Run, site: Site, owner: Value, key: Value, found: Value) -> Value:
    """The first or last of what was sorted by score is a choice. The sorting alone is none."""
    owner = owner.frame if isinstance(owner, Locator) else owner
    scores = tagged(owner.provenance, "ranked") if owner.provenance else ()
    if not scores:
        return found
    position: Value | None = key.items[0] if isinstance(key, Axes) else key
    position = position.high if isinstance(position, Slice) and position.low is None else position
    if literal(position) not in (0, -1, 1) or (literal(position) == 1 and position is key):
        return found
    if found.provenance:
        found = found.with_only(found.provenance - {Tag("ranked", score) for score in scores})
    return chosen_by(found, among(choose(run, site, _how(owner.provenance), scores), Choice))


def chosen_by(value: Value, choices: Sequence[Choice]) -> Value:
    if isinstance(value, OneOf):
        return value.map(lambda each: chosen_by(each, choices))
    provenance = frozenset(choices)
    for choice in choices:
        choice.is_used = True
    if isinstance(value, Estimator):
        value.model.shaped_by |= provenance
    return (
        value.with_only(value.provenance | provenance)
        if isinstance(value, Instance)
        else value.with_provenance(provenance)
    )


def keep_the_better(run: Run, site: Site, condition: Value, arms: Sequence[Outcome]) -> None:
    """Recognise `if score > best: best = score`, whose choice then shapes what it stores."""
    scores = among(condition.full_provenance, Score)
    for earlier in among(condition.full_provenance, Choice):
        earlier.is_used = True
    if not scores or not isinstance(condition, Data):
        return
    compared = condition.selector.operands
    stored = [change for arm in arms for change in arm.changes.values() if change.is_slot]
    is_record = any(_beats_record(change, compared, scores) for change in stored)
    are_rivals = sum(bool(among(side.full_provenance, Score)) for side in compared) > 1
    exits = {arm.leaving for arm in arms}
    stops = "break" in exits or bool(
        compared and run.context.loops and exits & {"raise", "continue"}
    )
    if not (is_record or stops or (are_rivals and stored)):
        return
    choice = among(choose(run, site, "comparison", scores), Choice)
    if (
        is_record
        and condition.selector.condition
        and condition.selector.condition[-1].high is not None
    ):
        if among(compared[0].full_provenance, Score):
            slip(run, site, "minimum", tagged(compared[0].full_provenance, "negative"))
    for *_, changes in arms:
        for address, change in changes.items():
            if change.is_slot and change.new and not isinstance(change.new, Held):
                changes[address] = change._replace(new=chosen_by(change.new, choice))


def _beats_record(change: Change, compared: Sequence[Value], scores: Sequence[Score]) -> bool:
    """Whether a store replaces the score to beat with the one that beat it."""
    if change.old is None or change.new is None:
        return False
    if not any(score in change.new.full_provenance for score in scores):
        return False
    if any(side in possible(change.old) for side in compared):
        return True
    # The record may be read from within a tuple, or with a margin added to it.
    is_plain = rows_in(change.old) is None
    return is_plain and any(_mentions(side.symbol, change.old) for side in compared)


def _mentions(symbol: object, old: Value) -> bool:
    if any(symbol == leaf.symbol for leaf in leaves(old)):
        return True
    return isinstance(symbol, tuple) and any(_mentions(part, old) for part in symbol)
