"""Fixes that keep held-out rows away from a learned step."""

from __future__ import annotations

import re

import libcst as cst

from leakcheck.core.fix import Edit, Fix
from leakcheck.fixes.application import NOUNS, Application
from leakcheck.fixes.calls import NAMED_ONLY, Call
from leakcheck.fixes.edits import append_line, delete_statement, replace, sole_statement
from leakcheck.fixes.imports import import_name
from leakcheck.fixes.reuse import (
    assigned_names,
    is_written,
    later_uses,
    require_built_by,
    require_one_caller,
    require_same_value,
)
from leakcheck.fixes.risks import (
    OTHER_OUTPUT,
    UNBOUNDED,
    feeds_models,
    is_plain_model,
    risk_of_step,
    variable_feeds_models,
)
from leakcheck.fixes.splits import CROSS_VALIDATORS
from leakcheck.fixes.syntax import (
    always_precedes,
    enclosing,
    expect,
    line_of,
    mentions,
    mentions_between,
    or_none,
    parent,
    position,
    require,
    scope_of,
    suite_of,
    top_level_names,
    variables_in,
)
from leakcheck.fixes.values import definition
from leakcheck.lineage.provenance import among
from leakcheck.lineage.trace import Model, Split, Step
from leakcheck.queries.mistake import Mistake
from leakcheck.syntax import Site

_PART_WORDS = re.compile(r"(?i)train(ing)?|test(ing)?|val(id(ation)?)?|dev|holdout|_t[re]\b")
_ARITHMETIC = re.compile(r"[-+*/]=|[*/] *\d|\b(log\w*|sqrt|exp)\(")


def stop_refitting(mistake: Mistake) -> Fix:
    step = _known_step(mistake)
    earlier = expect(step.earlier, Step)
    refit, fit = Call(step.site), Call(earlier.site)
    require(mistake.fit and earlier.data.rows == mistake.fit.features.rows)
    require(earlier.context.loops == step.context.loops and always_precedes(fit.site, refit.site))
    held, seen = refit.argument(0, "X"), fit.argument(0, "X")
    # One scaler is often fitted to several groups of columns in turn, and keeps only the last.
    require(_PART_WORDS.sub("", held.text) == _PART_WORDS.sub("", seen.text))
    # A second fit also makes up for rows that were transformed once more, or once less.
    require(_transformers_behind(step) == _transformers_behind(earlier))
    require(_arithmetic_on(held) == _arithmetic_on(seen))
    for mention in mentions_between(refit.receiver, fit.site, refit.site):
        member = expect(parent(mention).node, cst.Attribute).attr.value
        require(not member.startswith(("fit", "partial_fit", "set_")))

    if refit.name == "fit":
        expect(parent(refit.site).node, cst.Expr)
        edit = delete_statement(refit.site)
    else:
        require(refit.name == "fit_transform" and "#" not in refit.site.text)
        transform = f"{refit.receiver.text}.transform({held.text})"
        is_alone = len(refit.node.args) == 1
        edit = replace(refit.callee, "transform") if is_alone else replace(refit.site, transform)
    risk = None if _are_parts(seen, held) else "it raises if the two tables differ in their columns"
    outputs = []
    if not risk and step.name not in UNBOUNDED:
        risk = None if feeds_models(refit.site, mistake) else OTHER_OUTPUT
        outputs = or_none(assigned_names)(refit.site) or []
    return Fix("Use the fit on the training rows", (edit,), risk, top_level_names(*outputs))


def _transformers_behind(step: Step) -> list[str]:
    steps = among(step.data.full_provenance, Step)
    return sorted(other.name for other in steps if other.kind == "transformer")


def _arithmetic_on(rows: Site) -> set[str]:
    """The statements that have changed the units of some rows, without the name of their part."""
    writes = (use for name in variables_in(rows) for use in mentions(name) if is_written(use))
    lines = (line_of(write).text for write in writes if position(write) < position(rows))
    changes = filter(_ARITHMETIC.search, lines)
    return {_PART_WORDS.sub("", line).replace(" ", "") for line in changes}


@or_none
def _are_parts(seen: Site, held: Site) -> bool:
    """Whether two values are the parts of one table, and have had the same done to them."""
    if isinstance(seen.node, cst.Subscript) and isinstance(held.node, cst.Subscript):
        columns = [part.text.partition("[")[2] for part in (seen, held)]
        return columns[0] == columns[1] and ":" not in columns[0]
    (first, i), (second, j) = definition(seen), definition(held)
    if i is None or j is None:
        calls = Call(first), Call(second)
        require(calls[0].receiver.text == calls[1].receiver.text)
        return calls[1].name == "transform"
    return first == second and Call(first).name == "train_test_split" and i // 2 == j // 2


