"""Files as people save them give the findings of a clean one."""

import json

import pytest

import leakcheck

NEWEST = """\
type A[T] = list[T]
def f[T = int](x: T): return t'{x}', f'{x['a']}'
try: pass
except A, B: pass
try: pass
except* A: pass
match a:
    case [1, *b]: pass
"""
SCRIPTS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no final newline": str.rstrip,
    "latin-1": lambda text: ("# coding: latin-1\n" + text + "é = 'é'\n").encode("latin-1"),
    "cp932": lambda text: ("# coding: cp932\n" + text + "名 = '表'\n").encode("cp932"),
    "tabs": lambda text: "if True:\n" + "".join("\t" + line for line in text.splitlines(True)),
    "tabs after spaces": lambda text: text + "if a:\n    if b:\n\t    c\n",
    "lone backslash": lambda text: "\\\nimport os\n" + text + "if a:\n\\\n    b\n",
    "form feeds": lambda text: text.replace("\n\n", "\n\f\n\f"),
    "line separator": lambda text: "s = '\u2028\x85'  # \u2028\n" + text,
    "non-ascii names": lambda text: text.replace("X_train", "données"),
    "newest syntax": lambda text: text + NEWEST,
    "percent cells": lambda text: "# %%\n%matplotlib inline\n!pip list\n# %%\n" + text,
}
CELLS = [
    "%matplotlib inline\n%config InlineBackend.figure_format = 'retina'",
    "!pip install -q it's \\\n    (more\nx = 1",
    "pip install scikit-learn",
    "cd /content/drive",
    "ls",
    "files = !ls data\nhome = %env HOME",
    "for name in names:\n    !echo {name}",
    "pd.read_csv?\n??len\nnp.*load*?",
    "%%bash\necho 'hi\nfi",
    "# a comment first\n%%writefile a.txt\nsome text here",
    "%%capture --no-stderr out\n!pip list\nx = 1",
    "%timeit -n 3 -r2 sum(x)\n%time\n%time for i in x: pass",
    "  x = 1\n  if x:\n      y = 2\n",
    "x = (a\n     % b\n     != c)\ns = '''\n!not shell\n'''",
    "data = await fetch()\nasync with a as b: pass",
    "#@title A form\nrate = 0.1  #@param {type:'number'}",
    "",
    "%%time\n%%bash\nfor f in *.csv; do wc -l $f; done",
    "%%capture\n\n%%time\nx = 1",
    "%%time?",
    ">>> n = 3\n>>> for i in range(n):\n...     !echo {i}\n...\n>>> %pwd",
    "In [1]: def f():\n   ...:     return 1\n   ...:",
    'd = {}\nd["k"] = !ls\nfirst, *rest = !ls\nnames: list = !ls',
    "whos DataFrame",
    "history -n 1-5",
    "cat *.csv",
    "/print 1 2\n,print a b\n;print a b",
    "x = pd.read_csv?",
    "%sql\nSELECT a, b FROM t",
    "%md Some *prose*, that's all\nand more",
]


def marked(path):
    """The code that each finding underlines."""
    report = leakcheck.check([path])
    assert report.errors == []
    return [
        report.source(at.path).cell(at.cell).lines.text(at.line)[at.column - 1 : at.end_column - 1]
        for at in (finding.location for finding in report.findings)
    ]


@pytest.mark.parametrize("form", SCRIPTS)
def test_scripts(write, leaky, form):
    assert marked(write("données 数据/a.py", SCRIPTS[form](leaky))) == ["scaler.fit_transform(X)"]


@pytest.mark.parametrize("cell", CELLS)
def test_ipython_syntax(write, leaky, cell):
    assert marked(write("a.ipynb", [cell, leaky])) == ["scaler.fit_transform(X)"]


@pytest.mark.parametrize(
    "cell",
    [
        "%time X = scaler.fit_transform(X)",
        "time X = scaler.fit_transform(X)",
        ">>> if flag:\n...     X = scaler.fit_transform(X)",
        "In [3]: X = scaler.fit_transform(X)",
        "%%capture\n%%time\nX = scaler.fit_transform(X)",
        "%sql SELECT 1\nX = scaler.fit_transform(X)",
        'def f():\n    """\n    >>> f()\n    """\n    ...\nX = scaler.fit_transform(X)  # why?',
        "X = %time scaler.fit_transform(X)",
        "if flag:\n    %time X = scaler.fit_transform(X)",
        "%%time\nX = scaler.fit_transform(X)",
        "\n%%capture\n X = scaler.fit_transform(X)",
        "%%time\r\n%pwd\r\nX = scaler.fit_transform(X)\r\n",
        "get_ipython().run_cell_magic('time', '', 'a = 1\\nX = scaler.fit_transform(X)')",
    ],
)
def test_timed_code_is_code(write, leaky, cell):
    before, after = leaky.split("X = scaler.fit_transform(X)")
    assert marked(write("a.ipynb", [before, cell, after])) == ["scaler.fit_transform(X)"]


@pytest.mark.parametrize(
    "cell",
    [
        "%timeit Z = scaler.fit_transform(X)",
        "%%timeit -n 1\nZ = scaler.fit_transform(X)",
        "get_ipython().run_cell_magic('timeit', '', 'Z = scaler.fit_transform(X)')",
    ],
)
def test_timeit_binds_no_names(write, leaky, cell):
    before, after = leaky.split("X = scaler.fit_transform(X)")
    after = after.replace("(X, y", "(Z, y")
    assert marked(write("a.ipynb", [before + "Z = X", cell, after])) == []
    assert marked(write("a.ipynb", [before + "Z = X", cell.replace("timeit", "time"), after]))


def test_a_mistake_within_timeit_is_found(write, leaky):
    cells = [
        "X, y = load()",
        "%%timeit\n" + leaky.replace("X = ", "Z = ").replace("(X, y", "(Z, y"),
    ]
    assert marked(write("a.ipynb", cells)) == ["scaler.fit_transform(X)"]


def test_one_string_sources_huge_outputs_and_other_cells(write, leaky):
    outputs = [{"data": {"image/png": "A" * 5_000_000}}, {"text": ["epoch\n"] * 100_000}]
    cells = [
        {"cell_type": "markdown", "source": "Not `code`"},
        {"cell_type": "raw", "source": ["not code"]},
        {"cell_type": "code", "source": "SELECT a", "metadata": {"vscode": {"languageId": "sql"}}},
        {"cell_type": "code", "source": leaky, "outputs": outputs},
    ]
    report = leakcheck.check(
        [write("A.IPYNB", b"\xef\xbb\xbf" + json.dumps({"cells": cells}).encode())]
    )
    assert ([finding.location.cell for finding in report.findings], report.errors) == ([4], [])


@pytest.mark.parametrize(
    "metadata",
    [
        {"kernelspec": {"language": "R"}},
        {"language_info": {"name": "julia"}},
        {"kernelspec": {"name": "ir"}},
    ],
)
def test_other_languages_are_skipped(write, metadata):
    notebook = {
        "metadata": metadata,
        "cells": [{"cell_type": "code", "source": "fit(y ~ x) %>% a"}],
    }
    assert marked(write("a.ipynb", json.dumps(notebook))) == []
