import json
import os
from pathlib import Path

import jsonschema
import pytest

SPLIT = "a, b = train_test_split(df)\n"


def sarif_run(leakcheck, **options):
    return json.loads(leakcheck("--format", "sarif", **options).stdout)["runs"][0]


@pytest.mark.skipif("SARIF_SCHEMA" not in os.environ, reason="SARIF_SCHEMA names no schema file")
def test_sarif_follows_the_published_schema(leakcheck, write, leaky):
    write("my scripts/é.py", leaky + SPLIT + "x = 1  # noqa: LK101\n")
    write("study.ipynb", [leaky, "def f(:"])
    document = json.loads(leakcheck("--format", "sarif", "--strict", ".", "gone.py").stdout)
    schema = json.loads(Path(os.environ["SARIF_SCHEMA"]).read_bytes())
    jsonschema.validate(document, schema, format_checker=jsonschema.FormatChecker())
    assert {"LK001", "LK101", "LK401"} <= {r["ruleId"] for r in document["runs"][0]["results"]}


def test_sarif_has_what_github_needs(leakcheck, write, leaky, tmp_path):
    write(".git/HEAD", "")
    write("my scripts/train.py", leaky)
    run = sarif_run(leakcheck, cwd=tmp_path / "my scripts")
    [result] = run["results"]
    uri = result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
    assert uri == "my%20scripts/train.py"
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == "LK101"
    for rule in run["tool"]["driver"]["rules"]:
        assert all(rule[key]["text"] for key in ("shortDescription", "fullDescription", "help"))
    assert all(f"]({r['id']})" in result["message"]["text"] for r in result["relatedLocations"])
    assert "primaryLocationLineHash" not in result["partialFingerprints"]
    flow = result["codeFlows"][0]["threadFlows"][0]["locations"]
    lines = [step["location"]["physicalLocation"]["region"]["startLine"] for step in flow]
    assert {6, 7, 9} <= set(lines)


def test_one_bad_file_does_not_fail_the_sarif_run(leakcheck, write, leaky):
    write("train.py", leaky)
    write("legacy.py", leaky + "print 'done'")
    run = sarif_run(leakcheck)
    [invocation] = run["invocations"]
    assert invocation["executionSuccessful"]
    assert [note["level"] for note in invocation["toolExecutionNotifications"]] == ["warning"]
    assert len(run["results"]) == 1


@pytest.mark.parametrize("count", [10, 11])
def test_github_says_when_it_cannot_show_every_annotation(leakcheck, write, count):
    write("split.py", SPLIT * count)
    commands = leakcheck("--format", "github").stdout.splitlines()
    assert sum(command.startswith("::warning") for command in commands) == count
    assert commands[0].endswith("lists all 11.") == (count == 11)


def test_fingerprints_are_distinct_and_survive_moved_lines(leakcheck, write):
    def fingerprints():
        results = sarif_run(leakcheck)["results"]
        issues = json.loads(leakcheck("--format", "gitlab").stdout)
        hashes = [result["partialFingerprints"]["leakcheckStatement/v1"] for result in results]
        return hashes, [issue["fingerprint"] for issue in issues]

    write("split.py", SPLIT * 2)
    before = fingerprints()
    write("split.py", "import os\n\n" + SPLIT + "\n" + SPLIT)
    assert fingerprints() == before
    assert [len(set(each)) for each in before] == [2, 2]


@pytest.mark.parametrize("as_list", [True, False])
@pytest.mark.parametrize("indent", [1, None])
def test_a_notebook_finding_lands_in_the_raw_file(leakcheck, write, leaky, as_list, indent):
    code = leaky.replace("X = scaler", 's = "é😀\\n"; X = scaler')
    decoy = {"cell_type": "markdown", "metadata": {"source": ["a"]}, "source": "[scaler.fit"}
    cell = {"cell_type": "code", "source": code.splitlines(True) if as_list else code}
    raw = json.dumps({"metadata": {"cells": [{}]}, "cells": [decoy, cell]}, indent=indent)
    write("study.ipynb", raw)
    region = sarif_run(leakcheck)["results"][0]["locations"][0]["physicalLocation"]["region"]
    line = raw.splitlines()[region["startLine"] - 1]
    assert line[region["startColumn"] - 1 : region["endColumn"] - 1] == "scaler.fit_transform(X)"
    assert f",line={region['startLine']}," in leakcheck("--format", "github").stdout
    [issue] = json.loads(leakcheck("--format", "gitlab").stdout)
    assert issue["location"]["lines"]["begin"] == region["startLine"]


@pytest.mark.skipif(os.name == "nt", reason="the file name is not allowed")
def test_github_commands_escape_the_users_text(leakcheck, write):
    write("a,b:100%\n::stop-commands::x.py", SPLIT)
    [command] = leakcheck("--format", "github").stdout.splitlines()
    assert command.startswith("::warning title=leakcheck LK401 (missing-seed),")
    assert "file=a%2Cb%3A100%25%0A%3A%3Astop-commands%3A%3Ax.py,line=1,endLine=1,col=8" in command


def test_github_omits_columns_on_several_lines_and_shows_errors(leakcheck, write):
    write("split.py", "a, b = train_test_split(\n    df\n)\n")
    write("broken.py", SPLIT + "def f(:")
    warning, error = leakcheck("--format", "github").stdout.splitlines()
    assert "line=1,endLine=3::" in warning
    assert error.startswith("::error title=leakcheck,file=broken.py,line=2,")
