"""The methods of dicts and lists."""

from __future__ import annotations

from leakcheck.flow.call import ROLES, Call
from leakcheck.flow.language.collecting import collect, elements, key_value, set_entry, unsettle
from leakcheck.flow.run import handles
from leakcheck.flow.tables.coercion import as_data, with_rows
from leakcheck.flow.tables.combining import stack_down
from leakcheck.flow.tables.indexing import get_item
from leakcheck.flow.values import (
    MAX_ITEMS,
    NONE,
    Const,
    Container,
    Data,
    Items,
    Mapping,
    Value,
    constants,
    literal,
    scalar,
    unknown,
)
from leakcheck.lineage.provenance import among
from leakcheck.lineage.trace import Choice


@handles(ROLES, "dict")
def dictionary(call: Call) -> Value:
    result = Mapping({}, born=call.run.context)
    if call.trait("factory") and call.args:
        factory = call.args.pop(0)
        result.lookup = lambda _: _made_by(call, factory, result)
    return _update(call, result, call.args[:1])


def _made_by(call: Call, factory: Value, holder: Mapping) -> Value:
    made = call.with_args().invoke(factory)
    return made.but(born=holder.born) if isinstance(made, Container) else made


def _update(call: Call, target: Mapping, sources: list[Value]) -> Mapping:
    for source in sources:
        pairs, exact = elements(_pairs(source) if isinstance(source, Mapping) else source)
        if not exact and not isinstance(source, Items):
            unsettle(call.run, target.entries)
        target.exact = target.exact and exact
        target.provenance |= source.provenance
        for pair in pairs:
            if isinstance(pair, Items) and len(pair.items) == 2:
                set_entry(call.run, target, *pair.items)
            else:
                target.provenance |= pair.full_provenance
    for name, value in call.keywords.items():
        call.run.store(target.entries, name, value)
    target.exact = target.exact and not call.is_open
    return target


def _pairs(mapping: Mapping) -> Items:
    pairs = (Items([key_value(key), value]) for key, value in mapping.entries.items())
    return Items(pairs, exact=mapping.exact, provenance=mapping.provenance)


@handles(ROLES, "dict_method")
def dict_method(call: Call) -> Value:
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
        return unknown()
    key = rest[0]
    address = key.symbol if isinstance(key, Const) else key
    if address not in mapping.entries and (
        name == "setdefault" or mapping.exact and address is not key
    ):
        default = rest[1] if len(rest) > 1 else NONE
        if name == "setdefault":
            default = default.but(born=mapping.born) if isinstance(default, Container) else default
            set_entry(call.run, mapping, key, default)
        return default
    found = get_item(call.run, call.site, mapping, key)
    if name == "pop":
        mapping.entries.pop(address, None)
    return found


@handles(ROLES, "append")
def append(call: Call) -> Value:
    target, added = call.args[0], call.args[-1]
    if isinstance(target, Data):
        return _append_to_data(call, target, added)
    assert isinstance(target, Items), "only a list has these methods"
    items, exact = elements(added) if call.trait("many") else ([added], True)
    for item in items[:MAX_ITEMS]:
        collect(call.run, target, item, call.site.node)
    if call.api.name == "insert" and literal(call.get("position")) == 0 and target.items:
        target.items.insert(0, target.items.pop())
    target.exact = target.exact and exact
    return NONE


def _append_to_data(call: Call, target: Data, added: Value) -> Value:
    """The `append` of a table, which returns the result, or of a list that stands as data."""
    if target.form in ("names", "scalar") or target.is_unknown:
        target.provenance |= added.full_provenance
        target.owner = None
        return target if not as_data(added).is_frame else as_data(added).derive()
    if isinstance(added, Mapping):
        rows = Items([])
        collect(call.run, rows, added, call.site.node)
        added = as_data(rows).but(is_frame=True)
        with_rows(added)
    result = stack_down(call.run, call.site, Items([target, added]))
    if not target.is_frame:
        target.become(result)
    return result


@handles(ROLES, "list_method")
def list_method(call: Call) -> Value:
    items, name = call.args[0], call.api.name
    if isinstance(items, Data):
        gone = constants(call.args[-1])
        items.dropped, items.owner = items.dropped.union(gone or ()), gone and items.owner or None
        return NONE
    assert isinstance(items, Items), "only a list has these methods"
    if name == "index":
        return scalar(frozenset(among(call.args[-1].full_provenance, Choice)))
    if name == "remove" and constants(items) is not None and isinstance(call.args[-1], Const):
        items.items = [item for item in items.items if item.symbol != call.args[-1].symbol]
        return NONE
    items.exact = False
    return items.items[-1] if items.items and name == "pop" else scalar()
