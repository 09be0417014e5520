"""Fixes that keep held-out rows away from a learned step."""

from __future__ import annotations

import re

import libcst as cst

from leakcheck.core.fix import Edit, Fix
from leakcheck.fixes.application import NOUNS, Application
from leakcheck.fixes.calls import Call
from leakcheck.fixes.edits import append_line, delete_statement, replace, sole_statement
from leakcheck.fixes.imports import import_name
from leakcheck.fixes.reuse import (
    assigned_names,
    later_uses,
    require_built_by,
    require_one_caller,
    require_same_value,
)
from leakcheck.fixes.splits import CROSS_VALIDATORS
from leakcheck.fixes.syntax import (
    always_precedes,
    enclosing,
    expect,
    parent,
    position,
    require,
    suite_of,
)
from leakcheck.lineage.trace import Model, Split, Step
from leakcheck.queries.mistake import Mistake

_PART_WORDS = re.compile(r"(?i)train(ing)?|test(ing)?|val(id(ation)?)?|dev|holdout|_t[re]\b")


def stop_refitting(mistake: Mistake) -> Fix:
    step = _known_step(mistake)
    earlier = expect(step.earlier, Step)
    refit, fit = Call(step.site), Call(earlier.site)
    require(mistake.fit and earlier.data.rows == mistake.fit.features.rows)
    require(earlier.context.loops == step.context.loops and always_precedes(fit.site, refit.site))
    # One scaler is often fitted to several groups of columns in turn, and keeps only the last.
    require(len({_PART_WORDS.sub("", call.argument(0, "X").text) for call in (fit, refit)}) == 1)

    title = "Use the fit on the training rows"
    if refit.name == "fit":
        expect(parent(refit.site).node, cst.Expr)
        return Fix(title, (delete_statement(refit.site),))
    require(refit.name == "fit_transform" and "#" not in refit.site.text)
    if len(refit.node.args) == 1:
        return Fix(title, (replace(refit.callee, "transform"),))
    transform = f"{refit.receiver.text}.transform({refit.argument(0, 'X').text})"
    return Fix(title, (replace(refit.site, transform),))


def fit_after_split(mistake: Mistake) -> Fix:
    step, split = _known_step(mistake), expect(mistake.split, Split)
    require(split.name == "train_test_split")
    call = Call(split.site)
    parts = _parts(call)
    if position(call.site) < position(step.site):
        return Fix("Fit on the training rows", tuple(_narrow_fit(Call(step.site), call, parts)))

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
    return Fix(f"Move the {NOUNS[step.name]} after the split", tuple(edits))


def fit_in_pipeline(mistake: Mistake) -> Fix:
    applied = Application.read(_known_step(mistake))
    require(not applied.suffix and not applied.resamples)
    uses = applied.uses()
    calls = [Call(enclosing(use, cst.Call)) for use in uses]
    require(calls)
    name, edits = applied.dissolve(until=calls[-1].site)
    edits += applied.substitute(uses)
    if applied.is_named:
        # Cross-validation fits clones, so the object itself will never be fitted.
        require(not later_uses(applied.step, applied.apply.site))

    for use, call in zip(uses, calls, strict=True):
        require(call.name in CROSS_VALIDATORS and call.argument(1, "X") == use)
        require(not call.keywords.keys() & {"params", "fit_params", "return_estimator"})
        require(always_precedes(applied.fit.site, call.site))
        for labels in applied.fit.positional[1:]:
            require(call.argument(2, "y").text == labels.text)
        model = call.argument(0, "estimator")
        edits.append(replace(model, f"make_pipeline({name}, {model.text})"))
    edits += import_name(applied.fit.site, "sklearn.pipeline", "make_pipeline")
    return Fix(f"Cross-validate the {NOUNS[applied.kind]} in a pipeline", tuple(edits))


def _known_step(mistake: Mistake) -> Step:
    step = expect(mistake.step, Step)
    constructor = expect(step.model, Model).site
    require(step.name in NOUNS and Call(constructor).name == step.name)
    require_built_by(Call(step.site).receiver, constructor)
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
