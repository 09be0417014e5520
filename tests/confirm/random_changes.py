"""Seeded changes to twelve small trees, each printed with its outcome."""

import glob
import os
import random
import shutil
from pathlib import Path

ACTIONS = {
    "write": lambda a, b: Path(a).write_text(b),
    "append": lambda a, b: open(a, "a").write(b),
    "update": lambda a, b: open(a, "r+").write("!"),
    "create": lambda a, b: open(a, "x").write(b),
    "truncate": lambda a, b: os.truncate(a, 1),
    "mkdir": lambda a, b: os.mkdir(a),
    "rmdir": lambda a, b: os.rmdir(a),
    "remove": lambda a, b: os.remove(a),
    "rmtree": lambda a, b: shutil.rmtree(a),
    "rename": lambda a, b: os.replace(a, b),
    "copy": lambda a, b: shutil.copy(a, b),
    "symlink": lambda a, b: os.symlink(os.path.abspath(a), b),
    "list": lambda a, b: sorted(os.listdir(a)),
    "glob": lambda a, b: sorted(glob.glob(f"{a}/*") + list(map(str, Path(a).glob("*")))),
}


def contents(tree):
    paths = sorted(Path(top, name) for top, *names in os.walk(tree) for name in sum(names, []))
    return [(str(path), path.is_symlink(), path.is_file() and path.read_text()) for path in paths]


def walk(seeds):
    for seed in seeds:
        draw, tree = random.Random(seed), f"tree{seed % 12}"
        for name in draw.choices(list(ACTIONS), k=4):
            a, b = ("/".join([tree, *draw.choices("abc", k=draw.randint(1, 2))]) for _ in "ab")
            try:
                outcome = ACTIONS[name](a, b)
            except OSError:
                outcome = "fails"
            print("step", name, a, b, outcome, contents(tree))
