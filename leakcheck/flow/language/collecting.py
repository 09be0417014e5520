"""Taking the elements out of a value, and gathering values into a collection."""

from __future__ import annotations

from typing import TYPE_CHECKING

from leakcheck.flow.objects import Class, Instance
from leakcheck.flow.tables.coercion import as_data
from leakcheck.flow.tables.masks import guard_picks
from leakcheck.flow.values import (
    MAX_ITEMS,
    Chunks,
    Const,
    Container,
    Data,
    Items,
    Length,
    Mapping,
    Value,
    leaves,
    rows_in,
    scalar,
    unknown,
)
from leakcheck.lineage import purpose
from leakcheck.lineage.provenance import among, moving_loop
from leakcheck.lineage.rows import Origin, Pick, Rows
from leakcheck.lineage.trace import Fact, Loop, Prediction, Score, Step

if TYPE_CHECKING:
    import libcst as cst

    from leakcheck.flow.run import Run, Slots


def elements(value: Value) -> tuple[list[Value], bool]:
    """The items of an iterable, and whether they are all of them or only stand for them."""
    if isinstance(value, Items):
        items = [item.with_provenance(value.provenance) for item in value.items]
        if value.facts:
            items = [_knowing(item, value) for item in items]
        return items or ([] if value.exact else [unknown(value.provenance)]), value.exact
    if isinstance(value, Mapping):
        keys = [key_value(key).with_provenance(value.provenance) for key in value.entries]
        return keys or ([] if value.exact else [unknown()]), value.exact
    if isinstance(value, Chunks):
        return [chunk(value, scalar())], False
    if isinstance(value, Class):
        return [*value.enumerated], True
    if isinstance(value, Instance):
        value = as_data(value)
    if not isinstance(value, Data):
        return [unknown().but(form="row")], False
    if value.form == "index" and len(value.operands) == 1:
        (count,) = value.operands
        if isinstance(count, Length):
            return [Const(index) for index in range(count.value)], True
    if value.form == "groups":
        key, group = scalar(), value.derive(form="table", operands=())
        if group.rows:
            group.rows = group.rows.narrow(Pick(Chunks, "filter", frozenset({key})))
        return [Items([key, group])], False
    return [one_of(value)], False


def _knowing(item: Value, items: Items) -> Value:
    if isinstance(item, Data | Items):
        return item.but(facts=item.facts | items.facts)
    return item


def one_of(data: Data) -> Data:
    """One element of a table or an array."""
    if data.form == "index" and data.rows:
        picks = tuple(data.rows.picks)
        return scalar(data.provenance).but(
            condition=picks, facts=data.facts, is_negative=data.is_negative
        )
    if data.form == "names":
        return data.but(identity=None)
    if data.is_frame and data.column is None and data.form == "table":
        return Data(form="names", owner=data)
    return scalar(data.full_provenance) if data.rows is None else data.derive(form="row")


def key_value(key: object) -> Value:
    return key if isinstance(key, Value) else Const(key)


def chunk(chunks: Chunks, which: Value) -> Data:
    pick = Pick(
        chunks.split,
        "order",
        frozenset({which.symbol}),
        split=chunks.split,
        loop=moving_loop(which.full_provenance),
    )
    if not isinstance(which, Const):
        chunks.split.repeated = True
    rows = chunks.data.rows
    return chunks.data.derive(rows=rows.narrow(pick) if rows else None)


def collect(run: Run, target: Items, value: Value, node: cst.CSTNode) -> None:
    """Append to a list, which in a loop over rows builds a table of those rows."""
    loops = [loop for loop in run.context.loops if loop not in target.born.loops]
    if _is_uncertain(run, target):
        target.exact = False
    if loops:
        _note_structure(run, target, value, loops, node)
        value = _as_copy(run, target, value, node)
    if len(target.items) >= MAX_ITEMS:
        target.exact = False
        target.provenance |= value.full_provenance
    elif value is not target:
        target.items.append(gathered(run, target, value, loops).with_provenance(run.control))
        if isinstance(value, Data) and value.form == "table":
            target.provenance |= frozenset(among(run.control, Score))


def _as_copy(run: Run, target: Items, value: Value, node: cst.CSTNode) -> Value:
    """A second row made from the same row, in the same turn of a loop, is an augmented copy."""
    if not isinstance(value, Data) or value.rows is None or value.column is not None:
        return value
    first, target.last_added = target.last_added, (value, run.context, node)
    if first is None or first[1] != run.context or first[2] is node or not first[0].rows:
        return value
    is_variant = first[0].rows.covers(value.rows) and not among(value.provenance, Prediction)
    if not is_variant or value.is_frame or "timed" in value.facts:
        return value
    copied = as_data(gathered(run, target, value, list(run.context.loops)))
    step = Step(**run.stamp(run.site(node)), kind="oversampler", name="augmentation", data=copied)
    run.trace.steps.append(step)
    return value.with_provenance(frozenset({step}))


