"""The outcome of each entry point by the cheapest way: the cache, a syntax check, or analysis."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from contextlib import closing
from dataclasses import replace

from leakcheck.core.stages import Plan
from leakcheck.driver.agreement import with_stages
from leakcheck.driver.cache import Cache, Memory, Store
from leakcheck.driver.engine import Options, Outcome, alone
from leakcheck.driver.examiner import Examiner, Job
from leakcheck.driver.selection import called_in
from leakcheck.driver.staging import Stages
from leakcheck.libraries.triggers import may_matter
from leakcheck.project.modules import Project
from leakcheck.project.relevance import relevant


def outcomes(
    project: Project,
    asked: Collection[str],
    importers: Collection[str],
    options: Options,
    is_excluded: Callable[[str], bool],
) -> dict[str, Outcome]:
    """One for each file that was asked for, and each importer and later stage that matters."""
    entries = sorted([*asked, *importers])

    def admitted(path: str) -> bool:
        return not (is_excluded(path) or project.is_ignored(path))

    with closing(Examiner(project, options)) as examiner:
        schedule = _Schedule(project, options, examiner)
        known = schedule.each_alone(entries, asked)
        if options.isolated:
            return known
        analysed = {path: outcome for path, outcome in known.items() if outcome.analysed}
        stages = Stages(project, analysed, schedule.neighbour, admitted)
        starts = set(analysed)
        # A file with no split or fit of its own matters if it leads to one, or follows one.
        if any(may_matter(project.source(p).text) for p in project.files.difference(entries)):
            starts.update(filter(stages.mentions.may_pass_data, entries))
        lasts = sorted(asked) if options.as_programs else stages.last_after(starts)
        plans = {f"{p}\0{n}": plan for p in lasts for n, plan in enumerate(stages.plans(p))}
        runs = schedule.together(plans)
    for outcome in runs.values() if options.as_programs else ():
        outcome.findings = [(f, root) for f, root in outcome.findings if f.stages[-1] in asked]
    return with_stages(known, runs)


class _Schedule:
    def __init__(self, project: Project, options: Options, examiner: Examiner) -> None:
        self._project, self._options, self._examiner = project, options, examiner
        self._cache = _store(project, options)

    def each_alone(self, entries: list[str], asked: Collection[str]) -> dict[str, Outcome]:
        cache = self._cache
        known = {path: found for path in entries if cache and (found := cache.get(path))}
        # A file that was only skimmed may have become relevant through a module that it imports.
        unsure = [path for path in entries if path not in known or not known[path].analysed]
        linked = relevant(self._project, unsure)
        imported = {module for path in linked for module in self._project.imports(path)}
        skimmed = set(asked).intersection(unsure).difference(known, linked)
        known |= self._examine(linked - imported, skimmed, self._options)
        # What the programs call in a module is known by now, and spares it most of its own run.
        called = frozenset(called_in({p: o for p, o in known.items() if not o.left_to_others}))
        outdated = {p for p, o in known.items() if not called.issuperset(o.left_to_others)}
        options = replace(self._options, called_elsewhere=called)
        return known | self._examine(linked & imported | outdated, [], options)

    def _examine(
        self, analysed: Collection[str], skimmed: Collection[str], options: Options
    ) -> dict[str, Outcome]:
        jobs = [Job(path, alone(path), options) for path in sorted(analysed)]
        jobs += [Job(path, (), options) for path in sorted(skimmed)]
        found = {job.path: outcome for job, outcome in self._examiner.work_off(jobs)}
        for path, outcome in found.items():
            if self._cache and outcome.digests:
                self._cache.put(path, outcome)
        return found

    def together(self, plans: Mapping[str, Plan]) -> dict[Plan, Outcome]:
        """`plans` are by their slots in the cache."""
        cache, options = self._cache, replace(self._options, fixes=False)
        slots = {plan: slot for slot, plan in plans.items()}
        known = {p: found for p in slots if cache and (found := cache.get(slots[p], repr(p)))}
        jobs = [Job(plan[-1].program, plan, options) for plan in slots if plan not in known]
        for job, outcome in self._examiner.work_off(jobs):
            if cache and outcome.digests:
                cache.put(slots[job.plan], outcome, repr(job.plan))
            known[job.plan] = outcome
        return {plan: known[plan] for plan in slots}

    def neighbour(self, path: str) -> Outcome:
        """Analyse a program only to learn which files it reads and writes."""
        cache, slot = self._cache or Memory(self._project), f"{path}\0"
        if (kept := cache.get(slot) or cache.get(path)) and kept.analysed:
            return kept
        job = Job(path, alone(path), Options(detailed=self._options.detailed))
        [(_, outcome)] = self._examiner.work_off([job])
        outcome = replace(outcome, program=None)
        if outcome.digests:
            cache.put(slot, outcome)
        return outcome


def _store(project: Project, options: Options) -> Store | None:
    if options.suspects or options.detailed:
        return None
    if options.fixes:
        return Memory(project)
    return Cache(project, options.accounts) if options.cache else None
