FILL = """\
import pandas as pd
wells = pd.read_csv("wells.csv")
wells.fillna(wells.mean()).to_csv("filled.csv")
"""
LEARN = """\
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
train, test = train_test_split(pd.read_csv("filled.csv"), random_state=0)
print(Ridge().fit(train[["depth"]], train["flow"]).score(test[["depth"]], test["flow"]))
"""


def test_edits_to_a_later_stage_are_followed(editor):
    (editor.folder / "learn.py").write_text(LEARN)
    uri = editor.open("fill.py", FILL)
    [found] = editor.diagnostics(uri)
    assert any(other.location.uri.endswith("learn.py") for other in found.related_information)

    editor.write("learn.py", LEARN.replace("filled.csv", "wells.csv"))
    assert editor.codes(uri) == []
    later = editor.open("learn.py", LEARN)
    assert editor.codes(uri) == ["LK101"]
    editor.type(later, "filled.csv", "wells.csv")
    assert editor.codes(uri) == []
    editor.type(later, "wells.csv", "filled.csv")
    assert editor.codes(uri) == ["LK101"]


def test_a_large_later_stage_follows_a_first_answer(editor):
    (editor.folder / "learn.py").write_text(LEARN + "print('a long program')\n" * 500)
    uri = editor.open("fill.py", FILL.replace("wells.mean()", "0"))
    assert editor.codes(uri) == []

    editor.type(uri, "fillna(0)", "fillna(wells.mean())")
    assert editor.codes(uri) == []
    assert editor.codes(uri) == ["LK101"]
    # The other stage makes a difference now, so that a first answer would hide the finding.
    editor.type(uri, "import pandas", "\nimport pandas")
    assert editor.codes(uri) == ["LK101"]
