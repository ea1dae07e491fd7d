"""The chance of each total of wounds, as one big integer.

The chance of `n` wounds is its `n`th lane of 60 bits, in fixed point. To add an independent roll
is then one multiplication, which Python does far faster than it runs through a list.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from operator import mul
from typing import NewType

Wounds = NewType("Wounds", int)

_LANE = 60
# The product of two chances still fits in a lane.
_POINT = 29
_ONE = 1 << _POINT
_FULL_LANE = (1 << _LANE) - 1
# The remainder by this is the sum of the lanes, and it is one digit to Python, so quick to find.
_HALF_LANE = (1 << _LANE // 2) - 1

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
    """The total of two that are independent."""
    if more == UNHURT or wounds == UNHURT:
        return wounds if more == UNHURT else more
    # The least that a roll can come to is a run of zeros, which need not be multiplied.
    least = ((more & -more).bit_length() - 1) // _LANE * _LANE
    return Wounds(_rescaled(wounds * (more >> least)) << least)


def mixed(weights: Sequence[Fraction | float], parts: Sequence[Wounds]) -> Wounds:
    """Each of them with its weight."""
    if parts.count(parts[0]) == len(parts) or not (total := sum(weights)):
        return parts[0]
    scale = _ONE / float(total)
    return _rescaled(sum(map(mul, [int(weight * scale + 0.5) for weight in weights], parts)))


def at_least(wounds: Wounds, points: int) -> float:
    return (wounds >> _LANE * points) % _HALF_LANE / _ONE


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
    if not (mass := kept % _HALF_LANE):
        return 0.0, UNHURT
    return mass / (mass + (wounds >> bits) % _HALF_LANE), _rescaled(kept * (_ONE * _ONE // mass))


def healed(wounds: Wounds, points: int) -> Wounds:
    bits = _LANE * (points + 1)
    return Wounds((wounds >> bits << _LANE) + (wounds & ((1 << bits) - 1)) % _HALF_LANE)


@lru_cache(maxsize=4096)
def mean(wounds: Wounds) -> float:
    # Modulo (x - 1) squared, a polynomial at x is its sum and its derivative at 1.
    moment, mass = divmod(wounds % (_FULL_LANE * _FULL_LANE), _FULL_LANE)
    return moment / mass if mass else 0.0


def _rescaled(product: int) -> Wounds:
    halves, mask = _lane_patterns(product.bit_length() // _LANE + 1)
    return Wounds((product + halves) >> _POINT & mask)


@lru_cache(maxsize=1024)
def _lane_patterns(lanes: int) -> tuple[int, int]:
    """A half in each lane, to round by, and each one's low bits."""
    ones = ((1 << _LANE * lanes) - 1) // _FULL_LANE
    return ones << _POINT - 1, ones * ((1 << _LANE - _POINT) - 1)
