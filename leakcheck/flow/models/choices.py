"""Scores that pick something: the best of a list, the best so far, the head of a ranking."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from leakcheck.flow.marks import Marks, Tag, among
from leakcheck.flow.models.scores import slip, tagged
from leakcheck.flow.objects import Estimator, Held, Instance
from leakcheck.flow.values import Axes, Data, Locator, Slice, Value, leaves, literal, rows_in
from leakcheck.trace import Choice, Score

if TYPE_CHECKING:
    from leakcheck.flow.run import Change, Changes, Exit, Run
    from leakcheck.sources import Site


def choose(run: Run, site: Site, how: Any, scores: Iterable[Score]) -> Marks:
    """Record a choice. Whether the scores had any rivals is settled once the run has ended."""
    rivals = tuple(scores)
    if not rivals:
        return frozenset()
    choice = Choice(**run.stamp(site), how=how, scores=rivals)
    run.trace.choices.append(choice)
    return frozenset({choice})


def extreme(run: Run, site: Site, marks: Marks, *, lowest: bool, is_position: bool) -> Marks:
    """The marks of the best of some scores, or of its position."""
    scores = among(marks, Score)
    if tagged(marks, "spread") and not tagged(marks, "averaged"):
        return marks
    if _how(marks) == "threshold" and not is_position:
        return marks  # A summary of the curve, as the KS statistic is.
    choice = choose(run, site, _how(marks), scores)
    for made in among(choice, Choice):
        made.is_lowest = lowest
    if lowest:
        slip(run, site, "minimum", tagged(marks, "negative"))
    for score in scores:
        score.spread_seen = True
    return choice if is_position else marks | choice


def _how(marks: Marks) -> str:
    return "threshold" if tagged(marks, "curve") else "extreme"


def ranked(value: Value, by: Marks) -> Value:
    return value.marked(frozenset(Tag("ranked", score) for score in among(by, Score)))


def head_of_ranking(run: Run, site: Site, owner: Value, key: Value, found: Value) -> Value:
    """The first or last of what was sorted by score is a choice. The sorting alone is none."""
    owner = owner.frame if isinstance(owner, Locator) else owner
    scores = tagged(owner.marks, "ranked") if owner.marks else ()
    if not scores:
        return found
    position: Value | None = key.items[0] if isinstance(key, Axes) else key
    position = position.high if isinstance(position, Slice) and position.low is None else position
    if literal(position) not in (0, -1, 1) or (literal(position) == 1 and position is key):
        return found
    if found.marks:
        found = found.but(marks=found.marks - {Tag("ranked", score) for score in scores})
    return chosen_by(found, among(choose(run, site, _how(owner.marks), scores), Choice))


def chosen_by(value: Value, choices: Sequence[Choice]) -> Value:
    marks = frozenset(choices)
    for choice in choices:
        choice.is_used = True
    if isinstance(value, Estimator):
        value.model.shaped_by |= marks
    return (
        value.but(marks=value.marks | marks) if isinstance(value, Instance) else value.marked(marks)
    )


def keep_the_better(
    run: Run, site: Site, condition: Value, arms: Sequence[tuple[Exit, Changes]]
) -> None:
    """Recognise `if score > best: best = score`, and mark what the winning arm stores."""
    scores = among(condition.all_marks, Score)
    for earlier in among(condition.all_marks, Choice):
        earlier.is_used = True
    if not scores or not isinstance(condition, Data):
        return
    compared = condition.operands
    stored = [change for _, changes in arms for change in changes.values()]
    is_record = any(_beats_record(change, compared, scores) for change in stored)
    are_rivals = sum(bool(among(side.all_marks, Score)) for side in compared) > 1
    exits = {leaving for leaving, _ in arms}
    stops = "break" in exits or bool(
        compared and run.context.loops and exits & {"raise", "continue"}
    )
    if not (is_record or stops or (are_rivals and stored)):
        return
    choice = among(choose(run, site, "comparison", scores), Choice)
    if is_record and condition.condition and condition.condition[-1].high is not None:
        if among(compared[0].all_marks, Score):
            slip(run, site, "minimum", tagged(compared[0].all_marks, "negative"))
    for _, changes in arms:
        for address, change in changes.items():
            if change.new is not None and not isinstance(change.new, Held):
                changes[address] = change._replace(new=chosen_by(change.new, choice))


def _beats_record(change: Change, compared: Sequence[Value], scores: Sequence[Score]) -> bool:
    """Whether a store replaces the score to beat with the one that beat it."""
    if change.old is None or change.new is None:
        return False
    if not any(score in change.new.all_marks for score in scores):
        return False
    if any(side is change.old for side in compared):
        return True
    # The record may be read from within a tuple, or with a margin added to it.
    is_plain = rows_in(change.old) is None
    return is_plain and any(_mentions(side.symbol, change.old) for side in compared)


def _mentions(symbol: object, old: Value) -> bool:
    if any(symbol == leaf.symbol for leaf in leaves(old)):
        return True
    return isinstance(symbol, tuple) and any(_mentions(part, old) for part in symbol)
