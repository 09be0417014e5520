"""What the analysis says of two sets of rows holds when the program really runs.

Programs are generated from row and column operations, and run on tables whose rows have ids.
`LEAKCHECK_PROGRAMS=5000 pytest tests/test_row_claims.py` runs more of them.
"""

import itertools
import os
import random
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from leakcheck.semantics.tracing import trace_program
from leakcheck.syntax import read_source

PROGRAMS = int(os.environ.get("LEAKCHECK_PROGRAMS", 250))
ROWS = 4000
FEWEST = 150
"""Smaller sets may miss each other by chance, where the analysis reckons with large tables."""

PRELUDE = """\
import numpy as np
import pandas as pd
from sklearn.model_selection import KFold, train_test_split
from sklearn.utils import shuffle
from torch.utils.data import Dataset, Subset

class Rows(Dataset):
    def __init__(self, table, low, high):
        self.all, self.kept = table, table.values[low:high]
    def __len__(self):
        return len(self.kept)
    def __getitem__(self, i):
        return self.kept[i]

def cut(table, middle):
    return {"early": table[:middle], "late": table[middle:]}

t0 = pd.read_csv("one.csv")
t1 = pd.read_csv("two.csv")
"""
# {n} and {m} are new tables, {a} and {b} earlier ones, and {i} and {j} bounds of one kind.
OPERATIONS = """\
{n} = {a}[:{i}]
{n} = {a}[{i}:]
{n} = {a}.iloc[{i}:{j}]
{n}, {m} = {a}[:{i}], {a}[{i}:]
{n}, {m} = {a}.iloc[:{j}], {a}.iloc[{i}:]
{n}, {m} = {a}[::2], {a}[1::2]
{n} = {a}[::3]
{n} = {a}[::-1]
{n} = {a}[{a}["kind"] == {k}]
{n} = {a}[{a}.kind != {k}]
{n} = {a}[{a}["kind"].isin([{k}, 3])]
{n} = {a}[~{a}["kind"].isin([{k}, 3])]
{n} = {a}[{a}["size"] < {x}]
{n} = {a}.loc[{a}["size"] >= {x}]
{n} = {a}[({a}["size"] < {x}) & ({a}["kind"] != {k})]
{n} = {a}[({a}["size"] < {x}) | ({a}["kind"] == {k})]
{n} = {a}.query("size > {x}")
mask = {a}["age"] > {x}; {n}, {m} = {a}[mask], {a}[~mask]
mask = np.random.RandomState({k}).rand(len({a})) < {x}; {n}, {m} = {a}[mask], {a}[~mask]
{n} = {a}[{a}["id"].isin({b}["id"])]
{n} = {a}[~{a}["id"].isin({b}["id"])]
{n} = {a}.sample(frac={x}, random_state={k})
{n} = {a}.sample(frac={x}, random_state={k}); {m} = {a}.drop({n}.index)
{n} = {a}.sample(frac={x}, random_state={k}).reset_index(drop=True); {m} = {a}.drop({n}.index)
{n} = {a}.sample(frac=1, random_state=10 + {k})
{n} = shuffle({a}, random_state=20 + {k})
{n} = {a}.sort_values("size")
{n} = {a}.sort_values("age", ascending=False)
{n} = {a}.reset_index(drop=True)
{n}, {m} = train_test_split({a}, random_state={k})
{n}, {m} = train_test_split({a}, test_size={x}, random_state={k})
{n}, {m} = train_test_split({a}, test_size={x}, shuffle=False)
order = np.random.RandomState(30 + {k}).permutation(len({a})); {n}, {m} = {a}.iloc[order[:{i}]], {a}.iloc[order[{i}:]]
fit, held = next(KFold(3).split({a})); {n}, {m} = {a}.iloc[fit], {a}.iloc[held]
{n} = pd.concat([{a}, {b}], ignore_index=True)
{n} = {a}.merge({b}[["id"]].drop_duplicates(), on="id")
{n} = {a}.merge({b}[["id"]].drop_duplicates(), on="id", how="left")
{n} = {a}.assign(size=1 - {a}["size"])
{n} = {a}.copy(); {n}["age"] = {n}["size"] * 2 % 1
{n} = {a}[["id", "kind", "size", "age"]]
{n} = {a}.drop({a}[{a}["kind"] == {k}].index)
parts = cut({a}, {i}); {n}, {m} = parts["early"], parts["late"]
parts = {{"x": {a}, "y": {b}}}; parts["x"] = parts["y"]; {n} = parts["x"]
{a}.to_csv("kept.csv", index=False); {n} = pd.read_csv("kept.csv")
view{n} = np.asarray([row for row in Rows({a}, {i}, None)])
view{n} = np.asarray([row for row in Subset(Rows({a}, 0, None), np.arange(len({a}))[:{j}])])
view{n} = {a}.to_numpy()[{i}:{j}, :2]
""".splitlines()  # noqa: E501
# Cuts whose bounds cannot be compared, as `[:800]` and `[-200:]`, are taken to be one split.
BOUNDS = ["{rows}", "-{rest}", "int(len({a}) * {share})"]


