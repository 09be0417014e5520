"""Python's own functions."""

from __future__ import annotations

from contextlib import suppress
from functools import reduce
from itertools import islice, product, zip_longest

import libcst as cst

from leakcheck.lineage.provenance import among, carries
from leakcheck.lineage.trace import Prediction, Residual, Tally
from leakcheck.python.imports import run_included
from leakcheck.python.interpreter import handles
from leakcheck.python.loops import iterated
from leakcheck.python.objects import Bound, Class, External, Instance
from leakcheck.python.settings import computed
from leakcheck.python.values import (
    NONE,
    Const,
    Container,
    Items,
    Length,
    OneOf,
    Slice,
    Value,
    constants,
    is_absent,
    leaves,
    literal,
    truth,
)
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data
from leakcheck.semantics.naming import remember_name
from leakcheck.semantics.objects import Chunks
from leakcheck.semantics.scoring.alterations import counting
from leakcheck.semantics.scoring.choices import head_of_ranking
from leakcheck.semantics.scoring.reporting import text_of
from leakcheck.semantics.scoring.scores import sum_up
from leakcheck.semantics.tables.collecting import element_of, elements, is_within_a_row
from leakcheck.semantics.tables.evidence import note_stored_length
from leakcheck.semantics.tables.indexing import get_item
from leakcheck.semantics.tables.properties import length
from leakcheck.semantics.tables.selecting import some_of
from leakcheck.semantics.values import Data, scalar, unknown


def _first(call: LibraryCall) -> Value:
    return call.args[0] if call.args else Items([], born=call.run.context)


@handles(ROLES, "identity")
def identity(call: LibraryCall) -> Value:
    return _first(call)


@handles(ROLES, "second")
def second(call: LibraryCall) -> Value:
    return call.args[1] if len(call.args) > 1 else call.unknown()


@handles(ROLES, "both")
def both(call: LibraryCall) -> Value:
    """Two tables come back, each with its own rows."""
    return Items([call.data().flat(), call.data("other").flat()])


@handles(ROLES, "distinct_items")
def distinct_items(call: LibraryCall) -> Value:
    given = _first(call)
    is_column = isinstance(given, Data) and given.form == "table" and not given.is_unknown
    return call.play_as("distinct") if is_column and call.data().column else listed(call)


@handles(ROLES, "rows_of")
def rows_of(call: LibraryCall) -> Value:
    data = call.data()
    if call.trait("by_column") and data.is_frame and data.column is None and data.form == "table":
        name = element_of(data)
        column = data.flat(column=name.symbol, origins=frozenset(), owner=data)
        return Items([Items([name, column])], exact=False)
    row = scalar(data.full_provenance) if data.rows is None else data.derive(form="row")
    key = Data(form="names", provenance=data.full_provenance) if data.rows is None else scalar()
    return Items([Items([key, row]) if call.trait("numbered") else row], exact=False)


@handles(ROLES, "listed")
def listed(call: LibraryCall) -> Value:
    given = iterated(call.run, call.site, _first(call))
    if isinstance(given, Items):
        return given.holding(given.items).but(born=call.run.context)
    if (
        isinstance(given, Data)
        and given.is_frame
        and given.column is None
        and given.form == "table"
    ):
        return Data(form="names", owner=given.but())
    if isinstance(given, Data | Chunks):
        return given.with_traits(is_list=True) if isinstance(given, Data) else given
    items, exact = elements(given)
    return Items(items, exact=exact, born=call.run.context)


@handles(ROLES, "length")
def size(call: LibraryCall) -> Value:
    given = _first(call)
    if isinstance(given, Container) and given.exact:
        return Length(sum(1 for _ in given.contents()))
    if isinstance(given, Data):
        note_stored_length(call.run, given)
        if (given.form == "index" or given.is_frame) and carries(given.provenance, Residual):
            return sum_up(call.run, call.site, given)  # The places where predictions are right.
        if given.form == "index" and not carries(given.provenance, Prediction):
            return length(given).with_provenance(counting(call.run, call.site, given))
    is_long = isinstance(given, Container) and len(list(given.contents())) > 8
    return scalar() if isinstance(given, Const) or is_long else length(as_data(given))


