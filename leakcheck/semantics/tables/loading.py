"""Where data enters the program, and where it leaves."""

from __future__ import annotations

import re
from collections.abc import Hashable
from typing import Any

from leakcheck.lineage import purpose
from leakcheck.lineage.events import Unknown
from leakcheck.lineage.provenance import among
from leakcheck.lineage.rows import Origin, Rows, Share
from leakcheck.lineage.table import Column, Fact, Layout
from leakcheck.lineage.trace import Score
from leakcheck.python.interpreter import handles
from leakcheck.python.values import (
    NONE,
    Const,
    Items,
    Mapping,
    Value,
    constants,
    literal,
)
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import align, as_data, leading, side_by_side, stacked, with_rows
from leakcheck.semantics.files.contents import address_of, fetch, is_used_again, note_source
from leakcheck.semantics.files.paths import parts_of, spelt
from leakcheck.semantics.objects import Configured
from leakcheck.semantics.scoring.reporting import report
from leakcheck.semantics.tables import evidence, item_transforms, selecting
from leakcheck.semantics.values import (
    Data,
    Traits,
    blank_of,
    dataset,
    known_text,
    scalar,
)

_SLICED_PART = re.compile(r"(?P<part>\w+)\[(?P<low>-?\d{1,15}%?)?:(?P<high>-?\d{1,15}%?)?\]")
"""A part of a data set as Hugging Face and TensorFlow spell it, such as `train[:80%]`."""


def _file_purpose(path: Value | None) -> purpose.Purpose | None:
    parts = [part for part in re.findall(r"[^/\\ ]+", known_text(path)) if part != "."]
    named = (purpose.purpose_of(part) for part in reversed(parts[-2:]))
    return next(filter(None, named), None)


def source(call: LibraryCall, *key: Hashable, **fields: Any) -> Data:
    """A table of new rows, or of the same rows as before if it has a key that was seen."""
    sources = call.run.world.sources
    if not key or None in key or key not in sources:
        sources[key] = Rows.of(Origin(known=True, site=call.site, **fields))
    return Data(sources[key])


def contents_of(call: LibraryCall, path: Value | None, reason: str) -> Rows:
    """The rows of a file that may hold none at all."""
    sources, address = call.run.world.sources, address_of(call, path)
    if address is None or (Unknown, address) not in sources:
        lost = Unknown(reason, call.site)
        origin = Origin(unknown=lost, purpose=_file_purpose(path), site=address and call.site)
        sources[Unknown, address] = Rows.of(origin)
    return sources[Unknown, address]


@handles(ROLES, "open")
def open_file(call: LibraryCall) -> Value:
    path = call.get("path") or NONE
    file = spelt(parts_of(path), path.provenance)
    return file.but(rows=contents_of(call, path, "it is read from a file by hand"), form="table")


@handles(ROLES, "read")
def read(call: LibraryCall) -> Value:
    path, run = call.get("path"), call.run
    if is_used_again(call, path):
        return call.unknown("it is one of several objects in a file")
    address = address_of(call, path)
    saved = fetch(call, address)
    is_table = call.trait("frame") and not call.trait("pickled")
    if saved and not is_table:
        return saved
    if call.trait("anything"):
        return Data(contents_of(call, path, "the file may hold any object"))
    period = _period(call)
    picking = (name for name in call.trait("portions", ()) if name not in period)
    portion = [(name, given.symbol) for name in picking if (given := call.get(name))]
    stated = _file_purpose(path)
    if isinstance(saved, Data) and _keeps_its_rows(saved, stated):
        data = (selecting.some_of(run, saved) if portion else saved).derive()
        data = data.flat() if call.get("usecols") or call.get("names") else data
        data = data.with_layout(is_frame=True)
    else:
        key = (address and address.from_the_top, *portion, *["dated"] * bool(period))
        ending = address.ending if address and not portion else None
        data = source(call, *key, purpose=stated, ending=ending)
        if call.trait("frame"):
            data.layout = Layout(is_frame=True, keeps_originals=call.get("usecols") is None)
        elif data.rows and not call.trait("paired"):
            data.origins = frozenset({data.rows})  # An array may be one column, such as the labels.
        if saved:
            data.provenance = saved.full_provenance
        else:
            note_source(call, address, data)
    data.traits = Traits(is_paired=call.trait("paired", False))
    dates = [name for name in constants(call.get("parse_dates")) or () if name]
    run.tables.date_columns.update(name for name in dates if isinstance(name, str))
    if dates:
        column = dates[0] if isinstance(dates[0], str) else None
        data = data.knowing(Fact(**call.stamp, kind="dated", evidence="", column=column))
    for index in constants(call.get("index_col")) or ():
        if (
            index in dates
            or (dates == [True] and index is not False)
            or purpose.names_a_moment(index)
        ):
            data = evidence.time_index(run, call.site, data, index)
    if call.trait("timed"):
        data = evidence.timed(call.run, call.site, data, call.trait("timed"))
    if period:
        data = selecting.span(run, call.site, data, period.get("start"), period.get("end"))
    if call.trait("reshuffles"):
        data = _as_listed(call, data)
    found = in_subset(call, item_transforms.as_loaded(call, data))
    return Items([found, call.unknown()]) if call.trait("described") else found


