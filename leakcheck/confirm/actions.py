"""From a finding to its undos: which operator acts, where, and on which scores."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import libcst as cst

from leakcheck.confirm.plans import Planner
from leakcheck.confirm.probes import Unmeasurable, descendants
from leakcheck.confirm.runtime.plan import Undo
from leakcheck.confirm.runtime.protocol import Probe
from leakcheck.core.finding import Finding
from leakcheck.driver.engine import Diagnosis
from leakcheck.lineage.provenance import among
from leakcheck.lineage.trace import Fit, Step
from leakcheck.queries.leaks import leaks
from leakcheck.queries.mistake import Mistake

_AMONG_CANDIDATES = ("extreme", "comparison", "objective", "sweep")
Fields = dict[str, Any]
"""Those of an `Undo` that differ from one intervention to the next."""


@dataclass
class Case:
    """One finding, as `confirm` goes about it."""

    finding: Finding
    mistake: Mistake
    is_suspected: bool
    """It is listed only if the rows show it."""
    undos: list[int] = field(default_factory=list)
    refusal: str = ""
    formula: list[Case] = field(default_factory=list)
    """The findings that make one formula with it, itself included."""

    @property
    def is_serious(self) -> bool:
        return self.finding.level != "note"


def plan_cases(
    diagnoses: Sequence[Diagnosis], planner: Planner, named: dict[str, str]
) -> list[Case]:
    """`named` has the columns that the user gave, by the interventions that need them."""
    cases = []
    for rule, mistake, finding in diagnoses:
        cases.append(case := Case(finding, mistake, rule.needs_data or mistake.is_suspected))
        for each in (mistake, *mistake.alike):
            try:
                _add(case, _undo(rule.intervention, each, case, planner, named), planner)
            except Unmeasurable as refusal:
                case.refusal = str(refusal)
    for case in cases:
        case.formula = [other for other in cases if other is case or _is_one_formula(case, other)]
    return cases


def _add(case: Case, undo: Undo, planner: Planner) -> None:
    def key(each: Undo) -> object:
        split = None if each["operator"] in ("refit_step", "resample_at_fit") else each["split"]
        return each["operator"], each["variant"], each["sites"], each["products"], split

    undos = planner.plan["undos"]
    if known := next((undos[at] for at in case.undos if key(undos[at]) == key(undo)), None):
        known["scores"] = list(dict.fromkeys(known["scores"] + undo["scores"]))
        known["rivals"] = list(dict.fromkeys(known["rivals"] + undo["rivals"]))
    else:
        case.undos.append(len(undos))
        undos.append(undo)


def new_undo(operator: str, **fields: Any) -> Undo:
    plain: Any = dict.fromkeys(("scores", "rivals", "sites", "selections", "products"), [])
    plain |= {"variant": "", "split": None, "column": None, "evidence": "code"}
    undo: Undo = plain | fields | {"operator": operator}
    return undo


def _undo(name: str, mistake: Mistake, case: Case, planner: Planner, named: dict[str, str]) -> Undo:
    if name not in _ACTIONS:
        raise Unmeasurable("`confirm` has no way to undo this kind of mistake")
    fields: Fields = {
        "operator": name,
        "split": planner.split(mistake.split),
        "scores": planner.scores(mistake.scores),
        "column": mistake.column or (mistake.fact.column if mistake.fact else None),
        "evidence": "none" if case.is_suspected else "code" if case.is_serious else "hint",
    }
    if name in named:
        fields |= {"column": named[name], "variant": "named", "evidence": "code"}
    fields |= _ACTIONS[name](mistake, planner)
    if not all(fields.get("sites", ())):
        raise Unmeasurable("the mistake is not made by a call that could be run differently")
    if not fields.get("rivals") and name != "recompute_metric":
        fields["scores"] = fields["scores"] + planner.named
    return new_undo(**fields)


def _is_one_formula(case: Case, other: Case) -> bool:
    """Whether two statistics go into the same columns side by side, as the means of a t-test do.

    Undoing one of them alone would leave half of the leak, or distort the result.
    """
    one, two, scores = case.mistake.step, other.mistake.step, case.mistake.scores
    is_alike = (case.finding.code, case.finding.level) == (other.finding.code, other.finding.level)
    if not (one and two and scores and is_alike and one.kind == two.kind == "statistic"):
        return False
    features = scores[0].features

    def columns(step: Step) -> set[object]:
        return {name for name, column in features.columns.items() if step in column.provenance}

    feeds = any(a.site == s.site for a, b in ((one, two), (two, one)) for s in b.inputs)
    return two in features.full_provenance and columns(one) == columns(two) and not feeds


def _step(mistake: Mistake) -> Step:
    step = mistake.step or mistake.cause
    if not isinstance(step, Step):
        raise Unmeasurable("no step was found that could be run differently")
    return step


def _is_a_loop(fit: Fit | None) -> bool:
    """Whether the model is trained batch by batch, with no call that gets all its rows."""
    return bool(
        fit
        and isinstance(fit.site.node, cst.Call)
        and fit.model.incremental
        and not fit.site.node.args
    )


def _refit(mistake: Mistake, planner: Planner) -> Fields:
    step, probes = _step(mistake), planner.probes
    site, labels = step.site, mistake.fit.labels if mistake.fit else None
    spoilt = (leak for t in planner.traces for leak in leaks(t) if leak.step.site == site)
    fields: Fields = {
        "scores": planner.scores(score for leak in spoilt for score in leak.holdout.scores),
        "variant": "filter" if step.is_minor else "",
        "column": labels.column if labels and isinstance(labels.column, str) else None,
    }
    for node in descendants(site.node):  # the program waits before it, so its tables can be seen
        probes.call(site.at(node))
    if factor := _summed_factor(site.node):
        return fields | {"products": [probes.value(site.at(factor))]}
    tables = _subscripted(site.node) if step.kind == "statistic" else ()
    # One finding stands for all calls of a helper, so the probes ask for no callers.
    selections = [probes.value(site.at(table), kind="cut") for table in tables]
    return fields | {"sites": [probes.call(site)], "selections": selections}


def _summed_factor(node: cst.CSTNode) -> cst.CSTNode | None:
    """The right side of a matrix product, whose rows it sums over."""
    match node:
        case cst.BinaryOperation(operator=cst.MatrixMultiply()):
            return node.right
        case cst.Call(func=cst.Attribute(attr=cst.Name(value="dot" | "matmul")), args=[*_, last]):
            return last.value
    return None


def _subscripted(call: cst.CSTNode) -> Iterator[cst.CSTNode]:
    """The tables that a call is given a part of, as `X` in `X[y == 1].mean()`."""
    if isinstance(call, cst.Call):
        for node in [call.func, *(argument.value for argument in call.args)]:
            while isinstance(node, (cst.Subscript, cst.Attribute)):
                if isinstance(node, cst.Subscript):
                    yield node.value
                node = node.value


def _reuse(mistake: Mistake, planner: Planner) -> Fields:
    again, fit = _step(mistake), mistake.fit or next((s.fit for s in mistake.scores), None)
    tables = [table for table in (fit.features, fit.labels) if table] if fit else []
    trained = [step for table in tables for step in among(table.full_provenance, Step)]
    alike = [step for step in trained if step.name == again.name]
    alike.sort(
        key=lambda step: (
            step is not again.earlier,
            step.site != again.site,
            step.data.column != again.data.column,
            -step.order,
        )
    )
    if not (firsts := [*alike, *filter(None, [again.earlier])]):
        raise Unmeasurable("the training part has no such fit that could be used instead")
    likeliest, *others = {repr(probe): probe for probe in map(planner.call, firsts)}.values()
    return {
        "sites": [planner.call(again), likeliest, *filter(None, others)],
        "scores": _after(again, mistake, planner),
    }


def _after(step: Step, mistake: Mistake, planner: Planner) -> list[int]:
    """The scores of rows that a step has shaped."""
    scores = (score for trace in planner.traces for score in trace.scores if score.split)
    shaped = [score for score in scores if step in score.features.full_provenance]
    return planner.scores([*mistake.scores, *shaped])


def _resample(mistake: Mistake, planner: Planner) -> Fields:
    step, split = _step(mistake), mistake.split
    is_by_sampler = step.model is not None or step.labels is not None
    variant = "held-out" if split and step.order > split.order else step.kind
    if variant == "oversampler" and not is_by_sampler:
        stack = planner.probes.call(step.site)
        return {"operator": "group_copies", "sites": [stack] if stack else []}
    in_loop = _is_a_loop(mistake.fit) and variant != "held-out"
    operator = "resample_at_split" if in_loop else "resample_at_fit"
    return {"operator": operator, "variant": variant, "sites": [planner.call(step)]}


def _blank(mistake: Mistake, planner: Planner) -> Fields:
    site, value = mistake.site, planner.probes.value
    if mistake.fit and site == mistake.fit.site:
        return {}
    for node in descendants(site.statement):
        if isinstance(node, cst.Assign) and site.node in (node, *(t.target for t in node.targets)):
            is_column = isinstance(node.targets[0].target, cst.Subscript)
            return {"sites": [value(site.at(node.value))], "variant": "column" if is_column else ""}
    return {"sites": [value(site)]}


def _hide(mistake: Mistake, planner: Planner) -> Fields:
    step, labels = _step(mistake), mistake.fit.labels if mistake.fit else None
    of_label = labels and labels.column and step.data.column == labels.column
    return {"sites": [planner.probes.call(step.site)], "variant": "of-label" if of_label else ""}


def _unseen(mistake: Mistake, planner: Planner) -> Fields:
    fit = mistake.fit or mistake.scores[0].fit
    folds = [loop for loop in fit.context.loops if loop.over == "folds"] if fit else []
    fields: Fields = {"operator": "predict_unseen", "sites": [planner.call(fit)]}
    if fit and fit.model.incremental and folds and fit.model.order < folds[0].order:
        return fields | {"operator": "rebuild_model", "variant": "loop" if _is_a_loop(fit) else ""}
    return fields | {"operator": "limit_loaders"} if _is_a_loop(fit) else fields


def _choose(mistake: Mistake, planner: Planner) -> Fields:
    if not (choice := mistake.choice):
        raise Unmeasurable("no choice was found that could be made again")
    source = choice.scores[0]
    finals = [score for score in mistake.scores if score not in choice.scores]
    if choice.how == "search":
        return {"operator": "limit_search", "sites": [planner.call(source)]}
    if (
        choice.how in _AMONG_CANDIDATES
        or not finals
        or source.how != "monitor"
        and choice.how != "threshold"
    ):
        return {"operator": "choose_again", "rivals": planner.scores(choice.scores)}
    scores = planner.scores(finals)
    return {"operator": "choose_on_half", "sites": [planner.call(source)], "scores": scores}


def _nest(mistake: Mistake, planner: Planner) -> Fields:
    return {"rivals": planner.scores(mistake.choice.scores if mistake.choice else ())}


def _vary(mistake: Mistake, planner: Planner) -> Fields:
    if mistake.draw and not mistake.draw.of_rows:
        return {"operator": "reseed_estimator", "sites": [planner.probes.call(mistake.draw.site)]}
    if mistake.draw:
        planner.draw(mistake.draw)
    return {}


def _recompute(mistake: Mistake, planner: Planner) -> Fields:
    if mistake.slip:
        return {"operator": "mend_sign", "variant": mistake.slip.how}
    score = mistake.scores[0]
    is_hard = score.needs_scores and score.got_predicted_labels and not score.swapped
    operator = "use_class_scores" if is_hard else "swap_arguments"
    return {"operator": operator, "sites": [planner.call(score)]}


def _transform(mistake: Mistake, planner: Planner) -> Fields:
    step, fit = _step(mistake), mistake.fit
    variant = "skipped" if fit and step in fit.features.full_provenance else "extra"
    return {"operator": "transform_alike", "sites": [planner.call(step)], "variant": variant}


def _unalter(mistake: Mistake, planner: Planner) -> Fields:
    """A test of the labels never holds, and an assignment by them goes to a copy."""
    site, value = mistake.site, planner.probes.value
    fields: Fields = {"operator": "hide_labels"}
    if isinstance(mistake.cause, Step):
        return fields | {"sites": [planner.probes.call(site)], "variant": "share"}
    for node in descendants(site.statement):
        match node:
            case cst.If(test=test) if site.node in (node, test):
                return fields | {"sites": [value(site.at(test))], "variant": "condition"}
            case cst.Assign(targets=[cst.AssignTarget(target=cst.Subscript() as target)]):
                if site.node in (node, target) and isinstance(target.value, cst.Name):
                    return fields | {"sites": [value(site.at(target.value))]}
    return {"operator": "score_raw_predictions"}


def _leave_gap(mistake: Mistake, planner: Planner) -> Fields:
    labels = (score.fit.labels for score in mistake.scores if score.fit and score.fit.labels)
    reach = max(step.reach for each in labels for step in among(each.full_provenance, Step))
    return {"operator": "gap_split", "variant": str(reach)}


def _resplit(mistake: Mistake, planner: Planner) -> Fields:
    return {}


def _at_its_call(mistake: Mistake, planner: Planner) -> Fields:
    sites: list[Probe | None] = [planner.probes.call(mistake.site)]
    return {"sites": sites}


_ACTIONS: dict[str, Callable[[Mistake, Planner], Fields]] = {
    "refit_step": _refit,
    "reuse_training_fit": _reuse,
    "resample_training_rows": _resample,
    "blank_column": _blank,
    "hide_future": _hide,
    "cross_validate": _unseen,
    "drop_scored_rows": _unseen,
    "choose_on_other_rows": _choose,
    "nest_search": _nest,
    "shuffle_split": _resplit,
    "stratify_split": _resplit,
    "chronological_split": _resplit,
    "group_split": _resplit,
    "group_duplicates": _resplit,
    "vary_seed": _vary,
    "recompute_metric": _recompute,
    "keep_last_batch": _at_its_call,
    "score_plain_rows": lambda mistake, planner: {"operator": "drop_augmentation"},
    "transform_both_parts": _transform,
    "score_unaltered_predictions": _unalter,
    "leave_gap": _leave_gap,
}
