"""Programs whose values or calls grow without bound still end, and keep their findings."""

import pytest

START = "import numpy as np\nimport pandas as pd\nX = pd.read_csv('rows.csv')\ny = X.pop('label')\n"
GROWING = {
    "lists": "a = [X]\n" + "a = [a, a]\n" * 60 + "print(np.array(a))\n",
    "stacks": "".join(f"X = pd.concat([X[X.a{i} > 0], X[X.b{i} < 0]])\n" for i in range(40)),
    "masks": "m = X.a > 0\n" + "m = m & m\nm = m | m\n" * 60 + "X = X[m]\n",
    "strings": "s = 'a'\n" + "s = s + s\ns = f'{s}{s}{other}'\n" * 100,
    "numbers": "n = 2\n" + "n = n * n\n" * 100,
    "subscripts": "q = X.mean()\n" + "q = q[q]\n" * 100 + "X[:q]\n",
    "classes": "class A0: pass\n"
    + "".join(
        f"class B{i}(A{i}): pass\nclass C{i}(A{i}): pass\nclass A{i + 1}(B{i}, C{i}): pass\n"
        for i in range(40)
    )
    + "A40().method()\n",
    "cycles": "d = {}\nd['d'] = d\nitems = []\nitems.append([items])\nprint(d, np.array(items))\n",
    "calls": "".join(f"def f{i}(x):\n    return f{i + 1}(x) + f{i + 1}(x)\n" for i in range(40))
    + "f0(X)\n",
    "recursion": "def f(x):\n    return g(x) + g(x)\ndef g(x):\n    return f(x)\nf(X)\n",
}


@pytest.mark.parametrize("kind", GROWING)
def test_a_leak_after_values_that_keep_doubling_is_found(kind, write, found, leaky):
    before = START + GROWING[kind]
    write("train.py", before + leaky)
    assert found() == [f"train.py:{before.count(chr(10)) + 6} LK101"]


def test_a_spent_budget_is_said(write, leakcheck, leaky):
    calls = "".join(f"def f{i}():\n    f{i + 1}(), f{i + 1}()\n" for i in range(20))
    write("train.py", f"{leaky}{calls}def f20():\n    model.predict(X_test)\nf0()\n")
    done = leakcheck("--format", "concise")
    assert done.returncode == 2
    assert "only partly checked" in done.stderr
    assert "LK101" in done.stdout


@pytest.mark.parametrize(
    "call",
    ["RepeatedKFold(n_repeats='x').split(X)", "range([])", "[].insert()", "np.concatenate()"],
)
def test_calls_with_senseless_arguments_are_passed_over(call, write, found, leaky):
    write("train.py", f"{leaky}np.random.seed(0)\nfolds = {call}\n")
    assert found() == ["train.py:6 LK101"]
