"""Python's own functions, and the methods of its collections and strings."""

from __future__ import annotations

from functools import reduce
from itertools import islice, product

from leakcheck.flow.assignment import remember_name
from leakcheck.flow.call import ROLES, Call
from leakcheck.flow.coercion import as_data, with_rows
from leakcheck.flow.collecting import MAX_ITEMS, collect, elements, key_value, set_entry
from leakcheck.flow.combining import stack_down
from leakcheck.flow.evidence import note_stored_length
from leakcheck.flow.indexing import get_item
from leakcheck.flow.objects import attribute, own_member
from leakcheck.flow.properties import length
from leakcheck.flow.reporting import text_of
from leakcheck.flow.run import handles
from leakcheck.flow.values import (
    NONE,
    Bound,
    Chunks,
    Class,
    Const,
    Container,
    Data,
    External,
    Instance,
    Items,
    Length,
    Mapping,
    Slice,
    Value,
    constants,
    is_absent,
    leaves,
    literal,
    scalar,
    unknown,
)


def _first(call: Call) -> Value:
    return call.args[0] if call.args else Items([], born=call.run.context)


def _iterable(call: Call, value: Value) -> Value:
    own = own_member(value, "__iter__") if isinstance(value, Instance) else None
    return call.with_args().invoke(own) if own else value


@handles(ROLES, "identity")
def identity(call: Call) -> Value:
    return _first(call)


@handles(ROLES, "second")
def second(call: Call) -> Value:
    return call.args[1] if len(call.args) > 1 else unknown()


@handles(ROLES, "distinct_items")
def distinct_items(call: Call) -> Value:
    given = _first(call)
    is_column = isinstance(given, Data) and given.form == "table" and not given.is_unknown
    return call.play_as("distinct") if is_column and call.data().column else listed(call)


@handles(ROLES, "rows_of")
def rows_of(call: Call) -> Value:
    data = call.data()
    row = scalar(data.all_marks) if data.rows is None else data.derive(form="row")
    key = Data(form="names", marks=data.all_marks) if data.rows is None else scalar()
    return Items([Items([key, row]) if call.trait("numbered") else row], exact=False)


@handles(ROLES, "listed")
def listed(call: Call) -> Value:
    given = _iterable(call, _first(call))
    if isinstance(given, Items):
        return given.but(items=list(given.items), born=call.run.context)
    if (
        isinstance(given, Data)
        and given.is_frame
        and given.column is None
        and given.form == "table"
    ):
        return Data(form="names", owner=given.but())
    if isinstance(given, Data | Chunks):
        return given.but(is_list=True)
    items, exact = elements(given)
    return Items(items, exact=exact, born=call.run.context)


@handles(ROLES, "length")
def size(call: Call) -> Value:
    given = _first(call)
    if isinstance(given, Container) and given.exact:
        return Length(sum(1 for _ in given.contents()))
    if isinstance(given, Data):
        note_stored_length(call.run, given)
    return scalar() if isinstance(given, Const) else length(as_data(given))


@handles(ROLES, "zip")
def zipped(call: Call) -> Value:
    rows = [row for row in call.args if isinstance(row, Items)]
    if call.is_open and rows and len(rows) == len(call.args):
        columns = zip(*(row.items for row in rows), strict=False)
        return Items(Items(column, exact=False, facts=rows[0].facts) for column in columns)
    if call.is_open and len(call.args) == 1:
        return as_data(call.args[0]).derive(is_paired=True, form="table")
    return _zip([_iterable(call, value) for value in call.args])


def _zip(iterables: list[Value]) -> Value:
    columns = [elements(value) for value in iterables]
    if all(exact for _, exact in columns):
        return Items(map(Items, zip(*(items for items, _ in columns), strict=False)))
    count = max(len(items) for items, _ in columns)
    rows = [
        Items(items[i % len(items)] if items else unknown() for items, _ in columns)
        for i in range(count)
    ]
    is_unrolled = any(exact and len(items) == count for items, exact in columns)
    return Items(rows, exact=is_unrolled)


@handles(ROLES, "enumerate")
def enumerated(call: Call) -> Value:
    items, exact = elements(_iterable(call, _first(call)))
    start = literal(call.get("start"), 0)
    counted = exact and type(start) is int
    pairs = (
        Items([Const(start + i) if counted else scalar(), item]) for i, item in enumerate(items)
    )
    return Items(pairs, exact=exact)


@handles(ROLES, "product")
def every_combination(call: Call) -> Value:
    columns = [elements(value) for value in call.args]
    rows = list(islice(product(*(items for items, _ in columns)), 9))
    if len(rows) > 8 and all(isinstance(item, Const) for item in rows[0]):
        return Items([Items(scalar() for _ in columns)], exact=False)
    return Items(map(Items, rows), exact=len(rows) <= 8 and all(exact for _, exact in columns))


@handles(ROLES, "map")
def mapped(call: Call) -> Value:
    rows, exact = elements(_zip(call.args[1:])) if len(call.args) > 1 else ([], False)
    results = [
        call.with_args(*row.items).invoke(call.args[0])
        for row in rows[:24]
        if isinstance(row, Items)
    ]
    return Items(results, exact=exact and len(rows) <= 24)


@handles(ROLES, "reduce")
def reduced(call: Call) -> Value:
    items = call.args[2:3] + (elements(call.args[1])[0][:24] if len(call.args) > 1 else [])
    if not items:
        return unknown()
    return reduce(lambda done, item: call.with_args(done, item).invoke(call.args[0]), items)


