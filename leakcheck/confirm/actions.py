"""Where in the program each intervention acts."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import libcst as cst

from leakcheck.confirm.probes import Probes, Unmeasurable, called_name, descendants, find
from leakcheck.confirm.runtime.protocol import Probe
from leakcheck.lineage.provenance import among
from leakcheck.lineage.table import Table
from leakcheck.lineage.trace import Score, Step
from leakcheck.queries.mistake import Mistake
from leakcheck.syntax import Site

_AMONG_CANDIDATES = ("extreme", "comparison", "objective", "sweep")
_FORMULA_LINES = 3
_MOVING_ROWS = ("sample", "sort_values", "dropna", "query", "drop_duplicates", "merge")
_ON_THE_WAY = ("transform", "scale", "normalize", "shuffle", "resample")
_SAMPLING = ("fit_resample", "fit_sample")
_WINDOWS = ("rolling", "shift", "diff", "pct_change", "bfill", "backfill", "interpolate", "roll")


class Action(NamedTuple):
    """The fields of a `Plan` that differ from one intervention to the next."""

    sites: Sequence[Probe | None] = ()
    variant: str = ""
    calls_on_the_way: Sequence[Probe | None] = ()
    tables_on_the_way: Sequence[Probe] = ()
    selections: Sequence[Probe] = ()
    products: Sequence[Probe] = ()
    remark: str = ""


def locate_action(intervention: str, mistake: Mistake, score: Score, probes: Probes) -> Action:
    locate = _ACTIONS.get(intervention)
    return locate(mistake, score, probes) if locate else Action()


def _step(mistake: Mistake) -> Step:
    step = mistake.step or mistake.cause
    assert isinstance(step, Step)
    return step


def _refit(mistake: Mistake, score: Score, probes: Probes) -> Action:
    own, fit = _step(mistake), score.fit or mistake.fit
    steps = _formula(own, fit.features) if fit else [own]
    with probes.passively():
        calls = [
            probes.call(site)
            for site in probes.sites
            if (called_name(site.node) or "").endswith(_ON_THE_WAY)
            and all(site != step.site for step in steps)
        ]
    tables = _tables_on_the_way(probes)
    sites, selections, products = [], [], []
    for step in steps:
        # One finding stands for all calls of a helper, so the probes ask for no callers.
        if not (factor := _summed_factor(step.site.node)):
            sites.append(probes.call(step.site))
        if step.kind == "statistic" and called_name(step.site.node) != "transform":
            bases = [] if factor else _subscripted(step.site.node)
            selections += [probes.value(step.site.at(base), kind="cut") for base in bases]
        if grouping := find(step.site, lambda node: called_name(node) == "groupby"):
            tables += [probes.value(grouping.at(t)) for t in [_receiver(grouping.node)] if t]
    for site in dict.fromkeys([*(step.site for step in steps), *_beside(own, steps)]):
        if factor := _summed_factor(site.node):
            products.append(probes.value(site.at(factor)))
    grouping = find(own.site, lambda node: called_name(node) == "groupby")
    label = score.labels.column if score.labels else None
    keys = grouping.text.partition(".groupby(")[2] if grouping else ""
    variant = "by-label" if any(f"{q}{label}{q}" in keys for q in "'\"") else ""
    return Action(sites, variant, calls, tables, selections, products, _together(steps))


def _formula(step: Step, features: Table) -> list[Step]:
    """The statistics that make one formula with a step, such as the two means of a t-test.

    Undoing one of them alone would leave half of the leak, or distort the result.
    """

    def columns(mark: Step) -> set[object]:
        return {name for name, column in features.columns.items() if mark in column.provenance}

    def belongs(other: Step) -> bool:
        if other.site.block is not step.site.block or not step.kind == other.kind == "statistic":
            return False
        distance = abs(other.site.location.line - step.site.location.line)
        pairs = ((step, other), (other, step))
        feeds = any(
            a.site == mark.site for a, b in pairs for mark in among(b.data.full_provenance, Step)
        )
        alike = (step.supervised, step.is_minor) == (other.supervised, other.is_minor) or columns(
            step
        )
        is_near = distance <= _FORMULA_LINES and alike and not feeds
        return columns(other) == columns(step) and bool(is_near or not distance)

    others = [other for other in among(features.full_provenance, Step) if belongs(other)]
    return sorted({s.site: s for s in [*others, step]}.values(), key=lambda s: s.site.span)


def _together(steps: list[Step]) -> str:
    lines = sorted({step.site.location.line for step in steps})
    listed = f"line{'s' * (len(lines) > 1)} {', '.join(map(str, lines))}"
    return f"the statistics of {listed} are undone together" if len(steps) > 1 else ""


def _beside(own: Step, steps: list[Step]) -> Iterator[Site]:
    """The nodes on the lines of a statistic's formula."""
    lines = {step.site.location.line for step in steps if own.kind == "statistic"}
    for statement in dict.fromkeys(step.site.statement for step in steps):
        sites = (Site(own.site.block, statement, node) for node in descendants(statement))
        yield from (s for s in sites if _summed_factor(s.node) and s.location.line in lines)


