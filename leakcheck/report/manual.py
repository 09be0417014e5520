"""The rules' manual pages, for a terminal."""

from __future__ import annotations

import re

import click

from leakcheck.policy.catalogue import Rule
from leakcheck.policy.config import catalogue, rule_codes


def render(selector: str | None) -> str:
    """One rule's page, or a list where the selector stands for several."""
    codes = rule_codes([selector or "ALL"])
    rules = [rule for code, rule in catalogue().items() if code in codes]
    if len(rules) == 1:
        return _page(rules[0])
    width = max((len(rule.name) for rule in rules), default=0)
    return "".join(
        f"{click.style(rule.code, bold=True)}  {rule.name:{width}}  {rule.summary}\n"
        for rule in rules
    )


def _page(rule: Rule) -> str:
    page = f"# {rule.code} {rule.name}\n\n{rule.manual}\n"
    return re.sub(r"\A.*|(?m:^## .*)", lambda heading: click.style(heading[0], bold=True), page)
