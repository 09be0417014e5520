"""Taking the elements out of a value, and gathering values into a collection."""

from __future__ import annotations

import libcst as cst

from leakcheck.lineage import purpose
from leakcheck.lineage.events import Loop
from leakcheck.lineage.provenance import Provenance, among, moving_loop
from leakcheck.lineage.rows import Origin, Part, Pick, Rows
from leakcheck.lineage.table import Fact
from leakcheck.lineage.trace import Prediction, Score, Step
from leakcheck.python.objects import Class, Instance
from leakcheck.python.values import (
    MAX_ITEMS,
    Const,
    Container,
    Items,
    Length,
    Mapping,
    Value,
    leaves,
    literal,
)
from leakcheck.semantics.coercion import as_data
from leakcheck.semantics.objects import Chunks
from leakcheck.semantics.run import Run
from leakcheck.semantics.tables.masks import guard_picks
from leakcheck.semantics.values import Data, form_of, rows_in, scalar, unknown

_UNSEEN = "it is an item of a collection whose contents are not known"


def elements(value: Value) -> tuple[list[Value], bool]:
    """The items of an iterable, and whether they are all of them or only stand for them."""
    if isinstance(value, Items):
        items = [item.resolved().with_provenance(value.provenance) for item in value.items]
        if value.facts:
            items = [_knowing(item, value) for item in items]
        return items or (
            [] if value.exact else [unknown(_UNSEEN, None, value.provenance)]
        ), value.exact
    if isinstance(value, Mapping):
        keys = [key_value(key).with_provenance(value.provenance) for key in value.entries]
        return keys or ([] if value.exact else [unknown(_UNSEEN)]), value.exact
    if isinstance(value, Chunks):
        return [chunk(value, scalar())], False
    if isinstance(value, Class):
        return [*value.enumerated], True
    if isinstance(value, Instance):
        value = as_data(value)
    if not isinstance(value, Data):
        return [unknown(_UNSEEN).but(form="row")], False
    if value.form == "index" and len(value.selector.operands) == 1:
        (count,) = value.selector.operands
        if isinstance(count, Length):
            return [Const(index) for index in range(count.value)], True
    if value.form == "groups":
        key, group = scalar(), value.derive(form="table").with_selector(operands=())
        if group.rows:
            group.rows = group.rows.narrow(Pick(Chunks, "filter", frozenset({key})))
        return [Items([key, group])], False
    return [element_of(value)], False


def _knowing(item: Value, items: Items) -> Value:
    if isinstance(item, Data | Items):
        return item.but(facts=item.facts | items.facts)
    return item


def element_of(data: Data) -> Data:
    """One element of a table or an array."""
    if data.form == "index" and data.rows:
        picks = tuple(data.rows.picks)
        return (
            scalar(data.provenance)
            .but(facts=data.facts)
            .with_selector(condition=picks)
            .with_traits(is_negative=data.traits.is_negative)
        )
    if data.form == "names":
        return data.but(identity=None)
    if data.is_frame and data.column is None and data.form == "table":
        return Data(form="names", owner=data)
    return scalar(data.full_provenance) if data.rows is None else data.derive(form="row")


def key_value(key: object) -> Value:
    if isinstance(key, Data):
        return key.but(identity=key.symbol)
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
    if _is_uncertain(run, target) or len(target.items) >= MAX_ITEMS:
        run.heap.loosen(target)
    if loops:
        value = _as_class(run, target, value)
        _note_structure(run, target, value, loops, node)
        if shuffles := run.loops[loops[0]].shuffles:
            run.heap.update(target, target.but(facts=target.facts | shuffles))
        value = _as_copy(run, target, value, node)
        target.within_a_row = all(_keeps_the_row(run, loop, value) for loop in loops)
    if len(target.items) >= MAX_ITEMS:
        add_provenance(run, target, value.full_provenance)
    elif value is not target:
        added = gathered(run, target, value, loops).with_provenance(run.paths.control)
        run.heap.refill(target, [*target.items, added])
        if isinstance(value, Data) and value.form == "table":
            add_provenance(run, target, frozenset(among(run.paths.control, Score)))


