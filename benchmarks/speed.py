"""Times leakcheck beside leaklens and libcst, and prints the ratios.

    python benchmarks/speed.py [TABLE...] [--scripts FOLDER] [--repositories FOLDER...]

`--scripts` is a folder of scripts, and `--repositories` are folders of projects. Without them, code
is generated. Everything runs on copies, and the commands of a comparison take turns.
"""

import argparse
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
    """Its CPU time counts all its workers, and its memory is that of the largest process."""

    def __init__(self, arguments, folder, before=lambda: None):
        self.arguments, self.folder, self.before = arguments, folder, before
        self.cpu_times, self.wall_times, self.megabytes = [], [], 0

    def run(self):
        self.before()
        start = time.perf_counter()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen(self.arguments, cwd=self.folder, **quiet)
        _, status, usage = os.wait4(process.pid, 0)
        self.wall_times.append(time.perf_counter() - start)
        self.cpu_times.append(usage.ru_utime + usage.ru_stime)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, 1):
            print(f"{self.arguments} exited with {process.returncode} in {self.folder}")
        unit = 2**20 if sys.platform == "darwin" else 2**10
        self.megabytes = max(self.megabytes, usage.ru_maxrss / unit)

    @property
    def cpu(self):
        return statistics.median(self.cpu_times)

    @property
    def wall(self):
        return statistics.median(self.wall_times)


def cold(folder, *arguments):
    """A first run, which also writes the cache."""
    cache = folder / ".leakcheck_cache"
    return Command([LEAKCHECK, *arguments], folder, lambda: shutil.rmtree(cache, True))


def changed(folder, file, *arguments):
    """A run after one file was changed. Some run before it must have filled the cache."""

    def change():
        with open(folder / file, "a") as script:
            script.write("\n")

    return Command([LEAKCHECK, *arguments], folder, change)


def copy(source, target):
    shutil.rmtree(target, ignore_errors=True)
    ignored = shutil.ignore_patterns(".git", ".leakcheck_cache", "__pycache__")
    return shutil.copytree(source, target, symlinks=True, ignore=ignored)


class Benchmark:
    """Each table is a method."""

    def __init__(self, scratch, options):
        self.scratch, self.options = scratch, options
        self.scripts = options.scripts or projects.scripts(scratch / "generated")

    def compare(self, reference, rows, rounds=None):
        for _ in range(rounds or self.options.rounds):
            for command in (reference, *rows.values()):
                command.run()
        for work, own in rows.items():
            figures = (own.cpu, reference.cpu, own.cpu / reference.cpu, own.wall / reference.wall)
            cells = [work, *(f"{figure:.2f}" for figure in figures), f"{own.megabytes:.0f}"]
            print("| " + " | ".join(cells) + " |", flush=True)

    def leaklens(self, folder):
        if not self.options.leaklens:
            sys.exit("This table needs leaklens-ml: install it, or give --leaklens.")
        return Command([self.options.leaklens, "--scan", "."], folder)

    def repositories(self):
        given = [path for folder in self.options.repositories for path in sorted(folder.iterdir())]
        ratios = []
        for source in filter(Path.is_dir, given):
            folder = copy(source, self.scratch / source.name)
            own, peer = cold(folder), self.leaklens(folder)
            self.compare(peer, {source.name: own}, rounds=1)
            ratios.append(own.cpu / peer.cpu)
            shutil.rmtree(folder)
        if ratios:
            median, slower = statistics.median(ratios), sum(ratio > 1 for ratio in ratios)
            print(f"| {len(ratios)} repositories, {slower} above 1: median | | | {median:.2f} |")

    def corpus(self):
        folder = self.scratch / "twice"
        for name in ("first", "second"):
            copy(self.scripts, folder / name)
        rows = {"two copies, cold": cold(folder), "cached": Command([LEAKCHECK], folder)}
        self.compare(self.leaklens(folder), rows)

    def stages(self):
        folder = projects.pipelines(self.scratch / "staged", count=40, stages=5)
        stage = "pipeline7/stage2.py"
        rows = {"200 stages, cold": cold(folder), "one stage changed": changed(folder, stage)}
        self.compare(self.leaklens(folder), rows)
        rows = {
            "a hook on one changed stage": changed(folder, stage, stage),
            "the same, with no cache": Command([LEAKCHECK, "--no-cache", stage], folder),
        }
        self.compare(Command(IMPORT_LIBCST, self.scratch), rows, rounds=3 * self.options.rounds)

    def commands(self):
        folder, fixed = copy(self.scripts, self.scratch / "checked"), self.scratch / "fixed"
        rows = {
            "trace": cold(folder, "trace"),
            "--write-baseline": cold(folder, "--write-baseline", self.scratch / "baseline.json"),
            "--fix": Command([LEAKCHECK, "--fix"], fixed, lambda: copy(self.scripts, fixed)),
        }
        self.compare(cold(folder), rows)

    def scaling(self):
        sizes = {
            "files": (20, projects.scripts),
            "lines": (1000, lambda folder, n: projects.scripts(folder, 1, lines=n)),
            "flags": (50, projects.flags),
            "registry entries": (50, projects.registry),
            "stages": (20, lambda folder, n: projects.pipelines(folder, 1, stages=n)),
        }
        for name, (size, make) in sizes.items():
            few, many = (cold(make(self.scratch / f"{name}{n}", n)) for n in (size, 10 * size))
            self.compare(few, {f"{10 * size} {name} against {size}": many})


TABLES = ("repositories", "corpus", "stages", "commands", "scaling")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(TABLES))
    parser.add_argument("--scripts", type=Path)
    parser.add_argument("--repositories", type=Path, nargs="+", default=[])
    parser.add_argument("--leaklens", default=shutil.which("leaklens"), type=os.path.abspath)
    parser.add_argument("--rounds", default=3, type=int)
    options = parser.parse_args()
    if unknown := set(options.tables) - set(TABLES):
        parser.error(f"no such table: {', '.join(sorted(unknown))}")
    print("| work | CPU seconds | of the reference | ratio | ratio of wall time | MB |")
    print("| --- | --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(Path(scratch), options)
        for table in options.tables or TABLES:
            getattr(benchmark, table)()


if __name__ == "__main__":
    main()
