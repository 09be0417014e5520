"""`--diff` is a patch for programs, and harmless text for a terminal."""

import os
import shutil
import subprocess
import sys

import pytest

CODE = """\
from sklearn.model_selection import train_test_split
train, test = train_test_split(df)  # café \x1b[2J\x1b[31m\x0c
"""
FILES = {
    "plain.py": CODE.encode(),
    "no end.py": CODE.rstrip("\n").encode(),
    "windows.py": CODE.replace("\n", "\r\n").encode("utf-8-sig"),
    "folder/légacy.py": ("# coding: latin-1\n" + CODE).encode("latin-1"),
    "study.ipynb": CODE.split("\n")[:2],
}
posix = pytest.mark.skipif(os.name != "posix", reason="needs links, odd names and a terminal")
DIFF = [sys.executable, "-P", "-m", "leakcheck", "--diff"]


@posix
@pytest.mark.parametrize("tool", [["git", "apply", "-p0"], ["patch", "-p0"]])
def test_the_patch_gives_the_bytes_that_fix_gives(tmp_path, write, leakcheck, tool):
    if not shutil.which(tool[0]):
        pytest.skip(f"{tool[0]} is not installed")
    names = FILES | {'odd"\x1b.py': CODE.encode()}
    for name, content in names.items():
        write(f"patched/{name}", content)
    patched, fixed = tmp_path / "patched", tmp_path / "fixed"
    (patched / "link.py").symlink_to("plain.py")
    shutil.copytree(patched, fixed, symlinks=True)
    assert "Fixed 6 findings" in leakcheck("--fix", cwd=fixed).stderr

    patch = subprocess.run(DIFF, cwd=patched, capture_output=True).stdout
    leakcheck("--diff", "-o", "../saved.diff", cwd=patched)
    assert (tmp_path / "saved.diff").read_bytes() == patch
    subprocess.run(tool, cwd=patched, input=patch, check=True)
    for name in names:
        assert (patched / name).read_bytes() == (fixed / name).read_bytes()


@posix
def test_a_terminal_gets_cells_and_no_control_codes(tmp_path, write):
    write("study.ipynb", FILES["study.ipynb"])
    write("\x1b[2J.py", CODE)
    reader, terminal = os.openpty()
    subprocess.run(DIFF, cwd=tmp_path, stdout=terminal, stderr=terminal)
    shown = os.read(reader, 2**16).decode()
    os.close(reader)
    os.close(terminal)
    assert "+++ study.ipynb:cell 2" in shown and "+train, test" in shown
    assert "\x1b" not in shown and "\x0c" not in shown
