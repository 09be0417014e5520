"""What the code, and a notebook's stored outputs, tell about the rows themselves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import groupby
from typing import Any

from leakcheck.lineage import purpose
from leakcheck.lineage.events import Loop
from leakcheck.lineage.provenance import among
from leakcheck.lineage.table import Fact, Table
from leakcheck.python.interpreter import handles
from leakcheck.python.values import NONE, Const, Items, Mapping, Value, constants, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.run import Run
from leakcheck.semantics.tables.columns import is_time
from leakcheck.semantics.tables.selecting import ORDER, reordered
from leakcheck.semantics.values import Data
from leakcheck.syntax import Site
from leakcheck.syntax.outputs import report_support, stored_counts, stored_length

MAX_CLASSES = 30


def timed(run: Run, site: Site, data: Data, evidence: str, column: Hashable = None) -> Data:
    name = column if isinstance(column, str) else None
    fact = Fact(**run.stamp(site), kind="timed", evidence=evidence, column=name)
    return data.knowing(fact)


def time_index(run: Run, site: Site, data: Data, column: Hashable) -> Data:
    return timed(run, site, data, "the rows are indexed by time", column)


def sorted_by(run: Run, site: Site, data: Data, columns: Sequence[Hashable]) -> Data:
    """Rows sorted by some columns. Time anywhere among them shows a series."""
    facts = {kind: fact for kind, fact in data.facts.items() if kind not in ORDER}
    data = reordered(run, site, data.derive(facts=facts, blocks=()), f"by {columns}")
    columns = [name for name in columns if not _is_constant(data, name)] or columns
    times = [column for column in columns if is_time(run, column)]
    if times:
        data = timed(run, site, data, f"the rows are sorted by `{times[0]}`", times[0])
    name = columns[0] if columns and isinstance(columns[0], str) else None
    if purpose.names_a_row_counter(name) or (times and (not name or name in times)):
        return data
    if purpose.may_name_a_time(name):
        return data
    evidence = f"the rows are sorted by `{name}`" if name else "the rows are sorted"
    order = Fact(**run.stamp(site), kind="sorted", evidence=evidence, column=name)
    return data.knowing(order.but(then_by_time=bool(times)))


def _is_constant(data: Data, name: Hashable) -> bool:
    """Whether a column was made from no other, as the name of a table's only series is."""
    column = data.columns.get(name)
    if column is None or column.made_at is None or column.provenance:
        return False
    return all(isinstance(origin, tuple) and origin[0] == name for origin in column.origins)


def group_after_group(run: Run, site: Site, data: Data, keys: Sequence[Hashable]) -> Data:
    """Rows that were drawn from each group, which come back in blocks."""
    if not keys or not isinstance(keys[0], str) or is_time(run, keys[0]):
        return data
    evidence = f"the rows are drawn for one `{keys[0]}` after another"
    fact = Fact(**run.stamp(site), kind="sorted", evidence=evidence, column=keys[0])
    return data.knowing(fact, forgetting=("shuffled",))


def note(run: Run, site: Site, data: Table, kind: Any, evidence: str, **fields: Any) -> Fact:
    """Record something that holds for these rows wherever they go, or came from."""
    fact = Fact(**run.stamp(site), kind=kind, evidence=evidence, rows=data.rows, **fields)
    run.trace.facts.append(fact)
    return fact


def note_subjects(run: Run, site: Site, data: Data, keys: Iterable[Hashable], verb: str) -> None:
    for key in keys:
        if isinstance(key, str) and purpose.names_a_subject(key):
            note(run, site, data, "grouped", f"the code {verb} by `{key}`", column=key)


def class_column(data: Data) -> object:
    """The column by whose value these rows were picked, if they were."""
    picks = [pick for pick in (data.rows.picks if data.rows else ()) if pick.nature == "filter"]
    axes = [p.axis for p in picks if isinstance(p.axis, tuple) and p.axis[:1] == ("column",)]
    return min((axis[1] for axis in axes), key=str, default=None)


def balancing(run: Run, site: Site, data: Data, how: str) -> Data:
    column = class_column(data)
    if column is None:
        return data
    name = column if isinstance(column, str) else None
    note(run, site, data, "imbalanced", f"one class is {how}", column=name)
    return data.knowing(Fact(**run.stamp(site), kind="balanced", evidence="", column=name))


def is_imbalanced(counts: Sequence[float]) -> bool:
    return min(counts) <= max(counts) * purpose.IMBALANCE + 1e-9


def shares(counts: Sequence[float]) -> str:
    percents = sorted((100 * count / sum(counts) for count in counts), reverse=True)
    shown = percents if len(percents) <= 4 else [percents[0], percents[-1]]
    return "/".join(f"{percent:.0f}" if percent >= 1 else f"{percent:.1g}" for percent in shown)


