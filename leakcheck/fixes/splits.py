"""Fixes that change how rows are split: stratification, and a shuffle."""

from __future__ import annotations

import re
from contextlib import suppress

import libcst as cst

from leakcheck.core.fix import Edit, Fix
from leakcheck.fixes.calls import Call, calls_named
from leakcheck.fixes.edits import replace
from leakcheck.fixes.imports import import_name
from leakcheck.fixes.labels import class_sizes, is_in_class_order, part_sizes
from leakcheck.fixes.reuse import (
    assigned_name,
    assigned_names,
    later_uses,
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
    or_none,
    parent,
    require,
    top_level_names,
    variables_in,
    within,
)
from leakcheck.fixes.values import is_only_shown
from leakcheck.lineage.trace import Split
from leakcheck.queries.mistake import Mistake
from leakcheck.syntax import Site

CROSS_VALIDATORS = ("cross_val_score", "cross_validate", "cross_val_predict")
_LABELS = re.compile(r"(?i)(^|_)y($|_|train|\d)|label|target")
_MODULE = "sklearn.model_selection"
_STRATIFIED = {
    "KFold": "StratifiedKFold",
    "RepeatedKFold": "RepeatedStratifiedKFold",
    "ShuffleSplit": "StratifiedShuffleSplit",
}
_JOINING = re.compile(r"extend|concat|stack|\b[rc]_\[|chain|ravel|flatten|reshape|np\.append|\+=")
_FEW_ROWS = "it raises if a class has too few rows, or the labels are not one class to a row"
_ROW_ORDER = "later code may rely on the order of the rows"


def stratify(mistake: Mistake) -> Fix:
    split = _evident_split(mistake)
    if split.name != "train_test_split":
        name = expect(_STRATIFIED.get(split.name), str)
        edits = _stratify_splitter(split, name)
        risk = None if _fills_every_fold(split) else _FEW_ROWS
        return Fix(f"Use {name}", tuple(edits), risk, _splitter_names(split))
    call = Call(split.site)
    require(call.literal("shuffle", "True") == "True")
    _require_no_twin(call)
    labels = _labels_to_stratify_by(call, mistake)
    risk = None if _fills_both_parts(call) else _FEW_ROWS
    return Fix(f"Add stratify={labels}", tuple(call.set(stratify=labels)), risk)


@or_none
def _fills_both_parts(call: Call) -> bool:
    sizes = expect(class_sizes(call.argument(1)), list)
    return min(sizes) >= 2 and min(part_sizes(call, sum(sizes))) >= len(sizes)


@or_none
def _fills_every_fold(split: Split) -> bool:
    require("KFold" in split.name)
    folds = expect(Call(split.constructor).constant(0, "n_splits", 5), int)
    labels = [
        use.find(1, "y") or _labels_in_fold_loop(use)
        if use.name == "split"
        else use.argument(2, "y")
        for use in _uses_of_splitter(split)
    ]
    return all(min(expect(class_sizes(each), list)) >= folds for each in labels)


