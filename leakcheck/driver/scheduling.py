"""The outcome of each entry point by the cheapest way: the cache, a syntax check, or analysis."""

from __future__ import annotations

import gc
import os
from collections.abc import Collection, Iterable
from functools import partial
from importlib import import_module

from leakcheck.core.finding import FileError
from leakcheck.driver.cache import Cache
from leakcheck.driver.engine import Outcome, analyse_entry, skim_entry
from leakcheck.policy.catalogue import all_rules
from leakcheck.project.modules import Project
from leakcheck.project.relevance import relevant

SECONDS_PER_FILE = 120
_WORTH_WORKERS = 50_000
"""Characters to analyse. A syntax check alone counts a twentieth."""


_Task = tuple[str, bool]
"""An entry point, and whether it is to be analysed."""


def outcomes(
    project: Project, entries: Collection[str], cache: Cache | None, jobs: int | None, fixes: bool
) -> dict[str, Outcome]:
    known = {path: found for path in entries if cache and (found := cache.get(path))}
    # A file that was only skimmed may have become relevant through a module that it imports.
    unsure = [path for path in entries if path not in known or not known[path].analysed]
    linked = relevant(project, unsure)
    tasks = [(path, path in linked) for path in unsure if path in linked or path not in known]
    for (path, _), outcome in _work_off(project, tasks, jobs, fixes):
        if isinstance(outcome, ChildProcessError):
            outcome = Outcome(errors=[FileError(path, f"not checked: {outcome}")])
        if cache and outcome.digests:
            cache.put(path, outcome)
        known[path] = outcome
    return dict(sorted(known.items()))


def _work_off(
    project: Project, tasks: list[_Task], jobs: int | None, fixes: bool
) -> Iterable[tuple[_Task, Outcome | ChildProcessError]]:
    effort = {task: len(project.source(task[0]).text) / (1 if task[1] else 20) for task in tasks}
    if any(analyse for _, analyse in tasks):
        _import_analysis()
    examine = partial(_examine, project, fixes)
    if jobs is None or sum(effort.values()) < _WORTH_WORKERS:
        return [(task, examine(task)) for task in tasks]
    from leakcheck.driver.workers import run_in_workers

    # Neighbours import the same modules, whose trees a worker then keeps.
    tasks.sort(key=lambda task: (os.path.dirname(task[0]), -effort[task]))
    return run_in_workers(examine, tasks, jobs, SECONDS_PER_FILE)


def _import_analysis() -> None:
    """Once, before any worker is forked."""
    import_module("leakcheck.syntax.tree")
    import_module("leakcheck.flow.program")
    for rule in all_rules().values():
        import_module(rule.module_name)
    if not gc.isenabled():
        gc.freeze()  # no collection need look at the modules


def _examine(project: Project, fixes: bool, task: _Task) -> Outcome:
    path, analyse = task
    if not gc.isenabled():
        gc.collect(0)  # the command turns collection off, and between files little is alive
    if not analyse:
        return skim_entry(project, path)
    outcome, _ = analyse_entry(project, path, fixes=fixes)
    project.release(path, modules=outcome.digests.keys() - {path})
    return outcome
