"""A crash or a hang costs one file, however leakcheck is run."""

import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

import leakcheck as api
from leakcheck.driver import workers
from leakcheck.driver.api import inspect_paths
from leakcheck.driver.engine import Options

HANGS = """\
import re, sys
from leakcheck.driver import analysis, engine, examiner

def analyse(stages, *args, real=analysis.analyse, **options):
    while "hang" in stages[-1][0].text:
        try:
            {step}
        except Exception:
            pass
    return real(stages, *args, **options)

examiner.import_analysis()
analysis.analyse, engine.SECONDS_PER_FILE = analyse, 1
"""
LATE = "not checked: it took more than 1 seconds"


def python(program, *args, **options):
    command = [sys.executable, "-P", "-c", program, *args]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


@pytest.mark.skipif(sys.platform != "linux", reason="only a fork inherits the hang")
@pytest.mark.parametrize(
    ("args", "step"),
    [
        (["train.py"], "re.match('(a*)*b', 'a' * 99)"),
        (["--stdin-filename", "train.py"], "re.match('(a*)*b', 'a' * 99)"),
        (["confirm", "train.py"], "pass"),
    ],
    ids=["one file", "standard input", "confirm"],
)
def test_the_command_gives_up_on_a_hang(write, leaky, tmp_path, args, step):
    text = write("train.py", leaky + "hang = 1\n").read_text()
    program = HANGS.format(step=step) + "from leakcheck.__main__ import run; run()"
    done = python(program, *args, cwd=tmp_path, input=text)
    assert done.returncode == 2
    assert f"train.py: {LATE}" in done.stderr


def test_the_api_gives_up_on_a_hang_and_leaves_nothing_running(write, leaky, tmp_path):
    write("a.py", leaky + "hang = 1\n")
    write("b.py", leaky)
    program = HANGS.format(step="pass") + (
        "import leakcheck, threading; report = leakcheck.check(['.'])\n"
        "print(report.errors[0].message, report.findings[0].code, threading.active_count())"
    )
    printed = python(program, cwd=tmp_path).stdout
    assert printed.startswith(LATE) and printed.endswith(" LK101 1\n")


@pytest.mark.parametrize(("jobs", "forks"), [(1, False), (1, True), (3, True)])
def test_a_worker_that_crashes_or_hangs_loses_one_task(jobs, forks, monkeypatch):
    monkeypatch.setattr(workers, "can_fork", lambda: forks and sys.platform == "linux")
    crash, hang = "__import__('os')._exit(11)", "__import__('time').sleep(60)"
    tasks = ["1", crash, hang, "2", "3"]
    with closing(workers.Pool(partial(map, eval))) as pool:
        results = dict(pool.run(tasks, jobs, seconds=2))
    assert [results[task] for task in "123"] == [1, 2, 3]
    assert "crashed" in str(results[crash])
    assert "more than 2 seconds" in str(results[hang])


def test_workers_give_the_report_of_one_process_and_run_no_module_of_the_user(
    write, leaky, tmp_path, monkeypatch
):
    for number in range(8):
        write(f"train{number}.py", leaky + "x = 1  # some padding\n" * 400)
    for name in ("pickle", "random", "signal", "libcst"):
        write(f"{name}.py", "raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(workers, "can_fork", lambda: False)
    shared = api.check([tmp_path], jobs=2)
    assert (len(shared.findings), shared.errors) == (8, [])
    assert shared == api.check([tmp_path])


def test_a_detailed_check_gives_the_same_report_with_each_programs_share(write, leaky, tmp_path):
    plain = write("plain.py", leaky)
    silenced = write("silenced.py", leaky.replace("(X)", "(X)  # leakcheck: ignore"))
    inspection = inspect_paths([tmp_path], api.Settings(), Options(detailed=True))
    assert inspection.report == api.check([tmp_path])
    own, other = (inspection.programs[str(path)] for path in (plain, silenced))
    assert [diagnosis.finding for diagnosis in own.diagnoses] == inspection.report.findings
    assert (other.diagnoses, len(other.traces[0].splits)) == ([], 1)
