"""One value for those that several paths leave behind: merged if possible, else a `OneOf`.

Paths are *correlated* where they leave alternatives anywhere. Then even `None`, truth values and
strings stay apart, since the program may test them to tell which path it took.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from leakcheck.core.records import record
from leakcheck.python.heap import ITEMS, Change, Heap, read
from leakcheck.python.hooks import Making, Outcome
from leakcheck.python.paths import Paths, flattened
from leakcheck.python.settings import overridable
from leakcheck.python.values import (
    MAX_ITEMS,
    Alternative,
    Const,
    Container,
    Items,
    Mapping,
    OneOf,
    Value,
    is_absent,
)

MAX_DEPTH = 3


@record
class Joiner:
    heap: Heap
    paths: Paths
    making: Making[Any]

    def settle(self, outcomes: Sequence[Outcome], *, is_correlated: bool = False) -> None:
        """Write the join of what several paths left behind."""
        touched = {at: change for outcome in outcomes for at, change in outcome.changes.items()}
        contested: list[tuple[Change, list[Alternative]]] = []
        for address, change in touched.items():
            left = [
                Alternative(guard, new)
                for guard, _, changes in outcomes
                if address in changes and (new := changes[address].new) is not None
            ]
            if len(left) < len(outcomes) and (kept := read(change.holder, change.key)):
                left += [Alternative(o.guard, kept) for o in outcomes if address not in o.changes]
            if len(left) < 2:
                self.heap.write(change.holder, change.key, left[0].value if left else None)
            elif change.is_slot:
                contested.append((change, left))
            else:
                self._settle_in_place(change, left, is_correlated)
        joined = [self._join(left, is_correlated) for _, left in contested]
        if not is_correlated and any(type(value) is OneOf for value in joined):
            joined = [self._join(left, True) for _, left in contested]
        for (change, _), value in zip(contested, joined, strict=True):
            self.heap.write(change.holder, change.key, value)

    def _settle_in_place(
        self, change: Change, left: list[Alternative], is_correlated: bool
    ) -> None:
        if change.key is ITEMS and isinstance(change.holder, Items):
            return self._settle_list(change.holder, left, is_correlated)
        state = left[0].value
        for _, other in left[1:]:
            if isinstance(state, Container) and isinstance(other, Container):
                state = state.but(
                    exact=state.exact and other.exact, facts=other.facts | state.facts
                )
                state = state.with_provenance(other.provenance)
            else:
                state = self.making.merge(state, other, False) or state
        self.heap.write(change.holder, change.key, state)

    def _settle_list(self, target: Items, left: list[Alternative], is_correlated: bool) -> None:
        lists = [(guard, value.items) for guard, value in left if isinstance(value, Items)]
        lengths = {len(items) for _, items in lists}
        if len(lengths) == 1 and (is_correlated or lengths == {len(target.items)}):
            places = range(len(lists[0][1]))
            joined = (self.join([Alternative(g, items[i]) for g, items in lists]) for i in places)
            return self.heap.refill(target, joined)
        known = set(target.items)
        added = dict.fromkeys(item for _, items in lists for item in items if item not in known)
        self.heap.refill(target, [*target.items, *added][:MAX_ITEMS])
        self.heap.loosen(target)

    def join(self, alternatives: Sequence[Alternative]) -> Value:
        joined = self._join(alternatives, False)
        return self._join(alternatives, True) if type(joined) is OneOf else joined

    def _join(self, alternatives: Sequence[Alternative], is_correlated: bool) -> Value:
        first = alternatives[0].value
        if all(value is first for _, value in alternatives):
            return first
        is_correlated = is_correlated or any(type(value) is OneOf for _, value in alternatives)
        values: list[Value] = []
        flat, places = flattened(alternatives), dict[Value, int]()
        for value in dict.fromkeys(value for _, value in flat):
            for place, known in enumerate(values):
                if merged := self._merge(known, value, is_correlated):
                    values[place] = merged
                    break
            else:
                place = len(values)
                values.append(value)
            places[value] = place
        return self.paths.either(Alternative(guard, values[places[value]]) for guard, value in flat)

    def _merge(self, a: Value, b: Value, is_correlated: bool, depth: int = 0) -> Value | None:
        if a is b:
            return a
        if isinstance(a, Const) and isinstance(b, Const):
            if type(a.value) is type(b.value) and a.value == b.value:
                return (a if b.is_settled else b).with_provenance(a.provenance | b.provenance)
            if is_correlated and all(isinstance(c.value, bool | str) for c in (a, b)):
                return None
        if is_correlated and (is_absent(a) or is_absent(b)):
            return None
        if (
            a.is_plain
            and b.is_plain
            and (one := overridable(self, a, b) or overridable(self, b, a))
        ):
            return one
        if a.is_plain != b.is_plain:
            plain, other = (a, b) if a.is_plain else (b, a)
            return self.making.merge(other, plain, False) or other if plain.provenance else other
        if isinstance(a, Container) and isinstance(b, Container):
            merge = partial(self._merge, is_correlated=is_correlated, depth=depth + 1)
            return _merge_containers(a, b, merge) if depth < MAX_DEPTH else None
        return self.making.merge(a, b, is_correlated)


def _merge_containers(
    a: Container, b: Container, merge: Callable[[Value, Value], Value | None]
) -> Value | None:
    """What stands together in a collection comes from one path, so all items merge or none."""
    if isinstance(a, Mapping) and isinstance(b, Mapping):
        shared = {k: merge(v, b.entries[k]) for k, v in a.entries.items() if k in b.entries}
        merged = {key: value for key, value in shared.items() if value}
        return a.holding(a.entries | b.entries | merged) if len(merged) == len(shared) else None
    if not isinstance(a, Items) or not isinstance(b, Items):
        return None
    if a.exact and b.exact and len(a.items) == len(b.items):
        items = list(filter(None, map(merge, a.items, b.items)))
        return a.holding(items) if len(items) == len(a.items) else None
    if not a.items or not b.items:
        return (a if a.items else b).but(exact=False)
    if all(isinstance(item, Const) for item in a.items + b.items):
        return a.holding(a.items + b.items).but(exact=False)
    return None
