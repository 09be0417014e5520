"""Notebooks, modules, stages, caches and pools: each is run so that its leak shows."""

import pytest

IMPORTS = """\
import os, pickle
import numpy as np
from sklearn.feature_selection import SelectKBest
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB
"""
DATA = "X, y = np.random.default_rng(0).normal(size=(100, 1000)), np.arange(100) % 2\n"
STEP = "genes = SelectKBest(k=40).fit_transform(X, y)\n"
SPLIT = (
    "X_train, X_test, y_train, y_test = train_test_split(genes, y, stratify=y, random_state=0)\n"
)
SCORE = "GaussianNB().fit(X_train, y_train).score(X_test, y_test)"
END = f"{SPLIT}print({SCORE})\n"


def indented(code):
    return "".join(f"    {line}\n" for line in code.splitlines())


@pytest.fixture
def leak(confirm):
    """Runs a program whose one leak must be confirmed."""

    def run(*args, arguments=(), **options):
        done = confirm(*args, "--select=LK101", "--repeats=4", "--", *arguments, **options)
        [measured] = [finding["measurement"] for finding in done.findings]
        assert (measured["verdict"], done.returncode) == ("confirmed", 1), measured["reason"]
        assert measured["gap"] > 0.25
        return done

    return run


def test_magics_and_shell_lines_work_as_in_jupyter(leak, write, tmp_path):
    write("study/inner/size.txt", "3")
    write("study/size.txt", "0")
    write("study/inner/settings.py", "import sys\nassert __name__ == '__main__'\nK = sys.argv[1]\n")
    write("study/inner/common.ipynb", ["%%time\n" + IMPORTS])
    cells = [
        "folder = 'inner'\n%cd $folder\n%cd /nowhere\n%matplotlib inline\n%env SEED=7",
        "%run ../inner/common.ipynb",
        "%run settings.py forty",
        "%%writefile made.py\nSIZE = 3",
        "!pip install nothing-at-all\n!wget -O size.txt http://example.invalid",
        "for n in 'ab':\n    !mkdir -p out/{n} && \\\n     cp size.txt out/{n}\nfound = !ls out",
        "%%bash\ncat size.txt > out/copy",
        "import made\nassert open('out/b/size.txt').read() == open('out/copy').read() == '3'\n"
        "assert (found, K, made.SIZE, os.environ['SEED']) == (['a', 'b'], 'forty', 3, '7')\n"
        + IMPORTS
        + DATA,
        "%%time\n" + STEP,
        SPLIT + "%time " + SCORE,
    ]
    notes = leak(write("study/study.ipynb", cells)).stderr
    assert "%cd /nowhere" in notes and "--allow-network" in notes and "a cell fails" not in notes
    assert not (tmp_path / "study/inner/out").exists()


def test_a_failing_cell_is_passed_over_and_named(leak, write):
    imports = "from sklearn.metrics import plot_gone, f1_score\n" + IMPORTS
    cells = [
        imports,
        DATA + "f1_score(y, y)\nplot_gone(X)\nos._exit(3)",
        "def (",
        STEP,
        SPLIT + SCORE,
    ]
    notes = leak(write("study.ipynb", cells)).stderr
    assert all(f"study.ipynb:cell {place}" in notes for place in ("1:1", "2:3", "3:1"))


def test_a_failing_cell_that_the_score_needs_is_the_reason(confirm, write):
    cells = [IMPORTS, "print(absent)", "X, y = np.load('absent.npy')", STEP, SPLIT + SCORE]
    done = confirm(write("study.ipynb", cells), "--select=LK101")
    assert "cell 3:1 with FileNotFoundError" in done.findings[0]["measurement"]["reason"]
    assert done.returncode == 2


def test_a_cell_that_fails_only_with_the_mistake_undone_gives_no_number(confirm, write):
    fragile = "apart = abs(genes[y == 1].mean(0) - genes[y == 0].mean(0)).min() > 0.35\n"
    cells = [IMPORTS + DATA, STEP, fragile + "genes = [genes][int(~apart)]", SPLIT + SCORE]
    [finding] = confirm(write("study.ipynb", cells), "--select=LK101").findings
    assert finding["measurement"]["verdict"] == "not-run"
    assert "cell 3:2 with IndexError" in finding["measurement"]["reason"]


def test_marimo_runs_its_cells_in_their_order(leak, write):
    cells = [SPLIT + SCORE, STEP, IMPORTS + DATA]
    body = "".join(f"@app.cell\ndef _():\n{indented(cell)}    return\n\n" for cell in cells)
    end = 'if __name__ == "__main__":\n    app.run()\n'
    leak(write("study.py", f"import marimo\napp = marimo.App()\n\n{body}{end}"))


def test_quarto_runs_its_chunks_in_its_folder(leak, write):
    write("paper/size.txt", "")
    chunks = [IMPORTS + "open('size.txt')\n" + DATA, "#| eval: false\nX = None\n", STEP + SPLIT]
    text = "".join(f"![A plot](a.png)\n\n```{{python}}\n{chunk}```\n\n" for chunk in chunks)
    done = leak(write("paper/study.qmd", f"{text}It scores `{{python}} {SCORE}`.\n"))
    assert "note:" not in done.stderr


MAIN = IMPORTS + "import sys\ndef main():\n    assert sys.argv[1:] == ['-x']\n"
MAIN += indented(DATA + STEP + END)


