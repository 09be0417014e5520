"""From a mistake to the probes that its intervention needs."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

import libcst as cst

from leakcheck.confirm.probes import Probes, Unmeasurable, called_name, descendants
from leakcheck.confirm.runtime.protocol import Cut, Plan, Probe, ScorePlan, SplitPlan
from leakcheck.rule import Mistake, Rule
from leakcheck.sources import Site
from leakcheck.trace import Score, Split, Step

_MOST_SCORES = 6
_OWN_SPLIT = ("_split", "vary_seed")
"""Interventions that act on the mistake's split, whichever split a score rests on."""
_AMONG_CANDIDATES = ("extreme", "comparison", "objective", "sweep")
_HINTS = [
    *((name, rf"(?<![a-z]){name}") for name in "rmse mse mae mape r2 f1 precision recall".split()),
    ("error_rate", r"!="),
    ("accuracy", r"==|(?<![a-z])acc"),
    ("roc_auc", r"(?<![a-z])auc"),
    ("rmse", r"sqrt\("),
    ("mae", r"abs\("),
    ("loss", r"loss|err"),
]
_ON_THE_WAY = ("transform", "scale", "normalize", "shuffle", "resample")
_MOVING_ROWS = ("sample", "sort_values", "dropna", "query", "drop_duplicates", "merge")
_WINDOWS = ("rolling", "shift", "diff", "pct_change", "bfill", "backfill", "interpolate", "roll")


class Action(NamedTuple):
    sites: Sequence[Probe | None] = ()
    variant: str = ""
    calls_on_the_way: Sequence[Probe | None] = ()
    tables_on_the_way: Sequence[Probe] = ()


def plan(rule: Rule, mistake: Mistake, probes: Probes) -> list[tuple[Score, Plan]]:
    """One plan for each score by which the mistake could be measured, the best first."""
    plans, refusals = [], []
    for score in _scores(mistake)[:_MOST_SCORES]:
        try:
            plans.append((score, _plan(rule, mistake, score, probes)))
        except Unmeasurable as error:
            refusals.append(str(error))
    if not plans:
        raise Unmeasurable(next(iter(refusals), "no score was found that this could change"))
    return plans


def _scores(mistake: Mistake) -> list[Score]:
    scores = [*mistake.scores, *(mistake.choice.scores if mistake.choice else ())]
    usable = [score for score in dict.fromkeys(scores) if score.how not in ("monitor", "loss")]
    return sorted(
        usable,
        key=lambda score: (
            not score.reported,
            bool(mistake.split) and score.split is not mistake.split,
            score.metric in ("confusion_matrix", "classification_report"),
        ),
    )


def _plan(rule: Rule, mistake: Mistake, score: Score, probes: Probes) -> Plan:
    name = rule.intervention
    own_first = name.endswith(_OWN_SPLIT)
    split = (mistake.split or score.split) if own_first else (score.split or mistake.split)
    draws = list(split.draws) if split else []
    if name == "vary_seed" and mistake.draw:
        draws, split = [mistake.draw], split if mistake.draw.of_rows else None
    action = _ACTIONS.get(name, lambda *_: Action())(mistake, score, probes)
    if not all(action.sites):
        raise Unmeasurable("the mistake is not made by a call that could be run differently")
    fit = score.fit or mistake.fit
    rivals = mistake.choice.scores if mistake.choice else ()
    return Plan(
        intervention=name,
        has_evidence=mistake.level != "note",
        variant=action.variant,
        score=_score(score, probes),
        split=_split(split, probes) if split else None,
        draws=[probe for draw in draws if (probe := probes.call(draw.site, draw.context))],
        fit=probes.call(fit.site, fit.context) if fit else None,
        sites=[site for site in action.sites if site],
        calls_on_the_way=[call for call in action.calls_on_the_way if call],
        tables_on_the_way=list(action.tables_on_the_way),
        rivals=_distinct([_score(rival, probes) for rival in rivals if rival.how != "monitor"]),
        column=mistake.column or (mistake.fact.column if mistake.fact else None),
    )