def _as_listed(call: LibraryCall, data: Data) -> Data:
    """Files in another order on each pass, or else folder by folder."""
    is_shuffled = call.flag("shuffle", True)
    if is_shuffled is False and call.trait("sorted"):
        return _by_class(call, data)
    fact = Fact(**call.stamp, kind="reshuffled", evidence="")
    return data.knowing(fact) if is_shuffled else data


def _by_class(call: LibraryCall, data: Data) -> Data:
    reason = f"`{call.api.name}` gives the rows one class after another"
    return data.knowing(Fact(**call.stamp, kind="sorted", evidence=reason, by_class=True))


def _period(call: LibraryCall) -> dict[str, Value]:
    """The dates between which a series is fetched, if they are spelt out."""
    bounds = {name: given for name in ("start", "end") if (given := call.get(name))}
    are_dates = all(
        re.fullmatch(r"\d{4}-\d\d-\d\d", known_text(bound)) for bound in bounds.values()
    )
    return bounds if call.trait("timed") and are_dates else {}


def _keeps_its_rows(saved: Data, stated: purpose.Purpose | None) -> bool:
    """Where a writer lost track of its rows, the name of the file says more than they do."""
    if saved.rows is None or saved.is_unknown:
        return False
    picks = saved.rows.picks
    return not stated or not picks or any(pick.nature != "opaque" for pick in picks)


def in_subset(call: LibraryCall, data: Data) -> Value:
    """The part that `subset=`, `split=` or `train=` asks a loader for."""
    if (subset := call.get("subset")) is None:
        return _part(call, data, call.trait("subset")) if call.trait("subset") else data
    wanted = literal(subset)
    if wanted == "both" or isinstance(subset, Items):
        names = constants(subset) if isinstance(subset, Items) else ["train", "validation"]
        return Items(_part(call, data, name) for name in names or ())
    return _part(call, data, {True: "train", False: "test"}.get(wanted, wanted))


def _part(call: LibraryCall, data: Data, name: object) -> Data:
    if name == "all":
        return data
    name = "train+val" if name == "trainval" else name
    if isinstance(name, str) and "+" in name:
        return stacked([_part(call, data, piece.strip()) for piece in name.split("+")])
    if isinstance(name, str) and (sliced := _SLICED_PART.fullmatch(name)):
        whole = _part(call, data, sliced["part"])
        low, high = (_position(whole, sliced[end]) for end in ("low", "high"))
        return selecting.span(call.run, call.site, whole, low, high)
    stated = purpose.purpose_of(name) if isinstance(name, str) and "[" not in name else None
    if stated is None:
        return call.unknown().with_traits(is_paired=data.traits.is_paired)
    seed = literal(call.get("seed"))
    return selecting.named_part(call.run, call.site, data, stated, seed, _held_share(call))


def _held_share(call: LibraryCall) -> float | None:
    """Keras's `validation_split`, as given to the call or to the generator that it is made on."""
    owner = call.args[0] if call.is_method else None
    of_owner = owner.option("validation_split") if isinstance(owner, Configured) else None
    share = literal(call.get("validation_split") or of_owner)
    return share if isinstance(share, float) else None


def _position(data: Data, spelling: str | None) -> Value | None:
    """A row number, or a percentage from either end."""
    if not spelling or not spelling.endswith("%"):
        return Const(int(spelling)) if spelling else None
    percent = int(spelling[:-1])
    share = Share(with_rows(data), (percent if percent >= 0 else 100 + percent) / 100)
    return scalar(identity=share) if percent else None


