"""Generated programs are run before and after their fixes, on plain and on awkward data."""

import os
import pickle
import random
import shutil
import subprocess
import sys
from pathlib import Path

from .programs import program, tables

COUNT = int(os.environ.get("FIX_PROGRAMS", 32))
RUNNER = """
import contextlib, glob, io, os, pickle, runpy, shutil, sys, warnings
import numpy as np
warnings.simplefilter("ignore")
results = {}
for folder in sys.argv[1:]:
    for table in glob.glob("*.csv"):
        shutil.copy(table, f"{folder}/rows.csv")
        with contextlib.chdir(folder), contextlib.redirect_stdout(io.StringIO()):
            sys.path[0] = os.getcwd()
            for importer in glob.glob("use_*.py"):
                name = importer[4:-3]
                np.random.seed(0)  # An unseeded split then draws what a seed of 0 gives.
                try:
                    results[folder, table[:-4], name] = runpy.run_path(importer)["kept"]
                except Exception as error:
                    results[folder, table[:-4], name] = repr(error)
                sys.modules.pop(name, None)
pickle.dump(results, sys.stdout.buffer)
"""


def test_fixed_programs_still_run_and_keep_their_other_results(tmp_path, leakcheck, write):
    names = [f"p{number}" for number in range(COUNT)]
    for number, name in enumerate(names):
        code, importer = program(random.Random(number), name)
        write(f"before/{name}.py", code)
        write(f"before/use_{name}.py", importer)
    for title, table in tables().items():
        table.to_csv(tmp_path / f"{title}.csv", index=False)

    def text(folder, name):
        return Path(tmp_path, folder, f"{name}.py").read_text()

    for folder, options in {"safe": [], "unsafe": ["--unsafe-fixes"]}.items():
        shutil.copytree(tmp_path / "before", tmp_path / folder)
        leakcheck("--fix", *options, cwd=tmp_path / folder)
        assert leakcheck("--diff", *options, cwd=tmp_path / folder).stdout == ""
    command = [sys.executable, "-B", "-c", RUNNER, "before", "safe", "unsafe"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    results = pickle.loads(run.stdout)

    ran = [key[1:] for key, kept in results.items() if key[0] == "before" and type(kept) is list]
    for table, name in ran:
        assert results["safe", table, name] == results["before", table, name], text("safe", name)
        if table == "plain":
            assert type(results["unsafe", table, name]) is list, text("unsafe", name)

    # The test has teeth: many programs were changed, and the awkward data breaks unsafe fixes.
    changed = {name for _, name in ran if text("safe", name) != text("before", name)}
    assert len(changed) >= COUNT / 4
    assert any(type(results["unsafe", table, name]) is str for table, name in ran)
