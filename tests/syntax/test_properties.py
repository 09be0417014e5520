import json
import re
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from leakcheck.syntax import Site, Source, read_source
from leakcheck.syntax.magics import plain_python
from leakcheck.syntax.notebook import Cell, source_spans

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)

PIECES = [
    *("\n", "\n", "\r\n", "\r", " ", "    ", "\t", "\f", "\\", "#", "'", '"', '"""', "(", ")", ";"),
    *("%time ", "%%time", "%%bash", "%a", "!", "?", "pip ", "x = ", "f(x)", "if x:", "else:", "é"),
]
cells = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
keys = st.sampled_from(
    [
        "cells",
        "cell_type",
        "source",
        "outputs",
        "data",
        "text",
        "metadata",
        "kernelspec",
        "language",
    ]
)
values = st.recursive(
    st.none() | st.integers() | st.just("code") | cells,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=8,
)
notebook_cells = st.fixed_dictionaries(
    {"cell_type": st.just("code")},
    optional=dict.fromkeys(["source", "outputs", "metadata"], values),
)


@seeded
@given(cells)
def test_blanking_moves_nothing(cell):
    assert re.sub(r"[^\r\n]", ".", plain_python(cell)) == re.sub(r"[^\r\n]", ".", cell)


@seeded
@given(cells)
def test_a_cell_has_an_error_or_statements_with_places(cell):
    source = Source(Path("a.ipynb"), [Cell(1, cell)])
    assert len(source.blocks) + len(source.errors) == 1
    for block in source.blocks:
        spans = [Site(block, statement, statement).span for statement in block.statements]
        offsets = [0, *(offset for span in spans for offset in span), len(cell)]
        assert offsets == sorted(offsets)


@seeded
@given(st.lists(notebook_cells, max_size=3), values)
def test_any_json_is_read_or_refused(cells, metadata):
    text = json.dumps({"metadata": metadata, "cells": cells})
    source = read_source(Path("a.ipynb"), text)
    for block in source.cells:
        spans = source_spans(text)[block.cell - 1]
        assert "".join(json.loads(text[start:end]) for start, end in spans) == block.original
    assert not (source.failure and source.cells)
