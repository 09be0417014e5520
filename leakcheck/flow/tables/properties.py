"""Attributes of tables, estimators and other library objects."""

from __future__ import annotations

from leakcheck import libraries
from leakcheck.flow.models import applying, methods, scores
from leakcheck.flow.objects import Configured, Estimator, Method, estimator_of
from leakcheck.flow.run import Run
from leakcheck.flow.tables import columns, evidence, selecting
from leakcheck.flow.values import Const, Data, Items, Locator, Mapping, Value, scalar, unknown
from leakcheck.lineage import purpose
from leakcheck.lineage.provenance import Tag, among
from leakcheck.lineage.rows import Share
from leakcheck.lineage.trace import Choice, Prediction, Score, Step
from leakcheck.syntax import Site

VIEWS = {
    "values",
    "str",
    "dt",
    "cat",
    "T",
    "array",
    "A",
    "codes",
    "logits",
    "predictions",
    "indices",
}
DATE_PARTS = {"year", "month", "day", "hour", "dayofweek", "weekday", "quarter", "date", "days"}


def length(data: Data) -> Data:
    return scalar(identity=Share(data.rows) if data.rows else data.identity)


def data_attribute(run: Run, site: Site, data: Data, name: str) -> Value:
    if name in data.attributes:
        return data.attributes[name]
    if name in ("loc", "at", "iloc", "iat", "ix"):
        return Locator(data, by_position=name.startswith("i") and name != "ix")
    if name == "shape":
        evidence.note_stored_length(run, data)
        return Items([length(data), scalar()])
    if name in ("size", "height", "num_rows"):
        return length(data)
    if data.rows is None and name in data.columns:
        return scalar(data.provenance | data.columns[name].provenance)
    if data.rows is None and name not in VIEWS:
        form = "names" if name in ("index", "columns") else data.form
        return Data(form=form, provenance=data.full_provenance, identity=(data.symbol, name))
    if name == "T" and data.column_span:
        # Samples that were stored as columns, and cut as such.
        _, low, high = data.column_span
        return selecting.span(run, site, data.flat(), Const(low), Const(high))
    if name in ("list", "arr") and data.column is not None:
        return data.derive(form="row")
    if name in VIEWS or (name in DATE_PARTS and data.column is not None and not data.is_unknown):
        is_frame = data.is_frame and name not in ("values", "T")
        is_transposed = data.is_transposed != (name == "T")
        return data.derive(
            is_frame=is_frame, is_transposed=is_transposed, identity=(data.symbol, name)
        )
    if name == "columns":
        picked = frozenset(step for step in among(data.full_provenance, Step) if step.picks_columns)
        data.is_frame = data.is_frame or data.form == "table"
        return Data(
            form="names",
            provenance=data.provenance if data.is_summary else picked,
            owner=data.but(),
        )
    if name == "index":
        if data.is_summary:
            is_ranked = "sorted" in data.facts or bool(data.rows and any(data.rows.picks))
            return data.flat(
                column="index", provenance=data.full_provenance if is_ranked else frozenset()
            )
        return data.flat(
            form="index", column="index", provenance=data.full_provenance, origins=frozenset()
        )
    if name == "metrics" and (predictions := among(data.provenance, Prediction)):
        found = scores.record(run, site, predictions[0], None, how="method", metric="metrics")
        return scalar(frozenset({found}))
    if not data.is_frame and data.form == "table":
        if purpose.names_a_set(name):
            return selecting.named_part(run, site, data, purpose.purpose_of(name) or "train")
        if name in ("data", "frame", "dataset"):
            is_frame = name == "frame"
            return data.derive(
                is_frame=is_frame, keeps_originals=is_frame, is_paired=name == "dataset"
            )
    return columns.read_column(run, data, name)


def estimator_attribute(run: Run, site: Site, estimator: Estimator, name: str) -> Value:
    state, choice = estimator.state, methods.recalled(estimator, "choice")
    chosen = frozenset({choice} if choice else ())
    if name == "best_estimator_":
        return state.get("best") or unknown()
    if name == "best_index_" and choice:
        choice.read_at = site
    if name in ("best_params_", "best_index_", "best_iteration", "best_iteration_"):
        return (
            Mapping({}, exact=False, provenance=chosen)
            if name == "best_params_"
            else scalar(chosen)
        )
    if name in ("best_score_", "best_score"):
        return _winning_score(run, site, estimator).with_provenance(chosen)
    if name in ("cv_results_", "grid_scores_"):
        return state.get("results") or scalar()
    if name in ("named_steps", "steps", "named_transformers_", "transformers_"):
        return _steps(estimator, as_pairs=not name.startswith("named"))
    if name == "estimator_" and estimator.kind == "transformer":
        return estimator
    if name in ("labels_", "embedding_") and (fit := methods.recalled(estimator, "fit")):
        return Data(fit.features.rows, provenance=applying.learned_by(run, estimator).provenance)
    if name in libraries.LEARNED_ATTRIBUTES:
        return applying.learned_by(run, estimator)
    if any(libraries.method(kind, name) for kind in ("estimator", "keras")):
        return Method(estimator, name)
    return estimator.options.get(name) or unknown()


def _winning_score(run: Run, site: Site, searcher: Estimator) -> Data:
    results = searcher.state.get("results") or searcher.state.get("monitored") or scalar()
    if "results" not in searcher.state:
        return scalar(results.provenance)
    found = [s.but(**run.stamp(site), how="best") for s in among(results.provenance, Score)]
    run.trace.scores.extend(found)
    signs = [Tag("negative", score) for score in found if score.metric.startswith("neg_")]
    return scalar(frozenset([*found, *signs]))


def _steps(pipeline: Estimator, *, as_pairs: bool) -> Value:
    if as_pairs:
        return Items(Items([scalar(), part]) for part in pipeline.parts)
    listed = pipeline.options.get("steps")
    pairs = [item.items for item in getattr(listed, "items", ()) if isinstance(item, Items)]
    names = [pair[0].symbol for pair in pairs if len(pair) > 1]
    if len(names) != len(pipeline.parts):
        known = map(estimator_of, pipeline.parts)
        names = [estimator.model.name.lower() if estimator else None for estimator in known]
    return Mapping(dict(zip(names, pipeline.parts, strict=True)), exact=False)


def option_attribute(run: Run, site: Site, owner: Configured, name: str) -> Value:
    value = owner.options.get(name) or unknown()
    if name in ("best_value", "best_trial"):
        for choice in among(value.full_provenance, Choice):
            choice.read_at = choice.read_at or site
    return value
