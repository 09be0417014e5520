"""Whatever the edit, the rest of the file stays byte for byte."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leakcheck.core.fix import Edit
from leakcheck.driver.repairs import Repair
from leakcheck.fixes.splice import splice

TEXT = st.text('ab "\\\n\té😀\u2028', max_size=20)
LAYOUTS = [{"indent": 1, "ensure_ascii": False}, {"indent": "\t"}, {"separators": (",", ":")}]


@settings(derandomize=True, deadline=None, database=None)
@given(TEXT.filter(bool), TEXT, TEXT, TEXT, st.sampled_from(LAYOUTS), st.booleans())
def test_an_edit_of_a_cell_changes_only_its_source(head, old, tail, new, layout, as_lines):
    def notebook(code):
        source = code.splitlines(keepends=True) if as_lines else code
        outputs = [{"text": ["é", '"source": ["x"]'], "number": 1.10}]
        cells = [
            {"cell_type": "markdown", "source": "prose"},
            {"cell_type": "code", "outputs": outputs, "source": source, "id": "after"},
        ]
        return json.dumps({"cells": cells}, **layout).replace("1.1", "1.10").encode()

    before = notebook(head + old + tail)
    after = splice(Path("a.ipynb"), before, [Edit(2, len(head), old, new)])
    assert "".join(json.loads(after)["cells"][1]["source"]) == head + new + tail
    assert after.startswith(before[: before.rindex(b'"source"')])
    assert after.endswith(before[before.rindex(b'"id"') :])


def test_new_lines_are_saved_as_jupyter_saves_them():
    def notebook(*lines):
        return json.dumps({"cells": [{"cell_type": "code", "source": lines}]}, indent=1).encode()

    edits = [Edit(1, 0, "a\n", ""), Edit(1, 3, "", "\nc\nd")]
    assert splice(Path("a.ipynb"), notebook("a\n", "b"), edits) == notebook("b\n", "c\n", "d")


@pytest.mark.parametrize(
    ("head", "characters"),
    [
        (b"\xef\xbb\xbf# \xf0\x9f\x98\x80\r\n", 5),
        (b"# coding: latin-1\n#\xe9\n\x0c", 22),
        # Python would encode this character as 81 e0.
        (b"# coding: cp932\n#\x87\x90\n", 19),
    ],
)
def test_a_script_keeps_its_bytes(head, characters):
    edit = Edit(None, characters, "f()", "f(1)")
    assert splice(Path("a.py"), head + b"f()\r", [edit]) == head + b"f(1)\r"


def test_an_edit_of_other_text_is_refused():
    with pytest.raises(ValueError):
        splice(Path("a.py"), b"g()", [Edit(None, 0, "f", "h")])


def test_a_file_that_changed_meanwhile_is_left_alone(tmp_path):
    path = tmp_path / "a.py"
    path.write_bytes(b"newer")
    with pytest.raises(OSError, match="changed"):
        Repair(path, b"older", b"fixed").write()
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"newer"]
