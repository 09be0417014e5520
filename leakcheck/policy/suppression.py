"""A comment that silences no finding.

## What it finds

A `# leakcheck: ignore[...]` or `# noqa: LK...` comment silences nothing, because the mistake was
mended, the comment stands on another statement, or the rule is misspelt. It is a note, shown with
`--strict`.

## Why it matters

A stale comment hides the next real mistake in that statement.

## Wrong

```python
parts = train_test_split(X, y, random_state=0)  # leakcheck: ignore[LK401]
```

## Right

```python
parts = train_test_split(X, y, random_state=0)
```
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from leakcheck.core.finding import Finding, Location
from leakcheck.policy.catalogue import all_rules
from leakcheck.policy.config import UNUSED_SUPPRESSION, catalogue, matching_codes
from leakcheck.syntax import Block, Source
from leakcheck.syntax.lexing import comments

_DIRECTIVE = re.compile(
    r"#\s*leakcheck\s*:\s*ignore(?P<file>-file)?(?![\w-])(?:\s*\[(?P<rules>[^\]]*)\]?)?"
    r"|#\s*(?i:noqa)\s*:\s*(?P<codes>[A-Z]+\d+(?:[\s,]+[A-Z]+\d+)*)"
)


@dataclass(eq=False)
class _Directive:
    location: Location
    selector: str | None
    """None silences every rule."""
    lines: range | None
    """Those of its statement; None for the whole file."""
    used: bool = False

    @property
    def codes(self) -> set[str]:
        return matching_codes(self.selector) if self.selector else set(all_rules())

    def covers(self, finding: Finding) -> bool:
        at = finding.location
        near = self.lines is None or (at.cell == self.location.cell and at.line in self.lines)
        return near and finding.code in self.codes


class Suppressions:
    """One file's comments, which remember whether they silenced anything."""

    def __init__(self, source: Source) -> None:
        self._directives = [found for block in source.cells for found in _directives(block)]

    def silence(self, finding: Finding) -> bool:
        covering = [directive for directive in self._directives if directive.covers(finding)]
        for directive in covering:
            directive.used = True
        return bool(covering)

    def unused(self) -> Iterator[Finding]:
        for directive in self._directives:
            codes, selector = directive.codes, directive.selector
            if directive.used or (codes and all(map(_beyond_the_analysis, codes))):
                continue
            if not codes:
                message = f"this comment silences nothing: there is no rule `{selector}`"
            else:
                message = f"this comment silences no {selector or 'leakcheck'} finding"
            advice = f"remove `{selector}` from the comment" if selector else "remove the comment"
            rule = UNUSED_SUPPRESSION
            yield Finding(
                rule.code, rule.name, "note", directive.location, message, "unused", advice
            )


def ignores_file(source: Source) -> bool:
    """Whether a comment silences every rule in the whole file."""
    directives = (found for block in source.cells for found in _directives(block))
    return any(found.lines is None and found.selector is None for found in directives)


def _beyond_the_analysis(code: str) -> bool:
    return code == UNUSED_SUPPRESSION.code or catalogue()[code].needs_data


def _directives(block: Block) -> Iterator[_Directive]:
    if "leakcheck" not in block.original and "LK" not in block.original:
        return
    for comment in comments(block.code):
        for found in _DIRECTIVE.finditer(block.code, *comment.span()):
            location = block.locate(*found.span())
            start, end = block.logical_line(location.line)
            statement = block.locate(start, end - 1)
            lines = None if found["file"] else range(statement.line, statement.end_line + 1)
            selectors: list[str | None] = [None]
            if found["codes"]:
                selectors = re.findall(r"\bLK\d+", found["codes"])
            elif found["rules"] is not None:
                selectors = re.findall(r"[^\s,]+", found["rules"])
            for selector in selectors:
                yield _Directive(location, selector, lines)
