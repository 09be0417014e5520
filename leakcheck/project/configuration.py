"""A project's configuration files: how they are asked for, and what they hold as plain data."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import islice
from pathlib import PurePath
from typing import Any

CONFIGURATION = "configuration "
"""With a number and a pattern behind it, this takes the place of a module's name in a look-up."""
DOCUMENTS = (".yaml", ".yml", ".json", ".toml", ".ini", ".cfg", ".conf")
SCRIPTS = (".sh", ".bash", ".slurm", ".sbatch", ".bat", "Makefile")
MAX_BYTES = 100_000
MAX_VALUES = 5_000
"""In one file, with all its aliases written out."""
MAX_DEPTH = 20
_MAX_MATCHES = 1000


def lookup_name(pattern: str, number: int) -> str:
    """The name of one of the files whose paths end as a pattern does, counted from the nearest."""
    return f"{CONFIGURATION}{number} {pattern}"


class Files:
    """The configuration files and shell scripts of one project."""

    def __init__(self, paths: list[str]) -> None:
        self._paths = paths
        self._matches: dict[str, list[str]] = {}

    def find(self, program: str, name: str) -> str | None:
        """Only those that share the most folders with the program count."""
        number, _, pattern = name.removeprefix(CONFIGURATION).partition(" ")
        matches, folder = self.matching(pattern), os.path.dirname(program)
        while matches and folder != os.path.dirname(folder):
            if near := [path for path in matches if path.startswith(folder + os.sep)]:
                return near[int(number)] if int(number) < len(near) else None
            folder = os.path.dirname(folder)
        return None

    def matching(self, pattern: str) -> list[str]:
        """A `*` stands for any part of one name."""
        if pattern not in self._matches:
            ending = pattern.rpartition("*")[2].rpartition("/")[2]
            glob = pattern.replace("[", "[[]")
            found = [p for p in self._paths if p.endswith(ending) and PurePath(p).match(glob)]
            found.sort(key=lambda path: (path.count(os.sep), path))
            self._matches[pattern] = list(islice(filter(_is_short, found), _MAX_MATCHES))
        return self._matches[pattern]


def _is_short(path: str) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) <= MAX_BYTES


@lru_cache(maxsize=128)
def parsed(text: str, language: str) -> Any:
    """What a file holds, which nobody may change. None if it is damaged or too large."""
    try:
        document = _PARSERS[language](text)
    except Exception:  # Each parser has errors of its own, and YAML lets Python's through.
        return None
    return document if is_small(document) else None


def is_small(document: Any) -> bool:
    level, count = [document], 0
    for _ in range(MAX_DEPTH):
        holders = [value for value in level if isinstance(value, dict | list)]
        if (count := count + sum(map(len, holders))) > MAX_VALUES:
            return False
        level = [v for held in holders for v in (held.values() if isinstance(held, dict) else held)]
    return not level


@cache
def _yaml_loader() -> Any:
    import yaml

    class Loader(yaml.SafeLoader):
        depth = 0

        def compose_node(self, parent: Any, index: Any) -> Any:
            """Brackets take the longer to read, the deeper they nest."""
            self.depth += 1
            if self.depth > MAX_DEPTH:
                raise ValueError("nested too deeply")
            node = super().compose_node(parent, index)
            self.depth -= 1
            return node

        def flatten_mapping(self, node: yaml.MappingNode) -> None:
            """Merge keys copy what they name, so a chain of them can double at each link."""
            super().flatten_mapping(node)
            if len(node.value) > MAX_VALUES:
                raise ValueError("too many keys")

    Loader.add_multi_constructor("", lambda *_: None)  # A tag would run code: its value is unknown.
    return Loader


def _yaml(text: str) -> Any:
    import yaml

    return yaml.load(text, _yaml_loader())


def _toml(text: str) -> Any:
    import tomllib

    return tomllib.loads(text)


def _ini(text: str) -> Any:
    import configparser

    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(text)
    return {name: dict(section) for name, section in parser.items()}


_PARSERS: dict[str, Callable[[str], Any]] = {
    "yaml": _yaml,
    "json": json.loads,
    "toml": _toml,
    "ini": _ini,
}