@handles(ROLES, "chain")
def chain(call: Call) -> Value:
    parts = [elements(value) for value in call.args]
    return Items((i for items, _ in parts for i in items), exact=all(exact for _, exact in parts))


@handles(ROLES, "slice")
def slice_object(call: Call) -> Value:
    bounds = [None if is_absent(value) else value for value in call.args[:3]]
    return Slice(None, *bounds) if len(bounds) == 1 else Slice(*bounds)


@handles(ROLES, "namespace")
def namespace(call: Call) -> Value:
    for name, value in call.keywords.items():
        remember_name(call.run, name, value)
    return Instance(Class(call.api.name, [], {}, []), dict(call.keywords.items()))


@handles(ROLES, "getter")
def getter(call: Call) -> Value:
    return Bound(External(f"operator.{call.trait('by')}"), (), {"name": _first(call)})


@handles(ROLES, "getitem")
def item_of(call: Call) -> Value:
    return get_item(call.run, call.site, _first(call), call.get("name") or NONE)


@handles(ROLES, "next")
def following(call: Call) -> Value:
    items, _ = elements(_iterable(call, _first(call)))
    return items[0] if items else unknown()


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
        target.exact = target.exact and exact
        target.marks |= source.marks
        for pair in pairs:
            if isinstance(pair, Items) and len(pair.items) == 2:
                set_entry(call.run, target, *pair.items)
            else:
                target.marks |= pair.all_marks
    for name, value in call.keywords.items():
        call.run.store(target.entries, name, value)
    target.exact = target.exact and not call.is_open
    return target


def _pairs(mapping: Mapping) -> Items:
    pairs = (Items([key_value(key), value]) for key, value in mapping.entries.items())
    return Items(pairs, exact=mapping.exact, marks=mapping.marks)


@handles(ROLES, "dict_method")
def dict_method(call: Call) -> Value:
    mapping, name, rest = call.args[0], call.api.name, call.args[1:]
    assert isinstance(mapping, Mapping), "only a dict has these methods"
    if name == "items":
        return _pairs(mapping)
    if name in ("keys", "values"):
        items = elements(mapping)[0] if name == "keys" else mapping.contents()
        return Items(items, exact=mapping.exact, marks=mapping.marks)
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
        target.marks |= added.all_marks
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
        return scalar(frozenset(m for m in call.args[-1].all_marks if hasattr(m, "scores")))
    if name == "remove" and constants(items) is not None and isinstance(call.args[-1], Const):
        items.items = [item for item in items.items if item.symbol != call.args[-1].symbol]
        return NONE
    items.exact = False
    return items.items[-1] if items.items and name == "pop" else scalar()


@handles(ROLES, "text")
def text(call: Call) -> Value:
    given = _first(call)
    if isinstance(given, Data) and given.form == "row":
        return given.derive()
    parts = [
        leaf for value in call.values for leaf in leaves(value) if not isinstance(leaf, Container)
    ]
    rows = [part for part in parts if isinstance(part, Data) and part.form == "row"]
    if rows and call.api.name == "join":
        return rows[0].flat()
    return text_of(parts if call.api.name == "str" else [*parts, scalar()])


@handles(ROLES, "partial")
def partial(call: Call) -> Value:
    return Bound(_first(call), tuple(call.args[1:]), call.keywords)


@handles(ROLES, "getattr")
def get_attribute(call: Call) -> Value:
    name = literal(call.get("name"))
    return (
        attribute(call.run, call.site, _first(call), name) if isinstance(name, str) else unknown()
    )


@handles(ROLES, "record_type")
def record_type(call: Call) -> Value:
    given = call.get("fields")
    names = (
        literal(given, "").replace(",", " ").split()
        if isinstance(literal(given), str)
        else constants(given)
    )
    return Class(
        "namedtuple", [External("typing.NamedTuple")], {}, [str(name) for name in names or ()]
    )


@handles(ROLES, "as_dict")
def as_dict(call: Call) -> Value:
    given = _first(call)
    if isinstance(given, Instance):
        return Mapping(dict(given.attributes))
    if isinstance(given, Items) and given.fields:
        return Mapping(dict(zip(given.fields, given.items, strict=False)))
    return given


@handles(ROLES, "replace_fields")
def replace_fields(call: Call) -> Value:
    given = _first(call)
    if isinstance(given, Instance):
        return given.but(attributes=given.attributes | call.keywords)
    if isinstance(given, Items) and given.fields:
        pairs = zip(given.fields, given.items, strict=False)
        return given.but(items=[call.keywords.get(name, item) for name, item in pairs])
    return unknown()


@handles(ROLES, "opaque")
def opaque(call: Call) -> Value:
    """A number or a truth value that tells nothing about rows."""
    return scalar()


@handles(ROLES, "embedded")
def embedded(call: Call) -> Value:
    """The body of a timing magic, which a script exported from a notebook holds as a string."""
    run, strings = call.run, [literal(value) for value in call.args[1:]]
    if not strings or not all(isinstance(s, str) for s in strings):
        return unknown()
    magic, *_, _ = strings if len(strings) > 1 else (strings[0].partition(" ")[0], "")
    node = call.site.node.args[-1].value  # type: ignore[attr-defined]
    if magic in ("time", "timeit", "capture") and isinstance(
        code := getattr(node, "evaluated_value", None), str
    ):
        code = code if len(strings) > 1 else code.partition(" ")[2]
        if block := run.block.embedded(call.site.at(node), code):
            outer = run.block, run.statement
            run.execute_block(block)
            run.block, run.statement = outer
    return unknown()
