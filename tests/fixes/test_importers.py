"""A fix leaves alone what other files take from the fixed one."""

import pytest

from leakcheck import Settings, check

PREPARE = """\
from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
X, y = load_wine(return_X_y=True)
X = StandardScaler().fit_transform(X)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
model = SVC().fit(X_train, y_train)
print(model.score(X_test, y_test))
"""
TRIAL = """\
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC
def trial(X, y):
    a, b, c, d = train_test_split(X, y, stratify=y)
    return SVC().fit(a, c).score(b, d)
"""
ONCE = "from lib import trial\nprint(trial(X, y))\n"


def fix_of(path, code):
    [finding] = check([path], Settings(select=[code], strict=True), fixes=True).findings
    return finding.fix


@pytest.mark.parametrize(
    ("others", "is_offered"),
    [
        ({"use.py": "from prepare import model\nX = [[0] * 13]\nmodel.predict(X)\n"}, True),
        ({"use.py": "from prepare import X as rows\n"}, False),
        ({"use.py": "import prepare as p\nprint(p.X)\n"}, False),
        ({"use.py": "import prepare\nprint(getattr(prepare, 'X'))\n"}, False),
        ({"use.py": "scaler = 1\nfrom prepare import *\nprint(scaler)\n"}, False),
        ({"all.py": "from prepare import *\n", "use.py": "from all import X\n"}, False),
        ({"use.py": "import runpy\nprint(runpy.run_path('prepare.py')['X'])\n"}, False),
        ({"use.ipynb": ["%run prepare.py", "model.predict(X)"]}, False),
        ({"use.ipynb": ["%run prepare.py", "print(model)"]}, True),
    ],
)
def test_a_step_moves_only_if_no_other_file_needs_its_output(write, others, is_offered):
    for name, content in others.items():
        write(name, content)
    write("pyproject.toml", "")
    assert bool(fix_of(write("prepare.py", PREPARE), "LK101")) == is_offered


@pytest.mark.parametrize(
    ("others", "is_offered"),
    [
        ({"a.py": ONCE}, True),
        ({"a.py": ONCE + "print(trial(X, y))\n"}, False),
        ({"a.py": ONCE, "b.py": "import lib\nprint([lib.trial(X, y) for _ in range(9)])\n"}, False),
    ],
)
def test_a_helper_gets_a_seed_only_if_all_files_together_call_it_once(write, others, is_offered):
    for name, content in others.items():
        write(name, content)
    write("pyproject.toml", "")
    assert bool(fix_of(write("lib.py", TRIAL), "LK401")) == is_offered


def test_a_second_split_in_an_importer_gets_another_seed(write):
    write("pyproject.toml", "")
    write("prepare.py", PREPARE)
    again = "from prepare import *\na, b, c, d = train_test_split(X, y, stratify=y)\n"
    again += "print(SVC().fit(a, c).score(b, d))\n"
    assert fix_of(write("again.py", again), "LK401").title == "Add random_state=1"


def test_no_seed_is_added_that_an_importer_may_have(write):
    write("pyproject.toml", "")
    write("again.py", "from prepare import *\ntrain_test_split(X, y, random_state=0)\n")
    assert not fix_of(write("prepare.py", PREPARE.replace(", random_state=0", "")), "LK401")
