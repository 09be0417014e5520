"""The hook and the action, each installing a copy of this checkout as their users would."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
import yaml

SHIPPED = [
    "leakcheck",
    "rules",
    "pyproject.toml",
    "LICENSE",
    ".pre-commit-hooks.yaml",
    "action.yml",
]


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


def commit_all(folder):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "start"]):
        subprocess.run(["git", *identity, *command], cwd=folder, check=True, capture_output=True)


@pytest.fixture
def release(checkout, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    for name in SHIPPED:
        (shutil.copytree if (checkout / name).is_dir() else shutil.copy)(
            checkout / name, folder / name
        )
    (folder / ".gitignore").write_text("__pycache__/\n")
    return folder


@pytest.fixture
def action_step(checkout):
    return yaml.safe_load((checkout / "action.yml").read_text())["runs"]["steps"][-1]


@needs("git")
def test_pre_commit(release, write, leaky, tmp_path, tmp_path_factory):
    write("train.py", leaky)
    write("study.ipynb", [leaky])
    write("report.qmd", f"```{{python}}\n{leaky}```\n")
    write("old/train.py", leaky)
    write("leakcheck.toml", 'exclude = ["old"]')
    commit_all(release)
    commit_all(tmp_path)
    done = subprocess.run(
        [sys.executable, "-m", "pre_commit", "try-repo", release, "leakcheck", "--all-files"],
        cwd=tmp_path,
        env={**os.environ, "PRE_COMMIT_HOME": str(tmp_path_factory.mktemp("pre-commit"))},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1, done.stdout
    assert re.findall(r"--> (.*)", done.stdout) == [
        "report.qmd:7:5",
        "study.ipynb:cell 1:6:5",
        "train.py:6:5",
    ]
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=tmp_path) == b""


@needs("bash")
def test_the_actions_script(release, action_step, write, leaky, tmp_path, tmp_path_factory):
    write("my code/train.py", leaky + "a, b = train_test_split(df)\n")
    write("other/train.py", leaky)
    inputs = {"PATHS": "my code\n", "ARGS": "--ignore LK401", "SARIF_FILE": "out.sarif"}
    runner = {
        "PYTHON": sys.executable,
        "RUNNER_TEMP": str(tmp_path_factory.mktemp("runner")),
        "GITHUB_ACTION_PATH": str(release),
    }
    done = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", action_step["run"]],
        cwd=tmp_path,
        env={**os.environ, **inputs, **runner},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1, done.stderr
    assert re.findall(r"^::warning .*?file=(.*?),", done.stdout, re.M) == ["my code/train.py"]
    assert len(json.loads((tmp_path / "out.sarif").read_text())["runs"][0]["results"]) == 1


@needs("actionlint")
@needs("git")
def test_actionlint(checkout, write, tmp_path):
    [example] = re.findall(r"```yaml\n(name: .*?)```", (checkout / "docs/ci.md").read_text(), re.S)
    assert "OWNER/leakcheck@REVISION" in example
    # actionlint holds a workflow to the inputs of an action only if that is a local one.
    write(".github/workflows/example.yml", example.replace("OWNER/leakcheck@REVISION", "./action"))
    write("action/action.yml", (checkout / "action.yml").read_text())
    # It reads no script in an action, so the steps are also given to it as a workflow's.
    action = yaml.safe_load((checkout / "action.yml").read_text())
    inputs = {name: {"type": "string"} for name in action["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": action["runs"]["steps"]}
    steps = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}}
    write(".github/workflows/steps.yml", yaml.safe_dump(steps))
    commit_all(tmp_path)
    done = subprocess.run(["actionlint"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
