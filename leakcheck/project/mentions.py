"""Which programs may write or read a file, judged from their text. It errs towards too many."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from fnmatch import fnmatchcase
from functools import cache, cached_property

from leakcheck.project.configuration import DOCUMENTS, SCRIPTS
from leakcheck.project.imports import imported_names
from leakcheck.project.modules import Project, module_name

_TABLES = (".csv", ".tsv", ".parquet", ".xlsx", ".feather")
_WRITES_TABLE = re.compile(
    r"\.(?:to|write)_(?:csv|parquet|excel|feather)\b|\.savetxt\b|\.upload_file|\.put_object"
    r"|\.write\.\w"
)
_TASK = r"\b[Nn]ode(?:\(| as )|asset\b"
_WRITES = re.compile(
    rf"{_WRITES_TABLE.pattern}|\.to_(?:pickle|json|hdf)\b|dump\(|save\w{{,80}}\(|log_model\(|{_TASK}"
    r"|ModelCheckpoint\("
)
_READS = re.compile(
    rf"\.(?:read|scan)[_.]\w+\(|load\w{{,80}}\(|genfromtxt\(|\.download_file|{_TASK}"
    r"|spark\.table\("
)
_HANDLES_DATA = re.compile("pandas|numpy|polars|spark|joblib|pickle|torch|mlflow|kedro|dagster")
_SETTINGS = (
    *("yaml", "toml", "hydra", "omegaconf", "configparser", "json.load(", "argv"),
    *("argparse", "click", "typer", "fire"),
)
_MAX_JSON = 50
"""Where a project has more JSON files, they are its data."""
# The last part of a path ends where its string does, so it is searched for backwards.
_ENDING = re.compile(r"""["']([\w{}%.-]{1,100}+)""")
_VALUE = re.compile(r"(?<![\w.-])[\w.-]++(?![/:])")
_REGISTERED = re.compile(r"models:/([\w.-]+)")
_HOLE = re.compile(r"\{[^{}]*\}|^[^{}]*\}|%\d*[sd]|^(?=_)")


def reached(start: Iterable[str], neighbours: Callable[[str], Iterable[str]]) -> set[str]:
    """These files, and all that they lead to."""
    found = set(start)
    pending = list(found)
    while pending:
        new = set(neighbours(pending.pop())) - found
        found |= new
        pending += new
    return found


class Mentions:
    """A program counts with all the modules that it imports."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.endings = cache(lambda file: _endings(self.text(file)))
        self._says = cache(self._reach_says)
        self._file_says = cache(lambda file, words: bool(words.search(self.text(file))))
        self._of_program = cache(lambda program: self.among([program]))
        self._everywhere = Index(self, project.files)

    def may_write(self, program: str, path: str) -> bool:
        verbs = _WRITES_TABLE if path.endswith(_TABLES) else _WRITES
        return self._says(program, verbs)

    def may_read(self, program: str) -> bool:
        return self._says(program, _READS)

    def may_pass_data(self, program: str) -> bool:
        uses_files = self._says(program, _WRITES) or self.may_read(program)
        return uses_files and self._says(program, _HANDLES_DATA)

    def may_name(self, program: str, name: str) -> bool:
        return name in self.endings(program) or program in self._of_program(program).naming(name)

    def is_imported(self, file: str) -> bool:
        return bool(self._everywhere.importers(file))

    def among(self, programs: Collection[str]) -> Index:
        """An index that covers these programs."""
        if len(programs) > max(1, len(self.project.files) / 2):
            return self._everywhere
        return Index(self, reached(programs, self.project.imports))

    def text(self, file: str) -> str:
        return self.project.source(file).text

    def _reach_says(self, program: str, words: re.Pattern[str]) -> bool:
        if self._file_says(program, words):
            return True
        modules = reached([program], self.project.imports)
        return any(self._file_says(module, words) for module in modules)

    @cached_property
    def set_values(self) -> set[str]:
        """The last words of the values in the project's configuration files and shell scripts."""
        found = {end: self.project.configuration.matching(f"*{end}") for end in DOCUMENTS + SCRIPTS}
        if len(found[".json"]) > _MAX_JSON:
            del found[".json"]
        texts = (self.text(file) for files in found.values() for file in files)
        return {word for text in texts for word in _VALUE.findall(text)}


class Index:
    """The names of files in some programs, and in the modules that these import."""

    def __init__(self, mentions: Mentions, files: Collection[str]) -> None:
        self._mentions, self._files = mentions, files
        self.importers = cache(self._importers)
        self.naming = cache(self._naming)

    def _naming(self, file: str) -> set[str]:
        """The programs that spell a file's name, or that may get it from their settings."""
        ending = _ENDING.match(f"'{file[::-1]}")
        name = ending[1][::-1] if ending else ""
        spellings = [name, name.partition(".")[0]]
        spellings += (s for s, pattern in self._templates.items() if fnmatchcase(name, pattern))
        files = {file for spelling in spellings for file in self._spelling.get(spelling, ())}
        is_set = not self._mentions.set_values.isdisjoint(spellings)
        return reached(files, self.importers) | (self._configured if is_set else set())

    def _importers(self, file: str) -> list[str]:
        possible = self._importing.get(module_name(file), ())
        return [other for other in possible if file in self._mentions.project.imports(other)]

    def _by_word(self, words_of: Callable[[str], Iterable[str]]) -> dict[str, list[str]]:
        files = defaultdict(list)
        for file in self._files:
            for word in set(words_of(file)):
                files[word].append(file)
        return files

    @cached_property
    def _importing(self) -> dict[str, list[str]]:
        text = self._mentions.text
        return self._by_word(lambda f: (n.rpartition(".")[2] for n in imported_names(text(f))))

    @cached_property
    def _spelling(self) -> dict[str, list[str]]:
        return self._by_word(self._mentions.endings)

    @cached_property
    def _templates(self) -> dict[str, str]:
        """The names with holes, as patterns. One that is all hole is filled by a spelt stem."""
        patterns = {name: _HOLE.sub("*", name) for name in self._spelling if "." in name}
        return {n: p for n, p in patterns.items() if "*" in p and p.rpartition(".")[0].strip("*.")}

    @cached_property
    def _configured(self) -> set[str]:
        text = self._mentions.text
        files = (file for file in self._files if any(word in text(file) for word in _SETTINGS))
        return reached(files, self.importers)


def _endings(code: str) -> list[str]:
    """What may be the name of a file, of a registered model, or of an asset."""
    names = [ending[::-1] for ending in set(_ENDING.findall(code[::-1]))]
    stems = [name.partition(".")[0] for name in names] if "with_suffix" in code else []
    assets = re.findall(r"\w+", code) if "dagster" in code else []
    return names + stems + assets + _REGISTERED.findall(code)
