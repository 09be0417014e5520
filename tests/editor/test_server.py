from lsprotocol import types as lsp

IMPORTS = """\
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
X, y = load_diabetes(return_X_y=True)
"""
SCALE = "X = StandardScaler().fit_transform(X)\n"
SPLIT = "X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)\n"
SCORE = "print(Ridge().fit(X_train, y_train).score(X_test, y_test))\n"
LEAKY = IMPORTS + SCALE + SPLIT + SCORE
UNSEEDED = IMPORTS + SPLIT.replace(", random_state=0", "") + SCORE
HELPER = """\
from sklearn.model_selection import train_test_split
def divide(X, y):
    return train_test_split(X, y, random_state=0)
"""
CALLER = IMPORTS + "from helper import divide\n" + SCALE
CALLER += "X_train, X_test, y_train, y_test = divide(X, y)\n" + SCORE


def test_a_finding_follows_the_unsaved_text(editor):
    uri = editor.open("train.py", LEAKY)
    [found] = editor.diagnostics(uri)
    assert (found.code, found.severity) == ("LK101", lsp.DiagnosticSeverity.Warning)
    assert editor.underlined(uri, found.range) == "StandardScaler().fit_transform(X)"
    related = [editor.underlined(uri, other.location.range) for other in found.related_information]
    assert "train_test_split(X, y, random_state=0)" in related

    editor.type(uri, SCALE, "")
    assert editor.codes(uri) == []
    assert not (editor.folder / "train.py").exists()


def test_an_untitled_buffer_is_checked_and_cleared_on_closing(editor):
    uri = editor.open("untitled:Untitled-1", LEAKY)
    assert editor.codes(uri) == ["LK101"]
    closed = lsp.DidCloseTextDocumentParams(lsp.TextDocumentIdentifier(uri))
    editor.notify(lsp.TEXT_DOCUMENT_DID_CLOSE, closed)
    assert editor.codes(uri) == []


def test_hover_explains_the_rule(editor):
    uri = editor.open("train.py", LEAKY)
    [found] = editor.diagnostics(uri)
    page = editor.hover(uri, found.range.start).contents.value
    assert "LK101 fit-before-split" in page and "```python" in page
    assert editor.hover(uri, lsp.Position(0, 0)) is None


def test_a_comment_that_silences_nothing_is_shown_when_strict(editor):
    (editor.folder / "leakcheck.toml").write_text("strict = true")
    uri = editor.open("train.py", "x = 1  # leakcheck: ignore[LK401]\n")
    [found] = editor.diagnostics(uri)
    assert "silences no LK401" in found.message
    assert found.code in editor.hover(uri, found.range.start).contents.value


def test_the_quick_fix_and_the_ignore_comment_each_end_the_finding(editor):
    uri = editor.open("train.py", LEAKY)
    [found] = editor.diagnostics(uri)
    fix, ignore = editor.actions(uri, found.range)
    assert fix.is_preferred and not ignore.is_preferred
    fixed, ignored = editor.edited(fix)[uri], editor.edited(ignore)[uri]
    assert "X_test = scaler.transform(X_test)\n" in fixed
    assert ignored == LEAKY.replace("(X)\n", "(X)  # leakcheck: ignore[LK101]\n")
    for text in (fixed, ignored):
        editor.type(uri, editor.texts[uri], text)
        assert editor.codes(uri) == []


def test_an_ignore_comment_joins_the_one_that_is_there(editor):
    uri = editor.open(
        "train.py", UNSEEDED.replace("(X, y)", "(X, \\\n y)  # leakcheck: ignore[LK302]")
    )
    [found] = editor.diagnostics(uri)
    _, ignore = editor.actions(uri, found.range)
    assert "y)  # leakcheck: ignore[LK302, LK401]\n" in editor.edited(ignore)[uri]


def test_positions_survive_astral_characters_form_feeds_and_crlf(editor):
    text = "\f\n# one\u2028line\n" + LEAKY.replace(
        "X_train, X_test, y", "'😀😀'; X_train, X_test, y"
    )
    uri = editor.open("naïve train.py", text.replace(SCALE, "").replace("\n", "\r\n"))
    assert editor.codes(uri) == []
    editor.type(uri, ", random_state=0", "")
    [found] = editor.diagnostics(uri)
    assert editor.underlined(uri, found.range) == "train_test_split(X, y)"
    fix, _ = editor.actions(uri, found.range)
    assert editor.edited(fix)[uri] == text.replace(SCALE, "").replace("\n", "\r\n")


def test_half_typed_code_keeps_the_findings_in_place(editor):
    uri = editor.open("train.py", LEAKY)
    editor.diagnostics(uri)
    editor.type(uri, SCALE, "def half(\n\n" + SCALE)
    [found] = editor.diagnostics(uri)
    assert editor.underlined(uri, found.range) == "StandardScaler().fit_transform(X)"
    assert not editor.actions(uri, found.range)


def test_a_burst_of_keys_is_checked_once_and_requests_wait_for_it(editor):
    uri = editor.open("train.py", UNSEEDED + "#")
    [found] = editor.diagnostics(uri)
    for _ in range(50):
        editor.type(uri, "#", "#.")
    assert editor.actions(uri, found.range)
    assert 1 <= editor.unread(uri) < 10


def test_every_prefix_of_a_program_is_survived(editor):
    uri = editor.open("train.py", "")
    assert editor.codes(uri) == []
    for end in range(len(IMPORTS), len(LEAKY), 23):
        editor.type(uri, editor.texts[uri], LEAKY[:end])
        assert set(editor.codes(uri)) <= {"LK101", "LK401"}
    assert editor.messages == []


