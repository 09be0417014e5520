"""Metaflow: each step names the next, and hands on the flow's attributes."""

from __future__ import annotations

from functools import partial

from leakcheck.python.heap import Namespace
from leakcheck.python.interpreter import handles
from leakcheck.python.loops import repeat
from leakcheck.python.objects import Bound, Class, External, Function, Instance, Module
from leakcheck.python.values import NONE, Const, Items, Value, leaves, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring.reporting import export
from leakcheck.semantics.wiring.tasks import parameters

_NEXT, _FOREACH = "next steps", "next foreach"
"""Attributes that no program can spell."""


def wire(run: Run, module: Module) -> None:
    """Run the flows that a module defines, or takes from another by name."""
    defined = [f.owner for f in run.functions.defined if f.module is module]
    for made in dict.fromkeys([*module.scope.variables.values(), *defined]):
        if isinstance(made, Class) and any(map(_is_flow_spec, made.lineage)):
            if isinstance(start := made.members.get("start"), Function):
                _walk(run, _copy(Instance(made)), start, [])


def _is_flow_spec(base: Value) -> bool:
    return isinstance(base, External) and base.path.endswith(".FlowSpec")


def _copy(flow: Instance) -> Instance:
    copy = Instance(flow.of, Namespace(flow.attributes))
    for method in ("next", "merge_artifacts"):
        copy.attributes[method] = Bound(External(f"metaflow.FlowSpec.{method}"), (copy,))
    return copy


def _walk(run: Run, flow: Instance, step: Function | None, seen: list[Function]) -> Function | None:
    """Run one branch, and give the step that joins it with the others."""
    inputs: list[Value] = []
    while step and step not in seen:
        if len(parameters(step)) > 1 and not inputs:
            return step
        seen = [*seen, step]
        flow.attributes[_NEXT] = NONE
        run.explore(partial(_perform, LibraryCall(run, step.site, [flow, *inputs])), step)
        following = [f for f in leaves(flow.attributes[_NEXT]) if isinstance(f, Function)]
        each = flow.attributes.get(literal(flow.attributes.get(_FOREACH), _FOREACH))
        if len(following) == 1 and not literal(flow.attributes.get(_FOREACH)):
            step, inputs = following[0], []
        elif following:
            branches, step = _fan_out(run, flow, following, each, seen)
            inputs = [branches]
        else:
            break
    export(run, flow)
    return None


def _perform(call: LibraryCall, _: object, step: Function) -> None:
    call.invoke(step)


def _fan_out(
    run: Run,
    flow: Instance,
    steps: list[Function],
    each: Value | None,
    seen: list[Function],
) -> tuple[Value, Function | None]:
    joins = []
    branches = Items([], born=run.context)

    def branch(step: Function, item: Value = NONE) -> None:
        own = _copy(flow)
        own.attributes["input"] = item
        joins.append(_walk(run, own, step, seen))
        run.hooks.iteration.collect(run, branches, own, step.node)

    if each and len(steps) == 1:
        repeat(run, steps[0].site, each.resolved(), ("input",), partial(branch, steps[0]))
    else:
        for step in steps:
            branch(step)
        branches.fields = tuple(step.qualified_name.rpartition(".")[2] for step in steps)
    return branches, next(filter(None, joins), None)


@handles(ROLES, "next_steps")
def next_steps(call: LibraryCall) -> Value:
    flow, *steps = call.args
    if isinstance(flow, Instance):
        named = Items(step.callee for step in steps if isinstance(step, Bound))
        flow.attributes.update({_NEXT: named, _FOREACH: call.get("foreach") or Const(None)})
    return NONE


@handles(ROLES, "merge_artifacts")
def merge_artifacts(call: LibraryCall) -> Value:
    flow = call.args[0]
    for branch in leaves(call.get("inputs") or NONE):
        if isinstance(flow, Instance) and isinstance(branch, Instance):
            for name in branch.attributes.keys() - flow.attributes.keys():
                call.run.heap.store(flow.attributes, name, branch.attributes[name])
    return NONE
