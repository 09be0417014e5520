"""The outcome of each entry point by the cheapest way: the cache, a syntax check, or analysis."""

from __future__ import annotations

import gc
import os
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from importlib import import_module

from leakcheck.driver import engine
from leakcheck.driver.cache import Cache
from leakcheck.driver.engine import Options, Outcome, examine_entry, unchecked
from leakcheck.policy.catalogue import all_rules
from leakcheck.project.modules import Project
from leakcheck.project.relevance import relevant

_WORTH_SHARING = 50_000
"""Characters to analyse. A syntax check alone counts a twentieth."""

_Task = tuple[str, bool]
"""An entry point, and whether it is to be analysed."""


def outcomes(
    project: Project, asked: Collection[str], importers: Collection[str], options: Options
) -> dict[str, Outcome]:
    """There is one for each file that was asked for, and for each importer that matters."""
    is_plain = not (options.fixes or options.suspects or options.detailed)
    cache = Cache(project) if options.cache and is_plain else None
    entries = sorted([*asked, *importers])
    known = {path: found for path in entries if cache and (found := cache.get(path))}
    # A file that was only skimmed may have become relevant through a module that it imports.
    unsure = [path for path in entries if path not in known or not known[path].analysed]
    linked = relevant(project, unsure)
    tasks = [
        (path, path in linked)
        for path in unsure
        if path in linked or (path in asked and path not in known)
    ]
    for (path, _), outcome in _work_off(project, tasks, options):
        if isinstance(outcome, Exception):
            outcome = unchecked(path, outcome)
        if cache and outcome.digests:
            cache.put(path, outcome)
        known[path] = outcome
    return dict(sorted(known.items()))


def _work_off(
    project: Project, tasks: list[_Task], options: Options
) -> Iterable[tuple[_Task, Outcome | Exception]]:
    if options.jobs is None or options.detailed or not tasks:
        return zip(tasks, _examine(project, options, tasks), strict=True)
    from leakcheck.driver.workers import can_fork, run_in_workers

    if can_fork() and any(analyse for _, analyse in tasks):
        import_analysis()  # once for all workers
    effort = {task: len(project.source(task[0]).text) / (1 if task[1] else 20) for task in tasks}
    jobs = options.jobs if sum(effort.values()) >= _WORTH_SHARING else 1
    # Neighbours import the same modules, whose trees a worker then keeps.
    tasks.sort(key=lambda task: (os.path.dirname(task[0]), -effort[task]))
    return run_in_workers(partial(_serve, project, options), tasks, jobs, engine.SECONDS_PER_FILE)


def import_analysis() -> None:
    """Load what the first analysis would."""
    for module in ("syntax.tree", "semantics.tracing", "driver.analysis"):
        import_module(f"leakcheck.{module}")
    for rule in all_rules().values():
        import_module(rule.module_name)
    if not gc.isenabled():
        gc.freeze()  # no collection need look at the modules


def _serve(project: Project, options: Options, tasks: Iterable[_Task]) -> Iterator[Outcome]:
    """A worker's life. It collects garbage only between files, when little is alive."""
    gc.disable()
    for outcome in _examine(project, options, tasks):
        yield outcome
        gc.collect(0)


def _examine(project: Project, options: Options, tasks: Iterable[_Task]) -> Iterator[Outcome]:
    for path, analyse in tasks:
        outcome = examine_entry(project, path, options, analyse)
        if analyse and not options.detailed:
            project.release(path, modules=outcome.digests.keys() - {path})
        yield outcome
