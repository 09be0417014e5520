"""Where a value comes from and where it goes, as far as the text of its file shows."""

from __future__ import annotations

import libcst as cst

from leakcheck.fixes.calls import Call
from leakcheck.fixes.reuse import assigned_name, assigned_names, is_written, later_uses
from leakcheck.fixes.syntax import (
    always_precedes,
    enclosing,
    expect,
    is_bound,
    mentions,
    mentions_between,
    or_none,
    parent,
    position,
    require,
)
from leakcheck.syntax import Site

_SHOWING = {"print", "display", "info", "debug"}
_FORMATTING = {"format", "round", "str", "float", "len", "mean", "std"}
_PASSING = (cst.Arg, cst.Attribute, cst.Tuple, cst.Element, cst.BaseFormattedStringContent)


def definition(value: Site) -> tuple[Site, int | None]:
    """The expression that a value comes from on every path, and its place if that is unpacked."""
    while isinstance(value.node, cst.Name):
        binding = _binding(value)
        assignment = expect(enclosing(binding, cst.Assign), Site)
        value = binding.at(expect(assignment.node, cst.Assign).value)
        targets = assigned_names(value)
        require(binding in targets)
        if len(targets) > 1:
            if not isinstance(value.node, cst.Tuple):
                return value, targets.index(binding)
            require(len(value.node.elements) == len(targets))
            value = value.at(value.node.elements[targets.index(binding)].value)
    return value, None


def _binding(variable: Site) -> Site:
    writes = list(filter(is_written, mentions(variable)))
    if len(writes) == 1 and position(writes[0]) < position(variable):
        require(enclosing(writes[0], cst.Assign) != enclosing(variable, cst.Assign))
        return writes[0]
    earlier = [write for write in writes if is_bound(write) and always_precedes(write, variable)]
    require(earlier)
    latest = max(earlier, key=position)
    require(not any(map(is_written, mentions_between(variable, latest, variable))))
    return latest


@or_none
def is_only_shown(value: Site) -> bool:
    """Whether a value is formatted and printed, and nothing is computed or decided from it."""
    outer = parent(value)
    match outer.node:
        case cst.Expr():
            return True
        case cst.Assign():
            uses = later_uses(assigned_name(value), value)
            return all(position(use) > position(value) and is_only_shown(use) for use in uses)
        case cst.Call():
            name = Call(outer).name
            return name in _SHOWING or (name in _FORMATTING and bool(is_only_shown(outer)))
        case cst.BinaryOperation(operator=cst.Modulo(), left=cst.SimpleString()):
            pass
        case cst.BinaryOperation(operator=cst.Multiply(), left=left, right=right):
            require(isinstance(left, cst.BaseNumber) or isinstance(right, cst.BaseNumber))
        case _:
            require(isinstance(outer.node, (*_PASSING, cst.FormattedString)))
    return bool(is_only_shown(outer))