def _summed_factor(node: cst.CSTNode) -> cst.CSTNode | None:
    """The right side of a matrix product, whose rows it sums over."""
    match node:
        case cst.BinaryOperation(operator=cst.MatrixMultiply()):
            return node.right
        case cst.Call(args=[*_, last]) if called_name(node) in ("dot", "matmul"):
            return last.value
    return None


def _subscripted(call: cst.CSTNode) -> Iterator[cst.CSTNode]:
    """The tables that a call is given a part of, as `X` in `X[y == 1].mean()`."""
    if isinstance(call, cst.Call):
        for node in [call.func, *(argument.value for argument in call.args)]:
            while isinstance(node, (cst.Subscript, cst.Attribute)):
                if _losing_rows(node):
                    yield node.value
                node = node.value


def _tables_on_the_way(probes: Probes) -> list[Probe]:
    with probes.passively():
        return [probes.value(s.at(node)) for s in probes.sites if (node := _losing_rows(s.node))]


def _losing_rows(node: cst.CSTNode) -> cst.CSTNode | None:
    """The table whose rows a node may filter or reorder."""
    match node:
        case cst.Subscript(slice=[cst.SubscriptElement(slice=cst.Index(value=key)), *_]):
            picks_columns = isinstance(key, (cst.BaseString, cst.List, cst.BaseNumber))
            return None if picks_columns else node.value
    return _receiver(node) if called_name(node) in _MOVING_ROWS else None


def _reuse(mistake: Mistake, score: Score, probes: Probes) -> Action:
    own, fit = _step(mistake), score.fit or mistake.fit
    trained = among(fit.features.full_provenance, Step) if fit else []
    steps = [step for step in _formula(own, score.features) if step not in trained]
    sites = []
    for again in steps:
        alike = [step for step in trained if step.name == again.name]
        alike.sort(
            key=lambda step: (
                step is not again.earlier,
                step.site != again.site,
                step.data.column != again.data.column,
                -step.order,
            )
        )
        if not (first := next(iter(alike), again.earlier)):
            raise Unmeasurable("the training part has no such fit that could be used instead")
        sites += [probes.call(step.site, step.context) for step in (again, first)]
    return Action(sites, remark=_together(steps))


def _resample(mistake: Mistake, score: Score, probes: Probes) -> Action:
    step, split = _step(mistake), score.split or mistake.split
    if split and step.order > split.order:
        variant = "held-out"
    elif step.kind == "undersampler" or called_name(step.site.node) in _SAMPLING:
        variant = "sampler"
    else:
        call = probes.call(step.site)
        return Action([call] if call else [], "copies")
    return Action([probes.call(step.site, step.context)], variant)


def _blank(mistake: Mistake, score: Score, probes: Probes) -> Action:
    site = mistake.site
    if mistake.fit and site == mistake.fit.site:
        return Action()
    for node in descendants(site.statement):
        if isinstance(node, cst.Assign) and site.node in (node, *(t.target for t in node.targets)):
            is_column = isinstance(node.targets[0].target, cst.Subscript)
            return Action([probes.value(site.at(node.value))], "column" if is_column else "table")
    return Action([probes.value(site)], "table")


def _hide(mistake: Mistake, score: Score, probes: Probes) -> Action:
    step = _step(mistake)
    site = find(step.site, lambda node: called_name(node) in _WINDOWS) or step.site
    if called_name(site.node) == "rolling":
        window = site.node
        site = find(site.at(site.statement), lambda node: _receiver(node) is window) or site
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
    is_hard = score.needs_scores and score.got_predicted_labels and not score.swapped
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
    split = mistake.split
    shuffles = [d.site for d in split.draws if d.site != split.site] if split else []
    return Action(
        calls_on_the_way=[probes.call(site) for site in shuffles],
        tables_on_the_way=[probes.value(table) for table in tables] + _tables_on_the_way(probes),
    )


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
