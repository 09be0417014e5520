"""One run of the program, and the probes through which it is watched and altered."""

from __future__ import annotations

import inspect
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NoReturn

from .protocol import Probe

Turn = tuple[tuple[object, ...], str, int]


class CannotMeasure(Exception):
    """Its text is the reason that the user is given."""


@dataclass
class Call:
    """A call that a probe has caught before it happens."""

    function: Any
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    inner: Sequence[Callable[[Call], Any]] = ()

    @property
    def name(self) -> str:
        return getattr(self.function, "__name__", "")

    @property
    def receiver(self) -> Any:
        owner = getattr(self.function, "__self__", None)
        return None if inspect.ismodule(owner) else owner

    @property
    def values(self) -> list[Any]:
        """The arguments, in the order of the parameters."""
        known = [name for name in self.parameters if name in self.kwargs] if self.kwargs else []
        return [*self.args, *(self.kwargs[name] for name in dict.fromkeys([*known, *self.kwargs]))]

    @property
    def parameters(self) -> Mapping[str, inspect.Parameter]:
        try:
            return inspect.signature(self.function).parameters
        except (TypeError, ValueError):
            return {}

    @property
    def _positions(self) -> list[str]:
        return [name for name, p in self.parameters.items() if p.kind < p.VAR_POSITIONAL]

    def get(self, name: str) -> Any:
        """The argument for a parameter, however it was passed."""
        return dict(zip(self._positions, self.args, strict=False), **self.kwargs).get(name)

    def given(self, **changes: Any) -> Call:
        """The same call with some arguments replaced or added."""
        args = [changes.pop(n, old) for n, old in zip(self._positions, self.args, strict=False)]
        return replace(self, args=(*args, *self.args[len(args) :]), kwargs=self.kwargs | changes)

    def mapped(self, change: Callable[[Any], Any]) -> Call:
        kwargs = {name: change(value) for name, value in self.kwargs.items()}
        return replace(self, args=tuple(map(change, self.args)), kwargs=kwargs)

    def on(self, receiver: Any) -> Call:
        """The same call to another object."""
        return replace(self, function=getattr(receiver, self.name))

    def unwatched(self) -> Call:
        return replace(self, inner=())

    def run(self) -> Any:
        if self.inner:
            return self.inner[-1](replace(self, inner=self.inner[:-1]))
        return self.function(*self.args, **self.kwargs)


class Callers:
    """Which of the marked calls are under way."""

    def __init__(self) -> None:
        self._depth: Counter[int] = Counter()

    def track(self, number: int, function: Any) -> Any:
        def tracked(*args: Any, **kwargs: Any) -> Any:
            self._depth[number] += 1
            result = None
            try:
                result = function(*args, **kwargs)
                if isinstance(result, tuple) and _is_delayed(function, result):
                    return self.track(number, result[0]), *result[1:]
                return result
            finally:
                # The body of a generator or a coroutine runs after its call has returned.
                if not (inspect.isgenerator(result) or inspect.iscoroutine(result)):
                    self._depth[number] -= 1

        return tracked

    def cover(self, probe: Probe) -> bool:
        return all(self._depth[number] for number in probe["callers"])


def _is_delayed(function: Any, result: tuple[Any, ...]) -> bool:
    """Whether it is a task from joblib's `delayed`, whose function has yet to be called."""
    return len(result) == 3 and callable(result[0]) and hasattr(function, "__wrapped__")


class Run:
    """The watchers of one pass. Those added later stand outside those added earlier."""

    def __init__(
        self, callers: Callers, end: Callable[[str | None], NoReturn], seconds_before: float
    ) -> None:
        self.seconds_before = seconds_before
        """The processor time that the program took before this pass was forked from it."""
        self._callers = callers
        self._end = end
        self._values: dict[int, list[tuple[Probe, Callable[[Any], Any]]]] = defaultdict(list)
        self._calls: dict[int, list[tuple[Probe, Callable[[Call], Any], Any]]] = defaultdict(list)
        self.failure: str | None = None
        """What the program died of."""
        self.statement = ""
        """The top-level statement that is running."""
        self._turns: Counter[object] = Counter()

    def turn(self, *what: object) -> Turn:
        """A name for this time that something happens, whichever statements are skipped."""
        self._turns[what, self.statement] += 1
        return what, self.statement, self._turns[what, self.statement]

    def on_value(self, probe: Probe | None, watcher: Callable[[Any], Any]) -> None:
        if probe:
            self._values[probe["number"]].append((probe, watcher))

    def on_call(
        self,
        probe: Probe | None,
        watcher: Callable[[Call], Any],
        when: Callable[[Any], bool] | None = None,
    ) -> None:
        """`when` is asked about the function, which is left untouched unless it agrees."""
        if probe:
            self._calls[probe["number"]].append((probe, watcher, when))

    def stop(self, refusal: str | None = None) -> NoReturn:
        """End the pass here: it has seen all that it needs, or can be of no use."""
        self._end(refusal)

    def reach(self, number: int, value: Any) -> Any:
        for probe, watcher in self._values.get(number, ()):
            if self._callers.cover(probe):
                value = self._guarded(watcher, value)
        watchers = [
            watcher
            for probe, watcher, when in self._calls.get(number, ())
            if self._callers.cover(probe) and (not when or when(value))
        ]
        if not watchers:
            return value
        return lambda *args, **kwargs: self._guarded(Call.run, Call(value, args, kwargs, watchers))

    def _guarded(self, watcher: Callable[[Any], Any], argument: Any) -> Any:
        try:
            return watcher(argument)
        except CannotMeasure as refusal:
            # Ended here, or the program's own `except` could carry on with half an intervention.
            self._end(str(refusal))


Watcher = Callable[..., Callable[[], Any]]
"""Sets up a pass, given its `Run`. What it returns is called for the result when the pass ends."""

Perform = Callable[..., Any]
"""`perform(watcher, *arguments)` runs one pass in a process of its own, and gives its result."""


def brief(error: BaseException) -> str:
    first_line = (str(error).strip().splitlines() or [""])[0][:300]
    return f"{type(error).__name__}: {first_line}".rstrip(": .")
