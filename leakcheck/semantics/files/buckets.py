"""Files in memory, and those in a bucket."""

from __future__ import annotations

from leakcheck.python.interpreter import handles
from leakcheck.python.values import NONE, Mapping, Value
from leakcheck.semantics.call import ROLES, LibraryCall
from leakcheck.semantics.files.contents import address_of, fetch, store
from leakcheck.semantics.files.paths import parts_of, spelt
from leakcheck.semantics.values import Text, scalar


@handles(ROLES, "buffer")
def buffer(call: LibraryCall) -> Value:
    """A file with no name, unless it wraps what another file holds."""
    given = call.get("data")
    if given is None:
        return spelt([scalar()]).but(methods="buffer")
    is_file = isinstance(given, Text) and given.methods == "buffer"
    return given if is_file else call.unknown("it is read from memory")


def _in_bucket(call: LibraryCall) -> Text:
    """A bucket's name mostly comes from the environment, so the key alone tells files apart."""
    return spelt(["s3:/", *parts_of(call.get("key") or scalar())])


@handles(ROLES, "upload")
def upload(call: LibraryCall) -> Value:
    store(call, _in_bucket(call), fetch(call, address_of(call, call.get("file"))) or NONE)
    return NONE


@handles(ROLES, "download")
def download(call: LibraryCall) -> Value:
    store(call, call.get("file"), fetch(call, address_of(call, _in_bucket(call))) or NONE)
    return NONE


@handles(ROLES, "stored_object")
def stored_object(call: LibraryCall) -> Value:
    return Mapping({"Body": _in_bucket(call).but(methods="buffer")}, exact=False)
