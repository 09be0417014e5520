"""Imposes the held-out rows: shuffled, stratified, latest, by subject, or with a gap."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ..audit import copies, subjects, times
from ..audit.rows import Rows, keep_drawn_tables
from ..plan import Undo
from ..run import CannotMeasure
from ..splits import Division, Fold, Substitutes, side_key, substitutes_for
from ..tables import Array, codes
from ..watch import Outcome, Watch

FACTS: dict[str, Callable[[Rows, Undo], dict[str, Array]]] = {
    "group_split": subjects.candidates,
    "group_duplicates": copies.candidates,
    "group_copies": copies.origins,
    "chronological_split": times.candidates,
}
"""What some operators need to know about each row. The audit picks one of the candidates."""
OPERATORS = (*FACTS, "shuffle_split", "stratify_split", "gap_split", "move_split")


def prepare(watch: Watch) -> None:
    undos, known = list(watch.undos(watch.task.prepares, *FACTS)), watch.outcome.known

    def gather(division: Division) -> None:
        rows = Rows(watch, division, seen)
        for number, undo in undos:
            if undo["split"] == division.split:
                if (key := (number, division.stamp)) not in known:
                    known[key] = watch.task.known.get(key) or _facts(rows, undo)
                division.facts[number] = known[key]

    if undos:
        seen = keep_drawn_tables(watch, [undo for _, undo in undos])
        watch.splits.on_division.append(gather)


def _facts(rows: Rows, undo: Undo) -> dict[str, Array] | str:
    try:
        return FACTS[undo["operator"]](rows, undo)
    except CannotMeasure as refusal:
        return str(refusal)


def impose(scout: Outcome, undos: dict[int, Undo], seed: int) -> Substitutes:
    """Other folds for the splits of a pass. Splits that hold out the same rows still do."""
    alike: dict[str, list[tuple[Division, int]]] = {}
    for number, undo in undos.items():
        own = [made for made in scout.divisions.values() if made.split == undo["split"]]
        if not own:
            raise CannotMeasure(UNKNOWN_SPLIT)
        for made in own:
            alike.setdefault(side_key(made.rows, made.folds[0][1]), []).append((made, number))
    substitutes: Substitutes = {}
    for pairs in alike.values():
        division = next((made for made, _ in pairs if made.labels is not None), pairs[0][0])
        wishes = [(undos[number], _fact(made, number, undos[number])) for made, number in pairs]
        random = np.random.default_rng([seed, division.rows, division.id[2]])
        substitutes |= substitutes_for(division, _redrawn(division, wishes, random, seed))
    return substitutes


UNKNOWN_SPLIT = (
    "this kind of split cannot be replaced; one made by `train_test_split`, `random_split`, "
    "`validation_split`, a scikit-learn splitter, a slice or a mask can"
)


def _fact(division: Division, number: int, undo: Undo) -> Any:
    facts = division.facts.get(number)
    if isinstance(facts, str):
        raise CannotMeasure(facts)
    if facts is None or undo["variant"] in facts:
        return facts and facts[undo["variant"]]
    raise CannotMeasure(f"on another seed, {undo['variant']} could not be matched with the rows")


def _redrawn(
    division: Division, wishes: list[tuple[Undo, Any]], random: Any, seed: int
) -> list[Fold]:
    facts = {undo["operator"]: fact for undo, fact in wishes}
    folds, total = division.folds, division.rows
    groupings = [fact for undo, fact in wishes if undo["operator"].startswith("group_")]
    groups = joined(groupings) if groupings else np.arange(total)
    is_stratified = division.is_stratified or "stratify_split" in facts
    if "move_split" in facts and seed:
        shift = random.integers(total)
        folds = [((train + shift) % total, (held + shift) % total) for train, held in folds]
    if "chronological_split" in facts:
        folds = _latest(folds, np.argsort(facts["chronological_split"], kind="stable"))
    elif "shuffle_split" in facts or groups.max() < total / 2:
        classes = division.classes if is_stratified or groupings else None
        folds = _dealt(folds, groups, classes, random)
    elif groupings:
        folds = _kept_together(folds, groups, random)
    elif "stratify_split" in facts and division.classes is not None:
        is_single = len(folds) == 1
        folds = (_swapped if is_single else _dealt)(folds, groups, division.classes, random)
    for undo, fact in wishes:
        if undo["operator"] in ("group_copies", "group_duplicates"):
            folds = [(train[~np.isin(fact[train], fact[held])], held) for train, held in folds]
        if undo["operator"] == "group_copies":
            originals = np.unique(fact, return_index=True)[1]
            folds = [(train, held[np.isin(held, originals)]) for train, held in folds]
        if undo["operator"] == "gap_split":
            folds = [(np.sort(train)[: -int(undo["variant"])], held) for train, held in folds]
    if not all(len(train) and len(held) for train, held in folds):
        raise CannotMeasure("there are too few groups of rows to fill its folds")
    return folds


def joined(groupings: Sequence[Array]) -> Array:
    """Groups in which rows stay together that any of some groupings keeps together."""
    groups = np.arange(len(groupings[0]))
    while True:
        before = groups
        for grouping in map(codes, groupings):
            least = np.full(grouping.max() + 1, len(groups))
            np.minimum.at(least, grouping, groups)
            groups = least[grouping]
        if np.array_equal(before, groups):
            return codes(groups)


def _latest(folds: list[Fold], order: Array) -> list[Fold]:
    total = len(order)
    size = len(folds[0][1]) if len(folds) == 1 else total // (len(folds) + 1)
    starts = range(total - size * len(folds), total, size or 1)
    return [(order[:at], order[at : at + size]) for at in starts]


def _kept_together(folds: list[Fold], groups: Array, random: Any) -> list[Fold]:
    """Each group goes where one of its rows went, so the other rows stay where they are."""
    order = random.permutation(len(groups))
    leader = order[np.unique(groups[order], return_index=True)[1]][groups]

    def following(side: Array) -> Array:
        follows = np.isin(leader, side)
        return np.concatenate([side[follows[side]], np.setdiff1d(np.flatnonzero(follows), side)])

    return [(following(train), following(held)) for train, held in folds]


def _swapped(folds: list[Fold], groups: Array, classes: Array, random: Any) -> list[Fold]:
    """As few rows as possible change sides, so that both have the classes in the same shares."""
    [(train, held)] = [(train.copy(), held.copy()) for train, held in folds]
    sizes = np.bincount(classes[np.concatenate([train, held])], minlength=classes.max() + 1)
    wanted = np.diff(np.rint(np.cumsum([0, *sizes]) * len(held) / sizes.sum())).astype(int)
    surplus = np.bincount(classes[held], minlength=len(sizes)) - wanted
    out, back = (
        np.concatenate(
            [random.permutation(np.flatnonzero(classes[side] == c))[: max(n, 0)] for c, n in extra]
        )
        for side, extra in ((held, enumerate(surplus)), (train, enumerate(-surplus)))
    )
    held[out], train[back] = train[back], held[out]
    return [(train, held)]


def _dealt(folds: list[Fold], groups: Array, classes: Array | None, random: Any) -> list[Fold]:
    """As many folds, of the same shares, at random. Groups stay whole, and classes are spread."""
    share = np.mean([len(held) for _, held in folds]) / len(groups)
    parts = round(1 / share)
    if parts > 1 and len(folds) % parts == 0 and abs(share * parts - 1) < 0.02:
        rounds = [ranks(groups, classes, random) % parts for _ in range(len(folds) // parts)]
        masks = [dealt == fold for dealt in rounds for fold in range(parts)]
    else:
        places = [ranks(groups, classes, random) + random.random() for _ in folds]
        masks = [np.floor((at + 1) * share) > np.floor(at * share) for at in places]
    order = random.permutation(len(groups))
    return [(order[~mask[order]], order[mask[order]]) for mask in masks]


def ranks(groups: Array, classes: Array | None, random: Any) -> Array:
    """Each row's group, numbered in a random order that keeps classes together."""
    _, first, group = np.unique(groups, return_index=True, return_inverse=True)
    order = random.permutation(len(first))
    if classes is not None:
        order = order[np.argsort(classes[first][order], kind="stable")]
    return np.argsort(order)[group]
