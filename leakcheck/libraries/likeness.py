"""A team's own names, each declared to be like one that the tables know."""

from __future__ import annotations

from collections.abc import Mapping

from leakcheck import libraries
from leakcheck.libraries.api import Api

Likenesses = Mapping[str, str]
"""Dotted names of functions, classes or whole modules, and the known ones that they are like."""

_NAMED_IN_FINDINGS = ("estimator", "holdout", "splitter", "cross_validate", "learned", "shuffle")


def lookup(path: str, like: Likenesses) -> Api | None:
    """The entry for a dotted name, which the longest declaration that covers it decides."""
    covering = [name for name in like if f"{path}.".startswith(f"{name}.")]
    if not covering:
        return libraries.lookup(path)
    declared = max(covering, key=len)
    known = libraries.lookup(like[declared] + path.removeprefix(declared))
    if known is None or known.role not in _NAMED_IN_FINDINGS:
        return known
    # Findings then name what the code calls, and no fix swaps it for the library's own.
    own = path.rpartition(".")[2]
    return Api(known.role, own, known.signature, known.traits | {"like": known.name})


def is_target(dotted: str) -> bool:
    """Whether the tables list this function, class or package, and do not merely guess at it."""
    return libraries.is_known(dotted) and ("." not in dotted or bool(libraries.listed(dotted)))


def targets_near(dotted: str) -> list[str]:
    """The targets that differ from a name in its package alone, or in its last part alone."""
    package, _, rest = dotted.partition(".")
    declared = [module.LIBRARY for module in libraries.modules()]
    if rest:
        near = [f"{other}.{rest}" for each in declared for other in each.packages.split()]
    else:
        near = [other for each in declared for other in each.packages.split()]
        near += [f"{other}.{dotted}" for each in declared for other in each.frameworks.split()]
    if rest and libraries.is_known(package):
        owner = dotted.rpartition(".")[0]
        near += [f"{owner}.{entry.name}" for entry in libraries.names(package).values()]
    return [target for target in near if "*" not in target and is_target(target)]
