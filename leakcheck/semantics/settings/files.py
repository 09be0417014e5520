"""Configuration files in YAML, JSON, TOML and INI, and the environment."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from leakcheck.project.configuration import DOCUMENTS, lookup_name, parsed
from leakcheck.python.heap import Namespace
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import External
from leakcheck.python.settings import Setting, as_setting
from leakcheck.python.values import NONE, Const, Mapping, Value
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.run import Run
from leakcheck.semantics.sections import Defaults, IniFile, Section, configuration
from leakcheck.semantics.tables.indexing import get_item
from leakcheck.semantics.values import Data, scalar, text_parts
from leakcheck.syntax import Source

MAX_FILES = 24
"""How many files stand for a path that the code does not spell out."""
_OF_TOOLS = re.compile(
    r"/\.|/workflows/|/(?:dvc|conda|env|environment|requirements|docker-compose|compose|mkdocs|_config|codecov"
    r"|meta|python_env|pyproject)\.\w+$"
)
_SUFFIXES = {"yaml": ("yaml", "yml"), "toml": ("toml",), "ini": ("ini", "cfg"), "json": ()}
"""Of the files that may be meant where the code gives no name. JSON files are mostly data."""


def entry_of(run: Run) -> Source:
    return next(iter(run.modules.by_path.values())).source


def files_like(run: Run, pattern: str, limit: int = MAX_FILES) -> Iterator[Source]:
    """The project's files whose paths end as a pattern does, with the program's nearest first."""
    for number in range(limit):
        if (source := run.modules.load(entry_of(run), lookup_name(pattern, number))) is None:
            return
        yield source


def _pattern(path: Value) -> str:
    """The end of a path as far as it is known, with a `*` for each hole in its last names."""
    spelt = "".join(part if isinstance(part, str) else "*" for part in text_parts(path))
    names = re.split(r"[/\\]+", re.sub(r"\*+", "*", spelt))
    if not names[0] or names[0].endswith(":"):  # A folder of another machine.
        return names[-1]
    unknown = [place for place, name in enumerate(names[:-1]) if name in ("*", "..", "~")]
    return "/".join(name for name in names[max(unknown, default=-1) + 1 :] if name not in ".")


def sources_at(run: Run, path: Value, language: str) -> list[Source]:
    """The file that a path names, and those that it may name instead."""
    if isinstance(path, Setting):
        each = (sources_at(run, Const(case), language) for case in path.cases.values())
        return [source for sources in each for source in sources]
    pattern = _pattern(path)
    if pattern.endswith(DOCUMENTS) and not (language == "json" and "*" in pattern):
        return list(files_like(run, pattern, MAX_FILES if "*" in pattern else 1))
    if not pattern.endswith("*"):
        return []
    found = (s for suffix in _SUFFIXES[language] for s in files_like(run, f"{pattern}.{suffix}"))
    return [source for source in found if not _OF_TOOLS.search("/" + _last_names(source))]


def _last_names(source: Source) -> str:
    return "/".join(source.path.parts[-2:])


def documents(sources: list[Source], language: str) -> list[Any]:
    held = (parsed(source.text, language) for source in sources)
    return [d for d in held if isinstance(d, dict) and (language != "json" or not _is_data(d))]


def _is_data(value: Any) -> bool:
    """Whether some JSON holds records or many numbers, as no configuration does."""
    if isinstance(value, dict):
        return len(value) > 100 or any(map(_is_data, value.values()))
    if not isinstance(value, list) or all(isinstance(item, str) for item in value):
        return False
    return len(value) > 20 or any(isinstance(item, dict | list) for item in value)


def read_configuration(run: Run, path: Value, language: str) -> Value | None:
    sources = sources_at(run, path, language)
    found = documents(sources, language)
    return configuration(run, sources[0].path, found) if found else None


@handles(ROLES, "configuration")
def load(call: LibraryCall) -> Value:
    language = call.trait("language")
    read = call.play_as("read")
    if not (isinstance(read, Data) and read.is_unknown) or read.full_provenance:
        return read  # The project wrote it.
    found = read_configuration(call.run, call.get("path") or NONE, language)
    return found or (read if language == "json" else scalar())


@handles(ROLES, "defaults")
def defaults(call: LibraryCall) -> Value:
    given = call.args[0] if call.args else None
    return given if isinstance(given, Section) else Defaults(Namespace(), object())


@handles(ROLES, "ini_file")
def ini_file(call: LibraryCall) -> Value:
    return IniFile(Namespace(), object())


@handles(ROLES, "read_ini")
def read_ini(call: LibraryCall) -> Value:
    parser, found = call.args[0], read_configuration(call.run, call.get("path") or NONE, "ini")
    if isinstance(parser, Mapping) and isinstance(found, Mapping):
        for name, section in found.entries.items():
            call.run.heap.store(parser.entries, name, section)
    return scalar()


@handles(ROLES, "ini_value")
def ini_value(call: LibraryCall) -> Value:
    found = call.args[0]
    for key in call.args[1:3]:
        found = get_item(call.run, call.site, found, key)
    return found if call.api.name == "get" else found.loosened()


@handles(ROLES, "environment")
def environment(call: LibraryCall) -> Value:
    name = ("item", External("os.environ").symbol, (call.get("name") or NONE).symbol)
    return as_setting(call.run, name, call.get("default"))


@handles(ROLES, "settings_object")
def settings_object(call: LibraryCall) -> Value:
    """A dict whose keys are attributes too. Every dict is taken to allow that."""
    given = call.args[0] if call.args else None
    if isinstance(given, Mapping) and not call.keywords.keys() - {"resolve", "new_allowed"}:
        return given
    return given if isinstance(given, Data) else call.play_as("dict")