def _distinct(scores: list[ScorePlan]) -> list[ScorePlan]:
    return list({repr((score["call"], score["value"])): score for score in scores}.values())


def _score(score: Score, probes: Probes) -> ScorePlan:
    site, context = score.site, score.context
    is_call = score.how in ("metric", "method", "cross-validation", "search")
    call = probes.call(site, context) if is_call else None
    prediction = score.prediction
    return ScorePlan(
        how=score.how,
        metric=_hint(site) if score.how == "arithmetic" else score.metric,
        call=call,
        value=None if call else probes.value(site, context),
        operands=[] if call else [probes.value(site.at(n), context) for n in _operands(site.node)],
        prediction=probes.call(prediction.site, prediction.context) if prediction else None,
        in_folds=score.in_folds and any(loop.over == "folds" for loop in context.loops),
    )


def _hint(formula: Site) -> str:
    """What its line suggests that a formula computes. Its value has the last word."""
    line = formula.block.lines.text(formula.location.line).lower()
    return next((name for name, signs in _HINTS if re.search(signs, line)), "score")


def _operands(formula: cst.CSTNode) -> list[cst.CSTNode]:
    found: list[cst.CSTNode] = []
    for node in descendants(formula):
        match node:
            case cst.BinaryOperation():
                found += [node.left, node.right]
            case cst.Comparison():
                found += [node.left, *(target.comparator for target in node.comparisons)]
            case cst.Arg() | cst.Attribute(attr=cst.Name(value="best_score_" | "cv_results_")):
                found.append(node.value)
    return [n for n in found if isinstance(n, (cst.Name, cst.Attribute, cst.Subscript, cst.Call))]


def _split(split: Split, probes: Probes) -> SplitPlan:
    site, context = split.site, split.context
    if split.how == "splitter":
        site = _find(site, lambda node: called_name(node) == "split") or site
    cuts = []
    for part, held in split.cuts:
        if call := probes.call(part):
            cuts.append(Cut(probe=call, held=held, is_call=True))
        elif isinstance(part.node, cst.Subscript):
            table = probes.value(part.at(part.node.value), kind="cut")
            cuts.append(Cut(probe=table, held=held, is_call=False))
    is_library = split.how in ("function", "splitter", "cross-validation", "search", "built-in")
    call = probes.call(site, context) if is_library else None
    return SplitPlan(how=split.how, call=call, cuts=[] if call else cuts)


def _find(site: Site, wanted: Callable[[cst.CSTNode], bool]) -> Site | None:
    return next((site.at(node) for node in descendants(site.node) if wanted(node)), None)


def _step(mistake: Mistake) -> Step:
    step = mistake.step or mistake.cause
    assert isinstance(step, Step)
    return step


def _refit(mistake: Mistake, score: Score, probes: Probes) -> Action:
    step = _step(mistake)
    with probes.passively():
        calls = [
            probes.call(site)
            for site in probes.sites
            if (called_name(site.node) or "").endswith(_ON_THE_WAY) and site != step.site
        ]
        tables = [probes.value(s.at(n)) for s in probes.sites if (n := _losing_rows(s.node))]
    # One finding stands for all calls of a helper, so the probe asks for no callers.
    return Action([probes.call(step.site)], calls_on_the_way=calls, tables_on_the_way=tables)


def _losing_rows(node: cst.CSTNode) -> cst.CSTNode | None:
    """The table whose rows a node may filter or reorder."""
    match node:
        case cst.Subscript(slice=[cst.SubscriptElement(slice=cst.Index(value=key)), *_]):
            return (
                None if isinstance(key, (cst.BaseString, cst.List, cst.BaseNumber)) else node.value
            )
    return _receiver(node) if called_name(node) in _MOVING_ROWS else None


def _reuse(mistake: Mistake, score: Score, probes: Probes) -> Action:
    again, fit = _step(mistake), score.fit or mistake.fit
    marks = fit.features.all_marks if fit else ()
    alike = [m for m in marks if isinstance(m, Step) and m.name == again.name and m is not again]
    alike.sort(key=lambda step: (step.data.column != again.data.column, -step.order))
    if not (first := again.earlier if again.earlier in alike else next(iter(alike), again.earlier)):
        raise Unmeasurable("the training part has no such fit that could be used instead")
    return Action([probes.call(step.site, step.context) for step in (again, first)])


