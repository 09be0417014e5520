"""Settings, from `[tool.leakcheck]` in pyproject.toml or from leakcheck.toml."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from copy import copy
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from leakcheck.core.errors import ConfigError
from leakcheck.libraries.likeness import is_target, targets_near
from leakcheck.policy.catalogue import Rule, all_rules
from leakcheck.project.discovery import patterns

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

    from leakcheck.policy.baseline import Baseline

FILE_NAMES = ("leakcheck.toml", "pyproject.toml")
_KEYS = ("select", "ignore", "exclude", "per-file-ignores", "strict", "baseline", "like")
UNUSED_SUPPRESSION = Rule("LK001", "unused-suppression", "leakcheck.policy.suppression")


def unknown(kind: str, word: str, known: Iterable[str]) -> ConfigError:
    from difflib import get_close_matches

    spellings = {name.lower(): name for name in known}
    nearest = get_close_matches(word.lower(), spellings, n=1, cutoff=0.4)
    hint = f"; did you mean {spellings[nearest[0]]!r}?" if nearest else ""
    return ConfigError(f"unknown {kind} {word!r}{hint}")


def catalogue() -> dict[str, Rule]:
    """The rules about the user's program, and the one about leakcheck's own comments."""
    return {**all_rules(), UNUSED_SUPPRESSION.code: UNUSED_SUPPRESSION}


def matching_codes(selector: str) -> set[str]:
    """The rules that a code, a prefix of codes, a name or ALL stands for."""
    prefix = "LK" if selector.upper() == "ALL" else selector.upper()
    return {
        code
        for code, rule in catalogue().items()
        if rule.name == selector.lower() or (prefix.startswith("LK") and code.startswith(prefix))
    }


def rule_codes(select: Iterable[str], ignore: Iterable[str] = ()) -> frozenset[str]:
    """The rules that are selected and not ignored."""
    return _chosen(frozenset(), _selectors(select), _selectors(ignore))


def _selectors(lists: Iterable[str]) -> list[set[str]]:
    """The codes that each selector stands for. An item may itself be a list with commas."""
    selectors = []
    for selector in " ".join(lists).replace(",", " ").split():
        if not (codes := matching_codes(selector)):
            names = [rule.name for rule in catalogue().values()]
            raise unknown("rule", selector, [*catalogue(), *names])
        selectors.append(codes)
    return selectors


def _chosen(base: frozenset[str], select: list[set[str]], ignore: list[set[str]]) -> frozenset[str]:
    """`select` replaces `base`. The narrowest selector of a rule decides, and in a tie `ignore`."""
    switches = [(codes, True) for codes in select] + [(codes, False) for codes in ignore]
    chosen = frozenset() if select else base
    for codes, on in sorted(switches, key=lambda switch: -len(switch[0])):
        chosen = chosen | codes if on else chosen - codes
    return chosen


class Config:
    """The settings of one configuration file. Its patterns are relative to `folder`."""

    def __init__(self, folder: Path, table: dict[str, Any]) -> None:
        for key in table.keys() - _KEYS:
            raise unknown("key", key, _KEYS)
        self.folder = folder
        select = _strings(table, "select") if "select" in table else ["ALL"]
        self.codes = rule_codes(select, _strings(table, "ignore"))
        self.strict: bool = _typed(table, "strict", False, "true or false")
        baseline = _typed(table, "baseline", "", "a file name")
        self.baseline: Path | None = folder / baseline if baseline else None
        excluded = _strings(table, "exclude")
        self._excluded = patterns(excluded) if excluded else None
        per_file = _typed(table, "per-file-ignores", {}, "a table of patterns and rules")
        self._per_file = [(patterns([p]), rule_codes(_strings(per_file, p))) for p in per_file]
        self.like = dict(_likenesses(_typed(table, "like", {}, "a table of names")))

    def excludes(self, path: str) -> bool:
        return self._excluded is not None and self._matches(self._excluded, path)

    def ignored_in(self, path: str) -> frozenset[str]:
        return frozenset().union(*(c for spec, c in self._per_file if self._matches(spec, path)))

    def _matches(self, spec: GitIgnoreSpec, path: str) -> bool:
        return spec.match_file(path.removeprefix(os.path.join(self.folder, "")))


class Settings:
    """Options, laid over the configuration nearest to each file. Raises ConfigError.

    `select` replaces the configured `select` and `ignore`, and `ignore` adds to them.
    `baseline` replaces the configured one, and False means none.
    """

    def __init__(
        self,
        *,
        select: Iterable[str] = (),
        ignore: Iterable[str] = (),
        strict: bool = False,
        config: str | Path | None = None,
        baseline: str | Path | Literal[False] | None = None,
    ) -> None:
        self._selected = _selectors(select)
        self._ignored = _selectors(ignore)
        self._strict = strict
        self._is_wide = False
        self._configs: dict[str, Config] = {}
        self._given = None
        if config:
            config = Path(os.path.abspath(config))
            self._given = _read(config) or Config(config.parent, {})
        self._baseline = baseline
        self._baselines: dict[str | Path, Baseline] = {}
        if baseline:
            self.baseline(baseline)  # so that a bad one is an error even without findings

    def config(self, path: str | Path) -> Config:
        """The configuration that applies to a file, by its absolute path."""
        return self._given or self._nearest(os.path.dirname(path))

    def codes(self, path: str | Path) -> frozenset[str]:
        """The rules that are switched on for a file."""
        config = self.config(path)
        chosen = _chosen(config.codes, self._selected, self._ignored)
        return (chosen | config.codes if self._is_wide else chosen) - config.ignored_in(str(path))

    def widened(self) -> Settings:
        """The same, but `select` and `ignore` switch off no rule that the configuration has on."""
        wide = copy(self)
        wide._is_wide = True
        return wide

    def like(self, path: str | Path) -> dict[str, str]:
        """The team's own names in a program, with the known ones that they are like."""
        return self.config(path).like

    def is_strict(self, path: str | Path) -> bool:
        return self._strict or self.config(path).strict

    def excludes(self, path: str | Path) -> bool:
        return self.config(path).excludes(str(path))

    def baseline(self, path: str | Path) -> Baseline | None:
        file = self.config(path).baseline if self._baseline is None else self._baseline
        if not file:
            return None
        if file not in self._baselines:
            from leakcheck.policy.baseline import Baseline

            self._baselines[file] = Baseline(Path(file))
        return self._baselines[file]

    def _nearest(self, folder: str) -> Config:
        if folder not in self._configs:
            files = (os.path.join(folder, name) for name in FILE_NAMES)
            found = next(filter(None, (_read(Path(f)) for f in files if os.path.isfile(f))), None)
            parent = os.path.dirname(folder)
            self._configs[folder] = found or (
                Config(Path(folder), {}) if parent == folder else self._nearest(parent)
            )
        return self._configs[folder]


