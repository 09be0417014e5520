"""The recipe in the docs, in real Neovim."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs" / "editors.md"
SCRIPT = """\
from sklearn.model_selection import train_test_split
X_train, X_test, y_train, y_test = train_test_split(X, y)
"""
SESSION = """
vim.cmd.edit("train.py")
local function wait_for(count)
  assert(vim.wait(60000, function() return #vim.diagnostic.get(0) == count end))
end
wait_for(1)
io.write(vim.diagnostic.get(0)[1].code)
vim.cmd("2")
vim.lsp.buf.code_action({ filter = function(action) return action.isPreferred end, apply = true })
wait_for(0)
vim.cmd.write()
"""


@pytest.mark.skipif(not shutil.which("nvim"), reason="needs Neovim 0.11 or later")
def test_a_diagnostic_is_shown_and_its_quick_fix_applied(tmp_path):
    [recipe] = re.findall(r"```lua\n(.*?)```", DOCS.read_text(), re.DOTALL)
    (tmp_path / "session.lua").write_text(recipe + SESSION)
    (tmp_path / "train.py").write_text(SCRIPT)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["nvim", "--clean", "--headless", "-l", "session.lua"],
        cwd=tmp_path,
        env={**os.environ, "PATH": path, "XDG_STATE_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout) == (0, "LK401"), done.stderr
    assert (tmp_path / "train.py").read_text() == SCRIPT.replace("y)", "y, random_state=0)")