def test_a_package_runs_with_dash_m(leak, write):
    write("src/study/__init__.py", "")
    write("src/study/train.py", MAIN)
    write("src/study/__main__.py", "from .train import main\nmain()\n")
    leak("-m", "study", arguments=["-x"])


@pytest.mark.parametrize("where", ["declared", "installed"])
def test_a_console_script_runs_the_projects_code(where, leak, write, tmp_path, monkeypatch):
    write("project/src/study/__init__.py", "")
    write("project/src/study/train.py", MAIN)
    scripts = '[project.scripts]\nfit-it = "study.train:main"'
    write("project/pyproject.toml", scripts * (where == "declared"))
    script = "#!/usr/bin/python\nimport sys\nfrom study.train import main\nsys.exit(main())\n"
    write("bin/fit-it", script).chmod(0o755 * (where == "installed"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")
    leak("fit-it", arguments=["-x"], cwd=tmp_path / "project")


def test_each_stage_starts_anew_and_reads_what_the_last_wrote(leak, write):
    write("state.py", "runs = []\n")
    start = IMPORTS + "import state, sys\nstate.runs.append(1)\nassert state.runs == [1]\n"
    write("make.py", start + DATA + "out = open(sys.argv[1], 'wb')\npickle.dump((X, y), out)\n")
    write("train.py", start + "X, y = pickle.load(open('my data', 'rb'))\n" + STEP + END)
    write("my data", "stale")
    leak("make.py 'my data'", "train.py")


@pytest.fixture
def pipeline(write):
    """The leak is two stages before the score, and the files of an earlier run are stale."""

    def put(first=""):
        start = IMPORTS + "import pandas as pd\n"
        save = "pd.DataFrame(genes).assign(ill=y).to_csv('genes.csv', index=False)\n"
        write("choose.py", start + first + DATA + STEP + save)
        write(
            "tidy.py", start + "pd.read_csv('genes.csv').dropna().to_csv('tidy.csv', index=False)"
        )
        write("train.py", start + "genes = pd.read_csv('tidy.csv')\ny = genes.pop('ill')\n" + END)
        write("tidy.csv", "a,ill\n" + "".join(f"{n % 7},{n % 2}\n" for n in range(40)))

    return put


def test_the_earlier_stages_that_hold_a_leak_are_run_too(pipeline, leak):
    pipeline()
    done = leak("train.py")
    assert done.findings[0]["path"] == "choose.py" and "choose.py tidy.py" in done.stderr


def test_an_earlier_stage_that_cannot_be_run_is_named(pipeline, confirm):
    pipeline("import sys\nif not sys.argv[1:]:\n    sys.exit('no size')\n")
    done = confirm("train.py", "--select=LK101")
    assert (done.findings[0]["measurement"]["verdict"], done.returncode) == ("not-run", 2)
    assert '"choose.py ARGS"' in done.stderr and "name first: choose.py tidy.py" in done.stderr


SAVE = "pickle.dump(genes, open('genes.pkl', 'wb'))\n"
LOAD = "genes = pickle.load(open('genes.pkl', 'rb'))\n"
CACHES = {
    "branch": f"if os.path.exists('genes.pkl'):\n    {LOAD}else:\n{indented(STEP + SAVE)}",
    "attempt": f"try:\n    {LOAD}except OSError:\n{indented(STEP + SAVE)}",
    "return": "from pathlib import Path\ndef select(path):\n"
    "    if path.is_file():\n        return np.load(path)\n"
    f"    {STEP}    np.save(path, genes)\n    return genes\ngenes = select(Path('genes.npy'))\n",
    "joblib": "import joblib\n@joblib.Memory('cache', verbose=0).cache\n"
    f"def select(X, y):\n    {STEP}    return genes\ngenes = select(X, y)\n",
}


@pytest.mark.parametrize("cache", CACHES)
def test_a_cache_on_disk_hides_no_step(cache, leak, write, python, tmp_path):
    script = write("train.py", IMPORTS + DATA + CACHES[cache] + END)
    python(script, cwd=tmp_path)
    leak("train.py")


POOLS = {
    "processes": "from multiprocessing import Pool\nwith Pool(2) as p:\n    s = p.map(run, [0, 1])",
    "futures": "from concurrent.futures import *\nwith ThreadPoolExecutor() as p:\n"
    "    s = [done.result() for done in as_completed([p.submit(run, n) for n in (0, 1)])]",
    "joblib": "from joblib import *\ns = Parallel(n_jobs=2)(delayed(run)(n) for n in (0, 1))",
    "process": "from multiprocessing import Process, Queue\nq = Queue()\n"
    "p = Process(target=lambda: q.put(run(0)))\np.start()\ns = [q.get()]\np.join()",
}


@pytest.mark.parametrize("pool", POOLS)
def test_a_pool_hides_no_step(pool, leak, write):
    run = "def run(seed):\n" + indented(STEP + SPLIT.replace("=0", "=seed") + f"return {SCORE}")
    leak(write("train.py", f"{IMPORTS}{DATA}{run}{POOLS[pool]}\nprint(np.mean(s))\n"))


def test_a_task_for_another_process_changes_nothing_in_this_one(leak, write):
    apart = """
from concurrent.futures import ProcessPoolExecutor
def change(items):
    items.append(np.random.random())
np.random.seed(1)
with ProcessPoolExecutor() as pool:
    pool.submit(change, items := []).result()
assert (items, np.random.random()) == ([], np.random.RandomState(1).random())
"""
    leak(write("train.py", IMPORTS + DATA + apart + STEP + END))
