"""Shares of a position's chance, each with one tally of wounds for each side, and their joining.

The two sides' wounds are independent along any one path. Joining two shares keeps each side's
tally as it is, and loses only how the two go together: their covariance.
"""

from math import inf
from operator import mul

from rules_py.dnd35.odds.moves import Chance
from rules_py.dnd35.odds.wounds import Wounds, mean, mixed

# A chance, your wounds and the other side's.
Share = tuple[Chance, Wounds, Wounds]


class Joiner:
    """One join may lose `leeway` at most. That and `lost` are in units of `scale`."""

    def __init__(self, leeway: float, scale: float) -> None:
        self._most, self._scale = leeway * scale, scale
        self.lost = 0.0

    def joined(self, shares: list[Share]) -> list[Share]:
        if len(shares) == 1:
            return shares
        chances, yours, theirs = zip(*shares, strict=True)
        if len(shares) in (theirs.count(theirs[0]), yours.count(yours[0])):
            return [_as_one(shares)]
        if self._most == inf:
            weights, means = list(map(float, chances)), list(map(mean, yours))
            parts = list(map(mul, weights, map(mean, theirs)))
            apart = sum(map(mul, weights, means)) * sum(parts) / (sum(weights) or 1)
            self.lost += abs(sum(map(mul, parts, means)) - apart) / self._scale
            return [_as_one(shares)]
        if not self._most:
            return _alike_in(_alike_in(shares, 2), 1)
        return list(map(_as_one, self._nearly_alike(shares)))

    def _nearly_alike(self, shares: list[Share]) -> list[list[Share]]:
        groups: list[list[Share]] = []
        weight = yours = theirs = 0.0
        for its_mean, place in sorted([(mean(share[2]), n) for n, share in enumerate(shares)]):
            share = shares[place]
            chance, your_mean = float(share[0]), mean(share[1])
            part = chance / (chance + weight or 1)
            loss = abs((your_mean - yours) * (its_mean - theirs)) * weight * part
            if groups and loss <= self._most:
                groups[-1].append(share)
                self.lost += loss / self._scale
                weight += chance
                yours += part * (your_mean - yours)
                theirs += part * (its_mean - theirs)
            else:
                groups.append([share])
                weight, yours, theirs = chance, your_mean, its_mean
        return groups


def _alike_in(shares: list[Share], side: int) -> list[Share]:
    """Those with the very same tally on that side as one, which loses nothing."""
    groups: dict[object, list[Share]] = {}
    for share in shares:
        groups.setdefault(share[side], []).append(share)
    return shares if len(groups) == len(shares) else list(map(_as_one, groups.values()))


def _as_one(shares: list[Share]) -> Share:
    if len(shares) == 1:
        return shares[0]
    chances, yours, theirs = zip(*shares, strict=True)
    return sum(chances[1:], chances[0]), mixed(chances, yours), mixed(chances, theirs)
