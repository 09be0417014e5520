"""What suits training rows and spoils held-out ones: augmentation, and a dropped last batch."""

from __future__ import annotations

from leakcheck.lineage.provenance import NO_PROVENANCE, Provenance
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
