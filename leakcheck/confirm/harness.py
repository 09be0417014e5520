"""Analyses a program, runs it once to read its scores and its rows, and then measures."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from leakcheck.confirm import verdicts
from leakcheck.confirm.actions import Case, plan_cases
from leakcheck.confirm.experiment import Experiment
from leakcheck.confirm.measurement import Confirmation, Measurement, Total
from leakcheck.confirm.plans import Planner
from leakcheck.confirm.probes import Probes
from leakcheck.confirm.runtime.plan import Plan, Survey
from leakcheck.confirm.runtime.protocol import CUT_SHORT, Launch, Setup
from leakcheck.confirm.sampling import Samples
from leakcheck.confirm.stages import Program
from leakcheck.confirm.workers import ProgramEnded, Workers, default_python, out_of_time, workers
from leakcheck.core.errors import ConfigError
from leakcheck.core.finding import FileError
from leakcheck.driver import engine
from leakcheck.driver.inspection import inspect
from leakcheck.policy.config import Settings
from leakcheck.project.results import Report

Progress = Callable[[float, str], None]
"""Told what share of the work is done, and any news."""
_INTERRUPTED = "it was interrupted"
_NARROWED = (
    "on other seeds, slow searches tried only the candidates that led on the program's own split, "
    "as written or honest; --repeats tries them all"
)
_GRACE = 10
"""So many seconds the first run has to hand back what it has seen, once it is cut short."""
_WORTH_SAYING = 10
"""From so many seconds on, the user is told how long it will take."""


@dataclass(frozen=True, kw_only=True)
class Options:
    python: str = field(default_factory=default_python)
    repeats: int | None = None
    timeout: float = 600
    """Seconds for the first run of the program, and again for each finding."""
    jobs: int = 1
    group: str | None = None
    time: str | None = None
    score: str | None = None
    allow_network: bool = False
    allow_subprocesses: bool = False


@dataclass
class _Results:
    measured: list[tuple[Case, Measurement]]
    totals: list[Total] = field(default_factory=list)
    failure: str | None = None
    missed_a_score: bool = False
    interrupted: bool = False


def confirm(
    program: Program, settings: Settings, options: Options, progress: Progress = lambda *_: None
) -> Confirmation:
    project = program.project
    how = engine.Options(as_programs=True, suspects=True, detailed=True)
    inspection = inspect(project, program.paths, settings.widened(), how)
    probes = Probes([project.source(file) for file in sorted(inspection.files)])
    traces = [trace for each in inspection.programs.values() for trace in each.traces]
    planner = Planner(traces, probes, options.score)
    if options.score and not planner.named:
        raise ConfigError(f"--score {options.score}: the program assigns to no such variable")
    columns = {"group_split": options.group, "chronological_split": options.time}
    diagnoses = program.reach_back(inspection)
    cases = plan_cases(diagnoses, planner, {k: v for k, v in columns.items() if v})
    listed = [c for c in cases if c.finding.code in settings.codes(c.finding.location.path)]
    results = _not_run(listed, None)
    if planner.plan["scores"] or any(not case.is_suspected for case in listed):
        plan = planner.finished()
        findings = [case.finding for case in cases if not case.is_suspected]
        launch = program.launch(probes.instrument(), findings)
        with workers(options.python, _setup(launch, probes, options), program) as running:
            try:
                survey, cut = _survey(running, plan, options)
            except KeyboardInterrupt:
                survey, cut = None, _INTERRUPTED
            if survey:
                deadline = time.monotonic() + options.timeout * max(
                    sum(not c.is_suspected for c in listed), 1
                )
                ask = partial(running.ask, deadline=deadline)
                samples = Samples(ask, plan, survey, options.jobs, narrows=not options.repeats)
                samples.timed_out = cut == _INTERRUPTED
                experiment = Experiment(planner, survey, cases, listed, samples, options.repeats)
                results = _measure(experiment, survey, cut, samples, options, progress)
                program.notes += [_NARROWED] if samples.shortlists else []
            else:
                results = _not_run(listed, cut)
    errors = inspection.report.errors
    if results.failure and results.missed_a_score:
        if program.added and not results.interrupted:
            program.drop_added(results.failure)
            return confirm(program, settings, options, progress)
        errors = [*errors, FileError(program.paths[-1], results.failure)]
    shown = {case.finding: measured for case, measured in results.measured}
    findings = sorted(shown, key=lambda finding: finding.order)
    return Confirmation(
        Report(findings, errors, files=len(inspection.files), splits=inspection.report.splits),
        {finding: shown[finding] for finding in findings},
        late_failure=None if results.missed_a_score else results.failure,
        scored=bool(results.totals),
        totals=results.totals,
        interrupted=results.interrupted,
    )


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


def _survey(running: Workers, plan: Plan, options: Options) -> tuple[Survey | None, str | None]:
    """The first run, if it came to any probe, and what has kept it from its end."""
    deadline = time.monotonic() + options.timeout
    try:
        running.start(options.jobs, options.timeout)
    except ProgramEnded as ended:
        return None, str(ended) or None
    pool, cut = ThreadPoolExecutor(1), None
    asked = pool.submit(running.ask, {"plan": plan}, deadline + _GRACE)
    pool.shutdown(wait=False)
    try:
        asked.result(deadline - time.monotonic())
    except (TimeoutError, KeyboardInterrupt) as why:
        cut = out_of_time(options.timeout) if isinstance(why, TimeoutError) else _INTERRUPTED
        running.cut_short()
    reply: Any = asked.result() if wait([asked], _GRACE).done else {}
    return (reply, cut) if "readings" in reply else (None, reply.get("failure", cut))


def _not_run(listed: Sequence[Case], failure: str | None) -> _Results:
    reason = failure or "its code is never reached; arguments go after `--`"
    measured = Measurement(verdict="not-run", reason=reason)
    known = [(case, measured) for case in listed if not case.is_suspected]
    if failure == _INTERRUPTED:
        return _Results(known, interrupted=True)
    return _Results(known, failure=failure, missed_a_score=True)


def _measure(
    experiment: Experiment,
    survey: Survey,
    cut: str | None,
    samples: Samples,
    options: Options,
    progress: Progress,
) -> _Results:
    is_interrupted, seconds = cut == _INTERRUPTED, experiment.estimate() / options.jobs
    if seconds > _WORTH_SAYING and not is_interrupted:
        span = f"{seconds / 60:.0f} minutes" if seconds > 100 else f"{seconds:.0f} seconds"
        progress(0, f"note: the first verdicts take about {span}; Ctrl-C reports what is known")
    try:
        experiment.run(lambda share: progress(share, ""))
    except KeyboardInterrupt:
        is_interrupted = True
    measured, totals = experiment.results()
    remark = _INTERRUPTED if is_interrupted else "time ran out; raise --timeout"
    if is_interrupted or samples.timed_out or cut:
        measured = [
            (case, verdicts.noting(m, remark) if m.verdict in ("inconclusive", "not-run") else m)
            for case, m in measured
        ]
    if survey["failure"] == CUT_SHORT:
        return _Results(measured, totals, None if is_interrupted else cut, True, is_interrupted)
    missed = not totals or any(m.reason == survey["failure"] for _, m in measured)
    return _Results(measured, totals, survey["failure"], missed, is_interrupted)
