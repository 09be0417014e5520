"""The hooks by which a Lightning module scores itself."""

from __future__ import annotations

from leakcheck.lineage.events import Loop
from leakcheck.lineage.trace import Fit
from leakcheck.python.objects import Instance, Method
from leakcheck.python.values import Items, Value
from leakcheck.semantics.call import LibraryCall
from leakcheck.semantics.objects import Estimator, Held, estimator_of
from leakcheck.semantics.run import LoopState
from leakcheck.semantics.values import Data, scalar


def run_stage(call: LibraryCall, module: Value | None, stage: str, loader: Data | None) -> None:
    """One pass over a loader. `stage` is "validation" or "test"."""
    if not (isinstance(module, Instance) and loader and module.member(f"{stage}_step")):
        return
    run, context = call.run, call.run.context
    batches = Loop(**call.stamp, over="rows", name=loader.name)
    run.loops[batches] = LoopState()
    run.context = context.in_loop(batches)
    batch = loader.derive(form="row").with_provenance(frozenset({batches}))
    output = call.with_args(batch, scalar()).invoke(Method(module, f"{stage}_step"))
    run.context = context
    ends = {f"{stage}_epoch_end": [Items([output], exact=False)], f"on_{stage}_epoch_end": []}
    for name, arguments in ends.items():
        if module.member(name):
            call.with_args(*arguments).invoke(Method(module, name))


def after_each_epoch(
    call: LibraryCall, module: Value | None, fit: Fit, loader: Data | None
) -> None:
    run, context = call.run, call.run.context
    if not (network := estimator_of(module)):
        return
    epochs = Loop(**call.stamp, over="values")
    run.loops[epochs] = LoopState()
    run.context = context.in_loop(epochs)
    _with_layers(call, module, network, fit.but(context=run.context))
    run_stage(call, module, "validation", loader)
    run.context = context
    _with_layers(call, module, network, fit)


def _with_layers(call: LibraryCall, module: Value | None, network: Estimator, fit: Fit) -> None:
    """A step may call the networks that its module holds, which have learned with it."""
    held = module.attributes.values() if isinstance(module, Instance) else ()
    for layer in (network, *filter(None, map(estimator_of, held))):
        if layer.kind == "network":
            call.run.heap.store(layer.state, "fit", Held(fit))
