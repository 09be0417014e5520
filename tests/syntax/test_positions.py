from pathlib import Path

import libcst as cst
import pytest
from libcst.metadata import MetadataWrapper, PositionProvider

from leakcheck.syntax import Site, Source, read_source
from leakcheck.syntax.notebook import Cell

AWKWARD = '''\
"""A docstring.

# not a comment
"""
import os  # f(x)

@decorated  # def
@again(1)

def f(x, *,
      y="#"):  # x
    # return x
    if x: return (x)
    elif y: \\
        return [
x,

    y]
    else:
        return f"{x!r:>{y}} {'é'}" 'b'
try: f(1); f(1)
except E : pass
finally: f(1)
elsewhere = lambda: f(1)
'''


def nodes(node):
    if isinstance(node, cst.BaseExpression | cst.BaseSmallStatement | cst.Arg):
        yield node
    for child in node.children:
        yield from nodes(child)


def sites(block):
    return [Site(block, s, node) for s in block.statements for node in nodes(s)]


def calls(block):
    return [site for site in sites(block) if isinstance(site.node, cst.Call)]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_positions_agree_with_libcst(newline):
    wrapper = MetadataWrapper(cst.parse_module(AWKWARD.replace("E :", "E: ")))
    ranges = [wrapper.resolve(PositionProvider)[node] for node in nodes(wrapper.module)]
    [block] = read_source(Path("a.py"), AWKWARD.replace("\n", newline)).blocks
    ours = [site.location for site in sites(block)]
    assert [(at.line, at.column - 1, at.end_line, at.end_column - 1) for at in ours] == [
        (r.start.line, r.start.column, r.end.line, r.end.column) for r in ranges
    ]


@pytest.mark.parametrize("string", ['f"{a["#"]}"', 'f"{a["("]}"', 'f"{\na\n}"', 'f"{a["#"]}"  # g'])
def test_quotes_nested_in_an_f_string(string):
    [block] = read_source(Path("a.py"), f"g(1)\nx = {string}\ng(2)\n").blocks
    assert [site.text for site in calls(block)] == ["g(1)", "g(2)"]


def test_code_in_a_string_is_located_within_it():
    [block] = read_source(Path("a.py"), r"run('a = \'b\'\n%time fit(X)')").blocks
    string = sites(block)[-1]
    inner = block.embedded(string, string.node.evaluated_value)
    [fit] = calls(inner)
    assert block.original[fit.location.column - 1 : fit.location.end_column - 1] == "fit(X)"
    assert block.embedded(sites(block)[0], "def f(:") is None


def test_unchanged_cells_keep_their_trees_and_equal_cells_stay_apart():
    before = Source(Path("a.ipynb"), [Cell(1, "f(1)"), Cell(2, "g(1)")])
    [old] = calls(before.blocks[0])
    after = Source(Path("a.ipynb"), [Cell(1, ""), Cell(2, "f(1)"), Cell(3, "f(1)")])
    after.reuse(before)
    first, second = (calls(block)[0] for block in after.blocks[1:])
    assert old == first != second
    assert first.location.cell == 2