@handles(ROLES, "bundled")
def bundled(call: LibraryCall) -> Value:
    """A data set that comes with a library, or that it makes up."""
    count = literal(
        call.get("n_samples"), None if "n_samples" in call.options else call.trait("count")
    )
    key = call.api.name if call.trait("fixed", True) else None
    portion = [given.symbol for name in call.trait("portions", ()) if (given := call.get(name))]
    data = source(call, key, *portion, count=count if type(count) is int else None)
    if call.trait("sorted"):
        data = _by_class(call, data)
    if call.trait("timed"):
        data = evidence.timed(call.run, call.site, data, call.trait("timed"))
    if isinstance(given := call.get("data"), Data) and "timed" in given.facts:
        data = data.knowing(given.facts["timed"])
    sizes = call.get("n_samples")  # A list has the size of each class.
    weights = constants(sizes if isinstance(sizes, Items) else call.get("weights")) or []
    if weights and all(isinstance(weight, int | float) and weight > 0 for weight in weights):
        weights += [1 - sum(weights)] if sum(weights) < 0.999 else []
        if evidence.is_imbalanced(weights):
            reason = f"the classes are {evidence.shares(weights)}"
            data = data.knowing(Fact(**call.stamp, kind="imbalanced", evidence=reason))
    if call.trait("parts"):
        parts = [selecting.named_part(call.run, call.site, data, p) for p in ("train", "test")]
        return Items(Items([part, part.but(column="target")]) for part in parts)
    if call.trait("single"):
        return Items([data])
    if call.flag("return_X_y"):
        data = as_data(in_subset(call, data))
        return Items([data, data.but(column="target", origins=frozenset({"target"}))])
    data.traits = Traits(is_paired=call.trait("paired", False))
    return in_subset(call, item_transforms.as_loaded(call, data))


@handles(ROLES, "blank")
def blank(call: LibraryCall) -> Value:
    """An array of one value. It has no rows until it is filled."""
    value = call.trait("value", literal(call.get("value")))
    size = call.get("size")
    size = size.items[0] if isinstance(size, Items) and size.items else size
    count = literal(size) if type(literal(size)) is int else None
    data = blank_of(((value, count),) if value is not None else ())
    if size is not None and isinstance(size.symbol, Share):
        data.identity = size.symbol
    return data


@handles(ROLES, "frame")
def frame(call: LibraryCall) -> Value:
    given = call.get("data")
    if call.trait("reads") and given and known_text(given):
        call.options["path"] = given
        return read(call)
    if given is None or (isinstance(given, Items) and not given.items):
        return Data(layout=Layout(is_frame=True))
    data = as_data(given)
    if isinstance(given, Mapping) and not among(data.full_provenance, Score):
        align([value for value in given.contents() if isinstance(value, Data)])
    if data.rows is None:
        return data.derive()
    names = constants(call.get("columns"))
    if data.form in ("index", "mask") or (data.form == "row" and call.trait("frame")):
        data = data.derive(form="table")
    if names and call.trait("frame") and not (data.is_frame and data.column is None):
        flat = data.flat()
        columns = {name: Column(flat.provenance, frozenset({name})) for name in names}
        data = flat.but(provenance=frozenset(), column=None).with_layout(
            columns=columns, closed=True
        )
    elif call.get("columns") is not None and not data.is_frame:
        data = data.flat(column=None, origins=frozenset())
    index = call.get("index")
    if isinstance(index, Data) and "dated" in index.facts:
        data = evidence.time_index(call.run, call.site, data, None)
    return data.derive().with_layout(is_frame=True)


@handles(ROLES, "pair")
def pair(call: LibraryCall) -> Value:
    """Features and labels in one object."""
    given = call.get("data")
    tables = [
        as_data(v) for v in (given.items if isinstance(given, Items) and given.exact else [given])
    ]
    labels = call.optional_data("labels") or (tables.pop() if len(tables) > 1 else None)
    features = side_by_side(tables) if len(tables) > 1 else leading(tables) or call.unknown()
    if labels is not None:
        features = features.but(facts=labels.facts | features.facts)
    is_paired = labels is not None or features.traits.is_paired or call.trait("paired", False)
    paired: Data = dataset(features, labels).with_traits(is_paired=is_paired)
    if call.trait("windows"):
        paired = selecting.span(call.run, call.site, paired, call.get("low"), call.get("high"))
        paired = evidence.timed(
            call.run, call.site, paired, "sliding windows are cut from the rows"
        )
    paired = item_transforms.as_loaded(call, paired)
    return in_subset(call, paired.flat() if call.trait("windows") else paired)


@handles(ROLES, "caption")
def caption(call: LibraryCall) -> Value:
    report(call.get("data") or NONE)
    return scalar()


@handles(ROLES, "show")
def show(call: LibraryCall) -> Value:
    report(*call.values)
    return scalar()
