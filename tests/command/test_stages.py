"""Programs that hand their data on in files, through the real command."""

import json
import shutil

import pytest

FILL = """\
import pandas as pd
wells = pd.read_csv("wells.csv")
wells["depth"] = wells["depth"].fillna(wells["depth"].mean())
wells.to_csv("data/filled.csv")
"""
SOUND_FILL = FILL.replace('wells["depth"].mean()', "0")
COPY = 'import pandas as pd\npd.read_csv("data/filled.csv").to_parquet("data/ready.parquet")\n'
LEARN = """\
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
train, test = train_test_split(pd.read_parquet("data/ready.parquet"), random_state=0)
print(Ridge().fit(train[["depth"]], train["flow"]).score(test[["depth"]], test["flow"]))
"""
LEAK = ["fill.py:3 LK101"]


@pytest.fixture
def chain(write):
    for name, text in (("fill.py", FILL), ("copy_over.py", COPY), ("learn.py", LEARN)):
        write(name, text)


def test_the_finding_shows_each_file_that_carries_it(chain, leakcheck):
    (finding,) = json.loads(leakcheck("--format", "json").stdout)["findings"]
    assert [(r["path"], r["line"], r["message"]) for r in finding["related"]] == [
        ("fill.py", 4, "`filled.csv` is written here"),
        ("copy_over.py", 2, "`filled.csv` is read here"),
        ("copy_over.py", 2, "`ready.parquet` is written here"),
        ("learn.py", 4, "`ready.parquet` is read here"),
        ("learn.py", 4, "split here"),
        ("learn.py", 5, "scored here"),
    ]


@pytest.mark.parametrize("asked", [".", "fill.py"])
def test_the_cache_follows_changes_to_other_stages(chain, write, found, tmp_path, asked):
    assert found(asked) == found(asked) == LEAK
    write("copy_over.py", COPY.replace("filled.csv", "other.csv"))
    assert found(asked) == []
    write("copy_over.py", COPY)
    assert found(asked) == LEAK
    write("rival.py", SOUND_FILL)
    assert found(asked) == []
    write("dvc.yaml", "stages:\n  fill:\n    cmd: python fill.py\n")
    assert found(asked) == LEAK
    (tmp_path / "learn.py").unlink()
    assert found(asked) == []


def test_a_path_in_the_configuration_links_stages(chain, write, found):
    settings = 'yaml.safe_load(open("params.yaml"))["filled"]'
    write("fill.py", FILL.replace('"data/filled.csv"', settings).replace("pd\n", "pd, yaml\n"))
    write("params.yaml", "filled: data/filled.csv\n")
    assert found("fill.py") == LEAK
    write("params.yaml", "filled: data/draft.csv\n")
    assert found("fill.py") == []


def test_an_excluded_program_is_no_stage(chain, write, found):
    write("leakcheck.toml", 'exclude = ["learn.py"]')
    assert found() == []


def test_programs_that_read_each_other_s_files_are_checked(chain, write, found):
    write("fill.py", FILL.replace('read_csv("wells.csv")', 'read_parquet("data/ready.parquet")'))
    assert found() == found("fill.py")


def test_a_fix_leaves_a_leak_between_programs_alone(chain, leakcheck, tmp_path):
    assert leakcheck("--fix", "--unsafe-fixes").returncode == 1
    assert [(tmp_path / name).read_text() for name in ("fill.py", "learn.py")] == [FILL, LEARN]


def test_evidence_from_a_notebook_reaches_a_script_alone(write, found):
    counts = "safe\n0    950\n1     50\nName: count, dtype: int64\n"
    cell = {"cell_type": "code", "metadata": {}, "source": 'print(wells["safe"].value_counts())'}
    cell["outputs"] = [{"output_type": "stream", "name": "stdout", "text": counts}]
    write("notes/look.ipynb", ['import pandas as pd\nwells = pd.read_csv("../wells.csv")', cell])
    script = LEARN.replace('read_parquet("data/ready.parquet")', 'read_csv("wells.csv")')
    write("learn.py", script.replace("Ridge", "RidgeClassifier").replace("flow", "safe"))
    assert found("learn.py") == found("learn.py") == ["learn.py:4 LK302"]
    write("notes/look.ipynb", ["pass"])
    assert found("learn.py") == []


def test_each_file_of_the_cases_has_the_same_findings_alone(checkout, tmp_path):
    import leakcheck

    for case in (path for path in (checkout / "tests/cases/stages").iterdir() if path.is_dir()):
        project = shutil.copytree(case, tmp_path / case.name)
        (project / "leakcheck.toml").write_text("strict = true")
        whole = leakcheck.check([project]).findings
        alone = [f for file in project.rglob("*.py") for f in leakcheck.check([file]).findings]
        assert sorted(alone, key=lambda finding: finding.order) == whole, case.name
