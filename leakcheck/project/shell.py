"""The flags that a shell script gives to a program, judged from its text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

_CONTINUATION = re.compile(r"\\[ \t]*+\r?\n|\r?\n[ \t]*+(?=--\w)")
_VARIABLE = re.compile(
    r"[ \t]*+(?:(?:export ++)?(\w++) ?[:?]?= ?\(?([^)#;]*+)|for ++(\w++) ++in ++([^#;]*+))"
)
_FLAG = re.compile(r"(?<!\S)(--?[A-Za-z][\w-]*+)[ \t=]++([^\s-]\S*+)")
_USE = re.compile(r"\$[{(]?(\w++)(?:\[@\])?[})]?")
_MAX_VALUES = 24
_MAX_LENGTH = 200


@lru_cache(maxsize=1024)
def flags_given(script: str, program: str) -> list[tuple[str, str]]:
    """Each flag with its value, in the commands that name a program, as a file or as a module."""
    names_it = re.compile(rf"(?<![\w-]){re.escape(program)}(?:\.py)?(?![\w./-])").search
    variables: dict[str, list[str]] = {}
    found: list[tuple[str, str]] = []
    for line in _CONTINUATION.sub(" ", script).splitlines() if program in script else ():
        if variable := _VARIABLE.match(line):
            words = (variable[2] or variable[4] or "").split()[:_MAX_VALUES]
            values = [value for word in words for value in _expanded(word, variables)]
            variables[variable[1] or variable[3]] = values[:_MAX_VALUES]
        if not line.lstrip().startswith("#") and (command := names_it(line)):
            for flag, word in _FLAG.findall(line, command.end()):
                found += ((flag, value) for value in _expanded(word, variables))
    return found


def _expanded(word: str, variables: dict[str, list[str]]) -> Iterator[str]:
    """The first variable in a word takes each of its values, and any other its first."""
    word = re.sub(r"[\"';]", "", word)
    first = _USE.search(word) if len(word) < _MAX_LENGTH else None
    for value in variables.get(first[1], ()) if first else [""]:
        text = word.replace(first[0], value) if first else word
        text = _USE.sub(lambda use: (variables.get(use[1]) or ["$"])[0], text[:_MAX_LENGTH])
        if len(text) < _MAX_LENGTH and not re.search(r"[$`{]", text):
            yield text
