"""One normal form for paths, however they are spelt."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from string import Formatter

from leakcheck.core.records import record
from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance, provenance_of
from leakcheck.python.values import MAX_ITEMS, Const, Items, Mapping, Value, formula, literal
from leakcheck.semantics.scoring.reporting import MAX_TEXT, text_of
from leakcheck.semantics.values import Text, scalar, text

Part = str | Value

_SEPARATORS = re.compile(r"\\+")
_PERCENT = re.compile(r"(%(?:\(\w+\))?[-+ #0]*\d*(?:\.\d+)?[a-zA-Z])")
_REGISTRY = re.compile(r"(models:/[^/@]+).*|(runs:/)[^/]*/(.*)")
_HOLE = "\0"


@record
class Home(Value):
    """A program's file, or a folder above it. Its name says nothing about any data."""

    path: str

    @property
    def symbol(self) -> Hashable:
        return Home, self.path


def spelt(parts: Iterable[Part], provenance: Provenance = NO_PROVENANCE) -> Text:
    """A path that is equal to every other with the same letters and the same holes."""
    merged: list[Part] = []
    for is_known, run in groupby(filter(None, parts), lambda part: isinstance(part, str)):
        alike = list(run)
        merged += ["".join(map(str, alike))] if is_known else alike
    if len(merged) > MAX_ITEMS or sum(len(p) for p in merged if isinstance(p, str)) > MAX_TEXT:
        return text((), provenance, None)
    symbols = [part if isinstance(part, str) else part.symbol for part in merged]
    return text(merged, provenance, symbols[0] if len(symbols) == 1 else formula(*symbols))


def parts_of(value: Value) -> tuple[Part, ...]:
    """A text that went through an operation that is not followed is one hole."""
    if isinstance(value, Text) and value.identity is not None:
        return value.parts or ("",)
    return (str(value.value),) if isinstance(value, Const) else (value,)


def joined(values: Sequence[Value]) -> Text:
    parts: list[Part] = []
    for value in values:
        own = parts_of(value)
        is_absolute = isinstance(own[0], Home) or (isinstance(own[0], str) and own[0][:1] == "/")
        parts = [*parts, "/", *own] if parts and parts != [""] and not is_absolute else list(own)
    return spelt(parts or ["."], provenance_of(values))


def normal(value: Value) -> tuple[str, tuple[Hashable, ...]]:
    """The path with `*` for each hole, and what fills the holes."""
    parts = [part.path if isinstance(part, Home) else part for part in parts_of(value)]
    letters = "".join(part if isinstance(part, str) else _HOLE for part in parts)
    holes = tuple(part.symbol for part in parts if not isinstance(part, str))
    if entry := _REGISTRY.fullmatch(letters):
        letters = "".join(filter(None, entry.groups()))
        holes = holes if _HOLE in letters else ()
    elif "://" not in letters:
        letters = _SEPARATORS.sub("/", letters).replace(f"{_HOLE}/..", f"{_HOLE}/{_HOLE}")
        letters = posixpath.normpath(letters)
    return letters.replace(_HOLE, "*"), holes


def parent(value: Value) -> Text:
    *before, last = parts_of(value)
    if isinstance(last, Home):
        return spelt([Home(posixpath.dirname(last.path))], value.provenance)
    if isinstance(last, str) and last.strip("./") and ("/" in last.rstrip("/") or not before):
        folder = last.rstrip("/").rpartition("/")[0]
        return spelt([*before, folder if before else folder or "."], value.provenance)
    return spelt([*before, last, "/.."], value.provenance)


def last_name(value: Value) -> str | None:
    name = normal(value)[0].rpartition("/")[2]
    return None if "*" in name else name


def path_attribute(path: Text, name: str) -> Value | None:
    if name == "parent":
        return parent(path)
    if name == "parents":
        above = [parent(path)]
        for _ in range(7):
            above.append(parent(above[-1]))
        return Items(above)
    if name in ("name", "stem", "suffix") and (last := last_name(path)):
        stem, suffix = posixpath.splitext(last)
        known = {"name": last, "stem": stem, "suffix": suffix}[name]
        return Const(known).with_provenance(path.provenance)
    return None


def formatted(template: str, args: Sequence[Value], keywords: dict[str, Value]) -> Value | None:
    """What `template.format` gives. None if its fields are not plain."""

    def pieces() -> Iterator[Value]:
        following = iter(args)
        for letters, field, style, _ in Formatter().parse(template):
            yield Const(letters)
            if field is not None:
                given = args[int(field)] if field.isdigit() else keywords[field] if field else None
                value = given or next(following, scalar())
                yield text_of([value, scalar()]) if style else value

    with suppress(ValueError, LookupError):
        return text_of(list(pieces()))
    return None


def interpolated(left: Value, right: Value) -> Value:
    """What `left % right` gives."""
    given = list(right.items) if isinstance(right, Items) else [right]
    letters = _PERCENT.split(literal(left) if isinstance(left, Const) else "")
    if len(letters) != 2 * len(given) + 1 or isinstance(right, Mapping):
        return text_of([left, *given, scalar()])
    pieces: list[Value] = [Const(letters[0]).with_provenance(left.provenance)]
    for value, style, after in zip(given, letters[1::2], letters[2::2], strict=True):
        pieces += [value, *([] if style in ("%s", "%d") else [scalar()]), Const(after)]
    return text_of(pieces)
