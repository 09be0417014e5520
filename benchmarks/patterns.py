"""Looks for regular expressions whose time grows faster than their input.

    python benchmarks/patterns.py [MODULE_PREFIX] [--tries N]

Each pattern in the package gets texts in which a piece of its own source is repeated. It is
reported if four times the text takes over ten times the processor time. Exits with 1 if any is.
"""

import argparse
import ast
import importlib
import pkgutil
import random
import re
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import leakcheck

SIZE = 4000
SCANS = "search|findall|finditer|sub|subn|split"
STAND_INS = {r"\s": " ", r"\w": "a", r"\d": "1", r"\S": "a", r"\n": "\n", r"\r": "\r", r"\t": "\t"}
FILLERS = [*" \n\taA1_.,#'\"\\([{", "\\\n", "a ", "aA"]


def patterns(module):
    """Each pattern, and whether it is ever searched for, and not only matched in one place."""
    source = Path(module.__file__).read_text()
    for name, value in vars(module).items():
        members = list(value.values()) if isinstance(value, dict) else value
        for member in members if isinstance(members, tuple | list) else ():
            for part in member if isinstance(member, tuple) else [member]:
                if isinstance(part, re.Pattern) or (isinstance(part, str) and "\\w" in part):
                    yield re.compile(part), not isinstance(part, str) or "re.search(" in source
        if isinstance(value, re.Pattern):
            is_matched = re.search(rf"\b{name}\.(full)?match", source)
            yield value, not is_matched or bool(re.search(rf"\b{name}\.({SCANS})", source))
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and node.args:
            if call := re.fullmatch(rf"re\.(?:({SCANS})|match|fullmatch)", ast.unparse(node.func)):
                with suppress(NameError):  # it is put together from local names
                    yield re.compile(eval(ast.unparse(node.args[0]), vars(module))), bool(call[1])


def attacks(source, tries):
    """A start, a piece to repeat and an end, mostly in the order that the pattern names them."""
    rng = random.Random(0)
    source = re.sub(r"(?<!\\)(\(\?(P<\w+>|<?[=!]|\w*:)|\\b|[()|*+?^$\[\]])", "\0", source)
    words = [
        STAND_INS.get(w, w[-1] if w[0] == "\\" else w) for w in re.findall(r"\\.|\w+|[^\0]", source)
    ]
    for _ in range(tries):
        first = rng.choice([0, rng.randrange(len(words) or 1)])
        share = rng.choice([0.5, 0.8, 1])
        run = [word for word in words[first : first + rng.randrange(16)] if rng.random() < share]
        run += rng.choices(FILLERS, k=rng.randrange(3))
        cut = rng.choice([0, max(len(run) - rng.randrange(1, 4), 0)])
        if piece := "".join(run[cut:]):
            yield "".join(run[:cut]), piece, rng.choice(["", "\0", "\n\0", *words[-1:]])


def seconds(pattern, is_searched, attack, size):
    start, piece, end = attack
    text = start + piece * (size // len(piece)) + end
    text = text.encode() if isinstance(pattern.pattern, bytes) else text
    began = time.process_time()
    with suppress(TimeoutError):
        signal.setitimer(signal.ITIMER_VIRTUAL, 2)
        pattern.findall(text) if is_searched else (pattern.match(text), pattern.fullmatch(text))
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return time.process_time() - began


def grows(pattern, is_searched, attack, size):
    short, long = (seconds(pattern, is_searched, attack, n) for n in (size, 4 * size))
    return long > min(max(10 * short, 0.03), 1.9)


def slow_attack(pattern, is_searched, tries):
    source = pattern.pattern
    for attack in set(attacks(source.decode() if isinstance(source, bytes) else source, tries)):
        if seconds(pattern, is_searched, attack, SIZE) > 0.001:
            if all(grows(pattern, is_searched, attack, n * SIZE) for n in (2, 3)):
                return attack
    return None


def give_up(*_):
    raise TimeoutError


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", nargs="?", default="leakcheck")
    parser.add_argument("--tries", type=int, default=1500)
    arguments = parser.parse_args()
    signal.signal(signal.SIGVTALRM, give_up)
    modules = [*pkgutil.walk_packages(leakcheck.__path__, "leakcheck.")]
    modules += pkgutil.iter_modules(["rules"], "leakcheck.rules.")
    seen, slow = set(), 0
    for info in modules:
        file = info.module_finder.find_spec(info.name).origin
        if info.name.startswith(arguments.prefix) and "import re\n" in Path(file).read_text():
            for use in set(patterns(importlib.import_module(info.name))) - seen:
                seen.add(use)
                if attack := slow_attack(*use, arguments.tries):
                    slow += 1
                    print(f"{info.name}: {use[0].pattern!r:.90}\n    {attack!r}", flush=True)
    print(f"{slow} of {len(seen)} patterns are not linear")
    sys.exit(bool(slow))


if __name__ == "__main__":
    main()
