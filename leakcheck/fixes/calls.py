"""Reading the arguments of a call, and the edits that change them."""

from __future__ import annotations

from ast import literal_eval

import libcst as cst

from leakcheck.core.fix import Edit
from leakcheck.fixes.edits import append_line, insert, line_prefix, replace
from leakcheck.fixes.syntax import Unsure, expect, parent, require, role, uses_of_name
from leakcheck.syntax import Site

NAMED_ONLY = 99
"""The position of a parameter that has none."""


class Call:
    """A call whose arguments are all spelled out: `*args` and `**kwargs` could hold anything."""

    def __init__(self, site: Site | None) -> None:
        self.site = site = expect(site, Site)
        self.node = expect(site.node, cst.Call)
        arguments = self.node.args
        require(not any(argument.star for argument in arguments))
        self.positional = [site.at(arg.value) for arg in arguments if not arg.keyword]
        self.keywords = {arg.keyword.value: site.at(arg.value) for arg in arguments if arg.keyword}

    @property
    def callee(self) -> Site:
        """The last name of what is called: `fit` in `scaler.fit(X)`."""
        function = self.node.func
        return self.site.at(function.attr if isinstance(function, cst.Attribute) else function)

    @property
    def name(self) -> str:
        return expect(self.callee.node, cst.Name).value

    @property
    def receiver(self) -> Site:
        return self.site.at(expect(self.node.func, cst.Attribute).value)

    def find(self, index: int, *keywords: str) -> Site | None:
        if index < len(self.positional):
            return self.positional[index]
        return next((self.keywords[name] for name in keywords if name in self.keywords), None)

    def argument(self, index: int, *keywords: str) -> Site:
        return expect(self.find(index, *keywords), Site)

    def literal(self, keyword: str, default: str) -> str:
        """A keyword's value, which must be `True`, `False` or `None`."""
        text = self.keywords[keyword].text if keyword in self.keywords else default
        if text not in ("True", "False", "None"):
            raise Unsure
        return text

    def constant(self, index: int, keyword: str, default: object) -> object:
        """An argument's value, which must be spelt out."""
        argument = self.find(index, keyword)
        try:
            return literal_eval(argument.text) if argument else default
        except (ValueError, SyntaxError):
            raise Unsure from None

    def set(self, **values: str) -> list[Edit]:
        given = self.keywords
        edits = [replace(given[name], value) for name, value in values.items() if name in given]
        added = [f"{name}={value}" for name, value in values.items() if name not in given]
        return [*edits, self.append(*added)] if added else edits

    def append(self, *arguments: str) -> Edit:
        """Add arguments in the call's own layout."""
        if not self.node.args:
            return insert(self.site, self.site.span[1] - 1, ", ".join(arguments))
        last = self.node.args[-1]
        require(not isinstance(last.value, cst.GeneratorExp))
        site = self.site.at(last)
        one_to_a_line = (
            line_prefix(site).isspace()
            and isinstance(last.comma, cst.Comma)
            and isinstance(last.comma.whitespace_before, cst.SimpleWhitespace)
            and isinstance(last.comma.whitespace_after, cst.ParenthesizedWhitespace)
        )
        if one_to_a_line:
            return append_line(site, *(f"{argument}," for argument in arguments))
        return insert(site, site.span[1], "".join(f", {argument}" for argument in arguments))


def call_taking(argument: Site) -> Call:
    """The call that a value is itself an argument of."""
    expect(parent(argument).node, cst.Arg)
    return Call(parent(parent(argument)))


def calls_named(site: Site, name: str) -> list[Site]:
    """The calls of a function or method in a site's file."""
    return [parent(use) for use in uses_of_name(site, name) if role(use) == "func"]
