"""Parsing only what an edit changed gives the same as parsing it all."""

import random
from pathlib import Path

import leakcheck.syntax.tree
from leakcheck.syntax import Site, read_source


def outline(source):
    return source.errors or [
        (type(statement), Site(block, statement, statement).span)
        for block in source.blocks
        for statement in block.statements
    ]


def test_an_edited_script_parses_as_a_fresh_one_does():
    rng, path = random.Random(0), Path("train.py")
    text = Path(leakcheck.syntax.tree.__file__).read_text()[:2500].rpartition("\nclass")[0]
    text += "\n@cache\ndef f(): pass\nif a:\n    b\nelse:\n    c\nx = 1\nx = 1\n"
    earlier = read_source(path, text)
    assert not earlier.errors
    for _ in range(150):
        lines = text.splitlines(keepends=True)
        at = rng.randrange(len(lines) + 1)
        new = rng.choice(["", "x = 1\n", "    y\n", "else: z\n", "@d\n", "(\n", '"""\n', "# c\n"])
        lines[at : at + rng.randrange(2)] = [new]
        edited = read_source(path, "".join(lines))
        edited.reuse(earlier)
        assert outline(edited) == outline(read_source(path, "".join(lines)))