def _resample(mistake: Mistake, score: Score, probes: Probes) -> Action:
    step, split = _step(mistake), score.split or mistake.split
    if split and step.order > split.order:
        variant = "held-out"
    elif step.kind == "undersampler" or called_name(step.site.node) in (
        "fit_resample",
        "fit_sample",
    ):
        variant = "sampler"
    else:
        call = probes.call(step.site)
        return Action([call] if call else [], "copies")
    return Action([probes.call(step.site, step.context)], variant)


def _blank(mistake: Mistake, score: Score, probes: Probes) -> Action:
    site = mistake.site
    for node in descendants(site.statement):
        if isinstance(node, cst.Assign) and site.node in (node, *(t.target for t in node.targets)):
            is_column = isinstance(node.targets[0].target, cst.Subscript)
            return Action([probes.value(site.at(node.value))], "column" if is_column else "table")
    return Action([probes.value(site)], "table")


def _hide(mistake: Mistake, score: Score, probes: Probes) -> Action:
    step = _step(mistake)
    site = _find(step.site, lambda node: called_name(node) in _WINDOWS) or step.site
    if called_name(site.node) == "rolling":
        window = site.node
        site = _find(site.at(site.statement), lambda node: _receiver(node) is window) or site
    label = score.labels.column if score.labels else None
    return Action([probes.call(site)], "of-label" if label and step.data.column == label else "")


def _receiver(node: cst.CSTNode) -> cst.CSTNode | None:
    match node:
        case cst.Call(func=cst.Attribute(value=cst.Subscript(value=owner) | owner)):
            return owner
    return None


def _drop(mistake: Mistake, score: Score, probes: Probes) -> Action:
    fit = mistake.fit or score.fit
    if fit and fit.model.incremental and any(loop.over == "folds" for loop in fit.context.loops):
        return Action(variant="rebuild")
    return Action([probes.call(fit.site, fit.context) if fit else None])


def _choose(mistake: Mistake, score: Score, probes: Probes) -> Action:
    choice = mistake.choice
    if not choice or choice.how in _AMONG_CANDIDATES:
        if choice and score not in choice.scores:
            raise Unmeasurable("the candidates' own scores cannot be read")
        return Action()
    source = choice.scores[0]
    if score in choice.scores:
        raise Unmeasurable("no later score shows what the choice is worth")
    if choice.how != "search":
        return Action([probes.call(source.site, source.context)], "within-call")
    model = score.fit.model if score.fit and not score.fit.search else None
    if model and choice not in model.shaped_by and "**" not in model.site.text:
        raise Unmeasurable("the search's winner is typed in by hand, so no run can choose again")
    return Action([probes.call(source.site, source.context)], "searched")


def _recompute(mistake: Mistake, score: Score, probes: Probes) -> Action:
    if mistake.slip:
        return Action(variant=mistake.slip.how)
    is_hard = score.needs_scores and score.got_hard_labels and not score.swapped
    return Action(variant="hard-labels" if is_hard else "swapped")


def _remember(mistake: Mistake, score: Score, probes: Probes) -> Action:
    """The column of subjects or times may be gone by the split, so see it where it still is."""
    tables = []
    for site in probes.sites:
        name = called_name(site.node) or ""
        if name.startswith("read_") or name == "DataFrame":
            tables.append(site)
        elif name in ("drop", "pop", "groupby") and (owner := _receiver(site.node)):
            tables.append(site.at(owner))
    return Action(tables_on_the_way=[probes.value(table) for table in tables])


_ACTIONS: dict[str, Callable[[Mistake, Score, Probes], Action]] = {
    "refit_step": _refit,
    "reuse_training_fit": _reuse,
    "resample_training_rows": _resample,
    "blank_column": _blank,
    "hide_future": _hide,
    "drop_scored_rows": _drop,
    "choose_on_other_rows": _choose,
    "recompute_metric": _recompute,
    "chronological_split": _remember,
    "group_split": _remember,
}
