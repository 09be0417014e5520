"""Why a file is not Python or no notebook, where the parser's own words would not say."""

from __future__ import annotations

import re

_STAND_INS = {
    "version https://git-lfs": "it is a Git LFS pointer: fetch the file with `git lfs pull`",
    "/annex/objects/": "it is a git-annex pointer: fetch the file with `git annex get`",
}
_SIGNS = {
    r"(?m)^<{7} ": "it holds merge conflict markers",
    r"\A\s*+<(?i:!doctype html|html)": "it is a web page: download the raw file",
}
_SIGNS_IN_THE_LINE = {
    r"\{%|\{\{ ?cookiecutter|\{\{ [\w.]++ (?:\}\}|\|)": "it looks like a template",
    r"(?:^|:)[ \t]*+(?:(?:print|exec) ++[^ (=]|(?:except|raise) [\w.]++ *+, *+\S)": (
        "it looks like Python 2"
    ),
}


def stands_in(text: str) -> str | None:
    """The cause, if the text only points to content that is kept elsewhere."""
    return next((cause for start, cause in _STAND_INS.items() if text.startswith(start)), None)


def with_cause(message: str, text: str, line: str = "") -> str:
    """A parser's message about a line of a text, and what probably lies behind it."""
    for signs, where in ((_SIGNS, text), (_SIGNS_IN_THE_LINE, line)):
        for sign, cause in signs.items():
            if re.search(sign, where):
                return f"{message} ({cause})"
    return message
