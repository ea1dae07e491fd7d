"""The chance of each total of wounds, as one big integer.

The chance of `n` wounds is its `n`th lane of 30 bits, in fixed point. To add an independent roll
is then to multiply, which Python does far faster than it runs through a list. A product of two
chances takes two lanes, so the even lanes and the odd ones are worked out apart.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from operator import mul
from typing import NewType

Wounds = NewType("Wounds", int)

_LANE = 30
_POINT = _LANE - 1
_ONE = 1 << _POINT
# The remainder by this is the sum of the lanes.
_FULL_LANE = (1 << _LANE) - 1
_FULL_PAIR = (1 << 2 * _LANE) - 1

UNHURT = Wounds(_ONE)


def exactly(points: int) -> Wounds:
    return Wounds(_ONE << _LANE * points)


@lru_cache(maxsize=1024)
def rolled(spread: tuple[tuple[int, int], ...]) -> Wounds:
    """From each number of points, and in how many ways it comes up.

    >>> mean(rolled(((1, 1), (2, 3))))
    1.75
    """
    outcomes = sum(ways for _, ways in spread)
    return Wounds(sum((ways * _ONE + outcomes // 2) // outcomes << _LANE * n for n, ways in spread))


def plus(wounds: Wounds, more: Wounds) -> Wounds:
    """The total of two that are independent.

    >>> d2 = rolled(((1, 1), (2, 1)))
    >>> plus(d2, d2) == rolled(((2, 1), (3, 2), (4, 1)))
    True
    """
    if more == UNHURT or wounds == UNHURT:
        return wounds if more == UNHURT else more
    # The least that a roll can come to is a run of zeros, which need not be multiplied.
    least = ((more & -more).bit_length() - 1) // _LANE * _LANE
    roll = more >> least
    even, _ = lanes = _lanes(wounds.bit_length() + roll.bit_length())
    # Two-point Kronecker substitution: with the odd lanes negated, so are those of the product.
    product, mirrored = wounds * roll, (2 * (wounds & even) - wounds) * (2 * (roll & even) - roll)
    return Wounds(_rescaled(product, (product + mirrored) >> 1, lanes) << least)


def mixed(weights: Sequence[Fraction | float], parts: Sequence[Wounds]) -> Wounds:
    """Each of them with its weight."""
    if parts.count(parts[0]) == len(parts) or not (total := sum(weights)):
        return parts[0]
    scale = _ONE / float(total)
    factors = [int(weight * scale + 0.5) for weight in weights]
    whole = sum(map(mul, factors, parts))
    even, _ = lanes = _lanes(whole.bit_length())
    return _rescaled(whole, sum(map(mul, factors, map(even.__and__, parts))), lanes)


def at_least(wounds: Wounds, points: int) -> float:
    return (wounds >> _LANE * points) % _FULL_LANE / _ONE


def below(wounds: Wounds, limit: int) -> tuple[float | None, Wounds]:
    """The chance of fewer than `limit` wounds, or None if it is certain; and how they then stand.

    >>> chance, left = below(rolled(((1, 1), (2, 3))), 2)
    >>> chance, mean(left)
    (0.25, 1.0)
    """
    bits = _LANE * max(limit, 0)
    if wounds.bit_length() <= bits:
        return None, wounds
    kept = wounds & ((1 << bits) - 1)
    if not (mass := kept % _FULL_LANE):
        return 0.0, UNHURT
    factor, lanes = _ONE * _ONE // mass, _lanes(bits)
    left = _rescaled(kept * factor, (kept & lanes[0]) * factor, lanes)
    return mass / (mass + (wounds >> bits) % _FULL_LANE), left


def healed(wounds: Wounds, points: int) -> Wounds:
    bits = _LANE * (points + 1)
    return Wounds((wounds >> bits << _LANE) + (wounds & ((1 << bits) - 1)) % _FULL_LANE)


@lru_cache(maxsize=4096)
def mean(wounds: Wounds) -> float:
    even, _ = _lanes(wounds.bit_length())
    odds = (wounds >> _LANE) & even
    # Modulo (x - 1) squared, a polynomial at x is its sum and its derivative at 1.
    pairs, mass = divmod(((wounds & even) + odds) % (_FULL_PAIR * _FULL_PAIR), _FULL_PAIR)
    return (2 * pairs + odds % _FULL_LANE) / mass if mass else 0.0


def _rescaled(whole: int, evens: int, lanes: tuple[int, int]) -> Wounds:
    """From products that overlap in `whole`, given the part of it that is the even lanes'."""
    even, halves = lanes
    odds = (whole - evens) >> _LANE
    evens, odds = ((evens + halves) >> _POINT) & even, ((odds + halves) >> _POINT) & even
    return Wounds(evens | odds << _LANE)


def _lanes(bits: int) -> tuple[int, int]:
    """Over that many bits: the mask of the even lanes, and a half in each, to round by."""
    return _patterns(bits // (2 * _LANE) + 1)


@lru_cache(maxsize=1024)
def _patterns(pairs: int) -> tuple[int, int]:
    ones = ((1 << 2 * _LANE * pairs) - 1) // _FULL_PAIR
    return ones * _FULL_LANE, ones << _POINT - 1
