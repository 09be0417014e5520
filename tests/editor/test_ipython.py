"""The extension in a real kernel."""

import re

import pytest
from jupyter_client import KernelManager

SETUP = """\
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
X, y = load_diabetes(return_X_y=True)
"""
SCALE = "X = StandardScaler().fit_transform(X)\n"
SPLIT = "X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)\n"
SCORE = "Ridge().fit(X_train, y_train).score(X_test, y_test)\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("session")


@pytest.fixture(scope="module")
def kernel(folder):
    manager = KernelManager()
    manager.start_kernel(cwd=folder)
    client = manager.client()
    client.start_channels()
    client.wait_for_ready(timeout=60)
    yield client
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.fixture
def run(kernel):
    def run(*cells, status="ok"):
        """What the cells show, without colour."""
        shown = []

        def collect(message):
            content = message["content"]
            shown.append(content.get("text") or content.get("data", {}).get("text/plain", ""))

        for cell in cells:
            reply = kernel.execute_interactive(cell, output_hook=collect, timeout=60)
            assert reply["content"]["status"] == status, reply["content"]
        return re.sub(r"\x1b\[[\d;]*m", "", "".join(shown))

    # A new history, and patience enough that a busy machine cannot delay a finding.
    run("import leakcheck.editor.ipython as extension; extension.PATIENCE = 60")
    run("get_ipython().reset(new_session=True); import leakcheck.editor.ipython as extension")
    yield run
    run("%unload_ext leakcheck")


def test_a_finding_is_shown_once(run):
    assert run("%load_ext leakcheck", SETUP, SCALE) == ""
    shown = run(SPLIT, SCORE)
    assert shown.count("LK101") == 1 and SCALE.strip() in shown
    assert run("1 + 1") == "2"
    assert "LK" not in run(SETUP, SCALE, SPLIT, SCORE)


def test_cells_count_in_the_order_that_they_ran(run):
    assert "LK" not in run("%load_ext leakcheck", SETUP, SPLIT, SCALE, SCORE)


def test_cells_from_before_loading_count(run):
    run(SETUP, SCALE)
    assert "LK101" in run("%load_ext leakcheck", SPLIT, SCORE)


def test_a_failed_cell_counts_up_to_its_error(run):
    run("%load_ext leakcheck", SETUP)
    run("\n\n1 / 0\n" + SCALE, SCALE + "half(", status="error")
    assert "LK" not in run(SPLIT, SCORE)
    run("\n\n" + SCALE + "1 / 0\n", status="error")
    assert "LK101" in run(SPLIT, SCORE)


def test_magics_are_understood(run):
    assert "LK101" in run("%load_ext leakcheck", SETUP, "%%time\n" + SCALE, "%pwd", SPLIT, SCORE)


def test_unloading_ends_it(run):
    assert "LK" not in run(
        "%load_ext leakcheck", "%unload_ext leakcheck", SETUP, SCALE, SPLIT, SCORE
    )


def test_a_bad_configuration_is_said_once_and_breaks_no_cell(run, folder):
    (folder / "leakcheck.toml").write_text("selct = []")
    shown = run("%load_ext leakcheck", SETUP, SCALE, SPLIT, SCORE)
    (folder / "leakcheck.toml").unlink()
    assert shown.count("did you mean 'select'") == 1


def test_a_slow_check_is_shown_under_a_later_cell(run):
    run("%load_ext leakcheck", SETUP, SCALE, "extension.PATIENCE = 0")
    shown = run(SPLIT + SCORE, *["import time; time.sleep(0.2)"] * 5)
    assert shown.count("LK101") == 1
