"""Rewriting a program without changing what it does leaves its findings as they were.

The programs are the scripts and folders among the cases and the fixtures. A rewrite changes their
syntax trees, whose statements keep the place that they came from, so findings can be compared.
"""

import ast
import builtins
import random
import string
from collections import defaultdict
from pathlib import Path

import pytest

from leakcheck.driver.api import check
from leakcheck.lineage import purpose

SEED = 0
ROOT = Path(__file__).parent.parent
PROGRAMS = sorted(
    path
    for pattern in ("tests/cases/*/[!_.]*", "fixtures/*/*.py")
    for path in ROOT.glob(pattern)
    if path.suffix == ".py" or any(path.rglob("*.py"))
)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
IMPORTS = (ast.Import, ast.ImportFrom)
TELLING = (
    purpose.purpose_of,
    purpose.names_a_subject_loop,
    purpose.names_a_class,
    lambda name: "fold" in purpose.words(name),
    ("_", "context").__contains__,  # Dagster passes its context by that name.
)
UNRELATED = (
    "print('still going')",
    "import textwrap as {name}",
    "{name} = sorted({{'north': 3, 'south': 1}}.items())[:1]",
    "for {name} in range(3):\n    print({name} * 2)",
    "try:\n    {name} = max(len('abc'), 2)\nexcept ValueError:\n    pass",
    "def {name}(text):\n    return text.strip().split()",
)


def nodes(tree, kind):
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def names(tree, context):
    return {node.id for node in nodes(tree, ast.Name) if isinstance(node.ctx, context)}


def variables(tree):
    return names(tree, ast.Store) | {node.arg for node in nodes(tree, ast.arg)}


def declared(tree):
    """The names that `def`, `class` and `import` bind."""
    imported = {(node.asname or node.name).partition(".")[0] for node in nodes(tree, ast.alias)}
    return imported | {node.name for node in nodes(tree, (*FUNCTIONS, ast.ClassDef))}


def blocks(tree):
    """The lists of statements that run, which leaves out the bodies of classes."""
    holders = nodes(tree, (ast.Module, *FUNCTIONS, ast.For, ast.While, ast.If, ast.With, ast.Try))
    return [holder.body for holder in holders]


def is_future(statement):
    return isinstance(statement, ast.ImportFrom) and statement.module == "__future__"


def fresh(rng):
    return "q" + "".join(rng.choices(string.ascii_lowercase, k=7))


def substitute(tree, new_names):
    for node in nodes(tree, ast.Name):
        node.id = new_names.get(node.id, node.id)
    for node in nodes(tree, ast.arg):
        node.arg = new_names.get(node.arg, node.arg)
    for node in nodes(tree, (ast.Global, ast.Nonlocal)):
        node.names = [new_names.get(name, name) for name in node.names]


def only_script(files):
    """The tree of a program in one file, if its top-level names are free to move."""
    tree, *others = files.values()
    is_starred = any(node.name == "*" for node in nodes(tree, ast.alias))
    is_pinned = is_starred or nodes(tree, ast.Global) or any(map(is_future, tree.body))
    own = next(iter(files)).removesuffix(".py").replace("/", ".")
    is_pinned = is_pinned or any(node.module == own for node in nodes(tree, ast.ImportFrom))
    return None if others or is_pinned else tree


def rename_variables(files, rng):
    whole = ast.Module([statement for tree in files.values() for statement in tree.body], [])
    fixed = declared(whole) | set(dir(builtins))
    fixed |= {node.name for node in nodes(whole, (ast.alias, ast.ExceptHandler, ast.MatchAs))}
    fixed |= {node.attr for node in nodes(whole, ast.Attribute)}
    fixed |= {node.arg for node in nodes(whole, ast.keyword)}
    texts = [node.value for node in nodes(whole, ast.Constant) if isinstance(node.value, str)]
    fixed |= {word.strip("-@").replace("-", "_") for text in texts for word in text.split()}
    for holder in nodes(whole, ast.ClassDef):
        fields = [statement for statement in holder.body if not isinstance(statement, FUNCTIONS)]
        fixed |= variables(ast.Module(fields, []))
    free = [name for name in variables(whole) - fixed if not any(tells(name) for tells in TELLING)]
    substitute(whole, {name: fresh(rng) for name in sorted(free)})


def alias_imports(files, rng):
    for tree in (tree for name, tree in files.items() if not name.endswith("__init__.py")):
        aliases = defaultdict(lambda: fresh(rng))
        dotted = [node.name for node in nodes(tree, ast.alias) if not node.asname]
        packages = {name.partition(".")[0] for name in dotted if "." in name}
        rebound = variables(tree) | packages | {"*", "annotations"}
        for node in nodes(tree, ast.alias):
            name = node.asname or node.name
            if "." not in name and name not in rebound:
                node.asname = aliases[name]
        substitute(tree, dict(aliases))


