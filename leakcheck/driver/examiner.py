"""Where entry points are examined: in this process, or in workers that last for a whole check."""

from __future__ import annotations

import gc
import os
from collections.abc import Iterable, Iterator
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from leakcheck.core.stages import Plan
from leakcheck.driver import engine
from leakcheck.driver.engine import Options, Outcome, examine_entry, unchecked
from leakcheck.policy.catalogue import all_rules
from leakcheck.project.modules import Project

if TYPE_CHECKING:
    from leakcheck.driver.workers import Pool

_WORTH_A_WORKER = 10_000
"""Characters to analyse. A syntax check alone counts a twentieth."""


class Job(NamedTuple):
    path: str
    plan: Plan
    """The programs to analyse for it: none for a syntax check."""
    options: Options


class Examiner:
    def __init__(self, project: Project, options: Options) -> None:
        self._project = project
        self._most_workers = None if options.detailed else options.jobs
        self._pool: Pool[Job, Outcome] | None = None

    def work_off(self, jobs: list[Job]) -> Iterable[tuple[Job, Outcome]]:
        project = self._project
        if not (self._most_workers and jobs):
            return zip(jobs, _examine(project, jobs), strict=True)
        from leakcheck.driver.workers import Pool, can_fork

        if can_fork() and any(job.plan for job in jobs):
            import_analysis()  # once for all workers
        effort = {job: len(project.source(job.path).text) / (1 if job.plan else 20) for job in jobs}
        size = min(self._most_workers, 1 + int(sum(effort.values()) / _WORTH_A_WORKER))
        # Neighbours import the same modules, whose trees a worker then keeps.
        jobs = sorted(jobs, key=lambda job: (os.path.dirname(job.path), -effort[job]))
        self._pool = self._pool or Pool(partial(_serve, project))
        done = self._pool.run(jobs, size, engine.SECONDS_PER_FILE)
        return ((j, unchecked(j.path, o) if isinstance(o, Exception) else o) for j, o in done)

    def close(self) -> None:
        if self._pool:
            self._pool.close()


def import_analysis() -> None:
    """Load what the first analysis would."""
    for module in ("syntax.tree", "semantics.tracing", "driver.analysis", "queries.crossings"):
        import_module(f"leakcheck.{module}")
    for rule in all_rules().values():
        import_module(rule.module_name)
    if not gc.isenabled():
        gc.freeze()  # no collection need look at the modules


def _serve(project: Project, jobs: Iterable[Job]) -> Iterator[Outcome]:
    """A worker's life. It collects garbage only between files, when little is alive."""
    gc.disable()
    for outcome in _examine(project, jobs):
        yield outcome
        gc.collect(0)


def _examine(project: Project, jobs: Iterable[Job]) -> Iterator[Outcome]:
    for path, plan, options in jobs:
        outcome = examine_entry(project, path, options, plan)
        if plan and not options.detailed:
            project.release(path, modules=outcome.digests.keys() - {path})
        yield outcome