def test_deep_nesting_does_not_stop_the_server(editor):
    for number, nested in enumerate(["[" * 200_000 + "]" * 200_000, "a" + ".b()" * 200_000]):
        deep = editor.open(f"deep{number}.py", f"{LEAKY}x = {nested}\n")
        [notice] = editor.diagnostics(deep)
        assert "not checked" in notice.message
    assert editor.codes(editor.open("train.py", LEAKY)) == ["LK101"]


def test_configuration_changes_are_followed(editor):
    uri = editor.open("train.py", LEAKY)
    assert editor.codes(uri) == ["LK101"]
    assert "**/leakcheck.toml" in editor.watched
    for setting, codes in [
        ('ignore = ["LK101"]', []),
        ("", ["LK101"]),
        ('exclude = ["t*.py"]', []),
    ]:
        editor.write("leakcheck.toml", setting)
        assert editor.codes(uri) == codes

    for _ in range(2):
        editor.write("leakcheck.toml", "selct = []")
        assert editor.codes(uri) == []
    [message] = editor.messages
    assert "did you mean 'select'" in message


def test_changes_to_the_program_s_own_settings_are_followed(editor):
    head = "import yaml\nseed = yaml.safe_load(open('params.yaml'))['split']\n"
    uri = editor.open("train.py", head + LEAKY.replace("random_state=0", "**seed"))
    assert editor.codes(uri) == ["LK101"]
    assert "**/*.yaml" in editor.watched
    editor.write("params.yaml", "split: {test_size: 0.2}")
    assert editor.codes(uri) == ["LK101", "LK401"]
    editor.write("params.yaml", "split: {random_state: 3}")
    assert editor.codes(uri) == ["LK101"]


def test_edits_to_an_imported_module_are_followed(editor):
    harmless = HELPER.replace("train_test_split(X, y, random_state=0)", "None")
    (editor.folder / "helper.py").write_text(HELPER)
    uri = editor.open("train.py", CALLER)
    [found] = editor.diagnostics(uri)
    assert any(other.location.uri.endswith("helper.py") for other in found.related_information)

    editor.write("helper.py", harmless)
    assert editor.codes(uri) == []
    helper = editor.open("helper.py", HELPER)
    assert editor.codes(uri) == ["LK101"]
    editor.type(helper, HELPER, harmless)
    assert editor.codes(uri) == []


def test_the_project_s_modules_are_never_run(editor):
    (editor.folder / "libcst.py").write_text("open('ran', 'w')")
    assert editor.codes(editor.open("train.py", "import libcst\n" + LEAKY)) == ["LK101"]
    assert not (editor.folder / "ran").exists()


def test_a_notebook_is_checked_across_its_cells(editor):
    assert editor.capabilities.notebook_document_sync
    uri = (editor.folder / "study.ipynb").as_uri()
    texts = ["%matplotlib inline\n" + IMPORTS, SCALE, SPLIT, SCORE]
    uris = [f"vscode-notebook-cell:/study.ipynb#{number}" for number in range(4)]
    cells = [lsp.NotebookCell(lsp.NotebookCellKind.Code, cell) for cell in uris]
    prose = lsp.NotebookCell(lsp.NotebookCellKind.Markup, "vscode-notebook-cell:/study.ipynb#md")
    notebook = lsp.NotebookDocument(uri, "jupyter-notebook", 1, [prose, *cells])
    opened = lsp.DidOpenNotebookDocumentParams(notebook, list(map(editor.item, uris, texts)))
    editor.notify(lsp.NOTEBOOK_DOCUMENT_DID_OPEN, opened)

    [found] = editor.diagnostics(uris[1])
    assert uris[2] in [other.location.uri for other in found.related_information]
    fixed = editor.edited(editor.actions(uris[1], found.range)[0])
    assert fixed[uris[1]] == "scaler = StandardScaler()\n"
    assert fixed[uris[2]].endswith("X_test = scaler.transform(X_test)\n")

    def change(**changes):
        event = lsp.NotebookDocumentChangeEvent(cells=lsp.NotebookDocumentCellChanges(**changes))
        params = lsp.DidChangeNotebookDocumentParams(
            lsp.VersionedNotebookDocumentIdentifier(2, uri), event
        )
        editor.notify(lsp.NOTEBOOK_DOCUMENT_DID_CHANGE, params)

    change(text_content=[lsp.NotebookDocumentCellContentChanges(*editor.change(uris[2], "0)", ""))])
    assert editor.codes(uris[1]) == ["LK101"], "the half-typed split still counts"

    removal = lsp.NotebookCellArrayChange(start=2, delete_count=1)
    gone = [lsp.TextDocumentIdentifier(uris[1])]
    change(structure=lsp.NotebookDocumentCellChangeStructure(removal, did_close=gone))
    assert editor.codes(uris[1]) == []


def test_an_unsafe_fix_says_so_and_is_not_preferred(editor):
    uri = editor.open("train.py", LEAKY.replace("StandardS", "MinMaxS") + "print(X_test**0.5)\n")
    [found] = editor.diagnostics(uri)
    fix, _ = editor.actions(uri, found.range)
    assert "(LK101, unsafe: later code" in fix.title and not fix.is_preferred


def test_a_fix_that_would_leave_another_finding_is_not_offered(editor):
    tuning = "from sklearn.model_selection import cross_val_score\n"
    tuning += "print(cross_val_score(model, X_train, y_train))\n"
    uri = editor.open("train.py", LEAKY + tuning)
    [found] = editor.diagnostics(uri)
    assert [action.title for action in editor.actions(uri, found.range)] == ["Ignore LK101 here"]