def fit_after_split(mistake: Mistake) -> Fix:
    step, split = _known_step(mistake), expect(mistake.split, Split)
    require(split.name == "train_test_split")
    call = Call(split.site)
    parts = _parts(call)
    if position(call.site) < position(step.site):
        edits = _narrow_fit(Call(step.site), call, parts)
        return Fix("Fit on the training rows", tuple(edits), risk_of_step(step, call, False))

    applied = Application.read(step)
    require(suite_of(call.site) is suite_of(applied.fit.site))
    uses = applied.uses()
    require(uses and all(use in (*call.positional, call.keywords.get("stratify")) for use in uses))
    name, edits = applied.dissolve(until=call.site)
    edits += applied.substitute(uses)

    # The labels of a selector go into the split under their own name.
    arrays = [output.text for output in applied.outputs]
    arrays += [labels.text for labels in applied.fit.positional[len(arrays) :]]
    require(set(arrays) <= parts.keys())
    train = ", ".join(parts[array][0] for array in arrays)
    variables = [part for part in assigned_names(call.site) if part.text in parts[arrays[0]]]
    is_contained = all(variable_feeds_models(part, mistake) for part in variables)
    risk = risk_of_step(step, call, is_contained)
    # Which names an importer may use depends on what the verdict of "safe" rests on.
    altered = applied.outputs + ([] if risk or step.name in UNBOUNDED else variables)
    if applied.resamples:
        require(len(parts) == 2)
        lines = [f"{train} = {name}.{applied.fit.name}({train})"]
        if not call.keywords.keys() & {"stratify", "shuffle"}:
            # The split now gets the rare class as rare as it really is.
            edits.append(call.append(f"stratify={applied.fit.positional[1].text}"))
    else:
        seen, held = parts[arrays[0]]
        lines = [
            f"{seen} = {name}.fit_transform({train}){applied.suffix}",
            f"{held} = {name}.transform({held}){applied.suffix}",
        ]
    edits.append(append_line(sole_statement(call.site), *lines))
    title = f"Move the {NOUNS[step.name]} after the split"
    return Fix(title, tuple(edits), risk, top_level_names(*altered) | _new_names(applied, name))


def fit_in_pipeline(mistake: Mistake) -> Fix:
    step = _known_step(mistake)
    applied = Application.read(step)
    require(not applied.suffix and not applied.resamples)
    uses = applied.uses()
    calls = [Call(enclosing(use, cst.Call)) for use in uses]
    require(calls)
    name, edits = applied.dissolve(until=calls[-1].site)
    edits += applied.substitute(uses)
    if applied.is_named:
        # Cross-validation fits clones, so the object itself will never be fitted.
        require(not later_uses(applied.step, applied.apply.site))
        built = expect(step.model, Model).site
        require(not mentions_between(applied.step, built, applied.fit.site))

    for use, call in zip(uses, calls, strict=True):
        require(call.name in CROSS_VALIDATORS and call.argument(1, "X") == use)
        require(not call.keywords.keys() & {"params", "fit_params", "return_estimator"})
        require(always_precedes(applied.fit.site, call.site))
        for labels in applied.fit.positional[1:]:
            require(call.argument(2, "y").text == labels.text)
        model = call.argument(0, "estimator")
        edits.append(replace(model, f"make_pipeline({name}, {model.text})"))
    edits += import_name(applied.fit.site, "sklearn.pipeline", "make_pipeline")
    is_contained = all(is_plain_model(call.argument(0, "estimator"), mistake) for call in calls)
    risk = risk_of_step(step, None, is_contained)
    if not all(map(_has_named_scoring, calls)):
        risk = risk or "the scorer then gets the pipeline and the raw rows"
    title = f"Cross-validate the {NOUNS[applied.kind]} in a pipeline"
    altered = top_level_names(applied.step, *applied.outputs) | _new_names(applied, name)
    return Fix(title, tuple(edits), risk, altered)


def _new_names(applied: Application, name: str) -> set[str]:
    """`import *` would put the step's new name over the importer's own."""
    return set() if applied.is_named or scope_of(applied.outputs[0]) else {name}


@or_none
def _has_named_scoring(call: Call) -> bool:
    call.constant(NAMED_ONLY, "scoring", None)
    return True


def _known_step(mistake: Mistake) -> Step:
    step = expect(mistake.step, Step)
    constructor = expect(step.model, Model).site
    require(step.name in NOUNS and Call(constructor).name == step.name)
    require_built_by(Call(step.site).receiver, constructor)
    require(Call(constructor).literal("copy", "True") == "True")  # or it changes its input
    require_one_caller(step)
    return step


def _parts(split: Call) -> dict[str, tuple[str, str]]:
    """The names that each argument of `train_test_split` gets for its two parts."""
    names = [name.text for name in assigned_names(split.site)]
    require(len(set(names)) == len(names) == 2 * len(split.positional))
    return {
        array.text: (names[2 * i], names[2 * i + 1]) for i, array in enumerate(split.positional)
    }


def _narrow_fit(fit: Call, split: Call, parts: dict[str, tuple[str, str]]) -> list[Edit]:
    """After the split, `scaler.fit(X)` becomes `scaler.fit(X_train)`."""
    require(fit.name == "fit" and not fit.keywords and always_precedes(split.site, fit.site))
    targets = {target.text: target for target in assigned_names(split.site)}
    edits = []
    for whole in fit.positional:
        require(whole.text in parts and whole.text not in targets)
        train = targets[parts[whole.text][0]]
        require_same_value(whole, split.site, fit.site)
        require_same_value(train, split.site, fit.site)
        edits.append(replace(whole, train.text))
    return edits
