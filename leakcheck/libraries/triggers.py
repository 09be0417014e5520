"""What is asked of the tables before any file is parsed: above all, which files can be skipped."""

import re
from typing import NamedTuple

from leakcheck import libraries

_WAKING = {
    *("holdout", "splitter", "cross_validate", "fit", "resample", "predict", "train_booster"),
    *("trainer_fit", "backward", "on_part", "train_in_experiment"),
}
"""The effects without which a file has no split, fit or prediction."""
# Each pattern opens with a literal, which makes searching for it many times as fast.
_TRAINING_SET = (
    r"torch\.load\(",  # A network that another program has trained.
    r"permutation\(",
    r"shuffle\(",
    r"train(?<!strain)\w{0,80}+(?:[\"']\])?\s*+[=,.)\[]",
    r"trn(?<![a-w]trn)(?![a-w])",
    r"tr(?:(?<=\b[xy]tr)|(?<=\b[xy]_tr)|(?<=df_tr)|(?<=i[dn][xds]_tr)|(?<=data_tr))(?![a-z])",
    r"tr(?<!\wtr)(?:_(?:x|y|df|data|i[dn][xds])|x\b|, *(?:te|ts|va)| *= *[\w.]+(?:\[|sample))",
)
_HELD_OUT_SET = r"test|val|tst|hold|held|dev|cv|(?<![a-w])(?:te|va)(?![a-z])"


class Triggers(NamedTuple):
    """Plain data, which the cache keeps so that its runs need not load the tables."""

    words: list[str]
    calls: str
    """A pattern."""
    frameworks: list[str]


_known: Triggers | None = None


def current(kept: Triggers | None = None) -> Triggers:
    """`kept` is what an earlier run of this installation derived."""
    global _known
    _known = _known or kept or _derived()
    return _known


def _derived() -> Triggers:
    words: set[str] = set()
    calls: set[str] = set()
    for module in libraries.modules():
        for key, entry in module.NAMES.items():
            if entry.role in _WAKING:
                # A plain word, such as `train`, tells less than the package that it comes from.
                is_plain = entry.name.isalpha() and entry.name.islower()
                words.add(key.partition(".")[0] if is_plain else entry.name.lstrip("*"))
        for table in getattr(module, "METHODS", {}).values():
            calls.update(name for name, entry in table.items() if entry.role in _WAKING)
    shortest = [word for word in words if not any(other in word for other in words - {word})]
    # rich's panels are common in code that has no model.
    pattern = rf"\.(?<!Panel\.)(?:{'|'.join(sorted(calls))})\s*[(,)]"
    frameworks = [name for each in libraries.modules() for name in each.LIBRARY.frameworks.split()]
    return Triggers(shortest, pattern, frameworks)


def is_framework(dotted: str) -> bool:
    """Whether an import can only mean a library, even where its source lies in the project."""
    return dotted.partition(".")[0] in current().frameworks


def may_matter(text: str) -> bool:
    """Whether a file may split rows or fit to them itself, whatever it imports."""
    words, calls, _ = current()
    if re.search(calls, text) or any(word in text for word in words):
        return True
    names = text.lower()
    return any(re.search(n, names) for n in _TRAINING_SET) and bool(re.search(_HELD_OUT_SET, names))
