"""The user's data set classes, whose rows are what they give for any index."""

from __future__ import annotations

import re
from collections.abc import Callable

from leakcheck.lineage.events import Loop, Unknown
from leakcheck.lineage.provenance import carries, provenance_of, without
from leakcheck.lineage.purpose import Purpose, purpose_of, words
from leakcheck.lineage.rows import Origin, Rows
from leakcheck.lineage.trace import Step
from leakcheck.python.objects import External, Instance, Method
from leakcheck.python.values import NONE, Value, leaves, literal
from leakcheck.semantics.call import LibraryCall
from leakcheck.semantics.coercion import as_data, has_rows, merged_facts, side_by_side
from leakcheck.semantics.naming import SET_NAME, remember_name
from leakcheck.semantics.run import LoopState, Run
from leakcheck.semantics.tables.selecting import named_part
from leakcheck.semantics.values import Data, form_of, known_text, rows_in, scalar

_PLACES = {"path", "dir", "root", "folder", "list", "file", "files", "csv", "txt"}


def item_getter(instance: Instance) -> str | None:
    """The method by which an object hands out one item, if it is a data set."""
    if instance.member("__getitem__"):
        return "__getitem__"
    bases = [base.path for base in instance.of.lineage if isinstance(base, External)]
    if not any(base.endswith("Dataset") for base in bases):
        return None
    return "get" if instance.member("get") else ""


def viewer(made: LibraryCall, getter: str) -> Callable[[Instance], Value]:
    """Gives a data set's rows, and looks at an item anew only after its attributes change."""
    seen: dict[tuple[Value, ...], Value] = {}

    def view(instance: Instance) -> Value:
        state = tuple(v if v.is_plain else v.resolved() for v in list(instance.attributes.values()))
        if state not in seen:
            seen[state] = NONE  # The getter may ask for the object's own length.
            seen[state] = _rows_of(made, instance, getter)
            if name := literal(instance.attributes.get(SET_NAME)):
                _name_rows(made.run, name, seen[state])
        return seen[state]

    return view


def _name_rows(run: Run, name: str, data: Value) -> None:
    """A data set's own variable tells more than those in its class that state no purpose."""
    if rows := rows_in(data):
        names = run.trace.names.setdefault(rows, [])
        if not any(map(purpose_of, names[:2])):
            names.insert(0, name)
            remember_name(run, name, data)


def _rows_of(made: LibraryCall, instance: Instance, getter: str) -> Value:
    given, indexed = _any_item(made, instance, getter) if getter else ([], [])
    tables = [table for table in given if has_rows(table)]
    tables = tables or [table for table in indexed if has_rows(table)][:1]
    tables = tables or [table for table in given if _is_read_for_a_purpose(table)]
    tables = tables or [table for table in indexed if _is_read_for_a_purpose(table)][:1]

    stated = _stated_purpose(made)
    if not tables and not stated:  # Whatever a file held, a step has learned from it.
        tables = [table for table in given if table.rows and carries(table.provenance, Step)]
    if not tables and any(map(has_rows, map(as_data, _tables_among(made.values)))):
        return NONE  # It holds some of the rows that it was given.
    data = side_by_side([table.flat() for table in tables or [_by_arguments(made, instance)]])
    if stated and data.rows and (whole := data.rows.whole) and not whole.purpose:
        if not _tables_among(made.values):  # It picks its part in a way that was not followed.
            data = named_part(made.run, made.site, data, stated)
            if data.rows and _is_only_not_for_training(made):
                made.run.trace.names[data.rows] = []
    provenance = without(provenance_of([data, *given]), Loop)
    facts = merged_facts([data, *given])
    data = data.flat(form="table", provenance=provenance, column=None, facts=facts)
    return data.with_traits(is_paired=True)


def _is_read_for_a_purpose(table: Data) -> bool:
    """Of a file such as `train.pkl` nothing may be known but its name."""
    return any(part.origin.purpose for part in table.rows or ())


def _any_item(made: LibraryCall, instance: Instance, getter: str) -> tuple[list[Data], list[Data]]:
    """The values in an item, and the tables that its index picked a row of.

    What the getter loads for one item has no rows of its own.
    """
    run = made.run
    context, loop = run.context, Loop(**made.stamp, over="rows", counts=True)
    state = run.loops[loop] = LoopState(first_origin=Origin().serial)
    run.context = context.in_loop(loop)
    item = made.with_args(scalar(frozenset({loop}))).invoke(Method(instance, getter))
    run.context = context

    def of_all_items(data: Data) -> Data:
        rows = data.rows
        if rows is None or all(origin.serial > state.first_origin for origin in rows.origins):
            return scalar(data.full_provenance)
        return data.derive(rows=rows.without({p for p in rows.picks if p.loop is loop}))

    given = [of_all_items(leaf) for leaf in leaves(item) if isinstance(leaf, Data)]
    return given, list(map(of_all_items, state.indexed))


def _tables_among(values: list[Value]) -> list[Value]:
    found = (leaf for value in values for leaf in leaves(value.resolved()))
    return [leaf for leaf in found if has_rows(leaf) or getattr(leaf, "view", None)]


def _stated_purpose(made: LibraryCall) -> Purpose | None:
    """What the arguments say that a data set is for, as `"test"` or `train=False` do."""
    for name, value in made.keywords.items():
        if isinstance(flag := literal(value), bool) and (named := purpose_of(name)):
            other: Purpose = "test" if named == "train" else "train"
            return named if flag else other
    texts = (known_text(value).rstrip("/").rpartition("/")[2] for value in made.values)
    stated = set(map(purpose_of, texts)) - {None}
    places = set(map(purpose_of, _places_given(made))) - {None}
    if not stated or (stated, places) == ({"test"}, {"validation"}):  # A mode, and not a part.
        stated = places
    return stated.pop() if len(stated) == 1 else None


def _places_given(made: LibraryCall) -> list[str]:
    """The arguments that are spelt as a place, such as `args.test_list`."""
    spelt = re.findall(r"\w+", made.site.text.partition("(")[2])
    return [name for name in spelt if not _PLACES.isdisjoint(words(name))]


def _is_only_not_for_training(made: LibraryCall) -> bool:
    """`train=False` and `test_mode=True` hold for validation rows too, so a name must tell."""
    flags = [(purpose_of(name), literal(flag)) for name, flag in made.keywords.items()]
    return any(
        (stated == "train" and flag is False) or (stated == "test" and flag is True)
        for stated, flag in flags
    )


def _by_arguments(made: LibraryCall, instance: Instance) -> Data:
    """Rows that were not followed. Two data sets share them if they name the same part alike."""
    sources, stated = made.run.world.sources, _stated_purpose(made)
    arguments = [v.symbol for v in made.values if v.is_plain or form_of(v) == "names"]
    key = (instance.of, *arguments) if stated else made
    if key not in sources:
        lost = Unknown(f"the rows of `{instance.of.name}` are not followed", made.site)
        stated = None if _is_only_not_for_training(made) else stated
        sources[key] = Rows.of(Origin(known=True, unknown=lost, purpose=stated, site=made.site))
    return Data(sources[key])