def _require_no_twin(call: Call) -> None:
    """Two splits with one seed stay in step, which is how people split a third array."""

    def seed(split: Call) -> str:
        return split.keywords["random_state"].text if "random_state" in split.keywords else ""

    for other in map(Call, calls_named(call.site, call.name)):
        if other.site != call.site and seed(other) == seed(call):
            mine, theirs = ({n.text for n in assigned_names(c.site)} for c in (call, other))
            is_nested = other.argument(0).text in mine or call.argument(0).text in theirs
            require(is_nested and mine != theirs)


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
    """Any order but that of the classes may be one of time or of subjects, and must stay."""
    split = _evident_split(mistake)
    require(is_in_class_order(mistake))
    call = Call(split.origin)
    require(call.literal("shuffle", "False") == "False")
    # Splits in row order agree with each other, so they all get the same seed.
    given = call.keywords.get("random_state")
    options = {"shuffle": "True"} | (
        {} if given and given.text != "None" else {"random_state": "0"}
    )
    # A shuffle alone would leave the classes of each part to chance.
    classifies = mistake.fit and mistake.fit.model.task == "classifier"
    title = "Shuffle the rows, with a seed"

    if split.name == "cv":
        folds = expect(call.keywords.get("cv"), Site)
        require(isinstance(folds.node, cst.Integer) and split.stratified is not None)
        name = "StratifiedKFold" if split.stratified else "KFold"
        splitter = f"{name}(n_splits={folds.text}, shuffle=True, random_state=0)"
        return Fix(title, (*import_name(call.site, _MODULE, name), replace(folds, splitter)))
    if split.name == "train_test_split":
        _require_no_twin(call)
        if classifies:
            with suppress(Unsure):
                options["stratify"] = _labels_to_stratify_by(call, mistake)
        is_settled = "stratify" not in options or _fills_both_parts(call)
        risk = _risk_of_reordering(call) or (None if is_settled else _FEW_ROWS)
        return Fix(title, tuple(call.set(**options)), risk)

    require(split.name in ("KFold", "StratifiedKFold"))
    _require_current_splitter(call)
    edits, risk = call.set(**options), None
    for use in _uses_of_splitter(split):
        if use.name == "split":
            # Folds in row order can be put end to end and compared with all the labels.
            later = use.site.block.source.text.partition(use.site.text)[2]
            require(not _JOINING.search(later))
            risk = _ROW_ORDER
    if split.name == "KFold" and classifies:
        with suppress(Unsure):
            edits += _stratify_splitter(split, "StratifiedKFold")
            risk = risk or (None if _fills_every_fold(split) else _FEW_ROWS)
    return Fix(title, tuple(edits), risk, _splitter_names(split))


def _risk_of_reordering(call: Call) -> str | None:
    """Code that cuts a table at the length of a part would get other rows than the part's."""
    for part in assigned_names(call.site):
        for use in later_uses(part, call.site):
            is_size = parent(use).text == f"{use.text}.shape"
            is_size |= enclosing(use, cst.Call) is not None and _is_length(use)
            require(not is_size or is_only_shown(use))
    wholes = [variable for array in call.positional for variable in variables_in(array)]
    uses = [use for whole in wholes for use in later_uses(whole, call.site)]
    require(not any(":" in parent(use).text + parent(parent(use)).text for use in uses))
    return _ROW_ORDER if uses else None


def _is_length(use: Site) -> bool:
    return expect(enclosing(use, cst.Call), Site).text == f"len({use.text})"


def _splitter_names(split: Split) -> frozenset[str]:
    """The splitter's variable, and its class if the import of that may go."""
    variable = or_none(assigned_name)(split.origin)
    names = top_level_names(variable) if variable else frozenset()
    is_last_use = len(occurrences(split.origin, split.name)) == 2
    return names | {split.name} if is_last_use else names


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
        # Two loops over equal splitters see the same folds.
        require(use.name != "split" or len(calls_named(call.site, call.name)) == 1)
        if use.name == "split" and not use.find(1, "y"):
            require(not use.keywords)
            edits.append(use.append(_labels_in_fold_loop(use).text))
        else:
            require(split.labels)
    return edits


def _labels_in_fold_loop(use: Call) -> Site:
    """The `y` that `kfold.split(X)` leaves out, where the loop takes both `X[i]` and `y[i]`."""
    loop = expect(enclosing(use.site, cst.For), Site)
    indices = {name.text for name in variables_in(loop.at(expect(loop.node, cst.For).target))}
    indexed = {}
    for variable in variables_in(loop):
        subscript = enclosing(variable, cst.Subscript)
        if variable.text in indices and subscript:
            whole = subscript.at(expect(subscript.node, cst.Subscript).value)
            if whole.text.endswith((".iloc", ".loc")):
                whole = whole.at(expect(whole.node, cst.Attribute).value)
            indexed[whole.text] = whole
    require(indexed.pop(use.argument(0).text, None) and len(indexed) == 1)
    [(labels, site)] = indexed.items()
    require(_LABELS.search(labels))
    uses = [use for name in variables_in(site) for use in mentions(name)]
    require(not any(is_bound(use) and within(use, loop) for use in uses))
    return site