def _read(path: Path) -> Config | None:
    """None for a pyproject.toml that has nothing for leakcheck."""
    try:
        content = path.read_bytes()
        if path.name == "pyproject.toml" and b"leakcheck" not in content:
            return None
        import tomllib

        table = tomllib.loads(content.decode("utf-8-sig"))
        if path.name == "pyproject.toml" or "tool" in table:
            tools = _typed(table, "tool", {}, "a table")
            if "leakcheck" not in tools:
                return None
            table = _typed(tools, "leakcheck", {}, "a table")
        return Config(path.parent, table)
    except OSError as error:
        raise ConfigError(f"{path}: cannot be read: {error.strerror}") from None
    except (ValueError, ConfigError) as error:
        raise ConfigError(f"{path}: {error}") from None


def _likenesses(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """A dotted name without quotes is a table within a table."""
    for key, target in table.items():
        if isinstance(target, dict):
            yield from _likenesses(target, f"{prefix}{key}.")
            continue
        for name in (prefix + key, target):
            if not isinstance(name, str) or not all(map(str.isidentifier, name.split("."))):
                raise ConfigError(f"{name!r} in 'like' must be a dotted name")
        if not is_target(target):
            raise unknown("'like' target", target, targets_near(target))
        yield prefix + key, target


def _typed(table: dict[str, Any], key: str, default: object, expected: str) -> Any:
    value = table.get(key, default)
    if not isinstance(value, type(default)):
        raise ConfigError(f"{key!r} must be {expected}")
    return value


def _strings(table: dict[str, Any], key: str) -> list[str]:
    values: list[str] = _typed(table, key, [], "a list of strings")
    if not all(isinstance(value, str) for value in values):
        raise ConfigError(f"{key!r} must be a list of strings")
    return values
