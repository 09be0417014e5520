import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import leakcheck as api
from leakcheck.driver import cache
from leakcheck.driver import examiner as run

LEARNS = "def prepare(X):\n    return StandardScaler().fit_transform(X)\n"
LEARNS_NOT = "def prepare(X):\n    return StandardScaler and X / 255.000000\n"
MAIN = """\
from prep import prepare
X_train, X_test, y_train, y_test = train_test_split(prepare(X), y, random_state=0, stratify=y)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
"""


@pytest.fixture
def analysed(monkeypatch):
    """The names of the entry points that this process has analysed."""
    names, analyse = [], run.examine_entry

    def spy(project, path, *how):
        names.append(os.path.basename(path))
        return analyse(project, path, *how)

    monkeypatch.setattr(run, "examine_entry", spy)
    return names


def test_a_cached_run_is_the_same_and_never_loads_libcst(write, leaky, tmp_path):
    write("train.py", leaky + "a, b = train_test_split(df)\n")
    write("broken.py", "model.fit(X, y")
    program = (
        "import sys, leakcheck; print(leakcheck.check(['.'], cache=True), 'libcst' in sys.modules)"
    )
    cold, cached = (
        subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
        for _ in range(2)
    )
    assert "LK101" in cold
    assert cold.removesuffix("True\n") == cached.removesuffix("False\n")


def test_follows_added_edited_shadowed_and_removed_modules(found, write):
    write("leakcheck.toml", "")
    write("jobs/train.py", MAIN)
    assert found() == []
    helper = write("prep.py", LEARNS)
    assert found() == ["prep.py:2 LK101"]
    nearer = write("jobs/prep.py", LEARNS_NOT)
    assert found() == []
    nearer.unlink()
    assert found() == ["prep.py:2 LK101"]

    before = helper.stat()
    helper.write_text(LEARNS_NOT)
    os.utime(helper, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert helper.stat().st_size == before.st_size
    assert found() == []


def test_a_skipped_file_is_analysed_once_its_import_matters(found, write):
    write("main.py", "import numpy, parts\nnumpy.random.seed(0)\nparts.divide(df)\n")
    write("parts.py", "def divide(df):\n    return df\n")
    assert found() == []
    write("parts.py", "def divide(df):\n    return train_test_split(df)\n")
    assert found() == []


def test_follows_the_configuration(found, write, leaky):
    write("train.py", leaky)
    assert found("--ignore", "LK101") == []
    assert found() == ["train.py:6 LK101"]
    write("leakcheck.toml", 'ignore = ["LK101"]')
    assert found() == []


def test_only_what_changed_is_analysed_again(write, leaky, tmp_path, analysed, monkeypatch):
    write("a.py", leaky)
    write("b.py", leaky)
    api.check([tmp_path], cache=True)
    write("b.py", leaky + "\n")
    api.check([tmp_path], cache=True)
    assert analysed == ["a.py", "b.py", "b.py"]

    monkeypatch.setattr(cache, "__version__", "99")
    monkeypatch.setattr(cache, "_installation", cache._installation.__wrapped__)
    api.check([tmp_path], cache=True)
    assert analysed[3:] == ["a.py", "b.py"]


@pytest.mark.parametrize(
    "damage", [lambda b: b[:60], lambda b: b"\x80\x04" + b, lambda b: b.replace(b"LK101", b"LK102")]
)
def test_a_corrupt_cache_does_no_harm(found, write, leaky, tmp_path, damage):
    write("train.py", leaky)
    found()
    [record] = (tmp_path / ".leakcheck_cache").glob("[!.]*")
    record.write_bytes(damage(record.read_bytes()))
    assert found() == ["train.py:6 LK101"]


def test_a_cache_that_cannot_be_written_does_no_harm(found, write, leaky):
    write("train.py", leaky)
    write(".leakcheck_cache", "a file in the folder's place")
    assert found() == found() == ["train.py:6 LK101"]


def test_runs_at_once(found, write, leaky):
    for number in range(20):
        write(f"train{number}.py", leaky)
    with ThreadPoolExecutor(3) as pool:
        reports = [*pool.map(lambda _: found(), range(3)), found()]
    assert [len(report) for report in reports] == [20] * 4


def test_ignores_itself_in_git_and_can_be_turned_off(found, write, leaky, tmp_path):
    write("train.py", leaky)
    found("--no-cache")
    assert os.listdir(tmp_path) == ["train.py"]
    found()
    assert (tmp_path / ".leakcheck_cache/.gitignore").read_text() == "*\n"


def test_a_cached_run_loads_no_library_table(found, write, leaky, tmp_path):
    write("train.py", leaky)
    write("web.py", "import flask\n")
    found()
    code = "import sys, leakcheck; leakcheck.check(['.'], cache=True); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert "libraries.triggers" in done.stdout and "libraries.sklearn" not in done.stdout


def test_a_function_is_checked_by_itself_again_once_its_caller_is_gone(found, write):
    write("leakcheck.toml", "")
    write(
        "parts.py",
        "def parts():\n"
        "    X = StandardScaler().fit_transform(pd.read_csv('a.csv'))\n"
        "    return train_test_split(X, random_state=0)\n",
    )
    write("main.py", "from parts import parts\ntrain, test = parts()\n")
    assert found() == ["parts.py:2 LK101"]
    write("main.py", "from parts import parts\n")
    assert found() == ["parts.py:2 LK101"]
