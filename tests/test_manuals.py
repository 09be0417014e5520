"""The examples on each rule's page mean what the page says."""

import json
import re

import pytest

from leakcheck.policy.catalogue import all_rules


@pytest.fixture
def check_examples(leakcheck, write):
    """Checks each Python example under one heading of a rule's page, and yields its findings."""

    def run(code, heading):
        section = all_rules()[code].manual.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
        examples = re.findall(r"^```python\n(.*?)^```", section, re.DOTALL | re.MULTILINE)
        assert examples
        for example in examples:
            done = leakcheck(
                "--strict", "--format", "json", "--no-cache", write("page.py", example)
            )
            report = json.loads(done.stdout)
            assert report["errors"] == []
            yield [(finding["code"], finding["level"]) for finding in report["findings"]]

    return run


@pytest.mark.parametrize("code", [c for c, rule in all_rules().items() if not rule.needs_data])
def test_the_wrong_example_gets_its_finding(code, check_examples):
    for findings in check_examples(code, "Wrong"):
        assert code in dict(findings)


@pytest.mark.parametrize("code", all_rules())
def test_the_right_example_is_clean(code, check_examples):
    for findings in check_examples(code, "Right"):
        assert [
            (found, level) for found, level in findings if found == code or level != "note"
        ] == []
