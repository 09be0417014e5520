"""Files that no import links to a split or a fit are not parsed, and that loses no finding."""

import pytest

from leakcheck.driver.engine import Options, alone, examine_entry
from leakcheck.libraries.triggers import may_matter
from leakcheck.project.modules import Project
from leakcheck.project.relevance import relevant


@pytest.mark.parametrize(
    "code",
    [
        "a.fit(X, y)",
        "run(a.predict, X)",
        "GroupKFold(3)",
        "from xgboost import train",
        "x.backward()",
    ],
)
def test_the_splits_and_fits_of_the_tables_matter(code):
    assert may_matter(code)


@pytest.mark.parametrize("code", ["Panel.fit(text)", "import torch", "cv = resume(job)"])
def test_other_calls_do_not_matter(code):
    assert not may_matter(code)


@pytest.mark.parametrize(
    "names", ["train, test", "X_TRAIN, X_VAL", "X_tr, X_te", "tr, va", "trn, tst"]
)
def test_a_split_by_hand_matters(names):
    assert may_matter(f"{names} = rows[:80], rows[80:]")


def test_only_imports_link_files(write, tmp_path):
    files = {
        "model.py": "def run(m, X, y):\n    m.fit(X, y)\n",
        "jobs.py": "from model import run\n",
        "main.py": "import jobs\njobs.run(m, X, y)\n",
        "other.py": "import jobs\nprint(jobs.VERSION)\n",
        "web.py": 'import util\ndef f():\n    """Not m.fit(X, y)."""\n',
        "util.py": "try: constraint = value\nexcept E: pass\n",
    }
    paths = [str(write(name, text)) for name, text in files.items()]
    assert relevant(Project(tmp_path), paths) == set(paths[:3])


def test_no_skipped_example_has_a_finding(checkout):
    for root in [checkout / "fixtures", *checkout.glob("tests/cases/*/*/")]:
        project, files = Project(root), {str(file) for file in root.rglob("*.py")}
        for file in files - relevant(project, files):
            assert examine_entry(project, file, Options(), alone(file)).findings == []
