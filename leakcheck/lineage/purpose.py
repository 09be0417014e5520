"""What a name says that some rows, or a column, are for. Names never stand in for the flow."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Literal

Purpose = Literal["train", "validation", "test"]

IMBALANCE = 30 / 70
"""Classes are imbalanced where the rarest has at most this share of the rows of the commonest."""

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_SET_WORDS = "x|y|df|data|dataset|ds|set|labels?|images?|features?|idx|index|indices|loader|files?"
_SPELLINGS: dict[Purpose, str] = {
    "validation": "val|vali|valid|validate|validation|validating|vld|vad|dev|cv|eval",
    "test": "test|testing|tst|te|holdout|heldout|unseen",
    "train": "train|training|trn|tr",
}
_PURPOSES = {
    purpose: re.compile(rf"({_SET_WORDS})?({spellings})({_SET_WORDS})?")
    for purpose, spellings in _SPELLINGS.items()
}
_SET_WORD = re.compile(_SET_WORDS)
_OF_COLUMNS = re.compile("col|feat|var|dim|chan|class|label")
_SUBJECTS = {
    *("patient", "subject", "participant", "person", "speaker", "user", "customer", "client"),
    *("device", "machine", "sensor", "recording", "session", "driver", "student", "player"),
    *("animal", "donor", "writer", "author", "household", "employee", "member", "account"),
    *("engine", "vehicle", "video", "lesion", "volunteer", "subj", "pat", "cust", "athlete"),
    "unit",
}
_ALWAYS_SUBJECTS = {"patient", "participant", "speaker", "volunteer", "recording"}
_IDENTIFIERS = {"id", "ids", "nbr", "no", "num", "number", "code", "key", "uuid", "idx"}
_COUNTERS = {"row", "index", "idx", "id", "no", "num", "number", "unnamed"}
_MOMENTS = {"date", "dates", "datetime", "timestamp", "timestamps", "ts", "ds", "dt", "dteday"}
_PERIODS = {
    "time",
    "day",
    "hour",
    "week",
    "month",
    "year",
    "quarter",
    "period",
    "minute",
    "yr",
    "mnth",
}
_EVENTS = {"event", "order", "open", "close", "start", "end", "pickup", "created", "transaction"}
_STEPS = {"season", "step", "round", "cycle", "epoch", "gameweek", "frame", "sequence", "seconds"}
_ITEMS = {"movie", "item", "song", "book", "anime", "track", "artist", "isbn"}


@lru_cache(maxsize=4096)
def words(name: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in _WORD.findall(name))


@lru_cache(maxsize=4096)
def purpose_of(name: str) -> Purpose | None:
    """The purpose that a variable or file name states, unless it states two.

    In `validation_tr`, the abbreviation only names a half of the validation set.
    """
    stated = {
        word: p for p, spelt in _PURPOSES.items() for word in words(name) if spelt.fullmatch(word)
    }
    found = {p for word, p in stated.items() if word not in ("tr", "te")} or set(stated.values())
    return found.pop() if len(found) == 1 else None


def names_a_set(key: str) -> bool:
    """Whether a key such as "x_test" is a set of rows, where "test_score" is a column."""
    return purpose_of(key) is not None and all(
        purpose_of(word) or _SET_WORD.fullmatch(word) for word in words(key)
    )


def names_some_rows(name: str) -> bool:
    """Whether an index or a bound is a part's, as `test_idx` is and `train_cols` is not."""
    return purpose_of(name) is not None and not _OF_COLUMNS.search(name.lower())


def names_a_subject(name: object) -> bool:
    return isinstance(name, str) and bool(_subject().fullmatch("_".join(words(name))))


@lru_cache(maxsize=1)
def _subject() -> re.Pattern[str]:
    return re.compile(name_patterns()["subject"])


def name_patterns() -> dict[str, str]:
    """They match a name's lower-case words, joined by `_`. `confirm` goes by them too."""
    subjects, always, ids, items = (
        "|".join(sorted(each)) for each in (_SUBJECTS, _ALWAYS_SUBJECTS, _IDENTIFIERS, _ITEMS)
    )
    return {
        "word": _WORD.pattern,
        "subject": rf"{always}|({subjects})id|(.*_)?({subjects})_({ids})",
        "identifier": "id|uuid|subject|person|user|customer",
        "item": rf"(.*_)?({items})(id)?(_.*)?",
    }


def names_a_subject_loop(name: str) -> bool:
    """Whether a loop variable stands for one subject, or for its file or folder."""
    parts = words(name)
    return names_a_subject(name) or (bool(parts) and parts[0] in _SUBJECTS)


def names_a_class(name: str) -> bool:
    return not {"class", "cls", "label", "category", "species", "genre"}.isdisjoint(words(name))


def names_a_label(name: str) -> bool:
    return not {"target", "label", "future", "next", "fwd", "forward", "y"}.isdisjoint(words(name))


def names_a_moment(name: object) -> bool:
    parts = words(name) if isinstance(name, str) else ()
    if {"birth", "dob"}.intersection(parts):
        return False
    is_timed_event = parts[-1:] == ("time",) and not _EVENTS.isdisjoint(parts)
    return bool(_MOMENTS.intersection(parts)) or parts[-1:] == ("at",) or is_timed_event


def names_a_time(name: object) -> bool:
    """Whether sorting by this column puts rows in time order."""
    parts = words(name) if isinstance(name, str) else ()
    return names_a_moment(name) or (len(parts) == 1 and parts[0] in _PERIODS)


def may_name_a_time(name: object) -> bool:
    """Such a name shows no series, but an order by it may be a fair one."""
    return isinstance(name, str) and not (_PERIODS | _STEPS).isdisjoint(words(name))


def names_a_time_index(name: object) -> bool:
    """As an index, `time` is a moment too. As a column it is as often a duration."""
    return names_a_moment(name) or (isinstance(name, str) and words(name) == ("time",))


def names_a_row_counter(name: object) -> bool:
    parts = words(name) if isinstance(name, str) else ()
    return bool(parts) and _COUNTERS.issuperset(parts)


def names_a_rated_item(name: object) -> bool:
    """A `rating` alone is a recommender's. A `pain_rating` or a `credit_rating` is a feature."""
    parts = words(name) if isinstance(name, str) else ()
    is_rating = parts in (("rating",), ("ratings",))
    return is_rating or any(word.removesuffix("id") in _ITEMS for word in parts)
