"""CPU time from an edit to its findings, as a multiple of libcst's parse of the same file.

    python benchmarks/editor.py [PATH...]

A PATH is a script, or a project whose longest analysed script is edited. Nothing is written to it.
By default the script is a generated one of 1,000 lines. The checks are the server's, without its
debounce and its messages.
"""

import ast
import gc
import statistics
import sys
import tempfile
import time
from pathlib import Path

import libcst
import speed_projects

from leakcheck.editor.buffers import Buffer, BufferChecker, Request
from leakcheck.project.modules import Project
from leakcheck.project.relevance import relevant

EDITS = 5


def longest_script(folder):
    project = Project(folder)
    scripts = relevant(project, [file for file in project.files if file.endswith(".py")])
    return Path(max(sorted(scripts), key=lambda file: len(project.source(file).text)))


def edits(text):
    """The text with one more statement each time, before assignments from its end upwards."""
    lines = text.split("\n")
    assignments = (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Assign))
    places = sorted(
        (node.lineno - 1, indent)
        for node in assignments
        if not (indent := lines[node.lineno - 1][: node.col_offset]).strip()
    )
    for number in range(1, EDITS + 1):
        line, indent = places[-number * len(places) // EDITS]
        lines.insert(line, f"{indent}edit = {number}")
        yield "\n".join(lines)


def measure(path):
    checker, text = BufferChecker(), path.read_text()
    opened = checker.check(Request(Buffer(path, (text,), False)))
    checks, parses = [], []
    for edited in edits(text):
        request = Request(Buffer(path, (edited,), False), typing=True, isolated=opened.stands_alone)
        checks.append(checker.check(request).seconds)
        start = time.process_time()
        libcst.parse_module(edited)
        parses.append(time.process_time() - start)
        gc.collect()
    check, parse = statistics.median(checks), statistics.median(parses)
    first = "the file alone" if opened.stands_alone else "everything"
    print(f"| {path} | {first} | {check * 1000:.0f} | {parse * 1000:.0f} | {check / parse:.1f} |")


def main():
    gc.disable()  # as in the server's worker
    print("| file | first checked | check, ms | parse, ms | ratio |")
    print("| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        given = sys.argv[1:] or [speed_projects.scripts(Path(scratch, "one"), 1, lines=1000)]
        for path in (Path(name).absolute() for name in given):
            measure(longest_script(path) if path.is_dir() else path)


if __name__ == "__main__":
    main()
