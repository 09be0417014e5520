"""Fits that build on an earlier one: a booster that trains on, or a wrapper of a fitted model."""

from __future__ import annotations

from functools import partial
from operator import is_

import libcst as cst

from leakcheck.lineage.trace import Fit
from leakcheck.python.values import is_absent, literal
from leakcheck.semantics.call import LibraryCall
from leakcheck.semantics.models.estimators import is_fitted_already
from leakcheck.semantics.models.methods import recalled
from leakcheck.semantics.objects import Estimator, estimator_of


def resume(call: LibraryCall, estimator: Estimator, fit: Fit) -> None:
    is_prefit = literal(estimator.options.get("cv")) == "prefit"
    wrapped = [part for part in estimator.parts if is_prefit or is_fitted_already(part)]
    for start in (call.get("resumes"), *wrapped):
        inner = estimator_of(start)
        while inner and inner.kind in ("frozen", "pipeline", "search") and inner.parts:
            inner = estimator_of(inner.recall("best") or inner.parts[-1])
        if inner and not fit.earlier:
            fit.earlier = recalled(inner, "fit")
    if "resumes" in call.options and is_absent(call.options["resumes"]):
        _resume_from_last_turn(call, fit)


def _resume_from_last_turn(call: LibraryCall, fit: Fit) -> None:
    """A variable that is None in a loop's first turn, and that the loop sets, holds the model."""
    given = [
        argument.value
        for argument in getattr(call.site.node, "args", ())
        if argument.keyword and call.api.renames.get(argument.keyword.value) == "resumes"
    ]
    if not given or not isinstance(given[0], cst.Name):
        return
    import libcst.matchers as m  # Slow to import, and seldom needed.

    assignment = m.AssignTarget(m.Name(given[0].value))
    for loop in reversed(call.run.context.loops):
        loops = m.findall(
            loop.site.statement, m.For(iter=m.MatchIfTrue(partial(is_, loop.site.node)))
        )
        if any(m.findall(node, assignment) for node in loops):
            fit.model.incremental, fit.model.order = True, min(fit.model.order, loop.order - 1)
            return
