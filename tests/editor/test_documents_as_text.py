"""Notebooks that the editor holds as one text."""

from lsprotocol import types as lsp

SPLIT = "train_test_split(X, y)"
QUARTO = f"""\
# Übersicht 😀

```{{python}}
from sklearn.model_selection import train_test_split
total = 1
```

```{{python}}
parts = {SPLIT}
```
"""
MARIMO = f"""\
import marimo
app = marimo.App()

@app.cell
def _(train_test_split):
    parts = {SPLIT}
    return

@app.cell
def _():
    from sklearn.model_selection import train_test_split
    return (train_test_split,)
"""


def test_a_quarto_document_is_checked_as_it_is_typed(editor):
    uri = (editor.folder / "report.qmd").as_uri()
    editor.texts[uri] = QUARTO
    opened = lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(uri, "quarto", 1, QUARTO))
    editor.notify(lsp.TEXT_DOCUMENT_DID_OPEN, opened)
    [found] = editor.diagnostics(uri)
    assert editor.underlined(uri, found.range) == SPLIT

    editor.type(uri, "total = 1\n", "total = (\n\n")
    [found] = editor.diagnostics(uri)
    assert editor.underlined(uri, found.range) == SPLIT


def test_the_remedies_land_in_a_marimo_cell(editor):
    uri = editor.open("study.py", MARIMO)
    [found] = editor.diagnostics(uri)
    assert editor.underlined(uri, found.range) == SPLIT
    fixed, ignored = (editor.edited(action)[uri] for action in editor.actions(uri, found.range))
    assert fixed == MARIMO.replace("(X, y)", "(X, y, random_state=0)")
    assert ignored == MARIMO.replace(SPLIT, SPLIT + "  # leakcheck: ignore[LK401]")
