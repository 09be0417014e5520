"""The quick ways to a tree give the tree, and the places, that the plain ways give."""

import ast
from pathlib import Path

import pytest

import leakcheck
from leakcheck.syntax import Site, read_source
from leakcheck.syntax.lexing import Lines, statement_spans, without_gaps

PACKAGE = Path(leakcheck.__file__).parent
SAMPLES = sorted(PACKAGE.glob("syntax/*.py"))
samples = pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)


def statements(code):
    [block] = read_source(Path("a.py"), code).blocks
    return [Site(block, statement, statement) for statement in block.statements]


@samples
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_statements_end_where_python_ends_them(path, newline):
    code = path.read_text("utf-8")
    lines = Lines(saved := code.replace("\n", newline))
    ends = [lines.position(end - 1)[0] for _, end in statement_spans(saved)]
    assert ends == [statement.end_lineno for statement in ast.parse(code).body]
    assert ast.dump(ast.parse(without_gaps(saved))) == ast.dump(ast.parse(code))


@pytest.mark.parametrize(
    ("code", "call"),
    [
        ("a, b = f(x,  # c)\n  y)  # g()\n", "f(x,  # c)\n  y)"),
        ("f(a).b = g(x)\n", "g(x)"),
        ("a = b = g(x)\n", "g(x)"),
        ("a = (g(x))\n", "g(x)"),
        ("g(x)(a=1);\n", "g(x)(a=1)"),
        ("a['m.g(1)'] = m.g(')', [2])\n", "m.g(')', [2])"),
        ("a[m.g(1)] = m .g(2)\n", "m .g(2)"),
        ("a[g(1)] = g (2)\n", "g (2)"),
        ("a[m.g(1)] = (m).g(2)\n", "(m).g(2)"),
    ],
)
def test_the_place_of_a_call(code, call):
    [line] = statements(code)
    assert line.at(line.node.body[0].value).text == call


def test_a_syntax_error_in_a_statement_that_only_shows_something():
    assert read_source(Path("a.py"), "a = 1\nplt.figure(a=1, 2)\n").errors


def test_tabs_that_python_rejects_stay_an_error():
    [error] = read_source(Path("a.py"), "if a:\n        b\n\tc\n").errors
    assert "tabs" in error.message
