"""The user's data set classes, whose rows are what `__getitem__` gives for any index."""

from __future__ import annotations

from collections.abc import Callable

from leakcheck.lineage.events import Loop
from leakcheck.lineage.provenance import without
from leakcheck.lineage.rows import Origin
from leakcheck.python.call import Call
from leakcheck.python.objects import Instance, Method
from leakcheck.python.values import NONE, Items, Value, leaves
from leakcheck.semantics.coercion import as_data, has_rows, side_by_side
from leakcheck.semantics.run import LoopState, Run
from leakcheck.semantics.tables.collecting import gathered
from leakcheck.semantics.values import rows_in, scalar
from leakcheck.syntax import Site


def viewer(run: Run, site: Site) -> Callable[[Instance], Value]:
    """Gives a data set's rows, and runs `__getitem__` anew only after its attributes change."""
    seen: dict[tuple[Value, ...], Value] = {}

    def view(instance: Instance) -> Value:
        state = tuple(value.resolved() for value in list(instance.attributes.values()))
        if state not in seen:
            seen[state] = NONE  # `__getitem__` may ask for the object's own length.
            seen[state] = _items(run, site, instance)
        return seen[state]

    return view


def _items(run: Run, site: Site, instance: Instance) -> Value:
    context, loop = run.context, Loop(**run.stamp(site), over="rows", counts=True)
    run.loops[loop] = LoopState(first_origin=Origin().serial)
    holder = Items([], born=context, exact=False)
    run.context = context.in_loop(loop)
    item = Call(run, site, [scalar(frozenset({loop}))]).invoke(Method(instance, "__getitem__"))
    item = gathered(run, holder, item, [loop])
    run.context = context
    tables = [as_data(leaf) for leaf in leaves(item) if has_rows(leaf) and _is_held(leaf, holder)]
    if not tables:
        return NONE
    data = side_by_side([table.flat() for table in tables])
    steps = without(data.full_provenance, Loop)
    return data.flat(form="table", provenance=steps, column=None).with_traits(is_paired=True)


def _is_held(leaf: Value, holder: Items) -> bool:
    """Whether the rows were there before, where a file that each item reads tells nothing."""
    rows = rows_in(leaf)
    return bool(rows and holder.origin not in rows.origins)
