"""Makes a run repeatable, and gives its random draws other seeds."""

from __future__ import annotations

import copy
import itertools
import random
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
import numpy.random

from .imports import after_import
from .run import Call

_GENERATORS = (np.random.Generator, np.random.RandomState, random.Random)


def seed_everything() -> None:
    """Stand in for the seeds that the program leaves to chance."""
    random.seed(0)
    np.random.seed(0)
    entropy = random.Random(0).getrandbits
    np.random.bit_generator.randbits = entropy  # type: ignore[attr-defined]
    after_import("torch", lambda torch: torch.default_generator.manual_seed(0))


def reseeder(seed: int, place: int) -> Callable[[Call], Any]:
    """A watcher that gives a random call another seed."""
    runs = itertools.count()
    return lambda call: _reseeded(call, seed, (place, next(runs)))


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
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)
        if call.get("generator") is not None:
            call = call.given(generator=torch.Generator().manual_seed(seed))
    result = call.run()
    if hasattr(result, "get_params") and "random_state" in result.get_params():
        result.set_params(random_state=seed)
    return result
