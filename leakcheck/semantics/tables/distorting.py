"""What suits training rows and spoils held-out ones: augmentation, and a dropped last batch."""

from __future__ import annotations

import libcst as cst

from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance, among, without
from leakcheck.lineage.rows import Rows
from leakcheck.lineage.trace import Distortion
from leakcheck.python.values import literal
from leakcheck.semantics.call import LibraryCall
from leakcheck.semantics.values import Data


def dropped_batch(call: LibraryCall, data: Data) -> Provenance:
    size = call.get("batch_size")
    if not call.flag("drops_last") or size is None or literal(size) == 1:
        return NO_PROVENANCE
    name = next(theirs for theirs, ours in call.api.renames.items() if ours == "drops_last")
    made = Distortion(
        **call.stamp, how="dropped-batch", name=name, made_at=call.site, rows=data.rows
    )
    call.run.trace.distortions.append(made)
    return frozenset({made})


def random_transforms(call: LibraryCall) -> Provenance:
    """Those that a transform is, or is composed of."""
    if not call.trait("random") or literal(call.keywords.get("p")) == 0:
        return frozenset(among(call.provenance, Distortion))
    made = Distortion(**call.stamp, how="augmentation", name=call.api.name, made_at=call.site)
    return frozenset({made})


def applied(call: LibraryCall, transforms: Provenance, rows: Rows | None = None) -> Provenance:
    """What some transforms add to the rows. In a data set's own code, they act where it is built.

    One that was only added on some path may never reach these rows.
    """
    stamp, kept = call.stamp, without(transforms, Distortion)
    context = stamp["context"]
    sure = [d for d in among(transforms, Distortion) if set(d.context.arms) <= set(context.arms)]
    if not sure:
        return kept
    items = [loop for loop in context.loops if loop.over == "rows" and loop.counts]
    if items and isinstance(items[-1].site.node, cst.Call) and context.callers:
        stamp["site"] = items[-1].site
    made = sure[0].but(**stamp, rows=rows)
    call.run.trace.distortions.append(made)
    return kept | {made}


def replace_transforms(data: Data) -> None:
    """The parts of a split share their data set, so none is known to keep the old transforms."""
    for distortion in among(data.full_provenance, Distortion):
        distortion.is_undone = distortion.is_undone or distortion.how == "augmentation"