def is_within_a_row(value: Value) -> bool:
    return value.within_a_row if isinstance(value, Items) else form_of(value) == "row"


def _keeps_the_row(run: Run, loop: Loop, value: Value) -> bool:
    """Whether a value is of the same row in every turn of a loop."""
    if not isinstance(value, Data) or value.form != "row" or not value.rows or value.is_unknown:
        return False
    state = run.loops[loop]
    is_older = all(origin.serial < state.first_origin for origin in value.rows.origins)
    is_fixed = is_older and not any(pick.loop is loop for pick in value.rows.picks)
    return state.within_a_row or (is_fixed and loop.over == "values" and not loop.counts)


def _as_class(run: Run, target: Items, value: Value) -> Value:
    """A 0 or a 1 that is added where a test of an output says so is a predicted class."""
    if literal(value) in (0, 1) and (arms := _new_arms(run, target)):
        test = run.paths.conditions[arms[-1][0]][1]
        if isinstance(test, Data) and test.traits.is_predicted_labels and test.form == "row":
            return test.flat().with_selector(condition=(), operands=())
    return value


def add_provenance(run: Run, target: Value, provenance: Provenance) -> None:
    if not provenance <= target.provenance:
        run.heap.update(target, target.with_only(target.provenance | provenance))


def _as_copy(run: Run, target: Items, value: Value, node: cst.CSTNode) -> Value:
    """A second row made from the same row, in one turn of a loop, is an augmented copy."""
    if not isinstance(value, Data) or value.rows is None or value.column is not None:
        return value
    first = run.tables.last_added.get(target.serial)
    run.tables.last_added[target.serial] = value, run.context, node
    if first is None or first[2] is node or not first[0].rows:
        return value
    if run.context.loops[: len(first[1].loops)] != first[1].loops or not first[1].loops:
        return value
    if first[1].arms != run.context.arms[: len(first[1].arms)]:
        return value
    changes = {pick for pick in first[0].rows.picks if pick.takes("derived")}
    is_variant = first[0].rows.without(changes).covers(value.rows)
    is_variant = is_variant and not among(value.provenance, Prediction)
    if not is_variant or value.is_frame or "timed" in value.facts:
        return value
    copied = as_data(gathered(run, target, value, list(run.context.loops)))
    step = Step(**run.stamp(run.site(node)), kind="oversampler", name="", data=copied.recorded())
    run.trace.steps.append(step)
    return value.with_provenance(frozenset({step}))


def set_entry(run: Run, target: Mapping, key: Value, value: Value) -> None:
    if not isinstance(key, Const):
        run.heap.loosen(target)
    if isinstance(key, Data) and key.traits.is_summary:
        add_provenance(run, target, frozenset(among(key.provenance, Step)))
    address = key.symbol if isinstance(key, Const) else key
    if len(target.entries) < MAX_ITEMS or address in target.entries:
        run.heap.store(
            target.entries,
            address,
            value if rows_in(value) else value.with_provenance(run.paths.control),
        )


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
        return value.holding([gathered(run, target, v, loops, depth + 1) for v in value.items])
    if isinstance(value, Mapping) and depth < 2:
        entries = {k: gathered(run, target, v, loops, depth + 1) for k, v in value.entries.items()}
        return value.holding(entries)
    if not isinstance(value, Data):
        return value
    if value.form == "names":
        return _kept_name(run, target, value)
    if value.rows is None:
        if among(value.provenance, Loop) and value.selector.condition:
            return value.with_selector(condition=value.selector.condition + _guards(run, target))
        return value
    generic = [loop for loop in loops if not run.loops[loop].unrolled]
    is_made_here = bool(generic) and all(
        origin.serial > run.loops[generic[0]].first_origin for origin in value.rows.origins
    )
    groups = {pick for pick in value.rows.picks if pick.nature == "filter" and pick.loop in loops}
    stands_for_group = value.form == "row" and any(pick.loop is loops[-1] for pick in groups)
    if stands_for_group:
        target.origin = target.origin or Origin(known=True)
        return value.derive(rows=Rows.of(target.origin).narrow(*_guards(run, target)))
    if is_made_here:
        rows = _of_all_turns(run, value.rows, loops).narrow(*_guards(run, target))
        return value.derive(rows=rows, form="table" if value.is_frame else "row")
    if value.form != "row" and groups:
        return value.derive(rows=value.rows.narrow(*_guards(run, target)))
    if value.form != "row":
        # Which of a split's pieces pass a test, such as `number != fold`, is not known.
        is_piece = any(pick.split is pick.axis for pick in value.rows.picks)
        arms = _new_arms(run, target) if is_piece else []
        picks = [Pick(arm, "opaque", frozenset({"picked"})) for arm in arms]
        return value.derive(rows=value.rows.narrow(*picks)) if picks else value
    moving = {pick for pick in value.rows.picks if pick.loop in loops}
    return value.derive(rows=value.rows.without(moving).narrow(*_guards(run, target)))


