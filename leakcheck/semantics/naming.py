"""The names that rows go by."""

from __future__ import annotations

from leakcheck.lineage.events import Unknown
from leakcheck.lineage.purpose import purpose_of
from leakcheck.lineage.rows import Origin, Rows
from leakcheck.python.objects import Instance
from leakcheck.python.values import Const, Value
from leakcheck.semantics.files.paths import Home, spelt
from leakcheck.semantics.run import Run
from leakcheck.semantics.values import Data

SET_NAME = "<name>"
"""The attribute for the first variable that said what one of the user's data sets is for."""


def given_as(run: Run, name: str) -> Data:
    """An unknown value from outside the program, and so older than any of its loops."""
    if name == "__file__":
        return spelt([Home(run.block.source.path.as_posix())])
    value = Data(
        Rows.of(Origin(unknown=Unknown(f"nothing in sight gives `{name}` a value"), serial=0))
    )
    remember_name(run, name, value)
    return value


def remember_name(run: Run, name: str, value: Value) -> None:
    if isinstance(value, Instance) and value.view and purpose_of(name):
        value.attributes.setdefault(SET_NAME, Const(name))
    if not isinstance(value, Data):
        return
    value.name = name
    if value.rows is None or value.form == "row":
        return
    names = run.trace.names.setdefault(value.rows, [])
    if len(names) < 6 and name not in names:
        names.append(name)
    run.tables.holders.setdefault(value.rows, []).append(value)
    origin = value.rows.whole
    if origin and not origin.is_named:
        origin.is_named = True
        origin.purpose = origin.purpose or purpose_of(name)
