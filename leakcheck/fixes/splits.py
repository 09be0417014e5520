"""Fixes that change how rows are split: a seed, stratification, a shuffle."""

from __future__ import annotations

import re
from contextlib import suppress

import libcst as cst

from leakcheck.core.fix import Edit, Fix
from leakcheck.fixes.calls import Call
from leakcheck.fixes.edits import replace
from leakcheck.fixes.imports import import_name
from leakcheck.fixes.reuse import (
    assigned_name,
    assigned_names,
    may_repeat,
    require_one_caller,
    require_repeatable,
)
from leakcheck.fixes.syntax import (
    Unsure,
    enclosing,
    expect,
    is_bound,
    mentions,
    occurrences,
    parent,
    require,
    variables_in,
    within,
)
from leakcheck.lineage.trace import Draw, Fact, Split
from leakcheck.queries.mistake import Mistake
from leakcheck.syntax import Site

SEED = "0"
CROSS_VALIDATORS = ("cross_val_score", "cross_validate", "cross_val_predict")
_LABELS = re.compile(r"(?i)(^|_)y($|_|train|\d)|label|target")
_MODULE = "sklearn.model_selection"
_STRATIFIED = {
    "KFold": "StratifiedKFold",
    "RepeatedKFold": "RepeatedStratifiedKFold",
    "ShuffleSplit": "StratifiedShuffleSplit",
}


def add_seed(mistake: Mistake) -> Fix:
    draw = expect(mistake.draw, Draw)
    call, parameter = Call(draw.site), expect(draw.seed_parameter, str)
    places = [draw.site, *draw.context.callers, *([mistake.split.site] if mistake.split else [])]
    if mistake.split and mistake.split.constructor:
        with suppress(Unsure):
            places += mentions(assigned_name(draw.site))  # A splitter draws anew at each use.
    require(not any(map(may_repeat, places)))
    require(not any(argument.text == "None" for argument in call.positional))
    call.literal(parameter, "None")
    if "KFold" in draw.name and "Repeated" not in draw.name:
        # These raise if they get a seed and do not shuffle.
        require(call.literal("shuffle", "False") == "True")
    if call.name == "sample":
        # Two samples of one table, with one seed, would draw the same rows.
        twins = [parent(other).text for other in occurrences(call.site, ".sample")]
        require(twins.count(parent(call.callee).text) == 1)

    seed = SEED
    if parameter == "generator":
        require(any(parent(use).text == "torch" for use in occurrences(call.site, "torch")))
        seed = f"torch.Generator().manual_seed({SEED})"
    return Fix(f"Add {parameter}={seed}", tuple(call.set(**{parameter: seed})))


def stratify(mistake: Mistake) -> Fix:
    split = _evident_split(mistake)
    if split.name != "train_test_split":
        name = expect(_STRATIFIED.get(split.name), str)
        return Fix(f"Use {name}", tuple(_stratify_splitter(split, name)))
    call = Call(split.site)
    require(call.literal("shuffle", "True") == "True")
    labels = _labels_to_stratify_by(call, mistake)
    return Fix(f"Add stratify={labels}", tuple(call.set(stratify=labels)))


def _labels_to_stratify_by(call: Call, mistake: Mistake) -> str:
    call.literal("stratify", "None")
    require(len(call.positional) in (1, 2))
    last = call.positional[-1]
    require_repeatable(last)
    split, labels = expect(mistake.split, Split), mistake.fit and mistake.fit.labels
    if len(call.positional) == 2:
        # The second array must be the labels, and have one class to a row.
        parts = assigned_names(call.site)
        require(len(parts) == 4)
        part = parts[2].text
        require(_LABELS.search(part) or (labels and labels.name == part))
        require(split.labels and len(split.labels.columns) <= 1)
        return last.text
    # One table holds it all. Its label column must already be what the model is to learn.
    column = expect(labels and labels.column, str)
    stored = split.data.columns.get(column)
    require(labels and labels.origins == (stored.origins if stored else {column}))
    require(labels and labels.made_at == (stored and stored.made_at))
    require(isinstance(last.node, cst.Name) and re.fullmatch(r"[\w .-]+", column))
    return f'{last.text}["{column}"]'


