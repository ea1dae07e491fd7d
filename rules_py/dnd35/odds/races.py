"""Finer walks for a race, in which either side may be the first to give out from its wounds.

A first walk joins all the shares of a place. That is quick, and right unless it is a race.
"""

from collections.abc import Callable, Iterator
from math import log, log10, sqrt

from rules_py.dnd35.odds.walk import Standing

# Enough for four decimals, unless blows hurt the striker too.
_LEEWAY = 8e-6
_GOOD_ENOUGH = 2e-5
# A finer walk that moves a result by less than this has about a tenth of it still to go.
_SETTLED = 1e-4
# This takes about a second in CPython. A walk gains most from its first work, so each gets some.
_WORK_OF_A_WALK = 16_000_000
_WORK_OF_A_QUESTION = 5 * _WORK_OF_A_WALK
# A tenth of the leeway takes up to this many times the work.
_GROWTH = 2.8
# To join nothing takes up to this many times the work of a first walk, against a cloaker.
_SHARES_APART = 50


def doubt(standing: Standing) -> float:
    """How far off its chances may be, or 0 if they are right to four decimals.

    Both bounds were fitted to the bestiary, against much finer walks.
    """
    most = min(2 * standing.race, 7 * standing.lost * sqrt(standing.race))
    return most if most > _GOOD_ENOUGH else 0


class FinerWalks:
    """Those of one question, which share a limit on their work."""

    def __init__(self) -> None:
        self._work_left = _WORK_OF_A_QUESTION

    def refined(
        self, first: list[Standing], walk_with: Callable[[float], Iterator[Standing]]
    ) -> list[Standing]:
        """`walk_with` takes a leeway, and walks again."""
        most_work = min(self._work_left, _WORK_OF_A_WALK)
        # Shared wounds are known to the point, so there is at most a share for each total.
        is_whole = first[-1].shares_wounds and _SHARES_APART * first[-1].work < most_work
        leeway = 0 if is_whole else _LEEWAY
        standings = first
        while True:
            coarser, standings = standings, list(walk_with(leeway))
            last = standings[-1]
            self._work_left -= last.work
            # When both sides' wounds rise together, every join errs the same way.
            gap = max(map(_gap, coarser, standings)) if last.backfires and doubt(last) else 0
            if gap < _SETTLED or most_work < 2 * last.work:
                return standings
            wanted = min(1.5 + log10(gap / _SETTLED), 3)
            leeway /= 10 ** min(wanted, log(most_work / last.work, _GROWTH))


def _gap(one: Standing, other: Standing) -> float:
    return max(abs(float(mine - its)) for mine, its in zip(one[:3], other[:3], strict=True))
