"""Analyses a program, runs it, and measures each of its findings."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial

from leakcheck.confirm import plans
from leakcheck.confirm.measurement import Confirmation, Measurement
from leakcheck.confirm.probes import Probes, Unmeasurable
from leakcheck.confirm.runtime.protocol import (
    Launch,
    Plan,
    Reading,
    ScorePlan,
    Setup,
    Survey,
    Trial,
)
from leakcheck.confirm.stages import Program
from leakcheck.confirm.verdicts import CHECKPOINTS, decide
from leakcheck.confirm.workers import ProgramEnded, Workers, default_python, out_of_time, workers
from leakcheck.core.finding import FileError, Finding
from leakcheck.driver import engine
from leakcheck.driver.inspection import inspect
from leakcheck.lineage.trace import Score
from leakcheck.policy.config import Settings
from leakcheck.project.results import Report

Candidates = list[tuple[Score, Plan]]
Progress = Callable[[Finding, float], None]
"""Told which finding is being measured, and what share of the whole work is done."""


@dataclass(frozen=True, kw_only=True)
class Options:
    python: str = field(default_factory=default_python)
    repeats: int | None = None
    timeout: float = 600
    """Seconds for the first run of the program, and again for each finding."""
    jobs: int = 1
    allow_network: bool = False
    allow_subprocesses: bool = False


def confirm(
    program: Program, settings: Settings, options: Options, progress: Progress = lambda *_: None
) -> Confirmation:
    project = program.project
    how = engine.Options(as_programs=True, suspects=True, detailed=True)
    inspection = inspect(project, program.paths, settings, how)
    diagnoses = inspection.diagnoses
    errors = inspection.report.errors
    probes = Probes([project.source(file) for file in sorted(inspection.files)])
    measurements: dict[Finding, Measurement] = {}
    planned: dict[Finding, Candidates] = {}
    for rule, mistake, finding in diagnoses:
        try:
            planned[finding] = plans.plan(rule, mistake, probes)
        except Unmeasurable as refusal:
            measurements[finding] = Measurement(verdict="not-run", reason=str(refusal))
    late_failure = None
    if planned:
        launch = program.launch(probes.instrument(), [d.finding for d in diagnoses])
        with workers(options.python, _setup(launch, probes, options), program) as running:
            session = _Session(running, options, progress)
            measurements |= session.measure(planned)
        if session.failure and session.missed_a_score:
            errors = [*errors, FileError(program.paths[-1], session.failure)]
        else:
            late_failure = session.failure
    shown = {
        finding: measurements[finding]
        for rule, _, finding in diagnoses
        if not (rule.needs_data and measurements[finding].verdict in ("refuted", "not-run"))
    }
    report = Report(
        list(shown), errors, files=len(inspection.files), splits=inspection.report.splits
    )
    scored = any(measured.score_at for measured in measurements.values())
    return Confirmation(report, shown, late_failure, scored)


def _setup(launch: Launch, probes: Probes, options: Options) -> Setup:
    return {
        **launch,
        "callers": probes.callers,
        "passive": probes.passive,
        "scratch": "",
        "supervised": False,
        "allow_network": options.allow_network,
        "allow_subprocesses": options.allow_subprocesses,
    }


class _Session:
    """One program, waiting at its first probe."""

    def __init__(self, running: Workers, options: Options, progress: Progress) -> None:
        self._workers, self._options, self._progress = running, options, progress
        self._modules: list[str] = []
        self.failure: str | None = None
        self.missed_a_score = False

    def measure(self, planned: dict[Finding, Candidates]) -> dict[Finding, Measurement]:
        scores = {
            repr(plan["score"]): plan["score"] for each in planned.values() for _, plan in each
        }
        survey = self._survey(list(scores.values()))
        self._modules, self.failure = survey["modules"], survey["failure"]
        readings = dict(zip(scores, survey["readings"], strict=False))
        measurements = {}
        by_plan: dict[str, Measurement] = {}
        for done, (finding, candidates) in enumerate(planned.items()):
            found = [readings.get(repr(plan["score"])) for _, plan in candidates]
            read = [(*c, r) for c, r in zip(candidates, found, strict=True) if isinstance(r, dict)]
            if read:
                score, plan, reading = min(read, key=lambda each: not each[2]["printed"])
                step = partial(self._report, finding, done, len(planned))
                if repr(plan) not in by_plan:  # the statistics of one formula share their plan
                    by_plan[repr(plan)] = self._settle(plan, reading, step)
                measured = by_plan[repr(plan)]
                step(1)
                measurements[finding] = replace(measured, score_at=score.site.location)
                continue
            problem = next((reason for reason in found if isinstance(reason, str)), None)
            self.missed_a_score |= not problem
            line = candidates[0][0].site.location.line
            unreached = f"the score at line {line} is never reached; arguments go after `--`"
            reason = problem or survey["failure"] or unreached
            measurements[finding] = Measurement(verdict="not-run", reason=reason)
        return measurements

    def _report(self, finding: Finding, done: int, total: int, share: float) -> None:
        self._progress(finding, (done + share) / total)

    def _survey(self, scores: list[ScorePlan]) -> Survey:
        seconds = self._options.timeout
        deadline = time.monotonic() + seconds
        try:
            self._workers.start(self._options.jobs, seconds)
        except ProgramEnded as ended:
            return Survey(readings=[], failure=str(ended) or None, modules=[])
        reply = self._workers.ask({"scores": scores}, deadline)
        if "readings" not in reply:
            return Survey(
                readings=[], failure=reply.get("failure", out_of_time(seconds)), modules=[]
            )
        survey: Survey = reply
        return survey

    def _settle(self, plan: Plan, reading: Reading, step: Callable[[float], None]) -> Measurement:
        deadline = time.monotonic() + self._options.timeout
        measured, split = self._measure(plan, reading, step, deadline), plan["split"]
        if (
            split
            and split["may_move"]
            and (measured.verdict, measured.repeats) == ("inconclusive", 1)
        ):
            remark = "; ".join(filter(None, [plan["remark"], "repeated on other runs of rows"]))
            moving: Plan = {**plan, "split": {**split, "moves": True}, "remark": remark}
            again = self._measure(moving, reading, step, deadline)
            return again if again.repeats > 1 else measured
        return measured

    def _measure(
        self, plan: Plan, reading: Reading, step: Callable[[float], None], deadline: float
    ) -> Measurement:
        request = {"plan": plan, "reading": reading, "modules": self._modules}

        def trial(seed: int, resample: bool) -> Trial:
            reply: Trial = self._workers.ask(
                request | {"seed": seed, "resample": resample}, deadline
            )
            return reply

        def run(seeds: Sequence[int], resample: bool) -> list[Trial]:
            trials = []
            results = pool.map(partial(trial, resample=resample), seeds)
            for seed, result in zip(seeds, results, strict=True):
                trials.append(result)
                step((seed + 1) / max(self._options.repeats or CHECKPOINTS[-1], seed + 1))
            return trials

        pool = ThreadPoolExecutor(self._options.jobs)
        try:
            step(0)
            return decide(run, reading, self._options.repeats)
        finally:
            pool.shutdown(
                wait=False, cancel_futures=True
            )  # after Ctrl-C, killing the lanes ends it
