"""Shares of a position's chance, each with one tally of wounds for each side, and their joining.

The two sides' wounds are independent along any one path. Joining two shares keeps each side's
tally as it is, and loses only how the two go together: their covariance.
"""

from collections.abc import Sequence

from rules_py.dnd35.odds.moves import Chance
from rules_py.dnd35.odds.wounds import Wounds, mean, mixed

# A chance, your wounds and the other side's.
Share = tuple[Chance, Wounds, Wounds]
# A share's mean wounds on the other side and on yours, its chance, and itself.
_Point = tuple[float, float, float, Share]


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
            return [_total(chances, yours, theirs)]
        if not self._most:
            return _alike_in(_alike_in(shares, 2), 1)
        means = map(mean, theirs), map(mean, yours)
        return self._halved(list(zip(*means, map(float, chances), shares, strict=True)))

    def _halved(self, points: list[_Point]) -> list[Share]:
        """As one or, if that loses too much, parted at the other side's mean wounds."""
        if len(points) == 1:
            return [points[0][3]]
        weight = theirs = yours = both = 0.0
        for its_mean, your_mean, chance, _ in points:
            weight += chance
            theirs += chance * its_mean
            yours += chance * your_mean
            both += chance * its_mean * your_mean
        middle = theirs / (weight or 1)
        if (loss := abs(both - middle * yours)) > self._most:
            lower = [point for point in points if point[0] <= middle]
            if 0 < len(lower) < len(points):
                upper = [point for point in points if point[0] > middle]
                return self._halved(lower) + self._halved(upper)
        self.lost += loss / self._scale
        return [_as_one([point[3] for point in points])]


def _alike_in(shares: list[Share], side: int) -> list[Share]:
    """Those with the very same tally on that side as one, which loses nothing."""
    groups: dict[object, list[Share]] = {}
    for share in shares:
        groups.setdefault(share[side], []).append(share)
    return shares if len(groups) == len(shares) else list(map(_as_one, groups.values()))


def _as_one(shares: list[Share]) -> Share:
    return shares[0] if len(shares) == 1 else _total(*zip(*shares, strict=True))


def _total(chances: Sequence[Chance], yours: Sequence[Wounds], theirs: Sequence[Wounds]) -> Share:
    return sum(chances[1:], chances[0]), mixed(chances, yours), mixed(chances, theirs)
