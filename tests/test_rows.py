"""What the analysis says of two sets of rows holds for the real rows behind them."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from leakcheck.lineage.rows import Origin, Pick, Rows

EVERYTHING = frozenset(range(2000))
HELD = [frozenset(random.Random(seed).sample(sorted(EVERYTHING), 1000)) for seed in range(3)]
WHOLE = Rows.of(Origin(known=True))


def side(split, inside):
    pick = Pick(split, "random", frozenset({"held"}), inside)
    return pick, HELD[split] if inside else EVERYTHING - HELD[split]


def span(bounds):
    low, high = sorted(bounds)
    return Pick("position", "order", low=low, high=high), frozenset(range(low, high))


@st.composite
def parts(draw):
    sides = draw(st.dictionaries(st.integers(0, 2), st.booleans()))
    bounds = st.sets(st.sampled_from([1, 500, 1000, 1500, 2000]), min_size=2, max_size=2)
    picks = [side(*pair) for pair in sides.items()] + draw(st.lists(bounds.map(span), max_size=1))
    real = EVERYTHING.intersection(*(rows for _, rows in picks))
    return WHOLE.narrow(*(pick for pick, _ in picks)), real


def stacked(pair):
    (rows, real), (more, more_real) = pair
    return rows.plus(more), real | more_real


row_sets = parts() | st.tuples(parts(), parts()).map(stacked)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(row_sets, row_sets)
def test_relations_are_true_of_the_real_rows(first, second):
    (a, real_a), (b, real_b) = first, second
    assert a.is_apart(b) == real_a.isdisjoint(real_b)
    assert a.overlaps(b) != real_a.isdisjoint(real_b)
    assert not a.covers(b) or real_b <= real_a


def test_the_two_sides_of_a_split_make_the_whole_again():
    held, _ = side(0, inside=True)
    assert WHOLE.narrow(held).plus(WHOLE.narrow(held.opposite())) == WHOLE
