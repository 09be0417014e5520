"""What the text and the page both say: scores that come about in the same way, line by line."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from leakcheck.core.finding import Finding, Location
from leakcheck.core.flows import Account, Blind, Flow, Node, Standing
from leakcheck.project.results import Report
from leakcheck.report.wording import counted, display_path

_NEAR = 4
"""Scores that lie this many lines apart, or fewer, share a line of the report."""
_PREPOSITIONS = {"split": " of", "choice": ", judged on"}
_SAW = {
    "training": "training rows only",
    "scored": "the scored rows",
    "both": "training and scored rows",
    "other": "apart from the training and scored rows",
    "unknown": "not known to be apart from the scored rows",
}
_STANDINGS = {
    "held-out": "held out",
    "training": "the training rows",
    "overlap": "partly or wholly trained on",
    "untraced": "not traced",
}
_LIKE_ADVICE = (
    "If one of these works like a function or class that leakcheck knows, say so in"
    " `pyproject.toml`. The names on the right are guesses."
)
_SPLIT_WORDS: dict[str, dict[object, str]] = {
    "shuffled": {True: "random", False: "in order"},
    "by_time": {True: "by time"},
    "seeded": {True: "seeded", False: "no seed"},
    "stratified": {True: "stratified", False: "not stratified"},
    "grouped": {True: "grouped", False: "not grouped"},
}


class Line(NamedTuple):
    """Nodes that differ only in their names, such as the models of a loop or a row of metrics."""

    nodes: tuple[Node, ...]
    remark: str
    callers: tuple[Location, ...] = ()
    standing: Standing | None = None

    @property
    def node(self) -> Node:
        return self.nodes[0]

    @property
    def span(self) -> str:
        """What follows the place of the first node."""
        last = self.nodes[-1].location.line
        return f"-{last}" if last > self.node.location.line else ""

    @property
    def text(self) -> str:
        kind, rows = self.node.kind, self.node.rows
        names = dict.fromkeys(node.name for node in self.nodes)
        text = ", ".join(n if n.startswith(("a ", "an ", "the ")) else f"`{n}`" for n in names)
        return f"{text}{_PREPOSITIONS.get(kind, ' on')} `{rows}`" if rows else text

    def takes_in(self, other: Line) -> bool:
        mine, theirs = self.nodes[-1], other.node
        here, there = mine.location, theirs.location
        is_near = here[:2] == there[:2] and 0 <= there.line - here.line <= _NEAR
        return (mine.kind, self[1:]) == (theirs.kind, other[1:]) and (
            here == there or (mine.kind == "score" and is_near and mine.rows == theirs.rows)
        )


class Evaluation(NamedTuple):
    """Scores that share their rows, splits and steps."""

    standing: Standing
    lines: list[Line]
    findings: list[Finding]
    gaps: list[Blind]

    @property
    def heading(self) -> str:
        lines = [line for line in self.lines if line.standing == self.standing]
        names = ", ".join(dict.fromkeys(f"`{line.node.rows}`" for line in lines if line.node.rows))
        scores = counted(sum(len(line.nodes) for line in lines), "score")
        return f"{scores}{f' on {names}' if names else ''}: {_STANDINGS[self.standing]}"


class Section(NamedTuple):
    program: str
    title: str
    evaluations: list[Evaluation]
    gaps: list[Blind]


def sections(accounts: Sequence[Account], report: Report) -> Iterator[Section]:
    """Programs with scores come first. A gap that belongs to no score is told once."""
    told = {gap.location for account in accounts for flow in account.flows for gap in flow.gaps}
    for account in sorted(accounts, key=lambda account: not account.flows):
        gaps = [*{gap.location: gap for gap in account.gaps if gap.location not in told}.values()]
        told.update(gap.location for gap in gaps)
        title = display_path(account.program)
        if function := function_of(account):
            title += f", if `{function}` is called"
        evaluations = [_evaluation(flows, report) for flows in _alike(account.flows)]
        if evaluations or gaps:
            yield Section(account.program, title, evaluations, gaps)


def _alike(flows: list[Flow]) -> Iterable[list[Flow]]:
    """A score on the training rows stands with the same model's other scores, if it has any."""
    groups: dict[object, list[Flow]] = {}
    by_fits: dict[frozenset[Node], list[Flow]] = {}
    for flow in sorted(flows, key=lambda flow: flow.standing == "training"):
        fits = frozenset(node for node in flow.nodes if node.kind == "fit")
        if flow.standing == "training" and fits in by_fits:
            by_fits[fits].append(flow._replace(nodes=()))
            continue
        shared = frozenset(
            node.saw if node.kind == "choice" else node._replace(rows=None)
            for node in flow.nodes
            if node.kind != "fit"
        )
        by_fits[fits] = groups.setdefault((shared, flow.standing), [])
        by_fits[fits].append(flow)
    return groups.values()


