"""The `random` module."""

from leakcheck.libraries.api import Library, Table, api

LIBRARY = Library("random", aliases={"random": "random"})


def _draws(own: str) -> Table:
    return {
        **api("shuffle", "shuffle", f"{own} data", inplace=True, generator="python"),
        **api("sample", "sample", f"{own} population:data k:size", generator="python"),
        **api("sample", "choice choices", f"{own} data * k:size", replace=True, generator="python"),
        **api("random_numbers", "random", own, generator="python"),
        **api("random_numbers", "uniform randint randrange", own, generator="python", parameters=3),
    }


NAMES = {
    **_draws(""),
    **api("seed", "seed", "a:seed", covers=("python",)),
    **api("generator", "Random", "x:seed"),
    **api("generator", "SystemRandom", ""),
    **api("seed", "setstate", "state:seed", covers=("python",)),
}
METHODS = {"generator": {name: _draws("seed")[name] for name in ("sample", "choices", "randrange")}}
