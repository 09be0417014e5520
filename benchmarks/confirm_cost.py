"""What `leakcheck confirm` costs, in plain runs of the same script.

Each script in FOLDER (by default the leaky fixtures) is run plainly and then measured, with every
finding, and so is a program with 100,000 rows that mostly trains.
"""

from __future__ import annotations

import contextlib
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
import psutil

LARGE = """\
from sklearn.datasets import make_classification
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

X, y = make_classification(n_samples=100_000, n_features=20, random_state=0)
X = StandardScaler().fit_transform(X)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
model = RandomForestClassifier(15, max_depth=12, random_state=0).fit(X_train, y_train)
print(model.score(X_test, y_test))
"""


def run(arguments, folder):
    """Seconds, the peak resident memory of any one of its processes, and its output."""
    start, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile() as output:
        command = [sys.executable, *arguments]
        process = psutil.Popen(command, cwd=folder, stdout=output, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            with contextlib.suppress(psutil.Error):
                family = (process, *process.children(recursive=True))
                peak = max(peak, *(member.memory_info().rss for member in family))
            time.sleep(0.04)
        output.seek(0)
        return time.perf_counter() - start, peak, output.read()


def cost(name, script):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copyfile(script, Path(folder, "train.py"))
        plain = run(["train.py"], folder)
        measured = run(["-m", "leakcheck", "confirm", "train.py", "--format=json"], folder)
    seconds, memory = measured[0] / plain[0], measured[1] / plain[1]
    findings = len(json.loads(measured[2])["findings"])
    print(f"| {name} | {findings} | {plain[0]:.1f} s | {seconds:.1f} | {memory:.2f} |", flush=True)
    return seconds, memory


@click.command(help=__doc__)
@click.argument("folder", required=False, type=click.Path(exists=True, path_type=Path))
def main(folder):
    root = folder or Path(__file__).parent.parent / "fixtures"
    scripts = sorted(root.glob("*.py" if folder else "*/leaky*.py"))
    print("| script | findings | plain run | time, in plain runs | memory, in plain runs |")
    print("| --- | --- | --- | --- | --- |")
    seconds, memory = zip(*(cost(s.relative_to(root), s) for s in scripts), strict=True)
    for summary in (statistics.median, max):
        print(f"| {summary.__name__} | | | {summary(seconds):.1f} | {summary(memory):.2f} |")
    with tempfile.TemporaryDirectory() as own:
        Path(own, "large.py").write_text(LARGE)
        cost("100,000 rows", Path(own, "large.py"))


if __name__ == "__main__":
    main()