def _of_all_turns(run: Run, loaded: Rows, loops: list[Loop]) -> Rows:
    """The rows that all turns of a loop load, given those of one turn."""
    parts = []
    for origin, picks in loaded:
        if origin not in run.tables.gathered:
            run.tables.gathered[origin] = Origin(known=True, purpose=origin.purpose)
        kept = (pick for pick in picks if pick.split and pick.loop not in loops)
        parts.append(Part(run.tables.gathered[origin], frozenset(kept)))
    return Rows(parts)


def _guards(run: Run, target: Container) -> tuple[Pick, ...]:
    """The picks of the conditions under which a row is added."""
    return tuple(pick for arm in _new_arms(run, target) for pick in guard_picks(run, *arm))


def _new_arms(run: Run, target: Container) -> list[tuple[int, int]]:
    known = target.born.arms
    return [arm for arm in run.context.arms if arm not in known and arm[0] in run.paths.conditions]


def _kept_name(run: Run, target: Container, name: Data) -> Data:
    """A column name that passed tests such as `name != "label"`."""
    for branch, arm in _new_arms(run, target):
        test = run.paths.conditions[branch][1]
        if arm or not isinstance(test, Data) or test.form != "names" or not test.layout.dropped:
            return name.but(owner=None)
        name = name.with_layout(dropped=name.layout.dropped | test.layout.dropped)
    return name


def _note_structure(
    run: Run, target: Items, value: Value, loops: list[Loop], node: cst.CSTNode
) -> None:
    """Nested loops make several rows for each subject, or a block of rows for each class."""
    are_epochs = isinstance(value, Data) and value.methods == "epochs" and value.form == "table"
    is_repeated = are_epochs or (len(loops) > 1 and loops[0].counts)
    for outer in loops if is_repeated else loops[:-1]:
        for name in run.loops[outer].names:
            stamp = run.stamp(run.site(node))
            if purpose.names_a_subject_loop(name):
                evidence = f"several rows are made for each `{name}`"
                column = name if purpose.names_a_subject(name) else None
                fact = Fact(**stamp, kind="grouped", evidence=evidence, column=column)
                run.heap.update(target, target.but(facts=target.facts | {"grouped": fact}))
            elif (
                purpose.names_a_class(name)
                and outer is not loops[-1]
                and _is_label_of(value, outer)
            ):
                evidence = f"the rows are added one `{name}` after another"
                fact = Fact(**stamp, kind="sorted", evidence=evidence, by_class=True)
                run.heap.update(target, target.but(facts=target.facts | {"sorted": fact}))


def _is_label_of(value: Value, loop: Loop) -> bool:
    return any(among(leaf.provenance, Loop) == [loop] for leaf in leaves(value))