def literal_labels(
    run: Run, site: Site, runs: Sequence[tuple[Hashable, int | None]]
) -> dict[str, Fact]:
    """What labels that are spelt out, run by run, show."""
    facts: dict[str, Fact] = {}
    counts = Counter[Hashable]()
    for value, count in runs:
        counts[value] += count or 0
    if not 1 < len(counts) <= MAX_CLASSES:
        return facts
    if len(runs) == len(counts):
        evidence = "the labels stand one class after another"
        facts["sorted"] = Fact(**run.stamp(site), kind="sorted", evidence=evidence, by_class=True)
    if all(count for _, count in runs):
        sizes = list(counts.values())
        kind: Any = "imbalanced" if is_imbalanced(sizes) else "balanced"
        evidence = f"the classes are {shares(sizes)}"
        facts[kind] = Fact(**run.stamp(site), kind=kind, evidence=evidence, counted=True)
    return facts


def spelt_out(run: Run, site: Site, values: Sequence[Hashable]) -> dict[str, Fact]:
    if len(values) < 3 * len(set(values)):
        return {}
    return literal_labels(run, site, [(value, len(list(same))) for value, same in groupby(values)])


def weighs_classes(name: str, value: Value) -> bool:
    """Whether an option gives the classes unequal weight, and is not just being tried out."""
    if among(value.full_provenance, Loop):
        return False
    if isinstance(value, Mapping):
        weights = constants(Items(value.contents()))
        return not (weights and value.exact) or is_imbalanced(weights)
    if isinstance(value, Items) and (weights := constants(value)):
        return all(isinstance(w, int | float) for w in weights) and is_imbalanced(weights)
    if not isinstance(value, Const):
        return isinstance(value, Data) and not value.is_unknown and value.form != "names"
    weight = literal(value)
    if type(weight) in (int, float) and name.endswith("pos_weight"):
        return weight > 0 and is_imbalanced([weight, 1])
    return bool(weight) and weight not in ("None", "false", "False")


def note_stored_counts(run: Run, site: Site, data: Data) -> None:
    """Read the counts that a notebook cell printed for this column."""
    output = run.block.output
    if not output or run.context.loops or "balanced" in data.facts or data.rows is None:
        return
    column = data.column if isinstance(data.column, str) else None
    counts, is_complete = stored_counts(output, column)
    if len(counts) < 2 or not all(counts):
        return
    if purpose.names_a_subject(column):
        kind = "grouped" if max(counts) > 1 else "per-subject"
        evidence = f"the stored output shows up to {max(counts):.0f} rows for one `{column}`"
        note(run, site, data, kind, evidence, column=column, counted=True)
    elif is_complete and len(counts) <= MAX_CLASSES:
        _note_classes(run, site, data, counts)


def _note_classes(run: Run, site: Site, data: Data, counts: Sequence[float]) -> Fact:
    kind = "imbalanced" if is_imbalanced(counts) else "balanced"
    evidence = f"the stored output shows classes of {shares(counts)}"
    column = data.column if isinstance(data.column, str) else None
    return note(run, site, data, kind, evidence, column=column, counted=True, rarest=min(counts))


@handles(ROLES, "support")
def support(call: LibraryCall) -> Value:
    _note_stored_support(call.run, call.site, call.data("labels"))
    return NONE


def _note_stored_support(run: Run, site: Site, labels: Data) -> None:
    """Read the support column of the first classification report that a notebook cell printed."""
    block = (run.context.callers or (site,))[0].block
    if not block.output or labels.rows is None or "balanced" in labels.facts:
        return
    earlier = (s for s in run.trace.scores if s.metric == "classification_report")
    if any((s.context.callers or (s.site,))[0].block is block for s in earlier):
        return
    counts = report_support(block.output)
    if not 1 < len(counts) <= MAX_CLASSES or not all(counts):
        return
    fewest, most = min(counts), max(counts)
    # Of a few held-out rows, chance alone makes one class twice as large as another.
    if not is_imbalanced(counts) or (most - fewest) ** 2 > 9 * (most + fewest):
        _note_classes(run, site, labels, counts).is_sample = True


def note_stored_length(run: Run, data: Data) -> None:
    """Read the row count from a cell that shows just a shape or a length."""
    origin = data.rows.whole if data.rows and run.block.output else None
    if origin and _is_shown_alone(run) and (shown := stored_length(run.block.output)):
        origin.count = shown


def note_stored_subjects(run: Run, site: Site, data: Data) -> None:
    """Compare a stored count of distinct subjects with the count of rows."""
    origin = data.rows.whole if data.rows else None
    shown = stored_length(run.block.output)
    if origin and origin.count and shown and purpose.names_a_subject(data.column):
        kind = "grouped" if shown < origin.count else "per-subject"
        text = f"the stored output shows {shown} values of `{data.column}` in {origin.count} rows"
        if _is_shown_alone(run):
            note(run, site, data, kind, text, column=data.column, counted=True)


def _is_shown_alone(run: Run) -> bool:
    """Whether a cell's last statement, which gives its output, is the one that is running."""
    is_last = run.statement is run.block.statements[-1] and run.frame.function is None
    return is_last and not run.context.loops and run.block.code.count("len(") < 2
