"""Python's own functions."""

from __future__ import annotations

from functools import reduce
from itertools import islice, product

import libcst as cst

from leakcheck.flow.call import ROLES, Call
from leakcheck.flow.language.assignment import remember_name
from leakcheck.flow.language.attributes import attribute, own_member
from leakcheck.flow.language.collecting import elements
from leakcheck.flow.objects import Bound, Class, External, Instance
from leakcheck.flow.reporting import text_of
from leakcheck.flow.run import handles
from leakcheck.flow.tables.coercion import as_data
from leakcheck.flow.tables.evidence import note_stored_length
from leakcheck.flow.tables.indexing import get_item
from leakcheck.flow.tables.properties import length
from leakcheck.flow.values import (
    NONE,
    Chunks,
    Const,
    Container,
    Data,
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
    run, magic, node = call.run, literal(call.get("magic")), call.site.node
    if not isinstance(magic, str) or not isinstance(node, cst.Call):
        return unknown()
    body = node.args[-1].value
    if magic.partition(" ")[0] in ("time", "timeit", "capture") and isinstance(
        body, cst.SimpleString
    ):
        code = str(body.evaluated_value)
        code = code if len(node.args) > 1 else code.partition(" ")[2]
        if block := run.block.embedded(call.site.at(body), code):
            outer = run.block, run.statement
            run.execute_block(block)
            run.block, run.statement = outer
    return unknown()
