"""Calls to code outside the project: by the tables where they know it, and warily where not."""

from __future__ import annotations

import re
import sys

from leakcheck import libraries
from leakcheck.lineage.events import Draw
from leakcheck.lineage.provenance import among, carries, provenance_of, without
from leakcheck.lineage.purpose import Purpose, purpose_of, words
from leakcheck.lineage.rows import Pick
from leakcheck.lineage.trace import Gap, Prediction, Score, Step
from leakcheck.python.objects import Function, Instance
from leakcheck.python.values import Container, Items, Value, literal
from leakcheck.semantics.call import LibraryCall
from leakcheck.semantics.coercion import as_data, leading, with_rows
from leakcheck.semantics.objects import Estimator, estimator_of
from leakcheck.semantics.scoring import meters, scores
from leakcheck.semantics.scoring.reporting import escape, report
from leakcheck.semantics.values import Data, Traits, scalar, unknown

_MEASURES = re.compile(
    r"score|error|loss|accura|auc|rmse|mse|mae|metric|report|confusion|eval|crit"
    r"|psnr|signal_noise|ssim|structural_sim|dice|\biou|jaccard|hausdorff|concordance|ndcg|bleu"
)


def unknown_call(
    call: LibraryCall, path: str, *, is_method: bool = False, reason: str | None = None
) -> Value:
    """The result is derived from the data that went in, but not known to be the same rows."""
    name = path.rpartition(".")[2]
    values = call.values
    if libraries.only_shows(path):
        report(*values)
        return call.unknown()
    given = provenance_of(values)
    if carries(given, Prediction) and _MEASURES.search(name.lower()):
        if pair := scores.labels_and_predictions(values[is_method:]):
            return call.with_args(*pair).play(libraries.LOSS)
    if is_method and name in meters.FEEDS:
        meters.feed_unknown(call, values[0], values[1:])
    report(*values)
    is_unseen = not (is_method or libraries.is_known(path))
    tables = []
    for value in values:
        if isinstance(value, Function) and not value.owner:
            call.run.functions.handed_out.append(value)
        if is_unseen and isinstance(value, Items) and not value.items:  # It is there to be filled.
            call.run.heap.loosen(value)
        if is_unseen or isinstance(value, Estimator | Instance):
            escape(value)
        if isinstance(value, Data | Container):
            tables.append(as_data(value))
    source = leading([table for table in tables if _is_traced(table)])
    if source is None and not is_unseen:  # An array function keeps what its rows are for.
        source = leading([table for table in tables[:1] if _has_purpose(table)])
    provenance = without(given, Step, Draw)
    library = path if is_unseen and _is_installed(path) else None
    is_named = bool(library or reason)
    if reason:
        reason = f"`{name}` is not followed: {reason}"
    reason = reason or (f"`{library or name}` is not known" if name else "this call is not known")
    gap = Gap(**call.stamp, kind="derived", reason=reason, library=library)
    if is_named and ((source and not source.is_unknown) or any(map(estimator_of, values))):
        gap.kind = "unseen"
    if source or gap.kind == "unseen":
        call.run.trace.gaps.append(gap)
    if source is None or source.rows is None:
        if is_method and tables and tables[0].rows is None and isinstance(call.args[0], Data):
            return Data(form=tables[0].form, provenance=given)
        if among(provenance, Score):
            return scalar(provenance)
        result = unknown(reason, call.site, provenance, library)
        for origin in with_rows(result).origins:
            origin.purpose = _part_asked_for(name, values)
        return result
    provenance |= provenance_of([table for table in tables if table.rows is not None])
    facts = {
        kind: fact for kind, fact in source.facts.items() if kind not in ("sorted", "balanced")
    }
    pick = Pick(gap.order, "opaque", frozenset({"derived"}))
    if source.form == "row":
        return Data(source.rows, form="row", provenance=provenance, facts=facts)
    return Data(
        source.rows.narrow(pick),
        provenance=provenance,
        facts=facts,
        traits=Traits(is_summary=source.traits.is_summary),
    )


def _part_asked_for(name: str, values: list[Value]) -> Purpose | None:
    """What a call such as `load(split="test")` or `test_batches()` says that its result is for."""
    texts = [text for text in map(literal, values) if isinstance(text, str)]
    if "_" in name and words(name)[-1:] in (("loader",), ("dataloader",), ("batches",), ("set",)):
        texts += words(name)
    stated = {purpose_of(text) for text in texts if text.isalpha()} - {None}
    return stated.pop() if len(stated) == 1 else None


def _has_purpose(table: Data) -> bool:
    return any(part.origin.purpose for part in table.rows or ())


def _is_installed(path: str) -> bool:
    package, dot, _ = path.partition(".")
    return bool(dot) and ":" not in path and package not in sys.stdlib_module_names


def _is_traced(table: Data) -> bool:
    return not table.is_unknown or bool(
        among(table.full_provenance, Step) or among(table.provenance, Prediction)
    )
