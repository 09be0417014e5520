"""The Python that a Quarto document runs."""

from __future__ import annotations

import re
from collections.abc import Iterator

from leakcheck.syntax.includes import PLACEHOLDER
from leakcheck.syntax.magics import blank, plain_python, unindent
from leakcheck.syntax.script import Script, joined
from leakcheck.syntax.validity import syntax_error

_LINE = re.compile(r"[^\r\n]++(?:\r\n?|\n)?|\r\n?|\n")
_FENCE = re.compile(r"[ \t]*+(?P<fence>`{3,}+|~{3,}+)[ \t]*+(?P<info>[^`]*+)")
_PYTHON = re.compile(r"\{[ \t]*+python3?[ ,}]")
_INLINE = re.compile(r"(?<!`)`\{python\}[ \t]++([^`\r\n]++)`")
_INCLUDE = re.compile(r"[ \t]*+(?=\{\{< *+include )")
_FRONT_MATTER = re.compile(r"\s*+---\s(.*?)[\r\n]---", re.DOTALL)
_EXECUTE = re.compile(r"[\r\n]execute:((?:[^\r\n]|[\r\n]++[ \t])*+)")
_OPTIONS = re.compile(r"(?:\s*+# ?\|[^\r\n]*+)*+")


def read_quarto(text: str) -> Script:
    front = _FRONT_MATTER.match(text)
    execute = _EXECUTE.search(f"\n{front[1]}") if front else None
    return joined(_pieces(text, execute[1] if execute else ""))


def _pieces(text: str, defaults: str) -> Iterator[tuple[str, bool]]:
    lines = (line[0] for line in _LINE.finditer(text))
    for line in lines:
        if not (opening := _FENCE.fullmatch(line)):
            yield _prose(line)
            continue
        body, closing = [], ""
        for inner in lines:
            if _closes(inner, opening["fence"]):
                closing = inner
                break
            body.append(inner)
        yield blank(line), False
        yield _chunk("".join(body), opening["info"], defaults)
        yield blank(closing), False


def _closes(line: str, fence: str) -> bool:
    return line.strip().startswith(fence) and not line.strip().strip(fence[0])


def _chunk(body: str, info: str, defaults: str) -> tuple[str, bool]:
    options = _OPTIONS.match(body)
    settings = (options[0] if options else "", info, defaults)
    if _PYTHON.match(info) and _option("eval", settings) is not False:
        code = plain_python(body)
        if not (_option("error", settings) and syntax_error(code)):  # it may show one on purpose
            return code, True
    return blank(body), False


def _option(name: str, settings: tuple[str, ...]) -> bool | None:
    """What the first of the settings to mention it says, in YAML or as knitr's `eval=FALSE`."""
    for text in settings:
        if found := re.search(rf"(?<![\w-]){name} *+[:=] *+(?i:(t|true)|f|false)\b", text):
            return bool(found[1])
    return None


def _prose(line: str) -> tuple[str, bool]:
    """Only an include, or the inline expressions, which often hold the score."""
    if include := _INCLUDE.match(line):
        code = "\f" * include.end()
        return code + PLACEHOLDER + blank(line[len(code + PLACEHOLDER) :]), True
    code = ""
    for inline in _INLINE.finditer(line):
        if not syntax_error(inline[1]):
            code += unindent(inline.start(1) - len(code)) + inline[1] + ";"
    return code + blank(line[len(code) :]), bool(code)