def shuffle(mistake: Mistake) -> Fix:
    split, fact = _evident_split(mistake), expect(mistake.fact, Fact)
    call = Call(split.origin)
    if "shuffle" in call.keywords:
        # Sorting by a column and then asking for that order may be a test of extrapolation.
        require(call.literal("shuffle", "False") == "False" and (fact.by_class or not fact.column))
    require(not may_repeat(call.site))
    given = call.keywords.get("random_state")
    seed = {} if given and given.text != "None" else {"random_state": SEED}

    # For rows in class order, a shuffle alone would leave the classes of each part to chance.
    by_class = fact.by_class and mistake.fit and mistake.fit.model.task == "classifier"
    if split.name == "cv":
        folds = expect(call.keywords.get("cv"), Site)
        expect(folds.node, cst.Integer)
        name = "StratifiedKFold" if split.stratified else "KFold"
        splitter = f"{name}(n_splits={folds.text}, shuffle=True, random_state={SEED})"
        edits = [*import_name(call.site, _MODULE, name), replace(folds, splitter)]
    elif split.name == "train_test_split":
        if by_class:
            with suppress(Unsure):
                seed["stratify"] = _labels_to_stratify_by(call, mistake)
        edits = call.set(shuffle="True", **seed)
    elif split.name in ("KFold", "StratifiedKFold"):
        _require_current_splitter(call)
        require(_uses_of_splitter(split))
        edits = call.set(shuffle="True", **seed)
        if split.name == "KFold" and by_class:
            with suppress(Unsure):
                edits += _stratify_splitter(split, "StratifiedKFold")
    else:
        raise Unsure
    return Fix("Shuffle the rows, with a seed", tuple(edits))


def _evident_split(mistake: Mistake) -> Split:
    """A note has no evidence, and its fix could be wrong for the real rows."""
    require(mistake.level != "note")
    split = expect(mistake.split, Split)
    require_one_caller(split)
    return split


def _require_current_splitter(call: Call) -> None:
    """The splitters of `sklearn.cross_validation` had the same names and other parameters."""
    require(len(call.positional) <= 1 and "n_folds" not in call.keywords)
    require(not occurrences(call.site, ".cross_validation"))
    require(not occurrences(call.site, "cross_validation"))


def _uses_of_splitter(split: Split) -> list[Call]:
    """The calls that a splitter serves, which must all divide the same data."""
    constructor = split.origin
    if within(constructor, split.site):
        return [Call(split.site)]
    variable = assigned_name(constructor)
    uses = [Call(enclosing(use, cst.Call)) for use in mentions(variable) if use != variable]
    uses = [use for use in uses if use.name not in ("print", "get_n_splits")]
    require(len({_data_of(use) for use in uses}) == 1)
    return uses


def _data_of(use: Call) -> tuple[str, ...]:
    first = 1 if use.name in CROSS_VALIDATORS else 0
    if first or use.name == "split":
        found = use.find(first, "X"), use.find(first + 1, "y")
        return tuple(argument.text for argument in found if argument)
    return (use.site.text,)


def _stratify_splitter(split: Split, name: str) -> list[Edit]:
    call = Call(split.constructor)
    _require_current_splitter(call)
    edits = [replace(call.callee, name)]
    if isinstance(call.node.func, cst.Name):
        edits += import_name(call.site, _MODULE, name, instead_of=call.name)
    for use in _uses_of_splitter(split):
        if use.name == "split" and not use.find(1, "y"):
            require(not use.keywords)
            edits.append(use.append(_labels_in_fold_loop(use)))
        else:
            require(split.labels)
    return edits


def _labels_in_fold_loop(use: Call) -> str:
    """The `y` that `kfold.split(X)` leaves out, where the loop takes both `X[i]` and `y[i]`."""
    loop = expect(enclosing(use.site, cst.For), Site)
    indices = {name.text for name in variables_in(loop.at(expect(loop.node, cst.For).target))}
    indexed = {}
    for variable in variables_in(loop):
        subscript = enclosing(variable, cst.Subscript)
        if variable.text in indices and subscript:
            whole = subscript.at(expect(subscript.node, cst.Subscript).value)
            indexed[whole.text.removesuffix(".iloc").removesuffix(".loc")] = whole
    require(indexed.pop(use.argument(0).text, None) and len(indexed) == 1)
    [(labels, site)] = indexed.items()
    require(_LABELS.search(labels))
    uses = [use for name in variables_in(site) for use in mentions(name)]
    require(not any(is_bound(use) and within(use, loop) for use in uses))
    return labels
