"""Nothing of the user's changes, and nothing is left behind, however the run ends."""

import ctypes
import http.server
import os
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from textwrap import dedent

import pytest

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
QUICK = ("train.py", "--select", "LK101", "--repeats", "3")
HAS_LANDLOCK = sys.platform == "linux" and ctypes.CDLL(None).syscall(444, None, 0, 1) >= 2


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
    when, program, confirm, write, tmp_path, scratch
):
    for name in ("log.txt", "absolute.txt", "doomed.txt", "moved.txt", "model.json"):
        write(f"kept/{name}", "old")
    write("runs/0/old.txt", "old")
    (tmp_path / "kept/link").symlink_to(tmp_path / "kept/log.txt")
    sqlite3.connect(tmp_path / "kept/runs.db").execute("create table runs (id)").connection.close()
    program(**{when: CHANGES})
    before = state(tmp_path)
    assert verdict(confirm(*QUICK))[0] != "not-run"
    assert state(tmp_path) == before
    assert not list(scratch.iterdir())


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


@pytest.mark.skipif(not HAS_LANDLOCK, reason="needs Landlock")
def test_unknown_native_writers_and_allowed_subprocesses_cannot_write(program, confirm, tmp_path):
    program(
        within="""
        import ctypes
        assert ctypes.CDLL(None).creat(b"native.txt", 0o644) == -1
        assert os.system("touch shell.txt") != 0
        """
    )
    assert verdict(confirm(*QUICK, "--allow-subprocesses"))[0] != "not-run"
    assert [path.name for path in tmp_path.iterdir()] == ["train.py"]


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


def test_a_subprocess_is_refused_and_the_option_named(program, confirm):
    program(within="import subprocess; subprocess.run([sys.executable, '-c', ''])\n")
    assert "--allow-subprocesses" in verdict(confirm(*QUICK))[1]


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
    assert "--timeout" in verdict(confirm(*QUICK, "--timeout", "5"))[1]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interruption_leaves_no_process_and_no_folder(how, program, tmp_path, scratch):
    program(within="Path('a.txt').touch(); print(os.getpgid(0), flush=True); time.sleep(600)\n")
    command = [sys.executable, "-m", "leakcheck", "confirm", *QUICK]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as running:
        group = int(running.stderr.readline())
        assert group != os.getpgid(0)
        running.send_signal(how)
        # Every process of the run holds this pipe, so it ends only when they all have.
        assert "Traceback" not in running.stderr.read()
    for _ in range(100):
        if not list(scratch.iterdir()):
            break
        time.sleep(0.05)
    assert [*tmp_path.iterdir(), *scratch.iterdir()] == [tmp_path / "train.py"]
