"""Two calls of Spark's frames that no other library has the like of."""

from __future__ import annotations

from leakcheck.libraries.spark import SAMPLE
from leakcheck.lineage.provenance import among
from leakcheck.lineage.trace import Step
from leakcheck.python.interpreter import handles
from leakcheck.python.objects import External
from leakcheck.python.values import Const, Value, literal
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.coercion import as_data
from leakcheck.semantics.objects import Configured
from leakcheck.semantics.tables.columns import is_time
from leakcheck.semantics.tables.evidence import timed
from leakcheck.semantics.tables.filling import look_ahead


@handles(ROLES, "sample_fraction")
def sample_fraction(call: LibraryCall) -> Value:
    """`sample`, whose first parameter may be left out."""
    if len(call.args) > 1 and type(literal(call.args[1])) is not bool:
        call.args.insert(1, Const(False))
    return call.play(SAMPLE)


@handles(ROLES, "over_window")
def over_window(call: LibraryCall) -> Value:
    """A statistic over an ordered window reads the rows up to its end, and not the whole group."""
    data, window = call.data(), call.get("window")
    if not isinstance(window, Configured) or window.option("order"):
        learned = {step for step in among(data.provenance, Step) if step.kind == "statistic"}
        data = call.options["data"] = data.with_only(data.provenance - learned)
    order = window.option("order") if isinstance(window, Configured) else None
    if order and is_time(call.run, literal(order) or as_data(order).column):
        data = call.options["data"] = timed(call.run, call.site, data, "window features are made")
    end = window.option("end") if isinstance(window, Configured) else None
    is_open = isinstance(end, External) and end.path.endswith(("unboundedFollowing", "maxsize"))
    if is_open or (type(literal(end)) is int and literal(end) > 0):
        call.options["data"] = look_ahead(call, data, is_minor=False)
    return call.play_as("column")