def move_script_into_function(files, rng):
    if tree := only_script(files):
        name = fresh(rng)
        function, call = ast.parse(f"def {name}(): pass\n{name}()").body
        function.body = [node for node in tree.body if not isinstance(node, IMPORTS)]
        tree.body = [*(node for node in tree.body if isinstance(node, IMPORTS)), function, call]


def move_calls_into_functions(files, rng):
    """`a = f(b)` becomes `def g(b): return f(b)` and `a = g(b)`."""
    tied = (ast.Lambda, ast.NamedExpr, ast.Yield, ast.YieldFrom, ast.Await)
    for tree in files.values():
        known = variables(tree)
        for block in blocks(tree):
            for statement in list(block):
                call = statement.value if isinstance(statement, ast.Assign) else None
                if not isinstance(call, ast.Call) or nodes(call, tied) or rng.random() < 0.5:
                    continue
                used = names(call, ast.Load) - names(call, ast.Store)
                if "super" in used:
                    continue
                head = f"{fresh(rng)}({', '.join(sorted(used & known))})"
                function, use = ast.parse(f"def {head}: return\n{head}").body
                function.body[0].value, function.body[0].origin = call, statement.origin
                statement.value = use.value
                block.insert(block.index(statement), function)


def move_opening_into_module(files, rng):
    if not (tree := only_script(files)):
        return
    cuts = []
    for cut in range(1, len(tree.body)):
        opening, rest = ast.Module(tree.body[:cut], []), ast.Module(tree.body[cut:], [])
        inner = [node for node in rest.body if isinstance(node, (*FUNCTIONS, ast.ClassDef))]
        outer = ast.Module([node for node in rest.body if node not in inner], [])
        bound_later = variables(outer) | declared(outer) | {node.name for node in inner}
        read_late = {"__name__"} & names(opening, ast.Load)
        for function in nodes(opening, (*FUNCTIONS, ast.Lambda)):
            read_late |= (names(function, ast.Load) - variables(function)) & bound_later
        if not read_late and not isinstance(opening.body[-1], IMPORTS):
            cuts.append(cut)
    if cuts:
        cut, module = rng.choice(cuts), fresh(rng)
        files[f"{module}.py"] = ast.Module(tree.body[:cut], [])
        tree.body[:cut] = ast.parse(f"from {module} import *").body


def insert_unrelated_statements(files, rng):
    for block in (block for tree in files.values() for block in blocks(tree)):
        first = max((n for n, node in enumerate(block, 1) if is_future(node)), default=0)
        for position in reversed(range(first, len(block) + 1)):
            if rng.random() < 0.4:
                text = rng.choice(UNRELATED).format(name=fresh(rng))
                block[position:position] = ast.parse(text).body


def parse(program):
    """A program's trees by file name. Each statement knows its `origin`."""
    root = program if program.is_dir() else program.parent
    files = {}
    for path in sorted(program.rglob("*.py")) if program.is_dir() else [program]:
        tree = files[path.relative_to(root).as_posix()] = ast.parse(path.read_bytes())
        for statement in nodes(tree, ast.stmt):
            statement.origin = f"{path.relative_to(ROOT).as_posix()}:{statement.lineno}"
    return files


def findings_after(rewrite, scratch):
    """Every finding, notes too, at the place that its statement had before the rewrite."""
    origins = {}
    for number, program in enumerate(PROGRAMS):
        files = parse(program)
        rewrite(files, random.Random(f"{SEED} {program.relative_to(ROOT).as_posix()}"))
        for name, tree in files.items():
            path, text = scratch / str(number) / name, ast.unparse(tree)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
            pairs = zip(nodes(tree, ast.stmt), nodes(ast.parse(text), ast.stmt), strict=True)
            origins |= {(str(path), new.lineno): getattr(old, "origin", "") for old, new in pairs}
        (scratch / str(number)).mkdir(exist_ok=True)
        (scratch / str(number) / "leakcheck.toml").write_text("strict = true\n")
    report = check(scratch.iterdir())
    assert report.errors == []
    return {
        f"{origins[place.path, place.line]} {f.code} {f.level}": place.path
        for f in report.findings
        for place in [anchor(f)]
    }


def anchor(finding):
    """LK203 leaves a metric helper that moves to a module of its own, but its choice stays."""
    picks = (r.location for r in finding.related if r.message == "the winner is picked here")
    return next(picks, finding.location)


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    found = findings_after(lambda files, rng: None, tmp_path_factory.mktemp("before"))
    assert {finding.split()[-1] for finding in found} == {"error", "warning", "note"}
    return found


@pytest.mark.parametrize(
    "rewrite",
    [
        rename_variables,
        alias_imports,
        move_script_into_function,
        move_calls_into_functions,
        move_opening_into_module,
        insert_unrelated_statements,
    ],
)
def test_findings_survive(rewrite, before, tmp_path):
    after = findings_after(rewrite, tmp_path)
    changes = [f"lost {finding}" for finding in before if finding not in after]
    changes += [
        f"gained {finding} in {after[finding]}" for finding in after if finding not in before
    ]
    assert not changes, "\n".join(changes)
