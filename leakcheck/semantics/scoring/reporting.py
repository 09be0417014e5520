"""Values that leave the program: shown, saved, or handed to code that the analysis cannot see."""

from __future__ import annotations

from collections.abc import Sequence

from leakcheck.lineage.provenance import NO_PROVENANCE, Tag, among, carries
from leakcheck.lineage.trace import Choice, Prediction, Score
from leakcheck.python.objects import Instance
from leakcheck.python.settings import computed
from leakcheck.python.values import MAX_ITEMS, Const, Value, formula, leaves, own_provenance
from leakcheck.semantics.objects import estimator_of
from leakcheck.semantics.run import Run
from leakcheck.semantics.values import Data, text, text_parts

MAX_TEXT = 10_000


def report(*values: Value) -> None:
    for value in values:
        if (provenance := value.full_provenance) and carries(provenance, Score, Choice):
            _report(value)


def _report(value: Value) -> None:
    for leaf in leaves(value):
        provenance = own_provenance(leaf)
        if not provenance:
            continue
        scores = among(provenance, Score)
        for score in scores:
            score.reported = True
            score.spread_seen = score.spread_seen or Tag("averaged", score) not in provenance
        for choice in among(provenance | value.provenance, Choice):
            choice.is_used = True
            choice.reported = choice.reported or any(score in choice.scores for score in scores)


def text_of(parts: Sequence[Value]) -> Value:
    """Values put into a string, which is taken to be shown."""
    report(*parts)
    provenance = NO_PROVENANCE
    for part in parts:
        if isinstance(part, Const) or (isinstance(part, Data) and part.rows is None):
            provenance |= part.provenance
    provenance = frozenset(mark for mark in provenance if not isinstance(mark, Score | Tag))
    pieces = [piece for part in parts for piece in text_parts(part)]
    known = [piece for piece in pieces if isinstance(piece, str)]
    if len(pieces) > MAX_ITEMS or sum(map(len, known)) > MAX_TEXT:
        return text((), provenance, None)
    if len(spelt := [part for part in parts if isinstance(part, Const)]) == len(parts):
        joined = computed("text", spelt, lambda *values: "".join(map(str, values)))
        return joined.with_provenance(provenance)
    return text(pieces, provenance, formula(*(part.symbol for part in parts)))


def export(run: Run, value: Value) -> None:
    """A value is saved, or returned to a caller outside the program."""
    report(value)
    held = value.attributes.values() if isinstance(value, Instance) else (value,)
    for leaf in (leaf for part in held for leaf in leaves(part)):
        if isinstance(leaf, Data):
            for prediction in among(leaf.full_provenance, Prediction):
                prediction.saved = True
            if leaf.rows is not None:
                run.trace.exported.append(leaf.recorded())


def escape(value: Value) -> None:
    """Unseen code gets a value, and may score the models in it."""
    for part in (value, *value.attributes.values()) if isinstance(value, Instance) else (value,):
        for leaf in leaves(part):
            if estimator := estimator_of(leaf):
                for model in (estimator.model, *estimator.model.members):
                    model.escaped = True
            for prediction in among(leaf.provenance, Prediction):
                prediction.escaped = True
