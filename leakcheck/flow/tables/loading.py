"""Where data enters the program, and where it leaves."""

from __future__ import annotations

import re
from collections.abc import Hashable
from typing import Any

from leakcheck.flow.call import ROLES, Call
from leakcheck.flow.objects import Estimator
from leakcheck.flow.reporting import export, report
from leakcheck.flow.run import handles
from leakcheck.flow.tables import evidence, selecting
from leakcheck.flow.tables.coercion import align, as_data, leading, side_by_side
from leakcheck.flow.values import (
    NONE,
    Const,
    Data,
    Items,
    Mapping,
    Value,
    constants,
    formula,
    known_text,
    literal,
    scalar,
    unknown,
)
from leakcheck.lineage import purpose
from leakcheck.lineage.provenance import among
from leakcheck.lineage.rows import Origin, Rows, Share
from leakcheck.lineage.trace import Fact, Loop, Score


def _address(path: Value | None) -> Hashable:
    """What tells one file from another; None where the code does not."""
    if path is None or (not isinstance(path, Const) and among(path.full_provenance, Loop)):
        return None
    return path.symbol


def _file_purpose(path: Value | None) -> purpose.Purpose | None:
    parts = [part for part in re.findall(r"[^/\\ ]+", known_text(path)) if part != "."]
    named = (purpose.purpose_of(part) for part in reversed(parts[-2:]))
    return next(filter(None, named), None)


def source(call: Call, *key: Hashable, **fields: Any) -> Data:
    """A table of new rows, or of the same rows as before if it has a key that was seen."""
    files = call.run.files
    known = files.get(("rows", *key)) if key and None not in key else None
    if not isinstance(known, Data):
        known = files["rows", *key] = Data(Rows.of(Origin(known=True, site=call.site, **fields)))
    return Data(known.rows)


@handles(ROLES, "read")
def read(call: Call) -> Value:
    path, run = call.get("path"), call.run
    address = _address(path)
    if address is not None and address in run.files:
        saved = run.files[address]
        return saved.derive() if isinstance(saved, Data) else saved
    if call.trait("anything"):
        value = unknown()
        for origin in value.rows.origins if value.rows else ():
            origin.purpose = _file_purpose(path)
        return value
    portion = [given.symbol for name in call.trait("portions", ()) if (given := call.get(name))]
    data = source(
        call, address, *portion, purpose=_file_purpose(path), generator=call.trait("generator")
    )
    if call.trait("frame"):
        data.is_frame, data.keeps_originals = True, call.get("usecols") is None
    elif data.rows and not call.trait("paired"):
        data.origins = frozenset({data.rows})  # An array may be one column, such as the labels.
    data.is_paired = call.trait("paired", False)
    dates = [name for name in constants(call.get("parse_dates")) or () if name]
    run.date_columns.update(name for name in dates if isinstance(name, str))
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
        data = evidence.timed(run, call.site, data, "the rows are market data")
    return in_subset(call, data)


def in_subset(call: Call, data: Data) -> Value:
    """The part that `subset=`, `split=` or `train=` asks a loader for."""
    if (subset := call.get("subset")) is None:
        return _part(call, data, call.trait("subset")) if call.trait("subset") else data
    wanted = literal(subset)
    if wanted == "both" or isinstance(subset, Items):
        names = constants(subset) if isinstance(subset, Items) else ["train", "validation"]
        return Items(_part(call, data, name) for name in names or ())
    return _part(call, data, {True: "train", False: "test"}.get(wanted, wanted))


def _part(call: Call, data: Data, name: object) -> Data:
    if name == "all":
        return data
    stated = purpose.purpose_of(name) if isinstance(name, str) and "[" not in name else None
    if stated is None:
        return unknown().but(is_paired=data.is_paired)
    return selecting.named_part(call.run, call.site, data, stated)


