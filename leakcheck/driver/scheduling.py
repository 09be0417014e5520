"""The outcome of each entry point by the cheapest way: the cache, a syntax check, or analysis."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from leakcheck.core.stages import Plan
from leakcheck.driver import engine
from leakcheck.driver.agreement import with_stages
from leakcheck.driver.cache import Cache, Memory, Store
from leakcheck.driver.engine import Options, Outcome, alone, examine_entry, unchecked
from leakcheck.driver.staging import Stages
from leakcheck.libraries.triggers import may_matter
from leakcheck.policy.catalogue import all_rules
from leakcheck.project.modules import Project
from leakcheck.project.relevance import relevant

if TYPE_CHECKING:
    from leakcheck.driver.workers import Worker

_WORTH_A_WORKER = 10_000
"""Characters to analyse. A syntax check alone counts a twentieth."""

_Task = tuple[str, Plan]
"""An entry point, and the programs to analyse for it: none for a syntax check."""


def outcomes(
    project: Project,
    asked: Collection[str],
    importers: Collection[str],
    options: Options,
    is_excluded: Callable[[str], bool],
) -> dict[str, Outcome]:
    """One for each file that was asked for, and each importer and later stage that matters."""
    cache = _store(project, options)
    entries = sorted([*asked, *importers])
    known = _each_alone(project, entries, asked, options, cache)
    if options.isolated:
        return known
    analysed = {path: outcome for path, outcome in known.items() if outcome.analysed}

    def admitted(path: str) -> bool:
        return not (is_excluded(path) or project.is_ignored(path))

    with closing(_Neighbours(project, options, cache)) as neighbours:
        stages = Stages(project, analysed, neighbours.outcome, admitted)
        starts = set(analysed)
        # A file with no split or fit of its own matters if it leads to one, or follows one.
        if any(may_matter(project.source(p).text) for p in project.files.difference(entries)):
            starts.update(filter(stages.mentions.may_pass_data, entries))
        lasts = sorted(asked) if options.as_programs else stages.last_after(starts)
        plans = {f"{p}\0{n}": plan for p in lasts for n, plan in enumerate(stages.plans(p))}
    runs = _together(project, plans, replace(options, fixes=False), cache)
    for outcome in runs.values() if options.as_programs else ():
        outcome.findings = [(f, root) for f, root in outcome.findings if f.stages[-1] in asked]
    return with_stages(known, runs)


def _store(project: Project, options: Options) -> Store | None:
    if options.suspects or options.detailed:
        return None
    if options.fixes:
        return Memory(project)
    return Cache(project, options.accounts) if options.cache else None


def _each_alone(
    project: Project,
    entries: list[str],
    asked: Collection[str],
    options: Options,
    cache: Store | None,
) -> dict[str, Outcome]:
    known = {path: found for path in entries if cache and (found := cache.get(path))}
    # A file that was only skimmed may have become relevant through a module that it imports.
    unsure = [path for path in entries if path not in known or not known[path].analysed]
    linked = relevant(project, unsure)
    tasks = [
        (path, alone(path) if path in linked else ())
        for path in unsure
        if path in linked or (path in asked and path not in known)
    ]
    for (path, _), outcome in _work_off(project, tasks, options):
        if cache and outcome.digests:
            cache.put(path, outcome)
        known[path] = outcome
    return known


def _together(
    project: Project, plans: dict[str, Plan], options: Options, cache: Store | None
) -> dict[Plan, Outcome]:
    """`plans` are by their slots in the cache."""
    slots = {plan: slot for slot, plan in plans.items()}
    known = {p: found for p in slots if cache and (found := cache.get(slots[p], repr(p)))}
    tasks = [(plan[-1].program, plan) for plan in slots if plan not in known]
    for (_, plan), outcome in _work_off(project, tasks, options):
        if cache and outcome.digests:
            cache.put(slots[plan], outcome, repr(plan))
        known[plan] = outcome
    return {plan: known[plan] for plan in slots}


class _Neighbours:
    """Analyses programs one by one, only to learn which files they read and write."""

    def __init__(self, project: Project, options: Options, cache: Store | None) -> None:
        self._project, self._cache = project, cache or Memory(project)
        self._options = Options(jobs=options.jobs, detailed=options.detailed)
        self._worker: Worker[_Task, Outcome] | None = None

    def outcome(self, path: str) -> Outcome:
        cache, slot = self._cache, f"{path}\0"
        if (kept := cache.get(slot) or cache.get(path)) and kept.analysed:
            return kept
        outcome = replace(self._examine((path, alone(path))), program=None)
        if outcome.digests:
            cache.put(slot, outcome)
        return outcome

    def _examine(self, task: _Task) -> Outcome:
        if _stays_here(self._options):
            return next(_examine(self._project, self._options, [task]))
        from leakcheck.driver.workers import Worker, can_fork

        if self._worker is None:
            import_analysis()
            self._worker = Worker(partial(_serve, self._project, self._options))
            self._worker.start(fork=can_fork())
        try:
            return self._worker.ask(task, engine.SECONDS_PER_FILE)
        except ChildProcessError as failure:
            return unchecked(task[0], failure)

    def close(self) -> None:
        if self._worker:
            self._worker.close()


def _stays_here(options: Options) -> bool:
    return options.jobs is None or options.detailed


def _work_off(
    project: Project, tasks: list[_Task], options: Options
) -> Iterable[tuple[_Task, Outcome]]:
    if _stays_here(options) or not tasks:
        return zip(tasks, _examine(project, options, tasks), strict=True)
    from leakcheck.driver.workers import can_fork, run_in_workers

    if can_fork() and any(plan for _, plan in tasks):
        import_analysis()  # once for all workers
    effort = {task: len(project.source(task[0]).text) / (1 if task[1] else 20) for task in tasks}
    jobs = min(options.jobs or 1, 1 + int(sum(effort.values()) / _WORTH_A_WORKER))
    # Neighbours import the same modules, whose trees a worker then keeps.
    tasks.sort(key=lambda task: (os.path.dirname(task[0]), -effort[task]))
    done = run_in_workers(partial(_serve, project, options), tasks, jobs, engine.SECONDS_PER_FILE)
    return ((t, unchecked(t[0], o) if isinstance(o, Exception) else o) for t, o in done)


def import_analysis() -> None:
    """Load what the first analysis would."""
    for module in ("syntax.tree", "semantics.tracing", "driver.analysis", "queries.crossings"):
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
    for path, plan in tasks:
        outcome = examine_entry(project, path, options, plan)
        if plan and not options.detailed:
            project.release(path, modules=outcome.digests.keys() - {path})
        yield outcome
