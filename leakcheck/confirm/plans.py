"""From a mistake to the probes that its intervention needs."""

from __future__ import annotations

import re

import libcst as cst

from leakcheck.confirm.actions import locate_action
from leakcheck.confirm.probes import Probes, Unmeasurable, called_name, descendants, find
from leakcheck.confirm.runtime.protocol import Cut, Plan, Probe, ScorePlan, SplitPlan
from leakcheck.lineage.trace import Draw, Score, Split
from leakcheck.policy.catalogue import Rule
from leakcheck.queries.mistake import Mistake
from leakcheck.syntax import Site

_MOST_SCORES = 6
_OWN_SPLIT = ("_split", "vary_seed")
"""Interventions that act on the mistake's split, whichever split a score rests on."""
_SCOPES = (cst.FunctionDef, cst.ClassDef)
_SHUFFLES = ("shuffle", "sample")
_HINTS = [
    *((name, rf"(?<![a-z]){name}") for name in "rmse mse mae mape r2 f1 precision recall".split()),
    ("error_rate", r"!="),
    ("accuracy", r"==|(?<![a-z])acc"),
    ("roc_auc", r"(?<![a-z])auc"),
    ("rmse", r"sqrt\("),
    ("mae", r"abs\("),
    ("mse", r"\*\* ?2"),
    ("loss", r"loss|err"),
]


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
    usable = [s for s in dict.fromkeys(scores) if s.how not in ("monitor", "loss", "tally")]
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
    action = locate_action(name, mistake, score, probes)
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
        draws=[probe for draw in draws for probe in _draw(draw, probes) if probe],
        fit=probes.call(fit.site, fit.context) if fit else None,
        sites=[site for site in action.sites if site],
        calls_on_the_way=[call for call in action.calls_on_the_way if call],
        tables_on_the_way=list(action.tables_on_the_way),
        selections=list(action.selections),
        products=list(action.products),
        remark=action.remark,
        rivals=_distinct([_score(r, probes) for r in rivals if r.how not in ("monitor", "tally")]),
        column=mistake.column or (mistake.fact.column if mistake.fact else None),
    )


def _draw(draw: Draw, probes: Probes) -> list[Probe | None]:
    twins = _twins(draw.site, probes) if called_name(draw.site.node) in _SHUFFLES else []
    return [probes.call(draw.site, draw.context), *map(probes.call, twins)]


def _twins(site: Site, probes: Probes) -> list[Site]:
    """The calls that treat one other table just like this one, as features and labels need."""

    def form(call: Site) -> list[str] | None:
        if not isinstance(call.node, cst.Call) or sum(not a.keyword for a in call.node.args) > 1:
            return None
        options = [call.at(a.value).text for a in call.node.args if a.keyword]
        return [called_name(call.node) or "", *options]

    alike = (s for s in probes.sites if s != site and called_name(s.node) == called_name(site.node))
    return [other for other in alike if form(other) and form(other) == form(site)]


def _distinct(scores: list[ScorePlan]) -> list[ScorePlan]:
    return list({repr((score["call"], score["value"])): score for score in scores}.values())


def _score(score: Score, probes: Probes) -> ScorePlan:
    site, context, how = score.site, score.context, str(score.how)
    if isinstance(site.node, cst.AugAssign):
        site, how = _per_row(site, site.node), "per-row"
    is_call = score.how in ("metric", "method", "cross-validation", "search")
    call = probes.call(site, context) if is_call else None
    prediction = score.prediction
    is_in_fold_loop = any(loop.over == "folds" for loop in context.loops)
    return ScorePlan(
        how=how,
        metric=_hint(site) if score.how == "arithmetic" else score.metric,
        call=call,
        value=None if call else probes.value(site, context),
        operands=[] if call else [probes.value(site.at(n), context) for n in _operands(site.node)],
        prediction=probes.call(prediction.site, prediction.context) if prediction else None,
        averaged=how == "per-row" or (score.in_folds and is_in_fold_loop),
    )


def _per_row(site: Site, tally: cst.AugAssign) -> Site:
    """What a loop adds up for each row: an error, or whether a condition holds."""
    if not isinstance(tally.value, cst.BaseNumber):
        return site.at(tally.value)
    for node in reversed(list(descendants(site.statement))):
        if isinstance(node, cst.If) and tally in descendants(node.body):
            if isinstance(node.test, cst.Comparison):
                return site.at(node.test)
            break
    raise Unmeasurable("the score is counted up in a way that cannot be followed")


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


def _cuts(split: Split, probes: Probes) -> dict[Site, bool]:
    """Those that the analysis found, and any other subscript with the very same key."""

    def key(site: Site) -> tuple[object, ...] | None:
        if not isinstance(site.node, cst.Subscript):
            return None
        scope = site.statement if isinstance(site.statement, _SCOPES) else site.block.source
        return scope, site.at(site.node.slice[0].slice).text

    sides = {key(site): held for site, held in split.cuts if key(site)}
    alike = {site: sides[key(site)] for site in probes.sites if sides and key(site) in sides}
    return alike | dict(split.cuts)


def _split(split: Split, probes: Probes) -> SplitPlan:
    site, context = split.site, split.context
    if split.how == "splitter":
        site = find(site, lambda node: called_name(node) == "split") or site
    cuts = []
    for part, held in _cuts(split, probes).items():
        if call := probes.call(part):
            cuts.append(Cut(probe=call, held=held, is_call=True))
        elif isinstance(part.node, cst.Subscript):
            table = probes.value(part.at(part.node.value), kind="cut")
            cuts.append(Cut(probe=table, held=held, is_call=False))
    is_library = split.how in ("function", "splitter", "cross-validation", "search", "built-in")
    call = probes.call(site, context) if is_library else None
    twins = map(probes.call, _twins(site, probes) if split.how == "function" else ())
    is_ordered = split.data.facts.keys() & {"timed", "dated", "sorted"} or split.by_time
    is_fixed = split.how in ("slice", "function") and not (split.draws or split.repeated)
    return SplitPlan(
        call=call,
        twins=[twin for twin in twins if twin],
        cuts=[] if call else cuts,
        may_move=is_fixed and not is_ordered,
        moves=False,
    )
