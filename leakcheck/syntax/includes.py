"""The files that a notebook runs as a part of itself: by `%run`, or by Quarto's `include`."""

from __future__ import annotations

import re
from collections.abc import Iterator

INCLUDE = "%run "
"""With a path behind it, this takes the place of a module's name where one is looked up."""
PLACEHOLDER = "..."
"""The statement that stands for an include in plain Python."""

_PATH = r"""(?:"(?P<double>[^"\r\n]++)"|'(?P<single>[^'\r\n]++)'|(?P<bare>[^\s"'#>]++))"""
_OPTIONS = r"(?:-[Nb] ?\S++ ++|-(?!m )\w++ ++){0,20}+(?P<module>-m ++)?"
_FORMS = (
    re.compile(rf"%run(?:\s|# MAGIC)++{_OPTIONS}{_PATH}"),
    re.compile(rf"run(?<![^\r\n]run) ++(?![=(]){_OPTIONS}{_PATH}"),
    re.compile(rf"""get_ipython\(\)\.\w*magic\(u?["']run(?:["'], ["']| ){_OPTIONS}{_PATH}"""),
    re.compile(rf"\{{\{{< *+include ++{_OPTIONS}{_PATH}"),
)


def includes(text: str) -> Iterator[tuple[int, str]]:
    """The offset of each, and the name to look it up by. Some may stand in comments or strings."""
    for form in _FORMS:
        for found in form.finditer(text):
            path = found["double"] or found["single"] or found["bare"]
            yield found.start(), INCLUDE + (path.replace(".", "/") if found["module"] else path)
