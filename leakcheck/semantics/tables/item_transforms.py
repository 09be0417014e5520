"""Transforms of one image or graph at a time, and the data sets that apply them."""

from __future__ import annotations

from leakcheck.libraries.api import Api
from leakcheck.lineage.provenance import NO_PROVENANCE, among, provenance_of
from leakcheck.lineage.trace import Distortion, Step
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import Function, Instance
from leakcheck.python.values import Mapping, Value, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data
from leakcheck.semantics.objects import Configured
from leakcheck.semantics.tables.distorting import applied, random_transforms
from leakcheck.semantics.values import Data

_RANDOM_PARTS = {"pieces": True, "generator": "torch"}


@handles(ROLES, "item_transform")
def item_transform(call: LibraryCall) -> Value:
    """It passes on the statistics that it is built with, as `Normalize(mean, std)` does."""
    return call.configured().with_only(random_transforms(call).union(among(call.provenance, Step)))


@handles(ROLES, "distort")
def distort(call: LibraryCall) -> Value:
    return call.data().derive().with_provenance(applied(call, random_transforms(call)))


def apply_to_item(call: LibraryCall, transform: Configured) -> Value:
    """An image is given by position. Albumentations takes and gives them by name."""
    if call.args and (divides := transform.api.traits.get("parts")):
        graph = as_data(call.args[0]).but(form="table")
        parts = LibraryCall(call.run, transform.site, [graph]).play(
            Api("holdout", transform.api.name, "data", _RANDOM_PARTS)
        )
        return parts if divides == "edges" else graph  # The parts of its nodes are in its masks.
    is_idle = transform.api.traits.get("methods") == "keras.layer" and not literal(
        call.keywords.get("training")
    )
    added = NO_PROVENANCE if is_idle else applied(call, transform.provenance)
    if call.args:
        return call.args[0].with_provenance(added)
    return Mapping(dict(call.keywords.items())).with_provenance(added)


def _is_own_transform(value: Value) -> bool:
    is_callable = isinstance(value, Instance) and value.member("__call__") is not None
    return is_callable or isinstance(value, Function)


def as_loaded(call: LibraryCall, data: Data) -> Data:
    """A data set's rows, after the transforms that it is given."""
    transforms = provenance_of(v for v in call.values if isinstance(v, Configured))
    for own in filter(_is_own_transform, call.values if data.traits.is_paired else ()):
        item = call.with_args(data.derive(form="row")).invoke(own).full_provenance
        transforms = transforms.union(among(item - data.full_provenance, Distortion))
    if own_transform := call.keywords.get("transform"):  # Another data set may be given it.
        data = data.but(attributes={"transform": own_transform})
    return data.with_provenance(applied(call, transforms, data.rows))
