"""What a text may import, judged without a parser. It errs on the side of too much."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator

# A pattern that opens with a literal is searched for many times as fast.
_IMPORT = re.compile(r"import\b(?<!\wimport)[ \t]*+(\([^)]*+|(?:[\w., \t*]++|\\\r?\n)*+)")
_FROM = re.compile(r"from ++([\w.]++)(?:[ \t]|\\\r?\n)*+")
_NAME = re.compile(r"#.*|\bas\s+\w+|([\w.]+)")
# These also fit the JSON of a notebook, where a backslash may stand before the line's end.
_STATEMENTS = (
    re.compile(rb"from [\w. ]++"),
    re.compile(rb"import\b *+(?:\([^)]*+|(?:.*\\(?:\\n\",)?\r?\n)*.*)"),
)
_INCLUDES = (b"%run", b"magic('run", b'"run ', b"{{< include")
_BY_NAME = ("import_module(", "__import__(", "instantiate(", "pydoc")
_PACKAGE_PREFIX = re.compile(r"""(?:import_module|__import__)\(\s*+f?["']([\w.]*)\.[{%"']""")
_DOTTED_VALUE = re.compile(r""":[ "']++([A-Za-z_]\w*+(?:\.\w++){1,20}+)""")
_WORD = re.compile(rb"\w+")
_PATH_EDIT = re.compile(r"sys\.path\.(?:append|insert|extend)\(.*")
_QUOTED = re.compile(r"""["']([^"']+)["']""")
_LONGEST_NAME = 1000


def imported_names(code: str) -> Iterator[str]:
    """Every dotted name that might be a module, with the packages above it."""
    for statement in _IMPORT.finditer(code):
        names = [name for name in _NAME.findall(statement[1]) if name]
        start = statement.start()
        keyword = code.rfind("from ", max(0, start - 200), start)
        if keyword >= 0 and (package := _FROM.fullmatch(code, keyword, start)):
            prefix = package[1] if package[1].endswith(".") else package[1] + "."
            names = [package[1], *(prefix + name for name in names)]
        for name in (name for name in names if len(name) <= _LONGEST_NAME):
            yield name
            while (name := name.rpartition(".")[0]).strip("."):
                yield name


def imports_by_name(code: str) -> bool:
    """Whether code may import a module that only a setting names."""
    return any(sign in code for sign in _BY_NAME)


def packages_by_name(code: str) -> list[str]:
    """The packages of which code imports a module by a computed name."""
    return _PACKAGE_PREFIX.findall(code)


def dotted_names(text: str) -> Iterator[str]:
    """The modules that a configuration file may name."""
    for name in _DOTTED_VALUE.findall(text):
        yield from (name, name.rpartition(".")[0])


def path_additions(code: str) -> list[list[str]]:
    """For each edit of `sys.path`, the pieces of a path that it spells out."""
    return [_QUOTED.findall(edit) for edit in _PATH_EDIT.findall(code)]


def mention_of(names: Collection[str]) -> Callable[[str], bool]:
    """A test of whether a file on disk may import a module by one of these last names.

    A notebook that runs any other file passes too, and so does code that imports by name.
    """
    if not all(name.isascii() for name in names):  # their bytes depend on the file
        return lambda path: True
    wanted = {name.encode() for name in names}

    def test(path: str) -> bool:
        try:
            with open(path, "rb", buffering=0) as file:
                content = file.read()
        except OSError:
            return False
        if any(sign in content for sign in (*_INCLUDES, *map(str.encode, _BY_NAME))):
            return True
        if len(wanted) < 10 and not any(name in content for name in wanted):
            return False
        statements = [text for keyword in _STATEMENTS for text in keyword.findall(content)]
        return not wanted.isdisjoint(_WORD.findall(b" ".join(statements)))

    return test
