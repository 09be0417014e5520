"""From a program, and the stages before it, to its Trace."""

from __future__ import annotations

from collections.abc import Sequence

from leakcheck.core.stages import Stage
from leakcheck.libraries.likeness import Likenesses
from leakcheck.libraries.triggers import is_framework
from leakcheck.lineage.events import Context
from leakcheck.lineage.files import Write
from leakcheck.lineage.trace import Gap, Trace
from leakcheck.python.imports import run_module
from leakcheck.python.interpreter import MAX_STEPS, Loader, Modules, OutOfBudget
from leakcheck.python.objects import External
from leakcheck.python.program import run_program
from leakcheck.python.values import Value
from leakcheck.semantics.linking import link
from leakcheck.semantics.registry import HOOKS
from leakcheck.semantics.run import Run, World
from leakcheck.semantics.scoring.reporting import escape, export
from leakcheck.semantics.wiring import airflow, commands, dagster, kedro, metaflow
from leakcheck.syntax import Source


def trace_program(entry: Source, load: Loader) -> tuple[Trace, set[str]]:
    """The Trace, and the functions that ran, in the spelling of `Context.root`."""
    return trace_stages([(entry, Stage(str(entry.path)))], load, {})


def trace_stages(
    stages: Sequence[tuple[Source, Stage]],
    load: Loader,
    like: Likenesses,
    called_elsewhere: frozenset[str] = frozenset(),
) -> tuple[Trace, set[str]]:
    """The same for programs that run one after another, and share nothing but files."""

    def load_own(importer: Source, name: str) -> Source | None:
        return None if is_framework(name) or name in like else load(importer, name)

    def hand_over(value: Value) -> None:
        export(run, value)
        escape(value)

    run = Run(HOOKS, load_own)
    run.like, run.functions.called_elsewhere = like, called_elsewhere
    left: dict[tuple[str, str], tuple[Write, Value]] = {}
    try:
        for number, (entry, stage) in enumerate(stages):
            run.trace.stages.append(stage.program)
            run.modules, run.context = Modules(load_own), Context(stage=number)
            run.modules.by_name.update({name: External(name) for name in like})
            run.steps_left, run.functions.defined, run.functions.handed_out = MAX_STEPS, [], []
            run.world = world = World(sources=run.world.sources, program=entry.path)
            world.evidence, run.models.network = stage.evidence, None
            for read, writer, written in stage.links:
                if (writer, written) in left:
                    world.inherited[read] = left[writer, written]
            commands.give_arguments(run, entry)
            module = run_module(run, entry, "__main__")
            for orchestrator in (dagster, kedro, metaflow):
                orchestrator.wire(run, module)
            airflow.wire(run)
            run_program(run, entry, hand_over)
            for address, write in world.writes.items():
                if address in world.files:
                    left[stage.program, write.path] = write, world.files[address]
    except (OutOfBudget, RecursionError):
        run.trace.complete = False
        reason = "the analysis ran out of steps in this statement, and saw nothing after it"
        stamp = run.stamp(run.site(run.statement))
        run.trace.gaps.append(Gap(**stamp, kind="budget", reason=reason))
    link(run)
    return run.trace, run.functions.called
