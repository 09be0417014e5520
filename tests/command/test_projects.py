import json
import os
import shutil
import subprocess

import pytest

HELPER = """\
from sklearn.preprocessing import StandardScaler

def prepare(X):
    return StandardScaler().fit_transform(X)
"""
MAIN = """
X_train, X_test, y_train, y_test = train_test_split(prepare(X), y, random_state=0, stratify=y)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
"""


@pytest.mark.parametrize(
    ("helper", "main", "imports", "packages"),
    [
        ("prep.py", "train.py", "from prep import prepare", []),
        ("prep.py", "train.py", "from prep import *", []),
        ("lib/prep.py", "train.py", "from lib import prep\nprepare = prep.prepare", []),
        ("lib/prep.py", "train.py", "import os, lib.prep as p\nprepare = p.prepare", ["lib"]),
        ("lib/__init__.py", "train.py", "from lib import (\n    prepare,\n)", []),
        ("lib/prep.py", "lib/jobs/train.py", "from ..prep import prepare", ["lib", "lib/jobs"]),
        ("src/lib/prep.py", "scripts/train.py", "from lib.prep import prepare", ["src/lib"]),
        ("lib/prep.py", "notebooks/train.ipynb", "from lib.prep import prepare", []),
        ("a/b/prep.py", "c/train.py", "sys.path.append('../a/b')\nfrom prep import prepare", []),
    ],
)
def test_a_module_alone_gets_the_findings_of_the_whole(
    found, write, helper, main, imports, packages
):
    write(helper, HELPER)
    write(main, [imports, MAIN] if main.endswith("nb") else imports + MAIN)
    for package in packages:
        write(f"{package}/__init__.py", "")
    assert found("--no-cache") == found("--no-cache", helper) == [f"{helper}:4 LK101"]
    assert found("--no-cache", main) == []


def test_one_finding_for_several_programs_with_its_caller(leakcheck, write):
    write("prep.py", HELPER)
    write("a.py", "from prep import prepare" + MAIN)
    write("b.py", "from prep import prepare" + MAIN)
    [finding] = json.loads(leakcheck("--format", "json").stdout)["findings"]
    assert ("a.py", "called from here") in [(r["path"], r["message"]) for r in finding["related"]]


def test_a_real_caller_overrules_an_assumed_call(found, write):
    write("parts.py", "def divide(df):\n    return train_test_split(df)\n")
    assert found("parts.py") == ["parts.py:2 LK401"]
    write("seeds.py", "import numpy\nnumpy.random.seed(0)\n")
    write("main.py", "import seeds\nfrom parts import divide\na, b = divide(df)\n")
    assert found("parts.py") == []


def test_import_cycles_end(found, write):
    write("prep.py", "import train\n" + HELPER)
    write("train.py", "from prep import prepare" + MAIN)
    assert found("prep.py") == ["prep.py:5 LK101"]


def test_walk_skips_what_is_not_the_projects(found, write, leaky, tmp_path):
    write(".git/HEAD", "")
    write(".gitignore", "scratch/\n*_old.py\n/top.py\n")
    write("src/.gitignore", "!kept_old.py\n")
    write("myenv/pyvenv.cfg", "")
    skipped = ["scratch/a.py", "src/a_old.py", "top.py", "myenv/a.py", ".ipynb_checkpoints/a.py"]
    for name in [*skipped, "src/kept_old.py", "src/top.py"]:
        write(name, leaky)
    kept = ["src/kept_old.py:6 LK101", "src/top.py:6 LK101"]
    assert found() == found("src") == found(".", "src", "src/top.py") == kept
    assert found("scratch") == found("scratch/a.py") == ["scratch/a.py:6 LK101"]


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_what_git_tracks_is_checked_though_it_is_ignored(found, write, leaky, tmp_path):
    write(".gitignore", "models/\nlib/\n*_old.py\n")
    tracked = ["a_old.py", "lib/déep/a.py", "src/models/train.py"]
    for name in [*tracked, "b_old.py", "lib/déep/b.py", "models/copy.py"]:
        write(name, leaky)
    for command in (["init", "-q"], ["add", "-f", *tracked]):
        subprocess.run(["git", *command], cwd=tmp_path, check=True)
    subprocess.run(["git", "config", "core.fsmonitor", "touch ran"], cwd=tmp_path, check=True)
    assert found() == [f"{name}:6 LK101" for name in tracked]
    assert found("src") == ["src/models/train.py:6 LK101"]
    assert not (tmp_path / "ran").exists()


def test_without_git_the_code_beside_data_and_weights_is_checked(found, write, leaky):
    write(".gitignore", "models/\nbuild/\n")
    write("src/models/train.py", leaky)
    write("build/train.py", leaky)
    assert found() == ["src/models/train.py:6 LK101"]


def test_affected_modules_are_reported(found, write, leaky, monkeypatch):
    write("prep.py", HELPER)
    write("train.py", "from prep import prepare" + MAIN)
    write("other.py", leaky)
    assert found("train.py") == []
    monkeypatch.setenv("PRE_COMMIT", "1")
    assert found("train.py") == ["prep.py:4 LK101"]
    write("leakcheck.toml", 'exclude = ["prep.py"]')
    assert found("--affected", "train.py") == []


def test_affected_stages_and_readers_of_a_configuration_are_reported(found, write, leaky):
    write("other.py", leaky)
    write("unread.json", "[1, 2]")
    write("columns.yaml", "features: [width, depth]")
    write(
        "fill.py",
        "import pandas as pd\nwells = pd.read_csv('wells.csv')\n"
        "wells.fillna(wells.mean()).to_csv('filled.csv')\n",
    )
    write(
        "learn.py",
        "import pandas as pd, yaml\nfrom sklearn.linear_model import Ridge\n"
        "from sklearn.model_selection import train_test_split\n"
        "names = yaml.safe_load(open('columns.yaml'))['features']\n"
        "a, b = train_test_split(pd.read_csv('filled.csv'), random_state=0)\n"
        "print(Ridge().fit(a[names], a['depth']).score(b[names], b['depth']))\n",
    )
    both = ["fill.py:3 LK101", "learn.py:6 LK105"]
    for given in ("fill.py", "learn.py", "columns.yaml"):
        assert found("--affected", given) == both
    assert found("--affected", "unread.json") == []


def test_an_odd_gitignore_line_does_no_harm(found, write, leaky):
    write(".gitignore", b"!\ntrailing\\\n[z-a]\n\xff\nold.py\n")
    write("old.py", leaky)
    write("new.py", leaky)
    assert found() == ["new.py:6 LK101"]


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links and named pipes")
def test_links_and_pipes(found, write, leaky, tmp_path):
    write("src/train.py", leaky)
    (tmp_path / "src/loop").symlink_to(tmp_path)
    (tmp_path / "self.py").symlink_to("self.py")
    (tmp_path / "dangling.py").symlink_to("gone.py")
    (tmp_path / "again.py").symlink_to("src/train.py")
    os.mkfifo(tmp_path / "pipe.py")
    assert found() == ["src/train.py:6 LK101"]


def test_installed_packages_are_projects_of_their_own(found, write):
    write("site-packages/one/__init__.py", HELPER)
    write("site-packages/two/__init__.py", "from one import prepare" + MAIN)
    assert found("site-packages") == []
    write("site-packages/one/train.py", "from one import prepare" + MAIN)
    assert found("site-packages") == ["site-packages/one/__init__.py:4 LK101"]