class Subset:
    def __init__(self, whole, positions):
        self.items = [whole[position] for position in positions]

    def __getitem__(self, position):
        return self.items[position]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, rng = tmp_path_factory.mktemp("rows"), np.random.default_rng(0)
    for number, name in enumerate(("one.csv", "two.csv")):
        columns = {"kind": rng.integers(4, size=ROWS), "size": rng.random(ROWS)}
        table = pd.DataFrame({"id": np.arange(ROWS) + number * ROWS, **columns})
        table.assign(age=rng.random(ROWS)).to_csv(folder / name, index=False)
    return folder


def generate_and_run(seed):
    """A program, and the ids of the rows in each of its variables."""
    rng, variables, lines = random.Random(seed), {}, [PRELUDE]
    exec(PRELUDE, variables)
    tables, bound = ["t0", "t1"], rng.choice(BOUNDS)
    for step in range(1, 8):
        a, b = rng.choice(tables[:1] + tables[-3:]), rng.choice(tables)
        i, j = (
            bound.format(rows=100 * tenth, rest=1000 - 100 * tenth, share=tenth / 10, a=a)
            for tenth in sorted(rng.sample(range(2, 9), 2))
        )
        n, m, k, x = f"t{2 * step}", f"t{2 * step + 1}", rng.randrange(3), rng.choice([0.3, 0.6])
        line = rng.choice(OPERATIONS).format(n=n, m=m, a=a, b=b, i=i, j=j, k=k, x=x)
        try:
            exec(line, variables)
        except (KeyError, ValueError):  # no rows are left, or an index no longer fits
            break
        if n in variables and not variables[n]["id"].is_unique:
            break  # A copy of a row is another row to the analysis.
        lines.append(line)
        tables += [name for name in (n, m) if len(variables.get(name, ())) >= FEWEST]
    views = {name: rows[:, 0] for name, rows in variables.items() if "view" in name and len(rows)}
    ids = {name: variables[name]["id"] for name in tables} | views
    return "\n".join(lines), {name: set(rows) for name, rows in ids.items() if len(rows) >= FEWEST}


def rows_by_name(trace):
    return {table.name: table.rows for tables in trace.holders.values() for table in tables}


def claims(program, ids):
    """Each thing that the analysis says of two variables, and whether it is true."""
    trace, _ = trace_program(read_source(Path("generated.py"), program), lambda *_: None)
    rows = rows_by_name(trace)
    for a, b in itertools.permutations(sorted(ids.keys() & rows.keys()), 2):
        if rows[a].covers(rows[b]):
            yield "covers", a, b, ids[a] >= ids[b]
        if rows[a].overlaps(rows[b]):
            yield "overlaps", a, b, not ids[a].isdisjoint(ids[b])
        if rows[a].is_apart(rows[b]):
            yield "is apart from", a, b, ids[a].isdisjoint(ids[b])


def behind(program, claim):
    """The lines that the variables in a claim come from."""
    needed, kept = set(re.findall(r"t\d+", claim)), []
    for line in reversed(program.removeprefix(PRELUDE).splitlines()):
        names = set(re.findall(r"t\d+", line))
        if needed & set(re.findall(r"(t\d+)(?=(?:, t\d+)? =)", line)):
            needed |= names
            kept.insert(0, line)
    return "\n".join(kept)


def test_no_claim_about_rows_is_false(folder, monkeypatch):
    monkeypatch.chdir(folder)
    monkeypatch.setitem(
        sys.modules, "torch.utils.data", SimpleNamespace(Dataset=object, Subset=Subset)
    )
    made, false = [], []
    for seed in range(PROGRAMS):
        program, ids = generate_and_run(seed)
        said = list(claims(program, ids))
        made += (claim for claim, *_ in said)
        wrong = [f"{a} {claim} {b}" for claim, a, b, is_true in said if not is_true]
        false += [f"{behind(program, claim)}\n-> {claim}\n" for claim in wrong[:1]]
    assert not false, f"{len(false)} programs, such as:\n" + "\n".join(sorted(false, key=len)[:12])
    assert all(made.count(claim) > PROGRAMS for claim in ("covers", "overlaps", "is apart from"))