@handles(ROLES, "zip")
def zipped(call: LibraryCall) -> Value:
    rows = [row for row in call.args if isinstance(row, Items)]
    if call.is_open and rows and len(rows) == len(call.args):
        columns = zip(*(row.items for row in rows), strict=False)
        return Items(Items(column, exact=False, facts=rows[0].facts) for column in columns)
    if call.is_open and len(call.args) == 1:
        return as_data(call.args[0]).derive(form="table").with_traits(is_paired=True)
    return _zip([iterated(call.run, call.site, value) for value in call.args])


def _zip(iterables: list[Value]) -> Value:
    columns = [elements(value) for value in iterables]
    if all(exact for _, exact in columns):
        return Items(map(Items, zip(*(items for items, _ in columns), strict=False)))
    count = max(len(items) for items, _ in columns)
    rows = [
        Items(
            items[i % len(items)] if items else unknown("it is zipped with an empty collection")
            for items, _ in columns
        )
        for i in range(count)
    ]
    is_unrolled = any(exact and len(items) == count for items, exact in columns)
    return Items(rows, exact=is_unrolled)


@handles(ROLES, "enumerate")
def enumerated(call: LibraryCall) -> Value:
    items, exact = elements(iterated(call.run, call.site, _first(call)))
    start = literal(call.get("start"), 0)
    counted = exact and type(start) is int
    pairs = (
        Items([Const(start + i) if counted else scalar(), item]) for i, item in enumerate(items)
    )
    return Items(pairs, exact=exact)


@handles(ROLES, "product")
def every_combination(call: LibraryCall) -> Value:
    columns = [elements(value) for value in call.args]
    rows = list(islice(product(*(items for items, _ in columns)), 9))
    if len(rows) > 8 and all(isinstance(item, Const) for item in rows[0]):
        return Items([Items(scalar() for _ in columns)], exact=False)
    return Items(map(Items, rows), exact=len(rows) <= 8 and all(exact for _, exact in columns))


@handles(ROLES, "map")
def mapped(call: LibraryCall) -> Value:
    rows, exact = elements(_zip(call.args[1:])) if len(call.args) > 1 else ([], False)
    results = [
        call.with_args(*row.items).invoke(call.args[0])
        for row in rows[:24]
        if isinstance(row, Items)
    ]
    made = Items(results, exact=exact and len(rows) <= 24)
    made.within_a_row = any(map(is_within_a_row, call.args[1:]))
    return made


@handles(ROLES, "reduce")
def reduced(call: LibraryCall) -> Value:
    items = call.args[2:3] + (elements(call.args[1])[0][:24] if len(call.args) > 1 else [])
    if not items:
        return call.unknown()
    return reduce(lambda done, item: call.with_args(done, item).invoke(call.args[0]), items)


@handles(ROLES, "chain")
def chain(call: LibraryCall) -> Value:
    parts = [elements(value) for value in call.args]
    return Items((i for items, _ in parts for i in items), exact=all(exact for _, exact in parts))


@handles(ROLES, "slice")
def slice_object(call: LibraryCall) -> Value:
    bounds = [None if is_absent(value) else value for value in call.args[:3]]
    return Slice(None, *bounds) if len(bounds) == 1 else Slice(*bounds)


@handles(ROLES, "namespace")
def namespace(call: LibraryCall) -> Value:
    for name, value in call.keywords.items():
        remember_name(call.run, name, value)
    return Instance(Class(call.api.name, [], {}, []), dict(call.keywords.items()))


@handles(ROLES, "getter")
def getter(call: LibraryCall) -> Value:
    return Bound(External(f"operator.{call.trait('by')}"), (), {"name": _first(call)})


@handles(ROLES, "getitem")
def item_of(call: LibraryCall) -> Value:
    return get_item(call.run, call.site, _first(call), call.get("name") or NONE)


