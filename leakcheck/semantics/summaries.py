"""Summaries of functions that cost much and do nothing of note, so that they need not run again.

A summary holds for arguments of the same kinds, once two calls with such arguments have agreed.
"""

from __future__ import annotations

from collections.abc import Hashable
from itertools import takewhile

from leakcheck.lineage.provenance import among, carries
from leakcheck.lineage.rows import Share
from leakcheck.lineage.trace import Prediction, Score, Step
from leakcheck.python.call import Call
from leakcheck.python.objects import Function, Instance
from leakcheck.python.values import NONE, Const, Container, Items, OneOf, Value, is_absent, leaves
from leakcheck.semantics.coercion import as_data, has_rows
from leakcheck.semantics.run import Run, Summary
from leakcheck.semantics.values import Data, form_of, rows_in, scalar, unknown

Shape = Hashable
"""What a function gives: "number", "nothing", "unknown", the place of the argument whose rows it
keeps, or a tuple of shapes. None for anything else."""


def recall(run: Run, call: Call, function: Function) -> Value | None:
    summary = run.summaries.get(_key(call, function))
    if summary is None or not summary.is_confirmed:
        return None
    return summary.objects or _made(call, summary.shape)


def remember(run: Run, call: Call, function: Function, result: Value, since: int) -> None:
    """Note what a call gave, which changed nothing that was there before."""
    if carries(call.provenance, Prediction, Score) or not was_idle(run, since):
        return
    key, shape = _key(call, function), _shape(call, result)
    objects = result if shape is None and _are_helpers(call, result) else None
    if shape is not None or objects:
        earlier = run.summaries.get(key)
        run.summaries[key] = Summary(shape, objects, earlier is not None and earlier.shape == shape)


def _key(call: Call, function: Function) -> Hashable:
    return function.node, *call.keywords, *map(_kind, call.values)


def _kind(value: Value) -> Hashable:
    if isinstance(value, Const):
        return int if type(value.value) in (int, float) else value.symbol
    if isinstance(value, Data):
        if value.rows is None and not value.provenance and value.identity is not None:
            return value.identity
        return value.form, value.is_unknown, carries(value.full_provenance, Prediction, Score)
    if isinstance(value, Container | OneOf) and not any(map(has_rows, leaves(value))):
        return type(value).__name__, *map(_kind, filter(_is_setting, leaves(value)))
    return value.of if isinstance(value, Instance) else value


def _is_setting(value: Value) -> bool:
    return isinstance(value, Const) and isinstance(value.value, str | bool)


def was_idle(run: Run, since: int) -> bool:
    trace = run.trace
    steps = takewhile(lambda step: step.order > since, reversed(trace.steps))
    kinds = (trace.splits, trace.fits, trace.predictions, trace.scores, trace.choices, trace.facts)
    if any(events and events[-1].order > since for events in kinds):
        return False
    return not any(step.model or step.data.is_frame for step in steps)


def _shape(call: Call, value: Value, depth: int = 0) -> Shape:
    if depth > 3:
        return None
    if isinstance(value, Items) and value.exact and not value.fields and len(value.items) < 5:
        parts = tuple(_shape(call, item, depth + 1) for item in value.items)
        return parts if parts and None not in parts else None
    if isinstance(value, Container | OneOf):
        shapes = {_shape(call, item, depth + 1) for item in value.contents()}
        if isinstance(value, OneOf) and len(shapes) == 1:
            return shapes.pop()
        return "unknown" if shapes and shapes <= {"number", "unknown"} else None
    if is_absent(value):
        return "nothing"
    if not isinstance(value, Data) or value.stand_in:
        return None
    if not set(among(value.full_provenance, Step)) <= call.provenance and has_rows(value):
        return None
    if value.facts.keys() - {kind for given in call.values for kind in getattr(given, "facts", ())}:
        return None
    for place, given in enumerate(call.values):
        if value.rows and rows_in(given) == value.rows and form_of(given) == value.form:
            return None if value.columns else place
    if value.form == "scalar":
        return None if isinstance(value.identity, Share) else "number"
    return "unknown" if value.is_unknown else None


def _are_helpers(call: Call, result: Value) -> bool:
    """Whether a result is only stateless objects that its settings pick."""
    if any(_kind(given) is int or has_rows(given) for given in call.values):
        return False
    held = [leaf for leaf in leaves(result) if not isinstance(leaf, Container | OneOf)]
    return bool(held) and all(
        isinstance(leaf, Instance) and not leaf.extends and not leaf.attributes for leaf in held
    )


def _made(call: Call, shape: Shape) -> Value:
    if isinstance(shape, tuple):
        return Items([_made(call, part) for part in shape], born=call.run.context)
    if isinstance(shape, int):
        return as_data(call.values[shape]).flat().with_provenance(call.provenance)
    if shape == "unknown":
        return unknown("the function gave nothing known before", call.site, call.provenance)
    return NONE if shape == "nothing" else scalar(call.provenance)
