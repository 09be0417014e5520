"""Scores that pick something: the best of a list, the best so far, the head of a ranking."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from leakcheck.lineage.events import Event
from leakcheck.lineage.provenance import Provenance, Tag, among, carries, provenance_of
from leakcheck.lineage.trace import Choice, Prediction, Score, Tally
from leakcheck.python.heap import Change
from leakcheck.python.hooks import Exit, Outcome
from leakcheck.python.objects import Instance
from leakcheck.python.values import (
    Axes,
    Items,
    Mapping,
    OneOf,
    Slice,
    Value,
    leaves,
    literal,
    possible,
)
from leakcheck.semantics.objects import Estimator, Held, Locator
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring import tallies
from leakcheck.semantics.scoring.scores import slip, tagged
from leakcheck.semantics.values import Blank, Data, rows_in
from leakcheck.syntax import Site

MAX_RIVALS = 48
"""A record that nested loops keep would otherwise gather scores without end."""


def choose(run: Run, site: Site, how: Any, scores: Iterable[Score]) -> Provenance:
    """Record a choice. Whether the scores had any rivals is settled once the run has ended."""
    stamp, groups = run.stamp(site), _by_run(tuple(scores)[-MAX_RIVALS:])
    made = [Choice(**stamp, how=how, scores=rivals) for rivals in groups]
    for choice in made if len(made) > 1 else ():
        arms = set.intersection(*(set(score.context.arms) for score in choice.scores))
        choice.context = choice.context.in_arms(tuple(arms.difference(choice.context.arms)))
    run.trace.choices += made
    return frozenset(made)


def _by_run(scores: tuple[Score, ...]) -> list[tuple[Score, ...]]:
    """Scores on other rows, in arms that exclude each other, are not rivals."""
    firsts = {score.features.rows: score for score in reversed(scores)}
    groups = (
        tuple(score for score in scores if score.features.rows == rows or score.can_precede(first))
        for rows, first in reversed(firsts.items())
    )
    return list(dict.fromkeys(groups))


def extreme(
    run: Run, site: Site, provenance: Provenance, *, lowest: bool, is_position: bool
) -> Provenance:
    """The provenance of the best of some scores, or of its position."""
    scores = among(provenance, Score)
    if tagged(provenance, "spread") and not tagged(provenance, "averaged"):
        return provenance
    is_best_f1 = any("precision" in score.metric for score in scores)
    if _how(provenance) == "threshold" and not is_position and not is_best_f1:
        return provenance  # A summary of the curve, as the KS statistic is.
    choice = choose(run, site, _how(provenance), scores)
    for made in among(choice, Choice):
        made.is_lowest = lowest
    if lowest:
        slip(run, site, "minimum", tagged(provenance, "negative"))
    for score in scores:
        score.spread_seen = True
    return choice if is_position else provenance | choice


def are_of_one_turn(run: Run, numbers: Data) -> bool:
    """Whether an array is one model's confusion matrix, or its score for each class."""
    scores = among(numbers.provenance, Score)
    if len(scores) != 1 or isinstance(numbers, Blank) or tagged(numbers.provenance, "curve"):
        return False
    return scores[0].how == "metric" and scores[0].context.loops == run.context.loops != ()


def with_tallies_as_scores(run: Run, site: Site, given: Value, *, is_pair: bool) -> Value:
    """Numbers from predictions are scores where the best of several turns of a loop is taken."""
    provenance = given.full_provenance
    if not carries(provenance, Tally) or carries(provenance, Score):
        return given
    found = tallies.in_value(provenance)
    if is_pair and isinstance(given, Items):
        if not updates_record(run, site):
            return given
        return given.holding(_scored(run, item) for item in given.items)
    is_history = isinstance(given, Items) and not given.exact
    is_after = all(len(made.context.loops) > len(run.context.loops) for made in found)
    are_numbers = all(rows_in(leaf) is None for leaf in leaves(given))
    return _scored(run, given) if is_history or (is_after and are_numbers) else given


def updates_record(run: Run, site: Site) -> bool:
    """`best = max(best, score)` keeps a record, where `max(count, 1)` only sets a bound."""
    for place in (site, *reversed(run.context.callers)):
        before = place.block.original[: place.span[0]].rpartition("\n")[2]
        if before.strip() != "return":
            break
    targets = re.findall(r"\w+", before.rpartition("=")[0])
    return not set(targets).isdisjoint(re.findall(r"\w+", place.text))


