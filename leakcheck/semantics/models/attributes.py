"""The attributes of estimators and other library objects."""

from __future__ import annotations

from leakcheck import libraries
from leakcheck.lineage.provenance import Tag, among
from leakcheck.lineage.trace import Choice, Score
from leakcheck.python.objects import Method
from leakcheck.python.values import Items, Mapping, Value
from leakcheck.semantics.models import applying, methods
from leakcheck.semantics.objects import Configured, Estimator, estimator_of
from leakcheck.semantics.run import Run
from leakcheck.semantics.values import Data, scalar, unknown
from leakcheck.syntax import Site


def estimator_attribute(run: Run, site: Site, estimator: Estimator, name: str) -> Value:
    choice = methods.recalled(estimator, "choice")
    chosen = frozenset({choice} if choice else ())
    kind = methods.trait_of(estimator, "methods") or "estimator"
    meaning = libraries.attribute(kind, name) or libraries.attribute("estimator", name)
    if meaning == "best_model":
        return estimator.recall("best") or unknown(f"the attribute `{name}` is not known", site)
    if meaning == "best_row" and choice:
        choice.read_at = site
    if meaning == "best_settings":
        return Mapping({}, exact=False, provenance=chosen)
    if meaning in ("best_row", "best_round"):
        return scalar(chosen)
    if meaning == "best_score":
        return _winning_score(run, site, estimator).with_provenance(chosen)
    if meaning == "results":
        return estimator.recall("results") or scalar()
    if meaning in ("steps", "named_steps"):
        return _steps(estimator, as_pairs=meaning == "steps")
    if meaning == "itself" or (meaning == "inner" and estimator.kind == "transformer"):
        return estimator
    if meaning == "learned_for_rows" and (step := applying.step_of(run, estimator)):
        return Data(step.data.rows, provenance=applying.learned_by(run, estimator).provenance)
    if meaning == "learned":
        return applying.learned_by(run, estimator)
    if any(libraries.method(kind, name) for kind in ("estimator", "keras")):
        return Method(estimator, name)
    lost = unknown(f"the attribute `{name}` is not known", site)
    # If it is called, it is a part of the network.
    lost.stand_in = estimator if estimator.kind == "network" else None
    option = estimator.api.renames.get(name, name) if estimator.api else name
    return estimator.options.get(option) or lost


def _winning_score(run: Run, site: Site, searcher: Estimator) -> Data:
    results = searcher.recall("results") or searcher.recall("monitored") or scalar()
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
    value = owner.option(name) or unknown(f"the attribute `{name}` is not known", site)
    if libraries.attribute(owner.api.traits.get("methods", ""), name) == "best_score":
        for choice in among(value.full_provenance, Choice):
            choice.read_at = choice.read_at or site
    return value
