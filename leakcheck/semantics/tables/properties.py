"""The attributes of tables."""

from __future__ import annotations

from leakcheck import libraries
from leakcheck.lineage import purpose
from leakcheck.lineage.provenance import among
from leakcheck.lineage.rows import Share
from leakcheck.lineage.trace import Prediction, Step
from leakcheck.python.values import Const, Items, Value
from leakcheck.semantics.objects import Locator
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring import scores
from leakcheck.semantics.scoring.reporting import report
from leakcheck.semantics.tables import columns, evidence, selecting
from leakcheck.semantics.values import Data, scalar
from leakcheck.syntax import Site

_VIEWS = ("view", "array", "transpose")


def length(data: Data) -> Data:
    return scalar(identity=Share(data.rows) if data.rows else data.identity)


def data_attribute(run: Run, site: Site, data: Data, name: str) -> Value:
    if name in data.attributes:
        return data.attributes[name]
    meaning = libraries.attribute(data.methods or "data", name) or libraries.attribute("data", name)
    if meaning in ("by_label", "by_position"):
        return Locator(data, by_position=meaning == "by_position")
    if meaning == "shape":
        evidence.note_stored_length(run, data)
        return Items([length(data), scalar()])
    if meaning == "length":
        return length(data)
    if meaning == "shown" and data.rows is None:
        report(data)
        return scalar()
    if meaning == "storage":  # It tells nothing of the values.
        return scalar(identity=(data.symbol, name))
    if data.rows is None and name in data.columns:
        return scalar(data.provenance | data.columns[name].provenance)
    if data.rows is None and meaning not in _VIEWS:
        form = "names" if meaning in ("index", "columns") else data.form
        return Data(form=form, provenance=data.full_provenance, identity=(data.symbol, name))
    if meaning == "transpose" and data.layout.column_span:
        # Samples that were stored as columns, and cut as such.
        _, low, high = data.layout.column_span
        return selecting.span(run, site, data.flat(), Const(low), Const(high))
    if meaning == "each_value" and data.column is not None:
        return data.derive(form="row")
    if meaning in _VIEWS or (
        meaning == "part_of_value" and data.column is not None and not data.is_unknown
    ):
        is_frame = data.is_frame and meaning not in ("array", "transpose")
        is_transposed = data.traits.is_transposed != (meaning == "transpose")
        return (
            data.derive(identity=(data.symbol, name))
            .with_layout(is_frame=is_frame)
            .with_traits(is_transposed=is_transposed)
        )
    if meaning == "columns":
        picked = frozenset(step for step in among(data.full_provenance, Step) if step.picks_columns)
        data.layout = data.layout._replace(is_frame=data.is_frame or data.form == "table")
        return Data(
            form="names",
            provenance=data.provenance if data.traits.is_summary else picked,
            owner=data.but(),
        )
    if meaning == "index":
        if data.traits.is_summary:
            is_ranked = "sorted" in data.facts or bool(data.rows and any(data.rows.picks))
            provenance = data.full_provenance if is_ranked else frozenset()
            return data.flat(column="index", provenance=provenance, origins=frozenset())
        # What went into single columns has no say in which rows there are.
        return data.flat(
            form="index", column="index", provenance=data.provenance, origins=frozenset()
        )
    if meaning == "metrics" and (predictions := among(data.provenance, Prediction)):
        found = scores.record(run, site, predictions[0], None, how="method", metric="metrics")
        return scalar(frozenset({found}))
    if not data.is_frame and data.form in ("table", "row") and purpose.names_a_set(name):
        return selecting.named_part(run, site, data, purpose.purpose_of(name) or "train")
    if not data.is_frame and data.form == "table":
        if meaning in ("held_array", "held_frame", "held_dataset"):
            is_frame = meaning == "held_frame"
            return (
                data.derive()
                .with_layout(is_frame=is_frame, keeps_originals=is_frame)
                .with_traits(is_paired=meaning == "held_dataset")
            )
    return columns.read_column(run, data, name)
