"""The methods of dicts and lists."""

from __future__ import annotations

from leakcheck.lineage.provenance import among
from leakcheck.lineage.trace import Choice, Step
from leakcheck.python.heap import Namespace
from leakcheck.python.interpreter import handles
from leakcheck.python.settings import Setting, as_setting, overridable
from leakcheck.python.values import (
    MAX_ITEMS,
    NONE,
    Const,
    Container,
    Items,
    Mapping,
    Value,
    constants,
    literal,
)
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data, with_rows
from leakcheck.semantics.models.estimators import clone
from leakcheck.semantics.sections import Section, is_registry
from leakcheck.semantics.tables.collecting import (
    add_provenance,
    collect,
    elements,
    key_value,
    set_entry,
)
from leakcheck.semantics.tables.combining import stack_down
from leakcheck.semantics.tables.indexing import get_item
from leakcheck.semantics.values import Data, scalar


@handles(ROLES, "dict")
def dictionary(call: LibraryCall) -> Value:
    result = Mapping(Namespace(), born=call.run.context)
    if call.trait("factory") and call.args:
        factory = call.args.pop(0)
        result.lookup = lambda _: _made_by(call, factory, result)
    return _update(call, result, call.args[:1])


def _made_by(call: LibraryCall, factory: Value, holder: Mapping) -> Value:
    made = call.with_args().invoke(factory)
    return made.but(born=holder.born) if isinstance(made, Container) else made


def _update(call: LibraryCall, target: Mapping, sources: list[Value]) -> Mapping:
    for source in sources:
        pairs, exact = elements(_pairs(source) if isinstance(source, Mapping) else source)
        if not exact and not isinstance(source, Items):
            call.run.unsettle(target.entries)
        if not exact:
            call.run.heap.loosen(target)
        add_provenance(call.run, target, source.provenance)
        for pair in pairs:
            if isinstance(pair, Items) and len(pair.items) == 2:
                key, value = pair.items
                old = target.entries.get(key.symbol)
                set_entry(
                    call.run, target, key, (old and overridable(call.run, value, old)) or value
                )
            else:
                add_provenance(call.run, target, pair.full_provenance)
    for name, value in call.keywords.items():
        call.run.heap.store(target.entries, name, value)
    if call.is_open:
        call.run.heap.loosen(target)
    return target


def _pairs(mapping: Mapping) -> Items:
    pairs = (Items([key_value(key), value]) for key, value in mapping.entries.items())
    return Items(pairs, exact=mapping.exact, provenance=mapping.provenance)


@handles(ROLES, "dict_method")
def dict_method(call: LibraryCall) -> Value:
    mapping, name, rest = call.args[0], call.api.name, call.args[1:]
    assert isinstance(mapping, Mapping), "only a dict has these methods"
    if name == "items":
        return _pairs(mapping)
    if name in ("keys", "values"):
        items = elements(mapping)[0] if name == "keys" else mapping.contents()
        return Items(items, exact=mapping.exact, provenance=mapping.provenance)
    if name == "update":
        return _update(call, mapping, rest) and NONE
    if not rest:
        return call.unknown()
    key = rest[0]
    address = key.symbol if isinstance(key, Const) else key
    if isinstance(key, Setting) and is_registry(mapping):
        address = key = key.loosened()
    if address not in mapping.entries and (
        name == "setdefault" or mapping.exact and address is not key
    ):
        default = rest[1] if len(rest) > 1 else NONE
        if isinstance(mapping, Section):
            default = as_setting(call.run, mapping.identity_of(address), default)
        elif isinstance(key, Setting):
            default = as_setting(call.run, object(), default)
        if name == "setdefault":
            default = default.but(born=mapping.born) if isinstance(default, Container) else default
            set_entry(call.run, mapping, key, default)
        return default
    found = get_item(call.run, call.site, mapping, key)
    if name == "pop":
        call.run.heap.remove(mapping.entries, address)
    return found


@handles(ROLES, "append")
def append(call: LibraryCall) -> Value:
    target, added = call.args[0], call.args[-1]
    if isinstance(target, Data):
        return _append_to_data(call, target, added)
    assert isinstance(target, Items), "only a list has these methods"
    items, exact = elements(added) if call.trait("many") else ([added], True)
    for item in items[:MAX_ITEMS]:
        collect(call.run, target, item, call.site.node)
    if call.api.name == "insert" and literal(call.get("position")) == 0 and target.items:
        call.run.heap.refill(target, [target.items[-1], *target.items[:-1]])
    if not exact:
        call.run.heap.loosen(target)
    return NONE


def _append_to_data(call: LibraryCall, target: Data, added: Value) -> Value:
    """The `append` of a table, which returns the result, or of a list that stands as data."""
    if target.form in ("names", "scalar") or target.is_unknown:
        provenance = target.provenance | added.full_provenance
        call.run.heap.update(target, target.but(provenance=provenance, owner=None))
        return target if not as_data(added).is_frame else as_data(added).derive()
    if isinstance(added, Mapping):
        rows = Items([])
        collect(call.run, rows, added, call.site.node)
        added = as_data(rows).with_layout(is_frame=True)
        with_rows(added)
    result = stack_down(call.run, call.site, Items([target, added]))
    if not target.is_frame:
        call.run.become(target, result)
    return result


@handles(ROLES, "list_method")
def list_method(call: LibraryCall) -> Value:
    items, name = call.args[0], call.api.name
    if isinstance(items, Data):
        gone = constants(call.args[-1])
        left = items.with_layout(dropped=items.layout.dropped.union(gone or ()))
        ranking = (s for s in among(call.args[-1].full_provenance, Step) if s.picks_columns)
        left = left.with_provenance(frozenset(ranking))
        call.run.heap.update(items, left.but(owner=items.owner if gone else None))
        return NONE
    assert isinstance(items, Items), "only a list has these methods"
    if name == "index":
        return scalar(frozenset(among(call.args[-1].full_provenance, Choice)))
    if name == "remove" and isinstance(call.args[-1], Const):
        call.run.heap.refill(items, [i for i in items.items if i.symbol != call.args[-1].symbol])
        return NONE
    call.run.heap.loosen(items)
    return items.items[-1] if items.items and name == "pop" else scalar()


@handles(ROLES, "copy")
def copy(call: LibraryCall) -> Value:
    given = call.get("data")
    if isinstance(given, Mapping):
        return given.holding(dict(given.entries))
    if isinstance(given, Items) and constants(given) is None:
        return given.holding(given.items)
    if given is None or isinstance(given, Const | Data | Items):
        return call.play_as("same")
    return clone(call.run, call.site, given, keeps_state=True)
