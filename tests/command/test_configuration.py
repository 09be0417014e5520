import pytest

LEAK = ["train.py:6 LK101"]


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ('select = ["LK1"]', LEAK),
        ('select = ["missing-seed"]', []),
        ('ignore = ["fit-before-split"]', []),
        ('select = ["LK101"]\nignore = ["LK1"]', LEAK),
        ('select = ["LK1"]\nignore = ["LK101"]', []),
        ('exclude = ["tr*.py"]', []),
        ('per-file-ignores = { "train.py" = ["LK101"] }', []),
        ('per-file-ignores = { "tests/" = ["LK101"] }', LEAK),
    ],
)
def test_settings(found, write, leaky, setting, expected):
    write("train.py", leaky)
    write("pyproject.toml", f"[tool.leakcheck]\n{setting}\n")
    assert found() == expected


def test_options_override_the_file(found, write, leaky):
    write("train.py", leaky)
    write("leakcheck.toml", 'ignore = ["LK101"]')
    write("other.toml", "")
    assert found() == []
    assert found("--select", "LK401,LK101") == LEAK
    assert found("--config", "other.toml") == LEAK
    assert found("--config", "other.toml", "--ignore", "LK1") == []


def test_the_nearest_configuration_applies(found, write, leaky):
    write("leakcheck.toml", 'ignore = ["LK101"]')
    write("a/pyproject.toml", "[tool.leakcheck]\n")
    write("b/pyproject.toml", "[tool.other]\n")
    write("a/train.py", leaky)
    write("b/train.py", leaky)
    assert found() == ["a/train.py:6 LK101"]


def test_exclude_applies_to_files_named_outright(found, write, leaky, tmp_path):
    write("leakcheck.toml", 'exclude = ["old/"]')
    write("old/deep/train.py", leaky)
    assert found("old/deep/train.py") == []
    assert found("train.py", cwd=tmp_path / "old/deep") == []


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("exlude = []", "unknown key 'exlude'; did you mean 'exclude'?"),
        ("per_file_ignores = {}", "did you mean 'per-file-ignores'?"),
        ('ignore = ["missing-sed"]', "unknown rule 'missing-sed'; did you mean 'missing-seed'?"),
        ('select = "LK101"', "'select' must be a list of strings"),
        ("select = [", "leakcheck.toml: "),
        ('exclude = ["a\\\\"]', "leakcheck.toml: "),
        ('baseline = "gone.json"', "the baseline cannot be read"),
    ],
)
def test_bad_configuration(leakcheck, write, leaky, setting, message):
    write("train.py", leaky)
    write("leakcheck.toml", setting)
    done = leakcheck()
    assert done.returncode == 2
    [line] = done.stderr.splitlines()
    assert message in line


@pytest.mark.parametrize(
    ("statement", "silenced"),
    [
        ("X = scaler.fit_transform(X)  # leakcheck: ignore[LK101]", True),
        ("X = scaler.fit_transform(X)  # leakcheck: ignore[LK401, fit-before-split] why", True),
        ("X = scaler.fit_transform(X)  # leakcheck: ignore", True),
        ("X = scaler.fit_transform(X)  # type: ignore # noqa: E501,LK101", True),
        ("X = (\n    scaler.fit_transform(X)\n)  # noqa: LK101", True),
        ("X = (  # noqa: LK101\n    scaler.fit_transform(X)\n)", True),
        ("X = scaler.fit_transform(X)\n# leakcheck: ignore-file", True),
        ("X = scaler.fit_transform(X)\n# leakcheck: ignore-file[LK401]", False),
        ("X = scaler.fit_transform(X)  # leakcheck: ignore[LK401]", False),
        ("X = scaler.fit_transform(X)  # noqa", False),
        ("X = scaler.fit_transform(X); s = '# noqa: LK101'", False),
        ("if flag:  # noqa: LK101\n    X = scaler.fit_transform(X)", False),
    ],
)
def test_suppression(found, write, leaky, statement, silenced):
    write("train.py", leaky.replace("X = scaler.fit_transform(X)", statement))
    assert len(found()) == (0 if silenced else 1)


def test_suppression_stays_in_its_cell(found, write, leaky):
    write("a.ipynb", ["\n" * 5 + "x = 1  # noqa: LK101", leaky])
    write("b.ipynb", ["x = 1", leaky.replace("transform(X)", "transform(X)  # noqa: LK101")])
    assert found() == ["a.ipynb:2:6 LK101"]


def test_strict_reports_comments_that_silence_nothing(found, write, leaky):
    used = leaky.replace("transform(X)", "transform(X)  # leakcheck: ignore[LK101]")
    write("train.py", used + "a = 1  # noqa: LK101\nb = 2  # noqa: E501\n")
    assert found() == []
    assert found("--strict", "--select", "LK001,LK101") == ["train.py:10 LK001"]
    assert found("--strict", "--select", "LK001") == ["train.py:10 LK001"]


def test_notes_are_counted_unless_strict(leakcheck, write):
    write("cv.py", "print(cross_val_score(Ridge(), X, y, cv=5).mean())\n")
    quiet = leakcheck("--select", "LK402")
    assert (quiet.returncode, "1 note hidden" in quiet.stdout) == (0, True)
    strict = leakcheck("--select", "LK402", "--strict")
    assert (strict.returncode, "note[LK402]" in strict.stdout) == (1, True)
