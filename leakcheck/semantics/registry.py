"""The one place that joins the interpreter of Python to what tables and models mean."""

from __future__ import annotations

import importlib
import pkgutil

from leakcheck import libraries
from leakcheck.python import hooks
from leakcheck.python.call import Call
from leakcheck.semantics import (
    builtins,
    control,
    dispatch,
    files,
    models,
    naming,
    scoring,
    settings,
    summaries,
    tables,
    wiring,
)
from leakcheck.semantics.merging import merge
from leakcheck.semantics.models import own_models
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring import choices, reporting
from leakcheck.semantics.tables import (
    arithmetic,
    collecting,
    comparing,
    indexing,
    looping,
    storing,
)
from leakcheck.semantics.values import scalar, unknown

# Each module of these packages enters its roles in `ROLES`, which refuses a second handler.
for _package in (builtins, files, models, scoring, settings, tables, wiring):
    for _module in pkgutil.iter_modules(_package.__path__, f"{_package.__name__}."):
        importlib.import_module(_module.name)

HOOKS = hooks.Hooks[Run, Call](
    hooks.Making(
        scalar=scalar,
        unknown=unknown,
        given=naming.given_as,
        text=reporting.text_of,
        library_name=libraries.resolve_unbound,
        merge=merge,
    ),
    hooks.Calling(
        call=dispatch.call_value,
        call_method=dispatch.call_method,
        skip=dispatch.skip,
        spread=looping.spread,
        instantiate=own_models.recognise,
        decorates=dispatch.decorates,
        recall=summaries.recall,
        remember=summaries.remember,
        was_idle=summaries.was_idle,
    ),
    hooks.Access(
        attribute=dispatch.get_attribute,
        set_attribute=storing.store_attribute,
        get_item=indexing.get_item,
        set_item=storing.set_item,
        delete_item=storing.delete_item,
        set_entry=collecting.set_entry,
    ),
    hooks.Operators(
        binary=arithmetic.binary,
        augmented=arithmetic.augmented,
        unary=arithmetic.unary,
        relate=comparing.relate,
        boolean=control.boolean,
    ),
    hooks.Iteration(
        elements=collecting.elements,
        unpack=looping.unpack,
        any_constant=looping.any_constant,
        enter=looping.enter,
        varying=looping.varying,
        collect=collecting.collect,
        repeated_while=control.repeated_while,
    ),
    hooks.Control(
        controlling=control.controlling,
        branched=choices.keep_the_better,
        decided_by=control.decided_by,
        assigned=control.assigned,
        returned=control.returned,
        named=naming.remember_name,
        shown=reporting.report,
        asserted=control.asserted,
        is_cached=control.is_cached,
        has_refitted=control.has_refitted,
    ),
)