@handles(ROLES, "keep_if")
def keep_if(call: LibraryCall) -> Value:
    test, given = _first(call), second(call)
    if not isinstance(given, Items):
        return some_of(call.run, given) if isinstance(given, Data) and given.rows else given
    verdicts = [truth(call.with_args(item).invoke(test)) for item in given.items[:24]]
    kept = [item for item, holds in zip_longest(given.items, verdicts) if holds is not False]
    return Items(kept, exact=given.exact and None not in verdicts)


@handles(ROLES, "pool_map")
def pool_map(call: LibraryCall) -> Value:
    return mapped(call.with_args(*call.args[1:]))


@handles(ROLES, "string_method")
def string_method(call: LibraryCall) -> Value:
    """Names and keys are often taken apart to decide what a part is for."""
    name, spelt = call.api.name, list(filter(None, map(_as_one_constant, call.values)))

    def apply(text: str, *values: object) -> object:
        count = len(values) - len(call.keywords)
        named = dict(zip(call.keywords, values[count:], strict=True))
        return getattr(text, name)(*values[:count], **named)

    if isinstance(literal(_first(call)), str) and len(spelt) == len(call.values):
        with suppress(AttributeError, TypeError, ValueError):
            return computed(name, spelt, apply).with_provenance(call.provenance)
    return as_text(call)


def _as_one_constant(value: Value) -> Const | None:
    if isinstance(value, Const):
        return value
    return Const(tuple(items)) if (items := constants(value)) else None


@handles(ROLES, "next")
def following(call: LibraryCall) -> Value:
    items, _ = elements(iterated(call.run, call.site, _first(call)))
    return (
        head_of_ranking(call.run, call.site, items[0], Const(0), items[0])
        if items
        else call.unknown()
    )


@handles(ROLES, "alone_in_a_list")
def alone_in_a_list(call: LibraryCall) -> Value:
    return Items([_first(call)])


@handles(ROLES, "text")
def as_text(call: LibraryCall) -> Value:
    given = _first(call)
    if isinstance(given, Data) and given.form == "row":
        return given.derive()
    parts = [
        leaf
        for value in call.values
        for leaf in leaves(value)
        if not isinstance(leaf, Container | OneOf)
    ]
    rows = [part for part in parts if isinstance(part, Data) and part.form == "row"]
    if rows and call.api.name == "join":
        return rows[0].flat()
    return text_of(parts if call.api.name == "str" else [*parts, scalar()])


@handles(ROLES, "partial")
def with_arguments(call: LibraryCall) -> Value:
    return Bound(_first(call), tuple(call.args[1:]), call.keywords)


@handles(ROLES, "opaque")
def opaque(call: LibraryCall) -> Value:
    """A number or a truth value that tells nothing about rows."""
    return scalar()


@handles(ROLES, "any_or_all")
def any_or_all(call: LibraryCall) -> Value:
    """A truth value that tests what its items test, where that is rows."""
    given = _first(call)
    if not isinstance(given, Data) or not given.selector.operands or given.rows is None:
        return scalar()
    tested = scalar(frozenset(among(given.provenance, Tally)))
    return tested.with_selector(operands=given.selector.operands)


@handles(ROLES, "embedded")
def embedded(call: LibraryCall) -> Value:
    """What `%run` or a timing magic runs. A notebook's exported script holds it as a string."""
    run, magic, node = call.run, literal(call.get("magic")), call.site.node
    if not isinstance(magic, str) or not isinstance(node, cst.Call):
        return call.unknown()
    name, body = magic.partition(" ")[0], node.args[-1].value
    if name == "run":
        run_included(run, call.site)
    elif name in ("time", "timeit", "capture") and isinstance(body, cst.SimpleString):
        code = str(body.evaluated_value)
        code = code if len(node.args) > 1 else code.partition(" ")[2]
        if block := run.block.embedded(call.site.at(body), code):
            outer = run.block, run.statement
            run.execute_block(block, binds_names=name != "timeit")
            run.block, run.statement = outer
    return call.unknown()
