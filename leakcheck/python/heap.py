"""Every write that the program makes, in a journal, so that a branch can be taken back whole."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import NamedTuple, TypeVar

from leakcheck.python.values import Container, Items, Value, next_serial

Slots = dict[Hashable, Value]
"""Variables, attributes or the entries of a dict."""
V = TypeVar("V", bound=Value)

ITEMS = object()
"""The key of a change to what a list holds."""
FIELDS = object()
"""The key of a change to a value itself."""


class Namespace(Slots):
    """Slots that know their age: an arm need not take back what it wrote into its own."""

    def __init__(self, *given: Slots) -> None:
        super().__init__(*given)
        self.serial = next_serial()


class Change(NamedTuple):
    holder: Slots | Value
    key: Hashable
    old: Value | None
    new: Value | None

    @property
    def is_slot(self) -> bool:
        return isinstance(self.holder, dict)


Changes = dict[tuple[int, Hashable], Change]
Moment = tuple[int, int]
"""The length of the journal, and the serial number of the youngest value."""


class Heap:
    def __init__(self) -> None:
        self._journal: list[tuple[Slots | Value, Hashable, Value | None]] = []

    def store(self, slots: Slots, key: Hashable, value: Value) -> None:
        self._journal.append((slots, key, slots.get(key)))
        slots[key] = value

    def remove(self, slots: Slots, key: Hashable) -> None:
        self.write(slots, key, None)

    def refill(self, target: Items, items: Iterable[Value]) -> None:
        self.write(target, ITEMS, Items(items))

    def update(self, target: V, state: V) -> None:
        """Change a value in place, so that every name for it sees the change."""
        self.write(target, FIELDS, state)

    def loosen(self, target: Container) -> None:
        """It is no longer known just what a collection holds."""
        if target.exact:
            self.update(target, target.but(exact=False))

    def write(self, holder: Slots | Value, key: Hashable, new: Value | None) -> None:
        self._journal.append((holder, key, read(holder, key)))
        _put(holder, key, new)

    def now(self) -> Moment:
        return len(self._journal), next_serial()

    def changes_since(self, moment: Moment) -> Changes:
        """What has changed, other than in values that have been made since."""
        length, serial = moment
        changes = Changes()
        for holder, key, old in self._journal[length:]:
            if type(holder) is not dict and getattr(holder, "serial", 0) > serial:
                continue
            # Views of one list share its items.
            address = (
                id(holder.items if key is ITEMS and isinstance(holder, Items) else holder),
                key,
            )
            if address not in changes:
                changes[address] = Change(holder, key, old, read(holder, key))
        return changes

    def take_back(self, moment: Moment) -> Changes:
        changes = self.changes_since(moment)
        for holder, key, old, _ in changes.values():
            _put(holder, key, old)
        self.make_final(moment)
        return changes

    def make_final(self, moment: Moment) -> None:
        """Nothing will take back what was written since."""
        del self._journal[moment[0] :]


def read(holder: Slots | Value, key: Hashable) -> Value | None:
    if isinstance(holder, dict):
        return holder.get(key)
    return Items(holder.items) if key is ITEMS and isinstance(holder, Items) else holder.copy()


def _put(holder: Slots | Value, key: Hashable, new: Value | None) -> None:
    if isinstance(holder, dict):
        if new is None:
            holder.pop(key, None)
        else:
            holder[key] = new
    elif key is ITEMS and isinstance(holder, Items) and isinstance(new, Items):
        holder.items[:] = new.items
    elif new is not None:
        holder.take_state(new)
