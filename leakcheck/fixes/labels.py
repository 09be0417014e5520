"""What the code settles about the labels, whatever data the program is given."""

from __future__ import annotations

import math
import re
from collections import Counter

import libcst as cst

from leakcheck.fixes.calls import NAMED_ONLY, Call
from leakcheck.fixes.reuse import is_written
from leakcheck.fixes.syntax import Unsure, expect, is_bound, mentions, or_none, require
from leakcheck.fixes.values import definition
from leakcheck.lineage.provenance import among
from leakcheck.lineage.trace import Fact, Split, Step
from leakcheck.queries.mistake import Mistake
from leakcheck.syntax import Site

_BUNDLED = {
    "load_iris": [50, 50, 50],
    "load_wine": [59, 71, 48],
    "load_breast_cancer": [212, 357],
    "load_digits": [178, 182, 177, 183, 181, 182, 181, 179, 174, 180],
}
_SAME_VALUES = ("array", "asarray", "Series")
_SAME_METHODS = ("ravel", "to_numpy", "copy", "astype")
_NAMES_CLASS_ORDER = re.compile(r"one (class|`\w+`) after another")
_OTHER_ORDERS = {"timed", "dated", "grouped", "newest-first"}


def _unwrapped(value: Site) -> tuple[Site, int | None]:
    """The definition of some labels, without the calls that only change their container."""
    value, index = definition(value)
    if isinstance(value.node, cst.Attribute) and value.node.attr.value == "values":
        return _unwrapped(value.at(value.node.value))
    if isinstance(value.node, cst.Call):
        call = Call(value)
        if call.name in _SAME_VALUES:
            return _unwrapped(call.argument(0))
        if call.name in _SAME_METHODS and not call.receiver.text.startswith("np"):
            return _unwrapped(call.receiver)
    return value, index


@or_none
def class_sizes(labels: Site) -> list[int]:
    """How many rows each class has, in a bundled or generated data set or in literal labels."""
    value, index = _unwrapped(labels)
    if isinstance(value.node, cst.Attribute) and value.node.attr.value == "target":
        value, index = definition(value.at(value.node.value))[0], 1
    if index is None:
        return list(_literal_counts(value).values())
    require(index == 1)
    call = Call(value)
    if call.name != "make_classification":
        require("n_class" not in call.keywords)
        return expect(_BUNDLED.get(call.name), list)
    rows = expect(call.constant(0, "n_samples", 100), int)
    classes = expect(call.constant(NAMED_ONLY, "n_classes", 2), int)
    weights = call.constant(NAMED_ONLY, "weights", None) or [1 / classes] * classes
    shares = list(weights) if isinstance(weights, list | tuple) else []
    shares += [1 - sum(shares)] * (len(shares) == classes - 1)
    sizes = [round(rows * share) for share in shares]
    require(len(sizes) == classes and min(sizes) >= 10)  # A few labels are flipped at random.
    return sizes


def _literal_counts(value: Site) -> Counter[str]:
    """Of an expression such as `[0] * 90 + [1] * 10`."""
    match value.node:
        case cst.List(elements=elements):
            require(all(isinstance(e.value, cst.Integer | cst.SimpleString) for e in elements))
            return Counter(value.at(element.value).text for element in elements)
        case cst.BinaryOperation(left=left, operator=cst.Add(), right=right):
            return _literal_counts(value.at(left)) + _literal_counts(value.at(right))
        case cst.BinaryOperation(left=left, operator=cst.Multiply(), right=cst.Integer() as times):
            counts = _literal_counts(value.at(left))
            return Counter({label: n * times.evaluated_value for label, n in counts.items()})
    raise Unsure


def part_sizes(split: Call, rows: int) -> tuple[int, int]:
    """How many of so many rows `train_test_split` gives to each of its parts."""
    train, test = (split.constant(NAMED_ONLY, name, None) for name in ("train_size", "test_size"))
    if train is None and test is None:
        test = 0.25
    train = math.floor(train * rows) if isinstance(train, float) else train
    test = math.ceil(test * rows) if isinstance(test, float) else test
    train = rows - expect(test, int) if train is None else expect(train, int)
    return train, rows - train if test is None else expect(test, int)


def whole_of(labels: Site) -> Site | None:
    """The argument of `train_test_split` that some labels are a part of."""
    value, index = or_none(_unwrapped)(labels) or (labels, None)
    if index == 1 and Call(value).name in ("fit_resample", "fit_sample"):
        return whole_of(Call(value).argument(1))
    if index is None or Call(value).name != "train_test_split":
        return None
    whole = Call(value).argument(index // 2)
    return whole_of(whole) or whole


@or_none
def is_binary(labels: Site) -> bool:
    """Whether labels are one column of 0 and 1."""
    value, _ = _unwrapped(labels)
    if isinstance(value.node, cst.Comparison):
        # One column, as in `df["price"] > 100`. A whole table would give several labels.
        return bool(
            re.fullmatch(r"""\w+\[("[^"]*"|'[^']*'|:, *\d+)\]""", value.at(value.node.left).text)
        )
    if literal := or_none(_literal_counts)(value):
        return literal.keys() == {"0", "1"}
    return len(class_sizes(labels) or ()) == 2


def is_recoded(labels: Site) -> bool:
    """Whether one part's labels may have been changed since the split, as by `y_test == 2`."""
    found = or_none(_unwrapped)(labels)
    if found is None:
        if not isinstance(labels.node, cst.Name):
            return True
        writes = list(filter(is_written, mentions(labels)))
        return len(writes) > 1 or not all(map(is_bound, writes))
    value, index = found
    is_picked = isinstance(value.node, cst.Subscript | cst.Attribute)
    return index is None and not (is_picked and set(value.text).isdisjoint("<=>~"))


def is_in_class_order(mistake: Mistake) -> bool:
    """Whether the rows stand class by class, and nothing speaks of another order among them."""
    split, fact = expect(mistake.split, Split), expect(mistake.fact, Fact)
    if split.data.facts.keys() & _OTHER_ORDERS:
        return False
    if any(step.kind == "oversampler" for step in among(split.data.full_provenance, Step)):
        return False  # A shuffle would spread the copies over both sides.
    labels = split.labels or (mistake.fit and mistake.fit.labels)
    facts = [fact, labels and labels.facts.get("sorted")]
    if any(known and _NAMES_CLASS_ORDER.search(known.evidence) for known in facts):
        return True
    if not (labels and labels.column and mistake.fit and mistake.fit.model.task == "classifier"):
        return False
    return fact.column == labels.column or bool(_has_one_class_a_block(fact, str(labels.column)))


@or_none
def _has_one_class_a_block(fact: Fact, column: str) -> bool:
    """Stacked blocks may as well be years or sites, unless the code gives each its class."""
    require(fact.by_class)
    blocks = Call(fact.site).argument(0)
    require(isinstance(blocks.node, cst.List))
    name, text = re.escape(column), blocks.block.source.text
    key, constant = rf"""(?:\[["']{name}["']\]|\.{name})""", r"""(?:\d|["']|True|False)"""
    for element in expect(blocks.node, cst.List).elements:
        block = blocks.at(element.value)
        made = definition(block)[0].text if block.text + "[" not in text else block.text
        is_picked = re.search(rf"{key} *== *{constant}|assign\({name}={constant}", made)
        is_labelled = re.search(rf"\b{re.escape(block.text)}{key} *= *{constant}", text)
        require(is_picked or is_labelled)
    return True
