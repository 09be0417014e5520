"""The fix that adds a seed. Draws that were independent must stay so."""

from __future__ import annotations

import itertools
import re

import libcst as cst

from leakcheck.core.fix import Fix
from leakcheck.fixes.calls import Call, call_taking, calls_named
from leakcheck.fixes.imports import has_module
from leakcheck.fixes.reuse import assigned_name, later_uses, runs_once
from leakcheck.fixes.syntax import (
    calls_of_function,
    expect,
    is_bound,
    loops_around,
    or_none,
    parent,
    position,
    require,
    top_level_names,
    uses_of_name,
    variables_in,
)
from leakcheck.fixes.values import is_only_shown
from leakcheck.lineage.trace import Draw, Event, Split
from leakcheck.queries.mistake import Mistake
from leakcheck.syntax import Site

_DRAWING = (
    *("train_test_split", "shuffle", "sample", "resample", "random_split", "randperm"),
    *("KFold", "StratifiedKFold", "RepeatedKFold", "RepeatedStratifiedKFold"),
    *("ShuffleSplit", "StratifiedShuffleSplit", "GroupShuffleSplit"),
)
_SEED = re.compile(r"(?:random_state|seed) *[=(] *(?!None\b)([^\s,()]+)")
_IN_ORDER = re.compile(r"(?:\w+\.)*(?:Stratified)?KFold\((?:n_splits=)?\w*\)")
_UNLIKELY_SEED = 1000
"""Where to start if another seed is a variable, which is mostly a small number."""
_DATA_SETS = re.compile(r"\b(?:from|import) (?:datasets|tensorflow)\b")
_OTHER_FRAMES = re.compile(r"\b(polars|pyspark|to_polars|daft|datasets\.Dataset)\b|\.pl\(")


def add_seed(mistake: Mistake) -> Fix:
    draw = expect(mistake.draw, Draw)
    call, parameter = Call(draw.site), expect(draw.seed_parameter, str)
    require(not any(argument.text == "None" for argument in call.positional))
    if "KFold" in draw.name and "Repeated" not in draw.name:
        # These raise if they get a seed and do not shuffle.
        require(call.literal("shuffle", "False") == "True")
    _require_one_run(draw)
    variable = risk = None
    if (mistake.split and mistake.split.constructor == draw.site) or not draw.of_rows:
        variable = or_none(assigned_name)(draw.site)
        risk = _risk_of_sharing(draw, variable, mistake)

    places = _places(draw, mistake)
    text = "\n".join(place.block.source.text for place in places)
    if call.name == "sample":
        parameter = _parameter_of_sample(call, text, mistake)
    elif parameter == "seed" and call.name in _DRAWING:
        require(_DATA_SETS.search(text))  # Other libraries have these methods, without a seed.
    call.literal(parameter, "None")
    seed = str(_free_seed(call, places, {call.name, *(_DRAWING if draw.of_rows else ())}))
    if parameter == "generator":
        # The generator lives on the CPU, and must be on the same device as its result.
        require(has_module(call.site, "torch") and "device" not in call.keywords)
        require("torch.set_default_" not in text)
        seed = f"torch.Generator().manual_seed({seed})"
    altered = top_level_names(variable) if variable else frozenset()
    if draw.of_rows and len(places) == 1:
        altered |= {call.name}  # An importer that draws too may have this very seed.
    return Fix(f"Add {parameter}={seed}", tuple(call.set(**{parameter: seed})), risk, altered)


def _require_one_run(draw: Draw) -> None:
    """A seeded call that runs twice draws the same twice."""
    chain = [*draw.context.callers, draw.site]
    require(all(map(runs_once, chain)))
    for caller, inner in itertools.pairwise(chain):
        if caller.block.source is not inner.block.source:
            require(len(uses_of_name(caller, Call(caller).name)) == 1)
            require(not calls_of_function(inner))


def _risk_of_sharing(draw: Draw, variable: Site | None, mistake: Mistake) -> str | None:
    """A splitter or an estimator draws anew each time that it is used."""
    if variable is None:
        require(isinstance(parent(draw.site).node, cst.Arg | cst.Attribute))
        uses = [draw.site]
    else:
        uses = [use for use in later_uses(variable, draw.site) if not is_bound(use)]
    drawing = list(filter(_draws, uses))
    if len(drawing) <= 1 and all(map(runs_once, drawing)):
        # It may have been handed to code that uses it many times.
        fits: list[Event] = [score.fit for score in mistake.scores if score.fit]
        for user in [expect(mistake.split, Split)] if draw.of_rows else fits:
            require(all(map(runs_once, (user.site, *user.context.callers))))
        return None
    # The same folds are right only for models that are compared with each other.
    calls = [call_taking(use) for use in drawing]
    models = [call.argument(0, "estimator") for call in calls]
    require(draw.of_rows and len({model.text for model in models}) == len(models))
    for call, model in zip(calls, models, strict=True):
        require("cv" in call.keywords and not calls_of_function(call.site)[1:])
        for loop in loops_around(call.site):
            targets = {v.text for v in variables_in(loop.at(expect(loop.node, cst.For).target))}
            require(targets & {v.text for v in variables_in(model)})
    return "the models that share this splitter then get the same folds"


def _draws(use: Site) -> bool:
    member = parent(use).node
    if isinstance(member, cst.Attribute):
        return member.attr.value.startswith(("split", "fit", "partial_fit"))
    return not (isinstance(member, cst.Arg) and call_taking(use).name == "print")


def _places(draw: Draw, mistake: Mistake) -> list[Site]:
    """One site in each file that the rows pass through, with the draw's own file last."""
    rows = mistake.split and mistake.split.data.rows
    sites = [origin.site for origin in rows.origins if origin.site] if rows else []
    by_file = {site.block.source: site for site in [*sites, *draw.context.callers]}
    by_file.pop(draw.site.block.source, None)
    return [*sorted(by_file.values(), key=lambda site: site.block.source.path), draw.site]


def _parameter_of_sample(call: Call, text: str, mistake: Mistake) -> str:
    """pandas and polars spell the seed of `sample` differently, and raise on the other's."""
    if call.keywords.keys() & {"frac", "replace", "weights", "axis", "ignore_index"}:
        return "random_state"
    if call.keywords.keys() & {"fraction", "with_replacement", "shuffle"}:
        return "seed"
    require(mistake.split and mistake.split.data.is_frame)
    has_pandas, has_other = "pandas" in text, bool(_OTHER_FRAMES.search(text))
    require(has_pandas != has_other and (has_pandas or "polars" in text))
    return "random_state" if has_pandas else "seed"


def _free_seed(call: Call, places: list[Site], rivals: set[str]) -> int:
    """A number that no call of a rival function has, or will get from its own fix."""
    taken, waiting = set(), 0
    for place in places:
        for other in (c for name in rivals for c in calls_named(place, name)):
            if seeds := _SEED.findall(other.text):
                taken.update(seeds)
            elif not _IN_ORDER.fullmatch(other.text) and not is_only_shown(other):
                waiting += place != call.site or position(other) < position(call.site)
    first = 0 if all(seed.isdigit() for seed in taken) else _UNLIKELY_SEED
    free = (seed for seed in itertools.count(first) if str(seed) not in taken)
    return next(itertools.islice(free, waiting, None))
