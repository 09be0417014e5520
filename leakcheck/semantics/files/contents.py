"""What files hold: what this program saved in them, or an earlier stage did."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Hashable
from typing import Any, NamedTuple

from leakcheck.lineage.events import Loop
from leakcheck.lineage.files import Read, Write
from leakcheck.lineage.provenance import among, carries
from leakcheck.lineage.table import Fact
from leakcheck.lineage.trace import Choice, Step
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import Instance
from leakcheck.python.values import NONE, Const, Mapping, Value, is_absent, leaves, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.files.paths import joined, normal, parts_of, spelt
from leakcheck.semantics.objects import Estimator, estimator_of
from leakcheck.semantics.scoring.reporting import escape, export
from leakcheck.semantics.values import Data, Text, rows_in, scalar
from leakcheck.syntax.source import StoredSite

_NETWORK = "weights of"
"""An attribute that no program can spell."""


class Address(NamedTuple):
    """What tells one file from another."""

    path: str
    holes: tuple[Hashable, ...]

    @property
    def from_the_top(self) -> Address:
        """A notebook's `../data/a.csv` is a script's `data/a.csv`."""
        below = re.sub(r"^(\.\./)+", "", self.path)
        return self._replace(path=below) if "/" in below else self

    @property
    def ending(self) -> tuple[str, ...] | None:
        names = tuple(self.path.split("/")[-2:])
        return names if len(names) == 2 and "*" not in "".join(names) else None

    @property
    def is_named(self) -> bool:
        """Whether another program could tell that it means this file."""
        name = posixpath.basename(self.path)
        return "*" not in name and bool(name.strip("."))


def address_of(call: LibraryCall, path: Value | None) -> Address | None:
    """None where the code does not tell. A path from `__file__` counts as one from the program."""
    if path is None or any(among(hole.full_provenance, Loop) for hole in _holes(path)):
        return None
    address, world = Address(*normal(path)), call.run.world
    if address in world.files or not world.files:
        return address
    for folder in world.program.parents:
        above = f"{folder.as_posix()}/"
        for other in (above + address.path, address.path.removeprefix(above)):
            if address._replace(path=other) in world.files:
                return address._replace(path=other)
    return address


def _holes(path: Value) -> list[Value]:
    return [part for part in parts_of(path) if not isinstance(part, str)]


def fetch(call: LibraryCall, address: Address | None) -> Value | None:
    """What a file is known to hold."""
    run = call.run
    if address is None:
        return None
    if address in run.world.files:
        return _content(run.world.files[address])
    if not address.is_named:
        return None
    write, saved = run.world.inherited.get(address.path, (None, None))
    run.trace.reads.append(Read(**call.stamp, path=address.path, write=write))
    return saved and _content(saved)


@handles(ROLES, "exists")
def exists(call: LibraryCall) -> Value:
    """Only of a file that this program has written is that known."""
    address = address_of(call, call.args[0]) if call.args and call.run.world.files else None
    return Const(True) if address in call.run.world.files else scalar()


def _content(saved: Value) -> Value | None:
    """`None` stands in a file whose content is not known."""
    value = saved.resolved()
    if isinstance(value, Data):
        return value.derive(stand_in=value.stand_in)
    return None if is_absent(value) else value


def note_source(call: LibraryCall, address: Address | None, data: Data) -> None:
    """Rows come from a file that no stage wrote, and other programs may know more of them."""
    run = call.run
    if not (address and run.trace.reads and run.trace.reads[-1].site == call.site):
        return
    run.trace.reads[-1].rows = data.rows
    for path, shown in run.world.evidence:
        if path == address.path:
            fields: dict[str, Any] = {**call.stamp, "site": StoredSite(shown.location, "")}
            fields |= {"kind": shown.kind, "column": shown.column, "counted": shown.counted}
            run.trace.facts.append(Fact(**fields, evidence=shown.text, rows=data.rows))


def store(call: LibraryCall, path: Value | None, saved: Value) -> None:
    run, address = call.run, address_of(call, path)
    if address is None or not address.is_named:
        escape(saved)  # Any program may load it, and score it.
    if address is None:
        return
    run.heap.store(run.world.files, address, saved.but() if isinstance(saved, Data) else saved)
    if address.is_named and not run.context.root:
        provenance = saved.full_provenance
        holds_data = carries(provenance, Step) or any(map(_is_data, leaves(saved)))
        write = Write(**call.stamp, path=address.path, holds_data=holds_data, provenance=provenance)
        run.trace.writes.append(write)
        run.world.writes[address] = write


def _is_data(value: Value) -> bool:
    if isinstance(value, Data) and value.is_unknown:
        return value.stand_in is not None or _NETWORK in value.attributes
    return isinstance(value, Estimator | Instance) or rows_in(value) is not None


@handles(ROLES, "save")
def save(call: LibraryCall) -> Value:
    for value in call.values:
        export(call.run, value)
    path, saved = call.get("path"), call.get("data") or NONE
    if call.trait("archive"):
        numbered = {f"arr_{number}": value for number, value in enumerate(call.args[1:])}
        saved = Mapping(dict((numbered | call.keywords).items()))
    if _is_one_part(call, path):
        escape(saved)
        saved = NONE
    if path and (suffix := call.trait("suffix")) and not rows_in(path):
        last = parts_of(path)[-1]
        if isinstance(last, str) and not last.endswith(suffix):
            path = spelt([*parts_of(path), suffix])
    if entry := call.get("entry"):
        store(call, joined([Const("models:"), entry]), saved)
    if path and call.trait("logged"):
        path = spelt(["runs://", *parts_of(path)])
    store(call, path, saved)
    if path and call.trait("logged"):
        own = Const(f"models:/m-{call.run.tick()}")  # Other runs log theirs under the same path.
        call.run.heap.store(call.run.world.files, address_of(call, own), saved)
        return call.unknown().but(attributes={"model_uri": own})
    return NONE


@handles(ROLES, "register")
def register(call: LibraryCall) -> Value:
    """A logged model gets an entry in the registry."""
    saved, entry = fetch(call, address_of(call, call.get("path"))), call.get("entry")
    if saved and entry:
        store(call, joined([Const("models:"), entry]), saved)
    return call.unknown()


def is_used_again(call: LibraryCall, path: Value | None) -> bool:
    """Whether an open file gave or took an object before, so that this is its next."""
    files = call.run.world.files
    was_used = path in files
    if isinstance(path, Text) and path.rows:
        call.run.heap.store(files, path, NONE)
    return was_used


def _is_one_part(call: LibraryCall, path: Value | None) -> bool:
    """Whether a file gets more than this value, or only some of it."""
    if is_used_again(call, path):
        return True
    is_appended = literal(call.get("mode")) == "a" or call.api.name == "to_hdf"
    return is_appended or bool(call.get("columns") or call.get("sheet_name"))


@handles(ROLES, "load_model")
def load_model(call: LibraryCall) -> Value:
    """A network or a booster comes from an earlier stage, or else from this program's training."""
    address = address_of(call, call.get("path"))
    saved = estimator_of(None if address in call.run.world.files else fetch(call, address))
    if saved is None:
        return call.play_as("reload")
    for choice in among(saved.model.shaped_by, Choice):
        choice.restores_best = True
    _take_over(call, saved)
    return saved


@handles(ROLES, "weights")
def weights(call: LibraryCall) -> Value:
    call.run.heap.store(call.run.models.deeds, "weights kept", NONE)
    return call.unknown("it holds a network's weights").but(attributes={_NETWORK: call.args[0]})


@handles(ROLES, "load_weights")
def load_weights(call: LibraryCall) -> Value:
    given = call.get("data")
    saved = estimator_of(given.attributes.get(_NETWORK)) if isinstance(given, Data) else None
    if saved and saved.model.context.stage != call.run.context.stage:
        _take_over(call, saved)
    return call.play_as("reload")


def _take_over(call: LibraryCall, saved: Estimator) -> None:
    """The model whose method is called has learned what an earlier stage's model had."""
    if call.is_method and (own := estimator_of(call.args[0])):
        for key, value in saved.state.items():
            call.run.heap.store(own.state, key, value)
