"""The quick ways to a tree give the tree, and the places, that the plain ways give."""

import ast
import sys
from pathlib import Path

import libcst as cst
import pytest

import leakcheck
from leakcheck.syntax import Site, read_source
from leakcheck.syntax.lexing import Lines, statement_spans, without_gaps
from leakcheck.syntax.parsing import parse

PACKAGE = Path(leakcheck.__file__).parent
SAMPLES = sorted(PACKAGE.glob("sources/*.py")) + sorted(PACKAGE.glob("flow/language/[a-c]*.py"))
samples = pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)


def statements(code):
    [block] = read_source(Path("a.py"), code).blocks
    return [Site(block, statement, statement) for statement in block.statements]


@samples
def test_the_tree_is_libcsts_own(path):
    code = path.read_text("utf-8")
    pairs = zip(parse(code), cst.parse_module(code).body, strict=True)
    assert all(ours.deep_equals(theirs) for ours, theirs in pairs)


@samples
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_statements_end_where_python_ends_them(path, newline):
    code = path.read_text("utf-8")
    lines = Lines(saved := code.replace("\n", newline))
    ends = [lines.position(end - 1)[0] for _, end in statement_spans(saved)]
    assert ends == [statement.end_lineno for statement in ast.parse(code).body]
    assert ast.dump(ast.parse(without_gaps(saved))) == ast.dump(ast.parse(code))


def test_other_users_of_libcst_find_it_as_it_was():
    with pytest.raises(SyntaxError):
        parse("f(x")
    assert sys.modules["libcst"] is cst
    with pytest.raises(cst.CSTValidationError):
        cst.Name("not a name")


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


@pytest.mark.parametrize(
    "code", ["print('a', 1)", "plt.figure(figsize=(9, 4));", "axes[0].set_title('a')", "sns.set()"]
)
def test_a_statement_that_only_shows_literals_is_left_out(code):
    assert [line.text for line in statements(f"a = 1\n{code}\nb = 2\n")] == ["a = 1", "b = 2"]


@pytest.mark.parametrize(
    "code",
    [
        "print(score)",
        "print(f'{score}')",
        "plt.title('a' + fit(X))",
        "plt.show(); fit(X)",
        "np.random.seed(0)",
        "get_ipython().run_line_magic('time', 'fit(X)')",
    ],
)
def test_a_statement_that_may_touch_data_is_kept(code):
    assert [line.text for line in statements(code)] == [code]


def test_tabs_that_python_rejects_stay_an_error():
    [error] = read_source(Path("a.py"), "if a:\n        b\n\tc\n").errors
    assert "tabs" in error.message
