"""Calls and attributes of everything that is not the user's own code, by the kind of receiver."""

from __future__ import annotations

from leakcheck import libraries
from leakcheck.libraries import likeness
from leakcheck.python.call import Call
from leakcheck.python.objects import External, Function, Instance
from leakcheck.python.values import Value
from leakcheck.semantics.call import LibraryCall
from leakcheck.semantics.external import unknown_call
from leakcheck.semantics.files.paths import path_attribute
from leakcheck.semantics.models import estimators, networks, own_models
from leakcheck.semantics.models.attributes import estimator_attribute, option_attribute
from leakcheck.semantics.objects import Configured, Estimator, Locator, estimator_of
from leakcheck.semantics.run import Run
from leakcheck.semantics.scoring import meters
from leakcheck.semantics.tables.properties import data_attribute
from leakcheck.semantics.values import Data, Text, form_of, rows_in, unknown
from leakcheck.syntax import Site


def call_value(given: Call, callee: Value) -> Value:
    call = LibraryCall.of(given)
    if isinstance(callee, External):
        api = likeness.lookup(callee.path, call.run.like)
        if api:
            return call.play(api)
        return networks.run_by_others(call, unknown_call(call, callee.path))
    if isinstance(callee, Data) and libraries.method(callee.methods or "", "__call__"):
        return call_method(given, callee, "__call__")
    if isinstance(callee, Configured):
        return networks.call_configured(call, callee)
    if estimator := estimator_of(callee) or networks.loaded(call, callee):
        return networks.forward(call, estimator)
    if not any(map(rows_in, call.values)):
        meters.feed_unknown(call, callee, call.values)
    return unknown_call(call, getattr(callee, "name", None) or "")


def decorates(path: str) -> bool:
    api = libraries.lookup(path)
    return bool(api and api.traits.get("decorates"))


def skip(call: Call, function: Function, reason: str) -> Value:
    return unknown_call(LibraryCall.of(call), function.qualified_name, reason=reason)


def call_method(given: Call, receiver: Value, name: str) -> Value:
    call = LibraryCall.of(given)
    if isinstance(receiver, Locator):
        receiver = receiver.frame
    if isinstance(receiver, Instance):
        return own_models.call_own_method(call, receiver, name)
    if isinstance(receiver, Data):
        if name in receiver.attributes:
            return call.invoke(receiver.attributes[name])
        receiver = estimators.stand_in(call, receiver, name) or receiver
    for kind in (*_method_tables(receiver), "any"):
        if api := libraries.method(kind, name):
            full = call.prepend(receiver)
            full.is_method = True
            return full.play(api)
    if isinstance(receiver, Estimator) and receiver.kind == "network":
        if any(form_of(value) == "row" for value in call.values):
            return networks.forward(call, receiver)
    if isinstance(receiver, Estimator | Configured):
        result = call.unknown(f"the method `{name}` is not known", call.provenance)
        return networks.run_by_others(call.prepend(receiver), result)
    return unknown_call(call.prepend(receiver), name, is_method=True)


def _method_tables(receiver: Value) -> tuple[str, ...]:
    if isinstance(receiver, Text):
        return (receiver.methods or "Text", "data")
    if isinstance(receiver, Data):
        return (receiver.methods, "data") if receiver.methods else ("data",)
    if isinstance(receiver, Estimator):
        library = receiver.api.traits.get("methods") if receiver.api else None
        return (*((library, "estimator") if library else ("estimator", "keras", "torch")), "object")
    if isinstance(receiver, Configured):
        return (receiver.api.traits.get("methods", receiver.api.role), "object")
    return tuple(kind.__name__ for kind in type(receiver).__mro__)


def get_attribute(run: Run, site: Site, owner: Value, name: str) -> Value:
    if estimator := estimator_of(owner):
        return estimator_attribute(run, site, estimator, name)
    if isinstance(owner, Text) and (known := path_attribute(owner, name)):
        return known
    if isinstance(owner, Data):
        return data_attribute(run, site, owner, name)
    if isinstance(owner, Configured):
        return option_attribute(run, site, owner, name)
    return unknown(f"the attribute `{name}` is not known", site)
