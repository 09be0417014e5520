"""A Trace is plain data: stored and read back, it gives the same findings."""

import pickle
import pickletools
from pathlib import Path

import pytest

from leakcheck.policy.catalogue import all_rules
from leakcheck.semantics.tracing import trace_program
from leakcheck.syntax import read_source

TOP = Path(__file__).parent.parent
PROGRAMS = sorted([*TOP.glob("fixtures/*/leaky*.py"), *TOP.glob("tests/cases/flow/*.py")])


def findings(trace):
    mistakes = [(code, m) for code, rule in all_rules().items() for m in rule.check(trace)]
    return sorted((code, m.site.location, m.level, m.message) for code, m in mistakes)


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_stored_trace_gives_the_same_findings(path):
    trace = trace_program(read_source(path), lambda *_: None)[0]
    stored = pickle.dumps(trace)
    named = {text for _, text, _ in pickletools.genops(stored) if isinstance(text, str)}
    assert not [n for n in named if n.startswith(("libcst", "leakcheck.python", "leakcheck.sem"))]
    assert findings(pickle.loads(stored)) == findings(trace)
