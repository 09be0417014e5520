"""The entries of dicts, and the items of collections that cannot be singled out."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from itertools import islice

from leakcheck.lineage.events import Loop
from leakcheck.lineage.provenance import among
from leakcheck.lineage.rows import Pick
from leakcheck.python.paths import MAX_ALTERNATIVES
from leakcheck.python.settings import Setting
from leakcheck.python.values import (
    Alternative,
    Const,
    Container,
    Items,
    Mapping,
    Value,
    literal,
)
from leakcheck.semantics.merging import are_alike
from leakcheck.semantics.objects import Chunks
from leakcheck.semantics.run import Run
from leakcheck.semantics.sections import Variables, is_registry
from leakcheck.semantics.tables import selecting
from leakcheck.semantics.values import Data, form_of, rows_in, scalar, unknown
from leakcheck.syntax import Site


def any_item(run: Run, container: Container, key: Value) -> Value:
    """An item that the analysis cannot single out."""
    items = list(container.contents())
    if not items:
        return unknown("the collection's contents are not known", None, container.provenance)
    provenance = container.provenance | frozenset(among(key.full_provenance, Loop))
    if all(isinstance(item, Const | Data) and rows_in(item) is None for item in items):
        is_name = any(isinstance(literal(i), str) or form_of(i) == "names" for i in items)
        found = scalar(container.full_provenance | provenance, ("item", container, key.symbol))
        return found.but(form="names") if is_name else found
    keys = container.entries if isinstance(container, Mapping) else ()
    if keys and not key.full_provenance and all(isinstance(name, str) for name in keys):
        guards = (run.paths.flag_guard(("Equal", key.symbol, name), True) for name in keys)
        return run.paths.either(_distinct(map(Alternative, guards, items))).with_provenance(
            provenance
        )
    options = _distinct(Alternative((), item) for item in items)
    return run.paths.any_of(value for _, value in options).with_provenance(provenance)


def _distinct(alternatives: Iterable[Alternative]) -> list[Alternative]:
    """The alternatives, with the first of those that are alike standing for the others."""
    found: list[Alternative] = []
    for guard, value in islice(alternatives, 2 * MAX_ALTERNATIVES):
        if all(value is not other for _, other in found):
            known = next((other for _, other in found if are_alike(other, value)), value)
            found.append(Alternative(guard, known))
    return found


def entry(run: Run, site: Site, mapping: Mapping, key: Value) -> Value:
    if isinstance(key, Setting):
        return _entry_for_setting(run, site, mapping, key)
    address = key.symbol if isinstance(key, Const) else key
    if address in mapping.entries:
        return mapping.entries[address].with_provenance(mapping.provenance)
    if isinstance(mapping, Variables):
        return unknown("the name of the variable is not known", site)
    are_totals = mapping.entries and all(entry.is_plain for entry in mapping.contents())
    is_filled = any(isinstance(address, Data) for address in mapping.entries) and any(
        isinstance(entry, Items) and entry.items for entry in mapping.contents()
    )
    if mapping.lookup is not None and (isinstance(key, Const) or not (are_totals or is_filled)):
        made = mapping.entries[address] = mapping.lookup(address)
        if not isinstance(key, Const):
            run.heap.loosen(mapping)
        return made
    if isinstance(key, Const) and not any(isinstance(k, Value) for k in mapping.entries):
        return mapping.entries.setdefault(
            address, unknown(f"no code in sight sets the key `{address}`", site, mapping.provenance)
        )
    found = any_item(run, mapping, key).resolved()
    if isinstance(found, Data) and found.rows and any(p.axis is Chunks for p in found.rows.picks):
        return selecting.group_of(run, site, found, key)
    stored = [address.symbol for address in mapping.entries if isinstance(address, Value)]
    if isinstance(found, Data) and found.form == "table" and stored and key.symbol not in stored:
        if found.rows and not found.rows.picks:
            return member(found, key.symbol)
    if isinstance(key, Data) and key.form == "row" and isinstance(found, Data):
        return key.flat().with_provenance(found.full_provenance)
    return found


def _entry_for_setting(run: Run, site: Site, mapping: Mapping, key: Setting) -> Value:
    """Each entry of a registry is followed. Of other dicts, the setting's own entry is."""
    if isinstance(mapping, Variables):
        return entry(run, site, mapping, key.each().resolved())
    is_named = key.value in mapping.entries or mapping.lookup or not mapping.exact
    if is_registry(mapping) and mapping.exact or not is_named:
        return entry(run, site, mapping, key.loosened())
    found = entry(run, site, mapping, Const(key.value).with_provenance(key.provenance))
    if not (isinstance(found, Const) and mapping.exact):
        return found
    entries = {case: mapping.entries.get(name) for case, name in key.cases.items()}
    cases = {case: entry.value for case, entry in entries.items() if isinstance(entry, Const)}
    if None in cases.values() or not cases:
        return scalar(found.provenance)
    return key.computed(cases, ("item", mapping, key.identity)).with_provenance(found.provenance)


def member(data: Data, key: Hashable) -> Data:
    """One of the tables that a value stands for, which is the same as no other."""
    return selecting.narrowed(data, [Pick(("member", key), "opaque", frozenset({True}))])
