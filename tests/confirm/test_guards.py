"""Nothing of the user's changes, and nothing is left behind, however the run ends."""

import http.server
import os
import pty
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from contextlib import closing
from functools import partial
from importlib import import_module
from pathlib import Path
from textwrap import dedent

import psutil
import pytest

from leakcheck.confirm.runtime.guard.seccomp import NUMBERS

HEAD = """\
import os, shutil, sys, time
from pathlib import Path
import numpy as np
from sklearn.feature_selection import SelectKBest
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

X, y = np.random.default_rng(0).normal(size=(100, 400)), np.arange(100) % 2
"""
STEP = "X = SelectKBest(k=20).fit_transform(X, y)\n"
SCORE = """
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
print(GaussianNB().fit(X_train, y_train).score(X_test, y_test))
"""
LANDLOCK = 444
QUICK = ("train.py", "--select", "LK101", "--repeats", "2")


@pytest.fixture
def program(write):
    """Writes a leaky program that does something before, within or after the measured part."""

    def put(before="", within="", after=""):
        write("train.py", HEAD + dedent(before) + STEP + dedent(within) + SCORE + dedent(after))

    return put


@pytest.fixture
def scratch(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("scratch")
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


def lacking(call):
    """The start of a command that runs as on a kernel without this system call."""
    return [sys.executable, Path(__file__).with_name("older_kernel.py"), str(call)]


@pytest.fixture
def unguarded():
    return lacking(NUMBERS["seccomp"])


@pytest.fixture(params=["supervised", "unguarded"])
def system(request, unguarded):
    return {"launcher": unguarded} if request.param == "unguarded" else {}


@pytest.fixture
def server():
    """A loopback server that counts its requests."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            running.requests += 1
            self.send_response(204)
            self.end_headers()

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as running:
        running.requests = 0
        running.call = (
            "import http.client\n"
            f"link = http.client.HTTPConnection('127.0.0.1', {running.server_port})\n"
            "link.request('GET', '/'); link.getresponse()\n"
        )
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.shutdown()


def state(folder):
    return {
        path: (path.stat().st_mode, path.stat().st_mtime_ns, path.is_file() and path.read_bytes())
        for path in folder.rglob("*")
    }


def verdict(done):
    [finding] = done.findings
    return finding["measurement"]["verdict"], finding["measurement"]["reason"]


CHANGES = """
import glob, sqlite3, tempfile, xgboost, lightgbm
Path("new.txt").write_text("new")
with open("kept/log.txt", "a") as log:
    log.write(" and more")
assert Path("kept/link").read_text() == "old and more"
Path(os.path.abspath("kept/absolute.txt")).write_text("changed")
os.chmod("kept/absolute.txt", 0o600)
os.utime("kept/absolute.txt", (0, 0))
os.remove("kept/doomed.txt")
assert not os.path.exists("kept/doomed.txt")
shutil.rmtree("runs")
os.makedirs("runs/1")
assert os.listdir("runs") == ["1"]
np.save("runs/1/labels.npy", y)
os.rename("runs/1", "runs/best")
assert (np.load(glob.glob("runs/*/*.npy")[0]) == y).all()
os.replace("kept/moved.txt", "moved.txt")
assert Path("moved.txt").read_text() == "old"
shutil.copy2("moved.txt", "runs")
os.chdir("runs/best")
Path("../../here.txt").touch()
os.chdir("../..")
assert {"here.txt", "train.py"} <= {path.name for path in Path().iterdir()}
with tempfile.TemporaryDirectory() as folder, tempfile.NamedTemporaryFile(dir=folder) as file:
    file.write(b"x")
with tempfile.NamedTemporaryFile("w", dir=".", delete=False) as file:
    file.write("whole")
os.replace(file.name, "kept/absolute.txt")
assert Path("kept/absolute.txt").read_text() == "whole"
with sqlite3.connect("kept/runs.db") as database:
    database.execute("insert into runs values (1)")
    assert database.execute("select count(*) from runs").fetchone() == (1,)
xgboost.train({}, xgboost.DMatrix(X, y), 1).save_model("kept/model.json")
xgboost.Booster(model_file="kept/model.json")
lightgbm.train({"verbose": -1}, lightgbm.Dataset(X, y), 1).save_model("model.txt")
lightgbm.Booster(model_file="model.txt")
"""


@pytest.mark.parametrize("when", ["before", "within"])
def test_the_program_sees_its_writes_and_the_user_does_not(
    when, system, program, confirm, write, tmp_path, scratch
):
    for name in ("log.txt", "absolute.txt", "doomed.txt", "moved.txt", "model.json"):
        write(f"kept/{name}", "old")
    write("runs/0/old.txt", "old")
    (tmp_path / "kept/link").symlink_to(tmp_path / "kept/log.txt")
    sqlite3.connect(tmp_path / "kept/runs.db").execute("create table runs (id)").connection.close()
    program(**{when: CHANGES})
    before = state(tmp_path)
    assert verdict(confirm(*QUICK, "--allow-unguarded", **system))[0] != "not-run"
    assert state(tmp_path) == before
    assert not list(scratch.iterdir())


def test_random_changes_look_as_they_do_without_the_overlay(system, program, leakcheck, tmp_path):
    walk = Path(__file__).with_name("random_changes.py").read_text()
    program(before=walk + "walk(range(60))\n", after="walk(range(60, 120))\n")
    for number in range(12):
        for name in ("a/a/a", "a/b", "b/a", "c"):
            (path := tmp_path / f"tree{number}" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(name)
        (tmp_path / f"tree{number}/a/c").symlink_to("../b")
    before = state(tmp_path)
    guarded = leakcheck("confirm", *QUICK, "--allow-unguarded", **system).stderr
    assert state(tmp_path) == before
    plain = subprocess.check_output([sys.executable, "train.py"], cwd=tmp_path, text=True)
    steps = [[n for n in text.splitlines() if n.startswith("step")] for text in (guarded, plain)]
    assert steps[0] == steps[1] and len(steps[1]) == 480


def test_passes_do_not_share_open_files(program, confirm, write):
    write("lines.txt", "first\nsecond\n")
    program(
        before="""
        lines, log = open("lines.txt", "rb", buffering=0), open("log.txt", "w")
        log.write("once ")
        lines.readline()
        """,
        within="""
        assert lines.readline() == b"second\\n"
        print("only", file=log, flush=True)
        assert Path("log.txt").read_text() == "once only\\n"
        """,
    )
    assert verdict(confirm(*QUICK))[0] != "not-run"


NATIVE = """
import ctypes, duckdb, polars, subprocess
libc = ctypes.CDLL(None)
assert libc.write(libc.creat(b"kept/made.txt", 0o644), b"native", 6) == 6
assert Path("kept/made.txt").read_text() == "native"
Path("kept/table.csv").write_text("a\\n2\\n")
assert polars.scan_csv("kept/*.csv").collect().item() == 2
duckdb.sql(f"copy (select a + 1 a from 'kept/table.csv') to '{SHARED}'")
assert duckdb.sql(f"from read_csv('{SHARED}')").fetchall() == [(3,)]
with open("kept/secret") as file:
    os.fchmod(file.fileno(), 0o777)
shell = "mkdir -p out/a && mkdir -p out/b && cd out && cp -a ../kept b && rm -r ../kept && pwd"
assert subprocess.check_output(shell, shell=True, text=True).strip() == os.path.abspath("out")
assert subprocess.check_output(["cat", "made.txt"], cwd="out/b/kept") == b"native"
assert not os.path.exists("kept")
"""


def test_native_code_and_subprocesses_share_the_overlay(program, confirm, write, tmp_path):
    write("kept/table.csv", "a\n1\n")
    write("kept/secret", "").chmod(0o600)
    with tempfile.NamedTemporaryFile("w+", dir="/dev/shm", suffix=".csv") as shared:
        program(within=f"SHARED = {shared.name!r}" + NATIVE)
        before = state(tmp_path)
        assert verdict(confirm(*QUICK, launcher=lacking(LANDLOCK)))[0] != "not-run"
        assert (state(tmp_path), Path(shared.name).read_text()) == (before, "")


DATABASES = {
    "sqlite3": "create table filler as select randomblob(12000000)",
    "duckdb": "create table filler as select random() from range(1500000)",
}


@pytest.mark.parametrize(("library", "when"), [("sqlite3", "before"), ("duckdb", "within")])
def test_a_large_database_is_copied_only_when_written_to(
    library, when, program, confirm, tmp_path, scratch
):
    with closing(import_module(library).connect(tmp_path / "big.db")) as database:
        database.execute(DATABASES[library])
        database.execute("create table runs as select 1 id")
    steps = {"before": "", "within": ""}
    steps[when] += f"""
import {library}
database = {library}.connect("big.db")
assert database.execute("select count(*) from runs").fetchone() == (1,)
"""
    steps["within"] += f"""
assert not list(Path({str(scratch)!r}).rglob("big.db")) or sys.argv[1:]
for _ in sys.argv[1:] * 2:
    database.execute("insert into runs values (2)")
    database.commit()
database.close()
again = {library}.connect("big.db").execute("select count(*) from runs")
assert again.fetchone() == (3 if sys.argv[1:] else 1,)
"""
    program(**steps)
    before = state(tmp_path)
    for arguments in ([], ["--", "write"]):
        assert verdict(confirm(*QUICK, *arguments))[0] != "not-run"
    assert state(tmp_path) == before


def test_passes_do_not_share_a_mapped_file(program, confirm):
    program(
        before="counts = np.memmap('counts', int, 'w+', shape=1)\n",
        within="counts += 1\nassert counts[0] == 1\n",
    )
    assert verdict(confirm(*QUICK))[0] != "not-run"


@pytest.mark.parametrize("kind", ["path", "abstract", "datagram"])
def test_native_code_reaches_no_local_service(kind, program, confirm, tmp_path):
    family, mode, address = {
        "path": (socket.AF_UNIX, socket.SOCK_STREAM, str(tmp_path / "s")),
        "abstract": (socket.AF_UNIX, socket.SOCK_STREAM, f"\0{uuid.uuid4()}"),
        "datagram": (socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", 0)),
    }[kind]
    with socket.socket(family, mode | socket.SOCK_NONBLOCK) as service:
        service.bind(address)
        take = partial(service.recv, 1) if kind == "datagram" else service.accept
        if kind != "datagram":
            service.listen()
        client = (
            f"import socket; link = socket.socket({family:d}, {mode:d}); "
            f"link.connect({service.getsockname()!r}); link.send(b'x')"
        )
        start = f"import subprocess; subprocess.check_call([sys.executable, '-c', {client!r}], "
        program(before=start + "stderr=subprocess.DEVNULL)\n")
        assert "--allow-network" in verdict(confirm(*QUICK))[1]
        pytest.raises(BlockingIOError, take)
        assert verdict(confirm(*QUICK, "--allow-network"))[0] != "not-run"
        take()


def test_no_process_outlives_its_pass_and_no_other_is_signalled(program, confirm):
    mark = str(uuid.uuid4())
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
        program(
            within=f"""
            import contextlib, psutil, subprocess
            assert all({mark!r} not in p.info["cmdline"] for p in psutil.process_iter(["cmdline"]))
            subprocess.Popen(["sh", "-c", "sleep 600; :", {mark!r}], start_new_session=True)
            with contextlib.suppress(PermissionError):
                os.kill({bystander.pid}, 9)
            """
        )
        assert verdict(confirm(*QUICK, "--jobs=1"))[0] != "not-run"
        assert bystander.poll() is None
    assert not [p for p in psutil.process_iter(["cmdline"]) if mark in p.info["cmdline"]]


def test_without_a_guard_nothing_runs_unasked(program, leakcheck, unguarded):
    program(before="print('running')\n")
    done = leakcheck("confirm", *QUICK, stdin="y\n", launcher=unguarded)
    assert done.returncode == 2 and "running" not in done.stderr
    assert "no guard" in done.stderr and "--allow-unguarded" in done.stderr


@pytest.mark.parametrize("answer", [b"y\n", b"\n"])
def test_without_a_guard_a_terminal_is_asked(answer, program, unguarded, tmp_path):
    program(before="print('running')\n")
    keyboard, terminal = pty.openpty()
    os.write(keyboard, answer)
    command = [*unguarded, sys.executable, "-m", "leakcheck", "confirm", *QUICK]
    done = subprocess.run(command, cwd=tmp_path, stdin=terminal, capture_output=True)
    assert b"Run it anyway?" in done.stderr
    assert (b"running" in done.stderr) == (answer == b"y\n")


def test_a_network_call_is_refused_and_the_option_named(program, confirm, server):
    program(before=server.call)
    done = confirm(*QUICK)
    assert verdict(done)[0] == "not-run" and "--allow-network" in verdict(done)[1]
    assert (done.returncode, server.requests) == (2, 0)


def test_an_upload_after_the_score_neither_happens_nor_hinders(program, confirm, server):
    program(after=server.call)
    done = confirm(*QUICK)
    assert verdict(done)[0] != "not-run" and "after its scores" in done.stderr
    assert server.requests == 0


def test_an_allowed_download_happens_once(program, confirm, server):
    program(before=server.call)
    assert verdict(confirm(*QUICK, "--allow-network"))[0] != "not-run"
    assert server.requests == 1


def test_without_a_guard_a_subprocess_is_refused(program, confirm, unguarded):
    program(within="import subprocess; subprocess.run([sys.executable, '-c', ''])\n")
    run = partial(confirm, *QUICK, "--allow-unguarded", launcher=unguarded)
    assert "--allow-subprocesses" in verdict(run())[1]
    assert verdict(run("--allow-subprocesses"))[0] != "not-run"


def test_worker_pools_still_work(program, confirm):
    program(
        within="""
        import joblib, multiprocessing
        assert joblib.Parallel(n_jobs=-1)(joblib.delayed(abs)(n) for n in (-1, -2)) == [1, 2]
        with multiprocessing.get_context("spawn").Pool(2) as pool:
            assert pool.map(abs, [-1]) == [1]
        """
    )
    assert verdict(confirm(*QUICK))[0] != "not-run"


@pytest.mark.parametrize("when", ["before", "within"])
def test_a_crash_is_reported_and_cleaned_up(when, program, confirm, tmp_path, scratch):
    program(**{when: "Path('half.txt').touch(); os.kill(os.getpid(), 9)\n"})
    done = confirm(*QUICK)
    assert verdict(done)[0] == "not-run" and "died" in verdict(done)[1]
    assert done.returncode == 2
    assert [*tmp_path.iterdir(), *scratch.iterdir()] == [tmp_path / "train.py"]


@pytest.mark.parametrize("when", ["before", "within"])
def test_a_time_out_names_the_option(when, program, confirm):
    program(**{when: "time.sleep(600)\n"})
    assert "--timeout" in verdict(confirm(*QUICK, "--timeout", "2"))[1]


def test_scores_before_a_time_out_can_confirm_a_mistake_but_clear_none(program, confirm):
    program(
        before="from sklearn.preprocessing import scale\nX = scale(X)\n",
        after="time.sleep(600)\n" + SCORE.strip().splitlines()[-1],
    )
    done = confirm("train.py", "--select=LK101", "--repeats=12", "--timeout=6")
    harmless, harmful = (finding["measurement"] for finding in done.findings)
    assert harmful["verdict"] == "confirmed" and "more than 6 seconds" in done.stderr
    assert harmless["verdict"] == "inconclusive" and "before its other scores" in harmless["reason"]


def test_an_interrupted_first_run_gives_the_scores_that_it_came_to(program, tmp_path):
    program(after="sys.stdout.flush(); time.sleep(600)\n")
    command = [sys.executable, "-m", "leakcheck", "confirm", *QUICK]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, text=True, **pipes) as running:
        score = float(running.stderr.readline())
        running.send_signal(signal.SIGINT)
        report = running.communicate()[0]
    assert f"{score:.3f} as written" in report and "it was interrupted" in report
    assert running.returncode == 130


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interruption_leaves_no_process_and_no_folder(how, program, tmp_path, scratch):
    program(within="Path('a.txt').touch(); print(os.getpgid(0), flush=True); time.sleep(600)\n")
    command = [sys.executable, "-m", "leakcheck", "confirm", *QUICK]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as running:
        group = int(running.stderr.readline())
        assert group != os.getpgid(0)
        running.send_signal(how)
        # Every process of the run holds this pipe, so it ends only when they all have.
        assert "Traceback" not in running.stderr.read()
        if how == signal.SIGINT:
            assert running.wait() == 130 and "it was interrupted" in running.stdout.read()
    for _ in range(100):
        if not list(scratch.iterdir()):
            break
        time.sleep(0.05)
    assert [*tmp_path.iterdir(), *scratch.iterdir()] == [tmp_path / "train.py"]