def likenesses(accounts: Iterable[Account]) -> list[str]:
    """Advice, and then the lines of configuration that would make unknown code known."""
    like: dict[str, str | None] = {}
    for account in accounts:
        for gap in (*account.gaps, *(gap for flow in account.flows for gap in flow.gaps)):
            if gap.library:
                like[gap.library] = like.get(gap.library) or gap.like
    lines = [
        f'"{name}" = "{known}"' if known else f'# "{name}" = "..."'
        for name, known in sorted(like.items())
    ]
    return [_LIKE_ADVICE, "[tool.leakcheck.like]", *lines] if lines else []


def function_of(account: Account) -> str | None:
    return (account.root or "").rpartition(":")[2].lstrip(".") or None


def findings_of(flows: Iterable[Flow], report: Report) -> list[Finding]:
    keys = {key for flow in flows for key in flow.findings}
    return [finding for finding in _findings(report) if (finding.code, finding.location) in keys]


def other_findings(accounts: Iterable[Account], report: Report) -> list[Finding]:
    """Those that belong to no traced score."""
    shown = set(findings_of((flow for account in accounts for flow in account.flows), report))
    return [finding for finding in _findings(report) if finding not in shown]


def _findings(report: Report) -> list[Finding]:
    return [*report.findings, *report.notes]


def _evaluation(flows: list[Flow], report: Report) -> Evaluation:
    """Each model's fit stands before its own scores."""
    single: dict[object, Line] = {}
    for flow in flows:
        for node in flow.nodes:
            single.setdefault(node._replace(rows=None), Line((node,), _remark(node, flow)))
        score = Line((flow.score,), _STANDINGS[flow.standing], flow.callers, flow.standing)
        single[score] = score
    lines: list[Line] = []
    for line in single.values():
        if lines and lines[-1].takes_in(line):
            lines[-1] = lines[-1]._replace(nodes=lines[-1].nodes + line.nodes)
        else:
            lines.append(line)
    gaps: dict[str, Blind] = {}
    for gap in (gap for flow in flows for gap in flow.gaps):
        gaps.setdefault(gap.reason, gap)
    return Evaluation(flows[0].standing, lines, findings_of(flows, report), [*gaps.values()])


def _remark(node: Node, flow: Flow) -> str:
    traits = dict(node.traits)
    if traits.get("only_lists_categories") and node.saw == "both":
        return f"{_SAW['both']}, but it only lists categories"
    if node.saw:
        return "" if (node.saw, flow.standing) == ("unknown", "untraced") else _SAW[node.saw]
    words = [f"{traits['folds']} folds" if traits.get("folds") else None]
    words += [said.get(traits.get(trait)) for trait, said in _SPLIT_WORDS.items()]
    return ", ".join(filter(None, words))


def short_place(at: Location, program: str | None = None) -> str:
    """A place, without the file where that is the program's own."""
    if at.path == program:
        return f"cell {at.cell}:{at.line}" if at.cell else f"line {at.line}"
    return f"{display_path(at.path)}:{f'cell {at.cell}:' if at.cell else ''}{at.line}"
