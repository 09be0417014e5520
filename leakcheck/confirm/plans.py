"""From the Trace's splits and scores to the probes that watch them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

import libcst as cst

from leakcheck.confirm.probes import Probes, Unmeasurable, called_name, descendants, find
from leakcheck.confirm.runtime.plan import Cut, Plan, ScorePlan, SplitPlan
from leakcheck.confirm.runtime.protocol import Probe
from leakcheck.core.finding import Location
from leakcheck.lineage import purpose
from leakcheck.lineage.trace import Draw, Event, Fit, Score, Split, Trace
from leakcheck.queries.scoring import seen_in
from leakcheck.syntax import Site

T = TypeVar("T")
_BY_LIBRARY = ("function", "splitter", "cross-validation", "search", "built-in")
_BY_CALL = ("metric", "method", "cross-validation", "search", "monitor")
_COMPARED = {cst.Equal: "accuracy", cst.NotEqual: "error_rate"}


class Planner:
    """Builds the plan. Events that share their probes, as a loop's do, share an entry."""

    def __init__(self, traces: Sequence[Trace], probes: Probes, variable: str | None) -> None:
        self.traces, self.probes = traces, probes
        self.places: list[Location] = []
        """Where each score stands."""
        self.movable: set[int] = set()
        """The splits that hold out a fixed run of rows whose order means nothing."""
        self.named: list[int] = []
        """The scores that are the user's variable. If there are any, no others are shown."""
        self._numbers: dict[str, int] = {}
        self._chosen = {score for t in traces for choice in t.choices for score in choice.scores}
        self.plan = Plan(
            splits=[],
            scores=[],
            undos=[],
            draws=[],
            calls=[],
            subscripts=[],
            names=purpose.name_patterns(),
            imbalance=purpose.IMBALANCE,
        )
        for trace in traces:
            for split in trace.splits:
                self.split(split)
            self.scores(score for score in trace.scores if not seen_in(trace).get(score))
        if variable:
            self._name(variable)

    def finished(self) -> Plan:
        by_splits = [split["call"] for split in self.plan["splits"]]  # they vary their own seeds
        self.plan["draws"] = [probe for probe in self.plan["draws"] if probe not in by_splits]
        with self.probes.passively():
            for site in self.probes.sites:
                if call := self.probes.call(site):
                    self.plan["calls"].append(call)
                elif isinstance(site.node, cst.Subscript) and not _picks_columns(site.node):
                    table = self.probes.value(site.at(site.node.value), kind="cut")
                    self.plan["subscripts"].append(table)
        return self.plan

    def split(self, split: Split | None) -> int | None:
        if split is None or split.site.block.host:
            return None
        site = split.site
        if split.how == "splitter":
            site = find(site, lambda node: called_name(node) == "split") or site
        call = self.probes.call(site, split.context) if split.how in _BY_LIBRARY else None
        cuts = [] if call else [cut for pair in split.cuts if (cut := self._cut(*pair))]
        if not (call or cuts):
            return None
        picks = split.data.rows.picks if split.data.rows else ()
        outer = {
            p.split for p in picks if isinstance(p.split, Split) and p.split.order < split.order
        }
        parents = sorted({at for each in outer if (at := self.split(each)) is not None})
        entry = SplitPlan(call=call, cuts=cuts, parents=parents, like=split.like)
        number = self._enter(self.plan["splits"], repr((call, cuts)), entry)
        for draw in split.draws:
            self.draw(draw)
        is_ordered = split.data.facts.keys() & {"timed", "dated", "sorted"} or split.by_time
        is_fixed = split.how in ("slice", "function", "built-in") and not split.repeated
        if is_fixed and not (is_ordered or split.draws):
            self.movable.add(number)
        return number

    def _cut(self, site: Site, held: bool) -> Cut | None:
        if call := self.probes.call(site):
            return Cut(probe=call, held=held, is_call=True)
        if isinstance(site.node, cst.Subscript):
            table = self.probes.value(site.at(site.node.value), kind="cut")
            return Cut(probe=table, held=held, is_call=False)
        return None

    def draw(self, draw: Draw) -> None:
        """With those that shuffle other tables in the same way, as features and labels need."""
        others = (other for trace in self.traces for other in trace.draws)
        twins = [o for o in others if draw.seed_parameter and o.seeded and o.name == draw.name]
        for each in [draw, *twins]:
            if (probe := self.call(each)) and probe not in self.plan["draws"]:
                self.plan["draws"].append(probe)

    def call(self, event: Event | None) -> Probe | None:
        with suppress(Unmeasurable):
            return self.probes.call(event.site, event.context) if event else None
        return None

    def scores(self, scores: Iterable[Score]) -> list[int]:
        numbers = []
        for score in scores:
            with suppress(Unmeasurable):
                if score.how not in ("loss", "out-of-bag", "tally"):
                    numbers.append(self._score(score))
        return list(dict.fromkeys(numbers))

    def _score(self, score: Score) -> int:
        site, context, how, metric = score.site, score.context, str(score.how), score.metric
        if score.how == "arithmetic":
            metric = "score"
        if isinstance(site.node, cst.AugAssign):
            site, how = _per_row(site, site.node), "per-row"
            if isinstance(site.node, cst.Comparison):
                metric = _COMPARED.get(type(site.node.comparisons[0].operator), metric)
        call = self.probes.call(site, context) if score.how in _BY_CALL else None
        operands = [] if call else _operands(site.node)
        fit, loops = score.fit, {loop.over for loop in context.loops}
        entry = ScorePlan(
            how=how,
            metric=metric,
            model=fit.model.name if fit else "",
            call=call,
            value=None if call else self.probes.value(site, context),
            operands=[self.probes.value(site.at(node), context) for node in operands],
            prediction=self.call(score.prediction),
            fits=[probe for each in _fits(fit) if (probe := self.call(each))],
            split=self.split(score.split),
            in_folds=score.in_folds and "folds" in loops,
            in_batches=how == "per-row" or "rows" in loops,
            in_epochs=how == "monitor" or bool(fit and fit.model.incremental and "values" in loops),
            is_chosen=score in self._chosen,
            is_swapped=bool(score.swapped),
            is_reported=score.reported,
        )
        return self._enter_score(entry, score.site)

    def _enter_score(self, entry: ScorePlan, site: Site) -> int:
        scores = self.plan["scores"]
        number = self._enter(scores, repr((entry["call"], entry["value"], entry["how"])), entry)
        known = scores[number]
        if number == len(self.places):
            self.places.append(site.location)
        known["is_reported"] |= entry["is_reported"]
        known["is_chosen"] |= entry["is_chosen"]
        known["in_epochs"] |= entry["in_epochs"]
        return number

    def _name(self, variable: str) -> None:
        """The user's own score is whatever the program last assigns to a variable."""
        predictions = [made for trace in self.traces for made in trace.predictions]
        made = next(
            (p for p in reversed(predictions) if p.split), next(reversed(predictions), None)
        )
        for site in self.probes.assignments(variable):
            entry = ScorePlan(
                how="named",
                metric=variable,
                model=made.model.name if made else "",
                call=None,
                value=self.probes.value(site),
                operands=[],
                prediction=self.call(made),
                fits=[probe for probe in [self.call(made.fit if made else None)] if probe],
                split=self.split(made.split) if made else None,
                in_folds=False,
                in_batches=False,
                in_epochs=True,
                is_chosen=False,
                is_swapped=False,
                is_reported=True,
            )
            self.named.append(self._enter_score(entry, site))

    def _enter(self, entries: list[T], key: str, entry: T) -> int:
        if key not in self._numbers:
            self._numbers[key] = len(entries)
            entries.append(entry)
        return self._numbers[key]


def _fits(fit: Fit | None) -> Iterator[Fit]:
    while fit:
        yield fit
        fit = fit.earlier


def _picks_columns(node: cst.Subscript) -> bool:
    key = getattr(node.slice[0].slice, "value", None)
    return isinstance(key, (cst.BaseString, cst.List, cst.BaseNumber))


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
            case cst.Call(func=cst.Attribute(value=cst.Call() | cst.Name() as receiver)):
                found.append(receiver)
    kinds = (cst.Name, cst.Attribute, cst.Subscript, cst.Call)
    return [node for node in dict.fromkeys(found) if isinstance(node, kinds)]
