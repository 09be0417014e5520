"""From one entry point to its mistakes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import TYPE_CHECKING

from leakcheck.core.finding import SEVERITY
from leakcheck.core.stages import Stage
from leakcheck.libraries.likeness import Likenesses
from leakcheck.policy.catalogue import Rule, all_rules
from leakcheck.queries.mistake import Mistake

if TYPE_CHECKING:
    from leakcheck.core.flows import Account, Count
    from leakcheck.lineage.trace import Trace
    from leakcheck.syntax import Site, Source

Loader = Callable[["Source", str], "Source | None"]
"""Finds the project's own module that a source imports by a dotted, perhaps relative, name."""


@dataclass
class Analysis:
    mistakes: list[tuple[Rule, Mistake]] = field(default_factory=list)
    """One for each rule and site. A site may lie in an imported module."""
    traces: list[Trace] = field(default_factory=list)
    splits: list[Site] = field(default_factory=list)
    counts: list[Count] = field(default_factory=list)
    accounts: list[Account] = field(default_factory=list)
    called: set[str] = field(default_factory=set)
    """The functions that ran, in the spelling of `Context.root`."""
    gave_up: str | None = None
    """The budget that ran out, in words for the user."""


def analyse(
    stages: Sequence[tuple[Source, Stage]],
    load: Loader,
    like: Likenesses,
    *,
    suspects: bool = False,
    tell: bool = False,
    called_elsewhere: frozenset[str] = frozenset(),
) -> Analysis:
    """Run every rule over some programs; with `suspects`, also those that need the data.

    With `tell`, also give an account of each score.
    """
    # These import libcst, which a cached run spares.
    from leakcheck.python.imports import top_level
    from leakcheck.queries.coverage import tally
    from leakcheck.queries.testing import is_in_unit_test
    from leakcheck.semantics.tracing import trace_stages

    trace, called = trace_stages(stages, load, like, called_elsewhere)
    found: dict[tuple[Rule, Site], Mistake] = {}
    for rule in all_rules().values():
        checked = rule.check(trace) if suspects or not rule.needs_data else ()
        for mistake in chain(checked, rule.suspects(trace) if suspects else ()):
            cause = mistake.cause
            is_a_test_itself = not cause.context.callers and is_in_unit_test(cause)
            if cause.context.root not in called and not is_a_test_itself:
                _keep_worst(found, rule, mistake)
    # A script with no main block runs whole in any importer, which then knows more about it.
    whole = {
        stage.program: top_level(entry)
        for entry, stage in stages
        if "__main__" not in entry.text and top_level(entry) not in called
    }
    counts = [
        (kind, key, path, program, root or whole.get(program))
        for kind, key, path, program, root in tally(trace)
    ]
    told = []
    if tell:
        from leakcheck.queries.flows import accounts

        told = accounts(trace, [(rule.code, mistake) for (rule, _), mistake in found.items()])
    for cause in (mistake.cause for mistake in found.values()):
        root = cause.context.root or whole.get(trace.stages[cause.context.stage])
        cause.context = cause.context._replace(root=root)
    return Analysis(
        mistakes=[(rule, mistake) for (rule, _), mistake in found.items()],
        traces=[trace],
        splits=list(dict.fromkeys(split.site for split in trace.splits)),
        counts=counts,
        accounts=[one._replace(root=one.root or whole.get(one.program)) for one in told],
        called=called,
        gave_up=None if trace.complete else "the analysis ran out of steps",
    )


def _keep_worst(found: dict[tuple[Rule, Site], Mistake], rule: Rule, mistake: Mistake) -> None:
    known = found.get((rule, mistake.site))
    if known is None:
        found[rule, mistake.site] = mistake
    elif mistake.is_suspected == known.is_suspected:
        worst, other = sorted((known, mistake), key=lambda each: SEVERITY[each.level])
        worst.alike = [*known.alike, other]
        found[rule, mistake.site] = worst