@handles(ROLES, "bundled")
def bundled(call: Call) -> Value:
    """A data set that comes with a library, or that it makes up."""
    count = literal(
        call.get("n_samples"), None if "n_samples" in call.options else call.trait("count")
    )
    key = call.api.name if call.trait("fixed", True) else None
    data = source(call, key, count=count if type(count) is int else None)
    if call.trait("sorted") or call.flag("shuffle", True) is False:
        text = f"`{call.api.name}` gives the rows one class after another"
        data = data.knowing(Fact(**call.stamp, kind="sorted", evidence=text, by_class=True))
    weights = constants(call.get("weights")) or []
    if weights and all(isinstance(weight, int | float) and weight > 0 for weight in weights):
        weights += [1 - sum(weights)] if sum(weights) < 0.999 else []
        if evidence.is_imbalanced(weights):
            text = f"the classes are {evidence.shares(weights)}"
            data = data.knowing(Fact(**call.stamp, kind="imbalanced", evidence=text))
    if call.trait("parts"):
        parts = [selecting.named_part(call.run, call.site, data, p) for p in ("train", "test")]
        return Items(Items([part, part.but(column="target")]) for part in parts)
    if call.flag("return_X_y"):
        return Items([data, data.but(column="target", origins=frozenset({"target"}))])
    data.is_paired = call.trait("paired", False)
    return in_subset(call, data)


@handles(ROLES, "blank")
def blank(call: Call) -> Value:
    """An array of one value. It has no rows until it is filled."""
    value = call.trait("value", literal(call.get("value")))
    size = call.get("size")
    size = size.items[0] if isinstance(size, Items) and size.items else size
    count = literal(size) if type(literal(size)) is int else None
    data = Data(runs=((value, count),) if value is not None else ())
    if size is not None and isinstance(size.symbol, Share):
        data.identity = size.symbol
    return data


@handles(ROLES, "frame")
def frame(call: Call) -> Value:
    given = call.get("data")
    if given is None or (isinstance(given, Items) and not given.items):
        return Data(is_frame=True)
    data = as_data(given)
    if isinstance(given, Mapping) and not among(data.full_provenance, Score):
        align([value for value in given.contents() if isinstance(value, Data)])
    if data.rows is None:
        return data.derive()
    names = constants(call.get("columns"))
    if data.form in ("row", "index", "mask"):
        data = data.derive(form="table")
    if names and call.trait("frame") and not (data.is_frame and data.column is None):
        flat = data.flat()
        columns = {
            name: Data(provenance=flat.provenance, origins=frozenset({name})) for name in names
        }
        data = flat.but(columns=columns, closed=True, provenance=frozenset(), column=None)
    elif call.get("columns") is not None and not data.is_frame:
        data = data.flat(column=None, origins=frozenset())
    index = call.get("index")
    if isinstance(index, Data) and "dated" in index.facts:
        data = evidence.time_index(call.run, call.site, data, None)
    return data.derive(is_frame=True)


@handles(ROLES, "pair")
def pair(call: Call) -> Value:
    """Features and labels in one object."""
    given = call.get("data")
    tables = [
        as_data(v) for v in (given.items if isinstance(given, Items) and given.exact else [given])
    ]
    labels = call.optional_data("labels") or (tables.pop() if len(tables) > 1 else None)
    features = side_by_side(tables) if len(tables) > 1 else leading(tables) or unknown()
    if labels is not None:
        features = features.but(facts=labels.facts | features.facts)
    is_paired = labels is not None or features.is_paired or call.trait("paired", False)
    paired = features.derive(is_paired=is_paired, paired_labels=labels, form="table")
    if call.trait("windows"):
        paired = evidence.timed(
            call.run, call.site, paired, "sliding windows are cut from the rows"
        )
    return in_subset(call, paired.flat() if call.trait("windows") else paired)


@handles(ROLES, "open")
def open_file(call: Call) -> Value:
    path = call.get("path")
    text = known_text(path)
    return unknown().but(identity=_address(path), text=text)


@handles(ROLES, "path")
def joined_path(call: Call) -> Value:
    parts = [known_text(v) for v in call.args]
    identity = formula(*(value.symbol for value in call.args))
    return Data(
        form="names", provenance=call.provenance, identity=identity, text="/".join(parts) or " "
    )


@handles(ROLES, "save")
def save(call: Call) -> Value:
    saved = call.get("data")
    for value in call.values:
        export(call.run, value)
    address = _address(call.get("path"))
    if address is not None and isinstance(saved, Data | Estimator | Items | Mapping):
        call.run.files[address] = saved.derive() if isinstance(saved, Data) else saved
    return NONE


@handles(ROLES, "show")
def show(call: Call) -> Value:
    report(*call.values)
    return scalar()
