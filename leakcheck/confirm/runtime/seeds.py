"""Makes a run repeatable, and gives its random draws other seeds."""

from __future__ import annotations

import copy
import random
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import numpy.random

from .imports import after_import
from .protocol import Probe
from .run import Call, Run

_GENERATORS = (np.random.Generator, np.random.RandomState, random.Random)


def seed_everything() -> None:
    """Stand in for the seeds that the program leaves to chance."""
    random.seed(0)
    np.random.seed(0)
    entropy = random.Random(0).getrandbits
    np.random.bit_generator.randbits = entropy  # type: ignore[attr-defined]
    after_import("torch", lambda torch: torch.default_generator.manual_seed(0))


def reseed(run: Run, draws: Sequence[Probe], seed: int) -> None:
    """Give some random calls other seeds. Seed 0 leaves them as written."""

    def draw(number: int, call: Call) -> Any:
        return _reseeded(call, seed, run.turn("draw", number))

    for probe in draws if seed else ():
        run.on_call(probe, partial(draw, probe["number"]))


def random_state() -> tuple[Any, ...]:
    """The state of the global generators."""
    torch = sys.modules.get("torch")
    of_torch = torch.get_rng_state().numpy().tobytes() if torch else None
    of_numpy: Any = np.random.get_state()
    name, keys, *rest = of_numpy
    return random.getstate(), (name, keys.tobytes(), *rest), of_torch


def set_random_state(state: tuple[Any, ...]) -> None:
    python, (name, keys, *rest), of_torch = state
    random.setstate(python)
    of_numpy: Any = (name, np.frombuffer(keys, np.uint32), *rest)
    np.random.set_state(of_numpy)
    if of_torch and (torch := sys.modules.get("torch")):
        torch.set_rng_state(torch.tensor(list(of_torch), dtype=torch.uint8))


def successor(old: Any, seed: int, run: object) -> int:
    """A seed in place of `old`. Calls that shared a seed still do, and the others still differ."""
    is_number = isinstance(old, (int, np.integer))
    return random.Random(repr((seed, is_number, int(old) if is_number else run))).getrandbits(31)


def _reseeded(call: Call, repeat: int, run: object) -> Any:
    owner, seed = call.receiver, successor(None, repeat, run)
    if isinstance(owner, _GENERATORS):
        fresh = np.random.default_rng if isinstance(owner, np.random.Generator) else type(owner)
        # Two generators in the same state still agree, and this one moves on as it would have.
        state = int(copy.deepcopy(owner).random() * 2**53)
        call.run()
        call.function = getattr(fresh(successor(state, repeat, run)), call.name)
        return call.run()
    if call.name in ("default_rng", "RandomState", "Random"):
        return call.function(seed)
    for name in ("random_state", "seed", "random_seed"):
        if name in call.parameters or name in call.kwargs:
            unshuffled = "shuffle" in call.parameters and call.name.endswith("Fold")
            if unshuffled and not call.get("shuffle") and not call.name.startswith("Repeated"):
                return call.run()
            return call.given(**{name: successor(call.get(name), repeat, run)}).run()
    if (torch := sys.modules.get("torch")) and _is_torchs(call.function):
        if (generator := call.get("generator")) is not None:
            seed = successor(generator.initial_seed(), repeat, run)
        return call.given(generator=torch.Generator().manual_seed(seed)).run()
    result = call.run()
    if hasattr(result, "get_params") and "random_state" in result.get_params():
        result.set_params(random_state=seed)
    return result


def _is_torchs(function: Any) -> bool:
    return str(getattr(function, "__module__", "")).startswith("torch")
