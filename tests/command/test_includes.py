"""Files that a notebook runs as a part of itself."""

import pytest

PREPARE = """\
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
X, y = load_diabetes(return_X_y=True)
"""
SCALE = "X = StandardScaler().fit_transform(X)\n"
TRAIN = """\
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
"""


def databricks(*cells):
    return "# Databricks notebook source\n" + "\n\n# COMMAND ----------\n\n".join(cells)


@pytest.mark.parametrize(
    ("name", "content", "prepared"),
    [
        ("train.ipynb", ["%run prepare.py", TRAIN], "prepare.py"),
        (
            "train.ipynb",
            ["%run -i 'my steps/1-prepare.py' --fast\n" + TRAIN],
            "my steps/1-prepare.py",
        ),
        ("train.ipynb", ["%%capture\nif True:\n    %run ./prepare.ipynb", TRAIN], "prepare.ipynb"),
        ("train.ipynb", ["run prepare", TRAIN], "prepare.py"),
        ("train.ipynb", ["%run -m steps.prepare", TRAIN], "steps/prepare.py"),
        ("train.py", "get_ipython().run_line_magic('run', 'prepare.py')\n" + TRAIN, "prepare.py"),
        ("train.py", databricks("# MAGIC %run ./00_prepare $rows=5", TRAIN), "00_prepare.py"),
        ("jobs/train.py", databricks('# MAGIC %run\n# MAGIC "../set up"', TRAIN), "set up.ipynb"),
        ("train.py", databricks("# MAGIC %run /Repos/me/ml/lib/prepare", TRAIN), "lib/prepare.py"),
        ("train.qmd", f"{{{{< include _a.qmd >}}}}\n```{{python}}\n{TRAIN}```", "_a.qmd"),
    ],
)
def test_a_leak_in_the_file_that_is_run(found, write, name, content, prepared):
    code = PREPARE + SCALE
    forms = {"ipynb": [code], "qmd": f"```{{python}}\n{code}```", "py": "\n" + code}
    ending = prepared.rpartition(".")[2]
    write("leakcheck.toml", "")
    write(prepared, forms[ending])
    write(name, content)
    expected = [f"{prepared}:{'1:6' if ending == 'ipynb' else 7} LK101"]
    assert found() == expected
    assert found(prepared, "--no-cache") == expected


def test_the_file_sees_the_names_of_the_notebook_and_is_the_main_program(found, write):
    write("scale.py", f"if __name__ == '__main__':\n    {SCALE}")
    write("score.py", TRAIN)
    write("all.ipynb", [PREPARE, "%run -i scale.py", "%run -i score.py"])
    assert found() == ["scale.py:2 LK101"]


def test_the_cache_follows_the_file(found, write):
    write("train.ipynb", [PREPARE, "%run -i scale.py", TRAIN])
    assert found() == []
    write("scale.py", SCALE)
    assert found() == ["scale.py:1 LK101"]
    write("scale.py", "")
    assert found() == []


def test_a_circle_ends_and_a_comment_runs_nothing(found, write):
    write("a.ipynb", ["%run b.ipynb\n%run a.ipynb\n%run gone.py", "# %run scale.py\n...", TRAIN])
    write("b.ipynb", [PREPARE, "%run a.ipynb"])
    write("scale.py", SCALE)
    assert found() == []


def test_a_fix_keeps_the_names_that_a_file_which_is_run_later_reads(leakcheck, write):
    text = databricks(PREPARE + SCALE + TRAIN, "# MAGIC %run ./plot")
    path = write("train.py", text)
    write("plot.py", databricks("print(X.mean())"))
    leakcheck("--fix", "--unsafe-fixes")
    assert path.read_text() == text
    write("plot.py", databricks("print('done')"))
    leakcheck("--fix", "--unsafe-fixes")
    assert SCALE not in path.read_text()
