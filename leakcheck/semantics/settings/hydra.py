"""Hydra and OmegaConf: composed files, interpolation, and objects that `_target_` names."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from typing import Any

from leakcheck.project.configuration import MAX_DEPTH, is_small
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import Bound, Decorator
from leakcheck.python.values import NONE, Items, Mapping, Value, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.run import Run
from leakcheck.semantics.sections import Section, configuration
from leakcheck.semantics.settings.code import located
from leakcheck.semantics.settings.files import as_settings, documents, files_like, sources_at
from leakcheck.semantics.values import scalar
from leakcheck.syntax import Source

MAX_FILES = 100
"""In one composed configuration."""
MAX_TEXT = 1000
_REFERENCE = re.compile(r"\$\{([^${}]*)\}")
_PACKAGE = re.compile(r"^# *@package +(\S+)", re.MULTILINE)


def _merged(base: Any, over: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    return base | {key: _merged(base.get(key), value) for key, value in over.items()}


def _placed(package: str, held: Any) -> Any:
    for name in reversed(re.findall(r"[^./]+", package.rpartition("_global_")[2])[:MAX_DEPTH]):
        held = {name: held}
    return held


class _Composer:
    """Follows defaults lists. The options of a group that are not its default are kept apart."""

    def __init__(self, run: Run, folder: str) -> None:
        self.run, self.folder = run, folder
        self.others: list[Any] = []
        self.seen: set[tuple[Source, str]] = set()

    def files(self, name: str) -> Iterator[Source]:
        name = posixpath.normpath(posixpath.join(self.folder, name.lstrip("/")))
        return files_like(self.run, re.sub(r"\.ya?ml$", "", name) + ".y*ml")

    def compose(self, source: Source | None, group: str, package: str) -> Any:
        if source is None or (source, package) in self.seen or len(self.seen) > MAX_FILES:
            return {}
        self.seen.add((source, package))
        own = dict(next(iter(documents([source], "yaml")), {}))
        if header := _PACKAGE.search(source.text):
            package = header[1].replace("_group_", package)
        listed = own.pop("defaults", None)
        entries = listed if isinstance(listed, list) else []
        whole: Any = {}
        for entry in entries if "_self_" in entries else [*entries, "_self_"]:
            if entry == "_self_":
                whole = _merged(whole, _placed(package, own))
            elif isinstance(entry, str):
                inner, name = posixpath.split(entry)
                whole = _merged(whole, self._option(group, package, inner, name))
            for key, name in entry.items() if isinstance(entry, dict) else ():
                inner = str(key).rpartition(" ")[2]  # Without `override` and `optional`.
                whole = _merged(whole, self._option(group, package, inner, name))
                self.others += self._options(group, package, inner, "*")
        return whole

    def _option(self, group: str, package: str, inner: str, names: Any) -> Any:
        whole: Any = {}
        for name in names if isinstance(names, list) else [names]:
            for option in self._options(group, package, inner, name):
                whole = _merged(whole, option)
        return whole

    def _options(self, group: str, package: str, inner: str, name: Any) -> list[Any]:
        inner, _, place = inner.partition("@")
        group = posixpath.join(group, inner)
        found = self.files(posixpath.join(group, name)) if isinstance(name, str) else ()
        return [self.compose(source, group, f"{package}.{place or inner}") for source in found]


def _interpolated(document: Any, root: Any) -> Any:
    """With each `${key}` filled in. A value that needs more than the file holds is unknown."""
    steps_left = 20_000

    def fill(value: Any, place: tuple[Any, ...], depth: int) -> Any:
        nonlocal steps_left
        if (steps_left := steps_left - 1) < 0 or depth > MAX_DEPTH:
            return None
        if isinstance(value, dict):
            return {key: fill(item, (*place, key), depth + 1) for key, item in value.items()}
        if isinstance(value, list):
            return [fill(item, (*place, None), depth + 1) for item in value]
        if not isinstance(value, str) or "${" not in value:
            return value
        pieces: list[Any] = _REFERENCE.split(value)
        pieces[1::2] = (referred(reference, place, depth) for reference in pieces[1::2])
        if len(pieces) == 3 and not pieces[0] and not pieces[2]:
            return pieces[1]
        if any(not isinstance(piece, str | int | float) for piece in pieces):
            return None
        text = "".join(map(str, pieces))
        return text if len(text) < MAX_TEXT and "${" not in text else None

    def referred(reference: str, place: tuple[Any, ...], depth: int) -> Any:
        if reference in ("hydra:runtime.cwd", "oc.env:PROJECT_ROOT"):
            return "."
        if reference.startswith("oc.env:"):
            return reference.partition(",")[2].strip(" '\"") or None
        keys = reference.lstrip(".")
        dots = len(reference) - len(keys)
        path, found = (*(place[:-dots] if dots else ()), *keys.split(".")), root
        for key in path:
            found = found.get(key) if isinstance(found, dict) else None
        return fill(found, path, depth + 1)

    filled = fill(document, (), 0)
    return filled if is_small(filled) else None


def composed(call: LibraryCall, folder: object, name: object) -> Value:
    """The configuration that Hydra gives a program."""
    folder = "/".join(n for n in str(folder or "").split("/") if n not in ("", ".", ".."))
    if folder.endswith((".yaml", ".yml")):
        folder, name = posixpath.split(folder)
    composer = _Composer(call.run, folder)
    if not isinstance(name, str) or not (source := next(composer.files(name), None)):
        return scalar()
    composer.folder = "/".join(source.path.parts[-name.count("/") - 2 : -name.count("/") - 1])
    whole = composer.compose(source, "", "")
    others = (_interpolated(other, _merged(whole, other)) for other in composer.others if other)
    return configuration(call.run, source.path, [_interpolated(whole, whole), *others])


@handles(ROLES, "hydra_main")
def main(call: LibraryCall) -> Value:
    found = composed(call, literal(call.get("config_path")), literal(call.get("config_name")))
    return Decorator(lambda function: Bound(function, (found,)))


@handles(ROLES, "compose")
def compose(call: LibraryCall) -> Value:
    return composed(call, None, literal(call.get("config_name")))


@handles(ROLES, "omegaconf_load")
def load(call: LibraryCall) -> Value:
    path = call.get("path") or NONE
    sources = sources_at(call.run, path, "yaml")
    found = [_interpolated(document, document) for document in documents(sources, "yaml")]
    return as_settings(call.run, path, sources, found) or scalar()


@handles(ROLES, "merge_settings")
def merge(call: LibraryCall) -> Value:
    def both(base: Value | None, over: Value, depth: int) -> Value:
        if not (isinstance(base, Mapping) and isinstance(over, Mapping)) or depth > MAX_DEPTH:
            return over
        later = {k: both(base.entries.get(k), v, depth + 1) for k, v in over.entries.items()}
        return Section(base.entries | later, object())

    whole: Value = scalar()
    for given in call.args:
        whole = both(whole, given, 0) if isinstance(given, Mapping) else whole
    return whole


@handles(ROLES, "instantiate")
def instantiate(call: LibraryCall) -> Value:
    if not call.args or not isinstance(call.args[0], Mapping):
        return call.unknown("the configuration that names the class is not in sight")
    return _built(call, call.args[0], call.args[1:], call.keywords)


def _built(
    call: LibraryCall, given: Value, args: list[Value], extra: dict[str, Value], depth: int = 0
) -> Value:
    def inner(value: Value) -> Value:
        return _built(call, value.resolved(), [], {}, depth + 1) if depth < MAX_DEPTH else value

    if isinstance(given, Items):
        return given.holding(map(inner, given.items))
    if not isinstance(given, Mapping):
        return given
    if "_target_" not in given.entries:
        return given.holding({key: inner(value) for key, value in given.entries.items()})
    options = {str(key): value for key, value in given.entries.items()} | extra
    is_deep = literal(options.get("_recursive_")) is not False
    keywords = {
        key: inner(value) if is_deep and key not in extra else value
        for key, value in options.items()
        if not (key.startswith("_") and key.endswith("_"))
    }
    listed = inner(options.get("_args_", NONE))
    args = args or (listed.items if isinstance(listed, Items) else [])
    made = Bound(located(call, options["_target_"].resolved()), tuple(args), keywords)
    return made if literal(options.get("_partial_")) else call.with_args().invoke(made)