def set_entry(run: Run, target: Mapping, key: Value, value: Value) -> None:
    if not isinstance(key, Const):
        target.exact = False
    if isinstance(key, Data) and key.is_summary:
        target.provenance |= frozenset(among(key.provenance, Step))
    address = key.symbol if isinstance(key, Const) else key
    if len(target.entries) < MAX_ITEMS or address in target.entries:
        run.store(
            target.entries, address, value if rows_in(value) else value.with_provenance(run.control)
        )


def unsettle(run: Run, slots: Slots) -> None:
    """Settings that something unknown may have overwritten are no longer constants."""
    for key in [key for key, value in slots.items() if isinstance(value, Const)]:
        run.store(slots, key, scalar())


def _is_uncertain(run: Run, target: Container) -> bool:
    context, born = run.context, target.born
    if any(arm not in born.arms for arm in context.arms):
        return True
    return any(loop not in born.loops and not run.loops[loop].unrolled for loop in context.loops)


def gathered(run: Run, target: Container, value: Value, loops: list[Loop], depth: int = 0) -> Value:
    """A value as it stands in a collection that some loops fill."""
    if not loops:
        return value
    if isinstance(value, Items) and depth < 2:
        return value.but(items=[gathered(run, target, v, loops, depth + 1) for v in value.items])
    if isinstance(value, Mapping) and depth < 2:
        entries = {k: gathered(run, target, v, loops, depth + 1) for k, v in value.entries.items()}
        return value.but(entries=entries)
    if not isinstance(value, Data):
        return value
    if value.form == "names":
        return _kept_name(run, target, value)
    if value.rows is None:
        if among(value.provenance, Loop) and value.condition:
            return value.but(condition=value.condition + _guards(run, target))
        return value
    generic = [loop for loop in loops if not run.loops[loop].unrolled]
    is_made_here = bool(generic) and all(
        origin.serial > run.loops[generic[0]].first_origin for origin in value.rows.origins
    )
    groups = {pick for pick in value.rows.picks if pick.nature == "filter" and pick.loop in loops}
    stands_for_group = value.form == "row" and any(pick.loop is loops[-1] for pick in groups)
    if is_made_here or stands_for_group:
        target.origin = target.origin or Origin(known=True)
        form = "table" if value.is_frame and is_made_here else "row"
        return value.derive(rows=Rows.of(target.origin).narrow(*_guards(run, target)), form=form)
    if value.form != "row":
        return value.derive(rows=value.rows.narrow(*_guards(run, target))) if groups else value
    moving = {pick for pick in value.rows.picks if pick.loop in loops}
    return value.derive(rows=value.rows.without(moving).narrow(*_guards(run, target)))


def _guards(run: Run, target: Container) -> tuple[Pick, ...]:
    """The picks of the conditions under which a row is added."""
    return tuple(pick for arm in _new_arms(run, target) for pick in guard_picks(run, *arm))


def _new_arms(run: Run, target: Container) -> list[tuple[int, int]]:
    known = target.born.arms
    return [arm for arm in run.context.arms if arm not in known and arm[0] in run.conditions]


def _kept_name(run: Run, target: Container, name: Data) -> Data:
    """A column name that passed tests such as `name != "label"`."""
    for branch, arm in _new_arms(run, target):
        test = run.conditions[branch][1]
        if arm or not isinstance(test, Data) or test.form != "names" or not test.dropped:
            return name.but(owner=None)
        name = name.but(dropped=name.dropped | test.dropped)
    return name


def _note_structure(
    run: Run, target: Items, value: Value, loops: list[Loop], node: cst.CSTNode
) -> None:
    """Nested loops make several rows for each subject, or a block of rows for each class."""
    is_repeated = len(loops) > 1 and loops[0].counts
    for outer in loops if is_repeated else loops[:-1]:
        for name in run.loops[outer].names:
            stamp = run.stamp(run.site(node))
            if purpose.names_a_subject_loop(name):
                evidence = f"several rows are made for each `{name}`"
                column = name if purpose.names_a_subject(name) else None
                fact = Fact(**stamp, kind="grouped", evidence=evidence, column=column)
                target.facts = target.facts | {"grouped": fact}
            elif (
                purpose.names_a_class(name)
                and outer is not loops[-1]
                and _is_label_of(value, outer)
            ):
                evidence = f"the rows are added one `{name}` after another"
                fact = Fact(**stamp, kind="sorted", evidence=evidence, by_class=True)
                target.facts = target.facts | {"sorted": fact}


def _is_label_of(value: Value, loop: Loop) -> bool:
    return any(among(leaf.provenance, Loop) == [loop] for leaf in leaves(value))
