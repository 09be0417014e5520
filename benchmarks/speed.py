"""Times leakcheck beside leaklens and libcst, and prints each ratio with its target.

    python benchmarks/speed.py [FOLDER] [--leaklens EXE] [--rounds N]

FOLDER holds the scripts to check; without one, a project is generated. Everything runs on copies.
"""

import argparse
import importlib.util
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import speed_projects as projects

LEAKCHECK = shutil.which("leakcheck", path=Path(sys.executable).parent)
IMPORT_LIBCST = [sys.executable, "-c", "import libcst"]


class Command:
    """Timed in turn with the others of its table, so that all meet the same machine."""

    def __init__(self, arguments, folder, before=lambda: None):
        self.arguments, self.folder, self.before = arguments, folder, before
        self.times, self.megabytes = [], 0

    def run(self):
        self.before()
        start = time.perf_counter()
        process = subprocess.Popen(self.arguments, cwd=self.folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        self.times.append(time.perf_counter() - start)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, 1):
            sys.exit(f"{self.arguments} failed in {self.folder}")
        # The peak of the largest process among the command and its workers.
        unit = 2**20 if sys.platform == "darwin" else 2**10
        self.megabytes = max(self.megabytes, usage.ru_maxrss / unit)

    @property
    def seconds(self):
        return statistics.median(self.times[1:])  # the first round warms the file cache


def cold(folder, *paths):
    """A first run, which also writes the cache."""
    cache = folder / ".leakcheck_cache"
    return Command([LEAKCHECK, *paths], folder, lambda: shutil.rmtree(cache, ignore_errors=True))


def compare(rounds, reference, rows):
    commands = [command for _, command, _ in rows] + ([reference] if reference else [])
    for _ in range(rounds + 1):
        for command in commands:
            command.run()
    for work, command, target in rows:
        cells = [work, f"{command.seconds:.3f}", "", "", str(target), f"{command.megabytes:.0f}"]
        if reference:
            cells[2:4] = f"{reference.seconds:.3f}", f"{command.seconds / reference.seconds:.2f}"
        print("| " + " | ".join(cells) + " |", flush=True)


def copy(source, target):
    shutil.copytree(source, target, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    return target


def benchmark(scratch, folder, leaklens, rounds):
    def peer(where):
        return leaklens and Command([leaklens, "--scan", "."], where)

    def change_one_file():
        with typical.open("a") as file:
            file.write("\n")

    scripts = copy(folder, scratch / "scripts") if folder else projects.scripts(scratch / "scripts")
    by_size = sorted(scripts.rglob("*.py"), key=lambda path: path.stat().st_size)
    typical = by_size[len(by_size) // 2]
    rows = [
        (f"{len(by_size)} scripts, cold", cold(scripts), 0.5),
        ("cached", Command([LEAKCHECK], scripts), 0.1),
        ("cached, one file changed", Command([LEAKCHECK], scripts, change_one_file), 0.15),
    ]
    compare(rounds, peer(scripts), rows)

    if pandas := importlib.util.find_spec("pandas"):
        tree = copy(Path(pandas.origin).parent, scratch / "tree" / "pandas").parent
        compare(min(rounds, 2), peer(tree), [("pandas, cold", cold(tree), 0.1)])

    alone = projects.repository(scratch / "alone", modules=0)
    among = projects.repository(scratch / "among", modules=5000)
    rows = [
        ("one 500-line script, cold", cold(alone, "train.py"), 1.5),
        ("the same among 5,000 files", cold(among, "train.py"), 2.5),
    ]
    compare(rounds * 3, Command(IMPORT_LIBCST, scratch), rows)

    for number in range(10):
        copy(scripts, scratch / "tenfold" / f"copy{number}")
    compare(min(rounds, 2), cold(scripts), [("ten times the files", cold(scratch / "tenfold"), 12)])
    short = projects.scripts(scratch / "short", count=1, lines=1000)
    long = projects.scripts(scratch / "long", count=1, lines=10_000)
    compare(rounds, cold(short), [("10,000 lines against 1,000", cold(long), 12)])


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--leaklens", default=shutil.which("leaklens"), type=os.path.abspath)
    parser.add_argument("--rounds", default=5, type=int)
    options = parser.parse_args()
    if not options.leaklens:
        print("leaklens was not found, so its rows have no ratio.", file=sys.stderr)
    print("| work | seconds | reference | ratio | target | MB |")
    print("| --- | --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        benchmark(Path(scratch), options.folder, options.leaklens, options.rounds)


if __name__ == "__main__":
    main()
