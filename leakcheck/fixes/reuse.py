"""Whether an edit here could be wrong for another run of the same code, or for later code."""

from __future__ import annotations

from collections.abc import Collection

import libcst as cst

from leakcheck.fixes.calls import Call
from leakcheck.fixes.syntax import (
    FUNCTIONS,
    always_precedes,
    ancestors,
    calls_of_function,
    enclosing,
    expect,
    is_bound,
    line_of,
    loops_around,
    mentions_after,
    mentions_between,
    parent,
    position,
    require,
    role,
    suite_of,
    variables_in,
    within,
)
from leakcheck.lineage.trace import Event
from leakcheck.syntax import Site

_RESULT_ONLY = {
    *("print", "display", "len", "list", "sorted", "set", "type", "array", "unique", "bincount"),
    *("head", "tail", "info", "describe", "value_counts", "nunique", "isna", "isnull", "sum"),
    *("mean", "std", "min", "max", "drop", "copy", "astype", "to_numpy", "select_dtypes", "ravel"),
    *("reshape", "tolist", "map", "Counter", "format", "predict", "predict_proba", "score"),
    *("transform", "train_test_split", "cross_val_score", "cross_validate", "cross_val_predict"),
}
"""Functions and methods that change neither their receiver nor their arguments."""

_WRAPPING = (cst.Call, cst.Arg, cst.Attribute, cst.List, cst.Tuple, cst.Element)
_IN_PLACE = {"append", "extend", "insert", "remove", "pop", "sort", "fill", "put", "update"}


def require_one_caller(event: Event) -> None:
    """A helper with other callers may get other kinds of data from them."""
    source = event.site.block.source
    for site in (event.site, *event.context.callers):
        require(site.block.source is source and len(calls_of_function(site)) <= 1)


def runs_once(site: Site) -> bool:
    """Whether nothing in its file can make a site run a second time."""
    seen = set()
    while not loops_around(site) and site not in seen:
        seen.add(site)
        uses = calls_of_function(site)
        if not uses:
            return not _is_callback(site)
        if len(uses) > 1 or role(uses[0]) != "func":
            break
        site = uses[0]
    return False


def _is_callback(site: Site) -> bool:
    """Whether a framework may call the function that holds a site, without naming it."""
    function = enclosing(site, cst.FunctionDef)
    if function is None:
        return False
    node = expect(function.node, cst.FunctionDef)
    if owner := enclosing(function, cst.ClassDef):
        is_derived = bool(expect(owner.node, cst.ClassDef).bases)
        return node.name.value != "__init__" and (is_derived or node.name.value.startswith("__"))
    return bool(node.decorators)


def _only_computes(call: cst.Call) -> bool:
    callee = call.func.attr if isinstance(call.func, cst.Attribute) else call.func
    in_place = any(arg.keyword and arg.keyword.value in ("inplace", "out") for arg in call.args)
    name = callee.value if isinstance(callee, cst.Name) else ""
    is_metric = name.endswith(("_score", "_report", "_matrix"))
    return (name in _RESULT_ONLY or is_metric) and not in_place


def _with_members(variable: Site) -> Site:
    """`df.loc[0]` for its `df`."""
    while isinstance(parent(variable).node, cst.Attribute | cst.Subscript):
        variable = parent(variable)
    return variable


def is_written(mention: Site) -> bool:
    """Whether it plainly assigns the variable, or changes its value in place."""
    value = _with_members(mention)
    if role(value) == "func" and isinstance(value.node, cst.Attribute):
        return value.node.attr.value in _IN_PLACE or "inplace" in parent(value).text
    return is_bound(value)


def _may_change(mention: Site) -> bool:
    value = _with_members(mention)
    if value == mention and isinstance(parent(value).node, cst.Assign):
        return True  # It gets a second name, under which anything may happen to it.
    calls = (outer.node for outer in ancestors(value) if isinstance(outer.node, cst.Call))
    return is_bound(value) or not all(map(_only_computes, calls))


def require_repeatable(expression: Site) -> None:
    """An expression can be copied: it is one line, and evaluating it has no effects."""
    require("#" not in expression.text and "\n" not in expression.text)
    require(not getattr(expression.node, "lpar", None))  # which its text would leave out
    for variable in variables_in(expression):
        inner = (outer.node for outer in ancestors(variable) if within(outer, expression))
        require(all(_only_computes(node) for node in inner if isinstance(node, cst.Call)))


def require_same_value(expression: Site, start: Site, end: Site) -> None:
    """An expression evaluated at `start` must give the same again at `end`."""
    require_repeatable(expression)
    for variable in variables_in(expression):
        require(not any(map(_may_change, mentions_between(variable, start, end))))


def require_built_by(value: Site, constructor: Site, wrappers: Collection[str] = ()) -> None:
    """On every path, `value` is the object from this one constructor, bare or in `wrappers`."""
    built = constructor
    for outer in ancestors(constructor):
        if built == value or isinstance(outer.node, cst.Assign):
            break
        require(isinstance(outer.node, _WRAPPING))
        require(not isinstance(outer.node, cst.Call) or Call(outer).name in ("fit", *wrappers))
        built = outer
    if built != value:
        require(assigned_name(built).text == value.text and always_precedes(built, value))
        require(not any(map(is_bound, mentions_between(value, built, value))))


def assigned_name(value: Site) -> Site:
    """The variable in `variable = value`."""
    targets = expect(parent(value).node, cst.Assign).targets
    require(len(targets) == 1)
    return value.at(expect(targets[0].target, cst.Name))


def assigned_names(value: Site) -> list[Site]:
    """The variables in `a = value` or `a, b = value`."""
    targets = expect(parent(value).node, cst.Assign).targets
    require(len(targets) == 1)
    target = targets[0].target
    if not isinstance(target, cst.Tuple | cst.List):
        return [assigned_name(value)]
    elements = [expect(element, cst.Element) for element in target.elements]
    return [value.at(expect(element.value, cst.Name)) for element in elements]


def later_uses(variable: Site, site: Site) -> list[Site]:
    """The mentions that can see the value which a variable has after the statement of `site`."""
    found = mentions_after(variable, site)
    loops = "".join(loop.text for loop in loops_around(site))
    if enclosing(site, cst.Try) or "break" in loops or "continue" in loops:
        return found  # A later assignment may be passed over.
    for binding in filter(is_bound, found):
        line = line_of(binding)
        follows = suite_of(binding) is suite_of(site) and position(site) < position(binding)
        if follows and enclosing(binding, cst.AssignTarget):
            return [
                use
                for use in found
                if (use != binding and within(use, line))
                or position(use) < position(line)
                or enclosing(use, FUNCTIONS) != enclosing(line, FUNCTIONS)
            ]
    return found
