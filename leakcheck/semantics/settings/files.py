"""Configuration files in YAML, JSON, TOML and INI, and the environment."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from leakcheck.lineage.purpose import names_a_set
from leakcheck.project.configuration import DOCUMENTS, lookup_name, parsed
from leakcheck.python.heap import Namespace
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import External
from leakcheck.python.settings import Setting, as_setting
from leakcheck.python.values import NONE, Const, Mapping, Value
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.external import unknown_call
from leakcheck.semantics.files.paths import normal
from leakcheck.semantics.run import Run
from leakcheck.semantics.sections import Defaults, IniFile, Section, configuration
from leakcheck.semantics.tables.indexing import get_item
from leakcheck.semantics.tables.loading import contents_of
from leakcheck.semantics.values import Data, Text, scalar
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


def _endings(path: str) -> list[str]:
    """The end of a path as far as it is known. An absolute one may be of another machine."""
    names = re.sub(r"\*+", "*", path).split("/")
    unknown = [place for place, name in enumerate(names[:-1]) if name in ("*", "..", "~")]
    ending = "/".join(names[max(unknown, default=-1) + 1 :])
    return [ending, names[-1]] if not names[0] or names[0].endswith(":") else [ending]


def sources_at(run: Run, path: Value, language: str) -> list[Source]:
    """The file that a path or an open file names, and those that it may name instead."""
    if isinstance(path, Setting):
        each = (sources_at(run, Const(case), language) for case in path.cases.values())
        return [source for sources in each for source in sources]
    if not (path.is_plain or isinstance(path, Text)):
        return []
    found = (_sources_like(run, ending, language) for ending in _endings(normal(path)[0]))
    return next(filter(None, found), [])


def _sources_like(run: Run, pattern: str, language: str) -> list[Source]:
    if pattern.endswith(DOCUMENTS) and not (language == "json" and "*" in pattern):
        return list(files_like(run, pattern, MAX_FILES if "*" in pattern else 1))
    suffixes = _SUFFIXES[language] if pattern.endswith("*") else ()
    found = (source for suffix in suffixes for source in files_like(run, f"{pattern}.{suffix}"))
    return [s for s in found if not _OF_TOOLS.search(f"/{s.path.parent.name}/{s.path.name}")]


def documents(sources: list[Source], language: str) -> list[Any]:
    held = (parsed(source.text, language) for source in sources)
    return [d for d in held if isinstance(d, dict) and (language != "json" or not _is_data(d))]


def _is_data(value: Any) -> bool:
    """Whether some JSON holds records, many numbers or the rows of a split."""
    if isinstance(value, dict):
        lists_parts = any(names_a_set(k) and isinstance(v, list) for k, v in value.items())
        return lists_parts or len(value) > 100 or any(map(_is_data, value.values()))
    if not isinstance(value, list) or all(isinstance(item, str) for item in value):
        return False
    return len(value) > 20 or any(isinstance(item, dict | list) for item in value)


def read_configuration(run: Run, path: Value, language: str) -> Value | None:
    sources = sources_at(run, path, language)
    return as_settings(run, path, sources, documents(sources, language))


def as_settings(run: Run, path: Value, sources: list[Source], found: list[Any]) -> Value | None:
    """What some files hold. Where the path does not tell which, none of them is the default."""
    if len(found) > 1 and not isinstance(path, Setting):
        found = [_undisputed(document, found) for document in found]
    return configuration(run, sources[0].path, found) if found else None


def _undisputed(value: Any, versions: list[Any]) -> Any:
    """Without the lists of names and the switches that another file does not have alike."""
    if isinstance(value, dict):
        return {
            key: _undisputed(held, [v.get(key) if isinstance(v, dict) else None for v in versions])
            for key, held in value.items()
        }
    is_names = isinstance(value, list) and not any(isinstance(item, dict) for item in value)
    is_disputed = (is_names or isinstance(value, bool)) and any(v != value for v in versions)
    return None if is_disputed else value


class FileText(Data):
    """All that a file holds, as one string."""

    file: Value


@handles(ROLES, "file_text")
def file_text(call: LibraryCall) -> Value:
    held = FileText(contents_of(call, call.args[0], "it is read from a file by hand"))
    held.file = call.args[0]
    return held


@handles(ROLES, "configuration")
def load(call: LibraryCall) -> Value:
    language, given = call.trait("language"), call.get("path")
    if isinstance(given, FileText):
        call.options["path"] = given.file
    elif call.api.name == "loads":
        return unknown_call(call, f"{language}.loads")
    read = call.play_as("read")
    if not (isinstance(read, Data) and read.is_unknown) or read.full_provenance:
        return read  # The project wrote it.
    found = read_configuration(call.run, call.get("path") or NONE, language)
    return found or (read if language == "json" else scalar())


@handles(ROLES, "stage_parameters")
def stage_parameters(call: LibraryCall) -> Value:
    return (
        read_configuration(call.run, call.get("path") or Const("params.yaml"), "yaml") or scalar()
    )


@handles(ROLES, "tracked_run")
def tracked_run(call: LibraryCall) -> Value:
    """What an experiment tracker is given as its `config` comes back, unless a sweep changes it."""
    given = call.get("config") or scalar()
    if type(given) is Mapping:
        own = {k: as_setting(call.run, object(), v) for k, v in given.entries.items()}
        given = Section(own, object())
    call.run.modules.by_name["wandb.config"] = given
    return Mapping({"config": given})


@handles(ROLES, "record_of")
def record_of(call: LibraryCall) -> Value:
    made, given = call.get("made"), call.get("data")
    if made is None or not isinstance(given, Section):
        return given or NONE
    return call.with_args(**{str(key): value for key, value in given.entries.items()}).invoke(made)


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
