"""Subjects that have several rows: by an id column, or by the start of a name."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from .. import sources
from ..plan import Audit, Undo
from ..run import CannotMeasure
from ..splits import Division
from ..tables import Array, codes, column, named_columns
from .rows import Innocent, Rows

_NUMBERED = re.compile(r"(.*\d.*?|.+)[_\-/ .][A-Za-z]*\d+(\.\w+)?")
_FIRST_NUMBER = re.compile(r"(\D*\d+)[_\-/ .].+")
_NAMES = {"name", "file", "filename", "path", "image", "sample", "record"}
_FEWEST_SUBJECTS = 10
_CLEAR_Z = 4


def candidates(rows: Rows, undo: Undo) -> dict[str, Array]:
    """Each way in which the rows may belong to subjects, by its description."""
    if rows.division.groups is not None:
        return {"`groups`": column(rows.division.groups)}
    word, subject, identifier, item = (
        re.compile(rows.names[kind]) for kind in ("word", "subject", "identifier", "item")
    )

    def words(name: str) -> str:
        return "_".join(word.findall(name)).lower()

    names = (words(name) for table in sources.loaded for name in named_columns(table))
    if undo["evidence"] == "none" and any(map(item.fullmatch, names)):
        return {}  # a recommender is meant to know its users

    def is_id(name: str) -> bool:
        return name == undo["column"] or bool(subject.fullmatch(words(name)))

    def wanted(name: str, values: Any) -> bool:
        if undo["variant"] == "named":
            return name == undo["column"]
        is_name = not _NAMES.isdisjoint(words(name).split("_"))
        return is_id(name) or is_name or bool(identifier.fullmatch(words(name)))

    found = {}
    for name, values, places in rows.columns(wanted):
        whole = column(values)
        repeats = len(np.unique(whole)) < 0.9 * len(whole)
        ways = dict(_prefixes(name, values)) if not repeats else {}
        if is_id(name) or (repeats and identifier.fullmatch(words(name))):
            # Rows that were only copied are another mistake, unless the code names the subject.
            ways |= {f"`{name}`": whole} if repeats or name == undo["column"] else {}
        for way, groups in ways.items():
            groups = np.where(np.isnan(groups), -1 - np.arange(len(groups)), codes(groups))
            found[way] = np.where(places >= 0, groups[places], len(groups) + np.arange(len(places)))
    return found


def _prefixes(name: str, values: Array) -> Iterator[tuple[str, Array]]:
    if not all(isinstance(value, str) for value in values):
        return
    for way, pattern in (("the first part of", _FIRST_NUMBER), ("the start of", _NUMBERED)):
        if all(map(pattern.fullmatch, values[:20])):
            starts = [(pattern.fullmatch(value) or [value, value])[1] for value in values]
            yield f"{way} `{name}`", column(starts)


def judge(division: Division, found: dict[str, Array], undo: Undo) -> Audit:
    named = f"`{undo['column']}`"
    train, held = division.folds[0]
    shared = {way: np.isin(groups[held], groups[train]).mean() for way, groups in found.items()}
    if "`groups`" in found or (shared.get(named) and undo["evidence"] != "none"):
        ways = ["`groups`" if "`groups`" in found else named]
    else:
        ways = [way for way in found if shared[way] > 0.1 and _are_subjects(division, found[way])]
        if undo["evidence"] == "code" and named not in found:
            ways = ways or [way for way in found if shared[way]]
            if not found:
                wanted = f"the column {named}" if undo["column"] else "a subject's id"
                raise CannotMeasure(f"{wanted} could not be matched with the rows of the split")
    if not ways or not shared[ways[0]]:
        if undo["column"] and named not in found:
            raise CannotMeasure(f"the column {named} could not be matched with the rows")
        raise Innocent("no subject has rows on both sides of the split")
    way = min(ways, key=lambda way: len(np.unique(found[way])))
    subjects = len(np.unique(found[way]))
    remark = f"{shared[way]:.0%} of the held-out rows belong to a subject seen in training"
    return Audit(variant=way, remark=f"{remark} ({way}, {subjects} subjects)")


def _are_subjects(division: Division, groups: Array) -> bool:
    """Unlike categories, subjects are many, and the rows of each are alike in their labels."""
    groups, labels = codes(groups), division.label_values
    sizes = np.bincount(groups)
    if labels is None or len(sizes) < _FEWEST_SUBJECTS or sizes.max() > len(groups) / 4:
        return False
    ranks, random = codes(labels).astype(float), np.random.default_rng(0)
    if len(sizes) <= ranks.max() + 1 < len(ranks) / 4:  # it is the label by another name
        return False

    def likeness(values: Array) -> float:
        return float((np.bincount(groups, values - values.mean()) ** 2 / sizes).sum())

    by_chance = [likeness(random.permutation(ranks)) for _ in range(30)]
    return bool(likeness(ranks) > np.mean(by_chance) + _CLEAR_Z * np.std(by_chance))
