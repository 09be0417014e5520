"""A cheap test for files that cannot hold a split, a fit or a learned step."""

import re

_EVENT = re.compile(
    r"\.(?:fit|fit_\w+|partial_fit|backward|adapt|predict\w*)\s*\("
    r"|_split\b|Split\b|KFold|LeaveOne|cross_val|_curve\b|Trainer\b|\.train\(|\.cv\("
)
_HAND_SPLIT = re.compile(r"(?i:train)\w*\s*(?:,[\w\s,]*)?=[^=]")


def may_matter(text: str) -> bool:
    """Whether a file may split rows or fit to them itself, whatever it imports."""
    if "train" in text and ("test" in text or "val" in text) and _HAND_SPLIT.search(text):
        return True
    return _EVENT.search(text) is not None