def _scored(run: Run, value: Value) -> Value:
    found = tallies.as_scores(run, tallies.in_value(value.full_provenance))
    return value.with_provenance(frozenset(found))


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
    scores = [s for s in scores if s not in run.paths.control] or scores  # Not those that led here.
    deeds = {change.key for change in _stored(arms) if change.holder is run.models.deeds}
    exits = {arm.leaving for arm in arms}
    for earlier in among(condition.full_provenance, Choice):
        earlier.is_used = True
        _note_deeds(run, earlier, deeds, exits)
    if not isinstance(condition, Data):
        return
    if not scores:
        return _keep_the_better_tally(run, site, condition, arms)
    compared, stored = condition.selector.operands, _stored(arms)
    is_record = any(_beats_record(site, change, compared, scores) for change in stored)
    are_rivals = sum(bool(among(side.full_provenance, Score)) for side in compared) > 1
    is_gap = len({s.fit for s in scores}) == 1 < len({s.features.rows for s in scores})
    has_diverged = any(word in site.text for word in ("isnan(", "isinf(", "isfinite("))
    stops = ("break" in exits and not has_diverged) or bool(
        compared and run.context.loops and exits & {"raise", "continue"} and not _is_bar(site)
    )
    keeps = compared and "weights kept" in deeds
    if not (is_record or stops or keeps or (are_rivals and stored and not is_gap)):
        return
    choice = among(choose(run, site, "comparison", scores), Choice)
    for made in choice:
        _note_deeds(run, made, deeds, exits)

    if (
        is_record
        and condition.selector.condition
        and condition.selector.condition[-1].high is not None
    ):
        if among(compared[0].full_provenance, Score):
            slip(run, site, "minimum", tagged(compared[0].full_provenance, "negative"))
    _store_outcome(arms, choice)


def _is_bar(test: Site) -> bool:
    """Whether a score is held against a fixed number, which every candidate may pass."""
    return bool(re.search(r"[<>]=?\s*(?:[\d.]+|[A-Z_]{3,})\s*$", test.text))


def _keep_the_better_tally(run: Run, site: Site, condition: Data, arms: Sequence[Outcome]) -> None:
    provenance, compared = condition.full_provenance, condition.selector.operands
    if not run.context.loops or not carries(provenance, Tally, Prediction):
        return
    found = tallies.in_value(provenance)
    # Straight from a network, it is a loss only if this very loop goes on training the network.
    outputs = [
        made
        for made in among(provenance, Prediction)
        if made.fit and run.context.loops[-1] in made.fit.context.loops
    ]
    if any(_beats_record(site, change, compared, found or outputs) for change in _stored(arms)):
        found = found or [tallies.of_output(run, made) for made in outputs]
        choices = among(choose(run, site, "comparison", tallies.as_scores(run, found)), Choice)
        for choice in choices:
            choice.reported = True
        _store_outcome(arms, choices)


def _note_deeds(run: Run, choice: Choice, deeds: set[Hashable], exits: set[Exit]) -> None:
    if "weights kept" in deeds or exits & {"break", "return", "raise"}:
        run.models.schedules[choice] = False
    elif "rate set" in deeds:
        run.models.schedules.setdefault(choice, True)


def _stored(arms: Sequence[Outcome]) -> list[Change]:
    changes = [change for arm in arms for change in arm.changes.values()]
    direct = [change for change in changes if change.is_slot or _replaces_an_item(change)]
    return direct + [stored for change in changes for stored in _on_unknown_object(change)]


def _on_unknown_object(change: Change) -> list[Change]:
    """The attributes that a change sets on an object of unknown class."""
    holder, _, old, new = change
    if change.is_slot or not (isinstance(old, Data) and isinstance(new, Data)):
        return []
    return [
        Change(holder, name, old.attributes.get(name, old), value)
        for name, value in new.attributes.items()
        if value is not old.attributes.get(name)
    ]


def _replaces_an_item(change: Change) -> bool:
    old, new = change.old, change.new
    return isinstance(old, Items) and isinstance(new, Items) and len(old.items) == len(new.items)


def _store_outcome(arms: Sequence[Outcome], choice: Sequence[Choice]) -> None:
    for *_, changes in arms:
        for address, change in changes.items():
            if change.is_slot and change.new and not isinstance(change.new, Held):
                changes[address] = change._replace(new=chosen_by(change.new, choice))


def _beats_record(
    site: Site, change: Change, compared: Sequence[Value], scores: Sequence[Event]
) -> bool:
    """Whether a store replaces the score to beat with the one that beat it."""
    if change.new is None or not any(score in change.new.full_provenance for score in scores):
        return False
    if any(_is_entry_of(side.symbol, change.holder) for side in compared):
        return True
    if compared and _is_spelt_in(site, change) and scores[-1] not in provenance_of([change.old]):
        return True
    if change.old is None:
        return False
    if any(side in possible(change.old) for side in compared):
        return True
    # The record may be read from within a tuple, or with a margin added to it.
    is_plain = rows_in(change.old) is None
    return is_plain and any(_mentions(side.symbol, change.old) for side in compared)


def _is_spelt_in(test: Site, change: Change) -> bool:
    """Whether a test reads the variable, attribute or entry that is then written."""
    pattern = r"\w+" if change.old else r"(?<=[\"'])\w+"
    return change.key in re.findall(pattern, test.text)


def _is_entry_of(symbol: object, holder: object) -> bool:
    """Whether a number was read from a dict, by a key that is not known."""
    parts = symbol if isinstance(symbol, tuple) else ()
    return any(isinstance(part, Mapping) and part.entries is holder for part in parts)


def _mentions(symbol: object, old: Value) -> bool:
    if any(symbol == leaf.symbol for leaf in leaves(old)):
        return True
    return isinstance(symbol, tuple) and any(_mentions(part, old) for part in symbol)
