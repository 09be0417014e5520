"""Texts on which a reader would need hours, were its time to grow with the square of their size.

`benchmarks/patterns.py` looks for more of them.
"""

import pytest

SIZE = 1_000_000
TEXTS = {
    "unclosed quotes": ("x = '", "\\'", ""),
    "unclosed triple quotes": ('x = """', '\\"""\n', ""),
    "unclosed quotes in a comment's file": ('# leakcheck: ignore\n"', '\\"', ""),
    "a dotted import": ("x = '''\nimport ", "a.", "a'''"),
    "options of %run": ("x = '''", "%run -N", " #'''"),
    "marimo's main block": ("import marimo\napp = marimo.App()\nif __name__", " ", ": pass"),
    "blank lines after a colon": ('if x:"""a"""; y = {1:', "\n ", "2}"),
}


@pytest.mark.parametrize("kind", TEXTS)
def test_the_check_ends_by_itself(kind, leakcheck, write, leaky):
    start, piece, end = TEXTS[kind]
    write("odd.py", "import sklearn\n" + start + piece * (SIZE // len(piece)) + end)
    write("main.py", "import odd\n")
    write("train.py", leaky)
    done = leakcheck()
    assert "took more than" not in done.stderr and "internal error" not in done.stderr
    assert "LK101" in done.stdout
