"""The packed chances of wounds, against the same sums on plain lists."""

from itertools import zip_longest

import pytest
from hypothesis import given, seed, strategies as st

from rules_py.dnd35.odds.wounds import at_least, below, healed, mean, mixed, plus, rolled

WAYS = st.lists(st.integers(0, 40), min_size=1, max_size=150).filter(any)


def packed(ways):
    return rolled(tuple(enumerate(ways)))


def assert_like(wounds, ways):
    whole = sum(ways)
    tails = [sum(ways[n:]) / whole for n in range(len(ways) + 1)]
    assert [at_least(wounds, n) for n in range(len(tails))] == pytest.approx(tails, abs=1e-5)
    assert mean(wounds) == pytest.approx(sum(tails[1:]), abs=1e-3)


@seed(0)
@given(WAYS, WAYS)
def test_two_rolls_add_up(one, other):
    total = [0] * (len(one) + len(other))
    for points, ways in enumerate(one):
        for more, its_ways in enumerate(other):
            total[points + more] += ways * its_ways
    assert_like(plus(packed(one), packed(other)), total)


@seed(0)
@given(WAYS, WAYS, st.floats(0.001, 0.999))
def test_two_tallies_mix(one, other, part):
    pairs = zip_longest(one, other, fillvalue=0)
    both = [part * mine / sum(one) + (1 - part) * its / sum(other) for mine, its in pairs]
    assert_like(mixed([part, 1 - part], [packed(one), packed(other)]), both)


@seed(0)
@given(WAYS, st.integers(0, 160))
def test_a_limit_parts_the_fallen_from_the_rest(ways, limit):
    stands, left = below(packed(ways), limit)
    if not any(ways[limit:]):
        assert (stands, left) == (None, packed(ways))
        return
    assert stands == pytest.approx(sum(ways[:limit]) / sum(ways), abs=1e-6)
    if stands:
        assert_like(left, ways[:limit])


@seed(0)
@given(WAYS, st.integers(1, 20))
def test_healing_stops_at_no_wounds(ways, points):
    assert_like(healed(packed(ways), points), [sum(ways[: points + 1]), *ways[points + 1 :]])
